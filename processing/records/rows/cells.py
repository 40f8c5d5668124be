"""A column's different cells, and what a way of reading them makes of them."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ...tables.grid import Raw

Cells = Mapping[Raw, int]  # How often each occurs.
Texts = dict[Raw, str]  # What the cells of text show.

MOST_READ = 0.8  # The share of its cells that must be numbers, or dates, for a column to be of that kind.


class Reading(NamedTuple):
    values: dict[Raw, Any]  # of the cells that could be read
    facts: dict[str, Any]  # fields of the `Column`


def read_most(filled: Cells, read: Callable[[Raw], Any], least: float = MOST_READ) -> dict[Raw, Any]:
    """The cells that `read` can read, or none if too many cannot be."""
    spare, values = (1 - least) * sum(filled.values()) + 1e-9, {}
    for cell, count in filled.items():
        if (value := read(cell)) is not None:
            values[cell] = value
        elif (spare := spare - count) < 0:
            return {}
    return values
