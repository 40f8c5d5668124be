r"""PGPS9K's language. A step is an equation, and its unknown may stand anywhere. Angles are in degrees.

`nK` is a value of the problem, which may hold unknowns (`3x-4`); a letter is such an unknown; `vK` is a fresh one.
"""

import functools
import math
import re
from collections.abc import Sequence
from typing import Any

from ...programs.language import MENTION, Value
from ...programs.printer import print_step
from ...programs.program import Operator, Program, ProgramExecutionError, ProgramSyntaxError, Step, excerpt
from ..algebra.equations import Solutions
from ..algebra.expressions import Expression, Term, apply, substitute
from ..algebra.latex_values import parse_value
from .base import GeometryLanguage, fill

# Each operator's equation over its operands a, b, c, ...; a second one applies when it has one operand more.
EQUATIONS = {
    "Equal": ["a = b"],
    "Gougu": ["a^2 + b^2 = c^2"],
    "Iso_Tri_Ang": ["a + 2 * b = 180"],
    "Gsin": ["a / b = sin(c)"],
    "Gcos": ["a / b = cos(c)"],
    "Gtan": ["a / b = tan(c)"],
    "Sin_Law": ["d * sin(a) = b * sin(c)"],
    "Cos_Law": ["a^2 = b^2 + c^2 - 2 * b * c * cos(d)"],
    "Median": ["a + c = 2 * b"],
    "Geo_Mean": ["a * b = c^2"],
    "Ngon_Angsum": ["(a - 2) * 180 = b"],
    "Proportion": ["a * d = b * c", "a * d^(1 / e) = b * c^(1 / e)"],
    "Ratio": ["a / b = c", "(a / b)^c = d"],
    "Chord2_Ang": ["2 * a = b + c"],
    "TanSec_Ang": ["2 * a = c - b"],
    "Tria_BH_Area": ["a * b / 2 = c"],
    "Tria_SAS_Area": ["a * c * sin(b) / 2 = d"],
    "Para_Area": ["a * b = c"],
    "Rect_Area": ["a * b = c"],
    "Rhom_Area": ["2 * a * b = c"],
    "Kite_Area": ["a * b / 2 = c"],
    "Trap_Area": ["(a + b) * c / 2 = d"],
    "PRK_Perim": ["2 * (a + b) = c"],
    "Circle_R_Circum": ["2 * pi * a = b", "2 * pi * a * b / 360 = c"],
    "Circle_D_Circum": ["pi * a = b", "pi * a * b / 360 = c"],
    "Circle_R_Area": ["pi * a^2 = b", "pi * a^2 * b / 360 = c"],
    "Circle_D_Area": ["pi * a^2 / 4 = b", "pi * a^2 / 4 * b / 360 = c"],
    "ArcSeg_Area": ["pi * a^2 * b / 360 - a^2 * sin(b) / 2 = c"],
    "RNgon_B_Area": ["a * b^2 / (4 * tan(180 / a)) = c"],
    "RNgon_L_Area": ["a * b^2 * sin(360 / a) / 2 = c"],
    "RNgon_H_Area": ["a * b^2 * tan(180 / a) = c"],
}
_CHAINS = {"Sum": "+", "Multiple": "*"}  # all operands but the last combine to give the last
FRESH_UNKNOWNS = tuple(f"v{index}" for index in range(7))
_CONSTANTS = ("0.5", "2", "3", "4", "5", "6", "8", "60", "90", "180", "360")


def _arity(equation: str) -> int:
    return len(set(re.findall(r"\b[a-e]\b", equation)))


def _equation_operator(name: str, equations: list[str]) -> Operator:
    fewest = _arity(equations[0])
    sides = [[parse_value(re.sub("(sin|cos|tan|pi)", r"\\\1", side)) for side in text.split("=")] for text in equations]

    def residual(*operands: Term) -> Term:
        left, right = sides[len(operands) - fewest]
        return substitute(left - right, dict(zip("abcde", operands, strict=False)))

    return Operator(name, fewest, _arity(equations[-1]), residual, description="; ".join(equations))


def _chain_operator(name: str, sign: str) -> Operator:
    def residual(*operands: Term) -> Term:
        return functools.reduce(functools.partial(apply, sign), operands[:-1]) - operands[-1]

    return Operator(name, 3, None, residual, description=f"a {sign} b {sign} ... = the last")


class Pgps9kLanguage(GeometryLanguage):
    constant_tokens = {f"const_{value.replace('.', '_')}": f"C{value}" for value in _CONSTANTS}
    prefixes = {"n": "N", "v": "V"}

    def check_operand(self, operand: str, kind: str, index: int) -> str:
        if not (operand in self.constants or re.fullmatch(r"[a-z]|v\d|n\d{1,6}", operand)):
            raise ProgramSyntaxError(f"step #{index}: {excerpt(operand)} is not a value, an unknown or a constant")
        return operand

    def notation(self, program: Program) -> str:
        return " ".join(self.tokens(program))

    def formula(self, program: Program, numbers: Sequence[float | str] = ()) -> str:
        spelled = {name: f"{value:g}" for name, value in self.constants.items()}
        spelled |= {f"n{k}": value if isinstance(value, str) else f"{value:.10g}" for k, value in enumerate(numbers)}
        return "; ".join(
            _printed(step.operator, [spelled.get(operand, operand) for operand in step.operands]) for step in program
        )

    def execute(self, program: Any, *, numbers: Sequence[float | str] = (), **_: Any) -> Value:
        """The value of the last `Get`. `numbers[k]`, a number or LaTeX, is `nK`."""
        steps = self.as_program(program)
        return self.trace(steps, numbers=numbers)[_last_get(steps)]

    def trace(self, program: Program, *, numbers: Sequence[float | str] = (), **_: Any) -> list[Value]:
        """For each equation, the value of the unknown that it was solved for; "open" where that has none."""
        last_get = _last_get(self.check(program))
        solutions = Solutions()
        results: list[Term | None] = []
        for index, step in enumerate(program):
            try:
                results.append(result := self._run(step, numbers, solutions))
                if index == last_get and isinstance(result, Expression):
                    raise ValueError(f"the equations do not fix {', '.join(sorted(result.unknowns))}")
                if isinstance(result, float) and not math.isfinite(result):
                    raise OverflowError("too large a number")
            except (ArithmeticError, ValueError) as error:
                cited = print_step(step, self.operators[step.operator])
                raise ProgramExecutionError(f"step #{index}, {cited}: {error}") from None
        final = (solutions.known.get(term.name) if isinstance(term, Expression) else term for term in results)
        return [value if isinstance(value, float) and math.isfinite(value) else "open" for value in final]

    def _run(self, step: Step, numbers: Sequence[float | str], solutions: Solutions) -> Term | None:
        terms = [solutions.value_of(self._term(operand, numbers)) for operand in step.operands]
        if step.operator == "Get":
            return terms[0]
        unknown = solutions.add(self.operators[step.operator].function(*terms))
        return None if unknown is None else Expression(unknown)

    def _term(self, operand: str, numbers: Sequence[float | str]) -> Term:
        if not (mention := MENTION.fullmatch(operand)):
            return self.constants[operand] if operand in self.constants else Expression(operand)
        if int(mention[1]) >= len(numbers):
            raise ValueError(f"there is no {operand} among {len(numbers)} values")
        value = numbers[int(mention[1])]
        return parse_value(value) if isinstance(value, str) else float(value)


def _last_get(program: Program) -> int:
    gets = [index for index, step in enumerate(program) if step.operator == "Get"]
    if not gets:
        raise ProgramExecutionError(f"step #{len(program) - 1}: the program ends without a Get to name its answer")
    return gets[-1]


def _printed(operator: str, operands: list[str]) -> str:
    if operator == "Get":
        return f"answer = {operands[0]}"
    if operator in _CHAINS:
        return (
            f" {_CHAINS[operator]} ".join(fill(" a", [text]).strip() for text in operands[:-1]) + f" = {operands[-1]}"
        )
    equation = next(text for text in EQUATIONS[operator] if _arity(text) == len(operands))
    return " = ".join(fill(side, operands) for side in equation.split(" = "))


PGPS9K = Pgps9kLanguage(
    "pgps9k",
    (
        Operator("Get", 1, 1, lambda term: term, description="a is the answer"),
        *(_chain_operator(name, sign) for name, sign in _CHAINS.items()),
        *(_equation_operator(name, equations) for name, equations in EQUATIONS.items()),
    ),
    tuple(Pgps9kLanguage.constant_tokens),
)
