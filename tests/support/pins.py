"""What a released model is pinned by: the tensors of some inputs, and the scores that it gave them."""

import json

import numpy as np
import torch
from conftest import ROOT

RELEASED = ROOT / "tests" / "checkpoints"


def pinned_inputs(*kinds):
    lines = [line for kind in kinds for line in (RELEASED / "inputs" / f"{kind}.jsonl").read_text("utf-8").splitlines()]
    return [
        inputs | ({"image": ROOT / "examples" / inputs["image"]} if "image" in inputs else {})
        for inputs in map(json.loads, lines)
    ]


def tensors_of(processor, inputs):
    return {name: tensor.numpy() for name, tensor in processor([inputs]).items()}


def scores_of(model, tensors):
    outputs = model.generate(**{name: torch.from_numpy(array) for name, array in tensors.items()}, num_beams=3)
    return {name: outputs[name].numpy() for name in ("sequences_scores", "class_logits") if name in outputs}


def read_pins(name):
    """For each input, its tensors and their scores."""
    pins = {}
    with np.load(RELEASED / name / "pinned.npz") as arrays:
        for key, array in arrays.items():
            number, part, tensor = key.split("/")
            pins.setdefault(number, {"tensors": {}, "scores": {}})[part][tensor] = array
    return list(pins.values())
