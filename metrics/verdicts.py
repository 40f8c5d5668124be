"""What scoring says about one program and one question, and what a data set must provide to be scored."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

Predicted = str | list[str]
Measure = Literal["execution", "program"]
MEASURES: tuple[Measure, ...] = ("execution", "program")


@dataclass(frozen=True)
class Outcome:
    """Whether one program gives the right value, and is the right program. None: the row has no such label."""

    execution: bool | None
    program: bool | None
    value: Any = None
    error: str = ""  # why it has no value


@dataclass(frozen=True)
class Verdict:
    """One question: its row, its prediction if there is one, and the outcomes of that and of each candidate."""

    row: Mapping[str, Any]
    prediction: Mapping[str, Any] | None
    outcome: Outcome
    candidates: Sequence[Outcome] = ()

    @property
    def confidence(self) -> float | None:
        return self.prediction.get("confidence") if self.prediction else None

    @property
    def gold_rank(self) -> int | None:
        """The gold program's place among the candidates, from 1."""
        return next((rank for rank, outcome in enumerate(self.candidates, 1) if outcome.program), None)

    def right(self, measure: Measure) -> bool:
        return bool(getattr(self.outcome, measure))


@dataclass(frozen=True)
class Scorer:
    """A data set's rules. `judge` never raises, whatever the program; `figures` adds the data set's own metrics."""

    judge: Callable[[Mapping[str, Any], Predicted], Outcome]
    figures: Callable[[Sequence[Verdict]], dict[str, Any]] | None = None
    measure: Measure = "execution"  # the one that the data set is ranked by, and that a confidence is held to
    judge_answer: Callable[[Mapping[str, Any], Any], Outcome] | None = None

    def outcome(self, row: Mapping[str, Any], predicted: Predicted, answer: Any = None) -> Outcome:
        """By the program. `answer` counts only where the program needs a document that the scorer does not read."""
        outcome = self.judge(row, predicted)
        if outcome.error and answer is not None and self.judge_answer:
            return self.judge_answer(row, answer)
        return outcome
