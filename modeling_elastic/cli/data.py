"""Check a folder of downloads: which files the recipes find there, and how to get the others."""

import argparse
from functools import cache
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=["check"])
    parser.add_argument("folder", type=Path, metavar="DIR", help="the folder that you will give as --data_dir")
    parser.add_argument(
        "--recipe", metavar="RECIPE", help="a recipe's name or file, which must be ready; by default all are listed"
    )


def run(args: argparse.Namespace) -> None:
    folder = args.folder.expanduser()
    if not folder.is_dir():
        raise ValueError(f"there is no folder {folder}")

    from modeling_elastic.training.recipe import RECIPES, load_recipe

    examine = cache(_examine)
    for name in [args.recipe] if args.recipe else sorted(path.stem for path in RECIPES.glob("*.yaml")):
        # Some recipes are complete only with the user's own file, which is not looked for here.
        plan = load_recipe(name, [("train_file", "own.jsonl")]).data
        downloads = [entry for entry in plan.train_data + plan.dev_data if entry.dataset != "corpus"]
        files = {entry.file: examine(folder, entry.dataset, entry.file) for entry in downloads}
        lacking = sum(state in ("missing", "unreadable") for state, _ in files.values())
        verdict = f"cannot read {lacking} of its {len(files)} files" if lacking else "is ready"
        print(name, verdict if files else "needs no download")
        for file, (state, detail) in files.items():
            print(f"  {state:<10}  {file}: {detail}", flush=True)
        if lacking and args.recipe:
            raise ValueError(f"{name} {verdict} in {folder}")


def _examine(folder: Path, dataset: str, file: str) -> tuple[str, str]:
    """A file's state, and its details. It is read to the end, since a download can be cut short."""
    from modeling_elastic.processing.readers.datasets.downloads import find_data, is_on_hub
    from modeling_elastic.processing.readers.registry import read_rows

    if is_on_hub(folder, file):
        return "on the Hub", "training downloads it"
    try:
        location = find_data(folder, file)
        rows = sum(1 for _ in read_rows(dataset, location))
    except (ValueError, OSError) as error:
        return "missing" if isinstance(error, FileNotFoundError) else "unreadable", str(error)
    return "found", f"{rows:,} row{'s' * (rows != 1)}" + f" in {location}" * (location != str(folder / file))
