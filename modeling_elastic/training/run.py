"""One training run, from a recipe to a complete checkpoint."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

import torch
from accelerate import PartialState
from transformers import set_seed

from modeling_elastic.blueprint import merge_adapters, save_starter
from modeling_elastic.loading import quiet_loading
from modeling_elastic.pipeline_reasoning import CARD_FILE, DEFAULT_NUM_BEAMS, NumericalReasoningPipeline
from modeling_elastic.publishing import prepare_repository
from modeling_elastic.training import geometry
from modeling_elastic.training.cards import write_card
from modeling_elastic.training.evaluation import DevSet, score_dev
from modeling_elastic.training.fitting import calibrate, fit_sentence_ranker
from modeling_elastic.training.output_folder import COMPLETE, check_folder, claim_folder, identity, last_checkpoint
from modeling_elastic.training.recipe import Recipe
from modeling_elastic.training.schedule import Schedule
from modeling_elastic.training.sources import Source, keep_reachable, load_sources, read_rows
from modeling_elastic.training.trainer import ProgramTrainer


def train(recipe: Recipe) -> dict[str, dict[str, Any]]:
    """Trains, saves and, if asked, uploads. An unfinished run in `output_dir` is resumed. Gives the dev scores."""
    blueprint, plan, args = recipe.blueprint, recipe.data, recipe.training
    folder, state = Path(args.output_dir), PartialState()
    batch_size = args.train_batch_size * args.world_size * args.gradient_accumulation_steps
    run = identity(recipe.settings) | {"total_batch_size": batch_size}
    check_folder(folder, run, plan.overwrite_output_dir)
    # The Trainer's own upload would send checkpoints without a processor, and with pickles.
    should_push, args.push_to_hub = args.push_to_hub, False
    repo_id = args.hub_model_id or folder.resolve().name
    if should_push:
        prepare_repository(repo_id, args.hub_private_repo, args.hub_revision, args.hub_token)

    set_seed(args.seed)
    sources = load_sources(plan, args.num_train_epochs, args.seed)
    dev = [DevSet(entry.dataset, entry.file, read_rows(plan, entry)) for entry in plan.dev_data]
    processor = blueprint.build_processor()
    with quiet_loading():
        model = blueprint.build_model(processor).to(args.device)
    _prepare_data(recipe, model, processor, sources, dev)
    schedule = Schedule(sources, processor, args.num_train_epochs, batch_size, args.seed)
    if plan.frozen_epochs:
        schedule.cache_encoder_states(model, plan.frozen_epochs)
    adapters = blueprint.add_adapters(model)

    state.wait_for_everyone()
    if state.is_main_process:
        claim_folder(folder, run, plan.overwrite_output_dir)
    state.wait_for_everyone()
    chosen = args.resume_from_checkpoint
    resume = chosen if isinstance(chosen, str) else last_checkpoint(folder)
    if resume:
        _tell(f"Resuming from {resume}")
    args.num_train_epochs, args.remove_unused_columns = 1, False
    trainer = ProgramTrainer(model=model, args=args, plan=plan, schedule=schedule, dev=dev)
    with redirect_stdout(sys.stderr), _without_denormals():
        trainer.train(resume_from_checkpoint=resume)

    model = trainer.whole_model()
    if dev:
        calibrate(model, processor, dev, args.seed)
    scores = {dev_set.file: score_dev(model, processor, dev_set, DEFAULT_NUM_BEAMS) for dev_set in dev}
    if state.is_main_process:
        card = write_card(recipe, model, sources, dev, scores)
        if adapters is not None:
            save_starter(folder / "starter", blueprint, model, processor)
            (folder / "starter" / CARD_FILE).write_text(card, encoding="utf-8")
            adapters.model = model.encoder  # Under FSDP this is a copy of the model that was trained.
        merge_adapters(model, adapters)
        reasoner = NumericalReasoningPipeline(model=model, processor=processor, device=model.device)
        reasoner.card = card
        reasoner.save_pretrained(folder)
        (folder / COMPLETE).touch()
        _tell(f"Saved the model in {folder}")
        if should_push:
            reasoner.push_to_hub(
                repo_id, private=args.hub_private_repo, revision=args.hub_revision, token=args.hub_token
            )
    return scores


def _prepare_data(recipe: Recipe, model: Any, processor: Any, sources: list[Source], dev: list[DevSet]) -> None:
    if recipe.blueprint.architecture == "gaps":
        geometry.prepare_data(sources, dev, model, processor)
    elif processor.reads_reports and processor.sentence_weights is None:
        processor.sentence_weights = fit_sentence_ranker(
            processor, [row for source in sources for row in source.rows if source.dataset]
        )
    for source in sources:
        _tell(keep_reachable(source, processor))


@contextmanager
def _without_denormals() -> Iterator[None]:
    """Gradients of confident choices underflow, and a CPU is very slow on such numbers."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


def _tell(message: str) -> None:
    if PartialState().is_main_process:
        print(message, file=sys.stderr)
