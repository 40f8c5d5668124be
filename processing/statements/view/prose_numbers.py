"""What each number of a sentence is a number of: the words that name it, and its period."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...text.interval import Period
from ...text.quantities import Quantity

_WORDS_BEFORE = 9
_WORDS_AFTER = re.compile(r"(?:\s*[^\s,;.]+){0,5}")
_COMPARES = re.compile(
    r"(?:\b(?:compared (?:with|to)|against|versus|vs\.?|from)|\([^():]{2,25}:) *[$€£¥]? *$", re.IGNORECASE
)
_GOES_ON_TO = re.compile(r"(?: \w+){0,4} to [$€£¥]? ?\d")
_BEFORE_ITS_PERIOD = re.compile(
    r"(?: [mb]illion)?(?: (?:in|for|at|as|of|during|the|end|fiscal|year))* ?", re.IGNORECASE
)


class Comparative(NamedTuple):
    """The earlier figure in "rose to 5.1 from 4.8 in 2023" or in "5.1 (2023: 4.8)"."""

    own: int  # Among the sentence's numbers.
    current: int
    start: int  # Its own period begins within these characters.
    end: int


def find_comparatives(text: str, quantities: list[Quantity]) -> list[Comparative]:
    found = []
    for index, quantity in enumerate(quantities[1:], 1):
        cue = _COMPARES.search(text, quantities[index - 1].end, quantity.start)
        kind = (quantity.percent, quantity.currency)
        # A percentage may stand between the two, as in "$5.1, up 6% from $4.8".
        alike = [k for k in range(max(index - 2, 0), index) if (quantities[k].percent, quantities[k].currency) == kind]
        if cue and alike and not _GOES_ON_TO.match(text, quantity.end):
            after = _BEFORE_ITS_PERIOD.match(text, quantity.end)
            found.append(Comparative(index, alike[-1], cue.start(), after.end() if after else quantity.end))
    return found


def name_of(text: str, quantities: list[Quantity], index: int) -> str:
    """The last few words before a number, which stand in for its label."""
    start = quantities[index - 1].end if index else 0
    words = re.split(r"[,;:()]", text[max(start, quantities[index].start - 60) : quantities[index].start])
    return " ".join(next((part for part in reversed(words) if part.strip()), quantities[index].text).split()[-5:])


def words_near(text: str, quantities: list[Quantity], compared: list[Comparative]) -> list[str]:
    """A comparative is a number of the same thing as its current figure."""
    near = [_neighbours(text, quantities, index) for index in range(len(quantities))]
    for one in compared:
        near[one.own] = near[one.current]
    return near


def _neighbours(text: str, quantities: list[Quantity], index: int) -> str:
    """The words around a number, as far as the numbers beside it. The members of a list share the words before it."""
    first = index
    while first > 0 and quantities[first].start - quantities[first - 1].end < 8:
        first -= 1
    start = max(quantities[first - 1].end if first else 0, quantities[first].start - 120)
    # The mark keeps the place of the number, to which a last word may be glued.
    before = " ".join(f"{text[start : quantities[first].start]}#".split()[-_WORDS_BEFORE - 1 :])
    end = quantities[index + 1].start if index + 1 < len(quantities) else len(text)
    after = _WORDS_AFTER.match(text, quantities[index].end, end)
    return f"{before} {after[0] if after else ''}"


def periods_of(
    periods: Sequence[Period], text: str, quantities: list[Quantity], compared: list[Comparative]
) -> list[list[Period]]:
    """Gives each number of a sentence its period: in order under "respectively", or else the adjacent one."""
    if not periods or not quantities:
        return [[] for _ in quantities]
    if all(any(one.start <= period.start <= one.end for one in compared) for period in periods):
        return _from_comparatives(periods, len(quantities), compared)
    listed = list({str(period): period for period in periods}.values())
    periods_lead = periods[0].start < quantities[0].start and periods[-1].start < quantities[-1].start
    assigned: list[list[Period]] = []
    for quantity in quantities:
        alike = [other for other in quantities if other.percent == quantity.percent]
        earlier = [period for period in periods if period.start < quantity.start]
        later = list(periods[len(earlier) :])
        listed_together = not any(periods[0].start < other.start < periods[-1].start for other in alike)
        if ("respectively" in text or listed_together) and len(alike) % len(listed) == 0:
            assigned.append([listed[alike.index(quantity) % len(listed)]])
        elif earlier and (periods_lead or not later or _number_between(quantity, later[0], alike)):
            assigned.append(earlier[-1:])
        else:
            assigned.append(later[:1])
    return assigned


def _number_between(quantity: Quantity, period: Period, others: list[Quantity]) -> bool:
    return any(quantity.start < other.start < period.start for other in others)


def _from_comparatives(periods: Sequence[Period], count: int, compared: list[Comparative]) -> list[list[Period]]:
    """Where only the earlier figures are dated, the others are of the year after."""
    last = periods[-1]
    following: list[Period] = [last.earlier(-12)] if last.is_year else []
    own = {one.own: [period for period in periods if one.start <= period.start <= one.end][:1] for one in compared}
    return [own.get(index, following) for index in range(count)]
