"""Problems that were written one by one, with slots for their numbers.

A file lists families and stories. A family has `numbers`, `wordings` and either their `formula` or the reason to
`decline` them. A `story` has `numbers` and `questions`, each a line `formula: question` or `decline: question`.
A slot's numbers are a range such as `2.50..9.00`, drawn with as many decimals, or a list.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from typing import Any

import yaml


@dataclass(frozen=True)
class Wording:
    text: str
    numbers: dict[str, Any]
    formula: str
    decline: str

    def draw_numbers(self, rng: random.Random) -> dict[str, str]:
        """Those of the slots that the text has, as they are written."""
        return {name: _draw(among, rng) for name, among in self.numbers.items() if f"{{{name}}}" in self.text}


def read_wordings(folder: Traversable) -> list[Wording]:
    names = sorted(file.name for file in folder.iterdir() if file.name.endswith(".yaml"))
    entries = (entry for name in names for entry in yaml.safe_load(folder.joinpath(name).read_text(encoding="utf-8")))
    return [wording for entry in entries for wording in _wordings(entry)]


def _wordings(entry: dict[str, Any]) -> Iterator[Wording]:
    numbers = entry.get("numbers", {})
    for line in entry.get("wordings", "").splitlines():
        yield Wording(line, numbers, str(entry.get("formula", "")), entry.get("decline", ""))
    for line in entry.get("questions", "").splitlines():
        formula, _, question = line.partition(": ")
        formula, decline = ("", "item") if formula == "decline" else (formula, "")
        yield Wording(f"{entry['story']} {question}", numbers, formula, decline)


def _draw(among: Any, rng: random.Random) -> str:
    if isinstance(among, list):
        return str(rng.choice(among))
    lowest, highest = among.split("..")
    decimals = len(lowest.partition(".")[2]) * (rng.random() < 0.7)  # People's amounts are often whole.
    return f"{rng.uniform(float(lowest), float(highest)):.{decimals}f}"
