"""What comes of a decision: a result for the user, and a turn for the next question."""

from dataclasses import replace
from typing import Any

from ..text.document import Turn
from .answerer import Answerer
from .decision import Decision
from .options import options_of
from .refusals import rephrased
from .result import make_result


def result_of(answerer: Answerer, decision: Decision) -> dict[str, Any]:
    problem, refusal, best = decision.problem, decision.refusal, decision.best
    if decision.written_by == "model" and (typed := answerer.typed_formula(problem, decision.heeds_objections)):
        return typed | {"threshold": decision.threshold}
    for candidate in decision.ranked:
        candidate.reading = answerer.reading(problem, candidate)
    result = make_result(answerer.language, decision.ranked, decision.certainty, refusal and refusal.reason)
    result |= {"notes": problem.notes, "dropped": problem.dropped, "threshold": decision.threshold}
    if refusal:
        offers = {"suggestions": list(refusal.suggestions), "rephrased": rephrased(decision)}
        return result | offers | {"options": options_of(decision)}
    result |= answerer.present(problem, best)
    result |= {"written_by": decision.written_by, "named_formula": answerer.named_formula(problem, best)}
    return result | {"notes": result["notes"] + [best.objection.reason]} if best.objection else result


def turn_of(answerer: Answerer, decision: Decision, is_picked: bool) -> Turn:
    """What a user has picked is beyond doubt."""
    answered = decision.best if decision.refusal is None else None
    turn = replace(answerer.remember(decision.problem, answered), view=decision.problem.view)
    if is_picked:
        return turn
    return replace(turn, certainty=decision.certainty, is_disputed=bool(answered and answered.objection))
