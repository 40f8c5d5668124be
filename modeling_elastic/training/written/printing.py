"""Prints a drawn workbook's sheets in one of the many layouts that people use."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from modeling_elastic.training.written.periods import BARE_HEADERS, HEADERS, Months
from modeling_elastic.training.written.workbook import NO_COLUMN, LineSpec, SheetSpec, Workbook

_UNIT_NOTES = {
    1e3: ["(in thousands)", "{c} thousands", "{c}000", "({c}'000)", "{c}k", "In thousands, except per share data"],
    1e6: [
        "(in millions)",
        "{c} millions",
        "{c}m",
        "({c} in millions, except per share amounts)",
        "Amounts in millions",
    ],
    1e9: ["(in billions)", "{c} billions", "{c}bn"],
    1.0: ["", "", "all amounts in {c}", "({c})"],
}
_SCALE_WORDS = {1e3: [" thousand", "k"], 1e6: [" million", " million", "m"], 1e9: [" billion", "bn"], 1.0: [""]}
_CORNERS = ["", "", "", "Item", "Line", "Name"]
_TOTALS = ["Total", "Full year", "Year total", "FY total"]

Slot = tuple[Months | None, LineSpec]


@dataclass
class Omission:
    """What a draw leaves out, so that a question has no answer."""

    rows: Callable[[LineSpec], bool] = lambda row: False
    periods: Callable[[Months], bool] = lambda period: False


@dataclass
class Printer:
    workbook: Workbook
    rng: random.Random
    shows_owner: bool
    omit: Omission = field(default_factory=Omission)

    def tables(self) -> list[dict[str, Any]]:
        sheets = [sheet for sheet in self.workbook.sheets if sheet.is_printed]
        seed = self.rng.random()  # The sheets of a workbook share a style.
        tables = [self._table(sheet, random.Random(seed), len(sheets) > 1) for sheet in sheets]
        if self.rng.random() < 0.4:
            self.rng.shuffle(tables)
        return [table for table in tables if table]

    def in_prose(self, sheet: SheetSpec, row: LineSpec, period: Months | None, column: LineSpec, style: int) -> str:
        flags, value = row.flags | column.flags, self.workbook.value(sheet, row, period, column)
        digits = f"{value:,.{self.workbook.decimals(sheet, row, column)}f}"
        if flags & {"percent", "plain"}:
            return digits + "%" * ("percent" in flags)
        words = _SCALE_WORDS[1.0 if "price" in flags else sheet.scale]
        return f"{sheet.currency}{digits}{words[style % len(words) if sheet.currency else 0]}"

    def _table(self, sheet: SheetSpec, style: random.Random, is_one_of_several: bool) -> dict[str, Any] | None:
        book, chance = self.workbook, [style.random() for _ in range(12)]
        periods: list[Any] = [period for period in book.periods(sheet) if not self.omit.periods(period)]
        rows = [row for row in sheet.rows if not self.omit.rows(row)]
        if (sheet.count and not periods) or not rows:
            return None
        periods = periods[:: -1 if chance[0] < (0.5 if sheet.grain == 12 else 0.1) else 1] or [None]
        by_column = chance[1] < 0.5
        slots = (
            [(p, c) for c in sheet.columns for p in periods]
            if by_column
            else [(p, c) for p in periods for c in sheet.columns]
        )
        is_one_year = 0 < sheet.grain < 12 and len({period.year for period in periods}) == 1
        is_bare = is_one_year and chance[2] < 0.5 and all(other.count * other.grain <= 12 for other in book.sheets)
        header = self._header(sheet, slots, style, is_bare, by_column)
        body = [(row, [self._cell(sheet, row, *slot, chance) for slot in slots]) for row in rows]
        if is_one_year and sheet.columns == [NO_COLUMN] and chance[3] < 0.5 and len(periods) > 3:
            header[-1].append(style.choice(_TOTALS) if len(periods) * sheet.grain == 12 else "YTD")
            for row, cells in body:
                total = sum(book.value(sheet, row, *slot) for slot in slots)
                cells.append(self._number(sheet, row, NO_COLUMN, total, chance) if book.adds_up(sheet, row) else "")

        can_turn = len(header) == 1 and len(rows) <= 8 and not any(row.section for row in rows) and sheet.count
        if can_turn and sheet.columns == [NO_COLUMN] and chance[4] < 0.35:
            corner = {12: "Year", 3: "Quarter", 1: "Month"}[sheet.grain]
            grid = [[corner, *header[0]], *([self.workbook.label(row.name), *cells] for row, cells in body)]
            grid = [list(line) for line in zip(*grid, strict=True)]
        else:
            grid = [[style.choice(_CORNERS) if line is header[-1] else "", *line] for line in header]
            grid += self._body(body, chance)
        name = book.label(sheet.name)
        title = [book.label(book.spec.owner) * self.shows_owner, sheet.caption * (chance[5] < 0.7)]
        title = [": ".join(filter(None, title)), str(periods[0].year) if is_bare and chance[6] < 0.8 else ""]
        note = style.choice(_UNIT_NOTES[sheet.scale]).format(c=sheet.currency) if sheet.currency else ""
        note = note or {1e3: "(in thousands)", 1e6: "(in millions)", 1e9: "(in billions)", 1.0: ""}[sheet.scale]
        table: dict[str, Any] = {"rows": grid, "caption": " ".join(filter(None, [*title, note]))}
        return table | ({"sheet": name} if is_one_of_several or chance[7] < 0.4 else {})

    def _header(
        self, sheet: SheetSpec, slots: list[Slot], style: random.Random, is_bare: bool, by_column: bool
    ) -> list[list[str]]:
        names = [self.workbook.label(column.name) for _, column in slots]
        if not sheet.count:
            return [[name or "Value" for name in names]]
        spelling = style.choice((BARE_HEADERS if is_bare else HEADERS)[sheet.grain])
        dates = [period.spelled(spelling) for period, _ in slots if period]
        if sheet.columns == [NO_COLUMN]:
            return [dates]
        lines = [names, dates] if by_column else [dates, names]
        return lines if style.random() < 0.6 else [[f"{upper} {lower}" for upper, lower in zip(*lines, strict=True)]]

    def _body(self, body: list[tuple[LineSpec, list[str]]], chance: list[float]) -> list[list[str]]:
        lines, section = [], None
        for row, cells in body:
            if row.section is not section and row.section is not None:
                name = self.workbook.label(row.section)
                lines.append([name.upper() if chance[8] < 0.2 else name + ":" * (chance[8] < 0.6), *[""] * len(cells)])
            section = row.section
            lines.append([self.workbook.label(row.name), *cells])
        return lines

    def _cell(
        self, sheet: SheetSpec, row: LineSpec, period: Months | None, column: LineSpec, chance: list[float]
    ) -> str:
        return self._number(sheet, row, column, self.workbook.value(sheet, row, period, column), chance)

    def _number(self, sheet: SheetSpec, row: LineSpec, column: LineSpec, value: float, chance: list[float]) -> str:
        flags = row.flags | column.flags
        value = -value if "brackets" in flags and self.workbook.has_brackets else value
        digits = f"{abs(value):{',' * (chance[9] < 0.7)}.{self.workbook.decimals(sheet, row, column)}f}"
        is_money = "price" in flags or (chance[10] < 0.25 and not flags & {"plain", "percent"})
        digits = (f"({digits})" if chance[11] < 0.6 else f"-{digits}") if value < 0 else digits
        return f"{digits}%" if "percent" in flags else f"{sheet.currency * is_money}{digits}"
