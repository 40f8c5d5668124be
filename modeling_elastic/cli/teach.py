"""Have your own language model write questions about your tables, and fine-tune the small model on them."""

import argparse

from modeling_elastic.cli.options import add_assistant_options, positive

_FIGURES = {"likeliest_right": "Likeliest answer is right", "right": "Right", "withheld": "Withheld", "wrong": "Wrong"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help="a list of records, or a folder of them")
    add_assistant_options(parser, required=True)
    add("--output_dir", "--output-dir", required=True, metavar="MODEL", help="the folder of the new checkpoint")
    add("--overwrite_output_dir", action="store_true", help="delete a model that it holds")
    add("--model", default="default", metavar="M", help="the model to continue from (default: %(default)s)")
    add("--count", type=positive, default=240, metavar="N", help="questions for each file (default: %(default)s)")


def run(args: argparse.Namespace) -> None:
    from modeling_elastic.assistant.client import Client
    from modeling_elastic.cli.documents import list_files

    client, paths = Client(args.assistant, args.assistant_model), list_files(args.files)

    from modeling_elastic.assistant.teaching import teach  # After the checks, since torch takes seconds.

    options = {"model": args.model, "overwrite_output_dir": args.overwrite_output_dir}
    before, after = teach(paths, client, args.output_dir, args.count, **options).values()
    print(f"{f'''On {before['questions']} held-out questions''':28}  Before   After")
    for key, name in _FIGURES.items():
        print(f"{name:28}{before[key]:8.0%}{after[key]:8.0%}")
