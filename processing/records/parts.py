"""The parts of a cell that a program can name: a date's month, a time of day, the items of a list."""

import datetime
import re
from collections import Counter
from dataclasses import replace
from itertools import islice

from .columns import Column
from .execution.queries import ITEM, Field

# {0} is the date, and {1} the part itself. Quarters that lie in one year are headed without it.
_OF_DATES = {
    "year": Field("year({0})", "number", "CAST({1} AS VARCHAR)"),
    "quarter": Field(
        "date_trunc('quarter', {0})",
        "date",
        "strftime({1}, '%Y-Q') || quarter({1})",
        heading="CASE WHEN min(year({1})) OVER () < max(year({1})) OVER () THEN strftime({1}, '%Y-Q') ELSE 'Q' END"
        " || quarter({1})",
    ),
    "month": Field("date_trunc('month', {0})", "date", "strftime({1}, '%Y-%m')"),
    "weekday": Field("isodow({0})", "number", "dayname({0})", heading="min(dayname({0}))"),
    "week": Field("date_trunc('week', {0})", "date", "strftime({1}, '%Y-%m-%d')"),
    "daytype": Field("CASE WHEN isodow({0}) > 5 THEN 'Weekend' WHEN isodow({0}) < 6 THEN 'Weekday' END", "text"),
}
_QUARTER_OF_ANY_YEAR = Field("quarter({0})", "number", "'Q' || {1}")
_BY_GRAIN = {"day": tuple(_OF_DATES), "month": ("year", "quarter"), "quarter": ("year",)}
DAYPARTS = {"Night": 5, "Morning": 12, "Afternoon": 17, "Evening": 21}  # Each ends at this hour, and night follows.
AMOUNTS = ("time", "item_count")

_TIME = r"(\d+):\d\d(?::\d\d)?(?: ?[AaPp][Mm])?"
_DURATION = r"(?i)(?:\d+ ?(?:d|days?|h|hrs?|hours?|m|mins?|minutes?|s|secs?|seconds?)\b ?)+"
_SEPARATOR, _AROUND_AN_ITEM = "[,;|]", " []'\""
_SAMPLE = 500  # different cells
_LONGEST_ITEM = 40  # characters


def parts_of(column: Column) -> tuple[str, ...]:
    of_dates = _BY_GRAIN.get(column.grain, ()) if column.kind == "date" else ()
    of_times = {"clock": ("time", "hour", "daypart"), "": ()}.get(timing(column), ("time",))
    of_lists = ("item", "item_count") if items_of(column) else ()
    return (*(part for part in of_dates if column.dated or part != "year"), *of_times, *of_lists)


def part_field(column: Column, part: str, values: str, printed: str) -> Field:
    """`values` and `printed` are the SQL of the column's values, and of its cells as the file has them."""
    if part in _OF_DATES:
        pattern = _OF_DATES[part] if column.dated else _QUARTER_OF_ANY_YEAR
        sql = pattern.sql.format(values)
        return Field(sql, pattern.kind, pattern.label.format(values, sql), heading=pattern.heading.format(values, sql))
    if part.startswith("item"):
        around = _AROUND_AN_ITEM.replace("'", "''")
        items = f"[nullif(trim(x, '{around}'), '') FOR x IN string_split_regex({values}, '{_SEPARATOR}')]"
        items = f"list_distinct({items})"
        return Field(ITEM, "text", items=items) if part == "item" else Field(f"coalesce(len({items}), 0)")
    time = _time(column, printed if column.kind == "date" else values)
    if part == "time":
        return replace(time, day=values * (column.kind == "date"))
    if part == "hour":
        return Field(hour := f"CAST(floor({time.sql}) AS INTEGER)", "number", f"format('{{:02d}}:00', {hour})")
    cases = " ".join(f"WHEN {time.sql} < {end} THEN '{name}'" for name, end in (*DAYPARTS.items(), ("Night", 25)))
    return Field(f"CASE {cases} END", "text")


def _time(column: Column, text: str) -> Field:
    """In hours. Minutes and seconds, as in 3:45, look the same and come out in minutes."""
    if timing(column) == "units":
        return Field(f"round(epoch(TRY_CAST({text} AS INTERVAL)) / 3600, 9)", label=text)
    shown = f"regexp_extract(CAST({text} AS VARCHAR), '{_TIME}')"
    hours = f"epoch(TRY_CAST(rtrim({shown}, ' AaPpMm') AS INTERVAL)) / 3600"
    if any(cell[-1] in "Mm" for cell in _texts(column)):
        half = f"lower(right({shown}, 2))"
        hours = f"CASE {half} WHEN 'am' THEN {hours} % 12 WHEN 'pm' THEN {hours} % 12 + 12 ELSE {hours} END"
    return Field(f"round({hours}, 9)", label=shown, is_clock=timing(column) == "clock")


def _texts(column: Column) -> list[str]:
    cells = (cell for cell, value in column.readings.items() if isinstance(cell, str) and value is not None)
    return [cell.strip() for cell in islice(cells, _SAMPLE)]


def timing(column: Column) -> str:
    """ "clock" for times of day, "span" for 31:05:00, "units" for 2h 30m, and "" for a column without times."""
    if "timing" not in column.cache:
        texts = _texts(column) if column.kind == "text" or column.grain == "day" else []
        find = re.search if column.kind == "date" else re.fullmatch
        times = [found for text in texts if (found := find(_TIME, text))]
        # A workbook prints no time at midnight, and a database prints midnight where there is no time.
        is_timed = len(times) > (0.5 if column.kind == "date" else 0.8) * len(texts)
        if is_timed and any(found[0].strip("0:") for found in times):
            column.cache["timing"] = "clock" if max(int(found[1]) for found in times) <= 24 else "span"
        else:
            in_units = sum(bool(re.fullmatch(_DURATION, text)) for text in texts) > 0.8 * len(texts)
            column.cache["timing"] = "units" * in_units
    return column.cache["timing"]


def split_items(cell: str) -> set[str]:
    return {item.strip(_AROUND_AN_ITEM) for item in re.split(_SEPARATOR, cell)} - {""}


def items_of(column: Column) -> Counter[str]:
    """The rows that have each item, if the cells are lists: in brackets, or of short items that recur in others."""
    if "items" not in column.cache:
        cells = list(islice(column.counts, _SAMPLE)) if column.kind == "text" else []
        lists = [split_items(cell) for cell in cells if re.search(_SEPARATOR, cell)]
        is_list = 10 * len(lists) > len(cells)
        if is_list and not all(cell.startswith("[") for cell in cells):
            items = [item for cell in cells for item in split_items(cell)]
            is_short = sum(len(item) <= _LONGEST_ITEM for item in items) >= 0.95 * len(items)
            # "Austin, TX" always has two.
            varies = len(lists) < len(cells) or len(set(map(len, lists))) > 1
            is_list = is_short and varies and len(set(items)) <= 0.7 * len(items)
        column.cache["items"] = counts = Counter[str]()
        for cell, rows in column.counts.items() if is_list else ():
            counts.update(dict.fromkeys(sorted(split_items(cell)), rows))
    return column.cache["items"]


def fiscal_date(date: datetime.date, opens: int) -> datetime.date:
    """The month that stands in the calendar year where this one stands in a year that opens with the month `opens`."""
    if opens == 1:
        return date
    year, month = divmod(12 * date.year + date.month + 12 - opens, 12)
    return datetime.date(min(year, datetime.MAXYEAR), month + 1, 1)


def fiscal_sql(date: str, opens: int) -> str:
    return date if opens == 1 else f"CAST({date} + INTERVAL {13 - opens} MONTH AS DATE)"
