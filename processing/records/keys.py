"""Finds how tables join: a column whose values stand once each in another table's column, helped by the names."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from ..programs.program import excerpt
from ..tables.grid import arrow
from ..text.words import spoken, stems_in
from .columns import Column
from .records import Records
from .rows.values import values_of

_GENERIC = frozenset(stems_in("id no nr num number code key ref name title"))
_FOUND_IF_NAMED, _FOUND_IF_NOT = 0.5, 0.9  # The share of a column's different values that the key must hold.
_ENDINGS = ("id", "no", "nr", "num", "nbr", "code", "key")
_LARGE_NUMBER = 1000  # Smaller ones are in every column of ids.
# What keys may differ in, besides case: spaces, and the zeros before a number. Arrow and DuckDB read these alike.
LOOSENINGS = ((r"[\s\pZ]+", ""), (r"(^|[^\d.,])0+(\d)", r"\1\2"))


class End(NamedTuple):
    table: str
    column: Column

    def __str__(self) -> str:
        return f"{self.table}.{self.column.name}"


class Join(NamedTuple):
    """Each row of the `child` has at most one partner in the `parent`."""

    child: End
    parent: End

    @property
    def tables(self) -> frozenset[str]:
        return frozenset((self.child.table, self.parent.table))


def find_joins(tables: Mapping[str, Records], stated: Mapping[str, str | None]) -> list[Join]:
    """`stated` is the glossary's: for `table.column`, the key that it points at, or `None` for none."""
    ends = [End(name, column) for name, records in tables.items() for column in records.columns if column.distinct]
    given = list(_stated(tables, ends, stated))
    given += [one for one in _declared(tables, ends) if _is_open(one, stated, given)]
    keys = [end for end in ends if _may_be_a_key(tables[end.table], end.column)]
    ranked: dict[Join, tuple] = {}
    for child in (end for end in ends if all(end != join.child for join in given)):
        joins = (join for key in keys if key.table != child.table and _are_alike(join := Join(child, key)))
        joins = (join for join in joins if join.child.column.kind == join.parent.column.kind or _by_name(join))
        if fits := [(fit, join) for join in joins if (fit := _fit(join, tables))]:
            fit, join = max(fits, key=lambda one: one[0])
            ranked[join] = fit
    found: list[Join] = []
    for join in sorted(ranked, key=ranked.__getitem__, reverse=True):
        is_settled = not _is_open(join, stated, given) or Join(*join[::-1]) in found
        # An order that has its customer's id may well have the name too, and that is no second way.
        others = (other.parent for other in found if join.tables == other.tables and join.parent != other.parent)
        is_second = any(other.table == join.parent.table or not ranked[join][0] for other in others)
        if not (is_settled or is_second):
            found.append(join)
    return given + found


def _is_open(join: Join, stated: Mapping[str, str | None], given: Sequence[Join]) -> bool:
    return str(join.child).casefold() not in stated and all(join.tables != other.tables for other in given)


def _declared(tables: Mapping[str, Records], ends: Sequence[End]) -> Iterator[Join]:
    """A database's foreign keys. SQLite does not hold its rows to them."""
    named = {str(end).casefold(): end for end in ends}
    for table, records in tables.items():
        for column, target in dict.fromkeys(map(tuple, records.raw.get("references", ()))):
            child, key = named.get(f"{table}.{column}".casefold()), named.get(target.casefold())
            is_like = child and key and key.table != table and _are_alike(Join(child, key))
            if child and key and is_like and _has_one_partner(Join(child, key), tables):
                yield Join(child, key)


def _stated(tables: Mapping[str, Records], ends: Sequence[End], stated: Mapping[str, str | None]) -> Iterator[Join]:
    """A glossary may serve several sets of files, so it may speak of tables that are not here."""
    named = {str(end).casefold(): end for end in ends}
    for child, parent in stated.items():
        if not parent or not all(
            any(one.startswith(f"{name.casefold()}.") for name in tables) for one in (child, parent)
        ):
            continue
        if missing := [one for one in (child, parent) if one not in named]:
            raise ValueError(f"The glossary joins by {excerpt(missing[0])}, and that table has no such column.")
        join = Join(named[child], named[parent])
        if not _is_unique(tables[join.parent.table], join.parent.column):
            raise ValueError(f"The glossary joins {join.child} to {join.parent}, which repeats values and is no key.")
        if not (_are_alike(join) and _has_one_partner(join, tables)) or len(join.tables) == 1:
            raise ValueError(f"The glossary joins {join.child} to {join.parent}. That takes two tables' like columns.")
        yield join


def is_loose(join: Join, tables: Mapping[str, Records]) -> bool:
    """Whether more values find their one partner once case, spaces and leading zeros are set aside."""
    child, parent = join.child.column, join.parent.column
    if "text" not in (child.kind, parent.kind) or (child.is_complete and child.counts.keys() <= parent.counts.keys()):
        return False
    known = child.cache.setdefault("is_loose", WeakKeyDictionary())
    if parent not in known:
        own, keys = (_different(end, tables) for end in join)
        lone = own.filter(arrow().compute.invert(arrow().compute.is_in(own, keys))) if own.type == keys.type else own
        known[parent] = bool(len(lone) and _found_loosely(lone, join.parent, tables))
    return known[parent]


def _different(end: End, tables: Mapping[str, Records]) -> Any:
    if end.column.is_complete:
        return arrow().array(list(end.column.counts))
    return values_of(end.column, tables[end.table].cells(end.column)).drop_null().unique()


def _found_loosely(values: Any, key: End, tables: Mapping[str, Records]) -> int:
    """None are, if two of the key's own values would then be the same."""
    if "loosened keys" not in key.column.cache:
        keys = _loosened(_different(key, tables))
        key.column.cache["loosened keys"] = keys if len(keys.unique()) == len(keys) else keys[:0]
    return arrow().compute.is_in(_loosened(values), key.column.cache["loosened keys"]).true_count


def _loosened(values: Any) -> Any:
    texts = values if values.type == "string" else values.cast("int64", safe=False).cast("string")
    for pattern, replacement in LOOSENINGS:
        texts = arrow().compute.replace_substring_regex(texts, pattern, replacement)
    return arrow().compute.utf8_lower(texts)


def _are_alike(join: Join) -> bool:
    """A spreadsheet makes the number 7 of the code 007."""
    other, text = sorted((end.column for end in join), key=lambda column: column.kind == "text")
    return other.kind == text.kind or (text.kind == "text" and other.kind == "number" and other.places == 0)


def _has_one_partner(join: Join, tables: Mapping[str, Records]) -> bool:
    is_comparable = join.child.column.kind == join.parent.column.kind or is_loose(join, tables)
    return is_comparable and _is_unique(tables[join.parent.table], join.parent.column)


def _may_be_a_key(records: Records, column: Column) -> bool:
    """An id, the first column, or the first that names the rows. An amount may be unique by chance."""
    names = next(
        (one for one in records.columns if one.kind == "text" and one.is_unique and not one.is_identifier), None
    )
    is_whole = column.kind != "number" or all(value % 1 == 0 for value in column.counts)
    is_label = column.is_identifier or column is records.columns[0] or column is names
    is_unique = column.is_unique or column.counts.total() == 1  # Of a long list, so far only in a sample.
    return is_label and is_whole and is_unique and not (column.currency or column.percent)


def _is_unique(records: Records, column: Column) -> bool:
    if column.is_complete:
        return column.distinct == column.counts.total()
    values = values_of(column, records.cells(column))
    return column.is_unique and arrow().compute.count_distinct(values).as_py() == len(values) - values.null_count


def _fit(join: Join, tables: Mapping[str, Records]) -> tuple[int, float, int] | None:
    """How well the names fit, the share of values that are found, and the parent's size."""
    child, parent, named = join.child.column, join.parent.column, _by_name(join)
    if not named:
        are_codes = child.kind == "number" and child.is_identifier and child.low >= _LARGE_NUMBER
        if not (child.kind == "text" or are_codes) or child.flags or child.distinct < 2 or child.is_unique:
            return None
    records = tables[join.parent.table]
    if child.kind != parent.kind:
        found = 0.0
    elif parent.is_complete:
        found = sum(value in parent.counts for value in child.counts) / len(child.counts)
    else:
        keys, compute = values_of(parent, records.cells(parent)), arrow().compute
        hits = keys.filter(compute.is_in(keys, arrow().array(list(child.counts), keys.type)))
        found = len(hits.unique()) / len(child.counts)
    if found < 1 and "text" in (child.kind, parent.kind) and (named or parent.is_complete):
        found = max(found, _found_loosely(arrow().array(list(child.counts)), join.parent, tables) / len(child.counts))
    is_found = found >= (_FOUND_IF_NAMED if named else _FOUND_IF_NOT)
    return (named, found, records.size) if is_found and _is_unique(records, parent) else None


def _by_name(join: Join) -> int:
    """Most for `customer_id` and the `customer_id` or `id` of `customers`; nothing for two columns called `id`."""
    child, key, table, own_table = (
        set(stems_in(spoken(name)))
        for name in (join.child.column.name, join.parent.column.name, join.parent.table, join.child.table)
    )
    subject = child - _GENERIC
    # Two lists may each have a Rank.
    is_counter = join.child.column.is_measure and join.child.column.is_unique
    if not subject or (is_counter and not (subject & table or _glued(join.child.column.name).endswith(_ENDINGS))):
        return 0
    is_same = _glued(join.child.column.name) == _glued(join.parent.column.name)
    # `OrderCount` has the name of a table too.
    is_reference = bool(child & _GENERIC) or not join.child.column.is_measure or subject <= table
    names_the_table = is_reference and bool(table) and (table <= child or subject <= table)
    if subject == own_table and not is_same:
        return 0
    ends_alike = bool(key - _GENERIC) and _glued(join.child.column.name).endswith(_glued(join.parent.column.name))
    return (
        2 * is_same
        + 2 * (names_the_table and (is_same or key - table <= _GENERIC or not child & _GENERIC))
        + ends_alike
    )


def _glued(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
