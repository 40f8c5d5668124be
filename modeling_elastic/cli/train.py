"""Train a model from a recipe."""

import argparse
import json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "recipe", metavar="RECIPE", help="a recipe's name, such as finqa-cpu; a YAML file; or a prepared folder"
    )
    parser.add_argument("overrides", nargs=argparse.REMAINDER, help="--key value, with dots for nested keys")


def run(args: argparse.Namespace) -> None:
    from modeling_elastic.processes import is_main_process
    from modeling_elastic.training.recipe import read_overrides
    from modeling_elastic.training.run import find_recipe, run_recipe

    scores = run_recipe(find_recipe(args.recipe, read_overrides(args.overrides)))
    if scores and is_main_process():
        print(json.dumps(scores, indent=2))
