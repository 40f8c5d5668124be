"""Read CSV and TSV."""

import csv
import io
import re
from contextlib import suppress

import clevercsv

from modeling_elastic.processing.limits import check_table_size
from modeling_elastic.processing.readers.files.contents import Contents, decode
from modeling_elastic.processing.readers.files.sheets import read_sheet
from modeling_elastic.processing.text.quantities import Cell

DELIMITERS = [",", ";", "\t", "|"]
_SAMPLE_CHARACTERS = 8_000
# Excel's own first line, which it neither shows nor counts.
SEPARATOR_LINE = re.compile(r"\"?sep=(.)\"?[,;\t]*\n", re.IGNORECASE)


def read_csv(data: bytes, name: str) -> Contents:
    return parse_csv(decode(data, name), name)


def parse_csv(text: str, name: str) -> Contents:
    if stated := SEPARATOR_LINE.match(text):
        text = text[stated.end() :]
    delimiter = stated[1] if stated else find_delimiter(text)
    rows = _split_tabs(text, name) if delimiter == "\t" else _split_rows(text, delimiter, name)
    return read_delimited_rows(rows, delimiter, name)


def find_delimiter(text: str) -> str:
    """The delimiter of the first rows. A single column has none, which a tab stands for."""
    sample = text.lstrip("\n")[:_SAMPLE_CHARACTERS]
    if _has_even_tabs(sample.split("\n")[:-1]):  # a stray quote would hide them from the detector
        return "\t"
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


def _split_tabs(text: str, name: str) -> list[list[Cell]]:
    lines = text.removesuffix("\n").split("\n")
    check_table_size(len(lines), max(line.count("\t") for line in lines) + 1, name)
    if not _has_even_tabs(lines):
        with suppress(ValueError):
            rows = _split_rows(text, "\t", name)
            if not any("\n" in str(cell) and "\t" in str(cell) for row in rows for cell in row):
                return rows
    return list(map(split_at_tabs, lines))


def _split_rows(text: str, delimiter: str, name: str) -> list[list[Cell]]:
    # Spaces are kept where they can only be the indentation of a label.
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=f"{delimiter} " in text, strict=True)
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
