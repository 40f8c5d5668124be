"""Score a predictions file against a data set's labels."""

import argparse
import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from modeling_elastic.escapes import warn

if TYPE_CHECKING:
    from modeling_elastic.metrics.report import System


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--dataset", required=True, metavar="NAME", help="finqa, mathqa, tatqa, jsonl, ...")
    add("--data", required=True, metavar="FILE", help="the labelled file, folder or Hub id; FILE:SUBSET for a subset")
    add(
        "--predictions",
        required=True,
        nargs="+",
        action="extend",
        metavar="FILE",
        help="a JSON list of objects with id and predicted; give two files to compare them",
    )
    add("--train-data", metavar="FILE", help="tells seen problems from unseen (MathQA: train.json beside --data)")
    add("--json", action="store_true", help="print all the report's figures as JSON")
    add("--report", type=Path, metavar="FILE.html", help="write a page with plots and every failure")
    add("--verdicts", type=Path, metavar="FILE.jsonl", help="write the verdict on each question")


def run(args: argparse.Namespace) -> None:
    from modeling_elastic.metrics.analysis import analyse, compare
    from modeling_elastic.metrics.predictions import read_predictions
    from modeling_elastic.metrics.report import System, render_report
    from modeling_elastic.metrics.scoring import check_rows, judge
    from modeling_elastic.processing.readers.registry import read_rows

    if len(args.predictions) > 2:
        raise ValueError(f"--predictions takes one file, or two to compare, not {len(args.predictions)}")
    _check_outputs(args)
    rows = list(read_rows(args.dataset, args.data))
    check_rows(rows)
    seen = _seen_problems(args)
    names = [Path(path).name for path in args.predictions]
    systems = []
    for path, name in zip(args.predictions, names if len(set(names)) == len(names) else args.predictions, strict=True):
        try:
            verdicts = judge(args.dataset, rows, read_predictions(path))
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None
        systems.append(System(name, verdicts, analyse(args.dataset, verdicts, seen)))
        _warn_of_gaps(systems[-1])

    if args.report:
        _write(args.report, render_report(args.dataset, Path(args.data).name, systems))
    if args.verdicts:
        _write(args.verdicts, _verdict_lines(systems))
    tests = compare(systems[0].verdicts, systems[1].verdicts) if len(systems) == 2 else {}
    if args.json:
        comparison = {"second": systems[1].figures, "paired_test": tests} if tests else {}
        print(json.dumps({**systems[0].figures, **comparison}, indent=2))
    else:
        _print_figures(systems, tests)


def _check_outputs(args: argparse.Namespace) -> None:
    inputs = [Path(path).resolve() for path in (_location(args), *args.predictions, args.train_data or "")]
    for output in filter(None, (args.report, args.verdicts)):
        if output.is_dir():
            raise ValueError(f"{output} is a folder; name a file to write")
        if output.resolve() in inputs:
            raise ValueError(f"writing {output} would overwrite another file of this command; choose another name")
        inputs.append(output.resolve())


def _location(args: argparse.Namespace) -> str:
    from modeling_elastic.processing.readers.datasets.locations import Location
    from modeling_elastic.processing.readers.registry import get_dataset

    return Location.parse(args.data, get_dataset(args.dataset).subsets).path


def _seen_problems(args: argparse.Namespace) -> set[str] | None:
    from modeling_elastic.metrics.word_problems import seen_problems
    from modeling_elastic.processing.readers.registry import read_rows

    train_data = args.train_data
    if train_data is None and args.dataset == "mathqa":
        train_data = Path(_location(args)).parent / "train.json"
        if not train_data.is_file():
            warn(f"There is no {train_data}; give --train-data to score unseen problems apart.")
            return None
    return None if train_data is None else seen_problems(read_rows(args.dataset, train_data))


def _warn_of_gaps(system: "System") -> None:
    total, missing, failed = (system.figures[key] for key in ("total", "missing", "failed"))
    if missing:
        warn(f"{system.name}: {missing} of {total} questions have no prediction and count as wrong.")
    if failed and failed == total - missing:
        reason = next(verdict.outcome.error for verdict in system.verdicts if verdict.prediction)
        warn(f"{system.name}: no program runs; are they for this data set? The first: {reason}")


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", errors="replace", newline="\n")
    warn(f"Wrote {path}")


def _verdict_lines(systems: Sequence["System"]) -> str:
    lines = []
    for system in systems:
        for verdict in system.verdicts:
            line = {"id": verdict.row["id"], "predictions": system.name, **asdict(verdict.outcome)}
            if isinstance(line["value"], float) and not math.isfinite(line["value"]):
                line["value"] = str(line["value"])  # JSON has no infinity
            lines.append(json.dumps(line | {"gold_rank": verdict.gold_rank}) + "\n")
    return "".join(lines)


def _print_figures(systems: Sequence["System"], tests: Mapping[str, Any]) -> None:
    from modeling_elastic.metrics.report import format_figure

    figures = [system.figures for system in systems]
    keys = dict.fromkeys(
        key for each in figures for key, value in each.items() if isinstance(value, int | float | None)
    )
    lines = [["", *(system.name for system in systems)]] if tests else []
    lines += [[key, *(format_figure(each.get(key)) for each in figures)] for key in keys]
    lines += [[f"{measure}_p_value", f"{test['p_value']:.2g}", ""] for measure, test in tests.items()]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip())
