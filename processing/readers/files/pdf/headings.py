"""Give each column of a table the headings that stand over it."""

import re
from dataclasses import dataclass
from itertools import pairwise

from modeling_elastic.processing.readers.files.pdf.lines import BETWEEN_NUMBERS, Phrase
from modeling_elastic.processing.tables.headers import has_year
from modeling_elastic.processing.text.periods import MONTHS

_NAMES_A_TIME = re.compile(
    rf"\b(?:ended|ending|as of|as at|years?|fiscal|quarters?|{'|'.join(MONTHS)})\b", re.IGNORECASE
)


@dataclass(slots=True)
class Span:
    """The stretch of the page that a column's cells cover."""

    left: float
    right: float

    def overlap(self, phrase: Phrase) -> float:
        """Negative where there is a gap between them."""
        return min(self.right, phrase.right) - max(self.left, phrase.left)


def nearest(phrase: Phrase, columns: list[Span]) -> int:
    return max(range(len(columns)), key=lambda index: columns[index].overlap(phrase))


def name_columns(header: list[list[Phrase]], columns: list[Span]) -> list[str]:
    """Each column's whole heading. `header` has the phrases of each line, from the top."""
    names = [""] * len(columns)
    columns = [Span(column.left, column.right) for column in columns]
    for line in reversed(header):
        phrases = [part for phrase in line for part in _split(phrase, columns)]
        texts = [""] * len(columns)
        for phrase, covered in zip(phrases, _cover(phrases, columns, names), strict=True):
            for index in covered:
                texts[index] = f"{texts[index]} {phrase.text}".strip()
            if len(covered) == 1 and not names[covered[0]]:  # The lowest heading shows how wide a column really is.
                column = columns[covered[0]]
                column.left, column.right = min(column.left, phrase.left), max(column.right, phrase.right)
        names = [f"{text} {name}".strip() for text, name in zip(texts, names, strict=True)]
    return names


def _split(phrase: Phrase, columns: list[Span]) -> list[Phrase]:
    """Part the headings of neighbouring columns that nearly touch."""
    under = [column for column in columns if column.overlap(phrase) > 0]
    words = phrase.words
    if len(under) < 2:
        return [phrase]
    size, rest = divmod(len(words), len(under))
    if size and not rest:
        parts = [Phrase.of(words[start : start + size]) for start in range(0, len(words), size)]
        if len({re.sub(r"\d", "0", part.text) for part in parts}) == 1:
            return parts
    cuts = [
        index
        for index, (word, following) in enumerate(pairwise(words), 1)
        if following.left - word.right > BETWEEN_NUMBERS * word.size
        and any(a.right - word.size < following.left and word.right < b.left + word.size for a, b in pairwise(under))
    ]
    return [Phrase.of(words[start:end]) for start, end in pairwise([0, *cuts, len(words)])]


def _cover(phrases: list[Phrase], columns: list[Span], below: list[str]) -> list[range]:
    """The columns that each phrase of a line heads, given the headings `below` it."""
    own = [_directly_under(phrase, columns, below) for phrase in phrases]
    if not any(below) or len(phrases) >= len(columns):
        return own
    if groups := _repeating_groups(own, below):
        return groups
    if len(phrases) == 1 and _NAMES_A_TIME.search(phrases[0].text) and not has_year(phrases[0].text):
        dated = [index for index, name in enumerate(below) if has_year(name)]
        if own[0][0] in dated and len({below[index] for index in dated}) == len(dated) == dated[-1] - dated[0] + 1:
            return [range(dated[0], dated[-1] + 1)]
    covered: list[range] = []
    for position, phrase in enumerate(phrases):
        first = covered[-1].stop if covered else 0
        stop = own[position + 1].start if position + 1 < len(own) else len(columns)
        may_span = len(own[position]) > 1 or _may_span(phrase, own[position][0], columns, below, len(phrases))
        covered.append(
            _centred(phrase, own[position], range(first, stop), columns, below) if may_span else own[position]
        )
    return covered


def _directly_under(phrase: Phrase, columns: list[Span], below: list[str]) -> range:
    size = phrase.words[0].size
    under = [index for index, column in enumerate(columns) if column.overlap(phrase) > 0.6 * size]
    if len(under) > 1 and (any(below[index] for index in under) or _is_centred(phrase, columns, under[0], under[-1])):
        return range(under[0], under[-1] + 1)
    index = nearest(phrase, columns)
    return range(index, index + 1)


def _repeating_groups(own: list[range], below: list[str]) -> list[range] | None:
    """Where the lower headings repeat, as "2024, 2023, 2024, 2023" does, each phrase heads one round of them."""
    starts = [index for index, name in enumerate(below) if name == below[0]]
    if len(starts) != len(own) or len(starts) < 2 or not below[0]:
        return None
    size = starts[1]
    groups = [range(start, min(start + size, stop)) for start, stop in pairwise([*starts, len(below)])]
    return groups if all(set(group) & set(under) for group, under in zip(groups, own, strict=True)) else None


def _may_span(phrase: Phrase, index: int, columns: list[Span], below: list[str], phrases: int) -> bool:
    """Whether a phrase over one column may head its neighbours too, and is not the upper line of that one's heading."""
    if not below[index]:
        return False
    column = columns[index]
    is_beside = not column.left < phrase.centre < column.right
    names_a_time = has_year(phrase.text) or bool(_NAMES_A_TIME.search(phrase.text))
    return is_beside or below.count(below[index]) > 1 or below[index][:4].isdecimal() or (names_a_time and phrases < 3)


def _centred(phrase: Phrase, own: range, free: range, columns: list[Span], below: list[str]) -> range:
    """The widest run of differently named columns that has the phrase over its middle."""
    runs = (
        range(first, last + 1)
        for first in range(free.start, own.start + 1)
        for last in range(own.stop - 1, free.stop)
        if _is_centred(phrase, columns, first, last) and len(set(below[first : last + 1])) == last + 1 - first
    )
    return max(runs, key=len, default=own)


def _is_centred(phrase: Phrase, columns: list[Span], first: int, last: int) -> bool:
    left, right = columns[first].left, columns[last].right
    return abs((left + right) / 2 - phrase.centre) < 0.28 * (right - left) / (last + 1 - first)
