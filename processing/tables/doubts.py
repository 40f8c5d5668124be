"""Rows and cells that could not be accounted for. An answer that they could change is withheld."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..programs.program import excerpt
from ..text.numerals import find_currency
from .headers import NO_VALUE

ADDING = ("sum", "average", "median", "deviation", "share_of", "sum_by", "average_by", "median_by")

_MOST_NAMED = 5  # rows
_SAYS_BLANK = re.compile(
    r"unknown|missing|\(?(?:blank|empty)\)?|not (?:available|applicable)|\\N|==+|__+", re.IGNORECASE
)
_FAILED_FORMULA = re.compile(r"#(?:REF|VALUE|NAME|NUM|SPILL|ERROR)\W?")


class Doubt(NamedTuple):
    """`reason` says what is wrong and how to settle it. Without a `column` or `rows`, it holds for all of them."""

    reason: str
    column: int | None = None  # This and `rows` are positions in the raw table.
    rows: Sequence[int] | np.ndarray = ()
    operators: tuple[str, ...] = ()  # The only ones that it concerns, if any are given.
    # Of each row, such as its currency. The rows are then in doubt only where several sorts meet.
    sorts: np.ndarray | None = None
    sorted_by: int | None = None  # The column that names the sorts.

    def about(self, rows: Sequence[int] | np.ndarray, raw: Mapping[str, Any]) -> str:
        """The reason, with those of its rows that an answer rests on."""
        if not len(rows):
            return self.reason
        place = ""
        if "parts" in raw:  # The first of the tables with such a row is named.
            part = [one for one in raw["parts"] if one.start <= rows[0]][-1]
            own = np.asarray(rows) - part.start
            rows, raw, place = (
                part.records.body.positions[own[own < part.records.size]],
                part.records.raw,
                f" of {part.label}",
            )
        return f"{name_rows(rows, raw.get('first_row', 1)).capitalize()}{place} could change the answer. {self.reason}"


def says_blank(text: str) -> bool:
    """Whether a cell says that it has no value. Any other text among numbers may hide one."""
    if text[-1:].isdigit() or _FAILED_FORMULA.fullmatch(text):
        return text.startswith("0000-00-00")
    return bool(NO_VALUE.fullmatch(text.removeprefix("'")) or _SAYS_BLANK.fullmatch(text))


def unread_reason(name: str, text: str, kind: str = "number") -> str:
    return f"{name} has text such as {excerpt(text)} in place of a {kind}. Write a {kind} there, or leave it empty."


def order_reason(name: str, example: str) -> str:
    return (
        f"Does {name} put the day or the month first, as in {example}? The table does not show it, "
        "and it changes the answer. Write the dates as YYYY-MM-DD."
    )


def mixed_reason(name: str, currencies: Iterable[str]) -> str:
    named = sorted(set(currencies) - {""})[:_MOST_NAMED]
    kind = "units" if all(one.isalpha() and not find_currency(f"({one})") for one in named) else "currencies"
    return f"{name} mixes {kind} ({', '.join(named)}). Convert it to one, or ask about rows that share one."


def name_rows(positions: Sequence[int] | np.ndarray, first_row: int = 1) -> str:
    """As a spreadsheet numbers them: "row 4", "rows 4, 9 and 12"."""
    numbers = [str(position + first_row) for position in positions[:_MOST_NAMED]]
    *named, last = numbers + [f"{len(positions) - _MOST_NAMED:,} more"] * (len(positions) > _MOST_NAMED)
    return f"rows {', '.join(named)} and {last}" if named else f"row {last}"
