"""Decides whether loading may ask the Hub. Left to itself, transformers retries each file for minutes."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from huggingface_hub import constants, get_session, hf_hub_url, try_to_load_from_cache
from transformers.utils import CONFIG_NAME, SAFE_WEIGHTS_INDEX_NAME, SAFE_WEIGHTS_NAME, WEIGHTS_NAME

# Each is the names that one part of a repository may have.
CONFIG = (CONFIG_NAME,)
WEIGHTS = (SAFE_WEIGHTS_NAME, SAFE_WEIGHTS_INDEX_NAME, WEIGHTS_NAME)
VOCABULARY = ("tokenizer.json", "vocab.txt", "vocab.json", "spiece.model", "spm.model", "sentencepiece.bpe.model")


def stays_local(name: str, revision: str | None, *parts: Sequence[str]) -> bool:
    """The `local_files_only` for these parts of a repository. Raises `OSError` if they can be had from nowhere."""
    if Path(name).is_dir():
        return True
    cached = [_cached(name, revision, part) for part in (CONFIG, *parts)]
    # The cache keeps files in a folder named after their commit, and a commit never changes.
    if all(file and file.parent.name == revision for file in cached):
        return True
    if _answers(hf_hub_url(name, CONFIG_NAME, revision=revision)):
        return False
    if not all(cached):
        raise OSError(f"{name} is not in the cache, and {constants.ENDPOINT} cannot be reached. Connect once.")
    return True


def _cached(name: str, revision: str | None, part: Sequence[str]) -> Path | None:
    found = (try_to_load_from_cache(name, file, revision=revision) for file in part)
    return next((Path(file) for file in found if isinstance(file, str)), None)


def _answers(url: str) -> bool:
    """In a thread, since a request's own timeout counts anew for each address, and not at all for the name's lookup."""
    seconds, statuses = constants.HF_HUB_ETAG_TIMEOUT / 2, []

    def ask() -> None:
        with suppress(Exception):  # The client passes on its HTTP library's errors, and has its own for offline mode.
            statuses.append(get_session().head(url, timeout=seconds, follow_redirects=False).status_code)

    thread = threading.Thread(target=ask, daemon=True)
    thread.start()
    thread.join(seconds)
    return any(status < 500 for status in statuses)
