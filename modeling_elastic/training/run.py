"""One training run, from a recipe to a complete checkpoint."""

import copy
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout
from pathlib import Path
from typing import Any

import torch
from accelerate import PartialState
from transformers import set_seed

from modeling_elastic.blueprint import merge_adapters, save_starter
from modeling_elastic.loading import load, quiet_loading
from modeling_elastic.pipeline_reasoning import CARD_FILE, DEFAULT_NUM_BEAMS, NumericalReasoningPipeline
from modeling_elastic.publishing import prepare_repository
from modeling_elastic.training import geometry, records
from modeling_elastic.training.cards import write_card
from modeling_elastic.training.evaluation import DevSet, score_dev
from modeling_elastic.training.fitting import calibrate, fit_sentence_ranker
from modeling_elastic.training.from_answers import AnswerSearch, SearchAgain
from modeling_elastic.training.made_up import make_everyday_problems
from modeling_elastic.training.merged_adapters import merged_adapters
from modeling_elastic.training.output_folder import COMPLETE, check_folder, claim_folder, identity, last_checkpoint
from modeling_elastic.training.recipe import Recipe, load_recipe
from modeling_elastic.training.reranking import fit_reranker
from modeling_elastic.training.schedule import Schedule
from modeling_elastic.training.sources import (
    Source,
    keep_reachable,
    load_sources,
    read_entries,
    split_train_file,
    written_rows,
)
from modeling_elastic.training.trainer import ProgramTrainer
from modeling_elastic.training.warm_start import WarmStart

_ELASTIC_ONLY = ("frozen_epochs", "freeze_after_epochs", "reranker_rows")
_GAPS_ONLY = ("school_problems", "drawn_problems")


def train(recipe: str | os.PathLike, **overrides: Any) -> dict[str, dict[str, Any]]:
    """Runs a recipe, given by its name or path, and gives the dev scores. Keyword arguments override its keys."""
    return run_recipe(load_recipe(os.fspath(recipe), overrides.items()))


def run_recipe(recipe: Recipe) -> dict[str, dict[str, Any]]:
    """Trains, saves and, if asked, uploads. An unfinished run in `output_dir` is resumed."""
    plan, args = recipe.data, recipe.training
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
    warm = WarmStart(recipe.start.warm_start, recipe.blueprint) if recipe.start.warm_start else None
    model, processor = _starting_point(recipe)
    if warm:
        warm.fill_processor(processor)
    sources, dev = _read_data(recipe, model, processor)
    gc.freeze()  # The collector would walk every row again and again.
    before = _scores(model, processor, dev) if recipe.start.model else {}
    search = AnswerSearch(processor, sources) if plan.answer_searches else None
    if search and search.rows:
        _tell(search.label(model))
    for source in sources:
        _tell(keep_reachable(source, processor))
    if plan.train_file and not sources[0].rows:
        raise ValueError(f"No row of {plan.train_file} can be trained on. The report above says why.")
    schedule = Schedule(
        sources, processor, args.num_train_epochs, batch_size, args.seed, plan.frozen(args.num_train_epochs)
    )
    starting_weights = copy.deepcopy(model.state_dict()) if recipe.start.keep_start else {}
    adapters = recipe.blueprint.add_adapters(model)
    if warm:
        warm.fill_model(model, processor)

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
    if search and search.rows:
        trainer.add_callback(SearchAgain(search, schedule, plan.answer_searches, folder, trainer))
    with redirect_stdout(sys.stderr), _without_denormals(), _adapters(model, trainer), _plain_attention(model, args):
        trainer.train(resume_from_checkpoint=resume)
    gc.unfreeze()

    model = trainer.whole_model()
    if adapters is not None:
        adapters.model = model.encoder  # Under FSDP this is a copy of the model that was trained.
    if recipe.start.model:  # No starter is saved, so the adapters can go now.
        merge_adapters(model, adapters)
        adapters = None
        _blend(model, starting_weights, recipe.start.keep_start)
    if plan.reranker_rows:
        processor.clue_weights = fit_reranker(model, processor, schedule.first_rows(plan.reranker_rows))
    if dev:
        calibrate(model, processor, dev, args.seed)
    scores = _scores(model, processor, dev)
    for name, earlier in before.items():
        scores[name]["before"] = earlier
        accuracies = (f"{figures['execution_accuracy'] or 0:.1%}" for figures in (earlier, scores[name]))
        _tell(f"Accuracy on the {earlier['total']} rows of {name}: {' before, '.join(accuracies)} after")
    if state.is_main_process:
        reasoner = _save(recipe, model, processor, adapters, write_card(recipe, model, processor, sources, dev, scores))
        if should_push:
            reasoner.push_to_hub(
                repo_id, private=args.hub_private_repo, revision=args.hub_revision, token=args.hub_token
            )
    return scores


def _starting_point(recipe: Recipe) -> tuple[Any, Any]:
    if recipe.start.model:
        reasoner = load(recipe.start.model, device="cpu")
        model, processor = reasoner.model, reasoner.processor
    else:
        recipe.blueprint = recipe.blueprint.pinned()
        processor = recipe.blueprint.build_processor()
        with quiet_loading():
            model = recipe.blueprint.build_model(processor)
    if model.config.model_type == "gaps" and (keys := [key for key in _ELASTIC_ONLY if recipe.settings.get(key)]):
        raise ValueError(f"{keys[0]} is for ELASTIC models only.")
    if model.config.model_type != "gaps" and (keys := [key for key in _GAPS_ONLY if recipe.settings.get(key)]):
        raise ValueError(f"{keys[0]} is for GAPS models only.")
    if recipe.start.operators:
        processor = processor.with_operators(recipe.start.operators)
        model.resize_grammar(processor.grammar)
    return model.to(recipe.training.device), processor


def _read_data(recipe: Recipe, model: Any, processor: Any) -> tuple[list[Source], list[DevSet]]:
    plan, args = recipe.data, recipe.training
    sources, dev_rows = [], read_entries(plan, plan.dev_data, processor)
    dev = [DevSet(entry.dataset, entry.file, rows) for entry, rows in zip(plan.dev_data, dev_rows, strict=True)]
    if plan.train_file:
        source, held_out = split_train_file(plan, processor, args.seed)
        sources.append(source)
        dev += [DevSet(plan.dataset, f"{source.name}:heldout", held_out)] if held_out else []
    if count := plan.made_up_dev_questions * getattr(processor, "reads_reports", False):
        dev.append(DevSet("jsonl", "written questions:heldout", written_rows(processor, count, args.seed, True)))
    if count and plan.written_record_questions:
        rows = [row | {"dataset": "jsonl"} for row in records.make_dev_questions(count, args.seed)]
        dev.append(DevSet("jsonl", "written questions about records:heldout", rows))
    if plan.made_up_dev_questions and plan.everyday_problems:
        rows = make_everyday_problems(plan.made_up_dev_questions, args.seed, held_out=True)
        dev.append(DevSet("jsonl", "everyday word problems:heldout", rows))
    sources += load_sources(plan, processor, args.num_train_epochs, args.seed)
    if model.config.model_type == "gaps":
        geometry.prepare_data(sources, dev, model, processor, recipe)
    elif processor.reads_reports and processor.sentence_weights is None and not recipe.start.model:
        rows = [row for source in sources for row in source.rows if source.dataset]
        processor.sentence_weights = fit_sentence_ranker(processor, rows)
    return sources, dev


@torch.no_grad()
def _blend(model: Any, starting_weights: dict[str, torch.Tensor], share: float) -> None:
    for name, weight in model.named_parameters():
        if name in starting_weights:
            weight.lerp_(starting_weights[name], share)


def _scores(model: Any, processor: Any, dev: list[DevSet]) -> dict[str, dict[str, Any]]:
    return {dev_set.file: score_dev(model, processor, dev_set, DEFAULT_NUM_BEAMS) for dev_set in dev}


def _save(recipe: Recipe, model: Any, processor: Any, adapters: Any, card: str) -> NumericalReasoningPipeline:
    folder = Path(recipe.training.output_dir)
    if adapters is not None:
        save_starter(folder / "starter", recipe.blueprint, model, processor)
        (folder / "starter" / CARD_FILE).write_text(card, encoding="utf-8")
    merge_adapters(model, adapters)
    reasoner = NumericalReasoningPipeline(model=model, processor=processor, device=model.device)
    reasoner.card = card
    with quiet_loading():
        reasoner.save_pretrained(folder)
    (folder / COMPLETE).touch()
    _tell(f"Saved the model in {folder}")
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


def _tell(message: str) -> None:
    if PartialState().is_main_process:
        print(message, file=sys.stderr)
