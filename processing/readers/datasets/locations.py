"""Where a data set's records come from: a file, a `datasets` folder or a Hub id, with its `:suffixes`."""

import codecs
import csv
import gzip
import hashlib
import json
import math
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

from modeling_elastic.processing.programs.language import Language

Row = dict[str, Any]

HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*")
FILE_SUFFIXES = (".json", ".jsonl", ".csv", ".parquet", ".pk", ".pkl")
BATCH_ROWS = 256


@dataclass(frozen=True)
class Location:
    """A parsed `LOCATION[:SPLIT][:SUBSET]`. Only folders and Hub ids have splits."""

    path: str  # Or a Hub id.
    split: str | None = None
    subset: str | None = None
    training_language: Language | None = None  # of the model that will train on a user's own rows

    @classmethod
    def parse(cls, path: str | Path, subsets: Collection[str] = ()) -> "Location":
        location, suffixes = without_suffixes(str(path))
        local = Path(location)
        if not local.exists() and (not could_be_hub_id(location) or local.parent.exists()):
            raise FileNotFoundError(f"there is no file or folder {location}")
        if local.exists() and not (local.is_file() or local.is_dir()):
            raise ValueError(f"{location} is a pipe or a device; save the data to a file first")
        has_splits = not local.is_file() and not (local / "state.json").exists()
        split = suffixes.pop(0) if suffixes and has_splits else None
        if len(suffixes) > 1 or (suffixes and suffixes[0] not in subsets):
            choices = f"choose one of {', '.join(subsets)}" if subsets else "this data set has none"
            raise ValueError(f"unknown subset {':'.join(suffixes)!r} of {location}; {choices}")
        return cls(location, split, suffixes[0] if suffixes else None)

    def records(self) -> Iterator[Any]:
        """The records one by one. A file is a JSON list, JSON Lines, CSV or Parquet; none is held in memory."""
        path = Path(self.path)
        if not path.is_file():
            yield from self._dataset()
            return
        readers = {".parquet": _parquet_records, ".csv": _csv_records, ".jsonl": _json_lines}
        try:
            yield from readers.get(Path(path.name.removesuffix(".gz")).suffix.lower(), _json_list)(path)
        except (csv.Error, gzip.BadGzipFile, EOFError, ValueError, RecursionError) as error:
            reason = "it is not UTF-8 text" if isinstance(error, UnicodeError) else _first_line(error)
            raise ValueError(f"cannot read {path}: {reason}") from None

    def rows(self, convert: Callable[[Any, int], Iterable[Row]], layout: str) -> Iterator[Row]:
        """What `convert(record, position)` makes of each record, or one message for a record of another layout."""
        for position, record in enumerate(self.records()):
            try:
                if not isinstance(record, dict):
                    raise ValueError("it is not an object")
                rows = list(convert(record, position))
            except (LookupError, TypeError, AttributeError, ArithmeticError, ValueError) as error:
                reason = f"it has no {error}" if isinstance(error, KeyError) else str(error)
                raise ValueError(
                    f"record {position + 1} of {self.path} is not in {layout}'s layout: {reason}. "
                    "Check the file and the data set's name."
                ) from None
            yield from rows

    def keeps(self, key: str, one_in: int) -> bool:
        """Whether `key` is in the chosen subset, where `heldout` is one key in `one_in` and `train` is the rest."""
        held_out = int(hashlib.sha256(key.encode()).hexdigest(), 16) % one_in == 0
        return self.subset is None or held_out == (self.subset == "heldout")

    def _dataset(self) -> Iterable[Any]:
        import datasets

        saved = any((Path(self.path) / name).exists() for name in ("state.json", "dataset_dict.json"))
        try:
            loaded = datasets.load_from_disk(self.path) if saved else datasets.load_dataset(self.path)
        except Exception as error:  # the library, the Hub client and Arrow each have their own classes
            raise OSError(f"cannot load {self.path} as a folder or Hub id: {_first_line(error)}") from None
        if not isinstance(loaded, dict):
            return loaded
        if self.split is None and len(loaded) == 1:
            return next(iter(loaded.values()))
        if self.split not in loaded:
            example = f"{self.path}:{list(loaded)[-1]}"
            raise ValueError(f"{self.path} has the splits {', '.join(loaded)}; choose one, as in {example}")
        return loaded[self.split]


@dataclass(frozen=True)
class DatasetSpec:
    """A kind of data set. `columns` gives the type of those beyond the common ones: `str`, `list[float]`, ..."""

    language: str
    starter: str
    read: Callable[[Location], Iterator[Row]]
    columns: Mapping[str, Any] = field(default_factory=dict)
    subsets: tuple[str, ...] = ()


def without_suffixes(location: str, folder: Path = Path()) -> tuple[str, list[str]]:
    """A location and its `:suffixes`. A colon in the name of a file in `folder` is no suffix."""
    suffixes: list[str] = []
    while not (folder / location).exists() and (match := re.fullmatch(r"(.+):([\w-]+)", location)):
        location = match[1]
        suffixes.insert(0, match[2])
    return location, suffixes


def could_be_hub_id(location: str) -> bool:
    return bool(HUB_ID.fullmatch(location)) and Path(location).suffix.lower() not in FILE_SUFFIXES


def text_field(record: Mapping[str, Any], key: str) -> str:
    """A text that every record must have."""
    if not isinstance(record[key], str):
        raise ValueError(f"its {key!r} is not text")
    return record[key]


def as_text(value: Any) -> str:
    """A label or a cell; absent ones are empty."""
    if isinstance(value, list | dict):
        raise ValueError("it has a list or an object where a text or a number belongs")
    return "" if value is None or (isinstance(value, float) and math.isnan(value)) else str(value)


def as_table(rows: Any) -> list[list[str]]:
    if not isinstance(rows, list | None) or not all(isinstance(row, list) for row in rows or []):
        raise ValueError("its table is not a list of rows")
    return [[as_text(cell) for cell in row] for row in rows or []]


def _first_line(error: Exception) -> str:
    message = error.args[0].decode(errors="replace") if error.args and isinstance(error.args[0], bytes) else str(error)
    return message.strip().partition("\n")[0]


def _open(path: Path, mode: str, **options: Any) -> IO[Any]:
    opener: Any = gzip.open if path.suffix == ".gz" else open
    return opener(path, mode, **options)


def _json_list(path: Path) -> Iterator[Any]:
    import ijson  # A prepared folder trains without it.

    with _open(path, "rb") as file:
        head = file.read(4096)
        if not head.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"["):
            raise ValueError("it is not a JSON list (other formats need the suffix .jsonl, .csv or .parquet)")
        file.seek(len(codecs.BOM_UTF8) if head.startswith(codecs.BOM_UTF8) else 0)
        try:
            yield from ijson.items(file, "item", use_float=True)
        except ijson.JSONError as error:
            raise ValueError(str(error)) from None


def _json_lines(path: Path) -> Iterator[Any]:
    with _open(path, "rt", encoding="utf-8-sig") as file:
        for number, line in enumerate(file, 1):
            if line.strip():
                try:
                    yield json.loads(line)
                except json.JSONDecodeError as error:
                    raise ValueError(f"line {number} is not JSON ({error.msg})") from None


def _csv_records(path: Path) -> Iterator[Any]:
    with _open(path, "rt", encoding="utf-8-sig", newline="") as file:
        yield from csv.DictReader(file)


def _parquet_records(path: Path) -> Iterator[Any]:
    from pyarrow.parquet import ParquetFile

    with ParquetFile(path) as file:
        for batch in file.iter_batches(BATCH_ROWS):
            yield from batch.to_pylist()
