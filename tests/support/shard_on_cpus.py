"""Trains each recipe given, into RECIPE.sharded, under an FSDP launch on a machine without GPUs."""

import sys
from pathlib import Path

from accelerate import DistributedType, PartialState
from torch.distributed.fsdp import FSDPModule

from modeling_elastic.training.run import train
from modeling_elastic.training.trainer import ProgramTrainer

start, compute_loss = PartialState.__init__, ProgramTrainer.compute_loss


def start_as_gpus(state, *args, **kwargs):
    """accelerate shards only what it takes for several GPUs. PyTorch itself shards on CPUs too."""
    start(state, *args, **kwargs)
    if state.distributed_type == DistributedType.MULTI_CPU:
        state.distributed_type = DistributedType.MULTI_GPU


def compute_sharded_loss(trainer, model, *args, **kwargs):
    layers = [module for name, module in model.encoder.named_modules() if ".0" in name]
    assert isinstance(model, FSDPModule) and any(isinstance(module, FSDPModule) for module in layers)
    return compute_loss(trainer, model, *args, **kwargs)


PartialState.__init__, ProgramTrainer.compute_loss = start_as_gpus, compute_sharded_loss
for recipe in sys.argv[1:]:
    train(recipe, per_device_train_batch_size=2, output_dir=Path(recipe).with_suffix(".sharded"))
