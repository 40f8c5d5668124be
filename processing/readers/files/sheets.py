"""Split a sheet of cells into its tables and its prose, keeping every cell's position."""

from collections.abc import Iterator
from itertools import pairwise

from modeling_elastic.processing.readers.files.contents import Contents
from modeling_elastic.processing.tables.headers import NO_VALUE, is_amount
from modeling_elastic.processing.tables.values import RawTable
from modeling_elastic.processing.text.quantities import Cell, cell_text, read_cell

_WORDS_IN_A_SENTENCE = 5
_ROWS_TO_SAMPLE = 50


def read_sheet(rows: list[list[Cell]], name: str, sheet: str | None = None) -> Contents:
    """The tables that stand above or beside each other in `rows`, and the sentences that have a row to themselves."""
    contents: Contents = {"tables": [], "passages": []}
    whole: RawTable = {"rows": rows, "file": name, "sheet": sheet, "caption": "", "first_row": 1, "first_column": 1}
    for stacked in _split_down(whole):
        sides = list(_split_across(stacked))
        tables = sides if len(sides) == 1 else [table for side in sides for table in _split_down(side)]
        contents["tables"] += [table for table in tables if _is_table(table["rows"])]
    for shown in map(_shown, rows):
        if len(shown) == 1 and (len(shown[0].split()) >= _WORDS_IN_A_SENTENCE or not contents["tables"]):
            contents["passages"].append({"text": shown[0], "file": name})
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
    """Cut at a blank row if a new header follows it. Blank rows within a table are only spacing."""
    rows = table["rows"]
    cuts = [0]
    header: list[Cell] = []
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
                header = row
        elif len(shown) > 1:
            if gap is not None and not _amount_columns(row) and _starts_table(rows, gap, index, last_data, header):
                cuts.append(gap + 1)
                header, last_data = row, None
            else:
                last_data = index
            gap = None
    for start, end in pairwise([*cuts, len(rows)]):
        yield {**table, "rows": rows[start:end], "first_row": table["first_row"] + start}


def _starts_table(rows: list[list[Cell]], gap: int, index: int, last_data: int, header: list[Cell]) -> bool:
    row = rows[index]
    if row == header:  # the same table on a new page, unless it has a title of its own
        return any(_shown(between) for between in rows[gap:index])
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
