"""Split a geometry text, typed or in LaTeX, into words, points and values, and find the figures that it names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from .algebra.latex_values import MAX_LENGTH, NUMBER, parse_value

# T5's tokenizer has no token for most of these signs.
_SIGNS = {
    "angle": r"∠ ∡ \angle",
    "triangle": r"△ ▵ Δ ∆ ⊿ \triangle",
    "parallel": r"∥ // || \parallel",
    "circle": r"⊙ ☉ \odot",
    "perpendicular": r"⊥ ⟂ 丄 \perp",
    "congruent": r"≌ ≅ \cong",
    "parallelogram": r"▱ □ \parallelogram",
    "similar": r"∽ ∼ ~ \sim",
    "arc": r"⁀ ⌒ \widehat",
    "not-equal": r"≠ \neq",
    "approximate": r"≈ \approx",
    "degrees": r"° º \circ",
    "fraction": r"\frac",
    "root": r"√ \sqrt",
    "alpha": "α",
    "beta": "β",
    "theta": "θ",
}
_SPELLED = {sign: word for word, signs in _SIGNS.items() for sign in signs.split()}
_FIGURE_WORDS = ("angle", "triangle", "arc", "circle")
_PREFIXES = {"angle": "∠", "triangle": "△", "arc": "⌒", "circle": "⊙"}

_TOKEN = re.compile(
    r"(?P<placeholder>N_\d{1,3})"
    r"|(?P<unit>(?:[mck]?m|in|ft|yd|mi|units)(?:\^\{[23]\}|\^[23]|[²³]))"
    r"|(?P<point>[A-Z](?![a-z])(?:[0-9]{1,2}|['′]{1,3}(?!s\b))?)"
    rf"|\\[a-z]+|[A-Za-z][a-z]+|['’]s\b|{NUMBER}|//|\|\||[^\s\u200b]"
)
_VALUE_PART = re.compile(
    rf"(?P<whole>{NUMBER}|\\pi(?![a-z]{{2}})|[π²³½]|(?<![A-Za-z])[a-z](?![A-Za-z]))"
    r"|(?P<opening>[({])|(?P<closing>[)}])|\\frac|\\sqrt|√|\^(?!\{?\\circ)|[/*×·]| ?[-−+] ?",
    re.ASCII,
)
_ANGLE_NAME = re.compile(r" ?(?:[A-Z]{3}|[A-Z]|\d\d?(?![°º]|\.\d| ?deg))\b")


@dataclass(frozen=True)
class Word:
    """`kind` is "word", "point", "value" (`5`, `3x-4`), "letter" (a lone `x`) or "placeholder" (`N_0`)."""

    text: str
    kind: str = "word"
    start: int = 0
    end: int = 0


@dataclass(frozen=True)
class Figure:
    """A point, segment, angle, triangle, arc, circle or polygon, and the range of words that names it."""

    kind: str
    points: tuple[str, ...]
    start: int = 0
    end: int = 0

    @property
    def name(self) -> str:
        return _PREFIXES.get(self.kind, "") + "".join(self.points)

    @property
    def vertex(self) -> str | None:
        return self.points[len(self.points) // 2] if self.kind == "angle" else None

    @property
    def words(self) -> list[Word]:
        prefix = [Word(self.kind)] if self.kind in _FIGURE_WORDS else []
        return prefix + [Word(point, "point") for point in self.points]

    def within(self, other: "Figure") -> bool:
        return set(self.points) <= set(other.points)

    def same_as(self, other: "Figure") -> bool:
        """Whatever the spelling: `AB` is `BA`, and `∠B` may be `∠ABC`."""
        if self.kind != other.kind or self.vertex != other.vertex:
            return False
        if self.kind == "angle":
            return self.within(other) or other.within(self)
        return set(self.points) == set(other.points)


def read_words(text: str) -> list[Word]:
    words: list[Word] = []
    position = 0
    while token := _TOKEN.search(text, position):
        start, position = token.span()
        kind, spelled = token.lastgroup or "word", token[0]
        if kind == "point":
            spelled = spelled.replace("′", "'")
        elif kind == "unit":
            kind, spelled = "word", "square" if "2" in spelled or "²" in spelled else "cubic"
        elif spelled.isdecimal() and words and words[-1].text == "angle":
            kind = "point"  # the label of a numbered angle
        elif spelled == "<" and _stands_for_angle(text, start, words):
            spelled = "angle"
        elif kind == "word" and (end := _value_end(text, start)):
            position, spelled = end, text[start:end]
            kind = "letter" if re.fullmatch("[a-z]", spelled) else "value"
        elif kind == "word":
            spelled = _SPELLED.get(spelled) or spelled.lower().lstrip("\\") or spelled
        words.append(Word(spelled, kind, start, position))
    return words


def _stands_for_angle(text: str, start: int, before: Sequence[Word]) -> bool:
    """Whether a `<` is typed for `∠`, as in `m<ABC` and `<1`, and does not compare, as in `AB < CD` and `x<5`."""
    if not (name := _ANGLE_NAME.match(text, start + 1)):
        return False
    last = before[-1] if before else Word("")
    if last.text == "m" or (last.kind == "word" and last.text not in (")", "degrees")):
        return True
    return last.end < start and name[0][0].isalpha()  # "In triangle ABC <A = 50"


def _value_end(text: str, start: int) -> int | None:
    """Where the longest value that begins at `start` ends."""
    first = _VALUE_PART.match(text, start)
    if first is None or (first[0][0] in "+-−" and (first[0][-1] == " " or text[start - 1 : start].strip(" =("))):
        return None
    position, depth, end = start, 0, None
    while position - start <= MAX_LENGTH and (part := _VALUE_PART.match(text, position)):
        depth += {"opening": 1, "closing": -1}.get(part.lastgroup or "", 0)
        if depth < 0:
            break
        position = part.end()
        if depth == 0 and part.lastgroup in ("whole", "closing"):
            end = position
    if end is None:
        return None
    try:
        parse_value(text[start:end])
    except ValueError:
        if text[start] in "0123456789":  # such as 5/0 or a number of 200 digits: reading a part would mislead
            raise
        return None
    return end


def find_figures(words: Sequence[Word]) -> list[Figure]:
    figures = []
    start = 0
    while start < len(words):
        end = start
        while end < len(words) and words[end].kind == "point":
            end += 1
        if end > start:
            points = tuple(word.text for word in words[start:end])
            before = words[start - 1].text if start else ""
            if before in _FIGURE_WORDS:
                figures.append(Figure(before, points, start - 1, end))
            else:
                figures.append(Figure({1: "point", 2: "segment"}.get(len(points), "polygon"), points, start, end))
        start = end + 1
    return figures
