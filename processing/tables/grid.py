"""Cells held column by column, so that a list of any length is read by looking at each different cell once."""

import importlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ..text.quantities import Cell

Raw = str | float | None  # A cell as the file stores it.

_MOST_DIFFERENT = 20_000  # cells of a column that are each read
_MOST_SHAPES = 2_000
_SAMPLE = 1_000  # rows
_BLOCK = 50_000  # rows
_DIGITS_ALIKE = bytes.maketrans(b"012345678", b"9" * 9)
# Labels that may set a row apart from the records, and blanks. They are read one by one, however long the list.
_NOTABLE = (
    r"(?i)total|\bsum|gesamt|balance|forward|opening|closing|overall|average|\bcount$|^\(?all\b"
    r"|^\W*$|^(#?n/a|null|nan)$"
)


def arrow() -> Any:
    """PyArrow with its `compute`, imported late so that a model's code loads without it."""
    try:
        importlib.import_module("pyarrow.compute")
    except ImportError:
        raise ImportError("Questions about a list of records need PyArrow: pip install pyarrow") from None
    return importlib.import_module("pyarrow")


@dataclass(eq=False)
class Cells:
    """A column. Rows with one code have the same cell or, unless it `is_exact`, one that differs only in its digits.

    In a column of too many wordings even for that, the rows of the rare ones have the code 0.
    """

    stored: Any  # a NumPy array of objects, or an Arrow array of text or of floats, perhaps with a dictionary
    codes: np.ndarray
    is_exact: bool = True

    @classmethod
    def of(cls, cells: Iterable[Cell]) -> "Cells":
        stored = [cell if cell and type(cell) is str else _raw(cell) for cell in cells]
        known = {cell: code for code, cell in enumerate(dict.fromkeys(stored))}
        if len(known) > _MOST_DIFFERENT and len({type(cell) for cell in known if cell is not None}) == 1:
            return cls.of_arrow(arrow().array(stored))
        return cls(np.array(stored, object), np.fromiter(map(known.__getitem__, stored), np.int32, len(stored)))

    @classmethod
    def of_arrow(cls, array: Any) -> "Cells":
        return cls.of_values(_as_text_or_floats(array))

    @classmethod
    def of_values(cls, array: Any) -> "Cells":
        """From Arrow's text or floats, with null for each blank."""
        if len(array) <= _MOST_DIFFERENT or _may_have_few(array):
            encoded = _in_one_piece(array.dictionary_encode(null_encoding="encode"))
            if len(encoded.dictionary) <= _MOST_DIFFERENT:
                return cls(encoded, encoded.indices.to_numpy())
        array = _in_one_piece(array)
        if array.type != "string":
            return cls(array, 1 + array.is_valid().to_numpy(zero_copy_only=False).astype(np.int32), False)
        codes, shapes = _encode(_shapes(array))
        is_notable = arrow().compute.match_substring_regex(shapes, _NOTABLE).fill_null(True)
        kept = np.zeros(len(shapes), np.int32)
        commonest = np.argsort(-np.bincount(codes), kind="stable")[:_MOST_SHAPES]
        kept[commonest] = 1 + np.arange(len(commonest))
        return cls(array, kept[codes], False).told_apart(is_notable.to_numpy(zero_copy_only=False)[codes])

    def __len__(self) -> int:
        return len(self.codes)

    def at(self, rows: Any) -> list[Raw]:
        return decoded(self.stored.take(np.asarray(rows, np.int64))).tolist()

    def take(self, rows: np.ndarray) -> "Cells":
        return Cells(self.stored.take(rows), self.codes[rows], self.is_exact)

    def told_apart(self, chosen: np.ndarray, keys: Any = None) -> "Cells":
        """With a code for each different cell, or each different key, in the `chosen` rows."""
        if not chosen.any():
            return self
        codes = self.codes.copy()
        codes[chosen] = self.codes.max() + 1 + _encode((self.stored if keys is None else keys).filter(chosen))[0]
        return Cells(self.stored, codes, self.is_exact)

    @cached_property
    def examples(self) -> dict[int, Raw]:
        """The first cell of each code, in the order of the rows."""
        return dict(zip(self.codes[self._first_rows].tolist(), self.at(self._first_rows), strict=True))

    @cached_property
    def _first_rows(self) -> np.ndarray:
        first = np.full(len(self._sizes), len(self))
        for start in range(0, len(self), _BLOCK):
            if first[self._sizes > 0].max() < len(self):
                break
            np.minimum.at(first, block := self.codes[start : start + _BLOCK], np.arange(start, start + len(block)))
        return np.sort(first[first < len(self)])

    @cached_property
    def _sizes(self) -> np.ndarray:
        return np.bincount(self.codes, minlength=1)

    def sample(self) -> list[Raw]:
        return self.at(_sampled(len(self)))

    def counts(self) -> dict[Raw, int]:
        """How often each cell occurs. Unless it `is_exact`, some cells of each code stand for the others."""
        rows = self._first_rows if self.is_exact else np.union1d(self._first_rows, _sampled(len(self)))
        codes = self.codes[rows]
        shares = self._sizes[codes] // np.bincount(codes)[codes]
        counts: dict[Raw, int] = {}
        for cell, share in zip(self.at(rows), shares.tolist(), strict=True):
            counts[cell] = counts.get(cell, 0) + share
        return counts

    def map(self, read: Callable[[Raw], Any], dtype: Any = object) -> np.ndarray:
        """For each row, what `read` makes of the example of its code."""
        by_code = np.zeros(len(self._sizes), dtype)
        by_code[list(self.examples)] = [read(cell) for cell in self.examples.values()]
        return by_code.take(self.codes)

    def where(self, test: Callable[[Raw], Any]) -> np.ndarray:
        """Whether each row's cell passes a test, which must not depend on the cell's digits."""
        return self.map(lambda cell: bool(test(cell)), bool)

    def among(self, cells: Iterable[Raw]) -> np.ndarray:
        """Whether each row has one of these very cells."""
        if not (wanted := set(cells)):
            return np.zeros(len(self), bool)
        if self.is_exact:
            return self.where(wanted.__contains__)
        fitting = [cell for cell in wanted if cell is None or isinstance(cell, str) == (self.stored.type == "string")]
        found = arrow().compute.is_in(self.stored, arrow().array(fitting, self.stored.type))
        return found.to_numpy(zero_copy_only=False)

    def to_arrow(self, readings: Mapping[Raw, Any], kind: str) -> Any:
        """Each row's reading, in an Arrow array with a dictionary of the type `kind`."""
        by_code = [None] * len(self._sizes)
        for code, cell in self.examples.items():
            by_code[code] = readings[cell]
        return arrow().DictionaryArray.from_arrays(self.codes, arrow().array(by_code, kind))


@dataclass(eq=False)
class Grid:
    """Some rows of a table. `positions` says where each stands in it."""

    columns: list[Cells]
    positions: np.ndarray

    @classmethod
    def of(cls, rows: Sequence[Sequence[Cell]], first: int = 0, width: int = 0) -> "Grid":
        width = max([width, *map(len, rows)])
        padded = [row if len(row) == width else [*row, *[None] * (width - len(row))] for row in rows]
        columns = [Cells.of([row[at] for row in padded]) for at in range(width)]
        return cls(columns, np.arange(first, first + len(rows)))

    def __len__(self) -> int:
        return len(self.positions)

    def rows(self, places: Any = None) -> list[list[Raw]]:
        places = np.arange(len(self)) if places is None else places
        return list(map(list, zip(*(cells.at(places) for cells in self.columns), strict=True)))

    def keep(self, chosen: np.ndarray) -> "Grid":
        if chosen.all():
            return self
        places = np.flatnonzero(chosen)
        if len(places) and places[-1] - places[0] < len(places):  # One run needs no copy.
            run = slice(places[0], places[-1] + 1)
            return Grid(
                [Cells(one.stored[run], one.codes[run], one.is_exact) for one in self.columns], self.positions[run]
            )
        return Grid([cells.take(places) for cells in self.columns], self.positions[places])

    def filled(self) -> np.ndarray:
        """How many cells of each row hold something."""
        counts = np.zeros(len(self), np.int32)
        for cells in self.columns:
            counts += 1 if all(map(_is_filled, cells.examples.values())) else cells.where(_is_filled)
        return counts


def decoded(stored: Any) -> Any:
    return stored.dictionary_decode() if hasattr(stored, "dictionary") else stored


def text_buffers(array: Any) -> tuple[np.ndarray, bytes]:
    """Where each cell of an Arrow array of text starts, and the bytes of them all."""
    _, offsets, data = array.buffers()
    starts = np.frombuffer(offsets, np.int32)[array.offset : array.offset + len(array) + 1]
    return starts - starts[0], data[int(starts[0]) : int(starts[-1])].to_pybytes()


def _raw(cell: Cell) -> Raw:
    value = cell.get("value") if isinstance(cell, dict) else cell
    if isinstance(cell, dict) and isinstance(value, int | float) and cell.get("scale", 1) != 1:
        value = float(f"{value * cell['scale']:.15g}")
    if isinstance(value, int):
        return float(value) if abs(value) < 1e15 else str(value)
    return None if value == "" or value != value else value


def _is_filled(cell: Raw) -> bool:
    return not cell.isspace() if isinstance(cell, str) else cell is not None


def _sampled(size: int) -> np.ndarray:
    return np.union1d(np.arange(0, size, max(1, size // _SAMPLE)), np.arange(max(0, size - 3), size))


def _may_have_few(array: Any) -> bool:
    """Whether cells repeat within a sample. `take` would first join all the pieces of a column."""
    pieces = [piece for piece in getattr(array, "chunks", [array]) if len(piece)]
    step = max(1, len(array) // _SAMPLE)
    sample = arrow().concat_arrays([piece.take(np.arange(0, len(piece), step)) for piece in pieces])
    return len(sample.unique()) < 0.98 * len(sample)


def _in_one_piece(array: Any) -> Any:
    return array.combine_chunks() if hasattr(array, "chunks") else array


def _encode(array: Any) -> tuple[np.ndarray, Any]:
    encoded = array.dictionary_encode(null_encoding="encode")
    return encoded.indices.to_numpy(), encoded.dictionary


def _shapes(array: Any) -> Any:
    """The cells with 9 for each digit, except for a leading zero, which marks a code. A blank is empty."""
    starts, data = text_buffers(array)
    shapes = np.frombuffer(bytearray(data.translate(_DIGITS_ALIKE)), np.uint8)
    firsts = starts[:-1][starts[:-1] < len(data)]
    shapes[firsts[np.frombuffer(data, np.uint8)[firsts] == ord("0")]] = ord("0")
    return arrow().StringArray.from_buffers(len(array), arrow().py_buffer(starts), arrow().py_buffer(shapes))


def _as_text_or_floats(array: Any) -> Any:
    """Numbers, or the text that a CSV file would hold."""
    types, compute = arrow().types, arrow().compute
    array = array.cast(array.type.value_type) if types.is_dictionary(array.type) else array
    if types.is_boolean(array.type):
        return compute.if_else(array, "True", "False")
    if types.is_timestamp(array.type):
        local = (compute.local_timestamp(array) if array.type.tz else array).cast("timestamp[s]", safe=False)
        days = local.cast("date32")
        return (days if days.cast(local.type).equals(local) else local).cast("string")
    if types.is_nested(array.type):
        return arrow().array([str(one) if one else None for one in array.to_pylist()], "string")
    if not (types.is_integer(array.type) or types.is_floating(array.type) or types.is_decimal(array.type)):
        text = array.cast("string")
        is_empty = compute.equal(compute.binary_length(text), 0)
        return compute.if_else(is_empty, None, text) if compute.any(is_empty).as_py() else text
    is_exact = types.is_integer(array.type) or types.is_float64(array.type)  # By way of text, 0.1 stays 0.1.
    numbers = (array if is_exact else array.cast("string")).cast("float64", safe=False)
    if types.is_integer(array.type) and (compute.max(compute.abs(numbers)).as_py() or 0) >= 1e15:
        return array.cast("string")  # Such a number is a code, and a float would round it.
    return compute.if_else(compute.is_finite(numbers), numbers, None)
