"""Runs a program over a report's numbers, and spells it as FinQA does."""

from dataclasses import replace
from typing import Any

from ...answers.ranking import Candidate
from ...programs.language import Language
from ...programs.program import VALUES, Program, ProgramExecutionError, Step, spell_number, step_index
from .writing_out import derivation_of, labelled_values, needs_writing_out, write_out

# Longer rows and columns keep their table operator in FinQA's notation.
_MAX_SPELLED_OUT = 20


def evaluate(language: Language, candidate: Candidate) -> None:
    """Fills in the values and the answer. Derived numbers are written out first."""
    candidate.derivation, shown = derivation_of(candidate), candidate
    if needs_writing_out(language, candidate):
        candidate.written_out = shown = write_out(language, candidate)
    shown.values = _trace(language, shown)
    candidate.answer = shown.answer = shown.values[-1]
    if shown is not candidate:
        candidate.values = _own_values(language, candidate)


def table_of_answer(language: Language, shown: Candidate) -> dict[str, list] | None:
    """A breakdown, or the labels that were picked, with their values."""
    answer, last = shown.answer, shown.program[-1]
    if language.operators[last.operator].kind(0) != VALUES or language.operators[last.operator].result in (
        "number",
        "truth",
    ):
        return None
    program = (*shown.program[:-1], Step("breakdown", last.operands[:1]))
    values = answer if isinstance(answer, dict) else _trace(language, replace(shown, program=program))[-1]
    labels = [answer] if isinstance(answer, str) else answer
    return {"columns": ["Label", "Value"], "rows": [[label, values[label]] for label in labels]}


def _trace(language: Language, candidate: Candidate) -> list[Any]:
    series = {m.name: labelled_values(m) if language.typed else m.value for m in candidate.used if m.kind == "series"}
    return language.trace(candidate.program, series=series)


def _own_values(language: Language, candidate: Candidate) -> list[Any]:
    """The values of the steps as the model wrote them. A comparison by label has one only once it is written out."""
    try:
        return _trace(language, candidate)
    except ProgramExecutionError:
        return [None] * (len(candidate.program) - 1) + [candidate.answer]


def official_program(candidate: Candidate) -> Program:
    """The program with operands spelled as its data set does. FinQA has no column operands, so those become sums."""
    steps: list[Step] = []
    moved: list[str] = []
    for step, mentions in zip(candidate.program, candidate.mentions, strict=True):
        operands = []
        for operand, mention in zip(step.operands, mentions, strict=True):
            if mention is not None and not step.operator.startswith("table_") and mention.kind != "number":
                operands.append(operand)
            elif mention is not None:
                operands.append(mention.aliases[0] if mention.aliases else operand)
            else:
                operands.append(operand if (earlier := step_index(operand)) is None else moved[earlier])
        series = mentions[0] if mentions else None
        if (
            series
            and step.operator.startswith("table_")
            and not series.aliases
            and len(series.value) <= _MAX_SPELLED_OUT
        ):
            steps += _spell_out(step.operator, [spell_number(value) for value in series.value], len(steps))
        else:
            steps.append(replace(step, operands=tuple(operands)))
        moved.append(f"#{len(steps) - 1}")
    return tuple(steps)


def _spell_out(operator: str, cells: list[str], first_step: int) -> list[Step]:
    if operator in ("table_max", "table_min"):
        return [Step("biggest" if operator == "table_max" else "smallest", tuple(cells))]
    steps = [Step("add", (cells[0], cells[1]))]
    steps += [Step("add", (f"#{first_step + index}", cell)) for index, cell in enumerate(cells[2:])]
    if operator == "table_average":
        steps.append(Step("divide", (f"#{first_step + len(steps) - 1}", f"const_{len(cells)}")))
    return steps
