"""Compares a program that has run with the question. A check can only refuse a candidate."""

import difflib
import re
from collections.abc import Sequence

from ..text.matching import weight
from ..text.stretches import Stretch
from ..views.mentions import SCALE_WORDS, Derivation, Mention
from ..views.statement.demands import Demands
from .ranking import Candidate, Objection

_MOST_SUGGESTIONS = 4
_AT_THE_END = re.compile(r"\b(?:end|ended|ending|closing|as of|as at|balance|at)\b", re.IGNORECASE)
_COMBINE_LIKE_AMOUNTS = ("add", "subtract", "divide", "greater", "biggest", "smallest")


def object_to(candidate: Candidate, demands: Demands, offered: Sequence[Mention]) -> Objection | None:
    used = [operand for mention in candidate.used for operand in (mention, *mention.rests_on)]
    return (
        _empty_cell(used, demands)
        or next(filter(None, (_unused_period(period, used, demands) for period in demands.periods)), None)
        or _missing_base(candidate, used, demands, offered)
        or _wrong_type(candidate, demands)
        or _unused_name(used, demands)
        or _wrong_unit(candidate, demands)
    )


def nearest_labels(words: Sequence[str], demands: Demands) -> list[str]:
    """The items that are spelled most like the words that could not be placed, then those that fit the rest."""
    by_spelling = {label.casefold(): label for label in demands.labels[:500]}
    close = difflib.get_close_matches(" ".join(words).casefold(), by_spelling, 2, 0.6) if words else []
    return list(dict.fromkeys([*map(by_spelling.__getitem__, close), *demands.labels[:_MOST_SUGGESTIONS]]))[
        :_MOST_SUGGESTIONS
    ]


def nearest_periods(period: Stretch, demands: Demands) -> list[str]:
    known = demands.offered or [other for other in demands.mentioned if other.year]
    others = (other for other in known if not other.same(period))
    nearest = sorted(others, key=lambda other: (not other.holds(period), abs(other.order - period.order)))
    return list(dict.fromkeys(map(_spelled, nearest)))[:_MOST_SUGGESTIONS]


def _spelled(period: Stretch) -> str:
    return str(period).title().replace(" To ", " to ")


def _empty_cell(used: list[Mention], demands: Demands) -> Objection | None:
    for words, period, message in demands.empty_cells:
        if not any(words <= m.words and (not m.periods or any(map(period.same, m.periods))) for m in used):
            return Objection(message, nearest_periods(period, demands), _words_of(period, demands))
    return None


def _unused_period(period: Stretch, used: list[Mention], demands: Demands) -> Objection | None:
    if any(_serves(period, mention, len(used), demands) for mention in used):
        return None
    name = _spelled(period)
    in_a_table = any(period.same(other) for other in demands.offered)
    in_words = any(
        period.same(other) or period.holds(other) or (other.is_year and other.holds(period) and period.day)
        for other in demands.mentioned
    )
    dated = [mention for mention in used if mention.periods]
    if len(dated) < len(used) and (in_words or in_a_table):
        return None
    if not dated and not any(other.year for other in (*demands.offered, *demands.mentioned)):
        return None  # Nothing says when the numbers are from.
    # "As of 2023, what is due in 2025?"
    is_first_of_several = len(demands.periods) > 1 and period is min(demands.periods, key=lambda one: one.order)
    are_asked_for = all(any(map(m.features.get, ("period_same", "total_row", "total_column"))) for m in dated)
    if in_words and not in_a_table and is_first_of_several and are_asked_for:
        return None
    if in_a_table:
        return Objection(f"None of the model's programs uses {name}, which the question names.")
    coarser = next((other for mention in dated for other in mention.periods if other.holds(period)), None)
    lack = f"has {_spelled(coarser)} only as a whole, and nothing for {name}" if coarser else f"has no period {name}"
    return Objection(f"The input {lack}.", nearest_periods(period, demands), _words_of(period, demands))


def _serves(period: Stretch, mention: Mention, count: int, demands: Demands) -> bool:
    for other in mention.periods:
        is_range = any(other.same(whole) and whole.holds(period) for whole in demands.query.ranges)
        is_part = period.holds(other) and (mention.kind == "series" or count > 1 or period.ends_with(other))
        # A year's column holds the balance at the end of its last month.
        is_its_end = other.holds(period) and other.ends_with(period) and period.months != 3 and _is_balance(demands)
        if (
            period.same(other)
            or is_range
            or is_part
            or is_its_end
            or (period.day and other.is_year and period.year == other.year)
        ):
            return True
    return False


def _is_balance(demands: Demands) -> bool:
    return bool(_AT_THE_END.search(demands.query.text)) or any(
        "total assets" in label.casefold() for label in demands.labels[:200]
    )


def _missing_base(
    candidate: Candidate, used: list[Mention], demands: Demands, offered: Sequence[Mention]
) -> Objection | None:
    """A change in one period is taken from the period before, and not from whichever other the input has."""
    cells = [mention for mention in used if mention.kind == "number" and len(mention.periods) == 1]
    if len(demands.periods) != 1 or len(cells) != 2 or len(used) != 2:
        return None
    asked = demands.periods[0]
    own, other = sorted(cells, key=lambda cell: not asked.same(cell.periods[0]))
    is_one_line = own.keys.get("label") == other.keys.get("label") and own.keys.get("table") == other.keys.get("table")
    if not is_one_line or not asked.same(own.periods[0]) or asked.same(other.periods[0]):
        return None
    period = own.periods[0]
    bases = (
        (period.previous, period.earlier(12))
        if period.months
        else (period.earlier(12), period.earlier(3), period.earlier(6), period.earlier(9))
    )
    line = [m for m in offered if m.kind == "number" and m.keys.get("label") == own.keys.get("label")]
    if (
        any(base.same(found) for base in bases for mention in line for found in mention.periods)
        or period.day
        and other.periods[0].order < period.order
    ):
        return None
    base = _spelled(bases[0])
    return Objection(
        f"A change in {_spelled(asked)} needs a number for {base}, which the input lacks.",
        nearest_periods(asked, demands),
        _words_of(asked, demands),
    )


def _wrong_type(candidate: Candidate, demands: Demands) -> Objection | None:
    is_number = isinstance(candidate.answer, float)
    if demands.wants_label and (is_number or candidate.program[-1].operator == "greater"):
        return Objection("The question asks which one, and the model found no program that names one.")
    if demands.wants_number and isinstance(candidate.answer, str | list):
        return Objection("The question asks for a number, and the model found no program that gives one.")
    return None


def _unused_name(used: list[Mention], demands: Demands) -> Objection | None:
    covered = frozenset().union(*(mention.words for mention in used))
    for words, line in demands.names:
        # A question may define a metric otherwise than the glossary does.
        is_replaced = (line.is_derived and len(used) > 1) or any(_stands_in_for(words, mention) for mention in used)
        if not words <= covered and not is_replaced:
            return Objection(f"The question names {line.label}, and none of the model's programs uses it.")
    return None


def _stands_in_for(words: frozenset[str], mention: Mention) -> bool:
    """A row "Revenue" does for "Total revenue", and "Operating income" does not for "Net income"."""
    is_named = max(mention.features.get(f"{axis}_precision", 0) for axis in ("row", "column")) > 0.99
    is_cell = mention.features.get("is_cell", False)
    return any(weight(word) == 1 for word in words & mention.words) and (is_named or not is_cell)


def _wrong_unit(candidate: Candidate, demands: Demands) -> Objection | None:
    if _mixes_scales(candidate.derivation):
        return Objection("The model's programs mix amounts in different scales without converting them.")
    scale = candidate.unit.scale
    if demands.scale and isinstance(candidate.answer, float) and scale > 1 and scale != demands.scale:
        unit = f"{SCALE_WORDS[demands.scale]}s" if demands.scale > 1 else " units"
        return Objection(f"The question asks for{unit}, and none of the model's programs converts the amount.")
    return None


def _mixes_scales(node: object) -> bool:
    if not isinstance(node, Derivation):
        return False
    amounts = [one.unit for one in node.operands if isinstance(one, Mention) and one.unit.scale > 1]
    is_mixed = node.operator in _COMBINE_LIKE_AMOUNTS and len({unit.scale for unit in amounts}) > 1
    return is_mixed or any(map(_mixes_scales, node.operands))


def _words_of(period: Stretch, demands: Demands) -> str:
    return demands.query.text[period.start : period.end]
