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
_AND_A_HALF = re.compile(rf"(?:(?P<digits>{_DIGITS})|\b(?P<words>{WORDS})) and a half\b", re.IGNORECASE)
_BEFORE_THE_REST = re.compile(r",? (?:and )?")
_NOT_AMOUNTS = ("one", "half", "half a", "half an", "twice", "thrice")  # "Each one", "the first half".


class NumberInWords(NamedTuple):
    text: str
    start: int
    value: float
    factor: float  # The part of the value that is not in digits: 1000 for "2.5k".

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def find_numbers_in_words(text: str) -> list[NumberInWords]:
    return [NumberInWords(match[0], match.start(), *_value_and_factor(match)) for match in _NUMBER.finditer(text)]


def find_amounts_in_words(text: str) -> list[NumberInWords]:
    """Those that stand for an operand, each whole: "two thousand and ten", "2 and a half"."""
    halves = []
    for match in _AND_A_HALF.finditer(text):
        whole = float(match["digits"].replace(",", "")) if match["digits"] else read_words(match["words"])
        scale = re.match(rf" ({_SCALE})\b", text[match.end() : match.end() + 12], re.IGNORECASE)
        value = (whole + 0.5) * (_MULTIPLES[scale[1].casefold()] if scale else 1)
        halves.append(NumberInWords(match[0] + (scale[0] if scale else ""), match.start(), value, value))
    taken = {position for half in halves for position in range(half.start, half.end)}
    amounts: list[NumberInWords] = []
    for part in sorted([*halves, *(one for one in find_numbers_in_words(text) if one.start not in taken)], key=_start):
        if amounts and _continues(amounts[-1], part, text):
            first = amounts.pop()
            value = first.value + part.value
            part = NumberInWords(text[first.start : part.end], first.start, value, value)
        amounts.append(part)
    return [one for one in amounts if one.text.casefold() not in _NOT_AMOUNTS and not _is_price_of_a_dozen(one, text)]


def _is_price_of_a_dozen(number: NumberInWords, text: str) -> bool:
    return number.text.casefold().endswith("dozen") and text.endswith(tuple("$€£¥"), 0, number.start)


def _start(number: NumberInWords) -> int:
    return number.start


def _continues(first: NumberInWords, rest: NumberInWords, text: str) -> bool:
    scale = (SCALES | {"hundred": 100}).get(first.text.rpartition(" ")[2].casefold(), 0)
    is_spelled = first.text[0].isalpha() and rest.text[0].isalpha()
    return is_spelled and 1 <= rest.value < scale and bool(_BEFORE_THE_REST.fullmatch(text, first.end, rest.start))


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
