"""A written workbook, and one draw of its years, labels and numbers."""

import random
import re
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from modeling_elastic.processing.text.glossary import Formula, parse_formula
from modeling_elastic.training.written.periods import Months

SCALES = {"units": 1.0, "thousands": 1e3, "millions": 1e6, "billions": 1e9}
_FLAGS = frozenset(("level", "plain", "price", "percent", "brackets", "sparse"))
_RANGE = re.compile(r"(-?[\d.]*\d)\.\.(-?[\d.]*\d)")
_GRAINS = {"year": 12, "quarter": 3, "month": 1}


class DoesNotFit(Exception):
    """This draw cannot be asked that question."""


@dataclass(eq=False)
class Named:
    printed: list[str]
    spoken: list[str]

    @classmethod
    def of(cls, text: Any) -> "Named":
        first, *others = (name.strip() for name in str(text).split("|"))
        return cls([name.strip() for name in first.split(" // ")], others)

    def has(self, name: str) -> bool:
        return name.casefold() in (own.casefold() for own in (*self.printed, *self.spoken))


@dataclass(eq=False)
class LineSpec:
    """A row or a column."""

    name: Named
    flags: frozenset[str] = frozenset()
    section: Named | None = None
    ranges: list[tuple[float, float, int]] = field(default_factory=list)  # With their decimals.
    parts: list["LineSpec"] = field(default_factory=list)  # Of a sum.
    formula: Formula | None = None

    @property
    def is_level(self) -> bool:
        return bool(self.flags & {"level", "price", "percent"}) or bool(
            self.parts and all(p.is_level for p in self.parts)
        )


NO_COLUMN = LineSpec(Named([""], []))


@dataclass(eq=False)
class SheetSpec:
    name: Named
    caption: str
    currency: str
    scale: float
    count: int
    grain: int
    stop: int
    is_printed: bool
    rows: list[LineSpec]
    columns: list[LineSpec]
    like: "SheetSpec | None" = None

    def row(self, name: str) -> LineSpec | None:
        """By a printed name before a spoken one."""
        section, _, own = (
            name.rpartition(">") if ">" in name and not any(r.name.has(name) for r in self.rows) else ("", "", name)
        )
        rows = [row for row in self.rows if not section or (row.section and row.section.has(section.strip()))]
        rows = [row for row in rows if row.name.has(own.strip())]
        return min(
            rows, key=lambda row: own.strip().casefold() not in map(str.casefold, row.name.printed), default=None
        )


@dataclass(eq=False)
class WorkbookSpec:
    owner: Named
    sheets: list[SheetSpec]
    text: str

    @classmethod
    def read(cls, data: dict[str, Any]) -> "WorkbookSpec":
        sheets: list[SheetSpec] = []
        for entry in data["sheets"]:
            sheets.append(_read_sheet(entry, sheets))
        return cls(Named.of(data.get("owner", "")), sheets, data.get("text", ""))


class Workbook:
    """Numbers are drawn when they are first needed, so that trying whether a question fits is quick."""

    def __init__(self, spec: WorkbookSpec, rng: random.Random) -> None:
        self.spec, self.sheets, self.rng = spec, spec.sheets, rng
        self.year = rng.choice([*range(2010, 2028), *range(2018, 2027)])
        self.has_brackets = rng.random() < 0.6
        self.label = cache(lambda name: rng.choice(name.printed))
        self._values: dict[tuple, float] = {}

    def periods(self, sheet: SheetSpec) -> list[Months]:
        end = 12 * self.year + 12
        return [Months(end - back * sheet.grain, sheet.grain) for back in range(sheet.count - 1, sheet.stop - 1, -1)]

    def value(self, sheet: SheetSpec, row: LineSpec, period: Months | None, column: LineSpec) -> float:
        """As printed, but a percentage in points, and a number in brackets positive."""
        key = (sheet, row, period, column)
        if key not in self._values:
            self._values[key] = round(self._draw(*key), self.decimals(sheet, row, column)) + 0.0
        return self._values[key]

    def decimals(self, sheet: SheetSpec, row: LineSpec, column: LineSpec) -> int:
        if row.ranges:
            return self._range(sheet, row, column)[2]
        if row.formula:
            is_ratio = "divide" in str(row.formula)
            return 1 if "percent" in row.flags else 2 if is_ratio else max(self._decimals_of(sheet, row, column))
        return max(self.decimals(sheet, part, column) for part in row.parts)

    def adds_up(self, sheet: SheetSpec, row: LineSpec) -> bool:
        """Whether a row of flows may be summed over time; a ratio may not."""
        if row.formula is None:
            return not row.is_level
        return (
            not row.is_level
            and "divide" not in str(row.formula)
            and not any(r.is_level for r in _items(sheet, row.formula))
        )

    def _decimals_of(self, sheet: SheetSpec, row: LineSpec, column: LineSpec) -> list[int]:
        return [self.decimals(sheet, item, column) for item in _items(sheet, row.formula)]

    def _range(self, sheet: SheetSpec, row: LineSpec, column: LineSpec) -> tuple[float, float, int]:
        return row.ranges[min(sheet.columns.index(column), len(row.ranges) - 1)]

    def _draw(self, sheet: SheetSpec, row: LineSpec, period: Months | None, column: LineSpec) -> float:
        if row.formula:
            return self._work_out(row.formula, sheet, period, column) * (100 if "percent" in row.flags else 1)
        if row.parts:
            signs = [
                -1 if "brackets" in part.flags and not all("brackets" in p.flags for p in row.parts) else 1
                for part in row.parts
            ]
            total = sum(
                sign * self.value(sheet, part, period, column) for sign, part in zip(signs, row.parts, strict=True)
            )
            return total / len(row.parts) if column.flags & {"percent", "price"} else total
        if column.parts:
            return sum(self.value(sheet, row, period, part) for part in column.parts)
        if sheet.like and sheet.like.grain == sheet.grain:
            return self.value(sheet.like, row, period, column) * self.rng.uniform(0.85, 1.15)
        if "sparse" in row.flags and self.rng.random() < 0.4:
            return 0.0
        for other in self.sheets[: self.sheets.index(sheet)]:  # The cash flow statement repeats net income.
            twin = other.row(row.name.printed[0])
            if twin and twin.formula and (other.grain, other.columns) == (sheet.grain, sheet.columns):
                return self.value(other, twin, period, column)
        low, high, _ = self._range(sheet, row, column)
        share = sheet.grain / sheet.like.grain if sheet.like and sheet.like.grain and not row.is_level else 1
        return self.rng.uniform(low, high) * share

    def _work_out(self, formula: Formula, sheet: SheetSpec, period: Months | None, column: LineSpec) -> float:
        if formula.head == "number":
            return float(formula.operands[0])
        if formula.head == "item":
            (row,) = _items(sheet, formula)
            return self.value(sheet, row, period, column) / (100 if "percent" in row.flags else 1)
        a, b = (self._work_out(operand, sheet, period, column) for operand in formula.operands)
        return {"add": a + b, "subtract": a - b, "multiply": a * b, "divide": a / b if b else 0.0}[formula.head]


def _items(sheet: SheetSpec, formula: Any) -> list[LineSpec]:
    if formula.head != "item":
        return [row for operand in formula.operands if isinstance(operand, Formula) for row in _items(sheet, operand)]
    if (row := sheet.row(formula.operands[0])) is None:
        raise ValueError(f"a formula names {formula.operands[0]}, which is not a row of {sheet.name.printed[0]}")
    return [row]


def _read_sheet(entry: dict[str, Any], earlier: list[SheetSpec]) -> SheetSpec:
    count, _, grain = str(entry.get("periods") or "0").replace("none", "0").partition(" ")
    own: dict[str, Any] = {"name": Named.of(entry.get("name", "Sheet1")), "caption": str(entry.get("caption", ""))}
    own |= {"count": int(count), "grain": _GRAINS.get(grain.rstrip("s"), 0), "stop": entry.get("stop", 0)}
    own["is_printed"] = entry.get("printed", True)
    if "like" in entry:
        like = next(sheet for sheet in earlier if sheet.name.has(str(entry["like"])))
        own |= {} if "periods" in entry else {"count": like.count, "grain": like.grain}
        return replace(like, **own, like=like)
    unit = str(entry.get("unit") or "").split()
    columns: list[LineSpec] = []
    for text in entry.get("columns", []):
        name, _, flags = str(text).partition(" = ")
        parts = [column for column in columns if not column.parts] if "sum" in flags.split() else []
        columns.append(LineSpec(Named.of(name), _FLAGS & set(flags.split()), parts=parts))
    currency = next((word for word in unit if word not in SCALES), "")
    scale = next((SCALES[word] for word in unit if word in SCALES), 1.0)
    return SheetSpec(
        **own, currency=currency, scale=scale, rows=_read_rows(entry["rows"]), columns=columns or [NO_COLUMN]
    )


def _read_rows(text: str) -> list[LineSpec]:
    rows: list[LineSpec] = []
    section, members = None, list[LineSpec]()
    for line in map(str.strip, text.splitlines()):
        if " = " not in line:
            if line and not line.endswith(":"):
                raise ValueError(f"the row {line!r} has no ' = '")
            section, members = Named.of(line.removesuffix(":")) if line else None, []
            continue
        name, _, rest = line.rpartition(" = ")
        words = rest.split()
        flags = _FLAGS & set(rest.rpartition("]")[2].split())
        row, body = LineSpec(Named.of(name), flags, section), " ".join(words[: len(words) - len(flags)])
        if body in ("sum", "sum all"):
            row.parts = [other for other in rows if other.ranges] if body == "sum all" else members
            row.section = None if body == "sum all" else section
            row.flags |= frozenset.intersection(*(part.flags for part in row.parts)) - {"sparse"}
            section, members = None, []
        elif "[" in body:
            row.formula = parse_formula(body)
        else:
            row.ranges = [
                (float(a), float(b), max(len(x.partition(".")[2]) for x in (a, b))) for a, b in _RANGE.findall(body)
            ]
            if not row.ranges:
                raise ValueError(f"the row {line!r} has no range, sum or formula")
        members = members if row.parts else [*members, row]
        rows.append(row)
    return rows
