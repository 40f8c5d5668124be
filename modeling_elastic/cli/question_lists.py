"""Asks a list of questions, of all the files together or of each."""

import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from tqdm import tqdm

from modeling_elastic.cli.conversation import Models, Turn, attempt, failure
from modeling_elastic.cli.documents import read_readable
from modeling_elastic.cli.output.excerpts import printable
from modeling_elastic.cli.output.saving import as_json, save
from modeling_elastic.cli.output.view import is_unsure
from modeling_elastic.escapes import warn
from modeling_elastic.processing.readers.files.contents import decode

KEYS = ("question", "program", "id", "history", "choices", "clauses", "elements")

Question = dict[str, Any]  # With some of the `KEYS`. A line that cannot be read has an `error`.


def read_questions(name: str) -> list[Question]:
    try:
        data = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    except OSError as error:
        raise type(error)(f"cannot read {name}: {error.strerror}") from error
    lines = [(number, line.strip()) for number, line in enumerate(decode(data, name).split("\n"), 1) if line.strip()]
    if not lines:
        raise ValueError(f"{name} holds no questions. Write one on each line.")
    if not (name.lower().endswith(".jsonl") or lines[0][1].startswith("{")):
        return [{"question": line} for _, line in lines]
    questions, unknown = [], set()
    for number, line in lines:
        try:
            row = json.loads(line)
        except (ValueError, RecursionError):
            row = None
        if isinstance(row, dict) and isinstance(row.get("question", row.get("program")), str):
            unknown |= row.keys() - KEYS
            questions.append({key: row[key] for key in KEYS if row.get(key) is not None})
        else:
            questions.append(
                {"question": line, "error": f'Line {number} of {name} is no JSON object with a "question".'}
            )
    if unknown:
        warn(f"These keys of {name} are not used: {', '.join(sorted(unknown))}")
    return questions


def answer_list(
    models: Models,
    questions: Sequence[Question],
    paths: Sequence[str],
    options: Mapping[str, Any],
    *,
    each: bool,
    output: str | None,
    as_json: bool,
) -> None:
    if each and not paths:
        raise ValueError("--each needs files to ask of.")
    groups = [[path] for path in paths] if each else [list(paths)]
    turns: list[Turn] = []
    try:
        with tqdm(total=len(groups) * len(questions), unit=" questions", leave=False) as progress:
            for group in groups:
                for turn in _answers(models, questions, group, options, each):
                    turns.append(turn)
                    progress.update(bool(turn.question))
                    if not output and not as_json:
                        progress.write(_line(turn, each))
    except KeyboardInterrupt:
        if output and turns:
            partial = Path(output).with_suffix(f".partial{Path(output).suffix}")
            save(turns, partial)
            warn(f"Interrupted. The {len(turns):,} rows so far are in {partial}.")
        raise
    _deliver(turns, output, as_json, len(groups) if each else 0)


def _answers(
    models: Models, questions: Sequence[Question], paths: list[str], options: Mapping[str, Any], each: bool
) -> Iterator[Turn]:
    inputs, read, errors = read_readable(options, paths)
    if errors and not read and not each:
        raise ValueError("; ".join(errors.values()))
    for path, message in errors.items():
        with tqdm.external_write_mode(sys.stderr):
            warn(message)
        if not each:
            yield Turn("", failure(message), path)
    for question in questions:
        given = inputs | {key: value for key, value in question.items() if key != "id"}
        if error := question.get("error") or (each and errors.get(paths[0])):
            result = failure(error)
        else:
            result = attempt(models.fitting(given), given)
            if errors:
                result["notes"] = [*result["notes"], f"Asked without {', '.join(errors)}, which could not be read."]
        asked = question["question" if "question" in question else "program"]
        yield Turn(asked, result, ", ".join(read or paths), question.get("id"), given)


def _line(turn: Turn, each: bool) -> str:
    result = turn.result
    remark = result["reason"] or ("unsure" if is_unsure(result) else None)
    fields = [*[turn.file] * each, turn.question, result["display"], *filter(None, [remark])]
    return "\t".join(map(printable, fields))


def _deliver(turns: list[Turn], output: str | None, prints_json: bool, files: int) -> None:
    if output:
        save(turns, output, files)
    if prints_json:
        print(as_json(turns))
    answered = sum(turn.result["answer"] is not None for turn in turns)
    failed = sum("error" in turn.result for turn in turns)
    counts = f"{answered:,} answered, {len(turns) - answered - failed:,} declined, {failed:,} failed."
    warn(f"{counts} Saved in {output}." if output else counts)
