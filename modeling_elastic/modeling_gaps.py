"""GAPS: one model for geometry calculations and proofs, from text and a diagram (Zhang and Moshfeghi, 2024)."""

from collections.abc import Sequence
from typing import Any, Self

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoConfig, AutoModel, AutoModelForTextEncoding, GenerationMixin
from transformers import initialization as init

from .compiler import Compiler, Reading, pick
from .configuration_gaps import GapsConfig
from .modeling_base import ProgramOutput, ProgramPreTrainedModel, ProgramSearchOutput, classification_loss, pool_spans
from .search import Guide, beam_search, with_guided_programs
from .teacher_forcing import score_programs

DEFAULT_VISION_BACKBONE = "microsoft/resnet-101"
_IMAGENET_MEAN, _IMAGENET_STD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
_SUMMARY_BOTTLENECK = 48  # A wider summary would let the model know its training problems by their diagrams.


class PatchEmbeddings(nn.Module):
    """VL-T5's embedding of a patch: the sum of its features, its box, the image's order and the patch's order."""

    def __init__(self, config: GapsConfig) -> None:
        super().__init__()
        width, epsilon = config.encoder_config.d_model, config.encoder_config.layer_norm_epsilon
        self.grid = config.patch_grid
        self.features = nn.Sequential(
            nn.Linear(config.vision_config.hidden_sizes[-1], width), nn.RMSNorm(width, epsilon)
        )
        self.box = nn.Sequential(nn.Linear(5, width), nn.RMSNorm(width, epsilon))
        self.image_order = nn.Embedding(1, width)

    def forward(self, features: Tensor, word_embeddings: nn.Embedding) -> Tensor:
        """`features` are `(batch, patches, channels)`, row by row."""
        order = torch.arange(features.shape[1], device=features.device)
        left, top = order % self.grid / self.grid, order // self.grid / self.grid
        side = 1 / self.grid
        boxes = torch.stack([left, top, left + side, top + side, torch.full_like(left, side**2)], dim=-1)
        patch_order = word_embeddings(word_embeddings.num_embeddings - 1 - order)
        return self.features(features) + self.box(boxes.to(features.dtype)) + self.image_order.weight + patch_order


class DiagramSummary(nn.Module):
    """Which marks a diagram has, wherever they are: each channel's largest value, standardised."""

    def __init__(self, channels: int, width: int, dropout: float) -> None:
        super().__init__()
        self.log_gain = nn.Parameter(torch.zeros(channels))
        self.centre = nn.Parameter(torch.zeros(channels))
        narrow = nn.Linear(channels, _SUMMARY_BOTTLENECK)
        self.layers = nn.Sequential(nn.Dropout(dropout), narrow, nn.GELU(), nn.Linear(_SUMMARY_BOTTLENECK, width))

    @torch.no_grad()
    def standardise_on(self, features: Tensor) -> None:
        """Starts from the statistics of these `(diagrams, channels, rows, columns)`."""
        deviation, mean = torch.std_mean(features.amax((2, 3)).float(), dim=0, correction=0)
        scale = deviation + 0.1 * deviation.mean() + 1e-3  # A channel that hardly varies is not blown up.
        self.log_gain.copy_(-scale.log())
        self.centre.copy_(mean / scale)

    def forward(self, features: Tensor, mask: Tensor) -> Tensor:
        """`(batch, width)` from `(batch, patches, channels)`; zero without a diagram."""
        largest = functional.pad(features, (0, 0, 0, 1)).amax(1)  # A batch may have no patches.
        return self.layers(largest * self.log_gain.exp() - self.centre) * mask.any(1, keepdim=True)


class TextContext(nn.Module):
    """A bidirectional LSTM over the text's states, which lets a shallow encoder see a whole sentence."""

    def __init__(self, width: int, num_layers: int, dropout: float) -> None:
        super().__init__()
        # Two modules, since packing the batch for one bidirectional module is several times slower on a CPU.
        self.forwards = nn.LSTM(width, width // 2, num_layers, batch_first=True)
        self.backwards = nn.LSTM(width, width - width // 2, num_layers, batch_first=True)
        self.dropout = nn.Dropout(dropout)
        self.norm = nn.LayerNorm(width)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        inputs = self.dropout(states).to(self.norm.weight.dtype)
        positions = torch.arange(states.shape[1], device=states.device)
        reverse = (mask.sum(1, keepdim=True) - 1 - positions) % len(positions)  # The padding stays at the end.
        with torch.autocast("cpu", enabled=False):  # Many processors have no LSTM in bfloat16.
            forwards, backwards = self.forwards(inputs)[0], self.backwards(pick(inputs, reverse))[0]
        return self.norm(0.25 * inputs + torch.cat([forwards, pick(backwards, reverse)], dim=-1))


class GapsForGeometry(ProgramPreTrainedModel, GenerationMixin):
    """Writes a calculation, a system of equations or a proof. `GapsProcessor` makes and reads its tensors."""

    config: GapsConfig
    base_model_prefix = "gaps"

    def __init__(self, config: GapsConfig) -> None:
        super().__init__(config)
        hidden_size = config.encoder_config.d_model
        width = config.compiler_size or hidden_size
        self.compiler = Compiler(config, width)
        self.encoder = AutoModelForTextEncoding.from_config(config.encoder_config)
        self.vision_encoder = AutoModel.from_config(config.vision_config)
        self.patch_embeddings = PatchEmbeddings(config)
        self.projection: nn.Module = nn.Identity()
        if config.compiler_size is not None:
            self.projection = nn.Sequential(nn.Linear(hidden_size, width), nn.LayerNorm(width))
        self.operand_features = self.context = None
        if config.num_operand_features:
            layers = nn.Linear(config.num_operand_features, width), nn.GELU(), nn.Linear(width, width)
            self.operand_features = nn.Sequential(*layers, nn.LayerNorm(width))
        if config.num_context_layers:
            self.context = TextContext(width, config.num_context_layers, config.compiler_dropout)
        self.type_classifier = nn.Linear(width, len(config.grammar["problem_types"]))
        self.diagram_summary = self.decline_head = None
        if config.diagram_summary:
            self.diagram_summary = DiagramSummary(config.vision_config.hidden_sizes[-1], width, config.compiler_dropout)
        if config.decline_reasons:
            classes = 1 + len(config.decline_reasons)
            self.decline_head = nn.Sequential(nn.Linear(3 * width, width), nn.GELU(), nn.Linear(width, classes))
        self.post_init()
        self.train()

    @classmethod
    def from_encoder_pretrained(
        cls,
        name: str,
        encoder_options: dict | None = None,
        vision_backbone: str = DEFAULT_VISION_BACKBONE,
        revision: str | None = None,
        vision_revision: str | None = None,
        vision_stages: int | None = None,
        local_files_only: bool = False,
        **config_fields: Any,
    ) -> Self:
        """A new model around the pretrained T5 `name`, with `encoder_options` in its config, and a ResNet.

        `vision_stages` keeps only the ResNet's first stages, which are cheaper and respond to lines and corners.
        """
        loading: dict[str, Any] = {"dtype": torch.float32, "revision": revision, "local_files_only": local_files_only}
        encoder_config = AutoConfig.from_pretrained(name, **{**(encoder_options or {}), **loading})
        loading["adapter_kwargs"] = {"local_files_only": local_files_only}  # Auto classes do not pass it on.
        encoder = AutoModelForTextEncoding.from_pretrained(name, config=encoder_config, **loading)
        vision_encoder = AutoModel.from_pretrained(vision_backbone, **loading | {"revision": vision_revision})
        if vision_stages is not None:
            _keep_first_stages(vision_encoder, vision_stages)
        model = cls(GapsConfig(encoder_config=encoder.config, vision_config=vision_encoder.config, **config_fields))
        model.encoder, model.vision_encoder = encoder, vision_encoder
        return model.train()

    def _init_weights(self, module: nn.Module) -> None:
        if isinstance(module, nn.RMSNorm):
            init.ones_(module.weight)
        elif isinstance(module, DiagramSummary):
            init.zeros_(module.log_gain)
            init.zeros_(module.centre)
        elif isinstance(module, nn.LSTM):
            for parameter in module.parameters():
                init.uniform_(parameter, -(module.hidden_size**-0.5), module.hidden_size**-0.5)
        else:
            super()._init_weights(module)

    def train(self, mode: bool = True) -> Self:
        """The ResNet stays frozen, its batch statistics included."""
        super().train(mode)
        self.vision_encoder.requires_grad_(False).eval()
        return self

    def sharded_layers(self) -> list[str]:
        """Not whole blocks, since `_encode` reads the position bias out of the first one's attention."""
        return [type(self.encoder.encoder.block[0].layer[-1]).__name__]

    def get_input_embeddings(self) -> nn.Embedding:
        return self.encoder.get_input_embeddings()

    def set_input_embeddings(self, embeddings: nn.Embedding) -> None:
        self.encoder.set_input_embeddings(embeddings)

    def forward(
        self,
        input_ids: Tensor,
        attention_mask: Tensor,
        operand_spans: Tensor,
        operand_kinds: Tensor,
        pixel_values: Tensor | None = None,
        patch_features: Tensor | None = None,
        diagram_mask: Tensor | None = None,
        problem_type_mask: Tensor | None = None,
        operand_features: Tensor | None = None,
        operand_keys: Tensor | None = None,
        labels: Tensor | None = None,
        label_alternatives: Tensor | None = None,
        class_labels: Tensor | None = None,
        sampling_probability: float = 0.0,
        encoder_states: Tensor | None = None,
    ) -> ProgramOutput:
        """Encodes the problem and, given `labels`, scores those programs.

        Args:
            input_ids: `(batch, tokens)`.
            attention_mask: `(batch, tokens)`, 0 on padding, which stands at the end.
            operand_spans: `(batch, mentions, 2)`: the token range of each value, unknown or element.
            operand_kinds: `(batch, mentions)`: its kind in the grammar, from 1; 0 where it cannot be chosen.
            pixel_values: `(batch, 3, height, width)`, from 0 to 1.
            patch_features: In their place, what `diagram_features` gave for them earlier.
            diagram_mask: `(batch,)`: which problems have a diagram. By default all do, if there are pixels or features.
            problem_type_mask: `(batch, types)`: the types among which the classifier may choose.
            operand_features: `(batch, mentions, num_operand_features)`.
            operand_keys: `(batch, mentions, num_link_keys)`.
            labels: Gold programs, as `score_programs` describes them.
            label_alternatives: Other operands that are as right as the gold ones.
            class_labels: `(batch,)`: the gold problem types. They select the symbol mask in place of the classifier.
                The `decline_reasons` are numbered after them.
            sampling_probability: The chance of feeding the model its own choices.
            encoder_states: What `encode` gave earlier, for a batch without diagrams; the encoder then does not run.
        """
        if labels is not None and class_labels is None:
            raise ValueError("Scoring programs needs class_labels, since their problem type selects the symbols.")
        encoded, reading, class_logits = self.read(
            input_ids,
            attention_mask,
            operand_spans,
            operand_kinds,
            pixel_values,
            patch_features,
            diagram_mask,
            problem_type_mask,
            operand_features,
            operand_keys,
            class_labels,
            encoder_states,
        )
        if labels is None or class_labels is None:
            return ProgramOutput(class_logits=class_logits, encoder_last_hidden_state=encoded)
        scores = score_programs(self.compiler, reading, labels, label_alternatives, sampling_probability)
        class_loss = None if class_logits is None else classification_loss(class_logits, class_labels)
        return ProgramOutput(
            loss=scores.operator_loss + scores.operand_loss + (0 if class_loss is None else class_loss),
            class_loss=class_loss,
            class_logits=class_logits,
            encoder_last_hidden_state=encoded,
            **vars(scores),
        )

    @torch.no_grad()
    def generate(
        self, num_beams: int = 1, guides: Sequence[Guide | None] = (), **inputs: Tensor
    ) -> ProgramSearchOutput:
        """Searches for the `num_beams` most probable programs of the predicted type. `inputs` are `forward`'s.

        `guides` come from the processor's `search_options`.
        """
        _, reading, class_logits = self.read(**inputs)
        found = beam_search(self.compiler, reading, num_beams)
        sequences, scores = with_guided_programs(self.compiler, reading, *found, guides)
        return ProgramSearchOutput(sequences=sequences, sequences_scores=scores, class_logits=class_logits)

    @torch.no_grad()
    def diagram_features(self, pixel_values: Tensor) -> Tensor:
        """The frozen ResNet's last map, `(batch, channels, rows, columns)`. Under `max` pooling, that of patches."""
        pixels = pixel_values.to(self.vision_encoder.dtype)
        if self.config.normalize_pixels:
            mean, deviation = pixels.new_tensor([_IMAGENET_MEAN, _IMAGENET_STD])[..., None, None]
            pixels = ((pixels - mean) / deviation).contiguous(memory_format=torch.channels_last)  # It is faster.
        maps = self.vision_encoder(pixels).last_hidden_state
        if self.config.patch_pooling == "max":
            return functional.adaptive_max_pool2d(maps, self.config.patch_grid)
        return maps

    def encode(self, input_ids: Tensor, attention_mask: Tensor) -> Tensor:
        """The encoder's output for problems without a diagram."""
        return self.encoder(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state

    def read(
        self,
        input_ids: Tensor,
        attention_mask: Tensor,
        operand_spans: Tensor,
        operand_kinds: Tensor,
        pixel_values: Tensor | None = None,
        patch_features: Tensor | None = None,
        diagram_mask: Tensor | None = None,
        problem_type_mask: Tensor | None = None,
        operand_features: Tensor | None = None,
        operand_keys: Tensor | None = None,
        class_labels: Tensor | None = None,
        encoder_states: Tensor | None = None,
    ) -> tuple[Tensor, Reading, Tensor | None]:
        """The encoder's output, what the compiler keeps of it, and the class logits."""
        seen, patch_mask = self._patches(len(input_ids), pixel_values, patch_features, diagram_mask)
        # Even with no patches the embeddings run, since distributed training wants a gradient for every weight.
        patches = self.patch_embeddings(seen, self.get_input_embeddings())
        mask = torch.cat([attention_mask.bool(), patch_mask], dim=1)
        if encoder_states is not None and patch_mask.shape[1]:
            raise ValueError("encoder_states hold the text alone, so they cannot go with a diagram.")
        encoded = self._encode(input_ids, patches, mask) if encoder_states is None else encoder_states
        text, diagram = self.projection(encoded).split([input_ids.shape[1], patches.shape[1]], dim=1)

        described: Tensor | float = 0.0
        if self.operand_features is not None:
            if operand_features is None:
                raise ValueError("This model needs operand_features. Use the processor that was saved with it.")
            described = self.operand_features(operand_features.to(text.dtype))
            positions = torch.arange(text.shape[1], device=text.device)[:, None]
            inside = (positions >= operand_spans[:, None, :, 0]) & (positions < operand_spans[:, None, :, 1])
            text = text + inside.to(text.dtype) @ described
        if self.context is not None:
            text = self.context(text, attention_mask)
        mentions = pool_spans(text, operand_spans) + described
        states = torch.cat([text, diagram.to(text.dtype)], dim=1)

        marks, question_mask = torch.zeros_like(text[:, 0]), mask
        if self.diagram_summary is not None:  # Operators then see the diagram through it, and attend to the text.
            marks = self.diagram_summary(seen, patch_mask)
            question_mask = torch.cat([attention_mask.bool(), torch.zeros_like(patch_mask)], dim=1)
        class_logits, allowed = None, []
        if self.config.mask_by_type:
            class_logits, types = self._classify(text, attention_mask, marks, problem_type_mask, class_labels)
            allowed = [self._symbol_masks(name, text.device)[types] for name in ("operators", "constants")]
        reading = self.compiler.read(states, mask, question_mask, mentions, operand_kinds, operand_keys, *allowed)
        reading.summary = reading.summary + marks
        return encoded, reading, class_logits

    def _classify(
        self, text: Tensor, mask: Tensor, marks: Tensor, type_mask: Tensor | None, gold: Tensor | None
    ) -> tuple[Tensor, Tensor]:
        """The logits of the problem types and the decline reasons, and the type whose symbols each problem gets."""
        mean = (text * mask[..., None]).sum(1) / mask.sum(1)[:, None]
        logits = self.type_classifier(mean)
        if gold is None and type_mask is not None:
            logits = logits.masked_fill(~type_mask.bool(), -torch.inf)
        types = logits.argmax(-1) if gold is None else gold.clamp(min=0).masked_fill(gold >= logits.shape[1], 0)
        if self.decline_head is None:
            return logits, types
        largest = text.masked_fill(~mask.bool()[..., None], -torch.inf).amax(1)
        verdicts = self.decline_head(torch.cat([mean, largest, marks], dim=-1)).float().log_softmax(-1)
        return torch.cat([logits.float().log_softmax(-1) + verdicts[:, :1], verdicts[:, 1:]], dim=1), types

    def _patches(
        self, batch: int, pixel_values: Tensor | None, features: Tensor | None, present: Tensor | None
    ) -> tuple[Tensor, Tensor]:
        """The patches' features and their mask. A batch without diagrams gets no patch positions."""
        source = pixel_values if features is None else features
        if present is None or source is None:
            present = torch.full((batch,), source is not None, device=self.device)
        present, grid = present.bool(), self.config.patch_grid
        count = grid**2 if present.any() else 0
        patches = self.type_classifier.weight.new_zeros(batch, count, self.config.vision_config.hidden_sizes[-1])
        if count and source is not None:
            maps = self.diagram_features(source[present]) if features is None else source[present]
            pooled = functional.adaptive_avg_pool2d(maps.float(), grid)
            patches[present] = pooled.flatten(2).transpose(1, 2).to(patches.dtype)
        return patches, present[:, None].expand(-1, count)

    def _encode(self, input_ids: Tensor, patches: Tensor, mask: Tensor) -> Tensor:
        words = self.get_input_embeddings()(input_ids)
        length, total = input_ids.shape[1], mask.shape[1]
        if total > length:
            # T5 adds its relative position bias to every pair; the mask takes it away from those with a patch.
            bias = self.encoder.encoder.block[0].layer[0].SelfAttention.compute_bias(total, total)
            is_patch = torch.arange(total, device=mask.device) >= length
            cancelled = -bias * (is_patch[:, None] | is_patch)
            mask = torch.where(mask[:, None, None], cancelled, torch.finfo(bias.dtype).min / 2)
        embeddings = torch.cat([words, patches.to(words.dtype)], dim=1)
        return self.encoder(inputs_embeds=embeddings, attention_mask=mask).last_hidden_state

    def _symbol_masks(self, symbols: str, device: torch.device) -> Tensor:
        """`(types, operators)` or `(types, constants)`: what each problem type may write."""
        grammar = self.config.grammar
        names = [symbol["name"] for symbol in grammar[symbols]]
        allowed = [set(problem_type[symbols]) for problem_type in grammar["problem_types"]]
        return torch.tensor([[name in own for name in names] for own in allowed], device=device)


def _keep_first_stages(resnet: Any, count: int) -> None:
    config = resnet.config
    if not 1 <= count <= len(config.depths):
        raise ValueError(f"vision_stages must be from 1 to {len(config.depths)}, not {count}.")
    del resnet.encoder.stages[count:]
    config.depths, config.hidden_sizes = config.depths[:count], config.hidden_sizes[:count]
    config.stage_names = config.stage_names[: count + 1]
    config.out_features = config.stage_names[-1:]
    config.num_labels = 0  # ImageNet's thousand names would fill the checkpoint's config.
