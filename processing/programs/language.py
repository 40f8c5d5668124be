"""A language is a set of operators and constants. Parsing, printing, execution and the grammar derive from it."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from operator import add, mul, sub, truediv
from typing import Any

from .parser import ProgramParser
from .printer import FORMS, print_step, print_tree, used_steps
from .program import (
    MAX_CHARACTERS,
    MAX_STEPS,
    Operator,
    Program,
    ProgramExecutionError,
    ProgramSyntaxError,
    Step,
    excerpt,
    step_index,
)

Value = Any  # a number, a text, a list of labels, or numbers by their labels
Rows = Sequence[Sequence[Any]]
Series = Mapping[str, Any]  # by label: a list of numbers, or for a `VALUES` operand, numbers by their labels

LITERAL = re.compile(r"[-+]?(?:\d[\d,]*(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d{1,3})?%?")
CONSTANT = re.compile(r"const_(m?)(\d+)(?:[._](\d+))?")
MENTION = re.compile(r"n(\d{1,6})")
FIRST_WORD = re.compile(r"\s*([^\s:]+)(?::\d+)?\s+[^\s(]")
_CALL = re.compile(r"\b(\w+)\(")

ARITHMETIC = (
    Operator("add", 2, 2, add, commutative=True, symbol="+", description="a + b", words="{0} plus {1}"),
    Operator("subtract", 2, 2, sub, symbol="-", description="a - b", words="{0} minus {1}"),
    Operator("multiply", 2, 2, mul, commutative=True, symbol="*", description="a * b", words="{0} times {1}"),
    Operator("divide", 2, 2, truediv, symbol="/", description="a / b", words="{0} divided by {1}"),
)


class Language:
    """Parses, prints and executes the programs of one language."""

    typed = False  # whether its grammar gives a kind to each operand position and to each step's result
    named_constants: Mapping[str, float] = {}  # those that do not spell their value, such as const_pi
    replaceable: tuple[str, ...] = ()  # operators that came late, so that a user's own may have the same name
    formulas: Mapping[str, Callable[[int], Program]] = {}  # a user's operators: the steps for a number of operands

    def __init__(self, name: str, operators: Iterable[Operator], constants: Iterable[str] | Mapping[str, float]):
        self.name = name
        self.operators = {operator.name: operator for operator in operators}
        self.constants: dict[str, float] = (
            dict(constants) if isinstance(constants, Mapping) else {name: self._number(name) for name in constants}
        )

    def __repr__(self) -> str:
        return f"<Language {self.name}: {len(self.operators)} operators, {len(self.constants)} constants>"

    def grammar(self) -> dict[str, Any]:
        """What a model may write, as JSON data."""
        operators: list[dict[str, Any]] = [
            {"name": op.name, "min_operands": op.min_operands, "max_operands": op.max_operands, "kinds": list(op.kinds)}
            for op in self.operators.values()
        ]
        if self.typed:
            for entry, op in zip(operators, self.operators.values(), strict=True):
                positions = [kind.split("|") for kind in op.kinds]
                kinds = list(dict.fromkeys(kind for position in positions for kind in position))
                entry |= {"kinds": kinds, "positions": positions, "result": op.result}
        return {"operators": operators, "constants": [{"name": name, "kind": "number"} for name in self.constants]}

    def parse(self, text: str | Sequence[str], form: str | None = None) -> Program:
        """Read a program in any of the four forms, or in the data set's notation. `form=None` recognises which."""
        if form is not None:
            _check_form(form)
        if not isinstance(text, Sequence) or not all(isinstance(part, str) for part in text):
            raise ProgramSyntaxError("a program is a text or a list of texts")
        if sum(map(len, text)) > MAX_CHARACTERS:
            raise ProgramSyntaxError(f"a program has at most {MAX_CHARACTERS} characters")
        if not isinstance(text, str):
            return self.check(self.parse_tokens(text))
        if not text.strip():
            raise ProgramSyntaxError("the program is empty")
        if form == "prefix" or (form is None and self._starts_with_operator(text)):
            try:
                return self.check(self._parser(text).read_prefix())
            except ProgramSyntaxError:
                if form or not text.lstrip().startswith("-"):  # "- 5 + 3" is infix after all
                    raise
        return self.check(self._parser(text).read_expressions())

    def parse_tokens(self, tokens: Sequence[str]) -> Program:
        """Read a program that comes as a list; here, of its steps."""
        return self.parse("|".join(tokens))

    def check(self, program: Program) -> Program:
        """Refuse what the grammar does not allow, and give each constant its one spelling."""
        if not 0 < len(program) <= MAX_STEPS:
            raise ProgramSyntaxError(f"a program has from 1 to {MAX_STEPS} steps, not {len(program)}")
        steps = []
        for index, step in enumerate(program):
            if (operator := self.operators.get(step.operator)) is None:
                known = ", ".join(self.operators)
                raise ProgramSyntaxError(f"unknown operator {excerpt(step.operator)}; this language has {known}")
            if not operator.accepts(len(step.operands)):
                raise ProgramSyntaxError(
                    f"step #{index}: {operator.name} takes {operator.arity} operand(s), not {len(step.operands)}"
                )
            operands = (
                self.check_operand(operand, operator.kind(position), index)
                for position, operand in enumerate(step.operands)
            )
            steps.append(Step(step.operator, tuple(operands)))
        return tuple(steps)

    def check_operand(self, operand: str, kind: str, index: int) -> str:
        if kind != "number" or MENTION.fullmatch(operand) or operand in self.constants:
            return operand
        if (earlier := step_index(operand)) is not None:
            if earlier >= index:
                raise ProgramSyntaxError(f"step #{index} refers to {operand}, which is not an earlier step")
            return operand
        if f"const_{operand}" in self.named_constants:
            return f"const_{operand}"
        if self.literal_value(operand) is None:
            raise ProgramSyntaxError(f"step #{index}: {excerpt(operand)} is not a number, a constant or a step")
        if constant := CONSTANT.fullmatch(operand):
            sign, whole, fraction = constant.groups("")
            return f"const_{sign}{whole.lstrip('0') or 0}_{fraction.rstrip('0')}".rstrip("_")
        return operand

    def identity(self, operand: str) -> Step:
        """The step that a formula of one bare operand stands for."""
        return Step("multiply", (operand, "const_1"))

    def negation(self, operand: str) -> Step:
        """The step that `-operand` stands for."""
        return Step("multiply", (operand, "const_m1"))

    def format(self, program: Program, form: str = "flat") -> str:
        """Write a program in flat, nested, infix or prefix form."""
        _check_form(form)
        if form == "flat":
            return ", ".join(print_step(step, self.operators[step.operator]) for step in program)
        return print_tree(program, self.operators, form)

    def formula(self, program: Program, numbers: Sequence[float] = ()) -> str:
        """Infix form for people: constants, and `nK` where `numbers` are given, appear as plain numbers."""

        def spell(operand: str) -> str:
            if operand in self.named_constants:
                return operand.removeprefix("const_")
            mention = MENTION.fullmatch(operand)
            if operand.startswith("const_") or (mention and int(mention[1]) < len(numbers)):
                return f"{self._number(operand, numbers):.15g}"
            return operand

        if len(program) == 1 and program[0].operator == "lookup":
            return spell(program[0].operands[0])
        try:
            return print_tree(program, self.operators, "infix", spell)
        except ProgramSyntaxError:  # too long as one expression
            used = used_steps(program, self.operators)
            return "; ".join(f"#{i} = {print_tree(program[i : i + 1], self.operators, 'infix', spell)}" for i in used)

    def notation(self, program: Program) -> str | list[str]:
        """The program as its data set writes it."""
        return self.format(program)

    def literal_value(self, operand: str) -> float | None:
        """The value of a constant or a written number (`12%` is 0.12); None for any other operand."""
        if operand in self.named_constants:
            return self.named_constants[operand]
        if constant := CONSTANT.fullmatch(operand):
            sign, whole, fraction = constant.groups("")
            return float(f"{'-' if sign else ''}{whole}.{fraction}")
        if LITERAL.fullmatch(operand):
            value = float(operand.replace(",", "").removesuffix("%"))
            return value / 100 if operand.endswith("%") else value
        return None

    def constant_value(self, operand: str) -> float:
        """Also of a constant that only another of the model's languages lists."""
        value = self.literal_value(operand)
        return self.constants[operand] if value is None else value

    def execute(
        self,
        program: Program | str | Sequence[str],
        *,
        numbers: Sequence[float] = (),
        table: Rows | None = None,
        series: Series | None = None,
    ) -> Value:
        """The value of the last step. `numbers[k]` is `nK`; a label is looked up in `series`, then in `table`."""
        parts: Any = program
        steps = tuple(parts) if parts and isinstance(parts[0], Step) else self.parse(parts)
        return self.trace(steps, numbers=numbers, table=table, series=series)[-1]

    def trace(
        self,
        program: Program,
        *,
        numbers: Sequence[float] = (),
        table: Rows | None = None,
        series: Series | None = None,
    ) -> list[Value]:
        """The value of every step."""
        values: list[Value] = []
        for index, step in enumerate(self.check(program)):
            operator = self.operators[step.operator]
            try:
                arguments = [
                    self._argument(operand, operator.kind(position), numbers, table, series, values)
                    for position, operand in enumerate(step.operands)
                ]
                values.append(_finite(operator.function(*arguments)))
            except (ArithmeticError, ValueError) as error:
                reasons: dict[type, str] = {ZeroDivisionError: "division by zero", OverflowError: "too large a number"}
                reason = reasons.get(type(error), str(error).replace("math domain error", "undefined for these values"))
                raise ProgramExecutionError(f"step #{index}, {print_step(step, operator)}: {reason}") from None
        return values

    def table_row(self, label: str, table: Rows) -> Sequence[float]:
        """The numbers of the row with this label."""
        raise ValueError(f"the {self.name} language reads no tables")

    def _argument(
        self, operand: str, kind: str, numbers: Sequence[float], table: Rows | None, series: Series | None, values: list
    ) -> Any:
        if kind == "series":
            return self._series(operand, table, series)
        return self._number(operand, numbers, values)

    def _series(self, label: str, table: Rows | None, series: Series | None) -> Sequence[float]:
        values = series[label] if series and label in series else self.table_row(label, table or [])
        if len(values) == 0:
            raise ValueError(f"{excerpt(label)} has no numbers")
        return values

    def _number(self, operand: str, numbers: Sequence[float] = (), values: Sequence[Value] = ()) -> float:
        if (earlier := step_index(operand)) is not None:
            if not isinstance(result := values[earlier], float):
                raise ValueError(f"{operand} is {excerpt(str(result))}, not a number")
            return result
        if mention := MENTION.fullmatch(operand):
            if int(mention[1]) >= len(numbers):
                raise ValueError(f"there is no {operand} among {len(numbers)} numbers")
            return float(numbers[int(mention[1])])
        return self.constant_value(operand)

    def _parser(self, text: str) -> ProgramParser:
        return ProgramParser(text, self.operators, self.identity, self.negation)

    def _starts_with_operator(self, text: str) -> bool:
        first = FIRST_WORD.match(text)
        return first is not None and any(first[1] in (op.name, op.symbol) for op in self.operators.values())


def language_of(text: str | Sequence[str], languages: Sequence[Language]) -> Language:
    """The first that reads the program. If none does, the one that knows most of its operators can best say why."""
    for language in languages:
        with suppress(ProgramSyntaxError):
            language.parse(text)
            return language
    called = _CALL.findall(str(text)[:MAX_CHARACTERS])
    return max(languages, key=lambda language: sum(name in language.operators for name in called))


def _check_form(form: str) -> None:
    if form not in FORMS:
        raise ValueError(f"unknown form {form!r}; choose one of {', '.join(FORMS)}")


def _finite(result: Any) -> Value:
    if isinstance(result, dict):
        return {label: _finite(value) for label, value in result.items()}
    if isinstance(result, str | list):
        return result
    if isinstance(result, complex) or math.isnan(result):
        raise ValueError("the result is not a real number")
    if math.isinf(result):
        raise OverflowError
    return float(result)
