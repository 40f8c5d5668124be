"""Trains low-rank adapters with fewer passes over the activations, which is what a CPU is short of.

peft adds an adapter's output to its layer's. Here the two weights are added first, and only the gradients go through
the low rank. The result is the same.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from peft.tuners.lora import Linear
from torch import Tensor, nn
from torch.nn import functional


class _AdaptedLinear(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, weight: Tensor, bias: Tensor | None, down: Tensor, up: Tensor) -> Tensor:
        merged = torch.addmm(weight, up, down)
        context.save_for_backward(inputs, merged, down, up)
        return functional.linear(inputs, merged, bias)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> Any:
        inputs, merged, down, up = context.saved_tensors
        rows, gradient = inputs.flatten(0, -2), gradients[0].flatten(0, -2)
        return (gradient @ merged).view_as(inputs), None, None, (gradient @ up).T @ rows, gradient.T @ (rows @ down.T)


def _forward(layer: Linear, inputs: Tensor) -> Tensor:
    base, dtype = (
        layer.base_layer,
        torch.get_autocast_dtype("cpu") if torch.is_autocast_enabled("cpu") else inputs.dtype,
    )
    down, up = layer.lora_A["default"].weight, layer.lora_B["default"].weight * layer.scaling["default"]
    bias = None if base.bias is None else base.bias.to(dtype)
    return _AdaptedLinear.apply(inputs.to(dtype), base.weight.to(dtype), bias, down.to(dtype), up.to(dtype))


@contextmanager
def merged_adapters(model: nn.Module) -> Iterator[None]:
    """For the plain adapters of a model on the CPU."""
    layers = [
        layer
        for layer in model.modules()
        if isinstance(layer, Linear) and layer.base_layer.weight.is_cpu and not layer.lora_variant
        if isinstance(layer.lora_dropout["default"], nn.Identity) and layer.lora_B["default"].bias is None
        if not any(weight.requires_grad for weight in layer.base_layer.parameters())
    ]
    for layer in layers:
        layer.forward = partial(_forward, layer)
    try:
        yield
    finally:
        for layer in layers:
            del layer.forward
