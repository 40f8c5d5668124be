"""Whether an answer rests on a guess at a date: the order of day and month in a table's labels, or a month's year."""

import re
from collections.abc import Iterable

from ...answers.ranking import Candidate
from ...tables.doubts import order_reason
from ...tables.table import Table
from ...text.interval import Period
from ...text.periods import find_periods

_IN_ORDER_OF_TIME = re.compile(
    r"\b(?:first|last|latest|earliest|recent|newest|oldest|previous|prior|next|before|after|since|until|up to|between"
    r"|through|current\w*|now|chang\w+|grow\w*|grew|increas\w+|decreas\w+|ris[ei]\w*|rose|fall|fell|drop\w*)\b",
    re.IGNORECASE,
)
_BOUNDED = re.compile(r"\b(?:before|after|since|until|up to|between|through|from)\b", re.IGNORECASE)
_SEVERAL_YEARS = re.compile(r"\b(?:years?|both|every|each|all|combined|together)\b", re.IGNORECASE)


def doubt_about_year(candidate: Candidate, question: str) -> str | None:
    """A sum for "March" is not that of two years."""
    asked = find_periods(question)
    if len(asked) != 1 or asked[0].year or _SEVERAL_YEARS.search(question):
        return None
    years = {period.year for mention in candidate.used for period in mention.periods if period.year}
    if len(years) < 2 or any(step.operator not in ("add", "table_sum") for step in candidate.program):
        return None
    said = question[asked[0].start : asked[0].end]
    return f"The sum would take in {len(years)} years. Say which {said} is meant, or ask for {said} in all years."


def doubt_about_order(tables: Iterable[Table], said: str) -> str | None:
    """`said` is the question, or a typed name. A date that it spells as the table does means that row either way."""
    for table in (table for table in tables if table.open_dates):
        readings = {text: (find_periods(text)[0], other) for text, other in table.open_dates.items()}
        asked = [one for one in find_periods(said, True) if said[one.start : one.end] not in readings]
        moved = [text for text, both in readings.items() if len({_place(date, asked, said) for date in both}) > 1]
        if _IN_ORDER_OF_TIME.search(said) and sum(text in said for text in readings) < 2:
            own = sorted(readings, key=lambda text: readings[text][0].order)
            other = sorted(readings, key=lambda text: readings[text][1].order)
            moved += [one for one, another in zip(own, other, strict=True) if one != another]
        if moved:
            return order_reason(table.file or "the table", moved[0])
    return None


def _place(date: Period, asked: list[Period], said: str) -> tuple[bool, ...]:
    """Whether it lies in each period and, where those may be bounds, after each."""
    within = [one.same(date) or one.holds(date) for one in asked]
    return *within, *(date.order > one.in_year(one.year or date.year).order for one in asked if _BOUNDED.search(said))
