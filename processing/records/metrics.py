"""A glossary's metric, such as a margin, as one more column of a table that holds its items."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ..text.glossary import DEEPEST, Entry, Formula, Glossary, content_words, label_keys
from ..text.words import spoken, stems_in
from .columns import Column
from .records import Records


def with_metrics(records: Records, texts: Sequence[str], glossary: Glossary) -> Records:
    """The table with the metrics that these texts name. A column that it prints itself wins."""
    entries = dict.fromkeys(entry for text in texts for entry, _ in glossary.named_in(stems_in(text)) if entry.formulas)
    columns = list(records.columns)
    for entry in (entry for entry in entries if _printed(entry, records.columns) is None):
        for text, formula in entry.formulas:
            if tree := _over_columns(formula, records.columns, glossary, DEEPEST):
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


def _over_columns(formula: Formula, columns: Sequence[Column], glossary: Glossary, depth: int) -> Formula | None:
    """The formula with a column in place of each item."""
    if formula.head == "number":
        return formula
    if formula.head == "item":
        entry = glossary.entry(formula.operands[0])
        if column := _printed(entry, columns):
            return Formula("column", (column,)) if column.is_measure else None
        inner = (_over_columns(one, columns, glossary, depth - 1) for _, one in entry.formulas if depth)
        return next(filter(None, inner), None)
    operands = [_over_columns(operand, columns, glossary, depth) for operand in formula.operands]
    if formula.head == "optional":
        return operands[0] or Formula("number", ("0",))
    # The other functions look at an earlier period, which a row has none of.
    return (
        Formula(formula.head, tuple(operands))
        if all(operands) and formula.head not in ("previous", "average", "balance")
        else None
    )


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
