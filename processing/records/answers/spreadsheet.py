"""A program over records as a spreadsheet formula: SUMIFS and its kin, where a spreadsheet reads the cells as we do."""

import datetime
import re
from itertools import product

from ...answers.spreadsheet import held_number, with_sheet
from ...programs.program import Program, Step, spell_number, step_index
from ...tables.table import Table
from ...text.quantities import read_cell
from ...text.words import caseless
from ..columns import Column
from ..execution.sql import period_ends
from ..language import RECORDS
from ..operands import Operand, read_operand
from ..records import Records
from ..windows import read_window

Criteria = list[str]  # Each is a range and its test, as in `B2:B9,"=West"`.

_MOST_ROWS = 1_048_576
_LONGEST_CRITERION = 250
_WITH_CRITERIA = {"sum": "SUMIFS", "average": "AVERAGEIFS", "maximum": "MAXIFS", "minimum": "MINIFS"}
_WITHOUT = {
    "sum": "SUM",
    "average": "AVERAGE",
    "maximum": "MAX",
    "minimum": "MIN",
    "median": "MEDIAN",
    "deviation": "STDEV",
}
_SIGNS = {"over": ">", "under": "<", "at_least": ">=", "at_most": "<=", "equals": "="}
_ARITHMETIC = {
    "add": "({0}+{1})",
    "subtract": "({0}-{1})",
    "multiply": "({0}*{1})",
    "divide": "({0}/{1})",
    "abs": "ABS({0})",
    "growth": "(({0}-{1})/ABS({1}))",
    "cagr": "(({0}/{1})^(1/{2})-1)",
    "greater": 'IF({0}>{1},"yes","no")',
    "same": 'IF({0}={1},"yes","no")',
}


class _NoFormula(Exception):
    pass


def records_formula(records: Records, table: Table, program: Program) -> str | None:
    try:
        formula = _Formula(records, table, program).number(f"#{len(program) - 1}")
    except _NoFormula:
        return None
    return f"={formula[1:-1] if _ARITHMETIC.get(program[-1].operator, '').startswith('(') else formula}"


class _Formula:
    def __init__(self, records: Records, table: Table, program: Program) -> None:
        self.records, self.table, self.program = records, table, program
        positions, file = records.body.positions, str(records.raw.get("file") or "")
        is_one_block = (
            len(positions) and positions[-1] - positions[0] + 1 == records.size and positions[-1] < _MOST_ROWS
        )
        operands = [operand for step in program for operand in map(read_operand, step.operands) if operand]
        if any(operand.part or operand.opens > 1 for operand in operands):
            raise _NoFormula
        if (
            not is_one_block
            or records.carried
            or "name" in records.raw
            or (file and not records.raw.get("sheet") and not file.lower().endswith((".csv", ".tsv")))
        ):
            raise _NoFormula

    def number(self, text: str) -> str:
        if (at := step_index(text)) is None:
            if (value := RECORDS.literal_value(text)) is None:
                raise _NoFormula
            return spell_number(value) if value >= 0 else f"({spell_number(value)})"
        operator, operands = self.program[at].operator, self.program[at].operands
        if operator in _ARITHMETIC:
            return _ARITHMETIC[operator].format(*map(self.number, operands))
        if operator in ("count", "exists"):
            return self._count(operands) if operator == "count" else f'IF({self._count(operands)}>0,"yes","no")'
        if operator in ("share", "share_of"):
            *column, part, rows = *operands[: 1 + (operator == "share_of")], operands[1 + (operator == "share_of") :]
            if any(self._key(part) == self._key(other) for other in rows):
                raise _NoFormula
            total = (lambda chosen: self._aggregate("sum", column[0], chosen)) if column else self._count
            return f"({total((part, *rows))}/{total(rows)})"
        if operator in ("select", "value_of"):
            return self._only_cell(operands[0], operands[1:])
        if operator not in _WITHOUT:
            raise _NoFormula
        return self._aggregate(operator, operands[0], operands[1:])

    def _only_cell(self, field: str, rows: tuple[str, ...]) -> str:
        """The address of a number in the one row that has the given values."""
        self._amounts(field)
        records, (wanted, *tests) = self.records, filter(None, map(read_operand, (field, *rows)))
        if len(tests) != len(rows) or len({one.column for one in tests if one.relation == "="}) != len(rows):
            raise _NoFormula
        column, values = records.column(wanted.column), [(records.column(one.column), one.value) for one in tests]
        found = [
            position
            for position, row in zip(records.positions, records.rows, strict=False)
            if all(tested.readings.get(row[records.columns.index(tested)]) == value for tested, value in values)
        ]
        if len(found) != 1:
            raise _NoFormula
        return with_sheet(self.table.address(found[0], column.index), records.raw.get("sheet"))

    def _aggregate(self, operator: str, field: str, rows: tuple[str, ...]) -> str:
        if (at := step_index(field)) is not None:
            if operator != "sum" or self.program[at].operator != "times" or rows:
                raise _NoFormula
            return f"SUMPRODUCT({','.join(map(self._amounts, self.program[at].operands))})"
        cells, cases = self._amounts(field), self._cases(rows)
        if not rows:
            return f"{_WITHOUT[operator]}({cells})"
        if operator not in _WITH_CRITERIA or (len(cases) > 1 and operator != "sum"):
            raise _NoFormula
        return _added([f"{_WITH_CRITERIA[operator]}({cells},{','.join(case)})" for case in cases])

    def _count(self, rows: tuple[str, ...]) -> str:
        if not rows:
            return f"ROWS({self._range(self.records.columns[0])})"
        return _added([f"COUNTIFS({','.join(case)})" for case in self._cases(rows)])

    def _key(self, text: str) -> str:
        return operand.column if (operand := read_operand(text)) else text

    def _cases(self, rows: tuple[str, ...]) -> list[Criteria]:
        """Several values of one column exclude each other, so their results add up."""
        groups: dict[str, list[str]] = {}
        for text in dict.fromkeys(rows):
            groups.setdefault(self._key(text), []).append(text)
        for texts in (texts for texts in groups.values() if len(texts) > 1):
            operands = [operand for operand in map(read_operand, texts) if operand]
            grains = {read_window(str(one.value)).grain if one.relation == "in" else one.relation for one in operands}
            if len(grains) > 1 or grains == {"has"}:
                raise _NoFormula
        return [[test for text in case for test in self._criteria(text)] for case in product(*groups.values())]

    def _criteria(self, text: str) -> Criteria:
        if (operand := read_operand(text)) is None:
            return self._step_criteria(self.program[step_index(text) or 0])
        if operand.relation == "in":
            cells, low, after = self._period(operand)
            return [f'{cells},">="&{low}', f'{cells},"<"&{after}']
        return [self._test(operand, "=")]

    def _step_criteria(self, step: Step) -> Criteria:
        operator, written = step.operator, [operand for operand in map(read_operand, step.operands) if operand]
        if operator in _SIGNS:
            return [self._bound(step.operands[0], _SIGNS[operator], step.operands[1])]
        if operator == "between":
            return [
                self._bound(step.operands[0], sign, end)
                for sign, end in zip((">=", "<="), step.operands[1:], strict=True)
            ]
        if operator in ("before", "after", "since", "until", "during"):
            (cells, low, _), (_, _, after) = self._period(written[0]), self._period(written[-1])
            ends = {"before": [("<", low)], "after": [(">=", after)], "since": [(">=", low)], "until": [("<", after)]}
            return [f'{cells},"{sign}"&{end}' for sign, end in ends.get(operator, [(">=", low), ("<", after)])]
        if operator == "not" and len(written) == len(step.operands) and all(one.relation == "=" for one in written):
            if any(self.records.column(one.column).blanks for one in written):  # Spreadsheets differ on those.
                raise _NoFormula
            return [self._test(operand, "<>") for operand in written]
        raise _NoFormula

    def _bound(self, field: str, sign: str, bound: str) -> str:
        number = self.number(bound)
        return (
            f'{self._amounts(field)},"{sign}"&{number}'
            if step_index(bound) is not None
            else f'{self._amounts(field)},"{sign}{number.strip("()")}"'
        )

    def _test(self, operand: Operand, sign: str) -> str:
        column = self.records.column(operand.column)
        if not isinstance(operand.value, str):
            return f'{self._amounts(str(Operand(column.name)))},"{sign}{spell_number(operand.value)}"'
        wanted, has = operand.value.lower(), operand.relation == "has"
        for cell, value in column.readings.items():
            ours = caseless(wanted) in caseless(str(value or "")) if has else value == operand.value
            theirs = wanted in str(cell or "").lower() if has else cell == operand.value
            if ours != (theirs or str(cell).lower() == wanted):
                raise _NoFormula
        # A criterion such as "007" or "1/2" would be read as a number or a date.
        is_text = read_cell(operand.value) is None and not re.fullmatch(r"[\d\W]+|true|false|\w{3,9}\W\d+|#.*", wanted)
        if column.kind != "text" or not is_text or len(wanted) > _LONGEST_CRITERION or not wanted.isprintable():
            raise _NoFormula
        if any(isinstance(cell, str) and cell.startswith("=") for cell in column.readings):
            raise _NoFormula  # A spreadsheet would compute it.
        pattern = re.sub(r"[*?~]", r"~\g<0>", operand.value).replace('"', '""')
        return f'{self._range(column)},"{sign}{"*" * has}{pattern}{"*" * has}"'

    def _period(self, operand: Operand) -> tuple[str, str, str]:
        """The cells, the period's start, and the first value after it."""
        column, window = self.records.column(operand.column), read_window(str(operand.value))
        if column.kind == "number":
            low, high = period_ends(column, window)
            return self._amounts(str(Operand(column.name))), str(low), str(high + 1)
        if window.year is None and column.low.year == column.high.year:
            window = window.in_year(column.low.year)
        clock = r"(?: [\d:]+)?" * bool(self.records.raw.get("sheet"))
        is_iso = all(cell is None or re.fullmatch(rf"\d{{4}}-\d\d-\d\d{clock}", str(cell)) for cell in column.readings)
        if not is_iso or window.year is None or not window.exists or window.last_day == datetime.date.max:
            raise _NoFormula
        days = (window.first_day, window.last_day + datetime.timedelta(1))
        low, after = (f"DATE({day.year},{day.month},{day.day})" for day in days)
        return self._range(column), low, after

    def _amounts(self, text: str) -> str:
        operand = read_operand(text)
        if operand is None or (column := self.records.column(operand.column)).kind != "number" or column.formula:
            raise _NoFormula
        rows, in_workbook = self.records.raw["rows"], bool(self.records.raw.get("sheet"))
        shown = [cell for row in rows for cell in row[column.index : column.index + 1] if isinstance(cell, dict)]
        pairs = [*column.readings.items(), *((cell, cell["value"]) for cell in shown)]
        for cell, value in pairs:
            held = held_number(cell, in_workbook)
            if (held is None) != (value is None) or (held and abs(held - value) > 1e-9 * abs(held)):
                raise _NoFormula
        return self._range(column)

    def _range(self, column: Column) -> str:
        first, last = (self.table.address(int(at), column.index) for at in self.records.body.positions[[0, -1]])
        return with_sheet(f"{first}:{last}", self.records.raw.get("sheet"))


def _added(terms: list[str]) -> str:
    return terms[0] if len(terms) == 1 else f"({'+'.join(terms)})"
