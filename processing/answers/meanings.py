"""Tells the user where a question's word was taken for something of another name."""

from collections.abc import Sequence
from typing import Any

from ..programs.program import excerpt
from ..programs.reading import listed


def understood(
    meanings: Sequence[tuple[str, str]], unnamed: Sequence[str], spare: Sequence[str], carried: Sequence[str]
) -> dict[str, Any]:
    """A result's `meanings`, and the `notes` that say them.

    Args:
        meanings: Words of the question, each with the name that the input has for them.
        unnamed: What the program uses and the question does not name.
        spare: The question's runs of words that name nothing which the program uses.
        carried: What the program takes over from the last question.
    """
    unnamed = list(dict.fromkeys(unnamed))
    is_plain = len(unnamed) == len(spare) == 1
    pairs = dict.fromkeys([*meanings, *zip(spare, unnamed, strict=True)] if is_plain else meanings)
    notes = [f"{excerpt(words)} was taken to mean {name}." for words, name in pairs]
    if unnamed and spare and not is_plain:
        notes.append(f"The question does not name {listed(unnamed)}. Check that it is what you mean.")
    if carried:
        notes.append(f"Carried over from the last question: {'; '.join(dict.fromkeys(carried))}.")
    return {"meanings": [{"words": words, "name": name} for words, name in pairs], "notes": notes}


def runs_of(positions: Sequence[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for at in positions:
        if runs and runs[-1][-1] == at - 1:
            runs[-1].append(at)
        else:
            runs.append([at])
    return runs
