"""The units of measure that a text gives its numbers, and the one that it asks for."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple


class Named(NamedTuple):
    dimension: str
    power: int
    size: float  # In metres, kilograms, seconds or months, to that power.
    spellings: str


# From pint, so that a checkpoint does not need it. tests/processing/text/test_measurements.py compares the two.
UNITS = {
    "mm": Named("length", 1, 1e-3, "mm|millimet(?:er|re)s?"),
    "cm": Named("length", 1, 1e-2, "cms?|centimet(?:er|re)s?"),
    "dm": Named("length", 1, 0.1, "dm|decimet(?:er|re)s?"),
    "m": Named("length", 1, 1, "m|met(?:er|re)s?"),
    "km": Named("length", 1, 1e3, "kms?|kilomet(?:er|re)s?"),
    "inch": Named("length", 1, 0.0254, r"inch(?:es)?|in(?=[.,?²³]| (?:by|x|and|long|wide|tall|high)\b)"),
    "ft": Named("length", 1, 0.3048, "ft|f(?:oo|ee)t"),
    "yd": Named("length", 1, 0.9144, "yds?|yards?"),
    "mi": Named("length", 1, 1609.344, "mi|miles?"),
    "ha": Named("length", 2, 1e4, "ha|hectares?"),
    "acre": Named("length", 2, 4046.8564224, "acres?"),
    "ml": Named("length", 3, 1e-6, "ml|cc|millilit(?:er|re)s?"),
    "cl": Named("length", 3, 1e-5, "cl|centilit(?:er|re)s?"),
    "L": Named("length", 3, 1e-3, "l|lit(?:er|re)s?"),
    "tsp": Named("length", 3, 4.92892159375e-6, "tsp|teaspoons?"),
    "tbsp": Named("length", 3, 1.478676478125e-5, "tbsp|tablespoons?"),
    "pint": Named("length", 3, 4.73176473e-4, "pints?"),
    "quart": Named("length", 3, 9.46352946e-4, "quarts?"),
    "gal": Named("length", 3, 3.785411784e-3, "gal|gallons?"),
    "mg": Named("mass", 1, 1e-6, "mg|milligram(?:me)?s?"),
    "g": Named("mass", 1, 1e-3, "g|gms?|gram(?:me)?s?"),
    "kg": Named("mass", 1, 1, "kgs?|kilos?|kilogram(?:me)?s?"),
    "tonne": Named("mass", 1, 1e3, "tonnes?"),
    "oz": Named("mass", 1, 0.028349523125, "oz|ounces?"),
    "lb": Named("mass", 1, 0.45359237, "lbs?|pounds?"),
    "s": Named("time", 1, 1, "s|secs?|seconds?"),
    "min": Named("time", 1, 60, "mins?|minutes?"),
    "h": Named("time", 1, 3600, "h|hrs?|hours?|hourly"),
    "day": Named("time", 1, 86400, "days?|daily"),
    "week": Named("time", 1, 604800, "weeks?|weekly"),
    # A month has no fixed number of days.
    "month": Named("calendar", 1, 1, "months?|monthly"),
    "year": Named("calendar", 1, 12, "yrs?|years?|yearly|annum|annual(?:ly)?"),
    "dollar": Named("money", 1, 1, "dollars?|euros?|[$€£]"),
    "cent": Named("money", 1, 0.01, "cents?|pence|p|[c¢]"),
}
_ABBREVIATED = {"mph": "mi / h", "kph": "km / h", "kmph": "km / h", "kmh": "km / h", "mpg": "mi / gal"}
_NAMES = "|".join(f"(?P<{name}>{unit.spellings})" for name, unit in UNITS.items())
_ONE = re.compile(
    rf"(?:(?P<square>sq\.? ?|square )|(?P<cubic>cu[. ]+|cubic ))?(?:{_NAMES})"
    r"(?:(?P<squared> ?²| ?\^ ?2|2| squared)|(?P<cubed> ?³| ?\^ ?3|3| cubed))?(?![\w'’])",
    re.IGNORECASE,
)
_SHORT = re.compile(rf"(?:{'|'.join(_ABBREVIATED)})\b", re.IGNORECASE)
_GAP = re.compile(r"[ -]*(?:(?:more|extra|whole|full) )?", re.IGNORECASE)
_GAP_AFTER_A_PART = re.compile(
    r"[ -]*(?:(?:of )?an? )?", re.IGNORECASE
)  # "Half an hour" is no rate, as "5 an hour" is.
_PER = re.compile(
    r"(?: (?:of )?(?!per\b|in\b|for\b|and\b)[a-z]+){0,2}?(?: ?/ ?| (?:per|an?|each|every) )", re.IGNORECASE
)
_SIGN = re.compile(r"[$€£] ?[-−]?$")
_ASKS = re.compile(r"\b(?:how|what|find|calculate|convert|express|work out|give|determine)\b", re.IGNORECASE)
_BEFORE_THE_ASKED = re.compile(
    r"\b(?:how many(?: more| fewer| whole| full| total)?|number of|in|into|to) ", re.IGNORECASE
)
_IN_A_LIST = ("by", "x", "×", ",", "and", ", and")  # In "3 by 4 m" both are metres.
_BEFORE_A_LOOSE_ONE = re.compile(r"\b(?:an?|per|each|every|one|1) |/ ?|\b(?=[a-z]+ly\b|annual\b)", re.IGNORECASE)


@dataclass(frozen=True)
class Measurement:
    """A product of named units: km/h is `(("km", 1), ("h", -1))`. A plain number has none."""

    factors: tuple[tuple[str, float], ...] = ()

    @property
    def size(self) -> float:
        return math.prod(UNITS[name].size ** power for name, power in self.factors)

    @property
    def dimensions(self) -> dict[str, float]:
        powers: dict[str, float] = {}
        for name, power in self.factors:
            powers[UNITS[name].dimension] = powers.get(UNITS[name].dimension, 0) + power * UNITS[name].power
        return {dimension: round(power, 6) for dimension, power in powers.items() if round(power, 6)}

    def __mul__(self, other: "Measurement") -> "Measurement":
        powers = dict(self.factors)
        for name, power in other.factors:
            powers[name] = powers.get(name, 0) + power
        return Measurement(tuple((name, power) for name, power in powers.items() if round(power, 6)))

    def __pow__(self, exponent: float) -> "Measurement":
        return Measurement(tuple((name, power * exponent) for name, power in self.factors if exponent))

    def __bool__(self) -> bool:
        return bool(self.factors)

    def __str__(self) -> str:
        raised = {1: "", 2: "²", 3: "³"}
        spelled = [(name + raised.get(abs(power), f"^{abs(power):g}"), power) for name, power in self.factors]  # type: ignore[call-overload]
        above = " ".join(name for name, power in spelled if power > 0)
        return above + "".join(f"/{name}" for name, power in spelled if power < 0)


class Measured(NamedTuple):
    """What a text says of units."""

    numbers: list[Measurement]
    asked: Measurement | None  # A plain number for "how many pieces", and None where it does not say.
    loose: list[Measurement]  # Those of no number, as in "a kilo costs $3".


def read_measurements(text: str, spans: Iterable[tuple[int, int]]) -> Measured:
    """`spans` are those of its numbers, in order."""
    spans = list(spans)
    numbers, taken = [], set()
    for start, end in spans:
        sign = Measurement((("dollar", 1),) * bool(_SIGN.search(text, max(start - 3, 0), start)))
        is_part = text[max(start - 2, 0) : start].strip().endswith("/") or text[start:end].lower() in (
            "half",
            "quarter",
        )
        gap = (_GAP_AFTER_A_PART if is_part else _GAP).match(text, end)
        unit, after = (sign, end) if sign or not gap else _unit_at(text, gap.end(), end)
        unit, after = _with_rates(unit, text, after)
        numbers.append(unit)
        taken |= set(range(end, after) if text[start:end] not in ("1", "one", "One") else ())
    for index in reversed(range(len(spans) - 1)):
        between = text[spans[index][1] : spans[index + 1][0]].strip()
        if between == "/":  # The unit of 3/4 kg counts once.
            numbers[index : index + 2] = numbers[index] * numbers[index + 1], Measurement()
        elif not numbers[index] and between in _IN_A_LIST:
            numbers[index] = numbers[index + 1]
    asked, asking = _asked(text)
    starts = (lead.end() for lead in _BEFORE_A_LOOSE_ONE.finditer(text) if lead.end() not in {*taken, *asking})
    loose = [unit for start in starts if (unit := _unit_at(text, start, start)[0])]
    return Measured(numbers, asked, list(dict.fromkeys(loose)))


def _unit_at(text: str, start: int, otherwise: int) -> tuple[Measurement, int]:
    """The unit that begins here, and its end."""
    if short := _SHORT.match(text, start):
        above, below = _ABBREVIATED[short[0].lower()].split(" / ")
        return Measurement(((above, 1), (below, -1))), short.end()
    if not (found := _ONE.match(text, start)) or text[found.end() : found.end() + 2].lower() == ".m":  # 3 p.m.
        return Measurement(), otherwise
    name = next(name for name in UNITS if found[name])
    if name == "lb" and found[name].lower().startswith("p") and re.search(r"£|\bpence\b|\dp\b", text):
        name = "dollar"
    power = 2 if found["square"] or found["squared"] else 3 if found["cubic"] or found["cubed"] else 1
    return Measurement(((name, power),)), found.end()


def _with_rates(unit: Measurement, text: str, end: int) -> tuple[Measurement, int]:
    while (per := _PER.match(text, end)) and (below := _unit_at(text, per.end(), end))[0]:
        unit, end = unit * below[0] ** -1, below[1]
    return unit, end


def _asked(text: str) -> tuple[Measurement | None, range]:
    """The last that is named after a word that asks, and its characters."""
    asked: tuple[Measurement | None, range] = None, range(0)
    if not (asking := _ASKS.search(text)):
        return asked
    for lead in _BEFORE_THE_ASKED.finditer(text, asking.start()):
        unit, end = _unit_at(text, lead.end(), lead.end())
        if unit:
            unit, end = _with_rates(unit, text, end)
        if unit or lead[0].lower().startswith("how"):
            asked = unit, range(lead.start(), end)
    if re.search(r"\b(?:hours|feet|years|minutes|pounds|dollars) and [a-z]+(?:s|es)\b[^\d]*$", text[asking.start() :]):
        return None, asked[1]  # One number cannot be in hours and minutes.
    return asked
