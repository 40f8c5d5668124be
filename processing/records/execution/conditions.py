"""The SQL of operators that work row by row: conditions, rankings, and values made from others."""

from collections.abc import Iterable

from .queries import (
    Builder,
    Condition,
    Field,
    Query,
    Ranking,
    Source,
    comparable,
    count_or_part,
    direction,
    places_of,
    rounded,
    tests_of,
    unless_zero,
    whole,
)


def compare(symbol: str) -> Builder:
    def build(_: Source, field: Field, other: Field | Query) -> Condition:
        if isinstance(other, Field) and other.kind != field.kind:
            raise ValueError(f"a {field.kind} cannot be compared with a {other.kind}")
        return Condition(_test(field, symbol, other))

    return build


def between(_: Source, field: Field, low: Query, high: Query) -> Condition:
    return Condition(f"({_test(field, '>=', low)} AND {_test(field, '<=', high)})")


def _test(field: Field, symbol: str, other: Field | Query) -> str:
    own, bound = field.sql, other.sql if isinstance(other, Field) else other.value
    if field.kind != "number" or None not in (field.places, other.places):
        return f"{own} {symbol} {bound}"
    return f"{comparable(own) if field.places is None else own} {symbol} {comparable(bound)}"


def is_in(_: Source, field: Field, labels: Query) -> Condition:
    if field.items:
        return Condition(f"list_has_any({field.items}, ARRAY({labels.sql}))")
    if field.told_apart:
        return Condition(f"({field.shown} IN ({labels.sql}) OR {field.told_apart} IN ({labels.sql}))")
    has_unit = field.kind == "number" and field.heading and not field.label and labels.amounts
    return Condition(f"{field.heading if has_unit else field.shown} IN ({labels.sql})")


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
    """A list can have two items, so those are no alternatives here."""
    apart = tuple(Condition(one.sql) if one.field and one.field.items else one for one in conditions)
    return Condition(f"({' AND '.join(tests_of(apart))})")


def neither(source: Source, *conditions: Condition) -> Condition:
    return Condition(f"({either(source, *conditions).sql} IS NOT TRUE)")  # A blank is not "West" either.


def rank(descending: bool) -> Builder:
    def build(_: Source, field: Field, count: Query) -> Ranking:
        return Ranking(field.sql, descending, count_or_part(count), "ASC" * (count.number != 1))

    return build


def in_place(descending: bool) -> Builder:
    return lambda _, field, place: Ranking(field.sql, descending, whole(place))


def sort(descending: bool) -> Builder:
    return lambda _, field: Ranking(field.sql, descending, None)


def nearest(_: Source, field: Field, target: Query) -> Ranking:
    return Ranking(f"abs({field.sql} - {target.value})", descending=False)


def end_rows(last: bool) -> Builder:
    def build(_: Source, *operands: Field | Query) -> Ranking:
        dates = [one for one in operands if isinstance(one, Field)]
        counts = [whole(one) for one in operands if isinstance(one, Query)]
        if max(len(dates), len(counts)) > 1:
            raise ValueError("it takes a date, a number of rows, or one of each")
        date = dates[0] if dates else Field("")
        return Ranking(date.sql, last, counts[0] if counts else 1, direction(last != date.falls))

    return build


def combine(symbol: str) -> Builder:
    def build(_: Source, first: Field, other: Field | Query) -> Field:
        second = other if isinstance(other, Field) else Field(other.value)
        if first.kind != second.kind:
            raise ValueError(f"a {first.kind} cannot be combined with a {second.kind}")
        if first.kind == "date":
            return Field(f"({first.sql} - {second.sql})")
        if symbol == "-" and first.is_clock and second.is_clock:
            return Field(f"round({_hours_between(first, second)}, 7)")
        # Whole numbers could overflow.
        sql = f"(CAST({first.sql} AS DOUBLE) {symbol} {unless_zero(second.sql, symbol)})"
        return Field(rounded(sql, places := places_of(symbol, first.places, other.places)), places=places)

    return build


def _hours_between(end: Field, start: Field) -> str:
    """Without dates, an end that is 12 hours or more before its start is on the next day."""
    hours = f"{end.sql} - {start.sql}"
    if end.day and start.day:
        return f"24 * ({end.day} - {start.day}) + {hours}"
    return f"{hours} + CASE WHEN {hours} <= -12 THEN 24 ELSE 0 END"


def pair(_: Source, *fields: Field) -> Field:
    parts = tuple(part for field in fields for part in field.parts or (field,))

    def row(sqls: Iterable[str]) -> str:
        return f"row({', '.join(sqls)})"

    heading = row(part.heading or part.shown for part in parts)
    return Field(row(one.sql for one in parts), "pair", row(one.shown for one in parts), heading=heading, parts=parts)
