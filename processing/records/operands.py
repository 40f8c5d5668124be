"""How a program spells a column, `[Order Date].month`, and a condition on one, `[Region] = "West"`."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ..programs.parser import QUOTED
from ..programs.program import Program, ProgramSyntaxError, excerpt, spell_number

DATE_PARTS = ("year", "quarter", "month", "weekday")
PARTS = (*DATE_PARTS, "week", "daytype", "time", "hour", "daypart", "item_count", "item")
ALL_ROWS = "*"  # `[orders.*]` stands for the rows of one of several tables.
OPERAND = re.compile(
    rf"\[(?P<column>(?:[^\]]|\]\])*)\](?:\.fiscal\((?P<opens>1[0-2]|[1-9])\))?"
    rf"(?:\.(?P<part>{'|'.join(PARTS)}))?"
    rf"(?:\s*(?P<relation>=|in|has)\s*(?P<value>{QUOTED.pattern}|-?\d+(?:\.\d+)?))?"
)


class Operand(NamedTuple):
    """A column or a part of its cells. With a `relation`, the rows where it equals, lies in or contains `value`."""

    column: str
    part: str = ""
    relation: str = ""
    value: str | float = ""
    opens: int = 1  # The first month of its year. A fiscal year has the number of the year in which it ends.

    @property
    def is_table(self) -> bool:
        return self.column.endswith(f".{ALL_ROWS}") and not (self.part or self.relation)

    def __str__(self) -> str:
        fiscal = f".fiscal({self.opens})" * (self.opens > 1)
        name = f"[{self.column.replace(']', ']]')}]{fiscal}{'.' * bool(self.part)}{self.part}"
        if not self.relation:
            return name
        value = json.dumps(self.value, ensure_ascii=False) if isinstance(self.value, str) else spell_number(self.value)
        return f"{name} {self.relation} {value}"


def in_hours(hours: float, minutes: float = 0, seconds: float = 0) -> float:
    """Rounded as a column's times are, so that the two can be equal."""
    return round(hours + minutes / 60 + seconds / 3600, 9)


def read_operand(text: str) -> Operand | None:
    if not (match := OPERAND.fullmatch(text)):
        return None
    written = match["value"] or '""'
    try:
        value = json.loads(written, strict=False) if written.startswith('"') else float(written)
    except ValueError:
        raise ProgramSyntaxError(f"the value {excerpt(written)} has an escape that JSON does not allow") from None
    column = match["column"].replace("]]", "]")
    return Operand(column, match["part"] or "", match["relation"] or "", value, int(match["opens"] or 1))


def operands_in(program: Program) -> list[Operand]:
    return [operand for step in program for text in step.operands if (operand := read_operand(text))]


def with_operands(program: Program, change: Callable[[Operand], Operand | None]) -> Program:
    """The program with other columns or values. `None` takes one away."""

    def spell(text: str) -> str:
        return str(change(operand) or "") if (operand := read_operand(text)) else text

    return tuple(replace(step, operands=tuple(filter(None, map(spell, step.operands)))) for step in program)
