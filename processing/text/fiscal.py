"""Years that do not open in January. Such a year is named after the calendar year in which it ends."""

import re

from .interval import MONTHS, Period
from .numerals import YEAR
from .stems import Span

_MONTH = rf"({'|'.join(name[:3] for name in MONTHS)})[a-z]*"
_DAY = r"(?:(?:the )?\d\d?(?:st|nd|rd|th)? (?:of )?)?"
_SAYS_FISCAL = re.compile(
    r"\b(?:fiscal|financial (?:year|quarter)|tax year|(?:q\d|h\d)?fy|(?-i:F)\d\d\b"
    r"|years? (?:that )?(?:start|begin|end|run))",
    re.IGNORECASE,
)
_OPENING = re.compile(
    rf"\b(?:(?:start|begin|open)\w* (?:in |on |from |with |each |every )?{_DAY}{_MONTH}(?: \d\d?(?:st)?\b)?"
    rf"|(?:end|clos)\w* (?:in |on |with |is |each |every )?{_DAY}{_MONTH}(?: \d\d?(?:th|st)?\b)?"
    rf"|{_DAY}{_MONTH}(?: 1(?:st)?\b)?(?:,? {YEAR}|[- ]\d\d)? ?(?:to|through|[-–]) ?{_DAY}{_MONTH}(?: 3\d\b)?)",
    re.IGNORECASE,
)


def says_fiscal(text: str) -> bool:
    return bool(_SAYS_FISCAL.search(text))


def find_opening(text: str) -> tuple[int, Span] | None:
    """The first month of the year that a text describes, and where it says so."""
    for match in _OPENING.finditer(text):
        opens, ends, first, last = (
            [month[:3] for month in MONTHS].index(name.lower()) + 1 if name else 0 for name in match.groups()
        )
        if first == last % 12 + 1 if first else says_fiscal(text):
            return opens or first or ends % 12 + 1, match.span()
    return None


def opening_for(question: str, title: str) -> int:
    """The title's first month of the year, unless the question names a year and does not call it fiscal."""
    is_ended_early = re.search(r"(?:months?|weeks|quarter|period) end", title, re.IGNORECASE)
    found = None if is_ended_early else find_opening(title)
    return found[0] if found and (says_fiscal(question) or not re.search(YEAR, question)) else 1


def in_the_calendar(period: Period, opens: int) -> Period:
    """The months that a fiscal year, half or quarter covers."""
    return period.earlier(13 - opens) if period.year else period.in_year(2000).earlier(13 - opens).in_year(None)
