"""Finds the periods that a question names, as conditions on the columns that can tell them."""

import datetime
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...text.interval import Period
from ...text.numerals import WORDS, read_words
from ..columns import Column
from ..execution.sql import can_select, is_within
from ..operands import Operand
from ..parts import fiscal_date
from ..windows import find_windows, spell_window, whole_year, window_before
from .links import Link, Wording

_RELATIVE = re.compile(
    rf"\b(?:(?P<which>last|past|this|current|latest|most recent) (?:(?P<count>\d{{1,3}}|{WORDS}) )?"
    r"(?:fiscal |financial )?(?P<unit>day|week|month|quarter|year)s?(?! of| in \d)|ytd|year[- ]to[- ]date)\b",
    re.IGNORECASE,
)
_THE_LATEST = re.compile(r"\b(?:last|this|latest|most recent) $", re.IGNORECASE)
_DAYS_TO_SPARE = 14  # A list that ends so near to the end of a period has all of it.


@dataclass
class AskedPeriod:
    window: Period
    words: list[int]
    trait: str = "asked"  # or "newest", counted from the table's last date, or "opening", the first of the last few


def asked_periods(wording: Wording, columns: Sequence[Column], year: int | None, opens: int = 1) -> list[AskedPeriod]:
    """`year` is that of an earlier question, for a month or a quarter without one."""
    asked = []
    newest, is_dated = _newest(columns), any(column.dated for column in columns)
    for window, start, end in find_windows(wording.text):
        latest = _THE_LATEST.search(wording.text, 0, start) if newest and is_dated and not window.year else None
        own = newest.year - (window.first_month > newest.month) if newest and latest else window.year
        dated = window.in_year(own or year)
        words = wording.within(latest.start() if latest else start, end)
        asked.append(AskedPeriod(dated if dated.exists else window, words))
    matches = list(_RELATIVE.finditer(wording.text)) if newest else []
    for match in matches:
        if newest is None or (not match["unit"] and asked):
            continue
        unit, count = (match["unit"] or "year").lower(), match["count"] or "1"
        steps = (int(count) if count.isdecimal() else int(read_words(count))) * (7 if unit == "week" else 1) - 1
        last = fiscal_date(newest, opens) if unit in ("year", "quarter") else newest
        window = Period.around(last, "day" if unit == "week" else unit, is_dated)
        trait = "opening" if steps > 0 else "newest"
        is_last = (match["which"] or "").lower() == "last" and steps == 0
        is_bare = not wording.text[: match.start()].lower().endswith("the ")
        is_second = is_last and (len(matches) > 1 or (is_bare and _is_under_way(window, last, columns, opens)))
        for _ in range(1 if is_second else steps):
            window = window_before(window)
        asked.append(AskedPeriod(window, wording.within(*match.span()), trait))
    return sorted(asked, key=lambda period: period.words)


def _is_under_way(window: Period, newest: datetime.date, columns: Sequence[Column], opens: int) -> bool:
    """Whether the table's newest period is "this" one, so that "last" is the one before. A year always is."""
    if window.grain == "day" or not window.year:
        return False
    is_cut_short = columns[0].grain == "day" and newest.day > 1 and (window.last_day - newest).days > _DAYS_TO_SPARE
    before = link_period(window_before(window), [], columns, opens)
    return (window.grain == "year" or is_cut_short) and any(link.rows for link in before)


def link_period(window: Period, words: Sequence[int], columns: Sequence[Column], opens: int = 1) -> Iterator[Link]:
    """Where the year and the month have a column each, each gets its part."""
    in_any_year = window.in_year(None)
    undated = [one for one in columns if not one.dated and window.grain != "year" and can_select(one, in_any_year)]
    years = [column for column in columns if column.grain == "year"]
    parts = [(column, window) for column in columns if can_select(column, window)]
    if window.year and undated and years and not parts:
        parts = [(years[0], whole_year(window.year)), (undated[0], in_any_year)]
    for column, part in parts:
        first = opens if column.kind == "date" and column.dated and part.grain not in ("month", "day") else 1
        operand = Operand(column.name, "", "in", spell_window(part), first)
        yield Link(operand, column, dict.fromkeys(words, 1.0), 1.0, rows_in(column, part, first))


def rows_in(column: Column, window: Period, opens: int = 1) -> int:
    return sum(count for value, count in column.counts.items() if is_within(column, window, fiscal_date(value, opens)))


def _newest(columns: Sequence[Column]) -> datetime.date | None:
    if not columns:
        return None
    column = next((column for column in columns if column.dated), columns[0])
    if column.kind == "date":
        return column.high
    return datetime.date(int(column.high), 12, 31) if column.grain == "year" else None
