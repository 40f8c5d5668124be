"""Has the model's verifier read the question beside the candidates' readings."""

from collections.abc import Callable, Sequence
from typing import Any

from ..views.layout import tokenize
from .scorer import Features

Pair = tuple[str, str]  # What was asked, and a reading.
Verify = Callable[[Sequence[Pair]], list[float]]  # The log-odds that each reading is what was asked.

_MOST_TOKENS = 128
_SUREST = 8.0


def tokenize_pairs(tokenizer: Any, pairs: Sequence[Pair]) -> Any:
    questions, readings = map(list, zip(*pairs, strict=True))
    options = {"padding": True, "truncation": True, "max_length": _MOST_TOKENS, "return_tensors": "pt"}
    return tokenize(tokenizer, questions, readings, **options)


def verifying(tokenizer: Any, verify: Callable[..., Any]) -> Verify:
    """`verify` is the model's method."""
    return lambda pairs: verify(**tokenize_pairs(tokenizer, pairs)).tolist()


def verifier_features(odds: Sequence[float]) -> list[Features]:
    """For each of a question's readings: its own log-odds, and how far it stands behind the best."""
    odds = [min(max(one, -_SUREST), _SUREST) for one in odds]
    return [{"verified": 1.0, "verifier_odds": one, "verifier_gap": one - max(odds)} for one in odds]
