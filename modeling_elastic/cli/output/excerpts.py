"""The parts of a table or a text that an answer used, cut to what a person needs to check it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from modeling_elastic.processing.tables.table import RawTable, Table, read_table
from modeling_elastic.processing.text.quantities import cell_text

MAX_ROWS = 12
MAX_COLUMNS = 8
MAX_CELLS_OF_A_SERIES = 36
MAX_CELL_CHARACTERS = 60
MAX_CHARACTERS_BESIDE_A_NUMBER = 160
_ROWS_TO_FIND_THE_HEADER = 30
_HEADER_ROWS = 3
_ENDS_OF_A_SERIES = 4
# Control characters and those that reverse the direction of text could redraw what is shown around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
GAP = "..."

Position = tuple[int, int]


class Piece(NamedTuple):
    """A cell, or a part of a sentence."""

    text: str
    used: bool = False


@dataclass
class Excerpt:
    """Part of a table, with its rows numbered and its columns lettered as in the user's spreadsheet."""

    title: str
    letters: list[str]
    rows: list[tuple[str, list[Piece]]]
    label_columns: int

    @property
    def used_columns(self) -> set[int]:
        return {index for _, cells in self.rows for index, cell in enumerate(cells) if cell.used}


def printable(text: object) -> str:
    return _UNPRINTABLE.sub(lambda match: " " if match[0].isspace() else "\ufffd", str(text))


def shortened(text: str) -> str:
    return printable(text if len(text) <= MAX_CELL_CHARACTERS else text[: MAX_CELL_CHARACTERS - len(GAP)] + GAP)


def read_top(raw: RawTable) -> Table:
    """The table's header and first rows, at a cost that does not grow with its length."""
    return read_table({**raw, "rows": raw["rows"][:_ROWS_TO_FIND_THE_HEADER]})


def table_excerpts(evidence: Iterable[Mapping[str, Any]], tables: Sequence[RawTable]) -> list[Excerpt]:
    """Every cell that was used, but of a very long row or column only both ends."""
    cited: dict[int, list[Mapping[str, Any]]] = defaultdict(list)
    for item in evidence:
        if "positions" in item or "row_index" in item:
            cited[item["table"]].append(item)
    excerpts = []
    for index, items in cited.items():
        used: set[Position] = set()
        shown: set[Position] = set()
        for item in items:
            run = [
                (row, column) for row, column in item.get("positions") or [(item["row_index"], item["column_index"])]
            ]
            used.update(run)
            shown.update(
                run if len(run) <= MAX_CELLS_OF_A_SERIES else run[:_ENDS_OF_A_SERIES] + run[-_ENDS_OF_A_SERIES:]
            )
        excerpts.append(_excerpt(tables[index], origin(items[0]), used, shown))
    return excerpts


def origin(item: Mapping[str, Any]) -> str:
    """The file, and the sheet or the page, of a table or of a piece of evidence."""
    page = f"page {item['page']}" if item.get("page") else None
    return printable(", ".join(filter(None, [item.get("file"), page or item.get("sheet")])))


def sentence_excerpts(evidence: Iterable[Mapping[str, Any]]) -> list[tuple[str, list[Piece]]]:
    """Each sentence once, after its origin, with all its used numbers marked, and long stretches between them cut."""
    spans: dict[tuple[str, str], set[tuple[int, int]]] = defaultdict(set)
    for item in evidence:
        if item.get("sentence", item.get("text")) != item.get("text"):
            spans[origin(item), item["sentence"]].add(tuple(item["sentence_span"]))
    reach = MAX_CHARACTERS_BESIDE_A_NUMBER
    sentences = []
    for (place, sentence), marks in spans.items():
        pieces, position = [], 0
        for start, end in sorted(marks):
            if start < position:
                continue
            between = sentence[position:start]
            if len(between) > 2 * reach:
                between = (between[:reach] if position else "") + GAP + between[-reach:]
            pieces += [Piece(printable(between)), Piece(printable(sentence[start:end]), used=True)]
            position = end
        rest = sentence[position:]
        sentences.append((place, [*pieces, Piece(printable(rest if len(rest) <= reach else rest[:reach] + GAP))]))
    return sentences


def _excerpt(raw: RawTable, title: str, used: set[Position], shown: set[Position]) -> Excerpt:
    rows, top = raw["rows"], read_top(raw)

    def text(row: int, column: int) -> str:
        return cell_text(rows[row][column]) if column < len(rows[row]) else ""

    body = top.rows[0].index if top.rows else 1
    header = range(max(0, body - _HEADER_ROWS), body)
    shown_rows = _chosen(len(rows), header, {row for row, _ in shown}, MAX_ROWS)
    labels = range(min(top.columns[0].index if top.columns else 1, MAX_COLUMNS // 2))
    width = max(len(rows[row]) for row in shown_rows)
    shown_columns = _chosen(width, labels, {column for _, column in shown}, MAX_COLUMNS)

    lines = _with_gaps(shown_rows, len(rows))
    lines = [row for row in lines if row is None or any(text(row, column) for column in shown_columns)]
    fields = _with_gaps(shown_columns, width)
    fields = [column for column in fields if column is None or any(text(row, column) for row in shown_rows)]
    letters = [GAP if column is None else top.address(0, column).rstrip("0123456789") for column in fields]
    excerpt = Excerpt(title, letters, [], label_columns=sum(column in labels for column in fields))
    for row in lines:
        cells = [
            Piece("") if row is None or column is None else Piece(shortened(text(row, column)), (row, column) in used)
            for column in fields
        ]
        excerpt.rows.append((GAP if row is None else str(row + raw.get("first_row", 1)), cells))
    return excerpt


def _chosen(count: int, labels: range, used: set[int], limit: int) -> list[int]:
    """All the rows or columns if they are few; else the labels and those used."""
    return list(range(count)) if count <= limit else sorted({*labels, *used})


def _with_gaps(indexes: list[int], count: int) -> list[int | None]:
    """The indexes, with None wherever some are left out."""
    spaced: list[int | None] = []
    for previous, index in zip([-1, *indexes], [*indexes, count], strict=True):
        if index > previous + 1:
            spaced.append(None)
        spaced.append(index)
    return spaced[:-1]
