"""A table as the statement view holds it: with its periods, and with rows and columns that follow from its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple

from ...tables.document import Document
from ...tables.table import Column, Row
from ...text.asides import kind_of_statement
from ...text.fiscal import find_opening, says_fiscal
from ...text.periods import find_periods, label_periods
from ...text.quantities import Quantity
from ...text.stems import stems_with_spans
from ...views.mentions import Unit
from ..question.asked_periods import periods_of_axis
from .cells import Cells

_MOST_CELLS_TO_DERIVE_FROM = 50_000


class Amount(NamedTuple):
    """A printed or derived number, and how it comes about."""

    value: float
    unit: Unit
    source: Any  # An operand of a `Derivation`.
    is_closing: bool = False  # Of a derived period: its last month's, since the label says that it is a balance.

    def as_quantity(self) -> Quantity:
        """A percentage is in points, as a printed one is."""
        percent = self.unit.fraction
        return Quantity(self.value * (100 if percent else 1), "", 0, 0, percent=percent, currency=self.unit.currency)


@dataclass(eq=False)
class Line:
    """A row or a column."""

    of: Any
    periods: list[Any]
    parts: Sequence["Line"] = ()  # Of a derived period.
    note: str | None = None  # Of a derived metric: its definition.
    words: frozenset[str] = frozenset()  # The stems of the lines that a metric is made of.

    @property
    def label(self) -> str:
        return self.of.label if isinstance(self.of, Row) else self.of.header

    @property
    def section(self) -> str:
        return getattr(self.of, "section", "")

    @property
    def is_derived(self) -> bool:
        return self.of.index < 0

    @cached_property
    def undated(self) -> str:
        """The label without its periods."""
        label = self.label
        for period in reversed(find_periods(label)):
            label = label[: period.start] + label[period.end :]
        return " ".join(label.split()).strip(" ,-")

    @cached_property
    def group(self) -> tuple[str, ...]:
        """What lines that differ only in their period share."""
        section = "" if find_periods(self.section) else self.section
        return (section, *(word for word, _, _ in stems_with_spans(self.undated) if word not in ("fiscal", "fy")))


class Sheet:
    def __init__(self, document: Document, number: int, with_lengths: bool) -> None:
        self.number, self.table, self.cells = number, document.tables[number], Cells(document, number)
        table = self.table
        self.title = f"{table.sheet or ''} {table.caption[:1000]}".strip()
        find: Any = label_periods if with_lengths else find_periods
        row_periods = [find(row.label) or find(row.section) for row in table.rows]
        column_periods = [find(column.header) for column in table.columns]
        if with_lengths:
            years = {period.year for period in find_periods(f"{self.title} {table.corner}") if period.year}
            has_years = any(period.year for found in row_periods + column_periods for period in found)
            is_said = find_opening(self.title) and (len(years) == 2 or says_fiscal(self.title)) and not has_years
            last_year = max(years, default=None) if is_said else None
            year = years.pop() if len(years) == 1 and not has_years else None
            row_periods = [
                [*own, *find(row.section)] if len(own) == 1 and not own[0].year else own
                for row, own in zip(table.rows, row_periods, strict=True)
            ]
            row_periods, column_periods = (
                periods_of_axis(axis, year, last_year) for axis in (row_periods, column_periods)
            )
        self.rows = [Line(*pair) for pair in zip(table.rows, row_periods, strict=True)]
        self.columns = [Line(*pair) for pair in zip(table.columns, column_periods, strict=True)]
        down, across = (
            len({str(period) for found in axis for period in found}) for axis in (row_periods, column_periods)
        )
        self.periods_run_down = down > across and 2 * sum(map(bool, row_periods)) >= len(row_periods)
        self.can_derive = len(self.rows) * len(self.columns) <= _MOST_CELLS_TO_DERIVE_FROM
        self.derived: dict[tuple[int, int], Amount] = {}  # By the indices of its row and its column.

    @property
    def is_primary(self) -> bool:
        return bool(self.table.raw.get("primary"))

    @cached_property
    def kind(self) -> str | None:
        """The statement that its title says it is. A primary one may be titled by its comprehensive income."""
        return kind_of_statement(self.title[:200]) or ("income" if self.is_primary else None)

    @property
    def periods(self) -> list[Line]:
        """The axis along which the periods run; the columns if there are none."""
        return self.rows if self.periods_run_down else self.columns

    @property
    def items(self) -> list[Line]:
        return self.columns if self.periods_run_down else self.rows

    def add_line(self, axis: list[Line], label: str, periods: list[Any], like: Line | None = None) -> Line:
        index = -len(axis)
        of = Row(label, like.section if like else "", index, {}) if axis is self.rows else Column(label, index)
        axis.append(Line(of, periods))
        return axis[-1]

    def position(self, item: Line, period: Line) -> tuple[Row, Column]:
        return (period.of, item.of) if self.periods_run_down else (item.of, period.of)

    def put(self, item: Line, period: Line, amount: Amount) -> None:
        row, column = self.position(item, period)
        self.derived[row.index, column.index] = amount

    def has(self, row: Row, column: Column) -> bool:
        return column.index in row.cells or (row.index, column.index) in self.derived

    def quantity(self, row: Row, column: Column) -> Quantity | None:
        amount = self.derived.get((row.index, column.index))
        return row.cells.get(column.index) if amount is None else amount.as_quantity()

    def amount(self, row: Row, column: Column) -> Amount | None:
        if (row.index, column.index) in self.derived or column.index not in row.cells:
            return self.derived.get((row.index, column.index))
        cell, source = self.cells.values.comparable(row.cells[column.index]), partial(self.cells.plain, row, column)
        if cell.percent:
            return Amount(cell.value / 100, Unit(fraction=True), source)
        return Amount(cell.value, self.cells.unit(row, column), source)


def are_alike(one: Sheet, other: Sheet) -> bool:
    """As a budget and its actuals are: with the same rows, for periods of the same length."""
    labels, others = ({line.label for line in sheet.items} for sheet in (one, other))
    lengths, other_lengths = (
        {p.months for line in s.periods if not line.is_derived for p in line.periods} for s in (one, other)
    )
    return lengths == other_lengths and 3 * len(labels & others) > 2 * max(len(labels), len(others))
