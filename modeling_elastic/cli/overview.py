"""What the documents hold, in a few lines, and questions that the model has answered about them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from statistics import mode
from typing import NamedTuple

from modeling_elastic.cli.conversation import Answer, Inputs, Result, attempt
from modeling_elastic.cli.output.excerpts import origin, printable, shortened
from modeling_elastic.cli.output.view import is_unsure
from modeling_elastic.processing.records.table import Records, fit_of, records_in
from modeling_elastic.processing.records.view import RecordsView
from modeling_elastic.processing.tables.table import Table
from modeling_elastic.processing.text.periods import find_periods
from modeling_elastic.processing.text.words import spoken

MAX_LINES = 6
MAX_OFFERS = 4
_NAMES_LISTED = 6
_COLUMNS_LISTED = 20
_FILES_LISTED = 3
_TABLES_TRIED = 3
_MAX_TRIES = 10
_WORDS_OF_TITLES = 100
_AGGREGATE = re.compile(r"\b(?:(?:sub)?totals?|sum|average|avg|mean)\b", re.IGNORECASE)


class Offer(NamedTuple):
    question: str
    names: tuple[str, ...] = ()  # The rows and columns that a right answer uses.
    kind: type = float  # Of a right answer.


def describe(inputs: Inputs) -> list[tuple[str, str]]:
    """For each file or sheet: its name, and what it holds."""
    tables: dict[str, list[Table]] = defaultdict(list)
    words: dict[str, int] = defaultdict(int)
    for table in _tables_of(inputs):
        tables[_name(table)].append(table)
    for passage in inputs.get("context", []):
        words[printable(passage.get("file") or "")] += len(passage["text"].split())
    tabled = {printable(raw.get("file") or "") for raw in inputs.get("table", [])}
    words = {name: count for name, count in words.items() if name not in tabled or count > _WORDS_OF_TITLES}
    names = list(dict.fromkeys([*tables, *words]))
    lines = []
    for name in names[:MAX_LINES]:
        parts = [_tables(tables[name], inputs)] if name in tables else []
        parts += [f"{words[name]:,} words of text"] if name in words else []
        lines.append((name, ". ".join(parts)))
    if len(names) > MAX_LINES:
        lines.append((f"{len(names) - MAX_LINES:,} more", _listed(names[MAX_LINES:])))
    return lines


def offer_questions(answer: Answer, inputs: Inputs, written: Sequence[Offer] = ()) -> list[str]:
    """Of the `written` questions and some made from the tables' labels, those that the model answers and is sure of."""
    tables = sorted(_tables_of(inputs), key=lambda one: (not one.raw.get("primary"), -min(len(one.raw["rows"]), 10)))
    offers = dict.fromkeys([*written, *(offer for one in tables[:_TABLES_TRIED] for offer in _offers(one, inputs))])
    answered = (
        offer.question
        for offer in islice(offers, _MAX_TRIES)
        if _is_good(offer, attempt(answer, {**inputs, "question": offer.question, "assisted": False}))
    )
    return list(islice(answered, MAX_OFFERS))


def _is_good(offer: Offer, result: Result) -> bool:
    used = " ".join(str(item.get(key)) for item in result["evidence"] for key in ("row", "column"))
    fits = isinstance(result["answer"], int | float if offer.kind is float else offer.kind)
    return fits and not is_unsure(result) and all(name in used for name in offer.names)


def _tables_of(inputs: Inputs) -> list[Table]:
    """As the model will read them, so that a file is read only once, and tables with one header are one."""
    if not inputs.get("table"):
        return []
    document = RecordsView.read("?", inputs["table"], inputs.get("context"), inputs.get("decimal_mark"), True)
    return [table for table in document.tables if table.raw["rows"]]


def _name(table: Table) -> str:
    raws = [part.records.raw for part in table.raw.get("parts", ())] or [table.raw]
    files = list(dict.fromkeys(origin({"file": raw.get("file")}) for raw in raws))
    if len(files) > 1:
        return _listed(files, _FILES_LISTED)
    return files[0] if table.raw.get("page") or len(raws) > 1 else origin(table.raw)


def _tables(tables: list[Table], inputs: Inputs) -> str:
    table = max(tables, key=lambda one: len(one.raw["rows"]))
    records = _as_records(table, inputs)
    rows, headers = ([], []) if records else ([row.label for row in table.rows], [one.header for one in table.columns])
    if records:
        contents = f"Columns: {_listed([column.name for column in records.columns], _COLUMNS_LISTED)}"
    elif periods := _periods(headers):
        contents = f"Periods: {_span(periods)}. Rows: {_listed(rows)}"
    elif periods := _periods(rows):
        contents = f"Periods: {_span(periods)}. Columns: {_listed(headers)}"
    else:
        contents = f"Columns: {_listed(headers)}. Rows: {_listed(rows)}"
    size = records.size if records else len(rows)
    count = f"{size:,} row{'s' * (size != 1)}"
    count += f" from {len(table.raw['parts']):,} tables with one header" if "parts" in table.raw else ""
    return f"{len(tables):,} tables, the longest of {count}. {contents}" if tables[1:] else f"{count}. {contents}"


def _offers(table: Table, inputs: Inputs) -> Iterator[Offer]:
    records = _as_records(table, inputs)
    return _about_records(records) if records else _about_a_statement(table)


def _about_a_statement(table: Table) -> Iterator[Offer]:
    rows = [row.label for row in table.rows if row.label and len(row.cells) == len(table.columns)]
    columns = [column.header for column in table.columns if column.header]
    if not columns or not rows:
        return
    periods, items = (_periods(columns), rows) if _periods(columns) else (_periods(rows), columns)
    first, last = items[0], items[-1]
    if not periods:
        yield Offer(f"What was {last} for {rows[0]}?", (rows[0], last))
        yield Offer(f"Which {table.corner or 'row'} has the highest {last}?", (last,), str)
        return
    # A year's column among its quarters is nothing to compare them with.
    shapes = [(bool(found.quarter), bool(found.month)) for found in (find_periods(one)[-1] for one in periods)]
    usual = mode(shapes)
    *earlier, now = (one for one, shape in zip(periods, shapes, strict=True) if shape == usual)
    yield Offer(f"What was {first} in {now}?", (first, now))
    for before in earlier[-1:]:
        yield Offer(f"By what percentage did {first} change from {before} to {now}?", (first, before, now))
        yield Offer(f"What was the change in {last} from {before} to {now}?", (last, before, now))
        yield Offer(f"What was the average of {first} over all periods?", (first,))


def _about_records(records: Records) -> Iterator[Offer]:
    measures = [column for column in records.columns if column.is_measure and not column.percent]
    groups = [column for column in records.columns if column.kind == "text" and not column.is_identifier]
    groups = sorted((column for column in groups if column.distinct > 1), key=lambda column: column.distinct)
    money = [column for column in measures if column.currency]  # A total usually follows its unit price.
    for amount in [column.name for column in money[-1:] or measures[:1]]:
        # A column may be called Total or Average itself.
        of = "of " if _AGGREGATE.search(spoken(amount)) else ""
        total = f"sum of {amount}" if of else f"total {amount}"
        yield Offer(f"What is the {total}?", (amount,))
        for group in groups[:1]:
            yield Offer(f"What is the {total} by {group.name}?", (amount, group.name), dict)
        for group in groups[:2][-1:]:
            yield Offer(f"Which {group.name} has the highest {total}?", (amount, group.name), str)
        yield Offer(f"What is the average {of}{amount}?", (amount,))
    for group in groups[:1]:
        yield Offer(f"How many rows are there for each {group.name}?", (group.name,), dict)


def _as_records(table: Table, inputs: Inputs) -> Records | None:
    """None for a statement."""
    records = records_in(table, inputs.get("decimal_mark"))
    if records is None or (fit := fit_of(records)) == "no":
        return None
    has_one_label = sum(not column.is_measure for column in records.columns) == 1
    return None if fit == "both" and has_one_label and _periods(row.label for row in table.rows) else records


def _periods(labels: Iterable[str]) -> list[str]:
    """The labels that name a period, oldest first, if most do and no two name the same."""
    found = [(label, find_periods(label)) for label in labels]
    dated = sorted(((label, periods[-1]) for label, periods in found if periods), key=lambda pair: pair[1].order)
    is_axis = 2 * len(dated) > len(found) and len({str(period) for _, period in dated}) == len(dated)
    return [label for label, _ in dated] if is_axis else []


def _span(periods: list[str]) -> str:
    return _listed(periods) if len(periods) <= 3 else f"{shortened(periods[0])} to {shortened(periods[-1])}"


def _listed(names: list[str], most: int = _NAMES_LISTED) -> str:
    names = [shortened(name) for name in dict.fromkeys(names) if name]
    more = len(names) - most
    separator = "; " if any("," in name for name in names[:most]) else ", "
    return (separator.join(names[:most]) or "without names") + (f" and {more:,} more" if more > 0 else "")
