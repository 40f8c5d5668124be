"""Answers that are not one number: a label, a list of labels, or numbers by their labels."""

import json
import re
from typing import Any

from modeling_elastic.processing.readers.datasets.printed_answers import PrintedAnswer
from modeling_elastic.processing.text.periods import label_periods


def same_label(one: str, other: str) -> bool:
    """The same words, whatever their case and punctuation, or the same period: "4Q17" is "Q4 2017"."""
    if re.findall(r"\w+", one.casefold()) == re.findall(r"\w+", other.casefold()):
        return True
    periods = [label_periods(label) for label in (one, other)]
    are_periods = all(
        len(found) == 1 and found[0].end - found[0].start >= len(label.strip()) - 1
        for found, label in zip(periods, (one, other), strict=True)
    )
    return are_periods and periods[0][0].same(periods[1][0])


def matches(value: Any, answer: str) -> bool:
    """Whether a program's value is the answer, whose text is JSON for a list or an object. A list has no order."""
    if answer[:1] in "[{":
        expected = json.loads(answer)
        labels = [value] if isinstance(value, str | float) else list(value)
        pairs = [next((label for label in labels if _is(label, wanted)), None) for wanted in expected]
        if len(labels) != len(expected) or None in pairs or isinstance(value, dict) != isinstance(expected, dict):
            return False
        return isinstance(expected, list) or all(
            _is(value[label], wanted) for label, wanted in zip(pairs, expected.values(), strict=True)
        )
    return _is(value[0] if isinstance(value, list) and len(value) == 1 else value, answer)


def _is(value: Any, expected: Any) -> bool:
    if isinstance(value, dict):
        return isinstance(expected, dict) and matches(value, json.dumps(expected))
    if isinstance(value, str):
        return same_label(value, str(expected))
    try:
        return isinstance(value, float | int) and PrintedAnswer.parse(str(expected)).matches(value)
    except ValueError:  # A label.
        return False
