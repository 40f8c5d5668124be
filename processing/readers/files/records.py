"""Read Parquet, and find the CSV files that are long lists of records. Those are read when they are asked about."""

import csv
import io
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from modeling_elastic.processing.limits import MAX_RECORD_BYTES, LimitError, check_record_count, check_table_size
from modeling_elastic.processing.readers.files.cache import FileCache
from modeling_elastic.processing.readers.files.contents import Contents, decode
from modeling_elastic.processing.readers.files.delimited import SEPARATOR_LINE, find_delimiter, parse_csv
from modeling_elastic.processing.records.table import fit_of, read_records
from modeling_elastic.processing.tables.grid import Grid
from modeling_elastic.processing.tables.values import BULK_CELLS, ROWS_OF_A_SAMPLE, Bulk, RawTable, as_cell

ReadColumns = Callable[[], Grid]

LONG_CSV_BYTES = 1_000_000
_SAMPLE_BYTES = 500_000
_MOST_NOTES = 5  # lines of one cell, such as a footer
_CACHE = FileCache(max_files=4, max_bytes=MAX_RECORD_BYTES)
_NOTHING: Contents = {"tables": [], "passages": []}


def read_parquet(data: bytes, name: str) -> Contents:
    file = _open_parquet(io.BytesIO(data), name)
    check_table_size(file.metadata.num_rows, len(file.schema_arrow), name)
    return {"tables": [_parquet_rows(file, name, file.metadata.num_rows)], "passages": []}


def read_long_list(name: str, status: os.stat_result, read_whole: Callable[[], Contents]) -> Contents | None:
    """The first rows of a long list of records, with the way to the rest. None for any other file."""
    suffix = Path(name).suffix.lower()
    if suffix != ".parquet" and (suffix not in (".csv", ".tsv") or status.st_size < LONG_CSV_BYTES):
        return None
    if status.st_size > MAX_RECORD_BYTES:
        raise LimitError(
            f"{name} is past the limit of {MAX_RECORD_BYTES / 1e9:.0f} GB for a list of records; "
            "ask about a part of it, and run the answer's SQL on the whole"
        )

    def read() -> Contents:
        if (found := (_long_parquet if suffix == ".parquet" else _long_csv)(name)) is None:
            return _NOTHING
        table, read_columns = found
        bulk = Bulk(read_columns, lambda: read_whole()["tables"])
        return {"tables": [{**table, "bulk": bulk, "readings": {}}], "passages": []}

    contents = _CACHE.get(name, status, read)
    return contents if contents["tables"] else None


def _long_parquet(name: str) -> tuple[RawTable, ReadColumns] | None:
    with Path(name).open("rb") as stream:
        file = _open_parquet(stream, name)
        rows, columns = file.metadata.num_rows, len(file.schema_arrow)
        check_record_count(rows, columns, name)
        if rows * columns <= BULK_CELLS or rows <= ROWS_OF_A_SAMPLE:
            return None
        return _parquet_rows(file, name, ROWS_OF_A_SAMPLE), partial(_all_of_parquet, name)


def _all_of_parquet(name: str) -> Grid:
    with Path(name).open("rb") as stream:
        file = _open_parquet(stream, name)
        return Grid.of_arrow(file.read().select(_parquet_columns(file)).columns, 1)


def _open_parquet(stream: Any, name: str) -> Any:
    from pyarrow import ArrowException
    from pyarrow.parquet import ParquetFile

    try:
        return ParquetFile(stream)
    except (ArrowException, OSError):
        raise ValueError(f"{name} is not a Parquet file, or is damaged; export it again") from None


def _parquet_columns(file: Any) -> list[int]:
    """All but the row numbers that pandas saves."""
    fields = enumerate(file.schema_arrow)
    return [at for at, one in fields if not (one.name.startswith("__index_level_") and "int" in str(one.type))]


def _parquet_rows(file: Any, name: str, count: int) -> RawTable:
    from pyarrow import ArrowException

    kept = _parquet_columns(file)
    rows: list[Any] = [[file.schema_arrow.names[at] for at in kept]]
    try:
        for batch in file.iter_batches(max(count, 1)):
            columns = (batch.column(at) for at in kept)
            cells = (one.to_numpy(zero_copy_only=False) if one.type == "float" else one.to_pylist() for one in columns)
            rows += (list(map(as_cell, row)) for row in zip(*cells, strict=True))
            if len(rows) > count:
                break
    except (ArrowException, OSError):
        raise ValueError(f"{name} is damaged; export it again") from None
    return {"rows": rows, "file": name, "sheet": None, "header_rows": 1}


def _long_csv(name: str) -> tuple[RawTable, ReadColumns] | None:
    with Path(name).open("rb") as file:
        lines = file.read(_SAMPLE_BYTES).splitlines(keepends=True)[:-1][: ROWS_OF_A_SAMPLE + 20]
    while lines and b"".join(lines).count(b'"') % 2 and len(lines) > ROWS_OF_A_SAMPLE // 2:
        lines.pop()  # The cut fell inside a cell.
    try:
        text = decode(b"".join(lines), name)
        stated = SEPARATOR_LINE.match(text)
        delimiter = stated[1] if stated else find_delimiter(text)
        tables = parse_csv(text if stated else f"sep={delimiter}\n{text}", name)["tables"]
    except ValueError:
        return None
    records = read_records(tables[0]) if len(tables) == 1 else None
    if records is None or fit_of(records) != "yes" or tables[0].get("first_column", 1) > 1:
        return None
    skipped = bool(stated) + tables[0].get("first_row", 1) + records.header
    width = len(tables[0]["rows"][records.header])
    return tables[0], partial(_all_of_csv, name, delimiter, skipped, width, records.header + 1)


def _all_of_csv(name: str, delimiter: str, skipped: int, width: int, first: int) -> Grid:
    text = decode(Path(name).read_bytes(), name)
    rows = list(csv.reader(io.StringIO(text), delimiter=delimiter))[skipped:]
    check_record_count(len(rows), width, name)
    return Grid.of(rows, first, width)
