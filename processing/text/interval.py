"""A period of the calendar, and how one lies to another."""

import calendar
import datetime
from dataclasses import dataclass, replace

MONTHS = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip
GRAINS = {1: "month", 3: "quarter", 6: "half", 12: "year"}
_LEAP_YEAR = 2000  # Stands in where no year is given.


@dataclass(frozen=True, slots=True)
class Period:
    """A period, and the characters that name it. Parts that the text leaves out are None."""

    year: int | None
    quarter: int | None = None
    month: int | None = None  # Its last.
    day: int | None = None
    start: int = 0
    end: int = 0
    months: int | None = None  # Its length. A date whose length nothing states has none.

    @classmethod
    def ending(cls, year: int | None, month: int, months: int, start: int = 0, end: int = 0) -> "Period":
        if (month, months) == (12, 12) and year:
            return cls(year, None, None, None, start, end, 12)
        if months == 3 and month % 3 == 0:
            return cls(year, month // 3, None, None, start, end, 3)
        return cls(year, None, month, None, start, end, months)

    @classmethod
    def around(cls, date: datetime.date, grain: str, dated: bool = True) -> "Period":
        """The day, month, quarter, half or year that holds a date. Unless it is `dated`, that of any year."""
        year = date.year if dated else None
        if grain == "day":
            return cls(year, None, date.month, date.day)
        months = next(months for months, name in GRAINS.items() if name == grain)
        return cls.ending(year, date.month + -date.month % months, months)

    @property
    def grain(self) -> str:
        """Empty for a length that is no part of the calendar, such as nine months or February to April."""
        months = self.months or 1
        return "day" if self.day else GRAINS.get(months, "") * (self.last_month % months == 0)

    @property
    def first_month(self) -> int:
        """This and the days below are for a period with a `grain`."""
        return self.last_month - (self.months or 1) + 1

    @property
    def first_day(self) -> datetime.date:
        return datetime.date(self.year or _LEAP_YEAR, self.first_month, self.day or 1)

    @property
    def last_day(self) -> datetime.date:
        return datetime.date(self.year or _LEAP_YEAR, self.last_month, self.day or self._days_of_last_month)

    @property
    def exists(self) -> bool:
        return (self.day or 1) <= self._days_of_last_month

    @property
    def _days_of_last_month(self) -> int:
        return calendar.monthrange(self.year or _LEAP_YEAR, self.last_month)[1]

    def has_date(self, date: datetime.date) -> bool:
        is_within = self.first_month <= date.month <= self.last_month
        return is_within and self.year in (None, date.year) and self.day in (None, date.day)

    def in_year(self, year: int | None) -> "Period":
        return replace(self, year=year)

    @property
    def last_month(self) -> int:
        return self.month or 3 * (self.quarter or 4)

    @property
    def is_year(self) -> bool:
        """Whether it names a year and nothing more. Such a year may end in any month."""
        return not (self.month or self.quarter)

    @property
    def order(self) -> float:
        """Larger for a later period; a year or a quarter sorts at its end."""
        return (self.year or 0) + (self.last_month - 1) / 12 + (self.day or 31) / 384

    def matches(self, other: "Period") -> bool:
        """Whether one holds the other, or they share a part and differ in none: 2024 matches Q3 2024."""
        pairs = zip(self._parts(), other._parts(), strict=True)
        agreements = [mine == theirs for mine, theirs in pairs if mine and theirs]
        return (bool(agreements) and all(agreements)) or self.holds(other) or other.holds(self)

    def same(self, other: "Period") -> bool:
        if self.is_year or other.is_year:
            return self.year == other.year and self.months in (12, None) and other.months in (12, None)
        lengths_agree = self.months == other.months or None in (self.months, other.months)
        days_agree = not (self.day and other.day) or abs(self.day - other.day) < 4 * (self.day > 24) + 1
        return lengths_agree and days_agree and self.ends_with(other)

    def ends_with(self, other: "Period") -> bool:
        return self.gap(other) == 0

    def ends_near(self, other: "Period") -> bool:
        """Whether `other` is a year or a date that ends within days of this one's month."""
        near = self.gap(other) in (-1, 1) and other.day is not None and not 7 < other.day < 24
        return near and {self.months, other.months} <= {12, None}

    def starts_with(self, other: "Period") -> bool:
        return self.gap(other) == (self.months or 1) - (other.months or 1)

    def holds(self, other: "Period") -> bool:
        """Whether `other` is a shorter period within this one."""
        gap, length = self.gap(other), other.months or 1
        return gap is not None and length < (self.months or 1) and 0 <= gap <= (self.months or 1) - length

    def earlier(self, months: int) -> "Period":
        """The period of the same length that ends so many months sooner."""
        years, month = divmod(self.last_month - 1 - months, 12)
        # Without a year, nothing comes before January.
        year = self.year + years if self.year else years or None
        return replace(Period.ending(year, month + 1, self.months or 1, self.start, self.end), months=self.months)

    @property
    def previous(self) -> "Period":
        return self.earlier(self.months or 12)

    def gap(self, other: "Period") -> int | None:
        """How many months later than `other` this ends. A missing year is taken to be the other's."""
        if self.year and other.year:
            return 12 * (self.year - other.year) + self.last_month - other.last_month
        return None if min(self.year or 0, other.year or 0) < 0 else self.last_month - other.last_month

    def _parts(self) -> tuple[int | None, ...]:
        return self.year, self.quarter or (self.month and (self.month + 2) // 3), self.month, self.day

    def __str__(self) -> str:
        if self.months in (None, 1) or not self.month or self.day:
            name = [self.quarter and f"q{self.quarter}", self.month and MONTHS[self.month - 1], self.day]
        elif self.months == 6 and self.month % 6 == 0:
            name = [f"h{self.month // 6}"]
        else:
            name = [MONTHS[(self.month - (self.months or 1)) % 12], "to", MONTHS[self.month - 1]]
        return " ".join(str(part) for part in (*name, self.year) if part)
