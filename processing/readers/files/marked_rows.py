"""Rows that a sheet hides or strikes through, and which may or may not be meant to count."""

from collections import defaultdict

from modeling_elastic.processing.readers.files.sheet_xml import Sheet
from modeling_elastic.processing.tables.doubts import Doubt, name_rows
from modeling_elastic.processing.tables.values import RawTable, length_of


def note_hidden_rows(table: RawTable, hidden: list[int]) -> None:
    top, length = table["first_row"], length_of(table)
    if own := [row - top for row in hidden if 0 <= row - top < length]:
        table["hidden_rows"] = own
        note = f"Sheet {table.get('sheet')!r} hides or filters out {name_rows(own, top)}. Hidden rows are used too."
        table["notes"] = [*table.get("notes", []), note]


def doubt_struck_cells(table: RawTable, sheet: Sheet) -> None:
    """A struck name, date or half of a row cancels the row. A struck number alone, such as an old price, does not."""
    top, left = table["first_row"], table["first_column"]
    rows, columns = range(top, top + length_of(table)), range(left, left + max(map(len, table["rows"])))
    by_row, by_column = defaultdict[int, list[int]](list), defaultdict[int | None, list[int]](list)
    for row, column in sheet.struck:
        if row in rows and column in columns:
            by_row[row].append(column)
    for row, struck in by_row.items():
        cells = {column: cell for column, cell in sheet.filled[row].items() if column in columns}
        is_whole = (
            2 * len(struck) > len(cells) or min(cells) in struck or any(isinstance(cells[at], str) for at in struck)
        )
        for own in [None] if is_whole else [at - left for at in struck]:
            by_column[own].append(row - top)
    reason = f"Sheet {table.get('sheet')!r} strikes cells through. Delete what does not count, or clear that format."
    if by_column:
        table["doubts"] = [*table.get("doubts", ()), *(Doubt(reason, *entry) for entry in by_column.items())]
