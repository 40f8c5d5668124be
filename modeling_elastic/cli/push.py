"""Upload a model to the Hugging Face Hub as a complete checkpoint."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="default, math, geometry, a folder or a Hub id")
    parser.add_argument("repo_id", metavar="REPO_ID", help="such as your-name/your-model")
    parser.add_argument("--private", action="store_true", default=None, help="make a private repository")
    parser.add_argument("--revision", metavar="BRANCH", help="the branch to upload to; it is made if it is missing")


def run(args: argparse.Namespace) -> None:
    from modeling_elastic.loading import load

    print(load(args.model).push_to_hub(args.repo_id, private=args.private, revision=args.revision).commit_url)
