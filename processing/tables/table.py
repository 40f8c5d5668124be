"""Read a grid of cells as a table: its title, header, labels, sections, numbers and totals."""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache

from ..limits import check_table_size
from ..text.numerals import decide_decimal_mark, find_currency, find_scale
from ..text.periods import MONTHS, settle_date_order
from ..text.quantities import Quantity, cell_text, read_cell, read_cell_text
from .columns import NumberGrid, drop_respelled_dashes, sort_columns
from .headers import NO_VALUE, clean_label, find_header, is_unit_note, join_headers
from .totals import find_totals, is_total_label
from .values import RawTable, as_raw_tables

__all__ = ["Column", "RawTable", "Row", "Table", "as_raw_tables", "read_table"]

_PER_UNIT = re.compile(r"\bper\b|\beps\b", re.IGNORECASE)


@dataclass(slots=True)
class Row:
    """A row of data. `index` and the keys of `cells` are positions in the raw table."""

    label: str
    section: str
    index: int
    cells: dict[int, Quantity]
    is_total: bool = False


@dataclass(slots=True)
class Column:
    """A column that holds numbers. `index` is its position in the raw table."""

    header: str
    index: int
    is_total: bool = False


@dataclass
class Table:
    """A table's numbers with their labels. `notes` tells the user of any choice that reading it took."""

    rows: list[Row]
    columns: list[Column]
    corner: str
    caption: str
    scale: float
    currency: str | None
    file: str | None
    sheet: str | None
    notes: list[str]
    raw: RawTable = field(repr=False)

    def address(self, row_index: int, column_index: int) -> str:
        """A raw position as the user's spreadsheet names it, such as "B4"."""
        letters = ""
        number = column_index + self.raw.get("first_column", 1)
        while number:
            number, letter = divmod(number - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{row_index + self.raw.get('first_row', 1)}"

    def unit(self, row: Row, column: Column) -> tuple[float, str | None]:
        """A cell's scale and currency: its own, or else its row's, its column's or the table's."""
        cell = row.cells[column.index]
        if cell.percent:
            return 1.0, None
        scales, currencies, per_unit = zip(*map(_stated_unit, (row.label, column.header, row.section)), strict=True)
        scale = scales[0] or (1.0 if per_unit[0] else scales[1] or scales[2]) or (1.0 if any(per_unit) else self.scale)
        currency = next(filter(None, (cell.currency, *currencies)), self.currency)
        return cell.scale if cell.scale != 1 else scale, currency


@lru_cache(maxsize=256)  # Every cell of a row asks about the same label.
def _stated_unit(label: str) -> tuple[float | None, str | None, bool]:
    return find_scale(label), find_currency(label), bool(_PER_UNIT.search(label))


def read_table(raw: RawTable, decimal_mark: str | None = None) -> Table:
    """Find the structure of a grid of cells. Without `decimal_mark`, the cells decide it."""
    source = raw["rows"]
    width = max(map(len, source), default=0)
    check_table_size(len(source), width, raw.get("file") or "the table")
    texts = [[cell_text(cell) for cell in row] + [""] * (width - len(row)) for row in source]
    table = Table([], [], "", raw.get("caption") or "", 1.0, None, raw.get("file"), raw.get("sheet"), [], raw)
    table.notes += raw.get("notes", [])
    numbers = _read_numbers(table, texts, decimal_mark)
    used = [column for column in range(width) if any(row[column] for row in texts)]
    if not used:
        return table

    if "header_rows" in raw:
        start = min(raw["header_rows"], len(texts))
        title, header = list[int](), list(range(start))
    else:
        title, header, start = find_header(texts, numbers, used[0])
    body = [index for index in range(start, len(texts)) if any(texts[index])]
    body = _align_rows(table, texts, header, body)
    drop_respelled_dashes(texts, numbers, body, used[0])
    header_texts = [texts[index] for index in header]
    names = {column: " ".join(dict.fromkeys(row[column] for row in header_texts if row[column])) for column in used}
    label_columns, data_columns = sort_columns(texts, numbers, body, names)

    headers = join_headers(header_texts, [len(source[index]) for index in header], data_columns)
    table.columns = [Column(headers[column], column) for column in data_columns]
    table.corner = " ".join(clean_label(names[column]) for column in label_columns if names[column])
    titles = (" ".join(dict.fromkeys(filter(None, texts[index]))) for index in title)
    table.caption = " ".join(filter(None, [table.caption, *titles]))
    body = [index for index in body if texts[index] not in header_texts]  # printouts repeat the header on each page
    unit_notes = _read_rows(table, texts, numbers, body, {column: names[column] for column in label_columns})
    _note_unread_cells(table, texts)
    _settle_dates(table)
    _mark_totals(table)
    _find_unit(table, unit_notes)
    return table


def _read_numbers(table: Table, texts: list[list[str]], decimal_mark: str | None) -> NumberGrid:
    rows = [list(zip(cells, row, strict=False)) for cells, row in zip(table.raw["rows"], texts, strict=True)]

    def read(mark: str) -> NumberGrid:
        return [
            [read_cell_text(text, mark) if isinstance(cell, str) else read_cell(cell) for cell, text in row]
            + [None] * (len(texts[0]) - len(row))
            for row in rows
        ]

    numbers = read(".")
    printed = (
        text
        for row, values in zip(rows, numbers, strict=True)
        for (cell, text), number in zip(row, values, strict=False)
        if number and isinstance(cell, str)
    )
    mark, note = decide_decimal_mark(printed, decimal_mark, table.raw.get("decimal_hint", "."))
    if note:
        table.notes.append(note)
    return numbers if mark == "." else read(mark)


def _align_rows(table: Table, texts: list[list[str]], header: list[int], body: list[int]) -> list[int]:
    """Shift a header that lacks its corner, and leave out rows with more cells than the rest of the table."""
    if not header or not body:
        return body
    source = table.raw["rows"]
    width = max(len(source[index]) for index in header)
    longer = [index for index in body if any(texts[index][width:])]
    if len(longer) == len(body) and all(len(source[index]) == width + 1 for index in body):
        for index in header:
            if texts[index][0]:
                texts[index] = ["", *texts[index][:-1]]
        return body
    if not longer:
        return body
    fitting = sum(len(source[index]) == width and bool(texts[index][width - 1]) for index in body)
    leave_out = fitting >= len(longer)
    first_row = table.raw.get("first_row", 1)
    listed = ", ".join(str(index + first_row) for index in longer[:5]) + (" and others" if len(longer) > 5 else "")
    table.notes.append(
        f"Row {listed} of {table.file or 'the table'} has more cells than the header and "
        f"{'was not read' if leave_out else 'may be misread'}. "
        "Put quotes around cells that contain the delimiter."
    )
    return sorted(set(body) - set(longer)) if leave_out else body


def _read_rows(
    table: Table, texts: list[list[str]], numbers: NumberGrid, body: list[int], labels: dict[int, str]
) -> list[str]:
    """Fill `table.rows`, and return the unit notes that stand among them."""
    data = [column.index for column in table.columns]
    leading = [column for column in labels if not data or column < data[0]]
    unit_notes = []
    section = ""
    above: dict[int, str] = {}
    for index in body:
        row, values = texts[index], numbers[index]
        cells = {column: number for column in data if (number := values[column])}
        if not cells and len(shown := set(row) - {""}) == 1 and not NO_VALUE.fullmatch(text := shown.pop()):
            if is_unit_note(text):
                unit_notes.append(text)
            else:
                section = clean_label(text)
            continue
        parts = {column: _label_part(row[column], values[column], name) for column, name in labels.items()}
        if not any(parts.values()) and labels and len(cells) > 1 and all(cell.is_date for cell in cells.values()):
            section = " ".join(dict.fromkeys(cell.text for cell in cells.values()))
            continue
        # An outer label is often written once for its whole group.
        if len(leading) > 1 and parts[leading[-1]]:
            for column in leading[:-1]:
                if parts[column] or is_total_label(parts[leading[-1]]):
                    break
                parts[column] = above.get(column, "")
        above = parts if len({parts[column] for column in leading} - {""}) > 1 else {}
        for column, cell in cells.items():
            if cell.is_date:
                cells[column] = replace(cell, is_date=False)
        label = " ".join(dict.fromkeys(filter(None, parts.values())))
        table.rows.append(Row(label, section, index, cells))
        if section and is_total_label(label):
            section = ""
    return unit_notes


def _label_part(text: str, number: Quantity | None, column_name: str) -> str:
    if number and text.isdecimal() and not number.is_date:
        if column_name.lower() == "month" and 1 <= number.value <= 12:
            return MONTHS[int(number.value) - 1].title()
        return f"{column_name} {text}".strip()
    return "" if NO_VALUE.fullmatch(text) and not text[:1].isalpha() else clean_label(text)


def _note_unread_cells(table: Table, texts: list[list[str]]) -> None:
    unread = [
        (row.index, column.index)
        for row in table.rows
        if len(row.cells) < len(table.columns)
        for column in table.columns
        if column.index not in row.cells and any(map(str.isdecimal, texts[row.index][column.index]))
    ]
    if unread:
        index, column = unread[0]
        others = f", as were {len(unread) - 1:,} more like it" if len(unread) > 1 else ""
        table.notes.append(
            f"Cell {table.address(index, column)} of {table.file or 'the table'} ({texts[index][column][:40]!r}) "
            f"is not a single number and was read as empty{others}."
        )


def _settle_dates(table: Table) -> None:
    labels, note = settle_date_order([row.label for row in table.rows] + [column.header for column in table.columns])
    for row, label in zip(table.rows, labels, strict=False):
        row.label = label
    for column, header in zip(table.columns, labels[len(table.rows) :], strict=True):
        column.header = header
    if note:
        table.notes.append(note)


def _mark_totals(table: Table) -> None:
    row_totals = find_totals([row.label for row in table.rows], [row.cells for row in table.rows])
    columns: dict[int, dict[int, Quantity]] = {column.index: {} for column in table.columns}
    for row, is_total in zip(table.rows, row_totals, strict=True):
        row.is_total = is_total
        for index, cell in row.cells.items():
            columns[index][row.index] = cell
    column_totals = find_totals([column.header for column in table.columns], list(columns.values()))
    for column, is_total in zip(table.columns, column_totals, strict=True):
        column.is_total = is_total


def _find_unit(table: Table, unit_notes: list[str]) -> None:
    """The table has a unit if a title or note states one, or if its columns agree on one."""
    stated = [table.corner, *unit_notes, table.caption]
    headers = [column.header for column in table.columns if "%" not in column.header]
    scales = {find_scale(header) for header in headers}
    shared = scales.pop() if len(scales) == 1 else None
    table.scale = next(filter(None, map(find_scale, stated)), shared or 1.0)
    currencies: set[str | None] = {cell.currency for row in table.rows for cell in row.cells.values() if cell.currency}
    currencies = currencies or set(filter(None, map(find_currency, stated)))
    named = currencies or {find_currency(header) for header in headers}
    table.currency = next(iter(named)) if len(named) == 1 else None
