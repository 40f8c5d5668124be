"""All that precedes a run's first step: its model, its rows and their order."""

import copy
import gc
import sys
from dataclasses import dataclass, field
from typing import Any

from accelerate import PartialState
from transformers import set_seed

from modeling_elastic.loading import load, quiet_loading
from modeling_elastic.training.evaluation import DevSet, score_all
from modeling_elastic.training.fitting.sentence_ranker import fit_sentence_ranker
from modeling_elastic.training.from_answers import AnswerSearch
from modeling_elastic.training.geometry import data as geometry
from modeling_elastic.training.recipe import Recipe
from modeling_elastic.training.schedule import Schedule
from modeling_elastic.training.sources import (
    Row,
    Source,
    holds_problems,
    keep_reachable,
    load_sources,
    read_entries,
    split_train_file,
)
from modeling_elastic.training.warm_start import WarmStart

_ELASTIC_ONLY = ("frozen_epochs", "freeze_after_epochs", "reranker_rows")
_GAPS_ONLY = ("proof_problems", "drawn_problems")


@dataclass
class SetUp:
    model: Any
    processor: Any
    adapters: Any
    schedule: Any  # The examples in their order: a `Schedule`, or those of a prepared folder.
    dev: list[DevSet]
    reranker_rows: list[Row]
    verifier_rows: list[Row]
    credits: list[tuple[str, int, str | None]]  # Each source's name, usable rows and data set.
    scores_before: dict[str, dict[str, Any]]
    starting_weights: dict[str, Any] = field(default_factory=dict)
    search: AnswerSearch | None = None


def set_up(recipe: Recipe) -> SetUp:
    plan, args = recipe.data, recipe.training
    set_seed(args.seed)
    warm = WarmStart(recipe.start.warm_start, recipe.blueprint) if recipe.start.warm_start else None
    model, processor = _starting_point(recipe)
    processor.use_word_vectors(model)
    if warm:
        warm.fill_processor(processor)
    sources, dev = _read_data(recipe, model, processor)
    gc.freeze()  # The collector would walk every row again and again.
    before = score_all(model, processor, dev) if recipe.start.model else {}
    search = AnswerSearch(processor, sources) if plan.answer_searches else None
    if search and search.rows:
        tell(search.label(model))
    for source in sources:
        tell(keep_reachable(source, processor))
    if plan.train_file and not sources[0].rows:
        raise ValueError(f"No row of {plan.train_file} can be trained on. The report above says why.")
    epochs = args.num_train_epochs
    schedule = Schedule(sources, processor, epochs, recipe.batch_size, args.seed, plan.frozen(epochs))
    starting_weights = copy.deepcopy(model.state_dict()) if recipe.start.keep_start else {}
    adapters = recipe.blueprint.add_adapters(model)
    if warm:
        warm.fill_model(model, processor)
    credits = [(source.name, len(source.rows), source.dataset) for source in sources]
    first_rows = schedule.first_rows(plan.reranker_rows)
    unlearned = [row for rows in read_entries(plan, plan.verifier_data, processor) for row in rows]
    return SetUp(
        model, processor, adapters, schedule, dev, first_rows, unlearned, credits, before, starting_weights, search
    )


def tell(message: str) -> None:
    if PartialState().is_main_process:
        print(message, file=sys.stderr)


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
    if recipe.data.verifier_data and getattr(model, "verifier", None) is None:
        raise ValueError("verifier_data needs a model with a verifier. Add model_options.verifier_backbone.")
    if recipe.start.operators:
        processor = processor.with_operators(recipe.start.operators)
        model.resize_grammar(processor.grammar)
    return model.to(recipe.training.device), processor


def _read_data(recipe: Recipe, model: Any, processor: Any) -> tuple[list[Source], list[DevSet]]:
    plan, args = recipe.data, recipe.training
    sources, entries = [], [*plan.dev_data, *plan.written_dev_data(processor)]
    dev_rows = read_entries(plan, entries, processor)
    dev = [
        DevSet("jsonl", entry.file, rows, is_typical=True)
        if holds_problems(entry)
        else DevSet(entry.dataset, entry.file, rows)
        for entry, rows in zip(entries, dev_rows, strict=True)
    ]
    if plan.train_file:
        source, held_out = split_train_file(plan, processor, args.seed)
        sources.append(source)
        dev += [DevSet(plan.dataset, f"{source.name}:heldout", held_out)] if held_out else []
    sources += load_sources(plan, processor, args.num_train_epochs, args.seed)
    if model.config.model_type == "gaps":
        geometry.prepare_data(sources, dev, model, processor, recipe)
    elif processor.reads_reports and processor.sentence_weights is None and not recipe.start.model:
        rows = [row for source in sources for row in source.rows if source.dataset]
        processor.sentence_weights = fit_sentence_ranker(processor, rows)
    return sources, dev
