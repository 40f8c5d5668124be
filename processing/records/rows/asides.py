"""Finds the rows of a list that are no records: totals, balances, headings, notes, and more of the header."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np

from ...tables.doubts import says_blank
from ...tables.grid import Cells, Grid, Raw
from ...tables.totals import find_parents, find_sums, is_about, is_bare_total, is_total_label, may_be_a_whole
from ...text.quantities import cell_text
from ..columns import Column
from ..records import Records
from .values import amounts_of

BALANCE = re.compile(
    r"\b(?:(?:opening|closing|beginning|end(?:ing)?|start(?:ing)?|initial|final|previous|prior) bal(?:ance)?\b"
    r"|^balance (?:at|as|on)\b"
    r"|(?:brought|carried) (?:forward|fwd|down|over)|bal(?:ance|\.)? (?:forward|[bc]/?(?:f|fwd|d))\b|[bc]/(?:f|fwd)\b)",
    re.IGNORECASE,
)
_ONLY_A_TOTAL = re.compile(r"\bsub-? ?total\b|^(?:grand|page|report) total\b|^totals? for\b", re.IGNORECASE)
_MOST_NOTES = 50  # rows under the last record
_MOST_UNLABELLED = 2_000  # rows
_LONGEST_PIVOT = 20_000  # rows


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


def continues_the_header(records: Records) -> bool:
    """Whether the first row has only names or units, each over a column that has nothing like it."""
    pairs = list(zip(records.columns, records.body.rows([0])[0], strict=True))
    typed = [(column, cell) for column, cell in pairs if column.kind != "text"]
    words = [cell for column, cell in typed if column.is_measure and isinstance(cell, str) and column.unread]
    if not words or any(column.readings.get(cell, cell) is not None for column, cell in typed):
        return False
    is_no_record = len(words) > 1 or any(column.grain or cell is None for column, cell in pairs)
    return is_no_record and all(cell is None or records.cells(one).among([cell]).sum() == 1 for one, cell in pairs)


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
        if cells := [cell for cell in _labels_in(column) if BALANCE.search(cell)]:
            found |= records.cells(column).among(cells)
    return found if 2 * found.sum() < records.size else np.zeros_like(found)


def find_total_rows(records: Records) -> np.ndarray:
    """Rows that add up others. "Total Wine" may well be a shop, so most labels need the row to bear them out."""
    labels = [column for column in records.columns if not column.is_measure]
    suspects = [
        (column, cell)
        for column in records.columns
        for cell in _labels_in(column)
        if is_total_label(cell.strip(" :")) or may_be_a_whole(cell.strip(" :"))
    ]
    found = np.zeros(records.size, bool)
    if not suspects and sum(not column.blanks for column in labels) >= min(len(labels), 2):
        return found
    amounts = _amounts(records)
    blanks = {column: records.cells(column).where(partial(_is_blank, column)) for column in labels}
    rows = {
        (column, cell): places
        for column in dict(suspects)
        for cell, places in _rows_with(records.cells(column), [cell for one, cell in suspects if one is column]).items()
    }
    rest = np.nansum(np.delete(amounts, _joined(rows.values()), 0), 0)

    def add_up(places: np.ndarray) -> bool:
        return any(map(is_about, np.nansum(amounts[places], 0), rest))

    parts = {
        column: add_up(_joined(own for (one, cell), own in rows.items() if one is column and not is_bare_total(cell)))
        for column in records.columns
    }
    for (column, cell), places in rows.items():
        lacking = [other for other in labels if other is not column and blanks[other][places].all()]
        is_sparse = 2 * len(lacking) > len(labels) - 1 or any(other.grain == "day" for other in lacking)
        is_evident = is_total_label(cell.strip(" :")) and (column.kind != "text" or is_sparse)
        is_last = list(places) == [records.size - 1] and is_bare_total(cell) and (lacking or len(labels) < 3)
        is_a_part = parts[column] and not is_bare_total(cell)
        found[places] |= bool(is_evident or is_last or is_a_part or add_up(places) or _ONLY_A_TOTAL.search(cell))
    named = len(labels) - sum(blanks.values())
    if labels:
        found[_unlabelled_totals(amounts, found, (named == 0) & ~found)] = True
    if len(labels) > 1 and 3 * (only_named := (named == 1) & ~found).sum() <= records.size:  # As "Leeds,,,812" is.
        found[_unlabelled_totals(amounts, found, only_named)] = True
    return found


def _unlabelled_totals(amounts: np.ndarray, totals: np.ndarray, unlabelled: np.ndarray) -> np.ndarray:
    """Where most of the rows without a label add up what stands above them, those that do. Or else the last."""
    places = np.flatnonzero(unlabelled)
    if not 0 < len(places) <= _MOST_UNLABELLED:
        return places[:0]
    terms = np.where((totals | unlabelled)[:, None], 0, np.nan_to_num(amounts))
    blocks = np.diff(terms.cumsum(0)[places], axis=0, prepend=0)
    sums = places[find_sums(list(map(_line, blocks)), list(map(_line, amounts[places])))]
    if 2 * len(sums) > len(places):
        return sums
    rest = np.nansum(amounts[:-1][~totals[:-1]], 0)
    is_grand = places[-1] == len(amounts) - 1 and any(map(is_about, amounts[-1], rest))
    return places[-1:] if is_grand else places[:0]


def find_headings(records: Records, aside: np.ndarray) -> dict[Column, np.ndarray]:
    """Rows that only name the group of the records under them, by the column in which they stand."""
    if len(records.columns) < 3 or not any(column.is_measure and column.blanks for column in records.columns):
        return {}
    filled, found = records.body.filled(), {}
    above = np.flatnonzero((filled > 1) & ~aside)[:1]
    for column in (column for column in records.columns[:-1] if not column.is_measure):
        cells = records.cells(column)
        labels = cells.among(_labels_in(column)) if column.kind != "text" else cells.where(lambda one: one is not None)
        places = np.flatnonzero(labels & (filled == 1) & ~aside)
        # A record with nothing but a name looks the same. But the first record is not such a one, time and again.
        if len(places) and len(above) and places[0] < above[0] and (len(places) > 1 or labels.sum() == 1):
            found[column] = places
    return found


def find_pivot_parents(records: Records) -> dict[Column, np.ndarray]:
    """The rows that name a group and hold its sum, which the next rows add up to. By the column of their names."""
    columns = [column for column in records.columns if column.index not in records.carried]
    labels = [column for column in columns if not column.is_measure]
    if not 0 < len(labels) < len(columns) or labels[0] is not columns[0] or records.size > _LONGEST_PIVOT:
        return {}
    first, *others = map(records.cells, labels)
    if any(cells.at([0]) != [None] for cells in others) or not (others or labels[0].kind == "text"):
        return {}
    parents = np.array(find_parents(np.nan_to_num(_amounts(records)[:, 0]).tolist()), int)
    names = np.array(first.at(range(records.size)), object)
    groups, members = set(names[parents]), set(np.delete(names, parents))
    is_apart = (
        all(set(cells.at(parents)) == {None} for cells in others) if others else 2 * len(groups & members) < len(groups)
    )
    return {labels[0]: parents} if len(groups) > 1 and is_apart else {}


def _labels_in(column: Column) -> list[str]:
    """Its cells of text. Among numbers or dates, those are the ones that could not be read."""
    return [
        cell
        for cell, value in column.readings.items()
        if isinstance(cell, str) and (column.kind == "text" or value is None)
    ]


def _rows_with(cells: Cells, labels: list[str]) -> dict[str, np.ndarray]:
    places, rows = np.flatnonzero(cells.among(labels)), defaultdict(list)
    for cell, place in zip(cells.at(places), places, strict=True):
        rows[str(cell)].append(place)
    return {cell: np.array(own) for cell, own in rows.items()}


def _is_blank(column: Column, cell: Raw) -> bool:
    return column.readings.get(cell, cell) is None


def _amounts(records: Records) -> np.ndarray:
    """A row for each record, and NaN for a blank."""
    measures = [amounts_of(column, records.cells(column)) for column in records.columns if column.is_measure]
    return np.array(measures, float).reshape(len(measures), records.size).T


def _line(amounts: Sequence[float]) -> dict[int, float]:
    return {at: amount for at, amount in enumerate(amounts) if not np.isnan(amount)}


def _joined(places: Iterable[np.ndarray]) -> np.ndarray:
    return np.concatenate([np.arange(0), *places])
