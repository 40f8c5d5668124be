"""Encode a recipe once, on all cores, into a folder that `train` takes with no network and no data."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recipe", metavar="RECIPE", help="a recipe's name, such as default-cpu, or a YAML file")
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="where to write it")
    parser.add_argument("overrides", nargs=argparse.REMAINDER, help="--key value, with dots for nested keys")


def run(args: argparse.Namespace) -> None:
    from modeling_elastic.training.prepared import prepare
    from modeling_elastic.training.recipe import load_recipe, read_overrides

    prepare(load_recipe(args.recipe, read_overrides(args.overrides), on_cpu=True), args.folder.expanduser())
