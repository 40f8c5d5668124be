"""Answers from a report's primary statements alone, where they hold all that the question names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...text.asides import TALK, Request
from ...text.definitions import is_a_cost
from ...text.glossary import label_keys
from ...text.loose_matching import LooseQuery
from ...text.matching import Match
from ...text.stems import stems, weight
from .derived_metrics import ON_AVERAGE, precedence
from .relevance import TableView
from .sheets import Line

# They say what to compute, or only make a sentence of it. No note is meant by them.
_POINT_NOWHERE = TALK | frozenset(
    stems(
        "end close closing fiscal fy annual annualized compound cagr yoy versus vs against compared prior previous last"
        " latest before earlier two three four five mean avg pct times plus minus divided up down rise rose fall fell"
        " grew grown drop decline higher lower spend spent pay paid generate generated earn earned made hold held owe"
        " owed record recorded company firm group consolidated usd dollars bn points bps basis each across"
    )
)
_SAYS_THE_SIGN = re.compile(r"\b(?:loss|lose|lost|used?|outflows?|deficit|spen[dt]|burn\w*)\b", re.IGNORECASE)
_ABOUT_OTHER_ROWS = re.compile(
    r"\b(?:which|largest|smallest|highest|lowest|items?|lines?|each|all|sum|portion|share|of (?:the )?total(?=\W*$))\b",
    re.I,
)


@dataclass
class _Named:
    words: frozenset[str]
    view: TableView
    position: int
    is_entry: bool  # Whether it is one of the glossary's items.

    @property
    def line(self) -> Line:
        return self.view.rows.lines[self.position]


def narrow_to_primary(views: Sequence[TableView], query: LooseQuery, request: Request) -> list[TableView]:
    """The statements to show, or none if the rest of the report is needed. `views` are the primary ones."""
    named = [one for view in views for one in _named_in(view, query)]
    named = [one for one in named if not any(one.words < other.words for other in named)]
    chosen = [_best([one for one in named if one.words == words], query, request) for words in {n.words for n in named}]
    left_over = {word for word in query.stems - _POINT_NOWHERE if weight(word) == 1 and not word.isdecimal()}
    left_over = left_over.difference(*(one.words for one in chosen))
    has_periods = all(
        any(period.same(other) for one in chosen for line in one.view.sheet.periods for other in line.periods)
        for period in query.periods
    )
    if left_over or not chosen or not has_periods:
        return list(views) if request.statements and not left_over.difference(*(view.stems for view in views)) else []
    for one in named:
        best = next(other for other in chosen if other.words == one.words)
        is_variant = one.line.is_derived and best.line.is_derived
        if one is not best and (one.view is not best.view or (one.is_entry and not is_variant)):
            one.view.rows.hidden.add(one.position)
    if not _ABOUT_OTHER_ROWS.search(query.text):
        for view in views:
            view.rows.hidden |= set(range(len(view.rows.lines))) - {one.position for one in named if one.view is view}
    for one in chosen:
        own, sheet = query.glossary.of_label(one.line.label), one.view.sheet
        cells = (sheet.quantity(one.line.of, column.of) for column in sheet.columns)
        if own and is_a_cost(own[0], query.glossary) and all(cell.value <= 0 for cell in cells if cell):
            one.view.rows.keeps_sign[one.position] = False
        elif own and not is_a_cost(own[0], query.glossary) and not _SAYS_THE_SIGN.search(query.text):
            one.view.rows.keeps_sign[one.position] = True
    for view in views:  # Among fewer rows, another may now be the best.
        for position in view.rows.hidden:
            view.rows.matches[position] = Match()
        top = max(match.score for match in view.rows.matches)
        for match in (match for match in view.rows.matches if match.score):
            match.is_best, match.lead = match.score == top and top > 0.3, match.score / top
    return [view for view in views if any(one.view is view for one in chosen)]


def _named_in(view: TableView, query: LooseQuery) -> list[_Named]:
    named = []
    for position, (line, words, match) in enumerate(
        zip(view.rows.lines, view.rows.stems, view.rows.matches, strict=True)
    ):
        own = query.glossary.of_label(line.label.removesuffix(ON_AVERAGE))
        if own and own[0] in query.entries:
            words = set(query.entries[own[0]])
        elif match.phrase < 0.99:
            continue
        if telling := frozenset(word for word in words if weight(word) == 1):
            named.append(_Named(telling, view, position, bool(own)))
    return named


def _best(rivals: list[_Named], query: LooseQuery, request: Request) -> _Named:
    """Of rows with one name: in a statement that the question points at, and in its very words if any has them."""
    asked = set(query.entries.values())

    def order(one: _Named) -> tuple:
        own = query.glossary.of_label(one.line.label)
        is_literal = any(frozenset(words) in label_keys(one.line.label)[:3] for words in asked)
        kind, *rank = precedence(own, one.view.sheet, one.line)
        is_elsewhere = bool(request.statements) and one.view.sheet.kind not in request.statements
        return not one.line.is_derived, is_elsewhere, kind, rank[0], not is_literal, *rank

    return min(rivals, key=order)
