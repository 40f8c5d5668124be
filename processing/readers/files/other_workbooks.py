"""Read XLS, XLSB and ODS workbooks. Calamine gives their values, and not their number formats."""

import io
from typing import Any
from zipfile import BadZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from modeling_elastic.processing.limits import check_cell_count
from modeling_elastic.processing.readers.files.contents import Contents
from modeling_elastic.processing.readers.files.plain_text import read_text
from modeling_elastic.processing.readers.files.sheet_cells import join_sheets, read_filled
from modeling_elastic.processing.readers.files.sheet_xml import Filled
from modeling_elastic.processing.readers.files.workbooks import check_unpacked_size
from modeling_elastic.processing.tables.values import as_cell


def read_other_workbook(data: bytes, name: str) -> Contents:
    if not data.startswith((b"PK", b"\xd0\xcf")):  # Many systems export a web page or TSV under the name .xls.
        return read_text(data, name)
    visible, hidden = list[Contents](), list[Contents]()
    cells, has_merged = 0, not name.lower().endswith(".ods")
    try:
        check_unpacked_size(data, name)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in (one for one in book.sheets_metadata if one.typ == SheetTypeEnum.WorkSheet):
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=has_merged)
            check_cell_count(cells := cells + sheet.height * sheet.width, name)
            top, left = sheet.start or (0, 0)
            filled: Filled = {}
            rows: Any = sheet.to_python(preserve_errors=True)
            for row, values in enumerate(rows, top + 1):
                for column, value in enumerate(values, left + 1):
                    if value != "":
                        is_whole = isinstance(value, float) and value.is_integer() and abs(value) < 1e15
                        filled.setdefault(row, {})[column] = as_cell(int(value) if is_whole else value)
            spans = (sheet.merged_cell_ranges or []) if has_merged else []
            merged = [(start[0] + 1, start[1] + 1, end[0] + 1, end[1] + 1) for start, end in spans]
            part = read_filled(filled, merged, name, about.name)
            (visible if about.visible == SheetVisibleEnum.Visible else hidden).append(part)
    except (CalamineError, BadZipFile) as error:
        raise ValueError(f"{name} is not a readable workbook ({error}); save it again, without a password") from error
    return join_sheets(visible, hidden)
