"""Proposes the elements of a proof from its statement alone. Which lines and reasons they make is left to the model.

Most school proofs compare two triangles. The proposal is the claim's figures, the two triangles that match in most
parts, those parts, and the figures through which the statement bears on them.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations, product

from .claims import PROPORTION, Claim, is_number, points_of
from .evidence import Evidence, Pair, Way, angle, pairs_of, segment
from .statement import Statement

MAX_POINTS = 9  # The work grows with the fourth power of this.
_LIKELY = 0.8  # The weight of parts that would match in the usual figure.


def propose_elements(statement: Statement) -> list[str]:
    drawing = statement.drawing
    proposed = [part for goal in statement.goals for part in goal.parts]
    if drawing.is_possible and len(drawing.points) <= MAX_POINTS:
        evidence = cache(lambda with_sums: Evidence(statement, with_sums))
        for goal in filter(drawing.allows, statement.goals):
            found = (_bearing_on(goal, evidence(with_sums)) for with_sums in (False, True))
            proposed += next((parts for parts in found if parts), []) or _guessed(goal, evidence(False))
    elements: dict[str, str] = {}
    for part in proposed:
        if len(part) > 1 and not is_number(part) and drawing.is_proper(part):
            elements.setdefault(drawing.name(part), part)
    return list(elements.values())


def _bearing_on(goal: Claim, evidence: Evidence) -> list[str]:
    """Nothing, unless the statement itself ties the figures together."""
    ways = list(evidence.ways_to(goal))
    return [*_linked(ways, evidence), *_compared(ways, evidence)]


def _linked(ways: list[Way], evidence: Evidence) -> list[str]:
    for figures, aims in ways:
        links = [evidence.links(aim) for aim in aims]
        if None not in links:
            return [*figures, *(part for parts in links for part in parts or ())]
    return []


def _compared(ways: list[Way], evidence: Evidence) -> list[str]:
    for figures, (aim, *others) in ways:
        matches = {pair: evidence.matching(_parts(pair, aim, evidence)) for pair in _triangles(aim, evidence)}
        if not others and (enough := [pair for pair, parts in matches.items() if _is_enough(parts, aim)]):
            best = max(enough, key=lambda pair: len(matches[pair]) + _preference(pair, evidence))
            return [*figures, *_offer(best, matches[best], evidence)]
    return []


def _guessed(goal: Claim, evidence: Evidence) -> list[str]:
    """For a statement that leaves the figure to its picture."""

    def weights(triangles: Pair) -> dict[Pair, float]:
        parts = _parts(triangles, goal, evidence)
        likely = {pair: _LIKELY for pair in parts if evidence.is_likely(pair, triangles)}
        found = likely | dict.fromkeys(evidence.matching(parts), 1.0)
        return {pair: found[pair] for pair in parts if pair in found}

    scores = {one: sum(weights(one).values()) + _preference(one, evidence) for one in _triangles(goal, evidence)}
    best = max(scores, key=scores.__getitem__, default=None)
    if best and _is_enough(list(weights(best)), goal):
        return _offer(best, list(weights(best)), evidence)
    angles = [part for claim in evidence.known.values() for part in claim.parts if part[0] == "∠"]
    if best and goal.parts[0][0] == "△":
        parts = [pair for pair in _parts(best, goal, evidence) if pair[0][0] == "∠" or pair in weights(best)]
        return [*angles, *_offer(best, parts, evidence)]
    if goal.signs == ("∥",):  # The vertices of two angles lie on a transversal.
        pairs = permutations([one for one in angles if len(one) == 4], 2)
        angles += [angle(one[2], end, two[2]) for one, two in pairs for end in one[1::2] if end in "".join(goal.parts)]
    return angles + (_offer(best, list(weights(best)), evidence) if best and scores[best] > 2 else [])


def _offer(triangles: Pair, matching: list[Pair], evidence: Evidence) -> list[str]:
    offered = list(triangles)
    for pair in matching:
        if not evidence.is_stated(pair):
            offered += [_shortest(part, triangles, evidence) for part in pair]
            offered += evidence.links(Claim(pair, ("=",))) or ()
    return offered


def _is_enough(matching: list[Pair], aim: Claim) -> bool:
    """Three parts with a side among them, or two angles where the size is free."""
    angles = sum(first[0] == "∠" for first, _ in matching)
    if aim.signs in (PROPORTION, ("~",)):
        return angles >= 2 or len(matching) >= 3
    return len(matching) >= 3 and len(matching) > angles


def _preference(triangles: Pair, evidence: Evidence) -> float:
    """Between equals, the pair that uses more points, then the one that meets at the first point."""
    first, second = (set(points_of(triangle)) for triangle in triangles)
    return 0.1 * len(first | second) + 0.01 * (evidence.drawing.points[0] in first & second)


def _parts(triangles: Pair, aim: Claim, evidence: Evidence) -> list[Pair]:
    """Those that correspond, less the ones that `aim` is about."""
    parts, aimed = list(_corresponding(*map(points_of, triangles))), pairs_of(aim)
    return [pair for pair in parts if not any(evidence.are_same(pair, other) for other in aimed)]


def _corresponding(first: str, second: str) -> Iterator[Pair]:
    for corner in range(3):
        (a, b, c), (d, e, f) = ([*points[corner:], *points[:corner]] for points in (first, second))
        yield angle(a, b, c), angle(d, e, f)
        yield segment(b, c), segment(e, f)


def _triangles(aim: Claim, evidence: Evidence) -> list[Pair]:
    """The pairs in which the two sides of `aim` correspond."""
    if len(aim.parts) == 2 and all(part[0] == "△" for part in aim.parts):
        return [(aim.parts[0], aim.parts[1])]
    found, keeps_order = set(), any(claim.signs == PROPORTION for claim in (aim, *evidence.statement.givens))
    for pair in pairs_of(aim)[:1]:
        for first, second in product(*(_holding(part, evidence) for part in pair)):
            for other in (second, second[0] + second[:0:-1]):
                parts = list(_corresponding(first, other))
                if all(any(evidence.are_same(one, aimed) for one in parts) for aimed in pairs_of(aim)[1:]):
                    found.add(_spelled(first, other, keeps_order))
    return sorted(pair for pair in found if {*pair[0]} != {*pair[1]})


def _holding(part: str, evidence: Evidence) -> list[str]:
    """The triangles that have this part, each with the part's corner, or the one that faces it, first."""
    points = evidence.drawing.points
    if part[0] == "∠":
        corners = [(vertex, *ends) for vertex in points_of(part) for ends in combinations(points, 2)]
        found = ["".join(one) for one in corners if len({*one}) == 3 and evidence.is_same(part, angle(*one))]
    else:
        found = [point + part for point in points]
    return [one for one in found if evidence.drawing.is_proper(one)]


def _spelled(first: str, second: str, keeps_order: bool) -> Pair:
    """By convention the triangle that comes first in the alphabet is spelled in alphabetical order."""
    if not keeps_order and sorted(second) < sorted(first):
        first, second = second, first
    order = min(permutations(range(3)), key=lambda order: [first[k] for k in order])
    return "△" + "".join(first[k] for k in order), "△" + "".join(second[k] for k in order)


def _shortest(part: str, triangles: Pair, evidence: Evidence) -> str:
    """One letter names an angle where no other angle has that vertex."""
    if part[0] != "∠" or sum(part[2] in triangle for triangle in triangles) > 1:
        return part
    return f"∠{part[2]}" if evidence.drawing.name(f"∠{part[2]}") == evidence.drawing.name(part) else part
