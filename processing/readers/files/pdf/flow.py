"""Put a document's lines in reading order: column by column, without page numbers and running heads."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby

from modeling_elastic.processing.readers.files.pdf.lines import Line, Phrase, gather_lines
from modeling_elastic.processing.readers.files.pdf.words import Word

_EDGE_LINES = 2
_LEAST_REPEATS = 3
_NUMBER = re.compile(r"(?<![\d,.])\d{1,4}(?![\d,.])")
_PAGE_NUMBER = re.compile(r"(?:page |[A-Z]{1,2} ?- ?|[-–] )?\d{1,3}(?: (?:of|/) \d+| [-–])?", re.IGNORECASE)
_WORDS_OF_PROSE = 5


def page_lines(words: list[Word], page: int) -> list[list[Line]]:
    """The page's lines for each direction that its text runs in, the commonest first."""
    turns = Counter(word.turn for word in words)
    return [gather_lines([word for word in words if word.turn == turn], page) for turn, _ in turns.most_common()]


def in_reading_order(pages: list[list[Line]]) -> list[Line]:
    blocks = (block for lines in pages for block in _split_columns(lines))
    ordered = []
    for number, block in enumerate(blocks):
        margin = max(line.right for line in block)
        for line in block:
            line.block, line.margin = number, margin
        ordered += block
    return ordered


def without_margins(pages: list[list[Line]]) -> Iterator[list[Line]]:
    """A running head stays where it is first printed, since it may be the title of what follows."""
    seen: defaultdict[tuple[str, int | None], set[int]] = defaultdict(set)
    for lines in pages:
        for line in lines[:_EDGE_LINES] + lines[-_EDGE_LINES:]:
            for key in [(line.text, None), *_as_numbered(line)]:
                seen[key].add(line.page)

    def is_margin(line: Line, neighbour: Line | None) -> bool:
        stands_apart = neighbour is None or abs(line.drop_from(neighbour)) > 1.6
        if stands_apart and any(
            len(seen[key]) >= min(_LEAST_REPEATS, max(len(pages), 2)) for key in _as_numbered(line)
        ):
            return True
        if len(line.phrases) > 1:
            return False
        if _PAGE_NUMBER.fullmatch(line.text):
            return stands_apart and (
                neighbour is None or abs(line.right - neighbour.right) > 2 or line.text[0].isalpha()
            )
        repeats = seen[line.text, None]
        return len(repeats) > max(_LEAST_REPEATS, len(pages) / 8) and line.page > min(repeats)

    for lines in pages:
        kept = list(lines)
        for end, inner in ((0, 1), (-1, -2)):
            for _ in range(_EDGE_LINES):
                if kept and is_margin(kept[end], kept[inner] if len(kept) > 1 else None):
                    del kept[end]
        yield kept


def _as_numbered(line: Line) -> list[tuple[str, int]]:
    """What a line would share with those on other pages, if one of its numbers counted the pages."""
    text = line.text
    return [((text[: at.start()] + text[at.end() :]).strip(), int(at[0]) - line.page) for at in _NUMBER.finditer(text)]


def _split_columns(lines: list[Line]) -> list[list[Line]]:
    for gutter in _gutters(lines):
        start = 0
        for crosses, group in groupby(lines, key=lambda line: _crosses(line, gutter)):  # noqa: B023
            run = list(group)
            if not crosses and _are_columns(run, gutter):
                words = [word for line in run for phrase in line.phrases for word in phrase.words]
                left = gather_lines([word for word in words if word.left < gutter], run[0].page)
                right = gather_lines([word for word in words if word.left >= gutter], run[0].page)
                parts = (lines[:start], left, right, lines[start + len(run) :])
                return [block for part in parts for block in _split_columns(part)]
            start += len(run)
    return [lines] if lines else []


def _gutters(lines: list[Line]) -> list[float]:
    """Just left of each place, away from the margins, at which several phrases of words begin."""
    if not lines:
        return []
    left, right = min(line.left for line in lines), max(line.right for line in lines)
    starts = Counter(round(phrase.left) for line in lines for phrase in line.phrases if _is_wording(phrase))
    inner = (x for x, count in starts.items() if count > 1 and 0.2 < (x - left) / (right - left + 1) < 0.75)
    return [x - 2.0 for x in sorted(inner)]


def _crosses(line: Line, gutter: float) -> bool:
    return any(phrase.left < gutter < phrase.right for phrase in line.phrases)


def _is_wording(phrase: Phrase) -> bool:
    return not phrase.is_value and sum(map(str.isalpha, phrase.text[:12])) > 2


def _are_columns(lines: list[Line], gutter: float) -> bool:
    """Whether the two sides are read one after the other, unlike a table's labels and its numbers."""
    sides = [
        ([p for p in line.phrases if p.left < gutter], [p for p in line.phrases if p.left >= gutter]) for line in lines
    ]
    left, right = [side for side, _ in sides if side], [side for _, side in sides if side]
    worded = sum(_is_wording(side[0]) for side in right)
    if len(left) < 2 or worded < 2 or 2 * worded < len(right):
        return False
    if _is_prose(left) or _is_prose(right):
        return True
    # Two tables side by side have the same headings, and labels and numbers of their own.
    headings = [[[p.text for p in side if not p.is_value][-2:] for side in pair] for pair in sides]
    rows = [[row for row in side if _is_wording(row[0]) and row[-1].is_value] for side in (left, right)]
    have_rows = all(len(side) > 1 and all(row[1].is_value for row in side) for side in rows)
    return have_rows and any(first == second and len(first) == 2 for first, second in headings)


def _is_prose(side: list[list[Phrase]]) -> bool:
    width = max(row[-1].right for row in side) - min(row[0].left for row in side)
    full = sum(
        not any(phrase.is_value for phrase in row[1:])
        and sum(len(phrase.words) for phrase in row) >= _WORDS_OF_PROSE * len(row)
        and row[-1].right - row[0].left > 0.8 * width
        for row in side
    )
    # A column of long labels has neither lines that begin in mid-sentence nor full stops.
    runs_on = 4 * sum(row[0].text[0].islower() for row in side) >= len(side)
    has_sentences = runs_on or 2 * sum(row[-1].text.endswith(".") for row in side) >= len(side)
    return has_sentences and full >= max(2, 0.3 * len(side))
