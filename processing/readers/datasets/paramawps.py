"""ParaMAWPS: MAWPS's problems, each followed by its paraphrases, with an equation such as `x=56*9`."""

import itertools
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from modeling_elastic.processing.readers.datasets.locations import DatasetSpec, Location, Row, as_text, text_field
from modeling_elastic.processing.word_problems.language import MATHQA, in_usual_order, problem_numbers

_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_STANDING_ALONE = re.compile(rf"(?<!\S)-?{_NUMBER.pattern}(?!\S)")
_ORIGINALS = 10_000  # A paraphrase's id ends in that of its original.


def read(location: Location) -> Iterator[Row]:
    rows = list(location.rows(_convert, "ParaMAWPS"))
    # Masked as MAWPS is, so that a paraphrase falls into the subset that its original has there.
    kept = {row["id"] for row in rows if location.keeps(_masked(row["question"]), one_in=10)}
    return (row for row in rows if str(int(row["id"]) % _ORIGINALS) in kept)


def _masked(question: str) -> str:
    places = itertools.count()
    return _STANDING_ALONE.sub(lambda _: f"number{next(places)}", " ".join(question.replace("’", "’ ").split()))


def _convert(record: Any, position: int) -> Iterator[Row]:
    question, program = text_field(record, "original_text"), ""
    names = {value: f"n{k}" for k, value in reversed(list(enumerate(problem_numbers(question))))}
    unknown, _, formula = text_field(record, "equation").partition("=")
    formula = _NUMBER.sub(lambda number: names.get(float(number[0]), f"const_{number[0]}"), formula)
    with suppress(ValueError):  # An equation that is not solved for x gives none.
        program = MATHQA.format(in_usual_order(MATHQA.parse(formula, "infix"))) if unknown.lower() == "x" else ""
    yield {"id": as_text(record["id"]), "question": question, "program": program, "answer": as_text(record["ans"])}


SPEC = DatasetSpec("mathqa", "math", read, subsets=("train", "heldout"))
