"""The SQL of each operator over records. Every function takes the `Source`, then the step's operands.

No user's text is handled here: the source has already turned each column and value into SQL.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Protocol

from .operands import Operand


@dataclass(frozen=True)
class Field:
    """A value for each row."""

    sql: str
    kind: str = "number"  # or "text" or "date"
    label: str = ""  # how it is shown, if not as `sql`
    falls: bool = False  # whether the file lists it from the highest down
    pooled: str = ""  # A ratio's value over many rows, which stands for both its sum and its mean.
    heading: str = ""  # of a group, where its label does not follow from `sql` alone

    @property
    def shown(self) -> str:
        return self.label or self.sql


@dataclass(frozen=True)
class Condition:
    sql: str
    key: str = ""  # What a written condition tests. Those of one step that test the same thing are alternatives.
    low: str = ""  # The ends of a period.
    high: str = ""
    field: Field | None = None  # of a written condition


@dataclass(frozen=True)
class Ranking:
    """The first `count` rows in an order, of those that the step's conditions leave."""

    key: str
    descending: bool
    count: int = 1
    ties: str = ""  # The direction in which rows that tie are taken. Without one, all that come first are.


@dataclass(frozen=True)
class Query:
    """A SELECT of one value, of a column of labels, or of `label`, `value` and their natural order, `place`."""

    sql: str
    shape: str = "value"  # or "labels", "values", or "cells": labels of which one alone is shown without a list
    inline: str = ""  # as an operand, if not the SELECT in brackets
    number: float | None = None  # of a constant

    @property
    def value(self) -> str:
        return self.inline or f"({self.sql})"

    @property
    def final(self) -> str:
        return f"SELECT label, value FROM ({self.sql}) ORDER BY place" if self.shape == "values" else self.sql


class Source(Protocol):
    """One table, as SQL names it."""

    table: str
    always: list[str]  # conditions of every query, which leave out the total rows

    def resolve(self, operand: Operand) -> Field | Condition: ...


Rows = Condition | Ranking
Builder = Callable[..., Any]


def literal(number: float) -> Query:
    text = f"{number:.15g}" if number >= 0 else f"({number:.15g})"
    return Query(f"SELECT {text}", inline=text, number=number)


def _expression(sql: str) -> Query:
    return Query(f"SELECT {sql}", inline=f"({sql})")


def _count(count: Query) -> int:
    if count.number is None or not 1 <= count.number < 1e9 or count.number % 1:
        raise ValueError("a number of places is a whole number, written out")
    return int(count.number)


def _direction(descending: bool) -> str:
    return "DESC" if descending else "ASC"


def _tests(conditions: tuple[Rows, ...]) -> list[str]:
    alternatives: dict[str, list[str]] = {}
    for condition in conditions:
        if isinstance(condition, Condition):
            alternatives.setdefault(condition.key or condition.sql, []).append(condition.sql)
    return [tests[0] if len(tests) == 1 else f"({' OR '.join(tests)})" for tests in alternatives.values()]


def _where(tests: list[str]) -> str:
    return f" WHERE {' AND '.join(tests)}" if tests else ""


def _ranking(rows: tuple[Rows, ...]) -> Ranking | None:
    rankings = [one for one in rows if isinstance(one, Ranking)]
    if len(rankings) > 1:
        raise ValueError("rows can be ranked in one way at a time")
    return rankings[0] if rankings else None


def from_rows(source: Source, rows: tuple[Rows, ...], *filled: Field) -> str:
    """The FROM and WHERE clauses of the rows that are chosen and have these fields."""
    tests, needed = [*source.always, *_tests(rows)], [f"{field.sql} IS NOT NULL" for field in filled]
    if (ranking := _ranking(rows)) is None:
        return f"FROM {source.table}{_where(tests + needed)}"
    if not ranking.ties:
        best = f"SELECT {'max' if ranking.descending else 'min'}({ranking.key}) FROM {source.table}{_where(tests)}"
        return f"FROM {source.table}{_where([*tests, f'{ranking.key} = ({best})', *needed])}"
    order = f"row_number() OVER () {ranking.ties}"
    if ranking.key:
        tests.append(f"{ranking.key} IS NOT NULL")
        order = f"{ranking.key} {_direction(ranking.descending)}, {order}"
    return f"FROM (SELECT * FROM {source.table}{_where(tests)} ORDER BY {order} LIMIT {ranking.count}){_where(needed)}"


# Conditions


def compare(symbol: str) -> Builder:
    def build(_: Source, field: Field, other: Field | Query) -> Condition:
        if isinstance(other, Field) and other.kind != field.kind:
            raise ValueError(f"a {field.kind} cannot be compared with a {other.kind}")
        return Condition(f"{field.sql} {symbol} {other.sql if isinstance(other, Field) else other.value}")

    return build


def between(_: Source, field: Field, low: Query, high: Query) -> Condition:
    return Condition(f"{field.sql} BETWEEN {low.value} AND {high.value}")


def is_in(_: Source, field: Field, labels: Query) -> Condition:
    return Condition(f"{field.shown} IN ({labels.sql})")


def around(symbol: str, end: str) -> Builder:
    return lambda _, period: Condition(f"{period.key} {symbol} {getattr(period, end)}")


def during(_: Source, first: Condition, last: Condition) -> Condition:
    if first.key != last.key:
        raise ValueError("the two periods are not of the same kind")
    return Condition(f"{first.key} BETWEEN {first.low} AND {last.high}")


def blank(negation: str) -> Builder:
    return lambda _, field: Condition(f"{field.sql} IS {negation}NULL")


def either(_: Source, *conditions: Condition) -> Condition:
    return Condition(f"({' OR '.join(condition.sql for condition in conditions)})")


def both(_: Source, *conditions: Condition) -> Condition:
    return Condition(f"({' AND '.join(_tests(conditions))})")


def neither(source: Source, *conditions: Condition) -> Condition:
    return Condition(f"({either(source, *conditions).sql} IS NOT TRUE)")  # A blank is not "West" either.


def rank(descending: bool) -> Builder:
    return lambda _, field, count: Ranking(field.sql, descending, _count(count), "ASC" * (_count(count) > 1))


def end_row(last: bool) -> Builder:
    def build(_: Source, date: Field | None = None) -> Ranking:
        return Ranking(date.sql if date else "", last, ties=_direction(last != bool(date and date.falls)))

    return build


def combine(symbol: str) -> Builder:
    def build(_: Source, first: Field, second: Field) -> Field:
        if first.kind != second.kind:
            raise ValueError(f"a {first.kind} cannot be combined with a {second.kind}")
        if first.kind == "date":
            return Field(f"({first.sql} - {second.sql})")
        # Whole numbers could overflow.
        return Field(f"(CAST({first.sql} AS DOUBLE) {symbol} {_unless_zero(second.sql, symbol)})")

    return build


def _unless_zero(sql: str, symbol: str = "/") -> str:
    return f"nullif({sql}, 0)" if symbol == "/" else sql


# What is computed over rows: each gives its aggregate, and the operands that choose the rows.


def statistic(function: str) -> Builder:
    def measure(field: Field, *rows: Rows) -> tuple[str, tuple[Rows, ...]]:
        if field.pooled and function in ("sum", "avg"):
            return field.pooled, rows
        return f"{function}({'DISTINCT ' * (function == 'count')}{field.sql})", rows

    return measure


def counted(*rows: Rows) -> tuple[str, tuple[Rows, ...]]:
    return "count(*)", rows


def share(part: Condition, *rows: Rows) -> tuple[str, tuple[Rows, ...]]:
    return f"avg(CASE WHEN {part.sql} THEN 1 ELSE 0 END)", rows


def share_of(field: Field, part: Condition, *rows: Rows) -> tuple[str, tuple[Rows, ...]]:
    return f"sum(CASE WHEN {part.sql} THEN {field.sql} ELSE 0 END) / nullif(sum({field.sql}), 0)", rows


def exists(*rows: Rows) -> tuple[str, tuple[Rows, ...]]:
    return _yes_if("count(*) > 0"), rows


def every(part: Condition, *rows: Rows) -> tuple[str, tuple[Rows, ...]]:
    return _yes_if(f"bool_and(({part.sql}) IS TRUE)"), rows


def _yes_if(test: str) -> str:
    return f"CASE {test} WHEN true THEN 'yes' WHEN false THEN 'no' END"


def overall(measure: Builder) -> Builder:
    def build(source: Source, *operands: Any) -> Query:
        aggregate, rows = measure(*operands)
        return Query(f"SELECT {aggregate} {from_rows(source, rows)}")

    return build


def extreme(function: str) -> Builder:
    def build(source: Source, field: Field, *rows: Rows) -> Query:
        query = overall(statistic(function))(source, field, *rows)
        if not field.label:
            return query
        return Query(f"SELECT arg_{function}({field.label}, {field.sql}) {from_rows(source, rows)}", inline=query.value)

    return build


def grouped(measure: Builder) -> Builder:
    def build(source: Source, group: Field, *operands: Any) -> Query:
        aggregate, rows = measure(*operands)
        return Query(
            f"SELECT {group.heading or group.shown} AS label, {aggregate} AS value, {group.sql} AS place "
            f"{from_rows(source, rows, group)} GROUP BY {group.sql} HAVING {aggregate} IS NOT NULL",
            "values",
        )

    return build


def select(source: Source, field: Field, *rows: Rows) -> Query:
    """Each value once, except of ranked rows, which keep their order and their repeats."""
    chosen, ranking = f"SELECT {field.shown} {from_rows(source, rows, field)}", _ranking(rows)
    if ranking and ranking.count > 1:
        return Query(f"{chosen} ORDER BY {ranking.key} {_direction(ranking.descending)}, 1", "labels")
    return Query(f"{chosen} GROUP BY 1 ORDER BY min({field.sql})", "cells")


def value_of(source: Source, field: Field, *rows: Rows) -> Query:
    return Query(f"SELECT min({field.sql}) {from_rows(source, rows)} HAVING count(DISTINCT {field.sql}) = 1")


# Numbers


def arithmetic(symbol: str) -> Builder:
    def build(_: Source, first: Query, second: Query) -> Query:
        if first.number is not None:  # Whole numbers could overflow.
            first = replace(first, inline=f"CAST({first.value} AS DOUBLE)")
        return _expression(f"{first.value} {symbol} {_unless_zero(second.value, symbol)}")

    return build


def _growth(new: str, old: str) -> str:
    return f"({new} - {old}) / nullif(abs({old}), 0)"


def growth(_: Source, new: Query, old: Query) -> Query:
    return _expression(_growth(new.value, old.value))


def cagr(_: Source, new: Query, old: Query, years: Query) -> Query:
    return _expression(f"pow({new.value} / nullif({old.value}, 0), 1 / nullif({years.value}, 0)) - 1")


def absolute(_: Source, number: Query) -> Query:
    return _expression(f"abs({number.value})")


def holds(symbol: str) -> Builder:
    return lambda _, first, second: _expression(_yes_if(f"{first.value} {symbol} {second.value}"))


def among(source: Source, labels: Query, value: Condition) -> Query:
    return overall(exists)(source, is_in(source, value.field or Field(value.key), labels), value)


# Labels and their values


def which(function: str) -> Builder:
    return lambda _, values: Query(
        f"SELECT label FROM ({values.sql}) QUALIFY value = {function}(value) OVER () ORDER BY place", "cells"
    )


def places(descending: bool, only_last: bool) -> Builder:
    def build(_: Source, values: Query, count: Query) -> Query:
        limit = f"1 OFFSET {_count(count) - 1}" if only_last else _count(count)
        order = f"ORDER BY value {_direction(descending)}, place LIMIT {limit}"
        return Query(f"SELECT label FROM ({values.sql}) {order}", "cells" if only_last else "labels")

    return build


def labels_where(symbol: str) -> Builder:
    return lambda _, values, bound: Query(
        f"SELECT label FROM ({values.sql}) WHERE value {symbol} {bound.value} ORDER BY place", "labels"
    )


def across(aggregate: str) -> Builder:
    return lambda _, query: Query(f"SELECT {aggregate} FROM ({query.sql})")


def any_of(_: Source, labels: Query) -> Query:
    return _expression(_yes_if(f"EXISTS ({labels.sql})"))


def _revalued(value: str, table: str) -> Query:
    return Query(
        f"SELECT * FROM (SELECT label, {value} AS value, place FROM {table}) WHERE value IS NOT NULL", "values"
    )


def each(symbol: str) -> Builder:
    value = (
        _growth("a.value", "b.value") if symbol == "growth" else f"a.value {symbol} {_unless_zero('b.value', symbol)}"
    )
    return lambda _, first, second: _revalued(
        value, f"({first.sql}) AS a JOIN (SELECT label, value FROM ({second.sql})) AS b USING (label)"
    )


def onwards(as_growth: bool) -> Builder:
    before = "lag(value) OVER (ORDER BY place)"
    return lambda _, values: _revalued(
        _growth("value", before) if as_growth else f"value - {before}", f"({values.sql})"
    )


def shares(_: Source, values: Query) -> Query:
    return _revalued("value / nullif(sum(value) OVER (), 0)", f"({values.sql})")


def breakdown(_: Source, values: Query) -> Query:
    return values
