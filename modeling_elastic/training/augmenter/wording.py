"""Makes a question what people type: shorter, misspelled, with other words, with a name or with small talk."""

import random
import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from modeling_elastic.processing.text.interval import MONTHS

_SMALL_WORDS = re.compile(r"\b(?:what (?:was|is|were|are)|the|our|did we have)\b ?", re.IGNORECASE)
_LONG_WORD = re.compile(r"\b[a-z]{6,}\b")
_KEEP_AS_SPELLED = {*MONTHS, "million", "millions", "billion", "billions", "thousand", "thousands", "quarter", "second"}
_WITH_A_NAME = [
    "{q} for {name}",
    "{q} at {name}",
    "for {name}, {q}",
    "{name} {q}",
    "{name}: {q}",
    "{q}, as reported by {name}",
]


@cache
def phrases() -> dict[str, Any]:
    return yaml.load((Path(__file__).parent / "phrases.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)


def roughen(question: str, rng: random.Random, may_name: bool = True, is_follow_up: bool = False) -> str:
    """`may_name` is false for a document that says whose it is: another firm's name would change the question."""
    for kind, chance in (("synonyms", 0.2), ("shortenings", 0.2)):
        if rng.random() < chance and (found := list(_pattern(kind).finditer(question))):
            match = rng.choice(found)
            other = rng.choice(phrases()[kind].get(match[0].lower()) or [match[0]])
            question = f"{question[: match.start()]}{other}{question[match.end() :]}"
    if rng.random() < 0.12:
        question = _SMALL_WORDS.sub("", question).strip() or question
    if rng.random() < 0.08 and (words := [w for w in _LONG_WORD.finditer(question) if w[0] not in _KEEP_AS_SPELLED]):
        word = rng.choice(words)
        at = rng.randrange(word.start() + 1, word.end() - 1)
        question = question[:at] + rng.choice(["", question[at + 1] + question[at]]) + question[at + 1 :]
        question = question[: at + 2] + question[at + 3 :] if len(question) > len(word.string) else question
    if may_name and not is_follow_up and rng.random() < 0.3:
        question = with_a_name(question, rng.choice(phrases()["names"]), rng)
    if rng.random() < (0.03 if is_follow_up else 0.09):
        question = f"{rng.choice(phrases()['openings'])} {question}"
    if rng.random() < 0.07:
        question = f"{question} {rng.choice(phrases()['closings'])}"
    return question.lower().rstrip("?.") if rng.random() < 0.25 else question


def with_a_name(question: str, name: str, rng: random.Random) -> str:
    name = name.split()[0] if rng.random() < 0.4 else name
    if rng.random() < 0.5 and (article := re.search(r"\b(?:was|is|were|are) (the|our)\b", question)):
        return f"{question[: article.start(1)]}{name}'s{question[article.end() :]}"
    bare = question.rstrip("?. ")
    return rng.choice(_WITH_A_NAME).format(q=bare, name=name) + question[len(bare) :]


@cache
def _pattern(kind: str) -> re.Pattern[str]:
    words = sorted(map(str, phrases()[kind]), key=len, reverse=True)
    return re.compile(rf"(?<![\w&])(?:{'|'.join(map(re.escape, words))})(?![\w&])", re.IGNORECASE)
