"""Configuration of GAPS."""

from dataclasses import field
from typing import Any

from transformers import AutoConfig

from .configuration_compiler import CompilerConfig, NestedConfig, backbone_config


class GapsConfig(CompilerConfig):
    """Configuration of `GapsForGeometry`. `CompilerConfig` documents the compiler's fields.

    The grammar also lists the `problem_types`, each with the operators and constants that it may use.

    Args:
        encoder_config: Config of the T5 encoder.
        vision_config: Config of the ResNet, which stays frozen.
        patch_grid: Patches along each side of the diagram. The ResNet's map, 7 by 7 at 224 pixels, is pooled to it.
        num_operand_features: Width of `operand_features`. Above 0, they are added to each operand and to its tokens.
        num_context_layers: Layers of a bidirectional LSTM between the encoder and the compiler. The paper has none.
        mask_by_type: Whether the problem-type classifier is used. Without it, the symbols of all types are allowed,
            and `decline_reasons` have no effect.
        normalize_pixels: Whether pixels get ImageNet's mean and deviation, as the ResNet's did in its training.
        patch_pooling: `mean`, or `max`, under which a small mark is not averaged away.
        diagram_summary: Whether each channel's largest value in the diagram is added to every input of the GRU.
        decline_reasons: The classes, after the problem types, of a head for problems without an answer.
    """

    model_type = "gaps"
    sub_configs = {"encoder_config": AutoConfig, "vision_config": AutoConfig}

    encoder_config: NestedConfig = None
    vision_config: NestedConfig = None
    patch_grid: int = 7
    num_operand_features: int = 0
    num_context_layers: int = 0
    mask_by_type: bool = True
    normalize_pixels: bool = False
    patch_pooling: str = "mean"
    diagram_summary: bool = False
    decline_reasons: list[str] = field(default_factory=list)

    def __post_init__(self, **kwargs: Any) -> None:
        self.encoder_config = backbone_config(self.encoder_config, "t5")
        self.vision_config = backbone_config(self.vision_config, "resnet")
        if self.encoder_config.model_type != "t5":
            raise ValueError(f"GAPS needs a T5 text encoder, not {self.encoder_config.model_type}.")
        if self.patch_grid < 1:
            raise ValueError(f"patch_grid must be at least 1, not {self.patch_grid}.")
        if self.patch_pooling not in ("mean", "max"):
            raise ValueError(f"patch_pooling is {self.patch_pooling!r}; choose mean or max.")
        super().__post_init__(**kwargs)
