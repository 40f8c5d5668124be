"""Finds the tables and the prose among a worksheet's filled cells."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise

from modeling_elastic.processing.limits import check_cell_count
from modeling_elastic.processing.readers.files.contents import Contents
from modeling_elastic.processing.readers.files.long_lists import picker, read_any_sheet
from modeling_elastic.processing.readers.files.sheet_xml import Filled, Range
from modeling_elastic.processing.records.table import find_header_row
from modeling_elastic.processing.tables.grid import Grid
from modeling_elastic.processing.tables.headers import is_amount
from modeling_elastic.processing.tables.values import RawTable
from modeling_elastic.processing.text.quantities import Cell, cell_text, read_cell

TITLE_ROWS = 10
# Cells this far from all others are no part of the same table.
_FAR_COLUMNS = 26
_FAR_ROWS = 1_000


def area_of(filled: Filled) -> int:
    """The number of cells, empty ones included, that its tables will have."""
    return sum(map(_area, _islands(filled)))


def read_filled(filled: Filled, merged: list[Range], name: str, title: str) -> Contents:
    contents: Contents = {"tables": [], "passages": []}
    islands = list(_islands(filled))
    _spread_merged(filled, merged, islands, name)
    for top, left, bottom, right in islands:
        columns = range(left, right + 1)
        blank: list[Cell] = [None] * len(columns)
        rows = [list(map(filled[row].get, columns)) if row in filled else blank for row in range(top, bottom + 1)]
        part = read_any_sheet(len(rows), partial(Grid.of, rows), picker(rows), name, title, top, left)
        contents["tables"] += part["tables"]
        contents["passages"] += part["passages"]
    return contents


def join_sheets(visible: list[Contents], hidden: list[Contents]) -> Contents:
    """A hidden sheet comes last. Where a visible one has much the same headings, it is read only on request."""
    shown = [table for part in visible for table in part["tables"]]
    for table in (table for part in hidden for table in part["tables"]):
        own = _headings(table)
        note = f"The hidden sheet {table.get('sheet')!r} was left out. To read it, choose it by its name."
        for rival in (one for one in shown if 2 * len(own & _headings(one)) > len(own)):
            table["hidden"], rival["notes"] = True, [*rival.get("notes", []), note]
    parts = [*visible, *hidden]
    return {
        "tables": [table for part in parts for table in part["tables"]],
        "passages": [passage for part in parts for passage in part["passages"]],
    }


def _headings(table: RawTable) -> set[str]:
    return {cell_text(cell).casefold() for cell in table["rows"][find_header_row(table) or 0]} - {""}


def _islands(filled: Filled) -> Iterator[Range]:
    """The rectangles that hold a sheet's cells, so that a stray value far away costs no more than any other."""
    bands = _runs({column for row in filled.values() for column in row}, _FAR_COLUMNS)
    lefts = [left for left, _ in bands]
    rows: list[set[int]] = [set() for _ in bands]
    for row, cells in filled.items():
        for column in cells if len(bands) > 1 else lefts:
            rows[bisect_right(lefts, column) - 1].add(row)
    for (left, right), used in zip(bands, rows, strict=True):
        for top, bottom in _runs(used, _FAR_ROWS):
            yield (1 if top <= TITLE_ROWS else top), (1 if left <= _FAR_COLUMNS else left), bottom, right


def _runs(positions: Iterable[int], gap: int) -> list[tuple[int, int]]:
    """The first and last position of each run that has no wider gap."""
    ordered = sorted(positions)
    breaks = [edge for before, after in pairwise(ordered) if after - before > gap for edge in (before, after)]
    edges = [*ordered[:1], *breaks, *ordered[-1:]]
    return list(zip(edges[::2], edges[1::2], strict=True))


def _area(span: Range) -> int:
    top, left, bottom, right = span
    return (bottom - top + 1) * (right - left + 1)


def _spread_merged(filled: Filled, merged: list[Range], islands: list[Range], name: str) -> None:
    """A merged heading names every cell under it, as far as the table goes; a merged amount must count only once."""
    corners = sorted((left, top, bottom, right) for top, left, bottom, right in islands)
    covered = 0
    for top, left, bottom, right in merged:
        first = filled.get(top, {}).get(left)
        if first is None or is_amount(read_cell(first)):
            continue
        band = corners[bisect_left(corners, (left + 1,)) - 1][0]
        *_, last_row, last_column = corners[bisect_left(corners, (band, top + 1)) - 1]
        bottom, right = min(bottom, last_row), min(right, last_column)
        check_cell_count(covered := covered + _area((top, left, bottom, right)), name)
        for row in range(top, bottom + 1):
            filled.setdefault(row, {}).update(dict.fromkeys(range(left, right + 1), first))
