"""Types a wording the way one person might.

Only points are capitals in a wording. `~`, `~2` and `~3` after a slot stand for a unit of length, area and volume, and
`«one; another»` are facts in any order.
"""

import random
import re
from collections.abc import Collection

from modeling_elastic.training.made_up.vocabulary import expand

_UNITS = [
    *[("", "", "")] * 7,
    *[(" cm", " cm²", " cm³"), (" cm", " square cm", " cubic cm"), ("cm", " cm^2", " cm^3"), (" cm", " cm2", " cm3")],
    *[(" m", " m²", " m³"), ("m", " sq m", " cubic m"), (" meters", " square meters", " cubic meters")],
    *[(" ft", " sq ft", " cubic ft"), (" feet", " square feet", " cubic feet"), (" in", " in²", " in³")],
    *[(" inches", " square inches", " cubic inches"), (" units", " square units", " cubic units")],
]
_DEGREES = ["°"] * 5 + [" degrees"] * 4 + ["", "", " deg"]
_ANGLES = ["∠"] * 4 + ["angle "] * 5 + ["<", "m∠", "m<", "the measure of angle "]
_ALPHABETS = ["ABCDEFMNOP"] * 5 + ["PQRSTUMNOX", "XYZWUVMNOP", "DEFGHJKLCP", "KLMNPQRSOT", "RSTUVWXYPQ"]
_TURNABLE = re.compile(r"(?<=∠)[A-Z]{3}\b|\b[A-Z]{2}\b")
_FACTS = re.compile("«([^»]*)»")


def in_some_style(template: str, rng: random.Random, phrases: dict[str, str]) -> str:
    """The slots and the facts are left for later."""
    text = _with_other_points(expand(template, rng, phrases), rng)
    length, area, volume = rng.choice(_UNITS)
    text = re.sub(r"(?<=[}π\d])~([23]?)", lambda unit: {"": length, "2": area, "3": volume}[unit[1]], text)
    angle = rng.choice(_ANGLES)
    if "the" in angle and re.search(r"(of|is|is an?|the|bisects|right|[a-z]{6}) ∠", text):
        angle = "angle "
    text = text.replace("°", rng.choice(_DEGREES)).replace("∠", angle)
    text = text.replace("△", rng.choice(["△", "triangle ", "triangle "]))
    if rng.random() < 0.5:
        text = text.replace(" ∥ ", " is parallel to ").replace(" ⊥ ", " is perpendicular to ")
    return re.sub(r" = (?=[{\d])", rng.choice([" = "] * 5 + ["=", " is ", " is ", " measures "]), text)


def with_facts_in_order(text: str, rng: random.Random) -> str:
    def listed(match: re.Match[str]) -> str:
        facts = match[1].split("; ")
        *first, last = rng.sample(facts, len(facts)) if rng.random() < 0.45 else facts
        return ", ".join(first) + rng.choice([" and ", " and ", ", and ", ", "]) * bool(first) + last

    return _FACTS.sub(listed, text)


def without_a_fact(text: str, needed: Collection[str], rng: random.Random) -> str | None:
    """Leaves out one of the facts that give a `needed` slot, if there are such."""
    for match in _FACTS.finditer(text):
        facts = match[1].split("; ")
        if giving := [fact for fact in facts if any(f"{{{slot}}}" in fact for slot in needed)]:
            facts.remove(rng.choice(giving))
            return text.replace(match[1], "; ".join(facts))
    return None


def finished(text: str, rng: random.Random) -> str:
    """Capitals, or none at all."""
    text = " ".join(text.split())
    if rng.random() < 0.2:
        return text.lower() if rng.random() < 0.3 and not re.search("[D-Z⊙]", text) else text
    text = re.sub(r"\bi\b(?!})", "I", text)
    return re.sub(r"(?:^|(?<=[.?!] ))(?:[a-z](?=[a-z])|a(?= [a-z{]))", lambda start: start[0].upper(), text)


def _with_other_points(text: str, rng: random.Random) -> str:
    """Also turns segments and angles round, and moves a lone triangle's corners."""
    points = set(re.findall("[A-Z]", text))
    if points == set("ABC") and "△ABC" in text and rng.random() < 0.2:
        text = re.sub(r"∠([ABC])\b", lambda angle: "∠" + angle[1].join("ABC".replace(angle[1], "")), text)
    if not re.search("extended|produced|ray|bisect", text):  # These have a direction.
        text = _TURNABLE.sub(lambda name: name[0][:: -1 if rng.random() < 0.2 else 1], text)
    letters = rng.choice(_ALPHABETS)
    if points == set("ABC") and rng.random() < 0.6:
        text = text.translate(str.maketrans("ABC", corners := "".join(rng.sample("ABC", 3))))
        text = re.sub(rf"(?<![∠A-Z])(?<!arc ){corners}\b", "ABC", text)
    return text.translate(str.maketrans(_ALPHABETS[0], letters)) if points <= set(_ALPHABETS[0]) else text
