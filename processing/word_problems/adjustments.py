"""Holds candidates to what a word problem says of π and of rounding."""

import math
import re
from collections.abc import Sequence

from ..answers.ranking import Candidate
from ..programs.program import Step, step_index
from ..views.mentions import Mention
from .language import ROUNDING, WITH_PI
from .quantities import object_to_a_part

_NEAREST_WHOLE = re.compile(r"\bnearest (?:whole|integer|dollar|pound|euro|minute|hour|day|year)\b", re.IGNORECASE)
_LEAST_SHARE = 0.02  # Of the unrounded program's probability. Below it, up or down is a guess.


def use_stated_pi(candidate: Candidate, stated: Sequence[Mention]) -> bool:
    """Whether its program was rewritten. `stated` holds 3.14, or 22 and 7."""
    old = list(zip(candidate.program, candidate.mentions, strict=True))
    if not any(step.operator in WITH_PI or "const_pi" in step.operands for step, _ in old):
        return False
    candidate.program, candidate.mentions = (), []

    def add(operator: str, *operands: tuple[str, Mention | None]) -> tuple[str, None]:
        candidate.program += (Step(operator, tuple(name for name, _ in operands)),)
        candidate.mentions.append([mention for _, mention in operands])
        return f"#{len(candidate.program) - 1}", None

    parts = [(mention.name, mention) for mention in stated]
    pi = add("divide", *parts) if len(parts) == 2 else parts[0]
    results: list[tuple[str, None]] = []
    for step, mentions in old:
        operands = (
            pi if name == "const_pi" else (name, mention) if (k := step_index(name)) is None else results[k]
            for name, mention in zip(step.operands, mentions, strict=True)
        )
        result = add(step.operator, *operands)
        is_built_in = step.operator in WITH_PI
        results.append(add("multiply", add("divide", result, ("const_pi", None)), pi) if is_built_in else result)
    return True


def favour_rounding(candidates: Sequence[Candidate], text: str) -> None:
    """Where a whole number is asked for, a program with a broken value trades places with those that round it."""
    ways = ("round",) if _NEAREST_WHOLE.search(text) else ("ceil", "floor")
    sound = [one for one in candidates if isinstance(one.answer, float) and not one.objection]
    for broken in (one for one in sound if one.program[-1].operator not in ROUNDING):
        if "round" not in ways and not object_to_a_part(text, broken.answer):
            continue
        rounded = [one for one in sound if one.program[-1].operator in ways and _rounds(one, broken.answer)]
        total = sum(one.probability for one in rounded)
        if _LEAST_SHARE * broken.probability < total < broken.probability:
            for one in rounded:
                one.probability *= broken.probability / total
            broken.probability = total


def _rounds(candidate: Candidate, value: float) -> bool:
    index = step_index(candidate.program[-1].operands[0])
    return index is not None and math.isclose(candidate.values[index], value)
