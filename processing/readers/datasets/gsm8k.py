"""GSM8K: a story, and a solution in prose whose sums are annotated, as in `<<48/2=24>>`. It ends in `#### 72`."""

import math
import re
from collections.abc import Iterator
from typing import Any

from modeling_elastic.processing.programs.program import spell_number
from modeling_elastic.processing.readers.datasets.locations import DatasetSpec, Location, Row, as_text, text_field
from modeling_elastic.processing.word_problems.language import MATHQA, in_usual_order, problem_numbers

ANNOTATION = re.compile(r"<<\+?([^<>=]+)=[^<>=]*>>")
NUMBER = re.compile(r"\d*\.?\d+")


def read(location: Location) -> Iterator[Row]:
    return location.rows(lambda record, position: _convert(record, position, location), "GSM8K")


def _convert(record: Any, position: int, location: Location) -> Iterator[Row]:
    question = text_field(record, "question")
    solution, _, answer = as_text(record.get("answer")).rpartition("####")
    answer = answer.strip().replace(",", "")
    program = _program(solution, problem_numbers(question), float(answer)) if answer else ""
    if location.keeps(question, one_in=10):
        yield {"id": str(position), "question": question, "program": program, "answer": answer}


def _program(solution: str, numbers: list[float], answer: float) -> str:
    """The annotated steps as one program, or nothing where they do not end in the answer."""
    results: list[tuple[float, str]] = []  # Each step's value, and its whole formula over the problem's numbers.
    used: set[str] = set()

    def respell(match: re.Match[str]) -> str:
        value = float(match[0])
        sources = [f"({formula})" for result, formula in reversed(results) if math.isclose(result, value)]
        sources += [f"n{k}" for k, number in enumerate(numbers) if number == value]
        sources += [f"(n{k} / const_100)" for k, number in enumerate(numbers) if math.isclose(number, 100 * value)]
        # A value may have several sources, and a solution seldom uses one twice.
        source = min(sources, key=used.__contains__, default=f"const_{spell_number(value)}")
        used.add(source)
        return source

    try:
        for annotated in ANNOTATION.findall(solution):
            if not NUMBER.fullmatch(annotated):  # <<5=5>> only repeats a number.
                formula = NUMBER.sub(respell, annotated)
                results.append((MATHQA.execute(MATHQA.parse(formula, "infix"), numbers=numbers), formula))
    except ValueError:
        return ""
    if not results or not math.isclose(results[-1][0], answer, abs_tol=1e-6):
        return ""
    return MATHQA.format(in_usual_order(MATHQA.parse(results[-1][1], "infix")))


SPEC = DatasetSpec("mathqa", "math", read, subsets=("train", "heldout"))
