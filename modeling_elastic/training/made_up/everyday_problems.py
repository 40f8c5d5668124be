"""Everyday word problems: the wordings in `everyday/`, with new numbers, as people type them."""

import math
import random
import re
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from modeling_elastic.processing.programs.program import Program, Step, spell_number
from modeling_elastic.processing.text.numerals import spell_in_words
from modeling_elastic.processing.word_problems.language import MATHQA, in_usual_order
from modeling_elastic.training.made_up.families import Wording, read_wordings
from modeling_elastic.training.made_up.vocabulary import draw_people, expand

_TRIES = 30
_TERM = re.compile(r"\b(?:[a-z]|pi|\d+(?:\.\d+)?)\b")
_SLOT = re.compile(r"(?P<sign>\$)?\{(?P<name>[a-z])\}(?P<percent>%)?")
_SENTENCE_END = re.compile(r"(?<=[.?!]) ")
_CURRENCIES = ("${}",) * 6 + ("£{}", "£{}", "€{}", "{} dollars", "{} dollars", "{} euros", "{} bucks", "{}")
_PERCENTS = ("{}%",) * 6 + ("{} percent", "{} percent", "{} per cent")
_OPENINGS = ("Quick question:", "Hi,", "Please help:", "Can you help?", "Question:", "Ok so", "Solve this.", "Hey!")
_CLOSINGS = ("Thanks!", "please", "Thank you.", "Show the working.", "Round if needed.", "Just the number.")
_SMALL_WORDS = re.compile(r"\b(?:the|an?|is|are|do|does|will|there) ")
_LONG_WORD = re.compile(r"\b[a-z]{6,}\b")
_PARTS = {3: "third", 4: "quarter", 5: "fifth", 6: "sixth", 8: "eighth", 10: "tenth"}
_INCOMPLETE_SHARE = 0.04
_USUAL_WORDS = 30


def make_everyday_problems(count: int, seed: int) -> list[dict[str, Any]]:
    """Rows with exact programs in the mathqa language, or with the reason to `decline`."""
    rng = random.Random(seed)
    rows: list[dict[str, str]] = []
    # People ask short questions most.
    wordings = [one for one in all_wordings() for _ in range(max(_USUAL_WORDS // len(one.text.split()), 1))]
    while len(rows) < count:
        posed = (pose(wording, rng) for wording in rng.sample(wordings, min(len(wordings), count - len(rows))))
        rows += filter(None, posed)
    blank = {"dataset": "jsonl", "table": [], "context": "", "answer": ""}
    return [{"id": f"everyday-{seed}-{number}", **blank, **row} for number, row in enumerate(rows)]


@cache
def all_wordings() -> list[Wording]:
    return read_wordings(files(__package__).joinpath("everyday"))


def pose(wording: Wording, rng: random.Random) -> dict[str, str] | None:
    """None if no draw gives different numbers and positive steps."""
    wording = _with_a_fraction(wording, rng)
    text = expand(wording.text, rng, {})
    slots = list(dict.fromkeys(match["name"] for match in _SLOT.finditer(text)))
    program = _program(wording.formula, tuple(slots)) if wording.formula else ()
    for _ in range(_TRIES):
        numbers = wording.draw_numbers(rng)
        values = [float(numbers[slot]) * (12 if f"{{{slot}}} dozen" in text else 1) for slot in slots]
        if len(set(values)) == len(values) and _is_sound(program, values):
            break
    else:
        return None
    if program and rng.random() < _INCOMPLETE_SHARE and (rest := _without_a_fact(text, wording.formula, rng)):
        return {"question": _type(rest, numbers, rng), "program": "", "decline": "item"}
    # By value, since MathQA's n0, n1, ... pass over numbers in words.
    literals = {f"n{index}": spell_number(value) for index, value in enumerate(values)}
    steps = tuple(Step(step.operator, tuple(literals.get(one, one) for one in step.operands)) for step in program)
    return {"question": _type(text, numbers, rng), "program": MATHQA.format(steps), "decline": wording.decline}


def _with_a_fraction(wording: Wording, rng: random.Random) -> Wording:
    """A slot `f` of decimals below one is as often "3/4" or "three quarters"."""
    among = wording.numbers.get("f")
    if not isinstance(among, list) or max(among) >= 1 or "{f} of" not in wording.text or rng.random() < 0.2:
        return wording
    parts = rng.choice([*_PARTS, 3, 4, 4])
    taken = rng.choice([number for number in range(1, parts) if math.gcd(number, parts) == 1])
    if rng.random() < 0.5 and wording.numbers.keys().isdisjoint("yz"):
        written, term = "{y}/{z}", "(y / z)"
    elif taken == 1:
        written, term = f"{rng.choice(['a' + 'n' * (parts == 8), 'one'])} {_PARTS[parts]}", f"(1 / {parts})"
    else:
        written, term = f"{spell_in_words(taken)}{rng.choice(' -')}{_PARTS[parts]}s", f"({taken} / {parts})"
    text, formula = wording.text.replace("{f}", written), re.sub(r"\bf\b", term, wording.formula)
    return replace(wording, text=text, formula=formula, numbers={"y": [taken], "z": [parts]} | wording.numbers)


@cache
def _program(formula: str, slots: tuple[str, ...]) -> Program:
    def respell(term: re.Match[str]) -> str:
        return f"n{slots.index(term[0])}" if term[0] in slots else f"const_{term[0].replace('.', '_')}"

    return in_usual_order(MATHQA.parse(_TERM.sub(respell, formula), "infix"))


def _is_sound(program: Program, values: list[float]) -> bool:
    try:
        return not program or min(MATHQA.trace(program, numbers=values)) > 0
    except ValueError:
        return False


def _without_a_fact(text: str, formula: str, rng: random.Random) -> str | None:
    """The problem less a later sentence with a number that it needs. The first names the people and the things."""
    sentences = _SENTENCE_END.split(text)
    needed = [f"{{{term}}}" for term in _TERM.findall(formula)]
    facts = [one for one in sentences[1:-1] if any(slot in one and text.count(slot) == 1 for slot in needed)]
    if not facts or not sentences[-1].endswith("?"):
        return None
    sentences.remove(rng.choice(facts))
    return " ".join(sentences)


def _type(text: str, numbers: dict[str, str], rng: random.Random) -> str:
    currency = rng.choice(_CURRENCIES) if "dollar" not in text and "cent" not in text else "${}"
    percent, in_words = rng.choice(_PERCENTS), rng.choice([0.0] * 6 + [0.4, 1.0])

    def write(slot: re.Match[str]) -> str:
        digits = numbers[slot["name"]]
        value, stands_alone = float(digits), text[slot.end() : slot.end() + 1] in " ,.?"
        is_word = stands_alone and text[: slot.start()][-1:] in " " and value.is_integer() and 1 < value < 100
        if is_word and rng.random() < in_words:
            return spell_in_words(int(value)) + " dollars" * bool(slot["sign"]) + " percent" * bool(slot["percent"])
        if stands_alone and value > 2100 and value % 100 == 0 and rng.random() < 0.3:
            digits = f"{value / 1000:g}k"
        return (currency if slot["sign"] else percent if slot["percent"] else "{}").format(digits)

    if rng.random() < 0.08:
        text = _SMALL_WORDS.sub(lambda word: word[0] * (rng.random() < 0.4), text)
    if rng.random() < 0.05 and (words := list(_LONG_WORD.finditer(text))):
        slip = rng.randrange(*rng.choice(words).span())
        text = text[:slip] + text[slip + 1 :]
    text = _SLOT.sub(write, text).format(**draw_people(rng))
    if rng.random() < 0.15:
        text = text.rstrip("?.")
    opening, closing = (rng.choice(among) * (rng.random() < 0.03) for among in (_OPENINGS, _CLOSINGS))
    return " ".join(f"{opening} {text} {closing}".split())
