"""Several lists of records as one, with the columns of all. A name that several have is written `table.column`."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import PurePath

from ..programs.program import Program, Step, excerpt
from ..programs.reading import listed
from ..tables.grid import Cells, Raw
from .columns import Column
from .keys import End, Join, find_joins
from .language import RECORDS
from .operands import ALL_ROWS, Operand, operands_in, read_operand, with_operands
from .reading import row_operands
from .records import Records, name_columns

_SAY_NOTHING_ALONE = ("id", "name", "title", "code")
_ADDING = ("sum", "average", "median", "deviation", "share_of", "times", "plus", "minus")


@dataclass
class Joined(Records):
    """Each table's columns follow one that stands for its rows, `table.*`. The other fields are the longest table's."""

    tables: dict[str, Records] = field(default_factory=dict, repr=False)
    joins: list[Join] = field(default_factory=list)
    origins: dict[Column, End] = field(default_factory=dict, repr=False)  # Where each of `columns` comes from.

    @cached_property
    def rows(self) -> list[list[Raw]]:
        return []

    @property
    def title(self) -> str:
        return listed(list(self.tables))

    def column(self, name: str) -> Column:
        """Any column may have its table's name before it."""
        found = [column for column in self.columns if column.name == name]
        found = found or [column for column, end in self.origins.items() if name in (str(end), end.column.name)]
        if len(found) > 1:
            raise ValueError(f"{excerpt(name)} may be {listed([column.name for column in found], 'or')}")
        return found[0] if found else super().column(name)

    def cells(self, column: Column) -> Cells:
        table, own = self.origins[column]
        return self.tables[table].cells(own)

    def tables_of(self, column: Column) -> frozenset[str]:
        return frozenset(self.origins[source].table for source in column.sources)

    def joined_column(self, end: End) -> Column:
        return next(column for column, origin in self.origins.items() if origin == end)


def join(tables: Sequence[Records], stated: Mapping[str, str | None]) -> Joined:
    """It is kept with the first table, so the keys of the same files are found once."""
    kept = vars(tables[0]).setdefault("joined", {})
    if (key := (*map(id, tables), *stated.items())) not in kept:
        kept.clear()
        kept[key] = _join(dict(zip(_names(tables), tables, strict=True)), stated)
    return kept[key]


def table_of(records: Records, column: Column) -> Records:
    return records.tables[min(records.tables_of(column))] if isinstance(records, Joined) else records


def files_notes(records: Records) -> list[str]:
    tables = records.tables.values() if isinstance(records, Joined) else [records]
    return [note for table in tables for note in table.raw.get("notes", [])]


def within_one_table(records: Records, program: Program) -> tuple[Records, Program] | None:
    """The one table that a program reads, and the program in that table's own names."""
    if not isinstance(records, Joined):
        return records, program
    ends = {one.column: records.origins.get(records.column(one.column)) for one in operands_in(program)}
    names = {name: end.column.name for name, end in ends.items() if end}  # A glossary's metric has none.
    if len(names) < len(ends) or len(tables := {end.table for end in ends.values() if end}) != 1:
        return None
    own = with_operands(program, lambda one: None if one.is_table else one._replace(column=names[one.column]))
    is_whole = all(RECORDS.operators[step.operator].accepts(len(step.operands)) for step in own)
    return (records.tables[tables.pop()], own) if is_whole else None


def table_by_table(records: Records, program: Program) -> Iterator[tuple[Records, Program]]:
    """Programs over single tables that read at least the cells that this one does, and add up what it adds up."""
    if whole := within_one_table(records, program):
        yield whole
        return
    assert isinstance(records, Joined)
    for step in program:
        tests = [one for one in map(read_operand, row_operands(step)) if one and one.relation]
        for position, operand in enumerate(map(read_operand, step.operands)):
            is_amount = operand and not operand.relation and position >= step.operator.endswith("_by")
            for column in records.column(operand.column).sources if operand else ():
                table, own = records.origins[column]
                ends = ((one, records.origins.get(records.column(one.column))) for one in tests)
                kept = [str(one._replace(column=end.column.name)) for one, end in ends if end and end.table == table]
                operator = "sum" if is_amount and own.is_measure and step.operator.startswith(_ADDING) else "count_by"
                alone = Step("count", tuple(kept)) if own.index < 0 else Step(operator, (str(Operand(own.name)), *kept))
                yield records.tables[table], (alone,)


def _names(tables: Sequence[Records]) -> list[str]:
    """A file's, or its sheets' where it has several."""
    files = Counter(records.raw.get("file") for records in tables)
    names = []
    for at, raw in enumerate((records.raw for records in tables), 1):
        file = PurePath(raw.get("file") or "").stem
        names.append(
            raw.get("name") or (files[raw.get("file")] == 1 and file) or raw.get("sheet") or f"{file or 'table'}{at}"
        )
    return name_columns(names)


def _join(tables: dict[str, Records], stated: Mapping[str, str | None]) -> Joined:
    uses = Counter(column.name.casefold() for records in tables.values() for column in records.columns)
    origins: dict[Column, End] = {}
    for table, records in tables.items():
        for own in (Column(ALL_ROWS, -1, "text", {}, Counter(), 0, 0, cache={"traits": []}), *records.columns):
            is_clear = uses[own.name.casefold()] == 1 and own.name.casefold() not in _SAY_NOTHING_ALONE
            name = own.name if is_clear else str(End(table, own))
            cache = {key: value for key, value in own.cache.items() if key == "values" or own.index < 0}
            origins[replace(own, name=name, index=len(origins), cache=cache)] = End(table, own)
    longest = max(tables.values(), key=lambda records: records.size)
    joins = find_joins(tables, stated)
    return Joined(longest.raw, longest.header, list(origins), longest.body, tables=tables, joins=joins, origins=origins)
