"""Read Markdown, with its pipe tables and any HTML in it."""

from markdown_it import MarkdownIt

from modeling_elastic.processing.limits import check_table_size
from modeling_elastic.processing.readers.files.contents import Contents, decode
from modeling_elastic.processing.readers.files.html_pages import parse_html


def read_markdown(data: bytes, name: str) -> Contents:
    return parse_markdown(decode(data, name), name)


def parse_markdown(text: str, name: str) -> Contents:
    # Rendering is slow, so an oversized table is refused on its count of pipes.
    rows = width = 0
    for line in text.split("\n"):
        columns = line.strip().strip("|").count("|") + 1
        rows, width = (rows + 1, max(width, columns)) if columns > 1 else (0, 0)
        check_table_size(rows - 1, width, name)
    return parse_html(MarkdownIt("commonmark").enable("table").render(text), name)
