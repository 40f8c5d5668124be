"""Scores a model on the dev files, through the pipeline that users call."""

from dataclasses import dataclass
from statistics import mean
from typing import Any

from modeling_elastic.metrics.pages import own_scorer
from modeling_elastic.metrics.scoring import get_scorer, judge, summarise
from modeling_elastic.metrics.verdicts import Scorer
from modeling_elastic.pipeline_reasoning import DEFAULT_NUM_BEAMS, NumericalReasoningPipeline
from modeling_elastic.predictions import predict_rows
from modeling_elastic.processes import shared_map
from modeling_elastic.processing.readers.registry import rules_of
from modeling_elastic.processing.statements.language import STATEMENTS
from modeling_elastic.training.sources import Row


@dataclass
class DevSet:
    dataset: str
    file: str
    rows: list[Row]
    is_typical: bool = False  # Of what users ask. If some sets are, the thresholds go by those alone.


def score_dev(model: Any, processor: Any, dev: DevSet, num_beams: int) -> dict[str, Any]:
    reasoner = NumericalReasoningPipeline(model=model, processor=processor, device=model.device)
    predictions = shared_map(lambda rows: list(predict_rows(reasoner, rows, num_beams, batch_size=16)), dev.rows)
    return summarise(dev.dataset, judge(dev.dataset, dev.rows, predictions, scorer_for(dev.dataset, processor)))


def score_all(model: Any, processor: Any, dev_sets: list[DevSet]) -> dict[str, dict[str, Any]]:
    return {dev.file: score_dev(model, processor, dev, DEFAULT_NUM_BEAMS) for dev in dev_sets}


def scorer_for(dataset: str, processor: Any) -> Scorer:
    """A user's own rows are judged in the model's language, which may have the user's own operators."""
    if rules_of(dataset) == "jsonl":
        language = getattr(processor, "program_language", STATEMENTS)  # GAPS's programs are judged by their answers.
        return own_scorer(language)
    return get_scorer(dataset)


def evaluate_dev(model: Any, processor: Any, dev_sets: list[DevSet], num_beams: int) -> dict[str, float]:
    """Each file's main accuracy, and under `accuracy` that over all questions, which chooses the checkpoint."""
    accuracies = {}
    for dev in dev_sets:
        metric = f"{get_scorer(dev.dataset).measure}_accuracy"
        accuracies[f"{dev.file}/{metric}"] = score_dev(model, processor, dev, num_beams)[metric] or 0.0
    sizes = [len(dev.rows) for dev in dev_sets]
    weighted = mean(accuracy * size for accuracy, size in zip(accuracies.values(), sizes, strict=True))
    return {**accuracies, "accuracy": weighted / mean(sizes)}
