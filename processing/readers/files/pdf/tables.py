"""Read a document's tables: each with its caption, and whole if it runs over a page."""

import re
from dataclasses import dataclass
from itertools import pairwise

from modeling_elastic.processing.readers.files.pdf.grids import Grid, read_grid
from modeling_elastic.processing.readers.files.pdf.lines import Line
from modeling_elastic.processing.readers.files.pdf.prose import last_sentence, paragraph_text, split_paragraphs
from modeling_elastic.processing.readers.files.pdf.regions import find_regions
from modeling_elastic.processing.readers.files.pdf.rules import Rule
from modeling_elastic.processing.readers.files.pdf.statements import mark_primary, statement_kind
from modeling_elastic.processing.tables.headers import has_year
from modeling_elastic.processing.tables.totals import name_subtotals
from modeling_elastic.processing.tables.values import RawTable
from modeling_elastic.processing.text.numerals import find_currency, find_scale
from modeling_elastic.processing.text.quantities import read_cell

_CAPTION_LINES = 8
_WORDS_IN_A_HEADING = 14
_CONTINUED = re.compile(r"\bcont(?:inued|['’]?d)\b", re.IGNORECASE)
_STRAY_LETTER = re.compile(r" (?=[A-Za-z]$)")
_NOTES_TITLE = re.compile(r"notes to [\w ]{0,40}financial statements", re.IGNORECASE)
_TABLES_ARE_IN = re.compile(
    r"\b(?:tabular (?:dollars|amounts)|(?:dollars|amounts) in (?:the )?tables)\b[^.]{0,40}?"
    r" in ((?:thousand|[mb]illion)s)",
    re.IGNORECASE,
)
_CENTS = re.compile(r"\.\d\d")
_PAGE_REFERENCE = re.compile(r"\d{1,3}")


@dataclass
class _Found:
    grid: Grid
    caption: list[str]
    title: str  # Of a financial statement; empty for other tables.
    last_line: Line


def read_tables(lines: list[Line], rules: dict[int, list[Rule]], name: str) -> tuple[list[RawTable], list[list[Line]]]:
    """The tables, and the runs of lines that lie between them."""
    found: list[_Found] = []
    prose: list[list[Line]] = []
    position, unit = 0, ""
    for region in find_regions(lines):
        header, body = lines[region.start : region.body], lines[region.body : region.end]
        grid = read_grid(header, body, region.edge, rules.get(lines[region.start].page, []))
        if _lists_pages(grid):
            continue
        above, first = lines[position : region.start], lines[region.start]
        prose.append(above)
        unit = _standing_unit(above) or unit
        position = region.end
        table = _Found(grid, *read_caption(above, first), lines[region.end - 1])
        if found and _widen(found[-1].grid, grid):
            continue
        if found and _continues(found[-1], table, above, first):
            _extend(found[-1], table, above)
            continue
        if found and not above and first.block == found[-1].last_line.block:  # One caption stands over both.
            table.caption, table.title = found[-1].caption, found[-1].title
            grid.units = grid.units or found[-1].grid.units
        if unit and _lacks_unit(table):
            grid.units.append(unit)
        found.append(table)
    tables = [_as_raw_table(table, name) for table in found]
    mark_primary([(table.title, raw) for table, raw in zip(found, tables, strict=True) if table.title])
    return tables, [*prose, lines[position:]]


def _lists_pages(grid: Grid) -> bool:
    """Whether this is a table of contents, whose "Inventories 72" is no amount."""
    if grid.header and re.fullmatch(r"(?:.* )?page(?: no\.?| number)?", grid.header[-1], re.IGNORECASE):
        return sum(map(bool, grid.header[1:])) == 1
    cells = [row[-1] for row in grid.rows if row[-1]]
    if grid.header or len(cells) < 5 or not all(map(_PAGE_REFERENCE.fullmatch, cells)):
        return False
    if any(read_cell(cell) for row in grid.rows for cell in row[1:-1]):
        return False
    return all(int(a) <= int(b) for a, b in pairwise(cells))


def read_caption(above: list[Line], first: Line) -> tuple[list[str], str]:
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


def _standing_unit(lines: list[Line]) -> str:
    """A unit that the report states once, for all the tables after it."""
    for index, (above, line) in enumerate(pairwise(lines)):
        if _NOTES_TITLE.fullmatch(above.text):
            units = (each.text for each in lines[index + 1 : index + 3] if each.text.startswith("("))
            if unit := next(filter(find_scale, units), ""):
                return unit
        if stated := _TABLES_ARE_IN.search(f"{above.text} {line.text}"):
            return f"(in {stated[1]})"
    return ""


def _lacks_unit(table: _Found) -> bool:
    """Whether it holds sums of money, and not prices, without saying in what unit."""
    grid = table.grid
    money = [cell for row in grid.rows for cell in row[1:] if find_currency(cell)]
    texts = (*table.caption, *grid.units, *grid.header, *(row[0] for row in grid.rows))
    return 2 * sum(bool(_CENTS.search(cell)) for cell in money) < len(money) and not any(map(find_scale, texts))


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


def _widen(grid: Grid, more: Grid) -> bool:
    """Take in the columns that a spreadsheet printed on a later page, level with these rows but without labels."""
    levels = {round(line.baseline): index for index, line in enumerate(grid.lines)}
    places = [levels.get(round(line.baseline), -1) for line in more.lines]
    has_labels = not all(line.phrases[0].is_value for line in more.lines)
    is_later = grid.lines[0].page == grid.lines[-1].page < more.lines[0].page == more.lines[-1].page
    if has_labels or not is_later or -1 in places or not (grid.header and more.header):
        return False
    if grid.lines[0].phrases[0].is_value or set(more.header[1:]) <= set(grid.header):
        return False
    added = dict(zip(places, more.rows, strict=True))
    grid.header += more.header
    for index, row in enumerate(grid.rows):
        row += added.get(index, [""] * len(more.header))
    return True


def _extend(before: _Found, table: _Found, between: list[Line]) -> None:
    """What stands above or beside a continued table's header, and is not just repeated, names a section."""
    grid = table.grid
    above = [] if table.title else [line.text for line in between[-1:] if not line.text.endswith(".")]
    known = " ".join([*before.caption, *before.grid.header[:1]])
    for text in grid.header[:1] or above:
        if text not in known and not _CONTINUED.search(text):
            before.grid.rows.append([text, *[""] * (len(grid.rows[0]) - 1)])
            before.grid.lines.append(grid.lines[0])
    before.grid.rows += table.grid.rows
    before.grid.lines += table.grid.lines
    before.last_line = table.last_line


def _as_raw_table(table: _Found, name: str) -> RawTable:
    grid, caption = table.grid, table.caption
    if table.title and any(map(has_year, grid.header[1:])):  # The company's name and the dates would add only noise.
        caption = [text for text in caption if text == table.title or find_scale(text)]
    name_subtotals(grid.rows)
    pages = [line.page for line in grid.lines]
    header = [grid.header] if grid.header else []
    raw: RawTable = {
        "rows": [list(row) for row in header + grid.rows],
        "file": name,
        "caption": " ".join(dict.fromkeys(caption + grid.units)),
        "header_rows": len(header),
        "page": pages[0],
    }
    if pages[-1] != pages[0]:
        raw["row_pages"] = pages[: len(header)] + pages
    return raw
