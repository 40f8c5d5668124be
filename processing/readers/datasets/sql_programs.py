"""Translates a data set's SELECT over one table into a program over records. DuckDB parses it."""

import datetime
import json
from collections.abc import Callable
from functools import cache
from typing import Any

from modeling_elastic.processing.programs.program import ProgramSyntaxError, spell_number
from modeling_elastic.processing.records.columns import Column
from modeling_elastic.processing.records.database import connect
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.records.operands import Operand
from modeling_elastic.processing.records.windows import spell_window, whole_year
from modeling_elastic.processing.text.interval import Period
from modeling_elastic.processing.text.quantities import cell_text, read_cell
from modeling_elastic.processing.text.words import stems_in

Node = dict[str, Any]

POSITION = "id"  # The column by which Squall numbers a table's rows.
_AGGREGATES = {"sum": "sum", "avg": "average", "max": "maximum", "min": "minimum"}
_COMPARISONS = {
    "GREATERTHAN": "over",
    "LESSTHAN": "under",
    "GREATERTHANOREQUALTO": "at_least",
    "LESSTHANOREQUALTO": "at_most",
}
_IN_TIME = {"over": "after", "under": "before", "at_least": "since", "at_most": "until"}


class Inexpressible(ValueError):
    """The language has no program for the query."""


def translate(sql: str, column_of: Callable[[str], Column | None]) -> str:
    """The program, or "" where there is none."""
    parsed = json.loads(_parser().execute("SELECT json_serialize_sql(?)", [sql]).fetchone()[0])
    try:
        return RECORDS.format(RECORDS.parse(_Translator(column_of).select(parsed["statements"][0]["node"])))
    except (Inexpressible, ProgramSyntaxError, LookupError):
        return ""


def equality(column: Column, value: Any) -> str:
    """The condition that a column has a value, which a data set may spell in its own way."""
    text = cell_text(value)
    cells = [cell for cell in column.readings if isinstance(cell, str) and column.readings[cell] is not None]
    found = [cell for cell in cells if cell_text(cell).casefold() == text.casefold()]
    found = found or [cell for cell in cells if column.kind != "number" and stems_in(cell) == stems_in(text)]
    if column.kind == "date" and text.isdecimal() and len(text) == 4:
        return _period(column, float(text))
    if column.kind == "number":
        number = column.readings[found[0]] if found else _number(value, column)
        if column.grain == "year":
            return _period(column, number)
        operand = Operand(column.name, "", "=", number)
        return str(operand) if number in column.counts else f"equals({Operand(column.name)}, {spell_number(number)})"
    if not found:
        raise Inexpressible
    reading = column.readings[found[0]]
    return _period(column, reading) if column.kind == "date" else str(Operand(column.name, "", "=", reading))


def comparison(operator: str, column: Column, value: Any) -> str:
    if column.grain == "year" or column.kind == "date":
        return f"{_IN_TIME[operator]}({_period(column, _date_or_year(value))})"
    if column.kind != "number":
        raise Inexpressible
    return f"{operator}({Operand(column.name)}, {spell_number(_number(value, column))})"


def _number(value: Any, column: Column) -> float:
    if (number := read_cell(value)) is None:
        raise Inexpressible
    return number.value / 100 if column.percent else number.value


def _date_or_year(value: Any) -> datetime.date | float:
    try:
        return float(value) if len(cell_text(value)) == 4 else datetime.date.fromisoformat(str(value)[:10])
    except ValueError:
        raise Inexpressible from None


def _period(column: Column, when: datetime.date | float) -> str:
    if not isinstance(when, datetime.date) and not 1000 <= when <= 2999:
        raise Inexpressible
    window = (
        Period.around(when, column.grain, column.dated) if isinstance(when, datetime.date) else whole_year(int(when))
    )
    return str(Operand(column.name, "", "in", spell_window(window)))


@cache
def _parser() -> Any:
    return connect()


def _call(operator: str, *operands: str) -> str:
    return f"{operator}({', '.join(operands)})"


class _Translator:
    def __init__(self, column_of: Callable[[str], Column | None]) -> None:
        self.column_of = column_of

    def select(self, node: Node, is_operand: bool = False) -> str:
        items, modifiers = node["select_list"], {one["type"]: one for one in node["modifiers"]}
        if node["from_table"]["type"] == "EMPTY" and len(items) == 1:
            return self.expression(items[0])
        orders = modifiers.get("ORDER_MODIFIER", {}).get("orders", [])
        limit = modifiers.get("LIMIT_MODIFIER")
        if node["from_table"]["type"] != "BASE_TABLE" or len(orders) > 1 or (limit and limit["offset"]):
            raise Inexpressible
        rows = self.conditions(node["where_clause"]) if node["where_clause"] else []
        order, count = orders[0] if orders else None, self.literal(limit["limit"]) if limit else None
        if node["group_expressions"]:
            return self.groups(node, rows, order, count)
        if len(items) > 1 or (order and not count):
            raise Inexpressible
        if order:
            rows.append(self.ranking(order, count))
        elif count:
            rows.append("first()")
        if items[0]["class"] == "COLUMN_REF":
            return _call("value_of" if is_operand else "select", self.column(items[0]), *rows)
        if items[0]["class"] == "COMPARISON" and items[0]["type"] == "COMPARE_GREATERTHAN" and not order:
            counted, bound = self.aggregate(items[0]["left"], rows), self.literal(items[0]["right"])
            return _call("exists", *rows) if bound == 0 else _call("greater", counted, str(bound))
        return self.aggregate(items[0], rows)

    def expression(self, node: Node) -> str:
        if node["class"] == "SUBQUERY":
            return self.select(node["subquery"]["node"], is_operand=True)
        if node["class"] == "COMPARISON":
            left, right = self.expression(node["left"]), self.expression(node["right"])
            orders = {"GREATERTHAN": ("greater", left, right), "LESSTHAN": ("greater", right, left)}
            return _call(*(orders | {"EQUAL": ("same", left, right)})[node["type"].removeprefix("COMPARE_")])
        if node["class"] == "FUNCTION":
            operator = {"-": "subtract", "+": "add", "abs": "abs"}[node["function_name"]]
            return _call(operator, *map(self.expression, _arguments(node)))
        return spell_number(float(self.literal(node))) if not isinstance(self.literal(node), str) else ""

    def aggregate(self, node: Node, rows: list[str], group: str = "") -> str:
        name, arguments = node["function_name"], _arguments(node)
        if name == "-" and not group:
            return _call("subtract", *(self.aggregate(one, rows) for one in arguments))
        if name in ("count", "count_star"):
            name = ("distinct" if group else "count_distinct") if node["distinct"] else "count"
            arguments = arguments * node["distinct"]
        else:
            name = _AGGREGATES[name]
        return _call(name + "_by" * bool(group), *[group] * bool(group), *map(self.column, arguments), *rows)

    def groups(self, node: Node, rows: list[str], order: Node | None, count: Any) -> str:
        if len(node["group_expressions"]) > 1:
            raise Inexpressible
        group, having = self.column(node["group_expressions"][0]), node["having"]
        shown = [item for item in node["select_list"] if item["class"] != "COLUMN_REF" or self.column(item) != group]
        if shown:
            if len(shown) > 1 or count or having or order:
                raise Inexpressible
            return _call("breakdown", self.aggregate(shown[0], rows, group))
        if having and not order:
            values, bound = self.aggregate(having["left"], rows, group), self.literal(having["right"])
            side = having["type"].removeprefix("COMPARE_")
            if side.endswith("OREQUALTO") and values.startswith("count_by"):
                side, bound = side.removesuffix("OREQUALTO"), bound + (-1 if side.startswith("GREATER") else 1)
            return _call({"GREATERTHAN": "above", "LESSTHAN": "below", "EQUAL": "equal_to"}[side], values, str(bound))
        if having or not order or not count:
            raise Inexpressible
        values, is_top = self.aggregate(order["expression"], rows, group), order["type"] == "DESCENDING"
        if count == 1:
            return _call("which_max" if is_top else "which_min", values)
        return _call("top" if is_top else "bottom", values, str(count))

    def ranking(self, order: Node, count: Any) -> str:
        is_top, key = order["type"] == "DESCENDING", order["expression"]
        if key.get("column_names") == [POSITION] and self.column_of(POSITION) is None and count == 1:
            return "last()" if is_top else "first()"
        return _call("highest" if is_top else "lowest", self.column(key), str(count))

    def conditions(self, node: Node) -> list[str]:
        kind, children = node["type"], node.get("children", [])
        if kind == "CONJUNCTION_AND":
            return [condition for child in children for condition in self.conditions(child)]
        if kind == "CONJUNCTION_OR":
            parts = [self.conditions(child) for child in children]
            if len({part[0].partition("] ")[0] for part in parts}) == 1 and max(map(len, parts)) == 1:
                return [part[0] for part in parts]
            return [_call("either", *(part[0] if len(part) == 1 else _call("both", *part) for part in parts))]
        if kind in ("COMPARE_IN", "COMPARE_NOT_IN"):
            tests = [equality(self.read(children[0]), self.literal(one)) for one in children[1:]]
            return tests if kind == "COMPARE_IN" else [_call("not", *tests)]
        if kind in ("OPERATOR_IS_NULL", "OPERATOR_IS_NOT_NULL"):
            return [_call("blank" if kind == "OPERATOR_IS_NULL" else "filled", self.column(children[0]))]
        if kind == "COMPARE_BETWEEN":
            column, ends = self.read(node["input"]), [self.literal(node[end]) for end in ("lower", "upper")]
            if column.grain:
                return [_call("during", *(_period(column, _date_or_year(end)) for end in ends))]
            return [_call("between", self.column(node["input"]), *(spell_number(_number(end, column)) for end in ends))]
        if node.get("function_name") in ("~~", "!~~"):
            column, pattern = self.read(_arguments(node)[0]), str(self.literal(_arguments(node)[1]))
            if not (pattern.startswith("%") and pattern.endswith("%")) or column.kind != "text":
                raise Inexpressible
            test = str(Operand(column.name, "", "has", pattern.strip("% ")))
            return [test if node["function_name"] == "~~" else _call("not", test)]
        return [self.compared(node["left"], kind.removeprefix("COMPARE_"), node["right"])]

    def compared(self, left: Node, side: str, right: Node) -> str:
        if side == "NOTEQUAL":
            return _call("not", self.compared(left, "EQUAL", right))
        column, name = self.read(left), self.column(left)
        if right["class"] == "COLUMN_REF":
            return _call(_COMPARISONS.get(side, "equals"), name, self.column(right))
        if right["class"] != "SUBQUERY":
            value = self.literal(right)
            return equality(column, value) if side == "EQUAL" else comparison(_COMPARISONS[side], column, value)
        other = self.select(right["subquery"]["node"], is_operand=column.kind != "text")
        if side == "EQUAL" and other in (f"maximum({name})", f"minimum({name})"):
            return _call("highest" if other.startswith("max") else "lowest", name, "1")
        if column.kind == "text":
            return _call({"EQUAL": "is_in"}[side], name, other)
        return _call(_COMPARISONS.get(side, "equals"), name, other)

    def read(self, node: Node) -> Column:
        if (column := self.column_of(node["column_names"][-1])) is None:
            raise Inexpressible
        return column

    def column(self, node: Node) -> str:
        return str(Operand(self.read(node).name))

    def literal(self, node: Node) -> Any:
        return {"INTEGER": int, "NUMERIC": float, "STRING": str}[node["literal"]["kind"]](node["literal"]["text"])


def _arguments(node: Node) -> list[Node]:
    counts_rows = node["function_name"] == "count" and not node["distinct"]
    return [] if counts_rows else [argument["expression"] for argument in node["arguments"]]
