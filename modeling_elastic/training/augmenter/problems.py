"""Multiplies a written problem of arithmetic or geometry: fresh numbers, one in words, or one taken away."""

import math
import random
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from modeling_elastic.processing.programs.program import Operator, Program
from modeling_elastic.processing.text.numerals import YEAR, spell_in_words

Row = dict[str, Any]

_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
_IN_A_FORMULA = re.compile(r"(?<![\d:])\d++(?:\.\d+)?(?!:)")
# Digits that are only part of a value: a time, a fraction, a power, an ordinal, 2.5k, 3 dozen, 49π, a stated π.
_BEFORE_A_PART = re.compile(r"(?:[:/^√.a-z]|\d ?/ |(?:π|\bpi\b)\D{0,16})$", re.IGNORECASE)
_AFTER_A_PART = re.compile(
    r":\d| ?/ ?\d|[ -]\d+/| ?[¼-¾⅐-⅞π√]| and (?:a |\d+/)|(?:st|nd|rd|th|k)\b| (?:for|as) (?:π|pi\b)"
    r"| ?(?:[ap]\.?m|o'clock|pi|dozen|hundred|thousand|million|billion|grand)\b",
    re.IGNORECASE,
)
_BEFORE_A_WORD = re.compile(r" [a-z]{3}")
_BEFORE_A_PLURAL = re.compile(r" (?!(?:times|plus|minus|less|was|has|gives|makes|equals)\b)[a-z]{2,}s\b")
_SENTENCE_END = re.compile(r"(?<=[a-z\d%°]{2}[.?!]) (?=[A-Z])")
_VAGUE = ("some", "some", "several", "a few", "a number of")
_TRIES = 12
_IN_WORDS = 0.12
_SMALL = 10  # Twice in a formula, such a number may be a constant too.


@dataclass(frozen=True)
class Subject:
    """How the written formulas of one subject become programs. Both functions raise `ValueError` where they cannot.

    Args:
        view: The `language` of a processor that can learn them. GAPS's has none.
        operators: Those of `steps`. They keep their signs.
        steps: A formula's steps, whose operands are earlier steps, `pi` and plain numbers.
        label: A row's `program` and `answer`, from its question and its formula.
        fixed: Numbers that stay as they are, since they may be facts of the subject.
        blank: Other keys of every row.
    """

    view: str | None
    operators: Mapping[str, Operator]
    steps: Callable[[str], Program]
    label: Callable[[str, str], Row]
    fixed: frozenset[float]
    blank: Row = field(default_factory=dict)

    def vary(self, row: Row, rng: random.Random) -> Row:
        if not row["formula"]:
            return row
        free = self._free_numbers(row)
        fresh, question = self._draw(row, free, rng), row["question"]
        spelled = rng.choice(free) if free and rng.random() < _IN_WORDS else None
        for number in reversed(free):
            value = fresh[_value(number)]
            can_spell = number is spelled and value.is_integer() and value < 100 and _stands_alone(number)
            written = spell_in_words(int(value)) if can_spell else _written_like(number[0], value)
            question = question[: number.start()] + written + question[number.end() :]
        formula = _IN_A_FORMULA.sub(lambda old: _respelled(old, fresh), row["formula"])
        return row | {"question": question, "formula": formula} | self.label(question, formula)

    def make_unanswerable(self, row: Row, rng: random.Random) -> Row | None:
        """The row without a figure that it needs. `None` where the rest may still have an answer."""
        if not row["program"] or not (free := self._free_numbers(row)):
            return None
        number, text = rng.choice(free), row["question"]
        first, *later = _SENTENCE_END.split(text)  # The first names the people and the things.
        facts = [one for one in later[:-1] if _NUMBER.findall(one) == [number[0]] and "?" not in one]
        # Of three figures, the other two would pose a problem of their own.
        if facts and len(_NUMBER.findall(text)) == len(_IN_A_FORMULA.findall(row["formula"])) == 2:
            question = " ".join([first, *(one for one in later if one != facts[0])])
        elif _stands_alone(number) and _BEFORE_A_PLURAL.match(text, number.end()):
            vague = rng.choice(_VAGUE) if number.start() else rng.choice(_VAGUE).capitalize()
            question = text[: number.start()] + vague + text[number.end() :]
        else:
            return None
        without = dict.fromkeys(("formula", "program", "answer"), "")
        return row | without | {"id": f"{row['id']}-unanswerable", "question": question, "decline": "item"}

    def _free_numbers(self, row: Row) -> list[re.Match[str]]:
        """Those that the formula uses, and that mean one thing only."""
        text, numbers = row["question"], list(_NUMBER.finditer(row["question"]))
        printed, used = list(map(_value, numbers)), list(map(float, _IN_A_FORMULA.findall(row["formula"])))
        return [
            number
            for number, value in zip(numbers, printed, strict=True)
            if printed.count(value) == 1
            and (used.count(value) == 1 or (value in used and value > _SMALL))
            and value not in {0, *self.fixed}
            and not re.fullmatch(YEAR, number[0])
            and not _BEFORE_A_PART.search(text, max(number.start() - 20, 0), number.start())
            and not _AFTER_A_PART.match(text, number.end())
        ]

    def _draw(self, row: Row, free: list[re.Match[str]], rng: random.Random) -> dict[float, float]:
        """New values by the old ones. They change one at a time, since few joint draws leave a quotient whole."""
        steps, fresh = self.steps(row["formula"]), {_value(number): _value(number) for number in free}
        taken = {*self.fixed, *map(_value, _NUMBER.finditer(f"{row['question']} {row['formula']}"))}
        sense = self._sense(steps, fresh)
        for number in rng.sample(free, len(free)):
            for _ in range(_TRIES):
                value = _near(number[0], rng)
                if value not in taken and self._sense(steps, fresh | {_value(number): value}) == sense != []:
                    fresh[_value(number)] = value
                    taken.add(value)
                    break
        return fresh

    def _sense(self, steps: Program, fresh: Mapping[float, float]) -> list[tuple[bool, ...]]:
        """What must stay true of each step: its sign, its side of 1, and whether it is whole."""
        values: list[float] = []

        def operand(name: str) -> float:
            if name[0] == "#":
                return values[int(name[1:])]
            value = math.pi if name == "pi" else float(name)
            return math.copysign(fresh.get(abs(value), value), value)

        try:
            for step in steps:
                values.append(self.operators[step.operator].function(*map(operand, step.operands)))
        except (ValueError, ArithmeticError):
            return []
        return [(value > 0, value < 0, abs(value) < 1, round(value, 6) % 1 == 0) for value in values]


def _value(number: re.Match[str]) -> float:
    return float(number[0].replace(",", ""))


def _near(printed: str, rng: random.Random) -> float:
    """From half to twice it, as round as it is, and on its side of 1 and of 100."""
    digits = printed.replace(",", "")
    value, decimals = float(digits), len(digits.partition(".")[2])
    unit = 10.0**-decimals if decimals else max(10 ** (len(digits) - len(digits.rstrip("0"))) // 2, 1)
    new = round(round(value * 2 ** rng.uniform(-1, 1) / unit) * unit, decimals)
    return float(new) if all((new < edge) == (value < edge) for edge in (unit, 1, 100)) else value


def _written_like(printed: str, value: float) -> str:
    return f"{value:{',' * (',' in printed)}.{len(printed.partition('.')[2])}f}"


def _respelled(old: re.Match[str], fresh: Mapping[float, float]) -> str:
    return f"{fresh[float(old[0])]:.12g}" if float(old[0]) in fresh else old[0]


def _stands_alone(number: re.Match[str]) -> bool:
    before = number.string[max(number.start() - 1, 0) : number.start()]
    return before in " " and bool(_BEFORE_A_WORD.match(number.string, number.end()))
