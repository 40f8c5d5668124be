"""Lays out a table: its header once, then each row as its label and one token for each number."""

import re
from dataclasses import replace
from itertools import takewhile
from typing import Any

from ..tables.series import Series, TableValues
from ..tables.table import Column, Row, Table
from ..text.matching import Query, Span, stems_with_spans, weight
from ..text.numerals import find_scale
from ..text.periods import find_periods
from ..text.quantities import cell_text
from .evidence import Evidence, TableView, shorten
from .layout import Layout
from .mentions import Mention, Unit
from .statement_features import Mark, Place, readings

_MOST_RANGES = 30
_MOST_GAPS = 5
_SCALE_NOTE = re.compile(r"[Ii]n (?:\S+ )?(?:thousand|million|billion)s")


def write_words(layout: Layout, query: Query, text: str, *marks: Mark) -> Span:
    """Appends text, and marks the words and periods that the question has too."""
    start, end = layout.write(text, *marks)
    periods = find_periods(text)
    for word, first, last in stems_with_spans(text, periods):
        if word in query.stems and weight(word) > 0.1:
            layout.marks.append((start + first, start + last, Mark.ASKED))
    for period in periods:
        if any(map(period.matches, query.periods)):
            layout.marks.append((start + period.start, start + period.end, Mark.ASKED_PERIOD))
    return start, end


def lay_out_table(layout: Layout, evidence: Evidence, view: TableView, first_key: int, placeholder: str | None) -> None:
    query, table = evidence.query, view.table
    cells = _Cells(evidence, view)
    columns = [table.columns[position] for position in view.columns.chosen]
    headers = _write_header(layout, query, view)
    largest = {
        column.index: max(
            (abs(row.cells[column.index].value) for row in table.rows if column.index in row.cells), default=0
        )
        for column in columns
    }
    answered = {timing.span for axis in (view.rows, view.columns) for timing in axis.timings if timing.asked}
    common = {"no_period_asked": float(not query.periods), "period_missing": len(answered) < len(query.periods)}
    column_places = [
        Place(
            "column",
            own=header,
            header=header,
            column=view.columns.matches[position],
            column_timing=view.columns.timings[position],
            column_key=first_key + key,
            traits=common | _end_traits("column", position, len(table.columns), table.columns[position].is_total),
        )
        for key, (position, header) in enumerate(zip(view.columns.chosen, headers, strict=True), 1)
    ]

    series, section = [], ""
    for key, position in enumerate(view.rows.chosen, first_key + 1):
        row, match = table.rows[position], view.rows.matches[position]
        if row.section and row.section != section:
            write_words(layout, query, f"{shorten(row.section, 10)} : ", Mark.LABEL)
        section = row.section
        label = write_words(layout, query, shorten(row.label), Mark.LABEL, *[Mark.BEST_LABEL] * match.is_best)
        traits = common | _end_traits("row", position, len(table.rows), row.is_total)
        traits["section_match"] = view.sections[row.section].precision
        row_place = Place(
            "row", label, label, row=match, row_timing=view.rows.timings[position], row_key=key, traits=traits
        )
        for column, column_place in zip(columns, column_places, strict=True):
            if column.index not in row.cells:
                continue
            cell = row.cells[column.index]
            layout.write(" ")
            place = replace(
                column_place, origin="cell", own=layout.write(placeholder or f"{cell.value:.12g}"), label=label
            )
            place.row, place.row_timing, place.row_key = match, row_place.row_timing, key
            place.traits = (
                traits | column_place.traits | {"largest_in_column": abs(cell.value) == largest[column.index]}
            )
            layout.mentions += cells.mentions(row, column, place)
        layout.write(" ; ")
        series.append(cells.series(cells.values.row(row), row_place))
    for column, place in zip(columns, column_places, strict=True):
        series.append(cells.series(cells.values.column(column), place))
    layout.mentions += filter(None, series)


def _write_header(layout: Layout, query: Query, view: TableView) -> list[Span]:
    """Writes the words that open every header only once."""
    table = view.table
    headers = [shorten(table.columns[position].header).split() for position in view.columns.chosen]
    shared = len(
        list(takewhile(lambda words: len(set(words)) == 1, zip(*(words[:-1] for words in headers), strict=False)))
    )
    shared *= len(headers) > 1
    lead = [shorten(f"{table.caption} {table.corner}"), *headers[0][:shared]]
    write_words(layout, query, " ".join(lead), Mark.HEADER)
    spans = []
    for position, words in zip(view.columns.chosen, headers, strict=True):
        layout.write(" | ")
        marks = [Mark.HEADER, *[Mark.BEST_LABEL] * view.columns.matches[position].is_best]
        spans.append(write_words(layout, query, " ".join(words[shared:]), *marks))
    layout.write(" ; ")
    return spans


def _end_traits(axis: str, position: int, length: int, is_total: bool) -> dict[str, float]:
    return {f"first_{axis}": position == 0, f"last_{axis}": position == length - 1, f"total_{axis}": is_total}


class _Cells:
    """Makes the mentions of one table's cells, rows and columns."""

    def __init__(self, evidence: Evidence, view: TableView) -> None:
        self.table: Table = view.table
        self.where: dict[str, Any] = {"file": view.table.file, "sheet": view.table.sheet, "table": view.number}
        passages = evidence.document.passages if len(evidence.document.tables) == 1 else []
        notes = (note[0] for passage in passages for note in _SCALE_NOTE.finditer(passage["text"]))
        self.text_scale = next(filter(None, map(find_scale, notes)), 1.0)
        self.values = TableValues(self.table)

    def mentions(self, row: Row, column: Column, place: Place) -> list[Mention]:
        cell, address = row.cells[column.index], self.table.address(row.index, column.index)
        source = {"text": self._printed(row, column.index), **self.where, "cell": address}
        source |= {"row": row.label, "column": column.header, "row_index": row.index, "column_index": column.index}
        # Reports print the percent sign on a column's first and last cell only.
        first = self.table.rows[0].cells.get(column.index)
        among_percents = first is not None and first.percent and not cell.currency and abs(cell.value) <= 100
        reference = address if cell.scale == 1 else None  # "4.1m" is text to a spreadsheet.
        return list(
            readings(self.values.comparable(cell), place, source, self._unit(row, column), reference, among_percents)
        )

    def series(self, series: Series, place: Place) -> Mention | None:
        """A whole row or column, with the cells that are not encoded."""
        is_row, members, values, percent = place.origin == "row", series.members, series.values, series.percent
        if len(members) < 2:
            return None
        gaps = [self.table.address(row.index, column.index) for row, column in series.gaps]
        row, column = members[0]
        name = (
            row.label if is_row else column.header
        ) or f"{place.origin} {self.table.address(row.index, column.index)}"
        positions = [[row.index, column.index] for row, column in members]
        ranges = self._ranges(positions)
        summary = ",".join(ranges) if len(ranges) <= _MOST_RANGES else f"{ranges[0]},...,{ranges[-1]}"
        source = {"text": name, **self.where, "cell": summary, place.origin: name, "positions": positions}
        mention = place.mention(name, values, source, Unit(fraction=True) if percent else self._unit(row, column))
        if gaps:
            listed = ", ".join(gaps[:_MOST_GAPS]) + (f" and {len(gaps) - _MOST_GAPS:,} more" * (len(gaps) > _MOST_GAPS))
            mention.note = f"Cells without a number were left out of {name}: {listed}."
        as_typed = all(r.cells[c.index].scale == 1 and r.cells[c.index].percent == percent for r, c in members)
        mention.reference = summary if as_typed and len(ranges) <= _MOST_RANGES else None
        # FinQA's evaluator finds a row by its first cell, if that has no bracket, and takes every cell of it.
        raw = self.table.raw["rows"][row.index]
        if is_row and isinstance(raw[0], str) and "(" not in raw[0] and len(members) == len(raw) - 1:
            mention.aliases = (raw[0],)
        return mention

    def _unit(self, row: Row, column: Column) -> Unit:
        cell = row.cells[column.index]
        scale, currency = self.table.unit(row, column)
        if cell.currency in self.values.mixed_currencies:
            return Unit(currency)
        is_per_unit = " per " in f" {row.label} {column.header} ".casefold()
        return Unit(currency, self.text_scale if scale == self.table.scale == 1 and not is_per_unit else scale)

    def _printed(self, row: Row, index: int) -> str:
        return cell_text(self.table.raw["rows"][row.index][index])

    def _ranges(self, positions: list[list[int]]) -> list[str]:
        runs: list[list[list[int]]] = []
        for position in positions:
            if runs and sum(position) == sum(runs[-1][1]) + 1:
                runs[-1][1] = position
            else:
                runs.append([position, position])
        return [":".join(dict.fromkeys(self.table.address(*end) for end in run)) for run in runs]
