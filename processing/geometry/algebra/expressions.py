"""Arithmetic over unknowns, as trees of bounded size. Parts without an unknown fold into floats as they are built."""

import cmath
import math
import operator
from collections.abc import Callable, Mapping
from typing import Any

MAX_SIZE = 2000
MAX_DEPTH = 60
_DEGREE = math.pi / 180

# Complex, so that an expression can be probed outside the range in which it is real. Angles are in degrees.
_FUNCTIONS: dict[str, Callable[..., complex]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
    "sin": lambda angle: cmath.sin(angle * _DEGREE),
    "cos": lambda angle: cmath.cos(angle * _DEGREE),
    "tan": lambda angle: cmath.tan(angle * _DEGREE),
    "asin": lambda ratio: cmath.asin(ratio) / _DEGREE,
    "acos": lambda ratio: cmath.acos(ratio) / _DEGREE,
    "atan": lambda ratio: cmath.atan(ratio) / _DEGREE,
    "log": cmath.log,
}


class Expression:
    """A function of `arguments`, or, with no arguments, the unknown called `name`."""

    __slots__ = ("arguments", "depth", "name", "size", "unknowns")

    def __init__(self, name: str, *arguments: "Term") -> None:
        branches = [argument for argument in arguments if isinstance(argument, Expression)]
        self.name = name
        self.arguments = arguments
        self.size: int = 1 + sum(branch.size for branch in branches)
        self.depth: int = 1 + max((branch.depth for branch in branches), default=0)
        self.unknowns: frozenset[str] = frozenset(() if arguments else (name,)).union(*(b.unknowns for b in branches))
        if self.size > MAX_SIZE or self.depth > MAX_DEPTH:
            raise OverflowError("the expression grows too large")

    def __add__(self, other: "Term") -> "Term":
        return self if other == 0 else Expression("+", self, other)

    def __sub__(self, other: "Term") -> "Term":
        return self if other == 0 else Expression("-", self, other)

    def __rsub__(self, other: float) -> "Term":
        return Expression("-", other, self)

    def __mul__(self, other: "Term") -> "Term":
        if other == 0:
            return 0.0
        return self if other == 1 else Expression("*", self, other)

    def __truediv__(self, other: "Term") -> "Term":
        return Expression("/", self, other) if isinstance(other, Expression) else self * (1 / other)

    def __rtruediv__(self, other: float) -> "Term":
        return Expression("/", other, self)

    def __neg__(self) -> "Term":
        return self * -1.0

    __radd__ = __add__
    __rmul__ = __mul__


Term = Expression | float


def apply(function: str, *arguments: Term) -> Term:
    """Build `function(*arguments)`. Raises `ArithmeticError` where numbers give no finite real result."""
    if any(isinstance(argument, Expression) for argument in arguments):
        return _FUNCTIONS[function](*arguments) if function in "+-*/" else Expression(function, *arguments)  # type: ignore[return-value]
    try:
        value = as_real(_FUNCTIONS[function](*arguments))
    except ValueError:  # cmath's domain error
        value = None
    if value is None:
        raise ArithmeticError("the result is not a finite real number")
    return value


def as_real(value: complex) -> float | None:
    is_real = cmath.isfinite(value) and abs(value.imag) <= 1e-6 * max(1.0, abs(value.real))
    return float(value.real) if is_real else None


def unknowns_of(term: Term) -> frozenset[str]:
    return term.unknowns if isinstance(term, Expression) else frozenset()


def substitute(term: Term, solutions: Mapping[str, Term]) -> Term:
    if not isinstance(term, Expression) or term.unknowns.isdisjoint(solutions):
        return term
    if not term.arguments:
        return solutions[term.name]
    return apply(term.name, *(substitute(argument, solutions) for argument in term.arguments))


def evaluate(term: Term, values: Mapping[str, float]) -> complex:
    """The value with every unknown given; NaN where it is undefined."""
    try:
        return complex(_evaluate(term, values))
    except (ArithmeticError, ValueError):
        return complex(math.nan)


def _evaluate(term: Term, values: Mapping[str, float]) -> Any:
    if not isinstance(term, Expression):
        return term
    if not term.arguments:
        return values[term.name]
    return _FUNCTIONS[term.name](*(_evaluate(argument, values) for argument in term.arguments))


def probe(term: Term) -> dict[str, float]:
    """Unremarkable values for the unknowns, at which nothing cancels by accident."""
    return {name: 3.7 + math.sqrt(2.1 + 1.3 * index) for index, name in enumerate(sorted(unknowns_of(term)))}


def simplify(term: Term) -> Term:
    """Remove the unknowns that cancel, as in `x + (90 - x)` or `3x / 4x`: moving them does not move the value."""
    point = probe(term)
    value = evaluate(term, point)
    idle = {
        name: start
        for name, start in point.items()
        if cmath.isclose(value, evaluate(term, point | {name: start * 1.618}), rel_tol=1e-11, abs_tol=1e-11)
    }
    simpler = substitute(term, idle)
    return 0.0 if idle and not isinstance(simpler, Expression) and abs(simpler) < 1e-11 else simpler
