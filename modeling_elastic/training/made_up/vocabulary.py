"""Reads the word problems' situations, and expands their choices."""

import random
import re
from collections.abc import Mapping

INNERMOST_CHOICE = re.compile(r"\[([^][]*)\]")


def expand(template: str, rng: random.Random, phrases: Mapping[str, str]) -> str:
    """Replaces each <phrase> by its definition, then each [a|b] by one of its options."""
    while "<" in template:
        template = re.sub(r"<(\w+)>", lambda match: phrases[match[1]], template)
    while "[" in template:
        template = INNERMOST_CHOICE.sub(lambda match: rng.choice(match[1].split("|")), template)
    return template
