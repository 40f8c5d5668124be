"""Applies the rules to the givens until nothing is new, which gives proofs to train on. No answer comes from here."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import combinations

from modeling_elastic.processing.geometry.proofs.checker import Line, find_fault
from modeling_elastic.processing.geometry.proofs.claims import OF_LINES, Claim, is_number
from modeling_elastic.processing.geometry.proofs.equalities import Equalities
from modeling_elastic.processing.geometry.proofs.matching import Matcher
from modeling_elastic.processing.geometry.proofs.rules import DEFINED, RULES, Rule
from modeling_elastic.processing.geometry.proofs.statement import Statement

_MOST_STEPS = 300_000
_MOST_POINTS = 12


class Deductions:
    """All that has been concluded, each claim with the first way to it. With `elements`, only claims about those."""

    def __init__(self, statement: Statement, rules: Iterable[Rule] = RULES, elements: Collection[str] = ()) -> None:
        self.drawing, self.rules, self.matcher = statement.drawing, tuple(rules), Matcher(_MOST_STEPS)
        self._known_before: dict[Rule, int] = {}
        self._name = cache(self._name)  # type: ignore[method-assign]
        self.goals, self.elements = statement.goals, elements
        self._names = {*map(self._name, elements), "90°", "180°", "360°"}
        self.known = {self.drawing.key(given): given for given in statement.givens if self.drawing.allows(given)}
        self.ways: dict[Claim, tuple[str, tuple[Claim, ...]]] = {}  # A reason and its premises. A given has none.

    def rounds(self) -> Iterator[None]:
        """Yields as claims are added. Sums of angles make long proofs, so they wait until nothing else is new."""
        plain = [rule for rule in self.rules if "+" not in rule.conclusion.signs]
        for rules in (plain, self.rules):
            count = -1
            while count < (count := len(self.known)):
                for rule in rules:
                    self._apply(rule)
                    yield
                # What needs only the figure has now all been concluded.
                rules = [rule for rule in rules if not all(premise.is_of_the_figure for premise in rule.premises)]
                self._equate()
                yield

    def proof(self, goals: Iterable[Claim]) -> list[Line]:
        """The lines that lead to claims that are known."""
        needed = self.grounds(goals)
        lines = [Line(claim, reason) for claim, (reason, _) in self.ways.items() if claim in needed]
        if all(line.claim.signs[0] in DEFINED for line in lines):  # Else a program would have nothing to write.
            return [*(Line(claim, "given") for claim in sorted(needed - self.ways.keys())), *lines]
        return lines

    def grounds(self, goals: Iterable[Claim]) -> set[Claim]:
        """They, and all the claims and givens that they rest on."""
        needed, pending = set(), [self.known[self.drawing.key(goal)] for goal in goals]
        while pending:
            if (claim := pending.pop()) not in needed:
                needed.add(claim)
                pending += self.ways.get(claim, ("", ()))[1]
        return needed

    def _apply(self, rule: Rule) -> None:
        if self._known_before.get(rule) == len(self.known):
            return
        self._known_before[rule] = len(self.known)
        kinds = {part[0] for part in rule.conclusion.parts} & {"∠", "△"}
        if self.elements and not kinds <= {name[0] for name in self._names}:
            return
        if self.elements and rule.reason == "reflexivity":  # Far fewer than all that the points can name.
            for part in (one for one in self.elements if one[0] != "△" and len(one) == len(rule.conclusion.parts[0])):
                self._add(Claim((part, part), ("=",)), rule.reason, ())
            return
        for claim, fit in list(self.matcher.applications(rule, self.drawing, self.known)):
            is_trivial = len(claim.parts) > 1 and len(set(map(self.drawing.name, claim.parts))) * 2 <= len(claim.parts)
            if rule.reason == "reflexivity" or not is_trivial:
                self._add(claim, rule.reason, fit.used)

    def _equate(self) -> None:
        for given in [claim for claim in self.known.values() if claim.signs == ("vertical",)]:
            self._add(Claim(given.parts, ("=",)), "vertical angles", (given,))
        claims = [claim for claim in self.known.values() if claim.sides]
        sums = Equalities(self.drawing, sorted(claims, key=lambda claim: len(claim.parts)))
        parts = {self.drawing.name(part): part for claim in claims for part in claim.parts if not is_number(part)}
        equal: dict[frozenset, list[str]] = {}
        for part in [*parts.values(), "90°"]:
            equal.setdefault(sums.value(part), []).append(part)
        for claim in [*(Claim(pair, ("=",)) for same in equal.values() for pair in combinations(same, 2)), *self.goals]:
            if self.drawing.key(claim) not in self.known and (premises := sums.premises(claim)):
                is_chain = Equalities(self.drawing, premises, whole_sides=True).premises(claim)
                self._add(claim, "congruence is transitive" if is_chain else "algebra", tuple(premises))

    def _add(self, claim: Claim, reason: str, premises: tuple[Claim, ...]) -> None:
        if self._may_write(claim) and (key := self.drawing.key(claim)) not in self.known:
            claim = next((goal for goal in self.goals if self.drawing.key(goal) == key), claim)
            self.known[key], self.ways[claim] = claim, (reason, premises)

    def _may_write(self, claim: Claim) -> bool:
        if claim.signs[0] in DEFINED:
            return not self.elements or self.drawing.key(claim) in map(self.drawing.key, self.goals)
        if OF_LINES.intersection(claim.signs) and self.elements:
            return {*map(self.drawing.line, claim.parts)} <= {
                self.drawing.line(one) for one in self.elements if one.isalpha()
            }
        return not self.elements or {*map(self._name, claim.parts)} <= self._names

    def _name(self, part: str) -> str:
        return "△" + "".join(sorted(part[1:])) if part[0] == "△" else self.drawing.name(part)


def find_proof(
    statement: Statement, rules: Iterable[Rule] = RULES, elements: Collection[str] = ()
) -> list[Line] | None:
    """One that the checker accepts. None does not mean that the claim is false."""
    drawing, goals = statement.drawing, statement.goals
    if not (goals and drawing.is_possible and all(map(drawing.allows, goals))) or len(drawing.points) > _MOST_POINTS:
        return None
    deductions = Deductions(statement, rules, elements)
    for _ in deductions.rounds():
        if all(drawing.key(goal) in deductions.known for goal in goals):
            lines = deductions.proof(goals)
            return None if find_fault(statement, lines) else lines
    return None
