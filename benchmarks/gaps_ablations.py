"""GAPS's four ablations at a small budget: joint training, the type classifier, cache updates, element enhancement.

Seven models are trained from scratch on the labelled problems of `geometry-cpu`, without diagrams, and scored on its
dev files. Each makes the same number of passes over its files and keeps its last weights. The encoder is frozen, so
its outputs are computed once. Under `accelerate launch` the processes share the runs out. Any further `--key value`
overrides the recipe, and finished runs are reused.
"""

import argparse
import json
import sys
import time
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch
from operand_probabilities import KITE, draw, operand_choices
from transformers import get_linear_schedule_with_warmup, set_seed

from modeling_elastic.loading import quiet_loading
from modeling_elastic.metrics.scoring import judge
from modeling_elastic.metrics.uncertainty import mcnemar_p_value, wilson_interval
from modeling_elastic.pipeline_reasoning import NumericalReasoningPipeline
from modeling_elastic.predictions import predict_rows
from modeling_elastic.processes import is_main_process, own_device, shared_map, wait_for_everyone
from modeling_elastic.training.muon import Muon
from modeling_elastic.training.recipe import Recipe, load_recipe, read_overrides
from modeling_elastic.training.schedule import Schedule
from modeling_elastic.training.sources import Example, Row, Source, keep_reachable, read_entry

CALCULATION, PROVING, PGPS9K = DATASETS = "unigeo-calculation", "unigeo-proving", "pgps9k"
FULL = {
    "model_options.cache_update": "last_operand_query",
    "model_options.compiler_size": 128,
    "model_options.compiler_dropout": 0.1,
    "processor_options.can_decline": False,
    "diagrams": False,
    "learning_rate": 5e-3,
}
# Each run's overrides and, for each data set that it is scored on, whether the paper finds the full system better.
# In this order, after the full system, two processes get equal work.
ABLATIONS: dict[str, tuple[dict[str, Any], dict[str, bool]]] = {
    "no-type-classifier": ({"model_options.mask_by_type": False}, dict.fromkeys(DATASETS, True)),
    "unigeo-alone": ({"datasets": [CALCULATION, PROVING]}, {CALCULATION: True, PROVING: False}),
    "no-element-enhancement": ({"processor_options.enhance_elements": False}, {PROVING: True}),
    "pgps9k-alone": ({"datasets": [PGPS9K]}, {PGPS9K: True}),
    "cache-operator-query": ({"model_options.cache_update": "operator_query"}, dict.fromkeys(DATASETS, True)),
    "cache-operator-embedding": ({"model_options.cache_update": "operator_embedding"}, dict.fromkeys(DATASETS, True)),
}
PLOTTED = ("full", "no-element-enhancement")
NUM_BEAMS = 10
SIGNIFICANCE = 0.05


@dataclass
class Data:
    """What the runs with one processor share."""

    processor: Any
    sources: list[Source]
    encoded: dict[tuple[int, int], Example]
    dev: dict[str, list[Row]]


def new_model(recipe: Recipe, processor: Any) -> Any:
    set_seed(recipe.training.seed)
    with quiet_loading():
        return recipe.blueprint.build_model(processor).to(own_device())


def read_data(recipe: Recipe) -> Data:
    """All processes work on this together."""
    plan, processor, sources = recipe.data, recipe.blueprint.build_processor(), []
    for entry in plan.train_data:
        if rows := [row for row in read_entry(plan, entry, processor) if row["program"]]:
            sources.append(Source(entry.file, rows, dataset=entry.dataset))
            keep_reachable(sources[-1], processor)
    once = Schedule(sources, processor, epochs=1, batch_size=1, seed=0, frozen=range(1))
    once.cache_encoder_states(new_model(recipe, processor).eval())
    dev = {entry.dataset: read_entry(plan, replace(entry, limit=None), processor) for entry in plan.dev_data}
    return Data(processor, sources, once.cached, dev)


def train(recipe: Recipe, data: Data) -> NumericalReasoningPipeline:
    """Not through the Trainer, which would spread this one run over all processes."""
    args, model = recipe.training, new_model(recipe, data.processor)
    sources = [replace(one, repeat=one.dataset in (recipe.data.datasets or DATASETS)) for one in data.sources]
    epochs, size = int(args.num_train_epochs), args.per_device_train_batch_size
    schedule = Schedule(sources, data.processor, epochs, size, args.seed, frozen=range(epochs))
    schedule.cached, batches = data.encoded, torch.tensor(schedule.draws).split(size)
    optimizer = Muon(model, args.weight_decay, lr=args.learning_rate)
    rates = get_linear_schedule_with_warmup(optimizer, args.get_warmup_steps(len(batches)), len(batches))
    for draws in batches:
        model(
            **{name: tensor.to(model.device) for name, tensor in schedule.frozen_batch(draws).items()}
        ).loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), args.max_grad_norm)
        optimizer.step()
        rates.step()
        optimizer.zero_grad()
    return NumericalReasoningPipeline(model=model.eval(), processor=data.processor, device=model.device)


def run(name: str, recipe: Recipe, data: Data, folder: Path) -> None:
    """Saves the gold program's rank for each dev problem, and the operands' probabilities in one proof."""
    start, reasoner = time.monotonic(), train(recipe, data)
    result: dict[str, Any] = {"operands": operand_choices(reasoner, KITE) if name in PLOTTED else None}
    for dataset in ABLATIONS[name][1] if name in ABLATIONS else DATASETS:
        rows = data.dev[dataset]
        predictions = list(predict_rows(reasoner, rows, NUM_BEAMS, batch_size=16))
        result[dataset] = [verdict.gold_rank for verdict in judge(dataset, rows, predictions)]
    draft = folder / f"{name}.part"
    draft.write_text(json.dumps(result), encoding="utf-8")
    draft.replace(folder / f"{name}.json")
    print(f"{name} took {time.monotonic() - start:.0f} s", file=sys.stderr)


def run_missing(recipe: str, shared: dict[str, Any], folder: Path) -> None:
    changes = {"full": {}} | {name: overrides for name, (overrides, _) in ABLATIONS.items()}
    missing = [name for name in changes if not (folder / f"{name}.json").exists()]
    recipes = {name: load_recipe(recipe, (shared | changes[name]).items()) for name in missing}
    layouts = {name: {key: value for key, value in changes[name].items() if "processor" in key} for name in missing}
    distinct = {repr(layout): layout for layout in layouts.values()}
    data = {key: read_data(load_recipe(recipe, (shared | layout).items())) for key, layout in distinct.items()}
    shared_map(lambda names: [run(name, recipes[name], data[repr(layouts[name])], folder) for name in names], missing)


def comparison(full: list[bool], ablated: list[bool], paper_finds_gain: bool) -> list[str]:
    """Both scores with their intervals, McNemar's p, what the paper finds, and whether this agrees."""
    pairs = list(zip(full, ablated, strict=True))
    gained, lost = pairs.count((True, False)), pairs.count((False, True))
    p_value = mcnemar_p_value(gained, lost)
    if p_value >= SIGNIFICANCE:
        verdict = "undecided" if paper_finds_gain else "consistent"
    else:
        verdict = "agrees" if paper_finds_gain and gained > lost else "disagrees"
    scores = [
        "{:.1%} [{:.1%}, {:.1%}]".format(sum(one) / len(one), *wilson_interval(sum(one), len(one)))
        for one in (full, ablated)
    ]
    return [*scores, f"{p_value:.2g}", "full is better" if paper_finds_gain else "about equal", verdict]


def main(words: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("output", type=Path, help="the folder for the runs")
    parser.add_argument("--recipe", default="geometry-cpu")
    parser.add_argument("--epochs", type=int, default=5, help="passes over the data in every run (default: 5)")
    parser.add_argument("--top", type=int, default=NUM_BEAMS, choices=range(1, NUM_BEAMS + 1), metavar="K")
    args, rest = parser.parse_known_args(words)
    if args.epochs < 1:
        parser.error("--epochs must be at least 1")
    shared = FULL | {"data_dir": str(args.data), "num_train_epochs": args.epochs} | dict(read_overrides(rest))

    own_device()  # Joins the other processes.
    record, budget = args.output / "settings.json", json.dumps({"recipe": args.recipe, **shared})
    if record.exists() and record.read_text(encoding="utf-8") != budget:
        parser.error(f"{args.output} holds runs with other settings, which are in {record}")
    wait_for_everyone()
    if is_main_process():
        args.output.mkdir(parents=True, exist_ok=True)
        record.write_text(budget, encoding="utf-8")

    torch.set_flush_denormal(True)  # A CPU is very slow on the gradients of confident choices.
    try:
        run_missing(args.recipe, shared, args.output)
    finally:
        torch.set_flush_denormal(False)
    if not is_main_process():
        return
    results = {name: json.loads((args.output / f"{name}.json").read_bytes()) for name in ("full", *ABLATIONS)}
    plot = draw({name: results[name]["operands"] for name in PLOTTED})
    (args.output / "operand-probabilities.svg").write_text(plot, encoding="utf-8")
    print(f"The gold program is among the first {args.top}. Intervals and p cover the questions, not the seed.\n")
    print("| Ablation | Data set | Full | Ablated | p | The paper | Here |\n" + "|---" * 7 + "|")
    for name, (_, claims) in ABLATIONS.items():
        for dataset, gain in claims.items():
            ranks = results["full"][dataset], results[name][dataset]
            full, ablated = ([rank is not None and rank <= args.top for rank in own] for own in ranks)
            print(f"| {' | '.join([name, dataset, *comparison(full, ablated, gain)])} |")


if __name__ == "__main__":
    main()
