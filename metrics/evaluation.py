"""What the `evaluate` modules share, and a way to load them by name."""

import inspect
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import datasets
import evaluate

from modeling_elastic.metrics.scoring import get_scorer, judge
from modeling_elastic.metrics.verdicts import Verdict
from modeling_elastic.processing.readers.registry import COMMON_COLUMNS, get_dataset

METRICS = ("execution_accuracy", "program_accuracy", "top_k_accuracy")


def metric_path(name: str) -> str:
    """The absolute path that `evaluate.load` wants."""
    if name not in METRICS:
        raise ValueError(f"unknown metric {name!r}; choose one of {', '.join(METRICS)}")
    return str(Path(__file__).resolve().parent / name)


def load_metric(name: str, dataset: str = "finqa", **kwargs: Any) -> evaluate.Metric:
    """An `evaluate` module that scores by the rules of `dataset`."""
    return evaluate.load(metric_path(name), dataset, **kwargs)


class ProgramMetric(evaluate.Metric):
    """The config name is the data set's. Inputs are stored as JSON, since their shape differs between data sets."""

    label = "answer"  # what a reference is, when it is not a whole row

    def _info(self) -> evaluate.MetricInfo:
        get_scorer(self.dataset)
        description, _, inputs = (self.__doc__ or "").partition("\n")
        features = datasets.Features({"predictions": datasets.Value("string"), "references": datasets.Value("string")})
        return evaluate.MetricInfo(description=description, citation="", inputs_description=inputs, features=features)

    @property
    def dataset(self) -> str:
        return "finqa" if self.config_name == "default" else self.config_name

    def add(
        self, *, prediction: Any = None, reference: Any = None, predictions: Any = None, references: Any = None
    ) -> None:
        """Add one prediction and its reference. `evaluate.combine` passes them under the plural names."""
        self.add_batch(
            predictions=[predictions if prediction is None else prediction],
            references=[references if reference is None else reference],
        )

    def add_batch(self, *, predictions: Any = None, references: Any = None) -> None:
        """Add predictions and their references."""
        if isinstance(predictions, str | None) or isinstance(references, str | Mapping | None):
            raise ValueError("predictions and references are lists, with one item for each question")
        if len(predictions) != len(references):
            raise ValueError(f"there are {len(predictions)} predictions for {len(references)} references")
        super().add_batch(
            predictions=[json.dumps(prediction) for prediction in predictions],
            references=[json.dumps(self._row(reference), default=str) for reference in references],
        )

    def compute(self, *, predictions: Any = None, references: Any = None, **options: Any) -> Any:
        """Compute the metric. `evaluate.combine` gives top-k accuracy's `k` to the other metrics too."""
        if "k" not in inspect.signature(self._compute).parameters:
            options.pop("k", None)
        return super().compute(predictions=predictions, references=references, **options)

    def verdicts(self, predictions: Sequence[str], references: Sequence[str], ranked: bool = False) -> list[Verdict]:
        """With `ranked`, a list is a list of candidates. An entry of a predictions file suits every metric."""
        rows = [json.loads(reference) | {"id": str(index)} for index, reference in enumerate(references)]
        entries = []
        for index, prediction in enumerate(map(json.loads, predictions)):
            if isinstance(prediction, dict):
                if "predicted" not in prediction:
                    raise ValueError(f"prediction {index + 1} is an object without the key 'predicted'")
                entry = prediction
            elif ranked:
                first = prediction[0] if prediction and isinstance(prediction, list) else None
                entry = {"predicted": first, "candidates": prediction}
            else:
                entry = {"predicted": prediction}
            entries.append(entry | {"id": index})
        return judge(self.dataset, rows, entries)

    def _row(self, reference: Any) -> dict[str, Any]:
        given = dict(reference) if isinstance(reference, Mapping) else {self.label: reference}
        columns = {**COMMON_COLUMNS, **get_dataset(self.dataset).columns}
        row = {name: kind() if given.get(name) is None else given[name] for name, kind in columns.items()}
        if not isinstance(row["program"], str):
            raise ValueError("a reference's program is a text, such as 'subtract(5829, 5735), divide(#0, 5735)'")
        return row | {"answer": str(row["answer"])}
