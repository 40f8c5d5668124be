"""Whether a program gives the kind of value that the question asks for, in its unit."""

import re
from collections.abc import Iterator

from ....answers.ranking import Candidate, Objection
from ....text.periods import label_periods
from ....views.mentions import SCALE_WORDS, Derivation, Mention
from ...question.demands import Demands

_WHICH = re.compile(
    r"(?:^|[,:.?] |\b(?:me|know|out) )(?:and |so |(?:in|for|on|at|during) )?(?:which|who)\b"
    r"(?! (?:is|was|were|are) the (?:per|ratio|total|amount|value|average|change|growth|diff|propor|net|var|rate|incr))"
    r"(?! (?:percent|portion|proportion|share|amount|fraction))",
    re.IGNORECASE,
)
_HOW_MUCH = re.compile(r"^(?:by )?how (?:much|many)\b", re.IGNORECASE)
_EXTREME_OF = re.compile(r"^what (?:is|was) the (?:\w+[- ])?(?:high|low|larg|small|bigg)est (\w+)\W*$", re.IGNORECASE)
_AMOUNT = re.compile(r"(?:amount|value|price|cost|revenue|sale|profit|income|margin|rate|balance|total|score)s?")
_BY_PERIOD = re.compile(r"\b(?:which|what|by|per|each|every) (year|quarter|month)s?\b", re.IGNORECASE)
_MONTHS_IN = {"year": 12, "quarter": 3, "month": 1}
_PERCENT = re.compile(r"(?<![\d)] )(?<![\d)])(?:%|\b(?:pct|percent|percentage)\b)(?! points?)", re.IGNORECASE)
_WHAT_PERCENT = re.compile(r"\bwhat (?:%|percent(?:age)?\b)", re.IGNORECASE)
_PERCENT_OFF = re.compile(
    r"(?:\bwhat|\bhow many) (?:%|pct|percent(?:age)?) (?:over|under|above|below|higher|lower|more|less|ahead|behind)\b",
    re.IGNORECASE,
)
_BY_HOW_MUCH = re.compile(r"^by (?:what|how much)\b", re.IGNORECASE)
_A_CHANGE = re.compile(r"%|percent|pct|chang|grow|creas|diff|var|\bvs\b|yoy|qoq|delta|gain|loss|\bup\b", re.IGNORECASE)
_COUNT = re.compile(r"\b(?:how many|number of)\b", re.IGNORECASE)
_RELATIVE = re.compile(
    r"%|\b(?:per|percent\w*|pct|\w*portion|fraction|ratio|rate|share of|times"
    r"|average|out of|relative|compar\w+|divid\w+)\b",
    re.I,
)
_ITS_SIGN = re.compile(r"(?<!more )(?<!less )\b(?:positive|negative)\b(?!.*\bthan\b)", re.IGNORECASE)
_BASIS_POINTS = re.compile(r"(?<!\d )(?<!\d)\b(?:bps|basis points)\b", re.IGNORECASE)
_AVERAGE = re.compile(r"\b(?:average|avg|mean)\b", re.IGNORECASE)
_AT_THE_END = re.compile(r"\bat (?:the )?(?:end|close) of\b", re.IGNORECASE)
_SIGNS = {"USD": "$", "US$": "$", "EUR": "€", "GBP": "£"}
_COMBINE_LIKE_AMOUNTS = ("add", "subtract", "divide", "greater", "biggest", "smallest")


def object_to_kind(candidate: Candidate, demands: Demands) -> Iterator[Objection]:
    question = demands.query.text
    wanted = _wrong_type(candidate, question) or _wrong_measure(candidate, demands) or _wrong_unit(candidate, demands)
    if wanted:
        yield Objection(
            f"The question asks {wanted}, and the model found no program that gives that.", check="wrong_kind"
        )
    if _mixes_scales(candidate.derivation):
        yield Objection(
            "The model's programs mix amounts in different scales without converting them.", check="mixed_scales"
        )


def _wrong_type(candidate: Candidate, question: str) -> str | None:
    answer = candidate.answer
    if _WHICH.search(question) and (isinstance(answer, float) or candidate.program[-1].operator == "greater"):
        return "which one"
    if _HOW_MUCH.search(question) and isinstance(answer, str | list):
        return "for a number"
    if _ITS_SIGN.search(question) and candidate.program[-1].operator == "greater" and all(candidate.mentions[-1]):
        return "about a number's sign"
    if _COUNT.search(question) and not _RELATIVE.search(question) and _is_share_of_a_total(candidate):
        return "for a count"
    if (found := _EXTREME_OF.search(question)) and _AMOUNT.fullmatch(found[1].lower()) and isinstance(answer, str):
        return "for a number"
    if (found := _BY_PERIOD.search(question)) and not isinstance(answer, float):
        labels = [answer] if isinstance(answer, str) else list(answer)[:3]
        lengths = {period.months for label in labels for period in label_periods(label)[:1]} - {None}
        if lengths - {_MONTHS_IN[found[1].lower()]}:
            return f"about each {found[1].lower()}"
    return None


def _wrong_measure(candidate: Candidate, demands: Demands) -> str | None:
    """A sum of months is neither their mean nor the balance at their end."""
    operators = {step.operator for step in candidate.program}
    question = demands.query.text
    asks_for_a_mean = bool(_AVERAGE.search(f"{question} {demands.repeated}"))
    if _PERCENT_OFF.search(question) and operators == {"divide"}:
        return "by how much one number is off the other"
    if _BY_HOW_MUCH.match(question) and operators == {"lookup"} and all(map(_is_a_level, candidate.used)):
        return "for a change"
    for mention in candidate.used:
        if mention.features.get("is_sum") and not _AVERAGE.search(" ".join(mention.labels)):
            if asks_for_a_mean and "divide" not in operators:
                return "for an average"
            if _AT_THE_END.search(question) and not _BY_PERIOD.search(question) and "ytd" not in question.lower():
                return "for the number at the end of a period"
        if mention.note and "closing(" in mention.note and asks_for_a_mean:
            return "for average balances"
    return None


def _is_a_level(mention: Mention) -> bool:
    is_relative = mention.unit.fraction or mention.unit.points or _A_CHANGE.search(" ".join(mention.labels))
    return bool(mention.features.get("is_cell")) and not is_relative


def _wrong_unit(candidate: Candidate, demands: Demands) -> str | None:
    unit, question = candidate.unit, demands.query.text
    if not isinstance(candidate.answer, float):
        return None
    if demands.scale and unit.scale > 1 and unit.scale != demands.scale:
        return f"for{SCALE_WORDS[demands.scale]}s" if demands.scale > 1 else "for whole units"
    wanted = demands.request.currency
    if wanted and unit.currency and _SIGNS.get(unit.currency, unit.currency) != wanted:
        return f"for an amount in {wanted}"
    if _BASIS_POINTS.search(question) and (unit.fraction or unit.scale > 1):
        return "for basis points"
    is_an_amount = (unit.scale > 1 or unit.currency) and not any(m.evidence.get("source") for m in candidate.used)
    if is_an_amount and _WHAT_PERCENT.search(question):
        return "for a percentage"
    is_in_a_label = any(_PERCENT.search(label) for mention in candidate.used for label in mention.labels[:4])
    if is_an_amount and not is_in_a_label and _PERCENT.search(question) and not _HOW_MUCH.search(question):
        return "for a percentage"
    return None


def _mixes_scales(node: object) -> bool:
    if not isinstance(node, Derivation):
        return False
    scales = {one.unit.scale for one in node.operands if isinstance(one, Mention) and one.unit.scale > 1}
    return (node.operator in _COMBINE_LIKE_AMOUNTS and len(scales) > 1) or any(map(_mixes_scales, node.operands))


def _is_share_of_a_total(candidate: Candidate) -> bool:
    whole = candidate.mentions[-1][-1]
    return candidate.program[-1].operator == "divide" and whole is not None and bool(whole.features.get("total_row"))
