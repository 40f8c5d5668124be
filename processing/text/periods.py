"""Find years, quarters, months and dates in text, however they are spelled."""

import re
from dataclasses import dataclass
from functools import lru_cache

MONTHS = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip
_MONTH_NUMBERS = {name[:3]: number for number, name in enumerate(MONTHS, 1)}
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "1st": 1, "2nd": 2, "3rd": 3, "4th": 4}

_MONTH = rf"(?:{'|'.join(MONTHS)}|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)(?: ?\.(?= ?\d))?)(?![a-z])"
_YEAR = r"(?:19|20)\d\d"
_DAY = r"(?:3[01]|[12]\d|0?[1-9])"
_NUMERIC_MONTH = r"(?:1[0-2]|0?[1-9])"
_ENDS = r"(?!\d|[.,]\d{1,3}(?!\d)| ?%| (?:thousand|[mb]illion|percent))"
_FISCAL = r"(?:fy|cy|fiscal(?: year)?)"
_QUARTER = r"(?:q(?P<quarter>[1-4])|(?P<quarter_first>[1-4])q|quarter (?P<quarter_last>[1-4])(?!\d))"
_CLOCK = r"(?:[ t]\d\d?:\d\d(?::\d\d)?)?"

# The longest spelling of a period comes first. Each is tried only where a word or a number starts.
_SPELLINGS = [
    rf"(?P<year>{_YEAR})[-/.](?P<month>{_NUMERIC_MONTH})[-/.](?P<day>{_DAY})(?!\d){_CLOCK}",
    rf"(?P<one>{_DAY})(?P<mark>[-/.])(?P<other>{_DAY})[-/.](?P<year>{_YEAR}|\d\d)(?!\d){_CLOCK}",
    rf"(?P<day>{_DAY})-(?P<month>{_MONTH})-(?P<year>{_YEAR}|\d\d)(?!\d)",
    rf"(?P<day>{_DAY})(?:st|nd|rd|th|\.)? (?:of )?(?P<month>{_MONTH}),? (?P<year>{_YEAR}){_ENDS}",
    rf"(?P<month>{_MONTH}) ?(?P<day>{_DAY})(?:st|nd|rd|th)? ?,? ?(?P<year>{_YEAR}){_ENDS}",
    rf"(?P<month>{_MONTH})(?: of | ?, ?|[- /])?(?P<year>{_YEAR}){_ENDS}",
    rf"(?P<month>{_MONTH})(?:-| ?['’])(?P<year>\d\d){_ENDS}",
    rf"(?P<month>{_MONTH}) ?(?P<day>{_DAY})(?:st|nd|rd|th)?{_ENDS}",
    rf"(?P<day>{_DAY})(?:st|nd|rd|th)? (?:of )?(?P<month>(?!may){_MONTH})(?! ?\d)",
    rf"(?P<month>{_MONTH})",
    rf"{_QUARTER}(?: of | ?, ?|[- /])?(?:{_FISCAL} ?)?['’]?(?P<year>{_YEAR}|\d\d){_ENDS}",
    rf"(?:{_FISCAL} ?)?(?P<year>{_YEAR}|(?<=y)\d\d)[- /]?{_QUARTER}(?!\w)",
    rf"{_QUARTER}(?!\w)",
    rf"(?P<ordinal>{'|'.join(_ORDINALS)})[- ]?(?:fiscal )?(?:quarter|qtr)"
    rf"(?:(?: of| in| ?,)? (?:{_FISCAL} ?)?(?P<year>{_YEAR}|(?<=y)\d\d){_ENDS})?",
    rf"(?P<year>{_YEAR})(?:-|m)(?P<month>0[1-9]|1[0-2]){_ENDS}",
    rf"(?P<month>{_NUMERIC_MONTH})/(?P<year>{_YEAR}){_ENDS}",
    rf"(?:fy ?)?(?P<opening>{_YEAR}|(?<=y)\d\d)[-/–](?P<year>\d\d){_ENDS}",
    rf"(?:fy|cy)[- ]?['’]?(?P<year>{_YEAR}|\d\d){_ENDS}",
    rf"(?P<year>{_YEAR}){_ENDS}",
]
_PATTERNS = [re.compile(spelling, re.IGNORECASE) for spelling in _SPELLINGS]
_START = re.compile(
    rf"(?<![\d$€£])(?<![$€£] )(?<!\d\.)(?:(?<![a-z])\d|{_YEAR})"
    rf"|(?<![a-z])(?:{'|'.join(_MONTH_NUMBERS)}|q[1-4]|quarter|fy|cy|first|second|third|fourth)",
    re.IGNORECASE,
)
# FinQA's text has code points where the report had dashes, quotes and bullets: "the company 2019s".
CODE_POINT = re.compile(r"20(?:1[3489]|22)(?![aefp]\b)[a-z]|201[cd]")
_NUMERIC_DATE = re.compile(r"(?<![\d/-])(\d\d?)[/-](\d\d?)[/-](\d{4}|\d\d)(?![\d/-])")
_LONGEST_LABEL = 200
_BEFORE_MAY = re.compile(r"\b(?:in|for|of|to|from|and|or|between|than|during|since|through|until|over|vs\.?) $", re.I)


@dataclass(frozen=True, slots=True)
class Period:
    """A period and where the text names it. Parts that the text leaves out are None."""

    year: int | None
    quarter: int | None
    month: int | None
    day: int | None
    start: int
    end: int

    @property
    def order(self) -> float:
        """Larger for a later period; a year or a quarter sorts at its end."""
        month = self.month or 3 * (self.quarter or 4)
        return (self.year or 0) + (month - 1) / 12 + (self.day or 31) / 384

    def matches(self, other: "Period") -> bool:
        """Whether the two share a part and differ in none: 2024 matches Q3 2024, which matches August 2024."""
        pairs = zip(self._parts(), other._parts(), strict=True)
        agreements = [mine == theirs for mine, theirs in pairs if mine and theirs]
        return bool(agreements) and all(agreements)

    def _parts(self) -> tuple[int | None, ...]:
        return self.year, self.quarter or (self.month and (self.month + 2) // 3), self.month, self.day

    def __str__(self) -> str:
        parts = (self.quarter and f"q{self.quarter}", self.month and MONTHS[self.month - 1], self.day, self.year)
        return " ".join(str(part) for part in parts if part)


def find_periods(text: str) -> list[Period]:
    """The periods in `text`, in order. 01/02/2024 is read month first, and 01.02.2024 day first."""
    return list(_periods_in_a_label(text)) if len(text) <= _LONGEST_LABEL else _scan(text)


@lru_cache(maxsize=1024)  # A label is read for its table, for the question and for the layout.
def _periods_in_a_label(text: str) -> tuple[Period, ...]:
    return tuple(_scan(text))


def _scan(text: str) -> list[Period]:
    periods: list[Period] = []
    for start in _START.finditer(text):
        if periods and start.start() < periods[-1].end:
            continue
        for pattern in _PATTERNS:
            match = pattern.match(text, start.start())
            if match and (period := _read_period(match)):
                periods.append(period)
                break
    return periods


def spell_periods(text: str) -> str:
    """`text` with one spelling for every period: "FY24" becomes "2024", "31/12/2024" "december 31 2024"."""
    pieces = []
    position = 0
    for period in find_periods(text):
        before = " " if text[period.start - 1 : period.start].isalpha() else ""
        pieces += [text[position : period.start], before, str(period)]
        position = period.end
    return "".join(pieces) + text[position:]


def settle_date_order(labels: list[str]) -> tuple[list[str], str | None]:
    """Read a table's dates in one order, and say so if they do not show it: by 31/01/2024, 01/02/2024 is February.

    Dates that put the day first come back spelled out, so that they read the same on their own.
    """
    dates = [(int(match[1]), int(match[2]), match[0]) for match in _NUMERIC_DATE.finditer("\n".join(labels))]
    unclear = [text for one, other, text in dates if one != other and max(one, other) <= 12]
    if not unclear or any(other > 12 for _, other, _ in dates):
        return labels, None
    note = None
    day_first = any(one > 12 for one, _, _ in dates)
    if not day_first:
        # A series of the first of each month is far likelier than one of the first days of January.
        day_first = len({other for _, other, _ in dates}) > 2 and {one for one, _, _ in dates} == {1}
        note = (
            f"The date {unclear[0]} is ambiguous and was read with the {'day' if day_first else 'month'} first. "
            "Write dates as YYYY-MM-DD to settle it."
        )
    return [_NUMERIC_DATE.sub(_spell_day_first, label) for label in labels] if day_first else labels, note


def _spell_day_first(match: re.Match[str]) -> str:
    month = int(match[2])
    return f"{int(match[1])} {MONTHS[month - 1].title()} {_full_year(match[3])}" if 1 <= month <= 12 else match[0]


def _read_period(match: re.Match[str]) -> Period | None:
    parts = {name: value.lower() for name, value in match.groupdict().items() if value}
    if CODE_POINT.match(match.string, match.start()) or (parts == {"month": "may"} and not _is_month_of_may(match)):
        return None
    year = _full_year(parts["year"]) if "year" in parts else None
    if "opening" in parts and year != _full_year(parts["opening"]) + 1:
        return None
    day = int(parts["day"]) if "day" in parts else None
    month = (_MONTH_NUMBERS.get(parts["month"][:3]) or int(parts["month"])) if "month" in parts else None
    if "one" in parts:
        month, day = int(parts["one"]), int(parts["other"])
        if month > 12 or (parts["mark"] == "." and day <= 12):
            month, day = day, month
        if month > 12:
            return None
    digit = parts.get("quarter") or parts.get("quarter_first") or parts.get("quarter_last")
    quarter = int(digit) if digit else _ORDINALS.get(parts.get("ordinal", ""))
    return Period(year, quarter, month, day, match.start(), match.end())


def _full_year(digits: str) -> int:
    year = int(digits)
    return year if year >= 100 else year + (2000 if year < 70 else 1900)


def _is_month_of_may(match: re.Match[str]) -> bool:
    """Tell the month from the verb."""
    text, start = match.string, match.start()
    if match[0] == "May" or match.end() == len(text):
        return True
    return bool(_BEFORE_MAY.search(text, max(0, start - 10), start)) and not text.startswith(" not", match.end())
