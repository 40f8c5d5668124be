"""An answer as a formula that gives the same value in the user's spreadsheet."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from ..programs.language import Language
from ..programs.program import spell_number, step_index
from ..tables.table import Table
from ..text.quantities import Cell
from ..views.mentions import Mention
from .ranking import Candidate

_FUNCTIONS = {
    "sum": "SUM", "average": "AVERAGE", "max": "MAX", "min": "MIN", "biggest": "MAX", "smallest": "MIN", "abs": "ABS",
}  # fmt: skip
_PRECEDENCE = {">": 0, "+": 1, "-": 1, "*": 2, "/": 2, "^": 3}
_ATOM = 4
_RANGE = re.compile(r"[A-Z]+\d+(?::[A-Z]+\d+)?")
_BARE_SHEET = re.compile(r"(?!true$|false$)[a-z]{4,}\d*", re.IGNORECASE | re.ASCII)  # Q1 and FY24 are cells.
_OTHER_MARK = str.maketrans(".,", ",.")
_AMOUNT = r"(?:(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+)"
# What Excel and LibreOffice, set to US English, both take for a number when they open a text file.
_TYPED_NUMBER = re.compile(
    rf"[-+]?(?:\$ ?)?{_AMOUNT}|\$-{_AMOUNT}|\(\$?{_AMOUNT}\)|\$ ?\({_AMOUNT}\)|[-+]?{_AMOUNT}(?: ?%|[eE][-+]?\d+)",
    re.ASCII,
)


class _Term(NamedTuple):
    text: str
    level: int = _ATOM


def spreadsheet_formula(language: Language, candidate: Candidate, tables: Sequence[Table]) -> str | None:
    """None unless the operands are cells of one workbook or one table, which a spreadsheet reads as we do."""
    used = candidate.used
    if any(mention.reference is None or _has_suffix(mention, ".pdf") for mention in used):
        return None
    if len(set(map(_book, used))) != 1 or not all(_reads_alike(mention, tables) for mention in used):
        return None
    results: list[_Term] = []
    for step, mentions in zip(candidate.program, candidate.mentions, strict=True):
        operands = []
        for operand, mention in zip(step.operands, mentions, strict=True):
            if mention is not None:
                operands.append(_Term(with_sheet(str(mention.reference), mention.evidence["sheet"])))
            elif (earlier := step_index(operand)) is not None:
                operands.append(results[earlier])
            elif (value := language.literal_value(operand)) is not None:
                operands.append(_Term(spell_number(value)))
            else:
                return None
        if (term := _apply(step.operator, language.operators[step.operator].symbol, operands)) is None:
            return None
        results.append(term)
    return f"={results[-1].text}"


def _apply(operator: str, symbol: str | None, operands: list[_Term]) -> _Term | None:
    if symbol == ">":
        return _Term(f'IF({_infix(symbol, *operands).text},"yes","no")')
    if symbol in _PRECEDENCE:
        return _infix(symbol, *operands)
    if operator == "cagr":
        (new, old, years), one = operands, _Term("1")
        return _infix("-", _infix("^", _infix("/", new, old), _infix("/", one, years)), one)
    if function := _FUNCTIONS.get(operator.removeprefix("table_")):
        return _Term(f"{function}({','.join(operand.text for operand in operands)})")
    return operands[0] if operator == "lookup" else None


def _infix(symbol: str, left: _Term, right: _Term) -> _Term:
    level = _PRECEDENCE[symbol]
    first = f"({left.text})" if left.level < level else left.text
    second = f"({right.text})" if right.level <= level else right.text
    return _Term(f"{first}{symbol}{second}", level)


def _book(mention: Mention) -> tuple:
    """The tables of a workbook or a CSV file have their places in it. Any other table starts at its own A1."""
    file, sheet, table = (mention.evidence[key] for key in ("file", "sheet", "table"))
    return file, None if sheet or _has_suffix(mention, ".csv", ".tsv") else table


def _has_suffix(mention: Mention, *suffixes: str) -> bool:
    return str(mention.evidence["file"]).lower().endswith(suffixes)


def with_sheet(reference: str, sheet: str | None) -> str:
    if not sheet:
        return reference
    name = sheet if _BARE_SHEET.fullmatch(sheet) else "'" + sheet.replace("'", "''") + "'"
    return _RANGE.sub(lambda cells: f"{name}!{cells[0]}", reference)


def _reads_alike(mention: Mention, tables: Sequence[Table]) -> bool:
    """Whether the mention's reference would come to its value."""
    source, reference = mention.evidence, str(mention.reference)
    rows = tables[source["table"]].raw["rows"]
    positions = source.get("positions") or [(source["row_index"], source["column_index"])]
    cells = [rows[row][column] for row, column in positions]
    values = list(mention.value.values()) if isinstance(mention.value, dict) else mention.value
    ours = sorted(values) if isinstance(values, list) else [values]
    factor = 100 if "*100" in reference else 0.01 if "/100" in reference else 1

    def agrees(cells: list[Cell]) -> bool:
        held = [value for cell in cells if (value := held_number(cell, in_workbook=bool(source["sheet"]))) is not None]
        theirs = sorted(factor * (abs(value) if "ABS" in reference else value) for value in held)
        return len(theirs) == len(ours) and all(map(math.isclose, theirs, ours))

    # A Python value is in no file yet, and whoever writes decimal commas will paste it where those are read.
    swapped = [cell.translate(_OTHER_MARK) if isinstance(cell, str) else cell for cell in cells]
    return agrees(cells) or (source["file"] is None and agrees(swapped))


def held_number(cell: Cell, in_workbook: bool) -> float | None:
    """The number that a spreadsheet has in the cell. A workbook's text stays text, which SUM passes over."""
    if isinstance(cell, dict):
        stored = cell.get("stored", cell["value"])  # A number format may show another number than the cell holds.
        return stored if isinstance(stored, int | float) and cell.get("scale", 1) == 1 else None
    if not isinstance(cell, str):
        return cell
    if in_workbook or not _TYPED_NUMBER.fullmatch(text := cell.strip(" ")):
        return None
    value = float(re.sub(r"[$,() %]", "", text))
    return (-value if "(" in text else value) / (100 if "%" in text else 1)
