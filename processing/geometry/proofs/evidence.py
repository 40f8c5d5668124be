"""Which segments and angles a statement ties together. It serves to propose elements, and proves nothing."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations

from .claims import PROPORTION, Claim, is_number, points_of
from .equalities import Equalities
from .matching import Matcher
from .rules import RULES, Rule
from .statement import Statement

Pair = tuple[str, str]
Way = tuple[list[str], tuple[Claim, ...]]  # Figures on the way from a goal, and the equations at its end.

_MOST_STEPS = 30_000
_EQUATING = [rule for rule in RULES if rule.conclusion.sides and rule.reason != "reflexivity"]
# A premise that equates figures is met by an equation, so these lead from a claim back to such.
_CONCLUDING = [rule for rule in RULES if "△" not in rule.conclusion.parts[-1] or len(rule.conclusion.parts) == 1]


def segment(*ends: str) -> str:
    return "".join(sorted(ends))


def angle(vertex: str, *ends: str) -> str:
    return f"∠{min(ends)}{vertex}{max(ends)}"


def pairs_of(claim: Claim) -> list[Pair]:
    """The segments or angles that an equation or a proportion sets side by side."""
    is_paired = claim.signs in (("=",), PROPORTION) and not any(is_number(one) or "△" in one for one in claim.parts)
    return list(zip(claim.parts[::2], claim.parts[1::2], strict=True)) if is_paired else []


class Evidence:
    """The givens, and the equations that are one rule away from them."""

    def __init__(self, statement: Statement, with_sums: bool) -> None:
        self.statement, self.drawing, self._matcher = statement, statement.drawing, Matcher(_MOST_STEPS)
        drawing = self.drawing
        self._givens = {drawing.key(given): given for given in statement.givens if drawing.allows(given)}
        self._stated = [pair for given in statement.givens for pair in pairs_of(given)]
        self.known = dict(self._givens)
        for rule in _EQUATING:
            for claim in self._consequences(rule) if with_sums or "+" not in rule.conclusion.signs else ():
                self.known.setdefault(drawing.key(claim), claim)
        self._equalities = Equalities(drawing, sorted(self.known.values(), key=lambda claim: len(claim.parts)))
        self._name, self._value = cache(drawing.name), cache(self._equalities.value)

    def _consequences(self, rule: Rule) -> Iterator[Claim]:
        if not rule.premises:  # The angle sum, for the triangles that are named.
            triangles = {"".join(sorted(points_of(one))) for one in self.drawing.corners if one[0] == "△"}
            yield from (rule.conclusion.renamed(dict(zip(b"ABC", one, strict=True))) for one in sorted(triangles))
        else:
            yield from (claim for claim, _ in self._matcher.applications(rule, self.drawing, self._givens))

    def is_same(self, first: str, second: str) -> bool:
        """A lone letter that the statement does not explain may be any angle at that point."""
        first, second = sorted(map(self._name, (first, second)), key=len)
        return first == second or (first[0] == second[0] == "∠" and first[1:] == second[2:3])

    def are_same(self, pair: Pair, other: Pair) -> bool:
        return any(all(map(self.is_same, pair, order)) for order in (other, other[::-1]))

    def is_stated(self, pair: Pair) -> bool:
        return any(self.are_same(pair, other) for other in self._stated)

    def matching(self, pairs: Sequence[Pair]) -> list[Pair]:
        return [pair for pair in pairs if self._value(pair[0]) == self._value(pair[1]) or self.is_stated(pair)]

    def links(self, claim: Claim) -> list[str] | None:
        """The figures of the equations that tie its sides together and are not givens. None if there is no tie."""
        if self.drawing.key(claim) in self.known:
            return []
        used = sorted(self._equalities.premises(claim))
        return [part for one in used if one not in self._givens.values() for part in one.parts] if used else None

    def ways_to(self, goal: Claim) -> Iterator[Way]:
        """The goal, then the equations that would give it, such as the angles for `∥`, with the figures on the way."""
        ways: list[Way] = [(list(goal.parts), (goal,))]
        seen: set[tuple[Claim, ...]] = {(self.drawing.key(goal),)}
        for figures, aims in ways:
            yield figures, aims
            for earlier in self._conditions(aims[0]) if len(aims) == 1 else ():
                if (keys := tuple(map(self.drawing.key, earlier))) not in seen:
                    seen.add(keys)
                    ways.append(([*figures, *(part for claim in earlier for part in claim.parts)], earlier))

    def _conditions(self, aim: Claim) -> Iterator[tuple[Claim, ...]]:
        for rule in _CONCLUDING:
            for premises in self._matcher.conditions(rule, aim, self.drawing):
                if premises and all(premise.sides for premise in premises):
                    yield premises
        if aim.parts[1:] == ("90°",) and len(whole := self.drawing.spelled_out(aim.parts[0])) == 4:
            vertex = whole[2]  # It is right if it equals its neighbour on a line.
            for kept, turned in permutations(whole[1::2]):
                beyond = {*self.drawing.line(vertex + turned)} - {vertex, *self.drawing.ray(vertex, turned)}
                yield from ((Claim((whole, angle(vertex, kept, point)), ("=",)),) for point in sorted(beyond))

    def is_likely(self, pair: Pair, triangles: Pair) -> bool:
        """Whether two angles would be at one crossing, on parallels or at perpendiculars, in the usual figure."""
        if pair[0][0] != "∠":
            return False
        left, right = pair
        shared = {*points_of(triangles[0])} & {*points_of(triangles[1])}
        if shared == {left[2]} == {right[2]}:
            return True

        def has_arm(corner: str, line: str) -> bool:
            return corner[2] in line and {*line} <= {*corner}

        def is_right(corner: str, lines: tuple[str, ...]) -> bool:
            # Of an altitude's two ends, the foot is usually named last.
            foot = max({*lines[0]} & {*lines[1]} or shared, default=None)
            return corner[2] == foot and any(has_arm(corner, line) for line in lines)

        perpendiculars, parallels = (
            [given.parts for given in self.statement.givens if given.signs == (sign,)] for sign in "⊥∥"
        )
        if all(any(is_right(corner, lines) for lines in perpendiculars) for corner in pair):
            return True
        return (len(shared) < 2 or left[2] in shared) and any(
            has_arm(left, a) and has_arm(right, b) for lines in parallels for a, b in permutations(lines)
        )
