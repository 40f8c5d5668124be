"""Carries a starter's weights into a model with more features, operators or constants. All of them go by name."""

from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file

from modeling_elastic.blueprint import BLUEPRINT_FILE, WEIGHTS_FILE, Blueprint, read_blueprint
from modeling_elastic.loading import STARTERS
from modeling_elastic.routing import STARTER_NAMES

_FITTED = ("sentence_weights", "clue_weights")
# GAPS's weights on the diagram's features, and the options that give those features their meaning.
_ON_THE_DIAGRAM = ("patch_embeddings.features.", "diagram_summary.")
_VISION_OPTIONS = ("vision_stages", "normalize_pixels", "patch_pooling")


class WarmStart:
    def __init__(self, name: str, blueprint: Blueprint) -> None:
        self.folder = STARTERS / name if name in STARTER_NAMES else Path(name).expanduser()
        if not (self.folder / BLUEPRINT_FILE).is_file():
            raise ValueError(f"warm_start is a starter's name or folder, and {name} has no {BLUEPRINT_FILE}.")
        old = self.old = read_blueprint(self.folder)
        # A folder is taken for a copy of the starter's backbone.
        is_copy = Path(blueprint.backbone).is_dir()
        for key in ("architecture", "lora", *["backbone"] * (not is_copy)):
            if getattr(old, key) != getattr(blueprint, key):
                raise ValueError(f"The recipe's {key} differs from that of {name}, so its weights do not fit.")
        blueprint.backbone_revision = old.backbone_revision
        kept = [
            role
            for role, own in blueprint.other_backbones.items()
            if own == old.other_backbones.get(role) or Path(own).is_dir()
        ]
        pins = {key: pin for role in kept if (pin := old.model_options.get(key := f"{role}_revision"))}
        blueprint.model_options = blueprint.model_options | pins
        self.sees_alike = "vision" in kept and all(
            old.model_options.get(key) == blueprint.model_options.get(key) for key in _VISION_OPTIONS
        )

    def fill_processor(self, processor: Any) -> None:
        old = self.old.build_processor(processor.tokenizer)
        for name in _FITTED:
            if getattr(processor, name, True) is None:
                setattr(processor, name, getattr(old, name))

    @torch.no_grad()
    def fill_model(self, model: Any, processor: Any) -> None:
        """The adapters must be in place. A new feature starts with no effect, and a new symbol as it was drawn."""
        weights, own = load_file(self.folder / WEIGHTS_FILE), dict(model.named_parameters())
        old_names, new_names = _names(self.old.build_processor(processor.tokenizer)), _names(processor)
        for key, old in weights.items():
            if key.startswith(_ON_THE_DIAGRAM) and not self.sees_alike:
                continue
            if (weight := own.get(key)) is None:
                raise ValueError(f"The model has no place for {key} of {self.folder}. Give it the same options.")
            if key in new_names:
                axis, names = new_names[key]
                source = old.movedim(axis, 0).unflatten(0, (len(old_names[key][1]), -1))
                target = weight.movedim(axis, 0).unflatten(0, (len(names), -1))
                if "embeddings" not in key:
                    target.zero_()
                for index, name in enumerate(old_names[key][1]):
                    if name in names:
                        target[names.index(name)] = source[index]
            elif weight.shape == old.shape:
                weight.copy_(old)
            else:
                raise ValueError(f"{key} has another shape in {self.folder}. Give the recipe the same model_options.")


def _names(processor: Any) -> dict[str, tuple[int, list[Any]]]:
    """For each weight with a named axis: that axis, and its names."""
    names, grammar = processor.feature_names, processor.grammar
    links = [(relation, key) for relation in range(4) for key in names.keys] + [0, 1, 2]
    return {
        "token_features.weight": (1, [*(("mark", mark) for mark in names.marks), *names.operands]),
        "operand_encoder.features.0.weight": (1, list(names.operands)),
        "operand_features.0.weight": (1, list(names.operands)),
        "operand_encoder.spans.weight": (1, list(names.spans)),
        "compiler.links.weights.weight": (0, links),
        "compiler.links.weights.bias": (0, links),
        "compiler.operator_embeddings.weight": (0, [None, *(entry["name"] for entry in grammar["operators"])]),
        "compiler.constant_embeddings.weight": (0, [None, *(entry["name"] for entry in grammar["constants"])]),
    }
