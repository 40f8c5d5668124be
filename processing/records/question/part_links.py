"""Finds the parts of cells that a question may mean: groups by time, times of day, fiscal years and listed items."""

from collections.abc import Iterator, Sequence

from ...text.fiscal import find_opening, says_fiscal
from ...text.words import FUNCTION_WORDS, stems_in
from ..columns import Column
from ..operands import DATE_PARTS, Operand
from ..parts import DAYPARTS, items_of, parts_of
from ..windows import WEEKDAYS
from .links import Link, Wording

_DAYPART_WORDS = {f"{name.lower()}{plural}" for name in DAYPARTS for plural in ("", "s")} | {"overnight"}
_WORKDAY_WORDS = {"weekday", "weekdays", "workday", "workdays", "working", "midweek"}
_PART_WORDS = {
    "year": {"year", "years", "yearly", "annual", "annually", "yr", "yoy"},
    "quarter": {"quarter", "quarters", "quarterly", "qtr", "qoq"},
    "month": {"month", "months", "monthly", "mom", "trend"},
    "weekday": {"weekday", "weekdays", "week", "dow"},
    "week": {"week", "weeks", "weekly", "wk"},
    "daytype": {"weekend", "weekends"},
    "hour": {"hour", "hours", "hourly", "time", "times"},
    "daypart": {"daypart", "day", *_DAYPART_WORDS},
}
_MOST_COLUMNS = 4  # whose times or lists are offered
_FEW_ITEMS = 10


def fiscal_opening(wording: Wording) -> tuple[int, list[int]]:
    """The first month of the year that the question describes, and the words that say so. Otherwise January."""
    found = find_opening(wording.text) if says_fiscal(wording.text) else None
    return (found[0], wording.within(*found[1])) if found else (1, [])


def link_parts(wording: Wording, columns: Sequence[Column], parts: Sequence[str], opens: int = 1) -> list[Link]:
    """Those of the parts that the question speaks of."""
    spoken = {part: _said(wording, _PART_WORDS[part]) for part in parts}
    if opens > 1:
        spoken["year"] = spoken["year"] or _said(wording, {"fy", "fiscal"})
    return [
        Link(Operand(column.name, part, opens=opens if part in DATE_PARTS[:2] else 1), column, words, 1.0)
        for part, words in spoken.items()
        for column in columns
        if words and part in parts_of(column)
    ]


def link_inside_cells(wording: Wording, named: Sequence[Link]) -> Iterator[Link]:
    """Times and lists, with the conditions on them. `named` has the links of the columns."""
    ranked = sorted(named, key=lambda link: -link.precision)
    for link in [link for link in ranked if "time" in parts_of(link.column)][:_MOST_COLUMNS]:
        column = link.column
        yield Link(Operand(column.name, "time"), column, link.words, link.precision)
        yield from link_parts(wording, [column], ("hour", "daypart"))
        for name in DAYPARTS if "daypart" in parts_of(column) else ():
            if words := _said(wording, {word for word in _DAYPART_WORDS if name.lower() in word}):
                yield Link(Operand(column.name, "daypart", "=", name), column, words, 1.0, rows=2)
    for link in [link for link in ranked if items_of(link.column)][:_MOST_COLUMNS]:
        for part in ("item", "item_count"):
            yield Link(Operand(link.column.name, part), link.column, link.words, link.precision)
        yield from _items(wording, link.column)


def link_workdays(wording: Wording, columns: Sequence[Column]) -> Iterator[Link]:
    """A working day is one that is neither of these."""
    for column in columns if (words := _said(wording, _WORKDAY_WORDS)) else ():
        for day in WEEKDAYS[5:] if column.grain == "day" else ():
            yield Link(Operand(column.name, "weekday", "=", day), column, words, 1.0, 2, {"implied", "denies"})


def _items(wording: Wording, column: Column) -> Iterator[Link]:
    items, stems = items_of(column), wording.stems
    if "item_stems" not in column.cache:
        column.cache["item_stems"] = {item: stems_in(item) for item in items if item.lower() not in FUNCTION_WORDS}
    for item, own in column.cache["item_stems"].items():
        starts = [at for at in range(len(stems)) if stems[at : at + len(own)] == own] if own and own[0] in stems else []
        operand = Operand(column.name, "item", "=", item)
        if starts:
            yield Link(operand, column, dict.fromkeys(range(starts[0], starts[0] + len(own)), 1.0), 1.0, items[item])
        elif len(items) <= _FEW_ITEMS:
            yield Link(operand, column, rows=items[item], traits={"unspelled"})


def _said(wording: Wording, words: set[str]) -> dict[int, float]:
    return {at: 1.0 for at, word in enumerate(wording.words) if word.text in words}
