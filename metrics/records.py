"""Verdicts for WikiTableQuestions, and for the questions that come with SQL. An answer is a list of rows."""

import json
import math
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import Any

from modeling_elastic.metrics.verdicts import Outcome, Predicted
from modeling_elastic.processing.answers.display import entries_of
from modeling_elastic.processing.records.execution.database import run
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.records.records import Records
from modeling_elastic.processing.records.view import records_of
from modeling_elastic.processing.records.windows import find_windows
from modeling_elastic.processing.tables.document import read_document
from modeling_elastic.processing.text.quantities import read_cell
from modeling_elastic.processing.text.words import words_in

_MOST_COMPARED = 50  # rows


def judge(row: Mapping[str, Any], predicted: Predicted) -> Outcome:
    """Execution: the same values as the answer, in any order and without repeats. Program: the same steps."""
    try:
        program, records = (
            RECORDS.parse(predicted),
            _records(json.dumps([_without_readings(one) for one in row["table"]])),
        )
        value = run(records, program)
    except ValueError as error:
        return replace(judge_answer(row, None), error=str(error))
    is_gold = _steps(program) == _steps(RECORDS.parse(row["program"])) if row["program"] else None
    return replace(judge_answer(row, value), program=is_gold)


def judge_answer(row: Mapping[str, Any], value: Any) -> Outcome:
    expected = json.loads(row["answer"]) if row["answer"] else None
    is_right = (
        None if expected is None else any(_same_rows(found, expected) for found in _as_rows(value, row["program"]))
    )
    return Outcome(is_right, False if row["program"] else None, value)


def _as_rows(value: Any, gold: str) -> list[list[Any]]:
    """The ways in which a query may lay the answer out."""
    if not isinstance(value, dict):
        found = value if isinstance(value, list) else [value]
        split = [one.split(" / ") if isinstance(one, str) else one for one in found]
        return [] if value is None else [found, split]
    entries = list(entries_of(value))
    merged = [[*labels, *(entry[-1] for entry in own)] for labels, own in groupby(entries, lambda entry: entry[:-2])]
    layouts = [entries, merged]
    # A query may sort groups by a value that it does not show, or show the values without their labels.
    if gold and RECORDS.operators[RECORDS.parse(gold)[-1].operator].result == "values":
        layouts += [[entry[:-1] for entry in entries], [entry[-1:] for entry in entries]]
    return layouts


def _same_rows(found: list[Any], expected: list[Any]) -> bool:
    """Only the rows that are not spelled alike are compared one by one, which is slow."""
    ours, theirs = ({_spelling(row): row for row in rows} for rows in (found, expected))
    extra, missing = ([row for key, row in a.items() if key not in b] for a, b in ((ours, theirs), (theirs, ours)))
    extra, missing = (list(map(_cells, rows)) for rows in (extra, missing))
    found, expected = (list(map(_cells, rows[:_MOST_COMPARED])) for rows in (found, expected))
    return _covers(missing + expected, filter(None, extra)) and _covers(extra + found, filter(None, missing))


def _cells(row: Any) -> list[Any]:
    return [cell for cell in (row if isinstance(row, list) else [row]) if cell not in (None, "")]


def _spelling(row: Any) -> frozenset[str]:
    return frozenset(
        (f"{cell:.12g}" if isinstance(cell, float) else str(cell)).strip().casefold() for cell in _cells(row)
    )


@lru_cache(maxsize=1)  # A question's candidates, and often its neighbours, run over the same tables.
def _records(tables: str) -> Records:
    sheets = json.loads(tables)
    return records_of(
        read_document("?", sheets if isinstance(sheets[0], dict) else {"rows": sheets, "header_rows": 1}, None, None)
    )


def _without_readings(part: Any) -> Any:
    return {key: one for key, one in part.items() if key != "readings"} if isinstance(part, dict) else part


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
