"""What kind of question a row is, going by its gold program, and what kind of mistake a prediction makes."""

from collections.abc import Mapping
from typing import Any

from modeling_elastic.metrics.attempts import parse_or_empty
from modeling_elastic.metrics.verdicts import Verdict
from modeling_elastic.processing.programs.language import Language
from modeling_elastic.processing.programs.program import Program, step_index
from modeling_elastic.processing.word_problems.language import problem_numbers

NO_GOLD = "no gold program"
ERROR_KINDS = ("right program", "operator error", "operand error", "malformed", "missing", NO_GOLD)
SOURCES = ("table", "text", "both", "neither")


def memory_departing_distance(program: Program) -> int:
    """ELASTIC's M-MDD: the most steps that any result waits before it is used; 0 if none is used."""
    uses = ((index, step_index(operand)) for index, step in enumerate(program) for operand in step.operands)
    return max((index - earlier for index, earlier in uses if earlier is not None), default=0)


def operand_source(language: Language, row: Mapping[str, Any], program: Program) -> str:
    """Where the program's numbers are printed. One that is both in the table and in the text counts as the table's."""
    in_table = set(problem_numbers(" ".join(cell for cells in row["table"] for cell in cells)))
    in_text = set(problem_numbers(f"{row['question']} {row['context']}"))
    sources = set()
    for step in program:
        for position, operand in enumerate(step.operands):
            value = None if operand.startswith("const_") else language.literal_value(operand.lstrip("-").rstrip("%"))
            if language.operators[step.operator].kind(position) == "series" or value in in_table:
                sources.add("table")
            elif value in in_text:
                sources.add("text")
    return "both" if len(sources) == 2 else next(iter(sources), "neither")


def error_kind(language: Language, verdict: Verdict) -> str:
    """A wrong program is an operator error if its sequence of operators is not the gold one, else an operand error."""
    if verdict.outcome.program:
        return "right program"
    if verdict.prediction is None:
        return "missing"
    gold = parse_or_empty(language, verdict.row["program"])
    predicted = parse_or_empty(language, verdict.prediction["predicted"])
    if not predicted:
        return "malformed"
    if not gold:
        return NO_GOLD
    same_operators = [step.operator for step in gold] == [step.operator for step in predicted]
    return "operand error" if same_operators else "operator error"
