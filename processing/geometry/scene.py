"""What the text and the clauses say of a figure's lines and circles, and how two of its parts lie to each other."""

import itertools
from collections.abc import Sequence

from .facts import find_facts
from .words import Figure, Word, find_figures

Line = tuple[str, ...]  # its points, in order
Ray = tuple[Line, bool]  # a line, and whether the ray runs towards the line's end

PLACEMENTS = (
    *("same", "part", "whole", "in line", "parallel", "perpendicular", "touching"),
    *("vertical", "linear pair", "adjacent", "same vertex", "same triangle", "same ends", "centre and rim"),
    *("facing", "aligned", "facing on parallels", "aligned on parallels"),
    *("opposite", "arm", "central", "inscribed", "other"),
)
ROLES = (
    "radius",
    "diameter",
    "chord",
    "at centre",
    "on circle",
    "leg",
    "hypotenuse",
    "divided",
    "piece",
    "on parallel",
)


def is_structural(clause: Sequence[Word]) -> bool:
    """`line A B C` and `⊙ O lieson A B`, as opposed to a clause that relates or measures."""
    return (
        bool(clause) and clause[0].text in ("line", "circle") and not find_facts(clause) and clause[-1].kind == "point"
    )


class Scene:
    def __init__(self, parts: Sequence[Sequence[Word]]) -> None:
        self.lines: list[Line] = []
        self.circles: dict[str, set[str]] = {}  # by centre
        for words in parts[1:]:
            figures = find_figures(words) if is_structural(words) else []
            if figures and words[0].text == "line":
                self.lines.append(figures[-1].points)
            elif figures:
                self.circles[figures[0].points[0]] = set(figures[-1].points)
        for figure in find_figures(parts[0]):
            if figure.kind == "circle":
                self.circles.setdefault(figure.points[0], set())

        self.related: dict[str, set[frozenset[Line]]] = {"parallel": set(), "perpendicular": set()}
        self.numbered: dict[str, Figure] = {}  # the three-point angle behind each of ∠1, ∠2, ...
        for fact in (fact for words in parts for fact in find_facts(words)):
            first, last = fact.figures[0], fact.figures[-1]
            if fact.relation in self.related:
                lines = [self.line(*figure.points) for figure in fact.figures[:6] if figure.kind == "segment"]
                self.related[fact.relation] |= set(map(frozenset, itertools.combinations(lines, 2)))
            elif fact.relation == "=" and len(first.points) == 3 and last.points[0].isdecimal():
                self.numbered.setdefault(last.points[0], first)
        crossings = (pair for pair in self.related["perpendicular"] if len(pair) == 2)
        self.corners = [(corner, a, b) for a, b in map(sorted, crossings) for corner in set(a) & set(b)]

    def add_right_angle(self, angle: Figure) -> None:
        if len((angle := self.spelled_out(angle)).points) == 3:
            self.corners.append((angle.points[1], *(line for line, _ in self._arms(angle))))  # type: ignore[arg-type]

    def line(self, *points: str) -> Line:
        return next((line for line in self.lines if set(points) <= set(line)), tuple(sorted(set(points))))

    def spelled_out(self, figure: Figure) -> Figure:
        """`∠1` or `∠B` with three points, where the clauses settle them."""
        if figure.kind != "angle" or len(figure.points) != 1:
            return figure
        vertex = figure.points[0]
        ends = [line[-1] if line[0] == vertex else line[0] for line in self.lines if vertex in line]
        return self.numbered.get(vertex) or (Figure("angle", (ends[0], vertex, ends[1])) if len(ends) == 2 else figure)

    def roles(self, figure: Figure) -> set[str]:
        figure = self.spelled_out(figure)
        ends = set(figure.points)
        if figure.kind == "angle":
            arms = {line for line, _ in self._arms(figure)} if len(figure.points) == 3 else set()
            holds = {
                "at centre": figure.vertex in self.circles,
                "on circle": any(figure.vertex in rim for rim in self.circles.values()),
                "on parallel": any(arms & pair for pair in self.related["parallel"]),
            }
        elif figure.kind == "segment":
            line = self.line(*ends)
            low, high = self._extent(figure)
            holds = {
                "radius": any(c in ends and (not rim or ends & rim) for c, rim in self.circles.items()),
                "diameter": any(c in line[low + 1 : high] for c in self.circles),
                "chord": any(ends <= rim for rim in self.circles.values()),
                "leg": any(corner in ends and line in (a, b) for corner, a, b in self.corners),
                "hypotenuse": any(c not in ends and ends & {*a} and ends & {*b} for c, a, b in self.corners),
                "divided": high - low > 1,
                "piece": high - low < len(line) - 1,
                "on parallel": any(line in pair for pair in self.related["parallel"]),
            }
        else:
            holds = {}
        return {role for role, applies in holds.items() if applies}

    def placement(self, first: Figure, second: Figure) -> str:
        """One of `PLACEMENTS`."""
        first, second = self.spelled_out(first), self.spelled_out(second)
        if first.same_as(second):
            return "same"
        if first.kind == second.kind == "segment":
            return self._between_segments(first, second)
        angle, other = (first, second) if first.kind == "angle" else (second, first)
        if angle.kind != "angle":
            return "other"
        if len(angle.points) != 3 or (other.kind == "angle" and len(other.points) != 3):
            return "touching" if set(angle.points) & set(other.points) else "other"
        if other.kind == "angle":
            return self._between_angles(angle, other)
        arms = [line for line, _ in self._arms(angle)]
        if angle.vertex not in other.points and all({other.points[0], other.points[-1]} & set(arm) for arm in arms):
            return "opposite" if other.kind != "arc" else "central" if angle.vertex in self.circles else "inscribed"
        return "arm" if other.kind == "segment" and self.line(*other.points) in arms else "other"

    def _extent(self, segment: Figure) -> list[int]:
        return sorted(map(self.line(*segment.points).index, segment.points))

    def _arms(self, angle: Figure) -> list[Ray]:
        lines = [(self.line(angle.points[1], end), end) for end in angle.points[::2]]
        return [(line, line.index(end) > line.index(angle.points[1])) for line, end in lines]

    def _between_segments(self, first: Figure, second: Figure) -> str:
        lines = frozenset((self.line(*first.points), self.line(*second.points)))
        if len(lines) == 1:
            (a, b), (c, d) = self._extent(first), self._extent(second)
            return "part" if c <= a and b <= d else "whole" if a <= c and d <= b else "in line"
        touching = "touching" if set(first.points) & set(second.points) else "other"
        return next((relation for relation, pairs in self.related.items() if lines in pairs), touching)

    def _between_angles(self, first: Figure, second: Figure) -> str:
        ours, theirs = dict(self._arms(first)), dict(self._arms(second))
        common = [ours[line] == theirs[line] for line in ours if line in theirs]  # whether the arms point one way
        if first.vertex == second.vertex:
            if len(common) == 2:
                return ("vertical", "linear pair", "same")[sum(common)]
            return "adjacent" if any(common) else "same vertex"
        if set(first.points[::2]) == set(second.points[::2]):
            return "centre and rim" if {first.vertex, second.vertex} & self.circles.keys() else "same ends"
        if len(common) != 1:
            return "other"
        others = ours.keys() ^ theirs.keys()
        if frozenset(others) in self.related["parallel"]:
            return "aligned on parallels" if common[0] else "facing on parallels"
        if not common[0] and len(others) == 2 and set.intersection(*map(set, others)):
            return "same triangle"
        return "aligned" if common[0] else "facing"
