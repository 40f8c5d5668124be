"""Split a sheet of cells into its tables and its prose, keeping every cell's position."""

import re
from collections.abc import Iterator
from itertools import pairwise

from modeling_elastic.processing.readers.files.contents import Contents
from modeling_elastic.processing.readers.files.marks import continues, is_page_line
from modeling_elastic.processing.tables.headers import MAX_HEADER_ROWS, NO_VALUE, is_amount
from modeling_elastic.processing.tables.totals import is_total_label
from modeling_elastic.processing.tables.values import RawTable
from modeling_elastic.processing.text.periods import find_periods
from modeling_elastic.processing.text.quantities import Cell, cell_text, read_cell

_WORDS_IN_A_SENTENCE = 5
_ROWS_TO_SAMPLE = 50
_LONGEST_TITLE = 1_000
_STATUS = re.compile(r"tb[acd]|pending|unknown|closed|absent|missing|free|yes|no|not .*|see .*|.", re.IGNORECASE)
_MEASURE = re.compile(
    r"\b(?:(?:head)?count|amount|total|qty|quantity|number|costs?|price|revenue|sales|staff|units|value|budget|hours)\b",
    re.IGNORECASE,
)


def read_sheet(rows: list[list[Cell]], name: str, sheet: str | None = None, top: int = 1, left: int = 1) -> Contents:
    """The tables that stand above or beside each other in `rows`, and the sentences that have a row to themselves."""
    contents: Contents = {"tables": [], "passages": []}
    whole: RawTable = {
        "rows": rows,
        "file": name,
        "sheet": sheet,
        "caption": "",
        "first_row": top,
        "first_column": left,
    }
    for stacked in _split_down(whole):
        sides = list(_split_across(stacked))
        tables = sides if len(sides) == 1 else [table for side in sides for table in _split_down(side)]
        contents["tables"] += [table for table in tables if _is_table(table["rows"])]
    for shown in map(_shown, rows):
        if len(shown) == 1 and (len(shown[0].split()) >= _WORDS_IN_A_SENTENCE or not contents["tables"]):
            contents["passages"].append({"text": shown[0], "file": name})
            if sheet:
                contents["passages"][-1]["sheet"] = sheet
    return contents


def _shown(row: list[Cell]) -> list[str]:
    """The different texts in a row. A merged cell's text counts once."""
    return list(dict.fromkeys(filter(None, map(cell_text, row))))


def _is_table(rows: list[list[Cell]]) -> bool:
    return any(len(_shown(row)) > 1 or any(map(read_cell, row)) for row in rows)


def _amount_columns(row: list[Cell]) -> set[int]:
    return {column for column, cell in enumerate(row) if is_amount(read_cell(cell))}


def _is_heading(cell: Cell) -> bool:
    return not is_amount(read_cell(cell)) and not NO_VALUE.fullmatch(cell_text(cell))


def _split_down(table: RawTable) -> Iterator[RawTable]:
    """Cut where a new header starts. Blank rows within a table are only spacing, and so is a page break."""
    rows = list(table["rows"])
    cuts = [0]
    header: list[list[Cell]] = []
    title = ""
    last_data: int | None = None
    gap: int | None = None
    for index, row in enumerate(rows):
        shown = _shown(row)
        if not shown:
            gap = index if gap is None else gap
        elif last_data is None:
            if _amount_columns(row):
                last_data, gap = index, None
            elif len(shown) > 1:
                header = [*header[-MAX_HEADER_ROWS:], row]
            elif not header:
                title = f"{title[-_LONGEST_TITLE:]} {shown[0]}"
        elif len(shown) == 1:
            if is_page_line(shown[0]):
                rows[index] = []
        else:
            start = last_data + 1 if gap is None else gap + 1
            if row in header:
                between = [at for at in range(start, index) if _shown(rows[at]) and not _amount_columns(rows[at][1:])]
                is_new = gap is not None and not all(continues(_shown(rows[at])[0], title) for at in between)
                for at in between if gap is not None and not is_new else []:
                    rows[at] = []
            elif _has_amount(row):
                is_new = False
            else:
                is_new = _is_glued_on(rows, index, last_data) if gap is None else _starts_table(rows, index, last_data)
            if is_new:
                cuts.append(start)
                title = " ".join(text for above in rows[start:index] for text in _shown(above))
                header, last_data = [row], None
            else:
                last_data = index
            gap = None
    for start, end in pairwise([*cuts, len(rows)]):
        below: RawTable = {**table, "has_more_below": True} if end < len(rows) else table
        yield {**below, "rows": rows[start:end], "first_row": table["first_row"] + start}


def _has_amount(row: list[Cell]) -> bool:
    return any(is_amount(read_cell(cell)) for cell in reversed(row))


def _is_glued_on(rows: list[list[Cell]], index: int, last_data: int) -> bool:
    """Whether a row without a blank one above it is a header: it has a different name over each column of amounts."""
    row, columns = rows[index], _amount_columns(rows[last_data]) - {0}
    names = [cell_text(row[column]) for column in sorted(columns) if column < len(row) and cell_text(row[column])]
    below = _amount_columns(rows[index + 1]) if index + 1 < len(rows) else set()
    if not names or len(set(names)) < len(names) or not below or not cell_text(row[0]):
        return False
    if any(NO_VALUE.fullmatch(name) or _STATUS.fullmatch(name) or read_cell(name) for name in names):
        return False
    if any(name[0].isdigit() and not find_periods(name) for name in names):  # a range, or two numbers in a cell
        return False
    # One word among numbers is more often a remark.
    return len(names) > 1 or bool(_MEASURE.search(names[0])) or is_total_label(cell_text(rows[last_data][0]))


def _starts_table(rows: list[list[Cell]], index: int, last_data: int) -> bool:
    row = rows[index]
    headings = {column for column, cell in enumerate(row) if _is_heading(cell)}
    if any(cell_text(cell) for column, cell in enumerate(row) if column not in headings):
        return False  # a dash or "n/a" stands where a number would
    if headings & _amount_columns(rows[last_data]):
        return True
    following = next((below for below in rows[index + 1 : index + 4] if _amount_columns(below)), [])
    return bool(headings & _amount_columns(following))


def _split_across(table: RawTable) -> Iterator[RawTable]:
    """Cut at a blank column if there are numbers before it, and labels with numbers of their own after it."""
    sample = [row for row in table["rows"][:_ROWS_TO_SAMPLE] if len(_shown(row)) > 1]
    used = sorted({column for row in sample for column, cell in enumerate(row) if cell_text(cell)})
    after_gaps = [after for before, after in pairwise(used) if after > before + 1]
    amounts = set().union(*map(_amount_columns, sample)) if after_gaps else set()
    cuts = [0]
    for column in after_gaps:
        labels = sum(_is_heading(row[column]) for row in sample if column < len(row))
        between = not amounts.isdisjoint(range(cuts[-1], column)) and column < max(amounts)
        if between and column not in amounts and labels > 1:
            cuts.append(column)
    if len(cuts) == 1:
        yield table
        return
    for start, end in pairwise([*cuts, max(map(len, table["rows"]))]):
        yield {
            **table,
            "rows": [row[start:end] for row in table["rows"]],
            "first_column": table["first_column"] + start,
        }
