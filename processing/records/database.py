"""Runs programs over records, in DuckDB."""

import datetime
import importlib
import math
import threading
from decimal import Decimal
from typing import Any

import numpy as np

from ..programs.program import Program, ProgramExecutionError, spell_number
from ..text.quantities import cell_text
from .language import RECORDS
from .queries import Query
from .records import Records
from .sql import HeldSource, UserSource

MAX_LABELS = 10_000  # in one answer
_LOCK = threading.Lock()


class NoValue(ProgramExecutionError):
    """The program is sound, but no row gives it a value."""


class TooLong(ProgramExecutionError):
    """The program is sound, but its answer has more than `MAX_LABELS` entries."""


def connect(**settings: Any) -> Any:
    try:
        duckdb = importlib.import_module("duckdb")
    except ImportError:
        raise ImportError("Questions about a list of records need DuckDB: pip install duckdb") from None
    return duckdb.connect(
        config={"autoinstall_known_extensions": False, "python_enable_replacements": False} | settings
    )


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
    """A number, a label, a list, or a dict from label to number."""
    source = HeldSource(records)
    query = RECORDS.build(RECORDS.parse(program) if isinstance(program, str) else program, source)[-1]
    if not isinstance(query, Query):
        raise ProgramExecutionError("the last step chooses rows, and computes nothing from them")
    return evaluate(query, source)


def evaluate(query: Query, source: HeldSource) -> Any:
    rows = fetch(source.records, query.final, source.parameters)
    if len(rows) > MAX_LABELS:
        raise TooLong(f"it has more than {MAX_LABELS:,} entries")
    return answer_in(rows, query.shape)


def answer_in(rows: list[tuple], shape: str) -> Any:
    """The answer that a query of this shape has given as rows."""
    if shape != "labels" and (not rows or rows[0][-1] is None):
        raise NoValue("no row gives it a value")
    if shape == "values":
        return {label if isinstance(label, str) else spell_number(label): _plain(value) for label, value in rows}
    values = [_plain(row[0]) for row in rows]
    return values if shape == "labels" or len(values) > 1 else values[0]


def user_sql(records: Records, program: Program) -> str:
    """One SELECT that gives the program's answer from the user's own table."""
    return RECORDS.build(program, UserSource(records))[-1].final


def _plain(value: Any) -> Any:
    if isinstance(value, int | float | Decimal):
        if not math.isfinite(value):
            raise ProgramExecutionError("too large a number")
        return float(value)
    return value.isoformat()[:10] if isinstance(value, datetime.date) else str(value)


def _load(records: Records) -> Any:
    arrays, selected = {}, []
    for column, cells in zip(records.columns, zip(*records.rows, strict=True), strict=False):  # Metrics come last.
        values, name = [column.readings[cell] for cell in cells], f"c{column.index}"
        if column.kind == "number":
            arrays[name] = np.array(values, dtype=float)  # NaN is read as NULL.
            selected.append(name)
            continue
        arrays[name] = np.array([value and str(value) for value in values], dtype=object)
        selected.append(f"CAST({name} AS {'DATE' if column.kind == 'date' else 'VARCHAR'}) AS {name}")
        if column.kind == "date" and column.grain != "day":
            printed = {value: cell_text(cell) for cell, value in reversed(column.readings.items()) if value}
            arrays[f"t{column.index}"] = np.array([printed.get(value) for value in values], dtype=object)
            selected.append(f"CAST(t{column.index} AS VARCHAR) AS t{column.index}")
    database = connect(threads=1)
    database.register("cells", arrays)
    database.execute(f"CREATE TABLE records AS SELECT {', '.join(selected)} FROM cells")
    database.unregister("cells")
    return database
