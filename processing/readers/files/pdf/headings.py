"""Give each column of a table the headings that stand over it."""

import re
from dataclasses import dataclass
from itertools import pairwise

from modeling_elastic.processing.readers.files.pdf.lines import BETWEEN_NUMBERS, Line, Phrase
from modeling_elastic.processing.readers.files.pdf.rules import Rule, underline
from modeling_elastic.processing.tables.headers import has_year
from modeling_elastic.processing.text.interval import MONTHS

_NAMES_A_TIME = re.compile(rf"\b(?:ended|ending|as of|as at|years?|fiscal|quarters?|{'|'.join(MONTHS)})\b", re.I)


@dataclass(slots=True)
class Column:
    """The stretch of the page that a column covers, and its heading so far, which grows from the bottom up."""

    left: float
    right: float
    name: str = ""
    slack: float = 0.0  # The blank to its left, which is part of it if its numbers are set to the right.
    group: range = range(0)  # The columns that share the highest part of its name.

    def overlap(self, phrase: Phrase) -> float:
        """Negative where there is a gap between them."""
        return min(self.right, phrase.right) - max(self.left, phrase.left)


def nearest(phrase: Phrase, columns: list[Column]) -> int:
    return max(range(len(columns)), key=lambda index: columns[index].overlap(phrase))


def is_one_each(phrases: list[Phrase], columns: list[Column]) -> bool:
    """Whether phrases and columns pair off in order, even if headings are set to the left and numbers to the right."""
    return len(phrases) == len(columns) and all(
        first.centre < right.left and second.centre > left.right
        for (first, second), (left, right) in zip(pairwise(phrases), pairwise(columns), strict=True)
    )


def name_columns(header: list[tuple[Line, list[Phrase]]], body: list[Column], rules: list[Rule]) -> list[str]:
    """Each column's whole heading. `header` has each line, from the top, with its phrases that stand over columns."""
    columns = [Column(column.left, column.right) for column in body]
    for before, column in pairwise(columns):
        column.slack = column.left - before.right
    columns[0].slack = min((column.slack for column in columns[1:]), default=0.0)
    for line, over in reversed(header):
        phrases = [part for phrase in over for part in _split(phrase, columns)]
        lines = [underline(phrase, line, rules) if phrase in over else None for phrase in phrases]
        ruled = [_over_rule(rule, body) for rule in lines]
        guessed = _cover(phrases, columns)
        taken = {index for covered in ruled for index in covered or ()}
        for phrase, rule, by_rule, by_place in reversed(list(zip(phrases, lines, ruled, guessed, strict=True))):
            is_clear = len(by_place) == 1 or taken.isdisjoint(by_place)
            covered = by_rule or (by_place if is_clear else _directly_under(phrase, columns))
            for column in columns[covered.start : covered.stop]:
                if len(covered) == 1 and not column.name:  # The lowest heading shows how wide a column really is.
                    width = rule or phrase
                    column.left, column.right = min(column.left, width.left), max(column.right, width.right)
                space = "" if re.search(r"[^\W\d]-$", phrase.text) else " "
                column.name, column.group = f"{phrase.text}{space}{column.name}".strip(), covered
    return [column.name for column in columns]


def _split(phrase: Phrase, columns: list[Column]) -> list[Phrase]:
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


def _over_rule(rule: Rule | None, columns: list[Column]) -> range | None:
    under = [
        at for at, column in enumerate(columns) if rule and rule.left < (column.left + column.right) / 2 < rule.right
    ]
    return range(under[0], under[-1] + 1) if under else None


def _cover(phrases: list[Phrase], columns: list[Column]) -> list[range]:
    """The columns that each phrase of a line heads, to judge by where it stands."""
    own = [_directly_under(phrase, columns) for phrase in phrases]
    below = [column.name for column in columns]
    if is_one_each(phrases, columns):
        return [range(index, index + 1) for index in range(len(columns))]
    if len(phrases) >= len(columns):
        return own
    if not any(below):  # Such as one year over an amount and its share.
        return _equal_groups(phrases, own, columns) or own
    # The same words over each round, as "Weighted" over every "Price", are only the upper line of one heading.
    if len({phrase.text for phrase in phrases}) > 1 and (groups := _repeating_groups(own, below)):
        return groups
    if len(phrases) == 1 and _NAMES_A_TIME.search(phrases[0].text) and not has_year(phrases[0].text):
        dated = [index for index, name in enumerate(below) if has_year(name)]
        if own[0][0] in dated and len({below[index] for index in dated}) == len(dated) == dated[-1] - dated[0] + 1:
            return [range(dated[0], dated[-1] + 1)]
    covered: list[range] = []
    for position, (phrase, under) in enumerate(zip(phrases, own, strict=True)):
        first = covered[-1].stop if covered else 0
        free = range(first, own[position + 1].start if position + 1 < len(own) else len(columns))
        covered.append(_centred(phrase, under, free, columns) if _may_span(phrase, under, columns) else under)
    return covered


def _directly_under(phrase: Phrase, columns: list[Column]) -> range:
    """The columns that a phrase overlaps, and the others that share a heading with them."""
    size = phrase.words[0].size
    under = [index for index, column in enumerate(columns) if column.overlap(phrase) > 0.6 * size]
    is_shared = len(under) > 1 and any(columns[index].name for index in under)
    if len(under) < 2 or not (is_shared or _is_centred(phrase, columns[under[0] : under[-1] + 1])):
        under = [nearest(phrase, columns)]
    group = [*under, *columns[under[0]].group, *columns[under[-1]].group]
    return range(min(group), max(group) + 1)


def _equal_groups(phrases: list[Phrase], own: list[range], columns: list[Column]) -> list[range] | None:
    size, rest = divmod(len(columns), len(phrases))
    groups = [range(start, start + size) for start in range(0, len(columns), size)]
    fits = not rest and all(
        under[0] in group and _is_centred(phrase, columns[group.start : group.stop])
        for phrase, under, group in zip(phrases, own, groups, strict=True)
    )
    return groups if fits else None


def _repeating_groups(own: list[range], below: list[str]) -> list[range] | None:
    """Where the lower headings repeat, as "2024, 2023, 2024, 2023" does, each phrase heads one round of them."""
    starts = [index for index, name in enumerate(below) if name == below[0]]
    if len(starts) != len(own) or len(starts) < 2 or not below[0]:
        return None
    groups = [range(start, min(start + starts[1], stop)) for start, stop in pairwise([*starts, len(below)])]
    return groups if all(set(group) >= set(under) for group, under in zip(groups, own, strict=True)) else None


def _may_span(phrase: Phrase, under: range, columns: list[Column]) -> bool:
    """Whether a phrase may head more columns than it overlaps, and is not the upper line of one heading."""
    column = columns[under[0]]
    if len(column.group) > 1 and column.group == under:
        return False
    if len(under) > 1:
        return True
    if has_year(phrase.text) and any(has_year(other.name) for other in columns):
        return False
    is_beside = not column.left < phrase.centre < column.right
    names_a_time = has_year(phrase.text) or bool(_NAMES_A_TIME.search(phrase.text))
    return bool(column.name) and (is_beside or names_a_time or column.name[:4].isdecimal())


def _centred(phrase: Phrase, own: range, free: range, columns: list[Column]) -> range:
    """The widest run of differently named columns that has the phrase over its middle."""
    runs = (
        range(first, stop)
        for first in range(free.start, own.start + 1)
        for stop in range(own.stop, free.stop + 1)
        if _is_centred(phrase, run := columns[first:stop]) and len({column.name for column in run}) == len(run)
    )
    return max(runs, key=len, default=own)


def _is_centred(phrase: Phrase, columns: list[Column]) -> bool:
    lefts, right = (columns[0].left, columns[0].left - columns[0].slack), columns[-1].right
    return any(abs((left + right) / 2 - phrase.centre) < 0.25 * (right - left) / len(columns) for left in lefts)
