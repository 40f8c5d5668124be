"""GAPS's four ablations at a small budget: joint training, the type classifier, cache updates, element enhancement.

Seven runs of `geometry-cpu` each make the same number of passes over their files, and keep their last weights.
Run it with `python` or `accelerate launch`; any further `--key value` overrides the recipe. Finished runs are reused.
"""

import argparse
import json
from pathlib import Path
from typing import Any

import modeling_elastic
from modeling_elastic.metrics.scoring import judge
from modeling_elastic.metrics.uncertainty import mcnemar_p_value, wilson_interval
from modeling_elastic.predictions import write_predictions
from modeling_elastic.processes import is_main_process, move_to_own_device, own_device, wait_for_everyone
from modeling_elastic.processing.readers.datasets.downloads import find_data
from modeling_elastic.processing.readers.registry import read_rows
from modeling_elastic.training.output_folder import COMPLETE
from modeling_elastic.training.recipe import load_recipe, read_overrides
from modeling_elastic.training.run import run_recipe

CALCULATION, PROVING, PGPS9K = "unigeo-calculation", "unigeo-proving", "pgps9k"
TEST_FILES = {
    CALCULATION: "unigeo/calculation_test.jsonl",
    PROVING: "unigeo/proving_test.jsonl",
    PGPS9K: "pgps9k/test.json",
}
FULL = {"model_options.cache_update": "last_operand_query", "dev_data": [], "warmup_steps": 30}
# Each run's overrides and, for each data set that it is scored on, whether the paper finds the full system better.
ABLATIONS: dict[str, tuple[dict[str, Any], dict[str, bool]]] = {
    "unigeo-alone": ({"datasets": [CALCULATION, PROVING]}, {CALCULATION: True, PROVING: False}),
    "pgps9k-alone": ({"datasets": [PGPS9K]}, {PGPS9K: True}),
    "no-type-classifier": ({"model_options.mask_by_type": False}, dict.fromkeys(TEST_FILES, True)),
    "cache-operator-query": ({"model_options.cache_update": "operator_query"}, dict.fromkeys(TEST_FILES, True)),
    "cache-operator-embedding": ({"model_options.cache_update": "operator_embedding"}, dict.fromkeys(TEST_FILES, True)),
    "no-element-enhancement": ({"processor_options.enhance_elements": False}, {PROVING: True}),
}
NUM_BEAMS = 10
SIGNIFICANCE = 0.05


def train_and_predict(recipe: str, overrides: dict[str, Any], folder: Path, tests: dict[str, list[dict]]) -> None:
    if not (folder / COMPLETE).exists():
        run_recipe(load_recipe(recipe, [*overrides.items(), ("output_dir", folder)]))
    missing = [dataset for dataset in tests if not (folder / f"{dataset}.json").exists()]
    wait_for_everyone()
    if missing:
        reasoner = modeling_elastic.load(folder, device=own_device())
        move_to_own_device(reasoner)
        for dataset in missing:
            rows = tests[dataset]
            write_predictions(reasoner, iter(rows), len(rows), folder / f"{dataset}.json", NUM_BEAMS, 16)


def hits(folder: Path, dataset: str, rows: list[dict], top: int) -> list[bool]:
    verdicts = judge(dataset, rows, json.loads((folder / f"{dataset}.json").read_text(encoding="utf-8")))
    return [verdict.gold_rank is not None and verdict.gold_rank <= top for verdict in verdicts]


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
    parser.add_argument("--epochs", type=float, default=3, help="passes over the data in every run (default: 3)")
    parser.add_argument("--top", type=int, default=NUM_BEAMS, choices=range(1, NUM_BEAMS + 1), metavar="K")
    args, rest = parser.parse_known_args(words)
    shared = FULL | {"data_dir": str(args.data), "num_train_epochs": args.epochs} | dict(read_overrides(rest))
    tests = {dataset: list(read_rows(dataset, find_data(args.data, file))) for dataset, file in TEST_FILES.items()}

    own_device()  # Joins the other processes.
    record, budget = args.output / "settings.json", json.dumps({"recipe": args.recipe, **shared})
    if record.exists() and record.read_text(encoding="utf-8") != budget:
        parser.error(f"{args.output} holds runs with other settings, which are in {record}")
    wait_for_everyone()
    if is_main_process():
        args.output.mkdir(parents=True, exist_ok=True)
        record.write_text(budget, encoding="utf-8")

    train_and_predict(args.recipe, shared, args.output / "full", tests)
    for name, (overrides, claims) in ABLATIONS.items():
        train_and_predict(args.recipe, shared | overrides, args.output / name, {key: tests[key] for key in claims})
    if not is_main_process():
        return
    print(f"The gold program is among the first {args.top}. Intervals and p cover the questions, not the seed.\n")
    print("| Ablation | Data set | Full | Ablated | p | The paper | Here |\n" + "|---" * 7 + "|")
    for name, (_, claims) in ABLATIONS.items():
        for dataset, gain in claims.items():
            full, ablated = (hits(args.output / run, dataset, tests[dataset], args.top) for run in ("full", name))
            print(f"| {' | '.join([name, dataset, *comparison(full, ablated, gain)])} |")


if __name__ == "__main__":
    main()
