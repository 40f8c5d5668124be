"""The language of lists of records: conditions, what is computed over the rows that meet them, and groups.

    sum([Sales], [Region] = "West", [Date] in "2024-Q1")
    sum_by([Product], [Sales]), top(#0, const_3)

A step's conditions must all hold, except that several values or periods of one column are alternatives. An operator's
function builds SQL.
"""

import re
from typing import Any

from ..programs.language import Language, Value
from ..programs.parser import ProgramParser
from ..programs.printer import print_step
from ..programs.program import (
    Operator,
    Program,
    ProgramExecutionError,
    ProgramSyntaxError,
    Step,
    excerpt,
    spell_number,
    step_index,
)
from ..programs.table_operators import LABELLED_CONSTANTS
from .execution.queries import Source, literal, with_tables_of
from .operands import OPERAND, in_hours, read_operand
from .operators import COLUMN, OPERATORS

_CLOCK = re.compile(r"\d+:\d\d(?::\d\d)?")
_NO_ANSWER = ("condition", "ranking", "measure", "category")


class _RecordParser(ProgramParser):
    def _operand(self, depth: int) -> str:
        if clock := self._take(_CLOCK):
            return spell_number(in_hours(*map(int, clock.split(":"))))
        return self._take(OPERAND) or super()._operand(depth)

    def _prefix(self, depth: int) -> str:
        return self._take(OPERAND) or super()._prefix(depth)

    def _call(self, operator: Operator, depth: int) -> str:
        if self._peek() != ")":
            return super()._call(operator, depth)
        self.position += 1
        return self._share(Step(operator.name, ()))


class RecordLanguage(Language):
    """It parses and prints programs, and builds their SQL."""

    typed = True

    def grammar(self) -> dict[str, Any]:
        grammar = super().grammar()
        for entry in grammar["operators"]:
            if entry["result"] in _NO_ANSWER or entry["name"] == "value_of":
                entry["final"] = False
        return grammar

    def check(self, program: Program) -> Program:
        program = super().check(program)
        for index, step in enumerate(program):
            for position, operand in enumerate(step.operands):
                earlier, accepted = step_index(operand), self.operators[step.operator].kind(position).split("|")
                if earlier is not None and self.operators[program[earlier].operator].result not in accepted:
                    raise ProgramSyntaxError(f"step #{index}: {operand} is not of the kind {' or '.join(accepted)}")
        return program

    def check_operand(self, operand: str, kind: str, index: int) -> str:
        if step_index(operand) is not None:
            return super().check_operand(operand, "number", index)
        written = read_operand(operand)
        relation = None if written is None else "=" if written.is_table else written.relation
        kinds = {None: "number", "": COLUMN, "in": "period"}.get(relation, "value_match").split("|")
        if set(kinds).isdisjoint(kind.split("|")):
            raise ProgramSyntaxError(
                f"step #{index}: {excerpt(operand)} is not of the kind {kind.replace('|', ' or ')}"
            )
        return str(written) if written else super().check_operand(operand, "number", index)

    def build(self, program: Program, source: Source) -> list[Any]:
        """The SQL of every step."""
        built: list[Any] = []
        for index, step in enumerate(program):
            operator = self.operators[step.operator]
            try:
                operands = [self.operand_sql(one, source, built) for one in step.operands]
                built.append(with_tables_of(operands, operator.function(source, *operands)))
            except ProgramExecutionError:
                raise
            except ValueError as error:
                raise ProgramExecutionError(f"step #{index}, {print_step(step, operator)}: {error}") from None
        return built

    def trace(self, program: Program, **inputs: Any) -> list[Value]:
        raise ProgramExecutionError("a program over records runs in DuckDB: use `run` in records.execution.database")

    def operand_sql(self, operand: str, source: Source, built: list[Any]) -> Any:
        if (earlier := step_index(operand)) is not None:
            return built[earlier]
        written = read_operand(operand)
        return source.resolve(written) if written else literal(self._number(operand))

    def _parser(self, text: str) -> ProgramParser:
        return _RecordParser(text, self.operators, self.identity, self.negation)


RECORDS = RecordLanguage(
    "records", OPERATORS, [*LABELLED_CONSTANTS, *(f"const_{n}" for n in ("0_5", 24, 25, 60, 75, 90))]
)
