"""Turns a written program, which names cells, into one over a draw's numbers."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from modeling_elastic.processing.programs.custom_operators import expand, extend_language
from modeling_elastic.processing.programs.program import ProgramExecutionError, spell_number
from modeling_elastic.processing.statements.evidence.derived_metrics import ON_AVERAGE, add_metrics
from modeling_elastic.processing.statements.evidence.derived_periods import add_periods
from modeling_elastic.processing.statements.evidence.sheets import Sheet
from modeling_elastic.processing.statements.language import STATEMENTS, write_values
from modeling_elastic.processing.tables.document import read_document
from modeling_elastic.processing.text.stretches import Stretch
from modeling_elastic.training.written.periods import Months
from modeling_elastic.training.written.slots import Slots, is_plan, require, scale_named
from modeling_elastic.training.written.workbook import DoesNotFit, LineSpec, SheetSpec

REFERENCE = re.compile(r"\[([^\[\]]+)\]")
_LANGUAGE = extend_language(STATEMENTS, ["growth(new, old) = (new - old) / old"])
_ITEM_SLOT = re.compile(r"(A2|A|B|T)([+=%]?)")
_NUMBER = re.compile(r"(?<![\w.#§])\d+(?:\.\d+)?(?![\w.%§])")
_GRAINS = {"*years": 12, "*quarters": 3, "*months": 1}
_CONSTANTS = {value: name for name, value in STATEMENTS.constants.items()}


class Cell(NamedTuple):
    sheet: SheetSpec
    row: LineSpec
    period: Months | None
    column: LineSpec


class _Number(NamedTuple):
    value: float
    scale: float | None  # `None` for what no scale applies to.
    percent: bool = False


@dataclass
class Resolver:
    """`tables` prints the workbook: a glossary's metric is worked out from that, as the processor will."""

    slots: Slots
    tables: Callable[[], list[dict[str, Any]]]
    cells: list[Cell] = field(default_factory=list)  # Those that the last program names.

    def program(self, written: str) -> tuple[str, Any]:
        """The program's flat text, and its answer."""
        self.cells = []
        unit = re.match(r"in (\w+): *", written)
        found: list[Any] = []

        def set_aside(reference: re.Match[str]) -> str:
            found.append(self._resolve(reference[1].strip()))
            return f"§{len(found) - 1}§"

        text = REFERENCE.sub(set_aside, written[unit.end() if unit else 0 :])
        text = re.sub(r"span\(([^,]+),([^)]+)\)", self._span, text)
        text = _NUMBER.sub(lambda number: _CONSTANTS.get(float(number[0]), number[0]), text)
        text = re.sub(r"\bK\b", lambda _: f"const_{self.slots.count()}", text)
        text = re.sub(r"\bN\b", lambda _: self._threshold(found), text)
        scales = {one.scale for one in found if isinstance(one, _Number) and one.scale}
        target = scale_named(unit[1], self.slots) if unit else min(scales, default=None)
        require(not unit or scales)
        text = re.sub(r"§(\d+)§", lambda slot: _spelled(found[int(slot[1])], target), text)
        program = expand(_LANGUAGE, _LANGUAGE.parse(text))
        try:
            answer = _answer(program)
        except ProgramExecutionError:
            raise DoesNotFit from None
        bases = [step.operands[1] for step in program if step.operator == "divide"]
        require(not any(base.startswith("-") for base in bases) and answer not in ([], {}))
        return STATEMENTS.format(program), answer

    def cell(self, reference: str) -> Cell:
        name, when, places = _parts(reference)
        period = self.slots.period(when) if when else None
        return self._find(name, period, places)

    def _resolve(self, reference: str) -> Any:
        name, when, places = _parts(reference)
        if name.startswith("*") or when.startswith("*") or "*" in places:
            return self._series(name, when, places)
        is_mean, name = name.startswith("avg "), name.removeprefix("avg ")
        period = self._months(when)
        if name.startswith("G") and name[1:] in ("", ON_AVERAGE, "%") or not self._is_a_row(name):
            return self._metric(name, [period], places)[0]
        return self._number(self._find(name, period, places), is_mean)

    def _months(self, when: str) -> Months | None:
        if when.startswith("ytd "):
            end = self.slots.period(when[4:]).end
            require((end - 1) % 12 > 0)
            return Months(end, (end - 1) % 12 + 1)
        if ".." in when:
            first, last = map(self.slots.period, when.split(".."))
            require(first.end < last.end)
            return Months(last.end, last.end - first.end + first.length)
        return self.slots.period(when) if when else None

    def _is_a_row(self, name: str) -> bool:
        return bool(_ITEM_SLOT.fullmatch(name)) or any(sheet.row(name) for sheet in self.slots.workbook.sheets)

    def _sheets(self, places: list[str]) -> list[tuple[SheetSpec, LineSpec]]:
        """The sheets and columns that fit, the likeliest first."""
        slots, found = self.slots, []
        named: list[Any] = [slots.side(place) if place in ("C", "D") else place for place in places if place != "*"]
        for sheet in sorted(slots.workbook.sheets, key=lambda sheet: is_plan(sheet.name) and bool(sheet.like)):
            rest = [one for one in named if not (one is sheet or (isinstance(one, str) and sheet.name.has(one)))]
            columns = [
                c for c in sheet.columns if all(one is c or (isinstance(one, str) and c.name.has(one)) for one in rest)
            ]
            if columns:
                found.append((sheet, slots.column if slots.column in columns else columns[0]))
        require(found)
        return found

    def _find(self, name: str | LineSpec, period: Months | None, places: list[str]) -> Cell:
        book, slot, found = self.slots.workbook, _ITEM_SLOT.fullmatch(name) if isinstance(name, str) else None, []
        for sheet, column in self._sheets(places):
            row = self.slots.row(*slot.groups()) if slot else sheet.row(name) if isinstance(name, str) else name
            if row is None or row not in sheet.rows:
                continue
            periods = book.periods(sheet)
            if period is None or not periods:
                require(not slot or bool(period) == bool(periods) or (not period and sheet.grain == 12))
                found.append((period is not None, Cell(sheet, row, periods[-1] if periods else None, column)))
            elif sum(part.length for part in periods if period.holds(part)) == period.length:
                found.append((sheet.grain != period.length, Cell(sheet, row, period, column)))
        require(found)
        cell = min(found, key=lambda pair: pair[0])[1]
        # What the actuals lack is not taken from the budget unasked.
        require(places or not (cell.sheet.like and cell.sheet.like.grain == cell.sheet.grain))
        self.cells += [cell] * isinstance(name, str)
        return cell

    def _number(self, cell: Cell, is_mean: bool = False) -> _Number:
        book, (sheet, row, period, column) = self.slots.workbook, cell
        flags = row.flags | column.flags
        parts: list[Any] = [part for part in book.periods(sheet) if period and period.holds(part)] or [None]
        values = [book.value(sheet, row, part, column) for part in parts]
        value = sum(values) / (len(values) if is_mean else 1)
        require(len(values) > 1 or not is_mean)
        if len(values) > 1 and not is_mean and (not book.adds_up(sheet, row) or flags & {"level", "price", "percent"}):
            require(not flags & {"price", "percent"} and "divide" not in str(row.formula))
            value = values[-1]
        has_scale = not flags & {"plain", "price", "percent"} and (
            sheet.currency or sheet.scale > 1 or abs(value) >= 1000
        )
        return _Number(value, sheet.scale if has_scale else None, "percent" in flags)

    def _series(self, name: str, when: str, places: list[str]) -> dict[str, float]:
        slots, book = self.slots, self.slots.workbook
        grain = _GRAINS.get(when)
        within = self._months(when[1:].strip()) if when.startswith("*") and not grain else None
        if name.startswith("*"):
            section = slots.section() if name == "*S" else name[1:].strip()
            sheets = [sheet for sheet, _ in self._sheets(places)]
            sheets.sort(key=lambda sheet: sheet.rows is not slots.home.rows)
            groups = (
                [
                    r
                    for r in sheet.rows
                    if not r.parts
                    and (
                        not section
                        or r.section is section
                        or (r.section and isinstance(section, str) and r.section.has(section))
                    )
                ]
                for sheet in sheets
            )
            rows = next(filter(None, groups), [])
            require(len({row.flags - {"sparse"} for row in rows}) == 1 and not any(row.formula for row in rows))
            cells = {book.label(row.name): self._find(row, self._months(when), places) for row in rows}
        elif "*" in places:
            first = self._find(name, self._months(when), places)
            cells = {book.label(c.name): first._replace(column=c) for c in first.sheet.columns if not c.parts}
            require(len({cell.column.flags for cell in cells.values()}) == 1)
        elif not self._is_a_row(name):
            require(grain in (None, slots.home.grain))
            periods = [period for period in book.periods(slots.home) if not within or within.holds(period)]
            return {str(p): n.value for p, n in zip(periods, self._metric(name, periods, places), strict=True)}
        else:
            slot = _ITEM_SLOT.fullmatch(name)
            owners = [
                (s, c, row)
                for s, c in self._sheets(places)
                if (row := slots.row(*slot.groups()) if slot else s.row(name)) in s.rows
            ]
            owners = [one for one in owners if one[0].count and (not within or one[0].grain < within.length)]
            owners = [one for one in owners if grain in (None, one[0].grain)]
            require(owners)
            sheet, column, row = owners[0]
            assert row is not None
            cells = {str(p): Cell(sheet, row, p, column) for p in book.periods(sheet) if not within or within.holds(p)}
            self.cells += list(cells.values())[:1]
        require(
            len(cells) > 1 and not (book.has_brackets and any("brackets" in cell.row.flags for cell in cells.values()))
        )
        numbers = {label: self._number(cell) for label, cell in cells.items()}
        self.slots.bound["in percent"] = all(number.percent for number in numbers.values())
        return {label: number.value / (100 if number.percent else 1) for label, number in numbers.items()}

    def _metric(self, name: str, periods: list[Any], places: list[str]) -> list[_Number]:
        slots, own = self.slots, name.removesuffix(ON_AVERAGE).rstrip("%")
        entry = slots.metric() if own == "G" else slots.glossary.entry(own)
        if own != "G" and entry.name.casefold() not in slots.glossary.entries:
            raise ValueError(f"{name!r} is neither a row nor in the glossary")
        require(not name.endswith("%") or entry.unit == "percent")
        document = read_document("?", self.tables(), None, None)
        sheets = [
            Sheet(document, number, with_lengths=True) for number, table in enumerate(document.tables) if table.rows
        ]
        require(slots.home.count or any(periods))
        periods = [period or slots.period("P0") for period in periods]
        stretches = [Stretch.ending(p.year, (p.end - 1) % 12 + 1, p.length) for p in periods]
        for sheet in sheets:
            add_periods(sheet, stretches, ())
        add_metrics(sheets, [entry], slots.glossary)
        names = [slots.workbook.label(sheet.name) for sheet, _ in self._sheets(places)]
        sheets = sorted(
            (s for s in sheets if s.table.sheet in (*names, None)),
            key=lambda s: names.index(s.table.sheet) if s.table.sheet else 0,
        )
        wanted, numbers = entry.name + ON_AVERAGE * name.endswith(ON_AVERAGE), []
        for stretch in stretches:
            amounts = [
                amount
                for sheet in sheets
                for item in sheet.items
                if item.label == wanted
                or (
                    not item.is_derived
                    and (found := slots.glossary.of_label(item.label))
                    and found[0] is entry
                    and wanted == entry.name
                )
                for line in sheet.periods
                if any(map(stretch.same, line.periods)) and (amount := sheet.amount(*sheet.position(item, line)))
            ]
            require(amounts and all(len(sheet.columns) == 1 for sheet in slots.workbook.sheets))
            numbers.append(_Number(amounts[0].value, amounts[0].unit.scale if amounts[0].unit.scale > 1 else None))
        return numbers

    def _span(self, call: re.Match[str]) -> str:
        first, last = map(self.slots.period, call.groups())
        count = (last.end - first.end) // first.length
        require(count > 1 and count in _CONSTANTS)
        return _CONSTANTS[count]

    def _threshold(self, found: list[Any]) -> str:
        """A round number among the values of the first series, or near the first cell's."""
        if "N" not in self.slots.bound:
            first = next((one for one in found if isinstance(one, dict)), found[0])
            is_percent = self.slots.bound.get("in percent") if isinstance(first, dict) else first.percent
            values = (
                [v * (100 if is_percent else 1) for v in first.values()] if isinstance(first, dict) else [first.value]
            )
            near = self.slots.rng.choice(values) * self.slots.rng.uniform(0.9, 1.1)
            require(near > 0)
            rounded = round(near, 1 - math.floor(math.log10(near)))
            require(not 1900 <= rounded <= 2099)
            self.slots.bound["N"] = spell_number(rounded) + "%" * bool(is_percent)
        return self.slots.bound["N"]


def _parts(reference: str) -> tuple[str, str, list[str]]:
    """A row's name may have a slash, so only one after the period, or before a capital or a star, starts a place."""
    name, at, rest = reference.rpartition("@")
    if at:
        when, *places = rest.split("/")
    else:
        when, (name, *places) = "", re.split(r"(?<! )/(?! )", reference)
    return name.strip(), when.strip(), [place.strip() for place in places]


def _spelled(found: Any, scale: float | None) -> str:
    if isinstance(found, dict):
        return write_values(found)
    value = found.value * found.scale / scale if found.scale and scale else found.value
    return f"({spell_number(value)}{'%' * found.percent})"


def _answer(program: Any) -> Any:
    """A comparison by label is answered by the processor, which has the labels."""
    if program[-1].operator in ("which_larger", "which_smaller"):
        return ""
    return STATEMENTS.execute(program)
