"""A recipe: one YAML file with the keys of `Blueprint`, `DataPlan` and transformers' `TrainingArguments`."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, get_origin

import yaml
from transformers import HfArgumentParser, TrainingArguments

from modeling_elastic.blueprint import Blueprint, check_keys
from modeling_elastic.processing.programs.custom_operators import register_operator
from modeling_elastic.training.recipe_migration import migrated_recipe

_FIXED_BY_A_MODEL = (
    "warm_start",
    "backbone_revision",
    "architecture",
    "backbone",
    "encoder_options",
    "model_options",
    "processor_options",
)
RECIPES = Path(__file__).parent.parent / "recipes"
DEFAULTS: dict[str, Any] = {"logging_steps": 50, "save_total_limit": 2, "dataloader_pin_memory": False}
DEFAULTS["logging_nan_inf_filter"] = False  # It makes the host wait for the device at every step.


@dataclass
class DataFile:
    """One file of a recipe.

    Args:
        dataset: The data set's name, as `predict` and `score` take it.
        file: Its path, from `data_dir`.
        repeat: How often an epoch passes over it. A fraction takes a fresh part in each epoch.
        perturb: The chance that a row is varied (years shifted, points renamed, fresh numbers) when it is drawn.
        unanswerable: Questions without an answer to derive in each epoch, as a share of the rows.
        deduplicate: Whether rows with the same tokens and labels count once.
        most_copies: The most that such rows count, without `deduplicate`.
        answers_only: Whether to set the file's programs aside, and learn from its answers.
        limit: Use only this many rows, spread evenly over the file. In training, the seed says which.
    """

    dataset: str
    file: str
    repeat: float = 1.0
    perturb: float = 0.0
    unanswerable: float = 0.0
    deduplicate: bool = False
    answers_only: bool = False
    limit: int | None = None
    most_copies: int | None = None


@dataclass
class DataPlan:
    """What a run trains on, and how.

    Args:
        data_dir: The folder of the data files.
        train_data: `DataFile`s to train on.
        dev_data: `DataFile`s on which the best checkpoint is chosen and the confidence is calibrated.
        verifier_data: `DataFile`s that the model does not learn, so that its mistakes on them can train its verifier.
        datasets: Keeps only the files of these data sets, for training on them apart.
        diagrams: Whether geometry problems keep their diagrams.
        train_file: A file of your own to train on, from the current folder.
        dataset: Its layout.
        holdout: The share of it that is held out, to measure on.
        answer_searches: How often programs are sought for rows with only an answer. At 0 they are not.
        made_up_questions: Questions about statements from the corpus, to add to each epoch.
        made_up_dev_questions: At most so many corpus questions, or drawn problems, to score and calibrate on.
        written_record_questions: Questions about lists of records from the corpus, to add to each epoch.
        proof_problems: Typed claims with checked proofs, from forward chaining, to add to each epoch.
        drawn_problems: Geometry problems that only their drawn diagram settles, to add to each epoch.
        frozen_epochs: First epochs in which only the compiler learns, from encoder outputs computed once.
        freeze_after_epochs: The same for all epochs after this many. At 0 there are none.
        sampling_schedule: From each epoch on, the chance that the model is fed its own symbols.
        halve_every_epochs: Halve the learning rate this often, in place of `lr_scheduler_type`.
        muon: Whether weight matrices are updated by Muon, in place of `optim`.
        reranker_rows: Training rows on which the reranker is fitted afterwards. At 0 it is not.
        most_wrong: The share of a view's dev questions that may get a wrong answer at the threshold that is fitted.
        dev_num_beams: Beam width on dev during training.
        max_minutes: Stop, with a checkpoint, after training this long. The same command goes on from there.
        overwrite_output_dir: Whether to delete another run that `output_dir` holds.
    """

    data_dir: str = "../shared/data"
    train_data: list[Any] = field(default_factory=list)
    dev_data: list[Any] = field(default_factory=list)
    verifier_data: list[Any] = field(default_factory=list)
    datasets: list[str] = field(default_factory=list)
    diagrams: bool = True
    train_file: str | None = None
    dataset: str = "jsonl"
    holdout: float = 0.0
    answer_searches: int = 0
    made_up_questions: int = 0
    frozen_epochs: int = 0
    sampling_schedule: dict = field(default_factory=dict)
    halve_every_epochs: int | None = None
    dev_num_beams: int = 1
    overwrite_output_dir: bool = False
    freeze_after_epochs: int = 0
    muon: bool = False
    reranker_rows: int = 0
    most_wrong: float = 0.05
    made_up_dev_questions: int = 0
    written_record_questions: int = 0
    proof_problems: int = 0
    drawn_problems: int = 0
    max_minutes: float | None = None

    def __post_init__(self) -> None:
        for name in ("train_data", "dev_data", "verifier_data"):
            entries = getattr(self, name)
            for entry in entries:
                if not isinstance(entry, dict) or not {"dataset", "file"} <= entry.keys():
                    raise ValueError(f"Each entry of {name} needs a dataset and a file; this one is {entry!r}.")
                check_keys(name, entry, [item.name for item in fields(DataFile)])
            kept = [entry for entry in entries if not self.datasets or entry["dataset"] in self.datasets]
            setattr(self, name, [DataFile(**entry) for entry in kept])
        if missing := set(self.datasets) - {entry.dataset for entry in self.train_data}:
            raise ValueError(f"datasets names {min(missing)}, which is not in train_data.")
        if not 0 <= self.holdout < 1:
            raise ValueError(f"holdout is a share from 0 to below 1, not {self.holdout}.")
        made_up = self.made_up_questions or self.proof_problems or self.drawn_problems
        if not (self.train_data or self.train_file or (made_up and not self.holdout)):
            raise ValueError("There is nothing to train on. Give --train_file FILE, or train_data in the recipe.")
        if self.frozen_epochs and self.freeze_after_epochs:
            raise ValueError("Give frozen_epochs or freeze_after_epochs, not both.")
        if not 0 <= self.most_wrong <= 1:
            raise ValueError(f"most_wrong is a share from 0 to 1, not {self.most_wrong}.")
        for name in ("freeze_after_epochs", "reranker_rows"):
            if getattr(self, name) < 0:
                raise ValueError(f"{name} cannot be negative.")

    def written_data(self, processor: Any, passes: int) -> list[DataFile]:
        """The parts of the corpus that `made_up_questions` and `written_record_questions` stand for."""
        return [
            DataFile("corpus", f"train:{view}", 1 / passes, perturb=0.5, limit=count * passes)
            for view, count in self._written(processor).items()
        ]

    def written_dev_data(self, processor: Any) -> list[DataFile]:
        count = self.made_up_dev_questions
        return [DataFile("corpus", f"dev:{view}", limit=count) for view in self._written(processor) if count]

    def _written(self, processor: Any) -> dict[str, int]:
        statements = self.made_up_questions * getattr(processor, "reads_reports", False)
        counts = {"statements": statements, "records": self.written_record_questions}
        return {view: count for view, count in counts.items() if count}

    def frozen(self, epochs: float) -> range:
        """Those of a run's epochs in which the encoder does not learn."""
        if self.freeze_after_epochs:
            return range(self.freeze_after_epochs, math.ceil(epochs))
        return range(self.frozen_epochs)


@dataclass
class Start:
    """What a run starts from, beside or in place of a `Blueprint`'s backbone.

    Args:
        model: A trained model to continue from: a starter's name, a folder or a Hub id.
        keep_start: The share of that model's weights in the saved ones, which limits what it forgets.
        operators: Formulas that the language grows by, or the names of registered functions.
        warm_start: A starter whose weights the blueprint's model begins with. The result is a starter again.
    """

    model: str | None = None
    keep_start: float = 0.0
    operators: list[str] = field(default_factory=list)
    warm_start: str | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.keep_start < 1 or (self.keep_start and not self.model):
            raise ValueError("keep_start is a share from 0 to below 1, and needs a model to continue from.")


@dataclass
class Recipe:
    name: str
    settings: dict[str, Any]  # As written, with the overrides.
    blueprint: Blueprint
    start: Start
    data: DataPlan
    training: TrainingArguments
    prepared: Path | None = None  # The folder that holds its model and its examples.

    @property
    def batch_size(self) -> int:
        """Of one step, over all processes."""
        return self.training.train_batch_size * self.training.world_size * self.training.gradient_accumulation_steps


class _Loader(yaml.SafeLoader):
    """PyYAML reads `1e-5` as text; this reads it as a number."""


_Loader.add_implicit_resolver("tag:yaml.org,2002:float", re.compile(r"^\d+(\.\d*)?[eE][-+]?\d+$"), list("0123456789"))


def load_recipe(name: str, overrides: Iterable[tuple[str, Any]] = (), on_cpu: bool = False) -> Recipe:
    """Reads a recipe by its name or path. An override's key has dots for nested keys.

    With `on_cpu` it is set up on this machine's CPU, whatever device its settings ask for.
    """
    path = Path(name) if Path(name).is_file() else RECIPES / f"{Path(name).name.removesuffix('.yaml')}.yaml"
    if not path.is_file():
        known = ", ".join(sorted(recipe.stem for recipe in RECIPES.glob("*.yaml")))
        raise ValueError(f"There is no recipe {name!r}. Give the path of a YAML file, or one of: {known}.")
    settings = _parse(path.read_text(encoding="utf-8-sig"), str(path))
    if not isinstance(settings, dict):
        raise ValueError(f"{path} should hold lines of the form key: value.")
    return make_recipe(path.stem, settings, overrides, on_cpu)


def make_recipe(
    name: str, settings: dict[str, Any], overrides: Iterable[tuple[str, Any]], on_cpu: bool = False
) -> Recipe:
    for key, value in overrides:
        _assign(settings, key, str(value) if isinstance(value, Path) else value)
    settings = migrated_recipe(settings)
    if isinstance(settings.get("datasets"), str):
        settings["datasets"] = [settings["datasets"]]
    if "operators" in settings:
        listed = settings["operators"] if isinstance(settings["operators"], list | tuple) else [settings["operators"]]
        settings["operators"] = [register_operator(item).__name__ if callable(item) else item for item in listed]
    if settings.get("model") and (fixed := [key for key in _FIXED_BY_A_MODEL if key in settings]):
        raise ValueError(f"{fixed[0]} cannot be set when continuing from a trained model.")

    classes = (Blueprint, Start, DataPlan, TrainingArguments)
    known_fields = {item.name: item for cls in classes for item in fields(cls) if item.init}
    check_keys("the recipe", settings, list(known_fields))
    for key, value in settings.items():
        kind: Any = known_fields[key].type
        kind = get_origin(kind) if get_origin(kind) is list else kind
        if kind in (int, float, bool, dict, list) and not isinstance(value, (int, float) if kind is float else kind):
            raise ValueError(f"{key} should be of type {kind.__name__}, not {value!r}.")
    defaults = {**DEFAULTS, "output_dir": f"runs/{name}"}
    # In frozen epochs, in a batch without a diagram, and in the verifier, some weights get no gradient.
    defaults["ddp_find_unused_parameters"] = (
        bool(settings.get("frozen_epochs") or settings.get("freeze_after_epochs"))
        or settings.get("architecture") == "gaps"
        or "verifier_backbone" in settings.get("model_options", {})
    )
    if not DataPlan(**{item.name: settings[item.name] for item in fields(DataPlan) if item.name in settings}).dev_data:
        settings = settings | {"eval_strategy": "no", "load_best_model_at_end": False, "metric_for_best_model": None}
    device = {"use_cpu": True, "bf16": False, "fp16": False, "tf32": None} if on_cpu else {}
    return Recipe(name, settings, *HfArgumentParser(classes).parse_dict(defaults | settings | device))


def _parse(text: str, source: str) -> Any:
    try:
        return yaml.load(text, Loader=_Loader)
    except yaml.YAMLError as error:
        raise ValueError(f"{source} is not valid YAML: {' '.join(str(error).split())}") from None


def read_overrides(words: list[str]) -> list[tuple[str, Any]]:
    """The command line's `--key value` pairs."""
    overrides: list[tuple[str, Any]] = []
    expects_value = False
    for word in words:
        if word.startswith("--") or (not expects_value and "=" in word):
            key, equals, text = word.removeprefix("--").partition("=")
            overrides.append((key.replace("-", "_"), _parse_value(key, text) if equals else True))
            expects_value = not equals
        elif expects_value:
            overrides[-1] = (overrides[-1][0], _parse_value(overrides[-1][0], word))
            expects_value = False
        else:
            raise ValueError(f"Cannot read the override {word!r}. Write --key value.")
    return overrides


def _parse_value(key: str, text: str) -> Any:
    # YAML would read a folder called 2024 as a number, and the strategy "no" as false.
    if key == "operators":  # A formula has commas, which a YAML list would split.
        return [definition.strip() for definition in text.split(";")]
    is_text = key.endswith(("dir", "file", "strategy", "_id", "token", "name", "model", "warm_start"))
    return text if is_text and text != "null" else _parse(text, f"--{key}")


def _assign(settings: Any, dotted_key: str, value: Any) -> None:
    *parents, last = dotted_key.split(".")
    try:
        for part in parents:
            settings = settings[int(part)] if isinstance(settings, list) else settings.setdefault(part, {})
        settings[int(last) if isinstance(settings, list) else last] = value
    except (AttributeError, IndexError, TypeError, ValueError):
        raise ValueError(f"The recipe has no place for the override --{dotted_key}.") from None
