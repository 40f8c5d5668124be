"""The view of a list of records: its columns, and the values that the question names. Its length ignores the rows'."""

import re
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from ..programs.program import Program, spell_number, step_index
from ..tables.document import Document, read_document, without_cells
from ..text.document import TextDocument
from ..text.stems import NOWHERE, Span
from ..text.words import spoken
from ..views.layout import Layout
from ..views.mentions import Mention, Unit
from ..views.view import TextView
from .columns import Column
from .features import OFFERED, Describer, column_traits, is_asked, of_value
from .joined import Joined, files_notes, join, table_of
from .language import RECORDS
from .operands import DATE_PARTS, Operand, read_operand
from .parts import AMOUNTS
from .question.column_links import name_words
from .question.links import Link
from .question.question import RecordQuestion
from .rows.stacks import ROWS_OF_A_LIST_IN_A_REPORT, has_prose, with_stacks
from .table import Records, fit_of, records_in

KINDS = {"text": "category", "number": "measure", "date": "date"}
_QUOTED = re.compile(r"\"[^\"]+\"|“[^”]+”|(?<!\w)'[^']+'(?!\w)")
_MOST_COLUMNS, _MOST_TABLES = 40, 30
_COLUMNS_WITH_SAMPLES = 12  # A wider table is shown without sample values.
_LONGEST_NAME = 10  # words
_LONGEST_VALUE = 40  # characters
_LONGEST_SAMPLE = 14


@dataclass
class Asked:
    """What the checks need: the question's links to the table that is shown, and to the others."""

    question: RecordQuestion
    describer: Describer
    others: list[RecordQuestion]
    links: dict[str, Link] = field(default_factory=dict)  # by the names of the mentions
    taught: frozenset[str] = frozenset()  # The stems that the model has learned for this very table.


class RecordsView(TextView):
    language = RECORDS
    version_1 = offered = OFFERED
    layouts = ("named_values", "values_by_meaning")
    chooses_evidence = constants_may_be_printed = True

    @staticmethod
    def read(question: str, table: Any, context: Any, decimal_mark: str | None, in_bulk: bool) -> Document:
        document = read_document(question, table, context, decimal_mark, in_bulk)
        return with_stacks(document) if in_bulk else document

    def fit(self, document: Document) -> Literal["no", "yes", "both"]:
        fits = {fit for fit, table in zip(self._fits(document), document.tables, strict=True) if table.raw["rows"]}
        return "no" if fits <= {"no"} else "yes" if fits == {"yes"} and not has_prose(document) else "both"

    def leave_to_others(self, document: Document) -> Document:
        """One row of a plain list would pass for a statement's line, and one order for a region's total."""
        pairs = zip(document.tables, self._fits(document), strict=True)
        return replace(document, tables=[without_cells(table.raw) if fit == "yes" else table for table, fit in pairs])

    def lay_out(self, document: Document, budget: int) -> Layout:
        tables = {number: records for number, records in enumerate(_tables(document)) if records}
        if not tables:
            raise ValueError("The input has no table with a header row and records under it.")
        if len(tables) > 1:
            fits = self._fits(document)
            tables = {number: tables[number] for number, fit in enumerate(fits) if fit != "no"} or tables
        if self._joins(len(tables)):
            tables = {min(tables): join(list(tables.values()), document.glossary.joins)}
        last = document.history[-1] if document.history else None
        earlier = last.candidate.program if last and last.candidate else ()
        by_meaning = self.layout == "values_by_meaning"
        shared = (document.glossary, document.decimal_mark, earlier, by_meaning, document.likeness)
        questions = {number: RecordQuestion(document.question, records, *shared) for number, records in tables.items()}
        number = max(questions, key=lambda at: questions[at].coverage + 0.9 * bool(questions[at].earlier))
        question = questions.pop(number)
        asked = Asked(question, Describer(question, last is not None), list(questions.values()))
        return _Writer(asked, document).write(last.question if last else "", budget)

    def _joins(self, tables: int) -> bool:
        return self.layout == "values_by_meaning" and 1 < tables <= _MOST_TABLES

    def _fits(self, document: Document) -> list[str]:
        """Even the shortest table is a list of records if another's rows point at it."""
        fits, tables = _fits(document), _tables(document)
        if set(fits) <= {"no"} or has_prose(document) or not self._joins(len(lists := lists_in(document))):
            return fits
        joined = join(lists, document.glossary.joins)
        names = dict(zip(map(id, lists), joined.tables, strict=True))
        certain = {table for one in joined.joins if not one.child.column.is_unique for table in one.tables}
        possible = {table for one in joined.joins for table in one.tables}
        pairs = ((names.get(id(records)), fit) for records, fit in zip(tables, fits, strict=True))
        return [
            "yes" if name in certain else "both" if name in possible and fit == "no" else fit for name, fit in pairs
        ]


def lists_in(document: Document) -> list[Records]:
    return list(filter(None, _tables(document)))


def records_of(document: Document) -> Records:
    """Its one list of records, or all of them joined."""
    if not (tables := lists_in(document)):
        raise ValueError("The input has no table with a header row and records under it.")
    return join(tables, document.glossary.joins) if len(tables) > 1 else tables[0]


def place_of(document: TextDocument, records: Records, column: Column) -> dict[str, Any]:
    """The file and the table that a column comes from."""
    own = table_of(records, column)
    number = next(at for at, table in enumerate(document.tables) if table.raw is own.raw)
    return {"file": own.raw.get("file"), "sheet": own.raw.get("sheet"), "table": number}


def _tables(document: Document) -> list[Records | None]:
    mark = document.decimal_mark if document.mark_was_given else None
    return [records_in(table, mark, document.question) for table in document.tables]


def _fits(document: Document) -> list[str]:
    """A short table in a report is a statement, whatever its shape, and a database's is a list."""
    fits = [("yes" if "name" in one.raw else fit_of(one), one.size) if one else ("no", 0) for one in _tables(document)]
    is_report = has_prose(document)
    is_whole = ["parts" in table.raw for table in document.tables]  # It has no cells to offer another view.
    return [
        "no" if is_report and size < ROWS_OF_A_LIST_IN_A_REPORT and not whole else fit
        for (fit, size), whole in zip(fits, is_whole, strict=True)
    ]


class _Writer:
    def __init__(self, asked: Asked, document: Document) -> None:
        self.document, self.table_span = document, NOWHERE
        self.asked, self.question, self.describer = asked, asked.question, asked.describer
        self.wording, self.layout = asked.question.wording, Layout(demands=asked)
        self.earlier_spans: dict[Operand, Span] = {}

    def write(self, earlier_question: str, budget: int) -> Layout:
        layout, question = self.layout, self.question
        layout.write(self.wording.text, "question", "record_view")
        self._mark_question()
        if question.earlier:
            self._write_program(question.earlier)
        elif earlier_question:
            layout.write(f" | {earlier_question[:200]}", "last_question")
        layout.write(" ")
        layout.end_question()

        shown = self._columns_that_fit(budget)
        for link in question.columns:
            if link.operand.is_table:
                self._write_table(link)
            elif link.column.name in shown:
                self._write_column(link, with_sample=len(question.columns) <= _COLUMNS_WITH_SAMPLES)
            else:
                layout.dropped.append(f"the column {link.column.name}")
        for number in question.numbers:
            keys: dict[str, float] = {
                "column": number.beside.index + 1 if number.beside else 0,
                "asked_at": number.words[0] + 1,
            }
            self._add_number(number.value, self.wording.span(number.words), self.describer.of_number(number), keys)
        layout.unknown_words = [question.said([at]) for at in question.unplaced]
        layout.known_words = sum(word.weight == 1 for word in self.wording.words) - len(layout.unknown_words)
        layout.notes = files_notes(question.records)
        return layout

    def _mark(self, positions: Any, *marks: str) -> None:
        words = self.wording.words
        self.layout.marks += [(words[at].start, words[at].end, mark) for at in positions for mark in marks]

    def _mark_question(self) -> None:
        question, describer, wording = self.question, self.describer, self.wording
        in_values = {at for link in describer.conditions for at in link.words if link.precision == 1}
        for link in question.columns:
            if describer.is_best(link):
                marks = ["in_headers", *["loosely_placed"] * (link.precision < 0.65)]
                self._mark(link.words, *marks, *["only_qualifies"] * describer.only_qualifies(link))
                self._mark(link.words.keys() - in_values, *column_traits(link.column))
        for link in question.parts:
            if link.operand.part not in (*AMOUNTS, "item"):  # Those have their column's words.
                self._mark(link.words, "date_part")
        for link in filter(is_asked, question.values):
            is_loose = link.precision < 1 or link.strength < 0.8
            self._mark(link.words, "in_labels", *["loosely_placed"] * is_loose, *["one_row"] * describer.one_row)
        periods = question.asked_periods
        for period in periods:
            found = "period_missing" if period in question.missing_periods else "period_found"
            self._mark(period.words, found, *["one_row"] * describer.one_row)
        if len(periods) > 1:
            self._mark(min(periods, key=lambda one: one.window.last_day).words, "earliest_period")
            self._mark(max(periods, key=lambda one: one.window.last_day).words, "latest_period")
        for number in question.numbers:
            self._mark(number.words, "asked_number")
        self._mark(unplaced := question.unplaced, "not_in_input")
        self._mark([at for at in unplaced if at and wording.text[wording.words[at].start].isupper()], "capitalised")
        self.layout.marks += [(*match.span(), "quoted") for match in _QUOTED.finditer(wording.text)]

    def _write_program(self, program: Program) -> None:
        """The last answer's program, in words. It holds all that the conversation has settled."""
        layout, numbers = self.layout, set[float]()
        for step in program:
            layout.write(f" | {step.operator.replace('_', ' ')}", "last_question")
            for text in (one for one in step.operands if step_index(one) is None):
                operand, value = read_operand(text), RECORDS.literal_value(text) or 0.0
                layout.write(" ")
                if operand is None:
                    span = layout.write(spell_number(value), "last_question", "asked_number")
                    if value not in numbers:
                        self._add_number(value, span, of_value(value) | {"used_last": 1.0, "follow_up": 1.0}, {})
                    numbers.add(value)
                    continue
                column = self.question.records.column(operand.column)
                words = operand.part or _short_name(spoken(column.name))
                if operand.relation:
                    words = f"{words} " * bool(column.flags or column.is_measure) + _short_value(operand.value)
                marks = {"": column_traits(column), "in": ["period_found"]}.get(operand.relation, ["in_labels"])
                self.earlier_spans[operand] = layout.write(words, "last_question", *marks)

    def _columns_that_fit(self, budget: int) -> set[str]:
        """Those that the question points at, then those of the tables that it does, then the others from the left."""
        question, spare = self.question, budget - self.layout.length / 3.5
        wanted = {link.column.name for link in question.links if link.words or "used_before" in link.traits}
        tables = {link: place_of(self.document, question.records, link.column)["table"] for link in question.columns}
        named = {table for link, table in tables.items() if link.column.name in wanted and link.precision > 0.6}
        columns = [link for link in question.columns if not link.operand.is_table]
        spare -= 4 * (len(tables) - len(columns))
        shown: set[str] = set()
        for link in sorted(
            columns, key=lambda one: (one.column.name not in wanted, -one.precision, tables[one] not in named)
        ):
            values = [one for one in question.values if one.column is link.column]
            spare -= 1 + 1.3 * min(len(name_words(link.column)), _LONGEST_NAME) + 4 * len(values)
            if not shown or (spare > 0 and len(shown) < _MOST_COLUMNS):
                shown.add(link.column.name)
        return shown

    def _write_table(self, named: Link) -> None:
        """Its name heads its columns, and stands for its rows."""
        marks = ["label", *["asked"] * bool(named.words), *["best_label"] * self.describer.is_best(named)]
        self.layout.write("| ")
        self.table_span = self.layout.write(_short_name(spoken(named.column.name[:-2])), "header", *marks)
        self._add(named, "value_match", self.table_span, self.table_span, named)
        self.layout.write(" : ")

    def _write_column(self, named: Link, with_sample: bool) -> None:
        layout, question, column = self.layout, self.question, named.column
        marks = [
            *column_traits(column),
            *["asked"] * bool(named.words),
            *["best_label"] * self.describer.is_best(named),
        ]
        asked = {self.wording.stems[at] for at in named.words}
        origin = question.records.origins.get(column) if isinstance(question.records, Joined) else None
        own_name = (origin.column if origin else column).name
        name = layout.write(_short_name(spoken(own_name), asked), "header", *marks)
        self._add(named, KINDS[column.kind], name, name if self.table_span == NOWHERE else self.table_span, named)
        for link in (link for link in question.parts if link.column is column):
            part = link.operand.part  # The question's words for the calendar's own parts tell them apart.
            own = self._span(link) if part in DATE_PARTS else layout.write(f" {spoken(part)}", "header", "date_part")
            self._add(link, "measure" if part in AMOUNTS else "category", own, name, link)
        for link in question.periods:
            if link.column is column:
                own = self._span(link)
                self._add(link, "period", name if own == NOWHERE else own, name, named)
        values = [link for link in question.values if link.column is column]
        for at, link in enumerate(values):
            if "implied" in link.traits:
                own = name
            else:
                layout.write(" , " if at else " : ")
                shown_as = ["sample"] if "unspelled" in link.traits else ["label", *["asked"] * bool(link.words)]
                own = layout.write(_short_value(link.operand.value), *shown_as)
            self._add(link, "value_match", own, name, named)
        if with_sample and not values and column.kind == "text" and column.counts and not column.is_identifier:
            sample = max(column.counts, key=column.counts.__getitem__) if len(column.counts) < 100 else ""
            if 0 < len(sample) <= _LONGEST_SAMPLE and sample.replace(" ", "").isalpha():
                layout.write(f" {sample}", "sample")
        layout.write(" ; ")

    def _span(self, link: Link) -> Span:
        return self.wording.span(link.words) if link.words else self.earlier_spans.get(link.operand, NOWHERE)

    def _add(self, link: Link, kind: str, own: Span, label: Span, named: Link) -> None:
        column = link.column
        describe = self.describer.of_condition if link.operand.relation else self.describer.of_column
        name = str(link.operand)
        self.asked.links[name] = link
        self.layout.mentions.append(
            Mention(
                name,
                kind,
                evidence=place_of(self.document, self.question.records, column),
                spans={"own": own, "label": label, "asked_column": self._span(named)}
                | ({"asked_row": self._span(link)} if link.operand.relation else {}),
                features=describe(link),
                keys=self.describer.keys(link),
                unit=Unit(column.currency, column.scale, column.percent),
                named=1.0 if "used_before" in link.traits else min(1.0, 2 * link.precision),
            )
        )

    def _add_number(self, value: float, span: Span, features: dict[str, float], keys: dict[str, float]) -> None:
        keys = keys | {"size": 1 + 4 * features["size"]}
        spans = {"own": span, "asked_row": span}
        self.layout.mentions.append(Mention(spell_number(value), "number", value, {}, spans, features, keys))


def _short_name(name: str, asked: Any = frozenset()) -> str:
    """A survey's columns are whole questions. The words that are asked about stay."""
    words = name.split() or ["column"]
    ranked = sorted(range(len(words)), key=lambda at: not any(words[at].startswith(stem) for stem in asked))
    return " ".join(words[at][:_LONGEST_VALUE] for at in sorted(ranked[:_LONGEST_NAME]))


def _short_value(value: str | float) -> str:
    return value[:_LONGEST_VALUE] if isinstance(value, str) else spell_number(value)
