"""Whether two programs are the same formula over the same symbols, as FinQA's evaluator decides it."""

import hashlib
from collections.abc import Mapping
from operator import add, gt, mul, sub, truediv
from typing import Any

from modeling_elastic.processing.programs.program import Operator, Program, step_index

# SymPy takes up to a second at this size and many minutes at twice it, so past it algebraic equality decides.
# FinQA's largest gold program has 8 terms.
MAX_SIMPLIFIED_TERMS = 12
PRIME = 2**127 - 1
RATIONAL = {"+": add, "-": sub, "*": mul, "/": truediv}


def same_formula(gold: Program, predicted: Program, operators: Mapping[str, Operator]) -> bool:
    """Whether both last steps simplify to one expression. Operands are symbols, known by their spelling."""
    if gold == predicted:
        return True
    fingerprint = _fingerprint(predicted, operators)
    equal = fingerprint is not None and fingerprint == _fingerprint(gold, operators)
    if max(_terms(gold, operators), _terms(predicted, operators)) > MAX_SIMPLIFIED_TERMS:
        return equal
    if not equal and not any(operators[step.operator].symbol in ("^", ">") for step in gold + predicted):
        return False  # simplifying never changes a value, so most pairs are settled without SymPy
    return _simplify_alike(gold, predicted, operators)


def _terms(program: Program, operators: Mapping[str, Operator]) -> int:
    """The size of the last step written out. A power counts as a product, since its exponent may cancel to a number."""
    sizes: dict[int | None, int] = {}
    for index, step in enumerate(program):
        parts = [sizes.get(step_index(operand), 1) for operand in step.operands]
        size = parts[0] * parts[1] + 1 if operators[step.operator].symbol == "^" else sum(parts) + (len(parts) == 1)
        sizes[index] = min(size, MAX_SIMPLIFIED_TERMS + 1)
    return sizes[len(program) - 1]


def _fingerprint(program: Program, operators: Mapping[str, Operator]) -> int | None:
    """The value modulo a large prime, with a hash for each symbol. None after a division by zero."""
    values: dict[int | None, int | None] = {}
    for index, step in enumerate(program):
        operator = operators[step.operator]
        known = [values.get(step_index(operand), _hash(operand)) for operand in step.operands]
        operands = [value for value in known if value is not None]
        if len(operands) < len(known) or (operator.symbol == "/" and operands[1] == 0):
            values[index] = None
        elif operator.symbol == "/":
            values[index] = operands[0] * pow(operands[1], -1, PRIME) % PRIME
        elif operator.symbol in RATIONAL:
            values[index] = RATIONAL[operator.symbol](*operands) % PRIME
        else:
            values[index] = _hash((operator.name, sorted(operands) if operator.commutative else operands))
    return values[len(program) - 1]


def _hash(item: object) -> int:
    return int.from_bytes(hashlib.sha256(ascii(item).encode()).digest()) % PRIME


def _simplify_alike(gold: Program, predicted: Program, operators: Mapping[str, Operator]) -> bool:
    import sympy

    functions: dict[str, Any] = {**RATIONAL, "^": pow, ">": gt}
    symbols: dict[str, Any] = {}
    for operand in (operand for step in gold + predicted for operand in step.operands):
        if step_index(operand) is None and operand not in symbols:
            symbols[operand] = sympy.Symbol(f"a{len(symbols)}")

    def build(program: Program, index: int) -> Any:
        step, operator = program[index], operators[program[index].operator]
        operands = [symbols[x] if (k := step_index(x)) is None else build(program, k) for x in step.operands]
        if operator.symbol:
            return functions[operator.symbol](*operands)
        if operator.commutative:
            operands.sort(key=sympy.default_sort_key)
        return sympy.Function(operator.name)(*operands)

    try:
        ours, theirs = build(gold, len(gold) - 1), build(predicted, len(predicted) - 1)
        return ours == theirs or sympy.simplify(ours, evaluate=False) == sympy.simplify(theirs, evaluate=False)
    except Exception:  # as in the official evaluator, whatever SymPy refuses (a comparison in a sum) is a miss
        return False
