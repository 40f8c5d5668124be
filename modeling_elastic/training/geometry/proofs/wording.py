"""Types a claim the way one person might."""

import random
import re
import string
from collections.abc import Sequence

_FRAMES = (
    "{setting} Given {givens}. Prove that {goal}.",
    "{setting} Given {givens}, prove that {goal}.",
    "{setting} Given: {givens}. Prove: {goal}",
    "{setting} Given that {givens}, show that {goal}.",
    "{setting} {givens}. Prove that {goal}.",
    "{setting} {givens}. Prove {goal}.",
    "{setting} {givens}. Show that {goal}.",
    "{setting} If {givens}, prove that {goal}.",
    "{setting} Suppose {givens}. Show {goal}.",
    "{setting} Prove that if {givens}, then {goal}.",
    "{setting} Prove that {goal}, given {givens}.",
)
_WITHOUT_GIVENS = ("{setting} Prove that {goal}.", "{setting} Show that {goal}.", "Given: {setting} Prove: {goal}.")
_PAIR = r"([∠△]?\w+) {} ([∠△]?\w+)"
_IN_WORDS = {"≅": "congruent", "∥": "parallel", "⊥": "perpendicular", "~": "similar"}
_ALPHABETS = (string.ascii_uppercase,) * 5 + ("PQRSTUVWXYZ", "XYZWUVMNPQR", "JKLMNPQRSTU", "DEFGHJKLMNP", "ABCDMNPQXYZ")
_POINTS = re.compile(r"\b(?:[A-Z]{2,4}|[A-Z](?![a-z]))\b")


def other_letters(texts: Sequence[str], rng: random.Random) -> dict[int, str]:
    points = sorted({*"".join(_POINTS.findall(" ".join(texts)))})
    letters = rng.choice(_ALPHABETS).replace("I", "")[: len(points) + rng.choice([0, 0, 0, 3])]
    chosen = rng.sample(letters, len(points))
    return dict(zip(map(ord, points), chosen if rng.random() < 0.6 else sorted(chosen), strict=True))


def typed(
    setting: str, givens: Sequence[str], goal: str, lone: str, letters: dict[int, str], rng: random.Random
) -> str:
    equal, in_words, is_short = rng.choice(["≅", "="]), rng.choice([0, 0, 0.5, 1]), rng.random() < 0.7

    def worded(fact: str) -> str:
        fact = re.sub(r"(?<=∠)[A-Z]{3}|\b[A-Z]{2}\b(?! bisects| is the)", lambda name: _turned(name[0], rng), fact)
        fact = re.sub(f"∠[A-Z]([{lone}])[A-Z]", r"∠\1", fact) if lone and is_short else fact
        for sign, word in _IN_WORDS.items():
            if found := re.fullmatch(_PAIR.format(sign), fact):
                first, second = found.groups()[:: -1 if rng.random() < 0.2 else 1]
                if sign == "≅" and equal == "=" and "△" not in first:
                    sign, word = "=", "equal"
                spoken = rng.choice([f"{first} is {word} to {second}"] * 3 + [f"{first} and {second} are {word}"])
                return spoken if rng.random() < in_words else f"{first} {sign} {second}"
        return fact

    *facts, last = [worded(fact) for given in rng.sample(givens, len(givens)) for fact in given.split(" & ")] or [""]
    listed = ", ".join(facts) + rng.choice([" and ", " and ", ", and ", ", "]) * bool(facts) + last
    frames = [frame for frame in _FRAMES if setting[-1:] in "." or frame.startswith("{setting} {")]
    text = rng.choice(frames if givens else _WITHOUT_GIVENS).format(setting=setting, givens=listed, goal=worded(goal))
    text = _POINTS.sub(lambda name: name[0].translate(letters), text.strip())
    text = text.replace("∠", rng.choice(["∠"] * 4 + ["angle "] * 2 + ["m∠" if "=" in text else "<"]))
    return text.replace("△", rng.choice(["△", "triangle "])).replace("°", rng.choice(["°", "°", " degrees"]))


def _turned(name: str, rng: random.Random) -> str:
    return name[::-1] if rng.random() < 0.2 else name
