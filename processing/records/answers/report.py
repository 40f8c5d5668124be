"""Says how a program over records came to its answer: the rows that it used, what it left out, and the unit."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ...programs.program import Program, ProgramExecutionError, Step, excerpt, step_index
from ...views.mentions import Unit
from ..columns import Column
from ..execution.database import evaluate, fetch
from ..execution.joined_sql import HeldJoins, held_source
from ..execution.queries import Condition, Field, Query, Ranking, Scope, from_rows
from ..joined import table_of
from ..language import RECORDS
from ..operands import operands_in, read_operand
from ..reading import Reading, reads_rows, row_operands
from ..records import Records

_MOST_SHOWN = 50  # entries of a step's value, unless it is the answer
_FRACTIONS = ("share", "share_of", "share_by", "shares", "growth", "growths", "each_growth", "cagr")
_PLAIN = ("count", "count_distinct", "count_by", "distinct_by", "how_many", "duplicates", "correlation")


class Report:
    def __init__(self, records: Records, program: Program) -> None:
        self.records, self.program, self.source = records, program, held_source(records)
        self.built = RECORDS.build(program, self.source)
        operands = operands_in(program)
        self.columns = list({one.column: records.column(one.column) for one in operands}.values())
        self.operands, self.reading = operands, Reading(program)
        self._counts: dict[str, int] = {}

    def steps(self, answer: Any) -> list[dict[str, Any]]:
        """A condition's value is the number of its rows, in words."""
        values = [*map(self._value, self.built[:-1]), answer]
        return [
            {"operator": step.operator, "operands": list(step.operands), "value": value}
            for step, value in zip(self.program, values, strict=True)
        ]

    def evidence(self, place_of: Callable[[Column], dict[str, Any]]) -> list[dict[str, Any]]:
        """Each column that is computed on with its filled rows, and each condition with the rows that meet it."""
        items: dict[str, dict[str, Any]] = {}
        for text in dict.fromkeys(operand for step in self.program for operand in self._selection(step)):
            if isinstance(condition := self._sql(text), Condition):
                rows = self._count(self._own_rows(condition))
                items[text] = {
                    "column": self._first_column(text),
                    "condition": self.reading.phrase(text).text,
                    "rows": rows,
                }
        tested = {item["column"] for item in items.values()}
        computed = {
            one.column
            for step in self.program
            if reads_rows(step)
            for one in map(read_operand, step.operands)
            if one and not one.relation
        }
        columns = [column for column in self.columns if column.name in computed or column.name not in tested]
        used = [
            {"column": one.name, "condition": None, "rows": table_of(self.records, one).size - one.blanks}
            for one in columns
        ]
        return [place_of(self.records.column(item["column"])) | item for item in (*used, *items.values())]

    def notes(self) -> list[str]:
        notes = [note for step in self.program if reads_rows(step) for note in self._rows_used(step)]
        notes += self._joins()
        notes += (
            [note for column in self.columns for note in table_of(self.records, column).notes]
            if self.columns
            else self.records.notes
        )
        for column in self.columns:
            notes += column.notes
            if column.unread:
                others = f" and {len(column.unread) - 1:,} other text(s)" if len(column.unread) > 1 else ""
                notes.append(
                    f"{column.name} has {excerpt(column.unread[0])}{others}, read as blank and not as a {column.kind}."
                )
        for operand in self.operands:
            column = self.records.column(operand.column)
            is_undated = operand.relation == "in" and not str(operand.value)[0].isdecimal()
            if is_undated and column.kind == "date" and column.low.year != column.high.year:
                notes.append(f"{operand.value} was taken in every year from {column.low.year} to {column.high.year}.")
        return list(dict.fromkeys(notes))

    def in_words(self) -> str:
        """With the number of rows, if all steps that give the answer read the same ones."""
        steps = [step for step in self.program if reads_rows(step)]
        if len({(row_operands(step), self._scope(step).grain) for step in steps}) != 1:
            return str(self.reading)
        rows, size = self._scope_sql(steps[0]), self._scope(steps[0]).size
        return (
            f"{self.reading} ({self._count(rows):,} of {size:,} rows)"
            if self._is_narrowed(steps[0])
            else f"{self.reading} (all {size:,} rows)"
        )

    def without_rows(self) -> str:
        """The conditions of the first step that is left with no row, if there is one."""
        steps = (step for step in self.program if reads_rows(step))
        return next((self.reading.conditions(one) for one in steps if not self._count(self._scope_sql(one))), "")

    def _scope_sql(self, step: Step) -> tuple:
        """The conditions on a step's rows, and of several tables, whose rows those are."""
        rows = tuple(map(self._sql, row_operands(step)))
        return (*rows, self.source.each_row_of(self._scope(step).grain)) if isinstance(self.source, HeldJoins) else rows

    def _scope(self, step: Step) -> Scope:
        operands = [one for one in map(self._sql, step.operands) if not isinstance(one, Query)]
        rows, groups = len(operands) - len(row_operands(step)), step.operator.endswith("_by")
        return self.source.scope(operands[rows:], operands[:groups], operands[groups:rows])

    def _is_narrowed(self, step: Step) -> bool:
        return not all(getattr(self._sql(text), "counts_rows", False) for text in row_operands(step))

    def _own_rows(self, condition: Condition) -> tuple:
        source = self.source
        return (condition, source.each_row_of(condition.tables)) if isinstance(source, HeldJoins) else (condition,)

    def _joins(self) -> list[str]:
        """Each join that was followed, with the rows that found no partner."""
        if not isinstance(source := self.source, HeldJoins):
            return []
        notes = []
        for join in source.followed:
            ends, compared, (own, other) = (
                source.ends(join),
                source.compared(join),
                (source.listing(end.table) for end in join),
            )
            sql = f"SELECT count(*), min({ends[0]}) FROM {own} ANTI JOIN {other} ON {' = '.join(compared)}"
            named = join.child.column
            are_found = (
                named.is_complete and not named.blanks and named.counts.keys() <= join.parent.column.counts.keys()
            )
            ((alone, example),) = [(0, None)] if are_found else fetch(self.records, sql, {})
            loosely = ", whatever their case, spaces and leading zeros" * (compared != ends)
            notes.append(f"Joined {join.child} to {join.parent}{loosely}.")
            if alone:
                such = "" if example is None else f", such as {excerpt(str(example).removesuffix('.0'))}"
                size = source.records.tables[join.child.table].size
                notes[-1] += f" {alone:,} of the {size:,} rows of {join.child.table} found no partner{such}."
        return notes

    def _rows_used(self, step: Step) -> list[str]:
        rows, size, words = self._scope_sql(step), self._scope(step).size, self.reading.conditions(step)
        has_blanks = any(column.blanks for column in self.columns)
        count = self._count(rows) if has_blanks or self._is_narrowed(step) else size
        notes = [
            f"Used {count:,} of {size:,} rows, where {words}."
            if self._is_narrowed(step)
            else f"Used all {size:,} rows."
        ]
        for text in step.operands if has_blanks else ():
            if isinstance(field := self._sql(text), Field) and (blanks := count - self._count(rows, field)) > 0:
                notes.append(
                    f"Left out {blanks:,} of those {count:,} rows, whose {self.reading.phrase(text)} is blank."
                )
        return notes

    def _selection(self, step: Step) -> list[str]:
        return [text for text in step.operands if reads_rows(step) and isinstance(self._sql(text), Condition | Ranking)]

    def _sql(self, text: str) -> Any:
        return RECORDS.operand_sql(text, self.source, self.built)

    def _first_column(self, text: str) -> str:
        if operand := read_operand(text):
            return operand.column
        return self._first_column(self.program[step_index(text) or 0].operands[0])

    def _count(self, rows: tuple, *filled: Field) -> int:
        sql = f"SELECT count(*) {from_rows(self.source, rows, *filled)}"
        if sql not in self._counts:
            self._counts[sql] = fetch(self.records, sql, self.source.parameters)[0][0]
        return self._counts[sql]

    def _value(self, built: Any) -> Any:
        if isinstance(built, Condition):
            count = self._count(self._own_rows(built))
            return f"{count:,} row{'s' * (count != 1)}"
        if not isinstance(built, Query) or built.shape == "figures":
            return None
        try:
            value = evaluate(built, self.source)
        except ProgramExecutionError:
            return None
        return f"{len(value):,} values" if isinstance(value, dict | list) and len(value) > _MOST_SHOWN else value


def unit_of(records: Records, program: Program, asks_for_percent: bool) -> Unit:
    units: list[Unit | float] = []  # A written number stands as its value.
    for step in program:
        operands: list[Unit | float] = []
        for text in step.operands:
            if operand := read_operand(text):
                operands.append(_column_unit(records.column(operand.column)))
            else:
                operands.append(RECORDS.literal_value(text) or 0.0 if (at := step_index(text)) is None else units[at])
        units.append(_step_unit(step.operator, operands, asks_for_percent))
    return units[-1] if isinstance(units[-1], Unit) else Unit()


def _column_unit(column: Column) -> Unit:
    return Unit(column.currency, column.scale, fraction=column.percent)


def _step_unit(operator: str, operands: list[Unit | float], asks_for_percent: bool) -> Unit:
    if operator in _FRACTIONS or operator in _PLAIN:
        return Unit(fraction=operator in _FRACTIONS)
    units = [one for one in operands[operator.endswith("_by") :] if isinstance(one, Unit)] or [Unit()]
    if operator == "together":
        return units[0] if len(set(units)) == 1 else Unit()
    if operator in ("divide", "each_divide", "per") and len(units) == 2:
        is_ratio = units[0].currency == units[1].currency
        return Unit(fraction=asks_for_percent) if is_ratio else units[0] if units[1] == Unit() else Unit()
    if operator == "divide" and isinstance(operands[1], float) and operands[1] in (1e3, 1e6, 1e9):
        return replace(units[0], scale=units[0].scale * operands[1])
    if operator in ("multiply", "times"):
        amounts = [unit for unit in units if unit != Unit() and not unit.fraction]
        return amounts[0] if len(amounts) == 1 else Unit()
    return units[0]
