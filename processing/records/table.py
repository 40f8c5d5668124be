"""Reads a grid of cells as a list of records, and says whether it is one."""

from functools import partial

from ..tables.doubts import says_blank
from ..tables.grid import Cells, Grid
from ..tables.headers import has_year, is_amount
from ..tables.table import Table
from ..tables.totals import is_total_label
from ..tables.values import RawTable
from ..text.numerals import find_currency
from ..text.periods import find_periods
from ..text.quantities import Cell, cell_text, read_cell
from .columns import Column, read_column
from .records import Records, name_columns
from .rows.asides import NAMES_A_BALANCE, notes_and_headers
from .rows.printouts import as_plain_list
from .rows.values import read_cells

_ROWS_ABOVE_HEADER, _MOST_TITLES = 20, 100
_A_HANDFUL, _FEW, _MANY = 8, 12, 40  # rows


def records_in(table: Table, decimal_mark: str | None, question: str = "") -> Records | None:
    """A document's table as records. They are kept with it, so a file's are read once."""
    read = vars(table).setdefault("records", {})
    if False not in read:
        read[False] = read_records(table.raw, decimal_mark)
    keeps_balances = bool(read[False] and read[False].has_balances and NAMES_A_BALANCE.search(question))
    if keeps_balances not in read:
        read[True] = read_records(table.raw, decimal_mark, keeps_balances)
    return read[keeps_balances]


def read_records(raw: RawTable, decimal_mark: str | None = None, keeps_balances: bool = False) -> Records | None:
    """None for a table without a header and a row under it."""
    if (header := find_header_row(raw)) is None:
        return None
    grid, title = raw["rows"], raw["rows"][header]
    printed = raw["bulk"].read_body() if "bulk" in raw else Grid.of(grid[header + 1 :], header + 1, len(title))
    printed = printed.keep(printed.filled() > 0)
    titles = [cell_text(cell) for cell in title] + [""] * (len(printed.columns) - len(title))
    used = [at for at, cells in enumerate(printed.columns) if titles[at] or not cells.among([None]).all()]
    printed, titles = Grid([printed.columns[at] for at in used], printed.positions), [titles[at] for at in used]
    if not len(printed) or not len(body := printed.keep(~notes_and_headers(printed, titles))):
        return None

    def read(name: str, index: int, cells: Cells) -> Column:
        hint = raw.get("decimal_hint", ".")
        return read_cells(cells, partial(read_column, name, index, decimal_mark=decimal_mark, hint=hint))

    names = _under_their_groups(titles, used, grid[header - 1]) if header else titles
    columns = list(map(read, name_columns(names), used, body.columns))
    records = as_plain_list(Records(raw, header, columns, body), printed, read, keeps_balances)
    for column in records.columns:
        _take_cell_format(column, [grid[at] for at in records.body.positions[:20] if at < len(grid)])
    return records if records.size else None


def _under_their_groups(titles: list[str], used: list[int], above: list[Cell]) -> list[str]:
    """Two columns called Amount are told apart by "Sales" and "Costs" in the row above."""
    groups: list[str] = []
    for cell in above:
        groups.append(cell_text(cell) or "".join(groups[-1:]))
    if len(set(groups) - {""}) < 2:
        return titles
    named = ((groups[min(at, len(groups) - 1)], title) for at, title in zip(used, titles, strict=True))
    return [f"{group} {title}".strip() if title and titles.count(title) > 1 else title for group, title in named]


def find_header_row(raw: RawTable) -> int | None:
    """The first row that is about as wide as the table. A title or a few facts may stand above it."""
    if "header_rows" in raw:
        return 0 if raw["header_rows"] == 1 and len(raw["rows"]) > 1 else None
    widths: list[int] = []
    for row in raw["rows"][:_MOST_TITLES]:
        if len(widths) >= _ROWS_ABOVE_HEADER and max(widths[:-2]) > 1:
            break
        widths.append(len(set(map(cell_text, row)) - {""}))
    widest = max(widths, default=0)
    wide = [at for at, width in enumerate(widths[:-1]) if width and width >= 0.6 * widest]
    # Facts such as "Company,Ash,Period,Q1" may be as wide, but a blank row parts them from the header.
    amounts = (at for at, row in enumerate(raw["rows"][: len(widths)]) if any(is_amount(read_cell(one)) for one in row))
    last = next(amounts, 0) - 1 if wide and 0 in widths[wide[0] :] else 0
    if last in wide[1:] and not widths[last - 1] and widths[last] == widest:
        below = zip(raw["rows"][last], raw["rows"][last + 1], strict=False)
        if all(cell_text(own)[:1].isalpha() and not says_blank(cell_text(own)) for own, one in below if read_cell(one)):
            return last
    return next(iter(wide), None)


def fit_of(records: Records) -> str:
    """Whether a table is a list of records: "yes", "no", or "both" where it may as well be a statement."""
    columns, size = records.columns, records.size
    titles = list(map(records.title_of, columns))
    labels = [column for column in columns if not column.is_measure and column.distinct]
    repeats = any(column.distinct <= 0.6 * column.counts.total() and column.blanks < size / 2 for column in labels)
    is_list = len(labels) > 1 or repeats or any(column.grain == "day" for column in labels)

    if sum(is_amount(read_cell(title)) for title in titles) > len(titles) / 3:
        return "no"  # It has no header.
    periods = sum(bool(find_periods(title)) for title, one in zip(titles, columns, strict=True) if one.is_measure)
    is_by_period = 2 * periods > len(columns) - len(labels) or sum(map(has_year, titles)) > 1
    if not is_by_period and _misleads_a_statement(records):
        return "yes"
    if is_by_period or _is_nested(records, titles) or _has_sections(records):
        is_long = size >= (_MANY if repeats and len(labels) > 1 else 2 * _MANY)
        return "no" if not (is_list and is_long) else "both" if size < 10 * _MANY else "yes"
    if repeats and size >= _A_HANDFUL and any(column.grain == "day" for column in labels) and len(labels) > 1:
        return "yes"  # One of a day's rows would pass for the day, or for its month.
    if not titles[0] and size < _MANY:
        return "no"
    if size >= 5 * _MANY or (size >= _MANY and is_list and repeats):
        return "yes"
    is_series = any(column.grain for column in labels)
    if is_list:
        return "both" if size >= _FEW or len(labels) > 1 else "no"
    return "both" if size >= (_FEW if is_series else 2 * _FEW) else "no"


def _misleads_a_statement(records: Records) -> bool:
    """Whether it is a list that takes more than its cells to read, however short it is."""
    own = [column for column in records.columns if not column.is_measure and column.index not in records.carried]
    is_dated = any(column.grain == "day" for column in records.columns)
    is_broken_up = records.body.positions[-1] - records.body.positions[0] >= records.size
    if is_dated and (records.carried or records.has_balances or records.is_nested or is_broken_up):
        return True
    is_mixed = any(column.is_converted for column in records.columns)
    filled = [one for one in records.carried.values() if not one.headings]
    is_grouped = bool(records.carried) and len(own) + len(filled) > 1 and not records.is_nested
    return is_grouped or is_mixed or records.is_pivot or bool(records.doubts)


def _is_nested(records: Records, titles: list[str]) -> bool:
    """Whether its header has gaps or repeats, or goes on in the next row."""
    return not all(titles[1:]) or len(set(titles)) < len(titles) or records.is_nested


def _has_sections(records: Records) -> bool:
    """Headings, or totals, among the rows."""
    rows = records.rows
    headings = sum(row[0] is not None and len(set(row[1:]) - {None, row[0]}) == 0 for row in rows if len(row) > 2)
    totals = sum(isinstance(row[0], str) and is_total_label(row[0]) for row in rows[:-1])
    return headings + totals + sum(len(one.headings) for one in records.carried.values()) > len(rows) / 25


def _take_cell_format(column: Column, rows: list[list[Cell]]) -> None:
    """A workbook's cell holds 0.12 and shows 12%. What it shows in thousands is held in full."""
    cells = (cell for row in rows for cell in row[column.index : column.index + 1])
    formatted = [cell for cell in cells if isinstance(cell, dict)]
    if shown := list(map(cell_text, formatted)):
        currencies = set(map(find_currency, shown)) - {None}
        column.scale = 1.0 if any(cell.get("scale", 1) != 1 for cell in formatted) else column.scale
        column.percent, column.currency = "%" in shown[0], currencies.pop() if len(currencies) == 1 else None
