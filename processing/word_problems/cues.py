"""What the words around a word problem's numbers say of them, and how those words relate to what is asked."""

import re
from bisect import bisect_right

from ..text.stems import stems_with_spans, weight
from ..views.features import FeatureNames
from ..views.layout import Layout

CUES = FeatureNames(
    marks=("asking", "asked_about", "not_told"),
    operands=("percent", "money", "whole", "below_one", "in_asking", "noun_asked", "overlap", "best_overlap"),
    spans=("own", "clause"),
    keys=("noun", "clause"),
)
_CLAUSE_END = re.compile(r"[.?!;,](?=\s|$)|\s(?=(?:and|but|while|if|how)\s)", re.IGNORECASE)
_ASKING = re.compile(r"\b(?:how|what|find|calculate|work out)\b", re.IGNORECASE)
_PERCENT = re.compile(r"\s*(?:%|per ?cent|pct)", re.IGNORECASE)
_SIGN = re.compile(r"(?:[$€£¥₹]|\brs ?\.?)\s*$", re.IGNORECASE)
_MONEY = re.compile(r"\s*(?:[$€£]|(?:dollar|euro|buck|cent|rupee)s?\b|(?:usd|eur|gbp|quid)\b)", re.IGNORECASE)
_NO_NOUN = ("more", "less", "fewer", "extra", "other", "new")


def add_cues(layout: Layout) -> None:
    text = "".join(layout.parts)
    ends = [*(match.end() for match in _CLAUSE_END.finditer(text.rstrip(".?! "))), len(text)]
    starts = [0, *ends]
    words: list[list[tuple[str, int, int]]] = [[] for _ in ends]
    for word in stems_with_spans(text):
        if weight(word[0]) == 1:
            words[bisect_right(ends, word[1])].append(word)
    asking = bisect_right(ends, max((match.start() for match in _ASKING.finditer(text)), default=len(text) - 1))
    asked = {stem for stem, *_ in words[asking]}
    told = {stem for index, clause in enumerate(words) if index != asking for stem, *_ in clause}
    layout.marks.append((starts[asking], ends[asking], "asking"))
    shared = asked & told
    layout.marks += [(start, end, "asked_about") for clause in words for stem, start, end in clause if stem in shared]
    layout.marks += [(start, end, "not_told") for stem, start, end in words[asking] if told and stem not in told]

    overlaps = [len({stem for stem, *_ in clause} & asked) / (len(asked) or 1) for clause in words]
    clauses = [bisect_right(ends, mention.spans["own"][0]) for mention in layout.mentions]
    best = max((overlaps[clause] for clause in clauses if clause != asking), default=0)
    nouns: dict[str, int] = {}
    for mention, clause in zip(layout.mentions, clauses, strict=True):
        start, end = mention.spans["own"]
        is_money = bool(_SIGN.search(text, max(start - 6, 0), start) or _MONEY.match(text, end))
        is_percent = bool(_PERCENT.match(text, end))
        following = (stem for stem, first, _ in words[clause] if first >= end and stem not in _NO_NOUN)
        noun = "$" if is_money else "%" if is_percent else next(following, "")
        mention.spans["clause"] = starts[clause], ends[clause]
        mention.keys |= {"noun": nouns.setdefault(noun, len(nouns) + 1) if noun else 0, "clause": clause + 1}
        mention.features |= {"percent": is_percent, "money": is_money}
        mention.features |= {"whole": mention.value.is_integer(), "below_one": mention.value < 1}
        mention.features |= {"in_asking": clause == asking, "noun_asked": noun in asked and clause != asking}
        if clause != asking:
            mention.features |= {"overlap": overlaps[clause], "best_overlap": 0 < best == overlaps[clause]}
