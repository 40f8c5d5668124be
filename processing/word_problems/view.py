"""The view of a word problem: all of it is the question, and its numbers are n0, n1 and so on."""

import math
import re
import unicodedata
from typing import NamedTuple

from ..programs.program import spell_number
from ..text.document import TextDocument
from ..text.number_words import find_amounts_in_words
from ..views.features import FeatureNames
from ..views.layout import Layout
from ..views.mentions import Mention
from ..views.view import TextView
from .cues import CUES, add_cues
from .language import MATHQA, NUMBER_PATTERN

_WITH_DECIMAL_COMMA = re.compile(r"\d+(?:\.\d{3})*(?:,\d+)?")
_ORDINALS = 10
_LARGEST_SHOWN = 10  # A small number in words often only counts things, which its word shows and a placeholder hides.
# The layouts: which numbers are operands. The last also reads -5 and 2 1/2 as one number each.
DIGITS, DIGITS_AND_WORDS, AS_WRITTEN = "digits", "digits_and_words", "as_written"
_MIXED = re.compile(r"(?<![\d.,/])(\d{1,9})(?:(?: and | |-)(\d{1,2}) ?/ ?(\d{1,2})(?![\d/]|[.,]\d)| ?([¼-¾⅐-⅞]))")
_MINUS = re.compile(
    r"(?:^|(?<=[(=:])|(?<=[a-z]{2}[ ,])|(?<=[,.=:] ))(?:[-−–][$€£]?|[$€£][-−]|negative )$", re.IGNORECASE
)
_MINUS_AS_A_SIGN = re.compile(r"\b(?:is|was|of|to|at|from|were|reached) (minus )$", re.IGNORECASE)
_BELOW_ZERO = re.compile(r" ?(?:°[CF]?|degrees?(?: celsius| fahrenheit)?)? below zero", re.IGNORECASE)
_VERSION_1 = FeatureNames(
    operands=(
        *(f"ordinal_{ordinal}" for ordinal in range(_ORDINALS)),
        *("last", "second_last", "largest", "smallest", "one", "two", "hundred"),
    ),
    keys=("ordinal", "size"),
)


class Number(NamedTuple):
    start: int
    end: int
    value: float
    alias: str | None  # As MathQA spells it.
    in_words: bool = False


class WordProblemView(TextView):
    language = MATHQA
    version_1 = _VERSION_1
    offered = _VERSION_1 + FeatureNames(operands=("in_words",)) + CUES
    layouts = (DIGITS, DIGITS_AND_WORDS, AS_WRITTEN)

    def lay_out(self, document: TextDocument, budget: int) -> Layout:
        if document.tables:
            raise ValueError("This model solves word problems and reads no tables. Use the default model for a table.")
        story = " ".join(passage["text"] for passage in document.passages)
        # Only on request: the data sets number their operands by MathQA's rule.
        comma = document.mark_was_given and document.decimal_mark == ","
        lead = f"{story} " if story else ""
        numbers = find_numbers(lead + document.question, comma, self.layout != DIGITS)
        if self.layout == AS_WRITTEN:
            numbers = _with_signs(lead + document.question, _with_fractions(lead + document.question, numbers))
        layout = _lay_out(document.question, story, numbers, self.placeholder)
        add_cues(layout)
        if layout.mentions and not comma:
            layout.notes = _notes_on_numbers(f"{story} {document.question}", self.layout == AS_WRITTEN)
        return layout


def _notes_on_numbers(text: str, reads_signs: bool) -> list[str]:
    """MathQA's rule takes every comma for a separator of thousands, and no sign. Says where that may be wrong."""
    notes = []
    if comma := re.search(r"(?<![\d,])\d{1,20},\d\d?(?![\d,])", text):
        notes.append(f"{comma[0]} was read as {comma[0].replace(',', '')}. For a decimal comma, set the decimal mark.")
    if not reads_signs and (negative := re.search(r"(?<![\w)])[-−]\d+", text)):
        notes.append(f"{negative[0]} was offered to the model without its sign. Check the formula.")
    return notes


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


def _lay_out(question: str, context: str, numbers: list[Number], placeholder: str | None) -> Layout:
    """`context`, if any, is the story that comes before the question."""
    lead = f"{context} " if context else ""
    text = lead + question
    values = [number.value for number in numbers]
    largest, smallest = max(values, default=0), min(values, default=0)
    layout, written = Layout(), 0
    for index, number in enumerate(numbers):
        value, printed = number.value, text[number.start : number.end]
        is_hidden = placeholder and not (printed.isalpha() and value <= _LARGEST_SHOWN)
        layout.write(text[written : number.start])
        span = layout.write(f" {placeholder} " if is_hidden else printed)
        written = number.end
        source, passage, shift = ("context", context, 0) if written <= len(lead) else ("question", question, len(lead))
        where = [number.start - shift, number.end - shift]
        evidence = {"value": value, "text": printed, "file": None, "source": source, "span": where}
        features: dict[str, float] = {f"ordinal_{min(index, _ORDINALS - 1)}": 1}
        features |= {"last": index == len(numbers) - 1, "second_last": index == len(numbers) - 2}
        features |= {"largest": value == largest, "smallest": value == smallest}
        features |= {"one": value == 1, "two": value == 2, "hundred": value == 100, "in_words": number.in_words}
        layout.mentions.append(
            Mention(
                name=spell_number(value),
                kind="number",
                value=value,
                evidence={**evidence, "sentence": passage, "sentence_span": where},
                spans={"own": span},
                features=features,
                keys={"ordinal": index + 1, "size": 1 + math.log1p(abs(value))},
                aliases=(number.alias,) if number.alias else (),
            )
        )
    layout.write(text[written:])
    layout.end_question()
    return layout
