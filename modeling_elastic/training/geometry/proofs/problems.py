"""Gives some facts of a figure, chains forward to others, and words each such claim with its proof as a row."""

import itertools
import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from modeling_elastic.processing.geometry.answers.proofs import is_checked
from modeling_elastic.processing.geometry.languages.proving import OPERATORS_OF_REASONS, PROVING
from modeling_elastic.processing.geometry.problem import GeometryProblem, read_problem
from modeling_elastic.processing.geometry.proofs.checker import Line
from modeling_elastic.processing.geometry.proofs.claims import OF_LINES, Claim, is_number, orders, points_of
from modeling_elastic.processing.geometry.proofs.rules import DEFINED, RULES
from modeling_elastic.processing.geometry.proofs.statement import Statement, read_statement
from modeling_elastic.processing.geometry.words import read_words
from modeling_elastic.processing.programs.program import Program, Step
from modeling_elastic.training.geometry.proofs.deductions import Deductions
from modeling_elastic.training.geometry.proofs.figures import FIGURES, Figure
from modeling_elastic.training.geometry.proofs.wording import other_letters, typed

Row = dict[str, Any]

_ROWS_FOR_A_PROOF = 4
_MOST_ROWS_FOR_A_FIGURE = 12
_NEEDLESS = 0.15  # The weight of a proof, for each given that it does not need.
_MOST_LINES = 7
_CONNECTIVES = {"=": "equals", "+": "plus", "/": "over", "~": "similar", "∥": "parallel", "⊥": "perpendicular"}
# UniGeo's proofs open with right angles, and name a shared side just before the triangles.
_COMPARING = next(index for index, rule in enumerate(RULES) if rule.reason == "SSS")
_PLACES = {"right angles are congruent": -1.0, "reflexivity": _COMPARING - 0.5}
_RULES = sorted(RULES, key=lambda rule: _PLACES.get(rule.reason, RULES.index(rule)))


class Proved(NamedTuple):
    figure: Figure
    setting: str
    givens: list[str]
    goal: str
    lines: list[tuple[str, str]]  # Each claim, as `_shown` writes it, and its reason.
    needless: int  # Givens that the proof does not use.


def make_proof_problems(count: int, seed: int) -> list[Row]:
    """Rows for a processor with `extra_operators`. Each proof checks, over the elements that the processor proposes."""
    rng = random.Random(f"proofs {seed}")
    figures = itertools.cycle(rng.sample(FIGURES, len(FIGURES)))
    rows = (_row(one, rng) for figure in figures for one in _chosen(list(_proved(figure, rng)), rng))
    return [row | {"id": f"proof-{seed}-{k}"} for k, row in enumerate(itertools.islice(filter(None, rows), count))]


def _chosen(proved: list[Proved], rng: random.Random) -> list[Proved]:
    """Mostly proofs that use all their givens. Most that follow have one line, so the longer ones weigh more."""
    shares = [_NEEDLESS ** (one.needless + (one.lines[0][1] == "given")) for one in proved]
    weights = [share * min(len(one.lines), 3) for one, share in zip(proved, shares, strict=True)]
    count = min(math.ceil(_ROWS_FOR_A_PROOF * sum(shares)), _MOST_ROWS_FOR_A_FIGURE)
    return rng.choices(proved, weights, k=count) if proved else []


def program_of(lines: Sequence[Line], problem: GeometryProblem) -> Program | None:
    """None if the problem's elements cannot spell the lines. A line that is the claim is written as the claim is."""
    statement, steps = problem.statement, []
    parts = [statement.claim(element.name).parts[0] for element in problem.elements]
    goals = {statement.drawing.key(goal): goal for goal in statement.goals}
    for claim, reason in (line for line in lines if line.claim.signs[0] not in DEFINED):
        name = statement.drawing.line if OF_LINES.intersection(claim.signs) else statement.drawing.name
        operands = {name(part): f"e{k}" for k, part in reversed(list(enumerate(parts)))}
        operands |= {f"{value:g}°": constant for constant, value in PROVING.constants.items()}
        goal = goals.get(statement.drawing.key(claim))
        spellings = [goal] if goal else sorted(orders(claim), key=_usual_order)
        if not (spelled := next((one for one in spellings if all(name(part) in operands for part in one.parts)), None)):
            return None
        is_congruence = spelled.signs == ("=",) and not any(map(is_number, spelled.parts))
        operators = [
            OPERATORS_OF_REASONS[reason],
            *(["congruent"] if is_congruence else map(_CONNECTIVES.get, spelled.signs)),
        ]
        steps += [Step(str(one), (operands[name(part)],)) for one, part in zip(operators, spelled.parts, strict=True)]
    return tuple(steps)


def _usual_order(claim: Claim) -> tuple[bool, bool, list[list[str]]]:
    return claim.signs[0] != "+", is_number(claim.parts[0]), [sorted(points_of(part)) for part in claim.parts]


def _proved(figure: Figure, rng: random.Random) -> Iterator[Proved]:
    facts = [rng.choice(fact.strip().split("|")) for fact in figure.facts.split(";")]
    setting, givens = rng.choice(figure.settings.split("|")), rng.sample(facts, rng.choice(figure.givens))
    if not setting + "".join(givens):
        return
    statement = _read(f"{setting} {', '.join(givens).replace(' &', ',')}. Prove {', '.join(facts).replace(' &', ',')}")
    asked = {fact: _claims(fact, statement) for fact in facts}
    statement = replace(statement, goals=tuple(claim for claims in asked.values() for claim in claims))
    elements = [part for claim in (*statement.goals, *statement.givens) for part in claim.parts] + figure.shared.split()
    rules = [rule for rule in _RULES if "+" not in rule.conclusion.signs or rule.reason in figure.sums]
    deductions = Deductions(statement, rules, [part for part in elements if len(part) > 1 and not is_number(part)])
    list(deductions.rounds())
    for fact, goals in asked.items():
        if goals and "&" not in fact and all(statement.drawing.key(goal) in deductions.known for goal in goals):
            lines = [(_shown(claim, statement), reason) for claim, reason in deductions.proof(goals)]
            used = set(map(statement.drawing.key, deductions.grounds(goals)))
            needless = sum(used.isdisjoint(map(statement.drawing.key, asked[given])) for given in givens)
            if fact not in givens and len(lines) <= _MOST_LINES:
                yield Proved(figure, setting, givens, fact, lines, needless)


def _claims(fact: str, statement: Statement) -> list[Claim]:
    own = _read(f"Prove {fact.replace(' &', ',')}")
    return [statement.claim(_shown(goal, own)) for goal in own.goals]


def _shown(claim: Claim, statement: Statement) -> str:
    """As `Claim.of` reads it, with the points' own names."""
    tokens = zip(map(statement.shown, claim.parts), [*claim.signs, ""], strict=False)
    return " ".join(token for pair in tokens for token in pair)


@cache
def _read(text: str) -> Statement:
    return read_statement([read_words(text)])


def _row(proved: Proved, rng: random.Random) -> Row | None:
    """None for a wording that loses what the proof needs, such as which angle one letter names."""
    figure, setting, givens, goal, lines, _ = proved
    letters = other_letters([setting, figure.facts], rng)
    question = typed(setting, givens, goal, figure.lone, letters, rng)
    problem = read_problem(question)
    renamed = [Line(problem.statement.claim(line.translate(letters)), reason) for line, reason in lines]
    if not (program := program_of(renamed, problem)) or not is_checked(problem, program):
        return None
    row: Row = {"question": question, "table": [], "context": "", "elements": [], "image": b"", "answer": ""}
    return row | {"language": PROVING.name, "program": PROVING.format(program), "category": ""}
