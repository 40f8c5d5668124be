"""A question with its tables and passages, checked and read."""

import math
import re
from dataclasses import dataclass, field, fields, replace
from typing import Any

from ..limits import check_cell_count
from ..text.document import TextDocument, read_text
from ..text.glossary import Glossary
from ..text.quantities import find_quantities
from .doubts import Doubt, name_rows
from .table import Table, read_table
from .values import RawTable, as_raw_tables, in_full

_ABOUT_THE_SCREEN = re.compile(
    r"(?i)\b(?:(?:in)?visible|(?:un)?hidden|(?:un)?filter\w*|show(?:n|ing)|displayed|screen)\b"
)


@dataclass
class Document(TextDocument):
    tables: list[Table]
    glossary: Glossary = field(default_factory=Glossary)
    tables_apart: list[Table] | None = None  # as they were, where some with one header have been made one


def holds(document: TextDocument, value: float) -> bool:
    """Whether the number stands anywhere in the input, in any reading."""
    quantities = [cell for table in document.tables for row in table.rows for cell in row.cells.values()]
    for passage in document.passages:
        quantities += find_quantities(passage["text"], document.decimal_mark)
    sizes = (abs(value), 100 * abs(value))
    return any(math.isclose(abs(quantity.value), size) for quantity in quantities for size in sizes)


def read_document(question: str, table: Any, context: Any, decimal_mark: str | None, in_bulk: bool = True) -> Document:
    """Without `in_bulk`, a long list of records is read cell by cell like any table."""
    text = read_text(question, context, decimal_mark)
    raws = [raw if in_bulk else in_full(raw) for raw in as_raw_tables(table)]
    check_cell_count(sum(len(raw["rows"]) * max(map(len, raw["rows"]), default=0) for raw in raws), "The input")
    text.tables = [_read_once(_doubt_hidden_rows(raw, question), decimal_mark) for raw in raws]
    return Document(**vars(text))


def without_cells(raw: RawTable) -> Table:
    """A table that keeps its place among the others, and offers no numbers."""
    return replace(read_table({**raw, "rows": []}), raw=raw)


def _doubt_hidden_rows(raw: RawTable, question: str) -> RawTable:
    """Programs read every row, so a question about what a filter shows gets no answer."""
    if "hidden_rows" not in raw or not _ABOUT_THE_SCREEN.search(question):
        return raw
    rows = name_rows(raw["hidden_rows"], raw.get("first_row", 1))
    reason = f"The sheet hides {rows}, and an answer would use all rows. Put the filter's condition in the question."
    return {**raw, "doubts": [Doubt(reason), *raw.get("doubts", ())], "readings": {}}


def _read_once(raw: RawTable, decimal_mark: str | None) -> Table:
    readings = raw.get("readings", {})
    if decimal_mark not in readings:
        # The first rows of a long list must not pass for all of it.
        readings[decimal_mark] = without_cells(raw) if "bulk" in raw else _ReadOnUse(raw, decimal_mark)
    return readings[decimal_mark]


class _ReadOnUse(Table):
    """A list of records needs only `raw`, so its cells are never read as a statement's."""

    def __init__(self, raw: RawTable, decimal_mark: str | None) -> None:
        self.raw, self._decimal_mark = raw, decimal_mark

    def __getattr__(self, name: str) -> Any:
        if name == "raw" or name not in {one.name for one in fields(Table)}:
            raise AttributeError(name)
        vars(self).update(vars(read_table(self.raw, self._decimal_mark)))
        return vars(self)[name]
