"""Offers a glossary's metric as one more row, where the question names it and the document holds its items."""

import operator
import re
from collections.abc import Iterable, Iterator, Sequence

from ...text.glossary import DEEPEST, Entry, Formula, Glossary, label_keys
from ...text.metrics import When, Working
from ...text.stems import stems
from ...views.mentions import Derivation, Unit
from ..view.units import converted
from .report_labels import ReportGlossary
from .sheets import Amount, Line, Sheet, are_alike

ON_AVERAGE = " on average"
_FUNCTIONS = {"add": operator.add, "subtract": operator.sub, "multiply": operator.mul, "divide": operator.truediv}
_CASH_FLOW = re.compile(r"operating activities|financing activities|cash flows?\b", re.IGNORECASE)
# Under these labels, a cash flow statement has a change or a payment.
_BALANCES = (
    "accounts receivable", "inventory", "prepaid expenses", "accounts payable", "accrued expenses", "deferred revenue",
    "short-term investments", "short-term debt", "long-term debt", "income tax",
)  # fmt: skip
_WRITTEN_OFF = re.compile(r"(?:less\W*)?accumulated (?:depreciation|amorti)", re.IGNORECASE)
_MOST_HOSTS = 3
_MOST_COPIES = 6
_ZERO = Amount(0.0, Unit(), None)


def add_metrics(
    sheets: Sequence[Sheet], entries: Iterable[Entry], glossary: Glossary, in_percent: bool = False
) -> None:
    """A metric joins each table that holds its first item, unless that table prints it.

    Asked for `in_percent`, a margin is not the row of amounts that has its name.
    """
    items = _items_of(sheets, glossary)
    for entry in entries:
        printed = [sheet for sheet, _ in items.find(entry)] if entry.formulas else []
        if in_percent and entry.unit == "percent" and printed:
            printed = [sheet for sheet, line in items.find(entry) if not _holds_amounts(sheet, line)]
        served: list[Sheet] = []
        for text, formula in entry.formulas:
            for host in items.hosts(formula, DEEPEST):
                if (
                    host not in printed + served
                    and len(served) < _MOST_HOSTS
                    and _add(items, host, entry, text, formula)
                ):
                    served.append(host)


def can_work_out(sheets: Sequence[Sheet], glossary: Glossary, name: str) -> bool:
    """Whether a metric would get a row, and is not printed where it would."""
    items, entry = _items_of(sheets, glossary), glossary.entry(name)
    printed = [sheet for sheet, _ in items.find(entry)]
    return any(
        any(_Working(items, host).by_period(formula))
        for _, formula in entry.formulas
        for host in items.hosts(formula, DEEPEST)
        if host not in printed
    )


def precedence(own: tuple[Entry, int] | None, sheet: Sheet, line: Line) -> tuple[bool, bool, bool, int]:
    """Orders the lines of a report's primary statements that stand for one item, the best first."""
    name = own[0].name if own else ""
    # The cash flow statement has changes under the balance sheet's labels, and the whole of the depreciation.
    is_misplaced = (sheet.kind == "cash flow") != bool(re.search("depreciation|amortization", name))
    position = sheet.items.index(line)
    is_gross = any(_WRITTEN_OFF.match(other.label) for other in sheet.items[position + 1 : position + 2])
    return is_misplaced, is_gross, not line.of.is_total, own[1] if own else 0


def _holds_amounts(sheet: Sheet, line: Line) -> bool:
    cells = (sheet.quantity(*sheet.position(line, period)) for period in sheet.periods)
    return any(cell and not cell.percent and abs(cell.value) > 100 for cell in cells)


def _items_of(sheets: Sequence[Sheet], glossary: Glossary) -> "_Items":
    finder = _PrimaryItems if isinstance(glossary, ReportGlossary) else _Items
    return finder([sheet for sheet in sheets if sheet.can_derive], glossary)


def _add(items: "_Items", host: Sheet, entry: Entry, text: str, formula: Formula) -> bool:
    added = False
    for on_average in (False, True):
        working = _Working(items, host, on_average)
        amounts = dict(working.by_period(formula))
        if not amounts or (on_average and not working.has_balances):
            break
        line = host.add_line(host.items, entry.name + ON_AVERAGE * on_average, [])
        definition = text.replace("balance(", "average(" if on_average else "closing(")
        line.note = f"The input does not print {entry.name}. It was taken as {definition}."
        line.words, added = frozenset(working.words), True
        for period, amount in amounts.items():
            unit = {"percent": Unit(fraction=True), "plain": Unit(), None: amount.unit}[entry.unit]
            host.put(line, period, amount._replace(unit=unit))
    return added


class _Items:
    """Finds the lines that print an item."""

    def __init__(self, sheets: Sequence[Sheet], glossary: Glossary) -> None:
        self.sheets, self.glossary = sheets, glossary
        self._found: dict[str, list[tuple[Sheet, Line]]] = {}

    def find(self, entry: Entry) -> list[tuple[Sheet, Line]]:
        """One line a table, the likeliest table first."""
        if entry.name not in self._found:
            found = []
            for sheet in self.sheets:
                ranked = [(rank, line) for line in sheet.items if (rank := self._rank(entry, line)) is not None]
                if ranked:
                    rank, line = min(ranked, key=lambda pair: pair[0])
                    found.append((not sheet.table.raw.get("primary"), _is_cash_flow(sheet), rank, sheet, line))
            found.sort(key=lambda one: one[:3])
            # A cash flow statement repeats the balance sheet's labels for their changes.
            if found and not found[0][1] and "cash" not in entry.name:
                found = [one for one in found if not one[1] or one[0] != found[0][0] or "depreciation" in entry.name]
            self._found[entry.name] = [one[3:] for one in found[:_MOST_COPIES]]
        return self._found[entry.name]

    def hosts(self, formula: Formula, depth: int) -> list[Sheet]:
        if formula.head != "item":
            inner = (self.hosts(operand, depth) for operand in formula.operands if isinstance(operand, Formula))
            return next(filter(None, inner), [])
        entry = self.glossary.entry(formula.operands[0])
        derived = [host for _, inner in entry.formulas * (depth > 0) for host in self.hosts(inner, depth - 1)]
        return list(dict.fromkeys([sheet for sheet, _ in self.find(entry)] + derived))

    def _rank(self, entry: Entry, line: Line) -> tuple[bool, int] | None:
        """A total comes before a part that has the same name."""
        if line.is_derived or len(line.label) > 200:
            return None
        label = line.label if line.label.casefold() not in ("total", "subtotal") else f"total {line.section}"
        if entry.name.casefold() not in self.glossary.entries:
            return (False, 0) if frozenset(entry.names[0]) in label_keys(label) else None
        own = self.glossary.of_label(label)
        return (not line.of.is_total, own[1]) if own and own[0] is entry else None


class _PrimaryItems(_Items):
    """A report has one line for an item, and its primary statements have it if any table does."""

    def find(self, entry: Entry) -> list[tuple[Sheet, Line]]:
        if entry.name not in self._found:
            lines = [(s, line) for s in self.sheets if s.is_primary for line in s.items if self._rank(entry, line)]
            if entry.name in _BALANCES:
                lines = [(sheet, line) for sheet, line in lines if sheet.kind != "cash flow"]
            lines.sort(key=lambda pair: precedence(self.glossary.of_label(pair[1].label), *pair))
            self._found[entry.name] = lines[:1]
        return self._found[entry.name]


def _is_cash_flow(sheet: Sheet) -> bool:
    return sum(bool(_CASH_FLOW.search(f"{line.section} {line.label}")) for line in sheet.items) > 1


class _Working(Working):
    """For the periods of one table."""

    zero = _ZERO

    def __init__(self, items: _Items, host: Sheet, on_average: bool = False) -> None:
        super().__init__(items.glossary, on_average)
        self.items, self.host, self.words = items, host, set[str]()

    def by_period(self, formula: Formula) -> Iterator[tuple[Line, Amount]]:
        for period in self.host.periods:
            self.period = period
            if amount := self.value(formula):
                yield period, amount

    def number(self, text: str) -> Amount:
        return Amount(float(text), Unit(), f"const_{text}".replace("-", "m").replace(".", "_"))

    def apply(self, name: str, *operands: Amount) -> Amount | None:
        if name != "abs":
            return _apply(name, *operands)
        (amount,) = operands
        return Amount(-amount.value, amount.unit, Derivation("abs", (amount.source,))) if amount.value < 0 else amount

    def printed(self, entry: Entry, when: When) -> tuple[Amount | None, bool]:
        found = self.items.find(entry)
        own = [pair for pair in found if pair[0] is self.host]
        # Neither a blank nor a missing row is filled from a sheet of the same kind, such as the budget.
        for sheet, line in own or [pair for pair in found if not are_alike(pair[0], self.host)]:
            other = self._period_in(sheet, self.period, *when)
            if other and (amount := sheet.amount(*sheet.position(line, other))):
                self.words.update(stems(line.label))
                return amount, True
        return None, bool(own)

    def _period_in(self, sheet: Sheet, period: Line, back: int, closing: bool) -> Line | None:
        if sheet is self.host and not back:
            return period.parts[-1] if closing and period.parts else period
        if len(period.periods) != 1:
            return None if back else next((line for line in sheet.periods if line.label == period.label), None)
        wanted = period.periods[0].earlier(back * (period.periods[0].months or 12))
        lines = [line for line in sheet.periods if len(line.periods) == 1 and not (closing and line.parts)]
        fitting = [
            line for line in lines if wanted.same(line.periods[0]) or (closing and wanted.ends_with(line.periods[0]))
        ]
        if not fitting and isinstance(self.items, _PrimaryItems):  # A year of 52 weeks may end in the next month.
            fitting = [line for line in lines if wanted.ends_near(line.periods[0])]
        alike = [line for line in fitting if line.group == period.group]
        return alike[0] if alike else fitting[0] if len(fitting) == 1 else None


def _apply(name: str, left: Amount, right: Amount) -> Amount | None:
    if name == "divide" and not right.value:
        return None
    if right is _ZERO or left is _ZERO:
        return left if right is _ZERO and name in ("add", "subtract") else right if name == "add" else None
    scales = left.unit.scale, right.unit.scale
    are_amounts = min(scales) > 1 or (left.unit.currency and right.unit.currency)
    if scales[0] != scales[1] and are_amounts and name != "multiply":
        left, right = converted(left, min(scales)), converted(right, min(scales))
    unit = (
        left.unit if name != "multiply" or not isinstance(left.source, str) and not left.unit.fraction else right.unit
    )
    if name == "divide" and not isinstance(right.source, str) and (are_amounts or not left.unit.currency):
        unit = Unit()
    return Amount(_FUNCTIONS[name](left.value, right.value), unit, Derivation(name, (left.source, right.source)))
