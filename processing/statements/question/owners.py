"""Sets aside the name of the firm whose figures the input holds. It tells no row from another."""

import re
from collections.abc import Collection, Sequence
from pathlib import PurePath

from ...tables.document import Document
from ...text.asides import Request
from ...text.periods import find_periods
from ...text.stems import stem, stems, weight

_LEGAL_FORMS = "Inc|Incorporated|Corp|Corporation|Company|Co|Ltd|Limited|plc|PLC|LLC|LLP|GmbH|AG|SE|NV|Holdings"
_TRADES = "air ?lines?|airways|bank|motors|industries|technologies|pharmaceuticals|railways?|breweries|insurance"
_FIRM = re.compile(rf"\b(?:{_LEGAL_FORMS}|(?i:{_TRADES}))\b")
_NAMED_FIRM = re.compile(rf"[A-Z]\w*,? (?=[A-Z]|plc){_FIRM.pattern}")
_WORD = r"(?:\d*[A-Z][\w&]*(?:[-.][A-Za-z]+)*)"
_NAME = re.compile(
    r"(?:\b(?P<link>[Ff]or|of|at|by|in|did|does|has) (?:the )?)?"
    rf"(?P<name>(?<![\w&-])(?:{_WORD}(?:(?: &|,(?= (?:{_LEGAL_FORMS})\b))? {_WORD})*(?: (?:{_TRADES})\b)?"
    rf"|[a-z]+ air ?lines?\b))(?P<possessive>['’]s\b|(?<=s)['’])?"
    r"(?: \((?:formerly|also|now|ticker|NYSE|NASDAQ)[^()]*\))?"
)
_PLACE_NAMES = """
Africa Americas APAC Asia Australia Brazil Britain Canada China EMEA England EU Europe France Germany India Ireland
Italy Japan Korea LATAM Mexico Netherlands Pacific Russia Scotland Spain Sweden Switzerland UK US USA North South East
West Today Yesterday Monday Tuesday Wednesday Thursday Friday Saturday Sunday
"""
_NO_FIRMS = frozenset(map(stem, _PLACE_NAMES.split())) | {*stems("let who where here company firm group")}
_OPENERS = ("show", "list", "return", "compare", "calculate", "compute", "find", "give", "get", "report", "using")
_VERBS = ("did", "does", "has")
_REGISTRANT = re.compile(r"\W*exact name of", re.IGNORECASE)
_COVER = 40  # Passages.
_LONGEST_NAME = 70


def names_on_the_cover(document: Document) -> list[str]:
    """The letters of each line of a report's first page that names a firm, and their initials."""
    cover = [passage for passage in document.passages[:_COVER] if passage.get("page", 9) <= 3]
    texts = [passage["text"] for passage in cover]
    lines = [text for text, below in zip(texts, texts[1:], strict=False) if _REGISTRANT.match(below)]
    lines = lines or [text for text in texts if len(text) < _LONGEST_NAME and _FIRM.search(text.title())][:1]
    lines = [re.sub(r"(?i)^.*\d{4,} |^the ", "", line) for line in lines]
    files = {PurePath(passage.get("file") or "").stem for passage in cover}
    plain = (re.sub(rf"(?i)\b(?:{_LEGAL_FORMS})\b", "", line) for line in lines)
    initials = ["".join(word[0] for word in re.findall(r"\w+", line)) for line in plain]
    return [_letters(name) for name in (*lines, *initials, *files)] if lines else []


def set_owner_aside(request: Request, document: Document, known: Collection[str], titles: Sequence[str]) -> None:
    """`known` has the stems of the tables' labels."""
    own, absent = names_on_the_cover(document), []
    is_anonymous = not document.passages and not any(map(_NAMED_FIRM.search, titles))
    for found in _NAME.finditer(request.kept):
        start, name = _without_opening(found)
        is_firm, words = bool(_FIRM.search(name)), stems(_FIRM.sub("", name))
        if not words or not (found["possessive"] or found["link"] or is_firm):
            continue
        is_linked = found["link"] not in (None, *_VERBS) and start == found.start("name")
        is_subject = found["link"] in _VERBS and not found["possessive"]
        span = (found.start() if is_linked and not _goes_on(found) else start, found.end(), "we" * is_subject)
        if own and _is_own(name, own, known):
            request.blank(*span)
        elif is_firm or found["possessive"] or is_subject:
            is_unknown = words[0] not in known and not any(document.glossary.named_in(words))
            if (
                is_unknown
                and weight(words[0]) == 1
                and (is_firm or _NO_FIRMS.isdisjoint(words))
                and not find_periods(name)
            ):
                absent.append((name, is_firm, span))
    if is_anonymous and len({name for name, _, _ in absent}) == 1:
        request.owner, request.owner_is_a_firm, _ = absent[0]
        for _, _, span in absent:
            request.blank(*span)
    elif own and absent:
        request.stranger = absent[0][0]


def _without_opening(found: re.Match[str]) -> tuple[int, str]:
    """The capital of "Show Acme's sales" is no part of the name, nor is the period in "Acme FY24"."""
    start, name = found.start("name"), found["name"]
    first, _, rest = name.partition(" ")
    opens = not found.string[:start].strip() or found.string[:start].rstrip().endswith((".", "?", ":"))
    if (opens and first.lower() in _OPENERS) or weight(stem(first)) < 1 or find_periods(first):
        start, name = start + len(first) + 1, rest
    return start, name


def _goes_on(found: re.Match[str]) -> bool:
    """In "the price of Acme's shares", the "of" is still needed."""
    following = re.match(r" +([a-z]+)", found.string[found.end() :])
    return bool(found["possessive"] or (following and weight(stem(following[1])) == 1))


def _is_own(name: str, own: list[str], known: Collection[str]) -> bool:
    letters = _letters(re.sub(rf"\b(?:{_LEGAL_FORMS})\b", "", name))
    if len(letters) < 2 or not _NO_FIRMS.isdisjoint(stems(name)[:1]) and " " not in name:
        return False
    # A ticker has the name's letters in their order.
    is_ticker = name.isupper() and 2 < len(letters) < 6 and stem(name) not in known
    return any(one.startswith(letters) for one in own) or bool(is_ticker and re.match(".*".join(letters), own[0]))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold().replace(" and ", ""))
