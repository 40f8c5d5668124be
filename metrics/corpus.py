"""Verdicts for the corpus's questions, whose answer is the value of their program."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from modeling_elastic.metrics.attempts import value_over_records
from modeling_elastic.metrics.verdicts import Outcome, Predicted
from modeling_elastic.processing.readers.datasets.label_answers import same_label
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.statements.language import STATEMENTS


def judge(row: Mapping[str, Any], predicted: Predicted) -> Outcome:
    try:
        return judge_answer(row, value_of(row, predicted))
    except ValueError as error:
        return replace(judge_answer(row, None), error=str(error))


def judge_answer(row: Mapping[str, Any], value: Any) -> Outcome:
    """No value is right for a question that must be declined."""
    if value is None or not row["program"]:
        return Outcome(False, None, value)
    expected = value_of(row, row["program"])
    if isinstance(expected, float) and isinstance(value, float) and row["program_language"] != RECORDS.name:
        # A cost may be printed in brackets, and a percentage taken in points.
        is_looked_up = row["program"].startswith("lookup") and "%" not in row["program"]
        readings = [
            expected,
            100 * expected if abs(expected) < 10 else expected,
            -expected if is_looked_up else expected,
        ]
        return Outcome(any(_same(value, reading) for reading in readings), None, value)
    return Outcome(_same(value, expected), None, value)


def value_of(row: Mapping[str, Any], program: Predicted) -> Any:
    if row["program_language"] != RECORDS.name:
        return STATEMENTS.execute(STATEMENTS.parse(program))
    return value_over_records(row, RECORDS.parse(program))


def _same(value: Any, expected: Any) -> bool:
    """A list has no order, and a list of one is its entry."""
    value, expected = (one[0] if isinstance(one, list) and len(one) == 1 else one for one in (value, expected))
    if isinstance(value, dict) and isinstance(expected, dict):
        return _same(list(value.values()), list(expected.values()))
    if isinstance(value, list) and isinstance(expected, list):
        return len(value) == len(expected) and all(any(_same(one, other) for one in value) for other in expected)
    if isinstance(value, str) and isinstance(expected, str):
        return same_label(value, expected)
    are_numbers = isinstance(value, int | float) and isinstance(expected, int | float)
    return are_numbers and math.isclose(value, expected, rel_tol=1e-6, abs_tol=1e-12)
