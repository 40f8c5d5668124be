"""What a question asks for, as far as its words show. No answer is chosen by this; a candidate may be refused by it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ...text.asides import Request
from ...text.interval import Period
from ...text.loose_matching import LooseQuery
from ...text.periods import find_periods
from ...text.stems import stem, stems, weight
from ..evidence.evidence import Evidence
from ..evidence.relevance import TableView
from ..evidence.sheets import Line, are_alike
from ..view.units import asked_scale
from .question import MOST_TURNS, is_inherited

_FIRM = re.compile(r"\b(?:Inc|Corp|Corporation|Company|Co|Ltd|Limited|plc|PLC|LLC|LLP|GmbH|AG|Group|Holdings)\b")
_POSSESSIVE = re.compile(r"\b([A-Z][a-z]{2,})['’]s\b")
_LONGEST_PERIOD_LABEL = 6  # Words, beside the period itself.
_NOT_FIRMS = ("let", "here", "who", "where", "company", "firm", "group", "tomorrow")
_ONLY_RELATE = frozenset(
    stems("about before after earlier later same last previous prior next quarter month pct yoy qoq")
)
_MOST_LISTED = 2000


@dataclass
class Demands:
    query: LooseQuery
    periods: list[Period]  # Its own; not those that it takes over from an earlier question.
    offered: list[Period]  # Those of the tables' rows and columns.
    mentioned: list[Period]  # Those of titles and prose.
    names: list[tuple[frozenset[str], Line]]  # The lines that it names in full, with their words.
    empty_cells: list[tuple[frozenset[str], Period, str]]  # Each one's words and period, and what to tell the user.
    sheets: dict[int, str]  # Those that it names, among several that have the same rows.
    subject: set[float]  # For a follow-up that names no item: the label keys of the last answer's operands.
    repeated: str  # For a follow-up that names only a period: the question that it asks again.
    other_owner: str | None  # A firm that it names, where the document is another's.
    unknown: set[str]  # Its stems that stand nowhere in the input.
    scale: float | None
    request: Request
    labels: list[str] = field(default_factory=list)  # Of the items, those nearest to the question first.


def find_demands(evidence: Evidence, query: LooseQuery) -> Demands:
    periods = [period for period in query.periods if not is_inherited(period)]
    views = evidence.every_table
    lines = [line for view in views for axis in view.axes for line in axis.lines]
    texts = [f"{view.sheet.title} {view.table.corner}" for view in views]
    mentioned = [period for text in texts for period in query.periods_in(text)]
    for passage in evidence.document.passages if periods and not evidence.is_narrowed else ():
        mentioned += find_periods(passage["text"], with_lengths=True)
    scale = asked_scale(query.text)
    named = [(view, line, words) for view in evidence.tables for line, words in _named_lines(view, query)]
    # "Net income" within "net income per share" is not asked for by itself.
    named = [one for one in named if not any(one[2] < other[2] for other in named)]
    items = [
        (match.score, line.label)
        for view in views
        for axis in view.axes
        if axis.lines is view.sheet.items
        for line, match in zip(axis.lines[:_MOST_LISTED], axis.matches, strict=False)
    ]
    return Demands(
        query,
        periods,
        offered=[p for line in lines for p in line.periods if len(line.undated.split()) <= _LONGEST_PERIOD_LABEL],
        mentioned=mentioned,
        names=[(words, line) for _, line, words in named],
        empty_cells=[cell for view, line, words in named for cell in _empty_cells(view, line, words, periods)],
        scale=scale[0] if scale else None,
        sheets=_named_sheets(views),
        subject=_subject(evidence, query),
        repeated=_repeated(evidence, query),
        other_owner=_other_owner(evidence, query),
        unknown=query.stems - evidence.known_stems,
        request=evidence.request,
        labels=list(dict.fromkeys(label for _, label in sorted(items, key=lambda item: -item[0]) if label)),
    )


def _named_sheets(views: list[TableView]) -> dict[int, str]:
    named = [view for view in views if view.table.sheet and view.title.precision > 0.99]
    return {
        view.number: view.table.sheet
        for view in named
        if any(other is not view and are_alike(view.sheet, other.sheet) for other in views)
    }


def _subject(evidence: Evidence, query: LooseQuery) -> set[float]:
    turns = evidence.document.history
    if not turns or any(weight(word) == 1 and word not in _ONLY_RELATE for word in query.stems):
        return set()
    return {
        operand.keys["label"] for turn in turns[-MOST_TURNS:] for operand in turn.operands if "label" in operand.keys
    }


def _repeated(evidence: Evidence, query: LooseQuery) -> str:
    turns = evidence.document.history
    return turns[-1].question if turns and all(weight(word) == 0.1 or word == "about" for word in query.stems) else ""


def _other_owner(evidence: Evidence, query: LooseQuery) -> str | None:
    """Only where a title names a firm. A long report names too many for this to tell."""
    if (
        not any(_FIRM.search(view.table.caption) for view in evidence.every_table[:5])
        or evidence.document.passages[20:]
    ):
        return None
    names = (found[1] for found in _POSSESSIVE.finditer(query.text))
    unknown = (name for name in names if stem(name) not in evidence.known_stems and weight(stem(name)) == 1)
    return next((name for name in unknown if not name.endswith("day") and name.lower() not in _NOT_FIRMS), None)


def _named_lines(view: TableView, query: LooseQuery) -> list[tuple[Line, frozenset[str]]]:
    return [
        (line, telling)
        for axis in view.axes
        for line, words, match in zip(axis.lines, axis.stems, axis.matches, strict=True)
        if match.phrase > 0.99 and (telling := frozenset(word for word in words if weight(word) > 0.1))
        if any(weight(word) == 1 and not word.isdecimal() for word in telling)
    ]


def _empty_cells(
    view: TableView, item: Line, words: frozenset[str], periods: Sequence[Period]
) -> list[tuple[frozenset[str], Period, str]]:
    sheet, found = view.sheet, []
    for period in periods if item in sheet.items else ():
        lines = [line for line in sheet.periods if any(map(period.same, line.periods))]
        if lines and all(sheet.quantity(*sheet.position(item, line)) is None for line in lines):
            row, column = sheet.position(item, lines[0])
            where = (
                f" (cell {view.table.address(row.index, column.index)})" if min(row.index, column.index) >= 0 else ""
            )
            found.append((words, period, f"The input has no number for {item.label} in {lines[0].label}{where}."))
    return found
