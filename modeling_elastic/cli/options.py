"""Options that several commands share."""

import argparse
import re
from typing import Any

_PAGES = re.compile(r"([1-9]\d{0,4})(?:\s*[-–]\s*([1-9]\d{0,4}))?")


def add_model_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model", metavar="M", help="default, math, geometry, a folder or a Hub id; by default what fits"
    )
    parser.add_argument("--revision", help="a branch, tag or commit of the Hub repository")
    parser.add_argument("--num-beams", type=positive, metavar="N", help="programs that the search keeps (default: 10)")


def add_asking_options(parser: argparse.ArgumentParser) -> None:
    add_model_options(parser)
    help = "withhold an answer whose confidence is below P; 0 never does"
    parser.add_argument("--threshold", type=float, metavar="P", help=help)
    add_reading_options(parser)
    add_assistant_options(parser)


def add_assistant_options(parser: argparse.ArgumentParser, required: bool = False) -> None:
    add = parser.add_argument
    help = "a chat-completions server, whose model writes programs; its key is read from ELASTIC_ASSISTANT_KEY"
    add("--assistant", required=required, metavar="URL", help=help)
    add("--assistant-model", required=required, metavar="NAME", help="the model's name on that server")
    if not required:
        help = "the questions that it gets: those that the small model would withhold (the default), or all"
        add("--use-assistant", choices=["unsure", "always"], help=help)


def assistant_options(args: argparse.Namespace) -> dict[str, Any]:
    """`load`'s arguments for those that were given, checked before the wait for torch."""
    given = {name: getattr(args, name) for name in ("assistant", "assistant_model", "use_assistant")}
    if options := {name: value for name, value in given.items() if value is not None}:
        from modeling_elastic.assistant.answering import assistant_at

        assistant_at(**options)
    return options


def add_result_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--output", metavar="F", help="save the answers as .xlsx, .csv or .json, or their programs as .jsonl")
    add("--json", action="store_true", help="print the whole result as JSON")
    add("--details", action="store_true", help="also print the program and the SQL")


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--glossary", metavar="F", help="a YAML file of your own names for items, and metrics as formulas")
    add("--sheet", action="append", metavar="NAME", help="read only this sheet of a workbook; may be repeated")
    add("--pages", metavar="PAGES", help="read only these pages of a PDF, as in 3,52-55")
    add("--decimal-mark", choices=[".", ","], metavar="MARK", help="'.' or ',': how to read a number such as 1.234")


def asking_options(args: argparse.Namespace) -> dict[str, Any]:
    """The pipeline's arguments for those of the options that were given."""
    options = {name: getattr(args, name, None) for name in ("threshold", "decimal_mark")}
    if not 0 <= (options["threshold"] or 0) <= 1:
        raise ValueError(f"--threshold must be from 0 to 1, not {args.threshold}.")
    options["glossary"] = None if args.glossary is None else checked_glossary(args.glossary)
    options |= {"sheets": args.sheet, "pages": None if args.pages is None else page_numbers(args.pages)}
    return {name: value for name, value in options.items() if value is not None}


def checked_glossary(path: str) -> dict[str, Any]:
    """Read once, so that a mistake in it gets one message, and not one for each question."""
    from modeling_elastic.processing.text.glossary import Glossary, read_glossary

    entries = read_glossary(path)
    Glossary({}).with_own(entries)
    return entries


def page_numbers(text: str) -> list[int]:
    pages: set[int] = set()
    for part in text.split(","):
        if not (found := _PAGES.fullmatch(part.strip())) or int(found[2] or found[1]) < int(found[1]):
            raise ValueError(f"Cannot read the pages {text!r}. Count from 1, and write them as in 3,52-55.")
        pages.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    return sorted(pages)


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)
