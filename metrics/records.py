"""Verdicts for questions about records: WikiSQL's, Spider's and WikiTableQuestions'. An answer is a list of values."""

import json
import math
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from modeling_elastic.metrics.verdicts import Outcome, Predicted
from modeling_elastic.processing.records.database import run
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.records.records import Records
from modeling_elastic.processing.records.table import read_records
from modeling_elastic.processing.records.windows import find_windows
from modeling_elastic.processing.text.quantities import read_cell
from modeling_elastic.processing.text.words import words_in


def judge(row: Mapping[str, Any], predicted: Predicted) -> Outcome:
    """Execution: the same values as the answer, in any order and without repeats. Program: the same steps."""
    try:
        program, records = RECORDS.parse(predicted), _records(tuple(map(tuple, row["table"])))
        if records is None:
            raise ValueError("the table has no records")
        value = run(records, program)
    except ValueError as error:
        return replace(judge_answer(row, None), error=str(error))
    is_gold = _steps(program) == _steps(RECORDS.parse(row["program"])) if row["program"] else None
    return replace(judge_answer(row, value), program=is_gold)


def judge_answer(row: Mapping[str, Any], value: Any) -> Outcome:
    found = list(value.items()) if isinstance(value, dict) else value if isinstance(value, list) else [value]
    expected = json.loads(row["answer"]) if row["answer"] else None
    is_right = None if expected is None else value is not None and _covers(found, expected) and _covers(expected, found)
    return Outcome(is_right, False if row["program"] else None, value)


@lru_cache(maxsize=1)  # A question's candidates, and often its neighbours, run over one table.
def _records(table: tuple[tuple[str, ...], ...]) -> Records | None:
    return read_records({"rows": list(map(list, table)), "header_rows": 1})


def _steps(program: Any) -> list[tuple[str, list[str]]]:
    spelled = RECORDS.literal_value
    return [(step.operator, sorted(str(spelled(one) or one) for one in step.operands)) for step in program]


def _covers(some: Any, others: Any) -> bool:
    return all(any(_same(one, other) for one in some) for other in others)


def _same(first: Any, second: Any) -> bool:
    rows = [isinstance(one, list | tuple) for one in (first, second)]
    if any(rows):
        return all(rows) and len(first) == len(second) and _covers(first, second) and _covers(second, first)
    if _words(first) == _words(second) and isinstance(first, str) and isinstance(second, str):
        return True
    numbers = [read_cell(one) for one in (first, second)]
    if numbers[0] and numbers[1]:
        values = [
            [number.value, number.value * (0.01 if number.percent else number.scale)] for number in numbers if number
        ]
        return any(math.isclose(one, other, rel_tol=1e-6) for one in values[0] for other in values[1])
    days = [[window for window, _, _ in find_windows(str(one)) if window.day] for one in (first, second)]
    return bool(days[0]) and days[0] == days[1]


def _words(value: Any) -> list[str]:
    return [word.text for word in words_in(str(value))] or [str(value)]
