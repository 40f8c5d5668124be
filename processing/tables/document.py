"""A question with its tables and passages, checked and read."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..limits import MAX_FILE_BYTES, MAX_QUESTION_CHARACTERS, check_cell_count
from ..text.glossary import Glossary
from ..text.numerals import decide_decimal_mark
from ..text.quantities import find_quantities
from ..text.sentences import Passage
from .table import Table, read_table
from .values import RawTable, as_raw_tables


@dataclass
class Turn:
    """An earlier question of the conversation, with the model's own answer to it."""

    question: str
    candidate: Any = None  # `None` if it was declined.
    periods: Sequence[Any] = ()  # Those that it was about.
    operands: Sequence[Any] = ()  # The mentions that its answer rests on.
    view: str = ""
    certainty: float = 1.0  # No answer that builds on this one is surer than this.
    is_disputed: bool = False  # Whether its answer failed a check.


@dataclass
class Document:
    question: str
    tables: list[Table]
    passages: list[Passage]
    decimal_mark: str  # Of the question and the passages; each table has its own.
    mark_was_given: bool
    notes: list[str]
    history: list[Turn] = field(default_factory=list)  # Oldest first.
    glossary: Glossary = field(default_factory=Glossary)

    def holds(self, value: float) -> bool:
        """Whether the number stands anywhere in the input, in any reading."""
        quantities = [cell for table in self.tables for row in table.rows for cell in row.cells.values()]
        for passage in self.passages:
            quantities += find_quantities(passage["text"], self.decimal_mark)
        sizes = (abs(value), 100 * abs(value))
        return any(math.isclose(abs(quantity.value), size) for quantity in quantities for size in sizes)


def check_question(question: str) -> None:
    if not isinstance(question, str) or not question.strip():
        raise ValueError("The question is empty.")
    if len(question) > MAX_QUESTION_CHARACTERS:
        raise ValueError(
            f"The question has {len(question):,} characters, past the limit of {MAX_QUESTION_CHARACTERS:,}. "
            "Give a long text as context or as a file."
        )


def read_document(question: str, table: Any, context: Any, decimal_mark: str | None, in_bulk: bool = True) -> Document:
    """Without `in_bulk`, a long list of records is read cell by cell like any table."""
    check_question(question)
    if decimal_mark not in (None, ".", ","):
        raise ValueError(f'decimal_mark is {decimal_mark!r}; choose "." or ",".')
    raws = as_raw_tables(table)
    raws = [one for raw in raws for one in (raw["bulk"].read_whole() if "bulk" in raw and not in_bulk else [raw])]
    check_cell_count(sum(len(raw["rows"]) * max(map(len, raw["rows"]), default=0) for raw in raws), "The input")
    tables = [_read_once(raw, decimal_mark) for raw in raws]
    passages = _as_passages(context)
    mark, note = decide_decimal_mark([question, *(passage["text"] for passage in passages)], decimal_mark)
    return Document(question, tables, passages, mark, decimal_mark is not None, [note] if note else [])


def without_cells(raw: RawTable) -> Table:
    """A table that keeps its place among the others, and offers no numbers."""
    return replace(read_table({**raw, "rows": []}), raw=raw)


def _read_once(raw: RawTable, decimal_mark: str | None) -> Table:
    readings = raw.get("readings", {})
    if decimal_mark not in readings:
        # The first rows of a long list must not pass for all of it.
        readings[decimal_mark] = without_cells(raw) if "bulk" in raw else read_table(raw, decimal_mark)
    return readings[decimal_mark]


def _as_passages(context: Any) -> list[Passage]:
    items = [] if context is None else list(context) if isinstance(context, list | tuple) else [context]
    passages: list[Any] = [dict(item) if isinstance(item, Mapping) else {"text": item} for item in items]
    if not all(isinstance(passage.get("text"), str) for passage in passages):
        raise ValueError("context must be a text or a list of texts.")
    if sum(len(passage["text"]) for passage in passages) > MAX_FILE_BYTES:
        raise ValueError(f"The context is past the limit of {MAX_FILE_BYTES:,} characters. Give the part that matters.")
    return passages
