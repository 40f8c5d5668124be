"""Finds the numbers of a question, each in the unit of the column that it stands beside."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ...text.quantities import Quantity, find_quantities
from ..columns import Column
from ..execution.database import fetch
from ..operands import Operand, in_hours
from ..records import Records
from .links import Link, Wording

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_ORDINAL = re.compile(rf"\b(?:(\d{{1,4}})(?:st|nd|rd|th)|{'|'.join(_ORDINALS)})\b", re.IGNORECASE)
_CLOCK = re.compile(
    r"\b(?:(\d\d?)(?:[:.](\d\d))? ?([ap])\.?m\b|(\d\d?):(\d\d)(?::(\d\d))?\b|(noon|midday)|midnight)", re.IGNORECASE
)
_IN_MINUTES = re.compile(r"[- ]?min", re.IGNORECASE)
_MOST_COLUMNS = 3  # in which one number is offered as a value


@dataclass
class AskedNumber:
    value: float
    quantity: Quantity
    words: list[int]
    beside: Column | None  # The nearest column of numbers that the question names.
    is_ordinal: bool = False


def asked_numbers(wording: Wording, decimal_mark: str, named: Sequence[Link], in_dates: set[int]) -> list[AskedNumber]:
    """`in_dates` has the words of periods other than a bare year, which may as well be a number."""
    found = [(quantity, False) for quantity in find_quantities(wording.text, decimal_mark)]
    for match in _ORDINAL.finditer(wording.text):
        place = int(match[1]) if match[1] else _ORDINALS.index(match[0].lower()) + 1
        found.append((Quantity(float(place), match[0], *match.span()), True))
    numbers = []
    for quantity, is_ordinal in sorted(found, key=lambda item: item[0].start):
        words = wording.within(quantity.start, quantity.end)
        if not words or in_dates.intersection(words):
            continue
        if quantity.value < 0 and re.search(r"\d ?$", wording.text[: quantity.start]):  # "10 -20" is a range.
            quantity = replace(quantity, value=-quantity.value)
        gaps = [
            (wording.gap(words, link.words) + 0.3 * (min(link.words) > words[0]) - 0.5 * link.precision, at)
            for at, link in enumerate(named)
            if link.words and link.column.kind == "number"
        ]
        beside = named[min(gaps)[1]].column if gaps else None
        numbers.append(AskedNumber(_in_unit_of(quantity, beside), quantity, words, beside, is_ordinal))
    return numbers


def with_other_readings(numbers: list[AskedNumber], wording: Wording, has_times: bool) -> list[AskedNumber]:
    """ "5% more" is a factor even beside a column of points. Beside times, 5pm is 17, and 90 minutes are also 1.5."""
    readings = []
    for match in _CLOCK.finditer(wording.text) if has_times else ():
        hour = int(match[1]) % 12 + 12 * (match[3] in "pP") if match[1] else int(match[4] or 12 * bool(match[7]))
        hours = in_hours(hour, int(match[2] or match[5] or 0), int(match[6] or 0))
        readings.append(
            AskedNumber(hours, Quantity(hours, match[0], *match.span()), wording.within(*match.span()), None)
        )
    in_times = {at for reading in readings for at in reading.words}
    for number in (number for number in numbers if in_times.isdisjoint(number.words)):
        quantity = number.quantity
        readings.append(number)
        if quantity.percent and number.value == quantity.value != 0:
            readings.append(replace(number, value=float(f"{quantity.value / 100:.15g}"), beside=None))
        elif has_times and _IN_MINUTES.match(wording.text, quantity.end):
            readings.append(replace(number, value=in_hours(0, quantity.value), beside=None))
    return sorted(readings, key=lambda reading: reading.words[0])


def _in_unit_of(quantity: Quantity, column: Column | None) -> float:
    value = quantity.value * quantity.scale
    if quantity.percent:
        is_points = column is not None and not column.percent and max(column.high, -column.low) > 1
        value = value if is_points else value / 100
    elif column is not None and column.percent and abs(value) > max(1.0, column.high):
        value /= 100
    elif column is not None and quantity.scale != 1:
        value /= column.scale
    return float(f"{value:.15g}")


def link_number(number: AskedNumber, wording: Wording, records: Records, named: Sequence[Link]) -> Iterator[Link]:
    """The columns that hold the number, and are named or are likely to be meant without a name."""
    if number.quantity.text.casefold() == "one":  # "In one season" tests no column.
        return
    holders = []
    for link in named:
        column = link.column
        if column.kind != "number" or column.grain == "year" or column.flags:
            continue
        if rows := _rows_with(number.value, records, column):
            is_particular = len(number.quantity.text) > 2 and not (number.is_ordinal or number.quantity.in_words)
            if link.precision > 0.3 or is_particular:
                holders.append((wording.gap(number.words, link.words), column, rows))
    for _, column, rows in sorted(holders, key=lambda holder: holder[0])[:_MOST_COLUMNS]:
        yield Link(Operand(column.name, "", "=", number.value), column, dict.fromkeys(number.words, 1.0), 1.0, rows)


def _rows_with(value: float, records: Records, column: Column) -> int:
    if column.is_complete or not column.low <= value <= column.high:
        return column.counts.get(value, 0)
    return fetch(records, f"SELECT count(*) FROM records WHERE c{column.index} = $value", {"value": value})[0][0]
