"""Lays out a table: its header once, then each row as its label and one token for each number."""

import zlib
from dataclasses import replace
from itertools import takewhile

from ...programs.program import spell_number
from ...text.loose_matching import LooseQuery
from ...text.matching import Match, Query
from ...text.stems import NOWHERE, Span, stems_with_spans, weight
from ...views.layout import Layout
from ...views.mentions import Derivation, Mention
from ...views.view import TextView
from ..evidence.derived_periods import mean_of
from ..evidence.evidence import Evidence
from ..evidence.relevance import LABEL_WORDS, TITLE_WORDS, Axis, TableView, shorten
from ..evidence.sheets import Amount, Line
from ..question.asked_periods import joined
from ..question.question import is_inherited
from .features import Mark, Place, readings
from .series import lay_out_series


def write_words(layout: Layout, evidence: Evidence, text: str, *marks: Mark) -> Span:
    """Appends text, and marks the words and periods that the question has too."""
    query, (start, end) = evidence.query, layout.write(text, *marks)
    periods = query.periods_in(text)
    for word, first, last in stems_with_spans(text, periods):
        if weight(word) > 0.1:
            if query.has(word):
                layout.marks.append((start + first, start + last, Mark.ASKED))
            if evidence.earlier and evidence.earlier.has(word):
                layout.marks.append((start + first, start + last, Mark.ASKED_EARLIER))
    for period in periods:
        if any(map(period.matches, query.periods)):
            layout.marks.append((start + period.start, start + period.end, Mark.ASKED_PERIOD))
    return start, end


def lay_out_table(layout: Layout, evidence: Evidence, view: TableView, order: int, settings: TextView) -> None:
    query, sheet, first_key = evidence.query, view.sheet, 100 * order
    title, headers = _write_header(layout, evidence, view, with_name=evidence.is_full)
    columns = [view.columns.lines[position] for position in view.columns.chosen]
    largest = {
        line: max(
            (abs(row.cells[line.of.index].value) for row in view.table.rows if line.of.index in row.cells), default=0
        )
        for line in columns
    }
    common = Place("", NOWHERE, title=title, traits=_table_traits(evidence, view, order), keys={"table": order + 1})
    column_places = {
        position: _line_place(common, view, view.columns, position, header, first_key + key)
        for key, (position, header) in enumerate(zip(view.columns.chosen, headers, strict=True), 1)
    }

    row_places, section = {}, ""
    for key, position in enumerate(view.rows.chosen, first_key + 1):
        row = view.rows.lines[position]
        if row.section and row.section != section:
            write_words(layout, evidence, f"{shorten(row.section, 10)} : ", Mark.LABEL)
        section = row.section
        label = write_words(layout, evidence, shorten(row.label), Mark.LABEL, *_marks(view.rows, position))
        row_places[position] = row_place = _line_place(common, view, view.rows, position, label, key)
        for column, column_place in zip(columns, column_places.values(), strict=True):
            if (cell := sheet.quantity(row.of, column.of)) is None:
                continue
            layout.write(" ")
            place = _cell_place(
                row_place, column_place, layout.write(settings.placeholder or f"{cell.value:.12g}"), query
            )
            place.traits["largest_in_column"] = abs(cell.value) == largest[column]
            mentions = _cell_mentions(view, row, column, place)
            if position in view.rows.keeps_sign:
                unwanted = "unsigned" if view.rows.keeps_sign[position] else "negative"
                mentions = [one for one in mentions if not one.features[unwanted]]
            layout.mentions += mentions
        layout.write(" ; ")
    layout.mentions += lay_out_series(view, row_places, column_places, evidence.is_full)


def _write_header(layout: Layout, evidence: Evidence, view: TableView, with_name: bool) -> tuple[Span, list[Span]]:
    """Writes the words that open every header only once."""
    table = view.table
    headers = [shorten(view.columns.lines[position].label).split() for position in view.columns.chosen]
    openings = zip(*(words[:-1] for words in headers), strict=False)
    shared = len(list(takewhile(lambda words: len(set(words)) == 1, openings))) * (len(headers) > 1)
    name = f"{table.sheet} : " if with_name and table.sheet else ""
    lead = [
        shorten(f"{name}{table.caption} {table.corner}", TITLE_WORDS if with_name else LABEL_WORDS),
        *headers[0][:shared],
    ]
    title = write_words(layout, evidence, " ".join(lead), Mark.HEADER)
    spans = []
    for position, words in zip(view.columns.chosen, headers, strict=True):
        layout.write(" | ")
        spans.append(
            write_words(layout, evidence, " ".join(words[shared:]), Mark.HEADER, *_marks(view.columns, position))
        )
    layout.write(" ; ")
    return title, spans


def _marks(axis: Axis, position: int) -> list[Mark]:
    return [Mark.BEST_LABEL] * axis.matches[position].is_best + [Mark.DERIVED] * axis.lines[position].is_derived


def _table_traits(evidence: Evidence, view: TableView, order: int) -> dict[str, float]:
    periods = evidence.query.periods
    answered = {timing.span for axis in view.axes for timing in axis.timings if timing.asked}
    return {
        "no_period_asked": not periods,
        "period_missing": len(answered) < len(periods),
        "period_inherited": any(map(is_inherited, periods)),
        "first_table": order == 0,
        "several_tables": len(evidence.tables) > 1,
        "primary": bool(view.table.raw.get("primary")),
        "title_precision": view.title.precision,
        "title_best": view.title.is_best,
        "title_earlier": view.earlier_title.precision,
        "table_recency": view.recency,
    }


def _line_place(common: Place, view: TableView, axis: Axis, position: int, label: Span, key: int) -> Place:
    line, match, timing = axis.lines[position], axis.matches[position], axis.timings[position]
    name = "row" if axis is view.rows else "column"
    printed = len(view.table.rows if name == "row" else view.table.columns)
    traits = common.traits | {
        f"first_{name}": position == 0,
        f"last_{name}": position == printed - 1,
        f"total_{name}": line.of.is_total,
        f"{name}_recency": axis.recency[position],
        f"{name}_earlier": axis.earlier[position].precision,
    }
    # Only where they hold, so that a cell has those of both its row and its column.
    months = getattr(line.periods[-1], "months", None) if line.periods else None
    flags = {
        "derived_period": line.parts,
        "derived_metric": line.note,
        "monthly": months == 1,
        "quarterly": months == 3,
    }
    flags["reworded"] = match.precision and not axis.stems[position] <= {w for w, _, _ in stems_with_spans(line.label)}
    traits |= {flag: 1.0 for flag, holds in flags.items() if holds}
    keys = common.keys | ({"length": months} if months else {})
    if (name == "column") == view.sheet.periods_run_down:
        keys["label"] = _key(line.label)
    words = (axis.stems[position] | view.title_words) & view.stems | line.words
    identity = (line.section, line.label)
    about = {"periods": line.periods, "words": frozenset(words), "labels": (line.label,)}
    if name == "column":
        about["place"] = (view.number, None, identity)
        place = replace(common, header=label, column=match, column_timing=timing, column_key=key)
    else:
        section = view.sections.get(line.section, Match())
        traits |= {"section_match": section.precision, "section_best": section.is_best}
        keys["section"] = _key(line.section) if line.section else 0
        about["words"] = frozenset(words | view.section_stems.get(line.section, set()) & view.stems)
        about |= {"place": (view.number, identity, None), "labels": (line.label, line.section, view.table.sheet or "")}
        place = replace(common, label=label, row=match, row_timing=timing, row_key=key)
    place.origin, place.own, place.traits, place.keys, place.about = name, label, traits, keys, about
    return place


def _cell_place(row: Place, column: Place, own: Span, query: Query) -> Place:
    place = replace(column, origin="cell", own=own, label=row.label, row=row.row, row_timing=row.row_timing)
    place.row_key, place.traits, place.keys = row.row_key, row.traits | column.traits, row.keys | column.keys
    periods = [*row.about["periods"], *column.about["periods"]]
    if periods and isinstance(query, LooseQuery):
        periods = joined(periods)
        place.traits["period_same_cell"] = any(one.same(other) for one in query.periods for other in periods)
    label, section, sheet = row.about["labels"]
    place.about = {
        "periods": periods,
        "words": row.about["words"] | column.about["words"],
        "labels": (label, column.about["labels"][0], section, sheet),
        "place": (*row.about["place"][:2], column.about["place"][2]),
    }
    return place


def _cell_mentions(view: TableView, row: Line, column: Line, place: Place) -> list[Mention]:
    sheet = view.sheet
    if (amount := sheet.derived.get((row.of.index, column.of.index))) is None:
        return sheet.cells.mentions(row.of, column.of, place)
    parts, note = row.parts or column.parts, row.note or column.note
    amounts = [(amount, False)]
    if parts and not (note or amount.unit.fraction or amount.is_closing):
        amounts.append((mean_of(amount, len(parts)), True))
    mentions = []
    for total, is_mean in amounts:
        for mention in _derived_readings(total, place):
            mention.features["mean"], mention.note = is_mean, note
            mention.features["is_sum"] = len(amounts) > 1 and not is_mean
            mentions.append(mention)
    return mentions


def _derived_readings(amount: Amount, place: Place) -> list[Mention]:
    """With its sign and without; a percentage only as a fraction."""
    quantity = amount.as_quantity()
    found = [one for one in readings(quantity, place, {}, amount.unit, None) if not one.unit.points]
    for mention in found:
        is_unsigned = mention.features["unsigned"]
        mention.value = abs(amount.value) if is_unsigned else amount.value
        mention.name, mention.evidence = spell_number(mention.value), {}
        mention.derivation = Derivation("abs" if is_unsigned else "lookup", (amount.source,))
    return found


def _key(label: str) -> int:
    """A number that a float holds exactly."""
    return 1 + zlib.crc32(label.casefold().encode()) % 1_000_003
