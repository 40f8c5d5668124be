"""SVAMP: a story, a question, and an equation such as `( 76.0 - 25.0 )`."""

import re
from collections.abc import Iterator
from typing import Any

from modeling_elastic.processing.readers.datasets.locations import DatasetSpec, Location, Row, as_text, text_field
from modeling_elastic.processing.word_problems.language import MATHQA, problem_numbers

NUMBER = re.compile(r"\d+(?:\.\d+)?")


def read(location: Location) -> Iterator[Row]:
    return location.rows(_convert, "SVAMP")


def _convert(record: Any, position: int) -> Iterator[Row]:
    question = f"{text_field(record, 'Body').strip()} {text_field(record, 'Question').strip()}"
    numbers = problem_numbers(question)

    def respell(match: re.Match[str]) -> str:
        value = float(match[0])
        return f"n{numbers.index(value)}" if value in numbers else f"const_{match[0]}"

    equation = NUMBER.sub(respell, as_text(record.get("Equation")))
    yield {
        "id": as_text(record["ID"]),
        "question": question,
        "program": MATHQA.format(MATHQA.parse(equation, "infix")) if equation else "",
        "answer": as_text(record.get("Answer")),
        "category": as_text(record.get("Type")),
    }


SPEC = DatasetSpec("mathqa", "math", read, {"category": str})
