"""Reads a grid of cells as a list of records, and says whether it is one."""

import re
from functools import partial

import numpy as np

from ..tables.grid import Grid, Raw
from ..tables.headers import has_year, is_amount
from ..tables.table import Table
from ..tables.totals import is_total_label
from ..tables.values import RawTable
from ..text.numerals import find_currency
from ..text.periods import find_periods
from ..text.quantities import Cell, cell_text, read_cell
from .columns import Column, read_column
from .records import Records, left_out_note, name_columns
from .totals import Mark, find_total_marks, suspect_cells
from .values import amounts_of, read_cells

_ROWS_ABOVE_HEADER = 20
_FEW, _MANY = 12, 40  # rows
_MOST_NOTES = 50  # rows under the last record


def records_in(table: Table, decimal_mark: str | None) -> Records | None:
    """A document's table as records. They are kept with it, so a file's are read once."""
    if "records" not in vars(table):
        vars(table)["records"] = read_records(table.raw, decimal_mark)
    return vars(table)["records"]


def read_records(raw: RawTable, decimal_mark: str | None = None) -> Records | None:
    """None for a table without a header and a row under it."""
    if (header := find_header_row(raw)) is None:
        return None
    grid, title = raw["rows"], raw["rows"][header]
    body = raw["bulk"].read_body() if "bulk" in raw else Grid.of(grid[header + 1 :], header + 1, len(title))
    body = body.keep(body.filled() > 0)
    titles = [cell_text(cell) for cell in title] + [""] * (len(body.columns) - len(title))
    used = [at for at, cells in enumerate(body.columns) if titles[at] or not cells.among([None]).all()]
    body = Grid([body.columns[at] for at in used], body.positions)
    names = name_columns([titles[at] for at in used])
    read_one = partial(read_column, decimal_mark=decimal_mark, hint=raw.get("decimal_hint", "."))

    def read(marks: list[Mark]) -> Records:
        kept = body.keep(~_marked(body, marks))
        columns = [
            read_cells(cells, partial(read_one, name, index))
            for name, index, cells in zip(names, used, kept.columns, strict=True)
        ]
        return Records(raw, header, columns, kept, marks)

    if not len(body) or not (records := read(marks := _not_records(body, [titles[at] for at in used]))).size:
        return None
    if totals := _total_marks(records):
        records = read(marks + totals)
    if records.left_out:
        records.notes.append(left_out_note(len(body) - records.size, records.left_out))
    for column in records.columns:
        _take_cell_format(column, [grid[at] for at in records.body.positions[:20] if at < len(grid)])
    return records if records.size else None


def find_header_row(raw: RawTable) -> int | None:
    """The first row that is about as wide as the table. A title or a few facts may stand above it."""
    if "header_rows" in raw:
        return 0 if raw["header_rows"] == 1 and len(raw["rows"]) > 1 else None
    widths = [len(set(map(cell_text, row)) - {""}) for row in raw["rows"][:_ROWS_ABOVE_HEADER]]
    widest = max(widths, default=0)
    return next((at for at, width in enumerate(widths[:-1]) if width and width >= 0.6 * widest), None)


def fit_of(records: Records) -> str:
    """Whether a table is a list of records: "yes", "no", or "both" where it may as well be a statement."""
    columns, size = records.columns, records.size
    titles = [cell_text(cell) for cell in records.raw["rows"][records.header]]
    titles = [titles[column.index] if column.index < len(titles) else "" for column in columns]
    labels = [column for column in columns if not column.is_measure and column.distinct]
    repeats = any(column.distinct <= 0.6 * column.counts.total() and column.blanks < size / 2 for column in labels)
    is_list = len(labels) > 1 or repeats or any(column.grain == "day" for column in labels)

    if sum(is_amount(read_cell(title)) for title in titles) > len(titles) / 3:
        return "no"  # It has no header.
    periods = sum(bool(find_periods(title)) for title, one in zip(titles, columns, strict=True) if one.is_measure)
    is_by_period = 2 * periods > len(columns) - len(labels) or sum(map(has_year, titles)) > 1
    if is_by_period or _is_nested(records, titles) or _has_sections(records):
        is_long = size >= (_MANY if repeats and len(labels) > 1 else 2 * _MANY)
        return "no" if not (is_list and is_long) else "both" if size < 10 * _MANY else "yes"
    if not titles[0] and size < _MANY:
        return "no"
    if size >= 5 * _MANY or (size >= _MANY and is_list and repeats):
        return "yes"
    is_series = any(column.grain for column in labels)
    if is_list:
        return "both" if size >= _FEW or len(labels) > 1 else "no"
    return "both" if size >= (_FEW if is_series else 2 * _FEW) else "no"


def _is_nested(records: Records, titles: list[str]) -> bool:
    """Whether its header has gaps or repeats, or goes on in the next row."""
    first = zip(records.columns, records.rows[0] if records.rows else (), strict=False)
    words = sum(column.is_measure and cell_text(cell) in column.unread for column, cell in first)
    return not all(titles[1:]) or len(set(titles)) < len(titles) or words > 1


def _has_sections(records: Records) -> bool:
    """Headings, or totals, among the rows."""
    rows = records.rows
    headings = sum(row[0] is not None and len(set(row[1:]) - {None, row[0]}) == 0 for row in rows if len(row) > 2)
    totals = sum(isinstance(row[0], str) and is_total_label(row[0]) for row in rows[:-1])
    return headings + totals > len(rows) / 25


def _marked(body: Grid, marks: list[Mark]) -> np.ndarray:
    """Whether each row has one of the marks."""
    marked = np.zeros(len(body), bool)
    for place in {at for at, _ in marks}:
        marked |= body.columns[place].among(cell for at, cell in marks if at == place)
    return marked


def _not_records(body: Grid, titles: list[str]) -> list[Mark]:
    """The header where a printout repeats it, and notes under the last record."""
    first = body.columns[0]
    is_repeated = len(titles) > 1 and titles in body.rows(np.flatnonzero(first.among(titles[:1])))
    marks: list[Mark] = [(0, titles[0])] * is_repeated
    last: list[list[Raw]] = body.rows(range(max(1, len(body) - _MOST_NOTES), len(body)))
    for row in reversed(last):
        is_note = isinstance(row[0], str) and re.search(r"\S\s+\S+\s+\S", row[0]) and not any(row[1:])
        if len(row) < 3 or not is_note or first.among(row[:1]).sum() > 1:
            break
        marks.append((0, row[0]))
    return marks


def _total_marks(records: Records) -> list[Mark]:
    columns, body = records.columns, records.body
    named: list[Mark] = [(at, cell) for at, column in enumerate(columns) for cell in suspect_cells(column)]
    places = [*np.flatnonzero(_marked(body, named)), len(body) - 1]
    *suspects, last = body.rows(places)
    if not suspects and None not in last:
        return []
    sums = {}
    for at, (column, cells) in enumerate(zip(columns, body.columns, strict=True)):
        if column.is_measure:
            amounts = amounts_of(column, cells)
            sums[at] = float(np.nansum(amounts))
            read = zip(cells.at(places), amounts[places].tolist(), strict=True)
            column.readings |= {cell: amount for cell, amount in read if not np.isnan(amount)}
    return find_total_marks(columns, suspects, last, sums)


def _take_cell_format(column: Column, rows: list[list[Cell]]) -> None:
    """A workbook's cell holds 0.12 and shows 12%."""
    for row in rows:
        if column.index < len(row) and isinstance(cell := row[column.index], dict):
            column.percent, column.currency = "%" in cell_text(cell), find_currency(cell_text(cell))
            return
