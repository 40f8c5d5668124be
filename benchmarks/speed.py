"""The whole model's time over its bare encoder's, on the same real batches, and the time from raw input to result.

The two sides of a ratio take turns, and each figure is the median over the rounds.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import torch

import modeling_elastic
from modeling_elastic.processing.readers.registry import inputs_of, read_rows
from modeling_elastic.training.sources import encode_row

EXAMPLE = Path(__file__).parent.parent / "examples" / "income.csv"
BATCH_SIZE = 16
GEOMETRY_FILES = {
    "unigeo-calculation": "unigeo/calculation_val.jsonl",
    "unigeo-proving": "unigeo/proving_val.jsonl",
    "pgps9k": "pgps9k/val.json",
}
# Linux passes a parent's peak memory on to its child, so a small process starts the one that is measured.
MEASURE_CHILD = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, capture_output=True);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == 'darwin' else 1024))"
)


def seconds(work: Callable[[], Any]) -> float:
    start = time.perf_counter()
    work()
    if torch.accelerator.is_available():
        torch.accelerator.synchronize()
    return time.perf_counter() - start


def ratio(whole: Callable[[Any], Any], floor: Callable[[Any], Any], items: list[Any], rounds: int) -> float:
    whole(items[0]), floor(items[0])
    ratios = []
    for _ in range(rounds):
        times = [(seconds(partial(whole, item)), seconds(partial(floor, item))) for item in items]
        ratios.append(sum(first for first, _ in times) / sum(second for _, second in times))
    return statistics.median(ratios)


def sample(name: str, path: Path, count: int) -> list[dict[str, Any]]:
    rows = list(read_rows(name, path))
    return rows[:: max(1, len(rows) // count)][:count]


def model_ratios(name: str, reasoner: Any, rows: list[dict[str, Any]], beams: dict[str, int], rounds: int) -> dict:
    model, processor = reasoner.model, reasoner.processor
    examples = []
    for row in rows:
        try:
            examples.append(encode_row(processor, row))
        except ValueError:  # Training leaves out a gold program that is out of reach too.
            continue
    examples.sort(key=lambda example: len(example["input_ids"]))
    groups = [examples[start : start + BATCH_SIZE] for start in range(0, len(examples), BATCH_SIZE)]
    batches = [{key: value.to(model.device) for key, value in processor.collate(group).items()} for group in groups]

    def encode(batch: dict[str, Any]) -> Any:
        return model.encoder(input_ids=batch["input_ids"], attention_mask=batch["attention_mask"]).last_hidden_state

    def learn(loss: Any) -> None:
        loss.backward()
        model.zero_grad()

    def search(num_beams: int, batch: dict[str, Any]) -> None:
        model.generate(**{key: value for key, value in batch.items() if "label" not in key}, num_beams=num_beams)

    model.train()
    figures = {
        f"{name}_train": ratio(
            lambda b: learn(model(**b).loss), lambda b: learn(encode(b).square().mean()), batches, rounds
        )
    }
    model.eval()
    with torch.no_grad():
        return figures | {
            f"{name}_{key}": ratio(partial(search, n), encode, batches, rounds) for key, n in beams.items()
        }


def end_to_end(reasoner: Any, rows: list[dict[str, Any]]) -> dict[str, float]:
    questions = [inputs_of(row) for row in rows]
    singles = [seconds(partial(reasoner, question)) for question in questions]
    generate, inside = reasoner.model.generate, []

    def timed_generate(**inputs: Any) -> Any:
        outputs = []
        inside.append(seconds(lambda: outputs.append(generate(**inputs))))
        return outputs[0]

    reasoner.model.generate = timed_generate
    total = seconds(partial(reasoner, questions))
    del reasoner.model.generate
    return {
        "one_question_ms": 1000 * statistics.median(singles),
        "questions_per_second": len(questions) / total,
        "share_outside_model": 1 - sum(inside) / total,
    }


def command_figures() -> dict[str, float]:
    command = [sys.executable, "-m", "modeling_elastic.cli"]
    ask = [sys.executable, "-c", MEASURE_CHILD, *command, "ask", "What was revenue in 2024?", str(EXAMPLE)]
    printed = []
    return {
        "help_seconds": seconds(lambda: subprocess.run([*command, "--help"], check=True, capture_output=True)),
        "ask_seconds": seconds(lambda: printed.append(subprocess.check_output(ask))),
        "ask_peak_memory_mb": int(printed[0]) / 1e6,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), metavar="DIR")
    parser.add_argument("--questions", type=int, default=48, help="dev questions from each data set")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if not args.data.is_dir():
        parser.error(f"{args.data} is not a folder; docs/data.md says where to download the data")

    default, reports = modeling_elastic.load(), sample("finqa", args.data / "finqa/dev.json", args.questions)
    figures = model_ratios("finqa", default, reports, {"greedy": 1, "beam10": 10}, args.rounds)
    problems = sample("mathqa", args.data / "mathqa/dev.json", args.questions)
    figures |= model_ratios("mathqa", modeling_elastic.load("math"), problems, {"greedy": 1}, args.rounds)
    geometry = modeling_elastic.load("geometry")
    files = GEOMETRY_FILES.items()
    questions = [inputs_of(row) for name, file in files for row in sample(name, args.data / file, args.questions // 6)]
    figures["geometry_beam10_over_greedy"] = ratio(
        partial(geometry, num_beams=10), partial(geometry, num_beams=1), questions, args.rounds
    )
    figures |= end_to_end(default, reports) | command_figures()
    figures = {name: round(value, 3) for name, value in figures.items()}
    print(json.dumps(figures) if args.json else "\n".join(f"{name:30}{value}" for name, value in figures.items()))


if __name__ == "__main__":
    main()
