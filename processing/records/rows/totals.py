"""Finds the rows of a list that add up others, below them or above."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np

from ...tables.grid import Cells, Raw
from ...tables.totals import (
    find_parents,
    find_sums,
    is_about,
    is_bare_total,
    is_total_label,
    may_be_a_whole,
    stand_above_their_terms,
)
from ..columns import Column
from ..records import Records
from .asides import labels_in, without_amounts
from .values import amounts_of

_ONLY_A_TOTAL = re.compile(r"\bsub-? ?total\b|^(?:grand|page|report) total\b|^totals? for\b", re.IGNORECASE)
_STATISTIC = re.compile(r"(?:^| )(sum|count|average|avg|mean|median|min|max)(?:imum)?\W*$|^(summary) for\b", re.I)
_MAY_BE_NAMES = ({"min"}, {"max"}, {"mean"})
_MOST_SPARSE = 0.6  # The share of the rows that may be totals with a label.
_MOST_UNLABELLED = 2_000  # rows
_LONGEST_PIVOT = 20_000  # rows


def find_total_rows(records: Records) -> np.ndarray:
    """Rows that add up others. "Total Wine" may well be a shop, so most labels need the row to bear them out."""
    labels = [column for column in records.columns if not column.is_measure]
    suspects = [
        (column, cell)
        for column in records.columns
        for cell in labels_in(column)
        if is_total_label(bare := cell.strip(" :")) or may_be_a_whole(bare) or _STATISTIC.search(bare)
    ]
    found = np.zeros(records.size, bool)
    if not suspects and not any(column.blanks for column in labels):
        return found
    amounts = _amounts(records)
    blanks = {column: records.cells(column).where(partial(_is_blank, column)) for column in labels}
    rows = {
        (column, cell): places
        for column in dict(suspects)
        for cell, places in _rows_with(records.cells(column), [cell for one, cell in suspects if one is column]).items()
    }
    statistics = {key: match for key in rows if (match := _STATISTIC.search(key[1]))}
    if {(match[1] or match[2]).lower() for match in statistics.values()} in _MAY_BE_NAMES:
        statistics = {}
    for (column, cell), places in list(rows.items()):
        is_a_total = is_total_label(bare := cell.strip(" :")) or may_be_a_whole(bare)
        if (column, cell) in statistics and len(labels) > 1:  # As "Leeds Count,,,4" is.
            found[places] |= sum(blanks.values())[places] == len(labels) - 1
        if not is_a_total:
            del rows[column, cell]
    rest = np.nansum(np.delete(amounts, _joined([*rows.values(), np.flatnonzero(found)]), 0), 0)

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
    wholes = [(column, places) for (column, cell), places in rows.items() if may_be_a_whole(cell) and column in blanks]
    for column, places in wholes:
        blanks[column][places] = True  # "All" names nothing.
    named, has_amounts = len(labels) - sum(blanks.values()), ~without_amounts(records)
    # From the rows without any label, by way of "Leeds,,,812", to those that lack just one.
    for most in sorted({0, 1, int(np.max(named)) - 1} & set(range(len(labels)))):
        sparse = (named <= most) & has_amounts & ~found
        if not most or sparse.sum() <= _MOST_SPARSE * records.size:
            found[_unlabelled_totals(amounts, found, sparse, 2 if most else 1)] = True
    return found


def _unlabelled_totals(amounts: np.ndarray, totals: np.ndarray, unlabelled: np.ndarray, least: int) -> np.ndarray:
    """Where most of these rows add up what stands above them, those that do. Or else the last.

    One of them must have `least` terms, since a row may simply repeat the amount above it.
    """
    places = np.flatnonzero(unlabelled)
    if not 0 < len(places) <= _MOST_UNLABELLED:
        return places[:0]
    terms = np.where((totals | unlabelled)[:, None], 0, np.nan_to_num(amounts))
    blocks = np.diff(terms.cumsum(0)[places], axis=0, prepend=0)
    sums = find_sums(list(map(_line, blocks)), list(map(_line, amounts[places])))
    counts = np.diff(terms.any(1).cumsum()[places], prepend=0)
    if 2 * len(sums) > len(places) and (least < 2 or counts[sums].max() >= least):
        return places[sums]
    rest = np.nansum(amounts[:-1][~totals[:-1]], 0)
    is_grand = places[-1] == len(amounts) - 1 and any(map(is_about, amounts[-1], rest))
    return places[-1:] if is_grand and len(amounts) > least else places[:0]


def find_summary(records: Records, footer: np.ndarray, aside: np.ndarray) -> np.ndarray:
    """The rows of a footer, if together they come to the same as the records."""
    if not footer.any():
        return footer
    amounts = _amounts(records)
    return footer & any(map(is_about, np.nansum(amounts[footer], 0), np.nansum(amounts[~(footer | aside)], 0)))


def find_pivot_parents(records: Records) -> dict[Column, np.ndarray]:
    """The rows that name a group and hold its sum, which the next rows add up to. By the column of their names."""
    columns = [column for column in records.columns if column.index not in records.carried]
    labels = [column for column in columns if not column.is_measure]
    if not 0 < len(labels) < len(columns) or labels[0] is not columns[0] or records.size > _LONGEST_PIVOT:
        return {}
    first, *others = map(records.cells, labels)
    if any(cells.at([0]) != [None] for cells in others) or not (others or labels[0].kind == "text"):
        return {}
    values, names = np.nan_to_num(_amounts(records)[:, 0]).tolist(), np.array(first.at(range(records.size)), object)
    indents = np.array([len(str(name)) - len(str(name).lstrip()) for name in names])
    is_top = np.logical_and.reduce([cells.among([None]) for cells in others]) if others else indents == indents.min()
    parents = np.flatnonzero(is_top)
    has_members = (
        is_top[0] and not is_top[-1] and not (is_top[1:] & is_top[:-1]).any() and 2 * len(parents) < len(names)
    )
    if not (has_members and stand_above_their_terms(values, parents.tolist())):
        parents = np.array(find_parents(values), int)
    groups, members = set(names[parents]), set(np.delete(names, parents))
    is_apart = (
        all(set(cells.at(parents)) == {None} for cells in others) if others else 2 * len(groups & members) < len(groups)
    )
    return {labels[0]: parents} if len(groups) > 1 and is_apart else {}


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
