"""Read CSV and TSV."""

import csv
import io
import re

import clevercsv

from modeling_elastic.processing.limits import check_table_size
from modeling_elastic.processing.readers.files.contents import Contents, decode
from modeling_elastic.processing.readers.files.sheets import read_sheet
from modeling_elastic.processing.text.quantities import Cell

DELIMITERS = [",", ";", "\t", "|"]
_SAMPLE_CHARACTERS = 8_000
# Excel's own first line, which it neither shows nor counts.
_SEPARATOR_LINE = re.compile(r"\A\"?sep=.\"?\n")


def read_csv(data: bytes, name: str) -> Contents:
    text = _SEPARATOR_LINE.sub("", decode(data, name))
    delimiter = find_delimiter(text)
    return read_delimited_rows(_split_rows(text, delimiter, name), delimiter, name)


def find_delimiter(text: str) -> str:
    """The delimiter of the first rows. A single column has none, which a tab stands for."""
    dialect = clevercsv.Detector().detect(text.lstrip("\n")[:_SAMPLE_CHARACTERS], delimiters=DELIMITERS)
    return dialect.delimiter if dialect and dialect.delimiter else "\t"


def _split_rows(text: str, delimiter: str, name: str) -> list[list[Cell]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: list[list[Cell]] = []
    width = 1
    try:
        for row in reader:
            rows.append(list(row))
            width = max(width, len(row))
            check_table_size(len(rows), width, name)
    except csv.Error as error:
        raise ValueError(f"{name} is broken in row {len(rows) + 1} ({error}); check the quotes in that row") from error
    return rows


def read_delimited_rows(rows: list[list[Cell]], delimiter: str, name: str) -> Contents:
    contents = read_sheet(rows, name)
    if delimiter == ";":  # spreadsheets write semicolons where the comma is the decimal mark
        for table in contents["tables"]:
            table["decimal_hint"] = ","
    return contents
