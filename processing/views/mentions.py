"""The operands that a view offers to the model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..text.stems import Span

SCALE_WORDS = {1e-4: " bps", 1e3: " thousand", 1e6: " million", 1e9: " billion", 1e12: " trillion"}


@dataclass(frozen=True)
class Unit:
    currency: str | None = None
    scale: float = 1.0
    fraction: bool = False  # 0.12, shown as 12%
    points: bool = False  # 12, shown as 12%


class Derivation(NamedTuple):
    """How a number that the input does not print follows from those that it does."""

    operator: str
    # A text is a number or a constant. A function gives a cell's mention, which is made only if a program needs it.
    operands: "tuple[Derivation | Mention | Callable[[], Mention] | str, ...]"


@dataclass
class Mention:
    """One reading of a number, a whole row or column, or a figure. Features and keys that it lacks are 0."""

    name: str  # As a program spells it.
    kind: str | None  # In the grammar. No program can point at a mention without one.
    value: Any = None
    evidence: dict[str, Any] = field(default_factory=dict)
    spans: dict[str, Span] = field(default_factory=dict)  # Characters of the layout.
    features: dict[str, float] = field(default_factory=dict)
    keys: dict[str, float] = field(default_factory=dict)  # By which it is compared with other operands.
    unit: Unit = Unit()
    reference: str | None = None  # As a spreadsheet spells it.
    aliases: tuple[str, ...] = ()  # Other spellings in a data set's programs; the first is its official one.
    named: float = 1.0  # From 0 to 1: how well the question names the worse named of its row and its column.
    note: str | None = None  # What the user should know, if a program uses it.
    doubt: str | None = None  # Why no answer may rest on it.
    relevance: float = 0.0  # Orders mentions of equal value.
    asked_as: tuple[str, str] = ("", "")  # How the question picks its row and its column, if it does.
    derivation: Derivation | None = None
    labels: Sequence[str] = ()  # Of a series' values; of a cell, its row, column, section and sheet.
    periods: Sequence[Any] = ()
    words: frozenset[str] = frozenset()  # The question's stems that its labels account for.
    place: tuple = ()  # The same for every question about a document.
    order: Sequence[int] = ()  # Of a series' values: by their periods, where they have them.
    rests_on: "Sequence[Mention]" = ()  # Of an earlier answer: its operands.

    def but(self, **changes: Any) -> "Mention":
        """A copy with these fields changed. A view makes hundreds, and `dataclasses.replace` is slow."""
        copy = object.__new__(Mention)
        copy.__dict__ = self.__dict__ | changes
        return copy
