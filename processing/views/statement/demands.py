"""What a question asks for, as far as its words show. No answer is chosen by this; a candidate may be refused by it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ...text.loose_matching import LooseQuery
from ...text.matching import weight
from ...text.stretches import Stretch, stretches_in
from .evidence import Evidence
from .question import is_inherited
from .relevance import TableView
from .sheets import Line
from .units import asked_scale

_WHICH = re.compile(
    r"(?:^|[,:.?] |\b(?:me|know|out) )(?:and |so |(?:in|for|on|at|during) )?(?:which|who)\b"
    r"(?! (?:is|was|were|are) the (?:per|ratio|total|amount|value|average|change|growth|diff|propor|net|var|rate|incr))"
    r"(?! (?:percent|portion|proportion|share|amount|fraction))",
    re.IGNORECASE,
)
_HOW_MUCH = re.compile(r"^(?:by )?how (?:much|many)\b", re.IGNORECASE)
_MOST_LISTED = 2000


@dataclass
class Demands:
    query: LooseQuery
    periods: list[Stretch]  # Its own; not those that it takes over from an earlier question.
    offered: list[Stretch]  # Those of the tables' rows and columns.
    mentioned: list[Stretch]  # Those of titles and prose.
    names: list[tuple[frozenset[str], Line]]  # The lines that it names in full, with their words.
    empty_cells: list[
        tuple[frozenset[str], Stretch, str]
    ]  # The words and the period of each, and what to tell the user.
    scale: float | None
    wants_label: bool
    wants_number: bool
    labels: list[str] = field(default_factory=list)  # Of the items, those nearest to the question first.


def find_demands(evidence: Evidence, query: LooseQuery) -> Demands:
    periods = [period for period in query.periods if not is_inherited(period)]
    views = evidence.every_table
    lines = [line for view in views for axis in view.axes for line in axis.lines]
    texts = [f"{view.sheet.title} {view.table.corner}" for view in views]
    mentioned = [stretch for text in texts for stretch in query.periods_in(text)]
    for passage in evidence.document.passages if periods else ():
        mentioned += stretches_in(passage["text"])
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
        offered=[period for line in lines for period in line.periods],
        mentioned=mentioned,
        names=[(words, line) for _, line, words in named],
        empty_cells=[cell for view, line, words in named for cell in _empty_cells(view, line, words, periods)],
        scale=scale[0] if scale else None,
        wants_label=bool(_WHICH.search(query.text)),
        wants_number=bool(_HOW_MUCH.search(query.text)),
        labels=list(dict.fromkeys(label for _, label in sorted(items, key=lambda item: -item[0]) if label)),
    )


def _named_lines(view: TableView, query: LooseQuery) -> list[tuple[Line, frozenset[str]]]:
    return [
        (line, telling)
        for axis in view.axes
        for line, words, match in zip(axis.lines, axis.stems, axis.matches, strict=True)
        if match.phrase > 0.99 and (telling := frozenset(word for word in words if weight(word) > 0.1))
        if any(weight(word) == 1 and not word.isdecimal() for word in telling)
    ]


def _empty_cells(
    view: TableView, item: Line, words: frozenset[str], periods: Sequence[Stretch]
) -> list[tuple[frozenset[str], Stretch, str]]:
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
