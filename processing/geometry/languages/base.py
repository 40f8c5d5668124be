"""What the three geometry languages share: their data sets write a program as one run of tokens."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ...programs.language import Language
from ...programs.program import Program, ProgramSyntaxError, Step, excerpt


class GeometryLanguage(Language):
    """Each operator token starts a step, which runs to the next one: `g_minus C_3 N_0 g_half V_0`."""

    operator_tokens: Mapping[str, str] = {}  # where a token differs from the operator's name
    constant_tokens: Mapping[str, str] = {}
    prefixes: Mapping[str, str] = {}  # of numbered operands: "n" for `n0`, to the "N_" of `N_0`
    is_tree = False  # whether steps take earlier steps as operands, so that a program can be one expression

    def parse(self, text: str | Sequence[str], form: str | None = None) -> Program:
        if form is None and isinstance(text, str) and "(" not in text:
            words = text.split()
            if words and (not self.is_tree or any(self._operand(word) != word for word in words)):
                return super().parse(words)
        return super().parse(text, form)

    def parse_tokens(self, tokens: Sequence[str]) -> Program:
        names = {self.operator_tokens.get(name, name): name for name in self.operators}
        steps: list[tuple[str, list[str]]] = []
        for token in tokens:
            if token in names:
                steps.append((names[token], []))
            elif steps:
                steps[-1][1].append(self._operand(token))
            else:
                raise ProgramSyntaxError(f"a {self.name} program starts with an operator, not {excerpt(token)}")
        return tuple(Step(operator, tuple(operands)) for operator, operands in steps)

    def as_program(self, program: Any) -> Program:
        return tuple(program) if program and isinstance(program[0], Step) else self.parse(program)

    def tokens(self, program: Program) -> list[str]:
        return [
            token
            for step in program
            for token in (self.operator_tokens.get(step.operator, step.operator), *map(self._token, step.operands))
        ]

    def notation(self, program: Program) -> str | list[str]:
        return self.tokens(program)

    def format(self, program: Program, form: str = "flat") -> str:
        if form != "flat" and not self.is_tree:
            raise ValueError(f"a {self.name} program is a sequence, not an expression; it has only the flat form")
        return super().format(program, form)

    def identity(self, operand: str) -> Step:
        raise ProgramSyntaxError(f"expected an operator of {self.name}, found {excerpt(operand)}")

    negation = identity

    def _operand(self, token: str) -> str:
        for name, spelling in self.constant_tokens.items():
            if token == spelling:
                return name
        return _with_prefix(token, {theirs: ours for ours, theirs in self.prefixes.items()})

    def _token(self, operand: str) -> str:
        return self.constant_tokens.get(operand) or _with_prefix(operand, self.prefixes)


def _with_prefix(operand: str, prefixes: Mapping[str, str]) -> str:
    prefix = operand.rstrip("0123456789")
    return prefixes[prefix] + operand[len(prefix) :] if prefix in prefixes and prefix != operand else operand


def fill(template: str, operands: Sequence[str]) -> str:
    """Write `operands` in place of the letters a, b, c, ... of an operator's description, bracketed where needed."""

    def operand(letter: re.Match[str]) -> str:
        text = operands[ord(letter[0]) - ord("a")]
        around = f" {template} "[letter.start() : letter.end() + 2 : 2]
        is_atom = re.fullmatch(r"[\w.#]+°?|\|[^|]*\||\w+\([^()]*\)", text) and not re.fullmatch(r"[\d.]+[^\d.°]+", text)
        return text if is_atom or around == "()" or template == letter[0] else f"({text})"

    return re.sub(r"\b[a-e]\b", operand, template)
