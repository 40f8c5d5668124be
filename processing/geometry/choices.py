"""The answers to choose from: given as a list, or pasted into the problem as "A. 30° B. 45°" or "(a) 3 (b) 4"."""

import re
from typing import NamedTuple

from ..programs.program import excerpt
from .algebra.latex_values import parse_value

_LABEL = re.compile(r"(?<![^\s,;:.?])(?P<opening>[(\[（]?)(?P<letter>[A-Fa-f])(?P<closing>[.):\]）．])")
_HEADING = re.compile(r"\b(?:answer )?(?:choices|options|answers)\s*:?\s*$", re.IGNORECASE)
_LAST_ENDS = re.compile(r"[.?](?=\s|$)|(?<=\S)[ \t]*\n|$")
_UNIT = re.compile(
    r"\s*(?:°|º|\^\{?\\circ\}?|deg(?:rees?)?|(?:sq(?:uare|\.)? ?|cubic )?"
    r"(?:[mck]?m|in(?:ch(?:es)?|\.)?|ft|feet|yd|yards?|mi|miles?|units?|(?:centi|milli|kilo)?met(?:er|re)s?)"
    r"(?:[²³23]|\^\{?[23]\}?)?)$"
)
_NONE = re.compile(r"none\b|not enough\b|cannot\b", re.IGNORECASE)
_NAME = re.compile(r"^\S{1,8}\s*=\s*")  # As in "x = 5".


class Choice(NamedTuple):
    text: str  # As it was written, with its letter.
    value: float | None  # None for one such as "none of these".


def read_choice(text: str) -> Choice:
    """One as a textbook prints it: `10 cm`, `A) 30`, `30 degrees`, `2√3`, `none of these`."""
    label = _LABEL.match(text.strip())
    bare = text.strip()[label.end() if label else 0 :].strip()
    if (value := _value(bare)) is None and not _NONE.match(bare):
        raise ValueError(f"`choices` must be numbers, such as 30, '10 cm' or '2√3', and {excerpt(text)} is none.")
    return Choice(text, value)


def split_off_choices(question: str) -> tuple[str, list[Choice]]:
    """The question with spaces in place of its choices, so that every other word keeps its place, and the choices."""
    labels = list(_LABEL.finditer(question))
    # From the end, since in "Find angle A. A. 30 B. 45" the first A is a point.
    for start in reversed([k for k, label in enumerate(labels) if label["letter"] in "Aa"]):
        run = [labels[start]]
        for label in labels[start + 1 :]:
            if label[0] != run[-1][0].replace(run[-1]["letter"], chr(ord(run[-1]["letter"]) + 1)):
                break
            run.append(label)
        last = _LAST_ENDS.search(question, run[-1].end())
        ends = [*(label.start() for label in run[1:]), last.start() if last else len(question)]
        texts = [
            " ".join(question[label.end() : end].split()).rstrip(",;.") for label, end in zip(run, ends, strict=True)
        ]
        choices = [Choice(f"{label[0]} {text}", _value(text)) for label, text in zip(run, texts, strict=True)]
        if sum(choice.value is not None for choice in choices) >= 2:
            heading = _HEADING.search(question, 0, run[0].start())
            first, after = (heading or run[0]).start(), last.end() if last else len(question)
            return question[:first] + " " * (after - first) + question[after:], choices
    return question, []


def _value(text: str) -> float | None:
    text = _NAME.sub("", text.removesuffix(" or").strip("$ ,"))
    try:
        value = parse_value(re.sub(r"(?<!\\)(sqrt|pi)", r"\\\1", _UNIT.sub("", text)))
    except ValueError:
        return None
    return value if isinstance(value, float) else None
