"""Read numbers as people print them, in running text and in table cells."""

import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache
from typing import Any

from .currencies import CLEAR_MARK, CURRENCY, DOUBTFUL_MARK
from .numerals import (
    GROUP_SPACES,
    SCALES,
    WORDS,
    decide_decimal_mark,
    find_currency,
    find_scale,
    name_currency,
    other_mark,
    read_digits,
    read_words,
)
from .periods import CODE_POINT, find_periods

__all__ = ["Cell", "Quantity", "cell_text", "decide_decimal_mark", "find_quantities", "find_scale", "read_cell"]

# A dict has the "text" shown and the exact "value", and may add a "currency" and a "scale".
Cell = str | int | float | dict[str, Any] | None

_MINUS = "[-−–‒﹣－]"
_SPACE = "[ \u00a0\u202f\u2009]"
_PERCENT = r"(?:%|percentage points?\b|per ?cent\b|pct\b)"
_SCALE = rf"(?:{'|'.join(sorted(SCALES, key=len, reverse=True))})s?(?![\w²³/])"
_LIKE_MONEY = (
    rf"(?:\.? ?[-−(]?(?:\d{{1,3}}(?:[.,]\d{{2,3}})+(?!\d)|\d++\.\d\d(?!\d)|\d[\d.,]*+ ?(?:[mb]illion|bn)\b)"
    rf"|{_SPACE}[-−(]?\d{{1,3}}{_SPACE}\d{{3}}(?!\d))"
)
# The first look ahead spares most words the long list of marks.
_CURRENCY_BEFORE = (
    rf"(?:{CURRENCY}|(?<!\w)(?=[^\s\d]{{1,5}}{_SPACE}?[-−(]?\d)"
    rf"(?:{CLEAR_MARK}|{DOUBTFUL_MARK}(?={_LIKE_MONEY}))(?:\.(?!\d{{1,2}}(?!\d|,\d))|(?<=Rs)\.)?)"
)
_NAMED_CURRENCY = rf"(?:{CURRENCY}|(?:dollar|euro)s?\b|{CLEAR_MARK}(?!\w))"
# A ledger's "4,300.00-" or "350.00 DR", but not the hyphen of "1,000- and 2,000-ton" or "1.50- 2.00".
_LATE_MINUS = (
    r"(?:(?:(?<=[.,]\d\d)|(?<=[.,]\d{3}))(?:-(?=[.,;)]?(?:\s|$))(?!,? (?:to|and|or)\b|,? ?[$\d])| ?(?-i:DR)\b))"
)
# FinQA repeats negative numbers and percentages in brackets: "-9457 ( 9457 )", "12% ( 12 % )", "12 % (  % )".
_ECHO = r"(?: \( (?:[-+]?(?P=digits)(?: %)?| ?%) \))?"


def _digits(spaces: str) -> str:
    return rf"(?:[1-9]\d{{0,2}}(?:[{spaces}]\d{{3}}(?!\d))++(?:[.,]\d++)?|\d++(?:[.,]\d++)*+|\.\d++)"


def _in_text(spaces: str) -> re.Pattern[str]:
    return re.compile(
        rf"(?:(?<![\w%)])(?P<minus>{_MINUS}))?(?:(?P<currency>{_CURRENCY_BEFORE}){_SPACE}?(?P<inner_minus>{_MINUS})?)?"
        r"(?P<open>\( ?)?(?(currency)|(?<!\w))"
        rf"(?:(?P<digits>(?!(?<=\.)\.){_digits(spaces)})(?!(?:st|nd|rd|th)\b)|(?P<words>{WORDS}))"
        rf"(?(open)(?P<inner_percent> ?%)? ?\)|(?P<late_minus>{_LATE_MINUS})?)"
        rf"(?:{_SPACE}?(?P<percent>{_PERCENT})|[- \u00a0]?(?P<scale>{_SCALE}))?{_ECHO}"
        rf"(?(currency)|(?:{_SPACE}?(?P<late_currency>{_NAMED_CURRENCY})(?! ?[-(]? ?\.?\d))?)",
        re.IGNORECASE,
    )


_IN_TEXT = _in_text(" " + GROUP_SPACES)
# Where even punctuation is set off by spaces, "100 200" is two numbers.
_IN_TOKENISED_TEXT = _in_text(GROUP_SPACES)
_TOKENISED = re.compile(r" [.,;](?: |$)", re.MULTILINE)
_BEFORE_AMOUNT = re.compile(r"\b(?:was|were|is|are|of|to|from|at) $", re.IGNORECASE)

_FOOTNOTE = r"(?:[*†‡§¹²³⁰⁴-⁹⁽⁾ᵃᵇᶜᵈ]|\([^()]{1,40}\)|\[\^?\w{1,3}\]|\^\w)"
_IN_CELL = re.compile(
    r"(?:['~≈]|about|approx\.?|ca?\.)? ?(?:(?P<side>[dc]r)\.? )?"
    rf"(?P<open>\( ?)?(?:(?P<minus>{_MINUS}) ?|\+ ?)?(?:(?P<currency>{_CURRENCY_BEFORE}) ?)?"
    rf"(?P<inner_open>\( ?)?(?:(?P<inner_minus>{_MINUS}) ?|\+)?"
    rf"(?:(?P<digits>{_digits(' ' + GROUP_SPACES)}|,\d++)(?:e(?P<exponent>[-+]?\d{{1,3}})|[.,/]{_MINUS}{{1,2}}|\.)?"
    rf"|(?P<words>{WORDS}))"
    rf"(?P<late_minus> ?{_MINUS}$)?(?: ?\))?(?: ?(?P<percent>{_PERCENT})| ?(?P<scale>{_SCALE})\.?)?"
    rf"(?: ?(?P<late_currency>{_NAMED_CURRENCY})\.?)?{_ECHO}(?: ?\))?"
    r"(?: ?(?P<late_side>[dc]r)\.?"
    r"| ?(?P<unit>(?!(?:st|nd|rd|th)\b)(?:sq\.? |square |per )?[a-z°µ×/¢][a-z/²³]{0,14}\.?\)?))?"
    rf"(?: ?,? ?{_FOOTNOTE}){{0,4}}",
    re.IGNORECASE,
)
_LONGEST_NUMBER_CELL = 120
_STACKED_NUMBERS = re.compile(r"[\W_]*+\d[^a-z\n]*+(?:\n(?!\s*\(\d\))[^\w\n]*+(?:\d[^a-z\n]*+)?)+", re.IGNORECASE)
# FinQA's `table_ori` keeps these tags from the reports.
_MARKUP = re.compile(r"<sup>[^<]{0,20}</sup>|</?(?:i|b|sub|sup)>")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\u00ad"))
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_PLAIN_CHARACTERS = _INVISIBLE | _FULL_WIDTH


@dataclass(frozen=True, slots=True)
class Quantity:
    """A number and its place. `value` is signed and as printed: "12%" is 12, and "€4.1m" is 4.1 with a scale of 1e6."""

    value: float
    text: str
    start: int
    end: int
    percent: bool = False
    currency: str | None = None
    scale: float = 1.0
    is_date: bool = False
    in_words: bool = False
    side: str | None = None  # "dr" or "cr", as a ledger marks it


def find_quantities(text: str, decimal_mark: str = ".") -> list[Quantity]:
    """The numbers in running text, in order. Years and the parts of dates are marked `is_date`."""
    pattern = _IN_TOKENISED_TEXT if _TOKENISED.search(text) else _IN_TEXT
    in_period = {index for period in find_periods(text) for index in range(period.start, period.end)}
    quantities: list[Quantity] = []
    position = 0
    while match := pattern.search(text, position):
        position = match.end()
        start, end = match.span("digits" if match["digits"] else "words")
        if match["open"] and not _brackets_negate(match):
            position = start
        elif match["words"]:
            quantities.append(_quantity(match, read_words(match["words"]), negative=False))
        elif start in in_period:
            quantities += _separate_numbers(text, start, end, in_period)
        elif not CODE_POINT.match(text, start):
            value = read_digits(match["digits"], decimal_mark)
            # "3,5" among decimal points is a list, but "1.520,50" and "3,5%" have only one reading.
            if value is None and (not match["digits"].replace(",", "").isdecimal() or match.span() != (start, end)):
                value = read_digits(match["digits"], other_mark(decimal_mark))
            if value is not None:
                negative = bool(match["minus"] or match["inner_minus"] or match["open"] or match["late_minus"])
                quantities.append(_quantity(match, value, negative))
            elif "." not in match["digits"]:
                quantities += _separate_numbers(text, start, end, in_period)
    return quantities


def cell_text(cell: Cell) -> str:
    """What a cell shows, on one line."""
    if isinstance(cell, str):
        if "<" in cell:
            cell = _MARKUP.sub("", cell)
        if cell.startswith('="') and cell.count('"') == 2 and cell.endswith('"'):  # so a CSV file keeps 007 for Excel
            cell = cell[2:-1]
        if not cell.isascii():
            cell = unicodedata.normalize("NFC", cell).translate(_PLAIN_CHARACTERS)
        if "\n" in cell and _STACKED_NUMBERS.fullmatch(cell):  # a space would fuse 125 and 340 into 125 340
            cell = "; ".join(filter(str.strip, cell.split("\n")))
        return " ".join(cell.replace("&nbsp;", " ").split())
    if isinstance(cell, dict):
        return cell_text(cell.get("text", cell.get("value")))
    if isinstance(cell, float):
        return "" if math.isnan(cell) else f"{cell:.15g}"
    return "" if cell is None else str(cell)


def read_cell(cell: Cell, decimal_mark: str = ".") -> Quantity | None:
    """The one number that a cell holds. A dash, a date, a range or any other text gives None."""
    text = cell_text(cell)
    if isinstance(cell, str):
        return read_cell_text(text, decimal_mark)
    value = cell.get("value") if isinstance(cell, dict) else cell
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 1e308:
        return None
    if not isinstance(cell, dict):
        return Quantity(float(value), text, 0, len(text), is_date=_is_year(text))
    percent = "%" in text
    printed = float(f"{value * 100:.15g}") if percent else float(value)
    currency = cell["currency"] if "currency" in cell else find_currency(text)
    return Quantity(printed, text, 0, len(text), percent, currency, cell.get("scale", 1.0), _is_year(text))


@lru_cache(maxsize=4096)
def read_cell_text(text: str, decimal_mark: str) -> Quantity | None:
    """`read_cell` for text that has been through `cell_text`."""
    if len(text) > _LONGEST_NUMBER_CELL:
        return None
    if text.isdecimal():
        return Quantity(float(text), text, 0, len(text), is_date=_is_year(text))
    match = _IN_CELL.fullmatch(text)
    if not match:
        return None
    if match["words"]:
        return None if match["unit"] else _quantity(match, read_words(match["words"]), negative=False)
    value = read_digits(match["digits"], decimal_mark)
    if value is None:
        value = read_digits(match["digits"], other_mark(decimal_mark))
    if value is not None and match["exponent"]:
        value = float(Decimal(repr(value)).scaleb(int(match["exponent"])))
    if value is None or math.isinf(value):
        return None
    if match["unit"] and any(period.month or period.quarter for period in find_periods(text)):
        return None
    negative = any(match.group("open", "inner_open", "minus", "inner_minus", "late_minus"))
    if side := (match["side"] or match["late_side"] or "").lower():
        return replace(_quantity(match, value, negative or side == "dr"), side=side)
    quantity = _quantity(match, value, negative)
    if match.start("digits") == 0 and _is_year(match["digits"]) and not quantity.percent:
        return replace(quantity, is_date=True)
    return quantity


def _is_year(digits: str) -> bool:
    digits = digits.removesuffix(".0")  # pandas writes years so when their column has a gap
    return len(digits) == 4 and digits.startswith(("19", "20")) and digits.isdecimal()


def _quantity(match: re.Match[str], value: float, negative: bool) -> Quantity:
    named = match["currency"] or match["late_currency"]
    end = match.end()
    scale = 1.0
    if word := match["scale"]:
        # Without a currency, "100 m" is a length and "10-K" a form; "1.2M" and "5k" are still counts.
        touches = match.start("scale") == match.end("digits")
        if named or word.lower() not in ("m", "ms", "mm", "b", "k") or (touches and word in ("M", "B", "k", "K")):
            scale = SCALES.get(word.casefold().removesuffix("s"), 1.0)
        elif match.re is not _IN_CELL:
            end = max(match.end("digits"), match.end("words"))
    return Quantity(
        value=-value if negative and value else value,
        text=match.string[match.start() : end],
        start=match.start(),
        end=end,
        percent=bool(match["percent"] or (match.re is not _IN_CELL and match["inner_percent"])),
        currency=name_currency(named) if named else None,
        scale=scale,
        in_words=bool(match["words"]),
    )


def _brackets_negate(match: re.Match[str]) -> bool:
    """In a sentence, brackets hold an aside, unless they stand where an amount should: "$(5)", "(5)%", "was (5)"."""
    if match["words"]:
        return False
    before = _BEFORE_AMOUNT.search(match.string, max(0, match.start() - 6), match.start())
    return bool(match["currency"] or match["percent"] or match["scale"] or before)


def _separate_numbers(text: str, start: int, end: int, in_period: set[int]) -> Iterator[Quantity]:
    """The whole numbers of a date or a list: "31.12.2024", "1,2,3"."""
    for part in re.finditer(r"\d+", text[start:end]):
        if math.isfinite(value := float(part[0])):
            at = start + part.start()
            yield Quantity(value, part[0], at, at + len(part[0]), is_date=at in in_period)
