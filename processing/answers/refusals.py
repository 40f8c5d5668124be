"""What an ELASTIC model says when it gives no answer."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from .decision import Decision
from .ranking import Objection, rank_candidates
from .result import NOTHING_RUNS, not_sure_enough

DECLINE_REASONS = {
    "item": "What the question asks about does not seem to be in the input.",
    "period": "The period that the question asks about does not seem to be in the input.",
    "no_number": "The question does not seem to ask for a number.",
}
_A_CONTENDER = 0.05  # The least support.


def obstacle(decision: Decision) -> Objection | None:
    problem, best = decision.problem, decision.best
    if problem.mentions[0].kind is None:
        about_the_text = best.objection if decision.judge.objects_to_wording else None  # Such as numbers in words.
        return about_the_text or Objection("The input has no numbers.")
    return best.objection or Objection(NOTHING_RUNS) if best.answer is None else None


def why_not(decision: Decision, what_is_missing: Callable[[str], Objection]) -> Objection:
    best, of_wording = decision.best, decision.judge.objects_to_wording
    likeliest = rank_candidates([replace(one, flaws=()) for one in decision.ranked])[0]
    objection = likeliest.objection or best.objection
    # "None of the model's programs" is untrue while a real contender passes.
    if objection and not (objection.suggestions or best.objection or of_wording) and best.support > _A_CONTENDER:
        objection = None
    kind = list(DECLINE_REASONS)[int(np.argmax(decision.declines))] if decision.answerable < 0.5 else None
    if objection and (objection.suggestions or of_wording or kind in (None, "period")):
        return objection
    if not kind and decision.problem.layout.unknown_words and any(mention.named < 0.5 for mention in best.used):
        kind = "item"
    if kind == "no_number":
        return Objection(DECLINE_REASONS[kind], check=kind)
    missing = what_is_missing(kind or "item")
    if kind is None:
        return Objection(not_sure_enough(decision.certainty, decision.threshold), missing.suggestions)
    return missing._replace(reason=DECLINE_REASONS[kind] + missing.reason)


def rephrased(decision: Decision) -> list[str]:
    """The question, with each suggestion in place of the words that could not be placed."""
    problem, refusal = decision.problem, decision.refusal or Objection("")
    texts = [problem.question, getattr(getattr(problem.layout.demands, "query", None), "text", "")]
    text = next((text for text in texts if refusal.about and refusal.about in text), None)
    return [text.replace(refusal.about, one, 1) for one in refusal.suggestions] if text else []
