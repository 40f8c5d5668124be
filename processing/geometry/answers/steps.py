"""A geometry program's steps as a student would write them: `180 - 60 = 120`."""

import operator
from collections.abc import Sequence

from ...answers.ranking import Candidate
from ...programs.language import Language
from ...programs.program import Step
from ..algebra.expressions import unknowns_of
from ..languages.base import fill
from ..languages.calculation import CALCULATION, POWERS
from ..languages.pgps9k import FRESH_UNKNOWNS, PGPS9K
from ..languages.proving import PROVING
from ..problem import GeometryProblem, WrittenTerm

_LARGER_FIRST = {"g_minus": "a - b", "gougu_minus": "sqrt(a^2 - b^2)"}  # These operators drop the sign.
_ANGLES = {"const_30", "const_60", "const_90", "const_180", "const_360"}
_INVERSES = ("g_asin", "g_acos", "arctangent")
_OPERATORS_OF_THEOREMS = {
    "Pythagorean theorem": "gougu_add gougu_minus Gougu",
    "proportion": "g_bili Proportion",
    "area of a circle or a sector": "Circle_R_Area Circle_D_Area",
    "length of a circle or an arc": "Circle_R_Circum Circle_D_Circum",
    "area of a circle": "cal_circle_area",
    "circumference": "cal_circle_perimeter",
    "angles of an isosceles triangle": "Iso_Tri_Ang",
    "law of sines": "Sin_Law",
    "law of cosines": "Cos_Law",
    "geometric mean": "Geo_Mean",
    "angle sum of a polygon": "Ngon_Angsum",
    "angle between two chords": "Chord2_Ang",
    "angle between secants or tangents": "TanSec_Ang",
    "area of a triangle": "Tria_BH_Area Tria_SAS_Area",
    "area of a parallelogram": "Para_Area",
    "area of a rectangle": "Rect_Area",
    "area from the diagonals": "Rhom_Area Kite_Area",
    "area of a trapezoid": "Trap_Area",
    "area of a circle's segment": "ArcSeg_Area",
    "area of a regular polygon": "RNgon_B_Area RNgon_L_Area RNgon_H_Area",
}
_THEOREMS = {name: theorem for theorem, names in _OPERATORS_OF_THEOREMS.items() for name in names.split()}


def written_steps(language: Language, problem: GeometryProblem, candidate: Candidate) -> list[str]:
    if language is PROVING:
        claims = PROVING.lines(candidate.program, [element.name for element in problem.elements])
        return [f"{claim}  ({reason})" for claim, reason in claims]
    if language is PGPS9K:
        return _equations(problem, candidate)
    known = {f"#{k}": value for k, value in enumerate(candidate.values)}
    known |= {f"n{k}": value.term for k, value in enumerate(problem.values) if isinstance(value.term, float)}
    angles = {f"n{k}" for k, value in enumerate(problem.values) if _is_angle(problem, value)} | _ANGLES
    conversions = candidate.conversion.steps if candidate.conversion else {}
    lines = []
    for index, (step, value) in enumerate(zip(candidate.program, candidate.values, strict=True)):
        if _gives_an_angle(step, angles):
            angles.add(f"#{index}")
        operands = [known[one] if one in known else CALCULATION.constant_value(one) for one in step.operands]
        line = _calculation(step, operands, angles, _number(value) + "°" * (f"#{index}" in angles))
        lines.append(_named(line, conversions.get(index) or _THEOREMS.get(step.operator)))
    return lines


def _is_angle(problem: GeometryProblem, value: WrittenTerm) -> bool:
    measure, after = problem.measure_of(value), problem.parts[value.part][(value.index or 0) + 1 :][:1]
    has_sign = value.index is not None and [word.text for word in after] == ["degrees"]
    return (
        has_sign
        or measure.unit == "degrees"
        or measure.quantity == "angle"
        or any(one.vertex for one in measure.figures)
    )


def _gives_an_angle(step: Step, angles: set[str]) -> bool:
    are_angles = [name in angles for name in step.operands]
    if not isinstance(powers := POWERS[step.operator], tuple):
        return step.operator in ("g_add", "g_minus") and any(are_angles)
    return step.operator in _INVERSES or sum(map(operator.mul, powers, are_angles)) == 1


def _calculation(step: Step, operands: Sequence[float], angles: set[str], result: str) -> str:
    pairs = list(zip(operands, step.operands, strict=True))
    if step.operator in _LARGER_FIRST:
        pairs.sort(reverse=True)
    template = _LARGER_FIRST.get(step.operator) or CALCULATION.operators[step.operator].description
    takes_angles = template.startswith(("sin", "cos", "tan")) or (template[1:4] in (" + ", " - ") and result[-1] == "°")
    left = fill(
        template,
        [
            "pi"
            if name == "const_pi"
            else _number(value) + "°" * (takes_angles or (name in angles and "^" not in template))
            for value, name in pairs
        ],
    )
    return left if left == result else f"{left} = {result}"


def _named(line: str, theorem: str | None) -> str:
    return f"{line}  ({theorem})" if theorem else line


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
        lines.append(_named(line, _THEOREMS.get(step.operator)))
    return lines


def _number(value: float) -> str:
    return f"{value:.6g}" if abs(value) < 1e5 else f"{value:.12g}"
