"""Columns and written conditions as SQL: for the table that DuckDB holds, and for the user's own."""

import datetime
from collections.abc import Iterable, Sequence
from typing import Any

from ...programs.program import excerpt
from ...tables.values import length_of
from ...text.glossary import Formula
from ...text.interval import Period
from ...text.quantities import cell_text
from ...text.words import LOST_IN_CAPITALS
from ..columns import Column
from ..operands import Operand
from ..parts import fiscal_sql, part_field, parts_of
from ..records import Records, keys_of
from ..rows.printouts import SAYS_AS_ABOVE
from ..windows import read_window, spell_window
from .conversions import NoSql, conversion
from .queries import Condition, Field, Rows, Scope

_IS_A_RECORD = '"is a record"'
_METRIC_SQL = {
    "add": "({} + {})",
    "subtract": "({} - {})",
    "multiply": "({} * {})",
    "divide": "({} / nullif({}, 0))",
    "abs": "abs({})",
}


def quoted(value: Any) -> str:
    """A value as a literal, in which no character has a meaning."""
    if value is None:
        return "NULL"
    if isinstance(value, datetime.date):
        return f"DATE '{value}'"
    if isinstance(value, str):
        return " || chr(0) || ".join("'" + part.replace("'", "''") + "'" for part in value.split("\0"))
    return repr(value).removesuffix(".0")


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""').replace("\0", "") + '"'


def can_select(column: Column, window: Period) -> bool:
    """Whether the column's periods are fine enough for the window, and have a year if it has one."""
    grains = ["day", "month", "quarter", "half", "year"]
    if not column.grain or grains.index(column.grain) > grains.index(window.grain):
        return False
    return column.dated or window.year is None


class TableSource:
    table: str
    always: list[str]

    def __init__(self, records: Records) -> None:
        self.records = records

    def spell(self, value: Any) -> str:
        raise NotImplementedError

    def values(self, column: Column) -> str:
        raise NotImplementedError

    def printed(self, column: Column) -> str:
        raise NotImplementedError

    def scope(self, rows: Sequence[Rows], groups: Sequence[Field] = (), of: Sequence[Any] = ()) -> Scope:
        return Scope(self.table, self.always, self.records.size)

    def describes(self, group: Field, rows: Rows) -> bool:
        return True

    def columns(self, rows: Sequence[Rows] = ()) -> list[Column]:
        """Those of the rows that a step with these conditions reads."""
        return [column for column in self.records.columns if not column.formula]

    def fields(self, rows: Sequence[Rows] = ()) -> list[Any]:
        return [self.resolve(Operand(column.name)) for column in self.columns(rows)]

    def resolve(self, operand: Operand) -> Field | Condition:
        column = self.records.column(operand.column)
        if operand.opens > 1 and "year" not in parts_of(column):
            raise ValueError(f"{excerpt(column.name)} has no fiscal years")
        field = self._field(column, operand.part, operand.opens)
        if not operand.relation:
            return field
        if operand.relation == "in":
            return self._period(column, read_window(str(operand.value)), operand.opens)
        if isinstance(operand.value, str) != (column.kind != "number"):
            raise ValueError(f"{excerpt(column.name)} does not hold {'text' if column.kind == 'number' else 'numbers'}")
        tested = field.sql if column.kind == "number" else field.shown
        if field.items:
            return Condition(f"list_contains({field.items}, {self.spell(operand.value)})", field.items, field=field)
        if operand.relation == "has":
            is_plain = all(str(text).isascii() for text in (operand.value, *column.counts))
            whole, part = (_caseless(one, is_plain) for one in (tested, self.spell(str(operand.value))))
            return Condition(f"contains({whole}, {part})", tested, field=field)
        return Condition(f"{tested} = {self.spell(operand.value)}", tested, field=field)

    def _field(self, column: Column, part: str = "", opens: int = 1) -> Field:
        if column.formula and not part:
            return Field(
                self._metric(column.formula), pooled=self._metric(column.formula, True) * _divides(column.formula)
            )
        values = fiscal_sql(self.values(column), opens)
        if part:
            if part not in parts_of(column):
                raise ValueError(f"{excerpt(column.name)} has no {part}")
            return part_field(column, part, values, self.printed(column))
        label = ""
        if column.kind == "date" and column.grain != "day":
            return Field(values, "date", self.printed(column), column.falls, heading=f"min({self.printed(column)})")
        if column.kind == "date":
            is_monthly = column.distinct > 5 and all(date.day == 1 for date in column.counts)
            label = f"strftime({values}, '{'%b %d' if not column.dated else '%Y-%m' if is_monthly else '%Y-%m-%d'}')"
        elif column.kind == "number" and (column.grain == "year" or column.is_identifier):
            label = f"format('{{:.15g}}', CAST({values} AS DOUBLE))"
        named = f"format('{{:.15g}} ', CAST({values} AS DOUBLE)) || {quoted(column.unit)}" if column.unit else ""
        return Field(values, column.kind, label, column.falls, heading=named, places=column.places)

    def _metric(self, formula: Formula, is_pooled: bool = False) -> str:
        """Its value in a row or, `is_pooled`, over rows: there, what is divided is added up first."""
        head, operands = formula
        if head in ("number", "column"):
            sql = f"({float(operands[0])!r})" if head == "number" else self.values(operands[0])
            return f"sum({sql})" if is_pooled and head == "column" else sql
        if is_pooled and not _divides(formula):
            return f"sum({self._metric(formula)})"
        return _METRIC_SQL[head].format(*(self._metric(operand, is_pooled) for operand in operands))

    def _period(self, column: Column, window: Period, opens: int) -> Condition:
        if not can_select(column, window):
            raise ValueError(f"{excerpt(column.name)} cannot tell which rows are in {spell_window(window)}")
        key, ends = fiscal_sql(self.values(column), opens), period_ends(column, window)
        if column.kind == "date" and window.year is None:
            key = f"(100 * month({key}) + day({key}))" if window.day else f"month({key})"
        low, high = map(quoted, ends)
        return Condition(f"{key} = {low}" if low == high else f"{key} BETWEEN {low} AND {high}", key, low, high)


def _caseless(sql: str, is_plain: bool) -> str:
    if is_plain:
        return f"lower({sql})"
    return f"translate(replace(lower({sql}), 'ß', 'ss'), {', '.join(map(quoted, LOST_IN_CAPITALS))})"


def _divides(formula: Formula) -> bool:
    """Whether by a column, so that its values do not add up."""
    operands = [operand for operand in formula.operands if isinstance(operand, Formula)]
    return (formula.head == "divide" and operands[1].head != "number") or any(map(_divides, operands))


def period_ends(column: Column, window: Period) -> tuple[Any, Any]:
    if column.kind == "date" and window.year:
        return window.first_day, window.last_day
    if column.grain == "year":
        return window.year, window.year
    if column.kind == "number" and column.grain == "quarter":
        return (window.first_month + 2) // 3, window.last_month // 3
    return (100 * window.first_month + window.day,) * 2 if window.day else (window.first_month, window.last_month)


def is_within(column: Column, window: Period, value: Any) -> bool:
    if column.kind == "date":
        return window.has_date(value)
    low, high = period_ends(column, window)
    return low <= value <= high


class Parameters(dict[str, Any]):
    """Values that are bound to a query, so that none is a part of its text."""

    def spell(self, value: Any) -> str:
        self[name := f"p{len(self)}_"] = value
        return f"${name}"


class HeldSource(TableSource):
    """The table in DuckDB, whose columns have names of our own. Values are bound as parameters."""

    table = "records"

    def __init__(self, records: Records) -> None:
        super().__init__(records)
        self.always, self.parameters = [], Parameters()

    def spell(self, value: Any) -> str:
        return self.parameters.spell(value)

    def values(self, column: Column) -> str:
        return f"c{column.index}"

    def printed(self, column: Column) -> str:
        return f"t{column.index}"


class UserSource(TableSource):
    """The table as the user's own database would load it, so each column is converted where it has to be."""

    def __init__(self, records: Records, name: str = "") -> None:
        super().__init__(records)
        if records.left_out is None or records.raw.get("in_csv", {}).get("is_rejoined"):
            raise NoSql
        self.may_be_text = has_other_rows(records)
        self.table = _union(records, name) if "parts" in records.raw else _named_table(records, name or records.name)
        tests = [f"{_text(records.columns[at].name)} IS DISTINCT FROM {quoted(cell)}" for at, cell in records.left_out]
        tests += _without_blank_lines(records)
        self.always = [_IS_A_RECORD] if records.carried and tests else tests
        if records.carried:
            self.table = _with_carried_labels(records, self.table, " AND ".join(tests) or "true")
        if records.raw.get("has_more_below"):
            self.table = f"(FROM {self.table} WHERE {' AND '.join(self.always) or 'true'} LIMIT {records.size})"
            self.always = []

    def spell(self, value: Any) -> str:
        return quoted(value)

    def values(self, column: Column) -> str:
        if "sql" not in column.cache:
            column.cache["sql"] = conversion(column, identifier(column.name), quoted, self.may_be_text)
        return column.cache["sql"]

    def printed(self, column: Column) -> str:
        return f"trim({_text(column.name)})"


def _text(name: str) -> str:
    return f"CAST({identifier(name)} AS VARCHAR)"


def _has_gaps(records: Records) -> bool:
    return length_of(records.raw) - records.header - 1 > records.size


def has_other_rows(records: Records) -> bool:
    """Whether a loader finds more than the records, and so may take their numbers for text."""
    is_shared = {"parts", "has_more_below", "in_csv"} & records.raw.keys()
    return bool(records.left_out or records.header or _has_gaps(records) or is_shared)


def _without_blank_lines(records: Records) -> list[str]:
    """A loader keeps a row of empty cells, and a page's number. Every record has a cell that those lack."""
    if not _has_gaps(records):
        return []
    own = [
        one for one in records.columns if one.index in _printed_columns(records) and one.index not in records.carried
    ]
    filled = [one for one in own if not one.blanks][-1:] or own
    return [f"concat({', '.join(identifier(one.name) for one in filled)}) <> ''"] if filled else []


def _printed_columns(records: Records) -> dict[int, str]:
    """The names of the columns that the file itself has, by their indices."""
    made = {index for index, carried in records.carried.items() if carried.source != index}
    return {column.index: column.name for column in records.columns if column.index not in made and not column.formula}


def _named_table(records: Records, name: str) -> str:
    """Each loader has its own way with a blank, a repeat, a space or a line break in a header, so those go by place."""
    table, names, titles = identifier(name), _printed_columns(records), records.raw["rows"][records.header]
    left = records.raw.get("first_column", 1) - 1
    if csv := records.raw.get("in_csv"):  # A loader would fail, so the query reads the file itself.
        columns = ", ".join(f"{quoted(names.get(at - left, f'unused {at}'))}: 'VARCHAR'" for at in range(csv["width"]))
        return (
            f"read_csv({quoted(records.raw['file'])}, auto_detect = false, delim = {quoted(csv['delimiter'])}, "
            f"skip = {csv['skip'] + records.raw['first_row'] + records.header}, columns = {{{columns}}}, "
            "null_padding = true, strict_mode = false, parallel = false)"
        )
    if not records.raw.get("file") or (not left and all(titles[at : at + 1] == [own] for at, own in names.items())):
        return table
    places = range(-left, max(names) + 1)
    return f"{table} AS {table}({', '.join(identifier(names.get(at, f'unused {at}')) for at in places)})"


def renaming(pairs: Iterable[tuple[str, str]]) -> str:
    """What follows `SELECT *` to give columns other names."""
    changed = ", ".join(f"{identifier(old)} AS {identifier(new)}" for old, new in pairs if old != new)
    return changed and f" RENAME ({changed})"


def _union(records: Records, name: str) -> str:
    """The tables with one header, each with its label."""
    selects, source = [], identifier(str(records.raw["rows"][0][-1]))
    whole_names = dict(zip(keys_of(records), (column.name for column in records.columns), strict=True))
    for part in records.raw["parts"]:
        own = UserSource(part.records, part.name)
        kept = f" WHERE {' AND '.join(own.always)}" * bool(own.always)
        pairs = zip(part.records.columns, map(whole_names.__getitem__, keys_of(part.records)), strict=True)
        renamed = renaming((column.name, whole) for column, whole in pairs)
        selects.append(f"SELECT *{renamed}, {quoted(part.label)} AS {source} FROM {own.table}{kept}")
    return f"({' UNION ALL BY NAME '.join(selects)})" + f" AS {identifier(name)}" * bool(name)


def _with_carried_labels(records: Records, table: str, is_a_record: str) -> str:
    names, selected = _printed_columns(records), [f"{is_a_record} AS {_IS_A_RECORD}"]
    for column in (column for column in records.columns if not column.formula):
        sql = identifier(column.name)
        if carried := records.carried.get(column.index):
            source, headings = names[carried.source], ", ".join(quoted(cell_text(one)) for one in carried.headings)
            as_above = ", ".join(map(quoted, SAYS_AS_ABOVE))
            is_own = f"{is_a_record} AND lower(trim({_text(source)})) NOT IN ({as_above})"
            test = f"trim({_text(source)}) IN ({headings})" if headings else is_own
            label = f"CASE WHEN {test} THEN {identifier(source)} END"
            sql = f"last_value({label} IGNORE NULLS) OVER (ROWS UNBOUNDED PRECEDING) AS {sql}"
        selected.insert(0, sql)
    return f"(SELECT {', '.join(selected)} FROM {table})"
