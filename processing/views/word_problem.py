"""The view of a word problem: all of it is the question, and its numbers are n0, n1 and so on."""

import math
import re

from ..languages.mathqa import MATHQA, NUMBER_PATTERN
from ..programs.program import spell_number
from ..tables.document import Document
from .features import FeatureNames
from .layout import Layout
from .mentions import Mention
from .view import TextView

_WITH_DECIMAL_COMMA = re.compile(r"\d+(?:\.\d{3})*(?:,\d+)?")
_ORDINALS = 10
_VERSION_1 = FeatureNames(
    operands=(
        *(f"ordinal_{ordinal}" for ordinal in range(_ORDINALS)),
        *("last", "second_last", "largest", "smallest", "one", "two", "hundred"),
    ),
    keys=("ordinal", "size"),
)


class WordProblemView(TextView):
    language = MATHQA
    version_1 = offered = _VERSION_1

    def lay_out(self, document: Document, budget: int) -> Layout:
        if document.tables:
            raise ValueError("This model solves word problems and reads no tables. Use the default model for a table.")
        story = " ".join(passage["text"] for passage in document.passages)
        # Only on request: the data sets number their operands by MathQA's rule.
        comma = document.mark_was_given and document.decimal_mark == ","
        layout = _lay_out(document.question, story, self.placeholder, comma)
        if layout.mentions and not comma:
            layout.notes = _notes_on_numbers(f"{story} {document.question}")
        return layout


def _notes_on_numbers(text: str) -> list[str]:
    """MathQA's rule takes every comma for a separator of thousands, and no sign. Says where that may be wrong."""
    notes = []
    if comma := re.search(r"(?<![\d,])\d{1,20},\d\d?(?![\d,])", text):
        notes.append(f"{comma[0]} was read as {comma[0].replace(',', '')}. For a decimal comma, set the decimal mark.")
    if negative := re.search(r"(?<![\w)])[-−]\d+", text):
        notes.append(f"{negative[0]} was offered to the model without its sign. Check the formula.")
    return notes


def _lay_out(question: str, context: str, placeholder: str | None, decimal_comma: bool) -> Layout:
    """`context`, if any, is the story that comes before the question."""
    lead = f"{context} " if context else ""
    text = lead + question
    matches = list((_WITH_DECIMAL_COMMA if decimal_comma else NUMBER_PATTERN).finditer(text))
    digits = [match[0].replace(".", "").replace(",", ".") if decimal_comma else match[0] for match in matches]
    values = [float(number.replace(",", "")) for number in digits]
    largest, smallest = max(values, default=0), min(values, default=0)
    layout, written = Layout(), 0
    for index, (match, value) in enumerate(zip(matches, values, strict=True)):
        layout.write(text[written : match.start()])
        span = layout.write(f" {placeholder} " if placeholder else match.group())
        written = match.end()
        source, passage, shift = ("context", context, 0) if written <= len(lead) else ("question", question, len(lead))
        where = [match.start() - shift, match.end() - shift]
        evidence = {"value": value, "text": match.group(), "file": None, "source": source, "span": where}
        features: dict[str, float] = {f"ordinal_{min(index, _ORDINALS - 1)}": 1}
        features |= {"last": index == len(matches) - 1, "second_last": index == len(matches) - 2}
        features |= {"largest": value == largest, "smallest": value == smallest}
        features |= {"one": value == 1, "two": value == 2, "hundred": value == 100}
        layout.mentions.append(
            Mention(
                name=spell_number(value),
                kind="number",
                value=value,
                evidence={**evidence, "sentence": passage, "sentence_span": where},
                spans={"own": span},
                features=features,
                keys={"ordinal": index + 1, "size": 1 + math.log1p(value)},
                aliases=(f"n{index}",),
            )
        )
    layout.write(text[written:])
    layout.end_question()
    return layout
