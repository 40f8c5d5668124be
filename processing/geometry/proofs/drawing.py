"""What only a figure tells: which points share a line, in what order, and on which side of a line the others lie."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations, permutations

from .claims import OF_LINES, Claim, is_number, orders, points_of


class _Sides:
    """Sorts points onto the two sides of something, as far as that is known."""

    def __init__(self, pairs: Iterable[tuple[str, str, bool]] = ()) -> None:
        self.places: dict[str, tuple[str, bool]] = {}  # A point to compare with, and whether that is on the other side.
        self.is_possible = True
        for pair in pairs:
            self.add(*pair)

    def add(self, first: str, second: str, are_apart: bool) -> bool:
        """Whether this is news."""
        if (known := self.are_apart(first, second)) is not None:
            self.is_possible &= known == are_apart
            return False
        (ours, our_side), (theirs, their_side) = (self.places.setdefault(p, (p, False)) for p in (first, second))
        for point, (group, side) in self.places.items():
            if group == theirs:
                self.places[point] = ours, side ^ our_side ^ their_side ^ are_apart
        return True

    def are_apart(self, first: str, second: str) -> bool | None:
        (ours, our_side), (theirs, their_side) = (self.places.get(p, (p, False)) for p in (first, second))
        return our_side != their_side if ours == theirs else None

    def pairs(self) -> list[tuple[str, str, bool]]:
        found = ((*pair, self.are_apart(*pair)) for pair in combinations(self.places, 2))
        return [(first, second, apart) for first, second, apart in found if apart is not None]


@dataclass
class Drawing:
    """Different letters are different points, and three share a line only where the facts say so."""

    points: str
    facts: tuple[Claim, ...] = ()  # Of the figure, and the parallels and perpendiculars among the givens.
    corners: tuple[str, ...] = ()  # The angles and triangles that are named, which cannot be flat.
    assumed: tuple[Claim, ...] = ()
    _keys: dict[Claim, Claim] = field(default_factory=dict, init=False)
    _shown: dict[str, list[str]] = field(default_factory=dict, init=False)
    _halves: dict[str, _Sides] = field(default_factory=dict, init=False)

    def assuming(self, fact: Claim) -> "Drawing":
        return replace(self, facts=(*self.facts, fact), assumed=(*self.assumed, fact))

    def line(self, ends: str) -> str:
        return next((line for line in self._lines if ends[0] in line and ends[1] in line), "".join(sorted(ends)))

    def ray(self, start: str, through: str) -> list[str]:
        return [point for point in self.line(start + through) if self._at(start).are_apart(point, through) is False]

    def spelled_out(self, angle: str) -> str:
        """`∠B` as `∠ABC`, if that is known."""
        return self._meanings.get(angle, angle)

    def is_proper(self, part: str) -> bool:
        points = points_of(part)
        return len({*points}) == len(points) and (len(points) != 3 or points[2] not in self.line(points[:2]))

    def allows(self, claim: Claim) -> bool:
        """Whether its figures exist, and its two lines, if it has such, are two."""
        if not all(map(self.is_proper, claim.parts)):
            return False
        if not OF_LINES.intersection(claim.signs):
            return True
        if len(claim.signs) != 1 or not all(len(part) == 2 and part.isalpha() for part in claim.parts):
            return False
        first, second = map(self.line, claim.parts)
        return len({*first} & {*second}) <= (claim.signs == ("⊥",))

    def all_shown(self, relation: str) -> list[str]:
        """The points, in a row, of each fact of the kind `between`, `across` or `beside` that it shows."""
        if relation not in self._shown:
            if relation == "between":
                found = [(point, a + b) for point, rays in self._rays.items() for a, b, _ in rays.pairs()]
            else:
                lines = map("".join, permutations(self.points, 2))
                found = [(a + b, line) for line in lines for a, b, _ in self._about(line).pairs()]
            turned = (one for first, last in found for one in ((first, last), (first[::-1], last[::-1])))
            self._shown[relation] = sorted("".join(one) for one in turned if self.shows(Claim(one, (relation,))))
        return self._shown[relation]

    def shows(self, fact: Claim) -> bool:
        (subject, ends), (relation,) = fact
        if relation == "between":
            return self._at(subject).are_apart(*ends) is True
        if relation == "ray":
            return subject in self.ray(*ends)
        if relation == "on":
            return subject in self.line(ends)
        return self._about(ends).are_apart(*subject) is (relation == "across") and not {*subject} & {*self.line(ends)}

    def key(self, claim: Claim) -> Claim:
        """The same for all ways to write one claim."""
        if claim not in self._keys:
            name = self.line if OF_LINES.intersection(claim.signs) else self.name
            self._keys[claim] = min(orders(Claim(tuple(map(name, claim.parts)), claim.signs)))
        return self._keys[claim]

    def name(self, part: str) -> str:
        """The same for all ways to write one segment or angle."""
        part = self.spelled_out(part)
        if part[0] == "∠" and len(part) == 4:
            first, last = sorted(min(self.ray(part[2], end)) for end in part[1::2])
            return f"∠{first}{part[2]}{last}"
        return part if part[0] in "∠△" or is_number(part) else "".join(sorted(part))

    @cached_property
    def is_possible(self) -> bool:
        """False for a plain contradiction."""
        facts = (fact for fact in self.facts if fact.signs != ("means",))
        if not (all(map(self.is_proper, self.corners)) and all(map(self.allows, facts))):
            return False
        divided = self._stated("across", "beside")
        sides = [*self._rays.values(), *(self._about(line) for _, line, _ in divided)]
        is_off_the_line = not any({*pair} & {*self.line(line)} for pair, line, _ in divided)
        return is_off_the_line and all(one.is_possible for one in sides)

    def _stated(self, *relations: str) -> list[tuple[str, str, str]]:
        return [(parts[0], parts[1], signs[0]) for parts, signs in self.facts if signs[0] in relations]

    @cached_property
    def _meanings(self) -> dict[str, str]:
        return {short: whole for short, whole, _ in self._stated("means")}

    @cached_property
    def _lines(self) -> list[str]:
        lines: list[set[str]] = []
        for point, ends, _ in self._stated("between", "ray", "on"):
            line = {point, *ends}
            while same := [other for other in lines if len(other & line) > 1]:
                lines = [other for other in lines if other not in same]
                line = line.union(*same)
            lines.append(line)
        return ["".join(sorted(line)) for line in lines]

    @cached_property
    def _rays(self) -> dict[str, _Sides]:
        """For each point, the ways in which the others on its lines lie from it."""
        rays = {point: _Sides() for line in self._lines for point in line}
        for point, ends, _ in self._stated("ray"):
            rays[ends[0]].add(point, ends[1], False)
        for point, ends, _ in self._stated("between"):
            rays[point].add(ends[0], ends[1], True)
        while True:
            inner = [(a, middle, b) for middle, sides in rays.items() for a, b, apart in sides.pairs() if apart]
            if not sum(rays[a].add(middle, b, False) + rays[b].add(middle, a, False) for a, middle, b in inner):
                return rays

    def _at(self, point: str) -> _Sides:
        return self._rays.get(point) or _Sides()

    def _about(self, ends: str) -> _Sides:
        """A line that meets this one changes sides there, and a parallel never does."""
        line = self.line(ends)
        if line not in self._halves:
            divided = self._stated("across", "beside")
            pairs = [(pair[0], pair[1], how == "across") for pair, by, how in divided if self.line(by) == line]
            pairs += [pair for point in line for pair in self._at(point).pairs() if pair[0] not in line]
            for first, second, _ in self._stated("∥"):
                for ours, theirs in ((first, second), (second, first)):
                    pairs += [(theirs[0], point, False) for point in self.line(theirs) if self.line(ours) == line]
            self._halves[line] = _Sides(pairs)
        return self._halves[line]
