"""A glossary's metric, such as a margin, as one more column of a table that holds its items."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ..text.glossary import Entry, Formula, Glossary, content_words, label_keys
from ..text.metrics import NOW, When, Working
from ..text.words import spoken, stems_in
from .columns import Column
from .records import Records


def with_metrics(records: Records, texts: Sequence[str], glossary: Glossary) -> Records:
    """The table with the metrics that these texts name. A column that it prints itself wins."""
    entries = dict.fromkeys(entry for text in texts for entry, _ in glossary.named_in(stems_in(text)) if entry.formulas)
    columns = list(records.columns)
    for entry in (entry for entry in entries if _printed(entry, records.columns) is None):
        for text, formula in entry.formulas:
            if tree := _OverColumns(glossary, records.columns).value(formula):
                columns.append(_metric(entry, text, tree, columns[-1].index + 1))
                break
    return replace(records, columns=columns) if len(columns) > len(records.columns) else records


def _printed(entry: Entry, columns: Sequence[Column]) -> Column | None:
    """The column with the entry's most preferred name."""
    names = [frozenset(content_words(name)) for name in entry.names]
    ranks = [
        (names.index(key), at) for at, one in enumerate(columns) for key in label_keys(spoken(one.name)) if key in names
    ]
    return columns[min(ranks)[1]] if ranks else None


class _OverColumns(Working):
    """Its value is the formula with a column in place of each item."""

    zero = Formula("number", ("0",))

    def __init__(self, glossary: Glossary, columns: Sequence[Column]) -> None:
        super().__init__(glossary)
        self.columns = columns

    def number(self, text: str) -> Formula:
        return Formula("number", (text,))

    def apply(self, name: str, *operands: Formula) -> Formula:
        return Formula(name, operands)

    def printed(self, entry: Entry, when: When) -> tuple[Formula | None, bool]:
        """A row has no earlier period."""
        column = _printed(entry, self.columns)
        is_usable = column and column.is_measure and when == NOW
        return Formula("column", (column,)) if is_usable else None, column is not None


def _metric(entry: Entry, text: str, formula: Formula, index: int) -> Column:
    items = [column for column, _ in formula.leaves("column")]
    is_percent, first = entry.unit == "percent", items[0]
    column = Column(
        entry.name, index, "number", {}, Counter(), max(one.blanks for one in items), max(first.distinct, 3)
    )
    column.formula, column.items, column.percent = formula, items, is_percent
    column.low, column.high = (0.0, 1.0) if is_percent else (first.low, first.high)
    if entry.unit is None:
        column.currency, column.scale = next(filter(None, (one.currency for one in items)), None), first.scale
    names = " and ".join(dict.fromkeys(one.name for one in items))
    pooled = " Over several rows it is the ratio of their sums." * ("/" in text)
    column.notes = [f"The table does not print {entry.name}. It was taken as {text}, from {names}.{pooled}"]
    return column
