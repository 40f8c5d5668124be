"""Runs a predicted program that may be anything, and compares it with the gold one."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from modeling_elastic.metrics.equivalence import same_formula
from modeling_elastic.metrics.verdicts import Predicted
from modeling_elastic.processing.programs.language import MENTION, Language
from modeling_elastic.processing.programs.program import Program, ProgramExecutionError, ProgramSyntaxError, Step


class Attempt(NamedTuple):
    program: Program  # empty if it does not parse
    value: float | str | None
    error: str


def parse_or_empty(language: Language, text: Predicted | None) -> Program:
    try:
        return language.parse(text or "")
    except ProgramSyntaxError:
        return ()


def attempt(language: Language, predicted: Predicted, **inputs: Any) -> Attempt:
    program: Program = ()
    try:
        program = language.parse(predicted)
        return Attempt(program, language.execute(program, **inputs), "")
    except (ProgramSyntaxError, ProgramExecutionError) as error:
        return Attempt(program, None, str(error))


def same_by_value(language: Language, gold: str, predicted: Program, numbers: Sequence[float] = ()) -> bool | None:
    """The same formula, where `2`, `2.0` and `const_2` are one symbol. None without a gold program."""
    if not gold:
        return None

    def symbol(operand: str, kind: str) -> str:
        if kind == "series":
            return f"series {operand.casefold()}"
        mention = MENTION.fullmatch(operand)
        value = numbers[int(mention[1])] if mention and int(mention[1]) < len(numbers) else None
        value = language.literal_value(operand) if value is None else value
        return operand if value is None else f"{value:.12g}"

    def by_value(program: Program) -> Program:
        kinds = [language.operators[step.operator].kinds[0] for step in program]
        return tuple(
            Step(step.operator, tuple(symbol(operand, kind) for operand in step.operands))
            for step, kind in zip(program, kinds, strict=True)
        )

    expected = parse_or_empty(language, gold)
    return bool(expected and predicted) and same_formula(by_value(expected), by_value(predicted), language.operators)
