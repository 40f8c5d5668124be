"""Draws rows from the wordings. A slot is found again among the values that the processor reads from the text."""

import itertools
import random
import re
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from modeling_elastic.processing.geometry.languages.calculation import CALCULATION
from modeling_elastic.processing.geometry.languages.pgps9k import PGPS9K
from modeling_elastic.processing.geometry.problem import GeometryProblem, read_problem
from modeling_elastic.processing.programs.program import ProgramExecutionError
from modeling_elastic.training.made_up.families import Wording, read_wordings
from modeling_elastic.training.made_up.vocabulary import expand
from modeling_elastic.training.school.formulas import calculation, equations, is_equation, slots_of
from modeling_elastic.training.school.styles import finished, in_some_style, with_facts_in_order, without_a_fact

Row = dict[str, Any]

_MOST_TRIES = 200
_INCOMPLETE_SHARE = 0.04  # Of the wordings that list their facts.
_EXTRAS = {"openers": 0.1, "closers": 0.08, "about_pi": 0.3}
_SLOT = re.compile(r"\{([a-z])\}")


def make_school_problems(count: int, seed: int) -> list[Row]:
    """Rows for a processor with `plain_wording` and `extra_operators`.

    Those with an unknown, such as `2x + 10`, are in PGPS9K's language.
    """
    rng, pool = random.Random(f"school {seed}"), wordings()
    rounds = itertools.chain.from_iterable(rng.sample(pool, len(pool)) for _ in itertools.count())
    return [make_row(next(rounds), rng) | {"id": f"school-{seed}-{index}"} for index in range(count)]


@cache
def wordings() -> list[Wording]:
    written = read_wordings(files(__package__).joinpath("wordings"))
    return [replace(wording, numbers=_shared()["numbers"] | wording.numbers) for wording in written]


def make_row(wording: Wording, rng: random.Random) -> Row:
    needed = slots_of(wording.formula) if wording.formula else []
    is_incomplete = rng.random() < _INCOMPLETE_SHARE
    for _ in range(_MOST_TRIES):
        text, decline = in_some_style(_with_extras(wording, rng), rng, _shared()["phrases"]), wording.decline
        if is_incomplete and (shorter := without_a_fact(text, needed, rng)):
            text, decline = shorter, "item"
        text = finished(with_facts_in_order(text, rng), rng)
        numbers = replace(wording, text=text).draw_numbers(rng)
        ascending = [float(numbers[slot]) for slot in "ijk" if slot in numbers]
        if ascending != sorted(set(ascending)):
            continue
        question, starts = _filled(text, numbers)
        row: Row = {"question": question, "table": [], "context": "", "numbers": [], "image": b"", "options": []}
        row |= {"language": CALCULATION.name, "program": "", "answer": "", "category": "", "decline": decline}
        try:
            problem = read_problem(question, plain_wording=True)
            return row if decline else row | _labels(wording.formula, problem, {slot: starts[slot] for slot in needed})
        except (ValueError, ArithmeticError, ProgramExecutionError):
            continue  # These numbers fit no figure.
    raise ValueError(f"No problem can be made of the wording {wording.text!r}.")


@cache
def _shared() -> dict[str, Any]:
    return yaml.safe_load(files(__package__).joinpath("phrases.yaml").read_text(encoding="utf-8"))


def _with_extras(wording: Wording, rng: random.Random) -> str:
    extras = {name: expand(rng.choice(_shared()[name]), rng, {}) * (rng.random() < p) for name, p in _EXTRAS.items()}
    closer = extras["about_pi"] * bool(re.search("disc|rim|pi|cone", wording.formula)) or extras["closers"]
    end = "" if wording.text[-1] in ".?" else rng.choice([".", ".", "?", "?", "." * bool(closer)])
    return f"{extras['openers']} {wording.text}{end} {closer}"


def _filled(text: str, numbers: dict[str, str]) -> tuple[str, dict[str, int]]:
    """The question, and where each slot first stands."""
    starts: dict[str, int] = {}
    while slot := _SLOT.search(text):
        starts.setdefault(slot[1], slot.start())
        text = text[: slot.start()] + numbers[slot[1]] + text[slot.end() :]
    return text, starts


def _labels(formula: str, problem: GeometryProblem, starts: dict[str, int]) -> Row:
    words = [problem.parts[0][value.index or 0] for value in problem.values]
    places = {slot: k for slot, at in starts.items() for k, word in enumerate(words) if word.start <= at < word.end}
    if len(places) < len(starts):
        raise ValueError("a slot is not read as a value")
    if is_equation(formula):
        program = equations(formula, places)
        answer = PGPS9K.execute(program, numbers=[value.text for value in problem.values])
        labels = {"language": PGPS9K.name, "program": PGPS9K.format(program)}
    else:
        program = calculation(formula, places, problem.numbers)
        answer, labels = CALCULATION.execute(program, numbers=problem.numbers), {"program": CALCULATION.format(program)}
    if float(answer) <= 0:
        raise ValueError("no such figure")
    return labels | {"answer": f"{float(answer):.10g}"}
