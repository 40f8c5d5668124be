"""A window is a period that a program can spell: `2024-Q1`, `2024-03-05`, `H2`."""

import datetime
import re
from functools import lru_cache

from ..programs.program import excerpt
from ..text.interval import MONTHS, Period
from ..text.periods import find_periods

_SPELLING = re.compile(
    rf"(?P<year>\d{{4}})?-?(?:(?P<part>Q[1-4]|H[12])"
    rf"|(?P<month>0[1-9]|1[0-2]|{'|'.join(MONTHS)})(?:[- ](?P<day>\d\d?))?)?",
    re.IGNORECASE,
)
_NEIGHBOURS = re.compile(r"\W*(?:(?:to|and|or|through|thru|until|till|vs|versus|than|over|from|with|in)\W+)*", re.I)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def whole_year(year: int) -> Period:
    return Period.ending(year, 12, 12)


def window_before(window: Period) -> Period:
    return Period.around(window.first_day - datetime.timedelta(1), window.grain, window.year is not None)


def spell_window(window: Period) -> str:
    month = window.last_month
    if window.grain in ("day", "month") and window.year is None:
        return f"{MONTHS[month - 1].title()} {window.day or ''}".strip()
    part = {"year": "", "half": f"H{month // 6}", "quarter": f"Q{month // 3}"}.get(window.grain, f"{month:02}")
    return "-".join(str(one) for one in (window.year, part, window.day and f"{window.day:02}") if one)


@lru_cache(maxsize=1024)
def read_window(text: str) -> Period:
    if text and (match := _SPELLING.fullmatch(text)):
        year, part, month = int(match["year"] or 0) or None, match["part"], match["month"]
        window = whole_year(year) if year else None
        if part:
            months = 3 if part[0] in "Qq" else 6
            window = Period.ending(year, months * int(part[1]), months)
        elif month:
            number, day = int(month) if month.isdecimal() else MONTHS.index(month.lower()) + 1, int(match["day"] or 0)
            window = Period(year, None, number, day) if day else Period.ending(year, number, 1)
        if window and window.exists:
            return window
    raise ValueError(f"{excerpt(text)} is not a period such as 2024, 2024-Q1, 2024-03, 2024-03-05 or March")


def find_windows(text: str) -> list[tuple[Period, int, int]]:
    """Each with its span. In "Q1 vs Q2 2024" and "March to June 2024" the year holds for both."""
    named = []
    for period in find_periods(text, with_lengths=True):
        # No program can spell nine months, so those words are left to be read as a number and a year.
        named += (
            [period] if period.grain else [one for one in find_periods(text) if period.start <= one.start < period.end]
        )
    found = [(_as_window(period), period.start, period.end) for period in named if period.exists]
    pairs = [(at, at + 1) for at in reversed(range(len(found) - 1))] + [(at, at - 1) for at in range(1, len(found))]
    for at, other in pairs:
        (window, start, end), lender = found[at], found[other][0]
        gap = text[found[min(at, other)][2] : found[max(at, other)][1]]
        if window.year is None and lender.grain != "year" and _NEIGHBOURS.fullmatch(gap):
            dated = window.in_year(lender.year)
            found[at] = (dated if dated.exists else window, start, end)
    return found


def _as_window(period: Period) -> Period:
    """Equal to every other mention of the same days."""
    if period.day:
        return Period(period.year, None, period.month, period.day)
    return Period.ending(period.year, period.last_month, period.months or (1 if period.month else 12))
