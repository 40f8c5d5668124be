"""Writes a processor's code into a checkpoint, flat: transformers loads remote code from one folder only."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

_RELATIVE_IMPORT = re.compile(r"^( *from )(\.+)([\w.]+)(?= import )", re.MULTILINE)


def save_flat(entry: Path, folder: Path, rewritten: Mapping[str, str]) -> None:
    """Copies `entry` and all that it imports. `tables/headers.py` becomes `tables_headers.py`; flat code stays so.

    `rewritten` holds code to take in place of a file's, by its path from `entry`'s folder.
    """
    pending, written = [Path(entry.name)], set()

    def flatten(found: re.Match[str]) -> str:
        imported = module.parents[len(found[2]) - 1] / f"{found[3].replace('.', '/')}.py"
        pending.append(imported)
        return f"{found[1]}.{_flat_name(imported)}"

    folder.mkdir(parents=True, exist_ok=True)
    while pending:
        if (module := pending.pop()) not in written:
            written.add(module)
            code = rewritten.get(module.as_posix()) or (entry.parent / module).read_text(encoding="utf-8")
            code = _RELATIVE_IMPORT.sub(flatten, code)
            (folder / f"{_flat_name(module)}.py").write_text(code, encoding="utf-8")


def listing_code(name: str, entries: Mapping[str, Sequence[type]]) -> str:
    """A module for this folder that imports the classes, and holds them in a dict called `name`."""
    imports = [
        f"from {one.__module__.removeprefix(str(__package__))} import {one.__name__}"
        for classes in entries.values()
        for one in classes
    ]
    lines = [f'    "{key}": ({", ".join(one.__name__ for one in classes)}),' for key, classes in entries.items()]
    return "\n".join([*sorted(imports), "", f"{name} = {{", *lines, "}", ""])


def _flat_name(module: Path) -> str:
    return "_".join(module.with_suffix("").parts)
