"""Saves answers as a workbook, as CSV or as JSON, or as a list of questions with their programs."""

import csv
import io
import json
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from modeling_elastic.cli.conversation import Turn
from modeling_elastic.cli.output.excerpts import printable
from modeling_elastic.cli.output.workbook import Number, columns_of, fields_of, make_workbook

SUFFIXES = (".xlsx", ".csv", ".json", ".jsonl")


def check_output(output: str, inputs: Iterable[str | None]) -> None:
    """Refuses, before any work is done, a file that could not or should not be written."""
    path = Path(output).resolve()
    if path.suffix.lower() not in SUFFIXES:
        raise ValueError(f"Cannot save answers as {output}. End its name in one of {', '.join(SUFFIXES)}.")
    if path.exists() and any(given and Path(given).exists() and path.samefile(given) for given in inputs):
        raise ValueError(f"{output} is one of the inputs. Save the answers under another name.")
    folder = next(parent for parent in path.parents if parent.exists())
    if path.is_dir() or not folder.is_dir() or not os.access(folder, os.W_OK):
        raise ValueError(f"Cannot write {output}. Name a file in a folder that you may write to.")


def save(turns: Sequence[Turn], output: str | Path, files: int = 0) -> None:
    """The file appears only once it is whole. `files` is as for `make_workbook`."""
    path = Path(output)
    match path.suffix.lower():
        case ".xlsx":
            data = make_workbook(turns, files)
        case ".csv":
            data = _as_csv(turns).encode("utf-8-sig")  # Without the mark, Excel takes it for a Windows code page.
        case ".jsonl":
            data = "".join(f"{json.dumps(_list_line(turn), ensure_ascii=False)}\n" for turn in turns).encode()
        case _:
            data = f"{as_json(turns)}\n".encode()
    write_whole(path, data)


def write_whole(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def as_json(turns: Sequence[Turn]) -> str:
    rows = [
        ({} if turn.id is None else {"id": turn.id}) | {"question": turn.question, "file": turn.file} | turn.result
        for turn in turns
    ]
    return json.dumps(rows, indent=2)


def _list_line(turn: Turn) -> dict[str, Any]:
    """Without a program that names its numbers, the model is asked again, after the same earlier questions."""
    program = turn.result.get("named_formula") or turn.inputs.get("program")
    # A picked program may hold the values of this file.
    earlier = [one if isinstance(one, str) else one["question"] for one in turn.inputs.get("history") or ()]
    line = {"id": turn.id, "question": turn.question, "program": program, "history": not program and earlier}
    return {key: value for key, value in line.items() if value or (key == "id" and value is not None)}


def _as_csv(turns: Sequence[Turn]) -> str:
    """CSV has no number formats, so the answer also stands as it is displayed."""
    rows = list(map(fields_of, turns))
    columns = columns_of(rows)
    text = io.StringIO()
    writer = csv.DictWriter(text, [*columns, "Display"], extrasaction="ignore")
    writer.writeheader()
    for turn, row in zip(turns, rows, strict=True):
        if isinstance(turn.result["answer"], dict):
            row["Answer"] = json.dumps(turn.result["answer"], ensure_ascii=False)
        writer.writerow({name: _field(value) for name, value in (row | {"Display": turn.result["display"]}).items()})
    return text.getvalue()


def _field(value: Any) -> Any:
    if isinstance(value, Number):
        return f"{value.value:.15g}"
    text = "" if value is None else "\n".join(map(printable, str(value).splitlines()))
    # A spreadsheet would run such text as a formula.
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
