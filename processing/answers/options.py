"""What a user may pick in place of an answer that is withheld, and what comes of the pick."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from .decision import DOUBT, Decision
from .ranking import Candidate, Objection

MOST_OPTIONS = 3


def options_of(decision: Decision) -> list[dict[str, Any]]:
    """No two read alike, or show the same value. Those that passed the checks come first."""
    if decision.refusal is None or decision.refusal.check in ("no_number", DOUBT):
        return []
    options: list[dict[str, Any]] = []
    for own, candidate in sorted(_choices(decision), key=_order):
        judge, problem = own.judge, own.problem
        shown = {"reading": judge.reading(problem, candidate), "display": judge.display(problem, candidate)}
        is_new = not any(shown[key] == option[key] for option in options for key in shown)
        if is_new and not _cancels_out(candidate) and not judge.doubt(problem, candidate):
            options.append({"program": _program(own, candidate), "answer": candidate.answer, **shown})
        if len(options) == MOST_OPTIONS:
            break
    return options


def picked(decision: Decision, program: str) -> Decision | None:
    """With that candidate as its answer, if it has one: an option's `program`, or a candidate's."""
    for own, one in _choices(decision):
        if program in (own.judge.language.format(one.shown.program), _program(own, one)):
            ranked = [one, *(other for other in own.ranked if other is not one)]
            certainty = own.confidence(one) if own.contenders else 0.0
            refusal = Objection(doubt, check=DOUBT) if (doubt := own.judge.doubt(own.problem, one)) else None
            return replace(own, ranked=ranked, certainty=certainty, refusal=refusal, heeds_objections=False)
    return None


def _choices(decision: Decision) -> Iterator[tuple[Decision, Candidate]]:
    for own in filter(None, (decision, decision.rival)):
        yield from ((own, one) for one in own.ranked if one.answer is not None)


def _cancels_out(candidate: Candidate) -> bool:
    """It takes a number of the input from itself, or divides it by itself."""
    steps = zip(candidate.program, candidate.mentions, strict=True)
    return any(step.operator in ("subtract", "divide") and used[0] and used[0] is used[1] for step, used in steps)


def _order(choice: tuple[Decision, Candidate]) -> tuple[bool, int]:
    """Two views take turns."""
    own, candidate = choice
    answers = list(dict.fromkeys(one.answer_key for one in own.ranked))
    return candidate.objection is not None, answers.index(candidate.answer_key)


def _program(decision: Decision, candidate: Candidate) -> str:
    judge = decision.judge
    return judge.named_formula(decision.problem, candidate) or judge.language.format(candidate.shown.program)
