"""Finds the rows of delimited text whose cells may stand under the wrong headings."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

import numpy as np

from modeling_elastic.processing.readers.files.long_lists import RowsAt
from modeling_elastic.processing.records.table import find_header_row
from modeling_elastic.processing.tables.doubts import Doubt, name_rows
from modeling_elastic.processing.tables.headers import NO_VALUE
from modeling_elastic.processing.tables.totals import is_total_label
from modeling_elastic.processing.tables.values import RawTable, length_of
from modeling_elastic.processing.text.quantities import Cell, cell_text, read_cell

_SAMPLE = 100  # rows
_RAGGED = 100  # A file is ragged if one row in so many is short.
_THOUSANDS = re.compile(r"\W{0,2}\d{1,3},\d{3}(?:\.\d+)?\)?")
_DECIMALS = re.compile(r"\W{0,2}[\d.]+,\d\d?")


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
    is_ragged = _RAGGED * (widths[uneven] < width).sum() >= len(body)
    split = list(_split_rows(body[widths[body] > 1], widths, rows_at)) if is_ragged else []
    even = rows_at(np.setdiff1d(body[widths[body] == width], split, assume_unique=True)[:_SAMPLE])
    uneven = np.setdiff1d(uneven, split, assume_unique=True)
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
    mend = "Put quotes around cells that contain the delimiter."
    if split:
        doubts.append(Doubt(f"A cell seems to be split in two, in {table.get('file')}, {name_rows(split)}. {mend}"))
    if long:
        doubts.append(Doubt(f"There are more {cells}, {name_rows(long, top + 1)}. {mend}"))
    if short:
        doubts.append(Doubt(f"There are fewer {cells}, {name_rows(short, top + 1)}. Add the missing ones."))
    if doubts:
        table["doubts"] = doubts


def _split_rows(body: np.ndarray, widths: np.ndarray, rows_at: RowsAt) -> Iterator[int]:
    """Where rows leave out their last blanks, a stray delimiter makes none too long. Its cells give it away."""
    if not len(longer := body[widths[body] > widths[body].min(initial=widths.max())]):
        return
    places = np.union1d(body[:_SAMPLE], longer[:_SAMPLE])
    forms = dict(zip(places.tolist(), map(_forms, rows_at(places)), strict=True))
    counts = Counter(pair for own in forms.values() for pair in enumerate(own))
    width = widths[body].max()

    @cache
    def usual(own: tuple[str, ...]) -> list[str]:
        """Each column's commonest form in the other rows."""
        others = counts - Counter(enumerate(own))
        return [max(("text", "number", "remnant"), key=lambda form: others[at, form]) for at in range(width)]

    for position, row in zip(longer.tolist(), rows_at(longer), strict=True):
        own, expected = _forms(row), usual(forms.get(position, ()))
        if not any(form not in ("blank", "text", one) for form, one in zip(own, expected, strict=False)):
            continue
        for at in range(1, len(row)):
            cell, has_no_text = f"{row[at - 1]},{row[at]}", not counts[at, "text"]
            is_number = _THOUSANDS.fullmatch(cell) or (_DECIMALS.fullmatch(cell) and not has_no_text)
            is_text = own[at - 1] != "blank" and own[at] in ("text", "remnant")
            joined = (*own[: at - 1], "number" if is_number else "text", *own[at + 1 :])
            fits = all(form in ("blank", one) for form, one in zip(joined, expected, strict=False))
            if fits and (is_number or is_text):
                yield position
                break


def _forms(row: Sequence[Cell]) -> tuple[str, ...]:
    return tuple(_form(str(cell or "")) for cell in row)


@lru_cache(maxsize=8192)
def _form(cell: str) -> str:
    """Its kind, or what is left of "Oak, Ltd" or of "1,050" after the comma."""
    kind = _kind(cell)
    return "remnant" if (kind == "text" and cell[0] == " ") or re.fullmatch(r"0\d\d(?:\.\d+)?", cell) else kind


def _kind(cell: Cell) -> str:
    return "blank" if NO_VALUE.fullmatch(cell_text(cell)) else "number" if read_cell(cell) else "text"


def _fits(row: Sequence[Cell], kinds: list[set[str]]) -> bool:
    """Whether its numbers and its text stand in columns that have such."""
    return all(seen <= {"blank"} or _kind(cell) in {*seen, "blank"} for cell, seen in zip(row, kinds, strict=False))
