"""What training does for geometry alone: programs for bare answers, variations, and the cache of patch features."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from accelerate import PartialState
from huggingface_hub import cached_assets_path
from tqdm import tqdm

from modeling_elastic.processing.geometry.diagrams import prepare_diagram
from modeling_elastic.processing.languages.calculation import CALCULATION
from modeling_elastic.training.evaluation import DevSet
from modeling_elastic.training.geometry_labels import label_by_answer
from modeling_elastic.training.geometry_variations import perturb
from modeling_elastic.training.sources import Row, Source

_DIAGRAMS_TOGETHER = 8


@dataclass(frozen=True)
class CachedDiagram:
    """Stands for a row's `image`. The processor passes its features on, and the ResNet does not run."""

    file: Path

    def patch_features(self) -> np.ndarray:
        return np.load(self.file)


def prepare_data(sources: Sequence[Source], dev: Sequence[DevSet], model: Any, processor: Any, borrow: bool) -> None:
    """Readies a run's geometry problems, in place. With `borrow`, bare answers get labelled problems' programs."""
    parts: list[Source | DevSet] = [*sources, *dev]
    if any("language" not in row for part in parts for row in part.rows[:1]):
        raise ValueError("The gaps architecture trains on unigeo-calculation, unigeo-proving and pgps9k only.")
    calculations = [source for source in sources if source.rows and source.rows[0]["language"] == CALCULATION.name]
    labelled = [row for source in calculations for row in source.rows if row["program"]]
    for source in calculations if borrow else []:
        bare = [row for row in source.rows if row["answer"] and not row["program"]]
        source.rows = [row for row in source.rows if row["program"] or not row["answer"]]
        source.rows += label_by_answer(bare, labelled)
    for source in sources:
        source.perturb = perturb
    with PartialState().local_main_process_first():
        for part in parts:
            part.rows = with_patch_features(part.rows, model, processor)


def with_patch_features(rows: Sequence[Row], model: Any, processor: Any) -> list[Row]:
    """The rows with a `CachedDiagram` as `image`. The frozen ResNet sees a diagram once, for all runs to come."""
    folder = _cache_folder(model, processor.image_size)
    files = [folder / f"{hashlib.sha256(row['image']).hexdigest()}.npy" if row["image"] else None for row in rows]
    missing = list({file: row for file, row in zip(files, rows, strict=True) if file and not file.exists()}.items())
    for start in tqdm(range(0, len(missing), _DIAGRAMS_TOGETHER), "Reading diagrams", disable=not missing or None):
        batch = missing[start : start + _DIAGRAMS_TOGETHER]
        pixels = torch.from_numpy(np.stack([_pixels(row, processor.image_size) for _, row in batch])).to(model.device)
        for (file, _), features in zip(batch, model.diagram_features(pixels).half().cpu().numpy(), strict=True):
            unfinished = file.with_suffix(f".{os.getpid()}.npy")
            np.save(unfinished, features)
            unfinished.replace(file)
    return [row | {"image": CachedDiagram(file)} if file else row for row, file in zip(rows, files, strict=True)]


def _pixels(row: Row, size: int) -> np.ndarray:
    try:
        return prepare_diagram(row["image"], size)
    except ValueError as error:
        raise ValueError(f"Problem {row['id']}: {error}") from None


def _cache_folder(model: Any, image_size: int) -> Path:
    """Named by the ResNet's weights, so that another backbone never finds these features."""
    digest = hashlib.sha256()
    for weight in model.vision_encoder.state_dict().values():
        digest.update(weight.float().cpu().numpy().tobytes())
    return cached_assets_path("elastic-reasoner", "patches", f"{digest.hexdigest()[:16]}-{image_size}")
