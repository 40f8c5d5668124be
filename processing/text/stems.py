"""Words as stems, and how much each says. The other lists of empty words, in `words.py`, build on the ones here."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from .numerals import YEAR

Span = tuple[int, int]
NOWHERE: Span = (0, 0)
_WORD = re.compile(r"[^\W\d_]+|\d+")
_YEAR = re.compile(YEAR)
_LONGEST_CACHED = 1000
_LONGEST_STEM = 7
_WHO_DOES_IT = re.compile(r"(?<!b)er$|or$")

_LINKS = "the of and in on for from to by at"
_GRAMMAR = """or as is are was were be been what which how much many did do does that this these those with s it its
we our their than between during if would will have has had there an per"""
_CALCULATION = """percent percentage change total ratio average increase decrease growth grow rate difference sum
portion amount value millions billions thousands number greater highest lowest largest smallest more less over"""
_UNSPECIFIC = "a all year net period ended"
LINKING_WORDS = frozenset(_LINKS.split())  # A name is the same without them.
GRAMMAR_WORDS = LINKING_WORDS.union(_GRAMMAR.split())
CALCULATION_WORDS = frozenset(_CALCULATION.split())


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    if word.isdecimal():
        return word.lstrip("0") or "0"
    word = word.casefold()
    if len(word) > 3:
        word = re.sub(r"ies$", "y", word) if word.endswith("ies") else re.sub(r"(?<!s)s$|(?<=\w{4})(ed|ing)$", "", word)
    # Doubled letters are the commonest slip in typed questions.
    single = re.sub(r"(.)\1", r"\1", word)
    # An employer is no employee, and a contractor no contract.
    if len(word) > _LONGEST_STEM and _WHO_DOES_IT.search(word):
        return single
    return single[:_LONGEST_STEM].removesuffix("e") if len(word) > 4 else word


_WEIGHTS = dict.fromkeys(map(stem, CALCULATION_WORDS.union(_UNSPECIFIC.split())), 0.4)
_WEIGHTS |= dict.fromkeys(map(stem, GRAMMAR_WORDS), 0.1)


def weight(word: str) -> float:
    """How much a stem says of what is asked about."""
    return _WEIGHTS.get(word, 1.0)


def stems(text: str) -> list[str]:
    return list(_stems(text) if len(text) <= _LONGEST_CACHED else _stems.__wrapped__(text))


@lru_cache(maxsize=16384)  # Every question reads the same labels and sentences again.
def _stems(text: str) -> tuple[str, ...]:
    return tuple(stem(word) for word in _WORD.findall(text) if not _YEAR.fullmatch(word))


def stems_with_spans(text: str, periods: Sequence[Any] = ()) -> list[tuple[str, int, int]]:
    """The words of a text, less those inside `periods`."""
    return [
        (stem(word[0]), *word.span())
        for word in _WORD.finditer(text)
        if not any(period.start <= word.start() < period.end for period in periods)
    ]
