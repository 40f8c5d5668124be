"""Read a document's tables: each with its caption, and whole if it runs over a page."""

import re
from dataclasses import dataclass
from itertools import pairwise

from modeling_elastic.processing.readers.files.pdf.grids import Grid, read_grid
from modeling_elastic.processing.readers.files.pdf.lines import Line
from modeling_elastic.processing.readers.files.pdf.prose import last_sentence, paragraph_text, split_paragraphs
from modeling_elastic.processing.readers.files.pdf.regions import find_regions
from modeling_elastic.processing.readers.files.pdf.statements import mark_primary, statement_kind
from modeling_elastic.processing.tables.headers import has_year
from modeling_elastic.processing.tables.values import RawTable
from modeling_elastic.processing.text.numerals import find_scale

_CAPTION_LINES = 8
_WORDS_IN_A_HEADING = 14
_CONTINUED = re.compile(r"\bcont(?:inued|['’]?d)\b", re.IGNORECASE)
_STRAY_LETTER = re.compile(r" (?=[A-Za-z]$)")
_PAGE_REFERENCE = re.compile(r"\d{1,3}")


@dataclass
class _Found:
    grid: Grid
    caption: list[str]
    title: str  # Of a financial statement; empty for other tables.
    last_line: Line


def read_tables(lines: list[Line], name: str) -> tuple[list[RawTable], list[list[Line]]]:
    """The tables, and the runs of lines that lie between them."""
    found: list[_Found] = []
    prose: list[list[Line]] = []
    position = 0
    for region in find_regions(lines):
        grid = read_grid(lines[region.start : region.body], lines[region.body : region.end], region.edge)
        if _lists_pages(grid):
            continue
        above, first = lines[position : region.start], lines[region.start]
        prose.append(above)
        position = region.end
        table = _Found(grid, *_read_caption(above, first), lines[region.end - 1])
        if found and _continues(found[-1], table, above, first):
            _extend(found[-1], table, above)
            continue
        if found and not above and first.block == found[-1].last_line.block:  # One caption stands over both.
            table.caption, table.title = found[-1].caption, found[-1].title
            grid.units = grid.units or found[-1].grid.units
        found.append(table)
    tables = [_as_raw_table(table, name) for table in found]
    mark_primary([(table.title, raw) for table, raw in zip(found, tables, strict=True) if table.title])
    return tables, [*prose, lines[position:]]


def _lists_pages(grid: Grid) -> bool:
    """Whether this is a table of contents, whose "Inventories 72" is no amount."""
    cells = [cell for row in grid.rows for cell in row[1:] if cell]
    if len(grid.rows[0]) != 2:
        return False
    if grid.header and re.search(r"\bpages?\b(?: no\.?| number)?$", grid.header[1], re.IGNORECASE):
        return True
    if grid.header or len(cells) < 5 or not all(map(_PAGE_REFERENCE.fullmatch, cells)):
        return False
    return all(int(a) <= int(b) for a, b in pairwise(cells))


def _read_caption(above: list[Line], first: Line) -> tuple[list[str], str]:
    """The headings over a table, back to the sentence that introduces it; and the title among them of a statement."""
    near = [line for line in above[-_CAPTION_LINES:] if line.page == first.page] or above[-3:]
    for index in reversed(range(len(near))):
        title = next((phrase.text for phrase in near[index].phrases if statement_kind(phrase.text)), None)
        if title and not any(line.text.endswith((".", ":")) and len(line.text) > 60 for line in near[index + 1 :]):
            # The unit is sometimes stated above the title.
            units = [line.text for line in near[:index] if line.text.startswith("(") and find_scale(line.text)]
            title = _STRAY_LETTER.sub("", title)
            return [title, *units, *(line.text for line in near[index + 1 :])], title
    caption: list[str] = []
    for paragraph in reversed(split_paragraphs(near)[-4:]):
        text = paragraph_text(paragraph)
        is_heading = len(text.split()) <= _WORDS_IN_A_HEADING and not text.endswith(".")
        if is_heading:
            caption.insert(0, text)
            continue
        sentence = last_sentence(text)
        if sentence.endswith(":") or re.search(r"\b(?:table|following|below)\b", sentence):
            caption.insert(0, sentence)
        break
    return caption, ""


def _continues(before: _Found, table: _Found, between: list[Line], first: Line) -> bool:
    """Whether a table at the top of a page or column carries on the one that ended the last."""
    if first.block == before.last_line.block or first.page > before.last_line.page + 1:
        return False
    if len(table.grid.rows[0]) != len(before.grid.rows[0]):
        return False
    if table.grid.header and table.grid.header[1:] != before.grid.header[1:]:
        return False
    footer = [line for line in between if line.block == before.last_line.block]
    heading = between[len(footer) :]
    if len(footer) > 3 or len(heading) > _CAPTION_LINES:
        return False
    if table.title or before.title:
        return statement_kind(table.title or before.title) == statement_kind(before.title or "-") and bool(
            table.title or len(heading) < 3
        )
    if any(_CONTINUED.search(line.text) for line in between):
        return True
    repeated = " ".join(before.caption)
    return all(line.text in repeated for line in between)


def _extend(before: _Found, table: _Found, between: list[Line]) -> None:
    if not table.grid.header and not table.title:  # What stands above the first row names a section.
        for line in between[-1:]:
            if not _CONTINUED.search(line.text) and not line.text.endswith(".") and line.text not in before.caption:
                before.grid.rows.append([line.text, *[""] * (len(table.grid.rows[0]) - 1)])
                before.grid.pages.append(line.page)
    before.grid.rows += table.grid.rows
    before.grid.pages += table.grid.pages
    before.last_line = table.last_line


def _as_raw_table(table: _Found, name: str) -> RawTable:
    grid, caption = table.grid, table.caption
    if table.title and any(map(has_year, grid.header[1:])):  # The company's name and the dates would add only noise.
        caption = [text for text in caption if text == table.title or find_scale(text)]
    header = [grid.header] if grid.header else []
    raw: RawTable = {
        "rows": [list(row) for row in header + grid.rows],
        "file": name,
        "caption": " ".join(dict.fromkeys(caption + grid.units)),
        "header_rows": len(header),
        "page": grid.pages[0],
    }
    if grid.pages[-1] != grid.pages[0]:
        raw["row_pages"] = grid.pages[: len(header)] + grid.pages
    return raw
