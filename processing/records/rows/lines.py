"""A list with several lines for one order or invoice: which column names it, and which amounts are the order's."""

import re
from collections.abc import Sequence

import numpy as np

from ...tables.grid import arrow
from ...text.words import spoken
from ..columns import Column
from ..records import Records
from .values import amounts_of, values_of

_DOCUMENT = re.compile(
    r"(?:(?:sales|purchase|work) )?"
    r"(order|invoice|inv|doc|document|voucher|receipt|bill|transaction|booking|shipment|claim|quote|po)"
    r"(?: ?(?:id|no|nr|num|number|ref|reference|#)\.?)?"
)
_OF_A_DOCUMENT = re.compile(r"\b(?:(?:sub)?total|shipping|freight|postage|delivery|due|balance)\b")


def key_of_lines(records: Records, among: Sequence[Column]) -> Column | None:
    """The column that numbers the orders, where some have several lines."""
    named = (column for column in among if _DOCUMENT.fullmatch(spoken(column.name)))
    return next((column for column in named if column.distinct > 2 and _has_lines(records, column)), None)


def _has_lines(records: Records, column: Column) -> bool:
    if column.is_unique or column.distinct < 2:
        return False
    is_numbered = all(re.search(r"\d", str(value)) for value, _ in column.counts.most_common(20))
    return is_numbered and bool(len(_later_lines(records, column)[0]))


def _key_of_totals(records: Records, column: Column) -> Column | None:
    """A first column of any name, if the lines' own amounts add up to `column`."""
    key = records.columns[0]
    if key.kind == "date" or key.is_measure or not _OF_A_DOCUMENT.search(spoken(column.name)):
        return None
    if not _has_lines(records, key):
        return None
    later, firsts = _later_lines(records, key)
    totals = amounts_of(column, records.cells(column))[np.unique(firsts)]
    for other in (one for one in records.columns if one.is_measure and one is not column):
        lines = np.nan_to_num(amounts_of(other, records.cells(other)))
        sums = (lines + np.bincount(firsts, lines[later], len(lines)))[np.unique(firsts)]
        if np.isclose(sums, totals).mean() > 0.5:
            return key
    return None


def repeated_lines(records: Records, column: Column) -> tuple[Column, np.ndarray] | None:
    """The key, and the places of the lines that only repeat their order's amount."""
    key = key_of_lines(records, records.columns) or _key_of_totals(records, column)
    if key is None or column is key:
        return None
    later, firsts = _later_lines(records, key)
    amounts = amounts_of(column, records.cells(column))
    if not np.array_equal(amounts[later], amounts[firsts]):
        return None
    name, noun = spoken(column.name), spoken(key.name).split()[0]
    is_no_chance = len(set(amounts[firsts])) >= 3 and not re.search(r"price|rate|discount", name)
    return (key, later) if is_no_chance or noun in name or _OF_A_DOCUMENT.search(name) else None


def _later_lines(records: Records, key: Column) -> tuple[np.ndarray, np.ndarray]:
    """The places of the lines that are not their order's first, and of that first line for each."""
    if "later_lines" not in key.cache:
        values = values_of(key, records.cells(key))
        codes = arrow().compute.dictionary_encode(values).indices.fill_null(-1).to_numpy()
        _, firsts, groups = np.unique(codes, return_index=True, return_inverse=True)
        later = np.flatnonzero((firsts[groups] != np.arange(len(codes))) & (codes >= 0))
        key.cache["later_lines"] = later, firsts[groups][later]
    return key.cache["later_lines"]
