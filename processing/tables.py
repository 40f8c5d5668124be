"""Read a grid of cells as a table: its title, header, labels, sections, numbers and totals."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from .limits import check_table_size
from .numerals import decide_decimal_mark, find_currency, find_scale
from .periods import MONTHS
from .quantities import Quantity, cell_text, read_cell, read_cell_text
from .table_headers import NO_VALUE, clean_label, find_header, has_year, is_amount, is_unit_note, join_headers
from .table_totals import find_totals, is_total_label
from .table_values import RawTable, as_raw_tables

__all__ = ["Column", "RawTable", "Row", "Table", "as_raw_tables", "read_table"]

_NumberGrid = list[list[Quantity | None]]

_IDENTIFIER = re.compile(
    r"(?:^|[ _])(?:id|code|sku|zip|ref|phone)$|(?-i:[a-z]I[dD]$)|^(?:order|invoice|account|item|part) ?(?:no\.?|number|#)$",
    re.IGNORECASE,
)
_POSITION = re.compile(r"#|no\.?|nr\.?|index|rank|day|week|month|quarter|period|date|year|age|level|grade", re.I)
_HOLDS_YEARS = re.compile(r"year|date|period|\bfy\b|founded|built|opened|acquired|expir|maturity", re.IGNORECASE)
_STAND_IN = re.compile(
    r"[$(<> ]*\d[\d.,]*(?: ?%[^-–]{0,14}| ?[-–] ?[$\d.]+[ a-z%]*$| to )|n/?[am] ?\(|\( ?\w ?\)$", re.I
)
_NOTE_COLUMN = re.compile(r"notes?", re.IGNORECASE)
_PER_UNIT = re.compile(r"\bper\b|\beps\b", re.IGNORECASE)
_NUMERIC_DATE = re.compile(r"(?<![\d/-])(\d\d?)[/-](\d\d?)[/-](\d{4}|\d\d)(?![\d/-])")
# FinQA lower-cases its tables, sets "$" and brackets off by spaces, and has the code point in place of a dash.
_RESPELLED = re.compile(r"\$ [-\d.]|\( [^()]* \)")
_RESPELLED_DASH = re.compile(r"(?:\$ )?201[34](?: ?% \( (?:201[34])? % \))?(?: \( \w \))?")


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
        labels = f"{row.label} ; {column.header} ; {row.section}"
        scale = find_scale(row.label) or (1.0 if _PER_UNIT.search(row.label) else find_scale(labels))
        scale = scale or (1.0 if _PER_UNIT.search(labels) else self.scale)
        return cell.scale if cell.scale != 1 else scale, cell.currency or find_currency(labels) or self.currency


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
    _drop_respelled_dashes(texts, numbers, body, used[0])
    header_texts = [texts[index] for index in header]
    names = {column: " ".join(dict.fromkeys(row[column] for row in header_texts if row[column])) for column in used}
    label_columns, data_columns = _sort_columns(texts, numbers, body, names)

    headers = join_headers(header_texts, [len(source[index]) for index in header], data_columns)
    table.columns = [Column(headers[column], column) for column in data_columns]
    table.corner = " ".join(clean_label(names[column]) for column in label_columns if names[column])
    titles = (" ".join(dict.fromkeys(filter(None, texts[index]))) for index in title)
    table.caption = " ".join(filter(None, [table.caption, *titles]))
    body = [index for index in body if texts[index] not in header_texts]  # printouts repeat the header on each page
    unit_notes = _read_rows(table, texts, numbers, body, {column: names[column] for column in label_columns})
    _settle_dates(table)
    _mark_totals(table)
    _find_unit(table, unit_notes)
    return table


def _read_numbers(table: Table, texts: list[list[str]], decimal_mark: str | None) -> _NumberGrid:
    rows = [list(zip(cells, row, strict=False)) for cells, row in zip(table.raw["rows"], texts, strict=True)]

    def read(mark: str) -> _NumberGrid:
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


def _drop_respelled_dashes(texts: list[list[str]], numbers: _NumberGrid, body: list[int], first: int) -> None:
    suspects = [
        (index, column)
        for index in body
        for column, text in enumerate(texts[index])
        if "201" in text and column > first and _RESPELLED_DASH.fullmatch(text)
    ]
    if not suspects:
        return
    whole = "\n".join("\t".join(row) for row in texts)
    if whole != whole.lower() or not _RESPELLED.search(whole):
        return
    dashes = set(suspects)
    of_years = set()
    for column in {column for _, column in suspects}:
        others = [number for index in body if (index, column) not in dashes and (number := numbers[index][column])]
        if len(others) > 1 and all(number.is_date for number in others):
            of_years.add(column)
    for index, column in suspects:
        if column not in of_years:
            texts[index][column], numbers[index][column] = "-", None


def _sort_columns(
    texts: list[list[str]], numbers: _NumberGrid, body: list[int], names: dict[int, str]
) -> tuple[list[int], list[int]]:
    """The columns that name a row, and the columns that hold its numbers."""
    labels: list[int] = []
    data: list[int] = []
    for column, name in names.items():
        values = [number for index in body if (number := numbers[index][column])]
        words = sum(1 for index in body if not numbers[index][column] and _is_wording(texts[index][column], labels))
        if not values and not words:
            continue
        leads = not labels and not data and len(names) > 1
        if not leads and _NOTE_COLUMN.fullmatch(name) and not any(number.currency for number in values):
            continue
        is_text = words >= len(values) if leads else words > len(values) and not any(map(is_amount, values))
        (labels if is_text or _names_rows(name, values, leads, before_data=not data) else data).append(column)
    if not data and labels and (last := labels[-1]) != labels[0] and any(numbers[index][last] for index in body):
        data.append(labels.pop())
    return labels, data


def _is_wording(text: str, labels: list[int]) -> bool:
    """Whether a cell that holds no number could help to name its row. A range names one only as the first label."""
    return not NO_VALUE.fullmatch(text) and not (labels and _STAND_IN.match(text))


def _names_rows(name: str, values: list[Quantity], leads: bool, before_data: bool) -> bool:
    """Whether a column of numbers holds years, positions or identifiers."""
    if all(number.is_date for number in values) and (leads or (_HOLDS_YEARS.search(name) and not has_year(name))):
        return True
    if leads and not any(map(is_amount, values)):
        return True
    if any(number.currency or number.percent for number in values):
        return False
    if _IDENTIFIER.search(name) or (leads and _POSITION.fullmatch(name)):
        return True
    if before_data and name.lower() in ("quarter", "month", "week", "day"):
        return True
    counts_up = len(values) > 2 and all(b.value - a.value == 1 for a, b in pairwise(values))
    return leads and all(number.text.isdecimal() for number in values) and (counts_up or not name)


def _read_rows(
    table: Table, texts: list[list[str]], numbers: _NumberGrid, body: list[int], labels: dict[int, str]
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


def _settle_dates(table: Table) -> None:
    """Read all of a table's dates in one order: beside 31/01/2024, 01/02/2024 is in February."""
    names = [row.label for row in table.rows] + [column.header for column in table.columns]
    dates = [(int(match[1]), int(match[2]), match[0]) for match in _NUMERIC_DATE.finditer("\n".join(names))]
    unclear = [text for one, other, text in dates if one != other and max(one, other) <= 12]
    if not unclear or any(other > 12 for _, other, _ in dates):
        return
    day_first = any(one > 12 for one, _, _ in dates)
    if not day_first:
        # A series of the first of each month is far likelier than one of the first days of January.
        day_first = len({other for _, other, _ in dates}) > 2 and {one for one, _, _ in dates} == {1}
        table.notes.append(
            f"The date {unclear[0]} is ambiguous and was read with the {'day' if day_first else 'month'} first. "
            "Write dates as YYYY-MM-DD to settle it."
        )

    def spell(match: re.Match[str]) -> str:
        month = int(match[2])
        year = match[3] if len(match[3]) == 4 else ("20" if match[3] < "70" else "19") + match[3]
        return f"{int(match[1])} {MONTHS[month - 1].title()} {year}" if 1 <= month <= 12 else match[0]

    if day_first:
        for row in table.rows:
            row.label = _NUMERIC_DATE.sub(spell, row.label)
        for column in table.columns:
            column.header = _NUMERIC_DATE.sub(spell, column.header)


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
    currencies = {cell.currency for row in table.rows for cell in row.cells.values() if cell.currency}
    currencies = currencies or set(filter(None, map(find_currency, stated)))
    named = currencies or {find_currency(header) for header in headers}
    table.currency = next(iter(named)) if len(named) == 1 else None
