"""What a released checkpoint is pinned by: the tensors that its processor makes, and the results that it gives."""

import hashlib
import json

import numpy as np
from conftest import ROOT

RELEASED = ROOT / "tests" / "checkpoints"
_RESULT_KEYS = ("answer", "program", "formula", "notation", "spreadsheet_formula", "reason")


def pinned_inputs(kind):
    return [json.loads(line) for line in (RELEASED / "inputs" / f"{kind}.jsonl").read_text("utf-8").splitlines()]


def observe(reasoner, inputs):
    inputs = inputs | ({"image": ROOT / "examples" / inputs["image"]} if "image" in inputs else {})
    tensors = reasoner.processor.prepare(**inputs).features
    result = reasoner(inputs, num_beams=3)
    return {
        "tensors": {name: _digest(array) for name, array in tensors.items()},
        **{key: result[key] for key in _RESULT_KEYS},
        "evidence": [item.get("cell") or item["span"] for item in result["evidence"]],
        "candidates": [candidate["program"] for candidate in result["candidates"]],
        "chances": [result["confidence"], *(candidate["probability"] for candidate in result["candidates"])],
    }


def _digest(array):
    # Rounded, since the last bit of a logarithm differs between machines.
    rounded = np.round(array.astype(np.float64) * 1024 + 0.123).astype("<i8")
    return hashlib.sha1(repr(array.shape).encode() + rounded.tobytes()).hexdigest()[:8]
