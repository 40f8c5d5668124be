"""Propose the elements of a proof from its statement alone.

Most school proofs compare two triangles. The proposal is the goal's figures, the two triangles that match most stated
pairs, and those of their corresponding parts that the statement says something about. The model writes the proof.
"""

import itertools
from collections.abc import Iterator, Sequence

from .facts import Fact
from .words import Figure

MAX_POINTS = 9  # the search for triangles grows with the fourth power of this
Pair = tuple[Figure, Figure]


def propose_elements(givens: Sequence[Fact], goal: Fact) -> list[Figure]:
    stated = [pair for fact in givens for pair in _stated_pairs(fact)]
    implied = [pair for fact in givens for pair in _implied_pairs(fact)]
    triangles = _triangles(givens, goal, stated + implied)
    proposed = list(goal.figures)
    if triangles is None:
        proposed += [figure for fact in givens for figure in fact.figures if figure.kind == "angle"]
        proposed += [angle for fact in givens if (angle := _right_angle(fact))]
        proposed += [figure for pair in implied for figure in pair]
    else:
        parts = [pair for pair in _parts(*triangles) if not _among(pair, stated)]
        named = [pair for pair in parts if _among(pair, implied) or _is_evident(pair, givens, triangles)]
        proposed += [*triangles, *(_shortest_name(figure, triangles) for pair in named for figure in pair)]
    elements: list[Figure] = []
    for figure in proposed:
        if figure.kind in ("segment", "angle", "triangle") and not any(map(figure.same_as, elements)):
            elements.append(figure)
    return elements


def _segment(*points: str) -> Figure:
    return Figure("segment", tuple(sorted(points)))


def _angle(vertex: str, *ends: str) -> Figure:
    return Figure("angle", (min(ends), vertex, max(ends)))


def _stated_pairs(fact: Fact) -> list[Pair]:
    if fact.relation not in ("congruent", "=", "/"):
        return []
    return list(zip(fact.figures[::2], fact.figures[1::2], strict=False))


def _implied_pairs(fact: Fact) -> list[Pair]:
    """The halves of what is bisected, and the sides of an equilateral triangle."""
    first, whole = fact.figures[0].points, fact.figures[-1].points
    if fact.relation == "midpoint" and (len(first), len(whole)) == (1, 2):
        return [(_segment(*first, whole[0]), _segment(*first, whole[1]))]
    if fact.relation == "bisects" and (len(first), len(whole)) == (2, 3):
        inner = first[first[0] == whole[1]]
        return [(_angle(whole[1], whole[0], inner), _angle(whole[1], whole[2], inner))]
    if fact.relation == "equilateral" and len(whole) == 3:
        return list(itertools.combinations((_segment(*ends) for ends in itertools.combinations(whole, 2)), 2))
    return []


def _right_angle(fact: Fact) -> Figure | None:
    corner = set(fact.figures[0].points) & set(fact.figures[-1].points)
    if fact.relation != "perpendicular" or len(corner) != 1 or len(fact.points) != 3:
        return None
    return _angle(*corner, *(fact.points - corner))


def _parts(first: Figure, second: Figure) -> Iterator[Pair]:
    for corner in range(3):
        (a, b, c), (d, e, f) = (points[corner:] + points[:corner] for points in (first.points, second.points))
        yield _angle(a, b, c), _angle(d, e, f)
        yield _segment(b, c), _segment(e, f)


def _among(pair: Pair, pairs: Sequence[Pair]) -> bool:
    left, right = pair
    return any((left.same_as(a) and right.same_as(b)) or (left.same_as(b) and right.same_as(a)) for a, b in pairs)


def _triangles(givens: Sequence[Fact], goal: Fact, pairs: list[Pair]) -> Pair | None:
    points = sorted(goal.points.union(*(fact.points for fact in givens)))
    if len(goal.figures) == 2 and all(f.kind == "triangle" and len(f.points) == 3 for f in goal.figures):
        return goal.figures[0], goal.figures[1]
    if not (claims := _stated_pairs(goal)) or len(points) > MAX_POINTS:
        return None
    flat = [fact.points for fact in givens if fact.relation == "midpoint"]
    around = [
        [corners for corners in itertools.combinations(points, 3) if {*part.points} <= {*corners} not in flat]
        for part in claims[0]
    ]
    best, best_score = None, 3.0  # the goal and two more matching parts
    for corners, others in itertools.product(*around):
        for order in itertools.permutations(others) if corners != others else ():
            triangles = Figure("triangle", corners), Figure("triangle", order)
            parts = list(_parts(*triangles))
            if all(_among(claim, parts) for claim in claims):
                score = sum(
                    1 if _among(pair, claims + pairs) else 0.8 * _is_evident(pair, givens, triangles) for pair in parts
                )
                # Between equals, take the pair that uses more points, then the one that meets at the first point.
                score += 0.1 * len({*corners, *others}) + 0.01 * (points[0] in corners and points[0] in others)
                if score > best_score:
                    best, best_score = triangles, score
    if best is None or goal.relation == "/" or best[0].points < tuple(sorted(best[1].points)):
        return best
    # By convention the triangle that comes first in the alphabet is spelled in alphabetical order.
    corners, order = zip(*sorted(zip(best[1].points, best[0].points, strict=True)), strict=True)
    return Figure("triangle", corners), Figure("triangle", order)


def _is_evident(pair: Pair, givens: Sequence[Fact], triangles: Pair) -> bool:
    """Whether two parts are one and the same, or angles at one crossing, on parallels or at perpendiculars."""
    left, right = pair
    if left.same_as(right) or left.kind != "angle":
        return left.same_as(right)
    shared = set(triangles[0].points) & set(triangles[1].points)
    if shared == {left.vertex} == {right.vertex}:
        return True

    def has_arm(angle: Figure, line: Figure) -> bool:
        return angle.vertex in line.points and line.within(angle)

    def is_right(angle: Figure, fact: Fact) -> bool:
        if corner := _right_angle(fact):
            return corner.vertex == angle.vertex and any(has_arm(angle, line) for line in fact.figures)
        # Of an altitude's two ends, the foot is usually named last.
        is_foot = angle.vertex == max(shared, default=None)
        return is_foot and any(has_arm(angle, line) for line in fact.figures)

    perpendiculars = [fact for fact in givens if fact.relation == "perpendicular"]
    if all(any(is_right(angle, fact) for fact in perpendiculars) for angle in pair):
        return True
    parallels = [fact.figures for fact in givens if fact.relation == "parallel"]
    return (len(shared) < 2 or left.vertex in shared) and any(
        has_arm(left, a) and has_arm(right, b) for lines in parallels for a, b in itertools.permutations(lines, 2)
    )


def _shortest_name(figure: Figure, triangles: Pair) -> Figure:
    """One letter names an angle where no other angle has that vertex."""
    if figure.vertex is None:
        return figure
    is_alone = sum(figure.vertex in triangle.points for triangle in triangles) == 1
    return Figure("angle", (figure.vertex,)) if is_alone else figure
