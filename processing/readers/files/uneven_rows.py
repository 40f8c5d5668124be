"""Finds the rows of delimited text whose cells may stand under the wrong headings."""

from collections.abc import Sequence

import numpy as np

from modeling_elastic.processing.readers.files.long_lists import RowsAt
from modeling_elastic.processing.records.table import find_header_row
from modeling_elastic.processing.tables.doubts import Doubt, name_rows
from modeling_elastic.processing.tables.headers import NO_VALUE
from modeling_elastic.processing.tables.totals import is_total_label
from modeling_elastic.processing.tables.values import RawTable, length_of
from modeling_elastic.processing.text.quantities import Cell, cell_text, read_cell

_SAMPLE = 100  # rows


def doubt_uneven_rows(table: RawTable, widths: np.ndarray, rows_at: RowsAt) -> None:
    """`widths` and `rows_at` are of the whole file. A row that lacks only its last labels is in no doubt."""
    if (header := find_header_row(table)) is None:
        return
    top = table["first_row"] - 1
    width, body = widths[top + header], np.arange(top + header + 1, top + length_of(table))
    uneven = body[(widths[body] != width) & (widths[body] > 1)]
    if not len(uneven) or width < 2:
        return
    # Under the last record and a blank row, short lines are a summary or notes.
    last = body[2 * widths[body] > width]
    last = next((at for at in last[::-1] if any(rows_at(np.array([at]))[0])), top)
    if last < body[-1] and not any(rows_at(np.array([last + 1]))[0]):
        uneven = uneven[uneven <= last]
    even = rows_at(body[widths[body] == width][:_SAMPLE])
    kinds = [{_kind(row[at]) for row in even} for at in range(width)]
    long, short, lacking = [], [], dict[int, list[int]]()
    for position, row in zip((uneven - top).tolist(), rows_at(uneven), strict=True):
        texts = list(map(cell_text, row))
        if len(set(texts) - {""}) < 2 or (len(row) < width and any(map(is_total_label, texts))):
            continue
        if any(texts[width:]) or (len(row) > width and not _fits(row, kinds)):
            long.append(position)
        elif not _fits(row, kinds):
            short.append(position)
        else:
            for column in (at for at in range(len(row), width) if kinds[at] == {"number"}):
                lacking.setdefault(column + 1 - table["first_column"], []).append(position)

    cells = f"cells than the header, in {table.get('file')}"
    doubts = [Doubt(f"There are fewer {cells}. Add the missing ones.", *entry) for entry in lacking.items()]
    if long:
        mend = "Put quotes around cells that contain the delimiter."
        doubts.append(Doubt(f"There are more {cells}, {name_rows(long, top + 1)}. {mend}"))
    if short:
        doubts.append(Doubt(f"There are fewer {cells}, {name_rows(short, top + 1)}. Add the missing ones."))
    if doubts:
        table["doubts"] = doubts


def _kind(cell: Cell) -> str:
    return "blank" if NO_VALUE.fullmatch(cell_text(cell)) else "number" if read_cell(cell) else "text"


def _fits(row: Sequence[Cell], kinds: list[set[str]]) -> bool:
    """Whether its numbers and its text stand in columns that have such."""
    return all(seen <= {"blank"} or _kind(cell) in {*seen, "blank"} for cell, seen in zip(row, kinds, strict=False))
