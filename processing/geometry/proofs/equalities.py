"""What follows from equations between sums of lengths, or of angles, in exact arithmetic."""

import re
from collections.abc import Iterable
from fractions import Fraction

from .claims import Claim, is_number
from .drawing import Drawing

Sum = dict[str, Fraction]
_NUMBER = re.compile(r"([\d.]+)(.*)")


class Equalities:
    """With `whole_sides`, a side is never taken apart, so that only chains of equal things follow."""

    def __init__(self, drawing: Drawing, claims: Iterable[Claim], whole_sides: bool = False) -> None:
        self.drawing, self.whole_sides = drawing, whole_sides
        self._solved: dict[str, tuple[Sum, frozenset[Claim]]] = {}  # In the order of elimination.
        for claim in claims:
            rest, used = self._reduce(self._difference(claim)) if claim.sides else ({}, frozenset())
            if unknown := max((name for name in rest if not is_number(name)), default=None):
                self._solved[unknown] = {name: value / rest[unknown] for name, value in rest.items()}, used | {claim}

    def premises(self, claim: Claim) -> frozenset[Claim]:
        """Those that it follows from. Empty if it does not follow, or says nothing."""
        if not claim.sides or all(map(is_number, claim.parts)):
            return frozenset()
        rest, used = self._reduce(self._difference(claim))
        return frozenset() if rest else used

    def value(self, part: str) -> frozenset[tuple[str, Fraction]]:
        """The same for parts that must be equal."""
        return frozenset(self._reduce(dict(self._terms([part])))[0].items())

    def _terms(self, side: Iterable[str]) -> list[tuple[str, Fraction]]:
        names = sorted(map(self.drawing.name, side))
        if self.whole_sides:
            return [(f"({' + '.join(names)})", Fraction(1))]
        numbers = ((name, _NUMBER.fullmatch(name)) for name in names)
        return [(f"1{number[2]}", Fraction(number[1])) if number else (name, Fraction(1)) for name, number in numbers]

    def _difference(self, claim: Claim) -> Sum:
        total: Sum = {}
        for sign, side in zip((1, -1), claim.sides, strict=True):
            for name, value in self._terms(side):
                total[name] = total.get(name, 0) + sign * value
        return total

    def _reduce(self, total: Sum) -> tuple[Sum, frozenset[Claim]]:
        used: frozenset[Claim] = frozenset()
        for unknown, (equation, sources) in self._solved.items():
            if factor := total.get(unknown):
                used |= sources
                for name, value in equation.items():
                    total[name] = total.get(name, 0) - factor * value
        return {name: value for name, value in total.items() if value}, used
