"""Find the runs of lines that form a table: its rows of numbers, and the headings above them."""

import re
from dataclasses import dataclass

from modeling_elastic.processing.readers.files.pdf.lines import Line, Phrase
from modeling_elastic.processing.readers.files.pdf.statements import statement_kind
from modeling_elastic.processing.tables.headers import has_year
from modeling_elastic.processing.text.numerals import find_scale

_MOST_LINES_BETWEEN_ROWS = 8
_MOST_HEADER_LINES = 10
_MOST_SECTION_LINES = 5
_WIDEST_DROP = 5  # Font heights between two lines of one table.
_WORDS_IN_A_CELL = 8
_ENDS_SENTENCE = re.compile(r"[a-z)\d]{2}(?<!\bInc)(?<!\bCorp)(?<!\bLtd)(?<!\betc)\.$|follow(?:s|ing)\b.*:$")


@dataclass
class Region:
    """Positions among the lines: the header is `start:body`, and the rows are `body:end`."""

    start: int
    body: int
    end: int
    edge: float  # Where the labels end and the numbers begin.


def find_regions(lines: list[Line]) -> list[Region]:
    runs: list[list[int]] = []
    edges: list[float] = []
    for index, line in enumerate(lines):
        if not is_row(line) and not (runs and runs[-1][-1] == index - 1 and _is_lone_total(line, lines[index - 1])):
            continue
        left = next(phrase.left for phrase in _values(line))
        if runs and _runs_on(lines, runs[-1], index, min(edges[-1], left)):
            runs[-1].append(index)
            edges[-1] = min(edges[-1], left)
        else:
            runs.append([index])
            edges.append(left)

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
    if len(phrases) < 2 or not any(phrase.is_value for phrase in phrases[1:]):
        return False
    return phrases[-1].is_value or len(phrases[-1].words) < _WORDS_IN_A_CELL or len(_values(line)) > 1


def heads_columns(phrase: Phrase, edge: float) -> bool:
    """Whether a phrase stands over the numbers. A heading is often wider than they are, so it may begin before them."""
    size = phrase.words[0].size
    return phrase.right > edge and phrase.centre > edge - size and phrase.left > edge - 8 * size


def _values(line: Line) -> list[Phrase]:
    values = [phrase for phrase in line.phrases if phrase.is_value]
    is_numbered = len(values) > 1 and line.phrases[0].is_value and not line.phrases[1].is_value
    return values[1:] if is_numbered else values


def _is_lone_total(line: Line, above: Line) -> bool:
    return line.phrases[0].is_value and len(line.phrases) == 1 and line.drop_from(above) < 3 and _aligns(line, [above])


def _aligns(line: Line, rows: list[Line]) -> bool:
    known = [phrase for row in rows for phrase in _values(row)]
    return all(any(p.left < other.right and other.left < p.right for other in known) for p in _values(line))


def _runs_on(lines: list[Line], run: list[int], index: int, edge: float) -> bool:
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
    for line in between:
        over = [phrase for phrase in line.phrases if heads_columns(phrase, edge)]
        if statement_kind(line.text) or (over and not _is_row_of_words(line, over)):
            return False
        if not over and line.right > edge + 2 * line.size:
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


def _find_header(lines: list[Line], floor: int, first_row: int, edge: float) -> tuple[int, int]:
    """Look upward, past the names of sections, for the lines that stand over the numbers."""
    start = body = first_row
    for index in range(first_row - 1, max(floor, first_row - _MOST_HEADER_LINES - _MOST_SECTION_LINES) - 1, -1):
        line = lines[index]
        found = start < body
        if lines[index + 1].drop_from(line) > (3 if found else _WIDEST_DROP) or statement_kind(line.phrases[0].text):
            break
        if found and line.page != lines[index + 1].page and len(line.phrases) == 1 and not has_year(line.text):
            break
        over = [phrase for phrase in line.phrases if heads_columns(phrase, edge)]
        if over and not (len(over[-1].words) > _WORDS_IN_A_CELL and _ENDS_SENTENCE.search(line.text)):
            start, body = index, body if found else index + 1
        elif found:
            if start - index > 1 or line.right > edge + line.size:
                break
        elif first_row - index > _MOST_SECTION_LINES or _ENDS_SENTENCE.search(line.text):
            break
    if start == body:  # With no header, only the lines that lead straight into the first row are its own.
        while body > floor and first_row - body < 2 and _leads_in(lines[body - 1], lines[body], edge):
            start = body = body - 1
    return start, body


def _leads_in(line: Line, below: Line, edge: float) -> bool:
    is_close = line.right < edge and below.drop_from(line) < 1.6 and line.block == below.block
    return is_close and (below.text[0].islower() or below.phrases[0].is_value)


def _ends_label(line: Line, row: Line, edge: float) -> bool:
    is_close = line.right < edge and line.drop_from(row) < 1.4 and line.block == row.block
    return is_close and (line.text[0].islower() or line.drop_from(row) < 0.8)
