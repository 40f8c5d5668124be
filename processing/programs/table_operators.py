"""What the languages over tables share: constants and operators. Most of those take or give labels."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise
from operator import eq, gt, lt, truediv
from typing import Any

from .program import VALUES, Operator, excerpt

Values = dict[str, float]

_ROUND_NUMBERS = (*range(1, 11), 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 1_000_000_000)
CONSTANTS = [f"const_{value}" for value in (*_ROUND_NUMBERS, "m1", 12)]
LABELLED_CONSTANTS = [*CONSTANTS, "const_0", "const_365"]
GREATER = Operator(
    "greater",
    2,
    2,
    lambda a, b: "yes" if a > b else "no",
    symbol=">",
    description="yes if a > b, else no",
    words="whether {0} is above {1}",
)
# For a language whose results have kinds.
COMPARISON = replace(GREATER, result="truth", function=lambda a, b: "yes" if _rounded(a) > _rounded(b) else "no")


def exact_sum(values: Iterable[float]) -> float:
    """In decimals, so that 10.10 + 20.20 is 30.30."""
    return float(sum(Decimal(str(value)) for value in values))


def add(a: float, b: float) -> float:
    """The search for a program with a given answer passes whole arrays."""
    return exact_sum((a, b)) if isinstance(a, int | float) else a + b


def sub(a: float, b: float) -> float:
    return add(a, -b)


def _rounded(value: float) -> float:
    """As it is compared. The last digits of a product or a ratio are noise."""
    return float(f"{value:.14g}")


def _ranked(values: Values, count: float, highest: bool) -> list[str]:
    if count != int(count) or not 1 <= count <= len(values):
        raise ValueError(f"there is no place {count:g} among {len(values)} values")
    return sorted(values, key=lambda label: _rounded(values[label]), reverse=highest)[: int(count)]


def _extreme(values: Values, pick: Callable[..., float]) -> str | list[str]:
    """All of the labels, where several tie."""
    labels = _where(eq)(values, pick(values.values()))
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
    return sub(new, old) / abs(old)


def _where(holds: Callable[[float, float], bool]) -> Callable[[Values, float], list[str]]:
    return lambda values, bound: [label for label, value in values.items() if holds(_rounded(value), _rounded(bound))]


def _by_its_labels(*values: float) -> str:
    raise ValueError("bare numbers have no labels; write which_max or which_min")


def _operator(
    name: str, function: Callable[..., Any], kinds: tuple[str, ...], result: str, text: str, words: str
) -> Operator:
    return Operator(name, len(kinds), len(kinds), function, kinds, description=text, result=result, words=words)


_ONE, _TWO, _BOUND = (VALUES,), (VALUES, VALUES), (VALUES, "number")
LABELLED_OPERATORS = (
    _operator(
        "which_max",
        lambda a: _extreme(a, max),
        _ONE,
        "label",
        "the label of the largest value",
        "{0.label} with the highest {0.value}",
    ),
    _operator(
        "which_min",
        lambda a: _extreme(a, min),
        _ONE,
        "label",
        "the label of the smallest value",
        "{0.label} with the lowest {0.value}",
    ),
    _operator(
        "nth_highest",
        lambda a, n: _ranked(a, n, True)[-1],
        _BOUND,
        "label",
        "the label in place n from the top",
        "{0.label} in place {1} from the top by {0.value}",
    ),
    _operator(
        "nth_lowest",
        lambda a, n: _ranked(a, n, False)[-1],
        _BOUND,
        "label",
        "the same from the bottom",
        "{0.label} in place {1} from the bottom by {0.value}",
    ),
    _operator(
        "top",
        lambda a, n: _ranked(a, n, True),
        _BOUND,
        "labels",
        "the labels of the n largest values",
        "top {1} of {0.label} by {0.value}",
    ),
    _operator(
        "bottom",
        lambda a, n: _ranked(a, n, False),
        _BOUND,
        "labels",
        "the labels of the n smallest",
        "bottom {1} of {0.label} by {0.value}",
    ),
    _operator(
        "above",
        _where(gt),
        _BOUND,
        "labels",
        "the labels whose value is above b",
        "each {0.label} whose {0.value} is above {1}",
    ),
    _operator(
        "below",
        _where(lt),
        _BOUND,
        "labels",
        "the labels whose value is below b",
        "each {0.label} whose {0.value} is below {1}",
    ),
    _operator(
        "equal_to",
        _where(eq),
        _BOUND,
        "labels",
        "the labels whose value is b",
        "each {0.label} whose {0.value} is {1}",
    ),
    _operator("how_many", len, ("labels",), "number", "the length of a list", "count of {0}"),
    _operator(
        "any_of",
        lambda a: "yes" if a else "no",
        ("labels",),
        "truth",
        "yes if the list has a label",
        "whether this lists anything: {0}",
    ),
    _operator(
        "none_of",
        lambda a: "no" if a else "yes",
        ("labels",),
        "truth",
        "yes if the list is empty",
        "whether this lists nothing: {0}",
    ),
    _operator("value_at", _value_at, (VALUES, "label"), "number", "the value with this label", "{0.value} for the {1}"),
    _operator("breakdown", dict, _ONE, "values", "the values with their labels", "{0.value} for each {0.label}"),
    _operator(
        "each_add", _each(add), _TWO, "values", "a + b for each label", "{0.value} plus {1.value} for each {0.label}"
    ),
    _operator(
        "each_subtract",
        _each(sub),
        _TWO,
        "values",
        "a - b for each label",
        "{0.value} minus {1.value} for each {0.label}",
    ),
    _operator(
        "each_divide",
        _each(truediv),
        _TWO,
        "values",
        "a / b for each label",
        "{0.value} divided by {1.value} for each {0.label}",
    ),
    _operator(
        "each_growth",
        _each(_growth),
        _TWO,
        "values",
        "(a - b) / abs(b) for each label",
        "growth from {1.value} to {0.value} for each {0.label}",
    ),
    _operator(
        "changes",
        lambda a: _onwards(a, sub),
        _ONE,
        "values",
        "each value less the one before",
        "change in {0.value} for each {0.label}",
    ),
    _operator(
        "growths",
        lambda a: _onwards(a, _growth),
        _ONE,
        "values",
        "each value's growth on the one before",
        "growth in {0.value} for each {0.label}",
    ),
    _operator(
        "shares",
        lambda a: {k: v / sum(a.values()) for k, v in a.items()},
        _ONE,
        "values",
        "each over the sum",
        "share of {0.value} for each {0.label}",
    ),
    _operator("abs", abs, ("number",), "number", "a without its sign", "{0} without its sign"),
    Operator(
        "cagr",
        3,
        3,
        lambda a, b, n: (a / b) ** (1 / n) - 1,
        description="the yearly growth from b to a in c years",
        words="yearly growth from {1} to {0} over {2} years",
    ),
    # A model points at cells. In a result these are which_max and which_min, over the cells with their labels.
    Operator(
        "which_larger",
        2,
        None,
        _by_its_labels,
        commutative=True,
        description="the largest one's label",
        result="label",
        words="which is the largest of {all}",
    ),
    Operator(
        "which_smaller",
        2,
        None,
        _by_its_labels,
        commutative=True,
        description="the smallest one's label",
        result="label",
        words="which is the smallest of {all}",
    ),
)
