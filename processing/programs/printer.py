"""Writes steps in the flat, nested, infix and prefix forms."""

import json
import re
from collections.abc import Callable, Mapping

from .parser import LABELLED_VALUES, NEGATION, PRECEDENCE
from .program import MAX_CHARACTERS, VALUES, Operator, Program, ProgramSyntaxError, Step, step_index

FORMS = ("flat", "nested", "infix", "prefix")
ATOM = max(PRECEDENCE.values()) + 1
NEEDS_QUOTES = re.compile(r'[,()\[\]"|]|^[\s#]|\s$|^$')

Printed = tuple[str, int]  # a text, and how tightly it binds


def quote(label: str, always: bool = False) -> str:
    if always or NEEDS_QUOTES.search(label) or not label.isprintable():
        return json.dumps(label, ensure_ascii=False)
    return label


def print_step(step: Step, operator: Operator) -> str:
    """One step of the flat form. FinQA gives every step two operands, hence the `none`."""
    operands = [
        f"{quote(operand)}, none" if operator.kind(position) == "series" else _spelled(operand, operator.kind(position))
        for position, operand in enumerate(step.operands)
    ]
    return f"{step.operator}({', '.join(operands)})"


def print_tree(
    program: Program, operators: Mapping[str, Operator], form: str, spell: Callable[[str], str] = str
) -> str:
    """The last step as one expression. Unused steps drop out, and shared ones are written at every use."""
    printed: dict[int, Printed] = {}
    for index in used_steps(program, operators):
        step, operator = program[index], operators[program[index].operator]
        operands: list[Printed] = []
        for position, operand in enumerate(step.operands):
            if operator.kind(position) == "series":
                operands.append((quote(operand, always=form == "prefix"), ATOM))
            elif (earlier := step_index(operand)) in printed:
                operands.append(printed[earlier])
            else:
                text = _spelled(operand, VALUES) if operator.kind(position) == VALUES else spell(operand)
                operands.append((text, PRECEDENCE[NEGATION] if text.startswith("-") else ATOM))
        # Sharing can double the text at every step, so measure before joining.
        if sum(len(text) + 4 for text, _ in operands) + len(step.operator) > MAX_CHARACTERS:
            raise ProgramSyntaxError(f"in {form} form this program passes {MAX_CHARACTERS} characters; use flat form")
        printed[index] = _join(operator, operands, form)
    return printed[len(program) - 1][0]


def used_steps(program: Program, operators: Mapping[str, Operator]) -> list[int]:
    """The steps that the last one depends on, itself included, in order."""
    used = {len(program) - 1}
    for index in reversed(range(len(program))):
        if index in used:
            step = program[index]
            for position, operand in enumerate(step.operands):
                earlier = step_index(operand)
                if earlier is not None and earlier < index and operators[step.operator].kind(position) != "series":
                    used.add(earlier)
    return sorted(used)


def _spelled(operand: str, kind: str) -> str:
    is_label = kind == VALUES and step_index(operand) is None and not LABELLED_VALUES.fullmatch(operand)
    return quote(operand, always=True) if is_label else operand


def _join(operator: Operator, operands: list[Printed], form: str) -> Printed:
    texts = [text for text, _ in operands]
    if form == "prefix":
        count = "" if operator.min_operands == operator.max_operands else f":{len(operands)}"
        return " ".join([(operator.symbol or operator.name) + count, *texts]), ATOM
    if form == "nested" or operator.symbol is None or len(operands) != 2:
        return f"{operator.name}({', '.join(texts)})", ATOM
    (left, left_binding), (right, right_binding) = operands
    binding = PRECEDENCE[operator.symbol]
    if left_binding < binding or (left_binding == binding and operator.symbol in "^>"):
        left = f"({left})"
    if right_binding <= binding or right.startswith("-"):
        right = f"({right})"
    return f"{left} {operator.symbol} {right}", binding
