"""What comes of a decision: a result for the user, and a turn for the next question."""

from dataclasses import replace
from typing import Any

from ..text.document import Turn
from .answerer import Answerer
from .decision import Decision
from .refusals import rephrased
from .result import make_result


def result_of(answerer: Answerer, decision: Decision) -> dict[str, Any]:
    problem, refusal = decision.problem, decision.refusal
    if typed := answerer.typed_formula(problem, decision.heeds_objections):
        return typed | {"threshold": decision.threshold}
    for candidate in decision.ranked:
        candidate.reading = answerer.reading(problem, candidate)
    result = make_result(answerer.language, decision.ranked, decision.certainty, refusal and refusal.reason)
    result |= {"notes": problem.notes, "dropped": problem.dropped, "threshold": decision.threshold}
    if refusal:
        return result | {"suggestions": list(refusal.suggestions), "rephrased": rephrased(decision)}
    result |= answerer.present(problem, best := decision.best)
    return result | {"notes": result["notes"] + [best.objection.reason]} if best.objection else result


def turn_of(answerer: Answerer, decision: Decision, program: str | None) -> Turn:
    chosen = [one for one in decision.ranked if answerer.language.format(one.shown.program) == program]
    if program is not None and not chosen:
        raise ValueError(f"The history names the program {program!r}, which is not a candidate for its question.")
    chosen = chosen or decision.ranked[: decision.refusal is None]
    answered = chosen[0] if chosen and chosen[0].answer is not None else None
    turn = replace(answerer.remember(decision.problem, answered), view=decision.problem.view)
    if program is not None:
        return turn
    return replace(turn, certainty=decision.certainty, is_disputed=bool(answered and answered.objection))
