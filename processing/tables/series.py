"""Which cells make up a row or a column, and their values. The processor and the scorer both go by this."""

from dataclasses import dataclass, replace

from ..text.quantities import Quantity
from .table import Column, Row, Table

Position = tuple[Row, Column]


@dataclass
class Series:
    members: list[Position]
    values: list[float]
    percent: bool  # Whether the values are fractions.
    gaps: list[Position]  # The cells without a number.


class TableValues:
    """A table's numbers as programs compute with them."""

    def __init__(self, table: Table) -> None:
        self.table = table
        scales: dict[str | None, set[float]] = {}
        for row in table.rows:
            for cell in row.cells.values():
                if not cell.percent and cell.scale >= 1 and cell.value:
                    scales.setdefault(cell.currency, set()).add(cell.scale)
        self.mixed_currencies = {currency for currency, found in scales.items() if len(found) > 1}

    def row(self, row: Row) -> Series:
        """Without its totals while anything else remains, and without a "% change" beside its amounts."""
        filled = [column for column in self.table.columns if column.index in row.cells]
        parts = [column for column in filled if not column.is_total] or filled
        amounts = [column for column in parts if not row.cells[column.index].percent]
        gaps = [(row, column) for column in self.table.columns if column.index not in row.cells]
        return self.of([(row, column) for column in (amounts if len(amounts) > 1 else parts)], gaps)

    def column(self, column: Column) -> Series:
        """Without its totals while anything else remains."""
        filled = [row for row in self.table.rows if column.index in row.cells]
        gaps = [(row, column) for row in self.table.rows if column.index not in row.cells]
        return self.of([(row, column) for row in [row for row in filled if not row.is_total] or filled], gaps)

    def of(self, members: list[Position], gaps: list[Position]) -> Series:
        cells = [self.comparable(row.cells[column.index]) for row, column in members]
        # Reports print the percent sign on the first cell only.
        percent = bool(cells) and cells[0].percent and not any(cell.currency for cell in cells)
        values = [cell.value / 100 if percent or cell.percent else cell.value for cell in cells]
        return Series(members, values, percent, gaps)

    def comparable(self, cell: Quantity) -> Quantity:
        """Where "4.1m" stands beside "900k", both are written out in full."""
        if cell.scale > 1 and cell.currency in self.mixed_currencies:
            return replace(cell, value=float(f"{cell.value * cell.scale:.15g}"), scale=1.0)
        return cell
