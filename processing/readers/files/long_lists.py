"""Keeps a long list of records in columns. Only its first rows, and those that hold no record, become Python's."""

from collections.abc import Callable

import numpy as np

from modeling_elastic.processing.limits import check_table_size
from modeling_elastic.processing.readers.files.contents import Contents
from modeling_elastic.processing.readers.files.sheets import read_sheet
from modeling_elastic.processing.records.table import fit_of, read_records
from modeling_elastic.processing.tables.grid import Grid
from modeling_elastic.processing.tables.headers import is_amount
from modeling_elastic.processing.tables.values import BULK_CELLS, ROWS_OF_A_SAMPLE, Bulk, RawTable
from modeling_elastic.processing.text.quantities import Cell, read_cell

RowsAt = Callable[[np.ndarray], list[list[Cell]]]

_NEIGHBOURS = 4  # The rows on each side that tell whether a row is a header.


def is_long(rows: int, columns: int) -> bool:
    return rows * columns > BULK_CELLS and rows > ROWS_OF_A_SAMPLE


def read_any_sheet(
    length: int,
    make_grid: Callable[[], Grid],
    rows_at: RowsAt,
    name: str,
    sheet: str | None = None,
    top: int = 1,
    left: int = 1,
) -> Contents:
    """What `read_sheet` finds. It is not shown long runs of plain records, where no table starts or ends."""
    if length <= ROWS_OF_A_SAMPLE:
        rows = rows_at(np.arange(length))
        check_table_size(length, max(map(len, rows)), name)
        return read_sheet(rows, name, sheet, top, left)
    grid = make_grid()
    is_shown = np.convolve(~_plain_rows(grid, rows_at), np.ones(2 * _NEIGHBOURS + 1, bool), "same")
    is_shown[:ROWS_OF_A_SAMPLE] = True
    shown = np.flatnonzero(is_shown)
    check_table_size(len(shown), len(grid.columns), name)
    contents = read_sheet(rows_at(shown), name, sheet, 0, 0)
    edges = np.append(shown, len(grid))

    def in_full(table: RawTable) -> RawTable:
        rows, first, column = table["rows"], table["first_row"], table["first_column"]
        start, end = edges[[first, first + len(rows)]].tolist()
        placed: RawTable = {**table, "first_row": top + start, "first_column": left + column}
        if end - start == len(rows):
            return placed
        is_kept = (grid.positions >= start) & (grid.positions < end)
        is_kept[[shown[first + at] for at, row in enumerate(rows) if not row]] = False  # It emptied the page breaks.
        columns = slice(column, column + max(map(len, rows)))

        def own_rows(places: np.ndarray) -> list[list[Cell]]:
            found = zip(rows_at(places + start), is_kept[places + start], strict=True)
            return [row[columns] if keep else [] for row, keep in found]

        own = Grid(grid.columns[columns], grid.positions - start).keep(is_kept)
        return in_columns(placed, end - start, own, own_rows)

    return {**contents, "tables": list(map(in_full, contents["tables"]))}


def in_columns(table: RawTable, length: int, grid: Grid, rows_at: RowsAt) -> RawTable:
    """`table` with all its `length` rows or, if it is a long list, with the first and the way to the rest."""

    def all_rows() -> list[list[Cell]]:
        check_table_size(length, len(grid.columns), table.get("file") or "the table")
        return rows_at(np.arange(length))

    if not is_long(length, len(grid.columns)):
        return {**table, "rows": all_rows()}
    head: RawTable = {**table, "rows": rows_at(np.arange(ROWS_OF_A_SAMPLE))}
    # What may be a statement is one only while it is short.
    fits = ("yes", "both") if length > 2 * ROWS_OF_A_SAMPLE else ("yes",)
    if (records := read_records(head)) is None or fit_of(records) not in fits:
        return {**table, "rows": all_rows()}
    header = records.header
    return {**head, "bulk": Bulk(lambda: grid.keep(grid.positions > header), all_rows, length)}


def from_rows(table: RawTable) -> RawTable:
    """For a reader that has made every row."""
    rows = table["rows"]
    if not is_long(len(rows), len(rows[0])):
        return table
    return in_columns(table, len(rows), Grid.of(rows), picker(rows))


def picker(rows: list[list[Cell]]) -> RowsAt:
    return lambda places: [rows[at] for at in places.tolist()]


def _plain_rows(grid: Grid, rows_at: RowsAt) -> np.ndarray:
    """The rows with several cells, none of them past the first rows' width, and an amount if those have any."""
    head = rows_at(np.arange(ROWS_OF_A_SAMPLE))
    amounts = {at for row in head[-20:] for at, cell in enumerate(row) if is_amount(read_cell(cell))}
    has_amount = np.full(len(grid), not amounts)
    for at in sorted(amounts, key=lambda at: len(grid.columns[at].examples)):
        if len(grid) - has_amount.sum() > ROWS_OF_A_SAMPLE:
            has_amount |= grid.columns[at].where(lambda cell: is_amount(read_cell(cell)))
    beyond = Grid(grid.columns[max(map(len, head)) :], grid.positions)
    return has_amount & (grid.filled() >= min(2, len(grid.columns))) & (beyond.filled() == 0)
