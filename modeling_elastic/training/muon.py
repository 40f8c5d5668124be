"""Muon (Jordan et al., 2024) for weight matrices and AdamW for the rest, as the one optimizer that the Trainer takes.

`torch.optim.Muon` takes matrices only, and computes in bfloat16, which most CPUs do several times slower.
"""

from collections import defaultdict
from typing import Any

import torch
from torch import Tensor, nn

_MOMENTUM = 0.9
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)
_ADAMW_UPDATE_SIZE = 0.2  # Its usual root mean square. Matching it lets both share a learning rate (Liu et al., 2025).


def orthogonalise(matrices: Tensor) -> Tensor:
    """A stack of matrices with their singular vectors kept, and their singular values brought near 1."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalise(matrices.mT).mT
    linear, cubic, quintic = _NEWTON_SCHULZ
    matrices = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-12)
    for _ in range(5):
        gram = matrices @ matrices.mT
        polynomial = torch.baddbmm(gram, gram, gram, beta=cubic, alpha=quintic)
        matrices = torch.baddbmm(matrices, polynomial, matrices, beta=linear)
    return matrices


class Muon(torch.optim.AdamW):
    """Embeddings, biases and norms go to AdamW, and are not decayed."""

    def __init__(
        self, model: nn.Module, weight_decay: float, dtype: torch.dtype = torch.float32, **adamw_options: Any
    ) -> None:
        tables = {module.weight for module in model.modules() if isinstance(module, nn.Embedding)}
        trained = [weight for weight in model.parameters() if weight.requires_grad]
        matrices = dict.fromkeys(weight for weight in trained if weight.dim() == 2 and weight not in tables)
        groups = [
            {"params": list(matrices), "weight_decay": weight_decay},
            {"params": [weight for weight in trained if weight not in matrices], "weight_decay": 0.0},
        ]
        self.dtype = dtype  # Of the orthogonalisation.
        super().__init__(groups, fused=True, **adamw_options)
        # Fused AdamW would handle float16's loss scale itself, and the matrices would miss it.
        self._step_supports_amp_scaling = False

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        group, by_shape = self.param_groups[0], defaultdict(list)
        for weight in group["params"]:
            if weight.grad is not None:
                by_shape[weight.shape].append(weight)
                if not self.state[weight]:  # AdamW expects a step count in every state that it loads.
                    self.state[weight].update(step=torch.zeros(()), momentum=torch.zeros_like(weight))
        for shape, weights in by_shape.items():
            gradients, momenta = [one.grad for one in weights], [self.state[one]["momentum"] for one in weights]
            torch._foreach_lerp_(momenta, gradients, 1 - _MOMENTUM)
            torch._foreach_lerp_(gradients, momenta, _MOMENTUM)
            updates = orthogonalise(torch.stack(gradients).to(self.dtype)).to(weights[0].dtype)
            torch._foreach_mul_(weights, 1 - group["lr"] * group["weight_decay"])
            torch._foreach_sub_(weights, updates.unbind(), alpha=group["lr"] * _ADAMW_UPDATE_SIZE * max(shape) ** 0.5)
            for weight in weights:
                weight.grad = None  # So that AdamW passes over it.
        return super().step(closure)
