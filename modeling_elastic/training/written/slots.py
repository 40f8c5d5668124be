"""Fills the slots of a written conversation from a drawn workbook, and says them as people would."""

import random
import re
from functools import cache
from typing import Any

from modeling_elastic.processing.text.glossary import Entry, Glossary
from modeling_elastic.training.written.periods import LENGTHS, Months
from modeling_elastic.training.written.workbook import (
    NO_COLUMN,
    SCALES,
    DoesNotFit,
    LineSpec,
    Named,
    SheetSpec,
    Workbook,
)

PERIOD = re.compile(r"(?P<base>[YHQMP][b0]?)(?P<steps>(?:[-+]\d+|:\w+)*)(?P<bare>!?)")
_COUNTS = {2: "two", 3: "three", 4: "four"}
_OTHER_NAMES = 0.25  # How often a thing is not called as it is printed.
_WITH_ITS_SECTION = 0.3
_UNITS = {
    1e3: ["thousands", "thousands", "{c}k", "{c} thousands", "{c}000"],
    1e6: ["millions", "millions", "{c}m", "{c} millions", "{c}M"],
    1e9: ["billions", "billions", "{c}bn", "{c} billions"],
    1.0: ["full", "whole units"],
}
_PLANS = re.compile(r"budget|plan|target|forecast|quota|goal|estimate|prior|last", re.IGNORECASE)


def require(condition: object) -> None:
    if not condition:
        raise DoesNotFit


class Slots:
    """Each slot is drawn when a conversation first names it. `home` is the sheet that item slots come from."""

    def __init__(self, workbook: Workbook, home: SheetSpec, glossary: Glossary, rng: random.Random) -> None:
        self.workbook, self.home, self.glossary, self.rng = workbook, home, glossary, rng
        self.bound: dict[str, Any] = {}
        self.column: LineSpec | None = None  # That which the item slots imply, where the question names none.
        self.context_year: int | None = None
        self.name_of = cache(self._name_of)

    def period(self, text: str) -> Months:
        if (match := PERIOD.fullmatch(text.strip())) is None:
            raise ValueError(f"{text!r} is not a period")
        period = self._base(match["base"])
        for step in re.findall(r"[-+]\d+|:\w+", match["steps"]):
            period = period.part(step[1:]) if step[0] == ":" else period.shifted(int(step))
        return period

    def row(self, slot: str, kind: str = "") -> LineSpec:
        if slot not in self.bound:
            if slot == "T":
                totals = [row for row in self.home.rows if self.row("A") in row.parts]
                require(totals)
                self.bound[slot] = totals[0]
            else:
                rows = [row for row in self.home.rows if row not in self.bound.values() and self._is_plain_name(row)]
                if slot != "A":
                    first = self.row("A")
                    rows = [r for r in rows if r is not first and r.section is first.section and not r.parts]
                    rows = [row for row in rows if (row.flags ^ first.flags) <= {"sparse"}]
                require(rows)
                self.bound[slot] = self.rng.choice([row for row in rows if self._is(row, kind)] or rows)
        require(self._is(self.bound[slot], kind))
        return self.bound[slot]

    def section(self) -> Named:
        section = self.row("A").section
        require(section)
        assert section is not None
        return section

    def side(self, slot: str) -> SheetSpec | LineSpec:
        """C and D: two columns, or a sheet and the one that is like it."""
        if slot not in self.bound:
            home = self.home.like or self.home
            pair: list[Any] = [home, *(s for s in self.workbook.sheets if s.like is home and s.grain == home.grain)]
            if len(pair) < 2:
                first = self.rng.choice(self.home.columns)
                pair = [
                    first,
                    *(c for c in self.home.columns if c is not first and c.flags == first.flags and not c.parts),
                ]
            require(len(pair) > 1)
            pair = sorted([pair[0], self.rng.choice(pair[1:])], key=lambda one: is_plan(one.name))
            self.bound |= dict(zip("CD", pair, strict=True))
        return self.bound[slot]

    def metric(self) -> Entry:
        if "G" not in self.bound:
            entries = _metrics_of(self.workbook.spec, self.glossary)
            require(entries)
            self.bound["G"] = self.rng.choice(entries)
        return self.bound["G"]

    def count(self) -> int:
        return self.bound.setdefault("K", self.rng.choice([2, 3, 3, 4]))

    def scale(self) -> float:
        if "U" not in self.bound:
            own = self.home.scale
            self.bound["U"] = self.rng.choice(
                [s for s in (own * 1e3, own * 1e3, own * 1e6, own / 1e3, own) if s in _UNITS and (s > 1 or own > 1)]
            )
        return self.bound["U"]

    def say(self, question: str) -> str:
        periods = [found for slot in re.findall(r"\{([^{}]+)\}", question) if (found := PERIOD.fullmatch(slot))]
        one_year = all(sheet.count * sheet.grain <= 12 and sheet.grain < 12 for sheet in self.workbook.sheets)
        with_year = not one_year or self.rng.random() < 0.3
        dated = [self.period(found[0]).year for found in periods if not found["bare"]]
        self.context_year = dated[-1] if dated else self.context_year
        return re.sub(r"\{([^{}]+)\}", lambda slot: self._say(slot[1], with_year), question)

    def _say(self, slot: str, with_year: bool) -> str:
        if found := PERIOD.fullmatch(slot):
            period = self.period(slot)
            if found["bare"]:
                latest = max(
                    p.end
                    for sheet in self.workbook.sheets
                    for p in self.workbook.periods(sheet)
                    if sheet.grain <= period.length
                )
                require(period.year == self.context_year if self.context_year else period.end > latest - 12)
            return period.spoken(self.rng, not found["bare"] and (with_year or period.year != self.workbook.year))
        slot = slot.rstrip("+=%")
        if slot in ("A", "B", "A2", "T"):
            name = self._name_of(self.row(slot).name)
            if slot == "T" and name.casefold() in ("total", "subtotal") and self.row("T").section:
                name = f"total {self._name_of(self.section())}"
            section, is_alone = self.row(slot).section, not self.bound.keys() & {"B", "T", "S"}
            if (
                slot == "A"
                and section
                and is_alone
                and not self.row(slot).parts
                and self.rng.random() < _WITH_ITS_SECTION
            ):
                whole = self._name_of(section).lower()
                name = self.rng.choice(["{0} {1}", "{0} {1}", "{1} for {0}", "{1} from {0}"]).format(name, whole)
            measure = (
                self.name_of(self.column.name) if self.column and self.bound.setdefault("said", slot) == slot else ""
            )
            return (
                self.rng.choice(["{0} {1}", "{0} {1}", "{1} for {0}", "{1} of {0}"]).format(name, measure)
                if measure
                else name
            )
        if slot in ("C", "D", "S", "O"):
            return self._name_of(
                {"S": self.section, "O": lambda: self.workbook.spec.owner}.get(slot, lambda: self.side(slot).name)(),
                slot == "O",
            )
        if slot == "G":
            given = self.glossary.source[self.metric().name]
            return str(self.rng.choice([self.metric().name] * 2 + list(given.get("also", []))))
        if slot == "K":
            return self.rng.choice([str(self.count()), _COUNTS[self.count()]])
        if slot == "U":
            return self.rng.choice(
                [unit for unit in _UNITS[self.scale()] if self.home.currency or "{c}" not in unit]
            ).format(c=self.home.currency)
        if slot == "N" and "N" in self.bound:
            return self.bound["N"]
        raise ValueError(f"{{{slot}}} is not a slot here")

    def _name_of(self, name: Named, keeps_case: bool = False) -> str:
        printed = self.workbook.label(name)
        said = self.rng.choice(name.spoken) if name.spoken and self.rng.random() < _OTHER_NAMES else printed
        said = re.sub(r" \([^()]*\)", "", said) if self.rng.random() < 0.8 else said
        return said if keeps_case or said.isupper() or self.rng.random() < 0.25 else said.lower()

    def _base(self, base: str) -> Months:
        if base not in self.bound:
            length = LENGTHS.get(base[0], self.home.grain)
            require(length)
            sheets = [self.home] if 0 < self.home.grain <= length else self.workbook.sheets
            ends = sorted({p.end for s in sheets if s.grain <= length for p in self.workbook.periods(s)})
            require(ends)
            whole = [end for end in ends if end % length == 0]
            if base[1:] == "b":
                whole = [end for end in whole if end > self._base(base[0]).end][: self.rng.choice([1, 3, 6, 12])]
            elif base == "Y0" or (base == "Y" and not whole):
                whole = [12 * self.workbook.year + 12 - 12 * self.home.stop * (self.home.grain == 12)]
            require(whole)
            self.bound[base] = Months(whole[-1] if base[1:] == "0" else self.rng.choice(whole), length)
        return self.bound[base]

    def _is(self, row: LineSpec, kind: str) -> bool:
        flags = row.flags | (self.column or NO_COLUMN).flags
        is_flow = self.workbook.adds_up(self.home, row) and not flags & {"level", "price", "percent"}
        return {"": True, "+": is_flow, "=": not is_flow and "percent" not in flags, "%": "percent" in flags}[kind]

    def _is_plain_name(self, row: LineSpec) -> bool:
        """Whether its name alone finds it."""
        name = row.name.printed[0]
        sheets = [s for s in self.workbook.sheets if s.grain == self.home.grain and s.rows is not self.home.rows]
        twins = [other for other in self.home.rows if other.name.has(name)]
        earlier = any(
            s.row(name) for s in sheets if self.workbook.sheets.index(s) < self.workbook.sheets.index(self.home)
        )
        return len(twins) == 1 and not earlier and name.casefold() not in ("total", "subtotal", "other")


def is_plan(name: Named) -> bool:
    return bool(_PLANS.search(" ".join(name.printed)))


def scale_named(text: str, slots: Slots) -> float:
    return slots.scale() if text == "U" else SCALES[text]


@cache
def _metrics_of(spec: Any, glossary: Glossary) -> list[Entry]:
    """Those whose items the workbook seems to have."""
    printed = {
        found[0]
        for s in spec.sheets
        if s.is_printed
        for row in s.rows
        if (found := glossary.of_label(row.name.printed[0]))
    }

    def has(formula: Any, depth: int) -> bool:
        if formula.head == "item":
            entry = glossary.entry(formula.operands[0])
            return entry in printed or (depth > 0 and any(has(inner, depth - 1) for _, inner in entry.formulas))
        return formula.head in ("number", "optional") or all(has(operand, depth) for operand in formula.operands)

    return [
        e for e in glossary.entries.values() if e not in printed and any(has(formula, 3) for _, formula in e.formulas)
    ]
