"""What the `evaluate` modules share, and a way to load them by name."""

import inspect
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import datasets
import evaluate

from modeling_elastic.metrics.pages import own_language, own_scorer
from modeling_elastic.metrics.predictions import as_prediction
from modeling_elastic.metrics.scoring import get_scorer, judge
from modeling_elastic.metrics.verdicts import Verdict
from modeling_elastic.processing.programs.custom_operators import extend_language
from modeling_elastic.processing.programs.language import Language
from modeling_elastic.processing.programs.program import ProgramSyntaxError
from modeling_elastic.processing.readers.datasets.jsonl import answer_text, table_rows
from modeling_elastic.processing.readers.datasets.locations import as_table
from modeling_elastic.processing.readers.registry import COMMON_COLUMNS, get_dataset, rules_of
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.statements.language import STATEMENTS

METRICS = ("execution_accuracy", "program_accuracy", "top_k_accuracy")


def metric_path(name: str) -> str:
    """The absolute path that `evaluate.load` wants."""
    if name not in METRICS:
        raise ValueError(f"unknown metric {name!r}; choose one of {', '.join(METRICS)}")
    return str(Path(__file__).resolve().parent / name)


def load_metric(name: str, dataset: str = "finqa", **kwargs: Any) -> evaluate.Metric:
    """An `evaluate` module that scores by the rules of `dataset`."""
    return evaluate.load(metric_path(name), dataset, **kwargs)


def as_row(dataset: str, given: Mapping[str, Any]) -> dict[str, Any]:
    """A reference with every column that the data set's rules read."""
    columns = {**COMMON_COLUMNS, **get_dataset(dataset).columns}
    row = {name: kind() if given.get(name) is None else given[name] for name, kind in columns.items()}
    if not isinstance(row["program"], str):
        raise ValueError("a reference's program is a text, such as 'subtract(5829, 5735), divide(#0, 5735)'")
    if rules_of(dataset) == "jsonl":
        row["table"] = as_table(table_rows(row["table"]))
        row["context"] = "\n".join(row["context"]) if isinstance(row["context"], list) else row["context"]
        row["files"] = [row["files"]] if isinstance(row["files"], str) else row["files"]
    return row | {"answer": answer_text(row["answer"])}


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
        rows = [as_row(self.dataset, one if isinstance(one, Mapping) else {self.label: one}) for one in references]
        entries = [
            as_prediction(one, row) if isinstance(one, Mapping) and "notation" in one else one
            for one, row in zip(predictions, rows, strict=True)
        ]
        super().add_batch(
            predictions=list(map(json.dumps, entries)), references=[json.dumps(row, default=str) for row in rows]
        )

    def compute(self, *, predictions: Any = None, references: Any = None, **options: Any) -> Any:
        """Compute the metric. `evaluate.combine` gives top-k accuracy's `k` to the other metrics too."""
        if "k" not in inspect.signature(self._compute).parameters:
            options.pop("k", None)
        return super().compute(predictions=predictions, references=references, **options)

    def verdicts(
        self, predictions: Sequence[str], references: Sequence[str], operators: Sequence[str], ranked: bool = False
    ) -> list[Verdict]:
        """With `ranked`, a list is a list of candidates. An entry of a predictions file suits every metric."""
        rows = [json.loads(reference) | {"id": str(index)} for index, reference in enumerate(references)]
        entries = []
        for index, prediction in enumerate(map(json.loads, predictions)):
            if isinstance(prediction, dict):
                if "predicted" not in prediction:
                    raise ValueError(
                        f"prediction {index + 1} is neither a pipeline's result nor has the key 'predicted'"
                    )
                entry = prediction
            elif ranked:
                first = prediction[0] if prediction and isinstance(prediction, list) else None
                entry = {"predicted": first, "candidates": prediction}
            else:
                entry = {"predicted": prediction}
            entries.append(entry | {"id": index})
        if rules_of(self.dataset) != "jsonl":
            if operators:
                raise ValueError(f"the rules of {self.dataset} allow no operators of your own; those of jsonl do")
            return judge(self.dataset, rows, entries)
        language = extend_language(STATEMENTS, operators)
        verdicts = judge(self.dataset, rows, entries, own_scorer(language))
        for number, verdict in enumerate(verdicts, 1):
            _check_understood(number, verdict, language, ranked)
        return verdicts


def _check_understood(number: int, verdict: Verdict, language: Language, ranked: bool) -> None:
    """A program that these rules cannot judge must not pass for a wrong one."""
    advice = 'Give your own operators as compute(..., operators=["double(x) = 2 * x"])'
    row, predicted = verdict.row, (verdict.prediction or {}).get("predicted") or ""
    try:
        if row["program"]:
            own_language(row["program"], language).parse(row["program"])
    except ProgramSyntaxError as error:
        raise ValueError(f"the program of reference {number} cannot be read: {error}. {advice}") from None
    for outcome in verdict.candidates if ranked else [verdict.outcome]:
        if outcome.error.startswith("unknown operator"):
            raise ValueError(f"prediction {number} is in no known language: {outcome.error}. {advice}")
    if verdict.outcome.error and not (row["table"] or row["files"]) and own_language(predicted, language) is RECORDS:
        raise ValueError(f"prediction {number} is about records, so its reference needs a table or files")
