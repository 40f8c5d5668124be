"""Solve one equation for one unknown, in a number of operations that is bounded by construction.

A general computer algebra system can stall on the equations of a wrong program, and cannot be interrupted off the main
thread. Here trees, degrees and scans all have fixed limits, and going past one raises `OverflowError`.
"""

import itertools
import math

import numpy as np

from .expressions import Expression, Term, apply, as_real, evaluate, probe, simplify, substitute, unknowns_of

MAX_DEGREE = 8
MAX_SCANNED_SIZE = 200
# From 1 up to 10,000, then down to 0.01: below 1 side, a regular polygon's equations have endless false roots.
_SCANS = [[1.07**step for step in range(138)], [1.07**-step for step in range(70)]]
_INVERSES = {"sin": "asin", "cos": "acos", "tan": "atan", "asin": "sin", "acos": "cos", "atan": "tan"}

Polynomial = list[Term]  # coefficients, the constant first


def solve(residual: Term, unknown: str) -> Term | None:
    """The value of `unknown` that makes `residual` zero, or None. It may be written in the other unknowns.

    Of several real roots this is the smallest positive one, else the largest; of two symbolic roots, the larger.
    """
    roots = _roots(residual, unknown)
    numbers = [root for root in roots if not isinstance(root, Expression)]
    if len(numbers) < len(roots):
        return max(roots, key=lambda root: evaluate(root, probe(root)).real)
    positive = [root for root in numbers if root > 1e-9]
    return min(positive) if positive else max(numbers, default=None)


def _roots(residual: Term, unknown: str) -> list[Term]:
    parts = _irrational_parts(residual, unknown)
    if not parts:
        return _rational_roots(residual, unknown)
    # With the unknown inside a single sine or square root, solve for that part and undo the function.
    outer = _replace(residual, parts[0], Expression("part"))
    if unknown not in unknowns_of(outer):
        inner = (_undo(parts[0], value, unknown) for value in _roots(outer, "part"))
        return [root for equation in inner if equation is not None for root in _roots(equation, unknown)]
    return _scanned_roots(residual, unknown) if unknowns_of(residual) == {unknown} else []


def _irrational_parts(term: Term, unknown: str) -> list[Expression]:
    """The outermost parts that hold the unknown and are not sums, products, quotients or whole powers."""
    if not isinstance(term, Expression) or unknown not in term.unknowns or not term.arguments:
        return []
    if term.name in "+-*/" or (term.name == "^" and term.arguments[1] in range(MAX_DEGREE + 1)):
        return [part for argument in term.arguments for part in _irrational_parts(argument, unknown)]
    return [term]


def _replace(term: Term, part: Expression, replacement: Term) -> Term:
    if term is part:
        return replacement
    if not isinstance(term, Expression) or term.size <= part.size:
        return term
    return apply(term.name, *(_replace(argument, part, replacement) for argument in term.arguments))


def _undo(part: Expression, value: Term, unknown: str) -> Term | None:
    """Turn `part = value` into a residual without the outermost function of `part`."""
    try:
        if part.name in _INVERSES:
            inverse = apply(_INVERSES[part.name], value)
            if part.name == "tan" and not isinstance(inverse, Expression):
                inverse %= 180
            return part.arguments[0] - inverse
        if part.name == "log":
            return part.arguments[0] - apply("^", math.e, value)
        base, exponent = part.arguments
        if unknown not in unknowns_of(base):
            return exponent - apply("log", value) / apply("log", base)
        if unknown in unknowns_of(exponent) or (not isinstance(value, Expression) and value < 0):
            return None
        return base - apply("^", value, 1 / exponent)
    except OverflowError:
        raise
    except ArithmeticError:  # such as a sine of 2
        return None


def _rational_roots(residual: Term, unknown: str) -> list[Term]:
    numerator, denominator = _as_fraction(residual, unknown)
    coefficients = [simplify(coefficient) for coefficient in numerator]
    while coefficients and not isinstance(coefficients[-1], Expression) and abs(coefficients[-1]) < 1e-12:
        coefficients.pop()
    roots: list[Term] = []
    if len(coefficients) == 2:
        roots = [simplify(-coefficients[0] / coefficients[1])]
    elif not any(isinstance(coefficient, Expression) for coefficient in coefficients):
        if not np.isfinite(np.array(coefficients)).all():
            raise OverflowError("the numbers grow too large")
        found = (as_real(complex(root)) for root in np.roots(np.array(coefficients[::-1])))
        roots = [root for root in found if root is not None]
    elif len(coefficients) == 3:
        c, b, a = coefficients
        spread = apply("^", b * b - 4 * a * c, 0.5)
        roots = [simplify((sign * spread - b) / (2 * a)) for sign in (-1.0, 1.0)]
    return [root for root in roots if not _vanishes(denominator, root)]


def _vanishes(polynomial: Polynomial, at: Term) -> bool:
    value: Term = 0.0
    for coefficient in reversed(polynomial):
        value = value * at + coefficient
    return abs(evaluate(value, probe(value))) < 1e-10


def _as_fraction(term: Term, unknown: str) -> tuple[Polynomial, Polynomial]:
    if not isinstance(term, Expression) or unknown not in term.unknowns:
        return [term], [1.0]
    if not term.arguments:
        return [0.0, 1.0], [1.0]
    a, b = _as_fraction(term.arguments[0], unknown)
    if term.name == "^":
        power: tuple[Polynomial, Polynomial] = [1.0], [1.0]
        for _ in range(int(evaluate(term.arguments[1], {}).real)):
            power = _product(power[0], a), _product(power[1], b)
        return power
    c, d = _as_fraction(term.arguments[1], unknown)
    if term.name == "*":
        return _product(a, c), _product(b, d)
    if term.name == "/":
        return _product(a, d), _product(b, c)
    pairs = itertools.zip_longest(_product(a, d), _product(c, b), fillvalue=0.0)
    return [apply(term.name, left, right) for left, right in pairs], _product(b, d)


def _product(left: Polynomial, right: Polynomial) -> Polynomial:
    degree = len(left) + len(right) - 2
    if degree > MAX_DEGREE:
        raise OverflowError(f"the equation's degree is above {MAX_DEGREE}")
    result: Polynomial = [0.0] * (degree + 1)
    for (i, a), (j, b) in itertools.product(enumerate(left), enumerate(right)):
        result[i + j] += a * b
    return result


def _scanned_roots(residual: Term, unknown: str) -> list[Term]:
    """The first root of the scans at which the sign changes, by bisection."""
    if isinstance(residual, Expression) and residual.size > MAX_SCANNED_SIZE:
        raise OverflowError("the equation is too large to solve numerically")

    def at(value: float) -> float:
        result = as_real(evaluate(residual, {unknown: value}))
        return math.nan if result is None else result

    changes = (
        (low, high, start)
        for scan in _SCANS
        for (low, start), (high, end) in itertools.pairwise((value, at(value)) for value in scan)
        if start * end <= 0
    )
    for low, high, start in itertools.islice(changes, 4):
        for _ in range(40):
            middle = (low + high) / 2
            low, high = (middle, high) if at(middle) * start > 0 else (low, middle)
        if abs(at(high)) < 1e-5:  # a pole changes sign too
            return [high]
    return []


class Solutions:
    """What a sequence of equations has fixed so far."""

    def __init__(self) -> None:
        self.known: dict[str, Term] = {}

    def value_of(self, term: Term) -> Term:
        return simplify(substitute(term, self.known))

    def add(self, residual: Term) -> str | None:
        """Solve for the highest of `v0`, `v1`, ..., else for the last letter. Return it, or None if nothing follows."""
        residual = self.value_of(residual)
        unknown = max(unknowns_of(residual), key=lambda name: (len(name), name), default=None)
        solution = None if unknown is None else solve(residual, unknown)
        if unknown is None or solution is None:
            return None
        self.known = {name: substitute(term, {unknown: solution}) for name, term in self.known.items()}
        self.known[unknown] = solution
        return unknown
