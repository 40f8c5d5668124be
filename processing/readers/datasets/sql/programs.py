"""Translates a data set's SQL into a program over records. DuckDB parses it."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from modeling_elastic.processing.programs.program import spell_number
from modeling_elastic.processing.readers.datasets.sql.conditions import (
    Inexpressible,
    between,
    call,
    comparison,
    equality,
    like,
)
from modeling_elastic.processing.readers.datasets.sql.tables import ColumnOf, Node, Tables
from modeling_elastic.processing.records.execution.database import connect
from modeling_elastic.processing.records.joined import Joined
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.records.operands import Operand

POSITION = "id"  # The column by which Squall numbers a table's rows.
_AGGREGATES = {"sum": "sum", "avg": "average", "max": "maximum", "min": "minimum"}
_ARITHMETIC = {"+": ("add", "plus"), "-": ("subtract", "minus"), "*": ("multiply", "times"), "/": ("divide", "per")}
_COMPARISONS = {  # Of rows, and of groups.
    "GREATERTHAN": ("over", "above"),
    "LESSTHAN": ("under", "below"),
    "GREATERTHANOREQUALTO": ("at_least", "at_or_above"),
    "LESSTHANOREQUALTO": ("at_most", "at_or_below"),
    "EQUAL": ("equals", "equal_to"),
}


def translate(sql: str, column_of: ColumnOf, joined: Joined | None = None) -> str:
    """The program, or "" where there is none. Of `joined` tables, `column_of` is asked for `table.column`."""
    parsed = json.loads(_parser().execute("SELECT json_serialize_sql(?)", [sql]).fetchone()[0])
    try:
        node = parsed["statements"][0]["node"]
        return RECORDS.format(RECORDS.parse(_query(node, lambda source: Tables(source, column_of, joined))))
    except (ValueError, LookupError):
        return ""


@cache
def _parser() -> Any:
    return connect()


def _query(node: Node, tables_of: Callable[[Node], Tables], is_operand: bool = False) -> str:
    if node["type"] == "SELECT_NODE":
        return _Select(node, tables_of).program(is_operand)
    first, second = (_Select(child, tables_of) for child in node["children"])
    shown = first.side_by_side(first.items)
    if node["setop_type"] != "UNION":
        test = first.is_in(first.items, second)
        return call("select", shown, *first.as_rows(), test if node["setop_type"] == "INTERSECT" else call("not", test))
    if shown != second.side_by_side(second.items):
        raise Inexpressible
    return call("select", shown, *_any_of([first.as_rows(), second.as_rows()]))


def _any_of(parts: list[list[str]]) -> list[str]:
    are_written = all(len(part) == 1 and part[0].startswith("[") for part in parts)
    if are_written and len({part[0].partition("] ")[0] for part in parts}) == 1:
        return [part[0] for part in parts]
    return [call("either", *(part[0] if len(part) == 1 else call("both", *part) for part in parts))]


def _arguments(node: Node) -> list[Node]:
    return [argument["expression"] for argument in node.get("arguments", ())]


def _aggregates(node: Node) -> Iterator[Node]:
    if node.get("function_name") in (*_AGGREGATES, "count", "count_star"):
        yield node
    for inner in (*_arguments(node), *filter(None, map(node.get, ("child", "left")))):
        yield from _aggregates(inner)


def _literal(node: Node) -> Any:
    if node.get("function_name") == "-" and len(arguments := _arguments(node)) == 1:
        return -_literal(arguments[0])
    return {"INTEGER": int, "NUMERIC": float, "STRING": str}[node["literal"]["kind"]](node["literal"]["text"])


class _Select:
    def __init__(self, node: Node, tables_of: Callable[[Node], Tables]) -> None:
        self.node, self.tables_of, self.items = node, tables_of, node["select_list"]
        self.tables = tables_of(node)
        modifiers = {one["type"]: one for one in node["modifiers"]}
        self.orders, limit = modifiers.get("ORDER_MODIFIER", {}).get("orders", []), modifiers.get("LIMIT_MODIFIER")
        self.count = str(_literal(limit["limit"])) if limit else ""
        self.skipped = _literal(limit["offset"]) if limit and limit["offset"] else 0
        self.falls = any(order["type"] == "DESCENDING" for order in self.orders)
        self.rows = [*self.conditions(node["where_clause"]), *self.tables.conditions()]
        if self.skipped and self.count != "1":
            raise Inexpressible

    def program(self, is_operand: bool = False) -> str:
        labels = [item for item in self.items if not any(_aggregates(item))]
        figures = [item for item in self.items if item not in labels]
        if not self.tables.names:
            (only,) = self.items
            return self.number(only, [])
        if self.node["group_expressions"] or (
            labels and any(any(_aggregates(one["expression"])) for one in self.orders)
        ):
            return self.groups(labels, figures)
        rows = [*self.rows, *self.ranking()]
        if not labels:
            return _together([self.number(figure, rows) for figure in figures])
        if figures:  # SQLite gives the row that has the extreme.
            (figure,), ends = figures, {"max": "highest", "min": "lowest"}
            (measure,) = _arguments(figure)
            labels, rows = [*labels, measure], [*rows, call(ends[figure["function_name"]], self.amount(measure), "1")]
        if labels[0]["class"] == "STAR":
            return call("show", *self.tables.counted(), *rows)
        return call("value_of" if is_operand else "select", self.side_by_side(labels), *rows)

    def as_rows(self) -> list[str]:
        """The conditions that leave the rows whose values it gives."""
        if self.node["group_expressions"]:
            return [call("is_in", self.side_by_side(self.items), self.program())]
        return [*self.rows, *self.ranking()]

    def ranking(self) -> list[str]:
        keys = [order["expression"] for order in self.orders]
        by_position = [key.get("column_names") for key in keys] == [[POSITION]] and self.tables.lacks(POSITION)
        if by_position or not keys:
            return [call("last" if self.falls else "first", *[self.count] * (self.count != "1"))] * bool(self.count)
        if not self.count:
            return [call("sort_down" if self.falls else "sort_up", self.side_by_side(keys))]
        if self.skipped:
            return [call("nth_largest" if self.falls else "nth_smallest", self.amount(keys[0]), str(self.skipped + 1))]
        return [call("highest" if self.falls else "lowest", self.amount(keys[0]), self.count)]

    def groups(self, labels: list[Node], figures: list[Node]) -> str:
        """They go by the columns that are shown, where the query groups by an id that stands for those."""
        group, rows = self.side_by_side(labels or self.node["group_expressions"]), list(self.rows)
        keys, shown = (list(map(self.tables.column, nodes)) for nodes in (self.node["group_expressions"], labels))
        if labels and set(keys).isdisjoint(shown) and all(2 * one.distinct < one.counts.total() for one in shown):
            raise Inexpressible
        order = self.orders[0]["expression"] if self.orders else {}
        is_by_value, kept = any(_aggregates(order)), self.having(self.node["having"], group)
        if not figures and not is_by_value:
            if len(kept) == 1 and not self.count:
                return kept[0]
            return call("select", group, *[call("is_in", group, one) for one in kept] or rows, *self.ranking())
        rows += [call("is_in", group, one) for one in kept]
        values = [self.values(figure, group, rows) for figure in figures]
        if not is_by_value:
            return _together(values)
        ranked, count = self.values(order, group, rows), [self.count] * bool(self.count)
        if not labels and values == [ranked] and count == ["1"]:
            return call("largest_of" if self.falls else "smallest_of", ranked)
        if values == [ranked] or not count:
            in_order = call("descending" if self.falls else "ascending", ranked, *count)
            return _together([in_order, *(one for one in values if one != ranked)])
        if self.skipped:
            first = call("nth_highest" if self.falls else "nth_lowest", ranked, str(self.skipped + 1))
        elif count == ["1"]:
            first = call("which_max" if self.falls else "which_min", ranked)
        else:
            first = call("top" if self.falls else "bottom", ranked, self.count)
        rows.append(call("is_in", group, first))
        return _together([self.values(figure, group, rows) for figure in figures]) if figures else first

    def having(self, node: Node | None, group: str) -> list[str]:
        """For each test, the labels that pass it."""
        if node is None:
            return []
        if node["type"] == "CONJUNCTION_AND":
            return [labels for child in node["children"] for labels in self.having(child, group)]
        if node["type"] == "COMPARE_BETWEEN":
            tests = [("at_or_above", node["lower"]), ("at_or_below", node["upper"])]
        else:
            tests = [(_COMPARISONS[node["type"].removeprefix("COMPARE_")][1], node["right"])]
        values = self.values(node.get("input") or node["left"], group, self.rows)
        return [call(operator, values, self.number(bound, [])) for operator, bound in tests]

    def values(self, node: Node, group: str, rows: list[str]) -> str:
        if (name := node.get("function_name")) in ("-", "/"):
            return call(f"each_{_ARITHMETIC[name][0]}", *(self.values(one, group, rows) for one in _arguments(node)))
        name, operands = self.aggregate(node)
        return call(f"{name.removeprefix('count_')}_by", group, *operands, *rows)

    def aggregate(self, node: Node) -> tuple[str, list[str]]:
        if not node["function_name"].startswith("count"):
            return _AGGREGATES[node["function_name"]], list(map(self.amount, _arguments(node)))
        if node["distinct"]:
            return "count_distinct", [self.side_by_side(_arguments(node))]
        if any(one["class"] not in ("COLUMN_REF", "CONSTANT", "STAR") for one in _arguments(node)):
            raise Inexpressible
        return "count", self.tables.counted()

    def number(self, node: Node, rows: list[str]) -> str:
        name, arguments = node.get("function_name"), _arguments(node)
        if node["class"] == "SUBQUERY":
            return _query(node["subquery"]["node"], self.tables_of, is_operand=True)
        if node["class"] == "CAST":
            return self.number(node["child"], rows)
        if node["class"] == "COMPARISON":
            left, right = self.number(node["left"], rows), self.number(node["right"], rows)
            if node["type"] == "COMPARE_GREATERTHAN" and left.startswith("count(") and right == "0" and rows:
                return call("exists", *self.tables.counted(), *rows)
            orders = {"GREATERTHAN": ("greater", left, right), "LESSTHAN": ("greater", right, left)}
            return call(*(orders | {"EQUAL": ("same", left, right)})[node["type"].removeprefix("COMPARE_")])
        if name == "abs" or (name in _ARITHMETIC and len(arguments) == 2):
            return call(_ARITHMETIC.get(name, [name])[0], *(self.number(one, rows) for one in arguments))
        if any(_aggregates(node)):
            name, operands = self.aggregate(node)
            return call(name, *operands, *rows)
        return spell_number(float(_literal(node)))

    def side_by_side(self, nodes: list[Node]) -> str:
        columns = list(dict.fromkeys(map(self.column, nodes)))
        return columns[0] if len(columns) == 1 else call("pair", *columns)

    def column(self, node: Node) -> str:
        if node["class"] == "CAST":
            return self.column(node["child"])
        if node["class"] == "FUNCTION":
            first, second = _arguments(node)
            other = self.number(second, []) if second["class"] == "CONSTANT" else self.amount(second)
            return call(_ARITHMETIC[node["function_name"]][1], self.amount(first), other)
        return str(Operand(self.tables.column(node).name))

    def amount(self, node: Node) -> str:
        if node["class"] == "COLUMN_REF" and self.tables.column(node).kind == "text":
            raise Inexpressible
        return self.column(node)

    def conditions(self, node: Node | None) -> list[str]:
        if node is None or self.tables.is_a_join(node):
            return []
        kind, children = node["type"], node.get("children", [])
        if kind == "CONJUNCTION_AND":
            return [condition for child in children for condition in self.conditions(child)]
        if kind == "CONJUNCTION_OR":
            return _any_of(list(map(self.conditions, children)))
        if kind == "OPERATOR_NOT":
            tests = self.conditions(children[0])
            is_any = len(tests) == 1 and tests[0].startswith("filled(")
            return [tests[0].replace("filled", "blank", 1) if is_any else call("not", *tests)]
        if kind == "SUBQUERY":
            inner = node["subquery"]["node"]
            if inner["type"] != "SELECT_NODE":
                return [call("is_in", self.column(node["child"]), _query(inner, self.tables_of))]
            return [self.is_in([node["child"]], _Select(inner, self.tables_of))]
        if kind in ("COMPARE_IN", "COMPARE_NOT_IN"):
            tests = [equality(self.tables.column(children[0]), _literal(one)) for one in children[1:]]
            return tests if kind == "COMPARE_IN" else [call("not", *tests)]
        if kind in ("OPERATOR_IS_NULL", "OPERATOR_IS_NOT_NULL"):
            return [call("blank" if kind == "OPERATOR_IS_NULL" else "filled", self.column(children[0]))]
        if kind == "COMPARE_BETWEEN":
            return [between(self.tables.column(node["input"]), _literal(node["lower"]), _literal(node["upper"]))]
        if node.get("function_name") in ("~~", "!~~"):
            test = like(self.tables.column(_arguments(node)[0]), str(_literal(_arguments(node)[1])))
            return [test if node["function_name"] == "~~" else call("not", test)]
        return [self.compared(node["left"], kind.removeprefix("COMPARE_"), node["right"])]

    def is_in(self, nodes: list[Node], other: "_Select") -> str:
        """To be among the keys that another table uses is to have a partner there."""
        is_plain = not (other.rows or other.count or other.node["group_expressions"]) and len(nodes) == 1
        if is_plain and self.tables.points_at(other.tables.column(other.items[0]), self.tables.column(nodes[0])):
            return call("filled", other.column(other.items[0]))
        return call("is_in", self.side_by_side(nodes), other.program())

    def compared(self, left: Node, side: str, right: Node) -> str:
        if side == "NOTEQUAL":
            return call("not", self.compared(left, "EQUAL", right))
        operator, name = _COMPARISONS[side][0], self.column(left)
        if right["class"] == "COLUMN_REF":
            return call(operator, self.amount(left), self.column(right))
        if left["class"] != "COLUMN_REF":
            return call(operator, name, self.number(right, []))
        column = self.tables.column(left)
        if right["class"] != "SUBQUERY":
            return (
                equality(column, _literal(right)) if side == "EQUAL" else comparison(operator, column, _literal(right))
            )
        is_label = column.kind == "text" or column.is_identifier
        other = _query(right["subquery"]["node"], self.tables_of, is_operand=not is_label)
        if side == "EQUAL" and other in (f"maximum({name})", f"minimum({name})"):
            return call("highest" if other.startswith("max") else "lowest", name, "1")
        is_among = side == "EQUAL" and other.startswith(("select", "which", "top"))
        return call("is_in", name, other) if is_among else call(operator, self.amount(left), other)


def _together(results: list[str]) -> str:
    return results[0] if len(results) == 1 else call("together", *results)
