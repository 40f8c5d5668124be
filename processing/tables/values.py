"""Turn the Python values that hold a table into rows of cells."""

import datetime
import numbers
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from typing import Any, NamedTuple, NotRequired, TypedDict

import numpy as np

from ..limits import check_record_count, check_table_size
from ..text.quantities import Cell
from .grid import Cells, Grid, arrow

_ACCEPTED = "a DataFrame, a list of rows, a list of dicts or a dict of columns"


BULK_CELLS = 100_000  # A longer list of records is left to DuckDB.
ROWS_OF_A_SAMPLE = 250


class Bulk(NamedTuple):
    """The way to a long list of records, of which a `RawTable` then holds only the first rows."""

    read_body: Callable[[], Grid]  # all the rows under the header
    read_rows: Callable[[], list[list[Cell]]]  # within the limits of other tables
    length: int  # rows


class RawTable(TypedDict):
    """Cells as a source holds them. `rows[0][0]` is the sheet's cell (`first_row`, `first_column`), counted from 1."""

    rows: list[list[Cell]]
    file: NotRequired[str | None]
    sheet: NotRequired[str | None]
    name: NotRequired[str]  # its own, in a database
    references: NotRequired[list[list[str]]]  # the foreign keys that it declares: a column, and `table.column`
    parts: NotRequired[list[Any]]  # each a `Part`, where tables with one header were made one
    hidden: NotRequired[bool]  # whether its sheet is, and a visible one takes its place
    hidden_rows: NotRequired[list[int]]
    has_units: NotRequired[bool]  # whether its sheet's number formats show several, or several currencies
    caption: NotRequired[str]
    first_row: NotRequired[int]
    first_column: NotRequired[int]
    has_more_below: NotRequired[bool]  # whether its file or sheet goes on with something else
    in_csv: NotRequired[dict[str, Any]]  # if its file is no plain list: the delimiter, the width, lines to skip
    header_rows: NotRequired[int]  # set where the source tells header from data
    notes: NotRequired[list[str]]  # what the file's reader has to tell the user
    doubts: NotRequired[list[Any]]  # each a `Doubt`: lines and cells that the reader could not account for
    decimal_hint: NotRequired[str]  # the decimal mark to take if the cells do not show it
    page: NotRequired[int]  # of a PDF, from 1
    row_pages: NotRequired[list[int]]  # each row's, where the table runs over a page
    primary: NotRequired[bool]  # whether it is one of a report's primary statements
    bulk: NotRequired[Bulk]
    readings: NotRequired[dict[Any, Any]]  # only where the cells will never change: what has been made of them


def length_of(raw: RawTable) -> int:
    return raw["bulk"].length if "bulk" in raw else len(raw["rows"])


def in_full(raw: RawTable) -> RawTable:
    """With all its rows, if it is a long list."""
    if "bulk" not in raw:
        return raw
    readings = raw.get("readings", {})
    if "in full" not in readings:
        readings["in full"] = {**raw, "rows": raw["bulk"].read_rows(), "readings": {}}
        del readings["in full"]["bulk"]
    return readings["in full"]


def as_raw_tables(value: Any) -> list[RawTable]:
    """The tables in a DataFrame, a list of rows, a list of dicts, a dict of columns, a RawTable or a list of those."""
    if value is None:
        return []
    if hasattr(value, "to_frame"):
        value = value.to_frame()
    if _is_frame(value):
        return [_from_long_frame(value) if _is_long_list(value) else _from_frame(value)]
    if _is_raw_table(value):
        return [value if "readings" in value else {**value, "rows": _as_rows(value["rows"])}]
    if isinstance(value, Mapping):
        return [_from_columns(value)] if value else []
    if not _is_sequence(value):
        raise ValueError(f"table must be {_ACCEPTED}, not {type(value).__name__}; pass a path as `files`")
    items = list(value)
    if all(_is_table(item) for item in items):
        return [table for item in items for table in as_raw_tables(item)]
    if all(isinstance(item, Mapping) for item in items):
        keys = list(dict.fromkeys(key for item in items for key in item))
        check_table_size(len(items), len(keys))
        return [{"rows": _as_rows([keys, *([item.get(key) for key in keys] for item in items)]), "header_rows": 1}]
    return [{"rows": _as_rows(items)}]


def as_cell(value: Any) -> Cell:
    """A Python, NumPy or pandas value as a cell that JSON can hold."""
    if value is None or type(value) in (str, int):
        return value
    if isinstance(value, bool):
        return str(value)
    if isinstance(value, dict) and "value" in value:
        return value
    if isinstance(value, numbers.Integral):
        return int(value)
    text = str(value)
    if text in ("nan", "NaN", "NaT", "<NA>"):
        return None
    if isinstance(value, Decimal | float):
        return float(value)
    if isinstance(value, numbers.Real):
        return float(text) if hasattr(value, "dtype") else float(value)  # a float32 0.1 stays 0.1
    return text.removesuffix(" 00:00:00") if isinstance(value, datetime.date) else text


def _is_frame(value: Any) -> bool:
    return hasattr(value, "columns") and hasattr(value, "itertuples")


def _is_sequence(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)


def _is_raw_table(value: Any) -> bool:
    if not isinstance(value, Mapping) or not isinstance(value.get("rows"), list | tuple):
        return False
    return all(_is_sequence(row) for row in value["rows"][:1])


def _is_table(item: Any) -> bool:
    """Whether an item of a list is a whole table, and not one row."""
    if _is_frame(item) or _is_raw_table(item):
        return True
    if isinstance(item, Mapping):
        return bool(item) and all(_is_sequence(column) for column in item.values())
    if not isinstance(item, list | tuple) or not item:
        return False
    return _is_sequence(item[0]) or (isinstance(item[0], Mapping) and set(item[0]) != {"text", "value"})


def _as_rows(rows: Iterable[Any]) -> list[list[Cell]]:
    cells = []
    width = 0
    for number, row in enumerate(rows, 1):
        if not _is_sequence(row):
            raise ValueError(
                f"row {number} of the table is {type(row).__name__}, not a list of cells; pass {_ACCEPTED}"
            )
        cells.append([as_cell(value) for value in row])
        width = max(width, len(cells[-1]))
        check_table_size(number, width)
    return cells


def _from_columns(columns: Mapping[Any, Any]) -> RawTable:
    if all(isinstance(column, Mapping) for column in columns.values()):  # as DataFrame.to_dict() gives
        labels = list(dict.fromkeys(label for column in columns.values() for label in column))
        check_table_size(len(labels), len(columns))
        body = [[label, *(column.get(label) for column in columns.values())] for label in labels]
        return {"rows": _as_rows([["", *columns], *body]), "header_rows": 1}
    if not any(_is_sequence(column) for column in columns.values()):
        return {"rows": _as_rows(columns.items()), "header_rows": 0}
    values = [list(column) if _is_sequence(column) else [column] for column in columns.values()]
    if len({len(column) for column in values}) > 1:
        lengths = ", ".join(f"{name!r} has {len(column)}" for name, column in zip(columns, values, strict=True))
        raise ValueError(f"the table's columns differ in length ({lengths}); fill the gaps with None")
    return {"rows": _as_rows([list(columns), *zip(*values, strict=True)]), "header_rows": 1}


def _is_long_list(frame: Any) -> bool:
    names = list(frame.columns)
    is_headed = all(isinstance(name, str) for name in names) and not "".join(names[1:2]).startswith("Unnamed: ")
    return is_headed and frame.size > BULK_CELLS and len(frame) > 4 * ROWS_OF_A_SAMPLE


def _from_long_frame(frame: Any) -> RawTable:
    check_record_count(len(frame), len(frame.columns), "the table")
    flat = frame if _only_counts(frame.index) else frame.reset_index(allow_duplicates=True)

    def read_body() -> Grid:
        return Grid([_frame_cells(column) for _, column in flat.items()], np.arange(1, len(flat) + 1))

    rows = _as_rows([flat.columns, *flat.head(ROWS_OF_A_SAMPLE).itertuples(index=False, name=None)])
    return {"rows": rows, "header_rows": 1, "bulk": Bulk(read_body, lambda: _from_frame(frame)["rows"], len(flat) + 1)}


def _frame_cells(column: Any) -> Cells:
    try:
        return Cells.of_arrow(arrow().Array.from_pandas(column))
    except (arrow().ArrowException, OverflowError):  # Arrow has no column of both numbers and text.
        return Cells.of(map(as_cell, column))


def _from_frame(frame: Any) -> RawTable:
    """The cells as `to_csv` would place them, less an index that only counts the rows."""
    check_table_size(*frame.shape)
    index, columns = frame.index, frame.columns
    keeps_index = not _only_counts(index)
    header = []
    if not _only_counts(columns):
        for level in range(columns.nlevels):
            corner = list(index.names) if level == columns.nlevels - 1 else [None] * index.nlevels
            header.append([*(corner if keeps_index else []), *columns.get_level_values(level)])
    body = frame.itertuples(index=False, name=None)
    if keeps_index:
        labels = index if index.nlevels > 1 else ((label,) for label in index)
        body = ((*label, *row) for label, row in zip(labels, body, strict=True))
    table: RawTable = {"rows": _as_rows([*header, *body])}
    # A file read with a title above its header leaves pandas' placeholders here, and the real header in the data.
    unnamed = [str(name).startswith("Unnamed: ") for name in columns]
    if any(unnamed):
        table["rows"][0] = [None if str(name).startswith("Unnamed: ") else name for name in table["rows"][0]]
    if header and not any(unnamed[1:]):
        table["header_rows"] = len(header)
    return table


def _only_counts(index: Any) -> bool:
    """Whether an index holds positions (also those left by sorting or filtering), and not labels such as years."""
    if index.name is not None or getattr(index.dtype, "kind", "") not in ("i", "u"):
        return False
    return len(index) == 0 or not (index.min() >= 1900 and index.max() < 2100)
