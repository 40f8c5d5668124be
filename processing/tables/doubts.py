"""Rows and cells that could not be accounted for. An answer that they could change is withheld."""

from collections.abc import Sequence
from typing import NamedTuple

_MOST_NAMED = 5  # rows


class Doubt(NamedTuple):
    """`reason` says what is wrong and how to settle it. Without a `column`, it holds against every answer."""

    reason: str
    column: int | None = None  # This and `rows` are positions in the raw table.
    rows: Sequence[int] = ()
    operators: tuple[str, ...] = ()  # The only ones that it concerns, if any are given.
    # Of each row, such as its currency. The rows are then in doubt only where several sorts meet.
    sorts: Sequence[str] | None = None
    sorted_by: int | None = None  # The column that names the sorts.


def name_rows(positions: Sequence[int], first_row: int = 1) -> str:
    """As a spreadsheet numbers them: "row 4", "rows 4, 9 and 12"."""
    *named, last = [str(position + first_row) for position in positions[:_MOST_NAMED]] + [
        f"{len(positions) - _MOST_NAMED:,} more"
    ] * (len(positions) > _MOST_NAMED)
    return f"rows {', '.join(named)} and {last}" if named else f"row {last}"
