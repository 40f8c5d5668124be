"""Times questions about a long CSV file against `pandas.read_csv`, in CPU time within one run.

python benchmarks/records_speed.py [--rows 1000000] [--model default]
"""

import argparse
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from modeling_elastic import load

QUESTIONS = (
    "What were total sales in the West in March 2024?",
    "Which product had the highest sales?",
    "How many orders had a quantity over 5?",
    "What is the average price by region?",
)


def write_orders(path: Path, rows: int, customers: int = 5000) -> None:
    rng = np.random.default_rng(0)
    quantity, price = rng.integers(1, 12, rows), rng.integers(200, 20_000, rows) / 100
    columns = {
        "Order ID": np.char.add("SO-", np.arange(rows).astype(str)),
        "Date": np.datetime64("2023-01-01") + np.sort(rng.integers(0, 730, rows)),
        "Region": rng.choice(["North", "South", "East", "West"], rows),
        "Product": rng.choice([f"{size} {item}" for size in ("Small", "Large") for item in ("Desk", "Lamp")], rows),
        "Customer": np.char.add("C", rng.integers(0, customers, rows).astype(str)),
        "Quantity": quantity,
        "Price": price,
        "Sales": (quantity * price).round(2),
    }
    pd.DataFrame(columns).to_csv(path, index=False)


def timed(action: Callable[[], Any]) -> tuple[float, Any]:
    start = time.process_time()
    outcome = action()
    return time.process_time() - start, outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--model", default="default")
    options = parser.parse_args()
    reasoner = load(options.model)
    with tempfile.TemporaryDirectory() as folder:
        write_orders(few := Path(folder) / "few.csv", 300)
        write_orders(many := Path(folder) / "orders.csv", options.rows)
        reasoner(question=QUESTIONS[0], files=[few])  # Imports are no part of a file's cost.
        baseline = min(timed(lambda: pd.read_csv(many))[0] for _ in range(3))
        print(f"pandas.read_csv, {options.rows:,} rows: {baseline:.2f} s")
        for question in QUESTIONS:
            seconds, result = timed(lambda asked=question: reasoner(question=asked, files=[many]))  # type: ignore[misc]
            print(f"{seconds:5.2f} s  {seconds / baseline:4.2f} x  {question}  {result['display'][:50]}")


if __name__ == "__main__":
    main()
