"""The database behind a data set's SQL: its tables as a row's input, a query's answer, and the query's program."""

import json
import re
import sqlite3
from collections.abc import Collection, Sequence
from typing import Any, TypedDict

from modeling_elastic.processing.readers.datasets.locations import Row, as_text
from modeling_elastic.processing.readers.datasets.sql.invented_rows import invent
from modeling_elastic.processing.readers.datasets.sql.programs import translate
from modeling_elastic.processing.records.execution.joined_sql import held_source
from modeling_elastic.processing.records.execution.sql import identifier
from modeling_elastic.processing.records.joined import Joined, join
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.records.records import Records
from modeling_elastic.processing.records.table import read_records

_KEPT, _KEPT_OF_A_PARENT = 100, 1500  # rows of a table that is cut
_VALUE = re.compile(r"'([^']+)'")
_NAMED_TABLE = re.compile(r'\b(?:from|join)\s+(?:"([^"]+)"|(\w+))', re.IGNORECASE)


class Sheet(TypedDict):
    name: str
    rows: list[list[str]]
    header_rows: int
    references: list[list[str]]


def tables_in(sql: str) -> list[str]:
    return list(dict.fromkeys((quoted or bare).lower() for quoted, bare in _NAMED_TABLE.findall(sql)))


class Database:
    """`content` is an SQLite file's. Without one, rows are invented. `cut` shortens long tables, for training."""

    def __init__(self, schema: Any, content: bytes | None, queries: Collection[str], cut: bool) -> None:
        self.connection, self.is_invented = sqlite3.connect(":memory:"), content is None
        self.connection.text_factory = lambda text: text.decode(errors="replace")
        if content is None:
            invent(self.connection, schema, queries)
        else:
            self.connection.deserialize(content[:18] + b"\1\1" + content[20:])  # A copy has no write-ahead log.
        # Here, since a prepared folder trains without the file readers' libraries.
        from modeling_elastic.processing.readers.files.data_files import foreign_keys

        parents = {schema["column_names_original"][key][0] for _, key in schema.get("foreign_keys", ())}
        values = {value.casefold() for sql in queries for value in _VALUE.findall(sql)}
        self.sheets: dict[str, Any] = {}
        for at, name in enumerate(schema["table_names_original"]):
            if not name.startswith("sqlite_"):
                if cut:
                    self._cut(name, _KEPT_OF_A_PARENT if at in parents else _KEPT, values)
                found = self.connection.execute(f"SELECT * FROM {identifier(name)}")
                rows = [[column[0] for column in found.description], *([_text(cell) for cell in row] for row in found)]
                self.sheets |= (
                    {
                        name.lower(): Sheet(
                            name=name, rows=rows, header_rows=1, references=foreign_keys(self.connection, name)
                        )
                    }
                    if rows[1:]
                    else {}
                )
        self._records: dict[str, Records | None] = {}

    def labels(self, sql: str, tables: Sequence[str]) -> Row:
        """The input, the program and the answer of a query that is asked of these tables."""
        tables = [name for name in self.sheets if name in tables]
        row = {"view": "records", "table": [self.sheets[name] for name in tables], "answer": self.answer(sql)}
        return row | {"program": self.program(sql, tables)}

    def program(self, sql: str, tables: Sequence[str]) -> str:
        for name in self.sheets.keys() & set(tables) - self._records.keys():
            self._records[name] = read_records(self.sheets[name])
        read = [records for name in self.sheets if name in tables and (records := self._records[name])]
        if not set(tables_in(sql)) <= {records.raw["name"].lower() for records in read} or not read:
            return ""
        records = join(read, {}) if len(read) > 1 else read[0]
        joined = records if isinstance(records, Joined) else None
        columns = {str(joined.origins[one] if joined else one.name).lower(): one for one in records.columns}
        try:
            program = translate(sql, columns.get, joined)
            RECORDS.build(RECORDS.parse(program), held_source(records))
        except ValueError:
            return ""
        return program

    def answer(self, sql: str) -> str:
        """Its rows, each a value or a list of values; "" if SQLite refuses the query."""
        try:
            found = self.connection.execute(sql).fetchall()
        except sqlite3.Error:
            return ""
        return json.dumps([row[0] if len(row) == 1 else row for row in found], ensure_ascii=False, default=_text)

    def _cut(self, name: str, most: int, values: set[str]) -> None:
        """Keeps the first rows, and one for each value that a query names."""
        missing, dropped = set(values), []
        for at, (number, *cells) in enumerate(self.connection.execute(f"SELECT rowid, * FROM {identifier(name)}")):
            held = missing.intersection(cell.casefold() for cell in cells if isinstance(cell, str))
            missing -= held
            dropped += [(number,)] * (at >= most and not held)
        self.connection.executemany(f"DELETE FROM {identifier(name)} WHERE rowid = ?", dropped)


def _text(cell: Any) -> str:
    return "(binary)" if isinstance(cell, bytes) else as_text(cell)
