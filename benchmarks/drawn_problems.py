"""Does the diagram count? Scores problems that only their picture settles, in a style that training leaves out."""

import argparse
from typing import Any

import modeling_elastic
from modeling_elastic.metrics.geometry import ANSWER_TOLERANCE
from modeling_elastic.metrics.uncertainty import mcnemar_p_value, wilson_interval
from modeling_elastic.predictions import predict_rows
from modeling_elastic.training.geometry.drawn import make_drawn_problems
from modeling_elastic.training.geometry.drawn.canvas import HELD_OUT_STYLE

SEED = 1000


def is_right(row: dict[str, Any], prediction: dict[str, Any]) -> bool:
    """By the best program, even if its answer is withheld: declining without a picture must not widen the gap."""
    answer = prediction["answer"]
    return isinstance(answer, float) and abs(answer - float(row["answer"])) < ANSWER_TOLERANCE[row["language"]]


def share(hits: list[bool]) -> str:
    low, high = wilson_interval(sum(hits), len(hits))
    return f"{100 * sum(hits) / len(hits):.1f} [{100 * low:.1f}, {100 * high:.1f}]"


def main(words: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="geometry")
    parser.add_argument("--count", type=int, default=200)
    args = parser.parse_args(words)
    if args.count < 1:
        parser.error("--count must be at least 1")
    reasoner = modeling_elastic.load(args.model)
    rows = make_drawn_problems(args.count, SEED, held_out=True, styles=[HELD_OUT_STYLE])
    versions = {"With the diagram": rows, "Without": [row | {"image": b""} for row in rows]}
    predictions = {name: list(predict_rows(reasoner, shown, batch_size=16)) for name, shown in versions.items()}
    hits = {name: list(map(is_right, rows, found)) for name, found in predictions.items()}

    print(f"| Settled by | Problems | {' | '.join(versions)} | Gain | p |\n" + "|---" * 6 + "|")
    for kind in [*dict.fromkeys(row["kind"] for row in rows), "all"]:
        chosen = [index for index, row in enumerate(rows) if kind in (row["kind"], "all")]
        seen, blind = ([own[index] for index in chosen] for own in hits.values())
        pairs = list(zip(seen, blind, strict=True))
        gained, lost = pairs.count((True, False)), pairs.count((False, True))
        gain, p_value = 100 * (gained - lost) / len(pairs), mcnemar_p_value(gained, lost)
        print(f"| {kind} | {len(pairs)} | {share(seen)} | {share(blind)} | {gain:.1f} | {p_value:.2g} |")
    print()
    for name, found in predictions.items():
        given = [hit for hit, prediction in zip(hits[name], found, strict=True) if not prediction["declined"]]
        counts = f"{sum(given)} right, {given.count(False)} wrong, {len(rows) - len(given)} declined"
        print(f"{name}, at the model's threshold: {counts}")


if __name__ == "__main__":
    main()
