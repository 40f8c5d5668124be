"""Read a table's cells as numbers, where one cell's reading depends on the others."""

import datetime
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..text.currencies import DOUBTFUL_MARK
from ..text.numerals import decide_decimal_mark
from ..text.quantities import Quantity, read_cell, read_cell_text
from .values import RawTable

NumberGrid = list[list[Quantity | None]]

_MARKED = re.compile(rf"[-−(]?({DOUBTFUL_MARK})\.? ?(?=[-−(]?\d)")
_ABOUT_MONEY = re.compile(
    r"\b(?:price|cost|amount|revenue|sales|fee|salary|wage|expense|balance|budget)s?(?:$|,| \(| \d| per )", re.I
)
_SPACED = re.compile(r"\d \d{3}(?!\d)")
_GROUPED_OTHERWISE = {".": re.compile(r"\d,\d{3}(?!\d)"), ",": re.compile(r"\d\.\d{3}(?!\d)")}
_DATE_HEADING = re.compile(r"(?:\w+[ _]|\w+(?-i:(?=D)))?date|date[ _](?:of )?\w+|datum", re.IGNORECASE)
PACKED_DATES = ("%Y%m%d", "%m%d%Y", "%d%m%Y")
_SERIAL_DATES = range(20_000, 60_000)  # 1954 to 2064
SERIAL_ZERO = datetime.date(1899, 12, 30)


def read_numbers(raw: RawTable, texts: list[list[str]], decimal_mark: str | None, notes: list[str]) -> NumberGrid:
    """The number in each cell, if it holds one. Choices that the user should know of are added to `notes`."""
    rows = [list(zip(cells, row, strict=False)) for cells, row in zip(raw["rows"], texts, strict=True)]

    def read(mark: str) -> NumberGrid:
        return [
            [read_cell_text(text, mark) if isinstance(cell, str) else read_cell(cell) for cell, text in row]
            + [None] * (len(texts[0]) - len(row))
            for row in rows
        ]

    numbers = read(".")
    printed = [
        text
        for row, values in zip(rows, numbers, strict=True)
        for (cell, text), number in zip(row, values, strict=False)
        if number and isinstance(cell, str)
    ]
    mark, note = decide_decimal_mark(printed, decimal_mark, raw.get("decimal_hint", "."))
    if note:
        notes.append(note)
    if mark != ".":
        numbers = read(mark)
    _read_doubtful_currencies(texts, numbers, mark)
    if _SPACED.search(whole := "\n".join(printed)):
        _drop_fused_numbers(texts, numbers, bool(_GROUPED_OTHERWISE[mark].search(whole)), notes)
    _sign_ledger_sides(numbers, notes)
    _unpack_header_dates(texts, numbers, notes)
    return numbers


def _filled(numbers: NumberGrid) -> Iterator[tuple[int, int, Quantity]]:
    return ((index, column, number) for index, row in enumerate(numbers) for column, number in enumerate(row) if number)


def _read_doubtful_currencies(texts: list[list[str]], numbers: NumberGrid, mark: str) -> None:
    """Beside "R 18,750" or under "Price", "R 750" is money. Elsewhere it may be a room."""
    marked = [
        (index, column, match)
        for index, row in enumerate(texts)
        for column, text in enumerate(row)
        if column and not numbers[index][column] and (match := _MARKED.match(text))
    ]
    if not marked:
        return
    known = {number.currency for _, _, number in _filled(numbers)}
    priced = {column for row in texts[:3] for column, text in enumerate(row) if _ABOUT_MONEY.search(text)}
    for index, column, match in marked:
        is_priced = match[1] != "Q" and (column in priced or _ABOUT_MONEY.search(texts[index][0]))
        if match[1] in known or (is_priced and (len(match[1]) > 1 or match[0].endswith(" "))):
            text = match.string
            if number := read_cell_text(f"{text[: match.start(1)]}${text[match.end() :]}", mark):
                numbers[index][column] = replace(number, text=text, end=len(text), currency=match[1])


def _drop_fused_numbers(texts: list[list[str]], numbers: NumberGrid, grouped_otherwise: bool, notes: list[str]) -> None:
    """Empty a "310 295" if the table groups its digits otherwise, or if a hole stands beside each such cell."""
    spaced = [(index, column, number) for index, column, number in _filled(numbers) if _SPACED.search(number.text)]
    amounts = [(column, number) for _, column, number in _filled(numbers) if not number.is_date]
    columns = {column for column, _ in amounts}
    beside_holes = all(
        len(number.text.partition(" ")[0]) > 1
        and any(side in columns and not texts[index][side] for side in (column - 1, column + 1))
        for index, column, number in spaced
    )
    if beside_holes or (grouped_otherwise and 4 * len(spaced) <= len(amounts)):
        for index, column, _ in spaced:
            numbers[index][column] = None
    elif len(spaced) == 1 and len(amounts) > 2 and re.fullmatch(r"\d{3} \d{3}", text := spaced[0][2].text):
        notes.append(f"{text} was read as one number. If it is two, give each a cell of its own.")


def _sign_ledger_sides(numbers: NumberGrid, notes: list[str]) -> None:
    """Debits are negative, as on a bank statement. Where only some credits are marked, those are the exception."""
    marked = [(index, column, number) for index, column, number in _filled(numbers) if number.side]
    if any(number.side == "dr" for _, _, number in marked):
        notes.append("Amounts marked DR were read as negative, and those marked CR as positive.")
    elif marked and all(number.currency in ("₹", "Rs") and number.text.endswith("Cr") for _, _, number in marked):
        for index, column, number in marked:
            numbers[index][column] = replace(number, scale=1e7, side=None)
        notes.append("Cr after rupees was read as crore, and not as a credit.")
    elif marked:
        columns = {column for _, column, _ in marked}
        if any(column in columns and not n.side and not n.is_date and n.value for _, column, n in _filled(numbers)):
            for index, column, number in marked:
                numbers[index][column] = replace(number, value=-abs(number.value))
            notes.append("Amounts marked CR were read as negative, since the others have no mark.")


def _unpack_header_dates(texts: list[list[str]], numbers: NumberGrid, notes: list[str]) -> None:
    """A first row of serial numbers that are all the ends of months, or all their starts, lost its date format."""
    index = next((index for index, row in enumerate(texts) if len(set(row) - {""}) > 1), None)
    if index is None:
        return
    row = texts[index]
    columns = [column for column, text in enumerate(row) if column and text]
    if len(columns) < 2 + bool(row[0]) or not all(_is_serial_date(row[column]) for column in columns):
        return
    dates = [SERIAL_ZERO + datetime.timedelta(int(row[column])) for column in columns]
    if any(all((date + datetime.timedelta(shift)).day == 1 for date in dates) for shift in (0, 1)):
        notes.append(f"{row[columns[0]]} in the header was read as a spreadsheet's serial date, {dates[0]}.")
        for column, date in zip(columns, dates, strict=True):
            row[column], numbers[index][column] = str(date), None


def _is_serial_date(text: str) -> bool:
    return len(text) == 5 and text.isdecimal() and int(text) in _SERIAL_DATES


def unpack_dates(
    texts: list[list[str]], numbers: NumberGrid, body: list[int], names: dict[int, str], notes: list[str]
) -> None:
    """Spell out the dates that an export wrote as numbers under a heading such as "Date": 20240314 or 45365."""
    for column, name in names.items():
        rows = [index for index in body if numbers[index][column]]
        if not (readings := read_packed_dates(name, (texts[index][column] for index in rows))):
            continue
        packed = readings[0].keys()
        if all(map(_is_serial_date, packed)):
            notes.append(f"The numbers under {name} were read as a spreadsheet's serial dates.")
        if unclear := [text for text in packed if readings[0][text] != readings[-1][text]]:
            notes.append(
                f"The date {min(unclear)} is ambiguous and was read as {readings[0][min(unclear)]}. "
                "Write dates as YYYY-MM-DD to settle it."
            )
        for index in rows:
            texts[index][column], numbers[index][column] = str(readings[0][texts[index][column]]), None


def read_packed_dates(name: str, texts: Iterable[str]) -> list[dict[str, datetime.date]]:
    """Each way in which all of a column's numbers are dates, the likeliest first."""
    packed = set(texts) if _DATE_HEADING.fullmatch(name) else set()
    days = {text: re.sub(r"\.\d+$", "", text) for text in packed}  # A fraction is the time of day.
    if packed and all(map(_is_serial_date, days.values())):
        return [{text: SERIAL_ZERO + datetime.timedelta(int(day)) for text, day in days.items()}]
    if not packed or not all(text.isdecimal() and len(text) in (7, 8) for text in packed):
        return []
    return list(filter(None, (_read_dates(packed, order) for order in PACKED_DATES)))


def _read_dates(packed: set[str], order: str) -> dict[str, datetime.date]:
    try:
        dates = {text: datetime.datetime.strptime(text.zfill(8), order).date() for text in packed}
    except ValueError:
        return {}
    return dates if all(1900 <= date.year < 2100 for date in dates.values()) else {}
