"""Works out the plain formulas that were saved without a value: arithmetic, SUM and ROUND within one sheet."""

import ast
import operator
import re
from collections.abc import Callable, Container, Iterator
from decimal import ROUND_HALF_UP, Decimal

from openpyxl.utils import range_boundaries

from modeling_elastic.processing.readers.files.sheet_xml import Filled, Place

_PLAIN = re.compile(r"(?!.*\*\*)[A-Z\d$.:,+*/() -]{1,500}")
_REFERENCE = re.compile(r"\b[A-Z]{1,3}\d+(?::[A-Z]{1,3}\d+)?\b")
_OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
}  # fmt: skip
_MOST_CELLS_READ = 2_000_000  # by all the formulas of a sheet


class Calculator:
    """`unknown` has the places of the formulas that are still without a value."""

    def __init__(self, filled: Filled, unknown: Container[Place]) -> None:
        self.filled, self.unknown, self.spare = filled, unknown, _MOST_CELLS_READ

    def value_of(self, formula: str) -> float | None:
        if not _PLAIN.fullmatch(formula):
            return None
        try:
            tree = ast.parse(_REFERENCE.sub(r'"\g<0>"', formula.replace("$", "").strip()), mode="eval")
            return float(f"{self._number(tree.body):.15g}")
        except (SyntaxError, ValueError, ArithmeticError, RecursionError):
            return None

    def _number(self, node: ast.expr) -> float:
        match node:
            case ast.Constant(value=int() | float() as number):
                return float(number)
            case ast.Constant(value=str() as reference) if ":" not in reference:
                return sum(self._cells(reference))
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=inner):
                return self._number(inner) * (-1 if isinstance(sign, ast.USub) else 1)
            case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
                return _OPERATORS[type(sign)](self._number(left), self._number(right))
            case ast.Call(func=ast.Name(id="SUM"), args=terms):
                return sum(map(self._sum, terms))
            case ast.Call(func=ast.Name(id="ROUND"), args=[inner, places]):
                step = Decimal(1).scaleb(-int(self._number(places)))
                return float(Decimal(f"{self._number(inner):.15g}").quantize(step, ROUND_HALF_UP))
        raise ValueError("not plain arithmetic")

    def _sum(self, node: ast.expr) -> float:
        is_reference = isinstance(node, ast.Constant) and isinstance(node.value, str)
        return sum(self._cells(ast.literal_eval(node))) if is_reference else self._number(node)

    def _cells(self, reference: str) -> Iterator[float]:
        """Text, dates and numbers that a format scales are not taken."""
        left, top, right, bottom = range_boundaries(reference)
        self.spare -= (size := max(0, right - left + 1) * max(0, bottom - top + 1))
        if self.spare < 0 or not size:
            raise ValueError("too many cells, or none")
        for row in range(top, bottom + 1):
            for column in range(left, right + 1):
                cell = self.filled.get(row, {}).get(column)
                if isinstance(cell, dict) and cell.get("scale", 1) == 1:
                    cell = cell.get("stored", cell["value"])
                if (row, column) in self.unknown or isinstance(cell, str | dict):
                    raise ValueError("not a number")
                yield cell or 0.0
