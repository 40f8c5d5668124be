"""How a table's rows and columns relate to the question, and to the conversation before it."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ...text.matching import Match, Query, Timing
from ...text.periods import spell_periods
from ...text.stems import weight
from .sheets import Line, Sheet

LABEL_WORDS = 20
TITLE_WORDS = 12
_PIECE = re.compile(r"[^\W\d]{1,9}|\d{1,4}|\S")


@dataclass(slots=True)
class Axis:
    """A table's rows, or its columns, as they relate to the question."""

    lines: list[Line]
    stems: list[set[str]]
    matches: list[Match]
    timings: list[Timing]
    earlier: list[Match]  # To the earlier questions.
    recency: list[float]  # 1 if the last answer used a line with this label, 0.5 if one before did.
    chosen: list[int] = field(default_factory=list)
    nearness: dict[int, float] = field(default_factory=dict)  # In meaning, to the words that no label has.
    hidden: set[int] = field(default_factory=set)  # Lines that would pass for the one that the question means.
    keeps_sign: dict[int, bool] = field(default_factory=dict)  # Where only one reading of a negative number is offered.

    @classmethod
    def of(cls, lines: list[Line], query: Query, earlier: Query | None) -> "Axis":
        stems, matches = _match(lines, query)
        before = _match(lines, earlier)[1] if earlier else [Match()] * len(lines)
        return cls(lines, stems, matches, query.time_all([line.periods for line in lines]), before, [0.0] * len(lines))

    def best_first(self) -> list[int]:
        return sorted(range(len(self.matches)), key=lambda k: -self.matches[k].score - 1.5 * self.timings[k].score)


@dataclass
class TableView:
    sheet: Sheet
    rows: Axis
    columns: Axis
    sections: dict[str, Match]
    section_stems: dict[str, set[str]]
    title_stems: set[str]
    stems: set[str]  # The question's words that the table has.
    score: float
    title: Match = field(default_factory=Match)  # Among the titles of all tables.
    earlier_title: Match = field(default_factory=Match)
    recency: float = 0.0

    @cached_property
    def title_words(self) -> set[str]:
        """Those that no label has: under "Income statement", not every row is income."""
        return (self.title_stems & self.stems).difference(*self.rows.stems, *self.columns.stems)

    @property
    def number(self) -> int:
        """Among the input's tables."""
        return self.sheet.number

    @property
    def table(self) -> Any:
        return self.sheet.table

    @property
    def axes(self) -> tuple[Axis, Axis]:
        return self.rows, self.columns


def view_table(sheet: Sheet, query: Query, earlier: Query | None = None) -> TableView:
    table = sheet.table
    rows, columns = Axis.of(sheet.rows, query, earlier), Axis.of(sheet.columns, query, earlier)
    section_stems = {name: query.label_stems(name) for name in dict.fromkeys(row.section for row in table.rows)}
    around = query.label_stems(f"{table.corner} {table.caption[:1000]} {table.sheet or ''}")
    known = query.stems & around.union(*rows.stems, *columns.stems, *section_stems.values())
    score = sum(map(weight, sorted(known))) / query.total_weight
    for axis in (rows, columns):
        score += 0.3 * max(match.precision * min(1, 4 * match.recall) for match in axis.matches)
    asked = {timing.span for axis in (rows, columns) for timing in axis.timings if timing.asked}
    score += 0.4 * len(asked) / (len(query.periods) or 1)
    sections = dict(zip(section_stems, query.match_all(list(section_stems.values())), strict=True))
    return TableView(sheet, rows, columns, sections, section_stems, around, known, score)


def shorten(label: str, words: int = LABEL_WORDS) -> str:
    """A label as the encoder reads it. The end of a long one often holds its date."""
    parts = spell_periods(label[:1000]).split()
    return " ".join(part[:40] for part in (parts if len(parts) <= words else parts[: words - 5] + parts[-5:]))


def cost(text: str) -> int:
    """About how many tokens a text takes."""
    return len(_PIECE.findall(text))


def _match(lines: list[Line], query: Query) -> tuple[list[set[str]], list[Match]]:
    words = {label: query.label_stems(label, query.periods_in(label)) for label in {line.label for line in lines}}
    stems = [words[line.label] for line in lines]
    return stems, query.match_all(stems)
