"""Whether the question narrows its item by words that the input lacks, as in "APAC sales" or "adjusted profit"."""

import re

from ....answers.ranking import MOST_SUGGESTIONS, Objection
from ....text.stems import stems, weight
from ....views.mentions import Mention
from ...question.demands import Demands

# A hyphen stands for a hyphen or a space.
_PLACES = """
africa african americas apac asia asian north-american? south-american? latin-american? anz benelux dach emea europe
european latam mena middle-east nordics? oceania scandinavian? argentina australian? austria belgium brazil brazilian
britain british canada canadian chile china chinese denmark england finland france french germany? indian? indonesia
ireland irish israel italy italian japan japanese korean? mexico mexican netherlands dutch new-zealand nigeria norway
poland portugal russian? scotland singapore spain spanish sweden swedish switzerland swiss taiwan uk usa vietnam wales
domestic international overseas foreign
"""
_BASES = """
adjusted underlying organic normali[sz]ed pro-?forma non-?gaap like-for-like same-store recurring constant-currency
constant-exchange diluted deferred discontinued restricted overdue intercompany online wholesale
"""
_CLOSED = re.compile(rf"\b(?:{'|'.join((_PLACES + _BASES).split()).replace('-', '[- ]')})\b", re.IGNORECASE)
_TAKEN_OUT = re.compile(r"\b(?:excluding|excl\.?|except|net of) (?:the |any |all )?([a-z]+)", re.IGNORECASE)
_A_SOURCE = re.compile(r"\b(?:revenues?|sales|income|turnover|profits?) (from ([a-z]+))")
_SOURCES_OF_ALL = frozenset(stems("operations customers continuing last previous prior"))
_DAYS_BACK = re.compile(r"\b(?:yesterday|last week(?:end)?)\W*$", re.IGNORECASE)
_YEARS_BACK = re.compile(r"\b\w+ (?:years|quarters|months) (?:ago|earlier)\b", re.IGNORECASE)
_COUNTED = re.compile(r"\bhow many (?!(?:dollar|euro|pound|thousand|[mb]illion)s?\b)([a-z]+)", re.IGNORECASE)
_AN_AMOUNT = re.compile(r"\b(?:revenue|turnover|cost|expense|income|profit|margin)s?\b", re.IGNORECASE)
_NAME_GOES_ON = re.compile(r" [A-Z][a-z]")
_SENTENCE = re.compile(r"(?:[^.?!]|\.(?! [A-Z]))+")


def object_to_qualifiers(used: list[Mention], demands: Demands) -> Objection | None:
    """Only for one item that other words name in full: else the unknown word may name it, or name the result."""
    cells = [mention for mention in used if mention.features.get("is_cell")]
    if len({cell.keys.get("label") for cell in cells}) != 1 or not all(map(_is_named_in_full, cells)):
        return None
    covered = {word for cell in cells for word in cell.words if weight(word) == 1}
    for sentence in _SENTENCE.findall(demands.query.text):
        if covered.intersection(stems(sentence)) and (said := _unplaced(sentence, cells, demands)):
            return Objection(f'The input has nothing for "{said}".', demands.labels[:MOST_SUGGESTIONS])
    return None


def object_to_count(used: list[Mention], demands: Demands) -> Objection | None:
    """An unknown word may be another name for revenue, but not where it is counted."""
    counted = _COUNTED.search(demands.query.text)
    if not counted or len(used) != 1 or not (cell := used[0]).features.get("is_cell") or cell.named:
        return None
    if demands.unknown.issuperset(stems(counted[1])) and _AN_AMOUNT.search(cell.labels[0]):
        reason = f"The question asks about {counted[1]}, which the input does not count."
        return Objection(reason, demands.labels[:MOST_SUGGESTIONS], counted[1])
    return None


def _is_named_in_full(cell: Mention) -> bool:
    has = cell.features.get
    named = sum(has(f"{axis}_precision", 0) > 0.99 or bool(has(f"total_{axis}")) for axis in ("row", "column"))
    return named + bool(cell.periods) >= 2


def _unplaced(sentence: str, cells: list[Mention], demands: Demands) -> str | None:
    def is_unknown(words: str) -> bool:
        return demands.unknown.issuperset(stems(words)[:1]) and weight(stems(words)[0]) == 1

    said = [one[0] for one in _CLOSED.finditer(sentence) if is_unknown(one[0]) and not _is_in_a_name(one)]
    said += [one[0] for one in _TAKEN_OUT.finditer(sentence) if is_unknown(one[1])]
    said += [
        one[1] for one in _A_SOURCE.finditer(sentence) if is_unknown(one[2]) and not _SOURCES_OF_ALL & {*stems(one[2])}
    ]
    said += [one[0].rstrip("?. ") for one in _DAYS_BACK.finditer(sentence) if is_unknown(one[0].split()[-1])]
    if not any(cell.periods for cell in cells):
        said += [one[0] for one in _YEARS_BACK.finditer(sentence) if is_unknown(one[0].split()[-1])]
    return next(iter(said), None)


def _is_in_a_name(found: re.Match[str]) -> bool:
    """As in "Nordic Paper" or "Tarn International"."""
    before = found.string[: found.start()].split()[1:][-1:]
    is_beside_a_name = _NAME_GOES_ON.match(found.string, found.end()) or any(word.istitle() for word in before)
    return found[0].istitle() and bool(is_beside_a_name)
