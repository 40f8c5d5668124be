"""The scene that a problem states in prose: "right-angled at B", "M is the midpoint of AB", "AB = AC"."""

import itertools
import re
import string
from collections.abc import Iterator, Sequence

from .scene import Scene
from .words import Figure, Word

STATED_ROLES = (
    *("right", "faces acute", "beside acute", "apex", "base angle", "equal side", "base", "side", "diagonal"),
    *("halved", "half", "joins midpoints", "outside", "at tangents", "tangent"),
)
TIES = ("corresponds", "same shape", "equal")
_P, _PP, _PPP = (rf"\b([A-Z]{{{count}}})\b" for count in (1, 2, 3))
_KIND = r"(?:(?:line|segment|sides?|chord|hypotenuse|diagonals?|base|leg) )*"
_IS = r"(?:(?:=|equal|to) )*"
_UNSAID = ("point", "points", "straight", "(", ")", "{", "}", "$")


class StatedScene(Scene):
    """`measured` are the figures that have a value or are asked for."""

    def __init__(self, parts: Sequence[Sequence[Word]], measured: Sequence[Figure], right: Sequence[Figure]) -> None:
        names = dict.fromkeys(word.text for word in parts[0] if word.kind == "point" and not word.text.isdecimal())
        self._letters = dict(zip(names, string.ascii_uppercase, strict=False))
        self._names = {letter: name for name, letter in self._letters.items()}
        self._text = self._spell(parts[0])
        self.polygons = self._polygons()
        self.centres = {centre for (centre,) in self._find(rf"(?:center|circle) (?:at )?{_P}|{_P} center")}
        self.midpoints = list(self._midpoints())
        stated = [[Word("line"), *(Word(point, "point") for point in line)] for line in self._lines()]
        super().__init__([*parts, *stated])
        for centre in self.centres:
            self.circles.setdefault(centre[0], set())
        for corners in self.polygons:
            if len(corners) == 4 and re.search("parallelogram|rhombus|rectangle|square", self._text):
                sides = [self.line(corners[k - 1], corners[k]) for k in range(4)]
                self.related["parallel"] |= {frozenset(sides[::2]), frozenset(sides[1::2])}
        self.tangents = [set(ends) for found in self._find(self._tangent_pattern()) for ends in found]
        self.right_angles = list(map(self.spelled_out, [*right, *self._right_angles()]))
        for angle in self.right_angles:
            self.add_right_angle(angle)
        angles = [self.spelled_out(figure) for figure in measured if figure.kind == "angle"]
        self.acute = next((angle for angle in angles if not any(map(angle.same_as, self.right_angles))), None)
        self.apexes = list(self._apexes())

    def spelled_out(self, figure: Figure) -> Figure:
        figure = super().spelled_out(figure)
        if figure.kind == "angle" and len(figure.points) == 1:
            for corners in self.polygons:
                if figure.points[0] in corners:
                    place = corners.index(figure.points[0])
                    return Figure("angle", (corners[place - 1], corners[place], corners[(place + 1) % len(corners)]))
        return figure

    def roles(self, figure: Figure) -> set[str]:
        figure = self.spelled_out(figure)
        holds = self._angle_roles(figure) if figure.kind == "angle" else self._segment_roles(figure)
        return super().roles(figure) | {role for role, applies in holds.items() if applies}

    def ties(self, first: Figure, second: Figure) -> set[str]:
        """Those of `TIES` that hold."""
        first, second = self.spelled_out(first), self.spelled_out(second)
        holds = {"same shape": any({*first.points, *second.points} <= set(corners) for corners in self.polygons)}
        if len(self.polygons) > 1 and re.search("similar|equal", self._text):
            pairs = list(zip(*self.polygons[:2], strict=False))
            holds["corresponds"] = any(
                Figure(first.kind, tuple(image.get(point, "") for point in first.points)).same_as(second)
                for image in (dict(pairs), {theirs: ours for ours, theirs in pairs})
            )
        for one, other in self._find(r"\b([A-Z]{1,3}) (?:=|equal) (?:to )?(?:angle )?([A-Z]{1,3})\b"):
            figures = Figure(first.kind, one), Figure(first.kind, other)
            is_of_kind = (len(one) == 2) == (first.kind == "segment")
            if is_of_kind and any(first.same_as(a) and second.same_as(b) for a, b in (figures, figures[::-1])):
                holds["equal"] = True
        return {tie for tie, applies in holds.items() if applies}

    def _angle_roles(self, angle: Figure) -> dict[str, bool]:
        points = set(angle.points)
        bisected = self._find(rf"{_PP} bisects angle ([A-Z]{{1,3}})\b|{_PP} (?:angle )?bisects {_PPP}")
        wholes = [(set(ray), self.spelled_out(Figure("angle", whole))) for ray, whole in bisected]
        corners = [self.spelled_out(Figure("angle", (point,))) for point in (angle.vertex or "",)]
        return {
            "right": any(map(angle.same_as, self.right_angles)),
            "apex": any(angle.vertex == apex and points <= {apex, *base} for apex, base in self.apexes),
            "base angle": any(angle.vertex in base and points <= {apex, *base} for apex, base in self.apexes),
            "halved": any(angle.same_as(whole) for _, whole in wholes),
            "half": any(angle.vertex == whole.vertex and ray <= points for ray, whole in wholes),
            "outside": any(self.placement(angle, corner) == "linear pair" for corner in corners),
            "at tangents": sum(ends <= points for ends in self.tangents) > 1,
        }

    def _segment_roles(self, segment: Figure) -> dict[str, bool]:
        ends = set(segment.points)
        places = [(c, [k for k, point in enumerate(c) if point in ends]) for c in self.polygons if ends <= set(c)]
        steps = [min(at[-1] - at[0], len(corners) - at[-1] + at[0]) for corners, at in places]
        to_acute = self.placement(segment, self.acute) if self.acute else ""
        return {
            "faces acute": to_acute == "opposite",
            "beside acute": to_acute == "arm" and "hypotenuse" not in super().roles(segment),
            "equal side": any(apex in ends and ends & base for apex, base in self.apexes),
            "base": any(ends == base for _, base in self.apexes),
            "side": 1 in steps,
            "diagonal": max(steps, default=0) > 1,
            "halved": any(ends == {a, b} for a, _, b in self.midpoints),
            "half": any(ends in ({a, middle}, {middle, b}) for a, middle, b in self.midpoints),
            "joins midpoints": ends <= {middle for _, middle, _ in self.midpoints},
            "tangent": ends in self.tangents,
        }

    def _spell(self, words: Sequence[Word]) -> str:
        """The statement as one text, with a single capital for each point."""
        text, last = "", Word("")
        for word in words:
            if word.kind not in ("aside", "unit") and word.text not in _UNSAID:
                is_joined = word.kind == last.kind == "point"
                text += " " * (not is_joined) + (
                    self._letters.get(word.text, "?") if word.kind == "point" else word.text
                )
            last = word
        return text

    def _find(self, pattern: str) -> list[tuple[tuple[str, ...], ...]]:
        """For each match, the points of each group that took part."""
        groups = (filter(None, match.groups()) for match in re.finditer(pattern, self._text))
        return [tuple(tuple(self._names[letter] for letter in group) for group in found) for found in groups]

    def _polygons(self) -> list[tuple[str, ...]]:
        named = [corners for (corners,) in self._find(r"(?<!angle )(?<!arc )(?<!line )\b([A-Z]{3,8})\b(?! line)")]
        named = [corners for (corners,) in self._find(rf"triangle {_PPP}")] + named
        points = tuple(self._letters)
        is_implied = len(points) == 3 and not re.search("line|between|midpoint|on |circle|center", self._text)
        return list(dict.fromkeys(named)) or [points] * is_implied

    def _midpoints(self) -> Iterator[tuple[str, str, str]]:
        pairs = self._find(rf"{_P} (?:and|,) {_P} midpoint {_KIND}{_PP} (?:and|,) {_KIND}{_PP}")
        found = [pair for m, n, first, second in pairs for pair in ((m, first), (n, second))]
        found = found or [(m, ends) for m, ends in self._find(rf"{_P} (?:midpoint|bisects) {_KIND}{_PP}")]
        reverse = rf"midpoint {_KIND}{_PP} (?:at )?{_P}(?! midpoint)|{_PP} (?:with )?(?:midpoint|bisects at) {_P}"
        found += [(m, ends) for ends, m in self._find(reverse)]
        found = found or [(m, ends) for ends, m in self._find(rf"{_PP} [^A-Z]*{_P} midpoint")]  # "M is its midpoint"
        yield from ((ends[0], middle[0], ends[1]) for middle, ends in found)

    def _lines(self) -> list[tuple[str, ...]]:
        lines: list[tuple[str, ...]] = [*self.midpoints]
        lines += [(*a, *m, *b) for m, a, b in self._find(rf"{_P} (?:on line |on )?between {_P} and {_P}")]
        pairs = self._find(rf"{_P} (?:and|,) {_P} on {_KIND}{_PP} (?:and|,) {_KIND}{_PP}")
        inside = [pair for m, n, first, second in pairs for pair in ((m, first), (n, second))]
        inside = inside or [(m, ends) for m, ends in self._find(rf"{_P} (?:on|divides) {_KIND}{_PP}")]
        crossing = rf"{_PP} (?:and {_PP} (?:\w+ )?intersect|intersect {_PP}) (?:each other )?at {_P}"
        inside += [(m, ends) for *both, m in self._find(crossing) for ends in both]
        for (middle,) in self._find(rf"diagonals (?:\w+ ){{0,2}}intersect at {_P}"):
            inside += [(middle, corners[k::2]) for corners in self.polygons if len(corners) == 4 for k in (0, 1)]
        inside += [(centre, ends) for ends in self._diameters() for centre in self.centres]
        lines += [(ends[0], *middle, ends[1]) for middle, ends in inside]
        lines += [(*ends, *far) for ends, far in self._find(rf"(?:{_PP} extended|extend {_KIND}{_PP}) to {_P}")]
        in_order = rf"{_P} , {_P} (?:, )?(?:and )?{_P} (?:on )?line|line {_PPP}|{_PPP} line"
        lines += [sum(found, ()) for found in self._find(in_order)]
        return [line for line in lines if len(set(line)) == 3]

    def _diameters(self) -> list[tuple[str, ...]]:
        return [ends for (ends,) in self._find(rf"diameter {_PP}|{_PP} diameter")]

    def _tangent_pattern(self) -> str:
        return rf"(?:{_PP} (?:and|,) )?{_PP} (?:two )?tangent|tangent {_PP}(?: and {_PP})?"

    def _right_angles(self) -> Iterator[Figure]:
        name = r"\b([A-Z]{3}|[A-Z])\b"
        named = rf"right angle (?:triangle )?(?:[A-Z]{{3}} )?(?:at |angle )+{name}|right angle {_P}"
        named += rf"|right (?:triangle [A-Z]{{3}} )?at {_P}|\bangle {name} {_IS}right|{_P} {_IS}right angle"
        yield from (Figure("angle", points) for (points,) in self._find(named))
        meeting = self._find(rf"{_PP} perpendicular (?:to )?{_PP}|legs {_PP} (?:= \S+ )?and {_PP}")
        meeting += [
            (tuple(ends), (*c, p)) for ends in self.tangents for c in self.centres for p in self._touching(ends)
        ]
        for first, second in meeting:
            for vertex in set(first) & set(second):
                if len(arms := sorted({*first, *second} - {vertex})) == 2:
                    yield Figure("angle", (arms[0], vertex, arms[1]))
        facing = [ends for (ends,) in self._find(rf"hypotenuse {_PP}|{_PP} hypotenuse")] + self._diameters()
        others = self.polygons[0] if self.polygons else [p for p in self._letters if (p,) not in self.centres]
        for ends, vertex in itertools.product(facing, others):
            if vertex not in ends and len(others) == 3:
                yield Figure("angle", (ends[0], vertex, ends[1]))
        if re.search("rectangle|square", self._text):
            yield from (
                Figure("angle", (point,)) for corners in self.polygons if len(corners) == 4 for point in corners
            )

    def _touching(self, tangent: set[str]) -> set[str]:
        return tangent & {point for found in self._find(rf"at {_P}(?: and {_P})?") for (point,) in found}

    def _apexes(self) -> Iterator[tuple[str, set[str]]]:
        """Where two equal sides meet, and their other ends."""
        equal = rf"{_PP} (?:=|equal) (?:to )?{_PP}|equal sides {_PP} and {_PP}|{_PP} and {_PP} equal"
        for first, second in self._find(equal):
            if len(shared := set(first) & set(second)) == 1:
                yield shared.pop(), set(first) ^ set(second)
        corners = set(self.polygons[0]) if self.polygons else set()
        bases = [{*a, *b} for a, b in self._find(rf"angle {_P} (?:=|equal) (?:to )?angle {_P}")]
        if "isosceles" in self._text:
            bases += [set(ends) for (ends,) in self._find(rf"base {_PP}|{_PP} base")]
            bases += [corners - set(apex) for (apex,) in self._find(rf"vertex (?:angle )?(?:at )?{_P}")]
        yield from (((corners - base).pop(), base) for base in bases if len(corners - base) == 1)
