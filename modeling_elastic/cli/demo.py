"""Serve a page on which to ask about your own tables, texts and diagrams."""

import argparse
import sys
from importlib.util import find_spec

from modeling_elastic.cli.options import add_assistant_options, assistant_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--model", metavar="M", help="a starter, folder or Hub id (default: the starter that fits each question)")
    add("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s, this machine only)")
    add("--port", type=int, default=7860, help="the port to listen on (default: %(default)s)")
    add_assistant_options(parser)


def run(args: argparse.Namespace) -> None:
    if find_spec("gradio") is None:
        raise ValueError('The demo needs Gradio. In the project\'s folder, run: pip install ".[demo]"')
    if not 1 <= args.port <= 65535:
        raise ValueError(f"--port must be from 1 to 65535, not {args.port}.")

    from modeling_elastic.cli.conversation import Models
    from modeling_elastic.cli.page.layout import build_page, serve

    models = Models(args.model, assistant=assistant_options(args))
    page = build_page(models.answerer, models.takes_history("default"))
    print(f"Open {serve(page, args.host, args.port)} in a browser. Ctrl+C stops the server.", file=sys.stderr)
    page.block_thread()
