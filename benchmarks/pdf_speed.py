"""Measures questions about PDF filings: their CPU time against pdftotext's, and whether the model sees the right page.

python benchmarks/pdf_speed.py speed DATA/financebench/3M_2018_10K.pdf
python benchmarks/pdf_speed.py pages DATA/financebench/dev.jsonl
"""

import argparse
import json
import resource
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any

from modeling_elastic import load
from modeling_elastic.processing.readers.files.inputs import with_files

QUESTIONS = [
    "What were net sales in 2018?",
    "By how much did total assets change from 2017 to 2018?",
    "What was free cash flow in 2018?",
    "How many people did the company employ?",
    "What was operating income as a percentage of net sales in 2017?",
    "What was research and development spending in 2016?",
]


def pdftotext_seconds(path: Path) -> float:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    subprocess.run(["pdftotext", "-layout", path, "-"], stdout=subprocess.DEVNULL, check=True)
    return spent() - before


def measure_speed(reasoner: Any, path: Path) -> None:
    reasoner(question="What was revenue in 2024?", table=[["", "2024"], ["Revenue", "5"]])  # Loading is not reading.
    yardstick = pdftotext_seconds(path)
    seconds = []
    for question in QUESTIONS:
        start = time.process_time()
        reasoner(question=question, files=[path])
        seconds.append(time.process_time() - start)
    print(f"pdftotext -layout: {yardstick:.2f} s")
    times = {"first": seconds[0], "next, median": statistics.median(seconds[1:]), "next, slowest": max(seconds[1:])}
    for name, spent in times.items():
        print(f"{name}: {spent:.2f} s, {spent / yardstick:.2f} times pdftotext's")


def measure_pages(reasoner: Any, path: Path) -> None:
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    some = every = 0
    for row in rows:
        inputs = with_files({"question": row["question"]}, [path.parent / name for name in row["files"]])
        shown = {mention.evidence.get("page") for mention in reasoner.processor.prepare(**inputs).mentions} - {None}
        some += not shown.isdisjoint(row["pages"])
        every += shown.issuperset(row["pages"])
        if not shown.issuperset(row["pages"]):
            print(f"{row['id']}: needs pages {row['pages']}, and was shown {sorted(shown)}")
    print(f"every page that holds the answer is shown: {every} of {len(rows)}; at least one: {some} of {len(rows)}")


def main() -> None:
    measures = {"speed": measure_speed, "pages": measure_pages}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("path", type=Path, help="a PDF for speed; for pages, questions with their files and pages")
    parser.add_argument("--model", default="default")
    args = parser.parse_args()
    measures[args.measure](load(args.model), args.path)


if __name__ == "__main__":
    main()
