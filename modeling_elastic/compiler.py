"""The compiler of both models: Reasoning Manager, Operator Generator, Operands Generator and Memory Register.

Equation numbers are the ELASTIC paper's.
"""

from dataclasses import dataclass, fields

import torch
from torch import Tensor, nn
from torch.nn import functional

from .configuration_compiler import CompilerConfig
from .grammar import Choices, Grammar


@dataclass
class Reading:
    """What the compiler keeps of a batch of encoded inputs. It is computed once, and all beams share it."""

    states: Tensor  # (batch, tokens, width)
    keys: Tensor  # (batch, tokens, width): the states, projected for attention
    token_mask: Tensor  # (batch, tokens)
    question_mask: Tensor  # (batch, tokens)
    summary: Tensor  # (batch, width), zero without `question_summary`
    operands: Tensor  # (batch, operands, width), by operand id
    link_keys: Tensor  # (batch, mentions, keys)
    same_key: Tensor  # (batch, mentions, mentions * keys)
    choices: Choices

    def select(self, rows: Tensor) -> "Reading":
        tensors = {field.name: getattr(self, field.name)[rows] for field in fields(self) if field.name != "choices"}
        return Reading(**tensors, choices=Choices(*(part[rows] for part in self.choices)))


def pick(table: Tensor, index: Tensor) -> Tensor:
    """`table[b, index[b, ...]]` for every row b of a batch."""
    rows = torch.arange(len(table), device=table.device)
    return table[rows.view(-1, *[1] * (index.dim() - 1)), index]


def masked_log_softmax(scores: Tensor, allowed: Tensor) -> Tensor:
    # The lowest float, not -inf: a padded position allows nothing, and must not give NaN.
    lowest = torch.finfo(torch.float32).min
    return scores.float().masked_fill(~allowed, lowest).log_softmax(-1).masked_fill(~allowed, lowest)


def _grown(embeddings: nn.Embedding, size: int) -> nn.Embedding:
    """A new symbol starts as the mean of the old ones, so its score is the mean of theirs."""
    old = embeddings.weight.detach()
    return nn.Embedding.from_pretrained(torch.cat([old, old.mean(0).expand(size - len(old), -1)]), freeze=False)


class ReasoningManager(nn.Module):
    """Turns the previous symbol and the input into the vector that guides the next choice (equations 2 to 5)."""

    def __init__(self, config: CompilerConfig, width: int) -> None:
        super().__init__()
        self.query = nn.Linear(width, width, bias=False)
        self.key = nn.Linear(width, width, bias=False)
        self.mix = nn.Linear(2 * width, width)
        # One module a layer exposes every layer's state at every position, so ragged steps need no packing.
        self.layers = nn.ModuleList(nn.GRU(width, width, batch_first=True) for _ in range(config.num_compiler_layers))
        self.dropout = nn.Dropout(config.compiler_dropout)

    def attend(self, reading: Reading, symbols: Tensor, mask: Tensor) -> Tensor:
        """The GRU's inputs `(batch, n, width)` for any number of previous symbols at once."""
        scores = symbols @ reading.keys.transpose(1, 2)
        weights = scores.masked_fill(~mask[:, None], torch.finfo(scores.dtype).min).softmax(-1)
        mixed = self.mix(torch.cat([weights @ reading.states, symbols], dim=-1))
        return functional.relu(mixed + reading.summary[:, None])

    def forward(self, inputs: Tensor, hidden: Tensor) -> Tensor:
        """Runs `(rows, n, width)` from `(rows, layers, width)`, and gives all states: `(rows, n, layers, width)`."""
        outputs = []
        dtype = self.mix.weight.dtype
        # Autocast would run cuDNN's GRU in float16 even where bfloat16 was asked for, and no loss scale guards that.
        with torch.autocast(inputs.device.type, enabled=False):
            for layer, state in zip(self.layers, hidden.unbind(1), strict=True):
                inputs, _ = layer(self.dropout(inputs).to(dtype), state[None].to(dtype).contiguous())
                outputs.append(inputs)
        return torch.stack(outputs, dim=2)


class OperandLinks(nn.Module):
    """Scores operands by their relation to those already chosen: same row, an earlier period, still unused."""

    def __init__(self, width: int, num_keys: int) -> None:
        super().__init__()
        self.num_keys = num_keys
        self.weights = nn.Linear(width, 4 * num_keys + 3)

    def forward(
        self, reading: Reading, grammar: Grammar, guidance: Tensor, used: Tensor, last_mention: Tensor, step: Tensor
    ) -> Tensor:
        weights = self.weights(guidance).float()
        by_key, by_use = weights.split([4 * self.num_keys, 3], dim=-1)
        keys = reading.link_keys[:, None]
        last = (pick(reading.link_keys, last_mention.clamp(min=0)) * (last_mention >= 0)[..., None])[:, :, None]
        known = (keys != 0) & (last != 0)
        shared = used[..., grammar.first_mention :].to(reading.same_key.dtype) @ reading.same_key
        relations = [known & (keys == last), known & (keys > last), known & (keys < last), shared.view(known.shape) > 0]
        mentions = (torch.cat(relations, dim=-1).float() @ by_key[..., None]).squeeze(-1)

        ids = torch.arange(used.shape[-1], device=used.device)
        is_step = (ids >= grammar.first_step) & (ids < grammar.first_mention)
        is_latest = is_step & (ids == grammar.first_step + step[..., None] - 1)
        scores = by_use[..., 0:1] * (used & ~is_step) + by_use[..., 1:2] * (~used & is_step)
        return scores + by_use[..., 2:3] * is_latest + functional.pad(mentions, (grammar.first_mention, 0))


class Compiler(nn.Module):
    """The parts that choose one symbol. `teacher_forcing.py` and `search.py` put them in order."""

    def __init__(self, config: CompilerConfig, width: int) -> None:
        super().__init__()
        self.grammar = Grammar(config.grammar)
        self.width = width
        self.num_layers = config.num_compiler_layers
        self.cache_update = config.cache_update
        self.manager = ReasoningManager(config, width)
        # The row of the end symbol also starts a program: it is never the previous operator otherwise.
        self.operator_embeddings = nn.Embedding(self.grammar.num_operators, width)
        self.constant_embeddings = nn.Embedding(self.grammar.first_step, width)
        self.step_embeddings = None if config.memory_register else nn.Embedding(self.grammar.max_steps, width)
        self.operator_head = nn.Linear(width, width)
        self.operand_start = nn.Linear(2 * width, width)
        self.operand_head = nn.Linear(width, width)
        self.summary = nn.Linear(width, width) if config.question_summary else None
        self.links = OperandLinks(width, config.num_link_keys) if config.num_link_keys else None

    def grow(self, data: dict) -> None:
        """Takes a grammar that has more operators and constants after the old ones."""
        self.grammar = Grammar(data)
        self.operator_embeddings = _grown(self.operator_embeddings, self.grammar.num_operators)
        self.constant_embeddings = _grown(self.constant_embeddings, self.grammar.first_step)

    def read(
        self,
        states: Tensor,
        token_mask: Tensor,
        question_mask: Tensor,
        mentions: Tensor,
        operand_kinds: Tensor,
        operand_keys: Tensor | None = None,
        operator_mask: Tensor | None = None,
        constant_mask: Tensor | None = None,
    ) -> Reading:
        """Does the work that no choice depends on.

        Args:
            states: The encoder's output in the compiler's width, `(batch, tokens, width)`.
            token_mask: The states that operands may attend to.
            question_mask: The states that operators may attend to.
            mentions: One vector for each operand in the input, `(batch, mentions, width)`.
            operand_kinds: Their kinds, 0 for padding, `(batch, mentions)`.
            operand_keys: Their keys, 0 where unknown, `(batch, mentions, num_link_keys)`.
            operator_mask: The grammar's operators that each row may use.
            constant_mask: The grammar's constants that each row may use.
        """
        batch = len(states)
        question_mask = question_mask.bool()
        constants = functional.pad(self.constant_embeddings.weight, (0, 0, 0, self.grammar.max_steps))
        summary = states.new_zeros(batch, self.width)
        if self.summary is not None:
            summary = self.summary((states * question_mask[..., None]).sum(1) / question_mask.sum(1, keepdim=True))
        keys = operand_keys if self.links is not None else mentions.new_zeros(*operand_kinds.shape, 0)
        if keys is None:
            raise ValueError("This model scores links between operands, so it needs operand_keys.")
        return Reading(
            states=states,
            # Both matrices of equation 4 go to the keys' side, so a query needs no projection. The constant factor
            # keeps the attention from saturating at the learning rates of a short run.
            keys=functional.linear(states, self.manager.query.weight.T @ self.manager.key.weight * self.width**-0.5),
            token_mask=token_mask.bool(),
            question_mask=question_mask,
            summary=summary,
            operands=torch.cat([constants.expand(batch, -1, -1), mentions.to(constants.dtype)], dim=1),
            link_keys=keys,
            same_key=((keys[:, :, None] == keys[:, None]) & (keys[:, None] != 0)).flatten(2).float(),
            choices=self.grammar.choices(operand_kinds, operator_mask, constant_mask),
        )

    def operator_inputs(self, reading: Reading, previous_operators: Tensor) -> Tensor:
        return self.manager.attend(reading, self.operator_embeddings(previous_operators), reading.question_mask)

    def operator_log_probs(self, reading: Reading, guidance: Tensor, earlier: Tensor, step: Tensor) -> Tensor:
        """Equation 6, under the grammar. `earlier` holds the operators of the steps so far."""
        scores = functional.relu(self.operator_head(guidance)) @ self.operator_embeddings.weight.T
        return masked_log_softmax(scores, self.grammar.next_operators(reading.choices, earlier, step))

    def open_step(self, operators: Tensor, guidance: Tensor) -> Tensor:
        """The embedding that stands before a step's first operand."""
        return functional.relu(self.operand_start(torch.cat([self.operator_embeddings(operators), guidance], dim=-1)))

    def embed_operands(self, reading: Reading, memory: Tensor, operands: Tensor) -> Tensor:
        """Equation 1 for `operands` `(batch, beams, n)`, given each beam's `memory` `(batch, beams, steps, width)`."""
        fixed = pick(reading.operands, operands)
        slots = torch.arange(memory.shape[2], device=operands.device) + self.grammar.first_step
        return fixed + (operands[..., None] == slots).to(memory.dtype) @ memory

    def operand_log_probs(
        self,
        reading: Reading,
        guidance: Tensor,
        memory: Tensor,
        earlier: Tensor,
        operators: Tensor,
        step: Tensor,
        position: Tensor,
        used: Tensor,
        last_mention: Tensor,
    ) -> Tensor:
        """Equation 7, under the grammar, for n choices a row: `(batch, n, operands)`.

        `memory` is `(batch, beams, steps, width)`, where the beams divide the n choices evenly.
        """
        query = functional.relu(self.operand_head(guidance))
        scores = query @ reading.operands.transpose(1, 2)
        from_memory = (query.unflatten(1, (memory.shape[1], -1)) @ memory.transpose(2, 3)).flatten(1, 2)
        after = scores.shape[-1] - self.grammar.first_step - memory.shape[2]
        scores = scores + functional.pad(from_memory, (self.grammar.first_step, after))
        if self.links is not None:
            scores = scores + self.links(reading, self.grammar, guidance, used, last_mention, step)
        allowed = self.grammar.next_operands(reading.choices, earlier, operators, step, position)
        return masked_log_softmax(scores, allowed)

    def register(
        self, step: int, operators: Tensor, operator_query: Tensor, last_operand_query: Tensor, closing_query: Tensor
    ) -> Tensor:
        """The Memory Register: the embedding of `#step` from now on."""
        if self.step_embeddings is not None:
            return self.step_embeddings.weight[step].expand_as(operator_query)
        if self.cache_update == "operator_embedding":
            return self.operator_embeddings(operators)
        if self.cache_update == "operator_query":
            return operator_query
        return closing_query if self.cache_update == "closing_query" else last_operand_query
