"""Vary a geometry problem in ways that keep its program right, and that bring it nearer to what people type."""

import random
import re
import string
from collections.abc import Mapping
from typing import Any

from modeling_elastic.processing.geometry.languages.calculation import CALCULATION
from modeling_elastic.processing.geometry.languages.pgps9k import PGPS9K
from modeling_elastic.processing.geometry.languages.proving import PROVING
from modeling_elastic.processing.geometry.problem import read_problem
from modeling_elastic.processing.geometry.words import read_words
from modeling_elastic.processing.programs.program import Step

Row = dict[str, Any]

WITHOUT_DIAGRAM = 0.5
RESTATED = 0.3
WITHOUT_ELEMENTS = 0.7  # Users have no list of them.
# UniGeo ends a calculation with a blank: "..., then the degree of ∠C is ()".
_BLANK = re.compile(r", [Tt]hen (?P<asked>[^,.]{1,80}?) ?(?:is equal to|is|=)? ?\(\)[^,]{0,12}$")


def perturb(row: Row, rng: random.Random) -> Row:
    """Renames the points and shuffles a proof's elements; at times also drops the diagram or restates the problem."""
    if rng.random() < WITHOUT_DIAGRAM:
        row = row | {"image": b""}
    row = _renamed(row, rng)
    if row["language"] == PROVING.name:
        order = rng.sample(range(len(row["elements"])), len(row["elements"]))
        row = _with_elements(row, [row["elements"][k] for k in order], {old: new for new, old in enumerate(order)})
    if rng.random() >= (WITHOUT_ELEMENTS if row["language"] == PROVING.name else RESTATED):
        return row
    restate = {CALCULATION.name: _asking_to_find, PROVING.name: _without_elements, PGPS9K.name: _without_clauses}
    return restate[row["language"]](row, rng)


def _renamed(row: Row, rng: random.Random) -> Row:
    """The alphabetical order of the names is kept: a gold proof orders the sides of its claims by it."""
    lists = {name: row[name] for name in ("clauses", "elements") if name in row}
    texts = [row["question"], *(text for values in lists.values() for text in values)]
    places = {
        text: {word.start for word in read_words(text) if word.kind == "point" and word.text[0].isalpha()}
        for text in texts
    }
    old = sorted({text[start] for text, starts in places.items() for start in starts})
    new = dict(zip(old, sorted(rng.sample(string.ascii_uppercase, len(old))), strict=True))

    def rename(text: str) -> str:
        return "".join(new[letter] if index in places[text] else letter for index, letter in enumerate(text))

    return (
        row | {"question": rename(row["question"])} | {name: [*map(rename, values)] for name, values in lists.items()}
    )


def _with_elements(row: Row, elements: list[str], moved: Mapping[int, int]) -> Row:
    names = {f"e{old}": f"e{new}" for old, new in moved.items()}
    steps = (
        Step(step.operator, tuple(names.get(name, name) for name in step.operands))
        for step in PROVING.parse(row["program"])
    )
    return row | {"elements": elements, "program": PROVING.format(tuple(steps))}


def _asking_to_find(row: Row, rng: random.Random) -> Row:
    ending = rng.choice([r". Find \g<asked>.", r", find \g<asked>.", r". What is \g<asked>?"])
    return row | {"question": _BLANK.sub(ending, row["question"])}


def _without_elements(row: Row, rng: random.Random) -> Row:
    """The proof over the processor's own proposals, if those hold all of its elements."""
    listed = read_problem(row["question"], elements=row["elements"]).elements
    proposed = read_problem(row["question"]).elements
    moved = {old: new for old, gold in enumerate(listed) for new, other in enumerate(proposed) if gold.same_as(other)}
    return _with_elements(row, [], moved) if len(set(moved.values())) == len(listed) else row


def _without_clauses(row: Row, rng: random.Random) -> Row:
    """The measurements as part of the question and no word on lines, if that leaves the values in their order."""
    stated = [clause for clause in row["clauses"] if not clause.startswith(("line", r"\odot"))]
    if not stated:
        return row
    sentences = [f"{', '.join(stated)}.", row["question"]]
    values = [value.text for value in read_problem(row["question"], row["clauses"]).values]
    for question in map(" ".join, (sentences, sentences[::-1])):
        if [value.text for value in read_problem(question).values] == values:
            return row | {"question": question, "clauses": []}
    return row
