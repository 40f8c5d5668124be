"""A geometry program's steps as a student would write them: `180 - 60 = 120`."""

import re
from collections.abc import Sequence

from ...answers.ranking import Candidate
from ...programs.language import Language
from ...programs.program import Step
from ..algebra.expressions import unknowns_of
from ..languages.base import fill
from ..languages.calculation import CALCULATION
from ..languages.pgps9k import FRESH_UNKNOWNS, PGPS9K
from ..languages.proving import PROVING
from ..problem import GeometryProblem

_LARGER_FIRST = {"g_minus": "a - b", "gougu_minus": "sqrt(a^2 - b^2)"}  # These operators drop the sign.


def written_steps(language: Language, problem: GeometryProblem, candidate: Candidate) -> list[str]:
    if language is PROVING:
        lines = PROVING.lines(candidate.program, [element.name for element in problem.elements])
        return [f"{claim}  ({reason})" for claim, reason in lines]
    if language is PGPS9K:
        return _equations(problem, candidate)
    known = {f"#{k}": value for k, value in enumerate(candidate.values)}
    known |= {f"n{k}": value.term for k, value in enumerate(problem.values) if isinstance(value.term, float)}
    return [
        _calculation(
            step, [known[one] if one in known else CALCULATION.constant_value(one) for one in step.operands], value
        )
        for step, value in zip(candidate.program, candidate.values, strict=True)
    ]


def _calculation(step: Step, operands: Sequence[float], value: float) -> str:
    pairs = list(zip(operands, step.operands, strict=True))
    if step.operator in _LARGER_FIRST:
        pairs.sort(reverse=True)
    template = _LARGER_FIRST.get(step.operator) or CALCULATION.operators[step.operator].description
    template = re.sub(r"^(sin|cos|tan)\(a\)", r"\1(a°)", template)
    left = fill(template, ["pi" if name == "const_pi" else _number(operand) for operand, name in pairs])
    return left if left == _number(value) else f"{left} = {_number(value)}"


def _equations(problem: GeometryProblem, candidate: Candidate) -> list[str]:
    """An equation names its solution only if it has one unknown, which is new. In a system, the last line does."""
    terms = {f"n{k}": value for k, value in enumerate(problem.values)}
    given = [value.text for value in problem.values]
    solved: dict[str, float] = {}
    seen: set[str] = set()
    lines = []
    for step, value in zip(candidate.program, candidate.values, strict=True):
        unknowns = {name for name in step.operands if name not in terms and name not in PGPS9K.constants}
        unknowns.update(*(unknowns_of(terms[name].term) for name in step.operands if name in terms))
        outcome = _number(value) if isinstance(value, float) else "?"
        if step.operator == "Get":
            asked = PGPS9K.formula((step,), given).removeprefix("answer = ")
            lines.append(f"{'answer' if asked in (outcome, *FRESH_UNKNOWNS) else asked} = {outcome}")
            continue
        operands = tuple(_number(solved[name]) if name in solved else name for name in step.operands)
        line = PGPS9K.formula((Step(step.operator, operands),), given)
        if len(new := unknowns - solved.keys()) == 1 and not new & seen and isinstance(value, float):
            (name,) = new
            solved[name] = value
            line += f", so {name} = {outcome}"
        seen |= unknowns
        lines.append(line)
    return lines


def _number(value: float) -> str:
    return f"{value:.6g}" if abs(value) < 1e5 else f"{value:.12g}"
