"""A recipe, encoded once: a folder with the model to start from and every example of the run, in order.

prepared.json    the recipe, the model's settings, and how many examples each part holds
start.safetensors, processor/
examples/        Parquet files, each sorted into batches of like length
rows.json        the questions to score and calibrate on, and to fit the reranker and the verifier on
"""

import bisect
import copy
import json
import random
import shutil
from collections.abc import Iterable
from dataclasses import asdict
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any

import pyarrow
from pyarrow import parquet
from safetensors.numpy import load, save
from safetensors.torch import load_model, save_model
from torch.utils.data import Dataset

from modeling_elastic.architectures import ARCHITECTURES
from modeling_elastic.blueprint import Blueprint
from modeling_elastic.processes import all_cores, shared_map
from modeling_elastic.training.evaluation import DevSet
from modeling_elastic.training.recipe import Recipe, make_recipe
from modeling_elastic.training.schedule import BATCHES_SORTED_TOGETHER, Schedule
from modeling_elastic.training.set_up import SetUp, set_up, tell
from modeling_elastic.training.sources import Example, Row
from modeling_elastic.training.warm_start import WarmStart

PREPARED_FILE = "prepared.json"
_WEIGHTS_FILE, _ROWS_FILE = "start.safetensors", "rows.json"
# Each needs the rows, or the weights without their adapters, while training goes on.
_NEEDS_THE_DATA = ("answer_searches", "frozen_epochs", "freeze_after_epochs", "keep_start")
_FIXED_BY_PREPARING = ("num_train_epochs", "seed")
_OPEN_AFTER_PREPARING = ("muon", "max_minutes", "overwrite_output_dir", "warm_start")
_ROWS_READ_TOGETHER = 128


class PreparedExamples(Dataset):
    """The examples of a prepared folder. They are read in order, a few at a time."""

    def __init__(self, folder: Path, sizes: list[int], steps_per_epoch: int, processor: Any) -> None:
        self.folder, self.steps_per_epoch, self.processor = folder, steps_per_epoch, processor
        self.starts = [0, *accumulate(sizes)]

    def __len__(self) -> int:
        return self.starts[-1]

    def __getitem__(self, index: int) -> Example:
        part = bisect.bisect(self.starts, index) - 1
        group, position = divmod(index - self.starts[part], _ROWS_READ_TOGETHER)
        path = _part_file(self.folder, part)
        return load(_row_group(path, path.stat().st_mtime_ns, group)[position].as_py())


def prepare(recipe: Recipe, folder: Path) -> None:
    if keys := [key for key in _NEEDS_THE_DATA if recipe.settings.get(key)]:
        raise ValueError(f"A prepared run cannot have {keys[0]}. Add --{keys[0]} 0, or train from the recipe.")
    if folder.exists() and any(folder.iterdir()):
        raise ValueError(f"{folder} is not empty. Choose another folder, or delete it.")
    draft = folder.with_name(f".{folder.name}.part")
    shutil.rmtree(draft, ignore_errors=True)
    (draft / "examples").mkdir(parents=True)
    try:
        with all_cores():
            run = set_up(recipe)
            sizes = _write_examples(run.schedule, draft)
        _write_the_rest(recipe, run, sizes, draft)
        draft.replace(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    tell(f"Prepared {sum(sizes):,} examples in {folder}")


def read_recipe(folder: Path, overrides: Iterable[tuple[str, Any]]) -> Recipe:
    """That of a prepared folder. Only how it is trained, and from which starter, can still change."""
    data, overrides = _read_json(folder / PREPARED_FILE), list(overrides)
    recipe = make_recipe(data["name"], data["settings"], overrides)
    may_change = {*vars(recipe.training), *_OPEN_AFTER_PREPARING} - set(_FIXED_BY_PREPARING)
    if fixed := [key for key, _ in overrides if key not in may_change]:
        raise ValueError(f"{fixed[0]} was fixed when {folder} was prepared. Prepare the recipe again to change it.")
    recipe.blueprint, recipe.prepared = Blueprint(**data["blueprint"]), folder
    return recipe


def open_prepared(recipe: Recipe, folder: Path) -> SetUp:
    data, rows = _read_json(folder / PREPARED_FILE), _read_json(folder / _ROWS_FILE)
    architecture = ARCHITECTURES[data["config"]["model_type"]]
    processor = architecture.processor.from_pretrained(folder / "processor", trust_remote_code=False)
    model = architecture.model(architecture.config.from_dict(data["config"]))
    adapters = recipe.blueprint.add_adapters(model)
    load_model(model, folder / _WEIGHTS_FILE)
    if recipe.start.warm_start and recipe.start.warm_start != data["settings"].get("warm_start"):
        WarmStart(recipe.start.warm_start, recipe.blueprint).fill_model(model, processor)
    steps_per_epoch = data["examples_per_epoch"] // recipe.batch_size or 1
    examples = PreparedExamples(folder, data["sizes"], steps_per_epoch, processor)
    dev = [DevSet(**one | {"rows": _with_tables(one["rows"], rows["tables"])}) for one in rows["dev"]]
    for_reranker, for_verifier = (_with_tables(rows[name], rows["tables"]) for name in ("reranker", "verifier"))
    model = model.to(recipe.training.device)
    return SetUp(
        model, processor, adapters, examples, dev, for_reranker, for_verifier, data["credits"], data["scores_before"]
    )


def _write_examples(schedule: Schedule, folder: Path) -> list[int]:
    """A variation changes a row's length, so the batches are sorted again."""
    size, length = schedule.batch_size, schedule.batch_size * BATCHES_SORTED_TOGETHER

    def write(part: int) -> int:
        examples = [schedule[index] for index in range(part * length, min((part + 1) * length, len(schedule)))]
        examples.sort(key=lambda example: len(example["input_ids"]) + len(example["labels"]))
        batches = [examples[start : start + size] for start in range(0, len(examples), size)]
        random.Random(f"{schedule.seed}:{part}").shuffle(batches)
        packed = (save({k: v.copy(order="C") for k, v in one.items()}) for batch in batches for one in batch)
        table = pyarrow.table({"example": pyarrow.array(packed, pyarrow.large_binary())})
        options = {"compression": "zstd", "compression_level": 7, "use_dictionary": False, "write_statistics": False}
        parquet.write_table(table, _part_file(folder, part), _ROWS_READ_TOGETHER, **options)
        return len(examples)

    return shared_map(lambda parts: list(map(write, parts)), range(-(-len(schedule) // length)))


def _write_the_rest(recipe: Recipe, run: SetUp, sizes: list[int], folder: Path) -> None:
    save_model(run.model, str(folder / _WEIGHTS_FILE))
    without_code = copy.copy(run.processor)
    without_code._auto_class = None
    without_code.save_pretrained(folder / "processor")
    tables: dict[str, int] = {}
    dev = [vars(one) | {"rows": _without_tables(one.rows, tables)} for one in run.dev]
    reranker, verifier = (_without_tables(rows, tables) for rows in (run.reranker_rows, run.verifier_rows))
    rows = {"dev": dev, "reranker": reranker, "verifier": verifier, "tables": list(tables)}
    data = {
        "name": recipe.name,
        "settings": {key: value for key, value in recipe.settings.items() if key not in ("data_dir", "hub_token")},
        "blueprint": asdict(recipe.blueprint),
        "config": json.loads(run.model.config.to_json_string(use_diff=False)),
        "sizes": sizes,
        "examples_per_epoch": run.schedule.steps_per_epoch * run.schedule.batch_size,
        "credits": run.credits,
        "scores_before": run.scores_before,
    }
    for name, content in ((_ROWS_FILE, rows), (PREPARED_FILE, data)):
        (folder / name).write_text(json.dumps(content), encoding="utf-8")


def _without_tables(rows: list[Row], tables: dict[str, int]) -> list[Row]:
    """Many questions share a table, which is written once."""
    if any(row.get("image") or row.get("files") for row in rows):
        raise ValueError("A prepared folder cannot hold dev questions with a diagram or a file. Add --dev_data [].")

    def number(table: list[Any]) -> int:
        plain: list[Any] = [one | {"readings": {}} if isinstance(one, dict) else one for one in table]
        return tables.setdefault(json.dumps(plain), len(tables))

    return [row | {"table": number(row.get("table") or []), "openers": []} for row in rows]


def _with_tables(rows: list[Row], tables: list[str]) -> list[Row]:
    read = {number: json.loads(tables[number]) for number in {row["table"] for row in rows}}
    return [row | {"table": read[row["table"]]} for row in rows]


def _part_file(folder: Path, part: int) -> Path:
    return folder / "examples" / f"{part:05}.parquet"


@lru_cache(maxsize=2)
def _row_group(path: Path, version: int, group: int) -> Any:
    return parquet.ParquetFile(path).read_row_group(group, use_threads=False)["example"]


def _read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))
