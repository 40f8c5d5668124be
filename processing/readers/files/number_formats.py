"""Read a spreadsheet's number as its format shows it."""

import operator
import re
from functools import lru_cache
from typing import NamedTuple

from modeling_elastic.processing.text.numerals import SCALES, find_currency
from modeling_elastic.processing.text.quantities import Cell, read_cell

_TOKEN = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|.', re.IGNORECASE)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) ?(-?\d+(?:\.\d+)?)\]")
_COMPARISONS = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "<>": operator.ne,
}  # fmt: skip


class _Section(NamedTuple):
    """The part of a format that holds for some values: the codes of the digits, and the text around them."""

    before: str
    digits: str
    after: str
    condition: tuple[str, float] | None


def date_codes(number_format: str) -> str:
    """A format's first section, without the text that it adds."""
    return "".join(token for token in _TOKEN.findall(number_format) if len(token) == 1).partition(";")[0].lower()


def as_shown(value: float, number_format: str, stated_scale: float | None = None) -> Cell:
    """The exact value in the unit in which it is printed, with what the format says of it.

    `stated_scale` is that of the sheet's title, which describes the numbers as printed.
    """
    section = _section_for(value, sections := _sections(number_format))
    before, digits, after = section.before.strip("(+- "), section.digits, section.after.strip(")- ")
    places = digits.partition(".")[2].count("0")
    if after.upper() in ("DR", "CR") and len(sections) == 1 and value > 0:  # Only the format gives it a sign.
        return f"{value:.15g} {after}"
    if "%" in digits:
        return {"text": f"{value * 100:.{places}f}%", "value": value}
    if after == "%":
        return {"text": f"{value:.{places}f}%", "value": float(f"{value / 100:.15g}"), "stored": value}
    divisor = 1000.0 ** (len(digits) - len(digits.rstrip(",")))
    if divisor > 1:
        value = value / divisor
    currency = find_currency(f"({before})") or find_currency(f"({after})") or (before if before in ("R", "N") else "")
    # "Q1", "2024E" and "0040" are names.
    if not currency and set(digits) <= {"0", "#"} and value >= 0 and value == int(value):
        name = f"{section.before}{int(value):0{digits.count('0')}}{section.after}".strip()
        number = read_cell(name)
        if (not number and before) or (number and number.is_date and after) or re.fullmatch(r"0\d+", name):
            return name
    words = after.split()
    own_scale = SCALES.get(words[0].lower().rstrip("s."), 1.0) if words else 1.0
    if words and words[0] in ("m", "mm", "b") and not currency and divisor == 1:  # a length
        own_scale = 1.0
    scale = own_scale if own_scale != 1 or divisor == 1 else stated_scale or divisor
    if after.upper() in ("DR", "CR") or find_currency(f"({after})"):  # the value has its sign already
        after = ""
    if not currency and not after and scale == 1:
        return value
    amount = f"{abs(value):,.{places}f}{' ' * (len(after) > 1)}{after}"
    text = f"{'-' * (value < 0)}{currency}{' ' * currency.isalpha()}{amount}"
    return {"text": text, "value": value, "currency": currency or None, "scale": scale}


def _section_for(value: float, sections: list[_Section]) -> _Section:
    if not any(section.condition for section in sections):
        return sections[1] if value < 0 and len(sections) > 1 and sections[1].digits else sections[0]
    fitting = (
        each for each in sections if not each.condition or _COMPARISONS[each.condition[0]](value, each.condition[1])
    )
    return next(fitting, sections[-1])


@lru_cache(maxsize=256)
def _sections(number_format: str) -> list[_Section]:
    sections = []
    before = digits = after = ""
    condition = None
    for token in [*_TOKEN.findall(number_format), ";"]:
        if token == ";":
            sections.append(_Section(before, digits, after, condition))
            before = digits = after = ""
            condition = None
        elif match := _CONDITION.fullmatch(token):
            condition = match[1], float(match[2])
        elif token in ("0", "#", "?", ".", ",", "%") or token.lower() == "general":
            digits += token if len(token) == 1 else "#"
            after = "" if token in "0#?" else after  # what stands among the digits only groups them
        elif digits:
            after += _literal(token)
        else:
            before += _literal(token)
    return sections


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return "" if token[0] in "[_*@" else token.strip('"').removeprefix("\\")
