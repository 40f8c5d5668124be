"""Find the runs of lines that form a table: its rows of numbers, and the headings above them."""

import math
import re
from dataclasses import dataclass
from itertools import pairwise

from modeling_elastic.processing.readers.files.pdf.lines import Line, Phrase
from modeling_elastic.processing.readers.files.pdf.statements import statement_kind
from modeling_elastic.processing.tables.headers import has_year, is_unit_note
from modeling_elastic.processing.text.numerals import find_scale

_MOST_LINES_BETWEEN_ROWS = 8
_MOST_HEADER_LINES = 10
_MOST_SECTION_LINES = 5
_WIDEST_DROP = 5  # Font heights between two lines of one table.
_WORDS_IN_A_CELL = 8
_FOOTNOTE = re.compile(r"(?:\(\d\) ?)+|\*+")
_ENDS_SENTENCE = re.compile(r"[a-z)\d]{2}(?<!\bInc)(?<!\bCorp)(?<!\bLtd)(?<!\betc)\.$|follow(?:s|ing)\b.*:$")


@dataclass(frozen=True, slots=True)
class Edge:
    """The gap between a table's labels and its numbers."""

    labels: float  # Where the longest label ends.
    numbers: float  # Where the first number begins.
    count: int  # Of the cells in the fullest row.

    def over(self, line: Line) -> list[Phrase]:
        """The phrases of a line that stand over the cells. A heading may be wider than they are, or off to one side."""
        phrases, size = line.phrases, line.size
        for index, phrase in enumerate(phrases):
            is_in_gap = phrase.left > self.labels and len(phrase.words) < 6
            if is_in_gap and (phrase.right > self.numbers - 4 * size or 1 < len(phrases) <= self.count + index):
                return phrases[index:]
            if min(phrase.right, phrase.centre + size, phrase.left + 8 * size) > self.numbers:
                return phrases[index:]
        return []

    def with_row(self, row: Line) -> "Edge":
        numbers = min([self.numbers, *(phrase.left for phrase in row.phrases[1:] if phrase.is_value)])
        ends = [phrase.right for phrase in row.phrases if phrase.right < numbers]
        return Edge(max([self.labels, *ends]), numbers, max(self.count, len(row.phrases) - len(ends)))


_NO_EDGE = Edge(-math.inf, math.inf, 0)


@dataclass
class Region:
    """Positions among the lines: the header is `start:body`, and the rows are `body:end`."""

    start: int
    body: int
    end: int
    edge: Edge


def find_regions(lines: list[Line]) -> list[Region]:
    runs: list[list[int]] = []
    edges: list[Edge] = []
    for index, line in enumerate(lines):
        if not is_row(line):
            if runs and runs[-1][-1] == index - 1 and _is_lone_total(line, lines[index - 1]):
                runs[-1].append(index)
        elif runs and _runs_on(lines, runs[-1], index, edge := edges[-1].with_row(line)):
            runs[-1].append(index)
            edges[-1] = edge
        else:
            runs.append([index])
            edges.append(_NO_EDGE.with_row(line))

    regions: list[Region] = []
    for run, edge in zip(runs, edges, strict=True):
        start, body = _find_header(lines, regions[-1].end if regions else 0, run[0], edge)
        end = run[-1] + 1
        if end < len(lines) and _ends_label(lines[end], lines[end - 1], edge):
            end += 1
        if len(run) > 1 or start < body:
            regions.append(Region(start, body, end, edge))
    return regions


def is_row(line: Line) -> bool:
    """Whether a line has a number that stands apart, and not only because its prose is justified."""
    phrases = line.phrases
    values = [phrase for phrase in phrases[1:] if phrase.is_value]
    if not values or (len(values) == 1 and len(phrases[-1].words) >= _WORDS_IN_A_CELL):
        return False
    # Among headings, "(1)" is a footnote, and "1" and "2" may be the ends of "Level" or "Tier".
    worded = sum(not phrase.is_value for phrase in phrases[1:])
    if worded >= len(values) and all(_FOOTNOTE.fullmatch(phrase.text) for phrase in values):
        return False
    if worded >= 3 and len(values) == 1 and values[0].text in "123" and any(has_year(each.text) for each in phrases):
        return False
    return not is_unit_note(phrases[0].text) or not phrases[0].text.startswith("(")


def wraps_cells(line: Line, row: Line) -> bool:
    """Whether a line holds only the rest of the words in a row's cells."""
    cells = [phrase for phrase in row.phrases if not phrase.is_value and not has_year(phrase.text[:4])]
    return not any(phrase.is_value for phrase in line.phrases) and all(
        any(phrase.left < cell.right and cell.left < phrase.right for cell in cells) for phrase in line.phrases
    )


def _values(line: Line) -> list[Phrase]:
    return [phrase for phrase in line.phrases[len(line.phrases) > 1 :] if phrase.is_value]


def _is_lone_total(line: Line, above: Line) -> bool:
    return line.phrases[0].is_value and len(line.phrases) == 1 and line.drop_from(above) < 3 and _aligns(line, [above])


def _aligns(line: Line, rows: list[Line]) -> bool:
    known = [phrase for row in rows for phrase in _values(row)]
    return all(any(p.left < other.right and other.left < p.right for other in known) for p in _values(line))


def _runs_on(lines: list[Line], run: list[int], index: int, edge: Edge) -> bool:
    """Whether the row at `index` belongs to the table whose rows so far are `run`."""
    last, row = run[-1], lines[index]
    between = lines[last + 1 : index]
    if len(between) > _MOST_LINES_BETWEEN_ROWS:
        return False
    if any(lines[at + 1].drop_from(lines[at]) > _WIDEST_DROP for at in range(last, index)):
        return False
    if (row.block != lines[last].block or len(between) > 2) and not _aligns(row, [lines[at] for at in run[-30:]]):
        return False
    wide = 0
    for above, line in pairwise(lines[last:index]):
        over = edge.over(line) if len(line.phrases) > 1 or line.right > edge.numbers else []
        is_wrapped = over and line.drop_from(above) < 1.5 and wraps_cells(line, lines[last])
        if statement_kind(line.text) or (over and not is_wrapped and not _is_row_of_words(line, over)):
            return False
        if not over and line.right > edge.numbers + 2 * line.size:
            wide += 1
            if wide > 2 or _ENDS_SENTENCE.search(line.text):
                return False
    return True


def _is_row_of_words(line: Line, over: list[Phrase]) -> bool:
    """Such as "Expected life, 5 years, 6 years", or a heading in the middle of the page. A new header is neither."""
    if any(has_year(phrase.text) for phrase in over):
        return False
    if len(over) == len(line.phrases):
        return len(over) == 1 and (over[0].text.isupper() or over[0].is_value)
    return not find_scale(line.phrases[0].text) and all(phrase.text[0].isdecimal() for phrase in over)


def _find_header(lines: list[Line], floor: int, first_row: int, edge: Edge) -> tuple[int, int]:
    """Look upward, past the names of sections, for the lines that stand over the numbers."""
    start = body = first_row
    for index in range(first_row - 1, max(floor, first_row - _MOST_HEADER_LINES - _MOST_SECTION_LINES) - 1, -1):
        line = lines[index]
        found = start < body
        if lines[index + 1].drop_from(line) > (3 if found else _WIDEST_DROP) or statement_kind(line.phrases[0].text):
            break
        if found and line.page != lines[index + 1].page and len(line.phrases) == 1 and not has_year(line.text):
            break
        over = edge.over(line)
        if (
            over
            and not (found and _is_centred_title(line, lines[first_row], edge))
            and not (len(over[-1].words) > _WORDS_IN_A_CELL and _ENDS_SENTENCE.search(line.text))
        ):
            start, body = index, body if found else index + 1
        elif found:
            if start - index > 1 or line.right > edge.numbers + line.size:
                break
        elif first_row - index > _MOST_SECTION_LINES or _ENDS_SENTENCE.search(line.text):
            break
    # "Expected life, 7 years, 6 years" under a line of years is the first row.
    while any(has_year(line.text) for line in lines[start : body - 1]) and start < body - 1:
        over = edge.over(lines[body - 1])
        if len(over) == len(lines[body - 1].phrases) or not _is_row_of_words(lines[body - 1], over):
            break
        body -= 1
    if start == body:  # With no header, only the lines that lead straight into the first row are its own.
        while body > floor and first_row - body < 2 and _leads_in(lines[body - 1], lines[body], edge):
            start = body = body - 1
    return start, body


def _is_centred_title(line: Line, row: Line, edge: Edge) -> bool:
    """A title stands over the middle of the whole table, and a heading over the middle of its columns."""
    phrase = line.phrases[0]
    is_centred = abs(phrase.centre - (row.left + row.right) / 2) < 2 * line.size and len(phrase.words) > 2
    return (
        len(line.phrases) == 1
        and (is_centred or (line.right < edge.numbers and line.text.isupper()))
        and not row.phrases[0].is_value
    )


def _leads_in(line: Line, below: Line, edge: Edge) -> bool:
    is_close = line.right < edge.numbers and below.drop_from(line) < 1.6 and line.block == below.block
    return is_close and (below.text[0].islower() or below.phrases[0].is_value)


def _ends_label(line: Line, row: Line, edge: Edge) -> bool:
    is_close = line.right < edge.numbers and line.drop_from(row) < 1.4 and line.block == row.block
    return is_close and (line.text[0].islower() or line.drop_from(row) < 0.8)
