"""What both models share: weight initialisation, outputs and span pooling."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel
from transformers import initialization as init
from transformers.utils import ModelOutput

from .pipeline_reasoning import TASK, NumericalReasoningPipeline


@dataclass
class ProgramOutput(ModelOutput):
    """Output of `forward`. The losses and log-probabilities are present when `labels` are given.

    Args:
        loss: The sum of the losses below.
        operator_loss: Negative log-likelihood of the gold operators, summed over a program, averaged over the batch.
        operand_loss: The same for the operands.
        class_loss: Cross-entropy of `class_logits`, when the model has that head and its labels are given.
        operator_log_probs: `(batch, steps + 1, operators)`.
        operand_log_probs: `(batch, steps, positions, operands)`.
        log_likelihoods: Of each gold program, `(batch,)`.
        class_logits: `(batch, classes)`. Answerable (ELASTIC) or each problem type (GAPS), then the `decline_reasons`.
        encoder_last_hidden_state: `(batch, tokens, hidden_size)`.
    """

    loss: Tensor | None = None
    operator_loss: Tensor | None = None
    operand_loss: Tensor | None = None
    class_loss: Tensor | None = None
    operator_log_probs: Tensor | None = None
    operand_log_probs: Tensor | None = None
    log_likelihoods: Tensor | None = None
    class_logits: Tensor | None = None
    encoder_last_hidden_state: Tensor | None = None


@dataclass
class ProgramSearchOutput(ModelOutput):
    """Output of `generate`, for the processor's `decode`.

    Args:
        sequences: Symbol ids in the layout of `labels`, best first: `(batch, beams, steps + 1, 1 + positions)`.
        sequences_scores: Each program's log-probability, `-inf` for an empty slot: `(batch, beams)`.
        class_logits: As in `ProgramOutput`.
        verify: The model's method of that name, if it has a verifier. Only the processor can say a program in words.
    """

    sequences: Tensor | None = None
    sequences_scores: Tensor | None = None
    class_logits: Tensor | None = None
    verify: Callable[..., Tensor] | None = None


class ProgramPreTrainedModel(PreTrainedModel):
    """Base of both models. The backbones initialise themselves; this covers the layers around them."""

    _supports_sdpa = True
    supports_gradient_checkpointing = True
    # The loss is a mean over examples, so the Trainer must scale it under gradient accumulation.
    accepts_loss_kwargs = False

    def save_pretrained(self, save_directory: str | os.PathLike, *args: Any, **kwargs: Any) -> Any:
        """Also names the pipeline in the config. Its code is saved with this file's, which imports it."""
        implementation = f"pipeline_reasoning.{NumericalReasoningPipeline.__name__}"
        self.config.custom_pipelines = {TASK: {"impl": implementation, "pt": ["AutoModel"]}}
        return super().save_pretrained(save_directory, *args, **kwargs)

    def sharded_layers(self) -> list[str]:
        """The classes that FSDP may gather one at a time: the text encoder's layers.

        A unit must run once in every process, and nothing outside it may use its weights. That rules out the
        embeddings, the compiler and the ResNet, so `_no_split_modules` will not do.
        """
        stacks = [module for module in self.encoder.modules() if isinstance(module, nn.ModuleList)]
        return sorted({type(layer).__name__ for stack in stacks[:1] for layer in stack})

    def resize_grammar(self, grammar: dict) -> None:
        """Grows to a larger language, as `resize_token_embeddings` does for words. Old symbols keep their scores."""
        old = self.config.grammar
        kept = {
            key: grammar[key][: len(old[key])] if key in ("operators", "constants") else grammar[key] for key in old
        }
        if kept != old:
            raise ValueError("The new grammar must be the old one, with operators and constants added at the end.")
        self.compiler.grow(grammar)
        self.config.grammar = grammar

    @torch.no_grad()
    def _init_weights(self, module: nn.Module) -> None:
        if isinstance(module, nn.Linear):
            bound = module.in_features**-0.5
            init.uniform_(module.weight, -bound, bound)
            if module.bias is not None:
                init.zeros_(module.bias)
        elif isinstance(module, nn.GRU):
            for parameter in module.parameters():
                init.uniform_(parameter, -(module.hidden_size**-0.5), module.hidden_size**-0.5)
        elif isinstance(module, nn.Embedding):
            init.normal_(module.weight, std=0.5)
        else:
            super()._init_weights(module)


def classification_loss(logits: Tensor, labels: Tensor) -> Tensor:
    """The mean over the whole batch, as for programs: 0, not NaN, where every label is ignored."""
    return nn.functional.cross_entropy(logits.float(), labels, reduction="sum") / len(labels)


def pool_spans(states: Tensor, spans: Tensor) -> Tensor:
    """The mean state of each `[start, end)` in `spans` `(batch, ..., 2)`; zero for an empty span."""
    positions = torch.arange(states.shape[1], device=states.device)
    flat = spans.flatten(1, -2)
    inside = ((positions >= flat[..., :1]) & (positions < flat[..., 1:])).to(states.dtype)
    return ((inside / inside.sum(-1, keepdim=True).clamp(min=1)) @ states).unflatten(1, spans.shape[1:-1])
