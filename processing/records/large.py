"""Reads a long list of records into Arrow's columns. Python sees only a column's different cells, or a sample."""

import importlib
from collections import Counter
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np

from ..programs.program import excerpt
from ..tables.values import RawTable
from ..text.quantities import cell_text
from .columns import Column, Raw, read_column
from .database import connect
from .records import Records, left_out_note, name_columns
from .sql import Parameters, conversion
from .totals import Mark, find_total_marks, suspect_cells

_MOST_KEPT = 20_000  # different cells of a column
_SAMPLE = 1_000  # rows
_MOST_STRAYS = 5_000  # different cells that a column's rule cannot read
_MOST_TOTALS = 2_000  # rows


def read_large(raw: RawTable, header: int, decimal_mark: str | None) -> Records:
    try:
        arrow, compute = map(importlib.import_module, ("pyarrow", "pyarrow.compute"))
    except ImportError:
        raise ImportError("A long list of records needs PyArrow: pip install pyarrow") from None
    try:
        return _Loader(raw, header, decimal_mark, arrow, compute, connect()).read()
    except arrow.ArrowException as error:
        raise ValueError(f"cannot read {raw.get('file') or 'the table'}: {excerpt(str(error), 200)}") from None


@dataclass
class _Loader:
    raw: RawTable
    header: int
    decimal_mark: str | None
    arrow: Any
    compute: Any
    database: Any

    def read(self) -> Records:
        table, notes = self.raw["bulk"].read_columns()
        cells = [self._stored(array) for array in table.columns]
        if all(array.null_count for array in cells):
            cells = self._where(cells, reduce(self.compute.or_, map(self.compute.is_valid, cells)))
        loaded, (columns, values) = len(cells[0]), self._columns(cells)
        if marks := self._total_marks(cells, columns, values):
            cells = self._where(cells, self.compute.invert(self._marked(cells, marks)))
            columns, values = self._columns(cells)
            notes = [*notes, left_out_note(loaded - len(cells[0]), marks)]
        held = {f"c{column.index}": array for column, array in zip(columns, values, strict=True)}
        for column in (one for one in columns if one.kind == "date" and one.grain != "day"):
            held[f"t{column.index}"] = self.compute.utf8_trim_whitespace(cells[column.index])
        self.database.register("records", self.arrow.table(held))
        is_one_block = len(cells[0]) == len(table) and not notes
        positions = range(self.header + 1, self.header + 1 + len(table)) if is_one_block else ()
        return Records(self.raw, self.header, columns, len(cells[0]), [], positions, marks, notes, self.database)

    def _stored(self, array: Any) -> Any:
        """Numbers, or the text that a CSV file would hold."""
        types, compute = self.arrow.types, self.compute
        array = array.cast(array.type.value_type) if types.is_dictionary(array.type) else array
        if types.is_boolean(array.type):
            return compute.if_else(array, "True", "False")
        if types.is_timestamp(array.type):
            return (compute.local_timestamp(array) if array.type.tz else array).cast("date32").cast("string")
        if types.is_nested(array.type):
            return self.arrow.chunked_array([[str(one) if one else None for one in array.to_pylist()]], "string")
        if not (types.is_integer(array.type) or types.is_floating(array.type) or types.is_decimal(array.type)):
            return array.cast("string")
        is_exact = types.is_integer(array.type) or types.is_float64(array.type)  # By way of text, 0.1 stays 0.1.
        numbers = (array if is_exact else array.cast("string")).cast("float64", safe=False)
        if types.is_integer(array.type) and (compute.max(compute.abs(numbers)).as_py() or 0) >= 1e15:
            return array.cast("string")  # Such a number is a code, and a float would round it.
        return compute.if_else(compute.is_finite(numbers), numbers, None)

    def _where(self, cells: list[Any], kept: Any) -> list[Any]:
        return [array.filter(kept) for array in cells]

    def _columns(self, cells: list[Any]) -> tuple[list[Column], list[Any]]:
        if not (size := len(cells[0])):
            raise ValueError(f"{self.raw.get('file') or 'the table'} has no records")
        names = name_columns([cell_text(cell) for cell in self.raw["rows"][self.header]])
        sampled = [*range(0, size, max(1, size // _SAMPLE)), *range(max(0, size - 3), size)]
        samples = (Counter(array[at].as_py() for at in sampled) for array in cells)
        read = [self._column(*parts) for parts in zip(names, range(len(cells)), cells, samples, strict=True)]
        return [column for column, _ in read], [values for _, values in read]

    def _read(self, name: str, at: int, cells: Any) -> Column:
        return read_column(name, at, cells, self.decimal_mark, self.raw.get("decimal_hint", "."))

    def _column(self, name: str, at: int, cells: Any, sample: Counter[Raw]) -> tuple[Column, Any]:
        """The column, and its values."""
        column = self._read(name, at, sample)
        if len(sample) < (0.8 if column.kind == "number" else 0.99) * sample.total():
            encoded = cells.dictionary_encode(null_encoding="encode").combine_chunks()
            if len(encoded.dictionary) <= _MOST_KEPT:
                codes, different = encoded.indices.to_numpy(), encoded.dictionary.to_pylist()
                column = self._read(name, at, dict(zip(different, np.bincount(codes).tolist(), strict=True)))
                return column, self._decoded(column, different, encoded.indices)
        values = self._converted(column, cells)
        if column.kind != "text" and values is not cells and (strays := self._strays(column, cells, values)):
            weight = max(1, len(cells) // _SAMPLE)
            column = self._read(name, at, {cell: count * weight for cell, count in sample.items()} | strays)
            values = self._converted(column, cells)
        column.is_complete, column.blanks = False, values.null_count
        column.distinct = max(column.distinct, len(cells) * column.distinct // sample.total())
        if column.kind != "text":
            column.low, column.high = self.compute.min_max(values).as_py().values()
        if column.kind == "date":
            counted = self.compute.value_counts(values.drop_null()).to_pylist()
            column.counts = Counter({entry["values"]: entry["counts"] for entry in counted})
            column.distinct, column.is_unique = len(counted), False
        return column, values

    def _decoded(self, column: Column, different: list[Raw], codes: Any) -> Any:
        readings = [column.readings[cell] for cell in different]
        if column.kind != "text":
            return self.arrow.array(readings, "float64" if column.kind == "number" else "date32").take(codes)
        names = self.arrow.array(readings, "string").dictionary_encode()
        return self.arrow.DictionaryArray.from_arrays(names.indices.take(codes), names.dictionary)

    def _converted(self, column: Column, cells: Any) -> Any:
        bound = Parameters()
        sql = conversion(column, "cell", bound.spell, is_text=cells.type == "string")
        if sql == "cell":
            return cells
        kind = {"number": "DOUBLE", "date": "DATE", "text": "VARCHAR"}[column.kind]
        self.database.register("cells", self.arrow.table({"cell": cells}))
        values = self.database.sql(f"SELECT CAST({sql} AS {kind}) FROM cells", params=bound).to_arrow_table().column(0)
        self.database.unregister("cells")
        return self._stored(values) if column.kind == "number" else values

    def _strays(self, column: Column, cells: Any, values: Any) -> dict[Raw, int]:
        """The cells that the sample's rule could not read, and those with a leading zero, which are codes."""
        compute = self.compute
        is_stray = compute.and_(compute.is_valid(cells), compute.is_null(values))
        with_zero = cells.filter(compute.starts_with(cells, "0")) if column.kind == "number" else cells[:0]
        codes = with_zero.filter(compute.match_substring_regex(with_zero, r"^0\d+$"))[:1]
        counted = compute.value_counts(cells.filter(is_stray))
        if len(counted) > _MOST_STRAYS:
            raise ValueError(
                f"The column {excerpt(column.name)} has over {_MOST_STRAYS:,} cells such as "
                f"{excerpt(counted[0]['values'].as_py())} that are not written like its other {column.kind}s."
            )
        return {one["values"]: one["counts"] for one in counted.to_pylist()} | dict.fromkeys(codes.to_pylist(), 1)

    def _marked(self, cells: list[Any], marks: list[Mark]) -> Any:
        wanted: dict[int, list[Raw]] = {}
        for at, cell in marks:
            wanted.setdefault(at, []).append(cell)
        masks = (self.compute.is_in(cells[at], self.arrow.array(some, cells[at].type)) for at, some in wanted.items())
        return reduce(self.compute.or_, masks)

    def _total_marks(self, cells: list[Any], columns: list[Column], values: list[Any]) -> list[Mark]:
        named: list[Mark] = [(column.index, cell) for column in columns for cell in suspect_cells(column)]
        last = [array[-1].as_py() for array in cells]
        if not named and None not in last:
            return []
        places = self.compute.indices_nonzero(self._marked(cells, named))[:_MOST_TOTALS].to_pylist() if named else []
        suspects, sums = [[array[place].as_py() for array in cells] for place in places], {}
        for at in (column.index for column in columns if column.is_measure):
            sums[at] = self.compute.sum(values[at]).as_py() or 0.0
            columns[at].readings |= {cells[at][place].as_py(): values[at][place].as_py() for place in places}
        return find_total_marks(columns, suspects, last, sums)
