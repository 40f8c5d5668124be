"""Read a user's files, whatever their format, into tables and passages."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from pkgutil import resolve_name

from modeling_elastic.processing.limits import MAX_FILE_BYTES, MAX_RECORD_BYTES, LimitError
from modeling_elastic.processing.readers.files.cache import FileCache
from modeling_elastic.processing.readers.files.contents import Contents
from modeling_elastic.processing.readers.files.pdf.exports import mend_exports

FilePath = str | os.PathLike[str]

# By module and function, so that a command imports only the libraries that its own files need.
READERS = {
    ".csv": "delimited:read_csv",
    ".tsv": "delimited:read_csv",
    ".csv.gz": "delimited:read_packed_csv",
    ".tsv.gz": "delimited:read_packed_csv",
    ".xlsx": "workbooks:read_xlsx",
    ".xlsm": "workbooks:read_xlsx",
    ".xls": "other_workbooks:read_other_workbook",
    ".xlsb": "other_workbooks:read_other_workbook",
    ".ods": "other_workbooks:read_other_workbook",
    ".html": "html_pages:read_html",
    ".htm": "html_pages:read_html",
    ".xhtml": "html_pages:read_html",
    ".md": "markdown_pages:read_markdown",
    ".markdown": "markdown_pages:read_markdown",
    ".txt": "plain_text:read_text",
    ".pdf": "pdf.reader:read_pdf",
    ".parquet": "data_files:read_parquet",
    ".json": "data_files:read_json",
    ".jsonl": "data_files:read_json",
    ".ndjson": "data_files:read_json",
    ".sqlite": "data_files:read_sqlite",
    ".sqlite3": "data_files:read_sqlite",
    ".db": "data_files:read_sqlite",
}
_OF_LONG_LISTS = ("delimited:read_csv", "delimited:read_packed_csv", "data_files:read_parquet")
_SIGNATURES = {
    b"PK\x03\x04": "workbooks:read_xlsx",
    b"\x1f\x8b": "delimited:read_packed_csv",
    b"PAR1\x15": "data_files:read_parquet",
    b"%PDF-": "pdf.reader:read_pdf",
    b"SQLite format 3\0": "data_files:read_sqlite",
}
CACHE = FileCache()


def read_files(paths: FilePath | Iterable[FilePath]) -> Contents:
    """The tables and passages of all the files, in order. "-" is standard input.

    A file is read again only when it has changed, so callers share its tables and must not edit their cells.
    """
    contents: Contents = {"tables": [], "passages": []}
    for path in [paths] if isinstance(paths, str | os.PathLike) else paths:
        found = _read_file(os.fspath(path))
        contents["tables"] += found["tables"]
        contents["passages"] += found["passages"]
    return contents


def reader_of(name: str) -> str | None:
    return next((reader for suffix, reader in READERS.items() if name.lower().endswith(suffix)), None)


def read_content(data: bytes, name: str) -> Contents:
    """Read bytes that are already in memory, such as a pasted table. The suffix of `name`, if any, is their format."""
    _check_size(len(data), name)
    by_signature = next((reader for start, reader in _SIGNATURES.items() if data.startswith(start)), READERS[".txt"])
    reader = resolve_name(f"{__package__}.{reader_of(name) or by_signature}")
    contents: Contents = reader(data, name) if data else {"tables": [], "passages": []}
    if not contents["tables"] and not contents["passages"]:
        raise ValueError(f"{name} is empty: it holds no table and no text")
    mend_exports(contents)
    return contents


def _read_file(name: str) -> Contents:
    if name == "-":
        return read_content(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), "standard input")
    path = Path(name)
    try:
        with path.open("rb") as file:
            if path.suffix and not reader_of(name):
                raise ValueError(f"{name} is not in a supported format; save it as one of {', '.join(READERS)}")
            status = os.fstat(file.fileno())
            if not path.is_file() or not status.st_size:  # a pipe has no size to ask for, and is never the same twice
                return read_content(file.read(_limit(name) + 1), name)
            _check_size(status.st_size, name)
            if (log := Path(f"{name}-wal")).exists() and log.stat().st_size:
                raise ValueError(f"{name} has changes that are still in {log.name}; close the program that has it open")
            return CACHE.get(name, status, lambda: _to_keep(read_content(file.read(), name)))
    except OSError as error:
        raise type(error)(f"cannot read {name}: {error.strerror}") from error


def _to_keep(contents: Contents) -> Contents:
    for table in contents["tables"]:
        table["readings"] = {}  # Its cells will not change, so the processor may keep here what it makes of them.
    return contents


def _limit(name: str) -> int:
    return MAX_RECORD_BYTES if reader_of(name) in _OF_LONG_LISTS else MAX_FILE_BYTES


def _check_size(size: int, name: str) -> None:
    if size > (limit := _limit(name)):
        shown = f"{limit / 1e9:.0f} GB" if limit >= 1e9 else f"{limit / 1e6:.0f} MB"
        raise LimitError(f"{name} is past the limit of {shown} a file; keep only the part you need")
