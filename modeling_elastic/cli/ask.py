"""Answer a question, or a list of them, about files, a word problem or a diagram."""

import argparse
import select
import sys
from typing import Any

from modeling_elastic.cli.options import add_asking_options, add_result_options, asking_options, assistant_options

_SECONDS_TO_WAIT_FOR_A_PIPE = 1.0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("question", nargs="?", metavar="QUESTION", help="left out with --questions")
    add("files", nargs="*", metavar="FILE", help="a document, a diagram or a folder of documents; - is standard input")
    add("--questions", metavar="LIST", help="a text file with a question on each line, or JSONL")
    add("--each", action="store_true", help="ask of each file in turn, and not of all together")
    add_result_options(parser)
    add_asking_options(parser)
    add(
        "--choices",
        nargs="+",
        type=_choice,
        metavar="X",
        help="geometry: the answers to choose from, such as 30° or 2√3",
    )
    add("--clauses", nargs="+", metavar="CLAUSE", help="geometry: facts from the diagram, such as 'AB = 5'")
    add("--elements", nargs="+", metavar="ELEMENT", help="geometry: the angles, segments and triangles of a proof")


def run(args: argparse.Namespace) -> None:
    from modeling_elastic.cli.conversation import Models, Turn, try_suggestions
    from modeling_elastic.cli.documents import list_files
    from modeling_elastic.cli.output.delivery import check_delivery, deliver
    from modeling_elastic.cli.question_lists import answer_list, read_questions
    from modeling_elastic.processing.readers.files.inputs import with_files
    from modeling_elastic.processing.text.document import check_question

    # Bad input is refused before the wait for torch.
    paths = list(args.files)
    if args.questions is not None:
        paths[:0] = [] if args.question is None else [args.question]
        questions = read_questions(args.questions)
    elif args.question is None:
        raise ValueError("Give a question, or a list of them with --questions.")
    else:
        check_question(args.question)
        questions = [{"question": args.question}]
    options = asking_options(args)
    options |= {name: value for name in ("choices", "clauses", "elements") if (value := getattr(args, name))}
    paths = list_files(paths, but=[args.questions, args.glossary, args.output])
    paths = paths or (["-"] if args.questions != "-" and _has_piped_input() else [])
    check_delivery(args, [*paths, args.questions, args.glossary])
    models = Models(args.model, args.revision, args.num_beams, assistant_options(args))
    if args.questions is not None or args.each:
        answer_list(models, questions, paths, options, each=args.each, output=args.output, as_json=args.json)
        return

    inputs = with_files(options | questions[0], paths)
    answer = models.fitting(inputs)
    deliver(Turn(args.question, try_suggestions(answer, inputs, answer(inputs)), ", ".join(paths), inputs=inputs), args)


def _choice(text: str) -> float | str:
    """Whatever is no plain number, such as 2√3, is left for the model's processor to read."""
    try:
        return float(text)
    except ValueError:
        return text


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
