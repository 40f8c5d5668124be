"""Read the formats in which programs keep records: Parquet, JSON, JSON Lines and SQLite."""

import io
import json
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import numpy as np

from modeling_elastic.processing.limits import check_cell_count, check_record_count
from modeling_elastic.processing.readers.files.contents import Contents, decode
from modeling_elastic.processing.readers.files.long_lists import from_rows, in_columns
from modeling_elastic.processing.records.execution.sql import identifier
from modeling_elastic.processing.tables.grid import Cells, Grid, arrow
from modeling_elastic.processing.tables.values import RawTable, as_cell, as_raw_tables
from modeling_elastic.processing.text.quantities import Cell

_NEXT_VALUE = re.compile(r"\S")
_OWN_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0 AND name NOT GLOB 'sqlite_*'"
_FOREIGN_KEYS = """
SELECT "from", "table" || '.' || coalesce("to", (SELECT name FROM pragma_table_info("table") WHERE pk = 1), '')
FROM pragma_foreign_key_list(?) GROUP BY id HAVING count(*) = 1
"""


def read_parquet(data: bytes, name: str) -> Contents:
    from pyarrow.parquet import ParquetFile

    try:
        file = ParquetFile(io.BytesIO(data))
        check_record_count(file.metadata.num_rows, len(file.schema_arrow), name)
        table = file.read()
        table = table.select([at for at, field in enumerate(table.schema) if not _numbers_rows(field)])
        grid = Grid(list(map(Cells.of_arrow, table.columns)), np.arange(1, len(table) + 1))
    except (arrow().ArrowException, OSError):
        raise ValueError(f"{name} is not a Parquet file, or is damaged; export it again") from None

    def rows_at(places: np.ndarray) -> list[list[Cell]]:
        columns = table.slice(0, len(places) - 1).columns  # Only a table's first rows, or all, are asked for.
        cells = (one.to_numpy() if one.type == "float" else one.to_pylist() for one in columns)
        return [table.column_names, *(list(map(as_cell, row)) for row in zip(*cells, strict=True))]

    raw: RawTable = {"rows": [], "file": name, "sheet": None, "header_rows": 1}
    return {"tables": [in_columns(raw, len(table) + 1, grid, rows_at)], "passages": []}


def _numbers_rows(field: Any) -> bool:
    """As pandas' saved index does."""
    return field.name.startswith("__index_level_") and "int" in str(field.type)


def read_json(data: bytes, name: str) -> Contents:
    """One value, or one a line, under either suffix."""
    text, values, end, decoder = decode(data, name), [], 0, json.JSONDecoder()
    try:
        while start := _NEXT_VALUE.search(text, end):
            value, end = decoder.raw_decode(text, start.start())
            values.append(value)
        is_whole = len(values) == 1 and (_holds_table(values[0]) or not name.lower().endswith(("jsonl", "ndjson")))
        found = list(_tables_in(values[0] if is_whole else values, ""))
    except json.JSONDecodeError as error:
        raise ValueError(f"{name} is not valid JSON in line {error.lineno}: {error.msg}") from None
    except RecursionError:
        raise ValueError(f"{name} is nested too deeply to be a table") from None
    try:
        tables = [(key, table) for key, value in found for table in as_raw_tables(value)]
    except ValueError as error:
        raise type(error)(f"{name} cannot be read: {error}") from None
    for key, table in tables:
        table["file"] = name
        if len(tables) > 1:
            table["sheet"] = table["name"] = key
    return {"tables": [from_rows(table) for _, table in tables if table["rows"]], "passages": []}


def _tables_in(value: Any, key: str) -> Iterator[tuple[str, Any]]:
    """Each list of records or of rows, under its key. An object without any is a table itself."""
    if isinstance(value, list) and value:
        if all(isinstance(item, dict) for item in value):
            yield key, [dict(_flat(item)) for item in value]
        else:
            yield key, value if isinstance(value[0], list) else {key or "value": value}
    elif isinstance(value, dict) and isinstance(value.get("columns"), list) and isinstance(value.get("data"), list):
        yield key, [value["columns"], *value["data"]]
    elif isinstance(value, dict):
        holders = {name: item for name, item in value.items() if _holds_table(item) and name != "schema"}
        if not holders and value:
            yield key, value
        for name, item in holders.items():
            yield from _tables_in(item, name)


def _holds_table(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(_holds_table, value.values()))
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict | list)


def _flat(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, json.dumps(value, ensure_ascii=False) if isinstance(value, list) else value


def read_sqlite(data: bytes, name: str) -> Contents:
    """Its tables, from a copy in memory. Views are not run."""
    tables, cells = [], 0
    try:
        with closing(sqlite3.connect(":memory:")) as database:
            database.deserialize(data[:18] + b"\1\1" + data[20:])  # A copy has no write-ahead log.
            for (title,) in database.execute(_OWN_TABLES).fetchall():
                found = database.execute(f"SELECT * FROM {identifier(title)}")
                rows: list[list[Cell]] = [[column[0] for column in found.description]]
                for row in found:
                    check_cell_count(cells := cells + len(row), name)
                    rows.append(["(binary)" if isinstance(value, bytes) else value for value in row])
                if len(rows) > 1:
                    tables.append(
                        from_rows(
                            {
                                "rows": rows,
                                "file": name,
                                "sheet": title,
                                "name": title,
                                "references": foreign_keys(database, title),
                                "header_rows": 1,
                            }
                        )
                    )
    except sqlite3.Error as error:
        raise ValueError(f"{name} is not a readable SQLite database ({error})") from None
    return {"tables": tables, "passages": []}


def foreign_keys(database: sqlite3.Connection, table: str) -> list[list[str]]:
    """Those of one column each."""
    return list(map(list, database.execute(_FOREIGN_KEYS, [table])))
