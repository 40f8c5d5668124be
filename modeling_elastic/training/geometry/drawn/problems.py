"""Pairs the pictures with wordings and numbers."""

import itertools
import random
from collections.abc import Sequence
from typing import Any

from modeling_elastic.processing.geometry.languages.calculation import CALCULATION
from modeling_elastic.training.geometry.drawn.canvas import STYLES, Style, draw
from modeling_elastic.training.geometry.drawn.figures import FAMILIES, Family

Row = dict[str, Any]
_Picture = tuple[Family, str, dict[str, str], bytes]  # With its variant and its points' names.

# Training goes round the same pictures, whatever its seed, so that the vision backbone has few to read.
TRAINING_PICTURES = 1540
_WITHOUT_PICTURE = 0.08
_VARIANTS = [(family, variant) for family in FAMILIES for variant in family.programs]
_OPENINGS = ("", "", "in the figure, ", "in the diagram, ", "as shown in the figure, ")
_QUESTIONS = ("{}. Find {}.", "{}. What is {}?", "{}, find {}.", "{}. Calculate {}.", "{}. Work out {}.")


def make_drawn_problems(count: int, seed: int, held_out: bool = False, styles: Sequence[Style] = STYLES) -> list[Row]:
    """Rows like the `unigeo-calculation` reader's, with each family's variants in turn.

    Those that are `held_out` have new pictures for each seed. Of the others, a few have lost their picture and are to
    be declined.
    """
    rng = random.Random(f"drawn {seed} {held_out}")
    pictures = [
        _picture(*_VARIANTS[index % len(_VARIANTS)], f"{seed} {index}" if held_out else str(index), styles)
        for index in range(count if held_out else min(count, TRAINING_PICTURES))
    ]
    rows = []
    for index, (family, variant, names, image) in zip(range(count), itertools.cycle(pictures)):
        row = {"id": f"drawn-{seed}-{index}", "image": image, **_problem(family, variant, names, rng)}
        if not (held_out or family.has_usual_reading) and rng.random() < _WITHOUT_PICTURE:
            row |= {"image": b"", "program": "", "answer": "", "decline": "item"}
        rows.append(row)
    return rows


def _picture(family: Family, variant: str, seed: str, styles: Sequence[Style]) -> _Picture:
    rng = random.Random(f"picture {seed}")
    letters = rng.choice(["ABCDEF", "ABCDEF", "PQRSTU", "KLMNXY", "DEFGHJ", "UVWXYZ"])
    names = dict(zip("ABCDEF", rng.sample(letters[:3], 3) + list(letters[3:]), strict=True)) | {"O": "O"}
    return family, variant, names, draw(family.sketch(variant, rng), names, rng.choice(styles), rng)


def _problem(family: Family, variant: str, names: dict[str, str], rng: random.Random) -> Row:
    given, target = rng.choice(_OPENINGS) + rng.choice(family.givens), rng.choice(family.targets)
    while True:  # Until no two variants have the same answer.
        numbers = [float(rng.choice(values)) for values in family.ranges]
        answers = {name: CALCULATION.execute(program, numbers=numbers) for name, program in family.programs.items()}
        if len(set(answers.values())) == len(answers):
            break
    question = rng.choice(_QUESTIONS).format(given, target).format(*map(int, numbers), **names)
    return {
        "question": question[0].upper() + question[1:],
        "numbers": [],
        "options": [],
        "language": CALCULATION.name,
        "program": family.programs[variant],
        "answer": f"{answers[variant]:.10g}",
        "category": "",
        "kind": family.kind,
    }
