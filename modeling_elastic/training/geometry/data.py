"""What training does for geometry alone: made-up problems, programs for bare answers, and the patch cache."""

import hashlib
import math
import os
import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from accelerate import PartialState
from huggingface_hub import cached_assets_path
from tqdm import tqdm

from modeling_elastic.processes import shared_map
from modeling_elastic.processing.geometry.diagrams import prepare_diagram
from modeling_elastic.processing.geometry.languages.calculation import CALCULATION
from modeling_elastic.processing.geometry.languages.proving import PROVING
from modeling_elastic.training.evaluation import DevSet
from modeling_elastic.training.geometry.drawn import make_drawn_problems
from modeling_elastic.training.geometry.labels import label_by_answer
from modeling_elastic.training.geometry.proofs import make_proof_problems
from modeling_elastic.training.geometry.variations import perturb
from modeling_elastic.training.recipe import Recipe
from modeling_elastic.training.sources import Row, Source

_DIAGRAMS_TOGETHER = 4
_DIAGRAMS_MEASURED = 500
_SCHOOL = "train:school"
_NEEDLESS_DIAGRAMS = 0.05
_PARTS = 4


@dataclass(frozen=True)
class CachedDiagram:
    """Stands for a row's `image`. The processor passes its features on, and the ResNet does not run."""

    file: Path

    def patch_features(self) -> np.ndarray:
        return np.load(self.file)


def prepare_data(sources: list[Source], dev: list[DevSet], model: Any, processor: Any, recipe: Recipe) -> None:
    """Readies a run's geometry problems, in place, and adds the made-up ones."""
    if any("language" not in row for part in _parts(sources, dev) for row in part.rows[:1]):
        raise ValueError("The gaps architecture trains on unigeo-calculation, unigeo-proving and pgps9k only.")
    if not recipe.data.answer_searches:
        _borrow_programs([source for source in sources if source.name != _SCHOOL])
    for source in sources:
        source.perturb = source.perturb or perturb
    _add_made_up_problems(sources, dev, recipe)
    for part in _parts(sources, dev):
        part.rows = with_patch_features(part.rows, model, processor)
    diagrams = list(dict.fromkeys(row["image"] for source in sources for row in source.rows if row["image"]))
    if model.diagram_summary is not None and diagrams and not recipe.start.model:
        spread = diagrams[:: math.ceil(len(diagrams) / _DIAGRAMS_MEASURED)]
        model.diagram_summary.standardise_on(torch.from_numpy(np.stack([one.patch_features() for one in spread])))
    # What the text settles, no picture changes. Else the model would tell such problems by their having none.
    rng = random.Random(recipe.training.seed)
    for row in (row for source in sources if source.name == _SCHOOL and diagrams for row in source.rows):
        if not row["decline"] and rng.random() < _NEEDLESS_DIAGRAMS:
            row["image"] = rng.choice(diagrams)


def _parts(sources: list[Source], dev: list[DevSet]) -> list[Source | DevSet]:
    return [*sources, *dev]


def _borrow_programs(sources: Sequence[Source]) -> None:
    calculations = [source for source in sources if source.rows and source.rows[0]["language"] == CALCULATION.name]
    labelled = [row for source in calculations for row in source.rows if row["program"]]
    for source in calculations:
        bare = [row for row in source.rows if row["answer"] and not row["program"]]
        source.rows = [row for row in source.rows if row["program"] or not row["answer"]]
        source.rows += shared_map(lambda rows: label_by_answer(rows, labelled), bare)


def _add_made_up_problems(sources: list[Source], dev: list[DevSet], recipe: Recipe) -> None:
    """Each serves two epochs. Dev gets `made_up_dev_questions` drawn problems in a style of their own."""
    plan, seed, passes = recipe.data, recipe.training.seed, math.ceil(recipe.training.num_train_epochs / 2)
    if plan.proof_problems and (not plan.datasets or PROVING.name in plan.datasets):
        size, seeds = math.ceil(plan.proof_problems * passes / _PARTS), range(_PARTS * seed, _PARTS * (seed + 1))
        parts = shared_map(lambda share: [make_proof_problems(size, one) for one in share], seeds)
        sources.append(Source("typed proofs", [row for part in parts for row in part], 1 / passes))
    if plan.drawn_problems and plan.diagrams and (not plan.datasets or CALCULATION.name in plan.datasets):
        sources.append(Source("drawn problems", make_drawn_problems(plan.drawn_problems * passes, seed), 1 / passes))
        if count := plan.made_up_dev_questions:
            rows = [row | {"dataset": CALCULATION.name} for row in make_drawn_problems(count, seed, held_out=True)]
            dev.append(DevSet(CALCULATION.name, "drawn problems:heldout", rows))


def with_patch_features(rows: Sequence[Row], model: Any, processor: Any) -> list[Row]:
    """The rows with a `CachedDiagram` as `image`. The frozen ResNet sees a diagram once, for all runs to come."""
    folder = _cache_folder(model, processor.image_size)
    files = [folder / f"{hashlib.sha256(row['image']).hexdigest()}.npy" if row["image"] else None for row in rows]
    distinct, state = list({file: row for file, row in zip(files, rows, strict=True) if file}.items()), PartialState()
    _cache(distinct[state.process_index :: state.num_processes], model, processor.image_size)
    state.wait_for_everyone()
    _cache(distinct, model, processor.image_size)  # Another machine's share is on its own disk.
    return [row | {"image": CachedDiagram(file)} if file else row for row, file in zip(rows, files, strict=True)]


def _cache(diagrams: list[tuple[Path, Row]], model: Any, size: int) -> None:
    missing = [(file, row) for file, row in diagrams if not file.exists()]
    for start in tqdm(range(0, len(missing), _DIAGRAMS_TOGETHER), "Reading diagrams", disable=not missing or None):
        batch = missing[start : start + _DIAGRAMS_TOGETHER]
        pixels = torch.from_numpy(np.stack([_pixels(row, size) for _, row in batch])).to(model.device)
        for (file, _), features in zip(batch, model.diagram_features(pixels).half().cpu().numpy(), strict=True):
            unfinished = file.with_suffix(f".{os.getpid()}.npy")
            np.save(unfinished, features)
            unfinished.replace(file)


def _pixels(row: Row, size: int) -> np.ndarray:
    try:
        return prepare_diagram(row["image"], size)
    except ValueError as error:
        raise ValueError(f"Problem {row['id']}: {error}") from None


def _cache_folder(model: Any, image_size: int) -> Path:
    """Named by the ResNet's weights and settings, so that another model never finds these features."""
    config = model.config
    digest = hashlib.sha256(b"normalized" * config.normalize_pixels)
    digest.update(f"max {config.patch_grid}".encode() * (config.patch_pooling == "max"))
    for weight in model.vision_encoder.state_dict().values():
        digest.update(weight.float().cpu().numpy().tobytes())
    return cached_assets_path("elastic-reasoner", "patches", f"{digest.hexdigest()[:16]}-{image_size}")
