"""The rule: no answer is given that a row or a cell in doubt could change.

A program is sound only over the rows that it reads. So each step's conditions first rule out the rows that they can.
"""

import re
from collections.abc import Iterator

import numpy as np

from ..programs.program import Program, ProgramExecutionError, Step, excerpt, step_index
from ..tables.doubts import ADDING, Doubt, mixed_reason, name_rows, order_reason, unread_reason
from ..tables.values import in_full
from ..text.currencies import CURRENCY
from ..text.numerals import SCALES, find_currency
from ..text.quantities import cell_text
from ..text.words import spoken
from .columns import Column
from .execution.database import evaluate, fetch
from .execution.queries import Ranking, from_rows
from .execution.sql import HeldSource
from .language import RECORDS
from .operands import read_operand
from .reading import reads_rows, row_operands
from .records import Records
from .rows.amounts import NAMES_MONEY, unit_key, units_like
from .rows.lines import repeated_lines
from .rows.printouts import rows_that_may_be_as_above
from .rows.sides import has_both_sides
from .rows.totals import doubt_hidden_totals, doubt_named_subtotals

_NAMES_CURRENCIES = re.compile(r"\b(?:currency|curr?|ccy|währung|devise)(?: code)?$")
_NAMES_UNITS = re.compile(r"(?:\w+ )?(?:units?(?: of measure\w*)?|uom)")
_IN_UNITS = re.compile(r"\b(?:qty|quantity|weight|volume|size|length|mass|duration)\b")
_NAMES_A_COUNT = re.compile(r"\b(?:count|number|units|items|days|hours|minutes|seconds|mins?|secs?|age|score|rate)\b")
_IS_CONVERTED = re.compile(r"\b(?:base|home|converted|reporting|functional|equivalent|rate)\b")
_NAMES_A_BALANCE = re.compile(r"balance|saldo|solde|kontostand")
_NAMED_CURRENCY = re.compile(rf"{CURRENCY}|(?:\w+ )?(?:dollar|euro|sterling|yen|franc|rupee|peso)s?", re.IGNORECASE)


def doubt_about(records: Records, program: Program) -> str | None:
    """Why the program's answer cannot be given: the rows that could change it, and how to settle that."""
    doubts = [*records.raw.get("doubts", ()), *records.doubts, *_about_the_footer(records)]
    for doubt in (one for one in doubts if one.column is None):
        if not len(doubt.rows):
            return doubt.reason
        if len(rows := _rows_that_matter(records, program, None, doubt)):
            return doubt.about(rows if doubt.sorts is None else (), records.raw)
    for column in _columns_in(records, program, [f"#{at}" for at in range(len(program))], stops_at_rows=False):
        if "doubts" not in column.cache:
            column.cache["doubts"] = list(_doubts_of(records, column))
        for doubt in (*column.cache["doubts"], *(one for one in doubts if one.column == column.index)):
            if len(rows := _rows_that_matter(records, program, column, doubt)):
                return doubt.about(rows, records.raw)
        if column.order_is_open and _differs(program, _OtherOrder(records, column)):
            example = next(cell_text(cell) for cell, day in column.readings.items() if day and day.day != day.month)
            return order_reason(column.name, example)
        if reason := _about_blank_labels(records, program, column):
            return reason
    if "subtotals" not in (kept := vars(records)):
        kept["subtotals"] = list(doubt_named_subtotals(records, tuple(RECORDS.operators)))
    return next((one.reason for one in kept["subtotals"] if len(_rows_that_matter(records, program, None, one))), None)


def _about_blank_labels(records: Records, program: Program, column: Column) -> str | None:
    """Too few to show that a label is printed once for its group. A program that tests for blanks means them."""
    if any(step.operator in ("blank", "filled") for step in program):
        return None
    if not len(places := rows_that_may_be_as_above(records, column)) or not _differs(
        program, _FilledDown(records, column)
    ):
        return None
    reason = f"{column.name} is blank there, and may be that of the row above. Fill it in on every row."
    return Doubt(reason).about(records.body.positions[places], records.raw)


def _about_the_footer(records: Records) -> Iterator[Doubt]:
    """Tax under a subtotal, or a summary without a header of its own, may be asked about apart from the records."""
    if records.footer:
        rows, positions = name_rows(records.footer, records.raw.get("first_row", 1)), records.body.positions
        reason = f"The list ends in {rows}, set off and without a record's labels. Fill those in, or remove the rows."
        sorts = np.where(np.isin(positions, records.footer), "footer", "record").astype(object)
        yield Doubt(reason, None, positions, sorts=sorts)


def _doubts_of(records: Records, column: Column) -> Iterator[Doubt]:
    cells, positions = records.cells(column), records.body.positions
    if unread := set(column.unread):
        rows = positions[cells.where(lambda cell: cell_text(cell) in unread)]
        yield Doubt(unread_reason(column.name, column.unread[0], column.kind), column.index, rows)
    if (currencies := _currencies(records, column)) is not None:
        yield Doubt(mixed_reason(column.name, currencies), column.index, positions, sorts=currencies)
    if column.percent and any("%" in str(cell) for cell in column.readings):
        sorts = cells.map(lambda cell: "%" if "%" in str(cell) else "plain" * (abs(column.readings.get(cell) or 0) > 1))
        reason = f"{column.name} mixes percentages and plain numbers. Ask about rows of one kind, or add the signs."
        yield Doubt(reason, column.index, positions, sorts=sorts)
    if not column.is_measure or column.percent:
        return
    for other in (one for one in records.columns if one.kind == "text" and 1 < one.distinct < 200):
        if (found := _sorted_by(records, other, column)) and not _is_about_another(records, other, column):
            sorts = records.cells(other).map(other.readings.get)
            yield Doubt(found[0], column.index, positions, found[1], sorts, other.index)
    if not any(doubt.column == column.index for doubt in records.doubts):  # Those say better what is wrong.
        yield from doubt_hidden_totals(records, column)
    if lines := repeated_lines(records, column):
        reason = (
            f"{column.name} is repeated on every line of one {lines[0].name}, so it would count several times. "
            "Keep it on the first line only, or ask about the lines' own amounts."
        )
        yield Doubt(reason, column.index, positions[lines[1]], ADDING)


def _currencies(records: Records, column: Column) -> np.ndarray | None:
    """Each row's, where they differ. A workbook has them, or units, in its cells' formats."""
    if column.currencies:
        return records.cells(column).map(lambda cell: column.currencies.get(cell, ""))
    raw = records.raw
    has_formats = raw.get("has_units") if "bulk" in raw else raw.get("sheet") or "parts" in raw
    if not has_formats or column.kind != "number":
        return None
    rows = in_full(raw)["rows"]
    cells = (rows[at][column.index : column.index + 1] for at in records.positions)
    marks = [re.sub(r"[\d.,]", "", cell_text(one[0])) if one and isinstance(one[0], dict) else "" for one in cells]
    named = {mark: find_currency(mark) or _unit_in(mark) for mark in set(marks)}
    return np.array([named[mark] for mark in marks], object) if len(set(named.values()) - {""}) > 1 else None


def _unit_in(mark: str) -> str:
    unit = mark.strip("- ")
    return unit if units_like(unit) and unit_key(unit) not in SCALES else ""


def _sorted_by(records: Records, other: Column, column: Column) -> tuple[str, tuple[str, ...]] | None:
    """Where another column says what each amount is in, or which way it goes: the reason, and the operators."""
    values, name, is_money = list(map(str, other.counts)), spoken(column.name), _holds_money(records, column)
    listed, other_name = ", ".join(values[:5]), spoken(other.name)
    names_currencies = _NAMES_CURRENCIES.search(other_name) or all(map(_NAMED_CURRENCY.fullmatch, values))
    codes = [[word for word in one.split() if word.isupper() and _NAMED_CURRENCY.fullmatch(word)] for one in values]
    are_accounts = other.index in records.carried or re.search("account|wallet", other_name)  # "EUR savings"
    names_currencies = names_currencies or (bool(are_accounts) and all(codes) and len({one[0] for one in codes}) > 1)
    is_in_currencies = names_currencies and not (column.currency or _IS_CONVERTED.search(name))
    is_in_units = _NAMES_UNITS.fullmatch(other_name) and _is_in_units(name, values)
    if (is_money and is_in_currencies) or is_in_units or _gives_the_units(records, column, values):
        return f"{other.name} differs ({listed}). Ask about one of them, or for {column.name} by {other.name}.", ()
    # Money has names in other languages too, which only a name for a quantity rules out.
    may_be_money = is_money or not (_IN_UNITS.search(name) or _NAMES_A_COUNT.search(name))
    is_unsigned = may_be_money and column.low >= 0 and not _NAMES_A_BALANCE.search(name)
    if is_unsigned and has_both_sides(other.name, values):
        reason = f"{column.name} has no sign, and {other.name} gives it one ({listed})."
        return f"{reason} Ask about one of them, or for {excerpt(f'{values[0]} minus {values[1]}')}.", ADDING
    return None


def _holds_money(records: Records, column: Column) -> bool:
    """By its name, or as the table's only amount."""
    is_alone = sum(one.is_measure for one in records.columns) == 1 and not _IN_UNITS.search(spoken(column.name))
    return is_alone or bool(NAMES_MONEY.search(spoken(column.name)))


def _is_about_another(records: Records, other: Column, column: Column) -> bool:
    """As "Original currency" is about "Original amount", and not about "Amount"."""
    words = set(spoken(other.name).split()[:-1])
    named = [one for one in records.columns if one.is_measure and words.intersection(spoken(one.name).split())]
    return bool(named) and column not in named and bool(_NAMES_CURRENCIES.search(spoken(other.name)))


def _is_in_units(name: str, units: list[str]) -> bool:
    """ "Unit" may as well name a ward or a flat, whose names are longer, or have digits."""
    return bool(_IN_UNITS.search(name)) and all(unit.isalpha() and len(unit) <= 6 for unit in units)


def _gives_the_units(records: Records, column: Column, values: list[str]) -> bool:
    """Under any name, "kg" and "g" or "thousand" and "million" belong to a quantity, or to a table's only amount."""
    is_alone = sum(one.is_measure for one in records.columns) == 1
    are_units = all(units_like(one) or (len(one) > 2 and unit_key(one) in SCALES) for one in values)
    are_letters = all(len(one) == 1 for one in values)
    return are_units and not are_letters and (is_alone or bool(_IN_UNITS.search(spoken(column.name))))


def _columns_in(records: Records, program: Program, operands: list[str], stops_at_rows: bool = True) -> list[Column]:
    """Those that the operands rest on, without going into a step that reads rows of its own."""
    columns: list[Column] = []
    for text in operands:
        if operand := read_operand(text):
            columns += records.column(operand.column).sources
        elif (at := step_index(text)) is not None and not (stops_at_rows and reads_rows(program[at])):
            columns += _columns_in(records, program, list(program[at].operands))
    return list(dict.fromkeys(columns))


def _rows_that_matter(records: Records, program: Program, column: Column | None, doubt: Doubt) -> np.ndarray:
    """The doubt's rows that the program reads. Of rows with sorts, those unlike the first."""
    steps = [
        step
        for step in program
        if reads_rows(step)
        and step.operator in (doubt.operators or [step.operator])
        and (column is None or column in _columns_in(records, program, list(step.operands)))
        and not _keeps_sorts_apart(records, program, step, doubt)
    ]
    rows, read = np.asarray(doubt.rows, int), [_rows_read(records, program, step, column) for step in steps]
    # Debits may be set against credits, but not added to them. Dollars may not meet yen at all.
    for together in [np.concatenate(read)] if read and not doubt.operators else read:
        is_read = np.isin(rows, together)
        if doubt.sorts is not None:
            sorts = doubt.sorts
            first = next((sort for sort in sorts[is_read] if sort), "")
            is_read &= (sorts != first) & sorts.astype(bool)
        if is_read.any():
            return rows[is_read]
    return rows[:0]


def _keeps_sorts_apart(records: Records, program: Program, step: Step, doubt: Doubt) -> bool:
    group = read_operand(step.operands[0]) if step.operator.endswith("_by") else None
    if group is None or records.column(group.column).index != doubt.sorted_by:
        return False
    return bool(doubt.operators) or program[-1] is step or program[-1].operator == "breakdown"


def _rows_read(records: Records, program: Program, step: Step, column: Column | None) -> np.ndarray:
    """The positions of the rows that are left by the step's conditions on other columns."""
    source = HeldSource(records)
    built, operands = RECORDS.build(program, source), row_operands(step)
    sure = [text for text in operands if column not in _columns_in(records, program, [text])]
    rows = [RECORDS.operand_sql(text, source, built) for text in sure]
    if len(sure) < len(operands) or column is None:  # Other rows may then come first.
        rows = [one for one in rows if not isinstance(one, Ranking)]
    source.table = f"(SELECT *, row_number() OVER () - 1 AS place_ FROM {source.table})"
    ((places,),) = fetch(records, f"SELECT list(place_) {from_rows(source, tuple(rows))}", source.parameters)
    return records.body.positions[places or []]


class _OtherOrder(HeldSource):
    """The table as it would be with the day and the month of one column the other way round."""

    def __init__(self, records: Records, swapped: Column) -> None:
        super().__init__(records)
        self.swapped = swapped

    def values(self, column: Column) -> str:
        date = super().values(column)
        other = f"make_date(year({date}), day({date}), month({date}))"
        return f"(CASE WHEN day({date}) <= 12 THEN {other} ELSE {date} END)" if column is self.swapped else date


class _FilledDown(HeldSource):
    """The table as it would be with the label above in each blank of one column."""

    def __init__(self, records: Records, column: Column) -> None:
        super().__init__(records)
        names = [self.values(column), *[self.printed(column)] * (column.kind == "date" and column.grain != "day")]
        filled = (f"last_value({name} IGNORE NULLS) OVER (ROWS UNBOUNDED PRECEDING) AS {name}" for name in names)
        self.table = f"(SELECT * REPLACE ({', '.join(filled)}) FROM {self.table})"


def _differs(program: Program, other: HeldSource) -> bool:
    try:
        own, others = (evaluate(RECORDS.build(program, one)[-1], one) for one in (HeldSource(other.records), other))
    except ProgramExecutionError:
        return True
    return own != others
