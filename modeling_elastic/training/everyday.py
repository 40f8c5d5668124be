"""A written word problem's formula as a program of the mathqa language, in one form for one idea."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from modeling_elastic.processing.programs.parser import ProgramParser
from modeling_elastic.processing.programs.program import Program, Step, spell_number, step_index
from modeling_elastic.processing.word_problems.clock import DAY, LITERAL, minutes_of
from modeling_elastic.processing.word_problems.language import MATHQA
from modeling_elastic.processing.word_problems.numbers import Number, numbers_as_written
from modeling_elastic.training.augmenter.problems import Row, Subject

_NAMES = {"mod": "reminder", "pow": "power"}
_OPERATORS = MATHQA.operators | {name: replace(MATHQA.operators[own], symbol=None) for name, own in _NAMES.items()}
_NEXT_DAY = re.compile(r" ?\+ ?24 ?\* ?60\b")
_PERCENT = re.compile(r" ?(?:%|per ?cent|pct)", re.IGNORECASE)
_PARTS = re.compile(r" ?/ ?\d|[ -](?:third|quarter|fourth|fifth|sixth|seventh|eighth|ninth|tenth)", re.IGNORECASE)


class Term(NamedTuple):
    """An operator with its operands, or a number."""

    name: str
    value: float
    operands: tuple["Term", ...] = ()
    number: Number | None = None  # Where the text prints it.

    @property
    def leaves(self) -> list["Term"]:
        return [leaf for operand in self.operands for leaf in operand.leaves] or [self]

    @property
    def is_time(self) -> bool:
        if self.name in ("add", "subtract"):
            return self.operands[0].is_time != self.operands[1].is_time
        return bool(self.number and self.number.is_time)


def label(question: str, formula: str) -> Row:
    numbers = numbers_as_written(question)
    if LITERAL.search(formula):  # `elapsed` passes midnight by itself.
        formula = _NEXT_DAY.sub("", formula)
    terms: list[Term] = []
    for step in _parse(LITERAL.sub(r"t\1_\2", formula)):
        operands = [_leaf(one, numbers) if (k := step_index(one)) is None else terms[k] for one in step.operands]
        terms.append(_in_usual_form(step.operator, operands, question, numbers))
    whole = terms[-1] if terms[-1].operands else _apply("multiply", terms[-1], _leaf("1", []))
    steps: list[Step] = []
    _write(whole, steps)
    return {"program": MATHQA.format(tuple(steps)), "answer": f"{whole.value:.10g}"}


def _steps(formula: str) -> Program:
    return _parse(LITERAL.sub(lambda time: spell_number(minutes_of(time[0])), formula))


def _parse(formula: str) -> Program:
    return ProgramParser(
        formula, _OPERATORS, lambda one: Step("multiply", (one, "1")), MATHQA.negation
    ).read_expressions()


def _leaf(name: str, numbers: list[Number]) -> Term:
    if name == "pi":
        return Term("const_pi", math.pi)
    if name.startswith("t"):
        return _time(minutes_of(name[1:].replace("_", ":")), numbers)
    value = float(name)
    amounts = {number.value: number for number in reversed(numbers) if not number.is_time}
    if value in amounts:
        return Term(spell_number(value), value, number=amounts[value])
    if -value in amounts:
        return _apply("negate", _leaf(spell_number(-value), numbers))
    return Term(f"const_{spell_number(value).replace('.', '_').replace('-', 'm')}", value)


def _time(minutes: float, numbers: list[Number]) -> Term:
    """The text may leave the half of the day open, and the view must then have chosen as the writer did."""
    for number in numbers:
        if number.is_time and number.value == minutes % DAY:
            return Term(number.name, number.value, number=number)
    raise ValueError("a time that the text does not give")


def _apply(name: str, *operands: Term) -> Term:
    operator = MATHQA.operators[name]
    if not operator.accepts(len(operands)):
        raise ValueError(f"{name} takes {operator.arity} operand(s)")
    return Term(name, float(operator.function(*(one.value for one in operands))), operands)


def _in_usual_form(name: str, operands: list[Term], question: str, numbers: list[Number]) -> Term:
    first, last = operands[0], operands[-1]
    if name == "subtract" and first.is_time and last.is_time:
        return _apply("elapsed", last, first)
    if name == "divide" and first.name == "multiply":
        # 15% and 2/3 are worked out first, as the data sets do.
        factors = list(_links("multiply", first))
        if part := next((one for one in factors if _is_over(one, last, question)), None):
            factors.remove(part)
            return _chain("multiply", [*factors, _apply("divide", part, last)])
    term = _chain(name, operands) if MATHQA.operators[name].commutative else _apply(name, *operands)
    if not any(leaf.number for leaf in term.leaves):  # The view reads "3 dozen" and "2 1/3" as one number.
        whole = next((one for one in numbers if not one.is_time and math.isclose(one.value, term.value)), None)
        return Term(spell_number(whole.value), whole.value, number=whole) if whole else term
    return term


def _is_over(above: Term, below: Term, question: str) -> bool:
    if not above.number or below.operands:
        return False
    return bool((_PERCENT if below.value == 100 else _PARTS).match(question, above.number.end))


def _chain(name: str, operands: list[Term]) -> Term:
    """Numbers in the order of the text, then steps, then constants."""

    def place(term: Term) -> tuple[int, float]:
        start = min((leaf.number.start for leaf in term.leaves if leaf.number), default=math.inf)
        return (0 if term.number else 1 if term.operands else 2), start

    def join(left: Term, right: Term) -> Term:
        return _apply(name, *sorted((left, right), key=place))

    links = [link for operand in operands for link in _links(name, operand)]
    # A closing `* 100` or `* 60` stays a step of its own.
    return reduce(join, sorted(links, key=lambda term: (place(term)[0] == 2, place(term)[1])))


def _links(name: str, term: Term) -> Iterator[Term]:
    if term.name == name:
        for operand in term.operands:
            yield from _links(name, operand)
    else:
        yield term


def _write(term: Term, steps: list[Step]) -> str:
    if not term.operands:
        return term.name
    step = Step(term.name, tuple(_write(operand, steps) for operand in term.operands))
    if step not in steps:
        steps.append(step)
    return f"#{steps.index(step)}"


EVERYDAY = Subject("mathqa", MATHQA.operators, _steps, label, frozenset({1, 2, 24, 52, 60, 100, 365, 1000, 3600}))
