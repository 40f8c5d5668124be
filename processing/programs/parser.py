"""Reads the flat, nested, infix and prefix forms into steps. No text is ever evaluated."""

import json
import re
from collections.abc import Callable, Mapping

from .program import MAX_STEPS, VALUES, Operator, Program, ProgramSyntaxError, Step, excerpt, step_index, unknown_name

NEGATION = "unary -"
PRECEDENCE = {">": 1, "+": 2, "-": 2, "*": 3, "/": 3, NEGATION: 4, "^": 5}
RESPELLED = {"**": "^", "×": "*", "÷": "/", "−": "-", "–": "-"}
CLOSING = {"(": ")", "[": "]"}

SYMBOL = re.compile(r"\*\*|[-+*/^>×÷−–]")
MINUS = re.compile(r"[-−–]")
NUMBER = re.compile(r"(?:(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d{1,3})?%?")
NAME = re.compile(r"#\d+|[^\W\d][\w.]*")
QUOTED = re.compile(r'"(?:[^"\\]|\\.)*"')
LABELLED_VALUES = re.compile(r'\{(?:[^{}"]|"(?:[^"\\]|\\.)*")*\}')  # {"North": 17, "South": 23}
CURRENCY = re.compile(r"[$€£¥]")
OPENING = re.compile(r"[(\[]")
SEPARATOR = re.compile(r"[,|]")
UNUSED_OPERAND = re.compile(r",\s*none\b")
WORD = re.compile(r"\S+")
SPACE = re.compile(r"\s*")


class ProgramParser:
    """One pass over one text. Flat, nested and infix text share a grammar, so they may also be mixed.

    `identity` and `negation` give the language's step for a bare operand and for `-operand`.
    """

    def __init__(
        self,
        text: str,
        operators: Mapping[str, Operator],
        identity: Callable[[str], Step],
        negation: Callable[[str], Step],
    ) -> None:
        self.text, self.position = text, 0
        self.operators, self.identity, self.negation = operators, identity, negation
        self.by_symbol = {operator.symbol: operator for operator in operators.values() if operator.symbol}
        self.steps: list[Step] = []
        self.results: list[str] = []  # of the top-level expressions, which are what `#k` counts

    def read_expressions(self) -> Program:
        while True:
            start = len(self.steps)
            result = self._expression(depth=0)
            index = step_index(result)
            if len(self.steps) == start:  # a bare operand, or a step that is written out a second time
                self._append(self.identity(result) if index is None else self.steps[index])
            self.results.append(f"#{len(self.steps) - 1}")
            separated = self._take(SEPARATOR)
            if not self._peek():
                return tuple(self.steps)
            if not separated:
                raise self._expected("an operator or the next step")

    def read_prefix(self) -> Program:
        result = self._prefix(depth=0)
        if self._peek():
            raise self._expected("the end of the program")
        return tuple(self.steps) or (self.identity(result),)

    def _expression(self, depth: int) -> str:
        """Shunting yard: only brackets recurse."""
        values: list[str] = []
        waiting: list[str] = []
        while True:
            self._take(CURRENCY)
            while self._take(MINUS):
                waiting.append(NEGATION)
            values.append(self._operand(depth))
            symbol = self._take(SYMBOL)
            symbol = RESPELLED.get(symbol, symbol)
            while waiting and symbol != "^" and PRECEDENCE[waiting[-1]] >= PRECEDENCE.get(symbol, 0):
                self._apply(waiting.pop(), values)
            if not symbol:
                return values[0]
            waiting.append(symbol)

    def _apply(self, symbol: str, values: list[str]) -> None:
        right = values.pop()
        if symbol == NEGATION:
            values.append(f"-{right}" if NUMBER.fullmatch(right) else self._share(self.negation(right)))
        else:
            values.append(self._share(Step(self._operator(symbol).name, (values.pop(), right))))

    def _operand(self, depth: int) -> str:
        self._take(CURRENCY)
        if bracket := self._take(OPENING):
            value = self._expression(self._deeper(depth))
            self._close(CLOSING[bracket])
            return value
        if number := self._take(NUMBER):
            return number
        if not (name := self._take(NAME)):
            raise self._expected("a number, a name or a bracket")
        if self._peek() == "(":
            self.position += 1
            return self._call(self._operator(name), self._deeper(depth))
        if (index := step_index(name)) is None:
            return name
        if index >= len(self.results):
            raise ProgramSyntaxError(f"step #{len(self.results)} refers to {name}, which is not an earlier step")
        return self.results[index]

    def _call(self, operator: Operator, depth: int) -> str:
        operands: list[str] = []
        while True:
            operands.append(self._argument(operator.kind(len(operands)), depth))
            if self._peek() != ",":
                break
            self.position += 1
        self._close(")")
        if len(operands) < operator.min_operands:  # in add(100,200) the comma groups no thousands
            operands = ",".join(operands).split(",")
        return self._share(Step(operator.name, tuple(operands)))

    def _argument(self, kind: str, depth: int) -> str:
        if kind == VALUES and (written := self._take(LABELLED_VALUES)):
            return written
        if kind == VALUES and (quoted := self._take(QUOTED)):
            return self._unquote(quoted)
        return self._label() if kind == "series" else self._expression(depth)

    def _label(self) -> str:
        if written := self._take(LABELLED_VALUES):
            self._take(UNUSED_OPERAND)
            return written
        if quoted := self._take(QUOTED):
            self._take(UNUSED_OPERAND)
            return self._unquote(quoted)
        start, depth = self.position, 0
        while self.position < len(self.text) and (depth or self.text[self.position] != ")"):
            depth += {"(": 1, ")": -1}.get(self.text[self.position], 0)
            self.position += 1
        label = self.text[start : self.position]
        head, comma, tail = label.rpartition(",")
        return (head if comma and tail.strip() == "none" else label).strip()

    def _prefix(self, depth: int) -> str:
        if quoted := self._take(QUOTED):
            return self._unquote(quoted)
        if values := self._take(LABELLED_VALUES):
            return values
        if not (word := self._take(WORD)):
            raise self._expected("an operand")
        name, _, count = word.partition(":")
        if name not in self.operators and name not in self.by_symbol:
            return word
        operator = self._operator(name)
        written = count.isdecimal() and len(count) < 6
        if not written and (count or operator.max_operands != operator.min_operands):
            raise ProgramSyntaxError(f"in prefix form, {name} is followed by its number of operands, as in {name}:2")
        operands = [self._prefix(self._deeper(depth)) for _ in range(int(count or operator.min_operands))]
        return self._share(Step(operator.name, tuple(operands)))

    def _operator(self, name: str) -> Operator:
        if operator := self.operators.get(name) or self.by_symbol.get(name):
            return operator
        place = self.text.rfind(name, 0, self.position)
        raise unknown_name("unknown operator", name, place, self.operators, ProgramSyntaxError)

    def _share(self, step: Step) -> str:
        """An expression that occurs twice is computed once."""
        if step not in self.steps:
            self._append(step)
        return f"#{self.steps.index(step)}"

    def _append(self, step: Step) -> None:
        if len(self.steps) == MAX_STEPS:
            raise ProgramSyntaxError(f"a program has at most {MAX_STEPS} steps")
        self.steps.append(step)

    def _deeper(self, depth: int) -> int:
        if depth == MAX_STEPS:
            raise ProgramSyntaxError(f"a program nests at most {MAX_STEPS} deep")
        return depth + 1

    def _unquote(self, quoted: str) -> str:
        try:
            return json.loads(quoted, strict=False)
        except ValueError:
            raise ProgramSyntaxError(f"the label {excerpt(quoted)} has an escape that JSON does not allow") from None

    def _peek(self) -> str:
        if space := SPACE.match(self.text, self.position):
            self.position = space.end()
        return self.text[self.position : self.position + 1]

    def _take(self, pattern: re.Pattern[str]) -> str:
        self._peek()
        if not (match := pattern.match(self.text, self.position)):
            return ""
        self.position = match.end()
        return match.group()

    def _close(self, bracket: str) -> None:
        if self._peek() != bracket:
            raise self._expected(f"'{bracket}'")
        self.position += 1

    def _expected(self, what: str) -> ProgramSyntaxError:
        found = excerpt(self.text[self.position :]) if self._peek() else "the end of the text"
        return ProgramSyntaxError(f"expected {what} at character {self.position + 1}, found {found}")
