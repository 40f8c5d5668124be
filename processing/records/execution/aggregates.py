"""The SQL of operators that compute numbers, from rows or from other numbers.

A measure, such as `share`, gives its aggregate and the operands that choose its rows. `overall` and `grouped` apply it.
"""

from dataclasses import replace
from typing import Any

from .conditions import is_in, pair
from .queries import (
    POSITION,
    Builder,
    Condition,
    Field,
    Query,
    Ranking,
    Rows,
    Source,
    comparable,
    direction,
    expression,
    from_rows,
    growth_of,
    places_of,
    ranking_of,
    rounded,
    unless_zero,
    yes_if,
)


def statistic(function: str) -> Builder:
    def measure(field: Field, *rows: Rows) -> tuple[str, tuple[Rows, ...]]:
        if field.pooled and function in ("sum", "avg"):
            return field.pooled, rows
        aggregate = f"{function}({'DISTINCT ' * (function == 'count')}{field.sql})"
        return rounded(aggregate, field.places) if function == "sum" else aggregate, rows

    return measure


def counted(*rows: Rows) -> tuple[str, tuple[Rows, ...]]:
    return "count(*)", rows


def share(part: Condition, *rows: Rows) -> tuple[str, tuple[Rows, ...]]:
    return f"avg(CASE WHEN {part.sql} THEN 1 ELSE 0 END)", rows


def share_of(field: Field, part: Condition, *rows: Rows) -> tuple[str, tuple[Rows, ...]]:
    return f"sum(CASE WHEN {part.sql} THEN {field.sql} ELSE 0 END) / nullif(sum({field.sql}), 0)", rows


def exists(*rows: Rows) -> tuple[str, tuple[Rows, ...]]:
    return yes_if("count(*) > 0"), rows


def every(part: Condition, *rows: Rows) -> tuple[str, tuple[Rows, ...]]:
    return yes_if(f"bool_and(({part.sql}) IS TRUE)"), rows


def percentile(field: Field, rank: Query, *rows: Rows) -> tuple[str, tuple[Rows, ...]]:
    if rank.number is None or not 0 <= rank.number <= 100:
        raise ValueError("a percentile is a number from 0 to 100, written out")
    part = rank.number if rank.number < 1 else rank.number / 100
    return f"quantile_cont(CAST({field.sql} AS DOUBLE), {part:.15g})", rows


def correlation(first: Field, second: Field, *rows: Rows) -> tuple[str, tuple[Rows, ...]]:
    return f"nullif(corr({first.sql}, {second.sql}), 'NaN')", rows


def _places(aggregate: str, operands: tuple[Any, ...]) -> int | None:
    """Sums and extremes have their column's decimals."""
    is_exact = operands and isinstance(field := operands[0], Field)
    forms = (rounded(f"sum({field.sql})", field.places), f"max({field.sql})", f"min({field.sql})") if is_exact else ()
    return field.places if aggregate in forms else None


def overall(measure: Builder) -> Builder:
    def build(source: Source, *operands: Any) -> Query:
        aggregate, rows = measure(*operands)
        chosen = from_rows(source, rows, of=operands[: len(operands) - len(rows)])
        return Query(f"SELECT {aggregate} {chosen}", places=_places(aggregate, operands))

    return build


def extreme(function: str) -> Builder:
    def build(source: Source, field: Field, *rows: Rows) -> Query:
        query = overall(statistic(function))(source, field, *rows)
        if not field.label:
            return query
        return Query(
            f"SELECT arg_{function}({field.label}, {field.sql}) {from_rows(source, rows, of=[field])}",
            inline=query.value,
        )

    return build


def grouped(measure: Builder) -> Builder:
    def build(source: Source, group: Field, *operands: Any) -> Query:
        aggregate, rows = measure(*operands)
        group = _without_namesakes(group, operands)
        keys = [part.sql for part in group.parts or (group,)]
        return Query(
            f"SELECT {group.heading or group.shown} AS label, {aggregate} AS value, {group.sql} AS place "
            f"{from_rows(source, rows, group, of=operands[: len(operands) - len(rows)])} GROUP BY {', '.join(keys)} "
            f"HAVING {aggregate} IS NOT NULL",
            "values",
            keys=len(keys),
        )

    return build


def _without_namesakes(group: Field, operands: tuple[Any, ...]) -> Field:
    """Another table's rows belong to one customer, and not to all of that name."""
    is_joined = any(not isinstance(one, Query) and one.tables - group.tables for one in operands)
    return replace(group, sql=group.told_apart) if group.told_apart and is_joined else group


def count_by(source: Source, group: Field, *rows: Rows) -> Query:
    """A customer without orders is no row of a join, and yet has the fewest."""
    group = _without_namesakes(group, rows)
    counts, own = grouped(counted)(source, group, *rows), [one for one in rows if source.describes(group, one)]
    if not any(isinstance(one, Condition) and one.counts_rows and one not in own for one in rows):
        return counts
    groups = grouped(statistic("count"))(source, group, group, *own)
    zeros = f"SELECT label, 0, place FROM ({groups.sql}) ANTI JOIN ({counts.sql}) USING (label)"
    return replace(counts, with_zeros=replace(counts, sql=f"{counts.sql} UNION ALL {zeros}"))


def select(source: Source, field: Field, *rows: Rows) -> Query:
    """Each value once, except of ranked rows, which keep their order and their repeats."""
    ranking, keys = ranking_of(rows), len(field.parts) or 1
    filled, of = [] if field.parts else [field], [field, ranking] if ranking else [field]
    chosen = f"SELECT {field.shown} {from_rows(source, rows, *filled, of=of)}"
    if ranking and (ranking.count is None or (ranking.ties and ranking.count != 1)):
        return Query(chosen + _order(ranking), "labels", keys=keys)
    return Query(f"{chosen} GROUP BY 1 ORDER BY min({field.sql})", "cells", keys=keys)


def show(source: Source, *rows: Rows) -> Query:
    row, ranking = pair(source, *source.fields(rows)), ranking_of(rows)
    chosen = f"SELECT {row.shown} {from_rows(source, rows)}"
    return Query(chosen + (_order(ranking) if ranking else ""), "labels", keys=len(row.parts))


def _order(ranking: Ranking) -> str:
    return f" ORDER BY {ranking.key} {direction(ranking.descending)}, 1" if ranking.key else f" ORDER BY {POSITION}"


def duplicates(source: Source, field: Field | None = None) -> Query:
    """The rows that repeat an earlier one. A blank repeats nothing, unless whole rows are compared."""
    rows = from_rows(source, (), *[field] if field else [])
    return Query(f"SELECT count(*) - count(DISTINCT {(field or pair(source, *source.fields())).sql}) {rows}")


def value_of(source: Source, field: Field, *rows: Rows) -> Query:
    return Query(
        f"SELECT min({field.sql}) {from_rows(source, rows, of=[field])} HAVING count(DISTINCT {field.sql}) = 1"
    )


def arithmetic(symbol: str) -> Builder:
    def build(_: Source, first: Query, second: Query) -> Query:
        if first.number is not None:  # Whole numbers could overflow.
            first = replace(first, inline=f"CAST({first.value} AS DOUBLE)")
        sql = f"{first.value} {symbol} {unless_zero(second.value, symbol)}"
        places = places_of(symbol, first.places, second.places)
        return replace(expression(rounded(sql, places)), places=places)

    return build


def growth(_: Source, new: Query, old: Query) -> Query:
    return expression(growth_of(new.value, old.value))


def cagr(_: Source, new: Query, old: Query, years: Query) -> Query:
    return expression(f"pow({new.value} / nullif({old.value}, 0), 1 / nullif({years.value}, 0)) - 1")


def absolute(_: Source, number: Query) -> Query:
    return expression(f"abs({number.value})")


def holds(symbol: str) -> Builder:
    return lambda _, first, second: expression(yes_if(f"{comparable(first.value)} {symbol} {comparable(second.value)}"))


def among(source: Source, labels: Query, value: Condition) -> Query:
    return overall(exists)(source, is_in(source, value.field or Field(value.key), labels), value)
