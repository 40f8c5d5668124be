"""Read CSV and TSV, of any size."""

import csv
import io
import re
import zlib
from collections import Counter
from gzip import GzipFile
from typing import Any

import numpy as np

from modeling_elastic.processing.limits import MAX_RECORD_BYTES, LimitError, check_record_count, check_table_size
from modeling_elastic.processing.readers.files.contents import Contents, decode
from modeling_elastic.processing.readers.files.long_lists import RowsAt, is_long, picker, read_long_sheet
from modeling_elastic.processing.readers.files.quotes import mend_quotes
from modeling_elastic.processing.readers.files.sheets import read_sheet
from modeling_elastic.processing.readers.files.uneven_rows import doubt_uneven_rows
from modeling_elastic.processing.tables.grid import Grid, arrow
from modeling_elastic.processing.text.quantities import Cell

DELIMITERS = [",", ";", "\t", "|"]
_SAMPLE_CHARACTERS = 8_000
_LONGEST_ROW = 1 << 22  # bytes
# Excel's own first line, which it neither shows nor counts.
SEPARATOR_LINE = re.compile(r"\"?sep=(.)\"?[,;\t]*\n", re.IGNORECASE)


def read_csv(data: bytes, name: str) -> Contents:
    return parse_csv(decode(data, name), name)


def read_packed_csv(data: bytes, name: str) -> Contents:
    try:
        data = GzipFile(fileobj=io.BytesIO(data)).read(MAX_RECORD_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise ValueError(f"{name} cannot be unpacked ({error}); export it again") from None
    if len(data) > MAX_RECORD_BYTES:
        raise LimitError(f"{name} unpacks past the limit of {MAX_RECORD_BYTES / 1e9:.0f} GB; keep the part you need")
    return read_csv(data, name)


def parse_csv(text: str, name: str) -> Contents:
    if stated := SEPARATOR_LINE.match(text):
        text = text[stated.end() :]
    if not text or text.isspace():
        return {"tables": [], "passages": []}
    delimiter = stated[1] if stated else find_delimiter(text)
    try:
        columns, widths = _split(text, delimiter, name)
    except (csv.Error, arrow().ArrowException) as error:
        raise ValueError(f"{name} cannot be split into rows ({str(error)[:100]}); export it again") from None

    def rows_at(places: np.ndarray) -> list[list[Cell]]:
        rows = zip(*(column.take(places).to_pylist() for column in columns), strict=True)
        return [[cell or "" for cell in row[:width]] for row, width in zip(rows, widths[places], strict=True)]

    if is_long(len(widths), len(columns)):
        contents = read_long_sheet(Grid.of_arrow(columns), rows_at, name)
    else:
        check_table_size(len(widths), len(columns), name)
        contents = read_sheet(rows_at(np.arange(len(widths))), name)
    return _finish(contents, delimiter, widths, rows_at)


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


def _split(text: str, delimiter: str, name: str) -> tuple[list[Any], np.ndarray]:
    """Arrow's columns, and the number of cells in each row."""
    from pyarrow import csv as arrow_csv

    sample = csv.reader(io.StringIO(text[:_SAMPLE_CHARACTERS]), delimiter=delimiter, skipinitialspace=True)
    counts = Counter(len(row) for row in sample if len(row) > 1)
    width = max(counts, key=lambda one: (counts[one], one), default=1)
    uneven: dict[int, str] = {}

    def set_aside(row: Any) -> str:  # Arrow takes rows of one width only.
        uneven[row.number - 1] = row.text
        return "skip"

    text = mend_quotes(text, delimiter, width, name) if '"' in text else text
    names = list(map(str, range(width)))
    table = arrow_csv.read_csv(
        arrow().py_buffer(text.encode()),
        arrow_csv.ReadOptions(column_names=names, use_threads=False, block_size=_LONGEST_ROW),
        arrow_csv.ParseOptions(
            delimiter=delimiter, newlines_in_values='"' in text, ignore_empty_lines=False, invalid_row_handler=set_aside
        ),
        arrow_csv.ConvertOptions(
            check_utf8=False, column_types=dict.fromkeys(names, "string"), null_values=[""], strings_can_be_null=True
        ),
    )
    others = [_rejoin(row, delimiter, width, text) for row in csv.reader(uneven.values(), delimiter=delimiter)]
    widths = np.full(len(table) + len(others), width)
    widths[list(uneven)] = list(map(len, others))
    check_record_count(len(widths), max(width, widths.max()), name)
    columns = [column.combine_chunks() for column in table.columns]
    return _with_rows(columns, dict(zip(uneven, others, strict=True))) if others else columns, widths


def _rejoin(row: list[str], delimiter: str, width: int, text: str) -> list[str]:
    """The comma of an unquoted "Smith, Jones" is text, in a file whose first line has no space after a delimiter."""
    spaced = [at for at, cell in enumerate(row) if at and re.match(r" [^\W\d]", cell)]
    if len(spaced) == len(row) - width and f"{delimiter} " not in text[:_SAMPLE_CHARACTERS].partition("\n")[0]:
        for at in reversed(spaced):
            row[at - 1 : at + 1] = [delimiter.join(row[at - 1 : at + 1])]
    return row


def _with_rows(columns: list[Any], rows: dict[int, list[str]]) -> list[Any]:
    """The columns with more rows, each in its place."""
    pyarrow, size = arrow(), len(columns[0])
    is_added = np.zeros(size + len(rows), bool)
    is_added[list(rows)] = True
    order = np.where(is_added, size + is_added.cumsum(), (~is_added).cumsum()) - 1
    columns += [pyarrow.nulls(size, "string")] * (max(map(len, rows.values())) - len(columns))
    added = ([row[at] or None if at < len(row) else None for row in rows.values()] for at in range(len(columns)))
    return [
        pyarrow.concat_arrays([column, pyarrow.array(cells, "string")]).take(order)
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
