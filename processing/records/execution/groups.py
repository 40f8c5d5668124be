"""The SQL of operators over groups: labels with their values."""

from .queries import (
    Builder,
    Query,
    Source,
    comparable,
    count_or_part,
    direction,
    expression,
    first_rows,
    growth_of,
    unless_zero,
    whole,
    yes_if,
)

_VALUE = comparable("value")


def _values(sql: str, like: Query) -> Query:
    return Query(sql, "values", keys=like.keys)


def _labels(amounts: Query, shape: str) -> Query:
    return Query(f"SELECT label FROM ({amounts.sql}) ORDER BY place", shape, keys=amounts.keys, amounts=amounts)


def at_the_low_end(build: Builder) -> Builder:
    return lambda source, values, *others: build(source, values.with_zeros or values, *others)


def _by_value(descending: bool) -> str:
    return f"value {direction(descending)}, place"


def which(function: str) -> Builder:
    return lambda _, values: _labels(
        _values(f"SELECT * FROM ({values.sql}) QUALIFY {_VALUE} = {function}({_VALUE}) OVER ()", values), "cells"
    )


def in_order(descending: bool) -> Builder:
    def build(_: Source, values: Query, count: Query | None = None) -> Query:
        order = _by_value(descending)
        kept = f"SELECT * FROM ({values.sql}) {first_rows(order, count_or_part(count))}" if count else values.sql
        return _values(f"SELECT label, value, row_number() OVER (ORDER BY {order}) AS place FROM ({kept})", values)

    return build


def places(descending: bool, only_last: bool) -> Builder:
    def build(source: Source, values: Query, count: Query) -> Query:
        if not only_last:
            return _labels(in_order(descending)(source, values, count), "labels")
        order = f"ORDER BY {_by_value(descending)} LIMIT 1 OFFSET {whole(count) - 1}"
        return _labels(_values(f"SELECT * FROM ({values.sql}) {order}", values), "cells")

    return build


def places_within(descending: bool) -> Builder:
    def build(_: Source, values: Query, count: Query) -> Query:
        if values.keys == 1:
            raise ValueError("it needs groups by a pair of columns")
        place = f"rank() OVER ({_within(values)} ORDER BY value {direction(descending)})"
        return _values(f"SELECT * FROM ({values.sql}) QUALIFY {place} <= {whole(count)}", values)

    return build


def _within(values: Query) -> str:
    """Groups by several columns run along the last one."""
    outer = ", ".join(f"label[{at}]" for at in range(1, values.keys))
    return outer and f"PARTITION BY {outer}"


def labels_where(symbol: str) -> Builder:
    return lambda _, values, bound: _labels(
        _values(f"SELECT * FROM ({values.sql}) WHERE {_VALUE} {symbol} {comparable(bound.value)}", values), "labels"
    )


def across(aggregate: str) -> Builder:
    return lambda _, query: Query(f"SELECT {aggregate} FROM ({query.sql})")


def any_of(_: Source, labels: Query) -> Query:
    return expression(yes_if(f"EXISTS ({labels.sql})"))


def _revalued(value: str, values: Query, joined: str = "") -> Query:
    computed = f"SELECT label, {value} AS value, place FROM ({values.sql}){joined}"
    return Query(f"SELECT * FROM ({computed}) WHERE value IS NOT NULL", "values", keys=values.keys)


def each(symbol: str) -> Builder:
    value = (
        growth_of("a.value", "b.value") if symbol == "growth" else f"a.value {symbol} {unless_zero('b.value', symbol)}"
    )
    return lambda _, first, second: _revalued(
        value, first, f" AS a JOIN (SELECT label, value FROM ({second.sql})) AS b USING (label)"
    )


def onwards(as_growth: bool) -> Builder:
    def build(_: Source, values: Query) -> Query:
        before = f"lag(value) OVER ({_within(values)} ORDER BY place)"
        return _revalued(growth_of("value", before) if as_growth else f"value - {before}", values)

    return build


def running(_: Source, values: Query) -> Query:
    return _revalued(f"sum(value) OVER ({_within(values)} ORDER BY place)", values)


def shares(_: Source, values: Query) -> Query:
    return _revalued(f"value / nullif(sum(value) OVER ({_within(values)}), 0)", values)


def breakdown(_: Source, values: Query) -> Query:
    return values


def together(_: Source, *queries: Query) -> Query:
    """Several numbers, or several values for each of the first's labels."""
    first = queries[0]
    if len({(query.shape, query.keys) for query in queries}) > 1:
        raise ValueError("it takes numbers, or values of the same groups")
    if first.shape != "values":
        return Query(f"SELECT {', '.join(f'({query.sql})' for query in queries)}", "figures", keys=0)
    values = ", ".join(f"v{at}.value" for at in range(len(queries)))
    others = "".join(f" LEFT JOIN ({one.sql}) AS v{at} USING (label)" for at, one in enumerate(queries[1:], 1))
    sql = f"SELECT label, {values} FROM ({first.sql}) AS v0{others} ORDER BY v0.place"
    return Query(sql, "figures", keys=first.keys)
