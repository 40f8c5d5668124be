"""Read plain text: prose, and any table that was pasted or piped in with it."""

import csv
import re
from collections import Counter
from itertools import groupby, islice, takewhile

from modeling_elastic.processing.limits import check_table_size
from modeling_elastic.processing.readers.files.contents import Contents, Passage, decode
from modeling_elastic.processing.readers.files.data_files import read_json
from modeling_elastic.processing.readers.files.delimited import (
    SEPARATOR_LINE,
    find_delimiter,
    parse_csv,
    read_delimited_rows,
    split_at_tabs,
)
from modeling_elastic.processing.readers.files.html_pages import parse_html
from modeling_elastic.processing.readers.files.markdown_pages import DIVIDER, parse_markdown
from modeling_elastic.processing.text.numerals import YEAR
from modeling_elastic.processing.text.quantities import Cell, cell_text, find_quantities, read_cell

_HTML_START = re.compile(r"\s*<(?:!doctype|\?xml|html|body|table|div|p|h\d|meta)\b", re.IGNORECASE)
_JSON_START = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_RULE = re.compile(r"[-=_+|\s]*")
_DELIMITER = re.compile(r"[,;\t|]")
_COLUMN_GAP = re.compile(r"(?<![$€£ ]) {2,}")
_WIDE_GAP = re.compile("[ \xa0]{2,}")  # as in text that was copied from a web page
_LOOSE_SYMBOL = re.compile(r"(?<=[$€£(]) +| (?=[%)])")
_YEAR = re.compile(rf"(?:FY ?)?{YEAR}|FY\d\d")
_SENTENCE_END = re.compile(r"[.!?][\"”)]?$")
_CLAUSE = re.compile(r", [a-z]+ \S+ [^\s,]")
_TIGHT_DELIMITER = re.compile(r'\t|[;|]\S|\D,[^\s"”]|,(?!\d{3})[^\s"”]|,"\S| \| |\S   ')
_QUOTED_CELL = re.compile(r'(?:^|(?<=[,;\t]))"[^"\s][^"\t]{0,500}+"(?=[,;\t]|$)', re.MULTILINE)
# The comma of "Revenue: 1,200" is no delimiter.
_SPACED_NUMBER = re.compile(r"(?<=[ $€£])\d{1,3}(?:,\d{3})++(?![\d,])")
_WORDS_IN_A_SENTENCE = 6
_WORDS_IN_A_TITLE = 20
_LINES_TO_SAMPLE = 200
_LINES_OF_A_LIST = 3
_END = 8_000  # characters


def read_text(data: bytes, name: str) -> Contents:
    text = decode(data, name)
    if _HTML_START.match(text):
        return parse_html(text, name)
    if _JSON_START.match(text):
        return read_json(data, name)
    if DIVIDER.search(text) and (page := parse_markdown(text, name))["tables"]:
        return page
    if SEPARATOR_LINE.match(text) or _is_csv(text):
        return parse_csv(text.encode(), name)

    text = _WIDE_GAP.sub(lambda gap: " " * len(gap[0]), text) if "\xa0" in text else text
    lines = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text).split("\n")
    delimited = (line for line in lines if _DELIMITER.search(line) and _may_be_row(line))
    sample = list(islice(delimited, _LINES_TO_SAMPLE))
    delimiter = find_delimiter("\n".join(sample)) if sample else "\t"
    rows: list[list[Cell]] = []
    passages: list[Passage] = []
    width = 1
    for is_blank, group in groupby(lines, key=lambda line: not line.strip()):
        block = list(group)
        cells = [[] if is_blank else _split_line(line, delimiter) for line in block]
        if not is_blank and sum(len(row) > 1 for row in cells) < 2:
            cells = _split_under_years(block) or cells
        _place_short_rows(cells, block)
        start, end = (0, 0) if is_blank else _table_lines(cells, block, width)
        width = max(map(len, cells[start:end]), default=width)
        if end:
            check_table_size(len(rows) + end, width, name)
        above, below = (" ".join(" ".join(part).split()) for part in (block[:start], block[end:]))
        passages += [{"text": prose, "file": name} for prose in (above, below) if prose]
        # Each line keeps its row, so that a cell's address names its line. Short prose may be a title or a unit.
        rows += _title_rows(above, start) + cells[start:end] + _title_rows(below, len(block) - end)
    return {"tables": read_delimited_rows(rows, delimiter, name)["tables"], "passages": passages}


def _is_csv(text: str) -> bool:
    """Whether it begins and ends with delimited rows of one width, and at most a few titles and notes."""
    ends = text if len(text) < 2 * _END else text[:_END].rpartition("\n")[0] + "\n" + text[-_END:].partition("\n")[2]
    lines = [line for line in _QUOTED_CELL.sub("cell", ends).split("\n") if line.strip()]
    if len(lines) < _LINES_OF_A_LIST or sum(bool(_TIGHT_DELIMITER.search(line)) for line in lines) < len(lines) / 2:
        return False
    if (delimiter := find_delimiter(text)) == "|" and any(line.strip()[0] == "|" for line in lines):
        return False
    widths = [_SPACED_NUMBER.sub("", line).count(delimiter) for line in lines]
    [(width, count)] = Counter(widths).most_common(1)
    others = [line for line, own in zip(lines, widths, strict=True) if own != width]
    is_prose = any(_SENTENCE_END.search(line) or line.count(" ") >= _WORDS_IN_A_TITLE for line in others)
    has_rules = any(_RULE.fullmatch(line) for line in lines)
    return width > 0 and count >= 0.75 * len(lines) and not has_rules and (len(ends) > _END or not is_prose)


def _may_be_row(line: str) -> bool:
    if len(line) > csv.field_size_limit():
        return False
    ends_a_sentence = _SENTENCE_END.search(line.rstrip()[-2:]) and line.count(" ") >= _WORDS_IN_A_SENTENCE - 1
    return not (ends_a_sentence or _CLAUSE.search(line)) or bool(_TIGHT_DELIMITER.search(line))


def _split_line(line: str, delimiter: str) -> list[Cell]:
    if _RULE.fullmatch(line):
        return []
    if not _may_be_row(line):
        return [line]
    is_aligned = delimiter == "," and len(_COLUMN_GAP.findall(line.strip())) > line.count(", ")
    if delimiter in _SPACED_NUMBER.sub("", line) and not is_aligned:
        if delimiter == "\t":
            return split_at_tabs(line)
        line = line.strip().strip("|") if delimiter == "|" else line
        return list(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)))
    cells: list[Cell] = list(_COLUMN_GAP.split(line.strip()))
    return ["", *cells] if line.startswith("    ") and len(cells) > 1 and not _has_amount(cells) else cells


def _place_short_rows(rows: list[list[Cell]], lines: list[str]) -> None:
    """In a table aligned with spaces, a row with a blank cell shows only by position which cell that is."""
    width = max(map(len, rows))
    short = [index for index, row in enumerate(rows) if 1 < len(row) < width and _has_amount(row)]
    sample = islice((line for row, line in zip(rows, lines, strict=True) if len(row) == width), _LINES_TO_SAMPLE)
    full = [spans for spans in map(_spans, sample if short else []) if len(spans) == width]
    if not full:
        return
    columns = [(min(start for start, _ in spans), max(end for _, end in spans)) for spans in zip(*full, strict=True)]
    for index in short:
        places = [
            max(range(width), key=lambda at: min(end, columns[at][1]) - max(start, columns[at][0]))
            for start, end in _spans(lines[index])
        ]
        if len(set(places)) == len(places) == len(rows[index]):
            placed = dict(zip(places, rows[index], strict=True))
            rows[index] = [placed.get(column, "") for column in range(width)]


def _spans(line: str) -> list[tuple[int, int]]:
    """Where the cells of an aligned line start and end."""
    start, end = len(line) - len(line.lstrip()), len(line.rstrip())
    edges = [start, *(edge for gap in _COLUMN_GAP.finditer(line, start, end) for edge in gap.span()), end]
    return list(zip(edges[::2], edges[1::2], strict=True))


def _split_under_years(lines: list[str]) -> list[list[Cell]]:
    """A table copied from a PDF has only single spaces. A line that ends in years tells how many columns it has."""
    rows: list[list[Cell]] = []
    columns = 0
    for line in lines:
        words = _LOOSE_SYMBOL.sub("", line).split()
        if not columns:
            years = len(list(takewhile(_YEAR.fullmatch, reversed(words))))
            columns = years if years > 1 else 0
        values = words[-columns:] if columns else []
        is_row = columns and len(values) == columns and all(read_cell(word) or word in "—–-" for word in values)
        rows.append([" ".join(words[:-columns]), *values] if is_row and not line.endswith(".") else [line])
    return rows if columns else []


def _has_amount(cells: list[Cell]) -> bool:
    return any((number := read_cell(cell)) and not number.is_date for cell in cells)


def _table_lines(cells: list[list[Cell]], lines: list[str], width_above: int) -> tuple[int, int]:
    """Where a table starts and ends in a block of lines; (0, 0) if the block is prose."""
    split = [index for index, row in enumerate(cells) if len(row) > 1]
    sample = split[:_LINES_TO_SAMPLE]
    is_alone = len(lines) == 1 and len(cells[0]) != width_above
    if not split or 2 * sum(_is_broken_sentence(cells[index], is_alone) for index in sample) > len(sample):
        return 0, 0
    start, end = split[0], split[-1] + 1
    [(width, count)] = Counter(len(cells[index]) for index in split).most_common(1)
    numeric = sum(any(map(read_cell, cells[index])) for index in sample)
    regular = count > 1 or width == width_above or len(split) == len(lines) > 1
    lone_header = len(lines) == 1 and ", " not in lines[0]
    if (regular or lone_header) and 2 * numeric >= len(sample) - lone_header:
        return (start, end) if 2 * len(split) >= end - start else (0, 0)
    return 0, 0


def _is_broken_sentence(cells: list[Cell], is_alone: bool) -> bool:
    """Whether a line is prose that has a tab or a run of spaces in it, or after the number of a list's item."""
    texts = [text for text in map(cell_text, cells) if text]
    if not texts or sum(text.count(" ") + 1 for text in texts) < _WORDS_IN_A_SENTENCE - 2 * is_alone:
        return False
    # A heading such as "Unit No." ends in a full stop too.
    ends = bool(_SENTENCE_END.search(texts[-1])) and (texts[-1].count(" ") > 2 or not texts[-1][0].isupper())
    if _has_amount(list(texts[1:])):
        return is_alone and (ends or (texts[-1][0].islower() and " " in texts[-1]))
    phrases = (text for text in texts if " " in text and not read_cell(text))
    return ends or (is_alone and any(not number.is_date for text in phrases for number in find_quantities(text)))


def _title_rows(prose: str, count: int) -> list[list[Cell]]:
    rows: list[list[Cell]] = [[] for _ in range(count)]
    if prose and prose.count(" ") < _WORDS_IN_A_TITLE and not _RULE.fullmatch(prose):
        rows[-1] = [prose]
    return rows
