"""Verdicts for questions on pages as they are printed: TAT-QA's, and a user's own."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from modeling_elastic.metrics.attempts import (
    Attempt,
    attempt,
    parse_or_empty,
    same_by_value,
    same_over_records,
    value_over_records,
)
from modeling_elastic.metrics.verdicts import Outcome, Predicted, Scorer
from modeling_elastic.processing.programs.custom_operators import expand
from modeling_elastic.processing.programs.language import Language, language_of
from modeling_elastic.processing.readers.datasets import hitab
from modeling_elastic.processing.readers.datasets.label_answers import matches
from modeling_elastic.processing.readers.datasets.tatqa import right_up_to_scale
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.statements.finqa import FINQA, SERIES
from modeling_elastic.processing.statements.language import STATEMENTS
from modeling_elastic.processing.tables.series import TableValues
from modeling_elastic.processing.tables.table import read_table
from modeling_elastic.processing.word_problems.language import MATHQA, problem_numbers


def judge_tatqa(row: Mapping[str, Any], predicted: Predicted) -> Outcome:
    """Execution: the answer to two decimals, up to its scale. Program: the derivation's formula."""
    run = _run(row, predicted)
    execution = None
    if row["answer"]:
        execution = run.value is not None and right_up_to_scale(run.value, float(row["answer"]), row.get("scale", ""))
    return Outcome(execution, same_by_value(FINQA, row["program"], run.program), run.value, run.error)


def own_scorer(language: Language = STATEMENTS) -> Scorer:
    """For a user's own rows. `language` may have the user's own operators."""
    return Scorer(partial(judge_own, language=language), judge_answer=partial(judge_answer, language=language))


def own_language(program: Predicted, language: Language) -> Language:
    """A user's own rows may be about statements, word problems or records."""
    return language_of(program, [language, MATHQA, RECORDS])


def judge_own(row: Mapping[str, Any], predicted: Predicted, language: Language = STATEMENTS) -> Outcome:
    """Execution: the answer as it is printed or, in a row without one, the value of the row's program."""
    written_in = own_language(predicted, language)
    run, gold = _run(row, predicted, written_in), parse_or_empty(written_in, row["program"])
    is_gold = None
    if row["program"] and written_in is RECORDS:
        is_gold = same_over_records(gold, run.program)
    elif row["program"]:
        written_out = written_in.format(expand(written_in, gold)) if gold else row["program"]
        is_gold = same_by_value(written_in, written_out, expand(written_in, run.program), _numbers(row))
    return replace(judge_answer(row, run.value, written_in if gold else language), program=is_gold, error=run.error)


def judge_answer(row: Mapping[str, Any], value: Any, language: Language = STATEMENTS) -> Outcome:
    """No value is right for a question that must be declined."""
    execution = False if row.get("decline") else None
    if row["answer"]:
        execution = value is not None and matches(value, row["answer"])
    elif (expected := _run(row, row["program"], own_language(row["program"], language)).value) is not None:
        if isinstance(expected, float) and isinstance(value, float):
            execution = math.isclose(value, expected, abs_tol=1e-12)
        else:
            execution = value == expected
    return Outcome(execution, False if row["program"] else None, value)


def judge_hitab(row: Mapping[str, Any], predicted: Predicted) -> Outcome:
    run = _run(row, predicted, STATEMENTS)
    return replace(judge_hitab_answer(row, run.value), error=run.error)


def judge_hitab_answer(row: Mapping[str, Any], value: Any) -> Outcome:
    return Outcome(
        value is not None and hitab.is_right(value, json.loads(row["answer"])) if row["answer"] else None, None, value
    )


def table_series(rows: Sequence[Sequence[str]]) -> dict[str, list[float]]:
    """Each row's and column's numbers by its label in lower case."""
    table = read_table({"rows": [list(row) for row in rows]})
    values = TableValues(table)
    series = {_key(column.header): values.column(column).values for column in table.columns}
    for row in table.rows:
        series |= {_key(label): values.row(row).values for label in (row.label, *rows[row.index][:1])}
    return series


def _run(row: Mapping[str, Any], predicted: Predicted, language: Language = FINQA) -> Attempt:
    steps = parse_or_empty(language, predicted)
    if language is RECORDS and steps:
        try:
            return Attempt(steps, value_over_records(row, steps), "")
        except ValueError as error:
            return Attempt(steps, None, str(error))
    labels = [step.operands[0] for step in steps if language.operators[step.operator].kinds == SERIES]
    known = table_series(row["table"]) if labels and _is_one_table(row["table"]) else {}
    series = {label: known[_key(label)] for label in labels if _key(label) in known}
    return attempt(language, predicted, series=series, numbers=_numbers(row))


def _is_one_table(table: Any) -> bool:
    return any(table) and not isinstance(table[0], Mapping)


def _numbers(row: Mapping[str, Any]) -> list[float]:
    """A word problem's n0, n1 and so on."""
    return [] if row["table"] else problem_numbers(f"{row['context']} {row['question']}")


def _key(label: str) -> str:
    return " ".join(label.casefold().split())
