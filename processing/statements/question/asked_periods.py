"""Completes the periods of a question and of a table's lines from their neighbours: years, ranges, a year to date."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ...text.fiscal import in_the_calendar
from ...text.interval import Period
from ...text.periods import COUNT, count_in, find_periods

_TO_DATE = re.compile(r"\b(?:ytd|year[- ]to[- ]date|so far this year)\b", re.IGNORECASE)
_TRAILING = re.compile(
    rf"\b(?:(?:last|past|latest|trailing|recent|previous) {COUNT}[- ](?:months?|(?P<quarters>quarters))|[lt]tm)\b"
    r"(?! (?:of|in) )",
    re.IGNORECASE,
)
_WHOLE_YEAR = re.compile(
    r"\b(?:annual\w*|yearly|fy|(?:full|whole|entire|all|the|this)[- ](?:year|yr))\b", re.IGNORECASE
)
_THROUGH = re.compile(r" ?(?:[-–]|to|through|thru|until|till|and)(?: the)?(?: end of)? ?", re.IGNORECASE)


def asked_periods(question: str, latest: Period | None, earlier: Sequence[Period] = (), opens: int = 1) -> list[Period]:
    """A question's periods. One without a year takes that of its neighbour, or of an `earlier` question.

    A bare "year to date" ends with `latest`. The year `opens` with this month.
    """
    found = list(find_periods(question, with_lengths=True))
    years = [period.year for period in (*found, *earlier) if period.year]
    for index, period in enumerate(found):
        if not period.year and years:
            found[index] = replace(period, year=next((s.year for s in found[index:] if s.year), years[0]))
    # In "2024 sales in March", the year belongs to the month.
    if len(whole := [period for period in found if period.is_year]) == 1 and any(
        not period.year for period in find_periods(question, with_lengths=True)
    ):
        found.remove(whole[0])
    if to_date := _TO_DATE.search(question):
        parts = [period for period in found if not period.is_year]
        if parts:
            so_far = {s: replace(s, quarter=None, month=s.last_month, months=_months_in(s, opens)) for s in parts}
            return [so_far.get(s, s) for s in found]
        if latest is not None:
            sooner = latest.last_month >= opens > 1  # than the calendar year after which the year is named
            places = [(s.year and s.year - sooner, s.start, s.end) for s in found] or [(latest.year, *to_date.span())]
            return [Period.ending(year, latest.last_month, _months_in(latest, opens), *span) for year, *span in places]
    return [in_the_calendar(s, opens) if s.is_year and opens > 1 else s for s in found]


def _months_in(period: Period, opens: int) -> int:
    """Of its year, at its end."""
    return (period.last_month - opens) % 12 + 1


def with_calendar_parts(question: str, opens: int) -> str:
    """With the calendar's name for each fiscal quarter and half."""
    for period in reversed(find_periods(question, with_lengths=True) if opens > 1 else []):
        if period.quarter or period.grain == "half":
            question = f"{question[: period.start]}{in_the_calendar(period, opens)}{question[period.end :]}"
    return question


def ranges_in(question: str, asked: Sequence[Period]) -> list[Period]:
    """What "March to June" covers. It may as well ask for the change between the two."""
    ranges = []
    for first, last in pairwise(asked):
        gap = last.gap(first)
        is_joined = _THROUGH.fullmatch(question, first.end, last.start)
        if is_joined and gap and 0 < gap < 24 and first.months == last.months and first.months in (1, 3):
            ranges.append(Period.ending(last.year, last.last_month, gap + first.months, first.start, last.end))
    return ranges


def trailing_range(question: str, latest: Period | None) -> list[Period]:
    """What "the last six months" covers, up to `latest`."""
    if latest is None or not (found := _TRAILING.search(question)):
        return []
    months = 12 if not found["count"] else count_in(found) * (3 if found["quarters"] else 1)
    return [Period.ending(latest.year, latest.last_month, months, *found.span())] if 1 < months <= 24 else []


def whole_years(question: str, asked: Sequence[Period], latest: Period | None, opens: int = 1) -> list[Period]:
    """The year and its part so far, which a question may mean without naming them."""
    if latest is None or (asked and not _WHOLE_YEAR.search(question)):
        return []
    if opens > 1:
        so_far = Period.ending(latest.year, latest.last_month, _months_in(latest, opens))
        return [so_far] * (_months_in(latest, opens) > 1)
    year, ends = (asked[0].year if asked else None) or latest.year, {12} if asked else {12, latest.last_month}
    return [Period.ending(year, month, month) for month in sorted(ends) if month > 1]


def periods_of_axis(
    labels: Sequence[Sequence[Period]], year: int | None, last_year: int | None = None
) -> list[list[Period]]:
    """The periods of rows or columns. Dates get the length of their step, and bare months the title's `year`.

    April to March lies in two years, and ends in the `last_year`.
    """
    axis = [joined(list(periods)) for periods in labels]
    dates = sorted({(s.year or 0, s.last_month, s.day) for found in axis for s in found if s.months is None})
    steps = {12 * (b[0] - a[0]) + b[1] - a[1] for a, b in pairwise(dates)}
    step = min(steps) if len(dates) > 2 and min(steps) in (1, 3) else None
    bare = [s.last_month for found in axis for s in found if not s.year and s.months == 1]
    if bare and bare[0] != min(bare):
        axis = [
            [
                s.in_year(s.year or (last_year and last_year - (s.last_month >= bare[0]))) if s.month else s
                for s in found
            ]
            for found in axis
        ]
        year = None
    return [
        [
            replace(s, year=s.year or year, months=s.months or step, day=None if step and not s.months else s.day)
            for s in found
        ]
        for found in axis
    ]


def joined(periods: list[Period]) -> list[Period]:
    """A label's or a cell's periods: "March" under "2024" is March 2024."""
    if len(periods) == 2:
        for whole, part in (periods, periods[::-1]):
            if whole.is_year and not part.is_year and part.year in (None, whole.year):
                return [replace(part, year=whole.year)]
    return periods
