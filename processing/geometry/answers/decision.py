"""Runs GAPS's programs, finds their flaws, and decides whether to give the best one's answer."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...answers.ranking import Candidate
from ...answers.result import NOTHING_RUNS, not_sure_enough
from ...programs.language import Language, Value
from ...programs.program import Program, ProgramExecutionError
from ...text.english import NOT_ENGLISH, is_english
from ..algebra.expressions import Expression
from ..choices import Choice
from ..languages.calculation import CALCULATION
from ..languages.proving import PROVING
from ..problem import GeometryProblem
from ..view.view import GapsProblem
from .checks import figure_objection

DECLINE_REASONS = {
    "item": "The problem seems to lack something that its answer needs, such as a value or the diagram.",
    "no_number": "This does not seem to be a geometry problem that the model can solve.",
}
_NO_OPERANDS = (
    "The problem names no values to compute with and no figures to prove something of. Numbers that are "
    "printed in the diagram are not read: put them in the question or in `clauses`."
)
_NOTATION = re.compile(r"\\[a-zA-Z]+|(?<![a-zA-Z])[A-Z]{2,4}(?![a-zA-Z])")  # The points E and L are no Spanish word.
_ROUNDED_PI = ("3.14", "3.142", "3.1416", "3.14159", "22/7")
_RIGHT_ANGLE = 90  # Programs seldom point at one: it chooses the theorem.


@dataclass
class GeometryDecision:
    problem: GapsProblem
    language: Language
    ranked: list[Candidate]
    support: float  # This and the next two are what the certainty is calibrated from.
    answerable: float
    signs: list[float]
    certainty: float = 0.0
    threshold: float = 0.0
    refusal: str | None = None

    @property
    def best(self) -> Candidate:
        return self.ranked[0] if self.ranked else Candidate((), [], 0.0)

    def obstacle(self, needs_english: bool) -> str | None:
        """What rules out an answer at any threshold."""
        content = self.problem.content
        if needs_english and not is_english(_NOTATION.sub(" ", content.texts[0])):
            return NOT_ENGLISH
        # "What is each angle of an equilateral triangle?" needs no value.
        is_general = content.is_typed and self.answerable > 0.5 and not self.problem.features["diagram_mask"]
        if not (content.values or content.elements or len(content.parts) > 1 or is_general):
            return _NO_OPERANDS
        if self.best.answer is None:
            return NOTHING_RUNS
        return self.objection if self.best.objection and self.threshold > 0 else None

    @property
    def objection(self) -> str | None:
        """Against the likeliest program, or else against the best."""
        likeliest = max(self.ranked, key=lambda one: one.probability, default=self.best)
        return next((one.objection.reason for one in (likeliest, self.best) if one.objection), None)

    @property
    def unused_values(self) -> list[str]:
        """As they were written. One that equals a value or a constant of the program counts as used."""
        values, operands = self.problem.content.values, {name for step in self.best.program for name in step.operands}
        used = [value.term for index, value in enumerate(values) if operands & {f"n{index}", value.text}]
        used += [_RIGHT_ANGLE, *(value for name, value in self.language.constants.items() if name in operands)]
        return [] if self.language is PROVING else list(dict.fromkeys(v.text for v in values if v.term not in used))


def signs_of_a_guess(decision: GeometryDecision) -> list[float]:
    """For the confidence: unused values, flaws, a long program, a close rival, and the choices."""
    best, unused, is_proof = decision.best, len(decision.unused_values), decision.language is PROVING
    unused -= any(name in _ROUNDED_PI for name in decision.unused_values)  # The program has pi itself.
    is_calculation = decision.language is CALCULATION
    rival = max(
        (one.support for one in decision.ranked if one.flaws == best.flaws and not _agree(one, best)), default=0
    )
    is_choice = matching_choice(best.answer, decision.problem.choices) is not None
    return [
        float(unused > 0 and is_calculation),
        min(unused, 3) / 3,
        float(any(best.flaws[1:])),
        min(len(best.program) - 1, 4) / 4 * (not is_proof),
        min(rival / (best.support or 1), 1.0),
        float(is_proof),
        float(is_choice),
        is_choice * math.log(max(best.support, 1e-4)),  # An unlikely program seldom hits a choice by chance.
        float(bool(decision.problem.choices) and not is_choice),
    ]


def _agree(first: Candidate, second: Candidate) -> bool:
    if isinstance(first.answer, float) and isinstance(second.answer, float):
        return math.isclose(first.answer, second.answer, rel_tol=1e-6)
    return first.answer == second.answer


def why_not(decision: GeometryDecision, reasons: Sequence[float]) -> str:
    """For a certainty below the threshold. `reasons` are the model's probabilities of `DECLINE_REASONS`."""
    if decision.answerable < 0.5:
        return max(zip(reasons, DECLINE_REASONS.values(), strict=True))[1]
    if decision.objection:
        return decision.objection
    unused = f" Its best program leaves out {', '.join(decision.unused_values)}." if decision.unused_values else ""
    return not_sure_enough(decision.certainty, decision.threshold) + unused


def matching_choice(answer: Value | None, choices: Sequence[Choice]) -> int | None:
    """The choice that the answer rounds to. A whole number counts as rounded to one decimal."""
    values = [choice.value for choice in choices]
    if not isinstance(answer, float) or not choices:
        return None
    nearest = min((value for value in values if value is not None), key=lambda value: abs(value - answer))
    decimals = next((places for places in (1, 2) if round(nearest, places) == nearest), 3)
    return values.index(nearest) if abs(nearest - answer) <= 0.501 * 10**-decimals else None


def reaches_goal(problem: GeometryProblem, program: Program) -> bool:
    """Whether a proof's last steps name the figures of the claim, joined as the claim joins them."""
    goal = problem.goal
    steps = [step for step in program if step.operands[0] not in PROVING.constants][-len(goal.figures) :]
    last = [problem.elements[int(step.operands[0][1:])] for step in steps]
    is_joined = goal.relation not in PROVING.operators or program[-1].operator == goal.relation
    return is_joined and all(any(figure.same_as(element) for element in last) for figure in goal.figures)


def run_candidate(
    language: Language, problem: GeometryProblem, choices: Sequence[Choice], candidate: Candidate
) -> None:
    """Fills in the candidate. Its gravest flaw is to give none of the choices."""
    program, flaws = candidate.program, 0
    candidate.notation = language.notation(program)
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
            flaws = 2 * (not reaches_goal(problem, program)) + unused
        else:
            given = [0.0 if isinstance(term, Expression) else term for term in given]  # the grammar offers numbers only
            candidate.formula = language.formula(program, given)
            candidate.values = language.trace(program, numbers=given)
            last = max((k for k, step in enumerate(program) if step.operator == "Get"), default=-1)
            candidate.answer = answer = float(candidate.values[last])
            candidate.objection = (
                figure_objection(problem, candidate) if problem.is_typed and language is CALCULATION else None
            )
            flaws = (answer <= 0) + ("open" in candidate.values) + (candidate.objection is not None)
    except ProgramExecutionError:
        candidate.values = []
    candidate.flaws = (matching_choice(candidate.answer, choices) is None, flaws)
