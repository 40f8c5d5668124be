"""Runs a predicted program that may be anything, and compares it with the gold one."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from modeling_elastic.metrics.equivalence import same_formula
from modeling_elastic.metrics.verdicts import Predicted
from modeling_elastic.processing.programs.language import MENTION, Language
from modeling_elastic.processing.programs.program import (
    Program,
    ProgramExecutionError,
    ProgramSyntaxError,
    Step,
    step_index,
)
from modeling_elastic.processing.records.execution.database import run
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.records.view import records_of
from modeling_elastic.processing.tables.document import read_document


class Attempt(NamedTuple):
    program: Program  # empty if it does not parse
    value: Any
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


def value_over_records(row: Mapping[str, Any], program: Program) -> Any:
    """Over the row's tables and files. Raises `ValueError` where the program has none."""
    inputs = {"table": row["table"] or None}
    if row.get("files"):
        # Here, since a prepared folder trains without the file readers' libraries.
        from modeling_elastic.processing.readers.files.inputs import with_files

        inputs = with_files(inputs, row["files"])
    return run(records_of(read_document(row["question"] or "?", inputs["table"], None, None)), program)


def same_over_records(gold: Program, predicted: Program) -> bool:
    """The same operations on the same operands, whatever the order of the steps and of a step's conditions."""
    numbers: dict[Any, int] = {}

    def number_of(program: Program) -> int:
        found: list[int] = []
        for step in program:
            operator = RECORDS.operators[step.operator]
            operands = [
                repr(RECORDS.literal_value(one) or one) if (at := step_index(one)) is None else f"#{found[at]}"
                for one in step.operands
            ]
            fixed = len(operator.kinds) - 1 if "condition" in operator.kinds[-1] else len(operands)
            fixed = 0 if operator.commutative else fixed
            found.append(
                numbers.setdefault((step.operator, *operands[:fixed], *sorted(operands[fixed:])), len(numbers))
            )
        return found[-1]

    return bool(gold and predicted) and number_of(gold) == number_of(predicted)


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
