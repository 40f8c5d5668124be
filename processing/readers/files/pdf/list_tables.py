"""Turn the lines of a list into a table."""

from collections import Counter
from itertools import compress, pairwise

from modeling_elastic.processing.readers.files.pdf.grids import cell_of, find_columns
from modeling_elastic.processing.readers.files.pdf.headings import name_columns, nearest
from modeling_elastic.processing.readers.files.pdf.lines import BETWEEN_NUMBERS, Line, Phrase
from modeling_elastic.processing.readers.files.pdf.lists import Listing, Part
from modeling_elastic.processing.readers.files.pdf.tables import read_caption
from modeling_elastic.processing.tables.doubts import Doubt
from modeling_elastic.processing.tables.values import RawTable
from modeling_elastic.processing.text.quantities import Cell, read_cell

_MANY_ROWS = 20
_MEND = "Export the list as CSV or XLSX."


def read_listing(listing: Listing, name: str) -> RawTable | None:
    """None for a table of contents, and where its columns have no heading each."""
    layouts: dict[tuple[int, ...], Part] = {}  # Pages on which the header stands alike have the same columns.
    for part in listing.parts:
        places = tuple(round(phrase.left) for line in part.header for phrase in line.phrases)
        layouts.setdefault(places, Part(part.header)).rows += part.rows
    grids = [_read_part(part) for part in layouts.values() if part.rows]
    header = grids[0][0]
    placed = sorted((row for _, rows in grids for row in rows), key=lambda row: (row[0].page, row[0].baseline))
    placed = _join_open_rows(placed)
    if len(set(header)) < len(header) or header[-1].lower() == "page" or ("" in header and len(placed) < _MANY_ROWS):
        return None
    first = listing.parts[0].header[0]
    table: RawTable = {
        "rows": [list[Cell](row) for row in (header, *(cells for _, cells in placed))],
        "file": name,
        "caption": " ".join(read_caption(listing.above, first)[0]),
        "header_rows": 1,
        "page": first.page,
    }
    if placed[-1][0].page != first.page:
        table["row_pages"] = [first.page, *(line.page for line, _ in placed)]
    if listing.strays:
        line = listing.strays[0]
        reason = f"On page {line.page} of {name}, the line {line.text[:60]!r} does not line up with the list's columns."
        table["doubts"] = [Doubt(f"{reason} {_MEND}")]
    elif any(names != header for names, _ in grids):
        table["doubts"] = [Doubt(f"The list in {name} has other columns on some of its pages. {_MEND}")]
    return table


def _read_part(part: Part) -> tuple[list[str], list[tuple[Line, list[str]]]]:
    starts = Counter(round(phrase.left) for row in part.rows for phrase in row[0].phrases)
    pairs = (pair for row in part.rows for phrase in row[0].phrases for pair in pairwise(phrase.words))
    words = starts + Counter(round(b.left) for a, b in pairs if b.left - a.right > BETWEEN_NUMBERS * b.size)
    headed = {round(phrase.left) for line in part.header for phrase in line.phrases}
    edges = {left for left in words if 2 * (words if left in headed else starts)[left] > len(part.rows)}
    split = {id(line): _split(line, edges) for row in [part.header, *part.rows] for line in row}
    headings = sorted(((line, split[id(line)]) for line in part.header), key=lambda pair: pair[0].baseline)
    full = sorted((split[id(row[0])] for row in part.rows if len(row[0].phrases) > 1), key=len, reverse=True)
    usual = [cells for cells in full if len(cells) >= len(full[len(full) // 2])]  # A total's label may span columns.
    values = [[phrase for phrase in cells if phrase.is_value] for cells in full[len(usual) :]]
    wrapped = [split[id(line)] for row in part.rows for line in row[1:]]
    columns = find_columns(usual + values + wrapped, [phrases for _, phrases in headings])
    rows = []
    for row in part.rows:
        cells = [""] * len(columns)
        for line in sorted(row, key=lambda line: line.baseline):
            for phrase in split[id(line)]:
                is_label = not phrase.is_value and phrase.left < columns[0].right
                at = 0 if is_label else nearest(phrase, columns)
                cells[at] = cell_of(cells[at], phrase)
        rows.append((row[0], cells))
    names = name_columns(headings, columns, [])
    used = [bool(name) or any(cells[at] for _, cells in rows) for at, name in enumerate(names)]
    return list(compress(names, used)), [(line, list(compress(cells, used))) for line, cells in rows]


def _split(line: Line, edges: set[int]) -> list[Phrase]:
    """A cell that reaches the next one has taken it in. That one still starts where its column does."""
    phrases = []
    for phrase in line.phrases:
        cuts = [at for at, word in enumerate(phrase.words) if at and round(word.left) in edges]
        phrases += (
            [Phrase.of(phrase.words[start:end]) for start, end in pairwise([0, *cuts, None])] if cuts else [phrase]
        )
    return phrases


def _join_open_rows(rows: list[tuple[Line, list[str]]]) -> list[tuple[Line, list[str]]]:
    """An entry of two lines may have its date on the first, and its amount on the second."""
    joined: list[tuple[Line, list[str]]] = []
    for line, cells in rows:
        above = joined[-1][1] if joined else []
        is_open = len(above) == len(cells) and above[0] and any(above[1:]) and not any(map(read_cell, above[1:]))
        if (
            is_open
            and not cells[0]
            and any(map(read_cell, cells))
            and sum(map(all, zip(above, cells, strict=True))) < 2
        ):
            above[:] = [" ".join(filter(None, pair)) for pair in zip(above, cells, strict=True)]
        else:
            joined.append((line, cells))
    return joined
