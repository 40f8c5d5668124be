"""The share of each data set's questions that the records language expresses, and that the view then offers.

python benchmarks/records_coverage.py DATA_DIR
"""

import argparse
from pathlib import Path

from modeling_elastic import load
from modeling_elastic.metrics.records import judge
from modeling_elastic.processing.readers.registry import read_rows
from modeling_elastic.training.sources import encode_row

FILES = (
    "spider/train_spider.json:one-table",
    "spider/train_spider.json:joins",
    "cosql/sft_cosql_train.json.gz",
    "bird/train.jsonl.gz",
    "wikisql/train.jsonl",
    "wtq/data/random-split-1-train.tsv",
)
SAMPLE = 300


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data_dir", type=Path)
    parser.add_argument("--model", default="default")
    options = parser.parse_args()
    processor = load(options.model).processor
    for file in FILES:
        rows = list(read_rows(file.partition("/")[0], options.data_dir / file))
        expressed = [row for row in rows if row["program"]]
        sample, offered = expressed[:: max(1, len(expressed) // SAMPLE)], 0
        agreeing = sum(bool(judge(row, row["program"]).execution) for row in sample)
        for row in sample:
            try:
                encode_row(processor, row)
            except ValueError:
                continue
            offered += 1
        print(
            f"{file}: {len(expressed):,} of {len(rows):,} have a program ({len(expressed) / len(rows):.1%}); "
            f"of {len(sample)} of those, {agreeing / len(sample):.1%} give the data set's answer, "
            f"and the model can write {offered / len(sample):.1%}"
        )


if __name__ == "__main__":
    main()
