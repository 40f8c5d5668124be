"""Reads a column's cells as days or longer periods. The column as a whole settles the order and the century."""

import datetime
import re
from collections import Counter
from collections.abc import Collection
from functools import lru_cache, partial
from itertools import pairwise

from ...tables.cells import read_packed_dates
from ...tables.grid import Raw
from ...text.interval import MONTHS, Period
from ...text.quantities import cell_text
from ...text.words import spoken
from ..windows import WEEKDAYS, find_windows
from .amounts import PLAIN_NUMBER
from .cells import Cells, Reading, Texts, read_most

_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d(?:[ T]\d\d:[\d:.]+ ?(?:Z|UTC|[-+][\d:]+)?)?")
_CLOCK = re.compile(
    r"(?:,? (?:at )?|:|(?<=\d)T)\d\d?(?::\d\d(?::\d\d(?:[.,]\d+)?)?|\.\d\d\.\d\d(?:\.\d+|(?= ?[ap]m)))"
    r"(?: ?[ap]\.?m\.?)?(?: ?(?-i:Z|[A-Z]{3,4}))?(?: ?[-+]\d\d?(?::?\d\d)?)?(?: \([\w ]+\))?(?= \d{4}$|$)",
    re.IGNORECASE,
)
_RESPELLINGS = [
    (re.compile(r"(\d{4})[年년] ?(\d\d?)[月월] ?(\d\d?)[日일]"), r"\1-\2-\3"),
    (re.compile(r"((?:19|20)\d\d)([01]\d)([0-3]\d)T[0-2]\d{3,5}Z?"), r"\1-\2-\3"),
    (re.compile(r"(\d\d?)\. (\d\d?)\. (\d{4})"), r"\1.\2.\3"),
    (re.compile(r"(\d\d?)/ ?(\d\d?)' ?(\d\d)"), r"\1/\2/\3"),  # Quicken's
    (re.compile(r"(\d{4})[-/ ]([A-Za-z]{3,9})"), r"\2 \1"),
]
_OF_PERIODS = [(re.compile(r"([A-Za-z]{3,9}) ?(\d\d)"), r"\1-\2"), (re.compile(r"F(\d\d)"), r"FY\1")]
_SERIAL = re.compile(r"\d{5}(?:\.\d+)?")
_DAY_AND_MONTH = re.compile(r"(\d\d?)[/.](\d\d?)\.?")
_NAMES_DAYS = re.compile(r"\b(?:date|day)\b")
_WEEKDAY = re.compile(r"[ ,(]*\b(mon|tue|wed|thu|fri|sat|sun)(?:s|rs?|(?:s|nes|rs|ur)?day)?\b[ .,)]*", re.IGNORECASE)
_IN_FIGURES = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)")
_NAMES_THE_PAST = re.compile(r"\b(?:birth\w*|born|dob|hired?|joined|founded|built|died|death)\b")
_NAMES_A_PERIOD = re.compile(r"\b(?:month|quarter|period|year|fy)\b")


def read_dates(name: str, filled: Cells, texts: Texts) -> Reading | None:
    if packed := read_packed_dates(name, (texts.get(cell) or cell_text(cell) for cell in filled)):
        values = {cell: packed[0][texts.get(cell) or cell_text(cell)] for cell in filled}
        return Reading(values, {"kind": "date", "grain": "day", "order_is_open": packed[0] != packed[-1]})
    words = spoken(name)
    if _NAMES_DAYS.search(words):
        texts = texts | _serial_days(filled, texts) | _days_without_a_year(texts)
    spell = partial(_bare, is_of_periods=bool(_NAMES_A_PERIOD.search(words)))
    if not read_most(filled, lambda cell: _window_of(spell(texts.get(cell, "")))):
        return None
    if all(_is_season(text) for text in texts.values() if text):
        return None
    bare = {cell: spell(text) for cell, text in texts.items()}
    in_figures = {cell: match for cell, text in bare.items() if (match := _IN_FIGURES.fullmatch(text))}
    if _has_the_year_first(list(in_figures.values())):
        bare, in_figures = bare | {cell: f"{one[3]}/{one[4]}/{one[1]}" for cell, one in in_figures.items()}, {}
    day_first, is_open = _order(name, in_figures, texts)
    is_open |= _were_partly_swapped(list(bare.values()), list(in_figures.values()))
    bare |= {cell: _month_first(match, day_first) for cell, match in in_figures.items()}
    windows = {cell: window for cell, text in bare.items() if (window := _window_of(text))}
    windows |= _in_their_century(name, {cell: one for cell, one in windows.items() if _has_short_year(one, bare[cell])})

    shapes = Counter((window.grain, window.year is not None) for window in windows.values())
    grain, dated = next((shape for shape, _ in shapes.most_common(1)), ("", False))
    starts = {
        cell: one.first_day for cell, one in windows.items() if (one.grain, one.year is not None) == (grain, dated)
    }
    if grain == "half" or not (values := read_most(filled, starts.get)):
        return None
    return Reading(values, {"kind": "date", "grain": grain, "dated": dated, "order_is_open": is_open})


def _bare(text: str, is_of_periods: bool) -> str:
    """Without its weekday and its time, in a spelling that `find_windows` knows. Under Month, "Jan 24" has a year."""
    if len(text) > 80 or _ISO_DATE.fullmatch(text):
        return text
    text = _WEEKDAY.sub("", _CLOCK.sub("", text))
    for pattern, spelling in (*_RESPELLINGS, *_OF_PERIODS) if is_of_periods else _RESPELLINGS:
        if match := pattern.fullmatch(text):
            return match.expand(spelling)
    return text


def _serial_days(filled: Cells, texts: Texts) -> Texts:
    """A spreadsheet's numbers among dates that were typed as text."""
    shown = {cell: texts.get(cell) or cell_text(cell) for cell in filled}
    found = {cell: read_packed_dates("date", [text]) for cell, text in shown.items() if _SERIAL.fullmatch(text)}
    return {cell: str(days[0][shown[cell]]) for cell, days in found.items() if days}


def _days_without_a_year(texts: Texts) -> Texts:
    """ "15/01", where the column shows the order. "01/24" may be a month, unless many days follow it."""
    found = {cell: match for cell, text in texts.items() if (match := _DAY_AND_MONTH.fullmatch(text))}
    firsts, seconds = ({int(match[part]) for match in found.values()} for part in (1, 2))
    if found and max(firsts) > 12 and seconds <= {*range(1, 13)}:
        return {cell: f"{MONTHS[int(match[2]) - 1]} {match[1]}" for cell, match in found.items()}
    if len(seconds) > 8 and min(seconds) < 10 and max(seconds) > 12 and firsts <= {*range(1, 13)}:
        return {cell: f"{MONTHS[int(match[1]) - 1]} {match[2]}" for cell, match in found.items()}
    return {}


def _has_the_year_first(dates: list[re.Match[str]]) -> bool:
    """Whether "24-01-15" and its like are in the order of time only so."""
    if len(dates) < 3 or any(len(date[0]) != 8 or int(date[3]) > 12 or int(date[4]) > 31 for date in dates):
        return False

    def are_sorted(*parts: int) -> bool:
        keys = [date.group(*parts) for date in dates]
        return sorted(keys) in (keys, keys[::-1])

    is_steady = len({date[1] for date in dates}) < len({date[4] for date in dates}) > 2
    return is_steady and are_sorted(1, 3, 4) and not (are_sorted(4, 3, 1) or are_sorted(4, 1, 3))


@lru_cache(maxsize=8192)
def _window_of(text: str) -> Period | None:
    if _ISO_DATE.fullmatch(text):
        try:
            return Period.around(datetime.date.fromisoformat(text[:10]), "day")
        except ValueError:
            return None
    if len(text) > 40 or PLAIN_NUMBER.fullmatch(text):
        return None
    found = find_windows(text)
    return found[0][0] if len(found) == 1 and found[0][1:] == (0, len(text)) else None


def _is_season(text: str) -> bool:
    """ "2010-11" is no November where it follows "2009-10"."""
    return bool(re.fullmatch(r"\d{4}[-/]\d\d", text)) and (int(text[:4]) + 1) % 100 == int(text[5:])


def _month_first(date: re.Match[str], day_first: bool) -> str:
    return f"{date[3]}/{date[1]}/{date[4]}" if day_first else f"{date[1]}/{date[3]}/{date[4]}"


def _order(name: str, dates: dict[Raw, re.Match[str]], texts: Texts) -> tuple[bool, bool]:
    """Whether the day comes first, and whether that is only a guess."""
    pairs = {(int(date[1]), int(date[3])) for date in dates.values()}
    firsts, seconds = {one for one, _ in pairs}, {other for _, other in pairs}
    day_first, month_first = max(firsts, default=0) > 12, max(seconds, default=0) > 12
    if day_first != month_first or not any(one != other and max(one, other) <= 12 for one, other in pairs):
        return day_first, False
    if day_first:  # The column has both orders.
        return False, True
    fitting = [order for order in (False, True) if _weekdays_fit(dates, texts, order)]
    if len(fitting) == 1:
        return fitting[0], False
    if all(date[2] == "." for date in dates.values()):
        return True, False
    # The first of each month is far likelier than the first days of January, year after year.
    is_monthly = {1} in (firsts, seconds) and len(pairs) > 2
    is_plain = len({date[4] for date in dates.values()}) > 1 or bool(_NAMES_A_PERIOD.search(spoken(name)))
    return is_monthly and firsts == {1}, not (is_monthly and is_plain)


def _were_partly_swapped(texts: list[str], dates: list[re.Match[str]]) -> bool:
    """A spreadsheet that expects the other order makes wrong dates up to the 12th, and leaves the rest as text."""
    days = {(text[5:7], text[8:10]) for text in texts if _ISO_DATE.fullmatch(text)}
    are_left = bool(dates) and all(max(int(date[1]), int(date[3])) > 12 for date in dates)
    return are_left and any(month != day for month, day in days) and all(day <= "12" for _, day in days)


def _weekdays_fit(dates: dict[Raw, re.Match[str]], texts: Texts, day_first: bool) -> bool:
    named = ((_WEEKDAY.search(texts[cell]), _window_of(_month_first(date, day_first))) for cell, date in dates.items())
    return all(WEEKDAYS[day.first_day.weekday()][:3] == name[1].title() for name, day in named if name and day)


def _has_short_year(window: Period, text: str) -> bool:
    return window.year is not None and str(window.year) not in text


def _in_their_century(name: str, windows: dict[Raw, Period]) -> dict[Raw, Period]:
    """Years of two digits lie as close together as they can, around 1950 to 2049. No birth is still to come."""
    if not windows:
        return {}
    first, last = _shortest_run({(window.year or 0) % 100 for window in windows.values()})
    century = 1900 if first + last >= 100 else 2000
    if _NAMES_THE_PAST.search(spoken(name)) and century + last > datetime.date.today().year:
        century -= 100
    start = century + first
    moved = {cell: one.in_year(start + ((one.year or 0) - start) % 100) for cell, one in windows.items()}
    return {cell: window for cell, window in moved.items() if window.exists}


def _shortest_run(years: Collection[int]) -> tuple[int, int]:
    """Its ends. One that passes the turn of a century ends above 99."""
    ordered = sorted(years)
    runs = [(ordered[0], ordered[-1]), *((later, 100 + year) for year, later in pairwise(ordered))]
    return min(runs, key=lambda run: run[1] - run[0])
