"""Options that several commands share."""

import argparse


def add_model_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model", metavar="M", help="default, math, geometry, a folder or a Hub id; by default what fits"
    )
    parser.add_argument("--revision", help="a branch, tag or commit of the Hub repository")
    parser.add_argument("--num-beams", type=positive, metavar="N", help="programs that the search keeps (default: 10)")


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)
