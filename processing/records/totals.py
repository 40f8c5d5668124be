"""Finds the rows of a list that add up others, so that nothing is counted twice."""

import math
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from ..tables.grid import Raw
from ..tables.totals import is_total_label
from .columns import Column

Mark = tuple[int, Raw]  # A column's position, and the cell by which a row is known not to be a record.

_BARE_TOTAL = re.compile(r"(?:sub-? ?|grand )?totals?:?", re.IGNORECASE)
_MAY_BE_TOTAL = re.compile(r"all\b.*|overall|combined|consolidated|world|national|\w+-?wide", re.IGNORECASE)


def suspect_cells(column: Column) -> list[Raw]:
    """Its cells that read like the label of a total."""
    return [
        cell
        for cell, value in column.readings.items()
        if isinstance(cell, str) and (column.kind == "text" or value is None) and _may_be_total(cell.strip(" :"))
    ]


def _may_be_total(text: str) -> bool:
    return is_total_label(text) or bool(_MAY_BE_TOTAL.fullmatch(text))


def find_total_marks(
    columns: Sequence[Column], suspects: Sequence[Sequence[Raw]], last: Sequence[Raw], sums: Mapping[int, float]
) -> list[Mark]:
    """Which of the `suspects`, the rows with a suspect cell, are totals. "Total Wine" may well be a shop.

    `last` is the table's last row, and `sums` has the sum over all rows of each column of amounts.
    """
    labels = [at for at, column in enumerate(columns) if not column.is_measure]

    def amount(rows: Sequence[Sequence[Raw]], at: int) -> float:
        return sum(columns[at].readings.get(row[at]) or 0.0 for row in rows)

    def adds_up(rows: Sequence[Sequence[Raw]], beside: Sequence[Sequence[Raw]]) -> bool:
        pairs = ((amount(rows, at), whole - amount(beside, at)) for at, whole in sums.items())
        return any(own and math.isclose(own, rest, rel_tol=1e-3) for own, rest in pairs)

    def is_sparse(row: Sequence[Raw], label: int) -> bool:
        others = [columns[at].readings.get(row[at]) is None and columns[at].blanks for at in labels if at != label]
        return 2 * sum(map(bool, others)) > len(others)

    marks: list[Mark] = []
    for at, column in enumerate(columns):
        named, groups = set(suspect_cells(column)) if suspects else set(), defaultdict(list)
        for row in suspects:
            if row[at] in named:
                groups[row[at]].append(row)
        every = [row for rows in groups.values() for row in rows]
        parts = [row for row in every if not _BARE_TOTAL.fullmatch(str(row[at]).strip())]
        for cell, rows in groups.items():
            text = str(cell).strip(" :")
            is_evident = column.kind != "text" or all(is_sparse(row, at) for row in rows)
            is_last = len(rows) == 1 and list(rows[0]) == list(last) and _BARE_TOTAL.fullmatch(text)
            is_subtotal = rows[0] in parts and adds_up(parts, every)
            if (is_total_label(text) and is_evident) or is_last or adds_up(rows, every) or is_subtotal:
                marks.append((at, cell))
    if not marks and labels and all(columns[at].readings.get(last[at]) is None for at in labels):
        known_by = [at for at in labels if columns[at].blanks == 1]
        marks += [(at, None) for at in known_by[:1] if adds_up([last], [last])]
    return marks
