"""Whether a word problem gives the kind of quantity that it asks for, and a program the kind of value."""

import re
from typing import Any

from ..answers.ranking import Candidate, Objection
from ..programs.program import step_index

_ASKS_FOR_DISTANCE = re.compile(r"\bhow (?:far|many (?:miles|km|kilomet(?:er|re)s))\b|\bwhat(?: is the)? distance\b")
_LENGTH = re.compile(
    r"(?<![a-z])(?:[kcm]?m|mi|ft|yds?|[mk]ph|kmph|kmh|m/s|miles?|\w*met(?:er|re)s?|feet|foot|yards?|inch(?:es)?|kms"
    r"|knots?|blocks?|laps?|steps?|speed)\b"
)
_ASKS_FOR_MONEY = re.compile(r"\bhow much\b[^.?]*\b(?:earn|earned|paid|pay|cost|owe|charge|charged|money)\b")
_MONEY = re.compile(
    r"[$€£¥₹]|(?<![a-z])(?:dollar|cent|euro|pound|buck|quid|rupee|yen|dime|nickel|quarter|usd|eur|gbp|r|p)s?\b"
    r"|\bpen[cn]|\b(?:costs?|price|pays?|paid|earn(?:s|ed)?|wage|salary|makes?|made|bill|rent|fee|rate|charge[sd]?)\b"
)
_RATE = re.compile(r"(?:\bat|@) ?\d|\d ?(?:/|an? |per\b|each\b)")
_DURATION = re.compile(r"\d[ -]?(?:seconds?|min(?:ute)?s?|h|hrs?|hours?|days?|weeks?|months?|years?|shifts?)\b")
_ASKS_FOR_INTEREST = re.compile(r"\b(?:how much|what(?: is|'s)? the)(?: simple| compound| total)? interest\b(?! rate)")
_INTEREST_RATE = re.compile(r"%|\bper ?cent|\bp\. ?[ac]\b|\b0\.\d|\d ?/ ?\d")
_NUMBER = re.compile(r"\d[\d,.]*")
_ASKS_FOR_WHOLE_THINGS = re.compile(
    r"\bhow many (?:full |whole |complete )?(?P<things>(?!does)[a-z]+s)\b"
    r"[^.?]*\b(?:need|needed|required?|fit|fill|filled)\b"
)
_MEASURE = re.compile(
    r"(?:second|minute|min|hour|hr|day|week|month|year|\w*(?:met|lit)(?:er|re)|mile|km|yard|inche|acre|hectare"
    r"|\w*gram|kg|kilo|pound|lb|ounce|ton|tonne|gallon|quart|pint|cup|\w*spoon"
    r"|dollar|euro|cent|rupee|time|degree|mark|point|unit)s"
)
_TIME_AS_AMOUNT = Objection("The likeliest program confuses a time of day with an amount.", check="time_of_day")


def object_to_quantities(text: str, value: Any) -> Objection | None:
    """`value` is what the program gives."""
    text = text.lower()
    if missing := _missing_figure(text):
        return Objection(
            f"The question asks for {missing}. Give every figure that the calculation needs.", check="missing_figure"
        )
    return object_to_a_part(text, value)


def object_to_a_part(text: str, value: Any) -> Objection | None:
    asked = _ASKS_FOR_WHOLE_THINGS.search(text.lower())
    if asked and not _MEASURE.fullmatch(asked["things"]) and isinstance(value, float) and round(value, 6) % 1:
        return Objection(
            f"The best program gives {value:g} {asked['things']}, and does not round to whole ones.", check="not_whole"
        )
    return None


def object_to_times(candidate: Candidate) -> Objection | None:
    """A time of day may be moved, compared with another, or be the answer. Its minutes are no amount."""
    counts: list[int] = []  # Of the times in each step's value.
    for step, mentions in zip(candidate.program, candidate.mentions, strict=True):
        own = [
            int(bool(mention and mention.features["time"])) if (k := step_index(name)) is None else counts[k]
            for name, mention in zip(step.operands, mentions, strict=True)
        ]
        if step.operator in ("add", "subtract"):
            counts.append(own[0] + own[1] * (1 if step.operator == "add" else -1))
        elif set(own) == {int(step.operator in ("elapsed", "clock"))}:
            counts.append(int(step.operator == "clock"))
        else:
            return _TIME_AS_AMOUNT
    return _TIME_AS_AMOUNT if counts[-1] != (candidate.program[-1].operator == "clock") else None


def _missing_figure(text: str) -> str | None:
    """Times alone give no distance and no money. A bare rate, as in "3 hours at 60", may be either."""
    if not _DURATION.search(text):
        return None
    amounts = _NUMBER.findall(_DURATION.sub("", _NUMBER.sub("0", text)))
    if _ASKS_FOR_INTEREST.search(text) and not _INTEREST_RATE.search(text) and len(amounts) < 2:
        return "interest, and gives no rate"
    if _RATE.search(text):
        return None
    if _ASKS_FOR_DISTANCE.search(text) and not _LENGTH.search(_ASKS_FOR_DISTANCE.sub("", text)):
        return "a distance, and gives no distance or speed"
    if _ASKS_FOR_MONEY.search(text) and not _MONEY.search(_ASKS_FOR_MONEY.sub("", text)):
        return "money, and gives no price or rate of pay"
    return None
