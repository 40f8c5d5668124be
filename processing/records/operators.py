"""The operators over records. Those shared with the statements language keep their signatures."""

from collections.abc import Callable
from dataclasses import replace

from ..programs.language import ARITHMETIC
from ..programs.program import Operator
from ..programs.reading import Phrase
from ..programs.table_operators import COMPARISON, LABELLED_OPERATORS
from .execution.aggregates import (
    absolute,
    among,
    arithmetic,
    cagr,
    correlation,
    count_by,
    counted,
    duplicates,
    every,
    exists,
    extreme,
    grouped,
    growth,
    holds,
    overall,
    percentile,
    select,
    share,
    share_of,
    show,
    statistic,
    value_of,
)
from .execution.conditions import (
    around,
    between,
    blank,
    both,
    combine,
    compare,
    during,
    either,
    end_rows,
    in_place,
    is_in,
    nearest,
    neither,
    pair,
    rank,
    sort,
)
from .execution.groups import (
    across,
    any_of,
    at_the_low_end,
    breakdown,
    each,
    in_order,
    labels_where,
    onwards,
    places,
    places_within,
    running,
    shares,
    together,
    which,
)
from .execution.queries import Builder

COLUMN, ORDERED, CONDITION = "category|measure|date", "measure|date", "value_match|period|condition"
ROWS, BOUND, LABELS = f"{CONDITION}|ranking", "number|measure|date", "label|labels"
Words = str | Callable[..., str]


def _fixed(name: str, builder: Builder, kinds: tuple[str, ...], result: str, text: str, words: Words) -> Operator:
    return Operator(name, len(kinds), len(kinds), builder, kinds, description=text, result=result, words=words)


def _over_rows(name: str, builder: Builder, kinds: tuple[str, ...], result: str, text: str, words: Words) -> Operator:
    """Its words leave out the conditions on its rows, which a reading adds."""
    return Operator(name, len(kinds), None, builder, (*kinds, ROWS), description=text, result=result, words=words)


def _condition(name: str, builder: Builder, kinds: tuple[str, ...], text: str, words: Words) -> Operator:
    return _fixed(name, builder, kinds, "condition", f"the rows where {text}", words)


def _joined(name: str, fewest: int, builder: Builder, text: str, words: Words) -> Operator:
    return Operator(name, fewest, None, builder, (CONDITION,), description=text, result="condition", words=words)


def _end_rows(name: str, text: str) -> Operator:
    def words(*operands: Phrase) -> str:
        counts = [f"{{{at}}}" for at, one in enumerate(operands) if one.text.isdecimal()][:1]
        dates = [f" by {{{at}}}" for at, one in enumerate(operands) if not one.text.isdecimal()]
        return (f"the row is among the {name} {counts[0]}" if counts else f"the row is the {name}") + "".join(dates)

    builder, kinds = end_rows(name == "last"), ("date|number", "number")
    return Operator(name, 0, 2, builder, kinds, description=text, result="ranking", words=words)


def _in_order(name: str, end: str) -> Operator:
    def words(_: Phrase, *count: Phrase) -> str:
        return "{0.value} for each {0.label}, " + (f"the {{1}} {end}" if count else f"{end} first")

    text = f"the values, {end} first; with b, only that many"
    builder = in_order(True) if name == "descending" else at_the_low_end(in_order(False))
    return Operator(name, 1, 2, builder, ("values", "number"), description=text, result="values", words=words)


def _ranking(name: str, builder: Builder, kinds: tuple[str, ...], text: str, words: Words) -> Operator:
    return _fixed(name, builder, kinds, "ranking", text, words)


def _several(name: str, builder: Builder, kind: str, result: str, text: str) -> Operator:
    return Operator(name, 2, None, builder, (kind,), description=text, result=result, words="{all}")


def _in_place(end: str) -> Words:
    return lambda _, count: f"{{0}} is the {end}" if count.text == "1" else f"{{0}} is among the {{1}} {end}"


def _denied(first: Phrase, *others: Phrase) -> str:
    if others:
        return "none of these holds: {all}"
    return "{0.label} is not {0.value}" if first.text == f"{first.label} is {first.value}" else "not ({0})"


_SHARED: dict[str, Builder] = {
    **{
        name: arithmetic(symbol) for name, symbol in zip(("add", "subtract", "multiply", "divide"), "+-*/", strict=True)
    },
    "greater": holds(">"),
    "abs": absolute,
    "cagr": cagr,
    "which_max": which("max"),
    "which_min": at_the_low_end(which("min")),
    "nth_highest": places(True, only_last=True),
    "nth_lowest": at_the_low_end(places(False, only_last=True)),
    "top": places(True, only_last=False),
    "bottom": at_the_low_end(places(False, only_last=False)),
    "above": labels_where(">"),
    "below": at_the_low_end(labels_where("<")),
    "equal_to": at_the_low_end(labels_where("=")),
    "how_many": across("count(*)"),
    "any_of": any_of,
    "breakdown": breakdown,
    "each_subtract": each("-"),
    "each_divide": each("/"),
    "each_growth": each("growth"),
    "changes": onwards(as_growth=False),
    "growths": onwards(as_growth=True),
    "shares": shares,
}
_SIGNATURES = {operator.name: operator for operator in (*ARITHMETIC, COMPARISON, *LABELLED_OPERATORS)}
_MEASURE, _GROUPED, _BY_ROW = ("measure",), (COLUMN, "measure"), ("measure", "measure|number")
_PLACED, _BOUNDED = (ORDERED, "number"), ("values", "number")
OPERATORS = (
    *(replace(_SIGNATURES[name], function=builder) for name, builder in _SHARED.items()),
    _condition("over", compare(">"), (ORDERED, BOUND), "a > b", "{0} is above {1}"),
    _condition("under", compare("<"), (ORDERED, BOUND), "a < b", "{0} is below {1}"),
    _condition("at_least", compare(">="), (ORDERED, BOUND), "a >= b", "{0} is at least {1}"),
    _condition("at_most", compare("<="), (ORDERED, BOUND), "a <= b", "{0} is at most {1}"),
    _condition("equals", compare("="), (ORDERED, BOUND), "a = b", "{0} is {1}"),
    _condition("between", between, ("measure", "number", "number"), "b <= a <= c", "{0} is between {1} and {2}"),
    _condition("is_in", is_in, (COLUMN, LABELS), "a is one of the labels", "{0} is one of: {1}"),
    _condition("blank", blank(""), (COLUMN,), "a is blank", "{0} is blank"),
    _condition("filled", blank("NOT "), (COLUMN,), "a is not blank", "{0} is not blank"),
    _condition(
        "before", around("<", "low"), ("period",), "the date is before the period", "{0.label} is before {0.value}"
    ),
    _condition(
        "after", around(">", "high"), ("period",), "the date is after the period", "{0.label} is after {0.value}"
    ),
    _condition(
        "since",
        around(">=", "low"),
        ("period",),
        "the date is in the period or later",
        "{0.label} is in {0.value} or later",
    ),
    _condition(
        "until",
        around("<=", "high"),
        ("period",),
        "the date is in the period or earlier",
        "{0.label} is in {0.value} or earlier",
    ),
    _condition("during", during, ("period", "period"), "the date is in a, in b or between them", "{0} to {1.value}"),
    _joined("not", 1, neither, "the rows that meet none of the conditions", _denied),
    _joined("either", 2, either, "the rows that meet any of them", "{any}"),
    _joined("both", 2, both, "the rows that meet all of them", "{all}"),
    _fixed(
        "highest",
        rank(True),
        (ORDERED, "number"),
        "ranking",
        "the b rows where a is highest; for 1, all that tie",
        _in_place("highest"),
    ),
    _fixed("lowest", rank(False), _PLACED, "ranking", "the same where it is lowest", _in_place("lowest")),
    _end_rows("first", "the first row or rows, by date if given"),
    _end_rows("last", "the last, likewise"),
    _fixed("times", combine("*"), _BY_ROW, "measure", "a * b in each row", "{0} times {1}"),
    _fixed("plus", combine("+"), _BY_ROW, "measure", "a + b in each row", "{0} plus {1}"),
    _fixed("minus", combine("-"), (ORDERED, BOUND), "measure", "a - b in each row; of dates, in days", "{0} minus {1}"),
    _fixed("per", combine("/"), _BY_ROW, "measure", "a / b in each row", "{0} divided by {1}"),
    _over_rows("sum", overall(statistic("sum")), _MEASURE, "number", "the sum", "total of {0}"),
    _over_rows("average", overall(statistic("avg")), _MEASURE, "number", "the mean", "average of {0}"),
    _over_rows("median", overall(statistic("median")), _MEASURE, "number", "the median", "median of {0}"),
    _over_rows(
        "deviation",
        overall(statistic("stddev_samp")),
        _MEASURE,
        "number",
        "the sample's standard deviation",
        "standard deviation of {0}",
    ),
    _over_rows("maximum", extreme("max"), (ORDERED,), "number", "the largest value", "highest {0}"),
    _over_rows("minimum", extreme("min"), (ORDERED,), "number", "the smallest value", "lowest {0}"),
    _over_rows("count", overall(counted), (), "number", "the number of rows", "number of rows"),
    _over_rows(
        "count_distinct",
        overall(statistic("count")),
        (COLUMN,),
        "number",
        "the number of different values",
        "number of different values of {0}",
    ),
    _over_rows(
        "share",
        overall(share),
        (CONDITION,),
        "number",
        "the part of the rows that meets a",
        "share of rows in which {0}",
    ),
    _over_rows(
        "share_of",
        overall(share_of),
        ("measure", CONDITION),
        "number",
        "the part of a's sum that meets b",
        "share of the total of {0} for which {1}",
    ),
    _over_rows("select", select, (COLUMN,), "labels", "the value in the rows, or their different values", "{0}"),
    _over_rows("value_of", value_of, (ORDERED,), "number", "the one value in the rows", "{0}"),
    _over_rows("exists", overall(exists), (), "truth", "yes if there is such a row", "whether there is a row"),
    _over_rows(
        "every", overall(every), (CONDITION,), "truth", "yes if all of the rows meet a", "whether {0} in every row"
    ),
    _over_rows(
        "sum_by", grouped(statistic("sum")), _GROUPED, "values", "the sum of b for each a", "total of {1} for each {0}"
    ),
    _over_rows("average_by", grouped(statistic("avg")), _GROUPED, "values", "its mean", "average of {1} for each {0}"),
    _over_rows(
        "median_by", grouped(statistic("median")), _GROUPED, "values", "its median", "median of {1} for each {0}"
    ),
    _over_rows(
        "maximum_by", grouped(statistic("max")), _GROUPED, "values", "its largest value", "maximum of {1} for each {0}"
    ),
    _over_rows(
        "minimum_by", grouped(statistic("min")), _GROUPED, "values", "its smallest value", "minimum of {1} for each {0}"
    ),
    _over_rows(
        "count_by",
        count_by,
        (COLUMN,),
        "values",
        "the number of rows for each a",
        "number of rows for each {0}",
    ),
    _over_rows(
        "distinct_by",
        grouped(statistic("count")),
        (COLUMN, COLUMN),
        "values",
        "the different b for each a",
        "number of different values of {1} for each {0}",
    ),
    _over_rows(
        "share_by",
        grouped(share),
        (COLUMN, CONDITION),
        "values",
        "the part of each a's rows that meets b",
        "share of rows in which {1} for each {0}",
    ),
    _fixed(
        "average_of",
        across("avg(value)"),
        ("values",),
        "number",
        "the mean of the groups' values",
        "average of the {0}",
    ),
    _fixed("largest_of", across("max(value)"), ("values",), "number", "the largest of them", "largest {0}"),
    _fixed(
        "smallest_of",
        at_the_low_end(across("min(value)")),
        ("values",),
        "number",
        "the smallest of them",
        "smallest {0}",
    ),
    _fixed("growth", growth, ("number", "number"), "number", "(a - b) / abs(b)", "growth from {1} to {0}"),
    _fixed("same", holds("="), ("number", "number"), "truth", "yes if a = b", "whether {0} equals {1}"),
    _fixed(
        "among",
        among,
        (LABELS, "value_match"),
        "truth",
        "yes if b's value is one of the labels",
        "whether {1.value} is among: {0}",
    ),
    _several("pair", pair, COLUMN, "category", "the columns side by side, as one"),
    _several("together", together, "number|values", "figures", "several results side by side"),
    _ranking(
        "nth_largest", in_place(True), _PLACED, "the rows with a's b-th highest value", "{0} is number {1} from the top"
    ),
    _ranking("nth_smallest", in_place(False), _PLACED, "the same from below", "{0} is number {1} from the bottom"),
    _ranking("nearest", nearest, ("measure", "number"), "the rows where a is nearest to b", "{0} is nearest to {1}"),
    _ranking("sort_up", sort(False), (COLUMN,), "all rows, from the lowest a", "the rows are sorted by {0}"),
    _ranking(
        "sort_down", sort(True), (COLUMN,), "all rows, from the highest a", "the rows are sorted by {0}, downwards"
    ),
    _over_rows("show", show, (), "labels", "the rows themselves", "the rows"),
    _over_rows(
        "percentile",
        overall(percentile),
        ("measure", "number"),
        "number",
        "a's b-th percentile",
        "percentile {1} of {0}",
    ),
    _over_rows(
        "correlation", overall(correlation), _MEASURE * 2, "number", "Pearson's r", "correlation of {0} with {1}"
    ),
    Operator(
        "duplicates",
        0,
        1,
        duplicates,
        (COLUMN,),
        description="the number of rows that repeat an earlier one, or its a",
        words=lambda *column: "number of rows that repeat an earlier " + ("{0}" if column else "row"),
    ),
    _in_order("descending", "largest"),
    _in_order("ascending", "smallest"),
    _fixed(
        "at_or_above",
        labels_where(">="),
        _BOUNDED,
        "labels",
        "the labels whose value is at least b",
        "each {0.label} whose {0.value} is at least {1}",
    ),
    _fixed(
        "at_or_below",
        at_the_low_end(labels_where("<=")),
        _BOUNDED,
        "labels",
        "the labels whose value is at most b",
        "each {0.label} whose {0.value} is at most {1}",
    ),
    _fixed("running", running, ("values",), "values", "the running total", "running {0.value} for each {0.label}"),
    _fixed(
        "top_within",
        places_within(True),
        _BOUNDED,
        "values",
        "of groups by a pair, the b largest for each of the first",
        "{0.value} for each {0.label}, only the {1} largest within the first",
    ),
    _fixed(
        "bottom_within",
        places_within(False),
        _BOUNDED,
        "values",
        "the b smallest, likewise",
        "{0.value} for each {0.label}, only the {1} smallest within the first",
    ),
)
