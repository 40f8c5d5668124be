"""FinQA's two verdicts, by the rules of `code/evaluate/evaluate.py` in czyssrs/FinQA, quirks included.

The official rules differ from the language's own (they ignore the last token, and know a number by its spelling), so
tokens and numbers are read here. The operators are the language's.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from modeling_elastic.metrics.equivalence import same_formula
from modeling_elastic.metrics.verdicts import Outcome, Predicted
from modeling_elastic.processing.programs.program import Program, ProgramSyntaxError, Step, excerpt, step_index
from modeling_elastic.processing.readers.datasets.finqa import paired_labels
from modeling_elastic.processing.statements.finqa import FINQA, SERIES, is_official

EXTENDED = ("biggest", "smallest", "lookup")  # only in the extended files; their operands run to the next bracket
GOLD_TOKEN = re.compile(r"\)|[^()]+\(?|\(")


def judge(row: Mapping[str, Any], predicted: Predicted) -> Outcome:
    table = row.get("official_table") or row["table"]
    gold = row.get("official_program") or row["program"]
    value, error, steps = None, "", None
    try:
        tokens = FINQA.notation(FINQA.parse(predicted)) if isinstance(predicted, str) else predicted
        if row.get("official_table"):
            tokens = _with_official_labels(tokens, table, row["table"])
        if _is_official(row, gold) and not is_official(tokens):
            read_steps(tokens)  # A malformed program gets the more telling message.
            raise ValueError("FinQA's evaluator knows only its own ten operators")
        steps = read_steps(tokens)
        value = execute(steps, table)
    except ValueError as failure:
        error = str(failure)
    return Outcome(
        execution=value == _expected(row["answer"]) if row["answer"] else None,
        program=steps is not None and same_program(gold, steps) if gold else None,
        value=value,
        error=error,
    )


def judge_turn(row: Mapping[str, Any], predicted: Predicted) -> Outcome:
    """ConvFinQA has FinQA's rules. A turn that only reads a number is written as in FinQA's notation."""
    return judge({**row, "program": re.sub(r"^lookup\((.*)\)$", r"add(\1, const_0)", row["program"])}, predicted)


def gold_tokens(program: str) -> list[str]:
    return [*(token for part in program.split(", ") for token in GOLD_TOKEN.findall(part)), "EOF"]


def read_steps(tokens: Sequence[str]) -> Program:
    """Groups of four, without the last token. An unfinished last group is ignored."""
    tokens, start = tokens[:-1], 0
    steps: list[Step] = []
    while start < len(tokens):
        name = tokens[start].removesuffix("(")
        if name not in FINQA.operators or name == tokens[start]:
            raise ProgramSyntaxError(f"step #{len(steps)}: {excerpt(tokens[start])} is not an operator")
        end = start + 3
        if name in EXTENDED:
            end = next((i for i in range(start, len(tokens)) if tokens[i] == ")"), len(tokens))
        if end >= len(tokens):
            break
        operands = tuple(token.strip() for token in tokens[start + 1 : end])
        well_counted = name not in EXTENDED or FINQA.operators[name].accepts(len(operands))
        if tokens[end] != ")" or not well_counted or any("(" in operand or ")" in operand for operand in operands):
            raise ProgramSyntaxError(f"step #{len(steps)}: wrong operands or brackets for {name}")
        steps.append(Step("add", (*operands, "const_0")) if name == "lookup" else Step(name, operands))
        start = end + 1
    if not steps:
        raise ProgramSyntaxError("the program has no complete step")
    return tuple(steps)


def execute(steps: Program, table: Sequence[Sequence[str]]) -> float | str:
    """The last step's value, rounded to five places. An error in any step, used or not, fails the program."""
    rows = {row[0]: row[1:] for row in table if row}
    results: list[Any] = []
    cells: list[float] | None = None
    for index, step in enumerate(steps):
        operator, first = FINQA.operators[step.operator], step.operands[0]
        try:
            if operator.kinds != SERIES:
                result = operator.function(*(_argument(operand, results) for operand in step.operands))
            else:
                if "#" in first:  # quirk: a step in place of a label reuses the previous table step's row
                    _argument(first, results)
                elif first in rows:
                    cells = [_number(cell.replace("$", "").partition("(")[0].strip()) for cell in rows[first]]
                else:
                    cells = None
                if cells is None:
                    raise ValueError(f"the table has no row {excerpt(first)}")
                result = operator.function(cells)
        except (ArithmeticError, TypeError, ValueError) as error:
            raise ValueError(f"step #{index}, {step.operator}: {error}") from None
        results.append(result[:8] if isinstance(result, str) else result)  # adding "yes" to itself doubles it
    if isinstance(results[-1], complex):
        raise ValueError(f"step #{len(steps) - 1}: the result is not a real number")
    return results[-1] if isinstance(results[-1], str) else round(results[-1], 5)


def same_program(gold: str, predicted: Program) -> bool:
    try:
        ours, theirs = _symbolic(read_steps(gold_tokens(gold))), _symbolic(predicted)
    except ValueError:
        return False
    return _symbols(theirs) <= _symbols(ours) and same_formula(ours, theirs, FINQA.operators)


def _is_official(row: Mapping[str, Any], gold: str) -> bool:
    """Whether the question is FinQA's own, and not one that ELASTIC's authors added."""
    return not row.get("extended") and is_official(gold_tokens(gold))


def _symbolic(steps: Program) -> Program:
    """Replace each table step by one symbol. Quirk: that symbol also records whether the step is the first."""
    tables: dict[int, str] = {}
    result = []
    for index, step in enumerate(steps):
        if FINQA.operators[step.operator].kinds == SERIES:
            tables[index] = repr((step.operator, step.operands, index == 0))
            result.append(Step("lookup", (tables[index],)))
        else:
            result.append(Step(step.operator, tuple(_symbol(operand, index, tables) for operand in step.operands)))
    return tuple(result)


def _symbol(operand: str, index: int, tables: Mapping[int, str]) -> str:
    if "#" not in operand:
        return operand
    earlier = _reference(operand, index)
    return tables.get(earlier, f"#{earlier}")


def _symbols(program: Program) -> set[str]:
    return {operand for step in program for operand in step.operands if step_index(operand) is None}


def _reference(operand: str, steps_before: int) -> int:
    digits = operand.replace("#", "").strip()
    if not digits.isdecimal() or int(digits) >= steps_before:
        raise ValueError(f"{excerpt(operand)} is not an earlier step")
    return int(digits)


def _argument(operand: str, results: Sequence[Any]) -> Any:
    return results[_reference(operand, len(results))] if "#" in operand else _number(operand)


def _number(text: str) -> float:
    digits = text.replace(",", "")
    try:
        if "%" in digits:
            return float(digits.replace("%", "")) / 100
        return -1.0 if digits == "const_m1" else float(digits.replace("const_", ""))
    except ValueError:
        raise ValueError(f"{excerpt(text)} is not a number") from None


def _expected(answer: str) -> float | str:
    try:
        return float(answer)
    except ValueError:
        return answer


def _with_official_labels(tokens: Sequence[str], official: list[list[str]], printed: list[list[str]]) -> list[str]:
    """A model that read the printed table names rows as they are printed."""
    labels = {" ".join(theirs.split()): ours for ours, theirs in paired_labels(official, printed)}
    return [
        labels.get(" ".join(token.split()), token) if previous.startswith("table_") else token
        for previous, token in zip(["", *tokens], tokens, strict=False)
    ]
