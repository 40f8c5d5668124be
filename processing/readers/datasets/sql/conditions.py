"""The conditions of a data set's SQL, as conditions of the records language."""

import datetime
from typing import Any

from modeling_elastic.processing.programs.program import spell_number
from modeling_elastic.processing.records.columns import Column
from modeling_elastic.processing.records.operands import Operand
from modeling_elastic.processing.records.windows import spell_window, whole_year
from modeling_elastic.processing.text.interval import Period
from modeling_elastic.processing.text.quantities import cell_text, read_cell
from modeling_elastic.processing.text.words import stems_in

_IN_TIME = {"over": "after", "under": "before", "at_least": "since", "at_most": "until"}
_SHORTEST_START = 3  # Letters. A longer start of a value is seldom found elsewhere in one.


class Inexpressible(ValueError):
    """The language has no program for the query."""


def call(operator: str, *operands: str) -> str:
    return f"{operator}({', '.join(operands)})"


def equality(column: Column, value: Any) -> str:
    """The condition that a column has a value, which a data set may spell in its own way."""
    text = cell_text(value)
    cells = [cell for cell in column.readings if isinstance(cell, str) and column.readings[cell] is not None]
    found = [cell for cell in cells if cell_text(cell).casefold() == text.casefold()]
    found = found or [cell for cell in cells if column.kind != "number" and stems_in(cell) == stems_in(text)]
    if not found and column.kind == "text" and text in column.counts:  # A number among texts
        return str(Operand(column.name, "", "=", text))
    if column.kind == "date" and text.isdecimal() and len(text) == 4:
        return _period(column, float(text))
    if column.kind == "number":
        number = column.readings[found[0]] if found else _number(value, column)
        if column.grain == "year":
            return _period(column, number)
        operand = Operand(column.name, "", "=", number)
        return str(operand) if number in column.counts else f"equals({Operand(column.name)}, {spell_number(number)})"
    if not found:
        raise Inexpressible
    reading = column.readings[found[0]]
    return _period(column, reading) if column.kind == "date" else str(Operand(column.name, "", "=", reading))


def comparison(operator: str, column: Column, value: Any) -> str:
    if column.grain == "year" or column.kind == "date":
        return f"{_IN_TIME[operator]}({_period(column, _date_or_year(value))})"
    if column.kind != "number":
        raise Inexpressible
    return f"{operator}({Operand(column.name)}, {spell_number(_number(value, column))})"


def between(column: Column, low: Any, high: Any) -> str:
    if column.grain == "year" or column.kind == "date":
        return call("during", *(_period(column, _date_or_year(end)) for end in (low, high)))
    return call("between", str(Operand(column.name)), *(spell_number(_number(end, column)) for end in (low, high)))


def like(column: Column, pattern: str) -> str:
    part = pattern.strip("% ")
    if "%" not in pattern or (column.grain and part.isdecimal()):
        return equality(column, part)
    is_inside = pattern.startswith("%") and pattern.endswith("%")
    if column.kind != "text" or "%" in part or not (is_inside or len(part) >= _SHORTEST_START):
        raise Inexpressible
    return str(Operand(column.name, "", "has", part))


def _number(value: Any, column: Column) -> float:
    if (number := read_cell(value)) is None:
        raise Inexpressible
    return number.value / 100 if column.percent else number.value


def _date_or_year(value: Any) -> datetime.date | float:
    try:
        return float(value) if len(cell_text(value)) == 4 else datetime.date.fromisoformat(str(value)[:10])
    except ValueError:
        raise Inexpressible from None


def _period(column: Column, when: datetime.date | float) -> str:
    if not isinstance(when, datetime.date) and not 1000 <= when <= 2999:
        raise Inexpressible
    window = (
        Period.around(when, column.grain, column.dated) if isinstance(when, datetime.date) else whole_year(int(when))
    )
    return str(Operand(column.name, "", "in", spell_window(window)))
