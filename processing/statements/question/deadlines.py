"""Tells the date of a table's numbers from dates that its rows merely list, such as when each lease expires."""

import re
from collections.abc import Sequence

from ...text.asides import Request
from ...text.periods import find_periods
from ...text.stems import stems, weight
from ..evidence.sheets import Line, Sheet

_DEADLINE = re.compile(r"\b(?:expir|matur|amend|renew|deadline|due\b|until\b|terminat)", re.IGNORECASE)
_ALSO_ASKS_FOR_ONE = re.compile(r"\b(?:ends|ending|end in|runs? out|laps\w+|repa[iy]\w*|payable)\b", re.IGNORECASE)
_AS_OF = re.compile(r"\b(?:in|as of|as at|at the end of) $", re.IGNORECASE)


def set_report_date_aside(request: Request, sheet: Sheet) -> None:
    """ "The floor area of Elm Street in 2024" is not about the lease that expires in 2024."""
    periods, text = find_periods(request.kept), request.kept
    if len(periods) != 1 or _DEADLINE.search(text) or _ALSO_ASKS_FOR_ONE.search(text):
        return
    as_of = _AS_OF.search(text, 0, periods[0].start)
    if as_of and _has_only_deadlines(sheet) and _names_one_row(text, sheet.rows):
        request.unchecked_period = text[periods[0].start : periods[0].end]
        request.blank(as_of.start(), periods[0].end)


def _has_only_deadlines(sheet: Sheet) -> bool:
    """They follow each row's name. Under "Year of maturity" alone, the dates are the rows' names."""
    dated = [row for row in sheet.rows if row.periods]
    if not dated or any(column.periods for column in sheet.columns) or find_periods(sheet.title):
        return False
    if not all(found[0].start for row in dated if (found := find_periods(row.label))):
        return False
    is_in_each = all(_DEADLINE.search(row.label) for row in dated)
    return not any(find_periods(row.section) for row in dated) and (
        is_in_each or bool(_DEADLINE.search(sheet.table.corner))
    )


def _names_one_row(question: str, rows: Sequence[Line]) -> bool:
    asked = {word for word in stems(question) if weight(word) == 1}
    shared = [0, *sorted(len(asked.intersection(stems(row.undated))) for row in rows)]
    return shared[-1] > shared[-2]
