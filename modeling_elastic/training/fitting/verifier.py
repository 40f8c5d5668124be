"""Trains the verifier to tell the model's right readings from its wrong ones, on questions that it has not learned."""

import random
from collections.abc import Sequence
from typing import Any

import torch
from torch.nn import functional
from tqdm import tqdm

from modeling_elastic.processes import is_main_process
from modeling_elastic.processing.answers.decision import Decision
from modeling_elastic.processing.answers.verification import Pair, tokenize_pairs
from modeling_elastic.training import augmenter
from modeling_elastic.training.fitting.outcomes import is_right, map_decisions
from modeling_elastic.training.merged_adapters import merged_adapters
from modeling_elastic.training.muon import Muon
from modeling_elastic.training.sources import Row

_EPOCHS, _BATCH_SIZE, _LEARNING_RATE = 2, 32, 1e-3
_BATCHES_SORTED_TOGETHER = 30
_MOST_WRONG_READINGS = 2  # of a question


def fit_verifier(model: Any, processor: Any, rows: Sequence[Row], seed: int) -> None:
    """Every process takes the same steps, and so ends with the same weights."""
    train_verifier(model, processor, collect_readings(model, processor, rows, seed), seed)


def collect_readings(model: Any, processor: Any, rows: Sequence[Row], seed: int) -> list[tuple[Pair, bool]]:
    """A second copy of some rows lacks what they need, so that a plausible reading is sometimes wrong."""
    rng = random.Random(seed)
    lacking = (augmenter.make_unanswerable(row, rng.choice(rows), rng) for row in rows[::4])
    found = map_decisions(model, processor, [*rows, *filter(None, lacking)], _labelled_readings)
    return [example for examples in found for example in examples]


def train_verifier(model: Any, processor: Any, examples: list[tuple[Pair, bool]], seed: int) -> None:
    verifier, rng = model.verifier, random.Random(seed)
    batches = [batch for _ in range(_EPOCHS) for batch in _in_batches(examples, rng)]
    optimizer = Muon(verifier, weight_decay=0.05, lr=_LEARNING_RATE)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.0, len(batches))
    with merged_adapters(verifier):  # It stays in evaluation mode: dropout takes time, and draws apart in each process.
        for batch in tqdm(batches, "Training the verifier", leave=False, disable=not is_main_process()):
            pairs, targets = zip(*batch, strict=True)
            odds = verifier(**tokenize_pairs(processor.tokenizer, pairs).to(model.device)).logits[:, 0]
            functional.binary_cross_entropy_with_logits(odds, odds.new_tensor(targets)).backward()
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()


def _labelled_readings(processor: Any, decision: Decision, row: Row) -> list[tuple[Pair, bool]]:
    answerer, labelled = processor.answerer(decision.problem.view), list[tuple[Pair, bool]]()
    for one in decision.contenders:
        right = is_right(processor, one, row)
        is_chance = right and one.answer in ("yes", "no") and one is not decision.contenders[0]
        if (right and not is_chance) or (not right and sum(not ok for _, ok in labelled) < _MOST_WRONG_READINGS):
            labelled.append((answerer.to_verify(decision.problem, one), right))
    return labelled


def _in_batches(examples: list[tuple[Pair, bool]], rng: random.Random) -> list[list[tuple[Pair, bool]]]:
    shuffled, size, batches = rng.sample(examples, len(examples)), _BATCH_SIZE * _BATCHES_SORTED_TOGETHER, []
    for start in range(0, len(shuffled), size):
        ordered = sorted(shuffled[start : start + size], key=lambda example: len("".join(example[0])))
        batches += [ordered[first : first + _BATCH_SIZE] for first in range(0, len(ordered), _BATCH_SIZE)]
    return rng.sample(batches, len(batches))
