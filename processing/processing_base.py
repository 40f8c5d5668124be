"""What both processors share: batching, saving, and the calls that pipeline and trainer rely on."""

import copy
import inspect
import os
from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np
import torch
from transformers import BatchFeature, ProcessorMixin

from .answers.decision import Decision
from .answers.options import picked
from .answers.result import unanswered
from .answers.scorer import Scorer
from .migration import migrated_options
from .programs.program import excerpt
from .programs.symbols import IGNORED, Symbols, UnreachableProgram
from .remote_code import save_flat
from .views.features import check_names
from .views.view import Problem

_NOT_INPUTS = ("id", "answer", "program", "decline", "language")


class ProblemBatch(BatchFeature):
    """The model's inputs. `problems` goes with them, for `decode`, and is not one of the keys."""

    problems: Sequence[Any] = ()


class ReasoningProcessor(ProcessorMixin):
    """Base of both processors."""

    _auto_class: str | None
    grammar: dict  # For the model's config. It is saved, so a language that grows does not renumber old symbols.
    scorers: dict[str, dict[str, Any]]  # By view, the first one first.
    default_view: ClassVar[str]

    @classmethod
    def from_dict(cls, processor_dict: dict[str, Any], **kwargs: Any) -> Any:
        return super().from_dict(migrated_options(processor_dict, cls.default_view), **kwargs)

    def set_scorers(self, views: Sequence[str], scorers: Mapping[str, Any] | None, threshold: float | None) -> None:
        scorers = scorers or {}
        check_names("scorers", list(scorers), views)
        for view, given in scorers.items():
            check_names(f"scorers.{view}", list(given), [item.name for item in fields(Scorer)])
        self.scorers = {view: asdict(Scorer(**scorers.get(view, {}))) for view in views}
        if threshold is not None:
            self.threshold = threshold

    def scorer(self, view: str = "") -> Scorer:
        """That of a view; by default the first."""
        return Scorer(**self.scorers[view or next(iter(self.scorers))])

    @property
    def threshold(self) -> float:
        """That of the first view. Setting it sets that of every view."""
        return self.scorer().threshold

    @threshold.setter
    def threshold(self, threshold: float) -> None:
        for scorer in self.scorers.values():
            scorer["threshold"] = threshold

    @property
    def model_settings(self) -> dict[str, Any]:
        """The config fields that a model needs to fit this processor."""
        return {"grammar": self.grammar}

    @property
    def options(self) -> dict[str, Any]:
        """The constructor's arguments, less the tokenizer."""
        return {name: value for name, value in self.to_dict().items() if name not in ("processor_class", "auto_map")}

    def with_operators(self, definitions: Sequence[Any]) -> Self:
        raise ValueError("Only an ELASTIC model can be given operators of your own.")

    def use_word_vectors(self, model: Any) -> None:
        """For a processor that chooses its evidence by meaning."""

    def prepare(self, *args: Any, **inputs: Any) -> Any:
        """One input as a `Problem`. It never sees a label."""
        raise NotImplementedError

    def encode_labels(self, problem: Any, row: Mapping[str, Any]) -> dict[str, np.ndarray]:
        """The training labels of a data set's row. Raises `UnreachableProgram` where the model cannot write them."""
        raise NotImplementedError

    def decide(
        self, problem: Any, programs: list[tuple[list, float]], classes: list[float] | None, threshold: float | None
    ) -> Decision:
        """From the search's symbol ids with their probabilities, and from the class head's probabilities."""
        raise NotImplementedError

    def result_of(self, decision: Decision) -> dict[str, Any]:
        raise NotImplementedError

    def interpret(
        self, problem: Any, programs: list[tuple[list, float]], classes: list[float] | None, threshold: float | None
    ) -> dict[str, Any]:
        return self.result_of(self.decide(problem, programs, classes, threshold))

    def refusal(self, message: str) -> dict[str, Any]:
        """The result for an input that cannot be read."""
        return unanswered(message) | {"error": message}

    def save_pretrained(self, save_directory: str | os.PathLike, push_to_hub: bool = False, **kwargs: Any) -> Any:
        """As transformers does, except that it could not follow the code's imports into folders."""
        if self._auto_class is None:
            return super().save_pretrained(save_directory, push_to_hub, **kwargs)
        source = Path(inspect.getfile(type(self)))
        save_flat(source, Path(save_directory), self.rewritten_code())
        without_code = copy.copy(self)
        without_code._auto_class = None
        without_code.auto_map = {self._auto_class: f"{source.stem}.{type(self).__name__}"}
        return without_code.save_pretrained(save_directory, push_to_hub, **kwargs)

    def rewritten_code(self) -> dict[str, str]:
        """The files that a checkpoint gets in another form than the package's."""
        return {}

    @cached_property
    def symbols(self) -> Symbols:
        return Symbols(self.grammar)

    def __call__(self, question: str | Sequence[Mapping[str, Any]], **inputs: Any) -> ProblemBatch:
        """Tensors for one input, given as `prepare`'s arguments, or for a list of dicts of those arguments.

        With a `program`, or a reason to `decline`, they hold the labels too. A row's `id` and `answer` are passed over.
        """
        if inputs.pop("return_tensors", "pt") != "pt":
            raise ValueError('The processor returns PyTorch tensors only: leave return_tensors at "pt".')
        items = [{"question": question}] if isinstance(question, str) else question
        if not all(isinstance(item, Mapping) for item in items):
            raise ValueError('Give one question, or a list of dicts such as {"question": ..., "table": ...}.')
        rows = [{**inputs, **item} for item in items]
        if any(row.get("program") or row.get("decline") for row in rows):
            return ProblemBatch(self.collate([self.labelled(row) for row in rows]))
        return self.batch([self.prepare(**_without_labels(row)) for row in rows])

    def labelled(self, row: Mapping[str, Any]) -> dict[str, np.ndarray]:
        """A row's features and labels."""
        problem = self.prepare(**_without_labels(row) | self.view_of(row))
        try:
            return problem.features | self.encode_labels(problem, row)
        except UnreachableProgram as cause:
            raise UnreachableProgram(f"The model cannot learn {excerpt(row['question'])}: it has {cause}.") from None

    def view_of(self, row: Mapping[str, Any]) -> dict[str, str]:
        """For training, the `view` that writes the row's program, if there is a choice."""
        return {}

    def batch(self, problems: Sequence[Problem]) -> ProblemBatch:
        batch = ProblemBatch(self.collate([problem.features for problem in problems]))
        batch.problems = problems
        return batch

    def search_options(self, batch: ProblemBatch) -> dict[str, Any]:
        """What `model.generate` takes for this batch beside its tensors."""
        return {}

    def collate(self, examples: Sequence[Mapping[str, np.ndarray]]) -> dict[str, torch.Tensor]:
        """Pads every array at the end of each axis, to the largest in the batch."""
        fills = {"labels": IGNORED, "input_ids": self.tokenizer.pad_token_id or 0}
        batch = {}
        for name, first in examples[0].items():
            shape = [max(sizes) for sizes in zip(*(example[name].shape for example in examples), strict=True)]
            padded = np.full((len(examples), *shape), fills.get(name, 0), dtype=first.dtype)
            for index, example in enumerate(examples):
                corner: tuple[Any, ...] = (index, *map(slice, example[name].shape))
                padded[corner] = example[name]
            batch[name] = torch.from_numpy(padded)
        return batch

    def decode(
        self, outputs: Any, inputs: ProblemBatch, threshold: float | None = None, pick: str | None = None
    ) -> list[dict[str, Any]]:
        """Runs the programs that `model.generate(**inputs)` found, and gives one result for each input."""
        decisions = self.decisions(outputs, inputs, threshold)
        return [self.result_of(one if pick is None else self.choose(one, pick)) for one in decisions]

    def choose(self, decision: Decision, program: str) -> Decision:
        """With an option's or a candidate's program as its answer."""
        return picked(decision, program) or self.choose_another(decision, program)

    def choose_another(self, decision: Decision, program: str) -> Decision:
        raise ValueError(f"The program {excerpt(program)} is not a candidate for its question.")

    def run(self, program: str, **inputs: Any) -> dict[str, Any]:
        """The result of a typed program."""
        raise ValueError("Only an ELASTIC model runs a typed program.")

    def decisions(self, outputs: Any, inputs: ProblemBatch, threshold: float | None = None) -> list[Decision]:
        searches = zip(inputs.problems, self.programs_in(outputs), self.classes_in(outputs), strict=True)
        return [self.decide(problem, programs, classes, threshold) for problem, programs, classes in searches]

    @staticmethod
    def classes_in(outputs: Any) -> list[Any]:
        logits = outputs.get("class_logits")
        return [None] * len(outputs["sequences"]) if logits is None else logits.float().softmax(-1).tolist()

    @staticmethod
    def programs_in(outputs: Any) -> list[list[tuple[list, float]]]:
        """For each input, the symbol ids and the probability of each program that `generate` found."""
        probabilities = outputs["sequences_scores"].cpu().double().exp()  # Apple's MPS has no float64.
        searches = zip(outputs["sequences"].tolist(), probabilities.tolist(), strict=True)
        return [[beam for beam in zip(*search, strict=True) if beam[1] > 0] for search in searches]

    @cached_property
    def input_names(self) -> list[str]:
        """The arguments that `prepare` takes."""
        return list(inspect.signature(self.prepare).parameters)


def _without_labels(row: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in row.items() if name not in _NOT_INPUTS}
