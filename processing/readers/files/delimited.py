"""Read CSV and TSV, of any size."""

import csv
import io
import re
import zlib
from collections import Counter
from gzip import GzipFile
from pathlib import Path
from typing import Any

import numpy as np

from modeling_elastic.processing.limits import MAX_RECORD_BYTES, LimitError, check_record_count
from modeling_elastic.processing.readers.files.contents import Contents, as_utf8
from modeling_elastic.processing.readers.files.long_lists import RowsAt, picker, read_any_sheet
from modeling_elastic.processing.readers.files.quotes import mend_quotes
from modeling_elastic.processing.readers.files.sheets import read_sheet
from modeling_elastic.processing.readers.files.uneven_rows import doubt_uneven_rows
from modeling_elastic.processing.records.table import find_header_row
from modeling_elastic.processing.tables.grid import Cells, Grid, arrow
from modeling_elastic.processing.text.quantities import Cell

DELIMITERS = [",", ";", "\t", "|"]
_SAMPLE_CHARACTERS = 8_000
_LONGEST_ROW = 1 << 20  # bytes
# Excel's own first line, which it neither shows nor counts.
SEPARATOR_LINE = re.compile(r"\"?sep=(.)\"?[,;\t]*\n", re.IGNORECASE)


def read_csv(data: bytes, name: str) -> Contents:
    return parse_csv(as_utf8(data, name), name)


def read_packed_csv(data: bytes, name: str) -> Contents:
    try:
        data = GzipFile(fileobj=io.BytesIO(data)).read(MAX_RECORD_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise ValueError(f"{name} cannot be unpacked ({error}); export it again") from None
    if len(data) > MAX_RECORD_BYTES:
        raise LimitError(f"{name} unpacks past the limit of {MAX_RECORD_BYTES / 1e9:.0f} GB; keep the part you need")
    return read_csv(data, name)


def parse_csv(data: bytes, name: str) -> Contents:
    """`data` has been through `as_utf8`."""
    if stated := SEPARATOR_LINE.match(_head(data)):
        data = data.partition(b"\n")[2]
    if not data or data.isspace():
        return {"tables": [], "passages": []}
    delimiter = stated[1] if stated else find_delimiter(_head(data.lstrip(b"\n")))
    try:
        columns, widths, is_rejoined = _split(data, delimiter, name)
    except (csv.Error, arrow().ArrowException) as error:
        raise ValueError(f"{name} cannot be split into rows ({str(error)[:100]}); export it again") from None

    def rows_at(places: np.ndarray) -> list[list[Cell]]:
        rows = zip(*(cells.at(places) for cells in grid.columns), strict=True)
        return [[cell or "" for cell in row[:width]] for row, width in zip(rows, widths[places], strict=True)]

    grid = Grid(list(map(Cells.of_values, columns)), np.arange(len(widths)))
    contents = _finish(read_any_sheet(len(grid), lambda: grid, rows_at, name), delimiter, widths, rows_at)
    for table in contents["tables"] if Path(name).is_file() else ():
        below = widths[table["first_row"] - 1 + (find_header_row(table) or 0) :]
        if len(contents["tables"]) > 1 or below.min() < below.max() or is_rejoined:
            table["in_csv"] = {"delimiter": delimiter, "skip": bool(stated), "width": len(columns)}
            table["in_csv"]["is_rejoined"] = is_rejoined
    return contents


def _head(data: bytes) -> str:
    return data[: 4 * _SAMPLE_CHARACTERS].decode(errors="ignore")[:_SAMPLE_CHARACTERS]


def find_delimiter(text: str) -> str:
    """The delimiter of the first rows. A single column has none, which a tab stands for."""
    sample = text.lstrip("\n")[:_SAMPLE_CHARACTERS]
    if _has_even_tabs(sample.split("\n")[:-1]):  # a stray quote would hide them from the detector
        return "\t"
    if len(present := [one for one in DELIMITERS if one in sample]) == 1:
        rows = list(csv.reader(sample.split("\n")[:-1], delimiter=present[0]))
        if len(rows) > 1 and len({len(row) for row in rows}) == 1 and len(rows[0]) > 2:
            return present[0]
    import clevercsv  # It takes longer to import than most files take to read.

    dialect = clevercsv.Detector().detect(sample, delimiters=DELIMITERS)
    return dialect.delimiter if dialect and dialect.delimiter else "\t"


def _has_even_tabs(lines: list[str]) -> bool:
    counts = [line.count("\t") for line in lines if line]
    return len(counts) > 1 and len(set(counts)) == 1 and counts[0] > 0


def split_at_tabs(line: str) -> list[Cell]:
    """Many programs write TSV without quoting, so a quote that does not enclose its cell is a part of the text."""
    try:
        return list(next(csv.reader([line], delimiter="\t", strict=True)))
    except csv.Error:
        return list(line.split("\t"))


def _split(data: bytes, delimiter: str, name: str) -> tuple[list[Any], np.ndarray, bool]:
    """Arrow's columns, the number of cells in each row, and whether two cells were made one."""
    from pyarrow import csv as arrow_csv

    head, has_quotes = _head(data), b'"' in data
    sample = csv.reader(io.StringIO(head), delimiter=delimiter, skipinitialspace=True)
    counts = Counter(len(row) for row in sample if len(row) > 1)
    width = max(counts, key=lambda one: (counts[one], one), default=1)
    uneven: dict[int, str] = {}

    def set_aside(row: Any) -> str:  # Arrow takes rows of one width only.
        uneven[row.number - 1] = row.text
        return "skip"

    data = mend_quotes(data.decode(), delimiter, width, name).encode() if has_quotes else data
    names = list(map(str, range(width)))
    table = arrow_csv.read_csv(
        arrow().py_buffer(data),
        arrow_csv.ReadOptions(column_names=names, use_threads=False, block_size=_LONGEST_ROW),
        arrow_csv.ParseOptions(
            delimiter=delimiter, newlines_in_values=has_quotes, ignore_empty_lines=False, invalid_row_handler=set_aside
        ),
        arrow_csv.ConvertOptions(
            check_utf8=False, column_types=dict.fromkeys(names, "string"), null_values=[""], strings_can_be_null=True
        ),
    )
    printed = list(csv.reader(uneven.values(), delimiter=delimiter))
    others = [_rejoin(list(row), delimiter, width, head) for row in printed]
    widths = np.full(len(table) + len(others), width)
    widths[list(uneven)] = list(map(len, others))
    check_record_count(len(widths), max(width, widths.max()), name)
    columns = _with_rows(table.columns, dict(zip(uneven, others, strict=True))) if others else table.columns
    return columns, widths, others != printed


def _rejoin(row: list[str], delimiter: str, width: int, head: str) -> list[str]:
    """The comma of an unquoted "Smith, Jones" is text, in a file whose first line has no space after a delimiter."""
    spaced = [at for at, cell in enumerate(row) if at and re.match(r" [^\W\d]", cell)]
    if len(spaced) == len(row) - width and f"{delimiter} " not in head.partition("\n")[0]:
        for at in reversed(spaced):
            row[at - 1 : at + 1] = [delimiter.join(row[at - 1 : at + 1])]
    return row


def _with_rows(columns: list[Any], rows: dict[int, list[str]]) -> list[Any]:
    """The columns with more rows, each in its place."""
    pyarrow, size = arrow(), len(columns[0])
    is_added = np.zeros(size + len(rows), bool)
    is_added[list(rows)] = True
    order = np.where(is_added, size + is_added.cumsum(), (~is_added).cumsum()) - 1
    columns += [pyarrow.chunked_array([pyarrow.nulls(size, "string")])] * (max(map(len, rows.values())) - len(columns))
    added = ([row[at] or None if at < len(row) else None for row in rows.values()] for at in range(len(columns)))
    return [
        pyarrow.concat_arrays([*column.chunks, pyarrow.array(cells, "string")]).take(order)
        for column, cells in zip(columns, added, strict=True)
    ]


def read_delimited_rows(rows: list[list[Cell]], delimiter: str, name: str) -> Contents:
    return _finish(read_sheet(rows, name), delimiter, np.array(list(map(len, rows))), picker(rows))


def _finish(contents: Contents, delimiter: str, widths: np.ndarray, rows_at: RowsAt) -> Contents:
    for table in contents["tables"]:
        doubt_uneven_rows(table, widths, rows_at)
        if delimiter == ";":  # spreadsheets write semicolons where the comma is the decimal mark
            table["decimal_hint"] = ","
    return contents
