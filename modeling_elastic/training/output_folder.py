"""A run's folder: whose it is, and where the run left off."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

RUN_FILE = "run.json"
# Written last, into a checkpoint and into the run's folder. Without it, saving was cut off.
COMPLETE = "complete"
# These may change between a run and its resumption without changing what is learned.
_INCIDENTAL = re.compile(
    r"(output|data)_dir|overwrite_output_dir|resume_from_checkpoint|max_minutes|report_to|push_to_hub|hub_.*"
)


def identity(settings: dict[str, Any]) -> dict[str, Any]:
    """The settings that make a run what it is. They hold no token and no folder of this machine."""
    return {key: value for key, value in settings.items() if not _INCIDENTAL.fullmatch(key)}


def check_folder(folder: Path, run: dict[str, Any], overwrite: bool) -> None:
    """Refuses a folder that holds anything but this run, unfinished."""
    if not folder.exists() or not any(path.name != f"{RUN_FILE}.part" for path in folder.iterdir()):
        return
    if not (folder / RUN_FILE).is_file():
        raise ValueError(f"{folder} holds files that are not a training run's. Choose another --output_dir.")
    if overwrite:
        return
    advice = "Choose another --output_dir, or pass --overwrite_output_dir to delete it."
    earlier, current = json.loads((folder / RUN_FILE).read_text(encoding="utf-8")), json.loads(json.dumps(run))
    if different := sorted(key for key in earlier.keys() | current.keys() if earlier.get(key) != current.get(key)):
        raise ValueError(f"{folder} holds another run, with a different {', '.join(different)}. {advice}")
    if (folder / COMPLETE).exists():
        raise ValueError(f"{folder} holds this run, finished. {advice}")


def claim_folder(folder: Path, run: dict[str, Any], overwrite: bool) -> None:
    """Marks the folder as this run's, and removes checkpoints that were cut off."""
    if overwrite and folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / f"{RUN_FILE}.part"
    draft.write_text(json.dumps(run, indent=1), encoding="utf-8")
    draft.replace(folder / RUN_FILE)
    for checkpoint in _checkpoints(folder):
        if not (checkpoint / COMPLETE).exists():
            shutil.rmtree(checkpoint)


def last_checkpoint(folder: Path) -> str | None:
    return next((str(path) for path in reversed(_checkpoints(folder)) if (path / COMPLETE).exists()), None)


def _checkpoints(folder: Path) -> list[Path]:
    found = [path for path in folder.glob("checkpoint-*") if re.fullmatch(r"checkpoint-\d+", path.name)]
    return sorted(found, key=lambda path: int(path.name.removeprefix("checkpoint-")))
