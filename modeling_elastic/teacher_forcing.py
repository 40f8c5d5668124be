"""Scores known programs, for training. Only the recurrence runs step by step; every choice is scored in one call."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from .compiler import Compiler, Reading, pick
from .grammar import CLOSE, END, IGNORED


@dataclass
class ProgramScores:
    operator_log_probs: Tensor  # (batch, steps + 1, operators)
    operand_log_probs: Tensor  # (batch, steps, positions, operands)
    log_likelihoods: Tensor  # (batch,)
    operator_loss: Tensor
    operand_loss: Tensor


def score_programs(
    compiler: Compiler,
    reading: Reading,
    labels: Tensor,
    label_alternatives: Tensor | None = None,
    sampling_probability: float = 0.0,
) -> ProgramScores:
    """The negative log-likelihood of `labels`, summed over each program and averaged over the batch.

    Args:
        labels: `(batch, steps + 1, 1 + positions)`. A row is an operator, its operands and the closing symbol; the row
            after the last step holds the end symbol. Padding is -100.
        label_alternatives: `(batch, steps, positions, operands)`: all operands that are right at each position, whose
            probabilities are summed. Its last three axes may be flattened.
        sampling_probability: Scheduled sampling: the chance that the model is fed its own choice of a symbol, taken
            from a first pass without gradients, in place of the gold one.
    """
    operators, operands = labels[..., 0], labels[:, :-1, 1:]
    fed_operators, fed_operands = operators, operands
    if sampling_probability > 0:
        with torch.no_grad():
            own_operators, own_operands = _log_probs(compiler, reading, labels, operators, operands)
        fed_operators = _sample(operators, own_operators.argmax(-1), sampling_probability)
        fed_operands = _sample(operands, own_operands.argmax(-1), sampling_probability)
    operator_log_probs, operand_log_probs = _log_probs(compiler, reading, labels, fed_operators, fed_operands)

    right = functional.one_hot(operands.clamp(min=0), operand_log_probs.shape[-1]).bool()
    if label_alternatives is not None:
        right = right | label_alternatives.bool().reshape_as(right)
    operand_terms = operand_log_probs.masked_fill(~right, -torch.inf).logsumexp(-1)
    operator_terms = operator_log_probs.gather(-1, operators.clamp(min=0)[..., None]).squeeze(-1)
    operator_totals = operator_terms.masked_fill(operators == IGNORED, 0).sum(1)
    operand_totals = operand_terms.masked_fill(operands == IGNORED, 0).sum((1, 2))
    return ProgramScores(
        operator_log_probs,
        operand_log_probs,
        log_likelihoods=operator_totals + operand_totals,
        operator_loss=-operator_totals.mean(),
        operand_loss=-operand_totals.mean(),
    )


def _sample(gold: Tensor, own: Tensor, probability: float) -> Tensor:
    # The program keeps its gold shape: closing and end symbols (both 0) are neither replaced nor introduced.
    replace = (torch.rand(gold.shape, device=gold.device) < probability) & (gold > 0) & (own > 0)
    return torch.where(replace, own, gold)


def _log_probs(
    compiler: Compiler, reading: Reading, labels: Tensor, fed_operators: Tensor, fed_operands: Tensor
) -> tuple[Tensor, Tensor]:
    batch, num_steps, num_positions = fed_operands.shape
    device = labels.device
    fed_operators, fed_operands = fed_operators.clamp(min=END), fed_operands.clamp(min=CLOSE)
    arities = (fed_operands != CLOSE).sum(-1)
    # A CPU is spared the padding. An accelerator would have to wait for the host to learn where that starts.
    longest = arities.amax(0).tolist() if labels.is_cpu else [num_positions - 1] * num_steps

    previous_operators = functional.pad(fed_operators[:, :-1], (1, 0), value=END)
    operator_inputs = compiler.operator_inputs(reading, previous_operators).split(1, dim=1)
    hidden = reading.states.new_zeros(batch, compiler.num_layers, compiler.width)
    memory = reading.states.new_zeros(batch, 1, 0, compiler.width)
    operator_queries, operand_queries = [], []
    for step in range(num_steps + 1):
        hidden = compiler.manager(operator_inputs[step], hidden)[:, 0]
        operator_query = hidden[:, -1]
        operator_queries.append(operator_query)
        if step == num_steps:
            break
        operator, arity = fed_operators[:, step], arities[:, step]
        previous = compiler.embed_operands(reading, memory, fed_operands[:, None, step, : longest[step]])[:, 0]
        symbols = torch.cat([compiler.open_step(operator, operator_query)[:, None], previous], dim=1)
        states = compiler.manager(compiler.manager.attend(reading, symbols, reading.token_mask), hidden)
        hidden, queries = pick(states, arity), states[:, :, -1]
        last_operand_query = torch.where(arity[:, None] > 0, pick(queries, (arity - 1).clamp(min=0)), operator_query)
        result = compiler.register(step, operator, operator_query, last_operand_query, hidden[:, -1])
        memory = torch.cat([memory, result[:, None, None]], dim=2)
        operand_queries.append(functional.pad(queries, (0, 0, 0, num_positions - queries.shape[1])))

    steps = torch.arange(num_steps + 1, device=device)
    used, last_mention = _history(fed_operands.flatten(1), reading.operands.shape[1], compiler.grammar.first_mention)
    gold_operators = labels[:, :-1, 0].clamp(min=END)
    operand_log_probs = compiler.operand_log_probs(
        reading,
        torch.cat(operand_queries, dim=1),
        memory,
        earlier=gold_operators[:, None],
        operators=gold_operators.repeat_interleave(num_positions, dim=1),
        step=steps[:-1].repeat_interleave(num_positions),
        position=torch.arange(num_positions, device=device).repeat(num_steps),
        used=used,
        last_mention=last_mention,
    )
    operator_log_probs = compiler.operator_log_probs(
        reading, torch.stack(operator_queries, dim=1), gold_operators[:, None], steps
    )
    return operator_log_probs, operand_log_probs.unflatten(1, (num_steps, num_positions))


def _history(operands: Tensor, num_operands: int, first_mention: int) -> tuple[Tensor, Tensor]:
    """Before each choice: which operands have been used, and the latest mention (negative if there is none)."""
    earlier = functional.pad(operands[:, :-1], (1, 0), value=CLOSE)
    used = (functional.one_hot(earlier, num_operands) * (earlier != CLOSE)[..., None]).cumsum(1) > 0
    positions = torch.arange(earlier.shape[1], device=operands.device)
    latest = (positions * (earlier >= first_mention)).cummax(1).values
    return used, earlier.gather(1, latest) - first_mention
