"""The words that the encoder reads, and where each operand stands among them."""

import re
import string
from dataclasses import dataclass, field

from ..algebra.expressions import Expression
from ..facts import find_facts
from ..glossary import MULTIPLES, POLYGON_SIDES
from ..problem import GeometryProblem, WrittenTerm
from ..scene import is_structural
from ..words import Word, find_figures
from .features import COMMON_ANGLES, element_order

Span = tuple[int, int]

# What `compact` leaves out: these say nothing about the figure, and differ between one writer and the next.
_FILLERS = frozenset(
    {"the", "of", "as", "shown", "in", "figure", "it", "is", "are", "known", "that", "given", "if", "complete"}
    | {"degree", "degrees", "measure", "size", "value", "respectively", "straight", "point", "points", "lieson"}
    | {"(", ")", "{", "}", "_", "^", "\\", "$", "?"}
)
_SYNONYMS = {"prove": "proof", ".": ",", ";": ","}
_LATEX = {r"\frac": " fraction ", r"\sqrt": " root ", "√": " root ", r"\pi": " pi ", "π": " pi ", "^": " power "}
_LATEX |= {"{": "(", "}": ")", "−": "-", "×": "*", "·": "*", "\\": " "}


@dataclass
class GeometryLayout:
    words: list[str] = field(default_factory=list)
    # In words: the values, the unknowns, the elements, and last the words that ask.
    spans: list[Span] = field(default_factory=list)


def lay_out(problem: GeometryProblem, compact: bool, enhance_elements: bool, enhance_numbers: bool) -> GeometryLayout:
    layout = GeometryLayout()
    points = _canonical_points(problem) if compact else {}
    values = {(value.part, value.index): value for value in problem.values}
    pinned = values.keys() | {(unknown.part, unknown.index) for unknown in problem.unknowns}
    places: dict[tuple[int, int | None], Span] = {}

    def write(*texts: str) -> Span:
        start = len(layout.words)
        layout.words += texts
        return start, len(layout.words)

    def spell(word: Word) -> str:
        if word.kind == "placeholder" and int(word.text[2:]) < len(problem.values):
            return _spell_value(problem.values[int(word.text[2:])], compact)
        return points.get(word.text, word.text) if word.kind == "point" else word.text

    for part, words in enumerate(problem.parts):
        if compact and part and _says_little(words, problem):
            continue
        if part and layout.words[-1:] != [","]:
            write(",")
        for index, word in enumerate(words):
            if word.kind in ("aside", "unit"):
                places[part, index] = write()
            elif word.kind != "word" and (value := values.get((part, index))):
                write(*["number"] * enhance_numbers)
                places[part, index] = write(_spell_value(value, compact), *_counted(word))
            elif not compact or (part, index) in pinned:
                places[part, index] = write(spell(word))
            else:
                places[part, index] = (
                    write() if _is_filler(words, index) else write(_SYNONYMS.get(word.text, spell(word)))
                )

    for value in problem.values:
        if enhance_numbers or value.index is None:
            write(",")
            layout.spans.append(write(_spell_value(value, compact)))
        else:
            layout.spans.append(places[value.part, value.index])
    layout.spans += [places[unknown.part, unknown.index] for unknown in problem.unknowns]

    # Element enhancement: an element is pointed at in a copy after the text, even if the statement names it.
    named = [] if enhance_elements else find_figures(problem.parts[0])
    copies = {}
    for element in sorted(problem.elements, key=element_order) if compact else problem.elements:
        if figure := next((figure for figure in named if figure.name == element.name), None):
            copies[element.name] = (places[0, figure.start][0], places[0, figure.end - 1][1])
        elif element.name not in copies:
            write(*[","] * (not compact or element.kind == "segment"))
            copies[element.name] = write(*map(spell, element.words))
    layout.spans += [copies[element.name] for element in problem.elements]
    asked = [places[0, index] for index in problem.asked] or [(0, 0)]
    layout.spans.append((asked[0][0], asked[-1][1]))
    return layout


def _spell_value(value: WrittenTerm, compact: bool) -> str:
    if not compact:
        return re.sub("|".join(map(re.escape, _LATEX)), lambda sign: _LATEX[sign[0]], value.text).strip()
    if isinstance(value.term, Expression):
        return "expression" if value.term.arguments else value.text
    return f"{value.term:g}" if value.term in COMMON_ANGLES else "number"


def _counted(word: Word) -> list[str]:
    """A hexagon is written as "6 sided polygon", and twice as "2 times"."""
    return ["sided", "polygon"] if word.text in POLYGON_SIDES else ["times"] if word.text in MULTIPLES else []


def _canonical_points(problem: GeometryProblem) -> dict[str, str]:
    """A, B, C, ... by first appearance. Proofs order their sides alphabetically, so there that order is kept."""
    measured_first = sorted(problem.parts, key=is_structural)
    names = [word.text for words in measured_first for word in words if word.kind == "point"]
    if problem.elements:
        names = sorted(names + [point for element in problem.elements for point in element.points])
    letters = (name for name in dict.fromkeys(names) if not name.isdecimal())
    return dict(zip(letters, string.ascii_uppercase, strict=False))


def _is_filler(words: list[Word], index: int) -> bool:
    text, after = words[index].text, words[index + 1] if index + 1 < len(words) else Word("")
    return (
        text in _FILLERS
        or (text == "," and words[index - 1].text == "figure")
        or (text == "m" and after.text in ("angle", "arc"))
        or (text in ("=", "equals") and after.kind in ("value", "placeholder"))  # as "is" is left out there
    )


def _says_little(clause: list[Word], problem: GeometryProblem) -> bool:
    """A line of two points, or the name of a numbered angle that the question never uses. The features keep both."""
    if any(word.kind == "value" for word in clause):
        return False
    if is_structural(clause):
        return clause[0].text == "line" and sum(word.kind == "point" for word in clause) <= 2
    is_label = bool(clause) and clause[-1].kind == "point" and clause[-1].text.isdecimal() and bool(find_facts(clause))
    return is_label and all(word.text != clause[-1].text for word in problem.parts[0])
