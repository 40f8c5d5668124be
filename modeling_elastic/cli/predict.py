"""Write a model's predictions for a data set."""

import argparse
from pathlib import Path

from modeling_elastic.cli.options import add_model_options, positive


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--dataset", required=True, metavar="NAME", help="finqa, mathqa, tatqa, unigeo-calculation, jsonl, ...")
    add("--data", required=True, metavar="FILE", help="a file, a `datasets` folder or a Hub id; it needs no labels")
    add("--output", required=True, type=Path, metavar="FILE", help="the JSON file to write")
    add_model_options(parser)
    add("--batch-size", type=positive, metavar="N", help="questions encoded together (default: 8)")
    add("--no-diagram", action="store_true", help="geometry: leave every diagram out")


def run(args: argparse.Namespace) -> None:
    from modeling_elastic.processing.readers.registry import get_dataset, read_rows, rules_of

    if args.output.is_dir():
        raise ValueError(f"--output {args.output} is a folder; give a file's name")
    if args.output.resolve() in (Path(args.data).resolve(), Path(args.data.rpartition(":")[0]).resolve()):
        raise ValueError(f"--output {args.output} would overwrite the data")
    # A first pass finds a fault in the data before any time is spent on the model.
    total = sum(1 for _ in read_rows(args.dataset, args.data))

    from modeling_elastic.loading import load
    from modeling_elastic.predictions import write_predictions
    from modeling_elastic.processes import move_to_own_device, own_device

    spec, is_own = get_dataset(args.dataset), rules_of(args.dataset) == "jsonl"
    reasoner = load(args.model or spec.starter, revision=args.revision, device=own_device())
    move_to_own_device(reasoner)
    written = getattr(reasoner.processor, "language", "geometry")
    needed = "geometry" if spec.starter == "geometry" else spec.language
    view = reasoner.processor.view_for(needed) if written != "geometry" and not is_own else None
    if written != needed and not is_own and not view:
        raise ValueError(f"{args.model} writes {written} programs, and {args.dataset} needs {needed} programs")
    changes = ({"view": view} if view else {}) | ({"image": None} if args.no_diagram else {})
    rows = (row | changes for row in read_rows(args.dataset, args.data))
    write_predictions(reasoner, rows, total, args.output, args.num_beams, args.batch_size)
