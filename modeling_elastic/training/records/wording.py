"""Chooses among the ways to say a thing, and roughens a question as people type it."""

import random
import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_CHOICE = re.compile(r"\(([^()]*)\)")
_PHRASE = re.compile(r"<([a-z]+)>")
_SMALL_WORDS = re.compile(r"\b(?:the|our|is|was|were|are|a|do|did) ")
_HELPED = re.compile(r"^(do|did|does) (.*) (?:are|were) ", re.IGNORECASE)


class Unfit(Exception):
    """The table lacks what this question needs."""


@cache
def load(name: str) -> Any:
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text(encoding="utf-8"))


def choose(template: str, rng: random.Random) -> str:
    """Settles every `(a|b)`."""
    while (settled := _CHOICE.sub(lambda match: rng.choice(match[1].split("|")), template)) != template:
        template = settled
    return template


def say(template: str, rng: random.Random) -> str:
    """Settles every `(a|b)` and `<phrase>`. Slots stay."""
    phrases = load("wordings")["phrases"]
    while _PHRASE.search(template := choose(template, rng)):
        template = _PHRASE.sub(lambda match: phrases[match[1]], template)
    return template


def plural(noun: str) -> str:
    if noun.endswith("person") and noun != "person":
        return noun.replace("person", "people")
    if noun.endswith(("ss", "sh", "ch", "x", "us")):
        return f"{noun}es"
    if re.search(r"[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    return {"person": "people"}.get(noun, noun if noun.endswith("s") or not noun[-1].isalpha() else f"{noun}s")


def roughen(question: str, rng: random.Random, is_terse: bool) -> str:
    text = re.sub(r" (?=[,:]|'s\b)", "", " ".join(question.split())).strip(" ,")
    text = _HELPED.sub(lambda match: f"{'is' if match[1] == 'does' else 'are'} {match[2]} ", text)
    asks = bool(re.match(r"(?:wh|how|is|are|was|were|do|did|can|could|in wh|on wh)", text))
    if rng.random() < (0.5 if is_terse else 0.03):
        text = _SMALL_WORDS.sub(lambda match: match[0] * (rng.random() < 0.3), text)
    if rng.random() < 0.05 and (long_words := list(re.finditer(r"[A-Za-z]{6,}", text))):
        word = rng.choice(long_words)
        at = rng.randrange(word.start() + 2, word.end() - 1)
        text = (
            text[:at]
            + rng.choice([text[at + 1], text[at + 1] + text[at], text[at] * 2 + text[at + 1]])
            + text[at + 2 :]
        )
    if rng.random() < 0.08:
        text = f"{say('<opening>', rng)} {text}"
    if rng.random() < 0.07:
        text = f"{text} {say('<closing>', rng)}"
    if rng.random() < (0.6 if is_terse else 0.2):
        return text.lower() + "?" * (rng.random() < 0.35)
    return text[:1].upper() + text[1:] + (("?" if asks else rng.choice(".?")) if rng.random() < 0.75 else "")
