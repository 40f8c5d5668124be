"""Gives every row its value in a column, although `read_column` has seen only an example of each kind of cell."""

import math
import re
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from ...tables.grid import Cells, Raw, arrow, decoded, text_buffers
from ..columns import Column
from .amounts import PLAIN_NUMBER

Read = Callable[[Mapping[Raw, int]], Column]

_ARROW_TYPES = {"number": "float64", "date": "date32", "text": "string"}
_ONE_NUMBER = re.compile(r"\D*[0-9][0-9,.'’\s]*\D*")
_NOT_DIGITS = bytes(set(range(256)) - set(b"0123456789"))
_CLOCK = r"\d\d?:\d\d.*"


def read_cells(cells: Cells, read: Read) -> Column:
    """The column that `read` makes of the cells. Where an example cannot stand for its like, they are all read."""
    column = read(cells.counts())
    if cells.is_exact:
        return column
    if column.kind == "date":
        days = arrow().compute.replace_substring_regex(cells.stored.cast("string"), _CLOCK, "")
        cells = Cells(cells.stored, cells.told_apart(np.ones(len(cells), bool), days).codes)
        column = read(cells.counts())
    elif column.kind == "number" and cells.stored.type == "string":
        unlike = cells.where(lambda cell: cell is not None and _power(cell, column) is None) | (cells.codes == 0)
        if unlike.any():
            cells = cells.told_apart(unlike)
            column = read(cells.counts())
    column.cache["values"] = values = _all_values(column, cells)
    column.is_complete, column.blanks = False, values.null_count
    if column.kind != "date":
        sample = [cell for cell in cells.sample() if cell is not None]
        column.is_unique = len(set(sample)) == len(sample)
        column.distinct = max(column.distinct, (len(cells) - column.blanks) * len(set(sample)) // max(1, len(sample)))
    if column.kind == "number":
        column.low, column.high = arrow().compute.min_max(values).as_py().values()
    return column


def values_of(column: Column, cells: Cells) -> Any:
    """Each row's value, in an Arrow array."""
    return decoded(coded_values(column, cells))


def coded_values(column: Column, cells: Cells) -> Any:
    """The same, perhaps with a dictionary, which DuckDB reads as it is."""
    if "values" in column.cache:
        return column.cache["values"]
    return cells.to_arrow(column.readings, _ARROW_TYPES[column.kind])


def amounts_of(column: Column, cells: Cells) -> np.ndarray:
    """Each row's value in a column of numbers, and NaN for a blank."""
    if "values" in column.cache:
        return column.cache["values"].to_numpy(zero_copy_only=False)
    return cells.map(column.readings.get, float)


def _all_values(column: Column, cells: Cells) -> Any:
    compute = arrow().compute
    if column.kind == "date":
        return values_of(column, cells)
    if column.kind == "text":
        is_blank = cells.where(lambda cell: column.readings.get(cell, cell) is None)
        text = compute.utf8_trim_whitespace(cells.stored.cast("string"))
        return compute.if_else(is_blank, None, text) if is_blank.any() else text
    if cells.stored.type != "string":
        return cells.stored
    if all(_is_plain(cell, column) for cell in cells.examples.values() if cell is not None):
        return cells.stored.cast("float64")
    powers = cells.map(lambda cell: _power(cell, column), float)
    examples = amounts_of(column, cells)
    scaled = _digits(cells) * 10 ** np.maximum(powers, 0) / 10 ** np.maximum(-powers, 0)
    return arrow().array(np.where(np.isnan(powers), examples, np.copysign(scaled, examples)), from_pandas=True)


def _is_plain(cell: Raw, column: Column) -> bool:
    return bool(PLAIN_NUMBER.fullmatch(str(cell))) and column.readings.get(cell) == float(str(cell))


def _power(cell: Raw, column: Column) -> int | None:
    """The power of ten by which a cell's digits give its value, as they then do in all cells of its shape."""
    if not (value := column.readings.get(cell)) or not _ONE_NUMBER.fullmatch(str(cell)):
        return None
    digits = float(str(cell).encode().translate(None, _NOT_DIGITS))
    if not 0 < digits < 1e100:
        return None
    power = round(math.log10(abs(value) / digits))
    return power if math.isclose(digits * 10.0**power, abs(value), rel_tol=1e-13) else None


def _digits(cells: Cells) -> np.ndarray:
    """Each cell's digits as one number: 123450 for "$1,234.50"."""
    pyarrow = arrow()
    lengths = cells.map(lambda cell: len(str(cell).encode().translate(None, _NOT_DIGITS)), np.int32)
    starts = np.concatenate([[0], lengths.cumsum()]).astype(np.int32)
    digits = text_buffers(cells.stored)[1].translate(None, _NOT_DIGITS)
    buffers = (starts, digits, np.packbits(lengths > 0, bitorder="little"))
    text = pyarrow.StringArray.from_buffers(len(cells), *map(pyarrow.py_buffer, buffers))
    return text.cast("float64").to_numpy(zero_copy_only=False)
