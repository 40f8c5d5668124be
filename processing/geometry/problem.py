"""A geometry problem as the processor reads it: its words, and the values, unknowns and elements to point at."""

import itertools
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from numbers import Real
from typing import Any, cast

from ..programs.program import excerpt
from ..text.measurements import Measured, read_measurements
from .algebra.expressions import Term, unknowns_of
from .algebra.latex_values import NUMBER, parse_value
from .choices import Choice, split_off_choices
from .facts import Fact, fact_of, figure_of
from .measures import Measure, read_measures
from .proofs.elements import propose_elements
from .proofs.statement import SHOWING, Statement, read_statement
from .wording import count_of, plain_words, typed_words
from .words import Figure, Word, find_figures, read_words

MAX_CHARACTERS = 5000
MAX_OPERANDS = 64
_ASKING = ("find", "what", "solve", "determine", "express", "how")
_ASKING_ENDS = (".", ",", "?", "if", "so", "given", "with", "on", "in", "must", "for", "that", "formed")
_PLAIN_ASKING_ENDS = (".", "?", ";", "with", "so")
_PROVING = ("proof", "prove")
_PI_BEFORE = re.compile(r"(?:π|\bpi) ?(?:[=≈~:]|(?:as|is|to be|equals?(?: to)?)(?: about| approximately)?)? ?$", re.I)
_PI_AFTER = re.compile(r" (?:for|as) (?:[a-z]+ ){0,3}(?:π|pi\b)", re.I)
_NEXT_GIVEN = re.compile(r"(?<=[A-Z\d°])[ \t\r]*\n(?=\s*(?:[A-Z]{2}|[A-Z] is|m?[∠△<]))")


@dataclass(frozen=True)
class WrittenTerm:
    """A value or an unknown. It is word `index` of the question (`part` 0) or of clause `part - 1`."""

    text: str
    term: Term
    part: int
    index: int | None  # None for a number that the question never names


@dataclass
class GeometryProblem:
    texts: list[str]  # the question, then each clause
    parts: list[list[Word]]  # their words
    values: list[WrittenTerm]  # values[k] is nK
    unknowns: list[WrittenTerm]
    elements: list[Figure]  # elements[k] is eK
    elements_listed: bool
    asked: range  # the question's words that say what to find or to prove
    choices: list[Choice]  # those that were pasted into the question
    is_typed: bool = False  # whether it is plain, and its question holds it all: no clauses and no placeholders
    is_plain: bool = False  # whether the question's words are `plain_words`; only then are the next two read
    measures: dict[int, Measure] = field(default_factory=dict)  # by the index of a value's word in the question
    wanted: Measure = field(default_factory=Measure)

    @property
    def numbers(self) -> list[float]:
        """The values as a calculation takes them. It cannot point at one with an unknown, which stands as 0."""
        return [value.term if isinstance(value.term, float) else 0.0 for value in self.values]

    @property
    def stated_numbers(self) -> list[WrittenTerm]:
        """In the question's order, without such as the 2 of "round to 2 decimals"."""
        stated = [value for value in self.values if value.part == 0 and value.index in self.measures]
        return sorted((value for value in stated if isinstance(value.term, float)), key=lambda value: value.index or 0)

    @cached_property
    def measurements(self) -> Measured:
        """With a unit for each of `stated_numbers`."""
        words = [self.parts[0][value.index or 0] for value in self.stated_numbers]
        # The word `5m` has lost its unit, and not its end.
        ends = [
            word.end - len(re.findall(r"m(?:[²³]|\^[23])?$|$", self.texts[0][word.start : word.end])[0])
            for word in words
        ]
        return read_measurements(self.texts[0], zip((word.start for word in words), ends, strict=True))

    @cached_property
    def stated_pi(self) -> WrittenTerm | None:
        """The value of "Use π = 3.14" or "Take 22/7 for pi"."""
        for value in self.stated_numbers:
            word, text = self.parts[0][value.index or 0], self.texts[0]
            is_named = _PI_BEFORE.search(text, 0, word.start) or _PI_AFTER.match(text, word.end)
            if is_named and 3 <= cast(float, value.term) <= 3.2:
                return value
        return None

    def measure_of(self, value: WrittenTerm) -> Measure:
        return self.measures.get(value.index or 0, Measure())

    @cached_property
    def statement(self) -> Statement:
        """As a proof is checked against it."""
        parts = [read_words(_NEXT_GIVEN.sub(", ", text)) for text in self.texts]
        return read_statement(parts, [point for element in self.elements for point in element.points])

    @property
    def asks_for_a_proof(self) -> bool:
        """But "Show that the area is 12" asks for a calculation."""
        goal = _goal(self.parts[0])
        return bool(goal and (self.parts[0][goal.start].text in _PROVING or self.statement.goals))

    @property
    def givens(self) -> list[Fact]:
        facts = (fact_of(given, self.statement) for given in self.statement.givens)
        return [fact for fact in facts if fact.figures and fact.relation]

    @property
    def goal(self) -> Fact:
        goals = self.statement.goals
        return fact_of(goals[-1], self.statement, is_goal=True) if goals else Fact("", ())


def read_problem(
    question: str,
    clauses: Sequence[str] | None = None,
    elements: Sequence[str] | None = None,
    numbers: Sequence[float] | None = None,
    plain_wording: bool = False,
) -> GeometryProblem:
    """`numbers` are the values of `N_0`, `N_1`, ... in the question; without them, values are read from the text."""
    if not isinstance(question, str) or not question.strip():
        raise ValueError("The question is empty or not a text. Give the statement of a geometry problem.")
    texts = [question, *_texts(clauses, "clauses")]
    if sum(len(text) + 1 for text in texts + _texts(elements, "elements")) > MAX_CHARACTERS:
        raise ValueError(f"The problem is longer than {MAX_CHARACTERS:,} characters. Give one problem at a time.")
    statement, choices = split_off_choices(question)
    is_typed = plain_wording and not clauses and numbers is None
    parts = _with_metres([typed_words(statement) if is_typed else read_words(statement), *map(read_words, texts[1:])])
    goal = _goal(parts[0])
    asked = goal or _asked(parts[0])
    values = _written_values(parts, asked, clauses is not None) if numbers is None else _numbered(parts[0], numbers)
    listed = [_element(text) for text in _texts(elements, "elements")]
    unknowns = _unknowns(parts[0], asked, values) if numbers is None else []
    problem = GeometryProblem(texts, parts, values, unknowns, listed, bool(listed), asked, choices)
    if goal and not listed:
        problem.elements = [figure_of(part, problem.statement) for part in propose_elements(problem.statement)]
    if plain_wording and not (goal or listed):
        _make_plain(problem, statement, is_typed)
    if len(values) + len(problem.elements) > MAX_OPERANDS:
        raise ValueError(f"The problem has more than {MAX_OPERANDS} values and elements. Give one problem at a time.")
    return problem


def finite_numbers(values: Any, name: str) -> list[float]:
    is_list = hasattr(values, "__len__") and not isinstance(values, str)
    if not is_list or not all(isinstance(value, Real) and math.isfinite(value) for value in values):
        raise ValueError(f"`{name}` must be a list of finite numbers.")
    return [float(value) for value in values]


def _make_plain(problem: GeometryProblem, statement: str, is_typed: bool) -> None:
    """The values keep their order, which gold programs rely on; numbers in letters come after them."""
    words = problem.parts[0] = plain_words(statement, problem.parts[0])
    if is_typed:  # The m of "5 m" and the 2 of "to 2 decimals" are no values.
        problem.values = [value for value in problem.values if words[value.index or 0].kind in ("value", "letter")]
    for index, word in enumerate(words):
        if word.kind == "count" and is_typed:
            count = count_of(words, index)
            problem.values.append(WrittenTerm(str(count), float(count), 0, index))
        elif word.kind == "count":
            words[index] = replace(word, kind="word")
    problem.is_plain, problem.is_typed, problem.asked = True, is_typed, _plainly_asked(words)
    problem.measures, problem.wanted = read_measures(words, problem.asked)


def _plainly_asked(words: list[Word]) -> range:
    """In "How do I find the area?" the last asking word counts."""
    said = [index for index, word in enumerate(words) if word.kind != "aside"]
    starts = [k for k, after in itertools.pairwise(said) if words[k].text == "find" and words[after].text[0].isalnum()]
    if not starts:
        return _asked(words)
    ends = (k for k in range(starts[-1] + 2, len(words)) if words[k].text in _PLAIN_ASKING_ENDS)
    return range(starts[-1], next(ends, len(words)))


def _texts(values: Any, name: str) -> list[str]:
    if values is not None and not (isinstance(values, list | tuple) and all(isinstance(v, str) for v in values)):
        raise ValueError(f"`{name}` must be a list of texts.")
    return list(values or ())


def _element(text: str) -> Figure:
    figures = find_figures(read_words(text))
    sizes = {"segment": (2,), "angle": (1, 3), "triangle": (3,)}
    if len(figures) != 1 or len(figures[0].points) not in sizes.get(figures[0].kind, ()):
        raise ValueError(
            f"The element {excerpt(text)} is not a segment (AB), an angle (∠ABC, ∠A) or a triangle (△ABC)."
        )
    return figures[0]


def _with_metres(parts: list[list[Word]]) -> list[list[Word]]:
    """`5m` is five metres, unless `m` is an unknown elsewhere."""
    metres = re.compile(rf"(?:{NUMBER})m")
    for words in parts:
        for index, word in enumerate(words):
            is_value = word.kind == "value" and not metres.fullmatch(word.text)
            is_asked = word.kind == "letter" and index and words[index - 1].text in ("find", "for", "of", "=")
            if (is_value or is_asked) and _may_be_unknown(words, index) and "m" in unknowns_of(parse_value(word.text)):
                return parts
    return [[replace(w, text=w.text[:-1]) if metres.fullmatch(w.text) else w for w in words] for words in parts]


def _goal(words: list[Word]) -> range | None:
    texts = [word.text for word in words]
    for index, text in enumerate(texts):
        after = words[index + 1] if index + 1 < len(words) else Word("")
        is_claim = after.kind == "point" or after.text in ("that", ":", "angle", "triangle")
        if text in _PROVING or (text in SHOWING and is_claim):
            ends = (k for k in range(index + 3, len(texts)) if texts[k] in (".", "?", "given", "if"))
            return range(index, next(ends, len(texts)))
    return None


def _asked(words: list[Word]) -> range:
    texts = [word.text for word in words]
    start = next((index for index, text in enumerate(texts) if text in _ASKING), None)
    if start is None:  # "..., then the length of AB is ()"
        return range(max((k for k, text in enumerate(texts[:-3]) if text in ("then", ",", ".")), default=0), len(texts))
    return range(start, next((k for k in range(start + 2, len(texts)) if texts[k] in _ASKING_ENDS), len(texts)))


def _written_values(parts: list[list[Word]], asked: range, has_clauses: bool) -> list[WrittenTerm]:
    """In PGPS9K's order: the text, then the clauses. It leaves out the words that ask, so their values come last."""
    in_clauses = [
        WrittenTerm(words[-1].text, parse_value(words[-1].text), part, len(words) - 1)
        for part, words in enumerate(parts)
        if part and len(words) > 1 and words[-2].text == "=" and words[-1].kind in ("value", "letter")
    ]
    clause_letters = {letter for mention in in_clauses for letter in unknowns_of(mention.term)}
    words = parts[0]
    in_text = [
        WrittenTerm(word.text, parse_value(word.text), 0, index)
        for index, word in enumerate(words)
        if word.kind == "value"
        or (word.kind == "letter" and index not in asked and _is_letter_value(words, index, clause_letters))
    ]
    late = [mention for mention in in_text if has_clauses and mention.index in asked]
    places = {(mention.part, mention.index) for mention in in_clauses}
    late += [
        WrittenTerm(word.text, parse_value(word.text), part, index)
        for part in range(1, len(parts))
        for index, word in enumerate(parts[part])
        if word.kind == "value" and (part, index) not in places
    ]
    return [mention for mention in in_text if mention not in late] + in_clauses + late


def _neighbours(words: list[Word], index: int) -> tuple[str, str]:
    return words[index - 1].text if index else "", words[index + 1].text if index + 1 < len(words) else ""


def _may_be_unknown(words: list[Word], index: int) -> bool:
    return words[index].text != "m" or _neighbours(words, index)[1] not in ("angle", "arc")


def _is_letter_value(words: list[Word], index: int, clause_letters: set[str]) -> bool:
    letter, (before, after) = words[index].text, _neighbours(words, index)
    if after == "=" or not _may_be_unknown(words, index) or (letter == "a" and before != "="):
        return False
    return letter in clause_letters or not (before == "and" or "line" in before or before == after == ",")


def _numbered(words: list[Word], numbers: Sequence[float]) -> list[WrittenTerm]:
    values = finite_numbers(numbers, "numbers")
    places = {word.text: index for index, word in reversed(list(enumerate(words))) if word.kind == "placeholder"}
    return [WrittenTerm(f"{value:.10g}", value, 0, places.get(f"N_{k}")) for k, value in enumerate(values)]


def _unknowns(words: list[Word], asked: range, values: list[WrittenTerm]) -> list[WrittenTerm]:
    """Each letter of the values, placed where the question asks for it, if it does."""
    places = {letter: (value.part, value.index) for value in reversed(values) for letter in unknowns_of(value.term)}
    for index, word in enumerate(words):
        if word.kind == "letter" and _may_be_unknown(words, index):
            is_asked = index in asked and (word.text != "a" or "a" in places)
            if is_asked or (word.text not in places and _neighbours(words, index)[1] == "="):
                places[word.text] = (0, index)
    return [WrittenTerm(letter, parse_value(letter), *places[letter]) for letter in sorted(places)]
