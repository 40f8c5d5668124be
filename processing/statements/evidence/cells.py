"""One table's cells as operands: where each comes from, and its unit."""

import re
from functools import cached_property
from typing import Any

from ...tables.document import Document
from ...tables.doubts import Doubt, mixed_reason, says_blank, unread_reason
from ...tables.series import Position, Series, TableValues
from ...tables.table import Column, Row
from ...text.matching import NOWHERE
from ...text.numerals import find_scale
from ...text.quantities import cell_text
from ...views.mentions import Mention, Unit
from ..view.features import Place, readings

_MOST_RANGES = 30
_MOST_GAPS = 5
_SCALE_NOTE = re.compile(r"[Ii]n (?:\S+ )?(?:thousand|million|billion)s")


class Cells:
    """Makes the mentions of one table's cells, rows and columns."""

    def __init__(self, document: Document, number: int) -> None:
        self.document, self.table = document, document.tables[number]
        self.where: dict[str, Any] = {"file": self.table.file, "sheet": self.table.sheet, "table": number}
        self._units: dict[tuple[int, int], Unit] = {}

    @cached_property
    def values(self) -> TableValues:
        return TableValues(self.table)

    @cached_property
    def _text_scale(self) -> float:
        passages = self.document.passages if len(self.document.tables) == 1 else []
        notes = (note[0] for passage in passages for note in _SCALE_NOTE.finditer(passage["text"]))
        return next(filter(None, map(find_scale, notes)), 1.0)

    def plain(self, row: Row, column: Column) -> Mention:
        """The cell as printed, with a percentage as a fraction."""
        return self.mentions(row, column, Place("cell", NOWHERE))[0]

    def _page(self, row: Row) -> dict[str, int]:
        raw = self.table.raw
        return (
            {"page": raw["row_pages"][row.index]}
            if "row_pages" in raw
            else {"page": raw["page"]}
            if "page" in raw
            else {}
        )

    def mentions(self, row: Row, column: Column, place: Place) -> list[Mention]:
        cell, address = row.cells[column.index], self.table.address(row.index, column.index)
        source = {"text": self._printed(row, column.index), **self.where, "cell": address, **self._page(row)}
        source |= {"row": row.label, "column": column.header, "row_index": row.index, "column_index": column.index}
        # Reports print the percent sign on a column's first and last cell only.
        first = self.table.rows[0].cells.get(column.index)
        among_percents = first is not None and first.percent and not cell.currency and abs(cell.value) <= 100
        reference = address if cell.scale == 1 else None  # "4.1m" is text to a spreadsheet.
        found = readings(self.values.comparable(cell), place, source, self.unit(row, column), reference, among_percents)
        doubt = self._readers_doubt([(row, column)])
        return [mention.but(doubt=doubt) for mention in found] if doubt else list(found)

    def series(self, series: Series, place: Place, name: str = "") -> Mention | None:
        """A whole row or column, with the cells that are not encoded."""
        is_row, members, values, percent = place.origin == "row", series.members, series.values, series.percent
        if len(members) < 2:
            return None
        gaps = [self.table.address(row.index, column.index) for row, column in series.gaps]
        row, column = members[0]
        name = (
            name
            or (row.label if is_row else column.header)
            or f"{place.origin} {self.table.address(row.index, column.index)}"
        )
        positions = [[row.index, column.index] for row, column in members]
        ranges = self._ranges(positions)
        summary = ",".join(ranges) if len(ranges) <= _MOST_RANGES else f"{ranges[0]},...,{ranges[-1]}"
        source = {"text": name, **self.where, "cell": summary, place.origin: name, "positions": positions}
        source |= self._page(row)
        mention = place.mention(name, values, source, Unit(fraction=True) if percent else self.unit(row, column))
        if gaps:
            listed = ", ".join(gaps[:_MOST_GAPS]) + (f" and {len(gaps) - _MOST_GAPS:,} more" * (len(gaps) > _MOST_GAPS))
            mention.note = f"Cells without a number were left out of {name}: {listed}."
        mention.doubt = self._readers_doubt([*members, *series.gaps]) or self._doubt_about(name, series)
        as_typed = all(r.cells[c.index].scale == 1 and r.cells[c.index].percent == percent for r, c in members)
        mention.reference = summary if as_typed and len(ranges) <= _MOST_RANGES else None
        # FinQA's evaluator finds a row by its first cell, if that has no bracket, and takes every cell of it.
        raw = self.table.raw["rows"][row.index]
        if is_row and isinstance(raw[0], str) and "(" not in raw[0] and len(members) == len(raw) - 1:
            mention.aliases = (raw[0],)
        return mention

    def _readers_doubt(self, cells: list[Position]) -> str | None:
        for doubt in self.table.raw.get("doubts", ()):
            rows = {row.index for row, column in cells if doubt.column in (None, column.index)}.intersection(doubt.rows)
            if rows or (doubt.column is None and not len(doubt.rows)):
                return doubt.about(sorted(rows), self.table.raw)
        return None

    def _doubt_about(self, name: str, series: Series) -> str | None:
        """Text that may hide a number, or amounts in several currencies."""
        raw, parts = self.table.raw, [one for one in series.gaps if not (one[0].is_total or one[1].is_total)]
        texts = {(row.index, column.index): self._printed(row, column.index) for row, column in parts}
        if unread := {cell: text for cell, text in texts.items() if not says_blank(text)}:
            reason = unread_reason(name, next(iter(unread.values())))
            return Doubt(reason).about(sorted({row for row, _ in unread}), raw)
        currencies = {row.cells[column.index].currency or "" for row, column in series.members} - {""}
        return mixed_reason(name, currencies) if len(currencies) > 1 else None

    def unit(self, row: Row, column: Column) -> Unit:
        if (key := (row.index, column.index)) not in self._units:
            self._units[key] = self._find_unit(row, column)
        return self._units[key]

    def _find_unit(self, row: Row, column: Column) -> Unit:
        cell = row.cells[column.index]
        scale, currency = self.table.unit(row, column, self._text_scale)
        if cell.currency in self.values.mixed_currencies:
            return Unit(currency)
        return Unit(currency, scale)

    def _printed(self, row: Row, index: int) -> str:
        cells = self.table.raw["rows"][row.index]
        return cell_text(cells[index]) if index < len(cells) else ""

    def _ranges(self, positions: list[list[int]]) -> list[str]:
        runs: list[list[list[int]]] = []
        for position in positions:
            if runs and sum(position) == sum(runs[-1][1]) + 1:
                runs[-1][1] = position
            else:
                runs.append([position, position])
        return [":".join(dict.fromkeys(self.table.address(*end) for end in run)) for run in runs]
