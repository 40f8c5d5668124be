"""What a column of records holds: numbers, dates or text, and the value that each of its cells stands for."""

import datetime
import math
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from ..tables.headers import NO_VALUE
from ..text.numerals import decide_decimal_mark, find_currency, find_scale
from ..text.periods import settle_date_order
from ..text.quantities import cell_text, read_cell_text
from .windows import Window, find_windows

Raw = str | float | None  # A cell as the file stores it.
Cells = Mapping[Raw, int]  # How often each occurs.
Texts = dict[Raw, str]  # What the cells of text show.

MOST_READ = 0.8  # The share of its cells that must be numbers, or dates, for a column to be of that kind.
_BLANK_TEXT = re.compile(r"[-–—]*|#?n/a|null|nan", re.IGNORECASE)  # Not "NA" or "None", which may be names.
_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,14})(?:\.\d+)?")
_CODE = re.compile(r"0\d+|\d{16,}")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d(?:[ T]\d\d:[\d:.]+ ?(?:Z|UTC|[-+][\d:]+)?)?")
_CLOCK = re.compile(r",? \d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?$", re.IGNORECASE)
_IDENTIFIER = re.compile(
    r"(?:(?i:\b|_)(?i:id|no|nr|number|code|ref|key|zip|postcode|sku)|[a-z](?:I[Dd]|Number|No|Code)|#)\.?$"
)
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
    currency: str | None = None
    scale: float = 1.0
    percent: bool = False  # 12% is held as 0.12
    decimal_mark: str = "."
    notes: list[str] = field(default_factory=list)
    low: Any = None
    high: Any = None
    falls: bool = False  # Whether its first row is above its last.
    is_unique: bool = False
    formula: Any = None  # Of a glossary's metric, over other columns.
    cache: dict[str, Any] = field(default_factory=dict, repr=False)

    @cached_property
    def is_identifier(self) -> bool:
        is_whole = self.kind == "text" or (self.kind == "number" and self.low % 1 == 0 == self.high % 1)
        return is_whole and bool(_IDENTIFIER.search(self.name))

    @cached_property
    def is_measure(self) -> bool:
        return self.kind == "number" and not (self.grain or self.is_identifier or self.flags)

    @cached_property
    def numbers_the_rows(self) -> bool:
        """Whether it only counts 1, 2, 3 down a long list, as an export's index does, perhaps with gaps."""
        if self.kind != "number" or not self.is_unique or not 20 < self.distinct <= self.high + 1 <= 2 * self.distinct:
            return False
        return list(self.counts) == sorted(self.counts) and all(value % 1 == 0 for value in self.counts)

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
    filled: Cells = {
        cell: count for cell, count in cells.items() if cell is not None and not _is_blank(texts.get(cell))
    }
    column = Column(name, index, "text", {}, Counter(), 0, 0)
    readings = None
    if filled:
        readings = _dates(column, filled, texts) or _numbers(column, filled, texts, decimal_mark, hint)
    if readings:
        column.unread = [texts.get(cell) or str(cell) for cell in filled if cell not in readings]
    column.readings = dict.fromkeys(cells) | (readings or _texts(column, cells, texts))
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


def _is_blank(text: str | None) -> bool:
    return text is not None and not text[-1:].isdigit() and bool(NO_VALUE.fullmatch(text))


def _read_most(filled: Cells, read: Any) -> dict[Raw, Any] | None:
    """The cells that `read` can read, unless too many cannot be."""
    spare, readings = (1 - MOST_READ) * sum(filled.values()) + 1e-9, {}
    for cell, count in filled.items():
        if (value := read(cell)) is not None:
            readings[cell] = value
        elif (spare := spare - count) < 0:
            return None
    return readings


def _numbers(column: Column, filled: Cells, texts: Texts, decimal_mark: str | None, hint: str) -> dict[Raw, Any] | None:
    if any(map(_CODE.fullmatch, texts.values())):
        return None
    mark, note, printed = ".", None, []

    def read(cell: Raw) -> float | None:
        if not isinstance(cell, str):
            return cell if cell is not None and math.isfinite(cell) else None
        if mark == "." and _PLAIN_NUMBER.fullmatch(texts[cell]):
            return float(texts[cell])
        if (number := read_cell_text(texts[cell], mark)) is None or number.in_words:
            return None
        printed.append(number)
        return float(f"{number.value * (0.01 if number.percent else number.scale):.15g}")

    if not (readings := _read_most(filled, read)):
        return None
    if printed or decimal_mark == "," or hint == ",":
        mark, note = decide_decimal_mark((texts[cell] for cell in readings if cell in texts), decimal_mark, hint)
        readings = readings if mark == "." else _read_most(filled, read)
    # "1 year" and "3 months" are not numbers of one thing, nor are "12A" and "12B".
    amounts = [number for number in printed if number.scale == 1 and not number.side]
    units = {re.sub(r"[\W\d]|s\b", "", number.text.casefold()) for number in amounts}
    if len(units - {""}) > 1:
        return None
    currencies = {number.currency for number in printed} - {None}
    column.kind, column.decimal_mark, column.notes = "number", mark, [note] if note else []
    if len(currencies) > 1:
        column.notes.append(f"{column.name} mixes currencies ({', '.join(sorted(map(str, currencies)))}), unconverted.")
    else:
        column.currency = next(iter(currencies), None) or find_currency(column.name)
    column.percent = any(number.percent for number in printed)
    column.scale = find_scale(column.name) or 1.0
    return readings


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


@lru_cache(maxsize=8192)
def _window_of(text: str) -> Window | None:
    if _ISO_DATE.fullmatch(text):
        try:
            return Window.around(datetime.date.fromisoformat(text[:10]), "day")
        except ValueError:
            return None
    if len(text) > 40 or _PLAIN_NUMBER.fullmatch(text):
        return None
    found = find_windows(text := _CLOCK.sub("", text))
    return found[0][0] if len(found) == 1 and found[0][1:] == (0, len(text)) else None


def _is_season(text: str) -> bool:
    """ "2010-11" is no November where it follows "2009-10"."""
    return bool(re.fullmatch(r"\d{4}[-/]\d\d", text)) and (int(text[:4]) + 1) % 100 == int(text[5:])


def _dates(column: Column, filled: Cells, texts: Texts) -> dict[Raw, Any] | None:
    if not _read_most(filled, lambda cell: _window_of(texts.get(cell, ""))):
        return None
    if all(_is_season(text) for text in texts.values() if text):
        return None
    ordered, note = settle_date_order([_CLOCK.sub("", text) for text in texts.values()])
    windows = {cell: window for cell, text in zip(texts, ordered, strict=True) if (window := _window_of(text))}
    shapes = Counter((window.grain, window.year is not None) for window in windows.values())
    grain, dated = next((shape for shape, _ in shapes.most_common(1)), ("", False))
    starts = {cell: one.start for cell, one in windows.items() if (one.grain, one.year is not None) == (grain, dated)}
    if grain == "half" or (grain == "day" and not dated) or not (readings := _read_most(filled, starts.get)):
        return None
    column.kind, column.grain, column.dated, column.notes = "date", grain, dated, [note] if note else []
    return readings


def _texts(column: Column, cells: Cells, texts: Texts) -> dict[Raw, Any]:
    """Where values repeat, "west" and "West " are the commonest of their spellings."""
    shown = {cell: texts.get(cell) or cell_text(cell) for cell in cells}
    shown = {cell: text for cell, text in shown.items() if not _BLANK_TEXT.fullmatch(text)}
    if len({text.casefold() for text in shown.values()}) > 0.8 * sum(cells.values()):
        return dict(shown)
    spellings: dict[str, str] = {}
    for cell in sorted(shown, key=lambda cell: -cells[cell]):
        spellings.setdefault(shown[cell].casefold(), shown[cell])
    if other := next((text for text in shown.values() if spellings[text.casefold()] != text), None):
        column.notes.append(
            f"In {column.name}, values that differ only in case are one, such as {other!r} and "
            f"{spellings[other.casefold()]!r}."
        )
    return {cell: spellings[text.casefold()] for cell, text in shown.items()}
