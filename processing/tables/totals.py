"""Find the rows and columns that add up others, so that a sum does not count them twice."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

from ..text.periods import find_periods
from ..text.quantities import Quantity, read_cell

Amounts = Mapping[int, float]  # A line's, by their positions.

_TOTAL = re.compile(
    r"^(?:sub-? ?|grand )?totals?\b|\b(?:sub-?)?totals?(?: \([^()]*\))?$|^(?:sum|overall|average|mean|summe|gesamt)$",
    re.IGNORECASE,
)
_MAY_BE_TOTAL = re.compile(r"\b(?:net|all|consolidated|combined|group|company|worldwide|world|full year|ytd)\b", re.I)
_BARE_TOTAL = re.compile(r"\s*(?:sub-? ?|grand )?totals?[ :]*", re.IGNORECASE)
_A_WHOLE = re.compile(
    r"\(?all\b.*|both \w+|persons|overall|combined|consolidated|world|national|\w+-?wide", re.IGNORECASE
)
_MOST_TERMS = 60


def is_total_label(label: str) -> bool:
    return bool(_TOTAL.search(label))


def is_bare_total(label: str) -> bool:
    """Whether it does not say of what."""
    return bool(_BARE_TOTAL.fullmatch(label))


def may_be_a_whole(label: str) -> bool:
    """Stricter than for a statement's lines, as any of a list's many names could add up by chance."""
    return bool(_A_WHOLE.fullmatch(label))


def is_about(total: float, terms: float) -> bool:
    """For a sum of many terms, each of which may be rounded."""
    return bool(total) and math.isclose(total, terms, rel_tol=1e-3)


def adds_up(parts: Sequence[Mapping[int, Quantity]], total: Mapping[int, Quantity]) -> bool:
    sums = _Sums()
    for cells in parts:
        sums.add(_values(cells))
    return sums.equal(_amounts(total), 1)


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
                    and (recent.equal(_amounts(cells), 2) or overall.equal(_amounts(cells), 2))
                )
            if not totals[index] and index == len(labels) - 1 and _is_no_coincidence(label, labels[0], cells):
                totals[index] = overall.equal(_amounts(cells), 3)
        if totals[index]:
            recent = _Sums()
        else:
            overall.add(_values(cells))
            recent.add(_values(cells))
    return totals


def find_sums(blocks: Sequence[Amounts], lines: Sequence[Amounts]) -> list[int]:
    """Each line stands under a block of rows, given as their sum. Those that add up the last blocks, or all."""
    found, overall = [], _Sums()
    for at, line in enumerate(lines):
        overall.add(blocks[at])
        if overall.equal(line, 1) or _first_term(line, blocks[: at + 1], 1) is not None:
            found.append(at)
    return found


def find_parents(values: Sequence[float]) -> list[int]:
    """The lines of the top level, if all lines are groups in which a total stands above its terms."""
    for levels in (1, 2, 3):  # Each level under a total adds up to it.
        parents, rest = list[int](), 0.0
        for at, value in enumerate(values):
            is_complete = parents and parents[-1] < at - 1 and abs(rest) < 0.005
            if not parents or (is_complete and value):
                parents.append(at)
                rest = levels * value
            else:
                rest -= value
        sums = {values[at] for at in parents}  # Small or repeated numbers add up by chance.
        is_no_chance = sum(map(significant_digits, sums)) > 4 and 2 * len(sums) > len(parents)
        if abs(rest) < 0.005 and 1 < len(parents) < len(values) / 2 and is_no_chance:
            return parents
    return []


def stand_above_their_terms(values: Sequence[float], parents: Sequence[int]) -> bool:
    """Whether each of these lines is the sum of each level under it, up to the next of them."""
    blocks = [(values[at], sum(values[at + 1 : end])) for at, end in pairwise([*parents, len(values)])]
    return all(any(abs(levels * total - terms) < 0.005 for levels in (1, 2, 3)) for total, terms in blocks)


def name_subtotals(rows: list[list[str]]) -> None:
    """A row without a label becomes "Total Revenues" if it is the sum of the section "Revenues"."""
    if all(row[0] for row in rows):
        return
    terms: list[Amounts] = []  # A sum takes the place of its terms.
    sections: list[tuple[int, str]] = []  # Those still open, each with the position of its first term.
    for row in rows:
        if not any(row[1:]):
            sections.append((len(terms), row[0].rstrip(": ")))
            continue
        cells = {at: number for at, cell in enumerate(row[1:]) if (number := read_cell(cell))}
        if (start := _first_term(_amounts(cells), terms, 2)) is not None:
            del terms[start:]
            while sections and sections[-1][0] > start:
                sections.pop()
            if sections and sections[-1][0] == start:
                _, name = sections.pop()
                row[0] = row[0] or f"Total {name}"
        terms.append(_values(cells))


def _first_term(total: Amounts, terms: Sequence[Amounts], least_terms: int) -> int | None:
    """Where the longest run of the last terms that adds up to `total` begins."""
    sums, first = _Sums(), None
    for start in reversed(range(max(0, len(terms) - _MOST_TERMS), len(terms))):
        sums.add(terms[start])
        if any(total.values()) and sums.equal(total, least_terms):
            first = start
    return first


def _values(cells: Mapping[int, Quantity]) -> Amounts:
    return {key: cell.value for key, cell in cells.items()}


def _amounts(cells: Mapping[int, Quantity]) -> Amounts:
    """Rates beside amounts need not add up."""
    return {key: cell.value for key, cell in cells.items() if not cell.percent} or _values(cells)


def significant_digits(value: float) -> int:
    return len(f"{abs(value):.12g}".replace(".", "").strip("0"))


def _is_no_coincidence(label: str, first_label: str, cells: Mapping[int, Quantity]) -> bool:
    """A last line with a name of its own needs more evidence: 10, 20, 30, 60 may well be four items."""
    if _grain(label) and _grain(label) == _grain(first_label):
        return False
    return sum(significant_digits(cell.value) for cell in cells.values()) >= 4


def _grain(label: str) -> list[tuple[bool, bool]]:
    return [(bool(period.quarter), bool(period.month)) for period in find_periods(label)[:1]]


class _Sums:
    """Running sums of the lines so far."""

    def __init__(self) -> None:
        self.sums: dict[int, float] = {}
        self.counts: Counter[int] = Counter()

    def add(self, values: Amounts) -> None:
        for key, value in values.items():
            self.sums[key] = self.sums.get(key, 0.0) + value
        self.counts.update(values.keys())

    def equal(self, amounts: Amounts, least_terms: int) -> bool:
        """Whether most of a line's amounts are these sums."""
        agreeing = [key for key, amount in amounts.items() if self._agrees(key, amount)]
        return 2 * len(agreeing) > len(amounts) and any(self.counts[key] >= least_terms for key in agreeing)

    def _agrees(self, key: int, value: float) -> bool:
        rounding = min(1.0, 5e-4 * abs(value))
        return key in self.sums and abs(self.sums[key] - value) <= rounding
