"""Makes a plain list of a report as a system prints it, so that each record has all of its labels and stands alone."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

import numpy as np

from ...programs.program import excerpt
from ...tables.doubts import ADDING, Doubt
from ...tables.grid import Cells, Grid, Raw
from ...text.quantities import cell_text
from ...text.words import spoken
from ..columns import Column
from ..records import Carried, Mark, Records, name_columns
from .asides import Read, continues_the_header, find_balances, find_empty_rows, find_footer, find_headings, find_notes
from .totals import find_pivot_parents, find_summary, find_total_rows

SAYS_AS_ABOVE = ("", '"', "''", "〃", "ditto", "do.", "-do-")  # in place of a label

_SOME = 0.15  # The share of blanks from which a label that never recurs is taken to be printed once for its rows.
_GROUPED_BY = re.compile(r"\bby (\w+)", re.IGNORECASE)
_NAMES_NOTHING = re.compile(r"(?:open-ended )?response|\{.*\}", re.IGNORECASE)
_NAMES_AN_EXTRA = re.compile(r"note|comment|remark|memo|reason|desc|middle|nick|suffix|mail|phone|url|link|2$")
_MOST_LEVELS = 3  # of a pivot table, above its records
_MOST_HEADER_ROWS = 3
_MOST_SHOWN = 3  # labels


def as_plain_list(records: Records, printed: Grid, read: Read, keeps_balances: bool) -> Records:
    """`records` are a first reading of the rows `printed`. A question about a balance needs those rows kept."""
    for _ in range(_MOST_HEADER_ROWS - 1):
        if records.size > 1 and continues_the_header(records, read):
            records = _under_two_headers(records, read)
    balances, totals = find_balances(records), find_total_rows(records) | find_empty_rows(records)
    headings = find_headings(records, totals | balances)
    first = records.body.columns[0]
    if totals[0] and not headings and first.among([None])[~totals].all():  # "Leeds,Total,812" heads its own rows.
        headings = {records.columns[0]: np.flatnonzero(totals & ~first.among([None]))} if first.at([0])[0] else {}
    footer = find_footer(records, totals)
    totals |= find_notes(records, footer) | find_summary(records, footer & ~totals, totals | balances)
    records.footer = records.body.positions[footer & ~totals & ~balances].tolist()
    records = _without(records, totals & ~balances, headings, read)
    for _ in range(_MOST_LEVELS):
        if records.size and (parents := find_pivot_parents(records)):
            records = _without(records, np.zeros(records.size, bool), parents, read)
            records.is_pivot = True
    if not records.size:
        return records
    records = _filled_down(records, read)
    records.footer = [] if records.carried else records.footer
    records.doubts += _perhaps_printed_once(records)
    if (balances := find_balances(records)).any():
        records = _with_balances(records, balances) if keeps_balances else _without(records, balances, {}, read)
        records.has_balances = True
    if records.columns[0].name.casefold() == "row labels" and not (records.carried or records.columns[0].is_unique):
        reason = "Row Labels has several levels, whose rows do not add up. Show the pivot table in tabular form."
        records.doubts.append(Doubt(reason))
    is_left_out = ~np.isin(printed.positions, records.body.positions)
    if is_left_out.any():
        records.left_out = _marks(printed, is_left_out)
        records.notes.insert(0, _left_out_note(printed, is_left_out))
    return records


def _under_two_headers(records: Records, read: Read) -> Records:
    """A name that spans several columns stands in the first of them only. A survey's "Response" names nothing."""
    names, above = [], ""
    for column, cell in zip(records.columns, records.body.rows([0])[0], strict=True):
        title = column.name if records.is_nested else records.title_of(column)
        above = title or (above if cell is not None else "")
        cell = None if title and _NAMES_NOTHING.fullmatch(cell_text(cell)) else cell
        names.append(" ".join(dict.fromkeys(filter(None, [above, cell_text(cell)]))))
    body = records.body.keep(np.arange(records.size) > 0)
    parts = zip(name_columns(names), records.columns, body.columns, strict=True)
    columns = [read(name, column.index, cells) for name, column, cells in parts]
    return replace(records, columns=columns, body=body, is_nested=True)


def _without(records: Records, aside: np.ndarray, headings: dict[Column, np.ndarray], read: Read) -> Records:
    """Each heading becomes a value of the records under it: in its own column if they leave that free."""
    if not (aside.any() or headings):
        return records
    aside = aside.copy()
    for places in headings.values():
        aside[places] = True
    named = [(column.name, column.index) for column in records.columns]
    columns, carried = list(records.body.columns), dict(records.carried)
    for column, places in headings.items():
        cells, at = records.cells(column), records.columns.index(column)
        labels = _carried_down(cells, np.isin(np.arange(records.size), places))
        is_repeated = np.array_equal(cells.codes[~aside], labels.codes[~aside]) and cells.is_exact
        if is_repeated or cells.among([None])[~aside].all():
            name = records.title_of(column) or _name_of_groups(records, cells.at(places))
            named[at], columns[at], index = (name, column.index), labels, column.index
        else:
            named.append((_name_of_groups(records, cells.at(places)), index := named[-1][1] + 1))
            columns.append(labels)
        carried[index] = Carried(column.index, cells.at(places))
    body = Grid(columns, records.body.positions).keep(~aside)
    parts = zip(name_columns([name for name, _ in named]), named, body.columns, strict=True)
    read_again = [read(name, index, cells) for name, (_, index), cells in parts] if len(body) else records.columns
    return replace(records, columns=read_again, body=body, carried=carried)


def _carried_down(cells: Cells, is_source: np.ndarray) -> Cells:
    return cells.take(np.maximum.accumulate(np.where(is_source, np.arange(len(cells)), is_source.argmax())))


def _name_of_groups(records: Records, headings: list) -> str:
    """As the headings say, in "Region: North", or the title, in "Sales by Region"."""
    prefixes = {cell_text(heading).partition(": ")[0] for heading in headings}
    if len(prefixes) == 1 and all(": " in cell_text(heading) for heading in headings):
        return prefixes.pop()
    found = _GROUPED_BY.search(records.caption)
    return found[1].capitalize() if found else "Group"


def _filled_down(records: Records, read: Read) -> Records:
    """A label that is printed on its group's first row only holds for the rows under it."""
    columns, cells, carried = list(records.columns), list(records.body.columns), dict(records.carried)
    starts, is_leading = None, True
    for at, column in enumerate(records.columns):
        is_label = not column.is_measure or (at == 0 and column.is_identifier)
        filled = ~_as_above(cells[at]) if is_label and column.index not in carried else None
        if filled is None or not filled[0]:
            is_leading &= column.index in carried
            continue
        if filled.all():  # An order's lines each have its number, and its other labels on the first only.
            starts = _starts_of_runs(cells[at]) if starts is None and is_leading and cells[at].is_exact else starts
            is_leading = False
            continue
        if starts is None:
            fits = (
                is_leading and (~filled).sum() >= max(2, _SOME * records.size) and _is_once(column, cells[at], filled)
            )
        else:  # The same rows as the group's, or a group within it.
            fits = (np.array_equal(filled, starts) and starts.sum() > 1) or (is_leading and filled[starts].all())
        is_leading &= bool(fits)
        if fits or all(map(cell_text, cells[at].at(np.flatnonzero(~filled)[:_MOST_SHOWN]))):  # Ditto marks say so.
            starts = filled if is_leading else starts
            cells[at], carried[column.index] = _carried_down(cells[at], filled), Carried(column.index, [])
            columns[at] = read(column.name, column.index, cells[at])
            columns[at].notes.append(f"{column.name} is printed once for several rows, and was taken for each of them.")
    return replace(records, columns=columns, body=Grid(cells, records.body.positions), carried=carried)


def _as_above(cells: Cells) -> np.ndarray:
    return cells.where(lambda cell: cell is None or (isinstance(cell, str) and cell.strip().lower() in SAYS_AS_ABOVE))


def _perhaps_printed_once(records: Records) -> Iterator[Doubt]:
    """Other labels that are mostly blank may be a group's, or may be missing."""
    labels = list(takewhile(lambda column: not column.is_measure, records.columns))
    for column in labels[:-1]:
        is_sparse = column.kind == "text" and column.distinct > 1 and 2 * column.blanks >= records.size
        if is_sparse and not (column.flags or _NAMES_AN_EXTRA.search(spoken(column.name))):
            is_blank = _as_above(cells := records.cells(column))
            if not is_blank[0] and (column is labels[0] or _is_once(column, cells, ~is_blank)):
                reason = f"{column.name} is mostly blank, and may be printed once for a group. Fill it in on every row."
                yield Doubt(reason, column.index, records.body.positions[is_blank])


def rows_that_may_be_as_above(records: Records, column: Column) -> np.ndarray:
    """The blanks of a label that never recurs, where the labels before it are those of the row above."""
    before = records.columns[: records.columns.index(column)]
    is_last = all(one.is_measure for one in records.columns[len(before) + 1 :])
    is_once = column.is_unique or column.counts.total() == 1
    if not (column.blanks and is_once) or (before and is_last) or any(one.is_measure for one in (*before, column)):
        return np.arange(0)
    is_blank = _as_above(records.cells(column))
    places = np.flatnonzero(is_blank & (not is_blank[0]) & (not _NAMES_AN_EXTRA.search(spoken(column.name))))
    for cells in map(records.cells, before):
        pairs = zip(cells.at(places), cells.at(places - 1), strict=True)
        places = places[np.array([cell in (None, above) for cell, above in pairs], bool)]
    return places


def _is_once(column: Column, cells: Cells, filled: np.ndarray) -> bool:
    """Whether no label comes back after another."""
    return bool(_starts_of_runs(cells.take(np.flatnonzero(filled))).sum() == column.distinct)


def _starts_of_runs(cells: Cells) -> np.ndarray:
    codes = cells.codes if cells.is_exact else cells.told_apart(np.ones(len(cells), bool)).codes
    return np.diff(codes, prepend=-1) != 0


def _with_balances(records: Records, balances: np.ndarray) -> Records:
    """Such a row can then be looked up, but not added to others."""
    positions = records.body.positions
    sorts = np.where(balances, positions.astype(str), "record").astype(object)
    reason = "A balance cannot be added to other rows. Ask for one balance, or for a total that names none."
    doubts = [Doubt(reason, one.index, positions, ADDING, sorts) for one in records.columns if one.is_measure]
    return replace(records, doubts=[*records.doubts, *doubts])


def _marks(printed: Grid, is_left_out: np.ndarray) -> list[Mark] | None:
    """Cells that only the rows left out have, and one in each of those. Blanks come first, as they cover the most."""
    marks: list[Mark] = []
    unmarked = is_left_out.copy()
    for wants_text in (False, True):
        for at, cells in enumerate(printed.columns):
            own = dict.fromkeys(cells.at(np.flatnonzero(unmarked)))
            # A database may print a number or a date otherwise than the file does.
            texts = [cell for cell in own if isinstance(cell, str) and re.search(r"[^\W\d]|^\D+$", cell)]
            labels: list[Raw] = [*texts] if wants_text else [None] * (None in own)
            shared = set(cells.at(np.flatnonzero(cells.among(labels) & ~is_left_out)))
            labels = [cell for cell in labels if cell not in shared]
            marks += [(at, cell) for cell in labels]
            unmarked &= ~cells.among(labels)
    return None if unmarked.any() else marks


def _left_out_note(printed: Grid, is_left_out: np.ndarray) -> str:
    places = np.flatnonzero(is_left_out)
    rows = printed.rows(places[:_MOST_SHOWN])
    labels = (
        " ".join([cell for cell in row if isinstance(cell, str) and re.search("[A-Za-z]", cell)][:2]) for row in rows
    )
    shown = ", ".join(excerpt(label) if label else "one without a label" for label in labels)
    many = f"{len(places):,} rows of totals, balances, headings or notes"
    count = "1 row that is a total, a heading or a note" if len(places) == 1 else many
    return f"Left out: {count} ({shown}{', ...' * (len(places) > _MOST_SHOWN)})."
