"""Read XLSX workbooks."""

import datetime
import io
import re
import warnings
import zipfile
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import cache
from itertools import pairwise
from typing import Any
from xml.parsers import expat

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils import coordinate_to_tuple, get_column_letter, range_boundaries
from openpyxl.worksheet._reader import WorkSheetParser

from modeling_elastic.processing.limits import MAX_UNPACKED_BYTES, LimitError, check_cell_count
from modeling_elastic.processing.readers.files.contents import Contents
from modeling_elastic.processing.readers.files.marks import footnote_sign
from modeling_elastic.processing.readers.files.number_formats import as_shown, date_codes
from modeling_elastic.processing.readers.files.sheets import read_sheet
from modeling_elastic.processing.tables.headers import is_amount
from modeling_elastic.processing.tables.values import as_cell
from modeling_elastic.processing.text.numerals import find_scale
from modeling_elastic.processing.text.quantities import Cell, read_cell

Filled = dict[int, dict[int, Cell]]  # by row and column, counted from 1
Range = tuple[int, int, int, int]  # top, left, bottom, right

_SHEET_PART = re.compile(r"worksheets/[^/]+$")
# Cells this far from all others are no part of the same table.
_FAR_COLUMNS = 26
_FAR_ROWS = 1_000
_TITLE_ROWS = 10
_LAST_ROW = 2**20
# What zipfile, the XML parsers and openpyxl raise on a damaged workbook.
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, expat.ExpatError, SyntaxError, LookupError, ValueError, TypeError, OSError,
    EOFError, RuntimeError,
)  # fmt: skip


def read_xlsx(data: bytes, name: str) -> Contents:
    contents: Contents = {"tables": [], "passages": []}
    with _open_workbook(data, name) as workbook:
        sheets = [(sheet.title, _Survey(sheet), _read_cells(sheet)) for sheet in workbook.worksheets]
    islands = [list(_islands(filled)) for _, _, filled in sheets]
    check_cell_count(sum(_area(island) for found in islands for island in found), name)
    for (title, survey, filled), found in zip(sheets, islands, strict=True):
        notes = _note_unsaved(survey.formulas, filled, f"sheet {title!r} of {name}")
        _spread_merged(filled, survey.merged, found, name)
        for top, left, bottom, right in found:
            columns = range(left, right + 1)
            blank: list[Cell] = [None] * len(columns)
            rows = [list(map(filled[row].get, columns)) if row in filled else blank for row in range(top, bottom + 1)]
            part = read_sheet(rows, name, title, top, left)
            for table in part["tables"] if notes else []:
                table["notes"] = notes
            contents["tables"] += part["tables"]
            contents["passages"] += part["passages"]
    return contents


@contextmanager
def _open_workbook(data: bytes, name: str) -> Iterator[Any]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_size(archive, name)
        # openpyxl warns of styles and extensions that it would lose on saving, which we never do.
        warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
        with closing(
            openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False, rich_text=True)
        ) as book:
            yield book
    except LimitError:
        raise
    except _DAMAGE as error:
        raise ValueError(
            f"{name} is not a readable XLSX workbook ({error}); save it again as XLSX, without a password"
        ) from error


def _check_size(archive: zipfile.ZipFile, name: str) -> None:
    """Parsing is slow, so a workbook is refused on its size and on its count of cells with something in them."""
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


class _Survey:
    """One quick pass over a sheet's XML, for its merged ranges and for where its formulas stand."""

    def __init__(self, sheet: Any) -> None:
        self.row = self.column = 0
        self.holds_text = False
        self.merged: list[Range] = []
        self.formulas: list[tuple[int, int]] = []
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler = self._start
        with sheet._get_source() as source:
            parser.ParseFile(source)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        namespace, _, tag = tag.rpartition(" ")
        if not namespace.endswith(("spreadsheetml/2006/main", "spreadsheetml/main")):
            return
        if tag == "c":
            position = attributes.get("r")
            self.row, self.column = coordinate_to_tuple(position) if position else (self.row, self.column + 1)
            self.holds_text = attributes.get("t") == "str"
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif tag == "f" and not self.holds_text:
            self.formulas.append((self.row, self.column))
        elif tag == "mergeCell":
            left, top, right, bottom = range_boundaries(attributes["ref"])
            self.merged.append((top or 1, left or 1, bottom or _LAST_ROW, right or _LAST_ROW))  # "1:1" is a whole row


def _read_cells(sheet: Any) -> Filled:
    """The cells that hold something. `iter_rows` would make an object for each empty cell among them too."""
    book = sheet.parent

    @cache
    def style(style_id: int) -> tuple[str, int]:
        cell = ReadOnlyCell(sheet, 1, 1, None, style_id=style_id)
        return cell.number_format, min(int(cell.alignment.indent), 20) if style_id else 0

    filled: Filled = {}
    stated_scale = None
    with sheet._get_source() as source:
        formats = book._date_formats, book._timedelta_formats
        for _, cells in WorkSheetParser(source, sheet._shared_strings, True, book.epoch, *formats, True).parse():
            for cell in cells:
                if cell["value"] in (None, ""):
                    continue
                shown = _as_shown(cell["value"], *style(cell["style_id"] or 0), stated_scale)
                filled.setdefault(cell["row"], {})[cell["column"]] = shown
                if len(filled) <= _TITLE_ROWS and isinstance(shown, str):
                    stated_scale = stated_scale or find_scale(shown)
    return filled


def _as_shown(value: Any, number_format: str, indent: int, stated_scale: float | None) -> Cell:
    """A cell's exact value, with what its style says of it: a month, a percentage, a currency, an indented label."""
    if isinstance(value, CellRichText):
        value = "".join(map(_run_text, value))
    if isinstance(value, str):
        return "  " * indent + value
    if isinstance(value, bool) or number_format == "General":
        return as_cell(value)
    if isinstance(value, int | float):
        return as_shown(value, number_format, stated_scale) if abs(value) < 1e300 else as_cell(value)
    codes = date_codes(number_format)
    if isinstance(value, datetime.date) and "y" in codes and "d" not in codes:
        return value.strftime("%Y-%m" if "m" in codes else "%Y")
    return as_cell(value)


def _run_text(run: Any) -> str:
    is_raised = getattr(getattr(run, "font", None), "vertAlign", None) == "superscript"
    return (is_raised and footnote_sign(str(run))) or str(run)


def _islands(filled: Filled) -> Iterator[Range]:
    """The rectangles that hold a sheet's cells, so that a stray value far away costs no more than any other."""
    bands = _runs({column for row in filled.values() for column in row}, _FAR_COLUMNS)
    lefts = [left for left, _ in bands]
    rows: list[set[int]] = [set() for _ in bands]
    for row, cells in filled.items():
        for column in cells if len(bands) > 1 else lefts:
            rows[bisect_right(lefts, column) - 1].add(row)
    for (left, right), used in zip(bands, rows, strict=True):
        for top, bottom in _runs(used, _FAR_ROWS):
            yield (1 if top <= _TITLE_ROWS else top), (1 if left <= _FAR_COLUMNS else left), bottom, right


def _runs(positions: Iterable[int], gap: int) -> list[tuple[int, int]]:
    """The first and last position of each run that has no wider gap."""
    ordered = sorted(positions)
    breaks = [edge for before, after in pairwise(ordered) if after - before > gap for edge in (before, after)]
    edges = [*ordered[:1], *breaks, *ordered[-1:]]
    return list(zip(edges[::2], edges[1::2], strict=True))


def _area(span: Range) -> int:
    top, left, bottom, right = span
    return (bottom - top + 1) * (right - left + 1)


def _spread_merged(filled: Filled, merged: list[Range], islands: list[Range], name: str) -> None:
    """A merged heading names every cell under it, as far as the table goes; a merged amount must count only once."""
    corners = sorted((left, top, bottom, right) for top, left, bottom, right in islands)
    covered = 0
    for top, left, bottom, right in merged:
        first = filled.get(top, {}).get(left)
        if first is None or is_amount(read_cell(first)):
            continue
        band = corners[bisect_left(corners, (left + 1,)) - 1][0]
        *_, last_row, last_column = corners[bisect_left(corners, (band, top + 1)) - 1]
        bottom, right = min(bottom, last_row), min(right, last_column)
        check_cell_count(covered := covered + _area((top, left, bottom, right)), name)
        for row in range(top, bottom + 1):
            filled.setdefault(row, {}).update(dict.fromkeys(range(left, right + 1), first))


def _note_unsaved(formulas: list[tuple[int, int]], filled: Filled, name: str) -> list[str]:
    unsaved = [f"{get_column_letter(column)}{row}" for row, column in formulas if column not in filled.get(row, {})]
    if not unsaved:
        return []
    listed = ", ".join(unsaved[:5]) + (f" and {len(unsaved) - 5:,} more" if len(unsaved) > 5 else "")
    return [
        f"The formulas in {listed} ({name}) have no saved value and were read as empty. "
        "Open the workbook in a spreadsheet program and save it to compute them."
    ]
