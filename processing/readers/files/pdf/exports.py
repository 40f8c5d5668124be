"""Mend the marks that other tools leave on a table or a text when they take it out of a PDF."""

import re

from modeling_elastic.processing.readers.files.contents import Contents
from modeling_elastic.processing.tables.values import RawTable
from modeling_elastic.processing.text.quantities import Cell, cell_text

_DOUBLED = re.compile(r"(?:(\S)\1|\s)++")
_PAIR = re.compile(r"(\S)\1")
_LEAST_LETTERS = 3  # "AABB" may well be a code.
# A sign that the font does not explain: U+FFFD from this reader, "(cid:12)" from pdfminer. It may be a minus.
_AFTER_UNKNOWN_SIGN = re.compile(r"(?:\(cid:\d+\)|\ufffd)[$€£]?\d(?:[\d,.]*\d)?")


def mend_exports(contents: Contents) -> None:
    for table in contents["tables"]:
        _halve_bold_rows(table)
        _shift_header(table)
    for passage in contents["passages"]:
        passage["text"] = _AFTER_UNKNOWN_SIGN.sub("(unreadable number)", passage["text"])


def _halve_bold_rows(table: RawTable) -> None:
    """Bold that is made by printing twice comes out as "TToottaall,661177"."""
    for index, row in enumerate(table["rows"]):
        label = row[0] if row else None
        if not isinstance(label, str) or not _DOUBLED.fullmatch(label):
            continue
        texts = [cell_text(cell) for cell in row]
        is_word = len(set(filter(str.islower, label))) >= _LEAST_LETTERS or "TTOOTTAALL" in label
        if is_word and all(_DOUBLED.fullmatch(text) for text in texts if text):
            row[:] = [_PAIR.sub(r"\1", text) for text in texts]
            number = index + table.get("first_row", 1)
            _note(table, f"Row {number} of {table.get('file')} has every character twice, and was read as {row[0]!r}.")


def _shift_header(table: RawTable) -> None:
    """Where every heading stands over an empty column beside a nameless one, it belongs to that one."""
    header, body = table["rows"][0] if table["rows"] else [], table["rows"][1:]
    named = {column for column, cell in enumerate(header) if column and cell_text(cell)}
    if not named or not body or any(_filled(body[0], column) for column in named):
        return
    filled = {column for row in body for column in range(1, len(row)) if cell_text(row[column])}
    step = next((step for step in (-1, 1) if {column + step for column in named} == filled), 0)
    if step and named.isdisjoint(filled):
        moved = [header[column - step] if column in filled else None for column in range(1, max(named | filled) + 1)]
        header[1:] = moved
        _note(table, f"The headings of {table.get('file')} stand beside their columns, and were read as theirs.")


def _filled(row: list[Cell], column: int) -> bool:
    return column < len(row) and bool(cell_text(row[column]))


def _note(table: RawTable, note: str) -> None:
    table["notes"] = [*table.get("notes", []), note]
