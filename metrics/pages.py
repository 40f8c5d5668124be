"""Verdicts for questions on pages as they are printed: TAT-QA's, and a user's own."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from modeling_elastic.metrics.attempts import Attempt, attempt, parse_or_empty, same_by_value
from modeling_elastic.metrics.verdicts import Outcome, Predicted
from modeling_elastic.processing.languages.finqa import FINQA, SERIES
from modeling_elastic.processing.languages.mathqa import MATHQA, problem_numbers
from modeling_elastic.processing.programs.custom_operators import expand
from modeling_elastic.processing.programs.language import Language
from modeling_elastic.processing.readers.datasets.printed_answers import PrintedAnswer
from modeling_elastic.processing.readers.datasets.tatqa import right_up_to_scale
from modeling_elastic.processing.tables.series import TableValues
from modeling_elastic.processing.tables.table import read_table


def judge_tatqa(row: Mapping[str, Any], predicted: Predicted) -> Outcome:
    """Execution: the answer to two decimals, up to its scale. Program: the derivation's formula."""
    run = _run(row, predicted)
    execution = None
    if row["answer"]:
        execution = run.value is not None and right_up_to_scale(run.value, float(row["answer"]), row.get("scale", ""))
    return Outcome(execution, same_by_value(FINQA, row["program"], run.program), run.value, run.error)


def judge_own(row: Mapping[str, Any], predicted: Predicted, language: Language = FINQA) -> Outcome:
    """Execution: the answer as it is printed or, in a row without one, the value of the row's program."""
    if language is FINQA and not parse_or_empty(FINQA, predicted) and parse_or_empty(MATHQA, predicted):
        language = MATHQA  # From a model for word problems.
    run = _run(row, predicted, language)
    execution = None
    if row["answer"]:
        execution = run.value is not None and PrintedAnswer.parse(row["answer"]).matches(run.value)
    elif (expected := _run(row, row["program"], language).value) is not None:
        if isinstance(expected, float) and isinstance(run.value, float):
            execution = math.isclose(run.value, expected, abs_tol=1e-12)
        else:
            execution = run.value == expected
    gold = parse_or_empty(language, row["program"])
    written_out = language.format(expand(language, gold)) if gold else row["program"]
    return Outcome(execution, same_by_value(language, written_out, run.program, _numbers(row)), run.value, run.error)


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
    labels = [step.operands[0] for step in steps if language.operators[step.operator].kinds == SERIES]
    known = table_series(row["table"]) if labels and any(row["table"]) else {}
    series = {label: known[_key(label)] for label in labels if _key(label) in known}
    return attempt(language, predicted, series=series, numbers=_numbers(row))


def _numbers(row: Mapping[str, Any]) -> list[float]:
    """A word problem's n0, n1 and so on."""
    return [] if row["table"] else problem_numbers(f"{row['context']} {row['question']}")


def _key(label: str) -> str:
    return " ".join(label.casefold().split())
