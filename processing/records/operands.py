"""How a program spells a column, `[Order Date].month`, and a condition on one, `[Region] = "West"`."""

import json
import re
from typing import NamedTuple

from ..programs.parser import QUOTED
from ..programs.program import ProgramSyntaxError, excerpt, spell_number

DATE_PARTS = ("year", "quarter", "month", "weekday")
OPERAND = re.compile(
    rf"\[(?P<column>(?:[^\]]|\]\])*)\](?:\.(?P<part>{'|'.join(DATE_PARTS)}))?"
    rf"(?:\s*(?P<relation>=|in|has)\s*(?P<value>{QUOTED.pattern}|-?\d+(?:\.\d+)?))?"
)


class Operand(NamedTuple):
    """A column or a part of its dates. With a `relation`, the rows where it equals, lies in or contains `value`."""

    column: str
    part: str = ""
    relation: str = ""
    value: str | float = ""

    def __str__(self) -> str:
        name = f"[{self.column.replace(']', ']]')}]{'.' * bool(self.part)}{self.part}"
        if not self.relation:
            return name
        value = json.dumps(self.value, ensure_ascii=False) if isinstance(self.value, str) else spell_number(self.value)
        return f"{name} {self.relation} {value}"


def read_operand(text: str) -> Operand | None:
    if not (match := OPERAND.fullmatch(text)):
        return None
    written = match["value"] or '""'
    try:
        value = json.loads(written, strict=False) if written.startswith('"') else float(written)
    except ValueError:
        raise ProgramSyntaxError(f"the value {excerpt(written)} has an escape that JSON does not allow") from None
    return Operand(match["column"].replace("]]", "]"), match["part"] or "", match["relation"] or "", value)
