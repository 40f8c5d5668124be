"""Reads the domains and wordings, and expands their choices."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from modeling_elastic.training.made_up.grid import Label, Relation

INNERMOST_CHOICE = re.compile(r"\[([^][]*)\]")
VAGUE_WORDS = {"total", "other", "average", "amount", "from", "with", "less", "year", "number", "balance"}


@dataclass(frozen=True)
class Domain:
    weight: int
    entities: list[tuple[str, str, str]]  # noun, preposition, name of the pool
    metrics: list[Label]
    relations: tuple[Relation, ...]


@cache
def read_words(name: str) -> dict[str, Any]:
    return yaml.safe_load(files(__package__).joinpath(f"{name}.yaml").read_text(encoding="utf-8"))


@cache
def domains() -> list[Domain]:
    return [
        Domain(
            weight=entry.get("weight", 1),
            entities=[_entity(line) for line in entry["entities"]],
            metrics=[_metric(line) for line in entry["metrics"]],
            relations=tuple(_relation(line) for line in entry.get("relations", ())),
        )
        for entry in read_words("domains")["domains"]
    ]


@cache
def labels_in(listing: str) -> list[Label]:
    """The labels of a list such as "Rent, Travel/trips"."""
    spellings = [tuple(entry.split("/")) for entry in listing.split(", ")]
    return [Label(names[0], names) for names in spellings]


def _entity(line: str) -> tuple[str, str, str]:
    noun, preposition, pool = re.split("[,:] ", line)
    return noun, preposition, pool


def _metric(line: str) -> Label:
    listing, measure, *clauses = line.split("; ")
    names = tuple(listing.split(", "))
    kind, _, unit = measure.partition(" ")
    return Label(names[0], names, key=names[0], kind=kind, unit=unit, clauses=tuple(clauses))


def _relation(line: str) -> Relation:
    formula, wordings = line.split(": ")
    first, sign, second = re.split(r" ([-+*/~]) ", formula)
    listing, *clauses = wordings.split("; ")
    return Relation(first, sign, second, tuple(listing.split(", ")), tuple(clauses))


def expand(template: str, rng: random.Random, phrases: Mapping[str, str] | None = None) -> str:
    """Replaces each <phrase> by its definition, then each [a|b] by one of its options."""
    definitions = phrases or read_words("wordings")["phrases"]
    while "<" in template:
        template = re.sub(r"<(\w+)>", lambda match: definitions[match[1]], template)
    while "[" in template:
        template = INNERMOST_CHOICE.sub(lambda match: rng.choice(match[1].split("|")), template)
    return template


def listed(words: Sequence[str]) -> str:
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} and {words[-1]}"


def plural(noun: str) -> str:
    if noun.endswith("ies"):
        return noun
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "ch")) else "s")


def singular(noun: str) -> str:
    return re.sub("(?<=[a-rt-z]{2})s$|(?<=ch)es$|(?<=to)es$", "", re.sub("(?<=[rt])ies$", "y", noun))


def in_sentence(name: str) -> str:
    """A label as it reads within a sentence: lower case, except for abbreviations."""
    return name if name[1:2].isupper() or name[1:2] == "&" else name[:1].lower() + name[1:]


def with_short_names(labels: Sequence[Label]) -> list[Label]:
    """Lets each label also go by its singular, and by its first or last words where no other label has them."""
    words = [re.findall(r"[\w&'-]+", label.names[0]) for label in labels]
    stems = [{singular(word.lower()) for word in own} for own in words]
    named = []
    for index, (label, own) in enumerate(zip(labels, words, strict=True)):
        others = set().union(*stems[:index], *stems[index + 1 :])
        short = [
            " ".join(part)
            for part in (own[:1], own[:2], own[-2:], own[-1:])
            if 0 < len(part) < len(own) <= 2 * len(part) + 1
            and all(len(word) > 3 and word.isalpha() for word in part)
            and not part[-1].endswith(("ed", "al"))
            and not {singular(word.lower()) for word in part} & (others | VAGUE_WORDS)
        ]
        names = tuple(dict.fromkeys([*label.names, singular(label.names[0]), *short]))
        named.append(Label(label.text, names, label.key, label.kind, label.unit, label.clauses))
    return named
