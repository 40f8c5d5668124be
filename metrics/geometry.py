"""The rules of UniGeo and PGPS9K. A program is right only if it equals the gold one token by token."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from modeling_elastic.metrics.attempts import Attempt, attempt, parse_or_empty
from modeling_elastic.metrics.verdicts import Outcome, Predicted, Verdict
from modeling_elastic.processing.geometry.answers.proofs import lines_of
from modeling_elastic.processing.geometry.languages.calculation import CALCULATION
from modeling_elastic.processing.geometry.languages.pgps9k import PGPS9K
from modeling_elastic.processing.geometry.languages.proving import PROVING
from modeling_elastic.processing.geometry.problem import read_problem
from modeling_elastic.processing.geometry.proofs.checker import find_assumptions, find_fault
from modeling_elastic.processing.programs.language import Language

ANSWER_TOLERANCE = {CALCULATION.name: 0.001, PGPS9K.name: 0.005}
CHOICE_TOLERANCE = {CALCULATION.name: 0.001, PGPS9K.name: 0.05}
Row = Mapping[str, Any]


def judge_calculation(row: Row, predicted: Predicted) -> Outcome:
    """A row without `numbers` has them written in its question."""
    numbers = row["numbers"] or read_problem(row["question"], plain_wording=True).numbers
    return _outcome(CALCULATION, row, attempt(CALCULATION, predicted, numbers=numbers))


def judge_pgps9k(row: Row, predicted: Predicted) -> Outcome:
    try:
        values = [value.text for value in read_problem(row["question"], row["clauses"]).values]
    except ValueError as error:
        return _outcome(PGPS9K, row, Attempt(parse_or_empty(PGPS9K, predicted), None, str(error)))
    return _outcome(PGPS9K, row, attempt(PGPS9K, predicted, numbers=values))


def judge_proof(row: Row, predicted: Predicted) -> Outcome:
    """A proof has no value apart from its text, so it is right on both measures or on neither."""
    tried = attempt(PROVING, predicted, elements=[element.replace(" ", "") for element in row["elements"]])
    is_gold = _is_gold(PROVING, row, tried)
    return Outcome(is_gold, is_gold, tried.value, tried.error)


def calculation_figures(verdicts: Sequence[Verdict]) -> dict[str, Any]:
    return {**_first_hits(CALCULATION, verdicts), **_sub_tasks(verdicts), **_classifier(CALCULATION, verdicts)}


def proof_figures(verdicts: Sequence[Verdict]) -> dict[str, Any]:
    """The share that checks from the statement alone, and that with facts which only a figure could give."""
    checks = [_checks(one.row, one.prediction["predicted"]) if one.prediction else (False, False) for one in verdicts]
    shares = [sum(column) / len(checks) for column in zip(*checks, strict=True)]
    checked = dict(zip(("checked", "checked_with_assumptions"), shares, strict=True))
    return {**checked, **_sub_tasks(verdicts), **_classifier(PROVING, verdicts)}


def pgps9k_figures(verdicts: Sequence[Verdict]) -> dict[str, Any]:
    """Completion: the first candidate that executes gives the answer. Top 3: one of the first three does."""

    def completes(verdict: Verdict) -> bool:
        return next((bool(outcome.execution) for outcome in verdict.candidates if outcome.value is not None), False)

    return {
        "completion": _share(verdicts, completes),
        "top_3": _share(verdicts, lambda verdict: any(outcome.execution for outcome in verdict.candidates[:3])),
        **_first_hits(PGPS9K, verdicts),
        **_classifier(PGPS9K, verdicts),
    }


def _checks(row: Row, predicted: Predicted) -> tuple[bool, bool]:
    try:
        problem = read_problem(row["question"], elements=row["elements"])
        lines = lines_of(problem, PROVING.parse(predicted))
    except ValueError:
        return False, False
    is_checked = find_fault(problem.statement, lines) is None
    return is_checked, is_checked or find_assumptions(problem.statement, lines) is not None


def _is_gold(language: Language, row: Row, tried: Attempt) -> bool | None:
    return bool(tried.program) and tried.program == parse_or_empty(language, row["program"]) if row["program"] else None


def _outcome(language: Language, row: Row, tried: Attempt) -> Outcome:
    is_right = _near(tried.value, float(row["answer"]), ANSWER_TOLERANCE[language.name]) if row["answer"] else None
    return Outcome(is_right, _is_gold(language, row, tried), tried.value, tried.error)


def _near(value: float | str | None, target: float, tolerance: float) -> bool:
    return isinstance(value, float) and abs(value - target) < tolerance


def _share(verdicts: Sequence[Verdict], holds: Callable[[Verdict], bool]) -> float:
    return sum(map(holds, verdicts)) / len(verdicts)


def _first_hits(language: Language, verdicts: Sequence[Verdict]) -> dict[str, float]:
    """Going down the candidates, the first that hits any choice must hit the right one. Nothing is guessed."""

    def is_first_hit(verdict: Verdict, k: int) -> bool:
        options, answer = verdict.row["options"], verdict.row["answer"]
        for outcome in verdict.candidates[:k] if answer else ():
            if hits := [option for option in options if _near(outcome.value, option, CHOICE_TOLERANCE[language.name])]:
                return min(options, key=lambda option: abs(option - float(answer))) in hits
        return False

    if not any(verdict.row["options"] for verdict in verdicts):
        return {}
    return {f"top_{k}_first_hit": sum(is_first_hit(v, k) for v in verdicts) / len(verdicts) for k in _widths(verdicts)}


def _sub_tasks(verdicts: Sequence[Verdict]) -> dict[str, float]:
    figures = {}
    for task in sorted({verdict.row["category"] for verdict in verdicts} - {""}):
        ranks = [verdict.gold_rank or 0 for verdict in verdicts if verdict.row["category"] == task]
        for k in _widths(verdicts):
            figures[f"{task.lower()}_top_{k}_contains_gold"] = sum(0 < rank <= k for rank in ranks) / len(ranks)
    return figures


def _widths(verdicts: Sequence[Verdict]) -> list[int]:
    return sorted({1, min(10, max(1, *(len(verdict.candidates) for verdict in verdicts)))})


def _classifier(language: Language, verdicts: Sequence[Verdict]) -> dict[str, float]:
    """The languages share no operator, so the type was right exactly when the program is in this language."""
    in_language = _share(verdicts, lambda v: bool(v.prediction and parse_or_empty(language, v.prediction["predicted"])))
    return {"classifier_accuracy": in_language}
