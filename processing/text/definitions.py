"""Reads a definition that a question gives as one more entry of the glossary, for that question alone."""

import re
from collections.abc import Callable
from typing import Any

from .asides import Request
from .glossary import DEEPEST, Entry, Glossary, content_words, parse_formula
from .numerals import YEAR
from .periods import find_periods, spell_periods
from .stems import stems

_TERM = r"(?P<term>[^,:;=?]{1,60}?)"
_DEFINED = r"(?:defined|calculated|computed|measured)(?: here)? (?:as|by)(?: follows)?"
_DEFINITIONS = [
    re.compile(rf"\s*{pattern}\s*(?P<body>[^?]+?)[.\s]*", re.IGNORECASE)
    for pattern in (
        rf"(?:here,? |where |note that )?{_TERM}(?: here)? (?:(?:is|are|should be) {_DEFINED}|means|equals|=):?",
        rf"(?:please |we )?(?:define|calculate|compute|take|treat) {_TERM} (?:as|using|from):?",
    )
]
# After a metric's name, within the sentence that asks.
_IN_PASSING = re.compile(
    r"\((?:(?:i\.e\.,?|using|defined as) )?(?P<bracketed>[^()]+)\)"
    r"|(?:,? (?:using|taking|where [^,=]{1,40}(?:=| is)|defined as|calculated as)|, (?:i\.e\.|that is),?|:) "
    r"(?P<trailing>[^?]+?)(?=[.?]?\s*$)",
    re.IGNORECASE,
)
_OPERATOR_WORDS = {
    "/": rf"divided by|over(?! (?:the|{YEAR}))|÷",
    "*": r"multiplied by|times|x|×",
    "+": r"plus",
    "-": rf"minus|less|[-−–](?! {YEAR}\s*(?:$|[)/]))",
}
_TOKEN = re.compile(r"([()*+]|(?<!\b[A-Z])/|/(?![A-Z]\b)| - )")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_YEARS = re.compile(rf"(?:\b(?:between|from|for|of|in|at|over|and|to) |- )?(?:fiscal (?:year )?)?\b{YEAR}\b")
_OF_AN_ITEM = re.compile(
    r"(?:the )?(?:(?P<mean>average|avg|mean)(?: of)?(?: (?:opening and closing|beginning and ending))? "
    r"|(?P<change>change|increase) in |(?P<opening>opening|beginning|prior[- ]year) "
    r"|(?P<closing>closing|ending|year[- ]end) )?(?:the )?(?P<item>.+)",
    re.IGNORECASE,
)
_AS_A_SHARE = re.compile(r" as an? (?:%|percent(?:age)?|share|proportion) of ", re.IGNORECASE)
_MARGIN = re.compile(r"(?: ?%)? margins?\b", re.IGNORECASE)
_IS_A_PERCENTAGE = re.compile(r"%|\b(?:margin|rate|return|yield|percent\w*)\b", re.IGNORECASE)
_LONGEST_NAME = 8  # Words.


def with_definitions(request: Request, glossary: Glossary, can_work_out: Callable[[Glossary, str], bool]) -> Glossary:
    """Sets aside each definition that the input has the items for. Any other is left for the model to read."""
    for start, end in request.sentences():
        sentence, elsewhere = request.kept[start:end], request.kept[:start] + request.kept[end:]
        found = next(filter(None, (pattern.fullmatch(sentence) for pattern in _DEFINITIONS)), None)
        if found and (term := _term(found["term"], elsewhere, glossary)):
            attempts = [(term, found["body"], (start, end), elsewhere)]
        else:
            attempts = [
                (entry.name, one["bracketed"] or one["trailing"], one.span(), request.kept[start : one.start()])
                for one in _IN_PASSING.finditer(request.kept, start, end)
                if (entry := _last_metric(request.kept[start : one.start()], glossary))
            ]
        for term, body, span, asking in attempts:
            if (entry_as_given := _entry(term, body, asking, glossary)) is not None:
                defined = glossary.with_own({term: entry_as_given}) if entry_as_given else glossary
                if can_work_out(defined, term):
                    glossary = defined
                    request.blank(*span)
    return glossary


def with_shares(text: str, glossary: Glossary) -> Glossary:
    """Any item has a margin. Over several periods, so has "one item as a percentage of another"."""
    entries: dict[str, Any] = {}
    for found in _MARGIN.finditer(text):
        named = _name_at_the_end(text[: found.start()], glossary)
        whole = _name_at_the_end(text[: found.end()], glossary)
        if named and not named[1].unit and not whole:
            entries[f"{named[0]} margin"] = f"{_signed(named[1], glossary)} / [revenue]"
    for found in _AS_A_SHARE.finditer(text) if len(find_periods(text)) > 1 else ():
        part, words = _name_at_the_end(text[: found.start()], glossary), text[found.end() :].split()
        names = (" ".join(words[:count]).rstrip("?.,") for count in range(1, _LONGEST_NAME))
        wholes = [(name, entry) for name in names if (entry := _whole_name(name, glossary))]
        if part and wholes and not part[1].unit:
            name, entry = max(wholes, key=lambda one: len(content_words(stems(one[0]))))
            entries[f"{part[0]}{found[0]}{name}"] = f"{_signed(part[1], glossary)} / {_signed(entry, glossary)}"
    return glossary.with_own({name: {"formula": one, "unit": "percent"} for name, one in entries.items()} or None)


def is_a_cost(entry: Entry, glossary: Glossary) -> bool:
    """Whether the glossary's own formulas take an item without its sign, since it may be printed as negative."""
    used = (
        pair for other in glossary.entries.values() for _, formula in other.formulas for pair in formula.leaves("item")
    )
    return (entry.name, "abs") in used


def ingredients(entry: Entry, glossary: Glossary, depth: int = DEEPEST) -> set[Entry]:
    """The entries that a metric is made of, at any depth."""
    own = {glossary.entry(name) for _, formula in entry.formulas * (depth > 0) for name, _ in formula.leaves("item")}
    return own.union(*(ingredients(one, glossary, depth - 1) for one in own))


def _signed(entry: Entry, glossary: Glossary) -> str:
    return f"abs([{entry.name}])" if is_a_cost(entry, glossary) else f"[{entry.name}]"


def _whole_name(text: str, glossary: Glossary) -> Entry | None:
    found = glossary.of_label(text)
    return found[0] if found else None


def _name_at_the_end(text: str, glossary: Glossary) -> tuple[str, Entry] | None:
    words = text.split()
    last = list(glossary.named_in(stems(" ".join(words[-_LONGEST_NAME:]))))[-1:]
    for count in range(1, _LONGEST_NAME + 1):
        if last and content_words(stems(name := " ".join(words[-count:]))) == last[0][1]:
            return None if find_periods(name) else (name, last[0][0])
    return None


def _last_metric(text: str, glossary: Glossary) -> Entry | None:
    return next((entry for entry, _ in reversed(list(glossary.named_in(stems(text)))) if entry.formulas), None)


def _term(said: str, elsewhere: str, glossary: Glossary) -> str | None:
    """The name of what is defined, if the rest of the question asks about it."""
    if re.fullmatch(r"it|this|(?:this|the) (?:ratio|metric)", said.strip(), re.IGNORECASE):
        return entry.name if (entry := _last_metric(elsewhere, glossary)) else None
    term = " ".join(_YEARS.sub(" ", spell_periods(re.sub(r"(?i)^\s*the |\(.*\)", "", said))).split())
    if entry := _whole_name(term, glossary):
        named = [one for one, _ in glossary.named_in(stems(elsewhere))]
        return entry.name if any(one is entry or entry in ingredients(one, glossary) for one in named) else None
    return term if stems(term) and set(stems(term)) <= set(stems(elsewhere)) else None


def _entry(term: str, body: str, asking: str, glossary: Glossary) -> dict[str, Any] | None:
    """As a glossary's file would have it. It is empty where the question only repeats what the glossary says."""
    known, body = glossary.entry(term), " ".join(spell_periods(body).replace("[", "(").replace("]", ")").split())
    if _whole_name(body, glossary) is known:
        return None
    for sign, words in _OPERATOR_WORDS.items():
        body = re.sub(rf"(?<=[ )])(?:{words})(?=[ (])", f" {sign} ", body, flags=re.IGNORECASE)
    year = max((p.year for p in find_periods(asking) or find_periods(body) if p.year), default=0)
    tokens = [token.strip() for token in _TOKEN.split(body) if token.strip()]
    if len(tokens) == 1:
        return _with_items(known, body, year, glossary)
    parts = [token if token in tuple("()*/+-") else _operand(token, year, glossary) for token in tokens]
    if None in parts:
        return None
    formula = " ".join(filter(None, parts)).replace("( ", "(").replace(" )", ")")
    formula, in_points = re.subn(r"^100 \* | \* 100$", "", formula)
    try:
        is_ratio = parse_formula(formula).head == "divide"
    except ValueError:
        return None
    unit = "percent" if in_points or (is_ratio and _IS_A_PERCENTAGE.search(term)) else known.unit
    return {"formula": formula, "unit": unit or ("plain" if is_ratio else None)}


def _operand(text: str, year: int, glossary: Glossary) -> str | None:
    """An item of the asked year or of the one before, its change between the two, or its mean over them."""
    if _NUMBER.fullmatch(text):
        return text
    back = {year - (period.year or 0) for period in find_periods(text)}
    found = _OF_AN_ITEM.fullmatch(" ".join(_YEARS.sub(" ", text).split()))
    if not found or find_periods(found["item"]):
        return None
    entry = _whole_name(found["item"], glossary)
    item = _signed(entry, glossary) if entry else f"[{found['item']}]"
    if found["mean"] or found["change"]:
        formula = f"average({item})" if found["mean"] else f"({item} - previous({item}))"
        return formula if back in (set(), {0}, {0, 1}) else None
    if back == {1} or (found["opening"] and back <= {0}):
        return f"previous({item})"
    return item if back <= {0} else None


def _with_items(known: Entry, body: str, year: int, glossary: Glossary) -> dict[str, Any] | None:
    """ "Using A and B" names a known metric's items, and may say which balance or which variant of one is meant."""
    if not known.formulas:
        return None
    halves = [(body[: one.start()], body[one.end() :]) for one in re.finditer(" and ", body)]
    own, formulas = ingredients(known, glossary), [text for text, _ in known.formulas]
    for phrases in [(body,), *halves]:
        found = [_OF_AN_ITEM.fullmatch(" ".join(_YEARS.sub(" ", phrase).split())) for phrase in phrases]
        named = [(one, entry) for one in found if one and (entry := _whole_name(one["item"], glossary))]
        if len(named) < len(phrases):
            continue
        for phrase, (one, entry) in zip(phrases, named, strict=True):
            plain = entry.formulas[0][0] if entry not in own and entry.formulas else f"[{entry.name}]"
            written = _operand(phrase, year, glossary)
            if written and (one["mean"] or one["closing"] or entry not in own) and plain in formulas[0]:
                pattern = rf"balance\({re.escape(plain)}\)|{re.escape(plain)}"
                formulas = [re.sub(pattern, written, text) for text in formulas]
            elif entry not in own or written != _signed(entry, glossary):
                return None
        return {} if formulas == [text for text, _ in known.formulas] else {"formula": formulas}
    return None
