"""Only a proof that checks is an answer: the model's, or else one that the rules find."""

from collections.abc import Sequence
from typing import Any

from ...answers.result import unanswered
from ...programs.program import Program
from ..languages.proving import PROVING, numbered
from ..problem import GeometryProblem
from ..proofs.checker import UNREAD_CLAIM, Line, find_assumptions, find_fault
from ..proofs.search import find_proof

_MOST_EXPLAINED = 2
_BY_THE_RULES = "None of the model's proofs checks. This one was found by applying the rules to the givens."


def lines_of(problem: GeometryProblem, program: Program) -> list[Line]:
    written = PROVING.whole_lines(program, [element.name for element in problem.elements])
    return [Line(problem.statement.claim(claim), reason) for claim, reason in written]


def is_checked(problem: GeometryProblem, program: Program) -> bool:
    return find_fault(problem.statement, lines_of(problem, program)) is None


def without_the_model(problem: GeometryProblem, programs: Sequence[Program]) -> dict[str, Any]:
    """The result where none of these, which are best first, checks."""
    statement = problem.statement
    if (lines := find_proof(statement)) is None:
        return unanswered(_why_not(problem, programs))
    written = [(statement.shown(claim), reason) for claim, reason in lines]
    proof, claims = numbered(written), "; ".join(claim for claim, _ in written)
    found = {"answer": proof, "display": proof, "formula": claims, "reading": claims}
    return unanswered(None, 1.0) | found | {"written_by": "rules", "notes": [_BY_THE_RULES]}


def _why_not(problem: GeometryProblem, programs: Sequence[Program]) -> str:
    statement = problem.statement
    if not statement.goals:
        return UNREAD_CLAIM
    reason = "No proof was found. The claim may be false, or may need more than is stated."
    assumptions = (find_assumptions(statement, lines_of(problem, program)) for program in programs[:_MOST_EXPLAINED])
    if facts := next(filter(None, assumptions), None):
        listed = statement.shown("; ".join(map(str, facts)))
        reason += f" The model's proof assumes that {listed}. If the figure shows that, add it to the question."
    if statement.unread:
        reason += f" Not understood: {statement.shown('; '.join(statement.unread))}."
    return reason
