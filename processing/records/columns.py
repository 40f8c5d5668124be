"""What a column of records holds: numbers, dates or text, and the value that each of its cells stands for."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from ..tables.doubts import says_blank
from ..tables.grid import Raw
from ..text.quantities import cell_text
from .rows.amounts import read_amounts
from .rows.cells import Cells, Reading, Texts
from .rows.dates import read_dates
from .rows.sides import names_sides, spelled_out

_BLANK_TEXT = re.compile(r"[-–—]*|#?n/a|null|nan", re.IGNORECASE)  # Not "NA" or "None", which may be names.
_IDENTIFIER = re.compile(
    r"(?:(?i:\b|_)(?i:id|no|nr|number|code|ref|key|zip|postcode|sku)|[a-z](?:I[Dd]|Number|No|Code)|#)\.?$"
)
_MOST_PLACES = 6
_FLAGS = ({"yes", "no"}, {"y", "n"}, {"true", "false"}, {"t", "f"}, {1.0, 0.0})


@dataclass(eq=False)
class Column:
    name: str
    index: int  # in the raw table
    kind: str  # "number", "date" or "text"
    readings: dict[Raw, Any]  # None for a blank, and for a cell that is not of the column's kind
    counts: Counter[Any]  # of the values
    blanks: int
    distinct: int
    is_complete: bool = True  # Of a large table, `readings` and `counts` may hold a sample.
    unread: list[str] = field(default_factory=list)
    grain: str = ""  # Of dates, and of numbers that are years, quarters or months.
    dated: bool = True  # Whether its periods have a year.
    order_is_open: bool = False  # Whether its dates may as well have the day and the month the other way round.
    currency: str | None = None
    currencies: dict[Raw, str] = field(default_factory=dict)  # of its cells, where they differ
    unit: str = ""  # such as "kg"
    is_converted: bool = False  # to that unit, from several
    scale: float = 1.0
    percent: bool = False  # 12% is held as 0.12
    decimal_mark: str = "."
    notes: list[str] = field(default_factory=list)
    low: Any = None
    high: Any = None
    falls: bool = False  # Whether its first row is above its last.
    is_unique: bool = False
    formula: Any = None  # Of a glossary's metric, over other columns.
    items: "list[Column]" = field(default_factory=list, repr=False)  # Those columns.
    cache: dict[str, Any] = field(default_factory=dict, repr=False)

    @property
    def sources(self) -> "list[Column]":
        """The printed columns that its values come from."""
        return self.items or [self]

    @cached_property
    def is_identifier(self) -> bool:
        is_whole = self.kind == "text" or (self.kind == "number" and self.low % 1 == 0 == self.high % 1)
        return is_whole and bool(_IDENTIFIER.search(self.name))

    @cached_property
    def is_measure(self) -> bool:
        return self.kind == "number" and not (self.grain or self.is_identifier or self.flags)

    @cached_property
    def places(self) -> int | None:
        """The decimals that its numbers have, if they are few. Their sums are then exact."""
        values = np.array(self.cache.get("values", list(self.counts)) if self.kind == "number" else [], float)
        values = values[~np.isnan(values)]
        parts = (values[:100], values)  # Most places fail on the first few.
        exact = (at for at in range(_MOST_PLACES + 1) if all((part.round(at) == part).all() for part in parts))
        return next(exact, None)

    @cached_property
    def flags(self) -> dict[Any, bool]:
        """Of a column of yes and no, which value says which."""
        if not 0 < self.distinct <= 2:
            return {}
        said = {value: value.casefold() if isinstance(value, str) else value for value in self.counts}
        is_flag = set(said.values()) in _FLAGS or set(said.values()) in ({"yes"}, {"no"}, {"true"}, {"false"})
        return {value: word in ("yes", "y", "true", "t", 1.0) for value, word in said.items()} if is_flag else {}


def read_column(name: str, index: int, cells: Cells, decimal_mark: str | None = None, hint: str = ".") -> Column:
    texts: Texts = {cell: cell_text(cell) for cell in cells if isinstance(cell, str)}
    blank = {None, *(cell for cell, text in texts.items() if says_blank(text))}
    filled: Cells = {cell: count for cell, count in cells.items() if cell not in blank}
    reading = filled and (read_dates(name, filled, texts) or read_amounts(name, filled, texts, decimal_mark, hint))
    if reading and len(reading.values) < len(filled) and reading.facts["kind"] == "number" and _IDENTIFIER.search(name):
        reading = None  # Some codes have letters.
    values, facts = reading or _read_texts(name, cells, texts)
    column = Column(
        name, index, readings=dict.fromkeys(cells) | values, counts=Counter(), blanks=0, distinct=0, **facts
    )
    if reading:
        column.unread = [texts.get(cell) or cell_text(cell) for cell in filled if cell not in values]
    for cell, count in cells.items():
        column.counts[column.readings[cell]] += count
    column.blanks = column.counts.pop(None, 0)
    column.distinct = len(column.counts)
    column.is_unique = column.distinct == column.counts.total() > 1
    if column.kind != "text":
        column.low, column.high = min(column.counts), max(column.counts)
        column.falls = next(iter(column.counts)) > next(reversed(column.counts))
    if column.kind == "number":
        column.grain = _numbered_grain(column)
        column.dated = column.grain == "year"
    return column


def _numbered_grain(column: Column) -> str:
    name = column.name.casefold()
    if any(value % 1 for value in column.counts) or column.currency or column.percent or column.is_identifier:
        return ""
    if (1000 if re.search("year|yr|season", name) else 1800) <= column.low and column.high <= 2100:
        return "year"
    for grain, most in (("month", 12), ("quarter", 4)):
        if re.search(rf"{grain}(?:[ _]?(?:no|num|number))?$", name) and column.low >= 1 and column.high <= most:
            return grain
    return ""


def _read_texts(name: str, cells: Cells, texts: Texts) -> Reading:
    """Where values repeat, "west", "West " and "West." are the commonest of their spellings."""
    shown = {cell: texts.get(cell) or cell_text(cell) for cell in cells}
    if set(shown.values()) - {""} == {"+", "-"} and names_sides(name):
        shown = {cell: {"+": "Credit", "-": "Debit"}.get(text, "") for cell, text in shown.items()}
    shown = {cell: text for cell, text in shown.items() if not _BLANK_TEXT.fullmatch(text)}
    keys = {text.casefold() for text in shown.values()}
    if sides := spelled_out(name, keys):
        return Reading({cell: sides[text.casefold()] for cell, text in shown.items()}, {"kind": "text"})
    if len(set(map(_folded, keys))) > 0.8 * sum(cells.values()):
        return Reading(shown, {"kind": "text"})
    spellings: dict[str, str] = {}
    for cell in sorted(shown, key=lambda cell: -cells[cell]):
        spellings.setdefault(_folded(shown[cell]), shown[cell])
    others = [text for text in shown.values() if spellings[_folded(text)] != text]
    notes = [
        f"In {name}, spellings of one value were joined, such as {other!r} and {spellings[_folded(other)]!r}."
        for other in others[:1]
    ]
    values = {cell: spellings[_folded(text)] for cell, text in shown.items()}
    return Reading(values, {"kind": "text", "notes": notes})


def _folded(text: str) -> str:
    return text.casefold().removesuffix(".")
