"""Lays out a report: the question, then the chosen tables, then the chosen sentences."""

from collections import Counter
from dataclasses import replace
from typing import Any

from ...programs.program import step_index
from ...text.matching import Match
from ...text.quantities import Quantity, find_quantities
from ...text.sentences import Sentence
from ...text.stems import NOWHERE, Span, weight
from ...text.words import EMPTY_STEMS
from ...views.layout import Layout
from ...views.mentions import SCALE_WORDS, Mention, Unit
from ...views.view import TextView
from ..evidence.evidence import Evidence
from .features import Mark, Place, readings
from .history import lay_out_history, mark_reuse
from .prose_numbers import find_comparatives, name_of, periods_of, words_near
from .table import lay_out_table, write_words
from .units import asked_scale, in_other_units

# Sentences are numbered apart from rows, and a sentence's numbers apart from columns.
_FIRST_SENTENCE_KEY = 1000


def lay_out_report(evidence: Evidence, settings: TextView) -> Layout:
    layout, placeholder, turns = Layout(dropped=evidence.dropped), settings.placeholder, evidence.document.history
    layout.write(evidence.query.text, Mark.QUESTION)
    answers = lay_out_history(layout, turns, placeholder)
    layout.end_question()
    _mark_question(layout, evidence, EMPTY_STEMS if evidence.is_full else frozenset())
    _offer_numbers_of_the_question(layout, evidence)
    for order, view in enumerate(evidence.tables):
        lay_out_table(layout, evidence, view, order, settings)
    query = evidence.query
    matches = query.match_all([query.label_stems(sentence.text) for sentence in evidence.sentences])
    for key, (sentence, match) in enumerate(zip(evidence.sentences, matches, strict=True), _FIRST_SENTENCE_KEY):
        _lay_out_sentence(layout, evidence, sentence, match, key, settings)
    _tell_series_apart(layout.mentions)
    layout.mentions += answers
    if turns:
        mark_reuse(layout.mentions, turns)
    _mark_coverage(layout.mentions, evidence)
    if evidence.is_full:
        layout.mentions += in_other_units(layout.mentions, _scale_to_offer(layout, evidence))
    return layout


def _scale_to_offer(layout: Layout, evidence: Evidence) -> float | None:
    """The question's, or else the latest that the conversation asked for."""
    if found := asked_scale(evidence.query.text):
        layout.marks.append((*found[1], Mark.ASKED_UNIT))
        return found[0]
    return next((found[0] for turn in evidence.document.history[::-1] if (found := asked_scale(turn.question))), None)


def _mark_coverage(mentions: list[Mention], evidence: Evidence) -> None:
    """How much of what the question names, and the input has, each operand's labels account for."""
    known = sum(weight(word) for word in evidence.known_stems if weight(word) > 0.1) or 1.0
    shares = {
        words: sum(w for w in map(weight, words & evidence.known_stems) if w > 0.1) / known
        for words in {m.words for m in mentions}
    }
    best = max(shares.values(), default=0.0)
    for mention in mentions:
        mention.features["coverage"] = share = shares[mention.words]
        mention.features["best_coverage"] = share > 0 and share > best - 1e-6


def _tell_series_apart(mentions: list[Mention]) -> None:
    """A program names a row or a column by its label, so two with one label need different names."""
    counts: Counter[str] = Counter()
    for mention in mentions:
        if mention.kind == "series":
            if step_index(mention.name) is not None or mention.name.startswith("{"):
                mention.name = f"row {mention.name}"
            counts[mention.name] += 1
            if counts[mention.name] > 1:
                mention.name = f"{mention.name} [{counts[mention.name]}]"


def _mark_question(layout: Layout, evidence: Evidence, never_missed: frozenset[str]) -> None:
    """Marks its words and periods by where the input has them."""
    query = evidence.query
    rows, columns = [view.rows for view in evidence.tables], [view.columns for view in evidence.tables]
    places = {
        Mark.IN_LABELS: {word for axis in rows for position in axis.chosen for word in axis.stems[position]},
        Mark.IN_HEADERS: {word for axis in columns for position in axis.chosen for word in axis.stems[position]},
        Mark.IN_SENTENCES: {word for sentence in evidence.sentences for word in query.in_its_words(sentence.text)},
        Mark.IN_TITLES: set().union(
            *(words for view in evidence.tables for words in (view.title_stems, *view.section_stems.values()))
        ),
        Mark.IN_GLOSSARY: {word for words in getattr(query, "entries", {}).values() for word in words},
        Mark.NOT_IN_INPUT: query.stems - evidence.known_stems - never_missed,
    }
    telling = {word: query.text[start:end] for word, start, end in query.words if weight(word) == 1}
    layout.unknown_words = [text for word, text in telling.items() if word in places[Mark.NOT_IN_INPUT]]
    layout.known_words = len(telling.keys() & evidence.known_stems)
    for word, start, end in query.words:
        layout.marks += [(start, end, mark) for mark, words in places.items() if word in words and weight(word) > 0.1]

    offered = [period for axis in rows + columns for position in axis.chosen for period in axis.lines[position].periods]
    texts = [sentence.text for sentence in evidence.sentences]
    texts += [f"{view.table.caption[:1000]} {view.table.corner} {view.table.sheet or ''}" for view in evidence.tables]
    offered += [period for text in texts for period in query.periods_in(text)]
    for period in (period for period in query.periods if period.start < period.end):
        marks = [Mark.PERIOD_FOUND if any(map(period.matches, offered)) else Mark.PERIOD_MISSING]
        if evidence.is_full and not any(period.same(other) or period.holds(other) for other in offered):
            marks += [Mark.PERIOD_ONLY_COARSER] * (Mark.PERIOD_FOUND in marks)
        if query.earliest is not query.latest:
            marks += [Mark.EARLIEST_PERIOD] * (period is query.earliest) + [Mark.LATEST_PERIOD] * (
                period is query.latest
            )
        layout.marks += [(period.start, period.end, mark) for mark in marks]


def _offer_numbers_of_the_question(layout: Layout, evidence: Evidence) -> None:
    query, document = evidence.query, evidence.document
    # The layout has the question respelled; the evidence points into it as it was typed.
    position = 0
    for quantity in find_quantities(evidence.request.kept, document.decimal_mark):
        start = query.text.find(quantity.text, position)
        if not quantity.is_date and start >= 0:
            position = start + len(quantity.text)
            span = [quantity.start, quantity.end]
            source = {"text": quantity.text, "file": None, "source": "question", "span": span}
            source |= {"sentence": document.question, "sentence_span": span}
            place = Place("question", (start, position))
            layout.mentions += readings(quantity, place, source, Unit(quantity.currency, quantity.scale), None)


def _lay_out_sentence(
    layout: Layout, evidence: Evidence, sentence: Sentence, match: Match, key: int, settings: TextView
) -> None:
    query, text, placeholder = evidence.query, sentence.text, settings.placeholder
    quantities = [found for found in find_quantities(text, evidence.document.decimal_mark) if not found.is_date]
    first_character, written, spans = layout.length, 0, []
    for quantity in quantities:
        write_words(layout, evidence, text[written : quantity.start], Mark.SENTENCE)
        layout.write(f" {quantity.currency or ''} ", Mark.SENTENCE)
        is_short = quantity.in_words or (quantity.value in range(32) and not (quantity.currency or quantity.percent))
        spans.append(layout.write(placeholder if placeholder and not is_short else _digits(quantity), Mark.SENTENCE))
        layout.write(f"{' %' * quantity.percent}{SCALE_WORDS.get(quantity.scale, '')} ", Mark.SENTENCE)
        written = quantity.end
    write_words(layout, evidence, text[written:] + " ", Mark.SENTENCE)

    compared = find_comparatives(text, quantities) if evidence.is_full else []
    earlier, nearby = evidence.earlier, words_near(text, quantities, compared)
    neighbours = query.match_all([query.label_stems(near) for near in nearby])
    before_matches = earlier.match_all([earlier.label_stems(near) for near in nearby]) if earlier else []
    words = frozenset(query.stems.intersection(query.in_its_words(text)))
    timings = query.time_all(periods_of(query.periods_in(text), text, quantities, compared))
    for index, (quantity, span) in enumerate(zip(quantities, spans, strict=True)):
        before: Span = (max(first_character, span[0] - 50), span[0])
        after: Span = (span[1], min(layout.length, span[1] + 30))
        place = Place("sentence", span, before, after, neighbours[index], replace(match, span=NOWHERE))
        place.column_timing, place.row_key, place.column_key = timings[index], key, _FIRST_SENTENCE_KEY + index
        place.traits = {"sentence_probability": sentence.probability, "no_period_asked": not query.periods}
        place.traits |= {"first_column": index == 0, "last_column": index == len(quantities) - 1}
        place.traits["also_in_table"] = f"{abs(quantity.value):.12g}" in evidence.summary.numbers
        source: dict[str, Any] = {"text": quantity.text, "file": sentence.passage.get("file")}
        source |= {"source": "context", "sentence": text}
        source["span"] = [sentence.start + quantity.start, sentence.start + quantity.end]
        source["sentence_span"] = [quantity.start, quantity.end]
        source |= {"page": sentence.passage["page"]} if "page" in sentence.passage else {}
        place.about = {"words": words, "place": (text, quantity.start), "labels": (name_of(text, quantities, index),)}
        place.traits["row_earlier"] = before_matches[index].precision if before_matches else 0.0
        layout.mentions += readings(quantity, place, source, Unit(quantity.currency, quantity.scale), None)


def _digits(quantity: Quantity) -> str:
    return f"{quantity.value:.12g}"
