"""Writes a predictions file."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

from tqdm import tqdm

from modeling_elastic.escapes import warn
from modeling_elastic.metrics.predictions import as_prediction
from modeling_elastic.processes import is_main_process, num_processes, shared_map
from modeling_elastic.processing.readers.registry import inputs_of

_ROWS_A_PROCESS = 128


def predict_rows(
    reasoner: Any, rows: Sequence[dict[str, Any]], num_beams: int | None = None, batch_size: int | None = None
) -> Iterator[dict[str, Any]]:
    """One prediction for each row of a data set, in order. One that the model would withhold is marked `declined`."""
    results = reasoner([inputs_of(row) for row in rows], num_beams=num_beams, batch_size=batch_size)
    for row, result in zip(rows, results, strict=True):
        if "error" in result:
            warn(f"No prediction for {row['id']}: {result['error']}")
        yield {"id": row["id"], **as_prediction(result, row)}


def write_predictions(
    reasoner: Any, rows: Iterator[dict[str, Any]], total: int, path: Path, num_beams: int | None, batch_size: int | None
) -> None:
    """Streams rows through all processes into a JSON list. The file appears only once it is whole."""
    separator = "["
    with _writing(path) as file, tqdm(total=total, unit=" questions", disable=not is_main_process()) as progress:
        while chunk := list(islice(rows, _ROWS_A_PROCESS * num_processes())):
            for prediction in shared_map(lambda part: list(predict_rows(reasoner, part, num_beams, batch_size)), chunk):
                file.write(f"{separator}\n{json.dumps(prediction)}")
                separator = ","
            progress.update(len(chunk))
        file.write("\n]\n")


@contextmanager
def _writing(path: Path) -> Iterator[TextIO]:
    if not is_main_process():
        with Path(os.devnull).open("w", encoding="utf-8") as nowhere:
            yield nowhere
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("w", encoding="utf-8") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
