"""Reads what a proof may start from and must reach. A phrase counts only if every word of it is understood."""

import re
import string
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, permutations

from ..glossary import LENGTH_UNITS
from ..words import Word
from .claims import OF_LINES, Claim, points_of
from .drawing import Drawing
from .phrases import SIGNS, claims_in
from .references import with_names

SHOWING = ("show", "demonstrate", "deduce", "verify")
_PROVE = re.compile(
    rf"\b(?:(?:complete|write|give) (?:[a-z-]+ ){{0,3}}proof|proof|prove|{'|'.join(SHOWING)})\b(?: that| :| ,)*"
)
_DOUBTFUL = re.compile(r"\b(?:not|no|never|n?or|n?either|unless|whether|false|untrue)\b|n ['’]|\?")
_METHOD = re.compile(
    r"(?: ,)? (?:(?:without )?using .*|by (?:SSS|SAS|ASA|AAS|HL|RHS|AA)|and (?:state|name|give) [a-z ]+)$"
)
_SIDES = ("across", "beside")
_FILLERS = re.compile(
    r"the|an?|is|are|be|to|of|both|also|segments?|sides?|points?|measures?|lengths?|lies?|overline|[{}$]|please|we|know"
    r"|shown|below|above|as|figure|diagram|two|its|their|must|formed"
)


@dataclass(frozen=True)
class Statement:
    givens: tuple[Claim, ...]
    goals: tuple[Claim, ...]  # Empty unless the whole claim was understood.
    drawing: Drawing
    unread: tuple[str, ...]  # Phrases about the figure that were left out.
    letters: dict[str, str]  # The one capital that stands for each name, such as A' or the 1 of ∠1.

    def shown(self, text: object) -> str:
        """With the points' own names."""
        return str(text).translate({ord(letter): name for name, letter in self.letters.items()})

    def claim(self, line: str) -> Claim:
        """Of a line that is written with the points' own names."""
        names = re.compile(r"[A-Z](?:\d{1,2}|'{1,3})?|(?<=∠)\d+")
        return Claim.of(names.sub(lambda name: self.letters.get(name[0], name[0]), line))


def read_statement(parts: Sequence[Sequence[Word]], other_points: Sequence[str] = ()) -> Statement:
    """`parts` are the words of the question and of each clause."""
    names = dict.fromkeys([*(word.text for words in parts for word in words if word.kind == "point"), *other_points])
    spare = (letter for letter in string.ascii_uppercase if letter not in names)
    letters = {name: name if name.isalpha() else next(spare, "?") for name in names}
    told, asked = _split(with_names(" . ".join(_spelled(words, letters) for words in parts)))
    facts, unread = claims_in(told)
    goals, unread_goals = claims_in(asked)
    shapes = [fact.parts[0] for fact in facts if not fact.signs]
    facts = [fact for fact in facts if fact.signs]
    goals = [goal for goal in goals if goal.signs]
    if unread_goals or any(goal.is_of_the_figure for goal in goals):
        goals = []

    facts += [side for corners in [*shapes, *_parallelograms(facts)] for side in _convex(points_of(corners))]
    facts += [fact for given in facts for fact in _drawn_with(given)]
    named = [*shapes, *(part for claim in [*facts, *goals] if claim.signs[0] not in _SIDES for part in claim.parts)]
    drawing = Drawing(
        "".join(sorted(letter for name, letter in letters.items() if not name.isdecimal())),
        tuple(fact for fact in facts if fact.is_of_the_figure or fact.signs[0] in OF_LINES),
        tuple(part for part in named if len(points_of(part)) == 3),
    )
    meanings = [_meaning(f"∠{point}", drawing, shapes, named) for point in drawing.points]
    drawing = replace(drawing, facts=(*filter(None, meanings), *drawing.facts))
    givens = [fact for fact in facts if not fact.is_of_the_figure]
    givens += [arms for given in givens for arms in _right_angle(given, drawing)]
    left_out = tuple(phrase for phrase in unread if not phrase.islower())
    return Statement(tuple(dict.fromkeys(givens)), tuple(goals), drawing, left_out, letters)


def _spelled(words: Sequence[Word], letters: dict[str, str]) -> str:
    """One text in which a figure is one token, and so is a number with its unit."""
    text, last = "", Word("")
    for word in words:
        is_joined = word.kind == last.kind == "point" or (last.kind == "value" and word.text in LENGTH_UNITS - {"in"})
        if is_joined or not _FILLERS.fullmatch(word.text):
            text += " " * (not is_joined) + (letters[word.text] if word.kind == "point" else word.text)
        last = word
    for pattern, sign in SIGNS.items():
        text = re.sub(pattern, sign, text)
    return text.strip()


def _split(text: str) -> tuple[str, str]:
    """What is told, and what is to be proved."""
    told, asked = [], []
    for sentence in re.findall(r"(?:[^.?]|\.\d)+\??", text):
        if not (prove := _PROVE.search(sentence)):
            told += [] if _DOUBTFUL.search(sentence) else [sentence]
            continue
        before, claim = sentence[: prove.start()], _METHOD.sub("", sentence[prove.end() :].rstrip(" ?"))
        if conditional := re.fullmatch(r" if (.+) (?:then|,(?!.* then)) (.+)", claim):
            condition, claim = conditional.groups()
        else:
            claim, _, condition = re.sub(r"\b(?:if|when)\b", "given", claim).partition("given")
        told += [part for part in (before, condition) if not _DOUBTFUL.search(part)]
        asked.append(claim)
    # Of several claims, one's condition is no given for another.
    return " . ".join(told), " . ".join(asked) if len(asked) == 1 else ""


def _parallelograms(facts: Sequence[Claim]) -> Iterator[str]:
    for first, second in combinations([fact.parts for fact in facts if fact.signs == ("∥",)], 2):
        sides = [set(part) for part in (*first, *second)]
        for corners in permutations(sorted(set().union(*sides))) if len(set().union(*sides)) == 4 else ():
            if all({corners[k - 1], corners[k]} in sides for k in range(4)):
                yield "".join(corners)
                break


def _convex(corners: str) -> Iterator[Claim]:
    """A polygon that is named is taken to be convex, with its corners in order."""
    for a, b, c, d in combinations(corners, 4):
        yield from (Claim.of(f"{b}{d} across {a}{c}"), Claim.of(f"{a}{c} across {b}{d}"))
        for side, others in ((a + b, c + d), (b + c, a + d), (c + d, a + b), (a + d, b + c)):
            yield Claim.of(f"{others} beside {side}")


def _drawn_with(given: Claim) -> Iterator[Claim]:
    first, last = given.parts[0], given.parts[-1]
    if given.signs == ("midpoint",):
        yield Claim(given.parts, ("between",))
    elif given.signs == ("bisects",) and len(last) == 4 and last[2] in first:
        yield Claim((last[1::2], first), ("across",))


def _right_angle(given: Claim, drawing: Drawing) -> Iterator[Claim]:
    if given.signs == ("=",) and given.parts[1] == "90°" and len(angle := drawing.spelled_out(given.parts[0])) == 4:
        yield Claim((angle[1:3], angle[2:]), ("⊥",))


def _meaning(angle: str, drawing: Drawing, shapes: Sequence[str], named: Sequence[str]) -> Claim | None:
    """One letter names the corner of the shape that is introduced, of all triangles there, or of the only two rays."""
    vertex = angle[1]
    outlines = [_outline(part) for part in named]
    joined = {vertex}
    for _ in drawing.points:
        joined = joined.union(*(edge for edges in outlines for edge in edges if joined & {*edge}))
    for drawn in (
        [edge for shape in shapes for edge in _outline(shape)],
        [edge for part in named if part[0] == "△" for edge in _outline(part)],
        [edge for edges in outlines for edge in edges],
        [vertex + point for point in joined - {vertex}] * (len(joined) == 3),
        [vertex + point for point in drawing.points if point != vertex] * (len(drawing.points) == 3),
    ):
        ends = {edge.replace(vertex, "") for edge in drawn if vertex in edge} - {""}
        rays = sorted({min(drawing.ray(vertex, end)) for end in ends})
        if len(rays) > 1:
            whole = f"∠{rays[0]}{vertex}{rays[1]}"
            is_clear = len(rays) == 2 and drawing.is_proper(whole)
            return Claim((angle, whole), ("means",)) if is_clear else None
    return None


def _outline(part: str) -> list[str]:
    points = points_of(part)
    edges = [points[k - 1] + points[k] for k in range(len(points))] if len(points) > 1 else []
    return edges[1:] if part[0] == "∠" else edges
