"""Read a user's files, whatever their format, into tables and passages."""

import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from modeling_elastic.processing.limits import MAX_FILE_BYTES, LimitError
from modeling_elastic.processing.readers.files.contents import Contents
from modeling_elastic.processing.readers.files.delimited import read_csv
from modeling_elastic.processing.readers.files.html_pages import read_html
from modeling_elastic.processing.readers.files.markdown_pages import read_markdown
from modeling_elastic.processing.readers.files.plain_text import read_text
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
}
_ZIP_SIGNATURE = b"PK\x03\x04"


def read_files(paths: FilePath | Iterable[FilePath]) -> Contents:
    """The tables and passages of all the files, in order. "-" is standard input."""
    contents: Contents = {"tables": [], "passages": []}
    for path in [paths] if isinstance(paths, str | os.PathLike) else paths:
        found = _read_file(os.fspath(path))
        contents["tables"] += found["tables"]
        contents["passages"] += found["passages"]
    return contents


def read_content(data: bytes, name: str) -> Contents:
    """Read bytes that are already in memory, such as a pasted table. The suffix of `name`, if any, is their format."""
    _check_size(len(data), name)
    reader = READERS.get(Path(name).suffix.lower(), read_xlsx if data.startswith(_ZIP_SIGNATURE) else read_text)
    contents: Contents = reader(data, name) if data else {"tables": [], "passages": []}
    if not contents["tables"] and not contents["passages"]:
        raise ValueError(f"{name} is empty: it holds no table and no text")
    return contents


def _read_file(name: str) -> Contents:
    if name == "-":
        return read_content(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), "standard input")
    path = Path(name)
    try:
        with path.open("rb") as file:
            if path.suffix and path.suffix.lower() not in READERS:
                raise ValueError(f"{name} is not in a supported format; save it as one of {', '.join(READERS)}")
            _check_size(size := path.stat().st_size, name)
            data = file.read() if size else file.read(MAX_FILE_BYTES + 1)  # a pipe has no size to ask for
    except OSError as error:
        raise type(error)(f"cannot read {name}: {error.strerror}") from error
    return read_content(data, name)


def _check_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        raise LimitError(
            f"{name} is past the limit of {MAX_FILE_BYTES / 1e6:.0f} MB a file; keep only the part you need"
        )
