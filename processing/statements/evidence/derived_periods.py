"""Adds up months to the quarter, the half or the year to date that a question asks about, as one more line."""

import re
from collections.abc import Sequence

from ...text.interval import Period
from ...views.mentions import Derivation
from .sheets import Amount, Line, Sheet

_MOST_GROUPS = 4
_AT_THE_END = re.compile(r"\b(?:closing|ending|end of|(?:month|quarter|period|year)[- ]end|headcount)\b", re.IGNORECASE)


def add_periods(
    sheet: Sheet, asked: Sequence[Period], ranges: Sequence[Period] = (), implied: Sequence[Period] = ()
) -> None:
    """Each asked period, and those that it may be compared with, wherever the sheet has all of its parts."""
    groups: dict[tuple, list[Line]] = {}
    for line in sheet.periods:
        if len(line.periods) == 1 and line.periods[0].months:
            groups.setdefault((line.group, line.periods[0].months), []).append(line)
    groups = {key: lines for key, lines in groups.items() if key[1] < 12 and len(lines) > 1}
    if not sheet.can_derive or len(groups) > _MOST_GROUPS:
        return
    for (group, _), lines in sorted(groups.items(), key=lambda item: -item[0][1]):
        dated = [_in_its_latest_year(period, lines) for period in ranges or asked]
        compared = [other for one in dated for other in (one.previous, one.earlier(12))] if len(dated) == 1 else []
        for period in (*dated, *compared, *(asked if ranges else ()), *implied):
            is_there = any(line.group == group and any(map(period.same, line.periods)) for line in sheet.periods)
            if not is_there and (parts := _parts(period, lines)):
                _add(sheet, period, parts)


def mean_of(total: Amount, count: int) -> Amount:
    return Amount(total.value / count, total.unit, Derivation("divide", (total.source, f"const_{count}")))


def _in_its_latest_year(period: Period, lines: list[Line]) -> Period:
    years = sorted({line.periods[0].year for line in lines if line.periods[0].year}, reverse=True)
    dated = (Period.ending(year, period.last_month, period.months or 1) for year in years if not period.year)
    return next((one for one in dated if _parts(one, lines)), period)


def _parts(period: Period, lines: list[Line]) -> list[Line]:
    parts = sorted((line for line in lines if period.holds(line.periods[0])), key=lambda line: line.periods[0].order)
    is_whole = len({line.periods[0].order for line in parts}) == len(parts)
    return parts if is_whole and sum(line.periods[0].months for line in parts) == period.months else []


def _may_be_of(year: int, sheet: Sheet, item: Line) -> bool:
    """Months without a year are of that of their row. In a report of many years, they are not of just any."""
    years = {period.year for period in item.periods if period.year}
    return year in years if years else "page" not in sheet.table.raw


def _add(sheet: Sheet, period: Period, parts: list[Line]) -> None:
    line = sheet.add_line(sheet.periods, f"{parts[0].undated} {period}".strip(), [period], like=parts[0])
    line.parts, line.group, line.undated = parts, parts[0].group, parts[0].undated
    for item in sheet.items:
        amounts = [amount for part in parts if (amount := sheet.amount(*sheet.position(item, part)))]
        if len(amounts) < len(parts) or len({amount.unit.scale for amount in amounts}) > 1:
            continue
        if period.year and not parts[0].periods[0].year and not _may_be_of(period.year, sheet, item):
            continue
        if _AT_THE_END.search(f"{item.section} {item.label}"):
            sheet.put(item, line, amounts[-1]._replace(is_closing=True))
            continue
        total = amounts[0]
        for amount in amounts[1:]:
            total = Amount(total.value + amount.value, total.unit, Derivation("add", (total.source, amount.source)))
        # Percentages do not add up.
        sheet.put(item, line, mean_of(total, len(parts)) if total.unit.fraction else total)
