"""What a label says of the unit of its numbers. "In millions" above a table is not meant for every row of it."""

import re
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from ..text.numerals import find_currency, find_scale


class Kind(Enum):
    PRICE = "an amount for each share or unit"
    MEASURE = "a ratio, or a number with a unit of its own"
    SHARES = "a number of shares, which a table's scale covers unless it says otherwise"
    COUNT = "a number of people or things"
    CROWD = "a count so large that it may be given in thousands"


_THINGS = (
    r"(?:employees|stores|shops|restaurants|branches|outlets|locations|offices|sites|hotels|rooms|beds|aircraft|vessels"
    r"|vehicles|countries|patents|warehouses|clubs)"
)
_CROWDS = r"(?:customers|subscribers|users|members|memberships|passengers|visitors|orders|units)"
_OWN_UNITS = (
    r"(?:cents?|pence|¢|%|percent(?:age)?|per cent|percentage points|bps|basis points|x|times|days|weeks|months|years"
    r"|yrs|hours|miles|km|tonnes|tons|kg|[kmg]wh?|sq\.? ?(?:ft|m)|square (?:feet|met[er]{2}s)|ratio|number|count)"
)
_BEFORE_COUNT = r"(?:(?:total|average|new|active|net new|ending|closing|opening|full-time|part-time|paying|paid) )*"
_AFTER_COUNT = r"(?:,? \(?(?:at|as of|end of|open|opened|closed|operated|in service|in operation|year[- ]end)\b.*)"
_KINDS = {
    Kind.SHARES: r"^(?:\W*(?:weighted|average|number|of|basic|diluted|common|ordinary|total|and)\b)*\W*shares\b"
    r"(?! (?:re)?(?:issued|purchased))|\bshares (?:outstanding|used|in issue)|\bshare count",
    Kind.PRICE: r"^(?!.*\bpar\b).*(?<!\bas )\bper\b(?! cent| books| the | balance)|\b(?:[ed]ps|arpu|asp)\b"
    r"|/ ?(?:share|sh|unit|gal|gallon|bbl|boe|tonne|ton|kg|hour)\b(?! [a-z])"
    r"|\baverage (?:\w+ )?(?:fare|ticket|order value)\b"
    r"|^(?!.*\b(?:aggregate|total|purchase|effect|impact|changes? in|risk)\b).*"
    r"\b(?:share|stock|unit|average|closing|exercise|selling|market|offer|strike|grant)[- ](?:\w+ )?price\b"
    r"|\baverage purchase price",
    Kind.MEASURE: rf"(?:\( ?(?:in )?|\bin |^){_OWN_UNITS} ?(?:[),]|$)|(?<![\d ]) ?%|^%|^percent(?:age)?\b|\bratio\b"
    r"|\bpercent(?:age)? (?:change|increase|growth|of)|\bpercent(?:age)?$"
    r"|^(?!.*\b(?:at|in|of|from|to)\b).*\b(?:tax|growth|churn|occupancy|retention) rate$|\baverage interest rate$"
    r"|\bload factor|^days\b(?! past)"
    r"|\b(?:inventory|receivables?|payables?|debtor|creditor|of) days\b|\b(?:d[sip]o|nps)\b",
    Kind.CROWD: rf"\b(?:number|no\.|#) of (?:\w+ )?{_CROWDS}|^{_BEFORE_COUNT}{_CROWDS}(?:{_AFTER_COUNT}| sold| lost)?$",
    Kind.COUNT: r"(?:\bnumber|\bno\.|#) of (?!.*\b(?:shares|options|securities|awards|rsus|warrants)\b)|\bhead ?count\b"
    rf"(?! (?:cost|reduction|related))|\bftes?\b(?! (?:basis|adjustment))$|\bfull[- ]time equivalents?\b|\w count$"
    rf"|^{_BEFORE_COUNT}{_THINGS}{_AFTER_COUNT}?$",
}
_PATTERNS = {kind: re.compile(pattern, re.IGNORECASE) for kind, pattern in _KINDS.items()}
_LONGEST_LABEL = 300
_EXCEPTION = re.compile(r"\bexcept\b[^)]*|\bother than per\b[^)]*", re.IGNORECASE)
_SCALE_OF_SHARES = re.compile(
    r"(?<!per )(?<!per-)(?<!and )\bshares?\b(?! and per)[a-z ,]{0,40}? in (thousands|millions)", re.IGNORECASE
)
_SHARES_EXCEPTED = re.compile(r"\bexcept (?:for )?(?:number of |per[- ]share (?:\w+ )?and )?shares?\b", re.IGNORECASE)
_ONLY_A_UNIT = re.compile(
    r"(?:\W|\b(?:in|of|all|amounts|figures|dollars|euros|pounds|u\.?s|unaudited|omitted"
    r"|thousands?|[mb]illions?|000s?|[kms]|mm|mn|bn"
    r"|[a-z]{3}(?= ?(?:['’]?000|in |thousand|[mb]illion|[km]\b))|(?<=of )[a-z]{3}|cents|pence)\b)++",
    re.IGNORECASE,
)
# "Stores" counts them, unless it is a part of the sales.
BARE_NOUN = re.compile(rf"{_BEFORE_COUNT}(?!employees)(?:{_THINGS}|{_CROWDS})", re.IGNORECASE)
CELL_UNIT = re.compile(r"\d\)? ?(?:¢|[px×]|days|years|pts|cents)\)?$", re.IGNORECASE)
NAMES_COUNTS = re.compile(rf"\bnumber of\b|\bheadcount\b|\b{_THINGS}\b|\b{_CROWDS}\b", re.IGNORECASE)
NAMES_MONEY = re.compile(r"\b(?:sales|revenues?|turnover|costs?|expenses?|income|profit|assets|equipment)\b", re.I)


@dataclass(frozen=True, slots=True)
class Stated:
    scale: float | None
    currency: str | None
    kind: Kind | None


@lru_cache(maxsize=1024)  # Every cell of a row asks about the same label.
def stated_unit(label: str) -> Stated:
    rule = without_exceptions(label[:_LONGEST_LABEL]).replace("_", " ").strip(" ,")
    kind = next((kind for kind, pattern in _PATTERNS.items() if pattern.search(rule)), None)
    return Stated(find_scale(_SCALE_OF_SHARES.sub("", label)) or find_scale(label), find_currency(label), kind)


def without_exceptions(text: str) -> str:
    return _EXCEPTION.sub("", text)


def scale_of_shares(statement: str, scale: float) -> float:
    """The scale of a number of shares under a statement such as "in millions, except shares in thousands"."""
    if own := _SCALE_OF_SHARES.search(statement):
        return find_scale(own[1]) or scale
    return 1.0 if _SHARES_EXCEPTED.search(statement) else scale


def is_only_a_unit(text: str) -> bool:
    """Whether a line such as "(in millions)" or "(In cents)" names nothing else, as "Cash ($000)" does."""
    stated = stated_unit(text)
    if not stated.scale and stated.kind != Kind.MEASURE:
        return False
    return bool(_ONLY_A_UNIT.fullmatch(without_exceptions(text))) or bool(stated.scale and text.startswith("("))
