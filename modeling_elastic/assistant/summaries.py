"""What an assistant is shown of an input. Nothing else of it leaves the machine."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from itertools import groupby
from typing import Any

from modeling_elastic.processing.answers.answerer import Answerer
from modeling_elastic.processing.programs.program import spell_number
from modeling_elastic.processing.records.columns import Column
from modeling_elastic.processing.records.joined import Joined
from modeling_elastic.processing.records.operands import DATE_PARTS, Operand
from modeling_elastic.processing.records.parts import items_of, parts_of
from modeling_elastic.processing.records.question.question import RecordQuestion
from modeling_elastic.processing.records.records import Records
from modeling_elastic.processing.statements.answers.names import Names, names_of
from modeling_elastic.processing.statements.evidence.cells import Cells
from modeling_elastic.processing.statements.evidence.evidence import choose_evidence
from modeling_elastic.processing.statements.view.layout import lay_out_report
from modeling_elastic.processing.tables.document import without_cells
from modeling_elastic.processing.tables.table import Row
from modeling_elastic.processing.text.sentences import split_sentences
from modeling_elastic.processing.text.words import stems_in
from modeling_elastic.processing.views.mentions import SCALE_WORDS, Mention

FEW_VALUES = 25
_MOST_COLUMNS = 150
_LONGEST_VALUE, _LONGEST_LABEL = 80, 200  # characters
_MOST_LABELS, _MOST_TEXT = 300, 8000  # A longer report is cut to what fits the question.
_TOKENS_OF_A_LONG_REPORT = 1500


@dataclass
class Summary:
    """An input through one view."""

    answerer: Answerer
    of_input: list[str] = field(default_factory=list)
    of_question: list[str] = field(default_factory=list)  # What the question's words match.
    numbers: list[Mention] = field(default_factory=list)  # Those of the question and of the text that is shown.


def summarise(answerers: Sequence[Answerer], document: Any) -> list[Summary]:
    """Through each view that fits. The view of records, if there is one, is the second."""
    first, *second = answerers
    if first.view.glossary_class is None:
        numbers = [one for one in first.view.lay_out(document, 0).mentions if one.kind]
        return [Summary(first, [passage["text"] for passage in document.passages], [], numbers)]
    fit = second[0].view.fit(document) if second else "no"
    summaries = [of_records(second[0], document)] if fit != "no" else []
    rest = _without_lists(second[0], document) if fit == "both" else document
    if fit == "no" or (fit == "both" and (rest.passages or any(table.rows for table in rest.tables))):
        summaries.append(_of_report(first, rest))
    summaries[-1].of_question += _from_the_glossary(document, [line for one in summaries for line in one.of_input])
    return summaries


def records_for(answerer: Answerer, document: Any) -> RecordQuestion:
    return answerer.view.lay_out(document, 0).demands.question


def describe_records(records: Records, columns: Sequence[Column]) -> list[str]:
    if isinstance(records, Joined):
        lines = [
            f"Tables of records: {', '.join(f'{name} ({one.size:,} rows)' for name, one in records.tables.items())}"
        ]
        lines += [f"{join.child} points at {join.parent}" for join in records.joins]
    else:
        lines = [f"A list of {records.size:,} records: {records.title}"]
    return lines + [f"{Operand(one.name)} {_holds(one)}" for one in columns if not Operand(one.name).is_table]


def quoted(values: Iterable[Any]) -> str:
    def spell(value: Any) -> str:
        if not isinstance(value, str):
            return spell_number(value)
        return json.dumps(value[:_LONGEST_VALUE], ensure_ascii=False) + "..." * (len(value) > _LONGEST_VALUE)

    return ", ".join(map(spell, values))


def lists_its_values(column: Column) -> bool:
    """Values that stand once each are the rows themselves, and so is a column of amounts in a short list."""
    repeats = column.counts.total() >= (1.2 if column.kind == "text" else 3) * column.distinct
    return column.kind != "date" and column.distinct <= FEW_VALUES and repeats


def of_records(answerer: Answerer, document: Any) -> Summary:
    question = records_for(answerer, document)
    named = {link.column for link in question.links if link.words}
    printed = [column for column in question.records.columns if not column.formula]
    kept = set(sorted(printed, key=lambda column: column not in named)[:_MOST_COLUMNS])
    summary = Summary(answerer, describe_records(question.records, [one for one in printed if one in kept]))
    summary.of_input += [f"{len(printed) - len(kept)} more columns are not listed."] * (len(printed) > len(kept))
    metrics = [str(Operand(column.name)) for column in question.records.columns if column.formula]
    matches = [str(one.operand) for one in question.values if one.words and not lists_its_values(one.column)]
    for heading, found in (("Columns that are worked out for you", metrics), ("Values that may be meant", matches)):
        summary.of_question += [f"{heading}: {'; '.join(found)}"] * bool(found)
    for number in question.numbers:
        values = (number.value, number.quantity.value, number.quantity.value * number.quantity.scale)
        summary.numbers += [Mention(spell_number(value), "number", value) for value in values]
    return summary


def _holds(column: Column) -> str:
    facts = [column.grain if column.kind == "number" and column.grain else column.kind]
    unit = f"{column.currency or ''}{SCALE_WORDS.get(column.scale, '')} {column.unit}".strip()
    facts += [unit] * bool(unit) + ["12% is held as 0.12"] * column.percent + ["has blanks"] * bool(column.blanks)
    parts = [f".{part}" for part in parts_of(column) if part not in (*DATE_PARTS, "week", "daytype")]
    facts += [f"has {' '.join(parts)}"] * bool(parts)
    if 0 < len(items := items_of(column)) <= FEW_VALUES:
        return f"{', '.join(facts)}; its items: {quoted(sorted(items))}"
    if lists_its_values(column):
        return f"{', '.join(facts)}: {quoted(sorted(column.counts))}"
    if column.kind == "date":
        facts.append(f"by {column.grain}, from {column.low} to {column.high}" if column.dated else "without a year")
    elif column.kind == "number":  # Amounts are rounded outwards, so that they tell no row's value.
        ends = ((column.low, ROUND_FLOOR), (column.high, ROUND_CEILING))
        low, high = (float(Context(4 if column.grain else 1, way).create_decimal(str(end))) for end, way in ends)
        facts.append(f"within {spell_number(low)} to {spell_number(high)}")
    if column.is_unique or column.kind == "text":
        facts.append("each value once" if column.is_unique else f"{column.distinct:,} different values")
    return ", ".join(facts)


def _without_lists(answerer: Answerer, document: Any) -> Any:
    """Read as a statement, a list with several columns of text would have its rows for labels."""
    records = records_for(answerer, document).records
    lists = records.tables.values() if isinstance(records, Joined) else [records]
    hidden = {id(one.raw) for one in lists if sum(not column.is_measure for column in one.columns) > 1}
    tables = answerer.view.leave_to_others(document).tables
    return replace(document, tables=[without_cells(one.raw) if id(one.raw) in hidden else one for one in tables])


def _of_report(answerer: Answerer, document: Any) -> Summary:
    view = replace(answerer.view, max_sentences=12)
    evidence = choose_evidence(document, _TOKENS_OF_A_LONG_REPORT, view)
    tables = {at: (one.rows, one.columns) for at, one in enumerate(document.tables) if one.rows and one.columns}
    summary, sentences = Summary(answerer), split_sentences(document.passages)
    if is_cut := sum(len(rows) + len(columns) for rows, columns in tables.values()) > _MOST_LABELS:
        tables = {one.number: (_chosen(one.rows), _chosen(one.columns)) for one in evidence.tables}
    if sum(len(sentence.text) for sentence in sentences) > _MOST_TEXT:
        is_cut, sentences = True, evidence.sentences
    for number, (rows, columns) in tables.items():
        summary.of_input += _describe_table(
            Names(document).indexes[number].title, Cells(document, number), rows, columns
        )
    summary.of_input += [f"Text: {' '.join(' '.join(one.text for one in sentences).split())}"] * bool(sentences)
    summary.of_input += ["Only the parts that fit the question are listed."] * is_cut
    mentions = lay_out_report(replace(evidence, tables=[], sentences=sentences), view).mentions
    summary.numbers = [mention for mention in mentions if not mention.derivation]
    return summary


def _chosen(axis: Any) -> list[Any]:
    return [axis.lines[position].of for position in axis.chosen if not axis.lines[position].is_derived]


def _describe_table(title: str, cells: Cells, rows: Sequence[Row], columns: Sequence[Any]) -> list[str]:
    """Its labels with their addresses, and what kind of figures each row has."""
    table = cells.table
    letters = {column.index: table.address(0, column.index).rstrip("0123456789") for column in columns}

    def kind(row: Row, column: Any) -> str:
        if column.index not in row.cells:
            return "blank"
        cell = cells.plain(row, column)
        unit = "percentage" if cell.unit.fraction else SCALE_WORDS.get(cell.unit.scale, "").strip()
        return " ".join(filter(None, ["negative" * (cell.value < 0), unit]))

    def kinds(row: Row) -> str:
        runs = [(name, [letters[one.index] for one in run]) for name, run in groupby(columns, lambda c: kind(row, c))]
        spans = (f"{name} in {':'.join(dict.fromkeys((run[0], run[-1])))}" for name, run in runs if name)
        return "; ".join(filter(None, ["total" * row.is_total, *([runs[0][0]] if len(runs) == 1 else spans)]))

    headings = (one[:_LONGEST_LABEL] for one in (table.caption, table.corner, table.unit_statement) if one)
    about = " | ".join(dict.fromkeys(headings))
    lines = [f"Table {title}".strip() + f" ({about})" * bool(about)]
    lines.append("Columns: " + " | ".join(f"{letters[one.index]} {one.header[:_LONGEST_LABEL]}" for one in columns))
    for row in rows:
        number, label = row.index + table.raw.get("first_row", 1), names_of(row)[-1][:_LONGEST_LABEL]
        lines.append(f"{number} {label} ({kinds(row)})".removesuffix(" ()"))
    return lines


def _from_the_glossary(document: Any, shown: list[str]) -> list[str]:
    lines, stems = [], stems_in(document.question)
    for entry in dict.fromkeys(entry for entry, _ in document.glossary.named_in(stems)):
        if entry.formulas:
            lines.append(f"Glossary, unless it is printed: {entry.name} = {entry.formulas[0][0]}")
        elif not set(entry.names[0]) <= set(stems) and entry.name.casefold() in " ".join(shown).casefold():
            lines.append(f"Glossary: the question may mean {entry.name}")
    return lines
