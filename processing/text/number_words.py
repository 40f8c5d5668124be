"""Numbers that are not written out in digits: "seventeen", "a dozen", "half", "2.5k", "3 million"."""

import re
import unicodedata
from typing import NamedTuple

from .numerals import SCALES, WORDS, read_words

_MULTIPLES = {"dozen": 12.0, "hundred": 100.0, "grand": 1e3} | SCALES
_FACTORS = {"half": 0.5, "twice": 2.0, "thrice": 3.0, "dozen": 12.0, "hundred": 100.0}
_SCALE = "dozen|hundred|thousand|lakh|crore|million|billion|trillion"
_DIGITS = r"(?<![\d.,])\d[\d,]{0,20}(?:\.\d{1,20})?"
_NUMBER = re.compile(
    rf"(?:(?P<digits>{_DIGITS})|\b(?P<words>{WORDS}|half(?: an?)?|an?)) ?(?P<scale>{_SCALE})\b"
    rf"|(?P<short>{_DIGITS})(?P<suffix>k|bn|mn| grand)\b"
    rf"|(?<=[$€£¥])(?P<money>{_DIGITS})(?P<letter>mm?|b)\b"
    rf"|\b(?P<plain>{WORDS})|\b(?P<factor>{'|'.join(_FACTORS)})\b"
    r"|(?:(?<!\d)(?P<whole>\d{1,20}) ?)?(?P<fraction>[¼-¾⅐-⅞])",
    re.IGNORECASE,
)


class NumberInWords(NamedTuple):
    text: str
    start: int
    value: float
    factor: float  # The part of the value that is not in digits: 1000 for "2.5k".


def find_numbers_in_words(text: str) -> list[NumberInWords]:
    return [NumberInWords(match[0], match.start(), *_value_and_factor(match)) for match in _NUMBER.finditer(text)]


def _value_and_factor(match: re.Match[str]) -> tuple[float, float]:
    if match["fraction"]:
        fraction = unicodedata.numeric(match["fraction"])
        return int(match["whole"] or 0) + fraction, fraction
    multiple = _MULTIPLES.get((match["scale"] or match["suffix"] or match["letter"] or "").strip().casefold(), 1.0)
    if digits := match["digits"] or match["short"] or match["money"]:
        return float(digits.replace(",", "")) * multiple, multiple
    words = (match["words"] or match["plain"] or match["factor"]).casefold()
    value = multiple * (1.0 if words in ("a", "an") else _FACTORS.get(words.split()[0]) or read_words(words))
    return value, value
