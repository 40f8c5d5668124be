"""Reasons not to trust a program for a word problem. They reject a candidate, and never write one."""

import math
import re
from collections.abc import Collection

from ..answers.ranking import Objection
from ..programs.program import ProgramSyntaxError, spell_number
from ..text.english import NOT_ENGLISH, is_english
from ..text.number_words import NumberInWords, find_numbers_in_words
from .formulas import read_formula
from .language import NUMBER_PATTERN, problem_numbers

_ASKS_FOR_A_NUMBER = re.compile(r"\b(?:how|what|find|calculate)\b", re.IGNORECASE)
_ASKS_FOR_NO_NUMBER = re.compile(r"(?:^|[.!?]\s|,\s(?!where))\s*(who|whose|where|why)\b[^.?=]*(?:\?|$)", re.IGNORECASE)
_YEAR = re.compile(
    r"(?:\b(?:in|since|during|until|year) (?:1\d|20)\d\d|(?<![$€£¥√])(?<!\bof )\b(?:19|20)(?!00)\d\d)"
    r"\b(?![.,]\d| ?%| [a-z]+s\b)",
    re.IGNORECASE,
)
_GEOMETRY = re.compile(r"[∠△⊙]\s?[A-Z]")
# "All three boys" and "the first half" point at things, and are seldom operands.
_BEFORE_A_COUNT = re.compile(r"\b(?:the|all|these|those|first|second|last|other) $", re.IGNORECASE)
_AFTER_A_COUNT = re.compile(r" (?:consecutive|numbers|digits?)\b|[ -]+digit", re.IGNORECASE)
_AFTER_AN_AMOUNT = re.compile(
    r" (?:more|less|fewer|times|extra|of them|of (?:it|that)|as (?:many|much)|price|off)\b|[.,]", re.IGNORECASE
)
_LARGEST_COUNT = 10


def object_to_program(text: str, constants: Collection[float], decimal_mark: str | None = None) -> Objection | None:
    """`constants` are the values of those that the program uses."""
    try:
        if read_formula(text, decimal_mark):
            return None
    except ProgramSyntaxError as error:
        return Objection(f"The input is neither a question in words nor a formula: {error}.", check="not_a_formula")
    return _object_to_text(text) or _object_to_numbers(text, constants)


def _object_to_text(text: str) -> Objection | None:
    """Why no program can answer this."""
    if not is_english(text):
        return Objection(NOT_ENGLISH, check="not_english")
    if (asked := _ASKS_FOR_NO_NUMBER.search(text)) and not _ASKS_FOR_A_NUMBER.search(text):
        return Objection(
            f'The question asks "{asked[1].lower()}", and this model answers only with a number.',
            check="no_number_asked",
        )
    if len(numbers := NUMBER_PATTERN.findall(text)) == 1 and _YEAR.search(text) and not find_numbers_in_words(text):
        return Objection(
            f"The only number, {numbers[0]}, seems to be a year. Give the figures to compute with.", check="only_a_year"
        )
    if _GEOMETRY.search(text):
        return Objection(
            'This is a problem about a figure. Ask the model "geometry" (--model geometry).', check="geometry"
        )
    return None


def _object_to_numbers(text: str, constants: Collection[float]) -> Objection | None:
    """The model can point only at digits. A number in words gets into a program as one of its `constants`, or not."""
    if NUMBER_PATTERN.search(text):
        missed = [one for one in missed_numbers(text, constants) if not _only_counts(one, text)]
    else:
        missed = [one for one in find_numbers_in_words(text) if one.value != 1]
    if not missed:
        return None
    named = ", ".join(dict.fromkeys(f'"{one.text}"' for one in missed))
    reason = f"This model reads only numbers that are written out in digits, and would miss {named}."
    rewritten = _in_digits(text)
    return Objection(reason, (rewritten,) if rewritten else (), text, check="numbers_in_words")


def missed_numbers(text: str, constants: Collection[float]) -> list[NumberInWords]:
    """Those in words that are neither among the constants nor also in digits."""
    known = [0.0, 1.0, *constants, *(1 / value for value in constants if value), *problem_numbers(text)]
    return [one for one in find_numbers_in_words(text) if not any(math.isclose(one.factor, value) for value in known)]


def _only_counts(number: NumberInWords, text: str) -> bool:
    if number.value > _LARGEST_COUNT or not number.text.isalpha():
        return False
    end = number.start + len(number.text)
    # Beside other numbers these two seldom matter, as in "two trains, 120 m and 80 m long". A note names them.
    if number.text.lower() in ("two", "half") and len(NUMBER_PATTERN.findall(text)) > 1:
        return not _AFTER_AN_AMOUNT.match(text, end)
    return bool(_BEFORE_A_COUNT.search(text, max(number.start - 8, 0), number.start) or _AFTER_A_COUNT.match(text, end))


def _in_digits(text: str) -> str | None:
    """None where a number has several parts, as "two thirds" and "five thousand and ten" have."""
    numbers = [one for one in find_numbers_in_words(text) if one.text.lower() not in ("one", "half", "twice", "thrice")]
    if not numbers or re.search(r"\b(?:and a|halves|thirds?|quarters?|point|\w{3,}ths?(?<!months)(?<!month))\b", text):
        return None
    end = len(text) + len(" and ") + 1
    for number in reversed(numbers):
        after = number.start + len(number.text)
        if end - after <= len(" and "):
            return None
        text, end = text[: number.start] + spell_number(number.value) + text[after:], number.start
    return text
