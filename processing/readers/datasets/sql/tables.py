"""The FROM clause of a data set's SELECT. A program names only columns, so its joins must be those that are found."""

from collections.abc import Callable, Iterator
from typing import Any

from modeling_elastic.processing.readers.datasets.sql.conditions import Inexpressible, call
from modeling_elastic.processing.records.columns import Column
from modeling_elastic.processing.records.joined import Joined
from modeling_elastic.processing.records.keys import Join
from modeling_elastic.processing.records.operands import ALL_ROWS, Operand
from modeling_elastic.processing.records.paths import NoPath, determined_by, joins_between

Node = dict[str, Any]
ColumnOf = Callable[[str], Column | None]


class Tables:
    def __init__(self, select: Node, column_of: ColumnOf, joined: Joined | None) -> None:
        self.select, self.column_of, self.joined = select, column_of, joined
        sources = [node for node in _within(select["from_table"]) if node.get("type") in ("BASE_TABLE", "SUBQUERY")]
        self.names = [source["table_name"].lower() for source in sources]
        self.aliases = {source["alias"].lower(): name for source, name in zip(sources, self.names, strict=True)}
        if len(set(self.names)) < len(self.names) or (len(self.names) > 1 and not joined):
            raise Inexpressible
        tests = [
            node for part in ("from_table", "where_clause") for node in _within(select[part]) if self.is_a_join(node)
        ]
        self.joins = list(dict.fromkeys(join for test in tests for join in self._joins(test)))
        if len(self.joins) < len(self.names) - 1:
            raise Inexpressible

    def lacks(self, name: str) -> bool:
        return not self.joined and self.column_of(name) is None

    def column(self, node: Node) -> Column:
        *alias, name = (part.lower() for part in node["column_names"])
        tables = [self.aliases.get(one, one) for one in alias] or self.names
        names = [f"{table}.{name}" for table in tables if table in self.names] if self.joined else [name]
        if (column := next(filter(None, map(self.column_of, names)), None)) is None:
            raise Inexpressible
        return column

    def is_a_join(self, node: Node) -> bool:
        is_of_columns = (
            node.get("type") == "COMPARE_EQUAL" and node["left"]["class"] == node["right"]["class"] == "COLUMN_REF"
        )
        return is_of_columns and len({self._table(self.column(node[side])) for side in ("left", "right")}) > 1

    def points_at(self, child: Column, key: Column) -> bool:
        joined = self.joined
        return bool(joined and Join(joined.origins[child], joined.origins[key]) in joined.joins)

    def counted(self) -> list[str]:
        """The operand for the table that has a row for each row of the join."""
        if not self.joined:
            return []
        tables = [table for table in self.joined.tables if table.lower() in self.names]
        lowest = max(tables, key=lambda table: len(determined_by([table], self.joins)))
        return [str(Operand(f"{lowest}.{ALL_ROWS}"))]

    def conditions(self) -> list[str]:
        """Those that choose one of two ways, and that keep the rows with a partner in a table that is only joined."""
        if not self.joined or not self.joins:
            return []
        parts = [part for name, part in self.select.items() if name != "from_table"]
        nodes = list(_within(parts))
        named = {self._table(self.column(node)) for node in nodes if node.get("class") == "COLUMN_REF"}
        if any(node.get("function_name", "").startswith("count") and not node["distinct"] for node in nodes):
            named.add(self.counted()[0][1:-3])
        try:
            followed = joins_between(frozenset(named), self.joined.joins)
        except NoPath:
            followed = []
        needed = [
            join
            for join in self.joins
            if join not in followed and (join.child.table not in named or join.tables <= named)
        ]
        # Of a chain through an unnamed table, one key says enough.
        keys = {join.child.table: self.joined.joined_column(join.child) for join in needed}
        return [call("filled", str(Operand(key.name))) for key in keys.values()]

    def _table(self, column: Column) -> str:
        return self.joined.origins[column].table if self.joined else ""

    def _joins(self, test: Node) -> list[Join]:
        """The one that the test follows, or two whose columns point at the same key."""
        assert self.joined
        ends = {self.joined.origins[self.column(test[side])] for side in ("left", "right")}
        direct = [join for join in self.joined.joins if set(join) == ends]
        forked = [join for join in self.joined.joins if join.child in ends]
        if not direct and (len(forked) != 2 or forked[0].parent != forked[1].parent):
            raise Inexpressible
        return direct or forked


def _within(node: Any) -> Iterator[Node]:
    """All the nodes of one SELECT, without those of its subqueries."""
    if isinstance(node, dict):
        yield node
        node = [part for name, part in node.items() if name != "subquery"]
    for part in node if isinstance(node, list) else ():
        yield from _within(part)
