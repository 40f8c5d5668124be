"""SQL that turns a column's cells, as a database would load them, into the values that were read from them."""

import datetime
import math
import re
from collections.abc import Callable
from functools import partial
from typing import Any

from ...tables.cells import PACKED_DATES, SERIAL_ZERO
from ...text.quantities import cell_text, read_cell
from ..columns import Column

Spell = Callable[[Any], str]
Rule = tuple[str, Callable[[str], Any]]  # SQL, and what it would make of a cell

_DAYS = [
    f"{a}{mark}{b}{mark}{year}" for year in ("%Y", "%y") for mark in "/-." for a, b in (("%m", "%d"), ("%d", "%m"))
]
_DAYS += ["%Y/%m/%d", "%d-%b-%Y", "%d-%b-%y", "%d %b %Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y", "%d%b%Y", "%Y-%b-%d"]
_DATE_FORMATS = [day + clock for day in _DAYS for clock in ("", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p")]
_DATE_FORMATS += ["%Y-%m", "%m/%Y", "%b %Y", "%B %Y", "%b-%y", "%b-%Y", "%A, %d %B %Y", "%A, %B %d, %Y"]
# DuckDB's `read_csv` takes the first of these that fits, with any mark between the parts. 09/03/24 is in 2009.
_SNIFFED = ("%y-%m-%d", "%Y-%m-%d", "%d-%m-%y", "%d-%m-%Y", "%m-%d-%y", "%m-%d-%Y")
_LATE_COMMA = r",(\d\d?)$"


class NoSql(Exception):
    """No query over the user's own table is sure to give the answer."""


def conversion(column: Column, name: str, spell: Spell, may_be_text: bool = False) -> str:
    """SQL that gives a column's values from its cells: one rule for most, and a list of those that it would misread.

    Plain numbers are taken to have been loaded as numbers, unless other rows' cells `may_be_text`.
    """
    cells = {cell: value for cell, value in column.readings.items() if isinstance(cell, str)}
    text = f"CAST({name} AS VARCHAR)"
    if column.kind == "date":
        text = _as_printed(cells, name, spell)
        rule, read = _date_rule(column, cells, name, text)
    else:
        rule, read = (_number_rule if column.kind == "number" else _text_rule)(column, cells, name, spell)
    rule = f"TRY_CAST({name} AS DOUBLE)" if may_be_text and rule == name and column.kind == "number" else rule
    others = {cell: value for cell, value in cells.items() if read(cell) != value}
    if not column.is_complete and any(value is not None and re.search(r"\d", cell) for cell, value in others.items()):
        raise NoSql  # Each is only an example of its like.
    listed = " ".join(f"WHEN {spell(cell)} THEN {spell(value)}" for cell, value in others.items())
    return f"CASE {text} {listed} ELSE {rule} END" if others else rule


def _text_rule(column: Column, cells: dict[str, Any], name: str, spell: Spell) -> Rule:
    if column.flags:  # It may have been loaded as true and false.
        said = {is_yes: value for value, is_yes in column.flags.items()}
        cases = " ".join(f"WHEN {is_yes} THEN {spell(value)}" for is_yes, value in said.items())
        rule = f"CASE TRY_CAST(trim(CAST({name} AS VARCHAR)) AS BOOLEAN) {cases} END"
        return rule, cells.get
    if any(cell != cell.strip(" ") for cell in cells):
        return f"nullif(trim(CAST({name} AS VARCHAR)), '')", lambda cell: cell.strip(" ") or None
    is_text = all(cell is None or (isinstance(cell, str) and cell == value) for cell, value in column.readings.items())
    return name if is_text else f"CAST({name} AS VARCHAR)", str


def _number_rule(column: Column, cells: dict[str, Any], name: str, spell: Spell) -> Rule:
    if all(_as_float(cell) == value is not None and not re.match(r"0\d|\+", cell) for cell, value in cells.items()):
        return name, _as_float
    if any(":" in cell and value is not None for cell, value in cells.items()):
        text = f"CAST({name} AS VARCHAR)"
        return f"coalesce(TRY_CAST({text} AS DOUBLE), epoch(TRY_CAST({text} AS INTERVAL)) / 3600)", cells.get
    if all(value is None or _as_float(cell) == value for cell, value in cells.items()):
        return f"TRY_CAST({name} AS DOUBLE)", _as_float
    swapped = {"(": "-", "−": "-"} | ({",": "."} if column.decimal_mark == "," else {})
    # A letter may be a scale, as in "1.2k". Dropping it would misread such cells where only a sample is known.
    plain = (
        cell for cell, value in cells.items() if (number := read_cell(cell)) and number.scale == 1 and value is not None
    )
    seen = {character for cell in plain for character in cell}
    swapped = {old: new for old, new in swapped.items() if old in seen}
    dropped = "".join(sorted(seen - {*"0123456789-", *swapped, column.decimal_mark}))
    old, new, divisor = "".join(swapped), "".join(swapped.values()), 100 if column.percent else 1
    table = str.maketrans(old, new, dropped)
    text = f"CAST({name} AS VARCHAR)"
    if has_both_marks := column.decimal_mark == "." and any(re.search(_LATE_COMMA, cell) for cell in cells):
        text = f"regexp_replace({text}, '{_LATE_COMMA}', '.\\1')"
    rule = f"TRY_CAST(translate({text}, {spell(old + dropped)}, {spell(new)}) AS DOUBLE)"

    def read(cell: str) -> float | None:
        value = _as_float((re.sub(_LATE_COMMA, r".\1", cell) if has_both_marks else cell).translate(table))
        return None if value is None else float(f"{value / divisor:.15g}")

    return f"round({rule} / 100, 12)" if column.percent else rule, read


def _as_float(text: str) -> float | None:
    try:
        return float(text) if text.isascii() else math.nan
    except ValueError:
        return None


def _date_in(pattern: str, cell: str) -> datetime.date | None:
    try:
        return datetime.datetime.strptime(cell if pattern else cell[:10], pattern or "%Y-%m-%d").date()
    except ValueError:
        return None


def _as_printed(cells: dict[str, Any], name: str, spell: Spell) -> str:
    """A column of dates as text. Where DuckDB would have made the wrong dates of it, that is undone."""
    text, mark = f"CAST({name} AS VARCHAR)", re.search("[-/.]", next(iter(cells), ""))
    patterns = (pattern.replace("-", mark[0]) for pattern in _SNIFFED if mark)
    sniffed = next((pattern for pattern in patterns if all(_date_in(pattern, cell) for cell in cells)), None)
    if sniffed is None or all(_date_in(sniffed, cell) == value for cell, value in cells.items()):
        return text
    undone = f"strftime(TRY_CAST({name} AS DATE), {spell(sniffed)})"
    return f"(CASE typeof({name}) WHEN 'DATE' THEN {undone} ELSE {text} END)"


def _date_rule(column: Column, cells: dict[str, Any], name: str, text: str) -> Rule:
    filled = [(cell_text(cell), value) for cell, value in column.readings.items() if value is not None]
    sample = filled[:: max(1, len(filled) // 20)]
    if all(_as_float(cell) and cell.isascii() for cell, _ in sample) and column.grain == "day":
        return _packed_rule(sample, name), cells.get
    pattern = max(["", *_DATE_FORMATS], key=lambda one: sum(_date_in(one, cell) == value for cell, value in sample))
    cast, parsed = f"TRY_CAST({name} AS DATE)", f"CAST(try_strptime({text}, '{pattern}') AS DATE)"
    # A database that knows the format has made dates of them already.
    rule = cast if not pattern else f"coalesce({parsed}, {cast})" if column.grain == "day" else parsed
    if "%y" in pattern and any(value and not 1969 <= value.year <= 2068 for value in cells.values()):
        early, late = f"year({rule}) < {column.low.year}", f"year({rule}) > {column.high.year}"
        rule = f"CAST({rule} + to_years(CASE WHEN {early} THEN 100 WHEN {late} THEN -100 ELSE 0 END) AS DATE)"
        return rule, lambda cell: _date_in(pattern, cell) and cells[cell]
    return rule, partial(_date_in, pattern)


def _packed_rule(sample: list[tuple[str, Any]], name: str) -> str:
    """For 20240314, or a spreadsheet's 45365."""
    number = f"CAST(floor(TRY_CAST({name} AS DOUBLE)) AS INTEGER)"
    for pattern in PACKED_DATES:
        if all(_date_in(pattern, cell.zfill(8)) == value for cell, value in sample):
            return f"CAST(try_strptime(printf('%08d', {number}), '{pattern}') AS DATE)"
    return f"(DATE '{SERIAL_ZERO}' + {number})"
