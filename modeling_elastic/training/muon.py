"""Muon (Jordan et al., 2024) for weight matrices and AdamW for the rest, as the one optimizer that the Trainer takes.

`torch.optim.Muon` takes matrices only, and computes in bfloat16, which most CPUs do several times slower.
"""

from typing import Any

import torch
from torch import Tensor, nn

_MOMENTUM = 0.9
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)
_ADAMW_UPDATE_SIZE = 0.2  # Its usual root mean square. Matching it lets both share a learning rate (Liu et al., 2025).


def orthogonalise(matrix: Tensor) -> Tensor:
    """The matrix with its singular vectors kept, and its singular values brought near 1."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalise(matrix.T).T
    linear, cubic, quintic = _NEWTON_SCHULZ
    matrix = matrix / matrix.norm().clamp(min=1e-12)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=cubic, alpha=quintic), matrix, beta=linear)
    return matrix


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
        group = self.param_groups[0]
        for weight in group["params"]:
            if weight.grad is None:
                continue
            state = self.state[weight]
            if not state:  # AdamW expects a step count in every state that it loads.
                state.update(step=torch.zeros(()), momentum=torch.zeros_like(weight))
            state["momentum"].lerp_(weight.grad, 1 - _MOMENTUM)
            update = orthogonalise(weight.grad.lerp(state["momentum"], _MOMENTUM).to(self.dtype))
            weight.mul_(1 - group["lr"] * group["weight_decay"])
            weight.sub_(update, alpha=group["lr"] * _ADAMW_UPDATE_SIZE * max(weight.shape) ** 0.5)
            weight.grad = None  # So that AdamW passes over it.
        return super().step(closure)
