"""Read a user's files, whatever their format, into tables and passages."""

import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from modeling_elastic.processing.limits import MAX_FILE_BYTES, LimitError
from modeling_elastic.processing.readers.files.cache import FileCache
from modeling_elastic.processing.readers.files.contents import Contents
from modeling_elastic.processing.readers.files.delimited import read_csv
from modeling_elastic.processing.readers.files.html_pages import read_html
from modeling_elastic.processing.readers.files.markdown_pages import read_markdown
from modeling_elastic.processing.readers.files.pdf.exports import mend_exports
from modeling_elastic.processing.readers.files.pdf.reader import read_pdf
from modeling_elastic.processing.readers.files.plain_text import read_text
from modeling_elastic.processing.readers.files.records import read_long_list, read_parquet
from modeling_elastic.processing.readers.files.workbooks import read_xlsx

FilePath = str | os.PathLike[str]

READERS: dict[str, Callable[[bytes, str], Contents]] = {
    ".csv": read_csv,
    ".tsv": read_csv,
    ".xlsx": read_xlsx,
    ".xlsm": read_xlsx,
    ".html": read_html,
    ".htm": read_html,
    ".xhtml": read_html,
    ".md": read_markdown,
    ".markdown": read_markdown,
    ".txt": read_text,
    ".pdf": read_pdf,
    ".parquet": read_parquet,
}
_SIGNATURES = {b"PK\x03\x04": read_xlsx, b"%PDF-": read_pdf}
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


def read_content(data: bytes, name: str) -> Contents:
    """Read bytes that are already in memory, such as a pasted table. The suffix of `name`, if any, is their format."""
    _check_size(len(data), name)
    by_signature = next((reader for start, reader in _SIGNATURES.items() if data.startswith(start)), read_text)
    reader = READERS.get(Path(name).suffix.lower(), by_signature)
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
            if path.suffix and path.suffix.lower() not in READERS:
                raise ValueError(f"{name} is not in a supported format; save it as one of {', '.join(READERS)}")
            status = os.fstat(file.fileno())
            if not path.is_file() or not status.st_size:  # a pipe has no size to ask for, and is never the same twice
                return read_content(file.read(MAX_FILE_BYTES + 1), name)

            def read_whole() -> Contents:
                _check_size(status.st_size, name)
                return CACHE.get(name, status, lambda: _to_keep(read_content(path.read_bytes(), name)))

            return read_long_list(name, status, read_whole) or read_whole()
    except OSError as error:
        raise type(error)(f"cannot read {name}: {error.strerror}") from error


def _to_keep(contents: Contents) -> Contents:
    for table in contents["tables"]:
        table["readings"] = {}  # Its cells will not change, so the processor may keep here what it makes of them.
    return contents


def _check_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        raise LimitError(
            f"{name} is past the limit of {MAX_FILE_BYTES / 1e6:.0f} MB a file; keep only the part you need"
        )
