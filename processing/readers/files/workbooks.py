"""Read XLSX workbooks."""

import datetime
import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from functools import cache, lru_cache
from typing import Any
from xml.parsers import expat

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import get_column_letter
from openpyxl.utils.datetime import from_excel, from_ISO8601
from openpyxl.xml.constants import SHARED_STRINGS

from modeling_elastic.processing.limits import MAX_UNPACKED_BYTES, LimitError, check_cell_count
from modeling_elastic.processing.readers.files.contents import Contents
from modeling_elastic.processing.readers.files.marked_rows import doubt_struck_cells, note_hidden_rows
from modeling_elastic.processing.readers.files.number_formats import as_shown, date_codes
from modeling_elastic.processing.readers.files.sheet_cells import TITLE_ROWS, area_of, join_sheets, read_filled
from modeling_elastic.processing.readers.files.sheet_formulas import Calculator
from modeling_elastic.processing.readers.files.sheet_xml import Filled, Place, SharedStrings, Sheet
from modeling_elastic.processing.tables.doubts import Doubt
from modeling_elastic.processing.tables.headers import is_amount
from modeling_elastic.processing.tables.values import RawTable, as_cell, length_of
from modeling_elastic.processing.text.numerals import find_scale
from modeling_elastic.processing.text.quantities import Cell, read_cell

_SHEET_PART = re.compile(r"worksheets/[^/]+$")
_ESCAPED_CONTROL = re.compile(r"_x00[01][\dA-F]_")
_PASSES = 3  # A formula may rest on a later one.
_RECALCULATE = "Open the workbook in a spreadsheet program, recalculate it and save it."
# What zipfile, the XML parsers and openpyxl raise on a damaged workbook.
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, expat.ExpatError, SyntaxError, LookupError, ValueError, TypeError, OSError,
    EOFError, RuntimeError,
)  # fmt: skip


def read_xlsx(data: bytes, name: str) -> Contents:
    try:
        check_unpacked_size(data, name)
        sheets = list(_read_sheets(data))
    except LimitError:
        raise
    except _DAMAGE as error:
        raise ValueError(
            f"{name} is not a readable XLSX workbook ({error}); save it again as XLSX, without a password"
        ) from error
    check_cell_count(sum(area_of(sheet.filled) for _, sheet in sheets), name)
    # A library that writes formulas cannot work them out. It saves no value for them, or 0 for all.
    saved = {formula.saved for _, sheet in sheets for formula in sheet.formulas.values()}
    is_dummy = saved <= {"", "0"} and _asks_to_recalculate(data)
    visible, hidden = list[Contents](), list[Contents]()
    for about, sheet in sheets:
        unsaved = _work_out(sheet, [place for place, one in sheet.formulas.items() if is_dummy or not one.saved])
        _blank_out(sheet.filled, unsaved)
        part = read_filled(sheet.filled, sheet.merged, name, about.name)
        for table in part["tables"]:
            _doubt_unsaved(table, unsaved)
            doubt_struck_cells(table, sheet)
            note_hidden_rows(table, sheet.hidden_rows)
            table["has_units"] = len(sheet.units - {"%"}) > 1
        (hidden if about.state in ("hidden", "veryHidden") else visible).append(part)
    return join_sheets(visible, hidden)


def check_unpacked_size(data: bytes, name: str) -> None:
    """Parsing is slow, so a workbook is refused on its size and on its count of cells with something in them."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > MAX_UNPACKED_BYTES:
            raise LimitError(
                f"{name} unpacks to {unpacked / 1e6:,.0f} MB, past the limit of {MAX_UNPACKED_BYTES / 1e6:.0f} MB; "
                "save the sheets that you need on their own"
            )
        cells = 0
        for member in filter(_SHEET_PART.search, archive.namelist()):
            with archive.open(member) as source:
                chunk = b""
                while more := source.read(1 << 20):
                    chunk = chunk[-3:] + more  # a tag may lie across two reads
                    check_cell_count(cells := cells + chunk.count(b"</c>") + chunk.count(b"x:c>"), name)


def _read_sheets(data: bytes) -> Iterator[tuple[Any, Sheet]]:
    """openpyxl reads the list of sheets and the styles."""
    # It warns of styles and extensions that it would lose on saving, which we never do.
    warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
    reader = ExcelReader(io.BytesIO(data), read_only=True, keep_links=False)
    with closing(reader.archive) as archive:
        reader.read_manifest()
        reader.read_workbook()
        apply_stylesheet(archive, reader.wb)
        shared = SharedStrings()
        if part := reader.package.find(SHARED_STRINGS):
            shared.parse(archive.open(part.PartName[1:]))
        for about, relation in reader.parser.find_sheets():
            if relation.Type.endswith("/worksheet"):
                yield about, _read_sheet(archive.open(relation.target), reader.wb, shared.strings)


def _read_sheet(source: Any, book: Any, strings: list[str]) -> Sheet:
    stated_scale, struck_fonts = None, {at for at, font in enumerate(book._fonts) if font.strike}

    @cache
    def style(number: str) -> tuple[str, str]:
        """Its number format, and its indentation as spaces."""
        found = book._cell_styles[int(number)]
        own = found.numFmtId - BUILTIN_FORMATS_MAX_SIZE
        number_format = book._number_formats[own] if own >= 0 else BUILTIN_FORMATS.get(found.numFmtId, "General")
        return number_format, "  " * min(int(book._alignments[found.alignmentId].indent), 20)

    @lru_cache(maxsize=8192)
    def formatted(text: str, number: str, scale: float | None) -> Cell:
        value, number_format = _number(text), style(number)[0]
        if int(number) not in book._date_formats:
            cell = as_shown(value, number_format, scale) if abs(value) < 1e300 else value
            if isinstance(cell, dict):
                sheet.units.add(cell.get("currency") or cell["text"].strip("-.,0123456789 "))
            return cell
        try:
            return _date(from_excel(value, book.epoch, int(number) in book._timedelta_formats), number_format)
        except (OverflowError, ValueError):
            return "#VALUE!"

    def read_value(text: str, kind: str, number: str) -> Cell:
        """A cell's exact value, with what its style says of it: a month, a percentage, an indented label."""
        nonlocal stated_scale
        number_format, indent = style(number)
        if kind == "n":
            return _number(text) if number_format == "General" else formatted(text, number, stated_scale)
        if kind in ("b", "d"):
            return str(text in ("1", "true")) if kind == "b" else _date(from_ISO8601(text), number_format)
        text = strings[int(text)] if kind == "s" else text
        if len(sheet.filled) <= TITLE_ROWS:
            stated_scale = stated_scale or find_scale(text)
        return text and indent + (_ESCAPED_CONTROL.sub(" ", text) if "_x" in text else text)

    sheet = Sheet(read_value, {str(at) for at, one in enumerate(book._cell_styles) if one.fontId in struck_fonts})
    sheet.parse(source)
    return sheet


def _number(text: str) -> float:
    return int(text) if text.lstrip("-").isdecimal() else float(text)


def _date(value: Any, number_format: str) -> Cell:
    codes = date_codes(number_format)
    if isinstance(value, datetime.timedelta) and value.days > 0:
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    if isinstance(value, datetime.date) and "y" in codes and "d" not in codes:
        return value.strftime("%Y-%m" if "m" in codes else "%Y")
    return as_cell(value)


def _asks_to_recalculate(data: bytes) -> bool:
    """A spreadsheet program drops this request when it saves what it has worked out."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = (archive.read(part) for part in archive.namelist() if part.endswith("workbook.xml"))
        return any(re.search(rb'fullCalcOnLoad="(?:1|true)"', part) for part in parts)


def _work_out(sheet: Sheet, unsaved: list[Place]) -> list[Place]:
    """Gives the formulas their values, and returns the places of those that it cannot."""
    unknown = dict.fromkeys(unsaved)
    calculator = Calculator(sheet.filled, unknown)
    for row, column in unsaved * _PASSES:
        formula = sheet.formulas[row, column]
        if (row, column) in unknown and (value := calculator.value_of(formula.text)) is not None:
            sheet.filled.setdefault(row, {})[column] = sheet.read_value(f"{value:.15g}", "n", formula.style)
            del unknown[row, column]
    return list(unknown)


def _blank_out(filled: Filled, unsaved: list[Place]) -> None:
    """A column with nothing else keeps zeros, so that a question finds it and is told of the doubt."""
    for row, column in unsaved:
        filled.setdefault(row, {})[column] = None
    columns = {column for _, column in unsaved}
    empty = {at for at in columns if not any(is_amount(read_cell(row.get(at))) for row in filled.values())}
    for row, column in unsaved:
        filled[row][column] = 0 if column in empty else None


def _doubt_unsaved(table: RawTable, unsaved: list[Place]) -> None:
    top, left = table["first_row"], table["first_column"]
    rows, columns = range(top, top + length_of(table)), range(left, left + max(map(len, table["rows"])))
    if not (own := [(row, column) for row, column in unsaved if row in rows and column in columns]):
        return
    where = f"sheet {table.get('sheet')!r} of {table.get('file')}"
    listed = ", ".join(f"{get_column_letter(column)}{row}" for row, column in own[:5])
    listed += f" and {len(own) - 5:,} more" * (len(own) > 5)
    table["notes"] = [f"The formulas in {listed} ({where}) have no saved value. {_RECALCULATE}"]
    by_column: dict[int, list[int]] = {}
    for row, column in own:
        by_column.setdefault(column - left, []).append(row - top)
    reason = f"Formulas in {where} have no saved value. {_RECALCULATE}"
    table["doubts"] = [Doubt(reason, column, places) for column, places in by_column.items()]
