"""The settings that ELASTIC and GAPS share: the grammar and the compiler's shape."""

from dataclasses import field
from typing import Any

from transformers import AutoConfig, PreTrainedConfig

FORMAT_VERSION = 1
NestedConfig = Any  # Given as a config, its dict or None; always a config after `__post_init__`.
CACHE_UPDATES = ("last_operand_query", "operator_query", "operator_embedding", "closing_query")


class CompilerConfig(PreTrainedConfig):
    """Base of both models' configs. The defaults are the ELASTIC paper's.

    Args:
        grammar: The operators, constants and length limits, as `processor.grammar` gives them.
        compiler_size: Width of the compiler. `None` takes the encoder's.
        num_compiler_layers: Depth of the Reasoning Manager's GRU.
        compiler_dropout: Dropout on the GRU's inputs and between its layers.
        memory_register: Whether `#n` is rewritten after step n. Without it, `#n` is a fixed embedding.
        cache_update: What `#n` becomes: the guidance vector that chose the step's last operand, the one that chose its
            operator, the operator's embedding, or the vector that closed the step and so has seen every operand.
        question_summary: Whether the mean of the question's states is added to every input of the GRU.
        num_link_keys: Keys per operand in `operand_keys`. Above 0, an operand is also scored by how its keys compare
            with those of the operands already chosen, and by whether it has been used.
        format_version: Version of the checkpoint's layout.
    """

    # The Trainer gathers every other output, and can join only those with one row of one shape for each example.
    keys_to_ignore_at_inference = [
        "operator_loss",
        "operand_loss",
        "class_loss",
        "operator_log_probs",
        "operand_log_probs",
        "encoder_last_hidden_state",
    ]

    grammar: dict = field(default_factory=dict)
    compiler_size: int | None = None
    num_compiler_layers: int = 4
    compiler_dropout: float = 0.1
    memory_register: bool = True
    cache_update: str = "last_operand_query"
    question_summary: bool = False
    num_link_keys: int = 0
    format_version: int = FORMAT_VERSION

    def __post_init__(self, **kwargs: Any) -> None:
        if self.format_version > FORMAT_VERSION:
            raise ValueError(
                f"This checkpoint has format version {self.format_version}, and this release reads up to "
                f"{FORMAT_VERSION}. Upgrade elastic-reasoner."
            )
        if self.cache_update not in CACHE_UPDATES:
            raise ValueError(f"cache_update is {self.cache_update!r}; choose one of {', '.join(CACHE_UPDATES)}.")
        super().__post_init__(**kwargs)


def backbone_config(config: PreTrainedConfig | dict | None, default_type: str) -> PreTrainedConfig:
    """Builds a nested backbone config from an object, from its dict, or from nothing."""
    if isinstance(config, PreTrainedConfig):
        return config
    return AutoConfig.for_model(**{"model_type": default_type, **(config or {})})
