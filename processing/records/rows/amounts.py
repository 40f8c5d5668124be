"""Reads a column's cells as numbers, all in one unit."""

import math
import re
from functools import partial

from ...tables.grid import Raw
from ...text.numerals import SCALES, decide_decimal_mark, find_currency, find_scale, name_currency
from ...text.quantities import Quantity, read_cell_text
from ...text.words import spoken
from .cells import MOST_READ, Cells, Reading, Texts, read_most
from .sides import signs_of

PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,14})(?:\.\d+)?")
_MONEY = (
    r"amount|amt|sale|revenue|turnover|total|value|net|gross|spend|spent|cost|price|income|profit|salary|pay|fee|paid"
    r"|charge|expense|budget|debit|credit|balance|tax|payment"
)
NAMES_MONEY = re.compile(rf"\b(?:{_MONEY})s?\b")
_NAMES_AMOUNTS = re.compile(rf"\b(?:{_MONEY}|qty|quantity|unit|hour|weight|volume)s?(?: ?\(.*\))?$")
_SOME_READ = 0.3  # In place of `MOST_READ`, under a name that only amounts have.
_FAR = 20  # times the largest of the others, where a number is likely to be in another unit
_CODE = re.compile(r"0\d+|\d{16,}")
_CENTS = re.compile(r"\d[.,]\d\d(?!\d)|\d ?[^\W\d]{2}")  # A single letter may be a unit after any other number.
_SUFFIX = re.compile(r"\d(\D*)$")
_DURATION = re.compile(r"(\d{1,5}):([0-5]\d)(?::([0-5]\d))?")
_NAMES_HOURS = re.compile(r"\b(?:hours?|hrs?|overtime|time (?:spent|worked|logged))\b")
_NAMES_A_LENGTH = re.compile(r"\b(?:length|height|width|depth|distance|altitude|elevation)\b")

# Each unit in the first of its kind. Months are of no fixed length in days, and "m" may be a million.
_UNITS = (
    {
        "g": 1,
        "mg": 1e-3,
        "kg": 1e3,
        "t": 1e6,
        "tonne": 1e6,
        "gram": 1,
        "kilo": 1e3,
        "lb": 453.59237,
        "oz": 28.349523125,
    },
    {"m": 1, "mm": 1e-3, "cm": 1e-2, "km": 1e3, "in": 0.0254, "ft": 0.3048, "mi": 1609.344, "mile": 1609.344},
    {"l": 1, "ml": 1e-3, "cl": 1e-2, "litre": 1, "liter": 1},
    {"kb": 1, "mb": 1e3, "gb": 1e6, "tb": 1e9, "kib": 1.024, "mib": 1.024**2 * 1e3, "gib": 1.024**3 * 1e6},
    {"wh": 1, "kwh": 1e3, "mwh": 1e6, "gwh": 1e9},
    {"w": 1, "kw": 1e3, "mw": 1e6, "gw": 1e9},
    {"sec": 1, "second": 1, "min": 60, "minute": 60, "h": 3600, "hr": 3600, "hour": 3600},
)


def units_like(unit: str) -> dict[str, float]:
    """The units that it converts to, each with its size in this one."""
    sizes = next((sizes for sizes in _UNITS if unit_key(unit) in sizes), {})
    return {other: size / sizes[unit_key(unit)] for other, size in sizes.items()}


def unit_key(unit: str) -> str:
    return re.sub(r"(?<=..)s$", "", unit.casefold())


def names_amounts(name: str) -> bool:
    return bool(_NAMES_AMOUNTS.search(spoken(name)))


def read_amounts(name: str, filled: Cells, texts: Texts, decimal_mark: str | None, hint: str) -> Reading | None:
    if not names_amounts(name) and any(map(_CODE.fullmatch, texts.values())) and not _has_fractions(filled, texts):
        return None
    if _NAMES_HOURS.search(spoken(name)) and any(map(_DURATION.fullmatch, texts.values())):
        hours = read_most(filled, lambda cell: _hours(texts.get(cell, str(cell))))
        return Reading(hours, {"kind": "number", "notes": [f"In {name}, 1:30 is 1.5 hours."]}) if hours else None

    least, mark, note = _SOME_READ if names_amounts(name) else MOST_READ, ".", None
    printed: dict[Raw, Quantity] = {}
    values = read_most(filled, partial(_number, texts, mark, printed), least)
    if values and (printed or "," in (decimal_mark, hint)):
        mark, note = decide_decimal_mark((texts[cell] for cell in values if cell in texts), decimal_mark, hint)
        values = values if mark == "." else read_most(filled, partial(_number, texts, mark, printed), least)
    values, notes = _with_sides(values, printed)
    values = _in_whole_coins(_with_other_sides(values, printed), printed)
    if not values or not (reading := _in_one_unit(name, _without_strays(name, filled, values, printed), printed)):
        return None

    currencies = {cell: number.currency for cell, number in printed.items() if number.currency}
    is_mixed = len(set(currencies.values())) > 1
    facts = {
        "kind": "number",
        "decimal_mark": mark,
        "notes": [*filter(None, [note]), *notes, *reading.facts.get("notes", [])],
        "currency": None if is_mixed else next(iter(currencies.values()), None) or find_currency(name),
        "currencies": currencies if is_mixed else {},
        "percent": any(number.percent for number in printed.values()),
        "scale": find_scale(name) or 1.0,
    }
    return Reading(reading.values, reading.facts | facts)


def _has_fractions(filled: Cells, texts: Texts) -> bool:
    """Whether most cells are written as no code is, so that "0450" among them is a number."""
    shown = ((texts.get(cell) or f"{cell}".removesuffix(".0"), count) for cell, count in filled.items())
    return 2 * sum(count for text, count in shown if re.fullmatch(r"\W*[\d,]+\.\d\d?", text)) > sum(filled.values())


def _number(texts: Texts, mark: str, printed: dict[Raw, Quantity], cell: Raw) -> float | None:
    """Adds a cell that has more than digits to `printed`."""
    if not isinstance(cell, str):
        return cell if cell is not None and math.isfinite(cell) else None
    if mark == "." and PLAIN_NUMBER.fullmatch(texts[cell]):
        return float(texts[cell])
    if (number := read_cell_text(texts[cell], mark)) is None or number.in_words:
        return None
    printed[cell] = number
    return _times(number.value, 0.01 if number.percent else number.scale)


def _times(value: float, factor: float) -> float:
    return float(f"{value * factor:.15g}")


def _hours(text: str) -> float | None:
    if match := _DURATION.fullmatch(text):
        return sum(int(part or 0) / 60**at for at, part in enumerate(match.groups()))
    return float(text) if PLAIN_NUMBER.fullmatch(text) else None


def _unit_of(number: Quantity) -> str:
    """The letters after its digits, unless they are its scale, its currency or its side."""
    if number.scale != 1 or number.side or number.percent or not (suffix := _SUFFIX.search(number.text)):
        return ""
    letters = re.sub(r"^\W+|\W+$", "", suffix[1])
    marks = (letters, suffix[1].strip().rstrip(")"))  # "US$" needs its sign.
    return "" if number.currency and number.currency in map(name_currency, marks) else letters


def _with_sides(values: dict[Raw, float], printed: dict[Raw, Quantity]) -> tuple[dict[Raw, float], list[str]]:
    """As in a statement's table: where only some amounts are marked, and all as credits, those are negative."""
    marked = {cell: number.side for cell, number in printed.items() if number.side and cell in values}
    if set(marked.values()) != {"cr"} or not any(value for cell, value in values.items() if cell not in marked):
        return values, []
    if any(printed[cell].currency in ("₹", "Rs") for cell in marked):
        return {cell: value for cell, value in values.items() if cell not in marked}, []  # They may be crore.
    note = "Amounts marked CR were read as negative, since the others have no mark."
    return values | {cell: -abs(values[cell]) for cell in marked}, [note]


def _with_other_sides(values: dict[Raw, float], printed: dict[Raw, Quantity]) -> dict[Raw, float]:
    """As with DR and CR, "12,50 S" and "3,00 H". Beside amounts without a mark, it is open which way they go."""
    marks = {cell: mark for cell, number in printed.items() if cell in values and (mark := _unit_of(number))}
    signs = signs_of(set(marks.values())) if all(_CENTS.search(printed[cell].text) for cell in marks) else {}
    if signs and any(value for cell, value in values.items() if cell not in marks):
        return {cell: value for cell, value in values.items() if cell not in marks}
    if len(set(signs.values())) < 2:
        return values
    return values | {cell: signs[mark] * abs(printed.pop(cell).value) for cell, mark in marks.items()}


def _in_whole_coins(values: dict[Raw, float], printed: dict[Raw, Quantity]) -> dict[Raw, float]:
    """50p beside £1.20. It then has no unit of its own."""
    if not any(number.currency for number in printed.values()):
        return values
    small = [cell for cell, number in printed.items() if cell in values and re.search(r"\d ?[pc¢]$", number.text)]
    return values | {cell: _times(printed.pop(cell).value, 0.01) for cell in small}


def _without_strays(
    name: str, filled: Cells, values: dict[Raw, float], printed: dict[Raw, Quantity]
) -> dict[Raw, float]:
    """Less the few cells that are unlike the rest: "20 (void)" among amounts, "500 g" among 2 and 3."""
    marks = {cell: _unit_of(number) for cell, number in printed.items() if cell in values}
    marks = {cell: mark for cell, mark in marks.items() if mark and unit_key(mark) not in SCALES}
    if not marks or not (bare := {cell: value for cell, value in values.items() if value and cell not in marks}):
        return values
    largest = max(map(abs, bare.values()))
    if sum(filled[cell] for cell in marks) > sum(filled[cell] for cell in bare):
        bound = _FAR * max(abs(values[cell]) for cell in marks)
        strays = {cell for cell, value in bare.items() if abs(value) > bound}
    else:
        is_money = NAMES_MONEY.search(spoken(name))
        strays = {cell for cell, mark in marks.items() if abs(values[cell]) > _FAR * largest or (is_money and mark[1:])}
    return {cell: values[cell] for cell in values if cell not in strays}


def _in_one_unit(name: str, values: dict[Raw, float], printed: dict[Raw, Quantity]) -> Reading | None:
    """None for "1 year" beside "3 months", or "12A" beside "12B", which are not numbers of one thing."""
    units = {cell: unit for cell, number in printed.items() if cell in values and (unit := _unit_of(number))}
    spellings = {unit_key(unit): unit for unit in units.values()}
    if not spellings:
        return Reading(values, {})
    if spellings.keys() <= SCALES.keys() and not _NAMES_A_LENGTH.search(spoken(name)):
        if NAMES_MONEY.search(spoken(name)) or any(number.scale > 1 for number in printed.values()):
            return Reading(values | {cell: _times(values[cell], SCALES[unit_key(units[cell])]) for cell in units}, {})
        if 2 * len(units) <= len(values) and "m" in spellings:  # Beside 800000, is 2.5m a length?
            return Reading({cell: value for cell, value in values.items() if cell not in units}, {})
    if len(spellings) == 1:
        return Reading(values, {"unit": next(iter(spellings.values()))} if 2 * len(units) > len(values) else {})
    sizes = units_like(next(iter(spellings)))
    if not spellings.keys() <= sizes.keys():
        return None
    unit = spellings[max(spellings, key=sizes.__getitem__)]
    sizes = units_like(unit)
    converted = {cell: _times(values[cell], sizes[unit_key(units[cell])]) for cell in units}
    factors = ", ".join(f"1 {unit} is {1 / sizes[key]:,.6g} {one}" for key, one in spellings.items() if one != unit)
    zeros = {cell: value for cell, value in values.items() if value == 0}  # Any other number needs its unit.
    return Reading(
        zeros | converted,
        {"unit": unit, "is_converted": True, "notes": [f"{name} was converted to {unit}: {factors}."]},
    )
