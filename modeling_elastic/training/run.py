"""One training run, from a recipe or a prepared folder to a complete checkpoint."""

import gc
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout
from pathlib import Path
from typing import Any

import torch
from accelerate import PartialState

from modeling_elastic.blueprint import merge_adapters, save_starter
from modeling_elastic.loading import quiet_loading
from modeling_elastic.pipeline_reasoning import CARD_FILE, NumericalReasoningPipeline
from modeling_elastic.publishing import prepare_repository
from modeling_elastic.training.cards import write_card
from modeling_elastic.training.evaluation import score_all
from modeling_elastic.training.fitting.outcomes import calibrate
from modeling_elastic.training.fitting.reranking import fit_reranker
from modeling_elastic.training.fitting.verifier import fit_verifier
from modeling_elastic.training.from_answers import SearchAgain
from modeling_elastic.training.merged_adapters import merged_adapters
from modeling_elastic.training.output_folder import COMPLETE, check_folder, claim_folder, identity, last_checkpoint
from modeling_elastic.training.prepared import PREPARED_FILE, open_prepared, read_recipe
from modeling_elastic.training.recipe import Recipe, load_recipe
from modeling_elastic.training.set_up import SetUp, set_up, tell
from modeling_elastic.training.trainer import ProgramTrainer, TimeLimit

Scores = dict[str, dict[str, Any]]


def train(recipe: str | os.PathLike, **overrides: Any) -> Scores:
    """Runs a recipe or a prepared folder, and gives the dev scores. Keyword arguments override its keys."""
    return run_recipe(find_recipe(os.fspath(recipe), overrides.items()))


def find_recipe(name: str, overrides: Iterable[tuple[str, Any]]) -> Recipe:
    folder = Path(name).expanduser()
    return read_recipe(folder, overrides) if (folder / PREPARED_FILE).is_file() else load_recipe(name, overrides)


def run_recipe(recipe: Recipe) -> Scores:
    """Trains, saves and, if asked, uploads. An unfinished run in `output_dir` is resumed."""
    plan, args = recipe.data, recipe.training
    folder, state = Path(args.output_dir), PartialState()
    settings = checked_settings(recipe)
    # The Trainer's own upload would send checkpoints without a processor, and with pickles.
    should_push, args.push_to_hub = args.push_to_hub, False
    repo_id = args.hub_model_id or folder.resolve().name
    if should_push:
        prepare_repository(repo_id, args.hub_private_repo, args.hub_revision, args.hub_token)
    run = open_prepared(recipe, recipe.prepared) if recipe.prepared else set_up(recipe)

    state.wait_for_everyone()
    if state.is_main_process:
        claim_folder(folder, settings, plan.overwrite_output_dir)
    state.wait_for_everyone()
    if not _train(recipe, run):
        tell(f"Stopped at the time limit. The same command goes on from {last_checkpoint(folder)}")
        return {}
    scores = _fit_and_score(recipe, run)
    if state.is_main_process:
        reasoner = _save(recipe, run, write_card(recipe, run.model, run.processor, run.credits, run.dev, scores))
        if should_push:
            reasoner.push_to_hub(
                repo_id, private=args.hub_private_repo, revision=args.hub_revision, token=args.hub_token
            )
    return scores


def checked_settings(recipe: Recipe) -> dict[str, Any]:
    """What tells the run from others. Raises `ValueError` if `output_dir` holds anything else."""
    settings = identity(recipe.settings) | {"total_batch_size": recipe.batch_size}
    check_folder(Path(recipe.training.output_dir), settings, recipe.data.overwrite_output_dir)
    return settings


def _train(recipe: Recipe, run: SetUp) -> bool:
    """Whether the last step was reached."""
    plan, args, folder = recipe.data, recipe.training, Path(recipe.training.output_dir)
    chosen = args.resume_from_checkpoint
    resume = chosen if isinstance(chosen, str) else last_checkpoint(folder)
    if resume:
        tell(f"Resuming from {resume}")
    args.num_train_epochs, args.remove_unused_columns = 1, False
    searches = run.search and run.search.rows and plan.answer_searches > 1
    if searches and args.dataloader_num_workers:
        tell("Loading data without workers, whose copies of the rows would miss the programs that each search finds.")
        args.dataloader_num_workers, args.dataloader_persistent_workers = 0, False
        args.dataloader_prefetch_factor = args.dataloader_multiprocessing_context = None
    trainer = ProgramTrainer(model=run.model, args=args, plan=plan, schedule=run.schedule, dev=run.dev)
    if run.search and searches:
        trainer.add_callback(SearchAgain(run.search, run.schedule, plan.answer_searches, folder, trainer))
    if plan.max_minutes is not None:
        trainer.add_callback(TimeLimit(plan.max_minutes))
    model = run.model
    with redirect_stdout(sys.stderr), _without_denormals(), _adapters(model, trainer), _plain_attention(model, args):
        trainer.train(resume_from_checkpoint=resume)
    gc.unfreeze()
    run.model = trainer.whole_model()
    return plan.max_minutes is None or trainer.state.global_step >= trainer.state.max_steps


def _fit_and_score(recipe: Recipe, run: SetUp) -> Scores:
    model, processor = run.model, run.processor
    if run.verifier_rows:
        fit_verifier(model, processor, run.verifier_rows, recipe.training.seed)
    if recipe.start.model:  # No starter is saved, so the adapters can go now.
        merge_adapters(model, run.adapters)
        run.adapters = None
        _blend(model, run.starting_weights, recipe.start.keep_start)
    if run.reranker_rows:
        processor.clue_weights = fit_reranker(model, processor, run.reranker_rows)
    if run.dev:
        calibrate(model, processor, run.dev, recipe.training.seed, recipe.data.most_wrong)
    scores = score_all(model, processor, run.dev)
    for name, earlier in run.scores_before.items():
        scores[name]["before"] = earlier
        accuracies = (f"{figures['execution_accuracy'] or 0:.1%}" for figures in (earlier, scores[name]))
        tell(f"Accuracy on the {earlier['total']} rows of {name}: {' before, '.join(accuracies)} after")
    return scores


@torch.no_grad()
def _blend(model: Any, starting_weights: dict[str, torch.Tensor], share: float) -> None:
    for name, weight in model.named_parameters():
        if name in starting_weights:
            weight.lerp_(starting_weights[name], share)


def _save(recipe: Recipe, run: SetUp, card: str) -> NumericalReasoningPipeline:
    folder, model, processor, adapters = Path(recipe.training.output_dir), run.model, run.processor, run.adapters
    if adapters is not None:
        save_starter(folder / "starter", recipe.blueprint, model, processor)
        (folder / "starter" / CARD_FILE).write_text(card, encoding="utf-8")
    merge_adapters(model, adapters)
    reasoner = NumericalReasoningPipeline(model=model, processor=processor, device=model.device)
    reasoner.card = card
    with quiet_loading():
        reasoner.save_pretrained(folder)
    (folder / COMPLETE).touch()
    tell(f"Saved the model in {folder}")
    return reasoner


def _adapters(model: Any, trainer: ProgramTrainer) -> AbstractContextManager:
    return nullcontext() if trainer.is_fsdp_enabled else merged_adapters(model)


@contextmanager
def _without_denormals() -> Iterator[None]:
    """Gradients of confident choices underflow, and a CPU is very slow on such numbers."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


@contextmanager
def _plain_attention(model: Any, args: Any) -> Iterator[None]:
    """In bfloat16 on a CPU, the backward pass of PyTorch's fused attention is the slower one."""
    usual = model.encoder.config._attn_implementation
    model.encoder.set_attn_implementation("eager" if args.bf16 and args.device.type == "cpu" else usual)
    try:
        yield
    finally:
        model.encoder.set_attn_implementation(usual)
