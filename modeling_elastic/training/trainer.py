"""transformers' Trainer, with search on dev, scheduled sampling and checkpoints that survive a kill."""

import copy
import time
from pathlib import Path
from typing import Any

import torch
from accelerate.utils import broadcast_object_list
from torch.distributed.checkpoint.state_dict import StateDictOptions, get_model_state_dict
from torch.utils.data import SequentialSampler
from transformers import Trainer, TrainerCallback
from transformers.trainer_utils import rotate_checkpoints

from modeling_elastic.training.evaluation import DevSet, evaluate_dev
from modeling_elastic.training.muon import Muon
from modeling_elastic.training.output_folder import COMPLETE
from modeling_elastic.training.recipe import DataPlan
from modeling_elastic.training.schedule import Schedule

_STEPS_BETWEEN_LOOKS = 20


class ProgramTrainer(Trainer):
    """Trains either model on a `Schedule`, which the Trainer sees as one long epoch."""

    control: Any
    optimizer: Any

    def __init__(self, *, plan: DataPlan, schedule: Schedule, dev: list[DevSet], **kwargs: Any) -> None:
        super().__init__(
            train_dataset=schedule, eval_dataset=dev or None, data_collator=schedule.processor.collate, **kwargs
        )
        self.plan, self.schedule, self.dev = plan, schedule, dev
        self._unsharded = None
        if self.is_fsdp_enabled:
            _register_embeddings_once(self.model)
            plugin = self.accelerator.state.fsdp_plugin
            plugin.transformer_cls_names_to_wrap = plugin.transformer_cls_names_to_wrap or self.model.sharded_layers()
            self._unsharded = copy.deepcopy(self.model)

    def whole_model(self) -> Any:
        """The current model with all its weights in this process. Every process must call this."""
        if self._unsharded is None:
            return self.accelerator.unwrap_model(self.model).eval()
        self._unsharded.load_state_dict(
            get_model_state_dict(self.model, options=StateDictOptions(full_state_dict=True))
        )
        return self._unsharded.eval()

    def compute_loss(self, model: Any, inputs: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        epoch = self.state.global_step // self.schedule.steps_per_epoch
        started = [first for first in self.plan.sampling_schedule if first <= epoch]
        probability = self.plan.sampling_schedule[max(started)] if started else 0.0
        if "draws" in inputs:
            if not self.schedule.cached:
                self.schedule.cache_encoder_states(self.whole_model())
                model.train()
            inputs = self._prepare_inputs(self.schedule.frozen_batch(inputs["draws"]))
        return model(**inputs, sampling_probability=probability).loss

    def create_optimizer(self, model: Any = None) -> Any:
        if self.plan.muon and self.optimizer is None:
            if self.is_fsdp_enabled:
                raise ValueError("muon needs whole weight matrices, which FSDP shards. Add --muon false.")
            args, betas = self.args, (self.args.adam_beta1, self.args.adam_beta2)
            dtype = torch.bfloat16 if args.bf16 else torch.float32
            self.optimizer = Muon(self.model, args.weight_decay, dtype, lr=args.learning_rate, betas=betas)
        return super().create_optimizer(model)

    def create_scheduler(self, num_training_steps: int, optimizer: Any = None) -> Any:
        if self.plan.halve_every_epochs is None:
            return super().create_scheduler(num_training_steps, optimizer)
        period = self.plan.halve_every_epochs * self.schedule.steps_per_epoch
        self.lr_scheduler = torch.optim.lr_scheduler.StepLR(optimizer or self.optimizer, period, gamma=0.5)
        return self.lr_scheduler

    def evaluate(self, *args: Any, **kwargs: Any) -> dict[str, float]:
        scores = evaluate_dev(self.whole_model(), self.schedule.processor, self.dev, self.plan.dev_num_beams)
        metrics = {f"eval_{name}": value for name, value in scores.items()}
        self.log(dict(metrics))
        self.control = self.callback_handler.on_evaluate(self.args, self.state, self.control, metrics)
        return metrics

    def _get_train_sampler(self, *args: Any) -> SequentialSampler:
        return SequentialSampler(self.schedule)

    def _save_checkpoint(self, model: Any, trial: Any) -> None:
        # Old checkpoints go only once every process has written its part of the new one.
        limit, self.args.save_total_limit = self.args.save_total_limit, None
        super()._save_checkpoint(model, trial)
        self.args.save_total_limit = limit
        self.accelerator.wait_for_everyone()
        if self.args.should_save:
            (Path(self.args.output_dir) / f"checkpoint-{self.state.global_step}" / COMPLETE).touch()
            rotate_checkpoints(self.args.output_dir, limit, self.state.best_model_checkpoint)


class TimeLimit(TrainerCallback):
    """Saves a checkpoint and stops, once training has gone on for so many minutes."""

    def __init__(self, minutes: float) -> None:
        self.deadline = time.monotonic() + 60 * minutes

    def on_step_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        # Processes go by the first one's clock, and asking it makes them wait.
        if args.world_size == 1 or state.global_step % _STEPS_BETWEEN_LOOKS == 0:
            (is_up,) = broadcast_object_list([time.monotonic() > self.deadline])
            if is_up:
                control.should_save = control.should_training_stop = True


def _register_embeddings_once(model: Any) -> None:
    """T5 has its word embeddings under two names, which FSDP can neither shard nor restore."""
    embeddings = model.get_input_embeddings()
    for parent in list(model.modules()):
        for name, child in list(parent.named_children()):
            if child is not embeddings and getattr(child, "weight", None) is embeddings.weight:
                delattr(parent, name)
                vars(parent)[name] = embeddings
