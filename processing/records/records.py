"""A list of records, once it has been read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePath
from typing import Any, NamedTuple

from ..programs.program import excerpt
from ..tables.doubts import Doubt
from ..tables.grid import Cells, Grid, Raw
from ..tables.values import RawTable
from ..text.quantities import cell_text
from .columns import Column

Mark = tuple[int, Raw]  # A column's position, and the cell by which a row is known not to be a record.


class Carried(NamedTuple):
    """Where a column has its values from: the nearest label above, in the column of the index `source`."""

    source: int
    headings: list[Raw]  # Without any, the label of the nearest record that has one.


@dataclass
class Records:
    """A table of records. `body` has the cells of each of its `columns`, except for a glossary's metrics."""

    raw: RawTable
    header: int  # a position in the raw table, as `positions` are
    columns: list[Column]
    body: Grid = field(repr=False)
    left_out: list[Mark] | None = field(default_factory=list)  # None where no cell tells such rows from the others
    notes: list[str] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list, repr=False)
    footer: list[int] = field(default_factory=list)  # the positions of last rows with amounts that may be no records
    carried: dict[int, Carried] = field(default_factory=dict)  # by the index of a column
    is_nested: bool = False  # Whether its header has a second row.
    is_pivot: bool = False  # Whether groups and their members stood in one column.
    has_balances: bool = False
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
        return self.raw.get("name") or PurePath((self.raw.get("file") or "data").removesuffix(".gz")).stem

    @property
    def title(self) -> str:
        """As a message names it."""
        return ", ".join(filter(None, [PurePath(self.raw.get("file") or "").name, self.raw.get("sheet")])) or "a table"

    @property
    def caption(self) -> str:
        """What stands above the header."""
        above = (cell_text(cell) for row in self.raw["rows"][: self.header] for cell in row)
        return " ".join(filter(None, [self.raw.get("caption"), *above]))

    def title_of(self, column: Column) -> str:
        """Its name as it is printed, which may be blank."""
        return "".join(map(cell_text, self.raw["rows"][self.header][column.index : column.index + 1]))

    def cells(self, column: Column) -> Cells:
        return self.body.columns[self.columns.index(column)]

    def column(self, name: str) -> Column:
        for column in self.columns:
            if column.name == name:
                return column
        raise ValueError(f"the table has no column {excerpt(name)}")


def keys_of(records: Records) -> list[str]:
    """ "Order Date" and "order_date" are one column."""
    keys = [re.sub(r"[ _-]+", "", column.name.casefold()) for column in records.columns]
    return keys if len(set(keys)) == len(keys) else [column.name.casefold() for column in records.columns]


def name_columns(titles: Sequence[str]) -> list[str]:
    """Blank and repeated headers get the names that DuckDB gives them."""
    names: dict[str, str] = {}
    for at, title in enumerate(titles):
        name, copies = title or f"column{at}", 0
        while name.casefold() in names:
            name = f"{title}_{(copies := copies + 1)}"
        names[name.casefold()] = name
    return list(names.values())
