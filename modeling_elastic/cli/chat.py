"""Load files once, and ask about them one question after another."""

import argparse
import sys

from modeling_elastic.cli.options import add_asking_options, asking_options, assistant_options
from modeling_elastic.escapes import warn
from modeling_elastic.routing import starter_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a document, or a folder of documents")
    parser.add_argument("--output", metavar="F", help="keep the conversation saved as .xlsx, .csv, .json or .jsonl")
    add_asking_options(parser)


def run(args: argparse.Namespace) -> None:
    from modeling_elastic.cli.conversation import Conversation, Models
    from modeling_elastic.cli.documents import list_files, read_readable
    from modeling_elastic.cli.output.saving import check_output
    from modeling_elastic.cli.prompt import Chat

    if "-" in args.files:
        raise ValueError("Standard input carries the questions, so it cannot be a document too. Give a file.")
    paths = list_files(args.files, but=[args.glossary, args.output])
    protected = [*paths, args.glossary]
    if args.output:
        check_output(args.output, protected)
    inputs, read, errors = read_readable(asking_options(args), paths)
    if not read:
        raise ValueError("; ".join(errors.values()))
    for message in errors.values():
        warn(f"Left out: {message}")

    conversation = Conversation(inputs, ", ".join(read))
    models = Models(args.model, args.revision, args.num_beams, assistant_options(args))
    chat = Chat(conversation, args.output, protected, glossary=args.glossary)
    chat.print_overview()  # Something to read while the model loads.
    conversation.takes_history = models.takes_history(starter_for(inputs))
    chat.run(models.fitting(inputs), interactive=sys.stdin.isatty())
