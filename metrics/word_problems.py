"""Verdicts for MathQA, SVAMP and MAWPS."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from modeling_elastic.metrics.attempts import attempt, parse_or_empty, same_by_value
from modeling_elastic.metrics.verdicts import Outcome, Predicted
from modeling_elastic.processing.word_problems.language import MATHQA, NUMBER_PATTERN, problem_numbers

OPTION_TOLERANCE = 0.01  # relative; MathQA's options are rounded in no fixed way
ANSWER_TOLERANCE = 1e-4
POINT = re.compile(r"[A-Z](?![a-z])")


def judge_mathqa(row: Mapping[str, Any], predicted: Predicted) -> Outcome:
    """Execution: within 1% of the labelled option. Program: step for step the gold one."""
    run = attempt(MATHQA, predicted, numbers=problem_numbers(row["question"]))
    execution = program = None
    if row["answer"]:
        option = float(row["answer"])
        execution = isinstance(run.value, float) and abs(run.value - option) <= OPTION_TOLERANCE * abs(option)
    if row["program"]:
        program = bool(run.program) and run.program == parse_or_empty(MATHQA, row["program"])
    return Outcome(execution, program, run.value, run.error)


def judge_by_answer(row: Mapping[str, Any], predicted: Predicted) -> Outcome:
    """Execution: the answer, to the decimals that it is given with. Program: the same formula over the same values."""
    numbers = problem_numbers(row["question"])
    run = attempt(MATHQA, predicted, numbers=numbers)
    execution = None
    if row["answer"]:
        decimals = len(row["answer"].partition(".")[2].rstrip("0"))
        tolerance = max(ANSWER_TOLERANCE, 0.5 * 10.0**-decimals if decimals else 0)
        execution = isinstance(run.value, float) and abs(run.value - float(row["answer"])) <= tolerance
    return Outcome(execution, same_by_value(MATHQA, row["program"], run.program, numbers), run.value, run.error)


def masked(problem: str) -> str:
    """Two problems that differ only in their numbers, or in the names of their points, count as one."""
    return POINT.sub("#", NUMBER_PATTERN.sub("#", problem))


def seen_problems(train_rows: Iterable[Mapping[str, Any]]) -> set[str]:
    return {masked(row["question"]) for row in train_rows}
