"""Measures what files cost, in CPU time within one run: a long workbook, and many small files.

python benchmarks/file_costs.py [--rows 100000] [--questions 1000] [--model default]
"""

import argparse
import tempfile
from pathlib import Path
from typing import Any

import pandas as pd
import psutil
from records_speed import QUESTIONS, timed, write_orders

from modeling_elastic import load

MANY_FILES = 250


def long_workbook(reasoner: Any, folder: Path, rows: int) -> None:
    write_orders(source := folder / "long.csv", rows)
    pd.read_csv(source, parse_dates=["Date"]).to_excel(path := folder / "long.xlsx", index=False)
    baseline, _ = timed(lambda: pd.read_excel(path, engine="openpyxl"))
    seconds, _ = timed(lambda: reasoner(question=QUESTIONS[1], files=[path]))
    print(f"{rows:,} rows of XLSX: {seconds:.1f} s to the first answer, {seconds / baseline:.2f} x pandas.read_excel")


def one_file_more(reasoner: Any, paths: list[Path]) -> None:
    def later_question(files: list[Path]) -> float:
        return min(timed(lambda: reasoner(question=QUESTIONS[1], files=files))[0] for _ in range(4))

    print(f"A later question over 17 files: {later_question(paths[:17]) / later_question(paths[:16]):.2f} x over 16")


def many_questions(reasoner: Any, paths: list[Path], questions: int) -> None:
    process = psutil.Process()
    for asked in range(questions + 1):
        if asked % len(paths) == 0:
            print(f"After {asked} questions: {process.memory_info().rss / 1e6:.0f} MB, {process.num_threads()} threads")
        reasoner(question=QUESTIONS[asked // len(paths) % len(QUESTIONS)], files=[paths[asked % len(paths)]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--questions", type=int, default=1_000)
    parser.add_argument("--model", default="default")
    options = parser.parse_args()
    reasoner = load(options.model)
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder) / f"shop{at}.csv" for at in range(MANY_FILES)]
        for at, path in enumerate(paths):
            write_orders(path, 100 + at)
        one_file_more(reasoner, paths)
        many_questions(reasoner, paths, options.questions)
        long_workbook(reasoner, Path(folder), options.rows)


if __name__ == "__main__":
    main()
