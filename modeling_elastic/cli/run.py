"""Run your own program on files, exactly as it is typed. No model is loaded."""

import argparse
import sys
from typing import Any

from modeling_elastic.cli.options import add_reading_options, add_result_options, asking_options


class _WithoutPandas:
    """Arrow imports pandas if it can, which takes a third of a run. It needs it only for Parquet's nanoseconds."""

    def find_spec(self, name: str, *_: Any, **__: Any) -> None:
        if name == "pandas":
            raise ModuleNotFoundError(name=name)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("program", metavar="PROGRAM", help="""as in 'sum([Sales], [Region] = "West")' or '[Revenue, 2024] * 2'""")
    add("files", nargs="*", metavar="FILE", help="a document or a folder of documents; - is standard input")
    add_result_options(parser)
    add_reading_options(parser)


def run(args: argparse.Namespace) -> None:
    from modeling_elastic.cli.conversation import Turn
    from modeling_elastic.cli.documents import list_files
    from modeling_elastic.cli.output.delivery import check_delivery, deliver
    from modeling_elastic.processing.readers.files.inputs import with_files
    from modeling_elastic.running import run_program

    options, paths = asking_options(args), list_files(args.files, but=[args.glossary, args.output])
    check_delivery(args, [*paths, args.glossary])
    if args.owns_process and not any(path.lower().endswith(".parquet") for path in paths):
        sys.meta_path.insert(0, _WithoutPandas())
    inputs = with_files(options | {"program": args.program}, paths)
    deliver(Turn(args.program, run_program(inputs), ", ".join(paths), inputs=inputs), args)
