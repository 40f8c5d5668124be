"""How an answer is shown, in its unit. Nothing here changes its value."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from ..programs.language import Language
from ..programs.program import step_index
from ..views.mentions import SCALE_WORDS, Unit
from .ranking import Candidate

_ASKS_FOR_PERCENT = re.compile(
    r"%|\b(per ?cent\w*|gr[eo]w\w*|rate|share of|\w*portion|margin|return|roi|fraction)\b", re.IGNORECASE
)
_PERCENTAGES = ("cagr", "growths", "each_growth", "shares")
_LIKE_THEIR_FIRST = ("abs", "breakdown", "value_at", "changes", "each_add", "each_subtract")
_KEEPING_UNITS = (
    "add", "subtract", "multiply", "divide", "greater", "biggest", "smallest", "lookup",
    "table_sum", "table_average", "table_max", "table_min",
)  # fmt: skip
_RATIO = Unit(scale=0)  # A quotient of like quantities; the question decides whether it reads as a percentage.


def display_answer(candidate: Candidate, decimals: int | None = None) -> str:
    """The answer for a person, on one line: `1.64%`, `$94 million`, `North, West`."""
    answer = candidate.answer
    if isinstance(answer, dict):
        entries = ((" / ".join(labels), value) for *labels, value in entries_of(answer))
        return "; ".join(f"{label}: {display_cell(value, candidate.unit, decimals)}" for label, value in entries)
    if isinstance(answer, list):
        return ", ".join(map(str, answer)) or "None"
    return display_cell(answer, candidate.unit, decimals)


def entries_of(values: Mapping[str, Any]) -> Iterator[list[Any]]:
    """Each value of a dict, or of a dict of dicts, after its labels."""
    for label, value in values.items():
        yield from ([label, *entry] for entry in (entries_of(value) if isinstance(value, dict) else [[value]]))


def display_cell(cell: Any, unit: Unit, decimals: int | None = None) -> str:
    return display_number(cell, unit, decimals) if isinstance(cell, float) else str(cell)


def display_number(value: float, unit: Unit, decimals: int | None = None) -> str:
    if unit.fraction or unit.points:
        return f"{_rounded(100 * value if unit.fraction else value, decimals)}%"
    currency, digits = unit.currency or "", _rounded(abs(value), decimals)
    if decimals is None and currency and unit.scale == 1 and len(digits.partition(".")[2]) == 1:
        digits += "0"
    amount = f"{currency}{' ' * currency.isalpha()}{digits}{SCALE_WORDS.get(unit.scale, '')}"
    return f"-{amount}" if value < 0 else amount


def answer_unit(language: Language, candidate: Candidate, question: str) -> Unit:
    unit = _answer_unit(language, candidate)
    if unit != _RATIO:
        return unit
    is_share = candidate.program[-1].operator in _PERCENTAGES or _is_growth(candidate)
    return Unit(fraction=is_share or bool(_ASKS_FOR_PERCENT.search(question)))


def _is_growth(candidate: Candidate) -> bool:
    """(a - b) / b, of two operands from a report."""
    if [step.operator for step in candidate.program] != ["subtract", "divide"]:
        return False
    (_, old), (_, base) = candidate.mentions
    return old is not None and old is base and "row" in old.keys


def _rounded(value: float, decimals: int | None) -> str:
    """Unless the question says how many: two decimals, or three significant digits for a small number."""
    if decimals is not None:
        return f"{value + 0.0:,.{decimals}f}"
    decimals = 2 if value == 0 else min(max(2, 2 - math.floor(math.log10(abs(value)))), 10)
    return f"{value + 0.0:,.{decimals}f}".rstrip("0").rstrip(".")


def _answer_unit(language: Language, candidate: Candidate) -> Unit:
    units: list[Unit | float] = []  # A constant stands as its value.
    for step, mentions in zip(candidate.program, candidate.mentions, strict=True):
        operands: list[Unit | float] = []
        for operand, mention in zip(step.operands, mentions, strict=True):
            if mention is not None:
                operands.append(mention.unit)
            else:
                operands.append(language.constant_value(operand) if (i := step_index(operand)) is None else units[i])
        units.append(_step_unit(step.operator, operands))
    return units[-1] if isinstance(units[-1], Unit) else Unit()


def _step_unit(operator: str, operands: list[Unit | float]) -> Unit:
    """The unit of a step's value; a plain number where it cannot be told."""
    units = [operand for operand in operands if isinstance(operand, Unit)]
    if operator in (*_PERCENTAGES, "each_divide"):
        return _RATIO
    if units and operator in _LIKE_THEIR_FIRST:
        return units[0]
    if not units or operator not in _KEEPING_UNITS:
        return _RATIO if units == [_RATIO] else Unit()
    if operator not in ("multiply", "divide"):
        # Reports print the currency on a column's first and last cell only.
        same = len({replace(unit, currency=None) for unit in units}) == 1
        if {unit.fraction or unit == _RATIO for unit in units} == {True} and not same:
            return Unit(fraction=True)
        currencies = {unit.currency for unit in units} - {None}
        return replace(units[0], currency=next(iter(currencies), None)) if same and len(currencies) < 2 else Unit()
    left, right = operands
    if isinstance(left, Unit) and isinstance(right, Unit):
        if operator == "divide":
            is_per_item = left.currency and not right.currency and right.scale == 1 and not right.points
            is_per_item = is_per_item and left.scale != right.scale
            return Unit(left.currency, left.scale) if is_per_item or (right.fraction and not left.fraction) else _RATIO
        amounts = [unit for unit in units if not (unit.fraction or unit == _RATIO)]
        return amounts[0] if len(amounts) == 1 else Unit()
    factor = left if isinstance(right, Unit) else right
    if factor == 100 and (units[0] == _RATIO or units[0].fraction) and operator == "multiply":
        return Unit(points=True)
    if factor == 10_000 and (units[0] == _RATIO or units[0].fraction) and operator == "multiply":
        return Unit(scale=1e-4)
    if operator == "divide" and (factor == 100 or not isinstance(left, Unit)):
        return _RATIO
    return units[0] if isinstance(factor, float) and abs(factor) < 100 else Unit(units[0].currency)
