"""Finds the rows of a list that are no records: balances, headings, notes, and more of the header."""

import re
from collections.abc import Callable

import numpy as np

from ...tables.doubts import says_blank
from ...tables.grid import Cells, Grid, Raw
from ...text.numerals import find_currency, find_scale
from ...text.quantities import cell_text
from ..columns import Column
from ..records import Records
from .amounts import units_like
from .values import amounts_of

Read = Callable[[str, int, Cells], Column]  # from a name, an index and cells

_BALANCE = re.compile(
    r"\b(?:(?:opening|closing|beginning|end(?:ing)?|start(?:ing)?|initial|final|previous|prior|daily|day)"
    r" bal(?:ance)?\b"
    r"|^balance (?:at|as|on|from)\b"
    r"|(?:brought|carried) (?:forward|fwd|down|over)|bal(?:ance|\.)? (?:forward|[bc]/?(?:f|fwd|d))\b|[bc]/(?:f|fwd)\b)",
    re.IGNORECASE,
)
# These are balances only in the first or the last row of a dated list. The second kind, only opposite another.
_AT_AN_END = re.compile(
    r"(?:opening|closing|beginning|ending)(?: (?:stock|inventory|cash|float))?|balance|[oc]/b", re.I
)
_AT_THE_OTHER_END = re.compile(r"(?:new|old|current|statement) balance", re.IGNORECASE)
NAMES_A_BALANCE = re.compile(rf"{_BALANCE.pattern}|\b(?:opening|closing)\b|{_AT_THE_OTHER_END.pattern}", re.IGNORECASE)
_MOSTLY = 0.8
_FEW = 12  # rows, among which one more header can hide what a column holds
_MOST_NOTES = 50  # rows under the last record


def notes_and_headers(body: Grid, titles: list[str]) -> np.ndarray:
    """The header where a printout repeats it, and notes under the last record."""
    first, found = body.columns[0], np.zeros(len(body), bool)
    places = np.flatnonzero(first.among([titles[0] or None])) if len(titles) > 1 else np.arange(0)
    for cells, title in zip(body.columns, titles, strict=True):
        places = places[[cell == (title or None) for cell in cells.at(places)]] if len(places) else places
    found[places] = True
    last = range(len(body) - 1, max(0, len(body) - _MOST_NOTES), -1)
    for place, row in zip(last, body.rows(last), strict=True):
        is_note = isinstance(row[0], str) and re.search(r"\S\s+\S+\s+\S", row[0]) and not any(row[1:])
        if len(row) < 3 or not is_note or first.among(row[:1]).sum() > 1:
            break
        found[place] = True
    return found


def continues_the_header(records: Records, read: Read) -> bool:
    """Whether the first row has only names or units, each over a column that has nothing like it."""
    pairs = list(zip(records.columns, records.body.rows([0])[0], strict=True))
    if _has_a_value(pairs):
        return False
    is_alone = {one: cell is None or records.cells(one).among([cell]).sum() == 1 for one, cell in pairs}
    # A survey's export has "Response", or the question, over each column of a few answers.
    choices = [one for one, cell in pairs if cell and records.title_of(one) and 1 < one.distinct <= records.size / 3]
    if (aliens := sum(is_alone[one] for one in choices)) > 1 and aliens >= _MOSTLY * len(choices):
        return True
    if not all(is_alone.values()):
        return False
    if records.size <= _FEW:
        if _heads_a_survey(records, pairs):
            return True
        weighted = np.repeat(np.arange(records.size), [1, *[_FEW] * (records.size - 1)])
        pairs = [(read(one.name, one.index, records.cells(one).take(weighted)), cell) for one, cell in pairs]
    words = [cell for column, cell in pairs if column.is_measure and isinstance(cell, str) and column.unread]
    is_no_record = len(words) > 1 or any(one.grain or cell in (None, records.title_of(one)) for one, cell in pairs)
    return bool(words) and (is_no_record or _is_a_unit(words[0])) and not _has_a_value(pairs)


def _has_a_value(pairs: list[tuple[Column, Raw]]) -> bool:
    return any(column.kind != "text" and column.readings.get(cell, cell) is not None for column, cell in pairs)


def _is_a_unit(text: str) -> bool:
    unit = text.strip("()[] ")
    return bool(units_like(unit) or find_currency(f"({unit})") or find_scale(unit))


def _heads_a_survey(records: Records, pairs: list[tuple[Column, Raw]]) -> bool:
    """Too few answers to repeat: it says "Response", or has questions, and no digit where the others have an id."""
    if any(cell_text(cell).casefold() in ("response", "open-ended response") for _, cell in pairs):
        return any(cell is None for _, cell in pairs)
    numbered = (one for one, cell in pairs if cell and one.is_identifier and not re.search(r"\d", cell_text(cell)))
    asks = any(cell_text(cell).endswith("?") for _, cell in pairs)
    asks = asks or all(re.fullmatch(r"Q\d\w*", one.name) for one, _ in pairs[-2:])
    rest = np.arange(1, records.size)
    return asks and any(
        all(re.search(r"\d", cell_text(cell)) for cell in records.cells(one).at(rest)) for one in numbered
    )


def find_empty_rows(records: Records) -> np.ndarray:
    """Those with nothing but dashes and their like, as in a rule under the header."""
    if not all(column.blanks for column in records.columns):
        return np.zeros(records.size, bool)
    blanks = (cells.where(lambda cell: says_blank(cell_text(cell))) for cells in records.body.columns)
    return np.logical_and.reduce(list(blanks))


def find_balances(records: Records) -> np.ndarray:
    """A ledger's opening and closing balances, and those that it carries from page to page."""
    found = np.zeros(records.size, bool)
    for column in records.columns if any(column.is_measure for column in records.columns) else ():
        if cells := [cell for cell in labels_in(column) if _BALANCE.search(cell)]:
            found |= records.cells(column).among(cells)
        if column.kind == "text" and any(one.grain == "day" for one in records.columns):
            ends = np.array([0, records.size - 1])
            texts = [cell_text(cell).strip(" :") for cell in records.cells(column).at(ends)]
            recurs = records.cells(column).among(records.cells(column).at(ends))[1:-1].any()
            found[ends] |= [bool(_AT_AN_END.fullmatch(text)) and not recurs for text in texts]
            found[ends] |= [bool(_AT_THE_OTHER_END.fullmatch(text)) and found[ends].any() for text in texts]
    return found if found.sum() < _MOSTLY * records.size else np.zeros_like(found)


def find_notes(records: Records, footer: np.ndarray) -> np.ndarray:
    """Rows without an amount that lack what a record has: "(6 rows)", "Customer:,Ash", or the rest of a long cell."""
    found, filled = np.zeros(records.size, bool), records.body.filled()
    if len(records.columns) < 3 or not (bare := without_amounts(records)).any() or bare.all():
        return found
    first, days = records.columns[0], [column for column in records.columns if column.grain == "day"]
    found |= (filled > 1) & records.cells(first).among(cell for cell in labels_in(first) if cell.rstrip().endswith(":"))
    if first.kind != "text":
        found |= (filled == 1) & records.cells(first).among(labels_in(first))
    if days and not (undated := records.cells(days[0]).among([None]))[filled > 1].any():
        found |= undated & records.cells(first).among([None])
    return (found | footer) & bare


def find_footer(records: Records, totals: np.ndarray) -> np.ndarray:
    """The last rows, if they lack most of a record's labels and are set off by a blank row or a total."""
    found, labels = np.zeros(records.size, bool), [column for column in records.columns if not column.is_measure]
    last = np.arange(max(0, records.size - _MOST_NOTES), records.size)
    rows = [dict(zip(records.columns, row, strict=True)) for row in records.body.rows(last)]
    named = np.array([sum(one.readings.get(row[one], row[one]) is not None for one in labels) for row in rows])
    is_half_empty = np.array([2 * [*row.values()].count(None) >= len(row) for row in rows])
    is_sparse = (2 * named <= named.max()) | (is_half_empty & without_amounts(records)[last])
    if len(labels) < 2 or not len(full := last[~is_sparse & ~totals[last]]):
        return found
    is_set_off = np.diff(records.body.positions[full[-1] :]) > 1
    found[full[-1] + 1 :] = np.logical_or.accumulate(is_set_off | totals[full[-1] + 1 :])
    return found if found.sum() < records.size / 2 else np.zeros_like(found)


def without_amounts(records: Records) -> np.ndarray:
    measures = [column for column in records.columns if column.is_measure]
    if not measures or not all(column.blanks for column in measures):
        return np.zeros(records.size, bool)
    return np.logical_and.reduce([np.isnan(amounts_of(column, records.cells(column))) for column in measures])


def find_headings(records: Records, aside: np.ndarray) -> dict[Column, np.ndarray]:
    """Rows that only name the group of the records under them, by the column in which they stand."""
    if len(records.columns) < 3 or not any(column.is_measure and column.blanks for column in records.columns):
        return {}
    filled, found = records.body.filled(), {}
    above = np.flatnonzero((filled > 1) & ~aside)[:1]
    for column in (column for column in records.columns[:-1] if not column.is_measure):
        cells = records.cells(column)
        labels = cells.among(labels_in(column)) if column.kind != "text" else cells.where(lambda one: one is not None)
        places = np.flatnonzero(labels & (filled == 1) & ~aside)
        # A record with nothing but a name looks the same. But the first record is not such a one, time and again.
        if len(places) and len(above) and places[0] < above[0] and (len(places) > 1 or labels.sum() == 1):
            found[column] = places
    return found


def labels_in(column: Column) -> list[str]:
    """Its cells of text. Among numbers or dates, those are the ones that could not be read."""
    return [
        cell
        for cell, value in column.readings.items()
        if isinstance(cell, str) and (column.kind == "text" or value is None)
    ]
