"""What transformers' own `Trainer` needs to train either model: a collator, and the metrics."""

import inspect
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch.nn import functional
from transformers import EvalPrediction
from transformers.utils import logging

from modeling_elastic.architectures import ARCHITECTURES
from modeling_elastic.metrics.evaluation import as_row
from modeling_elastic.metrics.scoring import check_rows
from modeling_elastic.pipeline_reasoning import DEFAULT_NUM_BEAMS
from modeling_elastic.processing.programs.program import excerpt
from modeling_elastic.processing.programs.symbols import IGNORED, UnreachableProgram
from modeling_elastic.training.evaluation import DevSet, score_dev
from modeling_elastic.training.sources import Example, prepare_row

logger = logging.get_logger(__name__)

_MODEL_INPUTS = {name for one in ARCHITECTURES.values() for name in inspect.signature(one.model.forward).parameters}


@dataclass
class DataCollatorForProgramGeneration:
    """Batches raw rows, which hold a `question`, its inputs and a `program`, or rows that the processor has mapped.

    A raw row whose program the model cannot write adds nothing to the loss, and each such cause is logged once.
    """

    processor: Any

    @property
    def tokenizer(self) -> Any:
        """What a `Trainer` without a `processing_class` saves beside the model."""
        return self.processor

    def __call__(self, rows: Sequence[Mapping[str, Any]]) -> dict[str, torch.Tensor]:
        batch = self.processor.collate([_arrays(row) if "input_ids" in row else self._encode(row) for row in rows])
        if "labels" not in batch:
            return batch
        # The Trainer evaluates only batches with all three labels, and joins those along their first two axes alone.
        missing = 2 + self.processor.grammar["max_operands"] - batch["labels"].shape[2]
        batch["labels"] = functional.pad(batch["labels"], (0, missing), value=IGNORED)
        batch["label_alternatives"] = functional.pad(batch["label_alternatives"], (0, 0, 0, missing)).flatten(1)
        return {"class_labels": torch.full((len(rows),), IGNORED), **batch}

    def _encode(self, row: Mapping[str, Any]) -> Example:
        if "question" not in row:
            raise ValueError("A row needs a question. For raw rows, give the Trainer remove_unused_columns=False.")
        try:
            problem = prepare_row(self.processor, dict(row))
            labels = self.processor.encode_labels(problem, row)
        except UnreachableProgram as cause:
            logger.warning_once(f"Rows with {cause} add nothing to the loss.")
            labels = self.processor.symbols.encode((), len(problem.mentions), lambda *_: [])
        except ValueError as error:
            raise ValueError(f"The row {excerpt(str(row['question']))} cannot be read: {error}") from None
        return problem.features | {"class_labels": np.array(IGNORED)} | labels


class ProgramMetrics:
    """A `compute_metrics` that gives execution, program and top-k accuracy.

    The Trainer hands over no questions and runs no search, so this holds the model and the rows, and searches itself.

    Args:
        model: The Trainer's model.
        processor: Its processor.
        rows: The raw rows of the Trainer's `eval_dataset`.
        dataset: The data set whose rules judge them.
        num_beams: How many programs the search keeps.
    """

    def __init__(
        self,
        model: Any,
        processor: Any,
        rows: Iterable[Mapping[str, Any]],
        dataset: str = "jsonl",
        num_beams: int = DEFAULT_NUM_BEAMS,
    ) -> None:
        self.model, self.processor, self.num_beams = model, processor, num_beams
        if dataset == "jsonl" and model.config.model_type == "gaps":
            raise ValueError('Name the rules that judge geometry, as in dataset="unigeo-calculation".')
        self.dev = DevSet(dataset, "", [as_row(dataset, row) | {"id": str(at)} for at, row in enumerate(rows)])
        check_rows(self.dev.rows)

    def __call__(self, prediction: EvalPrediction) -> dict[str, float]:
        if (count := len(prediction.label_ids[0])) != len(self.dev.rows):
            raise ValueError(f"The Trainer evaluated {count} rows, and these metrics hold {len(self.dev.rows)} others.")
        figures = score_dev(self.model, self.processor, self.dev, self.num_beams)
        names = [name for name in figures if name in ("execution_accuracy", "program_accuracy") or "top_" in name]
        return {name: figures[name] for name in names if figures[name] is not None}


def _arrays(row: Mapping[str, Any]) -> Example:
    """A `Dataset` gives lists back, and keeps the batch axis of a row that was mapped by itself."""
    arrays = {name: np.asarray(value) for name, value in row.items() if name in _MODEL_INPUTS and value is not None}
    if arrays["input_ids"].ndim == 2:
        arrays = {name: array[0] for name, array in arrays.items()}
    return {name: array.astype(np.float32) if array.dtype == np.float64 else array for name, array in arrays.items()}
