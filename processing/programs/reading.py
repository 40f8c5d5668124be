"""Says a program in plain words, from the `words` of its operators.

An operator's `words` are a template over its operands, or a function of them that gives one:

    {0}, {1}     an operand
    {all} {any}  all operands, joined by "and" or by "or"
    {0.label}    what values are listed by, or the column that a written condition tests
    {0.value}    what is listed, or what the condition tests for

The words of an operator that gives values for labels read "VALUE for each LABEL", which is how later steps tell the
two apart. A template that begins with an operand, as "{0} minus {1}" does, is put in brackets inside another.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from .language import Language
from .printer import used_steps
from .program import Operator, Program, step_index

_LONGEST = 500  # Characters of a step that is said again wherever it is used. Sharing could double them at every step.
_FOR_EACH = " for each "
_FIRST_WORD = re.compile(r"^(\(*)([a-z]+)(?= )")
_COMPUTED = ("number", "measure", "values")


@dataclass(frozen=True)
class Phrase:
    text: str
    label: str = ""
    value: str = ""
    is_compound: bool = False  # It needs brackets inside any other phrase.
    trails: bool = False  # It needs them unless it ends a phrase, and is the only step in it.

    def __format__(self, _: str) -> str:
        return self.text

    def bracketed(self) -> "Phrase":
        return Phrase(f"({self.text})", self.label, f"({self.value})")


# An operand that is no step, from the number of its step and its position.
SayOperand = Callable[[int, int], Phrase]
# For a language with conditions: how many of a step's operands its words name, and the others as a clause.
Clause = Callable[[int, Sequence[Phrase]], tuple[int, str]]


def read_aloud(program: Program, operators: Mapping[str, Operator], say: SayOperand) -> str:
    return as_sentence(say_steps(program, operators, say, only=used_steps(program, operators))[len(program) - 1].text)


def as_sentence(text: str) -> str:
    """Only a word that is all in lower case gets a capital, so a name such as iPhone stays as it is."""
    return _FIRST_WORD.sub(lambda found: found[1] + found[2].capitalize(), text)


def say_steps(
    program: Program,
    operators: Mapping[str, Operator],
    say: SayOperand,
    clause: Clause = lambda _, operands: (len(operands), ""),
    only: Sequence[int] = (),
) -> dict[int, Phrase]:
    """By the number of the step."""
    said: dict[int, Phrase] = {}
    for index in only or range(len(program)):
        step = program[index]
        earlier = [at if (at := step_index(operand)) in said else None for operand in step.operands]
        operands = [say(index, k) if at is None else _short(said[at], at) for k, at in enumerate(earlier)]
        named, where = clause(index, operands)
        # "a plus b plus c" needs no brackets.
        first = earlier[0] if earlier else None
        if first is not None and step.operator == program[first].operator in ("add", "multiply"):
            operands[0] = replace(operands[0], is_compound=False)
        steps = sum(at is not None for at in earlier[:named])
        said[index] = _say_step(operators[step.operator], operands[:named], where, steps)
    return said


def listed(texts: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(texts[:-1])} {conjunction} {texts[-1]}" if len(texts) > 1 else "".join(texts)


def say_number(value: float) -> Phrase:
    """Without separators below 10,000, since it may be a year."""
    return Phrase(f"{value + 0.0:,.15g}" if abs(value) >= 10_000 else f"{value + 0.0:.15g}")


def say_constant(language: Language, operand: str) -> Phrase:
    if operand in language.named_constants:
        return Phrase(operand.removeprefix("const_"))
    return say_number(language.constant_value(operand)) if operand.startswith("const_") else Phrase(operand)


def _short(phrase: Phrase, index: int) -> Phrase:
    if len(phrase.text) <= _LONGEST:
        return phrase
    return Phrase(f"the result of step #{index}", phrase.label, f"the result of step #{index}")


def _say_step(operator: Operator, operands: list[Phrase], where: str, steps: int) -> Phrase:
    words = operator.words(*operands) if callable(operator.words) else operator.words
    words = words or f"{operator.name.replace('_', ' ')} of {{all}}"  # A user's own operator.
    last_named = words[words.rfind("{") :] if words.endswith("}") and not where and steps < 2 else ""
    ends = [last_named.startswith(f"{{{k}") for k in range(len(operands))]
    operands = [
        one.bracketed() if one.is_compound or (one.trails and not is_last) else one
        for one, is_last in zip(operands, ends, strict=True)
    ]
    texts = [one.text for one in operands]
    what, for_each, label = (
        part.format(*operands, all=listed(texts), any=listed(texts, "or")) for part in words.partition(_FOR_EACH)
    )
    is_compound = words.startswith("{") and len(operands) > 1 and operator.result in _COMPUTED
    is_function = operator.kind(0) == "number" and not words.startswith("{")
    trails = bool(where) or is_function or "{a" in words or any(one.trails for one in operands)
    for_each = "," + for_each if for_each and ", where " in what.rpartition(")")[2] else for_each
    return Phrase(what + for_each + label + where, label, what + where, is_compound, trails)
