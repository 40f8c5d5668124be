"""Turn the lines of a table into a grid of cells."""

import re
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low

from modeling_elastic.processing.readers.files.pdf.headings import Column, is_one_each, name_columns, nearest
from modeling_elastic.processing.readers.files.pdf.lines import Line, Phrase
from modeling_elastic.processing.readers.files.pdf.regions import Edge, is_row, wraps_cells
from modeling_elastic.processing.readers.files.pdf.rules import Rule
from modeling_elastic.processing.readers.files.pdf.words import UNREADABLE
from modeling_elastic.processing.text.numerals import find_scale

_UNFINISHED = re.compile(r"(?:[,;&/-]|\b(?:and|or|of|to|for|from|with|the|before|after|per)| \S+ (?:in|on|at|by))$")
_LOWER_CASE = re.compile(r"[a-z]+(?![A-Za-z-])")  # not "iPhone" or "e-Commerce"
_EMPTY_ITEM = re.compile(
    r"(?:commitments|contingen\w+)(?:,| and| &) (?:commitments|contingen)(?:\D|\d\d?\b(?!,\d))*$", re.IGNORECASE
)
_LOOSE_SIGN = re.compile(r"(?<=[$£¥€₠-₿(]) | (?=[)%])")
_UNIT = re.compile(r"(?:\(|(?:\S+ ){0,2}in )(?:\D|000)+", re.IGNORECASE)


@dataclass
class Grid:
    header: list[str]  # Empty if the table has none.
    rows: list[list[str]]
    lines: list[Line]  # Of each row.
    units: list[str]  # Notes such as "(in millions)" that stood among the headings.


@dataclass
class _Row:
    line: Line
    label: list[Phrase]
    cells: list[Phrase]
    text: str


def read_grid(header: list[Line], body: list[Line], edge: Edge, rules: list[Rule]) -> Grid:
    edge = _before_columns_of_words(body, edge)
    rows = _join_wrapped([_split_row(line, edge.numbers) for line in body], edge.numbers)
    corner: list[str] = []
    units: list[str] = []
    headings: list[tuple[Line, list[Phrase]]] = []
    for line in header:
        over = edge.over(line)
        corner += [phrase.text for phrase in line.phrases[: len(line.phrases) - len(over)]]
        if len(over) == 1 and _UNIT.fullmatch(over[0].text) and find_scale(over[0].text):
            units.append(over[0].text)
        elif over:
            headings.append((line, over))

    columns = find_columns([row.cells for row in rows], [over for _, over in headings])
    grid = Grid([], [], [], units)
    if headings or corner:
        grid.header = [" ".join(corner), *name_columns(headings, columns, rules)]
    for row in rows:
        cells = [""] * len(columns)
        _free_first_number(row, columns)
        for phrase in row.cells:
            index = nearest(phrase, columns)
            cells[index] = cell_of(cells[index], phrase)
        label = row.text.lstrip(f"•·●◦▪■{UNREADABLE} ")
        if len(row.label) == 1 and row.label[0].is_value:
            label = _LOOSE_SIGN.sub("", label)
        if row.cells or not _EMPTY_ITEM.match(label):  # It would pass for the name of a section.
            grid.rows.append([label, *cells])
            grid.lines.append(row.line)
    return grid


def cell_of(so_far: str, phrase: Phrase) -> str:
    """A cell's text with one more phrase."""
    text = _LOOSE_SIGN.sub("", phrase.text)
    separator = "; " if phrase.is_value else " "  # Two numbers must not read as one.
    return f"{so_far}{separator}{text}" if so_far else text


def _before_columns_of_words(body: list[Line], edge: Edge) -> Edge:
    """Where rows are named by several columns, as by a region and a product, only the first is the label."""
    rows = [[phrase for phrase in line.phrases if phrase.right < edge.numbers] for line in body if is_row(line)]
    second = min((row[1].left for row in rows if len(row) > 1), default=None)
    if second is None or 2 * sum(bool(row) and row[-1].left >= second for row in rows) <= len(rows):
        return edge
    ends = [phrase.right for row in rows for phrase in row if phrase.left < second - 1]
    return Edge(max(ends), second, edge.count + max(map(len, rows)) - 1) if max(ends) < second else edge


def _split_row(line: Line, edge: float) -> _Row:
    def is_cell(position: int, phrase: Phrase) -> bool:
        start = phrase.centre if position else phrase.left  # A long label may run on under the first heading.
        return phrase.right > edge and (phrase.is_value or start > edge - line.size)

    count = next((at for at, phrase in enumerate(line.phrases) if is_cell(at, phrase)), len(line.phrases))
    if len(line.phrases) == 1 and line.text.isupper() and not line.phrases[0].is_value:
        count = 1  # a heading in the middle of the page
    label = line.phrases[:count]
    return _Row(line, label, line.phrases[count:], " ".join(phrase.text for phrase in label))


def _free_first_number(row: _Row, columns: list[Column]) -> None:
    """A label that reaches its first number has taken it in. The number still ends where its column does."""
    if not row.label or not row.cells or nearest(row.cells[0], columns) == 0:
        return
    words = row.label[-1].words
    for count in (2, 1):
        number = Phrase.of(words[-count:])
        if number.is_value and abs(number.right - columns[0].right) < words[-1].size and row.text.endswith(number.text):
            row.text, row.cells = row.text.removesuffix(number.text).strip(), [number, *row.cells]
            return


def _join_wrapped(rows: list[_Row], edge: float) -> list[_Row]:
    """One row for a label of several lines, whether its numbers stand by its first line, its last or its middle."""
    pitches = [row.line.drop_from(above.line) for above, row in pairwise(rows) if above.cells and row.cells]
    tight = max(0.8, 0.85 * median_low(pitches or [0]))  # Lines of one cell stand closer than rows do.
    joined: list[_Row] = []
    for index, row in enumerate(rows):
        above = joined[-1] if joined else None
        if above and (
            _is_same_row(above, rows[index - 1], row, edge, tight)
            or _is_remark(above, row, rows[index + 1 : index + 2])
        ):
            separator = "" if re.search(r"\w-$", above.text) else " "
            above.text = f"{above.text}{separator}{row.text}".strip()
            if row.cells and not above.cells:
                above.line = row.line
            above.cells = above.cells + row.cells
        else:
            joined.append(_Row(row.line, row.label, row.cells, row.text))
    return joined


def _is_same_row(so_far: _Row, above: _Row, row: _Row, edge: float, tight: float) -> bool:
    drop = row.line.drop_from(above.line)
    if so_far.cells and row.cells:
        return drop < 1.7 and wraps_cells(row.line, so_far.line)
    if so_far.text.endswith(":"):
        return drop < 1.7 and ";" in so_far.text and row.text[:1].isdecimal()
    if drop < min(tight, 1.25) and row.line.block == above.line.block and not row.text.endswith(":"):
        return True
    if not row.label or not so_far.text:
        return drop < 1.7 and bool(so_far.text) and not _EMPTY_ITEM.match(so_far.text)
    if drop < 2.5 and _reads_on(so_far.text, row.text):
        return True
    if drop > 1.7 or so_far.cells or not above.label or _EMPTY_ITEM.match(so_far.text):
        return False
    word = row.label[0].words[0]
    is_full = above.label[-1].right + word.right - word.left > edge - 2.5 * word.size
    return is_full and len(above.text) > 20 and not above.text.isupper()


def _reads_on(first: str, second: str) -> bool:
    if first.endswith(("-", "–", "—")) and not first[-2:-1].isalpha():  # It may close a section's name, like a colon.
        return not second[0].isupper()
    is_open = bool(_UNFINISHED.search(first)) or first.count("(") > first.count(")")
    return is_open or (_LOWER_CASE.match(second) is not None and first[0].isupper())


def _is_remark(so_far: _Row, row: _Row, following: list[_Row]) -> bool:
    """Whether a line without numbers hangs under the row before it. A section's name would not be indented so."""
    if row.cells or not so_far.cells or not so_far.label or not following or row.text.endswith(":"):
        return False
    indent = (row.line.left - so_far.line.left) / row.line.size
    is_outdented = not following[0].cells or following[0].line.left < row.line.left - 1
    return 0.3 < indent < 3 and is_outdented and row.line.drop_from(so_far.line) < 3 and not row.text.isupper()


def find_columns(rows: list[list[Phrase]], headings: list[list[Phrase]]) -> list[Column]:
    """The fullest rows set the columns, and the others may only widen them or add to them."""
    columns: list[Column] = []
    for cells in sorted(rows, key=lambda cells: -sum(phrase.is_value for phrase in cells)):
        for phrase in cells:
            under = [column for column in columns if column.overlap(phrase) > 0]
            if not under:
                columns.append(Column(phrase.left, phrase.right))
            elif len(under) == 1 and sum(under[0].overlap(other) > 0 for other in cells) == 1:
                under[0].left, under[0].right = min(under[0].left, phrase.left), max(under[0].right, phrase.right)
    columns.sort(key=lambda column: column.left)
    if headings and is_one_each(headings[-1], columns):
        return columns
    for line in headings[-1:]:  # A column may be empty. Its heading must not go to a neighbour that has one.
        headed = {nearest(phrase, columns) for phrase in line if any(c.overlap(phrase) > 0 for c in columns)}
        loose = [phrase for phrase in line if all(column.overlap(phrase) <= 0 for column in columns)]
        columns += [Column(phrase.left, phrase.right) for phrase in loose if nearest(phrase, columns) in headed]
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
            merged[-1] = Column(merged[-1].left, column.right)
            members.add(index)
    return merged
