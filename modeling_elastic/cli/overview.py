"""What the documents hold, in a few lines, and questions that the model has answered about them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from statistics import mode
from typing import NamedTuple

from modeling_elastic.cli.conversation import Answer, Inputs, Result, attempt
from modeling_elastic.cli.output.excerpts import origin, printable, read_top, shortened
from modeling_elastic.cli.output.view import is_unsure
from modeling_elastic.processing.tables.table import RawTable, Table, read_table
from modeling_elastic.processing.text.periods import find_periods
from modeling_elastic.processing.text.quantities import cell_text

MAX_LINES = 6
MAX_OFFERS = 4
_NAMES_LISTED = 6
_TABLES_TRIED = 3
_MAX_TRIES = 10
_LONGEST_STATEMENT = 300
_WORDS_OF_TITLES = 100


class Offer(NamedTuple):
    question: str
    names: tuple[str, ...] = ()  # The rows and columns that a right answer uses.
    kind: type = float  # Of a right answer.


def describe(inputs: Inputs) -> list[tuple[str, str]]:
    """For each file or sheet: its name, and what it holds."""
    tables: dict[str, list[RawTable]] = defaultdict(list)
    words: dict[str, int] = defaultdict(int)
    for raw in inputs.get("table", []):
        tables[origin({"file": raw.get("file")} if raw.get("page") else raw)].append(raw)
    for passage in inputs.get("context", []):
        words[printable(passage.get("file") or "")] += len(passage["text"].split())
    tabled = {printable(raw.get("file") or "") for raw in inputs.get("table", [])}
    words = {name: count for name, count in words.items() if name not in tabled or count > _WORDS_OF_TITLES}
    names = list(dict.fromkeys([*tables, *words]))
    lines = []
    for name in names[:MAX_LINES]:
        parts = [_tables(tables[name])] if name in tables else []
        parts += [f"{words[name]:,} words of text"] if name in words else []
        lines.append((name, ". ".join(parts)))
    if len(names) > MAX_LINES:
        lines.append((f"{len(names) - MAX_LINES:,} more", _listed(names[MAX_LINES:])))
    return lines


def offer_questions(answer: Answer, inputs: Inputs, written: Sequence[Offer] = ()) -> list[str]:
    """Of the `written` questions and some made from the tables' labels, those that the model answers and is sure of."""
    largest = sorted(inputs.get("table", []), key=lambda raw: -min(len(raw["rows"]), 10))[:_TABLES_TRIED]
    offers = dict.fromkeys([*written, *(offer for raw in largest for offer in _offers(raw))])
    answered = (
        offer.question
        for offer in islice(offers, _MAX_TRIES)
        if _is_good(offer, attempt(answer, {**inputs, "question": offer.question}))
    )
    return list(islice(answered, MAX_OFFERS))


def _is_good(offer: Offer, result: Result) -> bool:
    used = " ".join(str(item.get(key)) for item in result["evidence"] for key in ("row", "column"))
    fits = isinstance(result["answer"], int | float if offer.kind is float else offer.kind)
    return fits and not is_unsure(result) and all(name in used for name in offer.names)


def _tables(tables: list[RawTable]) -> str:
    raw = max(tables, key=lambda raw: len(raw["rows"]))
    table = _read(raw)
    rows = len(raw["rows"]) - (table.rows[0].index if table.rows else 1)
    if periods := _periods(column.header for column in table.columns):
        contents = f"periods: {_span(periods)}. Rows: {_listed([row.label for row in table.rows])}"
    else:
        contents = f"columns: {_listed(list(_headers(table).values()))}"
        if len(raw["rows"]) <= _LONGEST_STATEMENT and (periods := _periods(row.label for row in table.rows)):
            contents += f". Periods: {_span(periods)}"
    if len(tables) > 1:
        return f"{len(tables):,} tables, the longest with {contents}"
    return f"{max(rows, 0):,} row{'s' * (rows != 1)}. {contents[0].upper()}{contents[1:]}"


def _offers(raw: RawTable) -> Iterator[Offer]:
    table = _read(raw)
    rows = [row.label for row in table.rows if row.label and len(row.cells) == len(table.columns)]
    columns = [column.header for column in table.columns if column.header]
    if not columns or not rows:
        return
    periods, items = _periods(columns), rows
    if not periods and len(set(rows)) == len(rows) and len(raw["rows"]) <= _LONGEST_STATEMENT:
        periods, items = _periods(rows), columns
    if periods:
        shapes = [(bool(found.quarter), bool(found.month)) for found in (find_periods(one)[-1] for one in periods)]
        periods = [one for one, shape in zip(periods, shapes, strict=True) if shape == mode(shapes)]
        first, last, now = items[0], items[-1], periods[-1]
        yield Offer(f"What was {first} in {now}?", (first, now))
        if len(periods) > 1:
            before = periods[-2]
            yield Offer(f"By what percentage did {first} change from {before} to {now}?", (first, before, now))
            yield Offer(f"What was the change in {last} from {before} to {now}?", (last, before, now))
            yield Offer(f"What was the average of {first} over all periods?", (first,))
        return
    if all(map(find_periods, columns)):  # As in "Beds 2023".
        yield Offer(f"What was {columns[-1]} for {rows[0]}?", (rows[0], columns[-1]))
        return
    amount, numbers = columns[-1], {column.index for column in table.columns}
    yield Offer(f"What is the total {amount}?", (amount,))
    kinds = {
        name: {cell_text(cells[index]) for row in table.rows if index < len(cells := raw["rows"][row.index])}
        for index, name in _headers(table).items()
        if index not in numbers
    }
    if group := min((name for name in kinds if len(kinds[name]) > 1), key=lambda name: len(kinds[name]), default=None):
        yield Offer(f"Which {group} has the highest {amount}?", (amount,), str)
        yield Offer(f"What is the total {amount} by {group}?", (amount,), dict)
    yield Offer(f"What is the average {amount}?", (amount,))


def _read(raw: RawTable) -> Table:
    return read_table(raw) if len(raw["rows"]) <= _LONGEST_STATEMENT else read_top(raw)


def _headers(table: Table) -> dict[int, str]:
    """The name of every column, also of those without numbers."""
    above = table.rows[0].index - 1 if table.rows else 0
    names = dict(enumerate(map(cell_text, table.raw["rows"][above]))) if above >= 0 and table.raw["rows"] else {}
    names |= {column.index: column.header for column in table.columns}
    return {index: name for index, name in sorted(names.items()) if name}


def _periods(labels: Iterable[str]) -> list[str]:
    """The labels that name a period, oldest first, if most do and no two name the same."""
    found = [(label, find_periods(label)) for label in labels]
    dated = sorted(((label, periods[-1]) for label, periods in found if periods), key=lambda pair: pair[1].order)
    is_axis = 2 * len(dated) > len(found) and len({str(period) for _, period in dated}) == len(dated)
    return [label for label, _ in dated] if is_axis else []


def _span(periods: list[str]) -> str:
    return _listed(periods) if len(periods) <= 3 else f"{shortened(periods[0])} to {shortened(periods[-1])}"


def _listed(names: list[str]) -> str:
    names = [shortened(name) for name in dict.fromkeys(names) if name]
    more = len(names) - _NAMES_LISTED
    separator = "; " if any("," in name for name in names[:_NAMES_LISTED]) else ", "
    return (separator.join(names[:_NAMES_LISTED]) or "without names") + (f" and {more:,} more" if more > 0 else "")
