"""Reduces a question to what it asks of this document, and gives the glossary that it is to be read with."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from ...tables.document import Document
from ...text.asides import Request, set_asides
from ...text.definitions import with_definitions, with_shares
from ...text.glossary import Glossary
from ...text.periods import find_periods
from ...text.stems import stems
from ..evidence.derived_metrics import can_work_out
from ..evidence.report_labels import ReportGlossary
from ..evidence.sheets import Sheet
from .deadlines import set_report_date_aside
from .owners import set_owner_aside

_MOST_LABELS = 5000
_UNADJUSTED = re.compile(r"\bunadjusted\b", re.IGNORECASE)
_SO_MANY_YEARS = re.compile(r"\b(\d)[- ](?:year|yr)\b(?:(?= (average|avg|mean))|(?=.*\bcagr))", re.IGNORECASE)
# Of one period in a primary statement, an item has one number.
_FILLER = re.compile(r"(?<=\d )(?:total )?amount of\b|(?<=the )(?:total )?amount of\b", re.IGNORECASE)
_LAST_QUARTER = re.compile(r"\b(?:last|final) quarter(?= of (?:FY ?|fiscal )?\d\d)", re.IGNORECASE)
_BRACKETS = re.compile(r"\(([^()]*)\)")


def read_request(document: Document, sheets: Sequence[Sheet]) -> tuple[Request, Glossary]:
    glossary = document.glossary
    primary = [sheet for sheet in sheets if sheet.is_primary]
    if primary:
        glossary = ReportGlossary.of(
            glossary, [line.label for one in primary if one.kind == "income" for line in one.items]
        )
        _name_fiscal_years(primary, document.question)
    lines = [line for sheet in sheets for line in (*sheet.columns, *sheet.rows[:_MOST_LABELS])]
    labels = {text for line in lines for text in (line.label, line.section)}
    titles = [f"{sheet.title} {sheet.table.corner}" for sheet in sheets]
    kinds = {sheet.kind for sheet in primary or sheets}
    request = set_asides(document.question, kinds, partial(_names_an_item, glossary=glossary, labels=labels))
    _set_repetitions_aside(request, glossary)
    _set_count_of_years_aside(request)
    if len(sheets) == 1 and not document.passages:
        set_report_date_aside(request, sheets[0])
    for found in _LAST_QUARTER.finditer(request.kept):
        request.blank(*found.span(), leaving="Q4")
    if primary and len(find_periods(request.kept)) == 1:
        request.kept = _FILLER.sub(lambda found: " " * len(found[0]), request.kept)
    if primary or not any(map(_UNADJUSTED.search, labels)):
        request.unadjusted = bool(_UNADJUSTED.search(request.kept))
        request.kept = _UNADJUSTED.sub(lambda found: " " * len(found[0]), request.kept)
    known = {word for text in (*labels, *titles) for word in stems(text)}
    set_owner_aside(request, document, known, [*titles, *labels])
    glossary = with_definitions(request, glossary, partial(can_work_out, sheets))
    return request, with_shares(request.text, glossary)


def _names_an_item(text: str, glossary: Glossary, labels: Collection[str]) -> bool:
    words = stems(text)
    return any(glossary.named_in(words)) or any(set(words).issuperset(stems(label) or ["-"]) for label in labels)


def _set_repetitions_aside(request: Request, glossary: Glossary) -> None:
    """As in "return on assets (ROA)"."""
    for found in _BRACKETS.finditer(request.kept):
        own, before = glossary.of_label(found[1]), list(glossary.named_in(stems(request.kept[: found.start()])))
        if own and before and before[-1][0] is own[0] and not find_periods(found[1]):
            request.blank(*found.span())


def _set_count_of_years_aside(request: Request) -> None:
    """The 3 of "3-year average for 2022 to 2024" is in the years already, and would pass for an amount."""
    years = {period.year for period in find_periods(request.kept) if period.year}
    for found in _SO_MANY_YEARS.finditer(request.kept) if len(years) > 1 else ():
        if int(found[1]) == max(years) - min(years) + bool(found[2]):
            request.blank(*found.span())


def _name_fiscal_years(sheets: Sequence[Sheet], question: str) -> None:
    """A year of 52 weeks that ends on January 2, 2021 is 2020, unless the question goes by dates."""
    if not any(period.month for period in find_periods(question)):
        for line in (line for sheet in sheets for line in sheet.periods):
            line.periods = [
                replace(one, year=one.year - 1, month=12, day=31)
                if one.year and one.month == 1 and 0 < (one.day or 0) < 8
                else one
                for one in line.periods
            ]
