"""Reads the word problems' situations, and expands their choices."""

import random
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

INNERMOST_CHOICE = re.compile(r"\[([^][]*)\]")
_PRONOUNS = {"he": ("he", "his", "him"), "she": ("she", "her", "her")}


@cache
def read_words(name: str) -> dict[str, Any]:
    return yaml.safe_load(files(__package__).joinpath(f"{name}.yaml").read_text(encoding="utf-8"))


def expand(template: str, rng: random.Random, phrases: Mapping[str, str]) -> str:
    """Replaces each <phrase> by its definition, then each [a|b] by one of its options."""
    while "<" in template:
        template = re.sub(r"<(\w+)>", lambda match: phrases[match[1]], template)
    while "[" in template:
        template = INNERMOST_CHOICE.sub(lambda match: rng.choice(match[1].split("|")), template)
    return template


def draw_people(rng: random.Random) -> dict[str, str]:
    """Three names, and the first one's pronouns."""
    people, gender = read_words("situations")["people"], rng.choice(list(_PRONOUNS))
    first = rng.choice(people[gender].split(", "))
    others = [name for names in people.values() for name in names.split(", ") if name != first]
    slots = ("A", "B", "C", "he", "his", "him")
    return dict(zip(slots, (first, *rng.sample(others, 2), *_PRONOUNS[gender]), strict=True))
