"""How an answer is shown, in its unit. Nothing here changes its value."""

import math
import re
from dataclasses import replace

from ..languages.finqa import FINQA
from ..programs.language import Language
from ..programs.program import step_index
from ..views.mentions import SCALE_WORDS, Unit
from .ranking import Candidate

_ASKS_FOR_PERCENT = re.compile(
    r"%|\b(per ?cent\w*|gr[eo]w\w*|rate|share of|\w*portion|margin|return|roi|fraction)\b", re.IGNORECASE
)
_RATIO = Unit(scale=0)  # A quotient of like quantities; the question decides whether it reads as a percentage.


def display_answer(language: Language, candidate: Candidate, question: str) -> str:
    """The answer for a person: `1.64%`, `$94 million`."""
    answer = candidate.answer
    if not isinstance(answer, float):
        return str(answer)
    unit = _answer_unit(language, candidate)
    if unit.fraction or (unit == _RATIO and _ASKS_FOR_PERCENT.search(question)):
        return f"{_rounded(100 * answer)}%"
    if unit.points:
        return f"{_rounded(answer)}%"
    currency = unit.currency or ""
    amount = f"{currency}{' ' * currency.isalpha()}{_rounded(abs(answer))}{SCALE_WORDS.get(unit.scale, '')}"
    return f"-{amount}" if answer < 0 else amount


def _rounded(value: float) -> str:
    """Two decimals, or three significant digits for a small number."""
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
                operands.append(language.constants[operand] if (i := step_index(operand)) is None else units[i])
        units.append(_step_unit(step.operator, operands))
    return units[-1] if isinstance(units[-1], Unit) else Unit()


def _step_unit(operator: str, operands: list[Unit | float]) -> Unit:
    """The unit of a step's value; a plain number where it cannot be told."""
    units = [operand for operand in operands if isinstance(operand, Unit)]
    if not units or operator == "exp" or operator not in FINQA.operators:
        return _RATIO if units == [_RATIO] else Unit()
    if operator not in ("multiply", "divide"):
        # Reports print the currency on a column's first and last cell only.
        same = len({replace(unit, currency=None) for unit in units}) == 1
        currencies = {unit.currency for unit in units} - {None}
        return replace(units[0], currency=next(iter(currencies), None)) if same and len(currencies) < 2 else Unit()
    left, right = operands
    if isinstance(left, Unit) and isinstance(right, Unit):
        if operator == "divide":
            return Unit(left.currency, left.scale) if right.fraction and not left.fraction else _RATIO
        amounts = [unit for unit in units if not (unit.fraction or unit == _RATIO)]
        return amounts[0] if len(amounts) == 1 else Unit()
    factor = left if isinstance(right, Unit) else right
    if factor == 100 and (units[0] == _RATIO or units[0].fraction) and operator == "multiply":
        return Unit(points=True)
    if operator == "divide" and (factor == 100 or not isinstance(left, Unit)):
        return _RATIO
    return units[0] if isinstance(factor, float) and abs(factor) < 100 else Unit(units[0].currency)
