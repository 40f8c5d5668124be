"""Group a statement's figures by the relation that joins them: `AB ⊥ CD`, `M is the midpoint of AB and CD`."""

from collections.abc import Sequence
from dataclasses import dataclass

from .proofs.claims import Claim, is_number, points_of
from .proofs.statement import Statement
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
_OF_SIGNS = {"~": "similar", "∥": "parallel", "⊥": "perpendicular"}
_BREAKS = (",", ".", ";", "?", "and", "then")


@dataclass(frozen=True)
class Fact:
    relation: str
    figures: tuple[Figure, ...]

    @property
    def points(self) -> set[str]:
        return {point for figure in self.figures for point in figure.points}


def figure_of(part: str, statement: Statement) -> Figure:
    kind = {"∠": "angle", "△": "triangle"}.get(part[0]) or ("point" if len(part) == 1 else "segment")
    return Figure(kind, tuple(map(statement.shown, points_of(part))))


def fact_of(claim: Claim, statement: Statement, is_goal: bool = False) -> Fact:
    """One relation for all the ways to word a claim."""
    figures = tuple(figure_of(part, statement) for part in claim.parts if not is_number(part))
    relation = _OF_SIGNS.get(claim.signs[0], claim.signs[0])
    if relation in ("=", "vertical") and len(figures) == len(claim.parts) == 2:
        relation = "congruent"
    elif claim.parts[2:] == ("180°",) and not is_goal:
        relation = "supplementary"
    return Fact(relation if relation in RELATIONS else "", figures)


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
