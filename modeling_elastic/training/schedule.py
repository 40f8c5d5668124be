"""The order of a whole run's examples. It depends on the seed and the total batch alone, so a resumed run, or one
spread over more processes, sees the same batches."""

import math
import random
from functools import partial
from typing import Any

import numpy as np
import torch
from torch.utils.data import Dataset

from modeling_elastic.processes import shared_map
from modeling_elastic.training.frozen_encoder import attach_encoder_states
from modeling_elastic.training.sources import Example, Row, Source, encode_row

BATCHES_SORTED_TOGETHER = 60
# A step of a program takes about as long as this many tokens, with the encoder and without it.
_TOKENS_PER_STEP, _TOKENS_PER_FROZEN_STEP = 1, 16


class Schedule(Dataset):
    """All epochs, one after another. Each batch holds rows of like length, so little of it is padding."""

    def __init__(
        self, sources: list[Source], processor: Any, epochs: float, batch_size: int, seed: int, frozen: range = range(0)
    ) -> None:
        self.sources, self.processor, self.seed = sources, processor, seed
        self.frozen = frozen
        self.draws: list[tuple[int, int]] = []
        self.cached: dict[tuple[int, int], Example] = {}
        self._relabelled: dict[int, list[str]] = {}
        rng = random.Random(seed)
        per_epoch = [round(source.repeat * len(source.rows)) for source in sources]
        if not any(per_epoch):
            raise ValueError("No row can be trained on. The coverage report above says why.")
        self.steps_per_epoch = math.ceil(sum(per_epoch) / batch_size)
        queues: list[list[int]] = [[] for _ in sources]
        for epoch in range(math.ceil(epochs)):
            draws = []
            for number, (source, queue, count) in enumerate(zip(sources, queues, per_epoch, strict=True)):
                while len(queue) < count:
                    queue[:0] = rng.sample(range(len(source.rows)), len(source.rows))
                draws += [(number, queue.pop()) for _ in range(count)]
            draws += rng.choices(draws, k=-len(draws) % batch_size)
            self.draws += self._in_batches(draws, batch_size, rng, epoch in frozen)
        self.batch_size = batch_size
        del self.draws[math.ceil(epochs * self.steps_per_epoch) * batch_size :]

    def __len__(self) -> int:
        return len(self.draws)

    def __getitem__(self, index: int) -> Example:
        number, position = self.draws[index]
        if index // (self.steps_per_epoch * self.batch_size) in self.frozen:
            # The loader reads ahead of the encoder's last update, so `frozen_batch` fetches the example later.
            return {"draws": np.array([number, position])}
        source, rng = self.sources[number], random.Random(f"{self.seed}:{index}")
        row = source.rows[position]
        if "searched" in row and (searches := [first for first in self._relabelled if first <= index]):
            row = row | {"program": self._relabelled[max(searches)][row["searched"]] or row["program"]}
        if source.perturb is not None and rng.random() < source.perturb_probability:
            try:
                return encode_row(self.processor, source.perturb(row, rng))
            except ValueError:  # The variation put an operand out of reach; the row itself is known to be fine.
                pass
        return (
            source.example(position, self.processor)
            if row is source.rows[position]
            else encode_row(self.processor, row)
        )

    def first_rows(self, count: int) -> list[Row]:
        """The first different rows that have a program, the cheapest first."""
        draws = [draw for draw in dict.fromkeys(self.draws) if self._row(draw)["program"]][:count]
        return [self._row(draw) for draw in sorted(draws, key=self._cost)]

    def relabel(self, step: int, programs: list[str]) -> None:
        """From this step on, a row whose program was searched for takes `programs[row["searched"]]`."""
        self._relabelled[step * self.batch_size] = programs

    def cache_encoder_states(self, model: Any) -> None:
        """Encodes the rows of the frozen epochs once."""
        per_epoch = self.steps_per_epoch * self.batch_size
        draws = sorted(set(self.draws[self.frozen.start * per_epoch : self.frozen.stop * per_epoch]))
        examples = shared_map(lambda part: [encode_row(self.processor, self._row(draw)) for draw in part], draws)
        attach_encoder_states(model, self.processor, examples)
        self.cached = dict(zip(draws, examples, strict=True))

    def frozen_batch(self, draws: torch.Tensor) -> dict[str, torch.Tensor]:
        batch = self.processor.collate([self.cached[number, position] for number, position in draws.tolist()])
        return batch | {"encoder_states": batch["encoder_states"].float()}

    def _row(self, draw: tuple[int, int]) -> Row:
        return self.sources[draw[0]].rows[draw[1]]

    def _cost(self, draw: tuple[int, int], frozen: bool = False) -> int:
        tokens, steps = self.sources[draw[0]].sizes[draw[1]]
        return tokens + steps * (_TOKENS_PER_FROZEN_STEP if frozen else _TOKENS_PER_STEP)

    def _in_batches(
        self, draws: list[tuple[int, int]], size: int, rng: random.Random, frozen: bool
    ) -> list[tuple[int, int]]:
        rng.shuffle(draws)
        batches, group = [], size * BATCHES_SORTED_TOGETHER
        for start in range(0, len(draws), group):
            ordered = sorted(draws[start : start + group], key=partial(self._cost, frozen=frozen))
            batches += [ordered[first : first + size] for first in range(0, len(ordered), size)]
        rng.shuffle(batches)
        return [draw for batch in batches for draw in batch]
