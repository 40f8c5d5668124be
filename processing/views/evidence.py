"""Chooses the tables, rows, columns and sentences that the model reads, and says what it leaves out."""

import re
from dataclasses import dataclass, field
from itertools import islice

from ..tables.document import Document
from ..tables.table import Table
from ..text.matching import Match, Query, Timing, stems, weight
from ..text.periods import Period, find_periods, spell_periods
from ..text.sentences import Sentence, TableSummary, has_number, rank_sentences, ranker_features, split_sentences

MAX_ROWS = 24  # A table with more is cut down to its best few, which is nearer to what the model was trained on.
ROWS_OF_A_LONG_TABLE = 12
MAX_COLUMNS = 13
MAX_TABLES = 2
LABEL_WORDS = 20
_LEAST_SENTENCE_PROBABILITY = 0.025
_MOST_DROPPED_ENTRIES = 6
_PIECE = re.compile(r"[^\W\d]{1,9}|\d{1,4}|\S")


@dataclass(slots=True)
class Axis:
    """A table's rows, or its columns, as they relate to the question."""

    stems: list[set[str]]
    periods: list[list[Period]]
    matches: list[Match]
    timings: list[Timing]
    chosen: list[int] = field(default_factory=list)

    @classmethod
    def of(cls, query: Query, labels: list[str], fallbacks: list[str] | None = None) -> "Axis":
        """A label without a period of its own takes that of its entry in `fallbacks`."""
        found = {label: find_periods(label) for label in {*labels, *(fallbacks or ())}}
        words = {label: query.label_stems(label, found[label]) for label in set(labels)}
        periods = [found[label] or found[other] for label, other in zip(labels, fallbacks or labels, strict=True)]
        label_stems = [words[label] for label in labels]
        return cls(label_stems, periods, query.match_all(label_stems), query.time_all(periods))

    def best_first(self) -> list[int]:
        return sorted(range(len(self.matches)), key=lambda k: -self.matches[k].score - 1.5 * self.timings[k].score)


@dataclass
class TableView:
    number: int  # Among the input's tables.
    table: Table
    rows: Axis
    columns: Axis
    sections: dict[str, Match]
    stems: set[str]  # The question's words that the table has.
    score: float


@dataclass
class Evidence:
    document: Document
    query: Query
    tables: list[TableView]
    sentences: list[Sentence]
    summary: TableSummary
    known_stems: set[str]  # The question's words that stand anywhere in the input.
    dropped: list[str]


def choose_evidence(
    document: Document, budget: int, max_sentences: int, sentence_weights: list[float] | None, cell_cost: int
) -> Evidence:
    """Chooses about `budget` tokens, where a number costs `cell_cost`."""
    query = Query(spell_question(document.question))
    views = view_tables(document, query)
    tables = _best_tables(views)
    every_sentence = split_sentences(document.passages)
    numbered = [sentence for sentence in every_sentence if has_number(sentence)]
    summary = summarise(tables)
    ranked = rank_sentences(ranker_features(query, numbered, summary), numbered, sentence_weights)

    budget -= _cost(query.text) + 3
    room, sentences = budget * (0.55 if tables else 1.0), []
    for sentence in ranked[: max_sentences if tables else max_sentences + 2]:
        if (sentence.probability >= _LEAST_SENTENCE_PROBABILITY or not tables) and (
            cost := _cost(sentence.text)
        ) <= room:
            sentences.append(sentence)
            room, budget = room - cost, budget - cost
    for view in tables:
        _choose_cells(view, budget // len(tables), cell_cost)

    known = {word for view in views for word in view.stems}
    known.update(*(query.stems.intersection(stems(passage["text"])) for passage in document.passages))
    chosen = {id(sentence) for sentence in sentences}
    in_order = [sentence for sentence in numbered if id(sentence) in chosen]
    dropped = _describe_dropped(document, tables, len(every_sentence), len(sentences))
    return Evidence(document, query, tables, in_order, summary, known, dropped)


def spell_question(question: str) -> str:
    return spell_periods(" ".join(question.split()))


def view_tables(document: Document, query: Query) -> list[TableView]:
    return [_view(number, table, query) for number, table in enumerate(document.tables) if table.rows and table.columns]


def summarise(views: list[TableView]) -> TableSummary:
    periods = [period for view in views for found in view.rows.periods + view.columns.periods for period in found]
    cells = (cell for view in views for row in view.table.rows for cell in row.cells.values())
    return TableSummary(
        stems={word for view in views for word in view.stems},
        years={str(period.year) for period in periods},
        numbers={f"{abs(cell.value):.12g}" for cell in islice(cells, 5000)},
        best_precision=max((match.precision for view in views for match in view.rows.matches), default=0.0),
    )


def shorten(label: str, words: int = LABEL_WORDS) -> str:
    """A label as the encoder reads it. The end of a long one often holds its date."""
    parts = spell_periods(label[:1000]).split()
    return " ".join(part[:40] for part in (parts if len(parts) <= words else parts[: words - 5] + parts[-5:]))


def _view(number: int, table: Table, query: Query) -> TableView:
    rows = Axis.of(query, [row.label for row in table.rows], [row.section for row in table.rows])
    columns = Axis.of(query, [column.header for column in table.columns])
    names = list(dict.fromkeys(row.section for row in table.rows))
    section_stems = [query.label_stems(name) for name in names]
    around = query.label_stems(f"{table.corner} {table.caption[:1000]} {table.sheet or ''}")
    known = query.stems & around.union(*rows.stems, *columns.stems, *section_stems)
    score = sum(map(weight, sorted(known))) / query.total_weight
    for axis in (rows, columns):
        score += 0.3 * max(match.precision * min(1, 4 * match.recall) for match in axis.matches)
    asked = {timing.span for axis in (rows, columns) for timing in axis.timings if timing.asked}
    score += 0.4 * len(asked) / (len(query.periods) or 1)
    sections = dict(zip(names, query.match_all(section_stems), strict=True))
    return TableView(number, table, rows, columns, sections, known, score)


def _best_tables(views: list[TableView]) -> list[TableView]:
    """The best table, and another if a label of it names something that is asked about and that the first lacks."""
    chosen: list[TableView] = []
    words: set[str] = set()
    periods: set[tuple[int, int]] = set()
    for view in sorted(views, key=lambda view: -view.score):
        axes = (view.rows, view.columns)
        labels = (pair for axis in axes for pair in zip(axis.stems, axis.matches, strict=True))
        named = {word for label, match in labels if match.precision > 0.7 for word in label & view.stems}
        asked = {timing.span for axis in axes for timing in axis.timings if timing.asked}
        adds = any(weight(word) == 1 for word in named - words) or (named and asked - periods)
        if not chosen or (adds and len(chosen) < MAX_TABLES):
            chosen.append(view)
            words, periods = words | view.stems, periods | asked
    return chosen


def _choose_cells(view: TableView, budget: int, cell_cost: int) -> None:
    table = view.table
    budget -= _cost(shorten(f"{table.caption} {table.corner}"))
    room = budget // 2
    for position in view.columns.best_first()[:MAX_COLUMNS]:
        cost = _cost(shorten(table.columns[position].header)) + 1
        if cost <= room or len(view.columns.chosen) < 2:
            view.columns.chosen.append(position)
            room, budget = room - cost, budget - cost
    view.columns.chosen.sort()

    ranked = view.rows.best_first()
    if len(ranked) > MAX_ROWS:
        # Shares need the total, whether or not the question names it.
        totals = [position for position in ranked if table.rows[position].is_total][-1:]
        ranked = list(dict.fromkeys([*ranked[:4], *totals, *ranked[4:ROWS_OF_A_LONG_TABLE]]))
    for position in ranked:
        budget -= _cost(shorten(table.rows[position].label)) + 1 + cell_cost * len(view.columns.chosen)
        if budget < 0 and view.rows.chosen:
            break
        view.rows.chosen.append(position)
    view.rows.chosen.sort()


def _cost(text: str) -> int:
    """About how many tokens a text takes."""
    return len(_PIECE.findall(text))


def _describe_dropped(document: Document, views: list[TableView], sentences: int, sentences_read: int) -> list[str]:
    dropped = []
    for view in views:
        for noun, axis in (("rows", view.rows), ("columns", view.columns)):
            if unread := len(axis.matches) - len(axis.chosen):
                name = _table_name(view.number, view.table)
                dropped.append(
                    f"{unread:,} of {len(axis.matches):,} {noun} of {name} (sums and extremes still cover them)"
                )
    read = {view.number for view in views}
    others = [_table_name(number, table) for number, table in enumerate(document.tables) if number not in read]
    dropped += [f"all of {name}" for name in others[:_MOST_DROPPED_ENTRIES]]
    if len(others) > _MOST_DROPPED_ENTRIES:
        dropped.append(f"{len(others) - _MOST_DROPPED_ENTRIES:,} more tables")
    if sentences > sentences_read:
        dropped.append(f"{sentences - sentences_read:,} of {sentences:,} sentences")
    return dropped


def _table_name(number: int, table: Table) -> str:
    where = ", ".join(part for part in (table.file, table.sheet) if part)
    return f"table {number + 1}" + (f" ({where})" if where else "")
