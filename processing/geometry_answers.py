"""Run the geometry programs that the search found, rank them, and trace their operands to the problem."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from .expressions import Expression
from .geometry_problem import GeometryProblem, finite_numbers
from .geometry_words import find_figures
from .language import Language, Value
from .language_calculation import CALCULATION
from .language_proving import PROVING
from .latex_values import parse_value
from .program import Program, ProgramExecutionError


@dataclass
class GeometryCandidate:
    program: Program
    probability: float
    formula: str = ""
    values: list[Value] = field(default_factory=list)  # of each step
    answer: Value | None = None  # None if the program fails
    flaws: int = 0
    support: float = 0.0  # the summed probability of the candidates with this answer


def read_choices(choices: Any) -> list[float]:
    """Numbers, or texts such as `2√3`."""
    if isinstance(choices, list | tuple):
        choices = [parse_value(choice.removesuffix("°")) if isinstance(choice, str) else choice for choice in choices]
    return [] if choices is None else finite_numbers(choices, "choices")


def matching_choice(answer: Value | None, choices: Sequence[float]) -> int | None:
    """The choice that the answer rounds to. A whole number counts as rounded to one decimal."""
    if not isinstance(answer, float) or not choices:
        return None
    nearest = min(choices, key=lambda choice: abs(choice - answer))
    decimals = next((places for places in (1, 2) if round(nearest, places) == nearest), 3)
    return choices.index(nearest) if abs(nearest - answer) <= 0.501 * 10**-decimals else None


def rank_candidates(
    language: Language, problem: GeometryProblem, programs: list[tuple[Program, float]], choices: Sequence[float]
) -> list[GeometryCandidate]:
    """Programs that run, give a choice and have fewest flaws come first; at the head, the best supported answer."""
    candidates = [_run(language, problem, program, probability) for program, probability in programs]
    keys = [f"{c.answer:.8g}" if isinstance(c.answer, float) else c.answer for c in candidates]
    support: dict[str | None, float] = defaultdict(float)
    for key, candidate in zip(keys, candidates, strict=True):
        support[key] += candidate.probability
    for key, candidate in zip(keys, candidates, strict=True):
        candidate.support = 0.0 if key is None else support[key]

    def standing(candidate: GeometryCandidate) -> tuple[bool, bool, int]:
        return candidate.answer is None, matching_choice(candidate.answer, choices) is None, candidate.flaws

    candidates.sort(key=lambda candidate: (standing(candidate), -candidate.probability))
    heads = sorted(candidates, key=lambda candidate: (standing(candidate), -candidate.support))[:1]
    return heads + [candidate for candidate in candidates if candidate is not heads[0]]


def reaches_goal(problem: GeometryProblem, program: Program) -> bool:
    """Whether a proof's last steps name the figures of the claim, joined as the claim joins them."""
    goal = problem.goal
    steps = [step for step in program if step.operands[0] not in PROVING.constants][-len(goal.figures) :]
    last = [problem.elements[int(step.operands[0][1:])] for step in steps]
    is_joined = goal.relation not in PROVING.operators or program[-1].operator == goal.relation
    return is_joined and all(any(figure.same_as(element) for element in last) for figure in goal.figures)


def _run(language: Language, problem: GeometryProblem, program: Program, probability: float) -> GeometryCandidate:
    candidate = GeometryCandidate(program, probability)
    given: list[Any] = [value.term if language is CALCULATION else value.text for value in problem.values]
    try:
        if language is PROVING:
            names = [element.name for element in problem.elements]
            candidate.formula = PROVING.formula(program, names)
            candidate.values = PROVING.trace(program, elements=names)
            candidate.answer = PROVING.execute(program, elements=names)
            unused = problem.elements_listed and len({s.operands[0] for s in program} - {*PROVING.constants}) < len(
                names
            )
            candidate.flaws = 2 * (not reaches_goal(problem, program)) + unused
        else:
            given = [0.0 if isinstance(term, Expression) else term for term in given]  # the grammar offers numbers only
            candidate.formula = language.formula(program, given)
            candidate.values = language.trace(program, numbers=given)
            last = max((k for k, step in enumerate(program) if step.operator == "Get"), default=-1)
            candidate.answer = answer = float(candidate.values[last])
            candidate.flaws = (answer <= 0) + ("open" in candidate.values)
    except ProgramExecutionError:
        candidate.values = []
    return candidate


def find_evidence(problem: GeometryProblem, program: Program) -> list[dict[str, Any]]:
    """Each value or element that the program takes from the problem, with its place in the question or a clause."""
    evidence = []
    for operand in dict.fromkeys(operand for step in program for operand in step.operands):
        if operand[0] == "n" and operand[1:].isdecimal():
            value = problem.values[int(operand[1:])]
            words = [] if value.index is None else [problem.parts[value.part][value.index]]
            meaning = value.text if isinstance(value.term, Expression) else value.term
            part, text, elsewhere = value.part, value.text, "numbers"
        elif operand[0] == "e" and operand[1:].isdecimal():
            element = problem.elements[int(operand[1:])]
            figure = next(filter(element.same_as, find_figures(problem.parts[0])), None)
            words = problem.parts[0][figure.start : figure.end] if figure else []
            meaning, part, text = element.name, 0, element.name
            elsewhere = "elements" if problem.elements_listed else "proposed"
        else:
            continue
        span = [words[0].start, words[-1].end] if words else [0, len(text)]
        sentence = problem.texts[part] if words else text
        evidence.append(
            {
                "operand": operand,
                "value": meaning,
                "text": sentence[span[0] : span[1]],
                "file": None,
                "source": ("clauses" if part else "question") if words else elsewhere,
                "span": span,
                "sentence": sentence,
                "sentence_span": span,
            }
        )
    return evidence
