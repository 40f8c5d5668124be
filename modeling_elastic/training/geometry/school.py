"""A written geometry problem's formula, such as `half(180 - 40)`, as a program, in one form for one idea."""

import itertools
import math
import operator
import random
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from modeling_elastic.processing.geometry.algebra.expressions import Expression
from modeling_elastic.processing.geometry.languages.calculation import CALCULATION
from modeling_elastic.processing.geometry.languages.pgps9k import PGPS9K
from modeling_elastic.processing.geometry.problem import GeometryProblem, read_problem
from modeling_elastic.processing.programs.parser import ProgramParser
from modeling_elastic.processing.programs.program import Program, ProgramExecutionError, Step, step_index
from modeling_elastic.training.augmenter.problems import Row, Subject

_SIGNS = {"+": ("g_add", operator.add), "-": ("g_minus", operator.sub), "*": ("g_mul", operator.mul)}
_SIGNS |= {"/": ("g_divide", operator.truediv)}
_FUNCTIONS = {
    **{name: f"g_{name}" for name in ("equal", "double", "half", "asin", "acos")},
    **{"hyp": "gougu_add", "leg": "gougu_minus", "scale": "g_bili"},
    **{"disc": "cal_circle_area", "rim": "cal_circle_perimeter", "cone": "cal_cone"},
    **{"sq": "square", "cube": "cube", "sqrt": "square_root", "cbrt": "cube_root"},
    **{"sin": "sine", "cos": "cosine", "tan": "tangent", "atan": "arctangent"},
}
_OWN = CALCULATION.operators
# The language's own subtractions drop the sign, which would hide a figure that cannot exist.
_OPERATORS = {name: replace(_OWN[own], name=name, symbol=None) for name, own in _FUNCTIONS.items()}
_OPERATORS |= {name: replace(_OWN[name], symbol=sign, function=function) for sign, (name, function) in _SIGNS.items()}
_OPERATORS["leg"] = replace(_OPERATORS["leg"], function=lambda c, a: math.sqrt(c * c - a * a))
_CONSTANTS = {value: name for name, value in CALCULATION.constants.items()}
_WHOLES = ("C180", "C90", "C360")
_MOST_EXCHANGED = 5
_HAS_A_DIRECTION = re.compile(r"extend|produce|\bray|bisect|\barc|bearing|altitude|median|coordinates", re.IGNORECASE)
_LETTERS = "BCDEFGHJKLMNPQRSTUVWXYZ"  # A and I are words too, and O is a centre.


class Term(NamedTuple):
    """An operator with its operands, or an operand."""

    name: str
    value: float
    operands: tuple["Term", ...] = ()

    @property
    def places(self) -> list[int]:
        """Of the problem's values in it."""
        return [int(self.name[1:])] if self.name[0] == "n" else [k for one in self.operands for k in one.places]


class _School(Subject):
    def vary(self, row: Row, rng: random.Random) -> Row:
        """A number that the reader takes otherwise than the one before it leaves the row as it was."""
        with suppress(ValueError, ArithmeticError):
            return super().vary(row | {"question": _with_other_points(row["question"], rng)}, rng)
        return row


def label(question: str, formula: str) -> Row:
    problem = read_problem(question, plain_wording=True)
    answer = _value(_steps(formula))
    has_expressions = any(isinstance(value.term, Expression) and value.term.arguments for value in problem.values)
    if has_expressions and (equation := _equation(problem, answer)):
        return {"language": PGPS9K.name, "program": PGPS9K.format(equation), "answer": f"{answer:.10g}"}
    steps: list[Step] = []
    whole = _Reader(problem, question).read(formula)
    _write(whole if whole.operands else _apply("g_equal", whole), steps)
    program = _in_the_order_of_the_text(tuple(steps), problem.numbers)
    if not math.isclose(_run(program, problem.numbers), answer, rel_tol=0.05 if problem.stated_pi else 1e-9):
        raise ValueError("the program gives another answer than the formula")
    return {"language": CALCULATION.name, "program": CALCULATION.format(program), "answer": f"{answer:.10g}"}


def _steps(formula: str) -> Program:
    formula = re.sub(r"([\d.]+)r(\d+)", r"(\1 * sqrt(\2))", re.sub(r"([\d.]+)pi", r"(\1 * pi)", formula))
    parser = ProgramParser(
        formula, _OPERATORS, lambda one: Step("equal", (one,)), lambda one: Step("g_minus", ("0", one))
    )
    return parser.read_expressions()


def _value(steps: Program) -> float:
    values: list[float] = []
    for step in steps:
        operands = [_number(one) if (k := step_index(one)) is None else values[k] for one in step.operands]
        values.append(_OPERATORS[step.operator].function(*operands))
    return values[-1]


def _number(name: str) -> float:
    return math.pi if name == "pi" else float(name)


class _Reader:
    """Finds a formula's numbers among the problem's values. A stated π is π: the processor puts the value in."""

    def __init__(self, problem: GeometryProblem, question: str) -> None:
        self.pi, self.is_cone = problem.stated_pi, bool(re.search(r"\bcon(?:e|ical)", question, re.IGNORECASE))
        self.values = [(f"n{problem.values.index(one)}", one) for one in problem.stated_numbers if one != self.pi]
        self.taken: Counter[str] = Counter()

    def read(self, formula: str) -> Term:
        for _, value in [*self.values, *[("", self.pi)] * bool(self.pi)]:
            if value and re.fullmatch(r"\d+/\d+", value.text):  # One value, whatever stands before it.
                above, below = value.text.split("/")
                formula = re.sub(rf"(?<![\d.]){above} ?/ ?{below}(?![\d.])", repr(value.term), formula)
        steps = _steps(formula)
        terms: list[Term] = []
        self.has_signs = "(-" in formula
        self.uses = Counter(name for step in steps for name in step.operands)
        for step in steps:
            literals = [name for name in step.operands if step_index(name) is None]
            is_fixed = len(literals) == 2 and all(name == "pi" or 0 < float(name) <= 4 for name in literals)
            operands = [
                self._leaf(one, is_fixed) if (k := step_index(one)) is None else terms[k] for one in step.operands
            ]
            terms.append(self._usual(_FUNCTIONS.get(step.operator, step.operator), operands))
        return terms[-1]

    def _leaf(self, name: str, is_fixed: bool) -> Term:
        """In `4 / 3 * pi * cube(3)` only the last 3 is the problem's."""
        value = _number(name)
        if self.pi and value == self.pi.term:
            return Term("const_pi", math.pi)
        same = self._printed(value) or self._printed(-value)
        if not same or (is_fixed and value in _CONSTANTS and self.uses[name] > len(same)):
            return Term(_CONSTANTS.get(value, "?"), value)
        self.taken[name] += 1
        return same[(self.taken[name] - 1) % len(same)]

    def _printed(self, value: float) -> list[Term]:
        return [Term(name, one.term) for name, one in self.values if math.isclose(one.term, value)]  # type: ignore[arg-type]

    def _usual(self, name: str, operands: list[Term]) -> Term:
        first, last = operands[0], operands[-1]
        # The distance from -3 to 9 may be written `9 + 3`.
        if min(first.value, last.value) < 0 and (name == "g_minus" or (name == "g_add" and not self.has_signs)):
            return _apply("g_minus", first, last) if first.value else last
        whole = _apply(name, *operands)
        # 49π and 5√2 are one value each.
        is_irrational = name == "square_root" or (name == "g_mul" and last.name in ("const_pi", "square_root"))
        if is_irrational and not whole.value.is_integer() and (printed := self._printed(whole.value)):
            return printed[0]
        if name == "g_divide" and last.name == "const_2":
            return _apply("g_half", first)
        if name == "g_mul":
            return self._product([factor for operand in operands for factor in _factors(operand)])
        return _apply(name, *sorted(operands, key=_place)) if name == "g_add" else whole

    def _product(self, factors: list[Term]) -> Term:
        def take(name: str) -> Term:
            return factors.pop(next(k for k, one in enumerate(factors) if one.name == name))

        factors.sort(key=_place)
        names = {one.name for one in factors}
        lengths = [one for one in factors if one.places]
        if {"const_pi", "square"} <= names:
            take("const_pi")
            factors.insert(0, _apply("cal_circle_area", *take("square").operands))
        elif {"const_pi", "const_2"} <= names and lengths:
            take("const_pi"), take("const_2")
            factors[0] = _apply("cal_circle_perimeter", factors[0])
        elif "const_pi" in names and self.is_cone and len(lengths) == len(factors) - 1 == 2:
            return _apply("cal_cone", *lengths)
        elif "const_2" in names and lengths:
            take("const_2")
            return _apply("g_double", self._product(factors))
        return reduce(lambda left, right: _apply("g_mul", left, right), factors)


def _apply(name: str, *operands: Term) -> Term:
    if not _OWN[name].accepts(len(operands)):
        raise ValueError(f"{name} takes {_OWN[name].arity} operand(s)")
    return Term(name, float(_OWN[name].function(*(one.value for one in operands))), operands)


def _factors(term: Term) -> list[Term]:
    return [factor for one in term.operands for factor in _factors(one)] if term.name == "g_mul" else [term]


def _place(term: Term) -> tuple[bool, bool, list[int]]:
    """Steps, then values in the order of the text, then constants."""
    return not term.places, not term.operands, term.places


def _write(term: Term, steps: list[Step]) -> str:
    if term.name == "?":
        raise ValueError(f"{term.value:g} is neither a value of the problem nor a constant")
    if not term.operands:
        return term.name
    step = Step(term.name, tuple(_write(operand, steps) for operand in term.operands))
    if step not in steps:
        steps.append(step)
    return f"#{steps.index(step)}"


def _run(program: Program, numbers: list[float]) -> float:
    known = {**CALCULATION.constants, **{f"n{k}": number for k, number in enumerate(numbers)}}
    for index, step in enumerate(program):
        known[f"#{index}"] = result = _OWN[step.operator].function(*(known[name] for name in step.operands))
    return result


def _in_the_order_of_the_text(program: Program, numbers: list[float]) -> Program:
    """Values that can change places, as in `180 - 50 - 70`, are taken as they stand."""
    own = list(dict.fromkeys(name for step in program for name in step.operands if name[0] == "n"))
    distinct = [number * (1 + 1e-4 * math.sqrt(index + 2)) for index, number in enumerate(numbers)]
    wanted = _run(program, distinct)
    for order in (
        itertools.permutations(sorted(own, key=lambda name: int(name[1:]))) if len(own) <= _MOST_EXCHANGED else ()
    ):
        names = dict(zip(own, order, strict=True))
        moved = tuple(Step(step.operator, tuple(names.get(one, one) for one in step.operands)) for step in program)
        with suppress(ValueError, ArithmeticError):
            if math.isclose(_run(moved, distinct), wanted, rel_tol=1e-12):
                return moved
    return program


def _equation(problem: GeometryProblem, answer: float) -> Program | None:
    """The formula solves an equation between expressions such as `2x + 10`. This is the plainest that agrees."""
    texts = [value.text for value in problem.values]
    names = [f"N{k}" for k in range(len(texts))]
    asked = [*(unknown.text for unknown in problem.unknowns), *names]
    for equation in _equations(names):
        with suppress(ProgramExecutionError, ValueError):
            program = PGPS9K.parse([*equation, *(token for name in asked for token in ("Get", name))])
            found = PGPS9K.trace(program, numbers=texts)[1:]
            for name, value in zip(asked, found, strict=True):
                if isinstance(value, float) and math.isclose(value, answer, rel_tol=1e-6):
                    return PGPS9K.parse([*equation, "Get", name])
    return None


def _equations(names: list[str]) -> Iterator[list[str]]:
    yield from (["Sum", *names, whole] for whole in _WHOLES)
    yield from (["Equal", *pair] for pair in itertools.combinations(names, 2))
    for whole in names:
        parts = [name for name in names if name != whole]
        yield from (["Sum", *terms, whole] for terms in (parts, parts * 2, parts * 3, parts * 4) if len(terms) > 1)
    yield from (["Equal", name, angle] for name in names for angle in ("C60", "C90"))
    yield from (["Sum", twice, *names, "C180"] for twice in names)


def _with_other_points(question: str, rng: random.Random) -> str:
    """Also turns segments and angles round."""
    words = read_problem(question, plain_wording=True).parts[0]
    starts = {word.start for word in words if word.kind == "point" and question[word.start].isupper()}
    old = sorted({question[start] for start in starts} - {"O"})
    if any(word.kind == "letter" and word.text.upper() in old for word in words):  # The side a faces the corner A.
        return question
    new = dict(zip(old, rng.sample(_LETTERS, len(old)), strict=True))
    text = "".join(new.get(letter, letter) if index in starts else letter for index, letter in enumerate(question))
    if _HAS_A_DIRECTION.search(text):
        return text
    turnable = re.compile(r"(?<=∠)[A-Z]{3}\b(?!['′])|\b[A-Z]{2}\b(?!['′])")
    return turnable.sub(lambda name: name[0][:: -1 if name.start() in starts and rng.random() < 0.25 else 1], text)


SCHOOL = _School(
    None,
    _OPERATORS,
    _steps,
    label,
    frozenset({1, 2, 30, 45, 60, 90, 180, 360}),
    {"language": CALCULATION.name, "image": b""},
)
