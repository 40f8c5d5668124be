import copy

import pytest
import torch
from torch import nn

from modeling_elastic.training.muon import Muon


@pytest.mark.parametrize("width", [8, 40])
def test_matrices_follow_torchs_muon_and_the_rest_its_adamw(width):
    torch.manual_seed(0)
    ours = nn.Sequential(nn.Embedding(10, 16), nn.Linear(16, width))
    theirs, start = copy.deepcopy(ours), copy.deepcopy(ours)
    optimizers = [
        Muon(ours, weight_decay=0.5, lr=0.01),
        torch.optim.Muon([theirs[1].weight], lr=0.01, weight_decay=0.5, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW([theirs[0].weight, theirs[1].bias], lr=0.01, weight_decay=0.0),
    ]
    for _ in range(3):
        for one, other in zip(ours.parameters(), theirs.parameters(), strict=True):
            one.grad = torch.randn_like(one)
            other.grad = one.grad.clone()
        for optimizer in optimizers:
            optimizer.step()
    for one, other, first in zip(ours.parameters(), theirs.parameters(), start.parameters(), strict=True):
        assert (one - other).norm() < 0.05 * (other - first).norm()  # torch orthogonalises in bfloat16.


def test_a_step_whose_gradients_overflow_is_skipped():
    layer, scaler = nn.Linear(4, 4), torch.amp.GradScaler("cpu")
    optimizer, before = Muon(layer, weight_decay=0.0, lr=0.1), layer.weight.clone()
    scaler.scale(layer(torch.full((4,), torch.inf)).sum()).backward()
    scaler.step(optimizer)
    assert layer.weight.equal(before)
