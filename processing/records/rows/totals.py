"""Finds the rows of a list that add up others, below them or above."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

import numpy as np

from ...tables.doubts import ADDING, Doubt
from ...tables.grid import Cells, Raw
from ...tables.subtotals import MOST_LINES, find_subtotals
from ...tables.totals import (
    find_parents,
    find_sums,
    is_about,
    is_bare_total,
    is_total_label,
    may_be_a_whole,
    significant_digits,
    stand_above_their_terms,
)
from ...text.interval import MONTHS
from ..columns import Column
from ..records import Records
from .asides import labels_in, without_amounts
from .values import amounts_of

Suspects = dict[tuple[Column, str], np.ndarray]  # the places of each label that may be a total's
Blanks = dict[Column, np.ndarray]  # whether each row lacks a label

_ONLY_A_TOTAL = re.compile(r"\bsub-? ?total\b|^(?:grand|page|report) total\b|^totals? for\b", re.IGNORECASE)
_STATISTIC = re.compile(r"(?:^| )(sum|count|average|avg|mean|median|min|max)(?:imum)?\W*$|^(summary) for\b", re.I)
_QUARTER = re.compile(r"Q[1-4](?: \d{4})?")  # among months
_MONTH = re.compile(rf"(?:{'|'.join(name[:3] for name in MONTHS)})[a-z]*(?:[ -]\d+)?$", re.IGNORECASE)
_MOST_PERIODS = 200
_MAY_BE_NAMES = ({"min"}, {"max"}, {"mean"})
_OF_WHICH = re.compile(r"\W*(?:of which|of whom|thereof|o/w)\b", re.IGNORECASE)
_LEAST_TERMS = 3
_MOST_SPARSE = 0.6  # The share of the rows that may be totals with a label.
_MOST_UNLABELLED = 2_000  # rows
_LONGEST_PIVOT = 20_000  # rows


def find_total_rows(records: Records) -> np.ndarray:
    """Rows that add up others. "Total Wine" may well be a shop, so most labels need the row to bear them out."""
    labels = [column for column in records.columns if not column.is_measure]
    rows = {
        (column, cell): places
        for column in records.columns
        if (suspects := _suspects(column))
        for cell, places in _rows_with(records.cells(column), suspects).items()
    }
    if not rows and not any(column.blanks for column in labels):
        return np.zeros(records.size, bool)
    amounts = _amounts(records)
    blanks = {column: records.cells(column).where(partial(_is_blank, column)) for column in labels}
    found = _statistics(rows, blanks, records.size)
    rows = {key: places for key, places in rows.items() if _may_add_up(key[1])}
    found |= _labelled_totals(rows, blanks, np.where(found[:, None], np.nan, amounts))

    for (column, cell), places in rows.items():
        if may_be_a_whole(cell) and column in blanks:
            blanks[column][places] = True  # "All" names nothing.
    named, has_amounts = len(labels) - sum(blanks.values()), ~without_amounts(records)
    # From the rows without any label, by way of "Leeds,,,812", to those that lack just one.
    for most in sorted({0, 1, int(np.max(named)) - 1} & set(range(len(labels)))):
        sparse = (named <= most) & has_amounts & ~found
        if not most or sparse.sum() <= _MOST_SPARSE * records.size:
            found[_unlabelled_totals(amounts, found, sparse, 2 if most else 1)] = True
    return found


def _suspects(column: Column) -> list[str]:
    cells = labels_in(column)
    has_months = len(cells) <= _MOST_PERIODS and any(_MONTH.match(cell) for cell in cells)
    own = (cell for cell in cells if _may_add_up(cell) or _STATISTIC.search(cell))
    return [cell for cell in own if has_months or not _QUARTER.fullmatch(cell)]


def _may_add_up(cell: str) -> bool:
    return is_total_label(bare := cell.strip(" :")) or may_be_a_whole(bare) or bool(_QUARTER.fullmatch(bare))


def _statistics(rows: Suspects, blanks: Blanks, size: int) -> np.ndarray:
    """Rows such as "Leeds Count,,,4", with no other label. Max alone is a name."""
    matches = {key: match for key in rows if (match := _STATISTIC.search(key[1]))}
    found = np.zeros(size, bool)
    if len(blanks) > 1 and {(match[1] or match[2]).lower() for match in matches.values()} not in _MAY_BE_NAMES:
        places = _joined(rows[key] for key in matches)
        found[places] = np.sum([blank[places] for blank in blanks.values()], 0) >= len(blanks) - 1
    return found


def _labelled_totals(rows: Suspects, blanks: Blanks, amounts: np.ndarray) -> np.ndarray:
    found, labels = np.zeros(len(amounts), bool), list(blanks)
    suspicions = np.bincount(_joined(rows.values()), minlength=len(amounts))
    rest = np.nansum(amounts[suspicions == 0], 0)

    def add_up(places: np.ndarray) -> bool:
        """Also without the rows that are totals in a second column."""
        sums = (np.nansum(amounts[own], 0) for own in (places, places[suspicions[places] == 1]))
        return any(any(map(is_about, own, rest)) for own in sums)

    parts = {
        column: add_up(_joined(own for (one, cell), own in rows.items() if one is column and not is_bare_total(cell)))
        for column in {column for column, _ in rows}
    }
    for (column, cell), places in rows.items():
        lacking = [other for other in labels if other is not column and blanks[other][places].all()]
        is_sparse = 2 * len(lacking) > len(labels) - 1 or any(other.grain == "day" for other in lacking)
        is_evident = is_total_label(cell.strip(" :")) and (column.kind != "text" or is_sparse)
        is_last = list(places) == [len(amounts) - 1] and is_bare_total(cell) and (lacking or len(labels) < 3)
        is_a_part = parts[column] and not is_bare_total(cell)
        found[places] |= bool(is_evident or is_last or is_a_part or add_up(places) or _ONLY_A_TOTAL.search(cell))
    return found


def _unlabelled_totals(amounts: np.ndarray, totals: np.ndarray, unlabelled: np.ndarray, least: int) -> np.ndarray:
    """Where most of these rows add up what stands above them, those that do. Or else the last, or the first.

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
    whole = np.nansum(amounts[~totals], 0)
    ends = (place for place in (len(amounts) - 1, 0) if place in places and len(amounts) > least + (not place))
    return np.array([place for place in ends if any(map(is_about, amounts[place], whole - amounts[place]))][:1], int)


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
    parents = np.flatnonzero(is_top) if _are_parents(values, is_top) else np.array(find_parents(values), int)
    groups, members = set(names[parents]), set(np.delete(names, parents))
    is_apart = (
        all(set(cells.at(parents)) == {None} for cells in others) if others else 2 * len(groups & members) < len(groups)
    )
    return {labels[0]: parents} if len(groups) > 1 and is_apart else {}


def doubt_hidden_totals(records: Records, column: Column) -> Iterator[Doubt]:
    """Rows that have a record's labels, and yet hold the sum of others, or a part of one."""
    amounts, positions = np.nan_to_num(amounts_of(column, records.cells(column))), records.body.positions
    found = np.zeros(records.size, bool)
    if any(one.grain == "day" for one in records.columns) and records.size > _LEAST_TERMS:
        found[-1] = abs(amounts[:-1].sum() - amounts[-1]) < 0.005 and significant_digits(amounts[-1]) > 2
    for label in (one for one in records.columns if one.kind == "text"):
        cells = records.cells(label)
        if parts := [cell for cell in labels_in(label) if _OF_WHICH.match(cell)]:
            found |= cells.among(parts)
        if label.blanks > 1 and records.size <= _LONGEST_PIVOT and _are_parents(amounts.tolist(), cells.among([None])):
            found |= cells.among([None])
    if found.any():
        reason = f"{column.name} seems to have sums beside their own parts, which would count twice. Keep one kind."
        yield Doubt(reason, column.index, positions, ADDING, np.where(found, "twice", "record").astype(object))


def doubt_named_subtotals(records: Records, operators: tuple[str, ...]) -> Iterator[Doubt]:
    """In a dated list, such a row is rather a payment of the invoices above it."""
    if records.size > MOST_LINES or any(column.grain == "day" for column in records.columns):
        return
    labels = [records.cells(one) for one in records.columns if not one.is_measure and labels_in(one)]
    columns = [amounts_of(one, records.cells(one)) for one in records.columns if one.is_measure and not one.percent]
    if not (found := find_subtotals(columns) if labels else []):
        return
    others = np.delete(np.arange(records.size), found)
    if any(set(cells.at(found)).isdisjoint(cells.at(others)) for cells in labels):  # They have names of their own.
        positions, sorts = records.body.positions, np.full(records.size, "record", object)
        sorts[found] = "sum"
        advice = "They seem to be the sums of their neighbours. Remove them, or begin their names with Subtotal."
        yield Doubt(Doubt(advice).about(positions[found], records.raw), None, positions, operators, sorts)


def _are_parents(values: list[float], is_top: np.ndarray) -> bool:
    has_members = is_top[0] and not is_top[-1] and not (is_top[1:] & is_top[:-1]).any()
    parents = np.flatnonzero(is_top).tolist()
    return (
        bool(has_members and any(values))
        and 2 * len(parents) < len(values)
        and stand_above_their_terms(values, parents)
    )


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
