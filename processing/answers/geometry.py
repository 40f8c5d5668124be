"""Runs GAPS's programs, and finds their flaws."""

from collections.abc import Sequence
from typing import Any

from ..algebra.expressions import Expression
from ..geometry.choices import Choice
from ..geometry.problem import GeometryProblem
from ..languages.calculation import CALCULATION
from ..languages.proving import PROVING
from ..programs.language import Language, Value
from ..programs.program import Program, ProgramExecutionError
from .ranking import Candidate


def matching_choice(answer: Value | None, choices: Sequence[Choice]) -> int | None:
    """The choice that the answer rounds to. A whole number counts as rounded to one decimal."""
    values = [choice.value for choice in choices]
    if not isinstance(answer, float) or not choices:
        return None
    nearest = min((value for value in values if value is not None), key=lambda value: abs(value - answer))
    decimals = next((places for places in (1, 2) if round(nearest, places) == nearest), 3)
    return values.index(nearest) if abs(nearest - answer) <= 0.501 * 10**-decimals else None


def reaches_goal(problem: GeometryProblem, program: Program) -> bool:
    """Whether a proof's last steps name the figures of the claim, joined as the claim joins them."""
    goal = problem.goal
    steps = [step for step in program if step.operands[0] not in PROVING.constants][-len(goal.figures) :]
    last = [problem.elements[int(step.operands[0][1:])] for step in steps]
    is_joined = goal.relation not in PROVING.operators or program[-1].operator == goal.relation
    return is_joined and all(any(figure.same_as(element) for element in last) for figure in goal.figures)


def run_candidate(
    language: Language, problem: GeometryProblem, choices: Sequence[Choice], candidate: Candidate
) -> None:
    """Fills in the candidate. Its gravest flaw is to give none of the choices."""
    program, flaws = candidate.program, 0
    candidate.notation = language.notation(program)
    given: list[Any] = [value.term if language is CALCULATION else value.text for value in problem.values]
    try:
        if language is PROVING:
            names = [element.name for element in problem.elements]
            candidate.formula = PROVING.formula(program, names)
            candidate.values = PROVING.trace(program, elements=names)
            candidate.answer = PROVING.execute(program, elements=names)
            unused = problem.elements_listed and len({s.operands[0] for s in program} - {*PROVING.constants}) < len(
                names
            )
            flaws = 2 * (not reaches_goal(problem, program)) + unused
        else:
            given = [0.0 if isinstance(term, Expression) else term for term in given]  # the grammar offers numbers only
            candidate.formula = language.formula(program, given)
            candidate.values = language.trace(program, numbers=given)
            last = max((k for k, step in enumerate(program) if step.operator == "Get"), default=-1)
            candidate.answer = answer = float(candidate.values[last])
            flaws = (answer <= 0) + ("open" in candidate.values)
    except ProgramExecutionError:
        candidate.values = []
    candidate.flaws = (matching_choice(candidate.answer, choices) is None, flaws)
