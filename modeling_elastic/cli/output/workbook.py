"""Answers as an XLSX workbook."""

import io
import re
from collections.abc import Sequence
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.writer.excel import ExcelWriter

from modeling_elastic.cli.conversation import Result, Turn
from modeling_elastic.cli.output.excerpts import GAP, printable
from modeling_elastic.cli.output.view import cited_operands, column_in_unit, is_chosen, is_unsure, unit_of
from modeling_elastic.processing.answers.display import display_number, entries_of

_MAX_CELL_CHARACTERS = 32_767
_WIDEST_COLUMN = 50
_SHOWN = re.compile(r"(\D*)[\d,]+(?:\.(\d+))?(.*)")
_UNSURE = PatternFill("solid", fgColor="FEF3C7")


class Number(NamedTuple):
    value: float
    format: str
    unsure: bool = False


class Heading(str):
    pass


def fields_of(turn: Turn) -> dict[str, Any]:
    """One answer's row. A CSV file has the same columns."""
    result, answer = turn.result, turn.result["answer"]
    sources = [
        " ".join(filter(None, [source.operand, source.meaning and f"({source.meaning})", source.place and "in"]))
        + f" {source.place}".rstrip()
        for source in cited_operands(result)
    ]
    suggestions = result.get("suggestions") if answer is None else None
    notes = ["You picked this candidate."] * bool(result.get("picked")) + result["notes"]
    notes += [f"It may be {one['display']}: {one['reading']}" for one in result.get("options", ())]
    return {
        "ID": turn.id,
        "Question": turn.question,
        "File": turn.file,
        "Answer": _number(answer, result) if _is_number(answer) else None if answer is None else result["display"],
        "Reading": result.get("reading"),
        "Formula": result["formula"],
        "Spreadsheet formula": result.get("spreadsheet_formula"),
        "SQL": result.get("sql"),
        "Sources": "\n".join(sources),
        "Confidence": None if answer is None or is_chosen(result) else Number(result["confidence"], "0%"),
        "Reason": result["reason"],
        "Notes": "\n".join(notes + ([f"The input holds: {'; '.join(suggestions)}"] if suggestions else [])),
    }


def columns_of(rows: list[dict[str, Any]]) -> list[str]:
    """IDs have a column only where the questions came with some."""
    return [name for name in rows[0] if name != "ID" or any(row[name] is not None for row in rows)] if rows else []


def make_workbook(turns: Sequence[Turn], files: int = 0) -> bytes:
    """With a number of `files`, the turns are the same questions for one file after another, and get a grid."""
    book = Workbook()
    book.remove(book.active)
    rows = list(map(fields_of, turns))
    columns = columns_of(rows)
    _add_sheet(book, "Answers", [columns, *([row[name] for name in columns] for row in rows)])
    if files and turns:
        count = len(turns) // files
        cells = [
            turn.result["display"] if row["Answer"] is None else row["Answer"]
            for turn, row in zip(turns, rows, strict=True)
        ]
        grid = [[turns[index].question, *cells[index::count]] for index in range(count)]
        _add_sheet(book, "By file", [["Question", *(turn.file for turn in turns[::count])], *grid], frozen="B2")
    parts = [
        [turn.question, turn.file, " / ".join(labels), _number(value, turn.result) if _is_number(value) else value]
        for turn in turns
        if isinstance(turn.result["answer"], dict)
        for *labels, value in entries_of(turn.result["answer"])
    ]
    if parts:
        _add_sheet(book, "Breakdowns", [["Question", "File", "Label", "Value"], *parts])
    if tables := [row for turn in turns if turn.result.get("table") for row in _table_rows(turn)]:
        _add_sheet(book, "Tables", tables, frozen=None)
    data = io.BytesIO()
    _MemoryWriter(book, ZipFile(data, "w", ZIP_DEFLATED)).save()
    return data.getvalue()


def _table_rows(turn: Turn) -> list[list[Any]]:
    """The question, its table, and a blank row."""
    table, result = turn.result["table"], turn.result
    in_unit = column_in_unit(result)
    rows = [
        [
            cell if not _is_number(cell) else _number(cell, result) if at == in_unit else Number(cell, "General")
            for at, cell in enumerate(row)
        ]
        for row in table["rows"]
    ]
    return [
        list(map(Heading, filter(None, [turn.question, turn.file]))),
        list(map(Heading, table["columns"])),
        *rows,
        [],
    ]


class _MemoryWriter(ExcelWriter):
    """openpyxl's own passes each sheet through a temporary file, and on a full disk fails with no `OSError`."""

    def write_worksheet(self, ws: Any) -> None:
        writer = WorksheetWriter(ws, io.BytesIO())
        writer.write()
        ws._drawing, ws._rels = None, writer._rels
        self._archive.writestr(ws.path[1:], writer.read())
        self.manifest.append(ws)


def _is_number(value: object) -> bool:
    return isinstance(value, int | float)


def _number(value: float, result: Result) -> Number:
    """The cell holds the answer itself, and its format shows it as `display` does."""
    unit = unit_of(result)
    before, places, after = _SHOWN.fullmatch(display_number(abs(value), unit)).groups("")  # type: ignore[union-attr]
    digits = "#,##0" + "." * bool(places) + "0" * len(places)
    return Number(value, _quoted(before) + digits + ("%" if unit.fraction else _quoted(after)), is_unsure(result))


def _quoted(text: str) -> str:
    return '"' + text.replace('"', "") + '"' if text else ""


def _add_sheet(book: Workbook, title: str, rows: list[list[Any]], frozen: str | None = "A2") -> None:
    sheet = book.create_sheet(title)
    widths = [12] * max(map(len, rows))
    wrapped, bold = Alignment(vertical="top", wrap_text=True), Font(bold=True)
    for number, row in enumerate(rows, 1):
        for column, content in enumerate(row):
            if content is None or content == "":
                continue
            cell = sheet.cell(number, column + 1)
            cell.alignment = wrapped
            if isinstance(content, Number):
                cell.value, cell.number_format = content.value, content.format
                width = len(f"{content.value:,.0f}{content.format}")
                if content.unsure:
                    cell.fill = _UNSURE
            else:
                lines = [printable(line) for line in str(content).splitlines()] or [""]
                text, width = "\n".join(lines), max(map(len, lines))
                cell.value = (
                    text if len(text) <= _MAX_CELL_CHARACTERS else text[: _MAX_CELL_CHARACTERS - len(GAP)] + GAP
                )
                # openpyxl takes "=1+1" for a formula. The prefix keeps it text when someone edits the cell, too.
                cell.data_type, cell.quotePrefix = "s", text.startswith(("=", "+", "-", "@"))
            if number == 1 or isinstance(content, Heading):
                cell.font = bold
            widths[column] = max(widths[column], min(width + 2, _WIDEST_COLUMN))
    for column, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.freeze_panes = frozen
