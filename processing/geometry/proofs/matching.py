"""Fits a rule to what is known, whichever points name its angles and lines."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations, permutations
from typing import NamedTuple

from .claims import OF_LINES, Claim, is_number, orders, points_of
from .drawing import Drawing
from .rules import Rule

_COST_OF_ASSUMING = 30  # In steps of matching: the drawing is worked out anew.


class Fit(NamedTuple):
    points: dict[int, str]  # By the code of the rule's letter.
    drawing: Drawing
    used: tuple[Claim, ...] = ()


class _OutOfSteps(Exception):
    pass


@dataclass
class Matcher:
    """It finds nothing more once its steps are spent, which bounds the work on any input."""

    steps: int
    most_assumed: int = 0  # Facts that a drawing may hold beyond the stated ones.

    def applications(self, rule: Rule, drawing: Drawing, known: dict[Claim, Claim]) -> Iterator[tuple[Claim, Fit]]:
        """All that the rule concludes. `known` holds claims by their keys."""
        stated = {premise.signs for premise in rule.premises if not premise.is_of_the_figure}
        if not stated <= {claim.signs for claim in known.values()}:
            return
        with suppress(_OutOfSteps):
            for fit in self._all([(premise, None) for premise in rule.premises], Fit({}, drawing), known):
                for whole in self._filled(rule.conclusion, fit):
                    if _is_proper(rule, whole):
                        yield rule.conclusion.renamed(whole.points), whole

    def justifications(
        self, rule: Rule, claim: Claim, drawing: Drawing, known: dict[Claim, Claim]
    ) -> Iterator[Drawing]:
        """The drawings in which the rule gives the claim."""
        stated = [(premise, None) for premise in rule.premises if not premise.is_of_the_figure]
        drawn = [(premise, None) for premise in rule.premises if premise.is_of_the_figure]
        conclusion = (rule.conclusion, claim)
        # Something is assumed only of points that are already fixed, so either end may have to come first.
        with suppress(_OutOfSteps):
            for tasks in ([conclusion, *stated, *drawn], [*stated, conclusion, *drawn]):
                yield from (fit.drawing for fit in self._all(tasks, Fit({}, drawing), known) if _is_proper(rule, fit))

    def conditions(self, rule: Rule, claim: Claim, drawing: Drawing) -> Iterator[tuple[Claim, ...]]:
        """What the rule would need, beyond the drawing, to give the claim. Only where the claim fixes every point."""
        drawn = [(premise, None) for premise in rule.premises if premise.is_of_the_figure]
        with suppress(_OutOfSteps):
            for fit in self._all([(rule.conclusion, claim), *drawn], Fit({}, drawing), {}):
                if not any(_free_letters(premise, fit) for premise in rule.premises) and _is_proper(rule, fit):
                    yield tuple(one.renamed(fit.points) for one in rule.premises if not one.is_of_the_figure)

    def _all(self, tasks: Sequence[tuple[Claim, Claim | None]], fit: Fit, known: dict[Claim, Claim]) -> Iterator[Fit]:
        if not tasks:
            yield fit
            return
        pattern, claim = tasks[0]
        for further in self._claim(pattern, claim, fit) if claim else self._premise(pattern, fit, known):
            yield from self._all(tasks[1:], further, known)

    def _premise(self, pattern: Claim, fit: Fit, known: dict[Claim, Claim]) -> Iterator[Fit]:
        self._spend(1)
        if pattern.is_of_the_figure and not self.most_assumed and len(_free_letters(pattern, fit)) > 1:
            for points in fit.drawing.all_shown(pattern.signs[0]):
                self._spend(1)
                yield from _bound("".join(pattern.parts), points, fit)
            return
        if pattern.is_of_the_figure:
            for whole in self._filled(pattern, fit):
                yield from self._shown(pattern.renamed(whole.points), whole)
            return
        if not _free_letters(pattern, fit) and len(fit.drawing.assumed) >= self.most_assumed:
            wanted = pattern.renamed(fit.points)
            found = known.get(fit.drawing.key(wanted)) if fit.drawing.allows(wanted) else None
            if found:
                yield fit._replace(used=(*fit.used, found))
            if found or not fit.drawing.assumed:  # Otherwise the keys may be those of an earlier drawing.
                return
        for claim in known.values():
            if len(claim.parts) == len(pattern.parts) and _kind(claim.parts[0]) in map(_kind, pattern.parts):
                yield from self._claim(pattern, claim, fit._replace(used=(*fit.used, claim)))

    def _claim(self, pattern: Claim, claim: Claim, fit: Fit) -> Iterator[Fit]:
        match = self._line if OF_LINES.intersection(pattern.signs) else self._part
        for parts, signs in orders(claim):
            if signs == pattern.signs:
                self._spend(1)
                fits = [fit]
                for wanted, part in zip(pattern.parts, parts, strict=True):
                    fits = [further for one in fits for further in match(wanted, part, one)]
                yield from fits

    def _part(self, wanted: str, part: str, fit: Fit) -> Iterator[Fit]:
        if _kind(wanted) != _kind(part) or (is_number(part) and wanted != part):
            return
        if wanted[0] == "∠":
            yield from self._angle(wanted[1:], fit.drawing.spelled_out(part)[1:], fit)
            return
        for points in (part, part[::-1]) if _kind(part) == "2" else (points_of(part),):
            yield from _bound(points_of(wanted), points, fit)

    def _angle(self, wanted: str, points: str, fit: Fit) -> Iterator[Fit]:
        vertex = points[len(points) // 2]
        for at_vertex in _bound(wanted[1], vertex, fit):
            if len(points) == 1:
                for angle in _angles_at(vertex, fit.drawing):
                    for named in self._assumed(Claim((f"∠{vertex}", angle), ("means",)), at_vertex):
                        yield from self._angle(wanted, angle[1:], named)
                return
            for first, last in permutations(points[::2]):
                for further in self._along(wanted[0], "ray", vertex + first, at_vertex):
                    yield from self._along(wanted[2], "ray", vertex + last, further)

    def _line(self, wanted: str, part: str, fit: Fit) -> Iterator[Fit]:
        for further in self._along(wanted[0], "on", part, fit):
            yield from self._along(wanted[1], "on", part, further)

    def _along(self, letter: str, relation: str, ends: str, fit: Fit) -> Iterator[Fit]:
        if point := fit.points.get(ord(letter)):
            yield from self._shown(Claim((point, ends), (relation,)), fit)
            return
        for point in fit.drawing.ray(ends[0], ends[1]) if relation == "ray" else fit.drawing.line(ends):
            yield from _bound(letter, point, fit)

    def _shown(self, fact: Claim, fit: Fit) -> Iterator[Fit]:
        if fit.drawing.shows(fact):
            yield fit
        elif len({*"".join(fact.parts)}) == len("".join(fact.parts)):
            yield from self._assumed(fact, fit)

    def _assumed(self, fact: Claim, fit: Fit) -> Iterator[Fit]:
        if len(fit.drawing.assumed) < self.most_assumed:
            self._spend(_COST_OF_ASSUMING)
            if (drawing := fit.drawing.assuming(fact)).is_possible:
                yield fit._replace(drawing=drawing)

    def _filled(self, pattern: Claim, fit: Fit) -> Iterator[Fit]:
        """With every choice of points for the letters that are still free."""
        self._spend(1)
        if not (free := _free_letters(pattern, fit)):
            yield fit
            return
        neighbours = {fit.points.get(ord(letter)) for part in pattern.parts if free[0] in part for letter in part}
        for point in fit.drawing.points:
            if point not in neighbours:
                yield from self._filled(pattern, fit._replace(points=fit.points | {ord(free[0]): point}))

    def _spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise _OutOfSteps


def _kind(part: str) -> str:
    return "number" if is_number(part) else part[0] if part[0] in "∠△" else str(len(part))


def _free_letters(pattern: Claim, fit: Fit) -> list[str]:
    return [letter for part in pattern.parts for letter in points_of(part) if ord(letter) not in fit.points]


def _bound(letters: str, points: str, fit: Fit) -> Iterator[Fit]:
    bound = dict(fit.points)
    if all(bound.setdefault(ord(letter), point) == point for letter, point in zip(letters, points, strict=True)):
        yield Fit(bound, fit.drawing, fit.used)


def _is_proper(rule: Rule, fit: Fit) -> bool:
    return all(fit.drawing.allows(claim.renamed(fit.points)) for claim in (rule.conclusion, *rule.premises))


def _angles_at(vertex: str, drawing: Drawing) -> list[str]:
    """What one letter may name: a corner of a triangle that is named, or else any angle."""
    triangles = [corner[1:] for corner in drawing.corners if corner[0] == "△" and vertex in corner]
    ends = [sorted({*corners} - {vertex}) for corners in triangles] or combinations(drawing.points, 2)
    return list(dict.fromkeys(f"∠{a}{vertex}{b}" for a, b in ends if vertex in drawing.points and vertex not in (a, b)))
