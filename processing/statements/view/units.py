"""Offers amounts in the unit that a question asks for, and in that of the amounts beside them."""

import math
import re
from dataclasses import replace

from ...programs.program import spell_number
from ...views.mentions import Derivation, Mention
from ..evidence.sheets import Amount

_SIGN = r"(?:[$€£¥]|usd ?|eur ?|gbp ?)"
_ASKED_SCALES = {
    1e3: rf"thousands?|(?:{_SIGN}|in )(?:k|'?000'?s?)|k{_SIGN}",
    1e6: rf"millions?|mio|mln|(?:{_SIGN}|in )m[mn]?|m{_SIGN}",
    1e9: rf"billions?|bn|(?:{_SIGN}|in )b",
    1.0: r"in (?:whole|full|actual|plain|single) (?:units|dollars|euros|pounds)|in full|in units"
    r"|in (?:dollars|euros|pounds)(?=,? (?:not|rather than) (?:in )?(?:thousand|[mb]illion))",
}
# Not the scale of a number in the question, nor one that it rules out.
_PATTERNS = {
    scale: re.compile(rf"(?<![\w.])(?<!\d )(?<!not )(?<!not in )(?<!than )(?<!than in )(?:{pattern})(?!\w)", re.I)
    for scale, pattern in _ASKED_SCALES.items()
}


def asked_scale(question: str) -> tuple[float, tuple[int, int]] | None:
    """The scale that the question names last, and where."""
    found = [(match.span(), scale) for scale, pattern in _PATTERNS.items() for match in pattern.finditer(question)]
    return max(found)[::-1] if found else None


def converted(amount: Amount, scale: float) -> Amount:
    if amount.unit.scale == scale:
        return amount
    factor = round(max(scale, amount.unit.scale) / min(scale, amount.unit.scale))
    name, value = (
        ("divide", amount.value / factor) if scale > amount.unit.scale else ("multiply", amount.value * factor)
    )
    return Amount(value, replace(amount.unit, scale=scale), Derivation(name, (amount.source, f"const_{factor}")))


def in_other_units(mentions: list[Mention], asked: float | None) -> list[Mention]:
    """One more reading of each amount: in the asked scale, or else in each smaller scale that another amount has."""
    amounts = [
        m for m in mentions if m.kind == "number" and m.unit.scale >= 1 and not (m.unit.fraction or m.unit.points)
    ]
    amounts = [m for m in amounts if m.unit.scale > 1 or m.unit.currency or abs(m.value) >= 1000]
    # Prices per share stand beside every statement's millions, and are not what those are added to.
    stated = {m.unit.scale for m in amounts if m.unit.scale > 1 or (m.unit.currency and abs(m.value) >= 1000)}
    others = []
    for mention in amounts:
        mention.features["in_asked_unit"] = mention.unit.scale == asked
        mention.features["in_other_unit"] = asked is not None and mention.unit.scale != asked
        mention.features["beside_smaller_unit"] = any(scale < mention.unit.scale for scale in stated)
        for scale in [asked] if asked else sorted(scale for scale in stated if scale < mention.unit.scale):
            if scale != mention.unit.scale and (mention.relevance or "is_answer" in mention.features):
                others.append(_reading(mention, scale, asked is not None))
    return others


def _reading(mention: Mention, scale: float, is_asked: bool) -> Mention:
    amount = converted(Amount(mention.value, mention.unit, mention), scale)
    size = math.log10(1 + abs(amount.value))
    features = {"converted": 1.0, "in_asked_unit": is_asked, "in_other_unit": False, "size": size / 4}
    features |= {"thousands": scale == 1e3, "millions": scale == 1e6, "billions": scale == 1e9}
    return mention.but(
        name=spell_number(amount.value),
        value=amount.value,
        unit=amount.unit,
        derivation=amount.source,
        features=mention.features | features,
        keys=mention.keys | {"size": 1 + size, "digits": 1 + int(size), "scale": 1 + math.log10(scale)},
        relevance=mention.relevance - 0.1,
        note=None,
    )
