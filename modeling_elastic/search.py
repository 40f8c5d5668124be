"""Hierarchical beam search under the grammar. With one beam it is greedy search."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace

import torch
from torch import Tensor
from torch.nn import functional

from .compiler import Compiler, Reading, pick
from .grammar import CLOSE, END, IGNORED

# Masked symbols carry the lowest float; anything near it is a dead end.
_IMPOSSIBLE = -1e30
_GUIDED_BEAMS = 32
_TRIES_FOR_A_BEAM = 4

# Whether a program may begin with these steps, each an operator and its operands so far. A whole one ends in `[END]`.
Guide = Callable[[list[list[int]]], bool]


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


def beam_search(
    compiler: Compiler, reading: Reading, num_beams: int, guide: Guide | None = None
) -> tuple[Tensor, Tensor]:
    """The best programs of each input, in the layout of training labels, and their log-probabilities.

    Each step first extends the kept programs with their best operators. An inner beam then searches the operands of
    those, and the best whole steps go on. Where there are fewer programs than beams, the rest score `-inf`.

    A `guide` serves one input, and the search then ends with the first program that it allows.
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
        if guide:
            scores = _pruned(scores, beams.symbols[0, :, : step + 1], num_beams, guide)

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
        if len(unfinished) == 0 or (guide and kept_scores[0, 0] > -torch.inf):
            break
        if len(unfinished) < len(problems):
            problems, beams, reading = problems[unfinished], beams.select(unfinished), reading.select(unfinished)
        beams = _search_operands(compiler, reading, beams, step, num_beams, guide)

    best_symbols[best_scores == -torch.inf] = IGNORED
    return best_symbols[:, :, : step + 1], best_scores


def with_guided_programs(
    compiler: Compiler, reading: Reading, sequences: Tensor, scores: Tensor, guides: Sequence[Guide | None]
) -> tuple[Tensor, Tensor]:
    """Where a guide allows none of the programs, a wider search under it may replace the last of them."""
    for row, guide in enumerate(guides):
        if guide is None or any(guide(_steps(program)) for program in sequences[row, scores[row].isfinite()].tolist()):
            continue
        found, found_scores = beam_search(compiler, reading.select(torch.tensor([row])), _GUIDED_BEAMS, guide)
        if found_scores[0, 0].isfinite():
            length = max(found.shape[2], sequences.shape[2])
            sequences, found = (
                functional.pad(one, (0, 0, 0, length - one.shape[2]), value=IGNORED) for one in (sequences, found)
            )
            sequences[row, -1], scores[row, -1] = found[0, 0], found_scores[0, 0]
    return sequences, scores


def _search_operands(
    compiler: Compiler, reading: Reading, beams: Beams, step: int, num_beams: int, guide: Guide | None
) -> Beams:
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
        scores = _extend(beams.scores, log_probs)
        if guide:
            scores = _pruned(scores, beams.symbols[0, :, : step + 1], num_beams, guide)
        scores, parents, operands = _best(scores, num_beams)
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


def _pruned(scores: Tensor, symbols: Tensor, count: int, guide: Guide) -> Tensor:
    """Leaves the best `count` moves that the guide allows. `symbols` end with the step that is being written."""
    pruned, programs = torch.full_like(scores, -torch.inf), symbols.tolist()
    for score, beam, symbol in zip(*(one[0].tolist() for one in _best(scores, _TRIES_FOR_A_BEAM * count)), strict=True):
        if score == -torch.inf or not count:
            break
        *done, last = programs[beam]
        if guide(_steps([*done, [*last, symbol]])):
            pruned[0, beam, symbol] = score
            count -= 1
    return pruned


def _steps(rows: list[list[int]]) -> list[list[int]]:
    steps = ([symbol for symbol in row if symbol != IGNORED] for row in rows)
    return [[step[0], *(operand for operand in step[1:] if operand != CLOSE)] for step in steps if step]


def _best(scores: Tensor, count: int) -> tuple[Tensor, Tensor, Tensor]:
    """The best of `(problems, beams, symbols)`: their scores, their beams and their symbols."""
    flat = scores.flatten(1)
    best, index = flat.topk(min(count, flat.shape[1]))
    return best, index // scores.shape[-1], index % scores.shape[-1]
