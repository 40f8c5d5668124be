"""Finds the programs of up to three steps whose value lies in given intervals.

Programs of one and two steps are computed as arrays. A third step is never computed: for each choice of one operand,
the other is looked up among the sorted values. So that last step is one of the four arithmetic operators.
"""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from modeling_elastic.processing.programs.program import Operator

STEP_COST = 2.0
MAX_NUMBERS = 20
_MOST_FIRST_STEPS = 2500  # The cheapest ones, on which longer programs are built.
_MOST_SLOW_CALLS = 5000  # For an operator that does not take arrays.
_MOST_COMBINATIONS = 200_000
_MOST_HITS = 600
Interval = tuple[float, float]
# An atom's index, or an operator's name and its operands.
Tree = int | tuple[str, tuple["Tree", ...]]


@dataclass
class Nodes:
    """Programs as rows of arrays. `operands` are rows of the pool that they were built on, -1 where there is none."""

    values: np.ndarray
    costs: np.ndarray
    operators: np.ndarray
    operands: np.ndarray

    @classmethod
    def join(cls, parts: Sequence["Nodes"]) -> "Nodes":
        return cls(*(np.concatenate(arrays) for arrays in zip(*(vars(part).values() for part in parts), strict=True)))

    def take(self, rows: np.ndarray) -> "Nodes":
        return Nodes(*(array[rows] for array in vars(self).values()))


def enumerate_programs(
    values: Sequence[float], costs: Sequence[float], operators: Sequence[Operator], targets: Sequence[Interval]
) -> list[tuple[Tree, float]]:
    """The cheapest programs over the atoms `values` that reach a target. One costs its atoms and its steps."""
    # Powers reach any number by luck, and a comparison gives none.
    operators = [op for op in operators if op.kinds == ("number",) and op.symbol not in ("^", ">")]
    atoms = np.arange(len(values))
    pool = Nodes(np.array(values, float), np.array(costs, float), np.full(len(atoms), -1), np.full((len(atoms), 3), -1))
    with np.errstate(all="ignore"):
        pool = Nodes.join([pool, *_steps(pool, operators, [[atoms] * arity for arity in (1, 2, 3)])])
        first = len(atoms) + np.argsort(pool.costs[len(atoms) :], kind="stable")[:_MOST_FIRST_STEPS]
        start = len(pool.values)
        pool = Nodes.join([pool, *_steps(pool, operators, [[first], [first, atoms], [atoms, first]])])
        second = np.arange(start, len(pool.values))
        hits = [pool.take(np.flatnonzero((pool.values >= low) & (pool.values <= high))) for low, high in targets]
        hits = [part.take(np.flatnonzero(part.operators >= 0)) for part in hits]
        for known, unknown in ((atoms, second), (first, first)):
            hits += _last_steps(pool, operators, known, unknown[np.argsort(pool.values[unknown])], targets)
    found = Nodes.join(hits)

    def tree(nodes: Nodes, row: int) -> Tree:
        if nodes.operators[row] < 0:
            return row
        operands = tuple(tree(pool, operand) for operand in nodes.operands[row].tolist() if operand >= 0)
        return operators[nodes.operators[row]].name, operands

    cheapest = np.argsort(found.costs, kind="stable")[:_MOST_HITS].tolist()
    return [(tree(found, row), float(found.costs[row])) for row in cheapest]


def _steps(pool: Nodes, operators: Sequence[Operator], shapes: list[list[np.ndarray]]) -> Iterator[Nodes]:
    """Every operator on every combination of operands, one from each set of a shape."""
    for shape in shapes:
        grid = np.stack(np.meshgrid(*shape, indexing="ij"), axis=-1).reshape(-1, len(shape))
        grid = grid[np.argsort(pool.costs[grid].sum(1), kind="stable")]
        for index, operator in enumerate(operators):
            if not operator.accepts(len(shape)):
                continue
            rows = grid[(np.diff(grid) <= 0).all(1)] if operator.commutative else grid
            values = _apply(operator, pool.values[rows])
            rows = rows[: len(values)]
            # A step that gives 0, or one of its own operands, adds nothing.
            useful = np.isfinite(values) & (values != 0) & (values[:, None] != pool.values[rows]).all(1)
            yield _nodes(pool, index, rows[useful], values[useful])


def _apply(operator: Operator, operands: np.ndarray) -> np.ndarray:
    """The values of the first rows of `operands`: of all, if the operator takes arrays."""
    with contextlib.suppress(TypeError, ValueError):
        values = np.asarray(operator.function(*operands.T), float)
        if values.shape == (len(operands),):
            return values
    return np.array([_call(operator, *row) for row in operands[:_MOST_SLOW_CALLS].tolist()], float)


def _call(operator: Operator, *operands: float) -> float:
    try:
        return float(operator.function(*operands))
    except (ArithmeticError, TypeError, ValueError):
        return np.nan


def _last_steps(
    pool: Nodes, operators: Sequence[Operator], known: np.ndarray, unknown: np.ndarray, targets: Sequence[Interval]
) -> Iterator[Nodes]:
    """`unknown` is sorted by value."""
    given, ordered = pool.values[known][:, None], pool.values[unknown]
    for target in map(np.array, targets):
        # For each operator, known by what it makes of 7 and 2: the other operand's bounds, on the left and the right.
        bounds = {
            9.0: [target - given],
            14.0: [target / given],
            5.0: [target + given, given - target],
            3.5: [target * given, *([given / target] if target.prod() > 0 else [])],
        }
        for index, operator in enumerate(operators):
            is_binary = operator.min_operands == operator.max_operands == 2
            for side, ends in enumerate(bounds.get(_call(operator, 7, 2), []) if is_binary else []):
                first = np.searchsorted(ordered, ends.min(1), side="left")
                counts = np.searchsorted(ordered, ends.max(1), side="right") - first
                counts = np.minimum(counts, _MOST_COMBINATIONS // max(len(known), 1)) * (given[:, 0] != 0)
                offsets = np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts, counts)
                rows = np.stack([unknown[np.repeat(first, counts) + offsets], np.repeat(known, counts)], axis=1)
                yield _nodes(pool, index, rows[:, ::-1] if side else rows, np.full(len(rows), target.mean()))


def _nodes(pool: Nodes, operator: int, operands: np.ndarray, values: np.ndarray) -> Nodes:
    padded = np.pad(operands, [(0, 0), (0, 3 - operands.shape[1])], constant_values=-1)
    return Nodes(values, pool.costs[operands].sum(1) + STEP_COST, np.full(len(values), operator), padded)
