"""Reads the corpus of written questions as training rows. corpus/README.md has its format."""

import csv
import io
import json
import logging
import tarfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from modeling_elastic import corpus

logger = logging.getLogger(__name__)

FOLDER = Path(corpus.__file__).parent
SPLITS, VIEWS = ("train", "verifier", "dev"), ("records", "statements")
_ARCHIVE = ".tar.gz/"


def read_corpus(part: str, data_dir: str | Path) -> list[dict[str, Any]]:
    """The rows of `SPLIT:VIEW`. Those about one table share its cells, and what has been made of them."""
    split, _, view = part.partition(":")
    if split not in SPLITS or view not in VIEWS:
        raise ValueError(f"A part of the corpus is SPLIT:VIEW, from {SPLITS} and {VIEWS}; not {part!r}.")
    lines = [line for line in _lines(FOLDER / "questions" / split) if line["view"] == view]
    documents = {name: _document(name, Path(data_dir)) for name in {line["table"] for line in lines}}
    rows: dict[str, dict[str, Any]] = {}
    for line in lines:
        if document := documents[line["table"]]:
            # On dev the processor chooses the view, as it does for a user.
            chosen = {"view": "" if split == "dev" else view, "program_language": view}
            rows[line["id"]] = _row(line, document, rows.get(line["after"])) | chosen
    if missing := len(lines) - len(rows):
        logger.warning("corpus %s: left out %d questions about public tables that %s lacks", part, missing, data_dir)
    return list(rows.values())


def _row(line: dict[str, str], document: dict[str, Any], before: dict[str, Any] | None) -> dict[str, Any]:
    row = {key: line[key] for key in ("id", "question", "program", "decline", "kind")} | document
    row["history"] = [*before["history"], before["question"]] if before else []
    row["history_programs"] = [*before["history_programs"], before["program"]] if before else []
    if line["program"] and not before:
        document["openers"].append((line["question"], line["program"]))
    return row | {"dataset": "corpus", "answer": ""}


def _document(name: str, data_dir: Path) -> dict[str, Any] | None:
    """An invented one, or a public table, whose name is its path in `data_dir`."""
    if (found := _invented().get(name)) is None:
        archive, is_packed, member = name.partition(_ARCHIVE)
        if not (path := data_dir.expanduser() / f"{archive}{is_packed.rstrip('/')}").is_file():
            return None
        content = _members(path)[member] if is_packed else path.read_bytes()
        found = {"sheets": [{"csv": content.decode("utf-8-sig", errors="replace")}], "text": ""}
    sheets = [
        {key: text for key, text in sheet.items() if text and key != "csv"}
        | {"rows": list(csv.reader(io.StringIO(sheet["csv"], newline=""))), "readings": {}}
        for sheet in found["sheets"]
    ]
    return {"table": sheets, "context": found["text"], "openers": []}


@cache
def _invented() -> dict[str, dict[str, Any]]:
    return {line["name"]: line for line in _lines(FOLDER / "tables")}


@cache
def _members(path: Path) -> dict[str, bytes]:
    with tarfile.open(path) as archive:
        return {one.name.removeprefix("./"): file.read() for one in archive if (file := archive.extractfile(one))}


def _lines(folder: Path) -> Iterator[dict[str, Any]]:
    return read_lines(sorted(folder.glob("*.jsonl")))


def read_lines(paths: list[Path]) -> Iterator[dict[str, Any]]:
    for path in paths:
        with path.open(encoding="utf-8") as file:
            yield from map(json.loads, file)
