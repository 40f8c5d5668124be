"""Whether a program reads the periods that the question asks about."""

import datetime
import re
from collections.abc import Iterator, Sequence
from statistics import median_low, multimode

from ....answers.ranking import MOST_SUGGESTIONS, Objection, raised_by
from ....text.interval import Period
from ....text.periods import find_periods
from ....views.mentions import Mention
from ...question.demands import Demands

_AT_THE_END = re.compile(r"\b(?:end|ended|ending|closing|as of|as at|balance|at)\b", re.IGNORECASE)
_AS_OF = re.compile(r"\b(?:as of|as at)(?: the end of)? $", re.IGNORECASE)
_A_YEAR_EARLIER = re.compile(
    r"\b(?:yoy|y/y|year[- ](?:on|over)[- ]year|(?:a|one) year (?:earlier|ago|before)|(?:last|prior|previous) year)\b",
    re.I,
)
_AVERAGE_LEVEL = re.compile(
    r"^(?!.*\b(?:chang|grow|grew|increas|decreas|diff|rise|fall|declin|cagr)).*\baverage\b", re.I
)
_OPEN_ENDED = re.compile(
    r"\b(?:since|from|after|before|through|until|up to|than|vs|versus|compar\w+|of)\b", re.IGNORECASE
)
_COMPARES_YEARS = re.compile(r"\b(?:prior|previous|last|earlier|ago|before|next|from|compared|than|up|down)\b", re.I)
_COUNTED_BACK = re.compile(
    r"(?<!\bthe )\b(?:(?P<this>this|current)|(?P<before>last))(?: fiscal| financial)? year\b(?! (?:of|in|with)\b)", re.I
)
_YEARS_OF_A_REPORT = 2  # before its own
_TO = re.compile(r" ?(?:[-–]|to|through) ?", re.IGNORECASE)
_BOUND = re.compile(r"\b(?:before|prior to|up to|up until|since) $", re.IGNORECASE)
_CUMULATIVE = re.compile(r"\b(?:ytd|to date|cumulative|running|up to|since|months|weeks)\b", re.IGNORECASE)
_THE_PERIOD_BEFORE = re.compile(r"\b(?:qoq|q/q|mom|m/m|(quarter|month)[- ](?:on|over)[- ]\1)\b", re.IGNORECASE)


def object_to_periods(used: list[Mention], demands: Demands, offered: Sequence[Mention]) -> Iterator[Objection]:
    yield from raised_by("empty_cell", _empty_cell(used, demands))
    yield from raised_by("unused_period", filter(None, (_unused_period(one, used, demands) for one in demands.periods)))
    yield from raised_by("unused_period", _other_year(used, demands))
    yield from raised_by("missing_base", _missing_base(used, demands, offered))
    yield from raised_by("wrong_comparison", _wrong_comparison(used, demands))
    yield from raised_by("skipped_period", _skipped_period(used, demands))
    yield from raised_by("only_the_bound", _only_the_bound(used, demands))


def nearest_periods(period: Period, demands: Demands) -> list[str]:
    known = demands.offered or [other for other in demands.mentioned if other.year]
    others = (other for other in known if not other.same(period))
    nearest = sorted(others, key=lambda other: (not other.holds(period), abs(other.order - period.order)))
    return list(dict.fromkeys(map(_spelled, nearest)))[:MOST_SUGGESTIONS]


def _spelled(period: Period) -> str:
    return str(period).title().replace(" To ", " to ")


def _missing(reason: str, period: Period, demands: Demands) -> Objection:
    return Objection(reason, nearest_periods(period, demands), demands.query.text[period.start : period.end])


def _empty_cell(used: list[Mention], demands: Demands) -> Objection | None:
    for words, period, message in demands.empty_cells:
        if not any(words <= one.words and (not one.periods or any(map(period.same, one.periods))) for one in used):
            return _missing(message, period, demands)
    return None


def _unused_period(period: Period, used: list[Mention], demands: Demands) -> Objection | None:
    if any(_serves(period, other, mention, len(used), demands) for mention in used for other in mention.periods):
        return None
    if used and len(demands.periods) == 1 and all(_is_of_other_years(one, period, demands) for one in used):
        return _missing(f"The input does not give this for {_spelled(period)}.", period, demands)
    years = {other.year for other in (*demands.offered, *demands.mentioned) if other.year}
    in_a_table = any(period.same(other) for other in demands.offered)
    in_words = (not years or period.year in (None, *years)) and any(
        period.same(other) or period.holds(other) or (other.is_year and other.holds(period) and period.day)
        for other in demands.mentioned
    )
    dated = [mention for mention in used if mention.periods and demands.offered]
    is_their_total = all(map(period.holds, demands.offered)) and any(one.features.get("total_row") for one in used)
    if (len(dated) < len(used) and (in_words or in_a_table or (demands.offered and is_their_total))) or not (
        dated or years
    ):
        return None  # Nothing says when some of the numbers are from.
    # "As of 2023, what is due in 2025?"
    is_first = period is min(demands.periods, key=lambda one: one.order)
    is_as_of = _AS_OF.search(demands.query.text, 0, period.start) and all(
        o.order > period.order for o in demands.offered
    )
    are_asked_for = all(any(map(m.features.get, ("period_same", "total_row", "total_column"))) for m in dated)
    if is_first and not in_a_table and are_asked_for and (is_as_of or (in_words and len(demands.periods) > 1)):
        return None
    name = _spelled(period)
    if in_a_table:
        return Objection(f"None of the model's programs uses {name}, which the question names.")
    coarser = next((other for mention in dated for other in mention.periods if other.holds(period)), None)
    lack = f"has {_spelled(coarser)} only as a whole, and nothing for {name}" if coarser else f"has no period {name}"
    return _missing(f"The input {lack}.", period, demands)


def _other_year(used: list[Mention], demands: Demands) -> Objection | None:
    """ "This year" is the input's last, unless that is still to come, and "last year" is the one before."""
    years = {period.year for period in demands.offered if period.year}
    read = {period.year for mention in used for period in mention.periods}
    if demands.query.periods or len(years) < 2 or None in read or not all(mention.periods for mention in used):
        return None
    this_year = min(max(years), max(min(years), datetime.date.today().year))
    is_one_series = len(used) == 1 and used[0].kind == "series" and not _OPEN_ENDED.search(demands.query.text)
    for found in _COUNTED_BACK.finditer(demands.query.text) if used else ():
        year = this_year - bool(found["before"])
        if year not in read or (is_one_series and len(read) > 1):
            return Objection(
                f'None of the model\'s programs reads just {year}, which "{found[0]}" means in this input.'
            )
    return None


def _is_of_other_years(mention: Mention, period: Period, demands: Demands) -> bool:
    """A number in a sentence is of a year that the sentence names, or else of those that the document is about."""
    if mention.evidence.get("source") != "context" or not period.year:
        return False
    sentence = mention.evidence["sentence"]
    own = {one.year for one in find_periods(sentence) if one.year}
    printed, mentioned = ([one.year for one in found if one.year] for found in (demands.offered, demands.mentioned))
    if own:
        reach = bool(_COMPARES_YEARS.search(sentence))
        return not min(own) - reach <= period.year <= max(own) + reach and period.year != max(
            multimode(printed), default=0
        )
    years = printed or mentioned
    return bool(years) and period.year < median_low(years) - _YEARS_OF_A_REPORT


def _serves(period: Period, other: Period, mention: Mention, count: int, demands: Demands) -> bool:
    is_range = any(other.same(whole) and whole.holds(period) for whole in demands.query.ranges)
    has_others = any(
        period.holds(one) and one.months == (other.months or 0) and not one.same(other) for one in demands.offered
    )
    is_all_of_it = period.ends_with(other) and (not has_others or _is_balance(demands))
    is_part = period.holds(other) and (
        _stays_within(period, mention, demands) if mention.kind == "series" else count > 1 or is_all_of_it
    )
    # A year's column holds the balance at the end of its last month.
    is_its_end = other.holds(period) and other.ends_with(period) and period.months != 3 and _is_balance(demands)
    is_its_year = bool(period.day) and other.is_year and period.year == other.year
    return period.same(other) or is_range or is_part or is_its_end or is_its_year


def _stays_within(period: Period, series: Mention, demands: Demands) -> bool:
    """A row of months from April to March is no answer for either of its two years."""
    if len(demands.periods) > 1 or _OPEN_ENDED.search(demands.query.text):
        return True
    return all(period.holds(one) for one in series.periods if one.months in (1, 3) and one.year)


def _is_balance(demands: Demands) -> bool:
    is_balance_sheet = any("total assets" in label.casefold() for label in demands.labels[:200])
    return is_balance_sheet or bool(_AT_THE_END.search(demands.query.text))


def _missing_base(used: list[Mention], demands: Demands, offered: Sequence[Mention]) -> Objection | None:
    """A change in one period is taken from the period before, and not from whichever other the input has."""
    cells = [mention for mention in used if mention.kind == "number" and len(mention.periods) == 1]
    if len(demands.periods) != 1 or len(cells) != 2 or len(used) != 2:
        return None
    asked = demands.periods[0]
    own, other = sorted(cells, key=lambda cell: not asked.same(cell.periods[0]))
    period, other_period = own.periods[0], other.periods[0]
    is_one_line = all(own.keys.get(key) == other.keys.get(key) for key in ("label", "table"))
    if not is_one_line or period.months != other_period.months or not asked.same(period) or asked.same(other_period):
        return None
    line = [m for m in offered if m.kind == "number" and m.keys.get("label") == own.keys.get("label")]
    has_base = any(base.same(p) for base in (period.previous, period.earlier(12)) for m in line for p in m.periods)
    if has_base or (period.day and other_period.order < period.order):  # Balance sheets come at any interval.
        return None
    reason = f"A change in {_spelled(asked)} needs a number for {_spelled(period.previous)}, which the input lacks."
    return _missing(reason, asked, demands)


def _wrong_comparison(used: list[Mention], demands: Demands) -> Objection | None:
    """Of quarters or months, "year on year" and "quarter on quarter" name different ones."""
    periods = [period for mention in used if mention.kind == "number" for period in mention.periods]
    asked = [*demands.query.periods, *periods]
    if (
        not periods
        or any((period.months or 12) == 12 for period in periods)
        or not demands.query.periods
        and len(periods) < 2
    ):
        return None
    for pattern, shift in (
        (_A_YEAR_EARLIER, lambda one: one.earlier(12)),
        (_THE_PERIOD_BEFORE, lambda one: one.previous),
    ):
        found = pattern.search(demands.query.text)
        if found and not any(shift(one).same(other) for one in asked for other in periods):
            return Objection(f'None of the model\'s programs reads the period that "{found[0]}" means.')
    return None


def _skipped_period(used: list[Mention], demands: Demands) -> Objection | None:
    """An average from one year to another takes in those between."""
    text, periods = demands.query.text, demands.periods
    if len(periods) != 2 or not _AVERAGE_LEVEL.search(text) or not all(period.is_year for period in periods):
        return None
    if not _TO.fullmatch(text, periods[0].end, periods[1].start) or any(one.kind == "series" for one in used):
        return None
    first, last = sorted(period.year or 0 for period in periods)
    skipped = set(range(first, last)) - {period.year for mention in used for period in mention.periods}
    if skipped and all(mention.periods for mention in used):
        return Objection(
            f"The average from {first} to {last} takes in {min(skipped)}, which no program of the model's uses."
        )
    return None


def _only_the_bound(used: list[Mention], demands: Demands) -> Objection | None:
    """What lies before 2020 does not lie in 2020."""
    read = [period for mention in used for period in mention.periods]
    for bound in demands.periods if read and all(mention.periods for mention in used) else ():
        found = _BOUND.search(demands.query.text, 0, bound.start)
        is_printed = found and any(_CUMULATIVE.search(label) for mention in used for label in mention.labels[:4])
        if found and not is_printed and all(bound.same(one) or bound.holds(one) for one in read):
            return Objection(
                f'None of the model\'s programs reads the periods that "{found[0]}{_spelled(bound)}" means.'
            )
    return None
