"""SQL that turns a column's cells, as a database would load them, into the values that were read from them."""

import datetime
import math
from collections.abc import Callable
from typing import Any

from ..text.quantities import read_cell
from .columns import Column

Spell = Callable[[Any], str]
Rule = tuple[str, Callable[[str], Any]]  # SQL, and what it would make of a cell

_DAYS = [
    f"{a}{mark}{b}{mark}{year}" for year in ("%Y", "%y") for mark in "/-." for a, b in (("%m", "%d"), ("%d", "%m"))
]
_DAYS += ["%Y/%m/%d", "%d-%b-%Y", "%d-%b-%y", "%d %b %Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y"]
_DATE_FORMATS = [day + clock for day in _DAYS for clock in ("", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p")]
_DATE_FORMATS += ["%Y-%m", "%m/%Y", "%b %Y", "%B %Y", "%b-%y", "%b-%Y"]


def conversion(column: Column, name: str, spell: Spell) -> str:
    """SQL that gives a column's values from its cells: one rule for most, and a list of those that it would misread.

    A column of plain numbers is taken to have been loaded as numbers.
    """
    text = f"CAST({name} AS VARCHAR)"
    cells = {cell: value for cell, value in column.readings.items() if isinstance(cell, str)}
    rule, read = {"number": _number_rule, "date": _date_rule, "text": _text_rule}[column.kind](
        column, cells, name, spell
    )
    others = [f"WHEN {spell(cell)} THEN {spell(value)}" for cell, value in cells.items() if read(cell) != value]
    return f"CASE {text} {' '.join(others)} ELSE {rule} END" if others else rule


def _text_rule(column: Column, cells: dict[str, Any], name: str, spell: Spell) -> Rule:
    if any(cell != cell.strip(" ") for cell in cells):
        return f"nullif(trim(CAST({name} AS VARCHAR)), '')", lambda cell: cell.strip(" ") or None
    is_text = all(cell is None or (isinstance(cell, str) and cell == value) for cell, value in column.readings.items())
    return name if is_text else f"CAST({name} AS VARCHAR)", str


def _number_rule(column: Column, cells: dict[str, Any], name: str, spell: Spell) -> Rule:
    if all(_as_float(cell) == value and value is not None for cell, value in cells.items()):
        return name, _as_float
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
    rule = f"TRY_CAST(translate(CAST({name} AS VARCHAR), {spell(old + dropped)}, {spell(new)}) AS DOUBLE)"

    def read(cell: str) -> float | None:
        value = _as_float(cell.translate(table))
        return None if value is None else float(f"{value / divisor:.15g}")

    return f"round({rule} / 100, 12)" if column.percent else rule, read


def _as_float(text: str) -> float | None:
    try:
        return float(text) if text.isascii() else math.nan
    except ValueError:
        return None


def _date_rule(column: Column, cells: dict[str, Any], name: str, spell: Spell) -> Rule:
    def reader(pattern: str) -> Callable[[str], Any]:
        def read(cell: str) -> datetime.date | None:
            try:
                return datetime.datetime.strptime(cell if pattern else cell[:10], pattern or "%Y-%m-%d").date()
            except ValueError:
                return None

        return read

    sample = [(cell, value) for cell, value in cells.items() if value is not None]
    sample = sample[:: max(1, len(sample) // 20)]
    pattern = max(["", *_DATE_FORMATS], key=lambda one: sum(reader(one)(cell) == value for cell, value in sample))
    cast = f"TRY_CAST({name} AS DATE)"
    if not pattern:
        return cast, reader("")
    # A database that knows the format has made dates of them already.
    parsed = f"CAST(try_strptime(CAST({name} AS VARCHAR), '{pattern}') AS DATE)"
    return f"coalesce({parsed}, {cast})" if column.grain == "day" else parsed, reader(pattern)
