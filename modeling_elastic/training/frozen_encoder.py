"""The encoder's outputs for epochs in which it does not learn. They are kept in half precision."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from modeling_elastic.processes import shared_map
from modeling_elastic.training.sources import Example

_ENCODER_INPUTS = ("input_ids", "attention_mask", "token_features")
_BATCH_SIZE = 32


@torch.no_grad()
def attach_encoder_states(model: Any, processor: Any, examples: Sequence[Example]) -> None:
    """Gives each example its `encoder_states`. Examples that look the same to the encoder share them."""

    def encode(part: Sequence[Example]) -> list[np.ndarray]:
        found = []
        for start in range(0, len(part), _BATCH_SIZE):
            group = part[start : start + _BATCH_SIZE]
            batch = processor.collate(group)
            inputs = {name: batch[name].to(model.device) for name in _ENCODER_INPUTS if name in batch}
            states = model.encode(**inputs).half().cpu().numpy()
            found += [rows[: len(example["input_ids"])].copy() for example, rows in zip(group, states, strict=True)]
        return found

    keys = [b"".join(example[name].tobytes() for name in _ENCODER_INPUTS if name in example) for example in examples]
    distinct = dict(sorted(zip(keys, examples, strict=True), key=lambda pair: len(pair[0])))
    states = dict(zip(distinct, shared_map(encode, list(distinct.values())), strict=True))
    for key, example in zip(keys, examples, strict=True):
        example["encoder_states"] = states[key]
