"""Hierarchical beam search under the grammar. With one beam it is greedy search."""

from dataclasses import dataclass, fields, replace

import torch
from torch import Tensor
from torch.nn import functional

from .compiler import Compiler, Reading, pick
from .grammar import CLOSE, END, IGNORED

# Masked symbols carry the lowest float; anything near it is a dead end.
_IMPOSSIBLE = -1e30


@dataclass
class Beams:
    """Unfinished programs. Every field starts with `(problems, beams)`."""

    scores: Tensor
    symbols: Tensor  # (..., max_steps + 1, 1 + max_operands + 1)
    hidden: Tensor  # (..., layers, width)
    memory: Tensor  # (..., steps so far, width)
    operators: Tensor  # The latest operator.
    used: Tensor  # (..., operands)
    last_mention: Tensor

    def follow(self, parents: Tensor, scores: Tensor) -> "Beams":
        if self.scores.shape[1] == parents.shape[1] == 1:
            return replace(self, scores=scores)
        return Beams(scores, *(pick(getattr(self, field.name), parents) for field in fields(self)[1:]))

    def select(self, problems: Tensor) -> "Beams":
        return Beams(*(getattr(self, field.name)[problems] for field in fields(self)))


def beam_search(compiler: Compiler, reading: Reading, num_beams: int) -> tuple[Tensor, Tensor]:
    """The best programs of each input, in the layout of training labels, and their log-probabilities.

    Each step first extends the kept programs with their best operators. An inner beam then searches the operands of
    those, and the best whole steps go on. Where there are fewer programs than beams, the rest score `-inf`.
    """
    if num_beams < 1:
        raise ValueError(f"num_beams must be at least 1, not {num_beams}.")
    beams = _start(compiler, reading)
    batch, device = len(beams.scores), beams.scores.device
    best_scores = beams.scores.new_full((batch, num_beams), -torch.inf)
    best_symbols = beams.symbols.repeat(1, num_beams, 1, 1)
    problems = torch.arange(batch, device=device)

    for step in range(compiler.grammar.max_steps + 1):
        beams.hidden = _advance(compiler, compiler.operator_inputs(reading, beams.operators), beams.hidden)
        log_probs = compiler.operator_log_probs(
            reading, beams.hidden[:, :, -1], beams.symbols[:, :, :step, 0], torch.tensor([step], device=device)
        )
        scores = _extend(beams.scores, log_probs)

        # A program may end only where ending is among the best moves, which makes one beam greedy.
        cutoff = _best(scores, num_beams)[0][:, -1:]
        ended_scores = scores[..., END].masked_fill(scores[..., END] < cutoff, -torch.inf)
        ended = beams.symbols.clone()
        ended[:, :, step, 0] = END
        kept_scores, kept = torch.cat([best_scores[problems], ended_scores], dim=1).topk(num_beams)
        best_symbols[problems] = pick(torch.cat([best_symbols[problems], ended], dim=1), kept)
        best_scores[problems] = kept_scores

        scores[..., END] = -torch.inf
        scores, parents, operators = _best(scores, num_beams)
        beams = replace(beams.follow(parents, scores), operators=operators)
        # Scores only fall, so a problem is done once its best open program is behind its worst finished one.
        unfinished = (scores[:, 0] > kept_scores[:, -1]).nonzero()[:, 0]
        if len(unfinished) == 0:
            break
        if len(unfinished) < len(problems):
            problems, beams, reading = problems[unfinished], beams.select(unfinished), reading.select(unfinished)
        beams = _search_operands(compiler, reading, beams, step, num_beams)

    best_symbols[best_scores == -torch.inf] = IGNORED
    return best_symbols[:, :, : step + 1], best_scores


def _search_operands(compiler: Compiler, reading: Reading, beams: Beams, step: int, num_beams: int) -> Beams:
    """The inner beam: completes one step of each program, and writes it to the Memory Register."""
    grammar, device = compiler.grammar, beams.scores.device
    beams.symbols[:, :, step, 0] = beams.operators
    operator_query = last_operand_query = beams.hidden[:, :, -1]
    previous = compiler.open_step(beams.operators, operator_query)
    closed = beams.scores == -torch.inf
    stay_closed = torch.full((reading.operands.shape[1],), -torch.inf, device=device)
    stay_closed[CLOSE] = 0
    step_number = torch.tensor(step, device=device)

    for position in range(grammar.max_operands + 1):
        hidden = _advance(compiler, compiler.manager.attend(reading, previous, reading.token_mask), beams.hidden)
        beams.hidden = torch.where(closed[..., None, None], beams.hidden, hidden)
        if (closed | (grammar.signatures(device).arities[beams.operators, 1] == position)).all():
            beams.symbols[:, :, step, 1 + position] = torch.where(closed, IGNORED, CLOSE)
            break
        log_probs = compiler.operand_log_probs(
            reading,
            hidden[:, :, -1],
            beams.memory,
            beams.symbols[:, :, :step, 0],
            beams.operators,
            step_number,
            torch.tensor(position, device=device),
            beams.used,
            beams.last_mention,
        )
        log_probs = torch.where(closed[..., None], stay_closed, log_probs)
        scores, parents, operands = _best(_extend(beams.scores, log_probs), num_beams)
        beams = beams.follow(parents, scores)
        beams.symbols[:, :, step, 1 + position] = operands.masked_fill(pick(closed, parents), IGNORED)
        closed = (operands == CLOSE) | (scores == -torch.inf)
        operator_query = pick(operator_query, parents)
        last_operand_query = torch.where(closed[..., None], pick(last_operand_query, parents), beams.hidden[:, :, -1])
        if closed.all():
            break
        beams.used = beams.used | (functional.one_hot(operands, beams.used.shape[-1]).bool() & ~closed[..., None])
        mentions = operands - grammar.first_mention
        beams.last_mention = torch.where(mentions >= 0, mentions, beams.last_mention)
        previous = compiler.embed_operands(reading, beams.memory, operands[..., None])[:, :, 0]

    result = compiler.register(step, beams.operators, operator_query, last_operand_query, beams.hidden[:, :, -1])
    beams.memory = torch.cat([beams.memory, result[:, :, None]], dim=2)
    return beams


def _start(compiler: Compiler, reading: Reading) -> Beams:
    grammar, states = compiler.grammar, reading.states
    shape, device = (len(states), 1), states.device
    return Beams(
        scores=torch.zeros(shape, device=device),
        symbols=torch.full((*shape, grammar.max_steps + 1, grammar.max_operands + 2), IGNORED, device=device),
        hidden=states.new_zeros(*shape, compiler.num_layers, compiler.width),
        memory=states.new_zeros(*shape, 0, compiler.width),
        operators=torch.full(shape, END, device=device),
        used=torch.zeros(*shape, reading.operands.shape[1], dtype=torch.bool, device=device),
        last_mention=torch.full(shape, -1, device=device),
    )


def _advance(compiler: Compiler, inputs: Tensor, hidden: Tensor) -> Tensor:
    return compiler.manager(inputs.flatten(0, 1)[:, None], hidden.flatten(0, 1)).view(hidden.shape)


def _extend(scores: Tensor, log_probs: Tensor) -> Tensor:
    extended = scores[..., None] + log_probs
    return extended.masked_fill(extended < _IMPOSSIBLE, -torch.inf)


def _best(scores: Tensor, count: int) -> tuple[Tensor, Tensor, Tensor]:
    """The best of `(problems, beams, symbols)`: their scores, their beams and their symbols."""
    flat = scores.flatten(1)
    best, index = flat.topk(min(count, flat.shape[1]))
    return best, index // scores.shape[-1], index % scores.shape[-1]
