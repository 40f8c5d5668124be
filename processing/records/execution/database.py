"""Runs programs over records, in DuckDB."""

import datetime
import importlib
import math
import os
import threading
from collections.abc import Sequence
from decimal import Decimal
from functools import cache, reduce
from typing import Any

import numpy as np

from ...programs.program import Program, ProgramExecutionError, spell_number
from ...tables.grid import arrow
from ...text.quantities import cell_text
from ..joined import Joined
from ..language import RECORDS
from ..parts import timing
from ..reading import Reading
from ..records import Records
from ..rows.values import coded_values, values_of
from .conversions import NoSql
from .joined_sql import held_source, user_source
from .queries import Query
from .sql import HeldSource

MAX_LABELS = 10_000  # in one answer
_LOCK = threading.Lock()


class NoValue(ProgramExecutionError):
    """The program is sound, but no row gives it a value."""


class TooLong(ProgramExecutionError):
    """The program is sound, but its answer has more than `MAX_LABELS` entries."""


def connect() -> Any:
    """A connection whose temporary tables are its own, and go when it does."""
    return _database(os.getpid()).cursor()


@cache
def _database(process: int) -> Any:
    """One for a process, since each has threads of its own. It can reach no file, and so spills to none."""
    try:
        duckdb = importlib.import_module("duckdb")
    except ImportError:
        raise ImportError("Questions about a list of records need DuckDB: pip install duckdb") from None
    turned_off = ("autoinstall_known_extensions", "autoload_known_extensions", "python_enable_replacements")
    database = duckdb.connect(config=dict.fromkeys(turned_off, False) | {"temp_directory": ""})
    return database.execute("SET enable_external_access = false; SET lock_configuration = true")


def fetch(records: Records, sql: str, parameters: dict[str, Any], most: int = MAX_LABELS + 1) -> list[tuple]:
    """The first rows of a query over the table `records`."""
    with _LOCK:
        if records.database is None:
            records.database = _load(records)
        try:
            used = {name: value for name, value in parameters.items() if f"${name}" in sql}
            return records.database.execute(sql, used).fetchmany(most)
        except importlib.import_module("duckdb").Error as error:
            raise ProgramExecutionError(str(error).partition("\n")[0]) from None


def run(records: Records, program: Program | str) -> Any:
    """A number, a label, a list, or a dict from label to number. By two columns, that is a dict of dicts."""
    source = held_source(records)
    program = RECORDS.parse(program) if isinstance(program, str) else program
    query = RECORDS.build(program, source)[-1]
    if not isinstance(query, Query):
        raise ProgramExecutionError("the last step chooses rows, and computes nothing from them")
    return evaluate(query, source, Reading(program).titles if query.shape == "figures" else ())


def evaluate(query: Query, source: HeldSource, titles: Sequence[str] = ()) -> Any:
    rows = fetch(source.records, query.final, source.parameters)
    if len(rows) > MAX_LABELS:
        raise TooLong(f"it has more than {MAX_LABELS:,} entries")
    return answer_in(rows, query.shape, titles)


def answer_in(rows: list[tuple], shape: str, titles: Sequence[str] = ()) -> Any:
    """The answer that a query of this shape has given as rows. `titles` are those of figures side by side."""
    if shape == "figures":
        at = -len(titles)
        labelled = ((row[:at], *entry) for row in rows for entry in zip(titles, row[at:], strict=True))
        rows = [
            ((*_parts(*label), title) if label else title, value)
            for label, title, value in labelled
            if value is not None
        ]
    if shape != "labels" and (not rows or rows[0][-1] is None):
        raise NoValue("no row gives it a value")
    if shape in ("values", "figures"):
        nested: dict[str, Any] = {}
        for label, value in rows:
            *outer, last = map(_spelled, _parts(label))
            reduce(lambda inner, key: inner.setdefault(key, {}), outer, nested)[last] = _plain(value)
        return nested
    values = [_plain(row[0]) for row in rows]
    return values if shape == "labels" or len(values) > 1 else values[0]


def user_sql(records: Records, program: Program) -> str | None:
    """One SELECT that gives the program's answer from the user's own table, if there is one."""
    try:
        return RECORDS.build(program, user_source(records))[-1].final
    except NoSql:
        return None


def cells_in(row: tuple) -> list[Any]:
    """A row of a query, with a cell for each column of its label."""
    return [None if cell is None else _plain(cell) for value in row for cell in _parts(value)]


def _parts(label: Any) -> tuple:
    return label if isinstance(label, tuple) else (label,)


def _spelled(value: Any) -> str:
    plain = "" if value is None else _plain(value)
    return plain if isinstance(plain, str) else spell_number(plain)


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return " / ".join(map(_spelled, value))
    if isinstance(value, int | float | Decimal):
        if not math.isfinite(value):
            raise ProgramExecutionError("too large a number")
        return float(value)
    return value.isoformat()[:10] if isinstance(value, datetime.date) else str(value)


def _load(records: Records) -> Any:
    database = connect()
    if not isinstance(records, Joined):
        _hold(database, "records", records, _arrays(records, [column.index for column in records.columns]))
        return database
    for at, (name, table) in enumerate(records.tables.items()):
        position, *indices = (column.index for column, end in records.origins.items() if end.table == name)
        _hold(database, f"records{at}", table, _arrays(table, indices) | {f"c{position}": np.arange(table.size)})
    stacked = " UNION ALL BY NAME ".join(f"FROM records{at}" for at in range(len(records.tables)))
    return database.execute(f"CREATE TEMP VIEW records AS {stacked}")  # For looking a value up in its column.


def _hold(database: Any, name: str, records: Records, arrays: dict[str, Any]) -> None:
    database.register(f"{name}_cells", arrow().table(arrays))
    # A copy is quicker to ask than Arrow's columns, unless it is long.
    database.execute(f"CREATE TEMP {'VIEW' if 'bulk' in records.raw else 'TABLE'} {name} AS FROM {name}_cells")


def _arrays(records: Records, indices: Sequence[int]) -> dict[str, Any]:
    arrays = {}
    for index, column, cells in zip(indices, records.columns, records.body.columns, strict=False):  # Metrics come last.
        arrays[f"c{index}"] = coded_values(column, cells)
        if column.kind == "date" and column.grain != "day":
            values = values_of(column, cells)
            printed = {value: cell_text(cell) for cell, value in reversed(column.readings.items()) if value}
            places = arrow().compute.index_in(values, arrow().array(list(printed), values.type))
            arrays[f"t{index}"] = arrow().array(list(printed.values()), "string").take(places)
        elif column.kind == "date" and timing(column):
            texts = {cell: cell_text(cell) for cell in column.readings}
            arrays[f"t{index}"] = cells.to_arrow(texts, "string") if cells.is_exact else cells.stored
    return arrays
