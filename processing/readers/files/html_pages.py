"""Read an HTML page's tables and paragraphs."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice

from lxml import etree

from modeling_elastic.processing.limits import MAX_TABLE_CELLS, check_cell_count, check_table_size
from modeling_elastic.processing.readers.files.contents import Contents, decode
from modeling_elastic.processing.readers.files.marks import continues, footnote_sign
from modeling_elastic.processing.tables.headers import is_amount
from modeling_elastic.processing.tables.values import RawTable
from modeling_elastic.processing.text.currencies import CURRENCY
from modeling_elastic.processing.text.quantities import Cell, read_cell

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = _HEADINGS | {
    "address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "div", "dt", "figcaption",
    "footer", "header", "hr", "li", "main", "nav", "p", "pre", "section", "table", "tr",
}  # fmt: skip
_BREAKS = _BLOCKS | {"br", "td", "th"}
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_RAISED = re.compile(r"vertical-align\s*:\s*super", re.IGNORECASE)
_SHIFTED_UP = re.compile(
    r"vertical-align\s*:\s*(?:(?:text-)?top|0?\.?0?[1-9])|(?<![-\w])(?:top\s*:\s*-|bottom\s*:\s*0?\.?[1-9])", re.I
)
_FOOTNOTE_CLASS = re.compile(r"\b(?:sup(?:er(?:script)?)?|fn|footnote|noteref)\b", re.IGNORECASE)
_INDENT = re.compile(r"(?:padding-left|margin-left|text-indent)\s*:\s*(-?\d{0,4}\.?\d{1,4})(r?em)?", re.IGNORECASE)
_CELL_TAG = re.compile(r"<t[dh][\s>/]", re.IGNORECASE)
_CONTROL_REFERENCE = re.compile(r"&#(?:0*(?:[1-8]|1[124-9]|2\d|3[01])|x0*(?:[1-8bcef]|1[\da-f]));", re.IGNORECASE)
_OPENING = re.compile(rf"(?:(?=[A-Z]{{0,3}}\W)(?i:{CURRENCY}))? ?\(?")
_CLOSING = re.compile(r"\)? ?(?:%|¢|bps|pts)? ?\)?")
_LINE_BREAK = "\u2028"  # white space in a paragraph, and the end of a line in a cell
_WIDEST_SPAN = 1_000  # as in browsers
_LONGEST_CAPTION = 200


@dataclass(slots=True)
class _Box:
    """A cell and the rectangle that it covers."""

    text: str
    row: int
    column: int
    height: int
    width: int
    indent: int


def read_html(data: bytes, name: str) -> Contents:
    return parse_html(decode(data, name), name)


def parse_html(text: str, name: str) -> Contents:
    contents: Contents = {"tables": [], "passages": []}
    check_cell_count(sum(1 for _ in islice(_CELL_TAG.finditer(text), MAX_TABLE_CELLS + 1)), name)  # a tree is large
    text = _CONTROL_REFERENCE.sub(" ", text)
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(text.encode(), parser)
    if fatal := parser.error_log.filter_from_fatals():
        raise ValueError(f"{name} is not readable HTML (line {fatal[0].line}: {fatal[0].message.strip()})")
    if root is None:
        return contents
    _tidy(root)

    pieces: list[str] = []
    heading = ""
    cells = 0
    since_table: list[str] = []
    between: list[str] = []  # with the headings
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if element.tag in _BLOCKS and (paragraph := " ".join("".join(pieces).split())):
            pieces.clear()
            contents["passages"].append({"text": paragraph, "file": name})
            since_table.append(paragraph)
            between.append(paragraph)
            if event == "end" and element.tag in _HEADINGS:
                heading, since_table = paragraph, []
        if event == "end":
            pieces.append(element.tail or "")
        elif element.tag == "table" and (rows := _read_table(element, name)):
            walk.skip_subtree()
            titles = [text for text in since_table[-3:-1] if not text.endswith(".")]
            above = [heading, *titles, *since_table[-1:], *map(_text, element.findall("caption"))]
            caption = " ".join(part for part in above if 0 < len(part) <= _LONGEST_CAPTION)
            check_cell_count(cells := cells + len(rows) * len(rows[0]), name)
            between += map(_text, element.findall("caption"))
            if contents["tables"] and _goes_on(contents["tables"][-1], between, rows):
                contents["tables"][-1]["rows"] += rows
            else:
                contents["tables"].append({"rows": rows, "file": name, "sheet": None, "caption": caption})
            since_table, between = [], []
        else:
            pieces.append(element.text or "")
    return contents


def _goes_on(table: RawTable, between: list[str], rows: list[list[Cell]]) -> bool:
    """Whether `rows` are the rest of `table`: the same header and other rows, with only a page break between."""
    above = table["rows"]
    if rows[0] != above[0] or not all(continues(text, table["caption"]) for text in between):
        return False
    first = next((index for index, row in enumerate(rows) if any(is_amount(read_cell(cell)) for cell in row[1:])), 0)
    same_header = all(row == upper for row, upper in zip(rows[:first], above, strict=False) if any(row[1:]))
    return 0 < first < len(above) and same_header and rows[first][0] != above[first][0]


def _tidy(root: etree._Element) -> None:
    """Remove what a reader does not see, bracket footnote marks, and put spaces where the layout parts words."""
    etree.strip_elements(root, "head", "script", "style", "template", with_tail=False)
    for element in list(root.iter()):
        style = element.get("style", "")
        if element.get("hidden") is not None or _HIDDEN.search(style):
            element.clear(keep_tail=True)
            element.tag = "span"
        elif element.tag in _BREAKS:
            element.text = _LINE_BREAK + (element.text or "")
            element.tail = _LINE_BREAK + (element.tail or "")
        elif _is_raised(element, style) and (sign := footnote_sign(_text(element))):
            element.clear(keep_tail=True)
            element.text = sign


def _is_raised(element: etree._Element, style: str) -> bool:
    if element.tag != "sup" and not _RAISED.search(style):
        if not _SHIFTED_UP.search(style) and not _FOOTNOTE_CLASS.search(element.get("class", "")):
            return False
        # A whole cell may be moved too, so something must stand before it.
        previous, parent = element.getprevious(), element.getparent()
        before = (parent is not None and parent.text) if previous is None else previous.tail or previous.text
        if not (before or "").strip(f" \n\xa0$€£(-{_LINE_BREAK}"):
            return False
    return len(list(islice(element.iter(), 4))) < 4  # an unclosed <sup> holds the rest of the page


def _all_text(element: etree._Element) -> str:
    return "".join(element.itertext()) if len(element) else element.text or ""


def _text(element: etree._Element) -> str:
    return " ".join(_all_text(element).split())


def _lines(cell: etree._Element) -> str:
    if not len(cell):
        return _text(cell)
    return "\n".join(filter(None, (" ".join(line.split()) for line in _all_text(cell).split(_LINE_BREAK))))


def _indent(cell: etree._Element) -> int:
    """About how many spaces a label is set in by."""
    styles = " ".join(element.get("style", "") for element in islice(cell.iter(), 3))
    by_style = sum(float(size) * (12 if em else 1) for size, em in _INDENT.findall(styles)) / 4
    text = _all_text(cell)
    return max(0, min(round(by_style), 40)) + text[: len(text) - len(text.lstrip())].count("\xa0")


def _read_table(table: etree._Element, name: str) -> list[list[Cell]]:
    """A table's grid, or nothing if it only lays out text or other tables."""
    if table.find(".//table") is not None:
        return []
    lines = _place_cells(table, name)
    if not any(_holds_amount(box.text) for line in lines for box in line[1:]):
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
    for line in lines:
        if line and line[0].text and line[0].indent and id(line[0]) not in amounts and line[0].width == 1:
            rows[line[0].row][line[0].column] = " " * line[0].indent + line[0].text
    return [part for row in rows for part in _unstack(row[:width])]


def _holds_amount(text: str) -> bool:
    first_line = text.partition("\n")[0]
    return is_amount(read_cell(first_line)) or first_line.isdecimal()


def _unstack(row: list[Cell]) -> list[list[Cell]]:
    """Several rows that were written as one, with the same number of lines in every cell."""
    if not any("\n" in str(cell) for cell in row):
        return [row]
    stacks = [str(cell).split("\n") if cell else [] for cell in row]
    heights = set(map(len, stacks)) - {0}
    if len(heights) > 1 or not any(stack and all(is_amount(read_cell(line)) for line in stack) for stack in stacks):
        return [row]
    return [[stack[at] if stack else "" for stack in stacks] for at in range(heights.pop())]


def _place_cells(table: etree._Element, name: str) -> list[list[_Box]]:
    lines: list[list[_Box]] = []
    taken_until: dict[int, int] = {}
    width = covered = 0
    sources = sorted(table.iter("tr"), key=lambda line: line.getparent().tag == "tfoot")
    group_ends = {source.getparent(): row + 1 for row, source in enumerate(sources)}
    for row, source in enumerate(sources):
        lines.append([])
        column = 0
        for cell in source.iter("td", "th"):
            while taken_until.get(column, 0) > row:
                column += 1
            rest = group_ends[source.getparent()] - row  # as far as a rowspan reaches, and what 0 stands for
            height, span = min(_span(cell.get("rowspan")) or rest, rest), _span(cell.get("colspan")) or 1
            box = _Box(_lines(cell), row, column, height, min(span, _WIDEST_SPAN), 0 if column else _indent(cell))
            check_cell_count(covered := covered + box.height * box.width, name)
            if box.height > 1:
                taken_until |= dict.fromkeys(range(column, column + box.width), row + box.height)
            lines[-1].append(box)
            column += box.width
            width = max(width, column)
            check_table_size(len(sources), width, name)
    return lines


def _span(attribute: str | None) -> int:
    digits = re.match(r"\s*(\d{1,18})", attribute) if attribute else None
    return int(digits[1]) if digits else 1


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
