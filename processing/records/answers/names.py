"""The names in a program over records: whether the table has them, what they were taken from, and what is near."""

import re
from collections.abc import Sequence
from typing import Any

from ...answers.meanings import runs_of, understood
from ...programs.program import Program, Step, excerpt, unknown_name
from ...programs.reading import listed
from ...text.glossary import Glossary
from ...text.words import spoken, stems_in
from ..execution.database import run
from ..joined import Joined, join
from ..language import RECORDS
from ..metrics import with_metrics
from ..operands import Operand, operands_in, read_operand
from ..parts import DAYPARTS, items_of
from ..reading import Reading
from ..records import Records
from ..view import KINDS
from ..windows import WEEKDAYS
from .checks import Use

_MOST_LISTED = 3
_MOST_SPELLED_OUT = 20
_NAMED_PARTS = {"weekday": WEEKDAYS, "daypart": tuple(DAYPARTS), "daytype": ("Weekday", "Weekend")}


def table_for(tables: Sequence[Records], glossary: Glossary, program: Program, text: str) -> Records:
    """The one that has all of a typed program's columns and values, or else all of them, joined."""
    if not tables:
        raise ValueError("the input has no table with a header row and records under it")
    wanted = {operand.column for operand in operands_in(program)}
    alone = (with_metrics(records, sorted(wanted), glossary) for records in tables)
    found = [records for records in alone if wanted <= {column.name for column in records.columns}]
    if len(found) != 1:
        found = [with_metrics(join(tables, glossary.joins) if tables[1:] else tables[0], sorted(wanted), glossary)]
    (records,), origins = found, found[0].origins.values() if isinstance(found[0], Joined) else ()
    names = [column.name for column in records.columns]
    for name in sorted(wanted - {*names, *map(str, origins), *(end.column.name for end in origins)}):
        raise unknown_name(f"{records.title} has no column", name, text.find(str(Operand(name))), names)
    _check_operands(records, program, text)
    return records


def _check_operands(records: Records, program: Program, text: str) -> None:
    for step in program:
        for position, operand in enumerate(map(read_operand, step.operands)):
            if operand is None or operand.is_table:
                continue
            if operand.relation == "=" and (operand.part or records.column(operand.column).kind == "date"):
                _check_value_of_part(records, operand, text)
            if operand.part:
                continue
            column, kinds = records.column(operand.column), RECORDS.operators[step.operator].kind(position).split("|")
            place = text.find(str(Operand(operand.column)))
            if not operand.relation and KINDS[column.kind] not in kinds:
                holds = column.kind + "s" * (column.kind != "text")
                raise ValueError(f"{operand} at character {place + 1} holds {holds}, which {step.operator} cannot take")
            # A slip in a value would give a count of 0.
            is_listed = operand.relation == "=" and column.kind == "text" and column.is_complete
            if is_listed and operand.value not in column.counts:
                value = str(operand.value)
                raise unknown_name(f"{column.name} has no value", value, text.find(value, place), column.counts)


def _check_value_of_part(records: Records, operand: Operand, text: str) -> None:
    """One that is spelled otherwise than the part's own values would match no row, and give a count of 0."""
    column, value = records.column(operand.column), str(operand.value)
    if known := _NAMED_PARTS.get(operand.part) or (operand.part == "item" and items_of(column)):
        if value not in known and (column.is_complete or operand.part != "item"):
            raise unknown_name(f"{column.name} has no {operand.part}", value, text.find(value), known)
    elif not run(records, (Step("count", (str(operand),)),)):
        advice = f'; write a period as {Operand(operand.column)} in "2024-07", "July" or "Q1"' * (column.kind == "date")
        raise ValueError(f"no row has {operand}{advice}")


def what_was_understood(use: Use) -> dict[str, Any]:
    question, reading = use.question, Reading(use.program)
    meanings, unnamed, carried = [], [], []
    for link in use.links:
        operand = link.operand
        name = str(operand.value) if operand.relation else operand.column
        has_a_name = (
            not (operand.part or operand.is_table) and operand.relation in ("", "=") and isinstance(operand.value, str)
        )
        if "used_before" in link.traits and not link.words:
            carried.append(reading.phrase(str(operand)).text)
        elif not has_a_name or "implied" in link.traits:
            continue
        elif not link.words:  # The only amount of a table, or its only date, is no guess.
            kinds = [(one.kind, one.is_measure) for one in question.records.columns]
            unnamed += [name] * bool(operand.relation or kinds.count((link.column.kind, link.column.is_measure)) > 1)
        elif link.strength <= 0.8 and not set(stems_in(said := question.said(link.words))) <= {*stems_in(spoken(name))}:
            meanings.append((said, name))
    spare = [at for at, word in enumerate(question.wording.words) if word.weight == 1 and at not in use.words]
    found = understood(meanings, unnamed, list(map(question.said, runs_of(spare))), carried)
    found["notes"] += [
        f"{excerpt(question.said(link.words))} was counted back from the table's last date, not from today."
        for link in use.links
        if link.traits & {"newest", "opening"}
    ]
    return found


def near_names(records: Records, program: Program) -> tuple[list[str], str]:
    """Notes on values that other values hold as words, and the program's formula with all of those together."""
    notes, formula, operands = [], RECORDS.formula(program), operands_in(program)
    for operand in dict.fromkeys(one for one in operands if one.relation == "=" and not one.part):
        column, value = records.column(operand.column), str(operand.value)
        if column.kind != "text" or column.flags or len(value) < 2:
            continue
        lowered = value.lower()
        holders = [other for other in column.counts if lowered in other.lower()]
        as_words = re.compile(rf"(?<!\w){re.escape(value)}(?!\w)", re.IGNORECASE)
        others = [one for one in holders if as_words.search(one) and operand._replace(value=one) not in operands]
        if not others:
            continue
        more = [f"{len(others) - _MOST_LISTED:,} more"] * (len(others) > _MOST_LISTED)
        notes.append(f"{column.name} also has {listed(others[:_MOST_LISTED] + more)}. Only {value} itself was taken.")
        if len(others) == len(holders) - 1 or len(others) > _MOST_SPELLED_OUT:
            together = str(operand._replace(relation="has"))
        else:
            together = f"either({', '.join(str(operand._replace(value=one)) for one in (value, *others))})"
        formula = formula.replace(str(operand), together)
    return notes, formula
