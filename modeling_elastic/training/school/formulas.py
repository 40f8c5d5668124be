"""A wording's formula as a program: `half(180 - p)` in the calculation language, `Sum e f 180 Get x` in PGPS9K's."""

import itertools
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from modeling_elastic.processing.geometry.languages.calculation import CALCULATION
from modeling_elastic.processing.geometry.languages.pgps9k import PGPS9K
from modeling_elastic.processing.programs.parser import ProgramParser
from modeling_elastic.processing.programs.program import Program, Step

_SIGNS = {"+": "g_add", "-": "g_minus", "*": "g_mul", "/": "g_divide"}
_FUNCTIONS = {
    **{name: f"g_{name}" for name in ("equal", "double", "half", "asin", "acos")},
    **{"hyp": "gougu_add", "leg": "gougu_minus", "scale": "g_bili", "gap": "g_minus"},
    **{"disc": "cal_circle_area", "rim": "cal_circle_perimeter", "cone": "cal_cone"},
    **{"sq": "square", "cube": "cube", "sqrt": "square_root", "cbrt": "cube_root"},
    **{"sin": "sine", "cos": "cosine", "tan": "tangent", "atan": "arctangent"},
}
_LARGER_FIRST = ("g_minus", "leg")  # Their operators drop the sign, which would hide a figure that cannot exist.


def is_equation(formula: str) -> bool:
    return formula[:1].isupper()


def slots_of(formula: str) -> list[str]:
    operands = formula.split() if is_equation(formula) else [one for step in _steps(formula) for one in step.operands]
    return [name for name in dict.fromkeys(operands) if len(name) == 1 and name.islower() and name != "x"]


def equations(formula: str, places: Mapping[str, int]) -> Program:
    """`places` gives each slot's index among the problem's values."""
    tokens = (f"N{places[one]}" if one in places else f"C{one}" if one.isdecimal() else one for one in formula.split())
    return PGPS9K.parse(list(tokens))


def calculation(formula: str, places: Mapping[str, int], numbers: Sequence[float]) -> Program:
    """Slots that can change places are taken in the text's order. Numbers that fit no figure raise a `ValueError`."""
    steps = _steps(formula)
    _value(steps, {slot: numbers[place] for slot, place in places.items()})
    distinct = [number * (1 + 1e-4 * math.sqrt(index + 2)) for index, number in enumerate(numbers)]

    def value(order: Sequence[int]) -> float:
        try:
            return _value(steps, {slot: distinct[place] for slot, place in zip(places, order, strict=True)})
        except ValueError:
            return math.nan

    own = list(places.values())
    wanted, orders = value(own), itertools.permutations(sorted(own))
    order = next((order for order in orders if math.isclose(value(order), wanted, rel_tol=1e-12)), own)
    names = {slot: f"n{place}" for slot, place in zip(places, order, strict=True)}
    return tuple(Step(_operator(step), tuple(names.get(one, one) for one in step.operands)) for step in steps)


def _operator(step: Step) -> str:
    return _FUNCTIONS.get(step.operator, step.operator)


def _value(steps: Program, slots: Mapping[str, float]) -> float:
    known = {**CALCULATION.constants, **slots}
    for index, step in enumerate(steps):
        operands = [known[name] for name in step.operands]
        if step.operator in _LARGER_FIRST and operands[0] <= operands[1]:
            raise ValueError("no such figure")
        known[f"#{index}"] = result = CALCULATION.operators[_operator(step)].function(*operands)
    return result


@cache
def _steps(formula: str) -> Program:
    operators = {name: CALCULATION.operators[own] for name, own in _FUNCTIONS.items()}
    operators = {name: replace(operator, name=name, symbol=None) for name, operator in operators.items()}
    operators |= {name: replace(CALCULATION.operators[name], symbol=sign) for sign, name in _SIGNS.items()}
    steps = ProgramParser(formula, operators, CALCULATION.identity, CALCULATION.negation).read_expressions()
    return tuple(replace(step, operands=tuple(map(_spelled, step.operands))) for step in steps)


def _spelled(operand: str) -> str:
    return operand if operand[0] == "#" or (operand.isalpha() and operand != "pi") else f"const_{operand}"
