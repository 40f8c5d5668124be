"""UniGeo's language for proofs. A reason opens a line and connectives continue it; each takes one element."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from ...programs.language import Value
from ...programs.program import Operator, Program, ProgramExecutionError, ProgramSyntaxError, excerpt
from .base import GeometryLanguage

# In the order of the tokens R_0 to R_36. UniGeo gives them no names; these follow from how its proofs use them.
REASONS = (
    "AAS",
    "same-side interior angles, converse",
    "isosceles triangle",
    "right angles are congruent",
    "vertical angles",
    "substitution",
    "parts of congruent triangles",
    "equal lengths are congruent",
    "segment addition",
    "quadrilateral angle sum",
    "linear pair",
    "congruence is transitive",
    "alternate exterior angles",
    "SAS",
    "reflexivity",
    "SAS similarity",
    "equilateral triangle",
    "supplementary angles",
    "triangle angle sum",
    "midpoint",
    "acute angles of a right triangle",
    "AA similarity",
    "alternate interior angles",
    "alternate interior angles, converse",
    "perpendicular lines",
    "equality is transitive",
    "algebra",
    "angle addition",
    "parts of similar triangles",
    "ASA",
    "SSS",
    "opposite sides of a parallelogram",
    "corresponding angles, converse",
    "corresponding angles",
    "same-side interior angles",
    "angle bisector",
    "same-side exterior angles",
)
# What school proofs need beyond those. A model has them only with `extra_operators`.
EXTRA_REASONS = (
    "given",
    "HL",
    "SSS similarity",
    "perpendicular to one line",
    "parallel to one line",
    "perpendicular to a parallel",
)
# name: UniGeo's token, and the printed sign
CONNECTIVES = {
    "congruent": ("congruent", "≅"),
    "similar": ("similar", "~"),
    "parallel": ("parallel", "∥"),
    "perpendicular": ("vertical", "⊥"),
    "equals": ("=", "="),
    "plus": ("+", "+"),
    "over": ("/", "/"),
}
OPERATORS_OF_REASONS = {reason: re.sub(r"\W+", "_", reason.lower()) for reason in REASONS + EXTRA_REASONS}
_REASON_NAMES = {name: reason for reason, name in OPERATORS_OF_REASONS.items()}
_DESCRIPTIONS = _REASON_NAMES | {name: sign for name, (_, sign) in CONNECTIVES.items()}


class ProvingLanguage(GeometryLanguage):
    """Executing a proof writes it out. `proofs/checker.py` checks it against a statement."""

    operator_tokens = {name: f"R_{index}" for index, name in enumerate(_REASON_NAMES)} | {
        name: token for name, (token, _) in CONNECTIVES.items()
    }
    constant_tokens = {"const_90": "C_2", "const_180": "C_3", "const_360": "C_4"}
    prefixes = {"e": "E_"}

    def check_operand(self, operand: str, kind: str, index: int) -> str:
        if operand not in self.constants and not re.fullmatch(r"e\d{1,6}", operand):
            raise ProgramSyntaxError(f"step #{index}: {excerpt(operand)} is not an element or a constant")
        return operand

    def lines(self, program: Program, elements: Sequence[str]) -> list[tuple[str, str]]:
        """For each step, its line so far and that line's reason."""
        spelled = {name: f"{value:g}°" for name, value in self.constants.items()}
        spelled |= {f"e{index}": element for index, element in enumerate(elements)}
        lines: list[tuple[str, str]] = []
        for index, step in enumerate(self.check(program)):
            description, element = self.operators[step.operator].description, spelled.get(step.operands[0])
            if element is None:
                raise ProgramExecutionError(f"step #{index}: there is no {step.operands[0]} among the elements")
            if step.operator not in CONNECTIVES:
                lines.append((element, description))
            elif lines:
                lines.append((f"{lines[-1][0]} {description} {element}", lines[-1][1]))
            else:
                raise ProgramExecutionError(f"step #0: a proof starts with a reason, not with {step.operator}")
        return lines

    def trace(self, program: Program, *, elements: Sequence[str] = (), **_: Any) -> list[Value]:
        return [claim for claim, _ in self.lines(program, elements)]

    def execute(self, program: Any, *, elements: Sequence[str] = (), **_: Any) -> str:
        """The proof as numbered lines. `elements[k]` is `eK`."""
        return numbered(self.whole_lines(self.as_program(program), elements))

    def formula(self, program: Program, elements: Sequence[Any] = ()) -> str:
        """The claims without their reasons."""
        count = max((int(step.operands[0][1:]) + 1 for step in program if step.operands[0][0] == "e"), default=0)
        names = elements or [f"e{index}" for index in range(count)]
        return "; ".join(claim for claim, _ in self.whole_lines(program, names))

    def whole_lines(self, program: Program, elements: Sequence[str]) -> list[tuple[str, str]]:
        is_continued = [step.operator in CONNECTIVES for step in program[1:]] + [False]
        return [line for line, more in zip(self.lines(program, elements), is_continued, strict=True) if not more]


def numbered(lines: Iterable[tuple[str, str]]) -> str:
    return "\n".join(f"{number}. {claim}  ({reason})" for number, (claim, reason) in enumerate(lines, start=1))


PROVING = ProvingLanguage(
    "unigeo-proving",
    (Operator(name, 1, 1, str, kinds=("element",), description=text) for name, text in _DESCRIPTIONS.items()),
    tuple(ProvingLanguage.constant_tokens),
)
