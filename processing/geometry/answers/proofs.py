"""Only a proof that checks is an answer."""

from collections.abc import Sequence

from ...programs.program import Program
from ..languages.proving import PROVING, numbered
from ..problem import GeometryProblem
from ..proofs.checker import UNREAD_CLAIM, Line, concluded, find_assumptions, find_fault

_MOST_EXPLAINED = 2


def lines_of(problem: GeometryProblem, program: Program) -> list[Line]:
    return concluded(problem.statement, written_lines(problem, program))


def written_lines(problem: GeometryProblem, program: Program) -> list[Line]:
    written = PROVING.whole_lines(program, [element.name for element in problem.elements])
    return [Line(problem.statement.claim(claim), reason) for claim, reason in written]


def is_checked(problem: GeometryProblem, program: Program) -> bool:
    return find_fault(problem.statement, lines_of(problem, program)) is None


def proof_text(problem: GeometryProblem, program: Program) -> str:
    written = PROVING.whole_lines(program, [element.name for element in problem.elements])
    return numbered([*written, *((problem.statement.shown(a), b) for a, b in concluded(problem.statement, []))])


def why_no_proof(problem: GeometryProblem, programs: Sequence[Program]) -> str:
    """The reason where none of these, which are best first, checks."""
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
