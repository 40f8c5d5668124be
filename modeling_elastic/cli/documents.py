"""The files that a command line names."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from modeling_elastic.escapes import warn
from modeling_elastic.processing.readers.files.formats import READERS, reader_of
from modeling_elastic.processing.readers.files.inputs import with_files


class Documents(NamedTuple):
    inputs: dict[str, Any]
    paths: list[str]  # Those that were read.
    errors: dict[str, str]  # Why the others were not.


def list_files(paths: Sequence[str], but: Iterable[str | None] = ()) -> list[str]:
    """A folder stands for its documents, without hidden files, Excel's lock files and those in `but`."""
    own = {Path(path).resolve() for path in but if path}
    files = []
    for path in paths:
        if not Path(path).is_dir():
            files.append(path)
            continue
        entries = [entry for entry in sorted(Path(path).iterdir()) if not entry.name.startswith((".", "~$"))]
        entries = [entry for entry in entries if entry.resolve() not in own]
        readable = [entry for entry in entries if not entry.is_dir() and reader_of(entry.name)]
        if not readable:
            raise ValueError(f"The folder {path} holds no file that ends in {', '.join(READERS)}.")
        if others := [entry.name for entry in entries if entry not in readable]:
            warn(f"Left out of {path}, as folders or not in a supported format: {', '.join(others)}")
        files += map(str, readable)
    return list(dict.fromkeys(files))


def read_readable(options: Mapping[str, Any], paths: Sequence[str]) -> Documents:
    """Reads the files together, leaving out each one that cannot be read."""
    try:
        return Documents(with_files(options, paths), list(paths), {})
    except (ValueError, OSError) as error:
        if len(paths) == 1:
            return Documents({}, [], {paths[0]: str(error)})
        # Standard input cannot be read a second time.
        errors = {} if "-" in paths else {path: message for path in paths if (message := _problem(path))}
        if not errors:
            raise
    rest = [path for path in paths if path not in errors]
    return Documents(with_files(options, rest) if rest else {}, rest, errors)


def _problem(path: str) -> str | None:
    try:
        with_files({}, [path])
    except (ValueError, OSError) as error:
        return str(error)
    return None
