"""Answers through the view of records: runs the programs in DuckDB, checks them, and presents the best."""

import math
import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import starmap
from typing import Any

from ...answers.answerer import Answerer
from ...answers.display import display_answer, display_number
from ...answers.given import NO_QUESTION
from ...answers.ranking import Candidate, Objection, read_candidates
from ...answers.scorer import Features
from ...programs.printer import used_steps
from ...programs.program import Program, ProgramExecutionError, Step, step_index
from ...programs.symbols import UnreachableProgram
from ...tables.document import Document
from ...text.document import TextDocument, Turn
from ...text.words import NEGATIONS
from ...views.layout import Layout
from ...views.view import TextProblem
from ..doubts import doubt_about
from ..execution.database import NoValue, TooLong, run, user_sql
from ..features import Describer, is_asked
from ..joined import Joined, files_notes, table_by_table, within_one_table
from ..language import RECORDS
from ..operands import Operand, operands_in, read_operand, with_operands
from ..paths import NoPath
from ..question.links import Link
from ..question.question import RecordQuestion
from ..reading import Reading
from ..records import Records
from ..rows.twins import doubt_about_twins
from ..view import Asked, lists_in, place_of
from .checks import Use, missing_period, nearest_columns, nearest_values
from .coverage import object_to_all, once_for_each_order
from .names import near_names, table_for, what_was_understood
from .report import Report, unit_of
from .spreadsheet import records_formula
from .tables import table_of_answer

_MOST_WORDS = 5
_MANY_ROWS = 100_000
_WORTH_A_LONG_RUN = 0.03  # The probability below which a program is not run over that many rows.
_ASKS_FOR_PERCENT = re.compile(r"%|\b(?:per ?cent\w*|share|\w*portion|margin|fraction|rate)\b", re.IGNORECASE)


class RecordsAnswerer(Answerer):
    def run(self, problem: TextProblem, programs: list[tuple[list, float]]) -> list[Candidate]:
        asked: Asked = problem.layout.demands
        asked.taught = frozenset(self.scorer.taught_words.get(sign_of_table(asked.question.records), ()))
        candidates = [_without_idle_steps(one) for one in read_candidates(self.symbols, problem.mentions, programs)]
        candidates = [once_for_each_order(asked, problem.mentions, candidate) for candidate in candidates]
        records, answers = asked.question.records, dict[Program, Any]()
        first: Candidate | None = None  # of those without an objection
        for candidate in candidates:
            program = candidate.program
            candidate.formula, candidate.notation = RECORDS.formula(program), RECORDS.format(program)
            candidate.objection = next(Use(asked, program).objections(), None)
            is_first = not answers or (candidate.objection is None and first is None)
            is_likely = candidate.objection is None and candidate.probability > _WORTH_A_LONG_RUN
            if program not in answers and (records.size < _MANY_ROWS or is_first or is_likely):
                answers[program] = _attempt(records, program)
            if program in answers and not isinstance(answers[program], ProgramExecutionError):
                candidate.answer = answers[program]
                candidate.values = [*[None] * (len(program) - 1), candidate.answer]  # `present` has the others.
            first = first or (candidate if candidate.objection is None else None)
        # A program that does find rows would be the answer to another question.
        if first and (objection := _nothing_to_give(asked, first, answers[first.program])):
            for candidate in candidates:
                candidate.objection = objection
        return candidates

    def objections(self, problem: TextProblem, candidate: Candidate) -> Iterator[Objection]:
        return Use(problem.layout.demands, candidate.program).objections()

    def objections_to_best(self, problem: TextProblem, candidate: Candidate) -> Iterator[Objection]:
        return object_to_all(problem.layout.demands, candidate.program)

    def doubt(self, problem: TextProblem, candidate: Candidate) -> str | None:
        parts = list(table_by_table(problem.layout.demands.question.records, candidate.program))
        if (doubt := next(filter(None, starmap(doubt_about, parts)), None)) or len(problem.document.tables) < 2:
            return doubt
        is_typed = not problem.mentions
        said = " ".join(one.column for one in operands_in(candidate.program)) if is_typed else problem.question
        return doubt_about_twins([records for records, _ in parts], lists_in(problem.document), said)  # type: ignore[arg-type]

    def reading(self, problem: TextProblem, candidate: Candidate) -> str:
        return str(Reading(candidate.program))

    def bind(self, document: Document, text: str) -> tuple[TextProblem, Candidate]:  # type: ignore[override]
        program = RECORDS.parse(text)
        tables = lists_in(replace(document, question=text))  # It may name a balance, as a question does.
        records = table_for(tables, document.glossary, program, text)
        question = RecordQuestion(NO_QUESTION, records, document.glossary)
        layout = Layout(notes=files_notes(records))
        layout.demands = Asked(question, Describer(question, False), [])
        return TextProblem({}, [], document, layout, RECORDS.name), Candidate(program, [[] for _ in program], 1.0)

    def compute(self, problem: TextProblem, candidate: Candidate) -> None:
        asked: Asked = problem.layout.demands
        program = candidate.program
        candidate.formula, candidate.notation = RECORDS.formula(program), RECORDS.format(program)
        if isinstance(outcome := _attempt(asked.question.records, program), ProgramExecutionError):
            empty = isinstance(outcome, NoValue) and Report(asked.question.records, program).without_rows()
            raise NoValue(f"there is no row where {empty}") if empty else outcome
        candidate.answer, candidate.values = outcome, [*[None] * (len(program) - 1), outcome]

    def display(self, problem: TextProblem, candidate: Candidate) -> str:
        in_percent, answer = bool(_ASKS_FOR_PERCENT.search(problem.question)), candidate.answer
        candidate.unit = unit_of(problem.layout.demands.question.records, candidate.program, in_percent)
        if answer and isinstance(answer, list) and all(isinstance(one, float) for one in answer):
            return ", ".join(display_number(one, candidate.unit) for one in answer)
        return display_answer(candidate)

    def _together(self, problem: TextProblem, formula: str) -> dict[str, Any] | None:
        """As an option. An operator that takes one value alone has no such form."""
        try:
            self.compute(problem, one := Candidate(RECORDS.parse(formula), [], 0.0))
        except ValueError:
            return None
        if self.doubt(problem, one):
            return None
        shown = {"reading": self.reading(problem, one), "display": self.display(problem, one)}
        return {"program": formula, "answer": one.answer, **shown}

    def present(self, problem: TextProblem, best: Candidate) -> dict[str, Any]:
        asked: Asked = problem.layout.demands
        records, use = asked.question.records, Use(asked, best.program)
        report = Report(records, best.program)
        display, unit = self.display(problem, best), best.unit
        taken, (near, together) = what_was_understood(use), near_names(records, best.program)
        return {
            "display": display,
            "meanings": taken["meanings"],
            "together": self._together(problem, together) if near else None,
            "reading": report.in_words(),
            "table": table_of_answer(records, best.program, best.answer),
            "steps": report.steps(best.answer),
            "evidence": report.evidence(partial(place_of, problem.document, records)),
            "sql": user_sql(records, best.program),
            "spreadsheet_formula": _formula(problem.document, records, best.program),
            "unit": {"currency": unit.currency, "scale": unit.scale, "percent": unit.fraction},
            "notes": list(dict.fromkeys([*report.notes(), *near, *taken["notes"], *problem.notes])),
        }

    def signs(self, problem: TextProblem, candidate: Candidate) -> Features:
        """Words that the table lacks, and those that the program passes over."""
        asked: Asked = problem.layout.demands
        question, use = asked.question, Use(asked, candidate.program)
        unknown = min(len(question.unplaced), 3) / 3
        unnamed = 1 - min((mention.named for mention in candidate.used if mention.kind != "number"), default=1.0)
        values = use.left_over([link for link in question.values if is_asked(link)])
        columns = use.left_over([link for link in question.columns if link.precision >= 0.7])
        negations = sum(word.text in NEGATIONS for word in question.wording.words)
        denies = any(step.operator in ("not", "blank") for step in candidate.program) or any(
            "denies" in link.traits for link in use.links
        )
        passed_over = sum(word.weight == 1 and at not in use.words for at, word in enumerate(question.wording.words))
        is_unspelled = any("unspelled" in link.traits and "used_before" not in link.traits for link in use.links)
        has_condition = any(link.operand.relation for link in use.links)
        return {
            "passed_over": min(passed_over, 4) / 4,
            "all_accounted_for": float(not passed_over),
            "unspelled": float(is_unspelled),
            "unknown_without_condition": unknown * (not has_condition),
            "joined": float(isinstance(question.records, Joined)),
            "zero": float(candidate.answer == 0.0),
            f"ends_with_{candidate.program[-1].operator}": 1.0,
            "unknown_words": unknown,
            "unnamed": unnamed,
            "unnamed_times_unknown": unknown * unnamed,
            "unused_value": float(bool(values)),
            "unused_columns": min(len(columns), 2) / 2,
            "negation_differs": float(bool(negations) != denies),
            "steps": min(len(candidate.program) - 1, 4) / 4,
            "length": min(len(question.wording.words), 30) / 30,
            "not_a_number": float(not isinstance(candidate.answer, float)),
            "yes_no_or_zero": float(candidate.answer in ("yes", "no", 0.0)),
            "follow_up": float(bool(problem.document.history)),
            # Only `teach` gives a table a weight of its own. An ordinary fit must not learn its dev tables.
            **{name: 1.0 for name in [sign_of_table(question.records)] if name in self.scorer.weights},
        }

    def takes_over(self, problem: TextProblem, candidate: Candidate, last: Turn) -> bool:
        return [step.operator for step in candidate.program] == [step.operator for step in last.candidate.program]

    def what_is_missing(self, problem: TextProblem, kind: str) -> Objection:
        asked: Asked = problem.layout.demands
        question, unplaced = asked.question, asked.question.unplaced[:_MOST_WORDS]
        if kind == "period" and question.missing_periods:
            missing = missing_period(asked, question.missing_periods[0])
            return missing._replace(reason=f" {missing.reason}")
        if not unplaced:
            return Objection("")
        has_amount = any(link.precision > 0.5 and link.column.is_measure for link in question.columns)
        nearest = nearest_values if has_amount or question.earlier else nearest_columns
        said = ", ".join(question.said([at]) for at in unplaced)
        return Objection(f" It does not mention: {said}.", nearest(asked, unplaced[-1:]), question.said(unplaced[-1:]))

    def gold_program(self, problem: TextProblem, text: Any) -> Program:
        """A step's conditions in one order: the written ones by their columns, then the earlier steps."""
        asked: Asked = problem.layout.demands
        places = {column.name: column.index for column in asked.question.records.columns}

        def place(operand: str) -> tuple[float, int]:
            written = read_operand(operand)
            return (places.get(written.column, 0), 0) if written else (math.inf, step_index(operand) or 0)

        def ordered(step: Step) -> Step:
            operator = RECORDS.operators[step.operator]
            if "condition" not in operator.kinds[-1]:
                return step
            fixed = len(operator.kinds) - 1
            return replace(step, operands=(*step.operands[:fixed], *sorted(step.operands[fixed:], key=place)))

        def as_shown(operand: Operand) -> Operand:
            try:
                return operand._replace(column=asked.question.records.column(operand.column).name)
            except ValueError:
                raise UnreachableProgram("a column that the view does not find in the question") from None

        program = tuple(map(ordered, with_operands(RECORDS.parse(text), as_shown)))
        if program[-1] == Step("breakdown", (f"#{len(program) - 2}",)):  # It changes nothing.
            program = program[:-1]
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


def sign_of_table(records: Records) -> str:
    """The same for every table with these columns, such as next month's export."""
    names = sorted(column.name for column in records.columns if not column.formula)
    return f"table_{zlib.crc32(repr(names).encode()):08x}"


def _formula(document: TextDocument, records: Records, program: Program) -> str | None:
    if (own := within_one_table(records, program)) is None:
        return None
    return records_formula(own[0], next(table for table in document.tables if table.raw is own[0].raw), own[1])


def _attempt(records: Records, program: Program) -> Any:
    try:
        return run(records, program)
    except ProgramExecutionError as error:
        return error


def _without_idle_steps(candidate: Candidate) -> Candidate:
    """A condition that the last step does not depend on has been dropped, and must not count as used."""
    kept = used_steps(candidate.program, RECORDS.operators)
    moved = {f"#{old}": f"#{new}" for new, old in enumerate(kept)}
    steps = (candidate.program[at] for at in kept)
    program = tuple(replace(step, operands=tuple(moved.get(one, one) for one in step.operands)) for step in steps)
    return replace(candidate, program=program, mentions=[candidate.mentions[at] for at in kept])


def _nothing_to_give(asked: Asked, candidate: Candidate, outcome: Any) -> Objection | None:
    if isinstance(outcome, TooLong):
        return Objection(
            f"The answer is too long: {outcome}. Ask for the top few, or add a condition.", check="too_long"
        )
    if isinstance(outcome, NoPath):
        return Objection(str(outcome), check="no_path")
    if not isinstance(outcome, NoValue):
        return None
    if empty := Report(asked.question.records, candidate.program).without_rows():
        return Objection(f"There is no row where {empty}.", check="no_rows")
    # Where the model only guessed the column, as between Debit and Credit, its blanks speak for the other.
    is_guess = any(mention.named == 0 for mention in candidate.used)
    return None if is_guess else Objection("The rows that match have no value to compute this from.", check="no_value")


def _chooses_the_same(link: Link | None, operand: Operand) -> bool:
    """ "Contains Streamly" may be the same as "is Streamly Ltd", and "June" as "2024-06"."""
    if link is None or link.operand.column != operand.column or "daypart" in (link.operand.part, operand.part):
        return False
    if not {link.operand.relation, operand.relation} <= ({"=", "has"} if link.column.kind == "text" else {"in"}):
        return False
    gold = replace(link, operand=operand)
    return all(link.admits(value) == gold.admits(value) for value in link.column.counts)
