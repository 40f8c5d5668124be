"""Files, sheets or tables with one header are one list, with a last column that names each row's source."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, combinations
from os.path import commonprefix
from pathlib import PurePath
from typing import NamedTuple

import numpy as np

from ...tables.document import Document, without_cells
from ...tables.doubts import ADDING, Doubt
from ...tables.grid import Cells, Grid, Raw, arrow, decoded
from ...tables.headers import has_year, is_amount
from ...tables.values import ROWS_OF_A_SAMPLE, Bulk, RawTable
from ...text.numerals import find_currency, find_scale
from ...text.periods import find_periods
from ...text.quantities import Cell, cell_text, read_cell
from ...text.words import stems_in
from ..records import Records, keys_of, name_columns
from ..table import fit_of, read_records, records_in

ROWS_OF_A_LIST_IN_A_REPORT = 40
_COMPARED = 1_000  # rows at each end of a list
_LONGEST_LABEL = 60
_CHARACTERS_OF_A_REPORT = 500
_COUNTING = ("count", "count_by", "share", "share_by")
_EMPTIED = without_cells({"rows": []})
NO_PART_OF_A_WHOLE = re.compile(
    r"\b(?:budget|forecast|plan(?:ned)?|target|old|copy|backup|draft|final|revised|v\d+|total|summary|all|combined"
    r"|consolidated|returns|refunds|purchases|expenses|credits|cancell?ed)\b|\(\d\)",
    re.IGNORECASE,
)


class Part(NamedTuple):
    """One of the tables that make up a list."""

    label: str
    records: Records
    start: int  # the position of its first record in the whole
    name: str  # as SQL names it


def with_stacks(document: Document) -> Document:
    """The whole list takes the place of its first part. The others keep theirs, empty."""
    if len(document.tables) < 2:
        return document
    mark = document.decimal_mark if document.mark_was_given else None
    groups: list[dict[int, Records]] = []
    for number, table in enumerate(document.tables):
        if records := records_in(table, mark, document.question):
            records = _under_an_earlier_header(records, [one[min(one)] for one in groups], mark)
            group = next((one for one in groups if _belong_together(one[min(one)], records)), {})
            groups += [group] * (not group)
            group[number] = records
    tables = list(document.tables)
    for group in (group for group in groups if len(group) > 1):
        first, *others = parts = list(group.values())
        kept = vars(first).get("stack")  # It goes when the first part does.
        if not kept or list(map(id, kept[0])) != list(map(id, others)):
            kept = vars(first)["stack"] = (others, without_cells(_stack(parts)))
        if (whole := records_in(kept[1], mark, document.question)) and _is_one_list(whole, document):
            for number in group:
                tables[number] = kept[1] if number == min(group) else _EMPTIED
    return replace(document, tables=tables, tables_apart=document.tables)


def _under_an_earlier_header(records: Records, earlier: list[Records], mark: str | None) -> Records:
    """Where a long file was cut into several, only the first has the header."""
    raw, titles = records.raw, list(map(records.title_of, records.columns))
    kinds = [column.kind for column in records.columns]
    for first in (one for one in earlier if one.raw.get("file") != raw.get("file") and "bulk" not in raw):
        typed = [title for title, kind in zip(titles, kinds, strict=True) if kind != "text"]
        is_data = any(is_amount(read_cell(title)) for title in typed) and all(re.search(r"\d", one) for one in typed)
        if is_data and not records.header and kinds == [column.kind for column in first.columns]:
            if "headed" not in vars(records):
                rows, top = [first.raw["rows"][first.header], *raw["rows"]], raw.get("first_row", 1) - 1
                headed = read_records({**raw, "rows": rows, "first_row": top}, mark) or records
                vars(records)["headed"] = replace(headed, left_out=None)  # A loader takes its first row for a header.
            return vars(records)["headed"]
    return records


def _is_one_list(whole: Records, document: Document) -> bool:
    """Statements stay apart: those of a report, and those that the question tells apart by name."""
    parts: list[Part] = whole.raw["parts"]
    is_dated = any(column.grain == "day" for column in whole.columns)
    if (fit := fit_of(whole)) == "no" or (
        has_prose(document) and whole.size < ROWS_OF_A_LIST_IN_A_REPORT and not is_dated
    ):
        return False
    if fit == "yes" or any(fit_of(part.records) != "no" for part in parts):
        return True
    asked = set(stems_in(document.question))
    are_apart = len({(part.records.raw.get("file"), part.records.raw.get("sheet")) for part in parts}) > 1
    return are_apart and not any((own := set(stems_in(part.label))) and own <= asked for part in parts)


def has_prose(document: Document) -> bool:
    return sum(len(passage["text"]) for passage in document.passages) > _CHARACTERS_OF_A_REPORT


def _belong_together(first: Records, other: Records) -> bool:
    """In a series such as January and February, a column may have been added or renamed."""
    own, others = set(keys_of(first)), set(keys_of(other))
    if "name" in first.raw or "name" in other.raw or sum(map(has_year, own)) > 1:
        return False  # A database's tables are different things, and years across the top make a statement.
    if own == others:
        return True
    if len(own & others) < max(3, 0.75 * max(len(own), len(others))):
        return False
    if (own < others or others < own) and any(column.grain == "day" for column in first.columns):
        return True
    return are_a_series(labels_of([first, other])[1])


def are_a_series(labels: list[str]) -> bool:
    return all(find_periods(label) or re.fullmatch(r"file \d+", label) for label in labels)


def labels_of(parts: list[Records]) -> tuple[str, list[str]]:
    """What tells the parts apart, and the name of each."""
    raws = [part.raw for part in parts]
    ways = {
        "File": _without_shared_words([PurePath(raw.get("file") or "").name.partition(".")[0] for raw in raws]),
        "Sheet": [raw.get("sheet") or "" for raw in raws],
        "Table": [part.caption[:_LONGEST_LABEL] for part in parts],
    }
    for kind, labels in ways.items():
        if all(labels) and len(set(labels)) == len(labels):
            return kind, labels
    both = [f"{file} {sheet}".strip() for file, sheet in zip(ways["File"], ways["Sheet"], strict=True)]
    return "Source", both if len(set(both)) == len(both) else [f"table {at}" for at in range(1, len(parts) + 1)]


def _without_shared_words(names: list[str]) -> list[str]:
    """In "sales_jan" and "sales_feb", "sales" would take the question's word from the column Sales."""
    words = [re.split(r"[ _-]+", name) for name in names]
    shared = len(commonprefix(words))
    labels = [" ".join(own[shared:]) for own in words]
    return [f"file {label}" if label.isdecimal() and not has_year(label) else label for label in labels]


def _stack(parts: list[Records]) -> RawTable:
    kind, labels = labels_of(parts)
    names: dict[str, str] = {}
    for part in parts:
        names = names | {key: names.get(key, one.name) for key, one in zip(keys_of(part), part.columns, strict=True)}
    header = name_columns([*names.values(), kind])
    starts = np.cumsum([1, *(part.size for part in parts)]).tolist()
    is_one_file = len({part.raw.get("file") for part in parts}) == 1
    tables = name_columns([(kind != "File" and part.raw.get("sheet")) or part.name for part in parts])
    raw: RawTable = {
        "rows": [list(header)],
        "header_rows": 1,
        "caption": parts[0].caption if len({part.caption for part in parts}) == 1 else "",
        "file": parts[0].raw.get("file") if is_one_file else None,
        "name": commonprefix([part.name for part in parts]).rstrip("0123456789 _-") or "data",
        "parts": list(map(Part, labels, parts, starts, tables)),
        "decimal_hint": parts[0].raw.get("decimal_hint", "."),
        "notes": [
            f"{len(parts)} tables with one header were read as one list. The column {header[-1]} tells them apart: "
            f"{', '.join(labels[:12])}{', ...' * (len(labels) > 12)}.",
            *dict.fromkeys(note for part in parts for note in (*part.raw.get("notes", []), *part.notes)),
        ],
    }
    is_long = any("bulk" in part.raw for part in parts)
    for part, label in zip(parts[:1] if is_long else parts, labels, strict=False):
        raw["rows"] += ([*row, label] for row in _rows(part, list(names), ROWS_OF_A_SAMPLE if is_long else part.size))
    if is_long:
        sources = Cells(
            np.repeat(np.array(labels, object), np.diff(starts)), np.repeat(range(len(parts)), np.diff(starts))
        )
        body = Grid([*(_column(parts, key) for key in names), sources], np.arange(1, starts[-1]))
        raw["bulk"] = Bulk(lambda: body, lambda: [list(header), *map(list[Cell], body.rows())], starts[-1])
    raw["doubts"] = [*_own_doubts(raw, list(names)), *_doubts_of_the_whole(raw, list(names), header)]
    return raw


def _rows(part: Records, keys: list[str], count: int) -> Iterator[list[Cell]]:
    """Its first records, with the formats that a workbook gives their cells."""
    places, printed = {key: at for at, key in enumerate(keys_of(part))}, part.raw["rows"]
    for position, row in zip(part.body.positions.tolist(), part.body.rows(range(min(count, part.size))), strict=False):
        shown = dict(enumerate(printed[position])) if position < len(printed) else {}
        cells: list[Cell] = [
            formatted if isinstance(formatted := shown.get(column.index), dict) else cell
            for column, cell in zip(part.columns, row, strict=True)
        ]
        yield [cells[places[key]] if key in places else None for key in keys]


def _column(parts: list[Records], key: str) -> Cells:
    own = [dict(zip(keys_of(part), part.body.columns, strict=True)).get(key) for part in parts]
    stored = [
        np.full(part.size, None) if one is None else decoded(one.stored) for part, one in zip(parts, own, strict=True)
    ]
    if len({str(getattr(one, "type", "")) for one in stored}) == 1 and not isinstance(stored[0], np.ndarray):
        return Cells.of_arrow(arrow().concat_arrays(stored))
    return Cells.of(chain.from_iterable(one.tolist() for one in stored))


def _own_doubts(raw: RawTable, keys: list[str]) -> Iterator[Doubt]:
    """The parts' doubts, at their places in the whole."""
    for label, part, start, _ in raw["parts"]:
        columns = {column.index: keys.index(key) for column, key in zip(part.columns, keys_of(part), strict=True)}
        for doubt in (*part.raw.get("doubts", ()), *part.doubts):
            if doubt.column is None and not len(doubt.rows):
                yield doubt
            elif doubt.column is None or doubt.column in columns:
                is_kept = np.isin(doubt.rows, part.body.positions)
                rows = start + np.searchsorted(part.body.positions, np.asarray(doubt.rows, int)[is_kept])
                sorts = None if doubt.sorts is None else doubt.sorts[is_kept]
                if len(rows):
                    column, sorted_by = columns.get(doubt.column), columns.get(doubt.sorted_by)
                    yield Doubt(doubt.reason, column, rows, doubt.operators, sorts, sorted_by)
        for at in set(range(len(keys))) - set(columns.values()):
            reason = f"{label} has no column {cell_text(raw['rows'][0][at])}. Give all the tables the same header."
            yield Doubt(reason, at, np.arange(start, start + part.size))


def _doubts_of_the_whole(raw: RawTable, keys: list[str], header: list[str]) -> Iterator[Doubt]:
    """Parts that may not be added to each other."""
    labels, parts = [one.label for one in raw["parts"]], [one.records for one in raw["parts"]]
    rows, reason = [some_rows(part, keys) for part in parts], ""
    has_days = len(keys) > 3 and any(column.grain == "day" for column in parts[0].columns)
    for one, other in combinations(range(len(parts)), 2):
        # Rent is the same every month, and an order on one day is not.
        if len(rows[one] & rows[other]) > (0 if has_days else min(len(rows[one]), len(rows[other])) / 2):
            reason = f"{labels[one]} and {labels[other]} have rows in common, which would count twice."
            break
    if named := next(filter(NO_PART_OF_A_WHOLE.search, labels), None):
        reason = reason or f"{named} may not be meant to be added to the other tables."
    stated = [(find_currency(part.caption), find_scale(part.caption)) for part in parts]
    if len({one for one, _ in stated} - {None}) > 1 or len({scale for _, scale in stated}) > 1:
        reason = "The tables' titles state different currencies or scales."
    for key in keys:
        alike = [one for part in parts for one, own in zip(part.columns, keys_of(part), strict=True) if own == key]
        marked = (one for one in alike if any(re.search(r"\d[.,]\d", str(cell)) for cell in one.readings))
        if len({column.decimal_mark for column in marked if column.kind == "number"}) > 1:
            yield Doubt(f"The tables write {alike[0].name} with different decimal marks. Write them all with one.")
    if reason:
        sorts = np.repeat(np.array(labels, object), [part.size for part in parts])
        reason += f" Ask about one {header[-1].lower()}, or for each."
        yield Doubt(reason, None, np.arange(1, len(sorts) + 1), (*ADDING, *_COUNTING), sorts, len(keys))


def some_rows(part: Records, keys: list[str]) -> set[tuple[Raw, ...]]:
    places = np.union1d(np.arange(min(_COMPARED, part.size)), np.arange(max(0, part.size - _COMPARED), part.size))
    cells = dict(zip(keys_of(part), part.body.columns, strict=True))
    return set(zip(*(cells[key].at(places) for key in keys if key in cells), strict=True))
