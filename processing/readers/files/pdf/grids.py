"""Turn the lines of a table into a grid of cells."""

import re
from dataclasses import dataclass
from itertools import pairwise

from modeling_elastic.processing.readers.files.pdf.headings import Span, name_columns, nearest
from modeling_elastic.processing.readers.files.pdf.lines import Line, Phrase
from modeling_elastic.processing.readers.files.pdf.regions import heads_columns
from modeling_elastic.processing.readers.files.pdf.words import UNREADABLE
from modeling_elastic.processing.tables.headers import has_year
from modeling_elastic.processing.text.numerals import find_scale

_UNFINISHED = re.compile(r"(?:[,;&/–—-]|\b(?:and|or|of|to|for|from|in|on|at|by|with|the|before|after|per))$")
_EMPTY_ITEM = re.compile(r"(?:commitments|contingencies)\b", re.IGNORECASE)
_LOOSE_SIGN = re.compile(r"(?<=[$£¥€₠-₿(]) | (?=[)%])")
_UNIT = re.compile(r"\(?(?:\w+ ){0,2}in \w.*|\(.*\)", re.IGNORECASE)


@dataclass
class Grid:
    header: list[str]  # Empty if the table has none.
    rows: list[list[str]]
    pages: list[int]  # Of each row.
    units: list[str]  # Notes such as "(in millions)" that stood among the headings.


@dataclass
class _Row:
    line: Line
    label: list[Phrase]
    cells: list[Phrase]
    text: str


def read_grid(header: list[Line], body: list[Line], edge: float) -> Grid:
    rows = _join_wrapped([_split_row(line, edge) for line in body], edge)
    corner: list[str] = []
    units: list[str] = []
    headings: list[list[Phrase]] = []
    for line in header:
        corner += [phrase.text for phrase in line.phrases if not heads_columns(phrase, edge)]
        over = [phrase for phrase in line.phrases if heads_columns(phrase, edge)]
        if len(over) == 1 and _UNIT.fullmatch(over[0].text) and find_scale(over[0].text) and not has_year(over[0].text):
            units.append(over[0].text)
        elif over:
            headings.append(over)

    columns = _find_columns([row.cells for row in rows], headings)
    grid = Grid([], [], [], units)
    if headings or corner:
        grid.header = [" ".join(corner), *name_columns(headings, columns)]
    for row in rows:
        cells = [""] * len(columns)
        for phrase in row.cells:
            index = nearest(phrase, columns)
            text = _LOOSE_SIGN.sub("", phrase.text)
            cells[index] = f"{cells[index]}; {text}" if cells[index] else text  # Two numbers must not read as one.
        label = row.text.lstrip(f"•·●◦▪■{UNREADABLE} ")
        if row.cells or not _EMPTY_ITEM.match(label):  # It would pass for the name of a section.
            grid.rows.append([label, *cells])
            grid.pages.append(row.line.page)
    return grid


def _split_row(line: Line, edge: float) -> _Row:
    def is_cell(position: int, phrase: Phrase) -> bool:
        start = phrase.centre if position else phrase.left  # A long label may run on under the first heading.
        return phrase.right > edge and (phrase.is_value or start > edge - line.size)

    count = next((at for at, phrase in enumerate(line.phrases) if is_cell(at, phrase)), len(line.phrases))
    if len(line.phrases) == 1 and line.text.isupper() and not line.phrases[0].is_value:
        count = 1  # a heading in the middle of the page
    label = line.phrases[:count]
    return _Row(line, label, line.phrases[count:], " ".join(phrase.text for phrase in label))


def _join_wrapped(rows: list[_Row], edge: float) -> list[_Row]:
    """One row for a label of several lines, whether its numbers stand by its first line, its last or its middle."""
    joined: list[_Row] = []
    for index, row in enumerate(rows):
        above = joined[-1] if joined else None
        if above and _is_same_row(above, rows[index - 1], row, edge):
            separator = "" if re.search(r"\w-$", above.text) else " "
            above.text = f"{above.text}{separator}{row.text}".strip()
            if row.cells:
                above.cells, above.line = row.cells, row.line
        else:
            joined.append(_Row(row.line, row.label, row.cells, row.text))
    return joined


def _is_same_row(so_far: _Row, above: _Row, row: _Row, edge: float) -> bool:
    drop = row.line.drop_from(above.line)
    if (so_far.cells and row.cells) or drop > 1.7:
        return False
    if drop < 0.8 and not (above.label and row.label):
        return True
    if not row.label:
        return not so_far.text.endswith(":")
    if so_far.text.endswith(":") or not so_far.text:
        return False
    runs_on = row.text[0].islower() and so_far.text[0].isupper()
    if runs_on or _UNFINISHED.search(so_far.text) or so_far.text.count("(") > so_far.text.count(")"):
        return True
    if so_far.cells or not above.label or _EMPTY_ITEM.match(so_far.text):
        return False
    word = row.label[0].words[0]
    is_full = above.label[-1].right + word.right - word.left > edge - 2.5 * word.size
    return is_full and len(above.text) > 20 and not above.text.isupper()


def _find_columns(rows: list[list[Phrase]], headings: list[list[Phrase]]) -> list[Span]:
    """The fullest rows set the columns, and the others may only widen them or add to them."""
    columns: list[Span] = []
    for cells in sorted(rows, key=lambda cells: -sum(phrase.is_value for phrase in cells)):
        for phrase in cells:
            under = [column for column in columns if column.overlap(phrase) > 0]
            if not under:
                columns.append(Span(phrase.left, phrase.right))
            elif len(under) == 1 and sum(under[0].overlap(other) > 0 for other in cells) == 1:
                under[0].left, under[0].right = min(under[0].left, phrase.left), max(under[0].right, phrase.right)
    columns.sort(key=lambda column: column.left)

    # Centred dashes and indented details lie beside their column. No line has something in both.
    filled = [{nearest(phrase, columns) for phrase in line} for line in rows + headings]
    merged, members = columns[:1], {0}
    for index, (before, column) in enumerate(pairwise(columns), 1):
        is_apart = any(index in line and line & members for line in filled)
        if is_apart or (not headings and column.left - before.right > 30):
            merged.append(column)
            members = {index}
        else:
            merged[-1] = Span(merged[-1].left, column.right)
            members.add(index)
    return merged
