"""Read Markdown, with its pipe tables and any HTML in it."""

import re
from itertools import groupby

from markdown_it import MarkdownIt

from modeling_elastic.processing.limits import check_cell_count, check_table_size
from modeling_elastic.processing.readers.files.contents import Contents, decode
from modeling_elastic.processing.readers.files.html_pages import parse_html
from modeling_elastic.processing.text.quantities import read_cell

DIVIDER = re.compile(r"^(?=[^|\n]*+\|)(?=[^-\n]*+-)[ \t|:-]++$", re.MULTILINE)
_ROWS_TO_SAMPLE = 20


def read_markdown(data: bytes, name: str) -> Contents:
    return parse_markdown(decode(data, name), name)


def parse_markdown(text: str, name: str) -> Contents:
    # Rendering is slow, so an oversized table is refused on its count of pipes.
    lines: list[str] = []
    cells = 0
    for has_pipes, group in groupby(text.split("\n"), key=lambda line: len(_cells(line)) > 1):
        block = list(group)
        if has_pipes:
            width = max(len(_cells(line)) for line in block)
            check_table_size(len(block) - 1, width, name)
            check_cell_count(cells := cells + (len(block) - 1) * width, name)
        lines += _with_divider(block) if has_pipes else block
    return parse_html(MarkdownIt("commonmark").enable("table").render("\n".join(lines)), name)


def _cells(line: str) -> list[str]:
    return line.strip().strip("|").split("|")


def _with_divider(block: list[str]) -> list[str]:
    """Markdown takes a table for a paragraph unless a divider as wide as its header follows that header."""
    divider = "|" + "-|" * (block[0].strip().removeprefix("|").removesuffix("|").replace("\\|", "").count("|") + 1)
    sample = block[:_ROWS_TO_SAMPLE]
    if block[0].lstrip().startswith(("<", ">", "- ", "* ")) or any(map(DIVIDER.match, sample)):
        return block
    if not any(read_cell(cell) for line in sample[1:] for cell in _cells(line)):
        return block
    return [block[0], divider, *block[1:], ""]
