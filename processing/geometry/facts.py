"""Group a statement's figures by the relation that joins them: `AB ⊥ CD`, `M is the midpoint of AB and CD`."""

from collections.abc import Sequence
from dataclasses import dataclass

from .words import Figure, Word, find_figures

RELATIONS = (
    "congruent",
    "similar",
    "parallel",
    "perpendicular",
    "bisects",
    "midpoint",
    "supplementary",
    "equilateral",
    "/",
    "+",
    "=",
)
_BREAKS = (",", ".", ";", "?", "and", "then")


@dataclass(frozen=True)
class Fact:
    relation: str
    figures: tuple[Figure, ...]

    @property
    def points(self) -> set[str]:
        return {point for figure in self.figures for point in figure.points}


def find_facts(words: Sequence[Word]) -> list[Fact]:
    """A phrase without a relation continues the fact before it ("of AB and CD"), or begins the next one."""
    facts: list[Fact] = []
    waiting: list[Figure] = []
    breaks = [index for index, word in enumerate(words) if word.text in _BREAKS]
    for before, after in zip([-1, *breaks], [*breaks, len(words)], strict=True):
        phrase = words[before + 1 : after]
        relation = next((word.text for word in phrase if word.text in RELATIONS), None)
        figures = find_figures(phrase)
        continues = facts and words[before].text == "and" and facts[-1].relation in ("midpoint", "bisects")
        if relation is not None and figures:
            subjects = waiting if relation in ("supplementary", "equilateral") else []
            facts.append(Fact(relation, (*subjects, *figures)))
        elif continues and len(figures) == 1:
            facts.append(Fact(facts[-1].relation, (facts[-1].figures[0], *figures)))
        waiting = figures if relation is None else []
    return list({(fact.relation, *(figure.name for figure in fact.figures)): fact for fact in facts}.values())
