"""The rows of a step over several tables, as SQL.

A step joins only the tables that it names and those between them. It reads each row of one table once: of the table
that it names as `[orders.*]`, or else of the one whose column it computes on. So an order's freight counts once,
however many of its lines meet the conditions.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ...text.words import spoken, stems_in
from ..columns import Column
from ..joined import Joined
from ..keys import LOOSENINGS, Join, is_loose
from ..operands import ALL_ROWS, Operand
from ..paths import determined_by, in_order_from, joins_between
from ..records import Records
from .queries import Condition, Field, Rows, Scope, ranking_of
from .sql import HeldSource, TableSource, UserSource, has_other_rows, identifier, quoted, renaming

_NAMES = frozenset(stems_in("full name title"))


class _Joining(TableSource):
    records: Joined

    def __init__(self, records: Joined) -> None:
        super().__init__(records)
        self.followed: dict[Join, None] = {}

    def listing(self, table: str) -> str:
        """The table under the names of `records.columns`, with its rows numbered in the column for them."""
        raise NotImplementedError

    def position(self, table: str) -> str:
        raise NotImplementedError

    def resolve(self, operand: Operand) -> Field | Condition:
        tables = self.records.tables_of(self.records.column(operand.column))
        if operand.is_table:
            return self.each_row_of(tables)
        resolved = replace(super().resolve(operand), tables=tables)
        if isinstance(resolved, Field) and not operand.part:
            return replace(resolved, told_apart=self._told_apart(self.records.column(operand.column)))
        return resolved

    def _told_apart(self, column: Column) -> str:
        """Two customers may have one name."""
        if column.kind != "text" or column.is_unique or (end := self.records.origins.get(column)) is None:
            return ""
        keys = [join.parent for join in self.records.joins if join.parent.table == end.table]
        repeated = [name for name, rows in column.counts.items() if rows > 1]
        words = set(stems_in(spoken(end.column.name))) - set(stems_in(spoken(end.table)))
        if not (keys and repeated and words <= _NAMES):
            return ""
        name, key = self.values(column), self._field(self.records.joined_column(keys[0])).shown
        is_repeated = f"{name} IN ({', '.join(map(self.spell, repeated))})"
        return f"CASE WHEN {is_repeated} THEN concat({name}, ' (', {key}, ')') ELSE {name} END"

    def each_row_of(self, tables: frozenset[str]) -> Condition:
        tests = [f"{self.position(table)} IS NOT NULL" for table in sorted(tables)]
        return Condition(" AND ".join(tests), tables=tables, counts_rows=True)

    def columns(self, rows: Sequence[Rows] = ()) -> list[Column]:
        grain, origins = self.scope(rows).grain, self.records.origins.items()
        return [column for column, end in origins if end.table in grain and end.column.name != ALL_ROWS]

    def describes(self, group: Field, rows: Rows) -> bool:
        return rows.tables <= determined_by(group.tables, self.records.joins)

    def scope(self, rows: Sequence[Rows], groups: Sequence[Field] = (), of: Sequence[Any] = ()) -> Scope:
        named = frozenset[str]().union(*(one.tables for one in (*rows, *groups, *of)))
        counted = [one for one in rows if isinstance(one, Condition) and one.counts_rows]
        grain = frozenset[str]().union(
            *(one.tables for one in (*counted, *of) if one in counted or not isinstance(one, Condition))
        )
        if not grain and len(named) != 1:
            raise ValueError(f"say which table's rows to take, as in [{min(named or self.records.tables)}.{ALL_ROWS}]")
        grain, tests = grain or named, {one.sql for one in rows if isinstance(one, Condition)}
        # Of several ways between two tables, `filled` on one's column picks that one.
        preferred = [join for join in self.records.joins if f"{self.ends(join)[0]} IS NOT NULL" in tests]
        joins = joins_between(named, self.records.joins, preferred)
        self.followed |= dict.fromkeys(joins)
        root = max(sorted(grain), key=lambda table: len(determined_by([table], joins)))
        table = self.listing(root)
        for other, join in in_order_from(root, joins):
            table += f" LEFT JOIN {self.listing(other)} ON {' = '.join(self.compared(join))}"
        repeats = len(determined_by(grain, joins)) <= len(joins)
        ranked = ranking.tables if (ranking := ranking_of(rows)) and ranking.tables else grain
        return Scope(
            table,
            [f"{self.position(other)} IS NOT NULL" for other in sorted(grain - {root})],
            self.records.tables[root].size,
            grain,
            once=[self.position(one) for one in sorted(grain)] if repeats else [],
            ranked=[self.position(one) for one in sorted(ranked)] if joins else [],
        )

    def ends(self, join: Join) -> list[str]:
        return [self.values(self.records.joined_column(end)) for end in join]

    def compared(self, join: Join) -> list[str]:
        if not is_loose(join, self.records.tables):
            return self.ends(join)
        return [_loosened(sql, end.column) for sql, end in zip(self.ends(join), join, strict=True)]


def _loosened(sql: str, column: Column) -> str:
    sql = f"CAST({sql if column.kind == 'text' else f'CAST({sql} AS BIGINT)'} AS VARCHAR)"
    for pattern, replacement in LOOSENINGS:
        sql = f"regexp_replace({sql}, {quoted(pattern)}, {quoted(replacement)}, 'g')"
    return f"lower({sql})"


class HeldJoins(_Joining, HeldSource):
    def listing(self, table: str) -> str:
        return f"records{list(self.records.tables).index(table)}"

    def position(self, table: str) -> str:
        return self.values(self.records.column(f"{table}.{ALL_ROWS}"))


class UserJoins(_Joining, UserSource):
    def __init__(self, records: Joined) -> None:
        self.records, self.followed = records, {}
        self.may_be_text = any(map(has_other_rows, records.tables.values()))

    def listing(self, table: str) -> str:
        pairs = [(end.column.name, column.name) for column, end in self.records.origins.items() if end.table == table]
        alone = UserSource(self.records.tables[table], table)
        kept = " AND ".join(alone.always)
        return (
            f"(SELECT *{renaming(pairs[1:])}, row_number() OVER () AS {self.position(table)} "
            f"FROM {alone.table}{kept and f' WHERE {kept}'})"
        )

    def position(self, table: str) -> str:
        return identifier(f"{table}.{ALL_ROWS}")


def held_source(records: Records) -> HeldSource:
    return HeldJoins(records) if isinstance(records, Joined) else HeldSource(records)


def user_source(records: Records) -> UserSource:
    return UserJoins(records) if isinstance(records, Joined) else UserSource(records)
