"""Lays out a word problem: all of it is the question, and its numbers are n0, n1 and so on."""

import math
import re

from .language_mathqa import NUMBER_PATTERN
from .layout import Layout, LayoutShape, Mention, spell_number

_WITH_DECIMAL_COMMA = re.compile(r"\d+(?:\.\d{3})*(?:,\d+)?")
_ORDINALS = 10
WORD_PROBLEM = LayoutShape(marks=0, spans=1, features=_ORDINALS + 7, keys=2)


def notes_on_numbers(text: str) -> list[str]:
    """MathQA's rule takes every comma for a separator of thousands, and no sign. Says where that may be wrong."""
    notes = []
    if comma := re.search(r"(?<![\d,])\d{1,20},\d\d?(?![\d,])", text):
        notes.append(f"{comma[0]} was read as {comma[0].replace(',', '')}. For a decimal comma, set the decimal mark.")
    if negative := re.search(r"(?<![\w)])[-−]\d+", text):
        notes.append(f"{negative[0]} was offered to the model without its sign. Check the formula.")
    return notes


def lay_out_word_problem(question: str, context: str, placeholder: str | None, decimal_comma: bool) -> Layout:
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
        features = [float(min(index, _ORDINALS - 1) == ordinal) for ordinal in range(_ORDINALS)]
        features += [index == len(matches) - 1, index == len(matches) - 2, value == largest, value == smallest]
        features += [value == 1, value == 2, value == 100]
        layout.mentions.append(
            Mention(
                name=spell_number(value),
                value=value,
                evidence={**evidence, "sentence": passage, "sentence_span": where},
                spans=(span,),
                features=features,
                keys=[index + 1, 1 + math.log1p(value)],
                aliases=(f"n{index}",),
            )
        )
    layout.write(text[written:])
    layout.end_question()
    return layout
