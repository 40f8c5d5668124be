"""The language of lists of records: conditions, what is computed over the rows that meet them, and groups.

    sum([Sales], [Region] = "West", [Date] in "2024-Q1")
    sum_by([Product], [Sales]), top(#0, const_3)

A step's conditions must all hold, except that several values or periods of one column are alternatives. An operator's
function builds SQL. Those shared with the statements language keep their signatures, so one model writes both.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..programs.language import ARITHMETIC, Language, Value
from ..programs.parser import ProgramParser
from ..programs.printer import print_step
from ..programs.program import (
    Operator,
    Program,
    ProgramExecutionError,
    ProgramSyntaxError,
    Step,
    excerpt,
    step_index,
)
from ..programs.reading import Phrase
from ..programs.table_operators import COMPARISON, LABELLED_CONSTANTS, LABELLED_OPERATORS
from .operands import OPERAND, read_operand
from .queries import (
    Builder,
    Source,
    absolute,
    across,
    among,
    any_of,
    arithmetic,
    around,
    between,
    blank,
    both,
    breakdown,
    cagr,
    combine,
    compare,
    counted,
    during,
    each,
    either,
    end_row,
    every,
    exists,
    extreme,
    grouped,
    growth,
    holds,
    is_in,
    labels_where,
    literal,
    neither,
    onwards,
    overall,
    places,
    rank,
    select,
    share,
    share_of,
    shares,
    statistic,
    value_of,
    which,
)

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


def _end_row(name: str, text: str) -> Operator:
    def words(*date: Phrase) -> str:
        return f"the row is the {name}" + " by {0}" * len(date)

    return Operator(name, 0, 1, end_row(name == "last"), ("date",), description=text, result="ranking", words=words)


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
    "which_min": which("min"),
    "nth_highest": places(True, only_last=True),
    "nth_lowest": places(False, only_last=True),
    "top": places(True, only_last=False),
    "bottom": places(False, only_last=False),
    "above": labels_where(">"),
    "below": labels_where("<"),
    "equal_to": labels_where("="),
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
_MEASURE, _GROUPED = ("measure",), (COLUMN, "measure")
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
    _fixed("lowest", rank(False), (ORDERED, "number"), "ranking", "the same where it is lowest", _in_place("lowest")),
    _end_row("first", "the first row, by date if given"),
    _end_row("last", "the last row, likewise"),
    _fixed("times", combine("*"), _MEASURE * 2, "measure", "a * b in each row", "{0} times {1}"),
    _fixed("plus", combine("+"), _MEASURE * 2, "measure", "a + b in each row", "{0} plus {1}"),
    _fixed(
        "minus", combine("-"), (ORDERED, ORDERED), "measure", "a - b in each row; of dates, in days", "{0} minus {1}"
    ),
    _fixed("per", combine("/"), _MEASURE * 2, "measure", "a / b in each row", "{0} divided by {1}"),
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
        grouped(counted),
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
    _fixed("smallest_of", across("min(value)"), ("values",), "number", "the smallest of them", "smallest {0}"),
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
)
_NO_ANSWER = ("condition", "ranking", "measure")


class _RecordParser(ProgramParser):
    def _operand(self, depth: int) -> str:
        return self._take(OPERAND) or super()._operand(depth)

    def _prefix(self, depth: int) -> str:
        return self._take(OPERAND) or super()._prefix(depth)

    def _call(self, operator: Operator, depth: int) -> str:
        if self._peek() != ")":
            return super()._call(operator, depth)
        self.position += 1
        return self._share(Step(operator.name, ()))


class RecordLanguage(Language):
    """It parses and prints programs, and builds their SQL."""

    typed = True

    def grammar(self) -> dict[str, Any]:
        grammar = super().grammar()
        for entry in grammar["operators"]:
            if entry["result"] in _NO_ANSWER or entry["name"] == "value_of":
                entry["final"] = False
        return grammar

    def check(self, program: Program) -> Program:
        program = super().check(program)
        for index, step in enumerate(program):
            for position, operand in enumerate(step.operands):
                earlier, accepted = step_index(operand), self.operators[step.operator].kind(position).split("|")
                if earlier is not None and self.operators[program[earlier].operator].result not in accepted:
                    raise ProgramSyntaxError(f"step #{index}: {operand} is not of the kind {' or '.join(accepted)}")
        return program

    def check_operand(self, operand: str, kind: str, index: int) -> str:
        if step_index(operand) is not None:
            return super().check_operand(operand, "number", index)
        written = read_operand(operand)
        relation = written.relation if written else None
        kinds = {None: "number", "": COLUMN, "in": "period"}.get(relation, "value_match").split("|")
        if set(kinds).isdisjoint(kind.split("|")):
            raise ProgramSyntaxError(
                f"step #{index}: {excerpt(operand)} is not of the kind {kind.replace('|', ' or ')}"
            )
        return str(written) if written else super().check_operand(operand, "number", index)

    def build(self, program: Program, source: Source) -> list[Any]:
        """The SQL of every step."""
        built: list[Any] = []
        for index, step in enumerate(program):
            operator = self.operators[step.operator]
            try:
                built.append(
                    operator.function(source, *(self.operand_sql(one, source, built) for one in step.operands))
                )
            except ValueError as error:
                raise ProgramExecutionError(f"step #{index}, {print_step(step, operator)}: {error}") from None
        return built

    def trace(self, program: Program, **inputs: Any) -> list[Value]:
        raise ProgramExecutionError("a program over records runs in DuckDB: use `run` in processing.records.database")

    def operand_sql(self, operand: str, source: Source, built: list[Any]) -> Any:
        if (earlier := step_index(operand)) is not None:
            return built[earlier]
        written = read_operand(operand)
        return source.resolve(written) if written else literal(self._number(operand))

    def _parser(self, text: str) -> ProgramParser:
        return _RecordParser(text, self.operators, self.identity, self.negation)


RECORDS = RecordLanguage("records", OPERATORS, [*LABELLED_CONSTANTS, "const_0_5"])
