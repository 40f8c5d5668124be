"""Checks that each line of a proof follows, by its reason, from the givens and the earlier lines."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from .claims import Claim, is_number, points_of
from .drawing import Drawing
from .equalities import Equalities
from .matching import Matcher
from .rules import ALGEBRAIC, DEFINED, RESTATING, RULES, TRANSITIVE
from .statement import Statement

UNREAD_CLAIM = (
    "The claim is not one that a proof can be checked against. Write it with named points, as in 'Prove that ∠B ≅ ∠C'."
)
_MOST_STEPS = 100_000
_MOST_ASSUMED_FOR_A_LINE = 7


class Line(NamedTuple):
    claim: Claim
    reason: str


def find_fault(statement: Statement, lines: Sequence[Line]) -> str | None:
    """None for a proof of the claim, from the statement alone."""
    if not statement.goals:
        return UNREAD_CLAIM
    drawing, matcher = statement.drawing, Matcher(_MOST_STEPS)
    if not drawing.is_possible:
        return "No figure fits the statement: it puts points on a line, or on a side of one, where they cannot be."
    claims = list(statement.givens)
    for number, line in enumerate(lines, start=1):
        if not any(_justified(line, claims, drawing, matcher)):
            return f"Line {number}, {statement.shown(line.claim)}, does not follow by its reason ({line.reason})."
        claims.append(line.claim)
    return None if _reaches(statement, lines, drawing) else "The proof does not end in the claim."


def follows(statement: Statement, earlier: Sequence[Line], line: Line) -> bool:
    claims = [*statement.givens, *(one.claim for one in earlier)]
    return any(_justified(line, claims, statement.drawing, Matcher(_MOST_STEPS)))


def concluded(statement: Statement, lines: Sequence[Line]) -> list[Line]:
    """With a last line for a claim such as "M is the midpoint of AB", which no program can spell."""
    return [*lines, *(Line(goal, DEFINED[goal.signs[0]]) for goal in statement.goals if goal.signs[0] in DEFINED)]


def find_assumptions(statement: Statement, lines: Sequence[Line]) -> tuple[Claim, ...] | None:
    """Facts of a figure that would make it a proof. None if none were found. It need not be a figure that exists."""
    named = (part for line in lines for part in line.claim.parts if len(points_of(part)) == 3)
    start = replace(statement.drawing, corners=(*statement.drawing.corners, *named))
    matcher = Matcher(_MOST_STEPS * 4)

    def drawings(done: int, drawing: Drawing) -> Iterator[Drawing]:
        if done == len(lines):
            yield drawing
            return
        claims, seen = [*statement.givens, *(line.claim for line in lines[:done])], set()
        for more in range(_MOST_ASSUMED_FOR_A_LINE + 1):
            matcher.most_assumed = len(drawing.assumed) + more
            for further in list(_justified(lines[done], claims, drawing, matcher)):
                if (assumed := frozenset(further.assumed)) not in seen:
                    seen.add(assumed)
                    yield from drawings(done + 1, further)
            if seen and not more:
                return

    if not (statement.goals and start.is_possible and _reaches(statement, lines, start)):
        return None
    checked = (one for one in drawings(0, start) if not find_fault(replace(statement, drawing=_stated(one)), lines))
    return next((_fewest(statement, lines, one.assumed) for one in checked), None)


def with_facts(statement: Statement, facts: Sequence[Claim]) -> Statement:
    return replace(statement, drawing=replace(statement.drawing, facts=(*statement.drawing.facts, *facts)))


def _stated(drawing: Drawing) -> Drawing:
    return replace(drawing, assumed=())


def _fewest(statement: Statement, lines: Sequence[Line], facts: tuple[Claim, ...]) -> tuple[Claim, ...]:
    for fact in facts:
        if not find_fault(with_facts(statement, others := tuple(one for one in facts if one != fact)), lines):
            facts = others
    return facts


def _reaches(statement: Statement, lines: Sequence[Line], drawing: Drawing) -> bool:
    """Of several claims, the givens may hold some."""
    if not lines or not all(map(drawing.allows, [*statement.goals, *(line.claim for line in lines)])):
        return False
    goals = set(map(drawing.key, statement.goals))
    reached = map(drawing.key, [*statement.givens, *(line.claim for line in lines)])
    return drawing.key(lines[-1].claim) in goals and goals <= set(reached)


def _justified(line: Line, claims: Sequence[Claim], drawing: Drawing, matcher: Matcher) -> Iterator[Drawing]:
    claim, reason = line
    if not claim.signs or not drawing.allows(claim) or all(map(is_number, claim.parts)):
        return
    known = {drawing.key(one): one for one in claims}
    if reason in RESTATING:
        holds = drawing.key(claim) in known and (reason == "given" or _restates(line))
    elif reason in TRANSITIVE + ALGEBRAIC:
        premises = Equalities(drawing, claims, whole_sides=reason in TRANSITIVE).premises(claim)
        holds = len(premises) > (reason in TRANSITIVE)
    elif reason == "vertical angles":  # The statement may call two angles so, without their points.
        holds = claim.signs == ("=",) and drawing.key(Claim(claim.parts, ("vertical",))) in known
    else:  # A rule would have to know which angle `∠A` is.
        holds = reason == "reflexivity" and claim.signs == ("=",) and claim.parts[0] == claim.parts[1]
    if holds:
        yield drawing
        return
    for rule in RULES:
        if rule.reason == reason:
            yield from matcher.justifications(rule, claim, drawing, known)


def _restates(line: Line) -> bool:
    if line.reason == "supplementary angles":
        return len(line.claim.parts) == 3 and "180°" in line.claim.parts
    return len(line.claim.parts) == 2 and all(part.isalpha() for part in line.claim.parts)
