"""Read a grid of cells as a table: its title, header, labels, sections, numbers and totals."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from ..limits import check_table_size
from ..text.interval import Period
from ..text.numerals import find_currency, find_scale
from ..text.periods import MONTHS, other_readings, settle_date_order
from ..text.quantities import Cell, Quantity, cell_text
from .cells import NumberGrid, read_numbers, unpack_dates
from .columns import drop_respelled_dashes, sort_columns
from .headers import NO_VALUE, clean_label, find_header, is_amount, is_unit_note, join_headers
from .sections import JOINT, Heading, Line, Rank, is_period, name_sections
from .totals import find_totals, is_total_label
from .units import (
    BARE_NOUN,
    CELL_UNIT,
    NAMES_COUNTS,
    NAMES_MONEY,
    Kind,
    is_only_a_unit,
    scale_of_shares,
    stated_unit,
    without_exceptions,
)
from .values import RawTable, as_raw_tables

__all__ = ["Column", "RawTable", "Row", "Table", "as_raw_tables", "read_table"]


@dataclass(slots=True)
class Row:
    """A row of data. `index` and the keys of `cells` are positions in the raw table."""

    label: str
    section: str
    index: int
    cells: dict[int, Quantity]
    is_total: bool = False
    unit_note: str = ""  # the nearest line above it that states only a unit, such as "(in cents)"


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
    unit_statement: str = field(default_factory=str)  # the text that gave the table its scale
    open_dates: dict[str, Period] = field(default_factory=dict)  # as printed, and as they may be meant instead

    def address(self, row_index: int, column_index: int) -> str:
        """A raw position as the user's spreadsheet names it, such as "B4"."""
        letters = ""
        number = column_index + self.raw.get("first_column", 1)
        while number:
            number, letter = divmod(number - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{row_index + self.raw.get('first_row', 1)}"

    def unit(self, row: Row, column: Column, unstated: float = 1.0) -> tuple[float, str | None]:
        """A cell's scale and currency: its own, or else its row's, its column's, its section's or the table's.

        A scale stated for many rows stays off the prices, ratios and counts among them. `unstated` is the scale to
        take if the table states none, such as one from the text around it.
        """
        cell = row.cells[column.index]
        if cell.percent or CELL_UNIT.search(cell.text):
            return 1.0, cell.currency
        places = [row.label, column.header, *reversed(row.section.split(JOINT)), row.unit_note]
        currency = next(
            filter(None, (cell.currency, *(stated_unit(place).currency for place in places))), self.currency
        )
        kind = None
        statement, scale = self.unit_statement, self.scale if self.unit_statement else unstated
        for place in places:
            stated = stated_unit(place)
            if stated.scale:
                statement, scale = place, stated.scale
                break
            if kind is None and stated.kind and (stated.kind == Kind.PRICE or not (cell.currency or stated.currency)):
                kind = None if BARE_NOUN.fullmatch(place) and self._is_about_money(row, column, place) else stated.kind
        if cell.scale != 1:
            scale = cell.scale
        elif kind:
            scale = _scale_for(kind, cell, statement, scale)
        return scale, currency if kind in (None, Kind.PRICE) else cell.currency

    def _is_about_money(self, row: Row, column: Column, place: str) -> bool:
        """Whether "Stores" is where sales were made, and not how many there are."""
        if place == row.label:
            return row.index in self._parts_of_amounts or bool(NAMES_MONEY.search(f"{row.section} {column.header}"))
        return bool(NAMES_MONEY.search(row.label))

    @cached_property
    def _parts_of_amounts(self) -> set[int]:
        """The rows that a total of money follows in their section, or all rows under "Sales by channel"."""
        if any(
            NAMES_MONEY.search(title.partition(" by ")[0]) for title in (self.caption, self.corner) if " by " in title
        ):
            return {row.index for row in self.rows}
        parts = set()
        section = None
        for row in reversed(self.rows):
            if row.is_total:
                section = None if stated_unit(row.label).kind else row.section
            elif row.section == section:
                parts.add(row.index)
        return parts


def _scale_for(kind: Kind, cell: Quantity, statement: str, scale: float) -> float:
    if kind == Kind.SHARES:
        return scale_of_shares(statement, scale)
    if kind in (Kind.PRICE, Kind.MEASURE):
        return 1.0
    # 4.3 employees are thousands of them, and so are those under "Employees by region (thousands)".
    if not cell.value.is_integer() or NAMES_COUNTS.search(without_exceptions(statement)):
        return scale
    return scale if kind == Kind.CROWD and not find_currency(statement) else 1.0


def read_table(raw: RawTable, decimal_mark: str | None = None) -> Table:
    """Find the structure of a grid of cells. Without `decimal_mark`, the cells decide it."""
    source = raw["rows"]
    width = max(map(len, source), default=0)
    check_table_size(len(source), width, raw.get("file") or "the table")
    texts = [[cell_text(cell) for cell in row] + [""] * (width - len(row)) for row in source]
    table = Table([], [], "", raw.get("caption") or "", 1.0, None, raw.get("file"), raw.get("sheet"), [], raw)
    table.notes += raw.get("notes", [])
    numbers = read_numbers(raw, texts, decimal_mark, table.notes)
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
    if len(header) > 1 and _heads_first_part(texts, numbers, header[-1], body, used[0]):
        body.insert(0, header.pop())
    header_texts = [texts[index] for index in header]
    names = {column: " ".join(dict.fromkeys(row[column] for row in header_texts if row[column])) for column in used}
    unpack_dates(texts, numbers, body, names, table.notes)
    label_columns, data_columns = sort_columns(texts, numbers, body, names)

    headers = join_headers(header_texts, [len(source[index]) for index in header], data_columns)
    table.columns = [Column(headers[column], column) for column in data_columns]
    table.corner = " ".join(clean_label(names[column]) for column in label_columns if names[column])
    titles = (" ".join(dict.fromkeys(filter(None, texts[index]))) for index in title)
    table.caption = " ".join(filter(None, [table.caption, *titles]))
    body = _without_repeated_header(texts, numbers, body, header_texts, data_columns)
    unit_notes = _read_rows(table, texts, numbers, body, {column: names[column] for column in label_columns})
    _note_unread_cells(table, texts)
    _settle_dates(table)
    _mark_totals(table)
    _find_unit(table, unit_notes)
    return table


def _heads_first_part(texts: list[list[str]], numbers: NumberGrid, last: int, body: list[int], first: int) -> bool:
    """Whether the header's last row, such as "number", holds only until a row such as "percent" in the body."""

    def spans(index: int) -> bool:
        shown = set(texts[index][first + 1 :]) - {""}
        return len(shown) == 1 and not any(numbers[index]) and not NO_VALUE.fullmatch(shown.pop())

    return spans(last) and any(not texts[index][first] and spans(index) for index in body[:-1])


def _without_repeated_header(
    texts: list[list[str]], numbers: NumberGrid, body: list[int], header: list[list[str]], data: list[int]
) -> list[int]:
    """Printouts repeat the header on each page, and a section's name may have the years beside it again."""
    body = [index for index in body if texts[index] not in header]
    if header and len(data) > 1 and all(names := [header[-1][column] for column in data]):
        for index in body:
            repeats = texts[index][data[0]] == names[0] and [texts[index][column] for column in data] == names
            if repeats and not any(is_amount(numbers[index][column]) for column in data):
                for column in data:
                    texts[index][column], numbers[index][column] = "", None
    return [index for index in body if any(texts[index])]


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
    """Fill `table.rows`, and return the unit notes above or below them all."""
    data = [column.index for column in table.columns]
    leading = [column for column in labels if not data or column < data[0]]
    first = min([*labels, *data], default=0)
    unit_notes: list[tuple[int, str]] = []
    headings: list[Heading] = []
    lines: list[Line] = []
    above: dict[int, str] = {}
    for index in body:
        row, values = texts[index], numbers[index]
        cells = {column: number for column in data if (number := values[column])}
        indent = _indent(table.raw["rows"][index][first : first + 1])
        shown = set(row) - {""}
        spanning_year = len(shown) == 1 and len(cells) > 1 and row[first] and all(c.is_date for c in cells.values())
        if len(shown) == 1 and (not cells or spanning_year) and not NO_VALUE.fullmatch(text := shown.pop()):
            if is_only_a_unit(text):
                unit_notes.append((len(lines), text))
            else:
                rank = Rank.OVER_THE_NUMBERS if labels and not any(row[column] for column in labels) else Rank.INNER
                headings.append(Heading(clean_label(text), len(lines), indent, rank))
            continue
        parts = {column: _label_part(row[column], values[column], name) for column, name in labels.items()}
        if not any(parts.values()) and labels and len(cells) > 1 and all(cell.is_date for cell in cells.values()):
            years = " ".join(dict.fromkeys(cell.text for cell in cells.values()))
            headings.append(Heading(years, len(lines), rank=Rank.PERIOD))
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
        table.rows.append(Row(label, "", index, cells, unit_note=unit_notes[-1][1] if unit_notes else ""))
        lines.append(Line(label, indent, cells))
    # Under "2024 | High | Low", the corner is the first of the sections that "2023 | High | Low" goes on with.
    if is_period(table.corner) and next((each.start for each in headings if is_period(each.text)), 0):
        headings.insert(0, Heading(table.corner, 0))
    for each, section in zip(table.rows, name_sections(headings, lines), strict=True):
        each.section = section
    footers = [heading.text for heading in headings if heading.start == len(lines) and is_unit_note(heading.text)]
    return [text for position, text in unit_notes if position in (0, len(lines))] + footers


def _indent(cells: list[Cell]) -> int:
    text = cells[0] if cells and isinstance(cells[0], str) else ""
    return len(text) - len(text.lstrip())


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
        if column.index not in row.cells and any(map(str.isdecimal, clean_label(texts[row.index][column.index])))
    ]
    if unread:
        index, column = unread[0]
        others = f", as were {len(unread) - 1:,} more like it" if len(unread) > 1 else ""
        table.notes.append(
            f"Cell {table.address(index, column)} of {table.file or 'the table'} ({texts[index][column][:40]!r}) "
            f"is not a single number and was read as empty{others}."
        )


def _settle_dates(table: Table) -> None:
    printed = [row.label for row in table.rows] + [column.header for column in table.columns]
    labels, note = settle_date_order(printed)
    table.open_dates = other_readings(printed) if note else {}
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
    table.unit_statement = next(filter(find_scale, stated), headers[0] if shared else "")
    table.scale = stated_unit(table.unit_statement).scale or 1.0
    currencies: set[str | None] = {cell.currency for row in table.rows for cell in row.cells.values() if cell.currency}
    currencies = currencies or set(filter(None, map(find_currency, stated)))
    named = currencies or {find_currency(header) for header in headers}
    table.currency = next(iter(named)) if len(named) == 1 else None
