"""Answer one question about files, a word problem or a diagram."""

import argparse
import json
import select
import sys
from typing import Any

from modeling_elastic.cli.options import add_model_options

_SECONDS_TO_WAIT_FOR_A_PIPE = 1.0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("question", metavar="QUESTION")
    add(
        "files",
        nargs="*",
        metavar="FILE",
        help="CSV, TSV, XLSX, HTML, Markdown, text or a diagram; - is standard input",
    )
    add_model_options(parser)
    add("--json", action="store_true", help="print the whole result as JSON")
    add("--threshold", type=float, metavar="P", help="withhold an answer whose confidence is below P; 0 never does")
    add("--decimal-mark", choices=[".", ","], metavar="MARK", help="'.' or ',': how to read a number such as 1.234")
    add("--choices", nargs="+", type=float, metavar="X", help="geometry: the answers to choose from")
    add("--clauses", nargs="+", metavar="CLAUSE", help="geometry: facts from the diagram, such as 'AB = 5'")
    add("--elements", nargs="+", metavar="ELEMENT", help="geometry: the angles, segments and triangles of a proof")


def run(args: argparse.Namespace) -> None:
    from modeling_elastic.cli.terminal import print_result
    from modeling_elastic.processing.readers.files.inputs import with_files
    from modeling_elastic.processing.tables.document import check_question
    from modeling_elastic.routing import starter_for

    # Bad input is refused before the wait for torch.
    check_question(args.question)
    options = {name: getattr(args, name) for name in ("question", "decimal_mark", "choices", "clauses", "elements")}
    inputs = with_files(options, args.files or (["-"] if _has_piped_input() else []))

    from modeling_elastic.loading import load

    reasoner = load(args.model or starter_for(inputs), revision=args.revision)
    result = reasoner(inputs, num_beams=args.num_beams, threshold=args.threshold)
    if args.json:
        print(json.dumps(result, indent=2))
    else:
        print_result(result, inputs.get("table", []))


def _has_piped_input() -> bool:
    """Whether data waits on standard input. A pipe that stays open and silent, as under a scheduler, does not count."""
    stdin: Any = sys.stdin
    try:
        if stdin.isatty():
            return False
        if select.select([stdin], [], [], _SECONDS_TO_WAIT_FOR_A_PIPE)[0]:
            return bool(stdin.buffer.peek(1))
    except (AttributeError, OSError, ValueError):  # No standard input, or one that cannot be polled.
        return False
    print("Standard input is open but silent, so it was not read. Give - as a file to wait for it.", file=sys.stderr)
    return False
