"""The view of a word problem: all of it is the question, and its numbers are n0, n1 and so on."""

import math
import re

from ..text.document import TextDocument
from ..views.features import FeatureNames
from ..views.layout import Layout
from ..views.mentions import Mention
from ..views.view import TextView
from .cues import CUES, add_cues
from .language import MATHQA
from .numbers import Number, find_numbers, find_stated_pi, numbers_as_written

_ORDINALS = 10
_LARGEST_SHOWN = 10  # A small number in words often only counts things, which its word shows and a placeholder hides.
# The layouts: which numbers are operands. The last also reads -5, 2 1/2 and 9:15 as one number each.
DIGITS, DIGITS_AND_WORDS, AS_WRITTEN = "digits", "digits_and_words", "as_written"
_VERSION_1 = FeatureNames(
    operands=(
        *(f"ordinal_{ordinal}" for ordinal in range(_ORDINALS)),
        *("last", "second_last", "largest", "smallest", "one", "two", "hundred"),
    ),
    keys=("ordinal", "size"),
)


class WordProblemView(TextView):
    language = MATHQA
    version_1 = _VERSION_1
    offered = _VERSION_1 + FeatureNames(operands=("in_words",)) + CUES + FeatureNames(operands=("time", "pi"))
    layouts = (DIGITS, DIGITS_AND_WORDS, AS_WRITTEN)

    def lay_out(self, document: TextDocument, budget: int) -> Layout:
        if document.tables:
            raise ValueError("This model solves word problems and reads no tables. Use the default model for a table.")
        story = " ".join(passage["text"] for passage in document.passages)
        # Only on request: the data sets number their operands by MathQA's rule.
        comma = document.mark_was_given and document.decimal_mark == ","
        lead = f"{story} " if story else ""
        if self.layout == AS_WRITTEN:
            numbers = numbers_as_written(lead + document.question, comma)
        else:
            numbers = find_numbers(lead + document.question, comma, self.layout != DIGITS)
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


def _lay_out(question: str, context: str, numbers: list[Number], placeholder: str | None) -> Layout:
    """`context`, if any, is the story that comes before the question."""
    lead = f"{context} " if context else ""
    text = lead + question
    values = [number.value for number in numbers]
    largest, smallest = max(values, default=0), min(values, default=0)
    layout, written, pi = Layout(), 0, find_stated_pi(text)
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
        features |= {"time": number.is_time, "pi": bool(pi and pi.start() <= number.start < pi.end())}
        layout.mentions.append(
            Mention(
                name=number.name,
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
