"""Fits the processor's two small logistic models: the sentence ranker and the confidence calibration."""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from modeling_elastic.pipeline_reasoning import NumericalReasoningPipeline
from modeling_elastic.processes import shared_map
from modeling_elastic.processing.answers.confidence import confidence, confidence_features
from modeling_elastic.processing.processing_elastic import RECORDS
from modeling_elastic.processing.readers.registry import inputs_of
from modeling_elastic.processing.statements.evidence.evidence import summarise, view_tables
from modeling_elastic.processing.tables.document import read_document
from modeling_elastic.processing.text.quantities import find_quantities
from modeling_elastic.processing.text.sentences import has_number, ranker_features, split_sentences
from modeling_elastic.training import augmenter
from modeling_elastic.training.evaluation import DevSet, scorer_for
from modeling_elastic.training.sources import Row

_LEAST_POSITIVES = 50
_RIGHT_ANSWERS_WITHHELD = 0.1  # The share of dev's right answers that fall below the default threshold.
_EVEN_ODDS = 0.5  # An answer that is likelier wrong than right is withheld, however many right ones that costs.


def fit_logistic(features: np.ndarray, targets: np.ndarray, penalty: float = 1.0) -> list[float]:
    """Ridge logistic regression, by Newton's method."""
    weights, ridge = np.zeros(features.shape[1]), penalty * np.eye(features.shape[1])
    for _ in range(25):
        predicted = 1 / (1 + np.exp(-features @ weights))
        curvature = (features.T * predicted * (1 - predicted)) @ features + ridge
        weights -= np.linalg.solve(curvature, features.T @ (predicted - targets) + penalty * weights)
    return weights.round(4).tolist()


def fit_sentence_ranker(processor: Any, rows: Sequence[Row]) -> list[float] | None:
    """Learns which sentences hold a gold operand that the table lacks. `None` if the rows show too few."""
    with_text = [row for row in rows if row["context"] and row["program"]]
    pages = shared_map(lambda part: [_ranker_examples(processor, row) for row in part], with_text)
    targets = np.array([target for _, page in pages for target in page], dtype=float)
    if targets.sum() < _LEAST_POSITIVES:
        return None
    return fit_logistic(np.concatenate([features for features, page in pages if page]), targets)


def calibrate(model: Any, processor: Any, dev_sets: list[DevSet], seed: int) -> None:
    """Fits the processor's `calibration` on dev, and for a model that can decline, its `threshold` too.

    With too few right or wrong answers to fit on, the calibration stays, and the threshold can only fall: a
    fine-tuned model should not withhold what it has just been taught.
    """
    rows = [row for dev in dev_sets for row in dev.rows]
    is_small = (real := len(rows)) < 2 * _LEAST_POSITIVES
    if is_small and not processor.threshold:
        return
    if processor.can_decline and model.config.model_type == "gaps":  # Choices change what a probability is worth.
        rows += [row | {"choices": row["options"]} for row in rows if row.get("options")]
    elif processor.can_decline and not is_small and not any(row.get("decline") for row in rows):
        rng = random.Random(seed)
        derived = [augmenter.make_unanswerable(rng.choice(rows), rng.choice(rows), rng) for _ in range(real // 10)]
        rows += filter(None, derived)
    earlier, processor.calibration = processor.calibration, None
    reasoner = NumericalReasoningPipeline(model=model, processor=processor, device=model.device)
    outcomes = shared_map(lambda part: [_outcome(reasoner, row) for row in part], rows)
    if fitted := _fit_confidence([one for one in outcomes if one and one.view == RECORDS]):
        processor.records_calibration = fitted
    outcomes = [one if one and one.view != RECORDS else None for one in outcomes]
    fitted = _fit_confidence(list(filter(None, outcomes)))
    processor.calibration = weights = fitted or earlier
    kept = [confidence(o.support, o.answerable, weights, o.signs) for o in outcomes[:real] if o and o.is_right]
    if processor.can_decline and kept:
        threshold = round(float(np.quantile(kept, _RIGHT_ANSWERS_WITHHELD)), 2)
        processor.threshold = max(threshold, _EVEN_ODDS) if fitted else min(threshold, processor.threshold)


def _fit_confidence(outcomes: list["_Outcome"]) -> list[float] | None:
    right = np.array([outcome.is_right for outcome in outcomes], dtype=float)
    if min(right.sum(), len(right) - right.sum()) < _LEAST_POSITIVES:
        return None
    return fit_logistic(np.array([confidence_features(o.support, o.answerable, o.signs) for o in outcomes]), right)


class _Outcome(NamedTuple):
    support: float  # For the best answer.
    answerable: float
    signs: list[float]
    is_right: bool
    view: str


def _outcome(reasoner: NumericalReasoningPipeline, row: Row) -> _Outcome | None:
    processor = reasoner.processor
    try:
        inputs = reasoner.preprocess(inputs_of(row))
    except ValueError:
        return None
    outputs, batch = reasoner.forward(inputs)["outputs"], inputs["batch"]()
    scorer = scorer_for(row["dataset"], processor)
    decision = processor.decisions(outputs, batch, threshold=0.0)[0]
    if decision.refusal:
        return None
    best = decision.ranked[0]
    is_right = not row.get("decline") and getattr(scorer.outcome(row, best.notation, best.answer), scorer.measure)
    view = getattr(decision.problem, "view", "")
    return _Outcome(decision.support, decision.answerable, decision.signs, bool(is_right), view)


def _ranker_examples(processor: Any, row: Row) -> tuple[Any, list[bool]]:
    language = processor.program_language
    try:
        document = read_document(row["question"], row["table"] or None, row["context"], None)
        operands = [operand for step in language.parse(row["program"]) for operand in step.operands]
    except ValueError:  # The coverage report names such rows.
        return None, []
    literals = [operand.rstrip("%") for operand in operands if not operand.startswith("const_")]
    needed = {abs(value) for value in map(language.literal_value, literals) if value is not None}
    needed -= {abs(cell.value) for table in document.tables for line in table.rows for cell in line.cells.values()}
    query, _, tables, *_ = view_tables(document, processor.answerer().view)
    sentences = [sentence for sentence in split_sentences(document.passages) if has_number(sentence)]
    targets = [
        bool(needed)
        and any(abs(found.value) in needed and not found.is_date for found in find_quantities(sentence.text))
        for sentence in sentences
    ]
    return ranker_features(query, sentences, summarise(tables)), targets
