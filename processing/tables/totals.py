"""Find the rows and columns that add up others, so that a sum does not count them twice."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from ..text.periods import find_periods
from ..text.quantities import Quantity

_TOTAL = re.compile(
    r"^(?:sub-? ?|grand )?totals?\b|\b(?:sub-?)?totals?(?: \([^()]*\))?$|^(?:sum|overall|average|mean|summe|gesamt)$",
    re.IGNORECASE,
)
_MAY_BE_TOTAL = re.compile(r"\b(?:net|all|consolidated|combined|group|company|worldwide|world|full year|ytd)\b", re.I)


def is_total_label(label: str) -> bool:
    return bool(_TOTAL.search(label))


def adds_up(parts: Sequence[Mapping[int, Quantity]], total: Mapping[int, Quantity]) -> bool:
    sums = _Sums()
    for cells in parts:
        sums.add(cells)
    return sums.equal(total, 1)


def find_totals(labels: Sequence[str], lines: Sequence[Mapping[int, Quantity]]) -> list[bool]:
    """For each line (all rows, or all columns), whether its label or its arithmetic shows it to be a total."""
    totals = [is_total_label(label) for label in labels]
    if all(totals):
        return [False] * len(labels)
    overall, recent = _Sums(), _Sums()
    for index, (label, cells) in enumerate(zip(labels, lines, strict=True)):
        if not totals[index]:
            if not label or _MAY_BE_TOTAL.search(label):
                # Where no line has a label, a missing one says nothing.
                totals[index] = (
                    index > 0
                    and bool(labels[index - 1] or totals[index - 1])
                    and (recent.equal(cells, 2) or overall.equal(cells, 2))
                )
            if not totals[index] and index == len(labels) - 1 and _is_no_coincidence(label, labels[0], cells):
                totals[index] = overall.equal(cells, 3)
        if totals[index]:
            recent = _Sums()
        else:
            overall.add(cells)
            recent.add(cells)
    return totals


def _is_no_coincidence(label: str, first_label: str, cells: Mapping[int, Quantity]) -> bool:
    """A last line with a name of its own needs more evidence: 10, 20, 30, 60 may well be four items."""
    if _grain(label) and _grain(label) == _grain(first_label):
        return False
    return sum(len(f"{abs(cell.value):.12g}".replace(".", "").strip("0")) for cell in cells.values()) >= 4


def _grain(label: str) -> list[tuple[bool, bool]]:
    return [(bool(period.quarter), bool(period.month)) for period in find_periods(label)[:1]]


class _Sums:
    """Running sums of the lines so far."""

    def __init__(self) -> None:
        self.sums: dict[int, float] = {}
        self.counts: Counter[int] = Counter()

    def add(self, cells: Mapping[int, Quantity]) -> None:
        for key, cell in cells.items():
            self.sums[key] = self.sums.get(key, 0.0) + cell.value
        self.counts.update(cells.keys())

    def equal(self, cells: Mapping[int, Quantity], least_terms: int) -> bool:
        """Whether most of a line's amounts are these sums; rates beside them need not add up."""
        amounts = {key: cell for key, cell in cells.items() if not cell.percent} or cells
        agreeing = [key for key, cell in amounts.items() if self._agrees(key, cell.value)]
        return 2 * len(agreeing) > len(amounts) and any(self.counts[key] >= least_terms for key in agreeing)

    def _agrees(self, key: int, value: float) -> bool:
        rounding = min(1.0, 5e-4 * abs(value))
        return key in self.sums and abs(self.sums[key] - value) <= rounding
