"""The programs that might explain a row's answer, and how plausible each is before any model is asked."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from modeling_elastic.processing.programs.language import Language
from modeling_elastic.processing.programs.program import Program, ProgramExecutionError, Step
from modeling_elastic.processing.readers.datasets.printed_answers import PrintedAnswer
from modeling_elastic.processing.text.stems import stems
from modeling_elastic.processing.views.mentions import Mention
from modeling_elastic.processing.views.view import TextProblem
from modeling_elastic.training.enumeration import MAX_NUMBERS, STEP_COST, Tree, enumerate_programs

_COMMON_CONSTANTS = (1, 2, 3, 100, 1000, 1_000_000)  # Of a language with many, only these are enumerated.
_CONSTANT_COST = 2.5
_SUPPORT_WEIGHT = 4.0
_LEAST_SUPPORT = 4  # Rows that a three-step program's recipe must explain, unless such programs are few.
_FEW = 30


@dataclass(frozen=True)
class Atom:
    name: str  # As a program spells it.
    value: float
    cost: float
    role: str  # What it is, in terms that hold across rows: "revenue, the later period".
    is_constant: bool = False


@dataclass
class Explanation:
    program: Program
    cost: float
    shape: str  # Its operators and constants.
    recipe: str  # The same, with each number's role.
    prior: float = 0.0


@dataclass
class Puzzle:
    """A row's answer, with all that a program for it may use."""

    language: Language
    answer: PrintedAnswer
    atoms: list[Atom]
    numbers: list[float]  # The values of n0, n1 and so on.
    series: dict[str, list[float]]

    @classmethod
    def of(cls, language: Language, problem: Any, answer: str) -> "Puzzle":
        numbers, series = [], {}
        if isinstance(problem, TextProblem):
            series = {m.name: m.value for m in problem.mentions if isinstance(m.value, list)}
            atoms = _mention_atoms(problem.mentions)
        else:
            numbers = [m.term if isinstance(m.term, float) else math.nan for m in problem.content.values]
            atoms = [Atom(f"n{k}", value, 1.0, f"n{k}") for k, value in enumerate(numbers[:MAX_NUMBERS])]
        for name, value in language.constants.items():
            if len(language.constants) < 10 or value in _COMMON_CONSTANTS or name in language.named_constants:
                atoms.append(Atom(name, value, _CONSTANT_COST, name, is_constant=True))
        return cls(language, PrintedAnswer.parse(answer), atoms, numbers, series)

    def is_solved_by(self, program: Program) -> bool:
        try:
            return self.answer.matches(self.language.execute(program, numbers=self.numbers, series=self.series))
        except ProgramExecutionError:
            return False

    def explanations(self) -> list[Explanation]:
        found = list(self._without_arithmetic())
        if targets := self.answer.intervals():
            values, costs = [atom.value for atom in self.atoms], [atom.cost for atom in self.atoms]
            trees = enumerate_programs(values, costs, list(self.language.operators.values()), targets)
            found += filter(None, (self._explain(tree, cost) for tree, cost in trees))
        return found

    def _without_arithmetic(self) -> Iterator[Explanation]:
        for atom in self.atoms:
            if not atom.is_constant and self.answer.matches(atom.value):
                yield Explanation((self.language.identity(atom.name),), atom.cost + STEP_COST, "x", atom.role)
        aggregates = [name for name, operator in self.language.operators.items() if operator.kinds == ("series",)]
        for step in (Step(name, (label,)) for name in aggregates for label in self.series):
            if self.is_solved_by((step,)):
                yield Explanation((step,), 2 * STEP_COST, step.operator, f"{step.operator} {step.operands[0]}")

    def _explain(self, tree: Tree, cost: float) -> Explanation | None:
        steps: list[Step] = []
        numbers: dict[int, str] = {}

        def write(node: Tree) -> tuple[str, str, str]:
            if isinstance(node, int):
                atom = self.atoms[node]
                return (
                    atom.role,
                    atom.name,
                    atom.name if atom.is_constant else numbers.setdefault(node, f"x{len(numbers)}"),
                )
            name, parts = node[0], [write(operand) for operand in node[1]]
            if self.language.operators[name].commutative:  # One order for all rows, with earlier steps first.
                parts.sort(key=lambda part: (not part[1].startswith("#"), part[0]))
            roles, operands, shapes = zip(*parts, strict=True)
            steps.append(Step(name, operands))
            return f"{name}({'|'.join(roles)})", f"#{len(steps) - 1}", f"{name}({'|'.join(shapes)})"

        recipe, _, shape = write(tree)
        return Explanation(tuple(steps), cost, shape, recipe) if numbers else None


def weigh(rows: Sequence[list[Explanation]]) -> list[list[Explanation]]:
    """Sets each explanation's `prior`, and gives each row's plausible ones, best first.

    A program is likelier the cheaper it is, the more rows its shape accounts for, and the more rows have its recipe.
    """
    support = Counter(recipe for row in rows for recipe in {explanation.recipe for explanation in row})
    least = max(_LEAST_SUPPORT, len(rows) // 100)
    plausible = []
    for row in rows:
        are_few = sum(len(explanation.program) == 3 for explanation in row) <= _FEW
        plausible.append([e for e in row if len(e.program) < 3 or are_few or support[e.recipe] >= least])

    shares: dict[str, float] = defaultdict(lambda: 1.0)
    for _ in range(4):  # Expectation maximisation of the shapes' shares.
        counts: dict[str, float] = defaultdict(lambda: 0.1)
        for row in filter(None, plausible):
            for e in row:
                e.prior = math.log(shares[e.shape]) - e.cost + _SUPPORT_WEIGHT * math.log(support[e.recipe])
            best = max(row, key=lambda explanation: explanation.prior).prior
            total = sum(math.exp(e.prior - best) for e in row)
            for e in row:
                counts[e.shape] += math.exp(e.prior - best) / total
        shares = counts
    return [sorted(row, key=lambda explanation: -explanation.prior) for row in plausible]


def _mention_atoms(mentions: list[Mention]) -> list[Atom]:
    """The numbers that fit the question best, each value once."""
    ranked = sorted((m for m in mentions if isinstance(m.value, float)), key=lambda mention: -mention.relevance)
    atoms: dict[Any, Atom] = {}
    for mention in ranked:
        if mention.value not in atoms and len(atoms) < MAX_NUMBERS and isinstance(mention.value, float):
            cost = 1 + 0.5 * min(ranked[0].relevance - mention.relevance, 3)
            atoms[mention.value] = Atom(mention.name, mention.value, cost, _role(mention))
    return list(atoms.values())


def _role(mention: Mention) -> str:
    if mention.aliases:  # A word problem's n0, n1 and so on.
        return mention.aliases[0]
    # An axis that the question picks from differs from row to row; its relation to the question does not.
    labels = [str(mention.evidence.get(axis, "")) for axis in ("row", "column")]
    words = [
        asked or " ".join(stems(re.sub(r"\d", "", label)))
        for label, asked in zip(labels, mention.asked_as, strict=True)
    ]
    return ",".join(sorted(words))
