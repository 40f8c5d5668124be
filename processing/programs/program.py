"""The one structure behind every program, whatever its language or text form."""

import difflib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np

VALUES = "series|values"  # the kind of an operand that is a labelled row or column, or a step that gives one
MAX_STEPS = 100  # also the deepest nesting of brackets; the longest MathQA program has 55 steps
MAX_CHARACTERS = 20_000  # of a program's text, read or written
_MOST_COMPARED = 5000  # names


class ProgramSyntaxError(ValueError):
    """The text is not a program of this language, or is past a size limit."""


class ProgramExecutionError(ValueError):
    """A step of a well-formed program has no value. The message names the step."""


@dataclass(frozen=True)
class Step:
    """An operator and its operands: earlier steps (`#0`), constants, mentions (`n0`, `12%`) or a series' label."""

    operator: str
    operands: tuple[str, ...]


Program = tuple[Step, ...]


@dataclass(frozen=True)
class Operator:
    """All that the grammar, the executor, the printer and the docs know about an operator."""

    name: str
    min_operands: int
    max_operands: int | None  # None: any number
    function: Callable[..., Any]
    kinds: tuple[str, ...] = ("number",)  # by position; the last holds for all further ones; "a|b" takes either
    commutative: bool = False
    symbol: str | None = None  # printed between two operands; without one, the operator prints as a call
    description: str = ""
    result: str = "number"  # the kind of its value, as an operand of later steps
    words: str | Callable[..., Any] = ""  # how a reading says it; `reading.py` has the rules

    def kind(self, position: int) -> str:
        return self.kinds[min(position, len(self.kinds) - 1)]

    def accepts(self, count: int) -> bool:
        return self.min_operands <= count and (self.max_operands is None or count <= self.max_operands)

    @property
    def arity(self) -> str:
        """The number of operands, in words."""
        if self.max_operands is None:
            return f"{self.min_operands} or more"
        if self.max_operands == self.min_operands:
            return str(self.min_operands)
        return f"{self.min_operands} to {self.max_operands}"


def step_index(operand: str) -> int | None:
    """`#2` gives 2; an operand that refers to no step gives None."""
    digits = operand[1:]
    return int(digits) if operand[:1] == "#" and digits.isdecimal() and len(digits) < 10 else None


def excerpt(text: str, length: int = 40) -> str:
    """Someone's text, made short and printable for a message."""
    return repr(text if len(text) <= length else text[:length] + "...")


def unknown_name(
    problem: str, name: str, place: int, known: Iterable[str], error: type[ValueError] = ValueError
) -> ValueError:
    """For a name that a typed program has at `place`, from 0. It lists the nearest, or else the first."""
    by_spelling = {one.casefold(): one for one in islice(known, _MOST_COMPARED)}
    close = difflib.get_close_matches(name.casefold(), by_spelling, 3, 0.6)
    close = list(dict.fromkeys([*close, *(one for one in by_spelling if name.casefold() in one)]))[:3]
    shown = ", ".join(excerpt(by_spelling[one]) for one in close or islice(by_spelling, 8))
    advice = f"the nearest: {shown}" if close else f"it has {shown}{', ...' * (len(by_spelling) > 8)}"
    return error(f"{problem} {excerpt(name)} at character {place + 1}{f'; {advice}' * bool(shown)}")


def spell_number(value: float) -> str:
    """A number as a program spells it: in full, with no separators and no rounding noise."""
    return np.format_float_positional(value + 0.0, precision=15, fractional=False, trim="-")
