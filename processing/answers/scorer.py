"""The fitted weights that turn what is known of a candidate into the chance that it is right."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

Features = dict[str, float]
ClueWeights = dict[str, dict[str, float]]  # By clue, then by the question's word.


@dataclass
class Scorer:
    """That of one view. Everything goes by name, and a name without a weight counts 0, so features can be added.

    Args:
        weights: Of a candidate's features, fitted on dev. Without them the confidence is the model's probability.
        threshold: The confidence below which the answer is withheld.
        chooses: Whether the weights were fitted on every contender, so that the highest score can be the answer.
        clue_weights: Fitted on training rows. They move probability among the programs, before answers are pooled.
        reranks_only_reports: Whether `clue_weights` apply only to inputs with both a table and text.
        taught_words: For each table that `teach` has seen, the stems of its questions. No check takes them as unknown.
    """

    weights: Features = field(default_factory=dict)
    threshold: float = 0.0
    chooses: bool = False
    clue_weights: ClueWeights | None = None
    reranks_only_reports: bool = False
    taught_words: dict[str, list[str]] = field(default_factory=dict)

    def score(self, features: Mapping[str, float]) -> float:
        return sum(self.weights.get(name, 0.0) * value for name, value in features.items())

    def confidence(self, features: Mapping[str, float]) -> float:
        return 1 / (1 + math.exp(-self.score(features)))


def model_features(support: float, answerable: float) -> Features:
    """What the model itself says: the probability of the answer, and that the question has one."""
    return {
        "support_odds": _log_odds(support),
        "support": support,
        "support_odds_if_likely": max(_log_odds(support), 0.0),
        "log_answerable": math.log(max(answerable, 1e-4)),
        "answerable_odds": _log_odds(answerable),
        "bias": 1.0,
    }


def _log_odds(probability: float) -> float:
    probability = min(max(probability, 1e-4), 1 - 1e-4)
    return math.log(probability / (1 - probability))
