"""Answers through the view of records: runs the programs in DuckDB, checks them, and presents the best."""

import math
from dataclasses import replace
from typing import Any

from ..languages.record_operands import Operand, read_operand
from ..languages.records import RECORDS
from ..programs.program import Program, ProgramExecutionError, Step, step_index
from ..programs.symbols import UnreachableProgram
from ..records.database import run
from ..records.links import Link
from ..tables.document import Turn
from ..views.records import Asked
from ..views.view import TextProblem
from .answerer import Answerer
from .ranking import Candidate, Objection, read_candidates


class RecordsAnswerer(Answerer):
    def run(self, problem: TextProblem, programs: list[tuple[list, float]]) -> list[Candidate]:
        asked: Asked = problem.layout.demands
        candidates = read_candidates(self.symbols, problem.mentions, programs)
        for candidate in candidates:
            candidate.formula, candidate.notation = (
                RECORDS.formula(candidate.program),
                RECORDS.format(candidate.program),
            )
            try:
                candidate.answer = run(asked.question.records, candidate.program)
                candidate.values = [None] * (len(candidate.program) - 1) + [candidate.answer]
            except ProgramExecutionError:
                continue
        return candidates

    def present(self, problem: TextProblem, best: Candidate) -> dict[str, Any]:
        return {"display": str(best.answer)}

    def signs(self, problem: TextProblem, best: Candidate) -> list[float]:
        return []

    def what_is_missing(self, problem: TextProblem, kind: str) -> Objection:
        return Objection("")

    def remember(self, problem: TextProblem, answered: Candidate | None) -> Turn:
        return Turn(problem.question, answered)

    def gold_program(self, problem: TextProblem, text: Any) -> Program:
        """A step's conditions in one order: the written ones by their columns, then the earlier steps."""
        asked: Asked = problem.layout.demands
        places = {column.name: column.index for column in asked.question.records.columns}

        def place(operand: str) -> tuple[float, int]:
            written = read_operand(operand)
            return (places.get(written.column, 0), 0) if written else (math.inf, step_index(operand) or 0)

        def ordered(step: Step) -> Step:
            operator = RECORDS.operators[step.operator]
            if operator.max_operands is not None:
                return step
            fixed = len(operator.kinds) - 1
            return replace(step, operands=(*step.operands[:fixed], *sorted(step.operands[fixed:], key=place)))

        program = tuple(map(ordered, RECORDS.parse(text)))
        kinds = {mention.name: mention.kind for mention in problem.mentions}
        for step in program:
            for position, operand in enumerate(step.operands):
                accepted = RECORDS.operators[step.operator].kind(position).split("|")
                if operand in kinds and kinds[operand] not in accepted:
                    raise UnreachableProgram("a column that is not of the kind that its operator takes")
        if not self.symbols.grammar["operators"][self.symbols.operator_ids[program[-1].operator] - 1].get(
            "final", True
        ):
            raise UnreachableProgram("a last step that gives no answer")
        return program

    def right_ids(self, problem: TextProblem, operator: str, operand: str) -> list[int]:
        asked: Asked = problem.layout.demands
        mentions = list(enumerate(problem.mentions, self.symbols.first_mention))
        if (written := read_operand(operand)) is None:
            value = RECORDS.literal_value(operand)
            ids = [id_ for id_, mention in mentions if mention.kind == "number" and mention.value == value]
            ids += [id_ for name, id_ in self.symbols.constant_ids.items() if RECORDS.literal_value(name) == value]
        else:
            ids = [id_ for id_, mention in mentions if mention.name == operand]
            ids = ids or [id_ for id_, one in mentions if _chooses_the_same(asked.links.get(one.name), written)]
        if not ids:
            sort = {"": "column", "in": "period"}.get(written.relation, "value") if written else "number"
            raise UnreachableProgram(f"a {sort} that the view does not find in the question")
        return ids


def _chooses_the_same(link: Link | None, operand: Operand) -> bool:
    """ "Contains Streamly" may be the same as "is Streamly Ltd"."""
    if link is None or link.operand.column != operand.column or link.column.kind != "text":
        return False
    if not {link.operand.relation, operand.relation} <= {"=", "has"}:
        return False
    gold = replace(link, operand=operand)
    return all(link.admits(value) == gold.admits(value) for value in link.column.counts)
