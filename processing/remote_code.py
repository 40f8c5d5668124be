"""Writes a processor's code into a checkpoint, flat: transformers loads remote code from one folder only."""

import re
from pathlib import Path

_RELATIVE_IMPORT = re.compile(r"^( *from )(\.+)([\w.]+)(?= import )", re.MULTILINE)


def save_flat(entry: Path, folder: Path) -> None:
    """Copies `entry` and all that it imports. `tables/headers.py` becomes `tables_headers.py`; flat code stays so."""
    pending, written = [Path(entry.name)], set()

    def flatten(found: re.Match[str]) -> str:
        imported = module.parents[len(found[2]) - 1] / f"{found[3].replace('.', '/')}.py"
        pending.append(imported)
        return f"{found[1]}.{_flat_name(imported)}"

    folder.mkdir(parents=True, exist_ok=True)
    while pending:
        if (module := pending.pop()) not in written:
            written.add(module)
            code = _RELATIVE_IMPORT.sub(flatten, (entry.parent / module).read_text(encoding="utf-8"))
            (folder / f"{_flat_name(module)}.py").write_text(code, encoding="utf-8")


def _flat_name(module: Path) -> str:
    return "_".join(module.with_suffix("").parts)
