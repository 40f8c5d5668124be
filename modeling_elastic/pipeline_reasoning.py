"""The `numerical-reasoning` pipeline, for both models."""

import importlib
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import Any

from transformers import Pipeline

from .earlier_turns import EarlierTurns
from .publishing import point_card_at, prepare_repository, upload

TASK = "numerical-reasoning"
CARD_FILE = "README.md"
CARD_MODEL_ID = "path/or/hub-id"  # Stands in a card's example until the model has an id.
DEFAULT_NUM_BEAMS = 10
DEFAULT_BATCH_SIZE = 8
_BATCHES_SORTED_TOGETHER = 16
_NARROWING = ("sheets", "pages")
_NOT_INPUTS = ("id", "program", "answer")


class NumericalReasoningPipeline(Pipeline):
    """Answers a numerical question by writing a program over the input's numbers and running it."""

    processor: Any
    card: str | None = None  # The model card that is saved with the checkpoint.
    other_starters: Callable[[dict], dict | None] | None = None  # Answers what this model is not for.
    assistant: Callable[..., dict] | None = None  # May write the program in this model's place. It is not saved.

    _load_processor = True
    _load_tokenizer = False
    _load_image_processor = False
    _load_video_processor = False
    _load_feature_extractor = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.processor.use_word_vectors(self.model)

    def __call__(
        self,
        inputs: Any = None,
        *,
        num_beams: int | None = None,
        threshold: float | None = None,
        batch_size: int | None = None,
        program: str | None = None,
        pick: str | None = None,
        **shared: Any,
    ) -> Any:
        """Answers one question with a dict, a list or a `Dataset` with a list, and a generator with an iterator.

        Args:
            inputs: A question, a dict of the arguments below, or many of either.
            num_beams: How many programs the search keeps; 10 by default.
            threshold: The confidence below which the answer is withheld. The default is the checkpoint's.
            batch_size: Questions encoded together.
            program: A program to run exactly as it is typed, with no model. It needs no question.
            pick: The `program` of an option or of a candidate, to take as the question's answer.
            shared: `question`, `files`, and the arguments of the processor's `prepare`: `table`, `context`,
                `decimal_mark`, `history` and `glossary`, narrowed by `sheets` and `pages`; or
                `image`, `choices`, `clauses` and `elements`. They apply to every input. `assisted=False` keeps
                them from the assistant.

        One bad input raises `ValueError`. Among many, its result has the message under `error`, and the rest go on.
        """
        _, forward, postprocess = self._sanitize_parameters(num_beams=num_beams, threshold=threshold)
        forward, postprocess = self._forward_params | forward, self._postprocess_params | postprocess
        postprocess |= {} if pick is None else {"pick": pick}
        if inputs is None:
            inputs = shared.pop("question", None)
        if program is not None:
            return self._run(program, inputs, shared)
        if isinstance(inputs, str | Mapping) or not isinstance(inputs, Iterable):
            passed_on = self._pass_on(inputs, shared | forward | postprocess)
            single = partial(self.run_single, inputs, shared | {"forward": forward}, forward, postprocess)
            return passed_on or self._assisted(inputs, shared, postprocess, lambda: single()[0])
        if hasattr(inputs, "select_columns") and hasattr(inputs, "column_names"):
            wanted = [*self.processor.input_names, "files", *_NARROWING]
            inputs = inputs.select_columns([name for name in inputs.column_names if name in wanted])
        size = batch_size or self._batch_size or DEFAULT_BATCH_SIZE
        results = self._answer_many(iter(inputs), size, self._read_files(shared), forward, postprocess)
        return list(results) if isinstance(inputs, Sized) else results

    def _sanitize_parameters(
        self, num_beams: int | None = None, threshold: float | None = None
    ) -> tuple[dict, dict, dict]:
        if num_beams is not None and not 1 <= num_beams <= 1000:
            raise ValueError(f"num_beams must be from 1 to 1000, not {num_beams}.")
        if threshold is not None and not 0 <= threshold <= 1:
            raise ValueError(f"threshold must be from 0 to 1, not {threshold}.")
        forward = {} if num_beams is None else {"num_beams": num_beams}
        return {}, forward, {} if threshold is None else {"threshold": threshold}

    def preprocess(self, item: Any, forward: dict | None = None, **shared: Any) -> dict[str, Any]:
        return self._model_inputs([self._prepare(item, shared, forward or self._forward_params)])

    def _forward(self, model_inputs: dict[str, Any], num_beams: int = DEFAULT_NUM_BEAMS) -> dict[str, Any]:
        options = self.processor.search_options(model_inputs["batch"]())
        outputs = self.model.generate(**model_inputs["tensors"], **options, num_beams=num_beams)
        return {"outputs": dict(outputs), "batch": model_inputs["batch"]}

    def postprocess(self, model_outputs: dict[str, Any], **options: Any) -> list[dict[str, Any]]:
        return self.processor.decode(model_outputs["outputs"], model_outputs["batch"](), **options)

    def add_operators(self, *definitions: str | Callable[..., float]) -> None:
        """Grows the model's language by formulas (`"double(x) = 2 * x"`, `"vat = 0.19"`) or by Python functions.

        The model keeps what it knew, and needs fine-tuning to use the new symbols.
        """
        processor = self.processor.with_operators(definitions)
        self.model.resize_grammar(processor.grammar)
        processor.use_word_vectors(self.model)
        self.processor = processor

    def save_pretrained(self, save_directory: str | os.PathLike, **kwargs: Any) -> None:
        """Saves weights, config, processor and code: the folder loads offline, without this package."""
        folder = Path(save_directory)
        self.model.save_pretrained(folder, **kwargs)
        self.processor.save_pretrained(folder)
        source = Path(self.model.name_or_path or folder) / CARD_FILE
        if card := self.card or (source.is_file() and source.read_text(encoding="utf-8")):
            (folder / CARD_FILE).write_text(card, encoding="utf-8")

    def push_to_hub(
        self,
        repo_id: str,
        *,
        private: bool | None = None,
        revision: str | None = None,
        token: str | None = None,
        commit_message: str = "Upload a numerical reasoning model",
        create_pr: bool = False,
    ) -> Any:
        """Uploads a complete checkpoint in one commit, making the repository and the branch if needed."""
        repo_id = prepare_repository(repo_id, private, revision, token)
        with tempfile.TemporaryDirectory() as folder:
            self.save_pretrained(folder)
            if (card := Path(folder) / CARD_FILE).is_file():
                point_card_at(card, CARD_MODEL_ID, repo_id, revision)
            return upload(folder, repo_id, revision, token, commit_message, create_pr)

    def _answer_many(
        self, items: Iterator[Any], batch_size: int, shared: dict, forward: dict, postprocess: dict
    ) -> Iterator[dict[str, Any]]:
        while chunk := list(islice(items, batch_size * _BATCHES_SORTED_TOGETHER)):
            problems, results = {}, {}
            for index, item in enumerate(chunk):
                try:
                    if passed_on := self._pass_on(item, shared | forward | postprocess):
                        results[index] = passed_on
                    else:
                        problems[index] = self._prepare(item, shared, forward)
                except (ValueError, OSError) as error:
                    results[index] = self.processor.refusal(str(error))
            by_length = sorted(problems, key=lambda index: len(problems[index].features["input_ids"]))
            for start in range(0, len(by_length), batch_size):
                indices = by_length[start : start + batch_size]
                outputs = self.forward(self._model_inputs([problems[index] for index in indices]), **forward)
                results.update(zip(indices, self.postprocess(outputs, **postprocess), strict=True))
            for index, item in enumerate(chunk):
                own = partial(results.__getitem__, index)
                yield self._assisted(item, shared, postprocess, own) if index in problems else own()

    def _assisted(self, item: Any, shared: dict, postprocess: dict, own: Callable[[], dict]) -> dict[str, Any]:
        if self.assistant is None or "pick" in postprocess or not shared.get("assisted", True):
            return own()
        return self.assistant(self.processor, self._inputs(item, shared), own)

    def _model_inputs(self, problems: list[Any]) -> dict[str, Any]:
        batch = self.processor.batch(problems)
        # Behind a function, since `Pipeline.forward` rebuilds every mapping, and would drop the batch's problems.
        return {"tensors": dict(batch), "batch": lambda: batch}

    def _pass_on(self, item: Any, shared: dict[str, Any]) -> dict[str, Any] | None:
        return self.other_starters(_given(item, shared)) if self.other_starters else None

    def _inputs(self, item: Any, shared: dict[str, Any]) -> dict[str, Any]:
        given = _given(item, shared)
        if not isinstance(given.get("question"), str):
            raise ValueError('Give the question as text, as in reasoner(question="...", table=...).')
        return self._checked(self._read_files(given))

    def _prepare(self, item: Any, shared: dict[str, Any], forward: dict[str, Any]) -> Any:
        given = self._inputs(item, shared)
        if history := given.pop("history", None):
            given["history"] = self._earlier_turns.of(history, given, self.processor, partial(self._search, forward))
        return self.processor.prepare(**given)

    def _run(self, program: str, item: Any, shared: dict[str, Any]) -> dict[str, Any]:
        if not isinstance(item, str | Mapping | None):
            raise ValueError("A program runs on one input at a time. Give it without a list of questions.")
        given = _given(item, shared)
        passed_on = self.other_starters and self.other_starters(given | {"program": program})
        return passed_on or self.processor.run(program, **self._checked(self._read_files(given)))

    def _checked(self, given: dict[str, Any]) -> dict[str, Any]:
        given = {name: value for name, value in given.items() if name != "assisted"}
        if unknown := [name for name in given if name not in self.processor.input_names]:
            raise ValueError(
                f"This model takes {', '.join(self.processor.input_names)}; it cannot use {unknown[0]}. "
                'The model "geometry" reads diagrams, and "default" reads tables and text.'
            )
        return given

    def _search(self, forward: dict[str, Any], batch: Any) -> Any:
        return self.forward({"tensors": dict(batch), "batch": lambda: batch}, **forward)["outputs"]

    @cached_property
    def _earlier_turns(self) -> EarlierTurns:
        return EarlierTurns()

    def _read_files(self, inputs: dict[str, Any]) -> dict[str, Any]:
        """Replaces `files`, and a path given as `table` or `context`, with what those files hold."""
        inputs = dict(inputs)
        files = inputs.pop("files", None) or []
        paths = [files] if isinstance(files, str | os.PathLike) else list(files)
        paths += [inputs.pop("table")] if isinstance(inputs.get("table"), str | os.PathLike) else []
        paths += [inputs.pop("context")] if isinstance(inputs.get("context"), os.PathLike) else []
        if not paths and not any(inputs.get(name) is not None for name in _NARROWING):
            return inputs
        try:
            # By name, so that the file readers and their libraries do not become requirements of a checkpoint.
            readers = importlib.import_module("modeling_elastic.processing.readers.files.inputs")
        except ImportError:
            raise ValueError("Reading files needs the elastic-reasoner package. Install it, or pass rows.") from None
        return readers.with_files(inputs, paths)


def _given(item: Any, shared: dict[str, Any]) -> dict[str, Any]:
    given = shared | (dict(item) if isinstance(item, Mapping) else {"question": item})
    return {name: value for name, value in given.items() if value is not None and name not in _NOT_INPUTS}
