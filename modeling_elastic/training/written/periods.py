"""The periods of a drawn workbook, and the ways in which tables and people spell them."""

import random
from typing import NamedTuple

from modeling_elastic.processing.text.periods import MONTHS

LENGTHS = {"Y": 12, "H": 6, "Q": 3, "M": 1}
_ORDINALS = ("first", "second", "third", "fourth")
_LAST_DAYS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_TWO_DIGITS_READ_AS_A_YEAR = range(2013, 2028)
# By length. {n} counts within the year.
HEADERS = {
    12: ["{Y}"] * 6 + ["FY{y}", "FY{Y}", "FY {Y}", "{Y}A", "Fiscal {Y}", "December 31, {Y}", "31 Dec {Y}"],
    3: ["Q{n} {Y}"] * 3
    + ["{n}Q{y}", "Q{n}'{y}", "Q{n} FY{y}", "{Y} Q{n}", "{Y}-Q{n}", "Three months ended {Month} {d}, {Y}"],
    1: ["{Mon} {Y}", "{Mon}-{y}", "{Mon}-{y}", "{Month} {Y}", "{Y}-{mm}", "{Y}-{mm}-01", "{Y}-{mm}-{d}"],
}
BARE_HEADERS = {3: ["Q{n}", "Q{n}", "{Nth} quarter"], 1: ["{Mon}", "{Mon}", "{Month}"]}
_SPOKEN = {
    12: ["{Y}"] * 9 + ["FY{y}", "FY{Y}", "fy{y}", "fiscal {Y}", "fiscal year {Y}"],
    6: ["H{n} {Y}", "H{n} {Y}", "{n}H{y}", "H{n} FY{y}", "the {nth} half of {Y}", "the {nth} half of {Y}"],
    3: ["Q{n} {Y}"] * 4 + ["{n}Q{y}", "Q{n} FY{y}", "q{n} {y}", "{Y} Q{n}", "the {nth} quarter of {Y}"],
    1: ["{Month} {Y}", "{Month} {Y}", "{Mon} {Y}", "{Mon} {Y}", "{Mon} {y}", "{Mon}-{y}"],
}
_SPOKEN_BARE = {6: ["H{n}", "the {nth} half"], 3: ["Q{n}", "Q{n}", "the {nth} quarter"], 1: ["{Month}", "{Mon}"]}


class Months(NamedTuple):
    """So many months, of which the last is month `end` since the year 0."""

    end: int
    length: int

    @property
    def year(self) -> int:
        return (self.end - 1) // 12

    def shifted(self, periods: int) -> "Months":
        return Months(self.end + periods * self.length, self.length)

    def holds(self, other: "Months") -> bool:
        return self.end - self.length <= other.end - other.length and other.end <= self.end

    def overlaps(self, other: "Months") -> bool:
        return self.end - self.length < other.end and other.end - other.length < self.end

    def part(self, name: str) -> "Months":
        """Its year ("Y"), or a part of that year: "H1", "Q4", "Mar"."""
        if name == "Y":
            return Months(12 * self.year + 12, 12)
        if name[1:].isdecimal():
            return Months(12 * self.year + LENGTHS[name[0]] * int(name[1:]), LENGTHS[name[0]])
        return Months(12 * self.year + 1 + [month[:3] for month in MONTHS].index(name[:3].lower()), 1)

    def spelled(self, style: str) -> str:
        month = (self.end - 1) % 12
        n, name = month // self.length + 1, MONTHS[month].title()
        nth = _ORDINALS[(n - 1) % 4]
        parts = {"Y": self.year, "y": f"{self.year % 100:02}", "mm": f"{month + 1:02}", "d": _LAST_DAYS[month]}
        return style.format(**parts, n=n, nth=nth, Nth=nth.title(), Month=name, Mon=name[:3])

    def spoken(self, rng: random.Random, with_year: bool) -> str:
        style = rng.choice((_SPOKEN if with_year or self.length == 12 else _SPOKEN_BARE)[self.length])
        if style == "{Mon} {y}" and self.year not in _TWO_DIGITS_READ_AS_A_YEAR:
            style = "{Mon} {Y}"
        return self.spelled(style)

    def __str__(self) -> str:
        return self.spelled({12: "{Y}", 6: "H{n} {Y}", 3: "Q{n} {Y}"}.get(self.length, "{Month} {Y}"))
