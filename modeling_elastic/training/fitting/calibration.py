"""Fits each view's scorer and threshold, from how the model fares on the dev questions."""

import random
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any, NamedTuple

import numpy as np

from modeling_elastic.processing.answers.scorer import Features, Scorer
from modeling_elastic.training.fitting.logistic import LEAST_POSITIVES, fit_logistic

_FOLDS = 5
_EVEN_ODDS = 0.5  # An answer that is likelier wrong than right is withheld, however many right ones that costs.
_RIGHT_ANSWERS_WITHHELD = 0.1  # Where there is too little to fit on.


class Contender(NamedTuple):
    features: Features
    failed_checks: list[str]
    is_right: bool
    can_win: bool  # No score makes up for a flaw that the first contender lacks.


class Outcome(NamedTuple):
    """How the model fared on one question."""

    view: str
    contenders: list[Contender]  # Empty where no answer is possible at any threshold.
    confidence: float  # Of the answer under the present scorer, and whether that is right.
    is_right: bool
    is_dev: bool = True  # The threshold goes by dev's own questions, and not by those derived from them.


def fit_scorers(
    scorers: dict[str, dict[str, Any]], outcomes: Sequence[Outcome], most_wrong: float, can_decline: bool
) -> dict[str, dict[str, Any]]:
    """A processor's `scorers`, fitted anew. Only a model that can decline gets thresholds.

    With too few right or wrong answers to fit on, a view's weights stay, and its threshold can only fall: a fine-tuned
    model should not withhold what it has just been taught.
    """
    by_view = {view: [one for one in outcomes if one.view == view] for view in scorers}
    fitted = {}
    for view, own in by_view.items():
        scorer = Scorer(**scorers[view])
        threshold = scorer.threshold
        if _is_enough(own):
            scorer, threshold = replace(scorer, weights=fit_weights(own), chooses=True), fit_threshold(own, most_wrong)
        elif not scorer.weights and any(map(_is_enough, by_view.values())):
            threshold = max(threshold, _EVEN_ODDS)  # At 0, this view's checks would be off.
        elif right := [one.confidence for one in own if one.is_right and one.is_dev]:
            threshold = min(threshold, round(float(np.quantile(right, _RIGHT_ANSWERS_WITHHELD)), 2))
        fitted[view] = asdict(replace(scorer, threshold=threshold) if can_decline else scorer)
    return fitted


def fit_weights(outcomes: Sequence[Outcome]) -> Features:
    contenders = [one for outcome in outcomes for one in outcome.contenders if one.can_win]
    names = list(dict.fromkeys(name for one in contenders for name in one.features))
    features = np.array([[one.features.get(name, 0.0) for name in names] for one in contenders])
    targets = np.array([one.is_right for one in contenders], dtype=float)
    return dict(zip(names, fit_logistic(features, targets), strict=True))


def fit_threshold(outcomes: Sequence[Outcome], most_wrong: float) -> float:
    """The lowest at which at most this share of the dev questions get a wrong answer."""
    wrong = np.array(
        [confidence for confidence, one in cross_validated(outcomes) if not one.is_right and not one.failed_checks]
    )
    allowed = most_wrong * sum(outcome.is_dev for outcome in outcomes)
    thresholds = [hundredths / 100 for hundredths in range(round(100 * _EVEN_ODDS), 100)]
    return next((one for one in thresholds if (wrong >= one).sum() <= allowed), thresholds[-1])


def cross_validated(outcomes: Sequence[Outcome]) -> list[tuple[float, Contender]]:
    """Each dev question's best contender and its confidence, under weights that were fitted without that question."""
    shuffled = [outcome for outcome in outcomes if outcome.contenders]
    random.Random(0).shuffle(shuffled)
    answers = []
    for fold in range(_FOLDS):
        scorer = Scorer(fit_weights([one for index, one in enumerate(shuffled) if index % _FOLDS != fold]))
        for outcome in (one for one in shuffled[fold::_FOLDS] if one.is_dev):
            scored = [(scorer.confidence(one.features), one) for one in outcome.contenders if one.can_win]
            answers.append(max(scored, key=lambda pair: pair[0]))
    return answers


def _is_enough(outcomes: Sequence[Outcome]) -> bool:
    right = [outcome.contenders[0].is_right for outcome in outcomes if outcome.contenders]
    return min(right.count(True), right.count(False)) >= LEAST_POSITIVES
