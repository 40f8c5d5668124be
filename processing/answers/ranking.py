"""The programs that the search found, for either model, and their order."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..programs.program import Program
from ..programs.symbols import Symbols
from ..views.mentions import Mention

MOST_SUGGESTIONS = 4


class Objection(NamedTuple):
    """Why a program does not answer the question that was asked."""

    reason: str
    suggestions: Sequence[str] = ()  # What the input does hold.
    about: str = ""  # The words of the question that a suggestion may replace.
    check: str = ""  # The name of the check that raised it.


def raised_by(check: str, found: Objection | Iterable[Objection] | None) -> Iterator[Objection]:
    """What a check found, under its name unless it has a more exact one."""
    for objection in [found] if isinstance(found, Objection) else found or ():
        yield objection._replace(check=objection.check or check)


class Conversion(NamedTuple):
    """What was added to a program whose numbers are in different units."""

    unit: str  # Of its answer.
    steps: dict[int, str]  # By their index, as "cm to m".


@dataclass
class Candidate:
    program: Program
    mentions: list[list[Mention | None]]  # For each operand of each step.
    probability: float
    formula: str = ""
    reading: str = ""  # The program in plain words. Only a result needs it.
    notation: Any = None  # As its data set's scorer takes it.
    values: list[Any] = field(default_factory=list)  # Of each step; empty if the program fails.
    answer: Any = None
    flaws: tuple[int, ...] = ()  # The gravest first. No probability makes up for one.
    support: float = 0.0  # The summed probability of all candidates with this answer.
    answer_key: str = ""  # The same for candidates with one answer.
    objection: "Objection | None" = None  # The first. `Decision.failed_checks` names them all.
    unit: Any = None
    conversion: Conversion | None = None
    derivation: Any = None  # Its last step, as a tree over the input's own numbers.
    written_out: "Candidate | None" = None  # The same over the input's own numbers, where it uses derived ones.

    @property
    def shown(self) -> "Candidate":
        return self.written_out or self

    @property
    def used(self) -> list[Mention]:
        return list({id(mention): mention for step in self.mentions for mention in step if mention}.values())


def read_candidates(symbols: Symbols, mentions: list[Mention], programs: list[tuple[list, float]]) -> list[Candidate]:
    """The search's symbol ids as programs, which have not run yet."""
    return [
        Candidate(
            symbols.decode(rows, lambda k: mentions[k].name),
            [[None if k is None else mentions[k] for k in step] for step in symbols.mentions(rows)],
            probability,
        )
        for rows, probability in programs
    ]


def rank_candidates(candidates: list[Candidate], digits: int = 10, pool_all: bool = True) -> list[Candidate]:
    """Best first: programs that run, with the fewest flaws, by the total probability of their answer, then their own.

    Answers that agree in `digits` digits are one. Without `pool_all`, the total chooses only the first, so that a
    top-k figure counts the likeliest programs.
    """
    keys = [f"{one.answer:.{digits}g}" if isinstance(one.answer, float) else repr(one.answer) for one in candidates]
    support: dict[str, float] = defaultdict(float)
    for key, candidate in zip(keys, candidates, strict=True):
        support[key] += candidate.probability
    for key, candidate in zip(keys, candidates, strict=True):
        candidate.answer_key = key
        candidate.support = 0.0 if candidate.answer is None else support[key]
    by_own = sorted(candidates, key=lambda one: (one.answer is None, one.flaws, -one.probability))
    pooled = sorted(by_own, key=lambda one: (one.answer is None, one.flaws, -one.support))
    return pooled if pool_all else pooled[:1] + [one for one in by_own if one is not pooled[0]]
