"""Chooses the tables, rows, columns and sentences that the model reads, and says what it leaves out."""

import re
from dataclasses import dataclass
from itertools import accumulate, islice, takewhile
from typing import NamedTuple

from ...tables.document import Document
from ...tables.table import Table
from ...text.asides import Request
from ...text.document import LEAST_LIKENESS, Likeness
from ...text.matching import Query
from ...text.sentences import Sentence, TableSummary, has_number, rank_sentences, ranker_features, split_sentences
from ...text.stems import weight
from ...views.view import TextView
from ..question.question import MOST_TURNS, read_question, spell_question
from ..question.request import read_request
from .derived_metrics import add_metrics
from .derived_periods import add_periods
from .primary import narrow_to_primary
from .relevance import TableView, cost, view_table
from .report_labels import ReportGlossary
from .rows_from_anywhere import best_tables as tables_from_anywhere
from .rows_from_anywhere import choose_cells as cells_from_anywhere
from .sheets import Sheet
from .unnamed_sentences import unnamed_sentences
from .whole_tables import best_tables, choose_cells

# The layouts. The plain one shows the best table as it is printed, and matches words exactly.
PLAIN, FULL = "plain", "full"

_LEAST_SENTENCE_PROBABILITY = 0.025
_SENTENCES_ALONE, _TOKENS_ALONE = 8, 240  # Without a table, so many sentences, or more if they are short.
_MOST_DROPPED_ENTRIES = 6
_MOST_NEAREST, _MOST_COMPARED = 3, 1000  # lines
_COST_OF_AN_EARLIER_PROGRAM = 6
_PERCENT = re.compile(r"%|\bpercent", re.IGNORECASE)


@dataclass
class Evidence:
    document: Document
    query: Query
    earlier: Query | None  # The earlier questions.
    every_table: list[TableView]
    tables: list[TableView]
    sentences: list[Sentence]
    summary: TableSummary
    known_stems: set[str]  # The question's words that stand anywhere in the input.
    dropped: list[str]
    request: Request
    is_narrowed: bool
    is_full: bool  # The layout.


def choose_evidence(document: Document, budget: int, settings: TextView) -> Evidence:
    """Chooses about `budget` tokens."""
    query, earlier, views, request, is_narrowed = view_tables(document, settings)
    is_full = settings.layout != PLAIN
    tables = tables_from_anywhere(views) if is_full else best_tables(views)
    every_sentence = split_sentences(document.passages)
    readable = [] if is_narrowed else every_sentence
    numbered = [sentence for sentence in readable if has_number(sentence)]
    summary = summarise(tables)
    asking = Query(f"{query.text} {earlier.text}") if earlier else query
    ranked = rank_sentences(ranker_features(query, numbered, summary), numbered, settings.sentence_weights)
    if earlier:
        ranked = _rank_with_history(document, asking, numbered, summary, settings)

    budget -= cost(asking.text) + 3 + _COST_OF_AN_EARLIER_PROGRAM * len(document.history[-MOST_TURNS:])
    room, sentences = budget * (0.55 if tables else 1.0), []
    most = settings.max_sentences if tables else _count_alone(ranked) if is_full else settings.max_sentences + 2
    wanted = [one for one in ranked[:most] if one.probability >= _LEAST_SENTENCE_PROBABILITY or not tables]
    if is_full and not tables and len(ranked) > most:
        wanted += unnamed_sentences(document, asking, ranked)
    for sentence in {id(one): one for one in wanted}.values():
        if (needed := cost(sentence.text)) <= room:
            sentences.append(sentence)
            room, budget = room - needed, budget - needed
    cell_cost = 1 if settings.placeholder else 4
    if is_full:
        cells_from_anywhere(tables, budget, cell_cost)
    else:
        for view in tables:
            choose_cells(view, budget // len(tables), cell_cost)

    known = {word for view in views for word in view.stems}
    for sentence in readable:
        known |= query.stems.intersection(query.in_its_words(sentence.text))
        if known == query.stems:
            break
    chosen = {id(sentence) for sentence in sentences}
    in_order = [sentence for sentence in numbered if id(sentence) in chosen]
    dropped = _describe_dropped(document, tables, len(every_sentence), len(sentences))
    return Evidence(
        document, query, earlier, views, tables, in_order, summary, known, dropped, request, is_narrowed, is_full
    )


def _count_alone(ranked: list[Sentence]) -> int:
    totals = accumulate(cost(sentence.text) for sentence in ranked)
    return max(_SENTENCES_ALONE, len(list(takewhile(lambda total: total <= _TOKENS_ALONE, totals))))


class Reading(NamedTuple):
    """The question, the earlier ones, and how each table relates to them."""

    query: Query
    earlier: Query | None
    views: list[TableView]
    request: Request
    is_narrowed: bool = False  # To the statements that hold all that is asked about.


def view_tables(document: Document, settings: TextView) -> Reading:
    is_full = settings.layout != PLAIN
    numbers = [number for number, table in enumerate(document.tables) if table.rows and table.columns]
    sheets = [Sheet(document, number, with_lengths=is_full) for number in numbers]
    if not is_full:
        plain, whole = Query(spell_question(document.question)), Request(document.question, document.question)
        return Reading(plain, None, [view_table(one, plain) for one in sheets], whole)
    request, glossary = read_request(document, sheets)
    query, earlier = read_question(request.text, document, sheets, glossary)
    for sheet in sheets:
        add_periods(sheet, query.periods, query.ranges, query.implied)
    in_percent = bool(request.percent or _PERCENT.search(query.text))
    add_metrics(sheets, {**query.entries, **(earlier.entries if earlier else {})}, glossary, in_percent)
    if isinstance(glossary, ReportGlossary):
        first = [sheet for sheet in sheets if sheet.is_primary]
    else:
        first = [sheet for sheet in sheets if sheet.kind in request.statements]
    narrowed = narrow_to_primary([view_table(sheet, query, earlier) for sheet in first], query, request)
    views = narrowed or [view_table(sheet, query, earlier) for sheet in sheets]
    _match_titles(views, query, earlier)
    _mark_used_lines(views, document)
    if document.likeness:
        _mark_near_lines(views, query, document.likeness)
    return Reading(query, earlier, views, request, bool(narrowed))


def summarise(views: list[TableView]) -> TableSummary:
    periods = [period for view in views for axis in view.axes for line in axis.lines for period in line.periods]
    cells = (cell for view in views for row in view.table.rows for cell in row.cells.values())
    return TableSummary(
        stems={word for view in views for word in view.stems},
        years={str(period.year) for period in periods},
        numbers={f"{abs(cell.value):.12g}" for cell in islice(cells, 5000)},
        best_precision=max((match.precision for view in views for match in view.rows.matches), default=0.0),
    )


def _match_titles(views: list[TableView], query: Query, earlier: Query | None) -> None:
    """By the words that tell a table from the others."""
    for asking, name in ((query, "title"), (earlier, "earlier_title")):
        if asking is None or len(views) < 2:
            continue
        titles = [asking.label_stems(view.table.sheet or view.sheet.title[:200]) for view in views]
        wider = [asking.label_stems(view.sheet.title[:200]) for view in views]
        shared = set.intersection(*wider)
        by_name, by_caption = (asking.match_all([words - shared for words in found]) for found in (titles, wider))
        for view, *matches in zip(views, by_name, by_caption, strict=True):
            setattr(view, name, max(matches, key=lambda match: match.score))


def _mark_used_lines(views: list[TableView], document: Document) -> None:
    turns = document.history[-MOST_TURNS:]
    for turn in turns:
        recency = 1.0 if turn is turns[-1] else 0.5
        places = [mention.place for mention in turn.operands if len(mention.place) == 3]
        for view in views:
            view.recency = recency if any(place[0] == view.number for place in places) else view.recency
            for which, axis in enumerate(view.axes, 1):
                used = {place[which] for place in places}
                for position, line in enumerate(axis.lines):
                    if (line.section, line.label) in used:
                        axis.recency[position] = recency


def _mark_near_lines(views: list[TableView], query: Query, likeness: Likeness) -> None:
    """A long statement is shown in part, and "wages" should bring Staff costs into that part."""
    placed = set().union(*(view.stems for view in views))
    words = [query.text[start:end] for stem, start, end in query.words if stem not in placed and weight(stem) == 1]
    axes = [view.columns if view.sheet.periods_run_down else view.rows for view in views]
    lines = [(axis, position) for axis in axes for position in range(len(axis.lines))]
    if len(lines) <= _MOST_COMPARED:
        scores = likeness(list(filter(str.isalpha, words)), [axis.lines[position].label for axis, position in lines])
        for score, (axis, position) in sorted(zip(scores, lines, strict=True), key=lambda one: -one[0])[:_MOST_NEAREST]:
            if score >= LEAST_LIKENESS:
                axis.nearness[position] = score


def _rank_with_history(
    document: Document, asking: Query, sentences: list[Sentence], summary: TableSummary, settings: TextView
) -> list[Sentence]:
    """A sentence counts if it fits the question, fits the conversation, or was used in it."""
    alone = [sentence.probability for sentence in sentences]
    rank_sentences(ranker_features(asking, sentences, summary), sentences, settings.sentence_weights)
    used = {mention.evidence.get("sentence") for turn in document.history[-MOST_TURNS:] for mention in turn.operands}
    for sentence, probability in zip(sentences, alone, strict=True):
        sentence.probability = max(probability, 0.7 * sentence.probability, 0.5 * (sentence.text in used))
    return sorted(sentences, key=lambda sentence: -sentence.probability)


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
