"""Every data set, by name, as rows with the same columns."""

import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args, is_typeddict

from modeling_elastic.processing.programs.language import Language
from modeling_elastic.processing.readers.datasets import (
    convfinqa,
    finqa,
    gsm8k,
    hitab,
    jsonl,
    mathqa,
    mawps,
    paramawps,
    pgps9k,
    spider,
    svamp,
    tatqa,
    unigeo,
    wikisql,
    wtq,
)
from modeling_elastic.processing.readers.datasets.locations import BATCH_ROWS, DatasetSpec, Location, Row

if TYPE_CHECKING:
    from datasets import Dataset

DATASETS: dict[str, DatasetSpec] = {
    "finqa": finqa.SPEC,
    "mathqa": mathqa.SPEC,
    "tatqa": tatqa.SPEC,
    "tatqa-spans": tatqa.SPANS_SPEC,
    "convfinqa": convfinqa.SPEC,
    "hitab": hitab.SPEC,
    "spider": spider.SPEC,
    "cosql": spider.COSQL_SPEC,
    "bird": spider.BIRD_SPEC,
    "wikisql": wikisql.SPEC,
    "wtq": wtq.SPEC,
    "svamp": svamp.SPEC,
    "mawps": mawps.SPEC,
    "paramawps": paramawps.SPEC,
    "gsm8k": gsm8k.SPEC,
    "unigeo-calculation": unigeo.CALCULATION_SPEC,
    "unigeo-proving": unigeo.PROVING_SPEC,
    "pgps9k": pgps9k.SPEC,
    "jsonl": jsonl.SPEC,
}
_REGISTERED: set[str] = set()

COMMON_COLUMNS = {"id": str, "question": str, "table": list[list[str]], "context": str, "program": str, "answer": str}
INPUT_COLUMNS = ("table", "context", "image", "choices", "clauses", "elements", "numbers", "files", "history", "view")


def get_dataset(name: str) -> DatasetSpec:
    if name not in DATASETS:
        raise ValueError(f"unknown data set {name!r}; choose one of {', '.join(DATASETS)}")
    return DATASETS[name]


def register_dataset(name: str, reader: jsonl.Reader) -> None:
    """Makes a layout of your own known by `name`. `reader(path)` gives dicts with the keys of `jsonl` rows."""
    if name == "corpus" or (name in DATASETS and name not in _REGISTERED):
        raise ValueError(f"There already is a data set called {name}; choose another name.")
    DATASETS[name] = replace(jsonl.SPEC, read=partial(jsonl.read, reader=reader))
    _REGISTERED.add(name)


def rules_of(name: str) -> str:
    """A user's own data set is trained on and scored as `jsonl` is."""
    return "jsonl" if name in _REGISTERED else name


def read_rows(name: str, path: str | Path, training_language: Language | None = None) -> Iterator[Row]:
    """Stream the rows of a file, a `datasets` folder or a Hub id, written `LOCATION[:SPLIT][:SUBSET]`."""
    spec = get_dataset(name)
    return _complete_rows(spec, replace(Location.parse(path, spec.subsets), training_language=training_language))


def read_dataset(name: str, path: str | Path, training_language: Language | None = None) -> "Dataset":
    """The same rows, memory-mapped. They are read afresh at every call, so no cache can be stale."""
    rows = read_rows(name, path, training_language)  # a wrong name or path is reported before the slow import

    from datasets import Dataset, Features
    from datasets.arrow_writer import ArrowWriter

    columns = {**COMMON_COLUMNS, **DATASETS[name].columns}
    features = Features({column: _feature(kind) for column, kind in columns.items()})
    arrow_file = str(Path(tempfile.mkdtemp(dir=_scratch_folder().name)) / "rows.arrow")
    with ArrowWriter(features=features, path=arrow_file, writer_batch_size=BATCH_ROWS) as writer:
        for row in rows:
            writer.write(row)
        writer.finalize()
    return Dataset.from_file(arrow_file)


def inputs_of(row: Mapping[str, Any]) -> dict[str, Any]:
    """The pipeline's keyword arguments for a row. No label is among them."""
    return {"question": row["question"], **{column: row[column] for column in INPUT_COLUMNS if row.get(column)}}


def _complete_rows(spec: DatasetSpec, location: Location) -> Iterator[Row]:
    columns = {**COMMON_COLUMNS, **spec.columns}
    empty = True
    for row in spec.read(location):
        empty = False
        yield {column: row[column] if column in row else kind() for column, kind in columns.items()}
    if empty:
        subset = f" in its subset {location.subset}" if location.subset else ""
        raise ValueError(f"{location.path} has no questions{subset}")


def _feature(kind: Any) -> Any:
    from datasets import List, Value

    if is_typeddict(kind):
        return {name: _feature(inner) for name, inner in kind.__annotations__.items()}
    if get_args(kind):
        return List(_feature(get_args(kind)[0]))
    return Value({str: "string", float: "float64", int: "int64", bool: "bool", bytes: "binary"}[kind])


@cache
def _scratch_folder() -> tempfile.TemporaryDirectory[str]:
    """Removed when the process ends."""
    return tempfile.TemporaryDirectory(prefix="elastic-rows-", ignore_cleanup_errors=True)
