"""Tell a table's title and header from its data, and give every column its whole header."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ..text.currencies import SIGNS
from ..text.numerals import YEAR, find_scale
from ..text.periods import find_periods
from ..text.quantities import Quantity

Numbers = Sequence[Quantity | None]

MAX_HEADER_ROWS = 6
# What tables print where there is no number.
NO_VALUE = re.compile(
    rf"[{SIGNS}]? ?(?:[-−–—‒―.…*?]+|n[./]? ?[am] ?\.?|nil|none|null|nan|#[a-z/0]+[!?]?)? ?[%)¢]{{0,2}}", re.IGNORECASE
)
_FOOTNOTE = re.compile(
    r"(?:[*†‡§]|(?<!\bm)(?<!\bkm)(?<!\bft)[¹²³⁰⁴-⁹⁽⁾ᵃᵇᶜᵈ]|\( ?(?:\d|1\d|[a-fh])(?: ?, ?\w)? ?\)|\[\^?(?:\d\d?|[a-z])\])"
)
_YEAR_AS_FLOAT = re.compile(rf"{YEAR}\.0")
_ENDS_IN_WORD = re.compile(r"[a-z]{2}\.?$", re.IGNORECASE)
_OPENS_WITH_UNIT = re.compile(r"\(|(?:\S+ ){0,2}in ?(?:thousands|[mb]illions)$|in ", re.IGNORECASE)
_NUMBER_FIRST = re.compile(r"\W*\d")
_AWAITS_YEAR = re.compile(r"(?:ended|ending|as of|as at|fiscal(?: year)?|[a-z] \d\d?) ?,?$", re.IGNORECASE)
_LEVEL_OF_CONFIDENCE = re.compile(r"9\d ?% ?c\.?[il]\.?", re.IGNORECASE)
_STANDS_ALONE = re.compile(r"change|variance|growth|difference|increase|decrease", re.IGNORECASE)


def clean_label(text: str) -> str:
    """A label without its footnote marks, dot leaders and closing colon."""
    if _YEAR_AS_FLOAT.fullmatch(text):
        return text[:4]
    label = " ".join(_FOOTNOTE.sub(" ", text).split())
    return label.rstrip(":…. " if label.endswith(("..", ". .")) else ":… ") or text


def has_year(text: str) -> bool:
    return any(period.year for period in find_periods(text))


def is_unit_note(text: str) -> bool:
    """Whether a row's only text states a unit, as "(in millions, except per share)" does."""
    return find_scale(text) is not None and (text.startswith("(") or len(text.split()) <= 4)


def _is_only_unit(text: str) -> bool:
    return bool(_OPENS_WITH_UNIT.match(text)) and find_scale(text) is not None


def is_amount(number: Quantity | None) -> bool:
    """Whether a number is unlikely to be a heading, as "2024" and "52 weeks" may be."""
    if number is None or number.is_date or number.in_words:
        return False
    if number.value == 0 and "000" in number.text and "." not in number.text:  # "$000"
        return False
    return bool(number.currency or number.percent or number.side) or not _ENDS_IN_WORD.search(number.text)


def find_header(texts: list[list[str]], numbers: Sequence[Numbers], first: int) -> tuple[list[int], list[int], int]:
    """The rows of the title, the rows of the header, and the row where the data starts.

    `first` is the table's first column that is not empty.
    """
    start = _end_of_preamble(texts, numbers, first)
    title = [index for index in range(start) if any(texts[index])]
    header: list[int] = []
    filled = [index for index in range(start, len(texts)) if any(texts[index])]
    only_column = not any(any(row[first + 1 :]) for row in texts)
    for index in filled:
        row = texts[index]
        if only_column:
            if is_amount(numbers[index][first]) or len(title) > MAX_HEADER_ROWS:
                break
            title, header = title + header, [index]
        elif row[first] and set(row) <= {"", row[first]} and not is_amount(numbers[index][first]):
            if header and not is_unit_note(row[first]):
                continue  # a section's name, unless more of the header follows
            title.append(index)
        elif not row[first] and len(shown := set(row) - {""}) == 1 and _is_only_unit(shown.pop()):
            title.append(index)
        else:
            above = [texts[each] for each in header]
            if index == filled[-1] or len(header) == MAX_HEADER_ROWS or not _heads(row, numbers[index], above, first):
                break
            title += [each for each in range(start, index) if any(texts[each])]
            header.append(index)
        start = index + 1
    return sorted(title), header, start


def _end_of_preamble(texts: list[list[str]], numbers: Sequence[Numbers], first: int) -> int:
    """Where the header starts if lines such as "Prepared by, Ada" and a blank row stand above it; or else 0."""
    values: list[str] = []
    for index, row in enumerate(texts):
        cells = [text for text in row[first + 1 :] if text]
        if values and cells and not any(texts[index - 1]):
            is_header = not any(map(is_amount, numbers[index])) and not any(map(NO_VALUE.fullmatch, cells))
            if is_header and (len(cells) > 1 or (has_year(cells[0]) and not has_year(values[-1]))):
                return index
        if cells and (len(cells) > 1 or not row[first]):
            break
        values += cells
    return 0


def _heads(row: list[str], numbers: Numbers, above: list[list[str]], first: int) -> bool:
    """Whether a row belongs to the header, of which `above` is known so far."""
    label, cells = row[first], row[first + 1 :]
    values = [number for number in numbers[first + 1 :] if number]
    if above and label and label == above[-1][first]:  # the corner spans this row too
        return True
    if any(is_amount(number) and not _LEVEL_OF_CONFIDENCE.fullmatch(number.text) for number in values):
        counts_up = len(values) > 2 and all(b.value - a.value == 1 for a, b in pairwise(values))
        return not above and (counts_up or not label) and all(number.text.isdecimal() for number in values)
    if not above:
        return not (is_amount(numbers[first]) and not values and all(NO_VALUE.fullmatch(cell) for cell in cells))
    if all(NO_VALUE.fullmatch(cell) for cell in cells) and label:
        return False
    years = [number for number in values if number.is_date]
    if label and years and any(has_year(cell) for upper in above for cell in upper[first + 1 :]):
        return False
    if not label or is_unit_note(label):
        return True
    # Under a header that already tells every column apart, a labelled row is data.
    names = [tuple(upper[column] for upper in above) for column in range(first + 1, len(row)) if row[column]]
    spans = not all(any(name) for name in names) or len(set(names)) < len(names)
    if spans:
        return True
    if years:
        return all(_AWAITS_YEAR.search(name[-1]) for name in names)
    return not any(upper[first] for upper in above) and not any(_NUMBER_FIRST.match(cell) for cell in cells)


def join_headers(header: list[list[str]], lengths: list[int], columns: list[int]) -> dict[int, str]:
    """Each column's header, top to bottom, with text that spans several columns given to each of them.

    `lengths` are the rows' lengths in the source, which may have written a spanning cell only once.
    """
    parts: dict[int, list[str]] = {column: [] for column in columns}
    for level, row in enumerate(header):
        below = {column: " ".join(lower[column] for lower in header[level + 1 :]) for column in columns}
        is_lowest = level == len(header) - 1
        spread = _spread(row, lengths[level], columns) if not is_lowest or level == 0 else {}
        for column in columns:
            text = spread.get(column, row[column])
            if text != row[column] and has_year(text):
                dated = any(has_year(other[column]) for other in header if other is not row)
                if not row[column] and (dated or _STANDS_ALONE.search(below[column])):
                    continue
            elif is_lowest and not row[column]:
                continue  # only a period is known to cover an unnamed neighbour
            if text.strip("-–—") and (text := clean_label(text)) not in parts[column]:
                parts[column].append(text)
    return {column: " ".join(texts) for column, texts in parts.items()}


def _spread(row: list[str], length: int, columns: list[int]) -> dict[int, str]:
    """One header row's text for each column: in equal groups where that fits, or else onward from each text."""
    if not columns or any(row[left] and row[left] == row[right] for left, right in pairwise(columns)):
        return {}  # a source that repeats a spanning cell means its blanks
    span = range(columns[0], columns[-1] + 1)
    named = [column for column in columns if row[column]] or [column for column in span if row[column]]
    if named and len(columns) % len(named) == 0:
        size = len(columns) // len(named)
        groups = {column: columns[at * size : (at + 1) * size] for at, column in enumerate(named)}
        packed = length <= columns[-1] and named == list(range(length - len(named), length))
        if packed or all(group[0] <= column <= group[-1] for column, group in groups.items()):
            return {member: row[column] for column, group in groups.items() for member in group}
    spread = {}
    text = ""
    for column in span:
        spread[column] = text = row[column] or text
    return spread
