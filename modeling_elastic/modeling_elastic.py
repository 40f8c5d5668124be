"""ELASTIC: a text encoder and a compiler that writes numerical programs (Zhang and Moshfeghi, NeurIPS 2022)."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers import (
    MODEL_FOR_TEXT_ENCODING_MAPPING,
    AutoConfig,
    AutoModel,
    AutoModelForSequenceClassification,
    AutoModelForTextEncoding,
    GenerationMixin,
)
from transformers import initialization as init

from .compiler import Compiler, Reading, pick
from .configuration_elastic import ElasticConfig
from .modeling_base import ProgramOutput, ProgramPreTrainedModel, ProgramSearchOutput, classification_loss, pool_spans
from .search import beam_search
from .teacher_forcing import score_programs

_PAIR_GAIN = 4.0  # A rare pair gets few updates, so each must count for more than one of a shared weight.


class TokenFeatures(nn.Linear):
    """Adds what the processor knows of a token to its word embedding. It starts at zero, to spare the backbone."""


class TokenPairs(nn.Embedding):
    """Sums the embeddings of a text's pairs of adjacent tokens. They start at zero, so an unmet pair says nothing."""

    def __init__(self, config: ElasticConfig, width: int) -> None:
        super().__init__(config.num_pair_buckets, config.pair_size)
        self.noise = config.pair_noise
        self.projection = nn.Linear(config.pair_size, width, bias=False)

    def summarise(self, input_ids: Tensor, mask: Tensor) -> Tensor:
        first, second = input_ids[:, :-1], input_ids[:, 1:]
        buckets = (first * 1_000_003 + second * 10_007 + first * second) % 2_147_483_647 % self.num_embeddings
        if self.training:
            swapped = torch.rand(buckets.shape, device=buckets.device) < self.noise
            buckets = torch.where(swapped, torch.randint_like(buckets, self.num_embeddings), buckets)
        counted = mask[:, 1:, None].to(self.weight.dtype)
        return self.projection((self(buckets) * counted).sum(1) * _PAIR_GAIN * counted.sum(1).rsqrt())


class OperandEncoder(nn.Module):
    """Builds an operand's vector from its features and its spans: its own tokens, its label's, its header's."""

    def __init__(self, config: ElasticConfig, width: int) -> None:
        super().__init__()
        self.spans = nn.Linear(config.num_operand_spans * width, width)
        self.features = nn.Sequential(nn.Linear(config.num_operand_features, width), nn.GELU(), nn.Linear(width, width))
        self.mix = nn.Sequential(nn.GELU(), nn.Dropout(config.compiler_dropout), nn.Linear(width, width))
        self.norm = nn.LayerNorm(width)

    def forward(self, states: Tensor, spans: Tensor, features: Tensor) -> Tensor:
        vectors = self.spans(pool_spans(states, spans).flatten(2)) + self.features(features.to(states.dtype))
        return self.norm(vectors + self.mix(vectors))


class ElasticForProgramGeneration(ProgramPreTrainedModel, GenerationMixin):
    """Writes a program over the numbers of its input. `ElasticProcessor` makes its inputs and reads its outputs."""

    config: ElasticConfig
    base_model_prefix = "elastic"

    def __init__(self, config: ElasticConfig) -> None:
        super().__init__(config)
        self.encoder = _without_pooler(_encoder_class(config.encoder_config).from_config(config.encoder_config))
        hidden_size = self.encoder.config.hidden_size
        width = config.compiler_size or hidden_size
        self.projection = nn.Identity() if config.compiler_size is None else nn.Linear(hidden_size, width)
        self.token_features = self.operand_encoder = self.decline_head = None
        if config.num_token_features:
            embedding_size = self.get_input_embeddings().embedding_dim
            self.token_features = TokenFeatures(config.num_token_features, embedding_size, bias=False)
        if config.num_operand_features:
            self.operand_encoder = OperandEncoder(config, width)
        if config.decline_reasons:
            classes = 1 + len(config.decline_reasons)
            self.decline_head = nn.Sequential(nn.Linear(2 * width, width), nn.GELU(), nn.Linear(width, classes))
        self.token_pairs = TokenPairs(config, width) if config.num_pair_buckets else None
        self.compiler = Compiler(config, width)
        self.verifier: Any = None
        if config.verifier_config:
            self.verifier = AutoModelForSequenceClassification.from_config(config.verifier_config)
        self.post_init()

    @classmethod
    def from_encoder_pretrained(
        cls,
        name: str,
        encoder_options: dict | None = None,
        revision: str | None = None,
        verifier_backbone: str | None = None,
        verifier_revision: str | None = None,
        local_files_only: bool = False,
        **config_fields: Any,
    ) -> "ElasticForProgramGeneration":
        """A new model around the pretrained encoder `name`. `encoder_options` override that encoder's config."""
        loading: dict[str, Any] = {"dtype": torch.float32, "revision": revision, "local_files_only": local_files_only}
        encoder_config = AutoConfig.from_pretrained(name, **{**(encoder_options or {}), **loading})
        loading["adapter_kwargs"] = {"local_files_only": local_files_only}  # Auto classes do not pass it on.
        encoder = _encoder_class(encoder_config).from_pretrained(name, config=encoder_config, **loading)
        model = cls(ElasticConfig(encoder_config=encoder.config, **config_fields))
        model.encoder = _without_pooler(encoder).train()
        if verifier_backbone:
            model.verifier = AutoModelForSequenceClassification.from_pretrained(
                verifier_backbone, num_labels=1, **loading | {"revision": verifier_revision}
            )
            model.config.verifier_config = model.verifier.config
            if model.verifier.config.vocab_size != encoder.config.vocab_size:
                raise ValueError(f"The verifier {verifier_backbone} needs the vocabulary of {name}, and has another.")
        return model

    @property
    def _ddp_params_and_buffers_to_ignore(self) -> list[str]:
        """`forward` never runs the verifier, and DDP would wait for its gradients."""
        return [name for name, _ in self.named_parameters() if name.startswith("verifier.")]

    def _init_weights(self, module: nn.Module) -> None:
        if isinstance(module, TokenFeatures | TokenPairs):
            init.zeros_(module.weight)
        else:
            super()._init_weights(module)

    def get_input_embeddings(self) -> nn.Embedding:
        return self.encoder.get_input_embeddings()

    def set_input_embeddings(self, embeddings: nn.Embedding) -> None:
        self.encoder.set_input_embeddings(embeddings)

    def forward(
        self,
        input_ids: Tensor,
        attention_mask: Tensor,
        question_mask: Tensor,
        operand_spans: Tensor,
        operand_kinds: Tensor,
        token_features: Tensor | None = None,
        operand_features: Tensor | None = None,
        operand_keys: Tensor | None = None,
        encoder_states: Tensor | None = None,
        labels: Tensor | None = None,
        label_alternatives: Tensor | None = None,
        class_labels: Tensor | None = None,
        sampling_probability: float = 0.0,
        operator_mask: Tensor | None = None,
    ) -> ProgramOutput:
        """Encodes the input and, given `labels`, scores those programs.

        Args:
            input_ids: `(batch, tokens)`.
            attention_mask: `(batch, tokens)`, 0 on padding.
            question_mask: `(batch, tokens)`, 1 on the question, which operators attend to.
            operand_spans: `(batch, mentions, num_operand_spans, 2)`: token ranges, the operand's own first.
            operand_kinds: `(batch, mentions)`: its kind in the grammar, from 1; 0 on padding.
            token_features: `(batch, tokens, num_token_features)`.
            operand_features: `(batch, mentions, num_operand_features)`.
            operand_keys: `(batch, mentions, num_link_keys)`.
            encoder_states: The encoder's output, if it is already known; the encoder then does not run.
            labels: Gold programs, `(batch, steps + 1, 1 + positions)`, from the processor's `encode_labels`.
            label_alternatives: Other operands that are as right as the gold ones.
            class_labels: `(batch,)`: 0 for an answerable question, else 1 + the index of its decline reason.
            sampling_probability: The chance of feeding the model its own choices.
            operator_mask: `(batch, operators)`: the grammar's operators that each input may use. `None` allows all.
        """
        encoded, reading, class_logits = self.read(
            input_ids,
            attention_mask,
            question_mask,
            operand_spans,
            operand_kinds,
            token_features,
            operand_features,
            operand_keys,
            encoder_states,
            operator_mask,
        )
        if labels is None:
            return ProgramOutput(class_logits=class_logits, encoder_last_hidden_state=encoded)
        scores = score_programs(self.compiler, reading, labels, label_alternatives, sampling_probability)
        loss, class_loss = scores.operator_loss + scores.operand_loss, None
        if class_logits is not None and class_labels is not None:
            class_loss = classification_loss(class_logits, class_labels)
            loss = loss + class_loss
        return ProgramOutput(
            loss=loss,
            class_loss=class_loss,
            class_logits=class_logits,
            encoder_last_hidden_state=encoded,
            **vars(scores),
        )

    @torch.no_grad()
    def generate(self, num_beams: int = 1, **inputs: Tensor) -> ProgramSearchOutput:
        """Searches for the `num_beams` most probable programs. `inputs` are those of `forward`, without labels."""
        _, reading, class_logits = self.read(**inputs)
        sequences, scores = beam_search(self.compiler, reading, num_beams)
        verify = None if self.verifier is None else self.verify
        return ProgramSearchOutput(sequences, scores, class_logits, verify)

    @torch.no_grad()
    def verify(self, **pairs: Tensor) -> Tensor:
        """For tokenised pairs of a question and a reading, the log-odds that the one means the other: `(pairs,)`."""
        return self.verifier(**{name: tensor.to(self.device) for name, tensor in pairs.items()}).logits[:, 0]

    def encode(self, input_ids: Tensor, attention_mask: Tensor, token_features: Tensor | None = None) -> Tensor:
        """The encoder's output: `(batch, tokens, hidden_size)`."""
        if self.token_features is None:
            return self.encoder(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state
        words = self.get_input_embeddings()(input_ids)
        features = self.token_features(_required(token_features, "token_features").to(words.dtype))
        return self.encoder(inputs_embeds=words + features, attention_mask=attention_mask).last_hidden_state

    def read(
        self,
        input_ids: Tensor,
        attention_mask: Tensor,
        question_mask: Tensor,
        operand_spans: Tensor,
        operand_kinds: Tensor,
        token_features: Tensor | None = None,
        operand_features: Tensor | None = None,
        operand_keys: Tensor | None = None,
        encoder_states: Tensor | None = None,
        operator_mask: Tensor | None = None,
    ) -> tuple[Tensor, Reading, Tensor | None]:
        """The encoder's output, what the compiler keeps of it, and the class logits."""
        if encoder_states is None:
            encoder_states = self.encode(input_ids, attention_mask, token_features)
        states = self.projection(encoder_states)

        if self.operand_encoder is None:
            mentions = pick(states, operand_spans[:, :, 0, 0])
        else:
            mentions = self.operand_encoder(states, operand_spans, _required(operand_features, "operand_features"))
        class_logits = None
        if self.decline_head is not None:
            question = states.masked_fill(~question_mask.bool()[..., None], -torch.inf).amax(1)
            class_logits = self.decline_head(torch.cat([states[:, 0], question], dim=-1))
        reading = self.compiler.read(
            states, attention_mask, question_mask, mentions, operand_kinds, operand_keys, operator_mask
        )
        if self.token_pairs is not None:
            reading.summary = reading.summary + self.token_pairs.summarise(input_ids, question_mask)
        return encoder_states, reading, class_logits


def _encoder_class(config: Any) -> Any:
    # AutoModel would give T5 its decoder too; the text-encoding mapping lacks some plain encoders.
    return AutoModelForTextEncoding if type(config) in MODEL_FOR_TEXT_ENCODING_MAPPING else AutoModel


def _without_pooler(encoder: Any) -> Any:
    # Parameters that get no gradient stop distributed training.
    if getattr(encoder, "pooler", None) is not None:
        encoder.pooler = None
    return encoder


def _required(tensor: Tensor | None, name: str) -> Tensor:
    if tensor is None:
        raise ValueError(f"This model needs {name}. Use the processor that was saved with it.")
    return tensor
