"""Read plain text: prose, and any table that was pasted or piped in with it."""

import re
from collections import Counter
from itertools import groupby

from modeling_elastic.processing.limits import check_table_size
from modeling_elastic.processing.quantities import Cell, read_cell
from modeling_elastic.processing.readers.delimited import find_delimiter, read_delimited_rows, split_rows
from modeling_elastic.processing.readers.documents import Document, Passage, decode
from modeling_elastic.processing.readers.html_pages import parse_html
from modeling_elastic.processing.readers.markdown_pages import parse_markdown

_MARKDOWN_RULE = re.compile(r"^(?=[^|\n]*+\|)(?=[^-\n]*+-)[ \t|:-]++$", re.MULTILINE)
_HTML_START = re.compile(r"\s*<(?:!doctype|\?xml|html|body|table|div|p|h\d|meta)\b", re.IGNORECASE)
_RULE = re.compile(r"[-=_+|\s]*")
_DELIMITER = re.compile(r"[,;\t|]")
_COLUMN_GAP = re.compile(r"(?<![$€£ ]) {2,}")
_SENTENCE_END = re.compile(r"[.!?][\"”)]?$")
_CLAUSE = re.compile(r", [a-z]+ \S+ [^\s,]")
_TIGHT_DELIMITER = re.compile(r"[;|]\S|\D,\S|,(?!\d{3})\S| \| |   ")
# The comma of "Revenue: 1,200" is no delimiter.
_SPACED_NUMBER = re.compile(r"(?<=[ $€£])\d{1,3}(?:,\d{3})++(?![\d,])")
_WORDS_IN_A_SENTENCE = 6
_WORDS_IN_A_TITLE = 20
_LINES_TO_SAMPLE = 200


def read_text(data: bytes, name: str) -> Document:
    text = decode(data, name)
    if _HTML_START.match(text):
        return parse_html(text, name)
    if _MARKDOWN_RULE.search(text) and (page := parse_markdown(text, name))["tables"]:
        return page

    lines = text.split("\n")
    delimited = (line for line in lines if _DELIMITER.search(line) and _may_be_row(line))
    sample = [line for line, _ in zip(delimited, range(_LINES_TO_SAMPLE), strict=False)]
    delimiter = find_delimiter("\n".join(sample)) if sample else "\t"
    rows: list[list[Cell]] = []
    passages: list[Passage] = []
    width = 1
    for is_blank, group in groupby(lines, key=lambda line: not line.strip()):
        block = list(group)
        cells = [[] if is_blank else _split_line(line, delimiter, name) for line in block]
        start, end = (0, 0) if is_blank else _table_lines(cells, block, width)
        width = max(map(len, cells[start:end]), default=width)
        if end:
            check_table_size(len(rows) + end, width, name)
        above, below = (" ".join(" ".join(part).split()) for part in (block[:start], block[end:]))
        passages += [{"text": prose, "file": name} for prose in (above, below) if prose]
        # Each line keeps its row, so that a cell's address names its line. Short prose may be a title or a unit.
        rows += _title_rows(above, start) + cells[start:end] + _title_rows(below, len(block) - end)
    return {"tables": read_delimited_rows(rows, delimiter, name)["tables"], "passages": passages}


def _may_be_row(line: str) -> bool:
    is_sentence = _SENTENCE_END.search(line.rstrip()[-2:]) and line.count(" ") >= _WORDS_IN_A_SENTENCE - 1
    is_sentence = is_sentence or (_CLAUSE.search(line) and not _TIGHT_DELIMITER.search(line))
    return not is_sentence or "\t" in line


def _split_line(line: str, delimiter: str, name: str) -> list[Cell]:
    if _RULE.fullmatch(line):
        return []
    if not _may_be_row(line):
        return [line]
    if delimiter in _SPACED_NUMBER.sub("", line) and line.count('"') % 2 == 0:
        is_aligned = delimiter == "," and len(_COLUMN_GAP.findall(line.strip())) > line.count(", ")
        if not is_aligned and (delimiter + '"' in line or line.startswith('"') or '"' not in line):
            return split_rows(line.strip("|") if delimiter == "|" else line, delimiter, name)[0]
    cells: list[Cell] = list(_COLUMN_GAP.split(line.strip()))
    return ["", *cells] if line.startswith("    ") and len(cells) > 1 and not _has_amount(cells) else cells


def _has_amount(cells: list[Cell]) -> bool:
    return any((number := read_cell(cell)) and not number.is_date for cell in cells)


def _table_lines(cells: list[list[Cell]], lines: list[str], width_above: int) -> tuple[int, int]:
    """Where a table starts and ends in a block of lines; (0, 0) if the block is prose."""
    split = [index for index, row in enumerate(cells) if len(row) > 1]
    if not split:
        return 0, 0
    start, end = split[0], split[-1] + 1
    [(width, count)] = Counter(len(cells[index]) for index in split).most_common(1)
    numeric = sum(any(map(read_cell, cells[index])) for index in split[:_LINES_TO_SAMPLE])
    regular = count > 1 or width == width_above or len(split) == len(lines) > 1
    lone_header = len(lines) == 1 and ", " not in lines[0]
    if (regular or lone_header) and 2 * numeric >= min(len(split), _LINES_TO_SAMPLE) - lone_header:
        return (start, end) if 2 * len(split) >= end - start else (0, 0)
    return 0, 0


def _title_rows(prose: str, count: int) -> list[list[Cell]]:
    rows: list[list[Cell]] = [[] for _ in range(count)]
    if prose and prose.count(" ") < _WORDS_IN_A_TITLE and not _RULE.fullmatch(prose):
        rows[-1] = [prose]
    return rows
