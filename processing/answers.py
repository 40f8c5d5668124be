"""Runs the programs that the search found, and ranks them."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from .custom_operators import expand
from .language import Language
from .layout import Mention, spell_number
from .program import Program, ProgramExecutionError, Step, step_index
from .symbols import Symbols

# Longer rows and columns keep their table operator in FinQA's notation.
_MAX_SPELLED_OUT = 20


@dataclass
class Candidate:
    program: Program
    mentions: list[list[Mention | None]]  # For each operand of each step.
    probability: float
    values: list[float | str] = field(default_factory=list)  # Of each step; empty if the program fails.
    support: float = 0.0  # The summed probability of all candidates with this answer.

    @property
    def answer(self) -> float | str | None:
        return self.values[-1] if self.values else None

    @property
    def used(self) -> list[Mention]:
        return list({id(mention): mention for step in self.mentions for mention in step if mention}.values())


def run_candidates(
    language: Language, symbols: Symbols, mentions: list[Mention], programs: list[tuple[list, float]]
) -> list[Candidate]:
    candidates = []
    for rows, probability in programs:
        pointed = [[None if k is None else mentions[k] for k in step] for step in symbols.mentions(rows)]
        candidate = Candidate(symbols.decode(rows, lambda k: mentions[k].name), pointed, probability)
        series = {mention.name: mention.value for mention in candidate.used if isinstance(mention.value, list)}
        try:
            candidate.values = language.trace(candidate.program, series=series)
        except ProgramExecutionError:
            candidate.values = []
        candidates.append(candidate)
    return candidates


def rank_candidates(candidates: list[Candidate]) -> list[Candidate]:
    """Best first: programs that execute, by the total probability of their answer, then by their own."""
    support: dict[str | None, float] = defaultdict(float)
    for candidate in candidates:
        support[_answer_key(candidate.answer)] += candidate.probability
    for candidate in candidates:
        candidate.support = support[_answer_key(candidate.answer)] if candidate.values else 0.0
    return sorted(candidates, key=lambda candidate: (-candidate.support, -candidate.probability))


def describe(language: Language, candidates: list[Candidate]) -> list[dict[str, Any]]:
    """The candidates as plain data. Those that differ only in which copy of a value they point at become one."""
    described: dict[tuple, dict[str, Any]] = {}
    for candidate in candidates:
        official = _official_program(candidate)
        if (official, candidate.answer) in described:
            described[official, candidate.answer]["probability"] += candidate.probability
            continue
        described[official, candidate.answer] = {
            "program": language.format(candidate.program),
            "formula": language.formula(candidate.program),
            "answer": candidate.answer,
            "probability": candidate.probability,
            "notation": language.notation(expand(language, official)),
        }
    return list(described.values())


def notation_of(language: Language, candidate: Candidate) -> Any:
    """The program as its data set's scorer takes it."""
    return language.notation(expand(language, _official_program(candidate)))


def confidence(
    support: float, answerable: float, calibration: list[float] | None, grounding: Sequence[float] = ()
) -> float:
    """The chance that the answer is right: a logistic function of `confidence_features`, once that is fitted."""
    if calibration is None or support == 0:
        return min(support * answerable, 1.0)
    score = sum(w * x for w, x in zip(calibration, confidence_features(support, answerable, grounding), strict=True))
    return 1 / (1 + math.exp(-score))


def confidence_features(support: float, answerable: float, grounding: Sequence[float] = ()) -> list[float]:
    def log_odds(probability: float) -> float:
        probability = min(max(probability, 1e-4), 1 - 1e-4)
        return math.log(probability / (1 - probability))

    return [log_odds(support), math.log(max(answerable, 1e-4)), log_odds(answerable), 1.0, *grounding]


def _answer_key(answer: float | str | None) -> str | None:
    return f"{answer:.10g}" if isinstance(answer, float) else answer


def _official_program(candidate: Candidate) -> Program:
    """The program with operands spelled as its data set does. FinQA has no column operands, so those become sums."""
    steps: list[Step] = []
    moved: list[str] = []
    for step, mentions in zip(candidate.program, candidate.mentions, strict=True):
        operands = []
        for operand, mention in zip(step.operands, mentions, strict=True):
            if mention is not None:
                operands.append(mention.aliases[0] if mention.aliases else operand)
            else:
                operands.append(operand if (earlier := step_index(operand)) is None else moved[earlier])
        series = mentions[0] if mentions else None
        if series and isinstance(series.value, list) and not series.aliases and len(series.value) <= _MAX_SPELLED_OUT:
            steps += _spell_out(step.operator, [spell_number(value) for value in series.value], len(steps))
        else:
            steps.append(replace(step, operands=tuple(operands)))
        moved.append(f"#{len(steps) - 1}")
    return tuple(steps)


def _spell_out(operator: str, cells: list[str], first_step: int) -> list[Step]:
    if operator in ("table_max", "table_min"):
        return [Step("biggest" if operator == "table_max" else "smallest", tuple(cells))]
    steps = [Step("add", (cells[0], cells[1]))]
    steps += [Step("add", (f"#{first_step + index}", cell)) for index, cell in enumerate(cells[2:])]
    if operator == "table_average":
        steps.append(Step("divide", (f"#{first_step + len(steps) - 1}", f"const_{len(cells)}")))
    return steps
