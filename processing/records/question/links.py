"""What a question's words point at in a table: the pieces from which a program's operands are offered."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ...text.glossary import Glossary
from ...text.stems import NOWHERE, Span
from ...text.words import NEGATIONS, Word, caseless, other_names, words_in
from ..columns import Column
from ..execution.sql import is_within
from ..operands import Operand
from ..parts import fiscal_date, split_items
from ..windows import WEEKDAYS, read_window


@dataclass(eq=False)
class Link:
    """A column, or a condition on one, with the words of the question that name it."""

    operand: Operand
    column: Column
    words: dict[int, float] = field(default_factory=dict)  # How well each fits, by its position in the question.
    precision: float = 0.0  # How much of it they name.
    rows: int = 0  # That meet a condition.
    traits: set[str] = field(default_factory=set)

    @property
    def strength(self) -> float:
        return min(self.words.values(), default=0.0)

    def admits(self, value: Any) -> bool:
        """Whether a value of the column meets the condition."""
        wanted = self.operand.value
        if value is None:
            return False
        if self.operand.relation == "in":
            return is_within(self.column, read_window(str(wanted)), fiscal_date(value, self.operand.opens))
        if self.operand.relation == "has":
            return caseless(str(wanted)) in caseless(value)
        if self.operand.part == "item":
            return wanted in split_items(value)
        return (WEEKDAYS[value.weekday()] if self.operand.part == "weekday" else value) == wanted


class Wording:
    """A question as words."""

    def __init__(self, text: str, glossary: Glossary) -> None:
        self.text = text
        self.words: list[Word] = words_in(text)
        self.stems = tuple(word.stem for word in self.words)
        self.other_names = list(other_names(self.words, glossary))

    def within(self, start: int, end: int) -> list[int]:
        return [at for at, word in enumerate(self.words) if start < word.end and word.start < end]

    def span(self, positions: Iterable[int]) -> Span:
        places = sorted(positions)
        return (self.words[places[0]].start, self.words[places[-1]].end) if places else NOWHERE

    def weight(self, link: Link) -> float:
        return sum(self.words[at].weight * strength for at, strength in link.words.items())

    def gap(self, first: Iterable[int], second: Iterable[int]) -> float:
        """The weight of the words that stand between two runs."""
        pairs = [sorted((one, other)) for one in first for other in second if one != other]
        gaps = (sum(word.weight for word in self.words[low + 1 : high]) for low, high in pairs)
        return min(gaps, default=99.0)

    def is_negated(self, link: Link) -> bool:
        first = min(link.words, default=0)
        has_prefix = link.strength == 0.8 and self.words[first].text.startswith(("un", "non", "in"))
        return has_prefix or any(word.text in NEGATIONS for word in self.words[max(0, first - 3) : first])
