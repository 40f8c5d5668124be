"""UniGeo's language for calculations. Angles are in degrees."""

import math
from collections.abc import Callable, Sequence

from ...programs.program import Operator, Program, Step
from .base import GeometryLanguage, fill

MAX_FORMULA = 500  # a step that is used twice doubles the text; past this it is cited as #k


def _operator(
    name: str,
    description: str,
    function: Callable[..., float],
    defined: Callable[..., bool] | None = None,
    commutative: bool = False,
) -> Operator:
    def checked(*operands: float) -> float:
        if defined is not None and not defined(*operands):
            raise ValueError("undefined for these values")
        return function(*operands)

    arity = function.__code__.co_argcount
    return Operator(name, arity, arity, checked, commutative=commutative, description=description)


def _positive(*operands: float) -> bool:
    return min(operands) > 0


def _special_angle(lowest: int, highest: int) -> Callable[[float], bool]:
    return lambda angle: abs(math.remainder(angle, 15)) < 1e-9 and lowest <= round(angle) <= highest


OPERATORS = (
    _operator("g_equal", "a", lambda a: a),
    _operator("g_double", "2 * a", lambda a: 2 * a),
    _operator("g_half", "a / 2", lambda a: a / 2),
    _operator("g_add", "a + b", lambda a, b: a + b, commutative=True),
    _operator("g_minus", "|a - b|", lambda a, b: abs(a - b), commutative=True),
    _operator("g_mul", "a * b", lambda a, b: a * b, commutative=True),
    _operator("g_divide", "a / b", lambda a, b: a / b, _positive),
    _operator("g_bili", "a / b * c", lambda a, b, c: a / b * c, _positive),
    _operator("g_sin", "sin(a)", lambda a: math.sin(math.radians(a)), _special_angle(0, 180)),
    _operator("g_cos", "cos(a)", lambda a: math.cos(math.radians(a)), _special_angle(0, 180)),
    _operator("g_tan", "tan(a)", lambda a: math.tan(math.radians(a)), _special_angle(15, 75)),
    _operator("g_asin", "asin(a)", lambda a: math.degrees(math.asin(a)), lambda a: -1 < a < 1),
    _operator("g_acos", "acos(a)", lambda a: math.degrees(math.acos(a)), lambda a: -1 < a < 1),
    _operator("gougu_add", "sqrt(a^2 + b^2)", lambda a, b: math.hypot(a, b), commutative=True),
    _operator("gougu_minus", "sqrt(|a^2 - b^2|)", lambda a, b: abs(a**2 - b**2) ** 0.5, lambda a, b: a != b, True),
    _operator("cal_circle_area", "pi * a^2", lambda a: math.pi * a**2),
    _operator("cal_circle_perimeter", "2 * pi * a", lambda a: 2 * math.pi * a),
    _operator("cal_cone", "pi * a * b", lambda a, b: math.pi * a * b, commutative=True),
)
CONSTANTS = ("const_30", "const_60", "const_90", "const_180", "const_360", "const_pi", "const_0_618")
# What school problems need beyond UniGeo's symbols. A model has them only with `extra_operators`.
EXTRA_OPERATORS = (
    _operator("square", "a^2", lambda a: a**2),
    _operator("cube", "a^3", lambda a: a**3),
    _operator("square_root", "sqrt(a)", lambda a: math.sqrt(a)),
    _operator("cube_root", "a^(1/3)", lambda a: a ** (1 / 3), _positive),
    _operator("sine", "sin(a)", lambda a: math.sin(math.radians(a)), lambda a: 0 < a < 180),
    _operator("cosine", "cos(a)", lambda a: math.cos(math.radians(a)), lambda a: 0 < a < 180),
    _operator("tangent", "tan(a)", lambda a: math.tan(math.radians(a)), lambda a: 0 < a < 90),
    _operator("arctangent", "atan(a)", lambda a: math.degrees(math.atan(a))),
)
EXTRA_CONSTANTS = ("const_1", "const_2", "const_3", "const_4", "const_6")
EXTRA_SYMBOLS = (*(operator.name for operator in EXTRA_OPERATORS), *EXTRA_CONSTANTS)
# How each operator combines its operands' units. `Powers` in `answers/conversion.py` has the rule.
_BY_POWERS: dict[float | tuple[float, ...], str] = {
    1: "g_add g_minus gougu_add gougu_minus",
    (0,): "g_sin g_cos g_tan g_asin g_acos sine cosine tangent arctangent",
    (1,): "g_equal g_double g_half cal_circle_perimeter",
    (2,): "cal_circle_area square",
    (3,): "cube",
    (1 / 2,): "square_root",
    (1 / 3,): "cube_root",
    (1, 1): "g_mul cal_cone",
    (1, -1): "g_divide",
    (1, -1, 1): "g_bili",
}
POWERS = {name: powers for powers, names in _BY_POWERS.items() for name in names.split()}


class CalculationLanguage(GeometryLanguage):
    named_constants = {"const_pi": math.pi}
    constant_tokens = {name: f"C_{index}" for index, name in enumerate(CONSTANTS)}
    prefixes = {"n": "N_", "#": "V_"}
    is_tree = True

    def identity(self, operand: str) -> Step:
        return Step("g_equal", (operand,))

    def formula(self, program: Program, numbers: Sequence[float] = ()) -> str:
        spelled = {name: f"{value:g}" for name, value in self.constants.items()} | {"const_pi": "pi"}
        spelled |= {f"n{index}": f"{value:.10g}" for index, value in enumerate(numbers)}
        lines = []
        for index, step in enumerate(program):
            operands = [spelled.get(operand, operand) for operand in step.operands]
            text = fill(self.operators[step.operator].description, operands)
            if index == len(program) - 1:
                lines.append(text)
            elif len(text) > MAX_FORMULA:
                lines.append(f"#{index} = {text}")
            else:
                spelled[f"#{index}"] = text
        return "; ".join(lines)


CALCULATION = CalculationLanguage("unigeo-calculation", OPERATORS + EXTRA_OPERATORS, CONSTANTS + EXTRA_CONSTANTS)
