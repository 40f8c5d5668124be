"""Lets the checker drop a line as soon as the model has written it, so that the search is spent on those that hold."""

from functools import cache
from itertools import zip_longest

from ...programs.program import Program
from ...programs.symbols import Symbols
from ..languages.proving import CONNECTIVES, PROVING
from ..proofs.checker import Line, follows
from ..proofs.claims import Claim, is_number, orders
from ..proofs.rules import ALGEBRAIC, RESTATING, RULES, TRANSITIVE
from ..view.view import GapsProblem
from .proofs import is_checked, written_lines

_LAST_OF_A_LINE = ("congruent", "similar", "parallel", "perpendicular")
_MOST_TERMS = 8


def _kind(part: str) -> str:
    return "number" if is_number(part) else part[0] if part[0] in "∠△" else "segment"


def _shape(claim: Claim) -> tuple[str, ...]:
    pairs = zip_longest(map(_kind, claim.parts), claim.signs)
    return tuple(token for pair in pairs for token in pair if token)


# How a line may begin, for each reason that only rules define.
_BEGINNINGS = {
    (rule.reason, _shape(claim)[:length])
    for rule in RULES
    for claim in orders(rule.conclusion)
    for length in range(1, len(_shape(claim)) + 1)
}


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
        if not all(one[0] == "e" or one in PROVING.constants for step in program for one in step.operands):
            return False  # A model without a type classifier may point at a value.
        if len(program) < len(steps):
            return is_checked(self.problem.content, program)
        if program[-1].operands:
            is_whole = operators[-1] in _LAST_OF_A_LINE
            return self._may_go_on(program) and (not is_whole or self._adds_something(program))
        if operators[-1] not in CONNECTIVES:
            return len(program) == 1 or self._adds_something(program[:-1])
        return operators[-2] not in _LAST_OF_A_LINE and self._may_go_on(program[:-1], CONNECTIVES[operators[-1]][1])

    def _may_go_on(self, program: Program, *sign: str) -> bool:
        """Whether the last line, with this sign after it, has a shape that its reason can give."""
        start = max(index for index, step in enumerate(program) if step.operator not in CONNECTIVES)
        ((claim, reason),) = written_lines(self.problem.content, program[start:])
        if len(claim.parts) > _MOST_TERMS or (sign == ("≅",) and claim.signs):
            return False
        if reason in ALGEBRAIC + RESTATING + TRANSITIVE:
            return len({*map(_kind, claim.parts)} - {"number"}) <= 1
        return (reason, (*_shape(claim), *(one.replace("≅", "=") for one in sign))) in _BEGINNINGS

    def _adds_something(self, program: Program) -> bool:
        """Whether the last line follows, and is no earlier line over again."""
        *earlier, line = written_lines(self.problem.content, program)
        return self._is_new(line, earlier) and self._follows(frozenset(earlier), line)

    def _is_new(self, line: Line, earlier: list[Line]) -> bool:
        drawing = self.statement.drawing
        return drawing.allows(line.claim) and all(drawing.key(line.claim) != drawing.key(one.claim) for one in earlier)
