"""Read XLSX workbooks."""

import datetime
import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any
from xml.parsers import expat

import openpyxl
from openpyxl.utils import coordinate_to_tuple, get_column_letter, range_boundaries

from modeling_elastic.processing.limits import MAX_UNPACKED_BYTES, LimitError, check_merged_span, check_table_size
from modeling_elastic.processing.readers.files.contents import Contents
from modeling_elastic.processing.readers.files.sheets import read_sheet
from modeling_elastic.processing.tables.headers import is_amount
from modeling_elastic.processing.tables.values import as_cell
from modeling_elastic.processing.text.numerals import find_currency
from modeling_elastic.processing.text.quantities import Cell, read_cell

_LITERALS = re.compile(r'"[^"]*"|\\.|_.|\[[^\]]*\]')
_LOCALE = re.compile(r"\[\$([^\]-]*)[^\]]*\]")
# What zipfile, the XML parsers and openpyxl raise on a damaged workbook.
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, expat.ExpatError, SyntaxError, LookupError, ValueError, TypeError, OSError,
    EOFError, RuntimeError,
)  # fmt: skip


def read_xlsx(data: bytes, name: str) -> Contents:
    contents: Contents = {"tables": [], "passages": []}
    with _open_workbook(data, name) as workbook:
        sheets = [
            (sheet.title, *_read_cells(sheet, f"sheet {sheet.title!r} of {name}")) for sheet in workbook.worksheets
        ]
    for title, rows, notes in sheets:
        found = read_sheet(rows, name, title)
        for table in found["tables"] if notes else []:
            table["notes"] = notes
        contents["tables"] += found["tables"]
        contents["passages"] += found["passages"]
    return contents


@contextmanager
def _open_workbook(data: bytes, name: str) -> Iterator[Any]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > MAX_UNPACKED_BYTES:
            raise LimitError(
                f"{name} unpacks to {unpacked / 1e6:,.0f} MB, past the limit of {MAX_UNPACKED_BYTES / 1e6:.0f} MB; "
                "save the sheets that you need on their own"
            )
        # openpyxl warns of styles and extensions that it would lose on saving, which we never do.
        warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
        with closing(
            openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        ) as book:
            yield book
    except LimitError:
        raise
    except _DAMAGE as error:
        raise ValueError(
            f"{name} is not a readable XLSX workbook ({error}); save it again as XLSX, without a password"
        ) from error


class _Survey:
    """One quick pass over a sheet's XML, for what openpyxl's streaming mode does not tell.

    That is the extent of the cells that hold something (a sheet's stated size may be wrong, or count mere formatting),
    the merged ranges, and the formulas that were saved without a value.
    """

    def __init__(self, sheet: Any, name: str) -> None:
        self.name = name
        self.height = self.width = self.row = self.column = self.merged_cells = 0
        self.holds_text = False
        self.merged: list[tuple[int, int, int, int]] = []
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
        elif tag in ("v", "is", "f"):
            self.height, self.width = max(self.height, self.row), max(self.width, self.column)
            check_table_size(self.height, self.width, self.name)
            if tag == "f" and not self.holds_text:
                self.formulas.append((self.row, self.column))
        elif tag == "mergeCell":
            left, top, right, bottom = range_boundaries(attributes["ref"])
            check_merged_span(bottom - top + 1, right - left + 1, self.name)
            self.merged_cells += (bottom - top + 1) * (right - left + 1)
            check_table_size(self.merged_cells, 1, self.name)
            self.merged.append((top, left, bottom, right))


def _read_cells(sheet: Any, name: str) -> tuple[list[list[Cell]], list[str]]:
    survey = _Survey(sheet, name)
    if not survey.height:
        return [], []
    sheet.reset_dimensions()
    rows = [[_as_shown(cell) for cell in row] for row in sheet.iter_rows(max_row=survey.height, max_col=survey.width)]
    for top, left, bottom, right in survey.merged:
        # A merged heading names every cell under it; a merged amount must count only once.
        if top <= len(rows) and left <= survey.width and not is_amount(read_cell(first := rows[top - 1][left - 1])):
            for row in rows[top - 1 : bottom]:
                row[left - 1 : right] = [first] * len(row[left - 1 : right])
    unsaved = [
        f"{get_column_letter(column)}{row}" for row, column in survey.formulas if rows[row - 1][column - 1] is None
    ]
    if not unsaved:
        return rows, []
    listed = ", ".join(unsaved[:5]) + (f" and {len(unsaved) - 5:,} more" if len(unsaved) > 5 else "")
    return rows, [
        f"The formulas in {listed} ({name}) have no saved value and were read as empty. "
        "Open the workbook in a spreadsheet program and save it to compute them."
    ]


def _as_shown(cell: Any) -> Cell:
    """A cell's exact value, with what its number format says of it: a month, a percentage, a currency."""
    value = cell.value
    if value is None or isinstance(value, str | bool):
        return as_cell(value)
    number_format = cell.number_format
    if number_format == "General":
        return as_cell(value)
    codes = _LITERALS.sub("", number_format).split(";")[0].lower()
    if isinstance(value, datetime.date) and "y" in codes and "d" not in codes:
        return value.strftime("%Y-%m" if "m" in codes else "%Y")
    if not isinstance(value, int | float):
        return as_cell(value)
    if "%" in codes:
        return {"text": f"{value * 100:.{codes.partition('.')[2].count('0')}f}%", "value": value}
    if currency := find_currency(_LOCALE.sub(r" \1 ", number_format)):
        amount = f"{abs(value):,.{codes.partition('.')[2].count('0')}f}"
        return {"text": f"{'-' * (value < 0)}{currency}{' ' * currency.isalpha()}{amount}", "value": value}
    return value
