"""Lets the checker drop a line as soon as the model has written it, so that the search is spent on those that hold."""

from functools import cache

from ...programs.program import Program
from ...programs.symbols import Symbols
from ..languages.proving import CONNECTIVES, PROVING
from ..proofs.checker import Line, follows
from ..view.view import GapsProblem
from .proofs import is_checked, written_lines

_LAST_OF_A_LINE = ("congruent", "similar", "parallel", "perpendicular")
_MOST_TERMS = 8


class ProofGuide:
    """A `Guide` for the beam search. It suggests nothing: it only refuses."""

    def __init__(self, problem: GapsProblem, symbols: Symbols) -> None:
        self.problem, self.symbols, self.statement = problem, symbols, problem.content.statement
        self._adds_something = cache(self._adds_something)  # type: ignore[method-assign]
        self._follows = cache(lambda earlier, line: follows(self.statement, sorted(earlier), line))

    def __call__(self, steps: list[list[int]]) -> bool:
        program = self.symbols.decode(steps, lambda index: self.problem.mentions[index].name)
        operators = [step.operator for step in program]
        if not program or operators[0] in CONNECTIVES or not PROVING.operators.keys() >= {*operators}:
            return False
        if len(program) < len(steps):
            return is_checked(self.problem.content, program)
        if program[-1].operands:
            return operators[-1] not in _LAST_OF_A_LINE or self._adds_something(program)
        if operators[-1] not in CONNECTIVES:
            return len(program) == 1 or self._adds_something(program[:-1])
        terms = next(count for count, name in enumerate(reversed(operators)) if name not in CONNECTIVES)
        return operators[-2] not in _LAST_OF_A_LINE and terms < (2 if operators[-1] in _LAST_OF_A_LINE else _MOST_TERMS)

    def _adds_something(self, program: Program) -> bool:
        """Whether the last line follows, and is no earlier line over again."""
        *earlier, line = written_lines(self.problem.content, program)
        return self._is_new(line, earlier) and self._follows(frozenset(earlier), line)

    def _is_new(self, line: Line, earlier: list[Line]) -> bool:
        drawing = self.statement.drawing
        return drawing.allows(line.claim) and all(drawing.key(line.claim) != drawing.key(one.claim) for one in earlier)
