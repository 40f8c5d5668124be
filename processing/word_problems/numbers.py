"""The numbers of a word problem, however they are written."""

import re
import unicodedata
from typing import NamedTuple

from ..programs.program import spell_number
from ..text.number_words import find_amounts_in_words
from .clock import find_times, spell_time
from .language import MATHQA, NUMBER_PATTERN

_WITH_DECIMAL_COMMA = re.compile(r"\d+(?:\.\d{3})*(?:,\d+)?")
_MIXED = re.compile(r"(?<![\d.,/])(\d{1,9})(?:(?: and | |-)(\d{1,2}) ?/ ?(\d{1,2})(?![\d/]|[.,]\d)| ?([¼-¾⅐-⅞]))")
_MINUS = re.compile(
    r"(?:^|(?<=[(=:])|(?<=[a-z]{2}[ ,])|(?<=[,.=:] ))(?:[-−–][$€£]?|[$€£][-−]|negative )$", re.IGNORECASE
)
_MINUS_AS_A_SIGN = re.compile(r"\b(?:is|was|of|to|at|from|were|reached) (minus )$", re.IGNORECASE)
_BELOW_ZERO = re.compile(r" ?(?:°[CF]?|degrees?(?: celsius| fahrenheit)?)? below zero", re.IGNORECASE)
_PI = re.compile(r"π|\bpi\b", re.IGNORECASE)
_VALUE_OF_PI = re.compile(r"(?<![\d.])(?:3[.,]14\d*|22 ?/ ?7(?!\d))|(?:(?<=[πi] = )|(?<=[πi] as ))3(?:\.1)?(?![.,]?\d)")


class Number(NamedTuple):
    start: int
    end: int
    value: float
    alias: str | None  # As MathQA spells it.
    in_words: bool = False
    is_time: bool = False

    @property
    def name(self) -> str:
        return spell_time(self.value) if self.is_time else spell_number(self.value)


def numbers_as_written(text: str, decimal_comma: bool = False) -> list[Number]:
    """-5, 2 1/2 and 9:15 are one number each."""
    times = [Number(one.start, one.end, float(one.minutes), None, is_time=True) for one in find_times(text)]
    numbers = _with_signs(text, _with_fractions(text, find_numbers(text, decimal_comma, reads_words=True)))
    return sorted([*times, *(one for one in numbers if not any(time.start < one.end <= time.end for time in times))])


def find_stated_pi(text: str) -> re.Match[str] | None:
    """The value that the text gives π."""
    return _VALUE_OF_PI.search(text) if _PI.search(text) else None


def find_numbers(text: str, decimal_comma: bool, reads_words: bool) -> list[Number]:
    """In the order of the text. A short form such as 2.5k takes the place of its digits."""
    numbers = []
    for index, match in enumerate((_WITH_DECIMAL_COMMA if decimal_comma else NUMBER_PATTERN).finditer(text)):
        digits = match[0].replace(".", "").replace(",", ".") if decimal_comma else match[0].replace(",", "")
        numbers.append(Number(*match.span(), float(digits), f"n{index}"))
    if not reads_words:
        return numbers
    with_points = text.translate(str.maketrans(",.", ".,")) if decimal_comma else text
    constants = {value: name for name, value in MATHQA.constants.items()}
    amounts = [
        Number(one.start, one.end, one.value, constants.get(one.value), True)
        for one in find_amounts_in_words(with_points)
    ]
    taken = {position for amount in amounts for position in range(amount.start, amount.end)}
    return sorted([*amounts, *(number for number in numbers if number.end - 1 not in taken)])


def _with_fractions(text: str, numbers: list[Number]) -> list[Number]:
    for mixed in _MIXED.finditer(text):
        whole, above, below, sign = mixed.groups()
        if sign or 0 < int(above) < int(below):
            value = int(whole) + (unicodedata.numeric(sign) if sign else int(above) / int(below))
            others = [number for number in numbers if not mixed.start() < number.end <= mixed.end()]
            numbers = sorted([*others, Number(*mixed.span(), value, None)])
    return numbers


def _with_signs(text: str, numbers: list[Number]) -> list[Number]:
    """A dash after a number or a letter subtracts, or joins a range."""
    signed = []
    for number in numbers:
        before = max(number.start - 20, 0), number.start
        dash, word = _MINUS.search(text, *before), _MINUS_AS_A_SIGN.search(text, *before)
        start = dash.start() if dash else word.start(1) if word else number.start
        is_negative = start < number.start or _BELOW_ZERO.match(text, number.end)
        signed.append(number._replace(start=start, value=-number.value, alias=None) if is_negative else number)
    return signed


def in_digits(text: str, decimal_comma: bool = False) -> str:
    for number in reversed(find_numbers(text, decimal_comma, reads_words=True)):
        if number.in_words:
            digits = spell_number(number.value).replace(".", "," if decimal_comma else ".")
            text = text[: number.start] + digits + text[number.end :]
    return text
