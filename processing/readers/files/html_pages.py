"""Read an HTML page's tables and paragraphs."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice

from lxml import etree

from modeling_elastic.processing.limits import check_merged_span, check_table_size
from modeling_elastic.processing.readers.files.contents import Contents, decode
from modeling_elastic.processing.tables.headers import is_amount
from modeling_elastic.processing.text.quantities import Cell, read_cell

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = _HEADINGS | {
    "address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "div", "dt", "figcaption",
    "footer", "header", "hr", "li", "main", "nav", "p", "pre", "section", "table", "tr",
}  # fmt: skip
_BREAKS = _BLOCKS | {"br", "td", "th"}
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_RAISED = re.compile(r"vertical-align\s*:\s*super", re.IGNORECASE)
_FOOTNOTE_MARK = re.compile(r"(?:[(\[]?(?:\d\d?|[a-z]|[*†‡]+)[)\]]?,? ?){1,3}")
_OPENING = re.compile(r"(?:[A-Z]{0,2}\$|[€£¥])? ?\(?")
_CLOSING = re.compile(r"\)? ?(?:%|bps|pts)? ?\)?")
_LONGEST_CAPTION = 200


@dataclass(slots=True)
class _Box:
    """A cell and the rectangle that it covers."""

    text: str
    row: int
    column: int
    height: int
    width: int


def read_html(data: bytes, name: str) -> Contents:
    return parse_html(decode(data, name), name)


def parse_html(text: str, name: str) -> Contents:
    contents: Contents = {"tables": [], "passages": []}
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(text.encode(), parser)
    if fatal := parser.error_log.filter_from_fatals():
        raise ValueError(f"{name} is not readable HTML (line {fatal[0].line}: {fatal[0].message.strip()})")
    if root is None:
        return contents
    _tidy(root)

    pieces: list[str] = []
    heading = ""
    since_table: list[str] = []
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if element.tag in _BLOCKS and (paragraph := " ".join("".join(pieces).split())):
            pieces.clear()
            contents["passages"].append({"text": paragraph, "file": name})
            since_table.append(paragraph)
            if event == "end" and element.tag in _HEADINGS:
                heading, since_table = paragraph, []
        if event == "end":
            pieces.append(element.tail or "")
        elif element.tag == "table" and (rows := _read_table(element, name)):
            walk.skip_subtree()
            titles = [text for text in since_table[-3:-1] if not text.endswith(".")]
            above = [heading, *titles, *since_table[-1:], *map(_text, element.findall("caption"))]
            caption = " ".join(part for part in above if 0 < len(part) <= _LONGEST_CAPTION)
            contents["tables"].append({"rows": rows, "file": name, "sheet": None, "caption": caption})
            since_table = []
        else:
            pieces.append(element.text or "")
    return contents


def _tidy(root: etree._Element) -> None:
    """Remove what a reader does not see, bracket footnote marks, and put spaces where the layout parts words."""
    etree.strip_elements(root, "head", "script", "style", "template", with_tail=False)
    for element in list(root.iter()):
        style = element.get("style", "")
        if element.get("hidden") is not None or _HIDDEN.search(style):
            element.clear(keep_tail=True)
            element.tag = "span"
        elif (element.tag == "sup" or _RAISED.search(style)) and (mark := _footnote_mark(element)):
            element.clear(keep_tail=True)
            element.text = "²" if mark == "2" else "*"
        elif element.tag in _BREAKS:
            element.text = " " + (element.text or "")
            element.tail = " " + (element.tail or "")


def _footnote_mark(raised: etree._Element) -> str:
    if len(list(islice(raised.iter(), 4))) == 4:  # an unclosed <sup> holds the rest of the page
        return ""
    return text if _FOOTNOTE_MARK.fullmatch(text := _text(raised)) else ""


def _text(element: etree._Element) -> str:
    return " ".join(("".join(element.itertext()) if len(element) else element.text or "").split())


def _read_table(table: etree._Element, name: str) -> list[list[Cell]]:
    """A table's grid, or nothing if it only lays out text or other tables."""
    if table.find(".//table") is not None:
        return []
    lines = _place_cells(table, name)
    if not any(is_amount(read_cell(box.text)) or box.text.isdecimal() for line in lines for box in line[1:]):
        is_one_column = all(len(line) == 1 for line in lines)
        if not is_one_column or not any(read_cell(line[0].text) for line in lines):
            return []
    vacated = set().union(*map(_join_symbols, lines))
    boxes = [box for line in lines for box in line if box.text]
    amounts = {id(box) for box in boxes if is_amount(read_cell(box.text))}
    usage = Counter(box.column for box in boxes if id(box) in amounts and box.width == 1)
    width = max(box.column + box.width for box in boxes)
    rows: list[list[Cell]] = [[""] * (width + 1) for _ in lines]
    for box in boxes:
        columns = range(box.column, box.column + box.width)
        if id(box) in amounts:  # written once, where its neighbours above and below are
            rows[box.row][max(reversed(columns), key=usage.__getitem__)] = box.text
            continue
        if box.width == 1 and box.column in vacated and not usage[box.column]:  # a heading above the "$"
            columns = range(box.column, box.column + 2)
        for row in rows[box.row : box.row + box.height]:
            row[columns.start : columns.stop] = [box.text] * len(columns)
    return [row[:width] for row in rows]


def _place_cells(table: etree._Element, name: str) -> list[list[_Box]]:
    lines: list[list[_Box]] = []
    taken_until: dict[int, int] = {}
    width = 0
    sources = sorted(table.iter("tr"), key=lambda line: line.getparent().tag == "tfoot")
    for row, source in enumerate(sources):
        lines.append([])
        column = 0
        for cell in source.iter("td", "th"):
            while taken_until.get(column, 0) > row:
                column += 1
            box = _Box(_text(cell), row, column, _span(cell.get("rowspan")), _span(cell.get("colspan")))
            check_merged_span(box.height, box.width, name)
            if box.height > 1:
                taken_until |= dict.fromkeys(range(column, column + box.width), row + box.height)
            lines[-1].append(box)
            column += box.width
            width = max(width, column)
            check_table_size(len(sources), width, name)
    return lines


def _span(attribute: str | None) -> int:
    digits = re.match(r"\s*(\d{1,18})", attribute) if attribute else None
    return max(1, int(digits[1])) if digits else 1


def _join_symbols(line: list[_Box]) -> set[int]:
    """Give a "$" or ")" in a cell of its own to its number, and return the columns that "$" signs left."""
    vacated = set()
    filled = [box for box in line if box.text]
    for at, box in enumerate(filled):
        before, after = filled[at - 1] if at else None, filled[at + 1] if at + 1 < len(filled) else None
        if after and _OPENING.fullmatch(box.text) and (read_cell(after.text) or after.text in "—–-"):
            after.text, box.text = box.text + after.text, ""
            vacated.add(box.column)
        elif before and _CLOSING.fullmatch(box.text) and (read_cell(before.text) or before.text in ("—", "–", "-")):
            before.text, box.text = before.text + box.text, ""
    return vacated
