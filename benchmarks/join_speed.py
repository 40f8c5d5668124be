"""Times a program over two CSV files against `pandas.read_csv` and `merge`, in CPU time within one run.

python benchmarks/join_speed.py [--rows 1000000]
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from records_speed import timed, write_orders

from modeling_elastic.processing.readers.files.inputs import with_files
from modeling_elastic.running import run_program

CUSTOMERS = 10_000
PROGRAMS = ("sum_by([Country], [Sales])", 'count([customers.*], [Region] = "West")')


def write_files(folder: Path, rows: int) -> list[Path]:
    folder.mkdir()
    write_orders(orders := folder / "orders.csv", rows, CUSTOMERS)
    countries = np.random.default_rng(0).choice(["Chile", "Ghana", "Nepal", "Spain"], CUSTOMERS)
    columns = {"Customer": [f"C{number}" for number in range(CUSTOMERS)], "Country": countries}
    pd.DataFrame(columns).to_csv(customers := folder / "customers.csv", index=False)
    return [orders, customers]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        few, many = write_files(Path(folder) / "few", 300), write_files(Path(folder) / "many", options.rows)
        run_program(with_files({"program": PROGRAMS[0]}, few))  # Imports are no part of a file's cost.
        baseline = min(timed(lambda: pd.merge(*map(pd.read_csv, many), on="Customer"))[0] for _ in range(2))
        print(f"pandas.read_csv and merge, {options.rows:,} rows to {CUSTOMERS:,}: {baseline:.2f} s")
        for program in PROGRAMS:  # Only the first reads the files and finds the keys.
            seconds, result = timed(lambda one=program: run_program(with_files({"program": one}, many)))  # type: ignore[misc]
            print(f"{seconds:5.2f} s  {seconds / baseline:4.2f} x  {program}  {result['display'][:50]}")


if __name__ == "__main__":
    main()
