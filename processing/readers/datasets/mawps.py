"""MAWPS, as it comes with SVAMP: numbers masked as `number0`, and an equation in prefix form."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any

from modeling_elastic.processing.readers.datasets.locations import DatasetSpec, Location, Row, as_text, text_field
from modeling_elastic.processing.word_problems.language import MATHQA, NUMBER_PATTERN

MASK = re.compile(r"number(\d+)")
FOLD_FILES = {"train": ["train.csv"], "dev": ["dev.csv"], "all": ["train.csv", "dev.csv"]}


class _FoldLocation(Location):
    """A folder such as `cv_mawps/fold0`. Every fold cuts the same problems in two, so `all` is the whole data set."""

    def records(self) -> Iterator[Any]:
        for name in FOLD_FILES[self.split or "all"]:
            yield from Location.parse(Path(self.path) / name).records()


def read(location: Location) -> Iterator[Row]:
    if (Path(location.path) / "dev.csv").is_file() and location.split in (None, *FOLD_FILES):
        location = _FoldLocation(**vars(location))
    return location.rows(partial(_convert, location=location), "MAWPS")


def _convert(record: Any, position: int, location: Location) -> Iterator[Row]:
    masked = text_field(record, "Question")
    # By the masked text, so that one story told with different numbers stays on one side.
    if not location.keeps(masked, one_in=10):
        return
    values = [f"{Decimal(number).normalize():f}" for number in as_text(record["Numbers"]).split()]
    question, starts = "", {}
    for index, part in enumerate(MASK.split(masked)):
        if index % 2:
            value = values[int(part)]
            starts[f"number{part}"] = len(question) + value.startswith("-"), value
        question += value if index % 2 else part
    mentions = {match.start(): f"n{k}" for k, match in enumerate(NUMBER_PATTERN.finditer(question))}

    def respell(word: str) -> str:
        if word in starts:
            start, value = starts[word]
            if start not in mentions:
                return value
            return f"negate {mentions[start]}" if value.startswith("-") else mentions[start]  # nK has no sign
        return f"const_{word}" if word[0].isdigit() else word

    equation = " ".join(map(respell, as_text(record.get("Equation")).split()))
    yield {
        "id": str(position),
        "question": question,
        "program": MATHQA.format(MATHQA.parse(equation, "prefix")) if equation else "",
        "answer": as_text(record.get("Answer")),
    }


SPEC = DatasetSpec("mathqa", "math", read, subsets=("train", "heldout"))
