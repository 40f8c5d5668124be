"""Finds the joins that lead from one table to the others that a step names."""

from collections.abc import Collection, Iterable, Sequence
from itertools import combinations

from ..programs.program import ProgramExecutionError
from ..programs.reading import listed
from .keys import Join

_MOST_BETWEEN = 3  # tables that a path passes through without being named


class NoPath(ProgramExecutionError):
    """The tables of a step are joined in no way, or in several."""


def joins_between(tables: frozenset[str], joins: Sequence[Join], preferred: Collection[Join] = ()) -> list[Join]:
    """The fewest that connect the tables. Of those, the `preferred`, and then those that lead on from one table."""
    others = sorted({table for join in joins for table in join.tables} - tables)
    for count in range(_MOST_BETWEEN + 1):
        if trees := [tree for extra in combinations(others, count) for tree in _trees(tables.union(extra), joins)]:
            break
    else:
        raise NoPath(
            f"No key joins {listed(sorted(tables))}. A key is a column that has each value once, and whose values "
            "another table uses. The glossary can name one."
        )
    # Orders and tickets that share a customer are linked more loosely than an order is to its product.
    fits = {tree: (len(set(tree) & set(preferred)), len({join.parent.table for join in tree})) for tree in trees}
    first, *rivals = (tree for tree in trees if fits[tree] == max(fits.values()))
    if rivals:
        ways = [
            listed([str(join.child) for join in a if join not in b])
            for a, b in ((first, rivals[0]), (rivals[0], first))
        ]
        raise NoPath(
            f"Should {listed(sorted(tables))} be joined by {ways[0]}, or by {ways[1]}? Name that column in the "
            "question, or in the glossary."
        )
    return list(first)


def determined_by(tables: Iterable[str], joins: Sequence[Join]) -> set[str]:
    """These tables, and those in which each of their rows has at most one partner."""
    reached = set(tables)
    while more := {join.parent.table for join in joins if join.child.table in reached} - reached:
        reached |= more
    return reached


def in_order_from(root: str, joins: Sequence[Join]) -> list[tuple[str, Join]]:
    """Each table that can be reached from `root`, after the one that it is joined to."""
    reached: dict[str, Join | None] = {root: None}
    while step := next((join for join in joins if len(join.tables - reached.keys()) == 1), None):
        reached[min(step.tables - reached.keys())] = step
    return [(table, join) for table, join in reached.items() if join]


def _trees(tables: frozenset[str], joins: Sequence[Join]) -> list[tuple[Join, ...]]:
    inside = [join for join in joins if join.tables <= tables]
    trees = combinations(inside, len(tables) - 1)
    return [tree for tree in trees if len(in_order_from(min(tables), tree)) == len(tree)]
