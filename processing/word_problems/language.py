"""MathQA's 53 operators, in the data's own spellings, and four for rounding and times of day. Angles are in radians."""

import math
import re
from collections.abc import Callable
from math import pi, sqrt

from ..programs.language import ARITHMETIC, Language
from ..programs.parser import ProgramParser
from ..programs.program import Operator, Program, Step
from .clock import DAY, LITERAL, minutes_of

# `nK` is the K-th match in the problem: no signs, no number words, and 2 / 3 is two numbers.
NUMBER_PATTERN = re.compile(r"\d+(?:,\d+)*(?:\.\d+)?")


def problem_numbers(problem: str) -> list[float]:
    """The values of `n0`, `n1`, ..."""
    return [float(number.replace(",", "")) for number in NUMBER_PATTERN.findall(problem)]


def _permutations(total: float, chosen: float) -> int:
    n, k = int(total), int(chosen)
    if 170 < k <= n:  # at least 171!, which no float holds; computing it could take hours
        raise OverflowError
    return math.perm(n, k)


def _combinations(total: float, chosen: float) -> int:
    n, k = int(total), int(chosen)
    fewer = min(k, n - k)
    if fewer > 0 and fewer * math.log2(n / fewer) > 1024:  # the result is at least (n / fewer) ** fewer
        raise OverflowError
    return math.comb(n, k)


def _heron(a: float, b: float, c: float) -> float:
    return sqrt((a + b + c) * (b + c - a) * (a + c - b) * (a + b - c)) / 4


def _exact(value: float) -> float:
    """4.8 / 1.6 is 3, and not just below it."""
    return round(value, 9)


def _nearest(value: float) -> float:
    return math.copysign(math.floor(abs(_exact(value)) + 0.5), value)


def _define(
    name: str, description: str, words: str, function: Callable[..., float], commutative: bool = False
) -> Operator:
    arity = function.__code__.co_argcount
    return Operator(name, arity, arity, function, commutative=commutative, description=description, words=words)


OPERATORS = (
    *ARITHMETIC,
    Operator("power", 2, 2, pow, symbol="^", description="a to the power b", words="{0} to the power of {1}"),
    _define("sqrt", "the square root of a", "square root of {0}", lambda a: sqrt(a)),
    _define("inverse", "1 / a", "reciprocal of {0}", lambda a: 1 / a),
    _define("negate", "-a", "negative of {0}", lambda a: -a),
    _define("floor", "a rounded down", "{0} rounded down", lambda a: math.floor(_exact(a))),
    _define(
        "reminder",
        "the remainder of a / b, with the sign of b",
        "remainder of {0} divided by {1}",
        lambda a, b: _exact(a % b) % b,
    ),
    _define("log", "the logarithm of a to base 2", "logarithm to base 2 of {0}", lambda a: math.log2(a)),
    _define("max", "the larger operand", "larger of {all}", lambda a, b: max(a, b), True),
    _define("min", "the smaller operand", "smaller of {all}", lambda a, b: min(a, b), True),
    _define(
        "gcd",
        "the greatest common divisor",
        "greatest common divisor of {all}",
        lambda a, b: math.gcd(int(a), int(b)),
        True,
    ),
    _define(
        "lcm",
        "the least common multiple",
        "least common multiple of {all}",
        lambda a, b: math.lcm(int(a), int(b)),
        True,
    ),
    _define("factorial", "a!", "factorial of {0}", lambda a: _permutations(a, a)),
    _define("choose", "the ways to choose b of a", "ways to choose {1} of {0}", _combinations),
    _define("permutation", "the ways to arrange b of a", "ways to arrange {1} of {0}", _permutations),
    _define("negate_prob", "1 - a", "complement of the probability {0}", lambda a: 1 - a),
    _define("sine", "sin a", "sine of {0}", lambda a: math.sin(a)),
    _define("cosine", "cos a", "cosine of {0}", lambda a: math.cos(a)),
    _define("tangent", "tan a", "tangent of {0}", lambda a: math.tan(a)),
    _define("speed", "a / b", "{0} divided by {1}", lambda a, b: a / b),
    _define("stream_speed", "(a + b) / 2", "average of {all}", lambda a, b: (a + b) / 2, True),
    _define("speed_in_still_water", "(a + b) / 2", "average of {all}", lambda a, b: (a + b) / 2, True),
    _define(
        "p_after_gain", "the price b after a gain of a%", "{1} after a gain of {0}%", lambda a, b: b * (1 + a / 100)
    ),
    _define(
        "original_price_before_gain",
        "the price b before a gain of a%",
        "{1} before a gain of {0}%",
        lambda a, b: 100 * b / (100 + a),
    ),
    _define(
        "original_price_before_loss",
        "the price b before a loss of a%",
        "{1} before a loss of {0}%",
        lambda a, b: 100 * b / (100 - a),
    ),
    _define("square_area", "a^2", "area of a square of side {0}", lambda a: a**2),
    _define("square_perimeter", "4 a", "perimeter of a square of side {0}", lambda a: 4 * a),
    _define("square_edge_by_area", "the square root of a", "side of a square of area {0}", lambda a: sqrt(a)),
    _define("square_edge_by_perimeter", "a / 4", "side of a square of perimeter {0}", lambda a: a / 4),
    _define("rectangle_area", "a b", "area of a rectangle {0} by {1}", lambda a, b: a * b, True),
    _define("rectangle_perimeter", "2 (a + b)", "perimeter of a rectangle {0} by {1}", lambda a, b: 2 * (a + b), True),
    _define(
        "diagonal",
        "the square root of a^2 + b^2",
        "diagonal of a rectangle {0} by {1}",
        lambda a, b: sqrt(a**2 + b**2),
        True,
    ),
    _define("rhombus_area", "a b / 2", "area of a rhombus with diagonals {all}", lambda a, b: a * b / 2, True),
    _define("rhombus_perimeter", "4 a", "perimeter of a rhombus of side {0}", lambda a: 4 * a),
    _define(
        "quadrilateral_area",
        "a (b + c) / 2",
        "area of a trapezium {0} high, with sides {1} and {2}",
        lambda a, b, c: a * (b + c) / 2,
    ),
    _define("triangle_area", "a b / 2", "area of a triangle of base {0} and height {1}", lambda a, b: a * b / 2, True),
    _define("triangle_area_three_edges", "Heron's formula", "area of a triangle with sides {all}", _heron, True),
    _define(
        "triangle_perimeter", "a + b + c", "perimeter of a triangle with sides {all}", lambda a, b, c: a + b + c, True
    ),
    _define("circle_area", "pi a^2", "area of a circle of radius {0}", lambda a: pi * a**2),
    _define("circumface", "2 pi a", "circumference of a circle of radius {0}", lambda a: 2 * pi * a),
    _define("cube_edge_by_volume", "the cube root of a", "edge of a cube of volume {0}", lambda a: a ** (1 / 3)),
    _define("surface_cube", "6 a^2", "surface of a cube of edge {0}", lambda a: 6 * a**2),
    _define(
        "surface_rectangular_prism",
        "2 (a b + b c + a c)",
        "surface of a box {0} by {1} by {2}",
        lambda a, b, c: 2 * (a * b + b * c + a * c),
        True,
    ),
    _define(
        "surface_cylinder",
        "2 pi a (a + b)",
        "surface of a cylinder of radius {0} and height {1}",
        lambda a, b: 2 * pi * a * (a + b),
    ),
    _define("surface_sphere", "4 pi a^2", "surface of a sphere of radius {0}", lambda a: 4 * pi * a**2),
    _define("volume_cube", "a^3", "volume of a cube of edge {0}", lambda a: a**3),
    _define("volume_rectangular_prism", "a b c", "volume of a box {0} by {1} by {2}", lambda a, b, c: a * b * c, True),
    _define(
        "volume_cylinder", "pi a^2 b", "volume of a cylinder of radius {0} and height {1}", lambda a, b: pi * a**2 * b
    ),
    _define(
        "volume_cone", "pi a^2 b / 3", "volume of a cone of radius {0} and height {1}", lambda a, b: pi * a**2 * b / 3
    ),
    _define("volume_sphere", "4 pi a^3 / 3", "volume of a sphere of radius {0}", lambda a: 4 / 3 * pi * a**3),
    _define("ceil", "a rounded up", "{0} rounded up", lambda a: math.ceil(_exact(a))),
    _define("round", "a to the nearest whole number", "{0} rounded to a whole number", _nearest),
    _define("elapsed", "the minutes from time a to time b", "minutes from {0} to {1}", lambda a, b: (b - a) % DAY),
    _define("clock", "a minutes after midnight, as a time", "time of day at {0}", lambda a: a % DAY),
)

# How each operator combines its operands' units. `Powers` in `answers/conversion.py` has the rule.
_BY_POWERS: dict[float | tuple[float, ...], str] = {
    1: "add subtract negate reminder max min gcd lcm stream_speed speed_in_still_water square_perimeter "
    "square_edge_by_perimeter rectangle_perimeter diagonal rhombus_perimeter triangle_perimeter circumface floor "
    "ceil round elapsed clock",
    2: "square_area quadrilateral_area triangle_area_three_edges circle_area surface_cube surface_rectangular_prism "
    "surface_cylinder surface_sphere",
    3: "volume_cube volume_rectangular_prism volume_cylinder volume_cone volume_sphere",
    1 / 2: "sqrt square_edge_by_area",
    1 / 3: "cube_edge_by_volume",
    -1: "inverse",
    (1, 1): "multiply rectangle_area rhombus_area triangle_area",
    (1, -1): "divide speed",
    (0, 1): "p_after_gain original_price_before_gain original_price_before_loss",
}
POWERS = {name: powers for powers, names in _BY_POWERS.items() for name in names.split()}
ROUNDING = ("ceil", "floor", "round")
WITH_PI = (
    "circle_area", "circumface", "surface_cylinder", "surface_sphere", "volume_cylinder", "volume_cone", "volume_sphere"
)  # fmt: skip

# Those of MathQA's and MAWPS's training programs, and those of the calendar and of overtime.
WHOLE_CONSTANTS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 26, 52, 60, 100, 180, 360, 1000, 3600)
OTHER_CONSTANTS = ("pi", "0_01", "0_05", "0_1", "0_25", "0_2778", "0_33", "0_3937", "0_5", "1_6", "3_6")
EVERYDAY_CONSTANTS = (24, 30, 365, "1_5")


class _ParserWithTimes(ProgramParser):
    def _operand(self, depth: int) -> str:
        return self._take(LITERAL) or super()._operand(depth)


class MathQALanguage(Language):
    """Its notation is MathQA's `linear_formula`. A time such as 9:15 is a number of minutes."""

    named_constants = {"const_pi": pi, "const_deg_to_rad": pi / 180}
    replaceable = ("ceil", "round", "elapsed", "clock")

    def negation(self, operand: str) -> Step:
        return Step("negate", (operand,))

    def literal_value(self, operand: str) -> float | None:
        return minutes_of(operand) if LITERAL.fullmatch(operand) else super().literal_value(operand)

    def _parser(self, text: str) -> ProgramParser:
        return _ParserWithTimes(text, self.operators, self.identity, self.negation)

    def notation(self, program: Program) -> str:
        # Between written numbers, which MathQA itself never uses, a bare comma could group thousands.
        comma = ", " if any(operand[0].isdigit() for step in program for operand in step.operands) else ","
        return "|".join(f"{step.operator}({comma.join(step.operands)})" for step in program)


MATHQA = MathQALanguage(
    "mathqa", OPERATORS, [f"const_{value}" for value in (*WHOLE_CONSTANTS, *OTHER_CONSTANTS, *EVERYDAY_CONSTANTS)]
)


def in_usual_order(program: Program) -> Program:
    """Orders sums and products as MathQA mostly does, so that a model learns one way: nK by K, steps, constants."""

    def place(operand: str) -> tuple[int, int]:
        return (0, int(operand[1:])) if operand[0] == "n" else (1 if operand[0] == "#" else 2, 0)

    return tuple(
        Step(step.operator, tuple(sorted(step.operands, key=place))) if step.operator in ("add", "multiply") else step
        for step in program
    )
