"""MathQA: a word problem, five options, and a program such as `multiply(n0,n1)|divide(#0,const_100)`."""

import re
from collections.abc import Iterator
from typing import Any

from modeling_elastic.processing.readers.datasets.locations import DatasetSpec, Location, Row, as_text, text_field

LETTERS = "abcde"
THOUSANDS = re.compile(r"(?<=\d) ?, ?(?=\d)")
OPTION_NUMBER = re.compile(r"(- ?)?(\d*\.?\d+)(?: (\d+) / (\d+)| ?[/:] ?(\d*\.?\d+))?")


def read(location: Location) -> Iterator[Row]:
    return location.rows(_convert, "MathQA")


def option_value(options: str, letter: str) -> float | None:
    """The number in one option of `a ) 38 , b ) 2 1 / 3 , ...`; units and `%` are ignored."""
    texts, rest = [], options
    for marker in LETTERS:
        before, found, rest = rest.partition(f"{marker} )")
        if not found:
            return None
        texts.append(before)
    text = dict(zip(LETTERS, [*texts[1:], rest], strict=True)).get(letter, "")
    if not (match := OPTION_NUMBER.search(THOUSANDS.sub("", text))):
        return None
    minus, first, numerator, denominator, divisor = match.groups()
    if float(denominator or divisor or 1) == 0:
        return None
    value = float(first) + float(numerator) / float(denominator) if numerator else float(first) / float(divisor or 1)
    return -value if minus else value


def _convert(record: Any, position: int) -> Iterator[Row]:
    steps = as_text(record.get("linear_formula")).split("|")
    yield {
        "id": str(position),
        "question": text_field(record, "Problem"),
        "program": ", ".join(", ".join(map(str.strip, step.split(","))) for step in steps if step.strip()),
        "answer": as_text(option_value(as_text(record.get("options")), as_text(record.get("correct")))),
        "category": as_text(record.get("category")),
    }


SPEC = DatasetSpec("mathqa", "math", read, {"category": str})
