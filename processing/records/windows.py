"""A part of the calendar that a question names, and how a program spells it: `2024-Q1`, `2024-03-05`, `H2`."""

import calendar
import datetime
import re
from functools import lru_cache
from typing import NamedTuple

from ..programs.program import excerpt
from ..text.interval import MONTHS
from ..text.periods import find_periods

_SPELLING = re.compile(
    rf"(?P<year>\d{{4}})?-?(?:(?P<part>Q[1-4]|H[12])"
    rf"|(?P<month>0[1-9]|1[0-2]|{'|'.join(MONTHS)})(?:[- ](?P<day>\d\d?))?)?",
    re.IGNORECASE,
)
_NEIGHBOURS = re.compile(r"\W*(?:(?:to|and|or|through|thru|until|till|vs|versus|than|over|from|with|in)\W+)*", re.I)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_GRAINS = {1: "month", 3: "quarter", 6: "half", 12: "year"}
LEAP_YEAR = 2000  # Stands in where no year is given.


class Window(NamedTuple):
    """Whole months, or one day. Without a year, those of any year."""

    year: int | None
    first: int = 1
    last: int = 12
    day: int | None = None

    @property
    def grain(self) -> str:
        return "day" if self.day else _GRAINS[self.last - self.first + 1]

    @property
    def start(self) -> datetime.date:
        return datetime.date(self.year or LEAP_YEAR, self.first, self.day or 1)

    @property
    def end(self) -> datetime.date:
        year = self.year or LEAP_YEAR
        return datetime.date(year, self.last, self.day or calendar.monthrange(year, self.last)[1])

    @property
    def exists(self) -> bool:
        return (self.day or 1) <= calendar.monthrange(self.year or LEAP_YEAR, self.first)[1]

    @property
    def previous(self) -> "Window":
        return Window.around(self.start - datetime.timedelta(1), self.grain, self.year is not None)

    @staticmethod
    def around(date: datetime.date, grain: str, dated: bool = True) -> "Window":
        months = {"year": 12, "half": 6, "quarter": 3}.get(grain, 1)
        first = (date.month - 1) // months * months + 1
        return Window(date.year if dated else None, first, first + months - 1, date.day if grain == "day" else None)

    def holds(self, date: datetime.date) -> bool:
        return self.year in (None, date.year) and self.first <= date.month <= self.last and self.day in (None, date.day)

    def __str__(self) -> str:
        if self.grain in ("day", "month") and self.year is None:
            return f"{MONTHS[self.first - 1].title()} {self.day or ''}".strip()
        part = {"year": "", "half": f"H{self.last // 6}", "quarter": f"Q{self.last // 3}"}.get(self.grain)
        parts = [self.year, f"{self.first:02}" if part is None else part, self.day and f"{self.day:02}"]
        return "-".join(str(part) for part in parts if part)


@lru_cache(maxsize=1024)
def read_window(text: str) -> Window:
    if text and (match := _SPELLING.fullmatch(text)):
        year, part, month = match["year"] and int(match["year"]), match["part"], match["month"]
        window = Window(year or None)
        if part:
            months = 3 if part[0] in "Qq" else 6
            window = Window(year or None, months * (int(part[1]) - 1) + 1, months * int(part[1]))
        elif month:
            number = int(month) if month.isdecimal() else MONTHS.index(month.lower()) + 1
            window = Window(year or None, number, number, int(match["day"] or 0) or None)
        if window.exists and window != Window(None):
            return window
    raise ValueError(f"{excerpt(text)} is not a period such as 2024, 2024-Q1, 2024-03, 2024-03-05 or March")


def find_windows(text: str) -> list[tuple[Window, int, int]]:
    """Each with its span. In "Q1 vs Q2 2024" and "March to June 2024" the year holds for both."""
    found = []
    for period in find_periods(text, with_lengths=True):
        months = 1 if period.day else period.months or 1
        is_aligned = months in _GRAINS and period.last_month % months == 0
        # No program can spell any other length, so its words are left to be read as a number and a shorter period.
        named = (
            [period] if is_aligned else [one for one in find_periods(text) if period.start <= one.start < period.end]
        )
        for one in named:
            length = months if is_aligned else 1 if one.month else 12
            window = Window(one.year, one.last_month - length + 1, one.last_month, one.day)
            found += [(window, one.start, one.end)] * window.exists
    pairs = [(at, at + 1) for at in reversed(range(len(found) - 1))] + [(at, at - 1) for at in range(1, len(found))]
    for at, other in pairs:
        (window, start, end), lender = found[at], found[other][0]
        gap = text[found[min(at, other)][2] : found[max(at, other)][1]]
        if window.year is None and lender.grain != "year" and _NEIGHBOURS.fullmatch(gap):
            dated = window._replace(year=lender.year)
            found[at] = (dated if dated.exists else window, start, end)
    return found
