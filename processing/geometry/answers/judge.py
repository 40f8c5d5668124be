"""Runs GAPS's programs, finds their flaws, and says why an answer is withheld."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ...answers.conversion import UNCONVERTED, Operand, Units, with_unit
from ...answers.decision import Decision, Judge
from ...answers.ranking import Candidate, Objection, rank_candidates, read_candidates
from ...answers.result import NOTHING_RUNS, not_sure_enough
from ...answers.scorer import Features, Scorer
from ...programs.language import Language, Value
from ...programs.program import Program, ProgramExecutionError, ProgramSyntaxError, step_index
from ...programs.symbols import Symbols
from ...text.english import NOT_ENGLISH, is_english
from ..algebra.expressions import Expression, unknowns_of
from ..choices import Choice
from ..languages.calculation import CALCULATION, POWERS
from ..languages.proving import PROVING
from ..problem import GeometryProblem
from ..view.view import GapsProblem
from ..words import read_words
from .checks import figure_objections, impossible_figure
from .proofs import is_checked, proof_text
from .stated_pi import use_stated_pi

DECLINE_REASONS = {
    "item": "The problem seems to lack something that its answer needs, such as a value or the diagram.",
    "no_number": "This does not seem to be a geometry problem that the model can solve.",
}
_NO_OPERANDS = (
    "The problem names no values to compute with and no figures to prove something of. Numbers that are "
    "printed in the diagram are not read: put them in the question or in `clauses`."
)
_ABOUT_THE_CHOICES = "The question is about the choices themselves, and the model does not see them."
_NOTATION = re.compile(r"\\[a-zA-Z]+|(?<![a-zA-Z])[A-Z]{2,4}(?![a-zA-Z])")  # The points E and L are no Spanish word.
_SOLVER_DIGITS = 8  # Equations are solved numerically, so equal answers differ after these.
_RIGHT_ANGLE = 90  # Programs seldom point at one: it chooses the theorem.


@dataclass
class GeometryJudge(Judge):
    language: Language  # Of the problem's type.
    symbols: Symbols
    scorer: Scorer
    needs_english: bool
    mixes_types: bool  # Without a classifier, the search also finds programs in other languages.

    def rank(self, problem: GapsProblem, programs: list[tuple[list, float]]) -> list[Candidate]:
        candidates = read_candidates(self.symbols, problem.mentions, programs)
        candidates = [one for one in candidates if not self.mixes_types or self._is_own(one.program)]
        for candidate in candidates:
            if self.language is CALCULATION and (pi := problem.content.stated_pi):
                use_stated_pi(candidate, f"n{problem.content.values.index(pi)}", problem.mentions)
            mixed_units = _convert_units(self.language, problem.content, candidate)
            flaws = _run(self.language, problem.content, candidate)
            candidate.objection = mixed_units or next(self.objections(problem, candidate), None)
            candidate.flaws = (not _earns_a_choice(problem, candidate), flaws + (candidate.objection is not None))
        return rank_candidates(candidates, _SOLVER_DIGITS, pool_all=False)

    def objections(self, problem: GapsProblem, candidate: Candidate) -> Iterator[Objection]:
        if problem.content.is_typed and self.language is CALCULATION and candidate.answer is not None:
            yield from figure_objections(problem.content, candidate)

    def objections_to_best(self, problem: GapsProblem, candidate: Candidate) -> Iterator[Objection]:
        values = [choice.value for choice in problem.choices]
        is_open = not values or None in values or not isinstance(candidate.answer, float)
        if not is_open and matching_choice(candidate.answer, problem.choices) is None:
            yield Objection(
                f"None of the choices fits: the likeliest answer is {candidate.answer:g}.", check="no_choice"
            )

    def display(self, problem: GapsProblem, candidate: Candidate) -> str:
        return with_unit(super().display(problem, candidate), candidate)

    def signs(self, problem: GapsProblem, candidate: Candidate) -> Features:
        """Unused values, flaws, a long program, and the choices."""
        unused = len(unused_values(self.language, problem, candidate))
        is_choice, content = _earns_a_choice(problem, candidate), problem.content
        pointed_at = [
            mention.name for step in candidate.mentions for mention in step if mention and mention.kind == "number"
        ]
        return {
            "unused_in_a_calculation": float(unused > 0 and self.language is CALCULATION),
            "unused_values": min(unused, 3) / 3,
            "flawed": float(any(candidate.flaws[1:])),
            "steps": min(len(candidate.program) - 1, 4) / 4,
            "typed": float(content.is_typed),
            "unused_in_a_typed_problem": float(unused > 0 and content.is_typed),
            "value_used_twice": float(len(pointed_at) > len(set(pointed_at))),
            "asks_for_nothing": float(content.is_typed and "find" not in (word.text for word in content.parts[0])),
            "converted": float(candidate.conversion is not None),
            "choice": float(is_choice),
            # An unlikely program seldom hits a choice by chance.
            "log_support_of_a_choice": is_choice * math.log(max(candidate.support, 1e-4)),
        }

    def obstacle(self, decision: Decision) -> Objection | None:
        content = decision.problem.content
        if self.needs_english and not is_english(_NOTATION.sub(" ", content.texts[0])):
            return Objection(NOT_ENGLISH)
        if self.language is PROVING:
            return Objection(NOTHING_RUNS) if decision.best.answer is None else None
        if impossible := content.is_typed and impossible_figure(content):
            return Objection(impossible)
        if (
            decision.problem.choices
            and not content.values
            and "which" in (word.text for word in read_words(content.texts[0]))
        ):
            return Objection(_ABOUT_THE_CHOICES)
        if decision.problem.features["diagram_mask"] and (letter := _unplaced_letter(content)):
            return Objection(
                f"Only the picture shows what {letter} is, and its letters are not read. Say it in the question."
            )
        # "What is each angle of an equilateral triangle?" needs no value.
        is_general = content.is_typed and decision.answerable > 0.5 and not decision.problem.features["diagram_mask"]
        if not (content.values or content.elements or len(content.parts) > 1 or is_general):
            return Objection(_NO_OPERANDS)
        return Objection(NOTHING_RUNS) if decision.best.answer is None else None

    def why_not(self, decision: Decision) -> Objection:
        best, likeliest = decision.best, max(decision.ranked, key=lambda one: one.probability)
        if decision.answerable < 0.5 and not best.objection:
            return Objection(max(zip(decision.declines, DECLINE_REASONS.values(), strict=True))[1])
        unused = unused_values(self.language, decision.problem, best)
        left_out = f" Its best program leaves out {', '.join(unused)}." if unused else ""
        doubt = Objection(not_sure_enough(decision.certainty, decision.threshold) + left_out)
        return likeliest.objection or best.objection or doubt

    def _is_own(self, program: Program) -> bool:
        try:
            return bool(self.language.check(program))
        except ProgramSyntaxError:
            return False


def unused_values(language: Language, problem: GapsProblem, candidate: Candidate) -> list[str]:
    """As they were written. One that equals a value or a constant of the program counts as used."""
    values, operands = problem.content.values, {name for step in candidate.program for name in step.operands}
    used = [value.term for index, value in enumerate(values) if operands & {f"n{index}", value.text}]
    used += [_RIGHT_ANGLE, *(value for name, value in language.constants.items() if name in operands)]
    used += [pi.term] if (pi := problem.content.stated_pi) else []  # Not every problem that offers it needs it.
    return [] if language is PROVING else list(dict.fromkeys(v.text for v in values if v.term not in used))


def matching_choice(answer: Value | None, choices: Sequence[Choice]) -> int | None:
    """The choice that the answer rounds to. A whole number counts as rounded to one decimal."""
    values = [choice.value for choice in choices]
    if not isinstance(answer, float) or not choices:
        return None
    nearest = min((value for value in values if value is not None), key=lambda value: abs(value - answer))
    decimals = next((places for places in (1, 2) if round(nearest, places) == nearest), 3)
    return values.index(nearest) if abs(nearest - answer) <= 0.501 * 10**-decimals else None


def _earns_a_choice(problem: GapsProblem, candidate: Candidate) -> bool:
    """Choices are often round numbers, so a program of constants alone hits one by chance."""
    return bool(candidate.used) and matching_choice(candidate.answer, problem.choices) is not None


def _unplaced_letter(problem: GeometryProblem) -> str | None:
    """The x of "Find x", if nothing else in the input names it."""
    words = problem.parts[0]
    asked = [words[k].text for k in problem.asked if words[k].kind == "letter"]
    placed = [word.text for part in problem.parts for word in part if word.kind == "letter"]
    placed += [letter for value in problem.values for letter in unknowns_of(value.term) if value.text != letter]
    return next((letter for letter in asked if placed.count(letter) == 1 and len(problem.parts) == 1), None)


def _convert_units(language: Language, problem: GeometryProblem, candidate: Candidate) -> Objection | None:
    if not problem.is_typed or language is PROVING:
        return None
    measured = problem.measurements
    if len({name for unit in filter(None, [*measured.numbers, measured.asked]) for name, _ in unit.factors}) < 2:
        return None
    if language is not CALCULATION:
        return UNCONVERTED
    names = (f"n{problem.values.index(value)}" for value in problem.stated_numbers)
    operands = dict(zip(names, map(Operand, measured.numbers), strict=True))
    own = [
        operands.get(name, Operand())
        for step in candidate.program
        for name in step.operands
        if step_index(name) is None
    ]
    return Units(measured, POWERS, "g_mul", "g_divide").convert(candidate, own)


def _reaches_goal(problem: GeometryProblem, program: Program) -> bool:
    """Whether a proof's last steps name the figures of the claim, joined as the claim joins them."""
    goal = problem.goal
    steps = [step for step in program if step.operands[0] not in PROVING.constants][-len(goal.figures) :]
    last = [problem.elements[int(step.operands[0][1:])] for step in steps]
    is_joined = goal.relation not in PROVING.operators or program[-1].operator == goal.relation
    return is_joined and all(any(figure.same_as(element) for element in last) for figure in goal.figures)


def _run(language: Language, problem: GeometryProblem, candidate: Candidate) -> int:
    """Fills in the candidate, and counts its flaws."""
    program, flaws = candidate.program, 0
    candidate.notation = language.notation(program)
    given: list[Any] = [value.term if language is CALCULATION else value.text for value in problem.values]
    try:
        if language is PROVING:
            names = [element.name for element in problem.elements]
            candidate.formula = PROVING.formula(program, names)
            candidate.values = PROVING.trace(program, elements=names)
            candidate.answer = proof_text(problem, program) if is_checked(problem, program) else None
            unused = problem.elements_listed and len({s.operands[0] for s in program} - {*PROVING.constants}) < len(
                names
            )
            flaws = 2 * (not _reaches_goal(problem, program)) + unused
        else:
            given = [0.0 if isinstance(term, Expression) else term for term in given]  # the grammar offers numbers only
            candidate.formula = language.formula(program, given)
            candidate.values = language.trace(program, numbers=given)
            last = max((k for k, step in enumerate(program) if step.operator == "Get"), default=-1)
            candidate.answer = answer = float(candidate.values[last])
            flaws = (answer <= 0) + ("open" in candidate.values)
    except ProgramExecutionError:
        candidate.values = []
    return flaws
