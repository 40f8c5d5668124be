"""The `elastic-reasoner` command."""

import argparse
import os
import sys
from collections.abc import Sequence

from modeling_elastic import __version__
from modeling_elastic.cli import ask, chat, data, demo, predict, prepare, push, run, score, teach, train
from modeling_elastic.escapes import warn

COMMANDS = {
    "ask": ask,
    "chat": chat,
    "run": run,
    "data": data,
    "predict": predict,
    "score": score,
    "prepare": prepare,
    "train": train,
    "teach": teach,
    "push": push,
    "demo": demo,
}


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="elastic-reasoner", description="Answer numerical questions with a program over your own numbers."
    )
    parser.add_argument("--version", action="version", version=__version__)
    choices = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    parsers = {
        name: choices.add_parser(name, help=module.__doc__, description=module.__doc__)
        for name, module in COMMANDS.items()
    }
    for name, module in COMMANDS.items():
        module.add_arguments(parsers[name])
    words = list(sys.argv[1:] if argv is None else argv)
    if words[:1] in (["ask"], ["chat"], ["run"], ["teach"]):  # Only this way of parsing lets files follow an option.
        args = parsers[words[0]].parse_intermixed_args(words[1:], argparse.Namespace(command=words[0]))
    else:
        args = parser.parse_args(words)
    args.owns_process = argv is None
    try:
        COMMANDS[args.command].run(args)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (ValueError, OSError) as error:
        if os.environ.get("ELASTIC_TRACEBACK"):
            raise
        warn(f"elastic-reasoner {args.command}: {error}")
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
