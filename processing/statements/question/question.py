"""Reads a question against its document and the conversation so far."""

from collections.abc import Sequence
from dataclasses import replace

from ...tables.document import Document
from ...text.document import Turn
from ...text.fiscal import opening_for
from ...text.glossary import Glossary
from ...text.interval import Period
from ...text.loose_matching import LooseQuery, vocabulary_of
from ...text.periods import find_periods, respell_short_forms, spell_periods
from ..evidence.sheets import Sheet
from .asked_periods import asked_periods, ranges_in, trailing_range, whole_years, with_calendar_parts

MOST_TURNS = 3  # That the model is shown.
_MOST_LABELS = 20_000
_MOST_CHARACTERS = 200_000


def spell_question(question: str) -> str:
    return spell_periods(" ".join(question.split()))


def read_question(
    question: str, document: Document, sheets: Sequence[Sheet], glossary: Glossary
) -> tuple[LooseQuery, LooseQuery | None]:
    """The question, and the earlier ones together. A follow-up that names no period has that of the turn before."""
    lines = [line for sheet in sheets for line in (*sheet.columns, *sheet.rows[:_MOST_LABELS])]
    prose = " ".join(passage["text"] for passage in document.passages)[:_MOST_CHARACTERS]
    texts = {prose, *(sheet.title for sheet in sheets), *(sheet.table.corner for sheet in sheets)}
    vocabulary = vocabulary_of(texts.union(*((line.label, line.section) for line in lines)))
    years = {period.year for line in lines for period in line.periods if period.year}
    years = years or {period.year for period in find_periods(prose[:5000]) if period.year}
    has_days = any(p.day and p.day < 28 and p.months is None for line in lines for p in line.periods)

    def spelled(question: str) -> str:
        return spell_question(respell_short_forms(" ".join(question.split()), () if has_days else years))

    opens, turns = _opening(question, sheets), document.history[-MOST_TURNS:]
    text = with_calendar_parts(spelled(question), opens)
    before = _periods_of(turns)
    latest = _end_of_actuals(sheets)
    periods = asked_periods(text, latest, before, opens) or trailing_range(text, latest)
    ranges, implied = ranges_in(text, periods), whole_years(text, periods or before, latest, opens)
    if not periods:
        # Each needs a span of its own, and none has words in this question.
        periods = [replace(one, start=len(text), end=len(text) - index - 1) for index, one in enumerate(before)]
    earlier = " ; ".join(spelled(turn.question) for turn in reversed(turns))
    return (
        LooseQuery(text, periods, ranges, glossary, vocabulary, implied),
        LooseQuery(earlier, (), (), glossary, vocabulary) if turns else None,
    )


def is_inherited(period: Period) -> bool:
    return period.end < period.start


def _opening(question: str, sheets: Sequence[Sheet]) -> int:
    """The first month of the year, for sheets of months. Those that print quarters or years name them as asked."""
    lengths = {period.months for sheet in sheets for line in sheet.periods for period in line.periods}
    if lengths != {1}:
        return 1
    return max(opening_for(question, f"{sheet.title} {sheet.table.corner}") for sheet in sheets)


def _periods_of(turns: Sequence[Turn]) -> Sequence[Period]:
    return next((turn.periods for turn in reversed(turns) if turn.periods), ())


def _end_of_actuals(sheets: Sequence[Sheet]) -> Period | None:
    """The last month or quarter that every sheet has: a budget runs on past it."""
    ends: list[Period] = []
    for sheet in sheets:
        short = [
            (period, any(sheet.has(*sheet.position(item, line)) for item in sheet.items[:20]), line)
            for line in sheet.periods[-400:]
            for period in line.periods
            if period.months in (1, 3)
        ]
        latest: dict[tuple, Period] = {}
        for period, filled, line in short:
            if filled and period.order >= latest.get(line.group, period).order:
                latest[line.group] = period
        ends += latest.values()
    return min(ends, key=lambda period: period.order, default=None)
