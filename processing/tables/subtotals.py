"""Finds lines that have a name like any other, and yet are the sum of their neighbours."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

MOST_LINES = 2_000

_MOST_TERMS = 60
_BY_CHANCE = 0.02  # Sums that are likelier than this prove nothing: 10, 20, 30 may well be three items.


def find_subtotals(columns: Sequence[Sequence[float] | np.ndarray]) -> list[int]:
    """The lines that add up those above them, or else those below, in at least half of the columns."""
    if not columns or not 2 < (size := len(columns[0])) <= MOST_LINES:
        return []
    whole = [_in_whole_steps(column) for column in columns]
    return _under_their_terms(whole) or [size - 1 - at for at in _under_their_terms([one[::-1] for one in whole])[::-1]]


def _in_whole_steps(column: Sequence[float] | np.ndarray) -> list[int]:
    """In the largest unit that they all are multiples of, since round numbers add up more easily."""
    numbers = [round(1000 * value) for value in np.nan_to_num(column).clip(-1e15, 1e15).tolist()]
    step = math.gcd(*numbers) or 1
    return [number // step for number in numbers]


def _under_their_terms(columns: list[list[int]]) -> list[int]:
    """A line of n steps meets some sum about once in n times, at each place where its group could stand."""
    runs: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for column in columns:
        for at, first in _sums_in(column):
            runs[at].append((first, abs(column[at])))
    found = {at: own for at, own in sorted(runs.items()) if 2 * len(own) >= len(columns)}
    free = len(columns[0]) - len({line for at, own in found.items() for line in range(own[0][0], at + 1)})
    odds = math.prod(size for own in found.values() for size in {size for _, size in own})
    return list(found) if odds > math.comb(free + len(found), free) * round(1 / _BY_CHANCE) else []


def _sums_in(column: list[int]) -> Iterator[tuple[int, int]]:
    """Each with the first line that it covers. A sum takes the place of its terms, so it may be a term in its turn."""
    firsts, running = list[int](), [0]
    for at, value in enumerate(column):
        if not value:
            continue
        earlier, first = running[-_MOST_TERMS:-2], at
        if running[-1] - value in earlier:
            start = len(running) - 3 - earlier[::-1].index(running[-1] - value)
            first = firsts[start]
            del firsts[start:], running[start + 1 :]
            yield at, first
        firsts.append(first)
        running.append(running[-1] + value)
