"""The pieces of SQL that operators over records take and give. A builder takes the `Source`, then a step's operands.

No user's text is handled here: the source has already turned each column and value into SQL.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Protocol

from ..operands import Operand


@dataclass(frozen=True)
class Field:
    """A value for each row."""

    sql: str
    kind: str = "number"  # or "text" or "date"
    label: str = ""  # how it is shown, if not as `sql`
    falls: bool = False  # whether the file lists it from the highest down
    pooled: str = ""  # A ratio's value over many rows, which stands for both its sum and its mean.
    heading: str = ""  # of a group, where its label does not follow from `sql` alone
    parts: tuple["Field", ...] = ()  # of several columns side by side
    items: str = ""  # The list in each cell. The field is then each of its items in turn.
    is_clock: bool = False  # whether it is a time of day, in hours
    day: str = ""  # of such a time, if the cell has one
    tables: frozenset[str] = frozenset()  # that it comes from, where there are several
    told_apart: str = ""  # of the names of a table's rows, if some repeat: the same with their keys after those

    places: int | None = None  # The decimals of its numbers, where they are exact.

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
    tables: frozenset[str] = frozenset()
    counts_rows: bool = False  # Whether it stands for the rows of its table, which a step then reads once each.


@dataclass(frozen=True)
class Ranking:
    """The first `count` rows in an order, of those that the step's conditions leave."""

    key: str
    descending: bool
    count: float | None = 1  # Below 1, that part of the rows. `None` only sorts them.
    ties: str = ""  # The direction in which rows that tie are taken. Without one, all in place `count` are.
    tables: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Query:
    """A SELECT of one value, of a column of labels, or of `label`, `value` and their natural order, `place`."""

    sql: str
    # Or "labels", "values", "figures" (values side by side), or "cells": labels of which one alone needs no list.
    shape: str = "value"
    inline: str = ""  # as an operand, if not the SELECT in brackets
    number: float | None = None  # of a constant
    places: int | None = None  # as of a `Field`
    keys: int = 1  # the number of columns that a label consists of
    amounts: "Query | None" = None  # of labels that were picked from values: those values, in the labels' order
    with_zeros: "Query | None" = None  # of counts of another table's rows: also the groups that have none

    @property
    def value(self) -> str:
        return self.inline or f"({self.sql})"

    @property
    def final(self) -> str:
        return f"SELECT label, value FROM ({self.sql}) ORDER BY place" if self.shape == "values" else self.sql


Rows = Condition | Ranking


class Scope(NamedTuple):
    """What a step reads, before its own conditions."""

    table: str
    tests: list[str]
    size: int
    grain: frozenset[str] = frozenset()  # of joined tables, those whose rows it reads
    once: Sequence[str] = ()  # what tells those rows apart, if a join repeats them
    ranked: Sequence[str] = ()  # what tells the ranked rows apart, likewise


class Source(Protocol):
    """The table or tables, as SQL names them."""

    def resolve(self, operand: Operand) -> Field | Condition: ...

    def fields(self, rows: Sequence[Rows] = ()) -> list[Field]: ...

    def scope(self, rows: Sequence[Rows], groups: Sequence[Field] = (), of: Sequence[Any] = ()) -> Scope: ...

    def describes(self, group: Field, rows: Rows) -> bool:
        """Whether the rows are chosen by the group's own table, or by one that it points at."""


Builder = Callable[..., Any]
ITEM, POSITION = '"list item"', '"row number"'


def literal(number: float) -> Query:
    text = f"{number:.15g}" if number >= 0 else f"({number:.15g})"
    return Query(
        f"SELECT {text}",
        inline=text,
        number=number,
        places=None if "e" in text else len(text.strip("()").partition(".")[2]),
    )


def expression(sql: str) -> Query:
    return Query(f"SELECT {sql}", inline=f"({sql})")


def whole(count: Query) -> int:
    if count.number is None or not 1 <= count.number < 1e9 or count.number % 1:
        raise ValueError("a number of places is a whole number, written out")
    return int(count.number)


def count_or_part(count: Query) -> float:
    """The top 3, or the top 10%."""
    return count.number if count.number is not None and 0 < count.number < 1 else whole(count)


def first_rows(order: str, count: float | None) -> str:
    """The clauses that sort rows and keep the first. A part of them is rounded up."""
    if count is None or count >= 1:
        return f"ORDER BY {order}" + f" LIMIT {count}" * bool(count)
    return f"QUALIFY row_number() OVER (ORDER BY {order}) <= ceil({count} * count(*) OVER ()) ORDER BY {order}"


def rounded(sql: str, places: int | None) -> str:
    """A sum of numbers with these decimals has no more, although as doubles 10.10 + 20.20 is below 30.30."""
    return f"round({sql}, {places})" if places else sql


def places_of(symbol: str, first: int | None, second: int | None) -> int | None:
    if first is None or second is None or symbol == "/":
        return None
    return first + second if symbol == "*" else max(first, second)


def comparable(sql: str) -> str:
    """A computed number without the last digits, in which two ways to one result may differ."""
    return f"CAST(printf('%.14g', CAST({sql} AS DOUBLE)) AS DOUBLE)"


def unless_zero(sql: str, symbol: str = "/") -> str:
    return f"nullif({sql}, 0)" if symbol == "/" else sql


def growth_of(new: str, old: str) -> str:
    return f"({new} - {old}) / nullif(abs({old}), 0)"


def yes_if(test: str) -> str:
    return f"CASE {test} WHEN true THEN 'yes' WHEN false THEN 'no' END"


def direction(descending: bool) -> str:
    return "DESC" if descending else "ASC"


def tests_of(conditions: tuple[Rows, ...]) -> list[str]:
    alternatives: dict[str, list[str]] = {}
    for condition in conditions:
        if isinstance(condition, Condition):
            alternatives.setdefault(condition.key or condition.sql, []).append(condition.sql)
    return [tests[0] if len(tests) == 1 else f"({' OR '.join(tests)})" for tests in alternatives.values()]


def _where(tests: list[str]) -> str:
    return f" WHERE {' AND '.join(tests)}" if tests else ""


def ranking_of(rows: Sequence[Rows]) -> Ranking | None:
    rankings = [one for one in rows if isinstance(one, Ranking)]
    if len(rankings) > 1:
        raise ValueError("rows can be ranked in one way at a time")
    return rankings[0] if rankings else None


def with_tables_of(operands: Sequence[Any], built: Any) -> Any:
    """What is made of columns row by row comes from all of their tables. A query stands alone."""
    if isinstance(built, Query):
        return built
    return replace(built, tables=frozenset().union(*(one.tables for one in operands if not isinstance(one, Query))))


def from_rows(source: Source, rows: tuple[Rows, ...], *filled: Field, of: Sequence[Any] = ()) -> str:
    """The FROM and WHERE clauses of the chosen rows that have the `filled` fields. `of` is what is computed on."""
    of = [one for one in of if not isinstance(one, Query)]
    scope = source.scope(rows, filled, of)
    table, tests = _ranked(scope, [*scope.tests, *tests_of(rows)], ranking_of(rows))
    fields = _parts(filled) + [field for field in _parts(of) if field.items]
    if len(lists := {field.items for field in fields if field.items}) > 1:
        raise ValueError("one column's lists can be taken apart at a time")
    table += "".join(f", unnest({items}) AS items({ITEM})" for items in lists)
    chosen = f"FROM {table}{_where([*tests, *(f'{field.sql} IS NOT NULL' for field in fields)])}"
    if not scope.once:
        return chosen
    # A row is in a share's part if any of its partners is.
    order = "".join(f" ORDER BY ({part.sql}) IS TRUE DESC" for part in of if isinstance(part, Condition))
    apart = ", ".join([*scope.once, *(field.sql for field in fields)])
    return f"FROM (SELECT * {chosen} QUALIFY row_number() OVER (PARTITION BY {apart}{order}) = 1)"


def _parts(operands: Sequence[Any]) -> list[Field]:
    return [part for one in operands if isinstance(one, Field) for part in one.parts or (one,)]


def _ranked(scope: Scope, tests: list[str], ranking: Ranking | None) -> tuple[str, list[str]]:
    """The table and the tests that leave the ranking's rows."""
    table = scope.table
    if ranking is None or ranking.count is None:
        return table, tests
    key, way = ranking.key, direction(ranking.descending)
    if not ranking.ties:
        places = (
            f"SELECT DISTINCT {key} FROM {table}{_where(tests)} ORDER BY 1 {way} LIMIT 1 OFFSET {ranking.count - 1}"
        )
        best = f"SELECT {'max' if ranking.descending else 'min'}({key}) FROM {table}{_where(tests)}"
        return table, [*tests, f"{key} = ({best if ranking.count == 1 else places})"]
    order = f"{key} {way}, " * bool(key) + f"{POSITION} {ranking.ties}"
    tests = tests + [f"{key} IS NOT NULL"] * bool(key)
    position, kept = "row_number() OVER ()", first_rows(order, ranking.count)
    if scope.ranked:
        position, count = f"row({', '.join(scope.ranked)})", ranking.count
        most = count if count >= 1 else f"ceil({count} * count(DISTINCT {POSITION}) OVER ())"
        kept = f"QUALIFY dense_rank() OVER (ORDER BY {order}) <= {most}"
    return f"(SELECT * FROM (SELECT *, {position} AS {POSITION} FROM {table}{_where(tests)}) {kept})", []
