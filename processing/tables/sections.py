"""Work out which headings stand over each row of a table."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

from ..text.periods import find_periods
from ..text.quantities import Quantity
from .totals import adds_up, is_total_label

JOINT = ": "
_DEEPEST = 4
_LONGEST_LOOK_BACK = 30
_MOST_PARTS = 50
_SMALL_WORDS = {
    "total", "subtotal", "sub", "grand", "net", "all", "of", "for", "from", "in", "by", "and", "the", "to", "at", "on",
    "flow", "inflow", "outflow", "provided", "used", "generated",
}  # fmt: skip
_AROUND_A_PERIOD = re.compile(
    r"(?:\W|\b(?:fiscal|for|the|as|of|at|years?|quarters?|months|weeks|period|ended|ending|three|six|nine|twelve)\b)*",
    re.IGNORECASE,
)
# A balance sheet prints this line without numbers, and it heads nothing.
_EMPTY_LINE = re.compile(r"commitments,? (?:and|&) contingen|contingencies\b", re.IGNORECASE)
# The results of an income statement belong to no group of revenues or costs, though no total may have ended it.
_PART_OF_PROFIT = re.compile(
    r"(?:[\w-]+ ){0,3}\(?(?:revenues?|expenses?|costs|other income)\b[^\d]{0,20}", re.IGNORECASE
)
_PROFIT = re.compile(
    r"(?:(?:gross|operating|net) (?:profit|income|loss|earnings)(?: \(\w+\))?$"
    r"|(?:profit|income|loss|earnings)(?: \(\w+\))? (?:before|from operations))",
    re.IGNORECASE,
)


class Rank(IntEnum):
    """A heading lasts until the next of its own or an earlier rank."""

    OVER_THE_NUMBERS = 0  # "percent", in the columns of data
    PERIOD = 1
    OUTER = 2  # another heading follows it at once
    INNER = 3


@dataclass(slots=True)
class Heading:
    """A line without numbers. It stands over the rows of data from `start` up to `end`."""

    text: str
    start: int
    indent: int = 0
    rank: Rank = Rank.INNER
    end: int = 0


@dataclass(slots=True)
class Line:
    label: str
    indent: int
    cells: Mapping[int, Quantity]


def name_sections(headings: Sequence[Heading], lines: Sequence[Line]) -> list[str]:
    """For each line, the headings over it, outermost first."""
    headings = [heading for heading in headings if not _EMPTY_LINE.match(heading.text)]
    if not headings:
        return [""] * len(lines)
    _end_at_next_heading(headings, len(lines))
    indented = _end_by_indentation(headings, lines)
    _end_at_totals(headings, lines, indented)
    over: list[Heading] = []
    names = []
    name, at = "", 0
    for index in range(len(lines)):
        before = len(over), at
        over = [heading for heading in over if heading.end > index]
        while at < len(headings) and headings[at].start == index:
            over += [headings[at]] * (headings[at].end > index)
            at += 1
        if before != (len(over), at):
            over = over[-_DEEPEST:]
            texts = list(dict.fromkeys(heading.text for heading in over))
            name = JOINT.join(text for text in texts if text == texts[-1] or text not in texts[-1])
        names.append(name)
    return names


def _end_at_next_heading(headings: Sequence[Heading], count: int) -> None:
    ends = [count] * len(Rank)
    following: Heading | None = None
    for heading in reversed(headings):
        if heading.rank == Rank.INNER and is_period(heading.text):
            heading.rank = Rank.PERIOD
        elif heading.rank == Rank.INNER and following and following.start == heading.start:
            heading.rank = Rank.OUTER
        heading.end = min(ends[: heading.rank + 1])
        ends[heading.rank], following = heading.start, heading


def is_period(text: str) -> bool:
    periods = find_periods(text)
    if not any(period.year for period in periods):
        return False
    return bool(_AROUND_A_PERIOD.fullmatch(text[: periods[0].start] + text[periods[-1].end :]))


def _end_by_indentation(headings: Sequence[Heading], lines: Sequence[Line]) -> set[int]:
    """A heading with indented lines under it lasts as long as they do. Returns the ids of such headings."""
    items = sorted(
        [(heading.start, 0, at, heading.indent) for at, heading in enumerate(headings)]
        + [(index, 1, 0, line.indent) for index, line in enumerate(lines) if line.label]
    )
    indented: set[int] = set()
    opened: list[Heading] = []
    for (position, is_line, at, indent), following in zip(items, [*items[1:], None], strict=True):
        while opened and indent <= opened[-1].indent:
            opened.pop().end = position
        if not is_line and following and following[3] > indent and headings[at].rank > Rank.PERIOD:
            opened.append(headings[at])
            headings[at].end = len(lines)
            indented.add(id(headings[at]))
    return indented


def _end_at_totals(headings: Sequence[Heading], lines: Sequence[Line], indented: set[int]) -> None:
    """A total ends the section that it names, and so shows the headings since then to be parts of that section."""
    pending = [(heading, _words(heading.text)) for heading in reversed(headings)]
    opened: list[tuple[Heading, frozenset[str]]] = []
    for index, line in enumerate(lines):
        while pending and pending[-1][0].start == index:
            heading, words = pending.pop()
            opened = [*opened[-_LONGEST_LOOK_BACK:], (heading, words)] if heading.rank > Rank.PERIOD else []
        if opened and _PROFIT.match(line.label) and (last := opened[-1][0]).start < index < last.end:
            last.end = index if _PART_OF_PROFIT.fullmatch(last.text) else last.end
        is_total = is_total_label(line.label)
        if not opened or not (is_total or line.label.lower().startswith("net cash")):
            continue
        words = _words(line.label)
        named = [
            at for at, (heading, own) in enumerate(opened) if own == words != frozenset() and heading.start < index
        ]
        inner, own = opened[-1]
        if named:
            for heading, _ in opened[named[-1] :]:
                heading.end = min(heading.end, index)
            opened[named[-1]][0].end = index + 1
            del opened[named[-1] :]
        elif is_total and inner.start < index <= inner.end and (index == inner.end or id(inner) not in indented):
            # "Total assets" among other key figures ends nothing.
            parts = [above.cells for above in lines[max(inner.start, index - _MOST_PARTS) : index]]
            if inner.rank == Rank.INNER and (not words or words & own or adds_up(parts, line.cells)):
                inner.end = index + 1 if index < inner.end or id(inner) in indented else inner.end
                opened.pop()


def _words(text: str) -> frozenset[str]:
    words = frozenset(word.removesuffix("s") for word in re.findall(r"[^\W\d]{2,}", text.lower().partition(" (in ")[0]))
    return words - _SMALL_WORDS - ({"cash"} if "activitie" in words else set())
