"""A table reduced to what a question can be about: numbers along a metric, an entity and a period axis."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Axis = Literal["metric", "entity", "period"]
ALL = -1  # the place of the total on an axis


class Place(NamedTuple):
    """An index on each axis; 0 on an axis that the grid lacks."""

    metric: int = 0
    entity: int = 0
    period: int = 0

    def moved(self, axis: Axis, index: int) -> "Place":
        return self._replace(**{axis: index})


class Term(NamedTuple):
    """An operand as a program spells it, and its value."""

    operand: str
    value: float


@dataclass(frozen=True)
class Label:
    """A row label or column header, and what people call it. All but the first two fields describe metrics."""

    text: str
    names: tuple[str, ...]
    key: str = ""
    kind: str = ""
    unit: str = ""
    clauses: tuple[str, ...] = ()

    @property
    def adds_up(self) -> bool:
        return self.kind in ("money", "net", "count", "amount")


@dataclass(frozen=True)
class Relation:
    """A named figure that follows from two metrics, such as a margin."""

    first: str
    sign: str
    second: str
    names: tuple[str, ...]
    clauses: tuple[str, ...]


@dataclass
class Grid:
    labels: dict[Axis, list[Label]]  # periods run from the earliest to the latest
    cells: dict[Place, Term] = field(default_factory=dict)
    nouns: dict[Axis, str] = field(default_factory=dict)  # "store", "quarter"
    preposition: str = "for"  # before an entity
    timed: bool = True  # False when the period axis holds groups, such as men and women
    year: str = ""  # the year that the periods make up, if they do
    relations: tuple[Relation, ...] = ()
    # The row label or column header that stands for all cells along an axis, by their place with ALL on that axis.
    series: dict[Place, str] = field(default_factory=dict)
    whole_axes: tuple[Axis, ...] = ("entity", "period")  # those whose labels are all there is to add up
    absent: dict[Axis, list[Label]] = field(default_factory=dict)  # labels that would fit, but are not in the input

    def size(self, axis: Axis) -> int:
        return len(self.labels[axis])

    def along(self, axis: Axis, place: Place) -> list[Place]:
        return [place.moved(axis, index) for index in range(self.size(axis))]


@dataclass
class Page:
    """The input that a grid's numbers stand in."""

    grid: Grid
    table: list[list[str]]
    context: str


def literal(value: float, percent: bool = False) -> Term:
    digits = f"{value:.6f}".rstrip("0").rstrip(".")
    return Term(f"{digits}%", value / 100) if percent else Term(digits, value)
