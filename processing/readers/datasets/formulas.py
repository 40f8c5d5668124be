"""Turns a formula that a person wrote over a page into a program that a model can learn."""

from collections.abc import Iterable, Sequence

from modeling_elastic.processing.programs.program import Program, Step, step_index
from modeling_elastic.processing.statements.finqa import FINQA
from modeling_elastic.processing.word_problems.language import problem_numbers

CONSTANT_NAMES = {value: name for name, value in FINQA.constants.items()}


def page_numbers(question: str, table: Iterable[Iterable[str]], context: str) -> set[float]:
    return set(problem_numbers(" ".join([question, context, *(cell for row in table for cell in row)])))


def with_constants(program: Program, on_page: set[float]) -> Program:
    """Spell 2, 100 and the like as constants where they do not come from the page, and drop thousands separators."""
    steps: list[Step] = []
    for step in program:
        if step.operator in FINQA.operators and FINQA.operators[step.operator].kinds != ("number",):
            steps.append(step)
            continue
        operands = []
        for position, operand in enumerate(step.operands):
            value = None if operand.endswith("%") else FINQA.literal_value(operand)
            if value in CONSTANT_NAMES and (abs(value) not in on_page or _is_idiom(step, position, value, steps)):
                operand = CONSTANT_NAMES[value]
            operands.append(operand if FINQA.literal_value(operand) is None else operand.replace(",", ""))
        steps.append(Step(step.operator, tuple(operands)))
    return tuple(steps)


def _is_idiom(step: Step, position: int, value: float, earlier: Sequence[Step]) -> bool:
    """An average's count, or the 1 or 100 applied to a ratio: a constant even if the page happens to print it."""
    index = step_index(step.operands[0])
    if position != 1 or index is None:
        return False
    if step.operator == "divide":
        return value == _terms(earlier, index) > 1
    return earlier[index].operator == "divide" and (step.operator, value) in (("subtract", 1), ("multiply", 100))


def _terms(steps: Sequence[Step], index: int) -> int:
    """How many terms a step adds up."""
    counts: dict[int | None, int] = {}
    for position, step in enumerate(steps[: index + 1]):
        if step.operator == "add":
            counts[position] = sum(counts.get(step_index(operand), 1) for operand in step.operands)
        elif step.operands[1:] == ("const_m1",):  # the sum's negative
            counts[position] = counts.get(step_index(step.operands[0]), 1)
    return counts.get(index, 1)
