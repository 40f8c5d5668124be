"""Configuration of ELASTIC."""

from typing import Any

from transformers import AutoConfig

from .configuration_compiler import CompilerConfig, NestedConfig, backbone_config


class ElasticConfig(CompilerConfig):
    """Configuration of `ElasticForProgramGeneration`. `CompilerConfig` documents the compiler's fields.

    Args:
        encoder_config: Config of the text encoder.
        num_token_features: Width of `token_features`, which are projected and added to the word embeddings.
        num_operand_features: Width of `operand_features`. At 0 an operand is the state of its first token, as in the
            paper; above 0 it is built from these features and its spans.
        num_operand_spans: Token ranges that describe an operand, such as its own, its label's and its header's.
        decline_reasons: Names of the ways in which a question can lack an answer. With any, the model has a head
            that tells them from answerable questions.
        num_pair_buckets: Rows of a table that holds an embedding for each hashed pair of adjacent tokens. Above 0,
            the question's pairs guide the compiler, which then learns recurring types of problem in far fewer steps.
        pair_size: Width of that table.
        pair_noise: The share of pairs that training swaps for random ones, as the pairs of a new text will be.
        verifier_config: Config of a cross-encoder with the encoder's vocabulary. With one, the model also judges
            whether a program's reading is what the question asks.
    """

    model_type = "elastic"
    sub_configs = {"encoder_config": AutoConfig, "verifier_config": AutoConfig}

    encoder_config: NestedConfig = None
    num_token_features: int = 0
    num_operand_features: int = 0
    num_operand_spans: int = 1
    decline_reasons: list[str] | None = None
    num_pair_buckets: int = 0
    pair_size: int = 64
    pair_noise: float = 0.1
    verifier_config: NestedConfig = None

    def __post_init__(self, **kwargs: Any) -> None:
        self.encoder_config = backbone_config(self.encoder_config, "roberta")
        self.verifier_config = self.verifier_config and backbone_config(self.verifier_config, "bert")
        super().__post_init__(**kwargs)
