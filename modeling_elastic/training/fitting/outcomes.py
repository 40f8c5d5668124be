"""Asks the model the dev questions, and records the outcomes that its scorers are fitted on."""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from modeling_elastic.pipeline_reasoning import NumericalReasoningPipeline
from modeling_elastic.processes import shared_map
from modeling_elastic.processing.answers.decision import Decision
from modeling_elastic.processing.answers.ranking import Candidate
from modeling_elastic.processing.readers.registry import inputs_of
from modeling_elastic.training import augmenter
from modeling_elastic.training.evaluation import DevSet, scorer_for
from modeling_elastic.training.fitting.calibration import Contender, Outcome, fit_scorers
from modeling_elastic.training.fitting.logistic import LEAST_POSITIVES
from modeling_elastic.training.sources import Row

Note = Callable[[Any, Decision, Row], Any]  # From the processor, a decision and its row.
_BATCH_SIZE = 16
_ROWS_SORTED_TOGETHER = 256


def calibrate(model: Any, processor: Any, dev_sets: list[DevSet], seed: int, most_wrong: float) -> None:
    """Fits the processor's `scorers` on dev. `most_wrong` is the share of questions that may get a wrong answer."""
    rows = [row for dev in sorted(dev_sets, key=lambda dev: not dev.is_typical) for row in dev.rows]
    is_small = (real := len(rows)) < 2 * LEAST_POSITIVES
    if is_small and not any(scorer["threshold"] for scorer in processor.scorers.values()):
        return
    if processor.can_decline and model.config.model_type == "gaps":  # Choices change what a probability is worth.
        rows += [row | {"choices": row["options"]} for row in rows if row.get("options")]
    elif processor.can_decline and not is_small and not any(row.get("decline") for row in rows):
        rng = random.Random(seed)
        derived = [augmenter.make_unanswerable(rng.choice(rows), rng.choice(rows), rng) for _ in range(real // 10)]
        rows += filter(None, derived)
    real = sum(len(dev.rows) for dev in dev_sets if dev.is_typical) or real
    other_outcomes = [one._replace(is_dev=False) for one in collect_outcomes(model, processor, rows[real:])]
    outcomes = collect_outcomes(model, processor, rows[:real]) + other_outcomes
    processor.scorers = fit_scorers(processor.scorers, outcomes, most_wrong, processor.can_decline)


def collect_outcomes(model: Any, processor: Any, rows: Sequence[Row]) -> list[Outcome]:
    return map_decisions(model, processor, rows, _outcome)


def map_decisions(model: Any, processor: Any, rows: Sequence[Row], note: Note) -> list[Any]:
    """What `note` makes of the decision on each row whose input can be read, in order."""
    reasoner = NumericalReasoningPipeline(model=model, processor=processor, device=model.device)

    def of_part(part: Sequence[Row]) -> list[Any]:
        groups = (part[start : start + _ROWS_SORTED_TOGETHER] for start in range(0, len(part), _ROWS_SORTED_TOGETHER))
        return [one for group in groups for one in _notes(reasoner, group, note)]

    return [one for one in shared_map(of_part, rows) if one is not None]


def is_right(processor: Any, candidate: Candidate, row: Row) -> bool:
    metric = scorer_for(row["dataset"], processor)
    outcome = metric.outcome(row, candidate.notation, candidate.answer)
    return not row.get("decline") and bool(getattr(outcome, metric.measure))


def _notes(reasoner: NumericalReasoningPipeline, rows: Sequence[Row], note: Note) -> list[Any]:
    processor, problems, notes = reasoner.processor, {}, {}
    for index, row in enumerate(rows):
        with suppress(ValueError):  # Scoring on dev names such rows.
            problems[index] = reasoner.preprocess(inputs_of(row))["batch"]().problems[0]
    by_length = sorted(problems, key=lambda index: len(problems[index].features["input_ids"]))
    for start in range(0, len(by_length), _BATCH_SIZE):
        indices = by_length[start : start + _BATCH_SIZE]
        batch = processor.batch([problems[index] for index in indices])
        outputs = reasoner.forward({"tensors": dict(batch), "batch": lambda batch=batch: batch})["outputs"]
        for index, decision in zip(indices, processor.decisions(outputs, batch, threshold=0.0), strict=True):
            notes[index] = note(processor, decision, rows[index])
    return [notes.get(index) for index in range(len(rows))]


def _outcome(processor: Any, decision: Decision, row: Row) -> Outcome:
    judged = [(one, is_right(processor, one, row)) for one in decision.contenders]
    contenders = [
        Contender(decision.features(one), decision.failed_checks(one), ok, decision.can_win(one)) for one, ok in judged
    ]
    view = getattr(decision.problem, "view", processor.default_view)
    return Outcome(view, contenders, decision.certainty, any(ok and one is decision.best for one, ok in judged))
