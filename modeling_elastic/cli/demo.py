"""Serve a page on which to ask about your own tables, texts and diagrams."""

import argparse
import sys
from functools import cache
from importlib.util import find_spec
from typing import Any


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--model", metavar="M", help="a starter, folder or Hub id (default: the starter that fits each question)")
    add("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s, this machine only)")
    add("--port", type=int, default=7860, help="the port to listen on (default: %(default)s)")


def run(args: argparse.Namespace) -> None:
    if find_spec("gradio") is None:
        raise ValueError('The demo needs Gradio. In the project\'s folder, run: pip install ".[demo]"')
    if not 1 <= args.port <= 65535:
        raise ValueError(f"--port must be from 1 to 65535, not {args.port}.")

    from modeling_elastic.cli.page import build_page, serve
    from modeling_elastic.loading import load
    from modeling_elastic.routing import starter_for

    load_once = cache(load)

    def answer(inputs: dict[str, Any], threshold: float | None) -> dict[str, Any]:
        return load_once(args.model or starter_for(inputs))(**inputs, threshold=threshold)

    page = build_page(answer, default_threshold=load_once(args.model or "default").processor.threshold)
    print(f"Open {serve(page, args.host, args.port)} in a browser. Ctrl+C stops the server.", file=sys.stderr)
    page.block_thread()
