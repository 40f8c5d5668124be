"""Intervals, a paired test, and how well confidences match accuracy."""

import math
from collections.abc import Sequence

Z_95 = 1.959964
CALIBRATION_BINS = 10

Answer = tuple[float, bool]  # a confidence, and whether the answer was right


def wilson_interval(right: int, total: int) -> list[float]:
    """The 95% interval of a proportion. Unlike the normal one, it holds for small groups and near 0 and 1."""
    centre = (right + Z_95**2 / 2) / (total + Z_95**2)
    radius = Z_95 / (total + Z_95**2) * math.sqrt(right * (total - right) / total + Z_95**2 / 4)
    return [0.0 if right == 0 else centre - radius, 1.0 if right == total else centre + radius]


def mcnemar_p_value(only_first: int, only_second: int) -> float:
    """McNemar's exact two-sided test, from the questions that just one of two systems gets right."""
    count = only_first + only_second
    tail, ways = 0, 1
    for k in range(min(only_first, only_second) + 1):
        tail += ways
        ways = ways * (count - k) // (k + 1)
    return min(1.0, 2 * tail / 2**count)


def expected_calibration_error(answers: Sequence[Answer]) -> float:
    """The gap between confidence and accuracy in ten bins of equal width, weighted by their sizes."""
    gaps = [0.0] * CALIBRATION_BINS
    for confidence, right in answers:
        gaps[min(int(confidence * CALIBRATION_BINS), CALIBRATION_BINS - 1)] += confidence - right
    return sum(map(abs, gaps)) / len(answers)


def accuracy_of_most_confident(answers: Sequence[Answer], share: float) -> tuple[float, float]:
    """The accuracy of the most confident `share` of the answers, and the lowest confidence among them.

    Answers tied at that confidence count by their mean, so the file's order has no effect.
    """
    count = max(1, math.ceil(share * len(answers) - 1e-9))
    threshold = sorted((confidence for confidence, _ in answers), reverse=True)[count - 1]
    above = [right for confidence, right in answers if confidence > threshold]
    tied = [right for confidence, right in answers if confidence == threshold]
    return (sum(above) + (count - len(above)) * sum(tied) / len(tied)) / count, threshold
