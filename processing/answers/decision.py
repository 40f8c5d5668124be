"""Which candidate to give, how sure that is, and whether to withhold it. It is the same for both models."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, ClassVar

from ..programs.language import Language
from .ranking import Candidate, Objection
from .scorer import Features, Scorer, model_features

DOUBT = "doubt"  # The check whose refusal holds at any threshold, and against any other view's answer.
_MOST_CONTENDERS = 5
_WORTH_VERIFYING = 0.02  # The least support of a rival.


class Judge:
    """What a decision needs from a domain."""

    language: Language
    scorer: Scorer
    # Its objections hold unless the caller gives a threshold of 0, and say more than the model's reason to decline.
    objects_to_wording: ClassVar[bool] = False

    def rank(self, problem: Any, programs: list[tuple[list, float]]) -> list[Candidate]:
        """The search's programs, run and checked, best first."""
        raise NotImplementedError

    def objections(self, problem: Any, candidate: Candidate) -> Iterator[Objection]:
        """Why a program that has run answers another question. Each check runs only when the next one is asked for."""
        return iter(())

    def objections_to_best(self, problem: Any, candidate: Candidate) -> Iterator[Objection]:
        """Those that no other candidate could mend: one against the best holds against all."""
        return iter(())

    def signs(self, problem: Any, candidate: Candidate) -> Features:
        """Signs of a guess, by name. A name keeps its meaning, since checkpoints hold a weight for it."""
        raise NotImplementedError

    def verdicts(self, problem: Any, contenders: Sequence[Candidate]) -> list[Features]:
        """What the model's verifier makes of each, if it has one."""
        return [{} for _ in contenders]

    def most_certain(self, problem: Any, candidate: Candidate) -> float:
        """A follow-up that takes over an earlier answer, or its item, takes over its doubt too."""
        return 1.0

    def reading(self, problem: Any, candidate: Candidate) -> str:
        """The program in plain words. It runs nothing."""
        return candidate.formula

    def display(self, problem: Any, candidate: Candidate) -> str:
        """Its answer for a person."""
        return candidate.answer if isinstance(candidate.answer, str) else f"{candidate.answer:.6g}"

    def named_formula(self, problem: Any, candidate: Candidate) -> str | None:
        """What a user would type to run it, on this input or on another with the same labels."""
        return None

    def obstacle(self, decision: "Decision") -> Objection | None:
        """What rules out an answer at any threshold."""
        raise NotImplementedError

    def doubt(self, problem: Any, candidate: Candidate) -> str | None:
        """Which rows or cells of the input could change its answer, although they could not be accounted for."""
        return None

    def why_not(self, decision: "Decision") -> Objection:
        """For a certainty below the threshold, or an objection that is heeded."""
        raise NotImplementedError


@dataclass
class Decision:
    judge: Judge
    problem: Any
    ranked: list[Candidate]
    declines: Sequence[float]  # The model's probability of each reason to decline.
    share: float  # That of the candidates' language, among those that the model could write.
    threshold: float
    heeds_objections: bool
    contenders: list[Candidate] = field(default_factory=list)  # The best of each of the first answers, before scoring.
    verdicts: dict[str, Features] = field(default_factory=dict)  # The verifier's, by a contender's answer.
    certainty: float = 0.0
    refusal: Objection | None = None
    written_by: str = "model"
    rival: "Decision | None" = None  # That of another view, which lost.

    @property
    def best(self) -> Candidate:
        return self.ranked[0] if self.ranked else Candidate((), [], 0.0)

    @property
    def answerable(self) -> float:
        return max(1 - sum(self.declines), 1e-6)

    @property
    def is_in_doubt(self) -> bool:
        return self.refusal is not None and self.refusal.check == DOUBT

    def can_win(self, contender: Candidate) -> bool:
        """No score makes up for a flaw or an objection that the first contender lacks."""
        first = self.contenders[0]
        return contender.flaws == first.flaws and bool(first.objection or not contender.objection)

    def features(self, contender: Candidate) -> Features:
        passed = sum(one.probability for one in self.ranked if one.answer is not None and not one.objection)
        rivals = (one for one in self.ranked if one.answer_key != contender.answer_key and one.flaws <= contender.flaws)
        return {
            **model_features(contender.support * self.share, self.answerable),
            "not_first": float(contender is not self.contenders[0]),
            "objected": float(contender.objection is not None),
            "log_passed": math.log(max(passed, 1e-3)),  # How much probability the checks left.
            "rival": min(max((one.support for one in rivals), default=0.0) / (contender.support or 1), 1.0),
            **self.judge.signs(self.problem, contender),
            **self.verdicts.get(contender.answer_key, {}),
        }

    def confidence(self, contender: Candidate) -> float:
        scorer = self.judge.scorer
        if scorer.weights:
            return scorer.confidence(self.features(contender))
        return min(contender.support * self.share * self.answerable, 1.0)

    def failed_checks(self, candidate: Candidate) -> list[str]:
        """The names of all checks that object to it. A decision itself stops at the first."""
        found = chain(
            filter(None, [candidate.objection]),
            self.judge.objections(self.problem, candidate),
            self.judge.objections_to_best(self.problem, candidate),
        )
        return list(dict.fromkeys(objection.check for objection in found))


def decide(
    judge: Judge,
    problem: Any,
    programs: list[tuple[list, float]],
    declines: Sequence[float],
    threshold: float | None,
    share: float = 1.0,
) -> Decision:
    """`threshold` is the caller's. Without one it is the scorer's."""
    least = judge.scorer.threshold if threshold is None else threshold
    heeds_objections = least > 0 or (threshold is None and judge.objects_to_wording)
    decision = Decision(judge, problem, judge.rank(problem, programs), declines, share, least, heeds_objections)
    if not decision.best.objection and (against_all := next(judge.objections_to_best(problem, decision.best), None)):
        for candidate in decision.ranked:
            candidate.objection = candidate.objection or against_all
    decision.refusal = judge.obstacle(decision)
    if decision.refusal:
        return decision

    decision.contenders = first, *others = _contenders(decision.ranked)
    for contender in others:
        contender.objection = contender.objection or next(judge.objections_to_best(problem, contender), None)
    worth_it = [first, *(one for one in others if one.support >= _WORTH_VERIFYING and decision.can_win(one))]
    decision.verdicts = dict(zip((one.answer_key for one in worth_it), judge.verdicts(problem, worth_it), strict=True))
    eligible = [first, *filter(decision.can_win, others)] if judge.scorer.chooses else [first]
    confidence, best = max(((decision.confidence(one), one) for one in eligible), key=lambda pair: pair[0])
    decision.ranked = [best, *(one for one in decision.ranked if one is not best)]
    decision.certainty = min(confidence, judge.most_certain(problem, best))
    if decision.certainty < least or (best.objection and heeds_objections):
        decision.refusal = judge.why_not(decision)
    # Doubts play no part in the ranking, since a program that avoids those rows answers another question.
    if not (best.objection and heeds_objections) and (doubt := judge.doubt(problem, best)):
        decision.refusal = Objection(doubt, check=DOUBT)
    return decision


def _contenders(ranked: list[Candidate]) -> list[Candidate]:
    by_answer: dict[str, Candidate] = {}
    for candidate in ranked:
        if candidate.answer is not None:
            by_answer.setdefault(candidate.answer_key, candidate)
    return list(by_answer.values())[:_MOST_CONTENDERS]
