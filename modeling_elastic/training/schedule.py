"""The order of a whole run's examples. It depends on the seed and the total batch alone, so a resumed run, or one
spread over more processes, sees the same batches."""

import math
import random
from collections.abc import Sequence
from typing import Any

import torch
from torch.utils.data import Dataset

from modeling_elastic.processes import shared_map
from modeling_elastic.training.sources import Example, Row, Source, encode_row

_BATCHES_SORTED_TOGETHER = 60


class Schedule(Dataset):
    """All epochs, one after another. Each batch holds rows of like length, so little of it is padding."""

    def __init__(self, sources: list[Source], processor: Any, epochs: float, batch_size: int, seed: int) -> None:
        self.sources, self.processor, self.seed = sources, processor, seed
        self.draws: list[tuple[int, int]] = []
        self._cached: dict[tuple[int, int], Example] = {}
        self._cached_until = 0
        self._relabelled: dict[int, list[str]] = {}
        rng = random.Random(seed)
        per_epoch = [round(source.repeat * len(source.rows)) for source in sources]
        if not any(per_epoch):
            raise ValueError("No row can be trained on. The coverage report above says why.")
        self.steps_per_epoch = math.ceil(sum(per_epoch) / batch_size)
        queues: list[list[int]] = [[] for _ in sources]
        for _ in range(math.ceil(epochs)):
            draws = []
            for number, (source, queue, count) in enumerate(zip(sources, queues, per_epoch, strict=True)):
                while len(queue) < count:
                    queue[:0] = rng.sample(range(len(source.rows)), len(source.rows))
                draws += [(number, queue.pop()) for _ in range(count)]
            draws += rng.choices(draws, k=-len(draws) % batch_size)
            self.draws += self._in_batches(draws, batch_size, rng)
        self.batch_size = batch_size
        del self.draws[math.ceil(epochs * self.steps_per_epoch) * batch_size :]

    def __len__(self) -> int:
        return len(self.draws)

    def __getitem__(self, index: int) -> Example:
        number, position = self.draws[index]
        if index < self._cached_until:
            example = self._cached[number, position]
            return example | {"encoder_states": example["encoder_states"].astype("float32")}
        source, rng = self.sources[number], random.Random(f"{self.seed}:{index}")
        row = source.rows[position]
        if "searched" in row and (searches := [first for first in self._relabelled if first <= index]):
            row = row | {"program": self._relabelled[max(searches)][row["searched"]] or row["program"]}
        if source.perturb is not None and rng.random() < source.perturb_probability:
            try:
                return encode_row(self.processor, source.perturb(row, rng))
            except ValueError:  # The variation put an operand out of reach; the row itself is known to be fine.
                pass
        return encode_row(self.processor, row)

    def relabel(self, step: int, programs: list[str]) -> None:
        """From this step on, a row whose program was searched for takes `programs[row["searched"]]`."""
        self._relabelled[step * self.batch_size] = programs

    def cache_encoder_states(self, model: Any, epochs: int) -> None:
        """Encodes the first epochs' rows once. The encoder then neither runs nor learns in those epochs."""

        @torch.no_grad()
        def encode(rows: Sequence[Row]) -> list[Example]:
            examples = [encode_row(self.processor, row) for row in rows]
            for start in range(0, len(examples), 32):
                batch = self.processor.collate(examples[start : start + 32])
                inputs = {
                    name: batch[name].to(model.device)
                    for name in ("input_ids", "attention_mask", "token_features")
                    if name in batch
                }
                for example, states in zip(examples[start:], model.encode(**inputs).half().cpu().numpy(), strict=False):
                    example["encoder_states"] = states[: len(example["input_ids"])].copy()
            return examples

        self._cached_until = min(epochs * self.steps_per_epoch * self.batch_size, len(self))
        draws = sorted(set(self.draws[: self._cached_until]), key=lambda draw: (self._cost(draw), draw))
        model.eval()
        examples = shared_map(encode, [self.sources[number].rows[position] for number, position in draws])
        self._cached = dict(zip(draws, examples, strict=True))

    def _cost(self, draw: tuple[int, int]) -> int:
        return self.sources[draw[0]].costs[draw[1]]

    def _in_batches(self, draws: list[tuple[int, int]], size: int, rng: random.Random) -> list[tuple[int, int]]:
        rng.shuffle(draws)
        batches, group = [], size * _BATCHES_SORTED_TOGETHER
        for start in range(0, len(draws), group):
            ordered = sorted(draws[start : start + group], key=self._cost)
            batches += [ordered[first : first + size] for first in range(0, len(ordered), size)]
        rng.shuffle(batches)
        return [draw for batch in batches for draw in batch]
