"""Find years, halves, quarters, months and dates in text, however they are spelled."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache

from .interval import MONTHS, Period
from .numerals import YEAR

_MONTH_NUMBERS = {name[:3]: number for number, name in enumerate(MONTHS, 1)}
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "1st": 1, "2nd": 2, "3rd": 3, "4th": 4}

_MONTH = rf"(?:{'|'.join(MONTHS)}|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)(?: ?\.(?= ?\d))?)(?![a-z])"
_DAY = r"(?:3[01]|[12]\d|0?[1-9])"
_NUMERIC_MONTH = r"(?:1[0-2]|0?[1-9])"
_ENDS = r"(?!\d|[.,]\d{1,3}(?!\d)| ?%| (?:thousand|[mb]illion|percent))"
_FISCAL = r"(?:fy|cy|fiscal(?: year)?)"
_QUARTER = r"(?:q(?P<quarter>[1-4])|(?P<quarter_first>[1-4])q|quarter (?P<quarter_last>[1-4])(?!\d))"
_CLOCK = r"(?:[ t]\d\d?:\d\d(?::\d\d)?)?"

# The longest spelling of a period comes first. Each is tried only where a word or a number starts.
_SPELLINGS = [
    rf"(?P<year>{YEAR})[-/.](?P<month>{_NUMERIC_MONTH})[-/.](?P<day>{_DAY})(?!\d){_CLOCK}",
    rf"(?P<one>{_DAY})(?P<mark>[-/.])(?P<other>{_DAY})[-/.](?P<year>{YEAR}|\d\d)(?!\d){_CLOCK}",
    rf"(?P<day>{_DAY})(?P<mark>[-/.]?)(?P<month>{_MONTH})(?P=mark)(?P<year>{YEAR}|\d\d)(?!\d)",
    rf"(?P<day>{_DAY}) (?P<month>{_MONTH}) (?P<year>\d\d)$",
    rf"(?P<year>{YEAR})(?P<mark>[-/. ]?)(?P<month>{_MONTH})(?P=mark)(?P<day>\d\d)$",
    rf"(?P<month>{_MONTH})(?P<mark>[-/])(?P<day>{_DAY})(?P=mark)(?P<year>{YEAR}|\d\d)(?!\d)",
    rf"(?P<day>{_DAY})[-/]?(?P<month>{_MONTH})$",
    rf"(?P<day>{_DAY})(?:st|nd|rd|th|\.)? (?:of )?(?P<month>{_MONTH}),? (?P<year>{YEAR}){_ENDS}",
    rf"(?P<month>{_MONTH}) ?(?P<day>{_DAY})(?:st|nd|rd|th)? ?,? ?(?P<year>{YEAR}){_ENDS}",
    rf"(?P<month>{_MONTH})(?: of | ?, ?|[- /])?(?P<year>{YEAR}){_ENDS}",
    rf"(?P<month>{_MONTH})(?:-| ?['’])(?P<year>\d\d){_ENDS}",
    rf"(?P<month>{_MONTH}) ?(?P<day>{_DAY})(?:st|nd|rd|th)?{_ENDS}",
    rf"(?P<day>{_DAY})(?:st|nd|rd|th)? (?:of )?(?P<month>(?!may){_MONTH})(?! ?\d)",
    rf"(?P<month>{_MONTH})",
    rf"{_QUARTER}(?: of | ?, ?|[- /])?(?:{_FISCAL} ?)?['’]?(?P<year>{YEAR}|\d\d){_ENDS}",
    rf"(?:{_FISCAL} ?)?(?P<year>{YEAR}|(?<=y)\d\d)[- /]?{_QUARTER}(?!\w)",
    rf"{_QUARTER}(?!\w)",
    rf"(?P<ordinal>{'|'.join(_ORDINALS)})[- ]?(?:fiscal )?(?:quarter|qtr)"
    rf"(?:(?: of| in| ?,)? (?:{_FISCAL} ?)?(?P<year>{YEAR}|(?<=y)\d\d){_ENDS})?",
    rf"(?P<year>{YEAR})(?:-|m)(?P<month>0[1-9]|1[0-2]){_ENDS}",
    rf"(?P<month>{_NUMERIC_MONTH})/(?P<year>{YEAR}){_ENDS}",
    rf"(?:fy ?)?(?P<opening>{YEAR}|(?<=y)\d\d)[-/–](?P<year>\d\d){_ENDS}",
    rf"(?:fy|cy)[- ]?['’]?(?P<year>{YEAR}|\d\d){_ENDS}",
    rf"(?P<year>{YEAR}){_ENDS}",
]
_PATTERNS = [re.compile(spelling, re.IGNORECASE) for spelling in _SPELLINGS]
_START = re.compile(
    rf"(?<![\d$€£])(?<![$€£] )(?<!\d\.)(?:(?<![a-z])\d|{YEAR})"
    rf"|(?<![a-z])(?:{'|'.join(_MONTH_NUMBERS)}|q[1-4]|quarter|fy|cy|first|second|third|fourth)",
    re.IGNORECASE,
)
# FinQA's text has code points where the report had dashes, quotes and bullets: "the company 2019s".
CODE_POINT = re.compile(r"20(?:1[3489]|22)(?![aefp]\b)[a-z]|201[cd]")
_NUMERIC_DATE = re.compile(r"(?<![\d/-])(\d\d?)[/-](\d\d?)[/-](\d{4}|\d\d)(?![\d/-])")
_LONGEST_LABEL = 400
_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "nine": 9, "twelve": 12}
COUNT = rf"(?P<count>{'|'.join(_COUNTS)}|[2-9]|1[0-8])"
_OF_YEAR = rf"(?:(?: of| in| for|,)?(?: fiscal(?: year)?| fy| the year)? ?(?P<year>{YEAR})| of the year)?"
_PART_OF_A_YEAR = re.compile(
    r"\b(?:h(?P<half>[12])\b|(?P<half_first>[12])h\b"
    r"|(?P<ordinal>first|1st|second|2nd|last|final|back)[- ](?:half|(?:six|6) months(?= of| in))"
    rf"|(?:first {COUNT} months|(?P<nine>9m|nine months(?= (?:of )?{YEAR})))\b(?! ended)){_OF_YEAR}",
    re.IGNORECASE,
)
_ENDED = re.compile(
    rf"(?:{COUNT}[- ]months?|(?P<weeks>\d\d)[- ]weeks?|(?P<named>quarter|half[- ]year|year))s?(?: period)?"
    r" (?:end(?:ed|ing)|to|through)(?: on)? $",
    re.IGNORECASE,
)
_SHORT_FORMS = [
    (re.compile(r"\b(?:h([12])|([12])h) ?(?:fy ?)?['’]?(?:20)?(\d\d)\b(?![.,]\d|%)", re.I), r"h\1\2 20\3"),
    (re.compile(rf"\b(?:fy ?)?({YEAR})[- ]?(?:h([12])|([12])h)\b", re.I), r"h\2\3 \1"),
    (re.compile(r"\b([12])h\b", re.I), r"h\1"),
    (re.compile(r"\b9m ?['’]?(\d\d)\b", re.I), r"9m 20\1"),
    (re.compile(r"\b(?:f?ye|eoy) ?['’]?(?:20)?(\d\d)\b", re.I), r"year end 20\1"),
    (re.compile(r"(?<![\w-])F(1[7-9]|2\d)\b(?![-.,]\d)"), r"FY\1"),  # Others are more often a model or a code.
    (re.compile(r"(?<![\w'’])['’](\d\d)\b"), r"20\1"),
]
_LAST_DAY_AS_A_YEAR = 2027  # From "February 28" on, a day is the end of its month.
_YEAR_RANGE = re.compile(r"\b(20\d\d) ?[-–] ?(\d\d)\b(?![-/]\d)")
_BEFORE_MAY = re.compile(r"\b(?:in|for|of|to|from|and|or|between|than|during|since|through|until|over|vs\.?) $", re.I)


def find_periods(text: str, with_lengths: bool = False) -> list[Period]:
    """The periods in `text`, in order. 01/02/2024 is read month first, and 01.02.2024 day first.

    `with_lengths` also reads halves, "the first nine months" and "three months ended". It is for text that is known to
    be about periods: elsewhere "9m" and "2h" are amounts.
    """
    return list((_periods_in if len(text) <= _LONGEST_LABEL else _periods_in.__wrapped__)(text, with_lengths))


def label_periods(label: str) -> list[Period]:
    """With their lengths, and with short forms such as "1H24"."""
    return find_periods(respell_short_forms(label) if any(map(str.isdecimal, label)) else label, with_lengths=True)


@lru_cache(maxsize=8192)  # Every question reads the same labels again.
def _periods_in(text: str, with_lengths: bool) -> tuple[Period, ...]:
    if not with_lengths:
        return tuple(_scan(text))
    found = [_part_of_a_year(match) for match in _PART_OF_A_YEAR.finditer(text)]
    for period in find_periods(text):
        if not any(other.start <= period.start < other.end for other in found):
            found.append(_with_length(period, text))
    return tuple(sorted(found, key=lambda period: period.start))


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


def other_readings(labels: list[str]) -> dict[str, Period]:
    """Where a table does not show the order, each date as printed, with the day first. The firsts of months show it."""
    dates = list(_NUMERIC_DATE.finditer("\n".join(labels)))
    firsts, seconds = ({int(date[part]) for date in dates} for part in (1, 2))
    if not firsts | seconds <= {*range(1, 13)} or ({1} in (firsts, seconds) and len(firsts | seconds) > 2):
        return {}
    return {date[0]: Period(_full_year(date[3]), None, int(date[2]), int(date[1])) for date in dates}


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


def _part_of_a_year(match: re.Match[str]) -> Period:
    year = int(match["year"]) if match["year"] else None
    if match["count"] or match["nine"]:
        months = 9 if match["nine"] else min(count_in(match), 12)
        return Period.ending(year, months, months, *match.span())
    is_first = (match["half"] or match["half_first"] or match["ordinal"]).lower() in ("1", "first", "1st")
    return Period.ending(year, 6 if is_first else 12, 6, *match.span())


def _with_length(period: Period, text: str) -> Period:
    months = None if period.day else 1 if period.month else 3 if period.quarter else 12
    if months == 1 and text[period.end :].startswith(" quarter"):
        months = 3
    if period.month and (ended := _ENDED.search(text, max(0, period.start - 40), period.start)):
        if ended["weeks"]:
            months = max(round(int(ended["weeks"]) * 12 / 52), 1)
        else:
            months = count_in(ended) if ended["count"] else {"q": 3, "h": 6, "y": 12}[ended["named"][0].lower()]
    return replace(period, months=months)


def count_in(match: re.Match[str]) -> int:
    return _COUNTS.get(match["count"].lower()) or int(match["count"])
