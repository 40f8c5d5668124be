"""Measure time and peak memory from file to answer as a table grows, asking for its last row."""

import argparse
import csv
import json
import random
import tempfile
import time
import tracemalloc
from pathlib import Path
from typing import Any

import openpyxl

import modeling_elastic

QUESTION = "What was the change in sales at the Harbour depot from 2023 to 2024?"
LAST_ROW = ["Harbour depot", 4120, 4735]
ANSWER = 4735 - 4120


def write_table(path: Path, size: int) -> None:
    generator = random.Random(0)
    stores = [[f"Store {number}", *generator.sample(range(100, 9000), 2)] for number in range(1, size)]
    rows = [["Sales", 2023, 2024], *stores, LAST_ROW]
    if path.suffix == ".csv":
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
    elif path.suffix == ".xlsx":
        workbook = openpyxl.Workbook(write_only=True)
        sheet = workbook.create_sheet()
        for row in rows:
            sheet.append(row)
        workbook.save(path)
    else:
        lines = ("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
        path.write_text("<table>" + "\n".join(lines) + "</table>", encoding="utf-8")


def measure(reasoner: Any, path: Path) -> dict[str, Any]:
    """Two runs, because tracing memory slows a run down. The memory is what Python allocates on top of the model."""
    start = time.process_time()
    result = reasoner(question=QUESTION, files=[str(path)])
    seconds = time.process_time() - start
    tracemalloc.start()
    reasoner(question=QUESTION, files=[str(path)])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return {"cpu_seconds": seconds, "peak_megabytes": peak / 1e6, "right": result["answer"] == ANSWER}


def print_report(runs: list[dict[str, Any]]) -> None:
    print(f"{'rows':>8} {'CPU s':>8} {'ratio':>6} {'peak MB':>8} {'ratio':>6}  right")
    for before, run in zip([None, *runs], runs, strict=False):
        slower, larger = (
            f"{run[key] / before[key]:.1f}" if before else "" for key in ("cpu_seconds", "peak_megabytes")
        )
        print(
            f"{run['rows']:>8,} {run['cpu_seconds']:>8.2f} {slower:>6} {run['peak_megabytes']:>8.1f} {larger:>6}  "
            f"{'yes' if run['right'] else 'no'}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", help="a starter's name, a folder or a Hub id (default: the default starter)")
    parser.add_argument("--rows", type=int, nargs="+", default=[1_000, 10_000, 100_000])
    parser.add_argument("--format", choices=["csv", "xlsx", "html"], default="csv")
    parser.add_argument("--json", action="store_true", help="print JSON")
    args = parser.parse_args()

    reasoner = modeling_elastic.load(args.model) if args.model else modeling_elastic.load()
    runs = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / f"sales.{args.format}"
        write_table(path, 10)
        reasoner(question=QUESTION, files=[str(path)])  # the first call pays for imports
        for size in args.rows:
            write_table(path, size)
            runs.append({"rows": size, **measure(reasoner, path)})
    if args.json:
        print(json.dumps(runs, indent=2))
    else:
        print_report(runs)


if __name__ == "__main__":
    main()
