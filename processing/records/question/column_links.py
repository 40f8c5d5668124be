"""Finds the columns that a question names."""

from collections import Counter
from collections.abc import Sequence

from ...text.glossary import content_words
from ...text.words import Word, likeness, spoken, words_in
from ..columns import Column
from ..operands import Operand
from .links import Link, Wording


def name_words(column: Column) -> list[Word]:
    if "name" not in column.cache:
        column.cache["name"] = words_in(spoken(column.name))
    return column.cache["name"]


def link_columns(wording: Wording, columns: Sequence[Column]) -> list[Link]:
    """A link for each column. A word counts for less the more names have it."""
    counts = Counter(stem for column in columns for stem in {word.stem for word in name_words(column)})
    links = []
    for column in columns:
        name, link = name_words(column), Link(Operand(column.name), column)
        fits = _best_run(_fits(wording, name), wording)
        weights = [word.weight / counts[word.stem] ** 0.5 for word in name]
        if any(name[own].weight > 0.1 for own in fits) or len(fits) == len(name) > 0:
            link.precision = sum(weights[own] * strength for own, (strength, _) in fits.items()) / sum(weights)
            link.words = {at: strength for strength, places in sorted(fits.values()) for at in places}
        links.append(link)
    return links


Fit = tuple[int, float, tuple[int, ...]]  # A word of the name, how well it is named, and by which of the question's.


def _fits(wording: Wording, name: list[Word]) -> list[Fit]:
    asked = wording.words
    fits: list[Fit] = [
        (own, strength, (at,))
        for own, printed in enumerate(name)
        for at, word in enumerate(asked)
        if (strength := likeness(word.text, printed.text))
    ]
    glued, initials = "".join(word.text for word in name), "".join(word.text[0] for word in name if word.weight > 0.1)
    for at, word in enumerate(asked):
        if len(name) > 1 and (word.text.removesuffix("s") in (glued, glued[:-1]) or word.text == glued):
            fits += [(own, 1.0, (at,)) for own in range(len(name))]
        elif word.text == initials and word.weight == 1 and len(initials) > 1:
            fits += [(own, 0.7, (at,)) for own in range(len(name))]
        for own, printed in enumerate(name):
            if printed.text[0] == word.text[0] and word.weight > 0.1:
                fits += [(own, strength, run) for strength, run in _spelled_out(printed.text, asked, at)]
    stems = {word.stem for word in name}
    for other, run in wording.other_names:
        if stems.issuperset(other) and len(other[0]) > 1:
            strength = 0.8 if len(other) == len(content_words(list(stems))) else 0.5
            fits += [(own, strength, tuple(run)) for own, word in enumerate(name) if word.stem in other]
    return fits


def _spelled_out(printed: str, asked: list[Word], start: int) -> list[tuple[float, tuple[int, ...]]]:
    """ "credit score" for `creditscore`, and "body mass index" for `bmi`."""
    for end in range(start + 2, min(start + 5, len(asked)) + 1):
        run = asked[start:end]
        if "".join(word.text for word in run) in (printed, f"{printed}s"):
            return [(1.0, tuple(range(start, end)))]
        if len(printed) == len(run) > 2 and all(
            a == b.text[0] and b.weight > 0.1 for a, b in zip(printed, run, strict=True)
        ):
            return [(0.7, tuple(range(start, end)))]
    return []


def _best_run(fits: list[Fit], wording: Wording) -> dict[int, tuple[float, tuple[int, ...]]]:
    """For each word of the name its best fit, and of equal ones, that which stands among the others."""
    best: dict[int, tuple[float, tuple[int, ...]]] = {}

    def company(fit: Fit) -> int:
        return sum(own != fit[0] and abs(places[0] - fit[2][0]) <= 2 for own, _, places in fits)

    for fit in sorted(fits, key=lambda fit: (-fit[1], -company(fit))):
        own, strength, places = fit
        if own not in best and (wording.words[places[0]].weight > 0.1 or company(fit) or strength == 0.5):
            best[own] = (strength, places)
    return best
