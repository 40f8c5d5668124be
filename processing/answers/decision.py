"""Whether to give the best candidate's answer, and if not, why not."""

import math
from dataclasses import dataclass

import numpy as np

from ..views.view import TextProblem
from .answerer import Answerer
from .confidence import confidence
from .ranking import Candidate, Objection, rank_candidates
from .result import NOTHING_RUNS, not_sure_enough

DECLINE_REASONS = {
    "item": "What the question asks about does not seem to be in the input.",
    "period": "The period that the question asks about does not seem to be in the input.",
    "no_number": "The question does not seem to ask for a number.",
}
_A_CONTENDER = 0.05  # The least support.


@dataclass
class Decision:
    problem: TextProblem
    ranked: list[Candidate]
    support: float  # This and the next two are what the certainty is calibrated from.
    answerable: float
    signs: list[float]
    certainty: float
    threshold: float
    heeds_objections: bool
    refusal: Objection | None = None

    @property
    def rephrased(self) -> list[str]:
        """The question, with each suggestion in place of the words that could not be placed."""
        demands, about = self.problem.layout.demands, self.refusal.about if self.refusal else ""
        texts = [self.problem.question, getattr(getattr(demands, "query", None), "text", "")]
        text = next((text for text in texts if about and about in text), None)
        return [text.replace(about, one, 1) for one in self.refusal.suggestions] if text and self.refusal else []


def decide(
    answerer: Answerer,
    problem: TextProblem,
    programs: list[tuple[list, float]],
    classes: list[float] | None,
    weighs_signs: bool,
    calibration: list[float] | None,
    threshold: float,
    heeds_objections: bool,
) -> Decision:
    candidates = answerer.run(problem, programs)
    likeliest = rank_candidates(candidates)[0]
    for candidate in candidates:
        candidate.flaws = (candidate.objection is not None,)
    ranked = rank_candidates(candidates)
    if problem.layout.demands and not ranked[0].objection:
        # A refused program lends no support to another that happens to give its answer.
        passed = [one for one in candidates if not one.objection and one.answer is not None]
        others = [one for one in ranked if one.objection or one.answer is None]
        ranked = rank_candidates(passed) + others
        ranked[0].support += sum(one.probability for one in others if _only_in_another_scale(one, ranked[0]))
    best, has_numbers = ranked[0], problem.mentions[0].kind is not None
    best.objection = best.objection or answerer.object_to_best(problem, best)
    support, answerable = best.support * has_numbers, classes[0] if classes else 1.0
    signs = answerer.signs(problem, best) if weighs_signs else []
    if weighs_signs and problem.layout.demands:
        signs += _standing(ranked)
    certainty = min(confidence(support, answerable, calibration, signs), _inherited_certainty(problem, best))
    decision = Decision(problem, ranked, support, answerable, signs, certainty, threshold, heeds_objections)
    if not has_numbers:
        about_the_text = None if problem.layout.demands else best.objection  # Such as numbers that are in words.
        decision.refusal = about_the_text or Objection("The input has no numbers.")
    elif best.answer is None:
        decision.refusal = best.objection or Objection(NOTHING_RUNS)
    elif certainty < threshold or (best.objection and heeds_objections):
        objection = likeliest.objection or best.objection
        # "None of the model's programs" is untrue while a real contender passes.
        if objection and not (objection.suggestions or best.objection) and best.support > _A_CONTENDER:
            objection = objection if answerer.objects_to_wording else None
        decision.refusal = _why_not(answerer, decision, objection, classes)
    return decision


def _only_in_another_scale(refused: Candidate, best: Candidate) -> bool:
    """8,738 million is no rival to 8.738 billion, where the question asks for billions."""
    if not all(isinstance(one.answer, float) and one.unit for one in (refused, best)):
        return False
    reads_alike = [one.place for one in refused.used] == [one.place for one in best.used]
    amounts = (one.answer * one.unit.scale for one in (refused, best))
    return reads_alike and refused.unit.scale != best.unit.scale and math.isclose(*amounts)


def _inherited_certainty(problem: TextProblem, best: Candidate) -> float:
    """A follow-up that takes over an earlier answer, or its item, takes over its doubt too."""
    if not (turns := problem.document.history) or turns[-1].candidate is None:
        return 1.0
    if any(mention.features.get("last_answer") for mention in best.used):
        return 0.01 if turns[-1].is_disputed else turns[-1].certainty
    repeats_it = [step.operator for step in best.program] == [step.operator for step in turns[-1].candidate.program]
    if problem.view == "records" and repeats_it:
        return turns[-1].certainty
    # After a period that the input lacks, another period is the natural next question.
    return (
        turns[-1].certainty if getattr(problem.layout.demands, "subject", None) and not turns[-1].is_disputed else 1.0
    )


def _standing(ranked: list[Candidate]) -> list[float]:
    """How much probability the checks left, and how much of that the best answer's nearest rival has."""
    passed = [one for one in ranked if one.answer is not None and not one.objection]
    left = sum(one.probability for one in passed)
    rival = max((one.support for one in passed if one.answer != ranked[0].answer), default=0.0)
    return [math.log(max(left, 1e-3)), min(rival / (ranked[0].support or 1), 1.0)]


def _why_not(
    answerer: Answerer, decision: Decision, objection: Objection | None, classes: list[float] | None
) -> Objection:
    problem = decision.problem
    kind = list(DECLINE_REASONS)[int(np.argmax(classes[1:]))] if classes and classes[0] < 0.5 else None
    if objection and (objection.suggestions or answerer.objects_to_wording or kind in (None, "period")):
        return objection
    if not kind and problem.layout.unknown_words and any(mention.named < 0.5 for mention in decision.ranked[0].used):
        kind = "item"
    if kind == "no_number":
        return Objection(DECLINE_REASONS[kind])
    missing = answerer.what_is_missing(problem, kind or "item")
    if kind is None:
        return Objection(not_sure_enough(decision.certainty, decision.threshold), missing.suggestions)
    return missing._replace(reason=DECLINE_REASONS[kind] + missing.reason)
