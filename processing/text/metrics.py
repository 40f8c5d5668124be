"""Works a glossary's formula out. A view says where its items are printed, and what their values are made of."""

from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from .glossary import DEEPEST, Entry, Formula, Glossary


class When(NamedTuple):
    back: int = 0  # How many periods before the one that is asked for.
    closing: bool = False  # A balance is that at the period's end.


NOW = When()


@dataclass
class Working:
    glossary: Glossary
    on_average: bool = False  # Whether `balance` is the mean of the opening and the closing one.
    has_balances: bool = False
    zero: ClassVar[Any]  # An optional item that is absent.

    def number(self, text: str) -> Any:
        raise NotImplementedError

    def printed(self, entry: Entry, when: When) -> tuple[Any, bool]:
        """An item's value, if it has one, and whether that is final. If not, the item's own formulas are tried."""
        raise NotImplementedError

    def apply(self, name: str, *operands: Any) -> Any:
        """An operator of arithmetic, or `abs`."""
        raise NotImplementedError

    def value(self, formula: Formula, when: When = NOW, depth: int = DEEPEST) -> Any:
        """`None` where the input lacks an item."""
        head, first = formula.head, formula.operands[0]
        if head == "number":
            return self.number(first)
        if head == "item":
            found, is_final = self.printed(entry := self.glossary.entry(first), when)
            inner = (self.value(one, when, depth - 1) for _, one in entry.formulas if depth)
            return found if is_final else next((one for one in inner if one and one is not self.zero), None)
        if head == "optional":
            return self.value(first, when, depth) or self.zero
        if head == "previous":
            return self.value(first, when._replace(back=when.back + 1), depth)
        if head not in ("balance", "average"):
            operands = [self.value(one, when, depth) for one in formula.operands]
            return self.apply(head, *operands) if all(operands) else None
        self.has_balances |= head == "balance"
        closing = self.value(first, When(when.back, True), depth)
        if head == "balance" and not self.on_average:
            return closing
        opening = self.value(first, When(when.back + 1, True), depth)
        both = closing and opening and self.apply("add", closing, opening)
        return both and self.apply("divide", both, self.number("2"))
