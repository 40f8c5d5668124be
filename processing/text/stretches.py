"""Periods with a length: halves, a year to date, three months as against nine, and how one lies to another."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from .periods import MONTHS, Period, find_periods

_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "nine": 9, "twelve": 12}
_COUNT = rf"(?P<count>{'|'.join(_COUNTS)}|[2-9]|1[0-8])"
_YEAR = r"(?:19|20)\d\d"
_OF_YEAR = rf"(?:(?: of| in| for|,)?(?: fiscal(?: year)?| fy| the year)? ?(?P<year>{_YEAR}))?"
_PART_OF_A_YEAR = re.compile(
    rf"\b(?:h(?P<half>[12])\b|(?P<ordinal>first|1st|second|2nd|last|final|back)[- ](?:half|(?:six|6) months(?= of| in))"
    rf"|(?:first {_COUNT} months|(?P<nine>9m|nine months(?= (?:of )?{_YEAR})))\b(?! ended)){_OF_YEAR}",
    re.IGNORECASE,
)
_ENDED = re.compile(
    rf"(?:{_COUNT}[- ]months?|(?P<weeks>\d\d)[- ]weeks?|(?P<named>quarter|half[- ]year|year))s?(?: period)?"
    r" (?:end(?:ed|ing)|to|through)(?: on)? $",
    re.IGNORECASE,
)
_TO_DATE = re.compile(r"\b(?:ytd|year[- ]to[- ]date|so far this year)\b", re.IGNORECASE)
_TRAILING = re.compile(
    rf"\b(?:(?:last|past|latest|trailing|recent|previous) {_COUNT}[- ](?:months?|(?P<quarters>quarters))|[lt]tm)\b"
    r"(?! (?:of|in) )",
    re.IGNORECASE,
)
_WHOLE_YEAR = re.compile(
    r"\b(?:annual\w*|yearly|fy|(?:full|whole|entire|all|the|this)[- ](?:year|yr))\b", re.IGNORECASE
)
_THROUGH = re.compile(r" ?(?:[-–]|to|through|thru|until|till|and)(?: the)?(?: end of)? ?", re.IGNORECASE)
_SHORT_FORMS = [
    (re.compile(r"\b(?:h([12])|([12])h) ?(?:fy ?)?['’]?(?:20)?(\d\d)\b(?![.,]\d|%)", re.I), r"h\1\2 20\3"),
    (re.compile(rf"\b(?:fy ?)?({_YEAR})[- ]?(?:h([12])|([12])h)\b", re.I), r"h\2\3 \1"),
    (re.compile(r"\b([12])h\b", re.I), r"h\1"),
    (re.compile(r"\b9m ?['’]?(\d\d)\b", re.I), r"9m 20\1"),
    (re.compile(r"\b(?:f?ye|eoy) ?['’]?(?:20)?(\d\d)\b", re.I), r"year end 20\1"),
    (re.compile(r"(?<![\w'’])['’](\d\d)\b"), r"20\1"),
]
_LAST_DAY_AS_A_YEAR = 2027  # From "February 28" on, a day is the end of its month.
_LONGEST_LABEL = 400
_YEAR_RANGE = re.compile(r"\b(20\d\d) ?[-–] ?(\d\d)\b(?![-/]\d)")


@dataclass(frozen=True, slots=True)
class Stretch(Period):
    """A period of so many months. A date whose length nothing states has none."""

    months: int | None = None

    @classmethod
    def ending(cls, year: int | None, month: int, months: int, start: int = 0, end: int = 0) -> "Stretch":
        if (month, months) == (12, 12) and year:
            return cls(year, None, None, None, start, end, 12)
        if months == 3 and month % 3 == 0:
            return cls(year, month // 3, None, None, start, end, 3)
        return cls(year, None, month, None, start, end, months)

    @property
    def last_month(self) -> int:
        return self.month or 3 * (self.quarter or 4)

    @property
    def is_year(self) -> bool:
        """Whether it names a year and nothing more. Such a year may end in any month."""
        return not (self.month or self.quarter)

    def matches(self, other: Period) -> bool:
        if isinstance(other, Stretch) and (self.holds(other) or other.holds(self)):
            return True
        return Period.matches(self, other)

    def same(self, other: "Stretch") -> bool:
        if self.is_year or other.is_year:
            return self.year == other.year and self.months in (12, None) and other.months in (12, None)
        lengths_agree = self.months == other.months or None in (self.months, other.months)
        days_agree = not (self.day and other.day) or abs(self.day - other.day) < 4 * (self.day > 24) + 1
        return lengths_agree and days_agree and self.ends_with(other)

    def ends_with(self, other: "Stretch") -> bool:
        return self._gap(other) == 0

    def ends_near(self, other: "Stretch") -> bool:
        """Whether `other` is a year or a date that ends within days of this one's month."""
        near = self._gap(other) in (-1, 1) and other.day is not None and not 7 < other.day < 24
        return near and {self.months, other.months} <= {12, None}

    def starts_with(self, other: "Stretch") -> bool:
        return self._gap(other) == (self.months or 1) - (other.months or 1)

    def holds(self, other: "Stretch") -> bool:
        """Whether `other` is a shorter period within this one."""
        gap, length = self._gap(other), other.months or 1
        return gap is not None and length < (self.months or 1) and 0 <= gap <= (self.months or 1) - length

    def earlier(self, months: int) -> "Stretch":
        """The period of the same length that ends so many months sooner."""
        years, month = divmod(self.last_month - 1 - months, 12)
        # Without a year, nothing comes before January.
        year = self.year + years if self.year else years or None
        return replace(Stretch.ending(year, month + 1, self.months or 1, self.start, self.end), months=self.months)

    @property
    def previous(self) -> "Stretch":
        return self.earlier(self.months or 12)

    def _gap(self, other: "Stretch") -> int | None:
        """How many months later than `other` this ends. A missing year is taken to be the other's."""
        if self.year and other.year:
            return 12 * (self.year - other.year) + self.last_month - other.last_month
        return None if min(self.year or 0, other.year or 0) < 0 else self.last_month - other.last_month

    def __str__(self) -> str:
        if self.months in (None, 1) or not self.month or self.day:
            return Period.__str__(self)
        if self.months == 6 and self.month % 6 == 0:
            name = f"h{self.month // 6}"
        else:
            name = f"{MONTHS[(self.month - (self.months or 1)) % 12]} to {MONTHS[self.month - 1]}"
        return f"{name} {self.year}" if self.year else name


def respell_short_forms(text: str, years: Collection[int] = ()) -> str:
    """Writes out "1H24" and "YE24", and "jun 24" and "2021-23" where they end in one of a document's `years`."""
    for pattern, replacement in _SHORT_FORMS:
        text = pattern.sub(replacement, text)
    if years:
        text = _YEAR_RANGE.sub(lambda m: f"{m[1]} to 20{m[2]}" if int(m[2]) > int(m[1][2:]) + 1 else m[0], text)
        for period in reversed(find_periods(text)):
            is_bare = text[period.start : period.end][-2:].isdecimal() and not period.year and period.day
            if is_bare and min(years) - 2 <= 2000 + (period.day or 0) <= min(max(years) + 2, _LAST_DAY_AS_A_YEAR):
                text = f"{text[: period.end - 2]}20{text[period.end - 2 :]}"
    return text


def stretches_in(text: str) -> tuple[Stretch, ...]:
    return _in_a_label(text) if len(text) <= _LONGEST_LABEL else _scan(text)


@lru_cache(maxsize=8192)  # Every question reads the same labels again.
def _in_a_label(text: str) -> tuple[Stretch, ...]:
    return _scan(text)


def _scan(text: str) -> tuple[Stretch, ...]:
    found = [_part_of_a_year(match) for match in _PART_OF_A_YEAR.finditer(text)]
    for period in find_periods(text):
        if not any(other.start <= period.start < other.end for other in found):
            found.append(_with_length(period, text))
    return tuple(sorted(found, key=lambda stretch: stretch.start))


def asked_stretches(question: str, latest: Stretch | None, earlier: Sequence[Stretch] = ()) -> list[Stretch]:
    """A question's periods. One without a year takes that of its neighbour, or of an `earlier` question.

    A bare "year to date" ends with `latest`.
    """
    found = list(stretches_in(question))
    years = [stretch.year for stretch in (*found, *earlier) if stretch.year]
    for index, stretch in enumerate(found):
        if not stretch.year and years:
            found[index] = replace(stretch, year=next((s.year for s in found[index:] if s.year), years[0]))
    # In "2024 sales in March", the year belongs to the month.
    if len(whole := [stretch for stretch in found if stretch.is_year]) == 1 and any(
        not stretch.year for stretch in stretches_in(question)
    ):
        found.remove(whole[0])
    if to_date := _TO_DATE.search(question):
        parts = [stretch for stretch in found if not stretch.is_year]
        if parts:
            return [
                replace(s, quarter=None, month=s.last_month, months=s.last_month) if s in parts else s for s in found
            ]
        if latest is not None:
            places = [(s.year, s.start, s.end) for s in found] or [(latest.year, *to_date.span())]
            return [Stretch.ending(year, latest.last_month, latest.last_month, *span) for year, *span in places]
    return found


def ranges_in(question: str, asked: Sequence[Stretch]) -> list[Stretch]:
    """What "March to June" covers. It may as well ask for the change between the two."""
    ranges = []
    for first, last in pairwise(asked):
        gap = last._gap(first)
        is_joined = _THROUGH.fullmatch(question, first.end, last.start)
        if is_joined and gap and 0 < gap < 24 and first.months == last.months and first.months in (1, 3):
            ranges.append(Stretch.ending(last.year, last.last_month, gap + first.months, first.start, last.end))
    return ranges


def trailing_range(question: str, latest: Stretch | None) -> list[Stretch]:
    """What "the last six months" covers, up to `latest`."""
    if latest is None or not (found := _TRAILING.search(question)):
        return []
    months = 12 if not found["count"] else _count(found) * (3 if found["quarters"] else 1)
    return [Stretch.ending(latest.year, latest.last_month, months, *found.span())] if 1 < months <= 24 else []


def whole_years(question: str, asked: Sequence[Stretch], latest: Stretch | None) -> list[Stretch]:
    """The year and its part so far, which a question may mean without naming them."""
    if latest is None or (asked and not _WHOLE_YEAR.search(question)):
        return []
    year, ends = (asked[0].year if asked else None) or latest.year, {12} if asked else {12, latest.last_month}
    return [Stretch.ending(year, month, month) for month in sorted(ends) if month > 1]


def stretches_of_axis(labels: Sequence[Sequence[Stretch]], year: int | None) -> list[list[Stretch]]:
    """The periods of rows or columns. Dates get the length of their step, and bare months the title's `year`."""
    axis = [joined(list(stretches)) for stretches in labels]
    dates = sorted({(s.year or 0, s.last_month, s.day) for found in axis for s in found if s.months is None})
    steps = {12 * (b[0] - a[0]) + b[1] - a[1] for a, b in pairwise(dates)}
    step = min(steps) if len(dates) > 2 and min(steps) in (1, 3) else None
    bare = [s.last_month for found in axis for s in found if not s.year and s.months == 1]
    year = year if not bare or bare[0] == min(bare) else None  # April to March lies in two years.
    return [
        [
            replace(s, year=s.year or year, months=s.months or step, day=None if step and not s.months else s.day)
            for s in found
        ]
        for found in axis
    ]


def joined(stretches: list[Stretch]) -> list[Stretch]:
    """A label's or a cell's periods: "March" under "2024" is March 2024."""
    if len(stretches) == 2:
        for whole, part in (stretches, stretches[::-1]):
            if whole.is_year and not part.is_year and part.year in (None, whole.year):
                return [replace(part, year=whole.year)]
    return stretches


def _part_of_a_year(match: re.Match[str]) -> Stretch:
    year = int(match["year"]) if match["year"] else None
    if match["count"] or match["nine"]:
        months = 9 if match["nine"] else min(_count(match), 12)
        return Stretch.ending(year, months, months, *match.span())
    is_first = (match["half"] or match["ordinal"]).lower() in ("1", "first", "1st")
    return Stretch.ending(year, 6 if is_first else 12, 6, *match.span())


def _with_length(period: Period, text: str) -> Stretch:
    months = None if period.day else 1 if period.month else 3 if period.quarter else 12
    if months == 1 and text[period.end :].startswith(" quarter"):
        months = 3
    if period.month and (ended := _ENDED.search(text, max(0, period.start - 40), period.start)):
        if ended["weeks"]:
            months = max(round(int(ended["weeks"]) * 12 / 52), 1)
        else:
            months = _count(ended) if ended["count"] else {"q": 3, "h": 6, "y": 12}[ended["named"][0].lower()]
    return Stretch(period.year, period.quarter, period.month, period.day, period.start, period.end, months)


def _count(match: re.Match[str]) -> int:
    return _COUNTS.get(match["count"].lower()) or int(match["count"])
