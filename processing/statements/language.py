"""FinQA's language, with operators whose answer is not one number: a label, a list, or a value for each label."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from operator import add, sub, truediv
from typing import Any

from ..programs.language import Rows, Series
from ..programs.parser import LABELLED_VALUES
from ..programs.program import VALUES, Operator, excerpt, step_index
from .finqa import FINQA, FinQALanguage

Values = dict[str, float]


def _ranked(values: Values, count: float, highest: bool) -> list[str]:
    if count != int(count) or not 1 <= count <= len(values):
        raise ValueError(f"there is no place {count:g} among {len(values)} values")
    return sorted(values, key=values.__getitem__, reverse=highest)[: int(count)]


def _extreme(values: Values, pick: Callable[..., float]) -> str | list[str]:
    """All of the labels, where several tie."""
    best = pick(values.values())
    labels = [label for label, value in values.items() if value == best]
    return labels[0] if len(labels) == 1 else labels


def _value_at(values: Values, label: str) -> float:
    if not isinstance(label, str) or label not in values:
        raise ValueError(f"there is no one value for {excerpt(str(label))}")
    return values[label]


def _each(function: Callable[[float, float], float]) -> Callable[[Values, Values], Values]:
    def apply(first: Values, second: Values) -> Values:
        if not (shared := [label for label in first if label in second]):
            raise ValueError("the two have no label in common")
        return {label: function(first[label], second[label]) for label in shared}

    return apply


def _onwards(values: Values, function: Callable[[float, float], float]) -> Values:
    if len(values) < 2:
        raise ValueError("a change needs two values")
    return {label: function(new, old) for (_, old), (label, new) in pairwise(values.items())}


def _growth(new: float, old: float) -> float:
    return (new - old) / abs(old)


def _where(holds: Callable[[float, float], bool]) -> Callable[[Values, float], list[str]]:
    return lambda values, bound: [label for label, value in values.items() if holds(value, bound)]


def _by_its_labels(*values: float) -> str:
    raise ValueError("bare numbers have no labels; write which_max or which_min")


def _operator(name: str, function: Callable[..., Any], kinds: tuple[str, ...], result: str, text: str) -> Operator:
    return Operator(name, len(kinds), len(kinds), function, kinds, description=text, result=result)


_ONE, _TWO, _BOUND = (VALUES,), (VALUES, VALUES), (VALUES, "number")
OPERATORS = (
    *(replace(op, result="truth") if op.name == "greater" else op for op in FINQA.operators.values()),
    _operator("which_max", lambda a: _extreme(a, max), _ONE, "label", "the label of the largest value"),
    _operator("which_min", lambda a: _extreme(a, min), _ONE, "label", "the label of the smallest value"),
    _operator(
        "nth_highest", lambda a, n: _ranked(a, n, True)[-1], _BOUND, "label", "the label in place n from the top"
    ),
    _operator("nth_lowest", lambda a, n: _ranked(a, n, False)[-1], _BOUND, "label", "the same from the bottom"),
    _operator("top", lambda a, n: _ranked(a, n, True), _BOUND, "labels", "the labels of the n largest values"),
    _operator("bottom", lambda a, n: _ranked(a, n, False), _BOUND, "labels", "the labels of the n smallest"),
    _operator("above", _where(float.__gt__), _BOUND, "labels", "the labels whose value is above b"),
    _operator("below", _where(float.__lt__), _BOUND, "labels", "the labels whose value is below b"),
    _operator("equal_to", _where(float.__eq__), _BOUND, "labels", "the labels whose value is b"),
    _operator("how_many", len, ("labels",), "number", "the length of a list"),
    _operator("any_of", lambda a: "yes" if a else "no", ("labels",), "truth", "yes if the list has a label"),
    _operator("none_of", lambda a: "no" if a else "yes", ("labels",), "truth", "yes if the list is empty"),
    _operator("value_at", _value_at, (VALUES, "label"), "number", "the value with this label"),
    _operator("breakdown", dict, _ONE, "values", "the values with their labels"),
    _operator("each_add", _each(add), _TWO, "values", "a + b for each label"),
    _operator("each_subtract", _each(sub), _TWO, "values", "a - b for each label"),
    _operator("each_divide", _each(truediv), _TWO, "values", "a / b for each label"),
    _operator("each_growth", _each(_growth), _TWO, "values", "(a - b) / abs(b) for each label"),
    _operator("changes", lambda a: _onwards(a, sub), _ONE, "values", "each value less the one before"),
    _operator("growths", lambda a: _onwards(a, _growth), _ONE, "values", "each value's growth on the one before"),
    _operator("shares", lambda a: {k: v / sum(a.values()) for k, v in a.items()}, _ONE, "values", "each over the sum"),
    _operator("abs", abs, ("number",), "number", "a without its sign"),
    Operator(
        "cagr", 3, 3, lambda a, b, n: (a / b) ** (1 / n) - 1, description="the yearly growth from b to a in c years"
    ),
    # A model points at cells. In a result these are which_max and which_min, over the cells with their labels.
    Operator(
        "which_larger", 2, None, _by_its_labels, commutative=True, description="the largest one's label", result="label"
    ),
    Operator(
        "which_smaller",
        2,
        None,
        _by_its_labels,
        commutative=True,
        description="the smallest one's label",
        result="label",
    ),
)


class StatementLanguage(FinQALanguage):
    """Labelled values are written out, as in `which_max({"North": 17, "South": 23})`, or named, as a row is."""

    typed = True

    def _argument(
        self, operand: str, kind: str, numbers: Sequence[float], table: Rows | None, series: Series | None, values: list
    ) -> Any:
        if kind in ("number", "series"):
            found = read_values(operand) if kind == "series" else None
            found = found or super()._argument(operand, kind, numbers, table, series, values)
            return list(found.values()) if isinstance(found, dict) else found
        earlier = step_index(operand)
        found = read_values(operand) or (series or {}).get(operand) if earlier is None else values[earlier]
        # Labels that tie are a list.
        expected: Any = {VALUES: dict, "label": str | list, "labels": list}[kind]
        if not isinstance(found, expected):
            raise ValueError(f"{excerpt(operand)} is not of the kind {kind.rpartition('|')[2]}")
        return found


def read_values(operand: str) -> Values | None:
    """The values that an operand writes out, if it does."""
    if not LABELLED_VALUES.fullmatch(operand):
        return None
    values = json.loads(operand, parse_int=float)
    if not all(isinstance(value, float) for value in values.values()):
        raise ValueError(f"{excerpt(operand)} holds something other than numbers")
    return values


def write_values(values: Values) -> str:
    return (
        "{"
        + ", ".join(f"{json.dumps(label, ensure_ascii=False)}: {value:.15g}" for label, value in values.items())
        + "}"
    )


STATEMENTS = StatementLanguage("statements", OPERATORS, [*FINQA.constants, "const_0", "const_365"])
