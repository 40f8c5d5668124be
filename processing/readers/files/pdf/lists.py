"""Find the lists of records: one header, and rows that line up under it for as many pages as they run.

A statement is found by its columns of numbers. A list has columns of words anywhere, and rows without any number.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median

from modeling_elastic.processing.readers.files.pdf.lines import Line, Phrase
from modeling_elastic.processing.readers.files.pdf.statements import statement_kind
from modeling_elastic.processing.tables.headers import has_year

_LEAST_ROWS, _LEAST_WITH_ONE_LABEL, _LEAST_OVER_A_PAGE = 12, 40, 5
_MOST_BETWEEN = 12  # lines between two rows, such as a footer and the next page's title
_SEED = 30  # lines
_WIDE_GAP = 3.5  # font heights
_WORDS_IN_A_HEADING = 5
_FIGURE = re.compile(r"(?=.*\d).{1,20}")  # a number, a date or a code


@dataclass
class Part:
    """The rows under one printing of the header. Each has its own line first, then those of its wrapped cells."""

    header: list[Line]
    rows: list[list[Line]] = field(default_factory=list)


@dataclass
class Listing:
    parts: list[Part]
    above: list[Line]  # on its first page
    strays: list[Line] = field(default_factory=list)  # They look like its rows, and do not line up with them.

    @property
    def lines(self) -> list[Line]:
        return [line for part in self.parts for row in [part.header, *part.rows] for line in row]


def find_lists(lines: list[Line]) -> list[Listing]:
    found, floor, at = [], 0, 1
    while at < len(lines):
        if _is_row(lines[at]) and (header := _header_above(lines, floor, at)):
            above = [line for line in lines[max(floor, at - 30) : header.start] if line.page == lines[at].page]
            walk = _Walk(Listing([Part(lines[header])], above), lines, header.stop)
            if walk.is_list():
                found.append(walk.listing)
                at = floor = walk.end
                continue
        at += 1
    return found


def _has_figure(line: Line) -> bool:
    return any(phrase.is_value or _FIGURE.fullmatch(phrase.text) for phrase in line.phrases)


def _has_value(line: Line) -> bool:
    return any(phrase.is_value for phrase in line.phrases)


def _is_row(line: Line) -> bool:
    return len(line.phrases) > 1 and _has_figure(line) and not _is_heading(line)


def _is_heading(line: Line) -> bool:
    """ "Line 1" may be one, and "A-1001" or a date is none."""
    return all(
        not (phrase.is_value or len(phrase.words) > _WORDS_IN_A_HEADING or re.search(r"\d\d", phrase.text))
        for phrase in line.phrases
    )


def _header_above(lines: list[Line], floor: int, row: int) -> slice | None:
    """The widest line of headings just above, with the lines that its headings wrap onto."""
    start = row
    while start > max(floor, row - 6) and not _is_row(lines[start - 1]) and lines[start - 1].page == lines[row].page:
        start -= 1
    wide = [at for at in range(start, row) if len(lines[at].phrases) > 1 and _is_heading(lines[at])]
    if not wide:
        return None
    main = max(reversed(wide), key=lambda at: len(lines[at].phrases))

    def wraps(at: int, beside: int) -> bool:
        line, is_close = lines[at], _is_heading(lines[at]) and abs(lines[at].drop_from(lines[beside])) < 1.3
        is_over_one = all(sum(_overlap(one, other) for other in lines[main].phrases) < 2 for one in line.phrases)
        is_title = len(line.phrases) == 1 and line.left < lines[main].phrases[0].right
        return is_close and is_over_one and not is_title and len(line.phrases) <= len(lines[main].phrases) - (at > main)

    first = last = main
    while first > start and wraps(first - 1, first):
        first -= 1
    while last < row - 1 and wraps(last + 1, last):
        last += 1
    return slice(first, last + 1)


def _overlap(one: Phrase, other: Phrase) -> bool:
    return one.left < other.right and other.left < one.right


def _marks(phrase: Phrase) -> list[tuple[int, int]]:
    """Where it starts, is centred and ends. A column keeps one of the three."""
    return list(enumerate(map(round, (phrase.left, phrase.centre, phrase.right))))


class _Walk:
    """Follows a list from the line under its header to its last row."""

    def __init__(self, listing: Listing, lines: list[Line], start: int) -> None:
        self.listing, self.lines, self.start, self.end = listing, lines, start, start
        self.header = [line.text for line in listing.parts[0].header]
        self.marks: set[tuple[int, int]] = set()
        self.shapes: set[str] = set()  # of the cells so far
        seed = self._learn(start)
        self.width = Counter(len(line.phrases) for line in seed).most_common(1)[0][0]
        self.labels = median(sum(not phrase.is_value for phrase in line.phrases) for line in seed)
        near = [line for line in lines[start - 1 : start + _SEED] if line.page == seed[0].page]
        drops = sorted(below.drop_from(line) for line, below in pairwise(near) if below.baseline <= seed[-1].baseline)
        self.pitch = drops[int(0.8 * (len(drops) - 1))]  # between two rows; the lines of one cell may be closer

    def _learn(self, start: int) -> list[Line]:
        """Take the columns' places from the first rows under a header."""
        seed: list[Line] = []
        for above, line in pairwise(self.lines[start - 1 : start + _SEED]):
            if line.page != above.page or (seed and line.drop_from(above) > _WIDE_GAP):
                break
            seed += [line] * _is_row(line)
        counts = Counter(mark for line in seed for phrase in line.phrases for mark in _marks(phrase))
        known = [mark for mark, count in counts.items() if count > 1]
        known += [mark for line in (*seed[:1], self.lines[start - 1]) for one in line.phrases for mark in _marks(one)]
        self.marks |= {(side, place + shift) for side, place in known for shift in (-1, 0, 1)}
        return seed

    def is_list(self) -> bool:
        header, above = self.listing.parts[0].header, self.listing.above[-8:]
        names = [phrase.text for phrase in max(header, key=lambda line: len(line.phrases)).phrases]
        is_statement = any(statement_kind(phrase.text) for line in above for phrase in line.phrases)
        near = [*above[-2:], *self.lines[self.start : self.start + 3]]
        is_by_period = len(names) < self.width - 1 or any(map(_names_years, near))
        if is_statement or is_by_period or (len(header) == 1 and len(set(names)) < len(names)):
            return False
        self._follow()
        rows = [row[0] for part in self.listing.parts for row in part.rows]
        records = [line for line in rows if len(line.phrases) > 1]
        if not records or len(records) < 0.7 * len(rows):
            return False
        is_long = len(records) >= (_LEAST_ROWS if self.labels > 1 else _LEAST_WITH_ONE_LABEL)
        return is_long or (self.labels > 1 and len(records) >= _LEAST_OVER_A_PAGE and rows[0].page < rows[-1].page)

    def _follow(self) -> None:
        lines, between, at = self.lines, list[Line](), self.start
        while at < len(lines) and len(between) <= _MOST_BETWEEN and lines[at].page <= lines[self.end - 1].page + 1:
            line = lines[at]
            if [one.text for one in lines[at : at + len(self.header)]] == self.header:
                if line.page == lines[self.end - 1].page and between:
                    break  # Under a title of its own, it is another list.
                self._settle(between, None)
                self.listing.parts.append(Part(lines[at : at + len(self.header)]))
                at = self.end = at + len(self.header)
                self._learn(at)
                between = []
                continue
            if self._is_record(line, lines[at - 1]):
                if any(map(self._is_other_header, range(at - len(between), at))):
                    break
                if line.page == lines[at - 1].page and line.drop_from(lines[at - 1]) > 3 * self.pitch + 2:
                    break
                self.listing.parts[-1].rows.append(self._settle(between, line) or [line])
                self.shapes.update(map(_shape, line.phrases))
                between, self.end = [], at + 1
            else:
                between.append(line)
            at += 1
        self._settle(between, None, is_over=True)

    def _lines_up(self, line: Line) -> bool:
        fitting = [not self.marks.isdisjoint(_marks(phrase)) for phrase in line.phrases]
        values = [fits for fits, phrase in zip(fitting, line.phrases, strict=True) if phrase.is_value]
        return 2 * sum(fitting) > len(fitting) or (bool(values) and all(values))

    def _is_record(self, line: Line, above: Line) -> bool:
        count, is_tight = len(line.phrases), line.page == above.page and line.drop_from(above) < 0.85 * self.pitch
        if not self._lines_up(line) or _is_prose(line):
            return False
        if _has_value(line):
            return count > 1 or not is_tight
        starts_with_figure = bool(_FIGURE.fullmatch(line.phrases[0].text)) and self._is_at_the_left(line)
        is_full = count >= self.width - 1 or (2 * count > self.width and not is_tight)
        known = self.shapes.intersection(map(_shape, line.phrases))
        has_date_or_code = any(shape.count("9") > 3 for shape in known)
        if count > 1 and (starts_with_figure or has_date_or_code or (_has_figure(line) and is_full)):
            return True
        is_known = count < self.width or bool(known)
        return count >= max(2, self.width - 1) and is_known and not is_tight and self._is_at_the_left(line)

    def _is_at_the_left(self, line: Line) -> bool:
        first = min((one.phrases[0] for one in self.listing.parts[-1].header), key=lambda phrase: phrase.left)
        return line.left < first.right

    def _is_other_header(self, at: int) -> bool:
        above, line, below = self.lines[at - 1 : at + 2]
        if len(line.phrases) < 2 or not _is_heading(line) or self._is_margin(line):
            return False
        drop = line.drop_from(above) if line.page == above.page else _WIDE_GAP
        is_apart = min(drop, below.drop_from(line)) > 0.85 * self.pitch
        return not self._lines_up(line) or (is_apart and (self._is_at_the_left(line) or drop > 1.3 * self.pitch))

    def _is_margin(self, line: Line) -> bool:
        """A title or a footer that each page has."""
        wording = re.sub(r"\d+", "", line.text)
        is_repeated = any(re.sub(r"\d+", "", one.text) == wording for one in self.listing.above)
        return is_repeated or bool(re.search(r"(?i)\bpage \d|\bcontinued\b|\bprinted\b", line.text))

    def _settle(self, between: list[Line], following: Line | None, is_over: bool = False) -> list[Line] | None:
        """Give each line between two rows its place. Returns the `following` row, with the lines that it takes."""
        rows, taken = self.listing.parts[-1].rows, list[Line]()
        chain = [*(rows[-1][-1:] if rows else []), *between, *filter(None, [following])]
        drops = [below.drop_from(line) if line.page == below.page else 99 for line, below in pairwise(chain)]
        drops = [99] * (not rows) + drops + [99] * (not following)
        for at, line in enumerate(between):
            # A wrapped cell's line belongs on the side from which no wider gap parts it.
            up, down = max(drops[: at + 1]), max(drops[at + 1 :])
            is_cell = self._lines_up(line) and not _has_value(line) and not self._is_margin(line)
            if is_cell and min(up, down) < (0.85 * self.pitch if self._is_at_the_left(line) else 1.8):
                (taken if down < up - 0.1 else rows[-1]).append(line)
            elif len(line.phrases) >= max(2, self.width - 1) and _has_value(line) and not self._is_margin(line):
                self.listing.strays.append(line)
            elif is_over and _is_heading(line) and len(line.phrases) > 1:
                break
            elif following and len(line.phrases) == 1 and self._is_at_the_left(line) and down < 99:
                rows += [[line]] * (not self._is_margin(line) and not _is_prose(line))  # It names a section.
        return [following, *taken] if following else None


def _names_years(line: Line) -> bool:
    is_short = [len(phrase.words) == 1 and "/" not in phrase.text and "-" not in phrase.text for phrase in line.phrases]
    years = sum(short and has_year(phrase.text) for short, phrase in zip(is_short, line.phrases, strict=True))
    return years > 1 and not _has_value(line)


def _shape(phrase: Phrase) -> str:
    return re.sub(r"\d", "9", phrase.text)


def _is_prose(line: Line) -> bool:
    return len(line.phrases) < 3 and len(line.text.split()) > 14 and not _has_value(line)
