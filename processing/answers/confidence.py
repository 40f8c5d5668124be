"""The chance that an answer is right."""

import math
from collections.abc import Sequence


def confidence(
    support: float, answerable: float, calibration: list[float] | None, grounding: Sequence[float] = ()
) -> float:
    """The chance that the answer is right: a logistic function of `confidence_features`, once that is fitted."""
    if calibration is None or support == 0:
        return min(support * answerable, 1.0)
    score = sum(w * x for w, x in zip(calibration, confidence_features(support, answerable, grounding), strict=True))
    return 1 / (1 + math.exp(-score))


def confidence_features(support: float, answerable: float, grounding: Sequence[float] = ()) -> list[float]:
    def log_odds(probability: float) -> float:
        probability = min(max(probability, 1e-4), 1 - 1e-4)
        return math.log(probability / (1 - probability))

    return [log_odds(support), math.log(max(answerable, 1e-4)), log_odds(answerable), 1.0, *grounding]
