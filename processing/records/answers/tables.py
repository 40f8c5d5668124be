"""A ranking, a list or a breakdown as a table: the labels with their amounts, in the answer's order."""

from typing import Any

from ...programs.program import Program, Step, step_index
from ...programs.reading import as_sentence
from ..execution.database import cells_in, fetch
from ..execution.joined_sql import held_source
from ..execution.queries import Query
from ..language import RECORDS
from ..operands import read_operand
from ..reading import Reading, reads_rows, row_operands
from ..records import Records

_ON_AN_AMOUNT = (
    "over", "under", "at_least", "at_most", "between",
    "highest", "lowest", "nth_largest", "nth_smallest", "nearest", "first", "last", "sort_up", "sort_down",
)  # fmt: skip


def table_of_answer(records: Records, program: Program, answer: Any) -> dict[str, list] | None:
    """None for one number, one cell, or a yes or no."""
    last, result = program[-1], RECORDS.operators[program[-1].operator].result
    if result in ("number", "truth"):
        return None
    if last.operator != "select":
        return _table(records, program)
    labels = _columns(program, last.operands[0])
    if amounts := [one for one in _tested(program) if one not in labels]:
        wider = (Step("pair", (*labels, *amounts)), Step("select", (f"#{len(program) - 1}", *row_operands(last))))
        table = _table(records, program[:-1] + wider)
        # A label that several rows have has no one amount.
        if len(table["rows"]) == (len(answer) if isinstance(answer, list) else 1):
            return table
    return _table(records, program) if isinstance(answer, list) or len(labels) > 1 else None


def _tested(program: Program) -> list[str]:
    """What the last step's rows were ranked by, or compared on."""
    steps = (program[at] for at in map(step_index, row_operands(program[-1])) if at is not None)
    tested = (step.operands[0] for step in steps if step.operator in _ON_AN_AMOUNT and step.operands)
    columns = (column for one in tested if RECORDS.literal_value(one) is None for column in _columns(program, one))
    return list(dict.fromkeys(columns))


def _columns(program: Program, operand: str) -> list[str]:
    if (at := step_index(operand)) is None or program[at].operator != "pair":
        return [operand]
    return [column for one in program[at].operands for column in _columns(program, one)]


def _table(records: Records, program: Program) -> dict[str, list]:
    source, reading, last = held_source(records), Reading(program), program[-1]
    built = RECORDS.build(program, source)
    query: Query = built[-1]
    if last.operator == "show":
        rows = [RECORDS.operand_sql(one, source, built) for one in last.operands]
        names = [column.name for column in source.columns(rows)]
    else:
        origin = last
        while query.keys and not reads_rows(origin):
            origin = program[step_index(origin.operands[0]) or 0]
        labels = _columns(program, origin.operands[0]) if query.keys else []
        names = [_heading(reading, one) for one in labels]
        if query.shape == "figures":
            names += reading.titles
        elif query.shape == "values" or query.amounts:
            values = last.operands[0] if query.amounts else f"#{len(program) - 1}"
            names.append(as_sentence(reading.phrase(values).value))
    rows = fetch(records, (query.amounts or query).final, source.parameters)
    return {"columns": names, "rows": list(map(cells_in, rows))}


def _heading(reading: Reading, operand: str) -> str:
    """A column keeps its own spelling."""
    written, text = read_operand(operand), reading.phrase(operand).text
    return text if written and not written.part else as_sentence(text)
