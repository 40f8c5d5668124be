"""A list of records, once it has been read."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePath
from typing import Any

from ..programs.program import excerpt
from ..tables.doubts import Doubt
from ..tables.grid import Cells, Grid, Raw
from ..tables.values import RawTable
from .columns import Column
from .totals import Mark


@dataclass
class Records:
    """A table of records. `body` has the cells of each of its `columns`, except for a glossary's metrics."""

    raw: RawTable
    header: int  # a position in the raw table, as `positions` are
    columns: list[Column]
    body: Grid = field(repr=False)
    left_out: list[Mark] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list, repr=False)
    database: Any = field(default=None, repr=False)

    @property
    def size(self) -> int:
        return len(self.body)

    @cached_property
    def positions(self) -> list[int]:
        return self.body.positions.tolist()

    @cached_property
    def rows(self) -> list[list[Raw]]:
        """The cells, row by row. A long list gives none."""
        return [] if "bulk" in self.raw else self.body.rows()

    @property
    def name(self) -> str:
        """As SQL names it."""
        return PurePath(self.raw.get("file") or "data").stem

    @property
    def title(self) -> str:
        """As a message names it."""
        return ", ".join(filter(None, [PurePath(self.raw.get("file") or "").name, self.raw.get("sheet")])) or "a table"

    def cells(self, column: Column) -> Cells:
        return self.body.columns[self.columns.index(column)]

    def column(self, name: str) -> Column:
        for column in self.columns:
            if column.name == name:
                return column
        raise ValueError(f"the table has no column {excerpt(name)}")


def name_columns(titles: Sequence[str]) -> list[str]:
    """Blank and repeated headers get the names that DuckDB gives them."""
    names: dict[str, str] = {}
    for at, title in enumerate(titles):
        name, copies = title or f"column{at}", 0
        while name.casefold() in names:
            name = f"{title}_{(copies := copies + 1)}"
        names[name.casefold()] = name
    return list(names.values())


def left_out_note(count: int, marks: Sequence[Mark]) -> str:
    labels = ", ".join("one without a label" if cell is None else excerpt(str(cell)) for _, cell in marks[:3])
    rows = (
        "1 row that is a total, a heading or a note" if count == 1 else f"{count:,} rows of totals, headings or notes"
    )
    return f"Left out: {rows} ({labels}{', ...' * (len(marks) > 3)})."
