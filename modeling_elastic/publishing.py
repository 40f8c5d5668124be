"""Uploads to the Hugging Face Hub, with one clear message for each way in which that fails."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi, get_token
from huggingface_hub.errors import HfHubHTTPError

_STRING = r'"(?:[^"\\\n]|\\.)*"'


def prepare_repository(repo_id: str, private: bool | None, revision: str | None, token: str | None) -> str:
    """Makes the repository and the branch if they are missing, and gives the repository's full id."""
    if not (token or get_token()):
        raise ValueError(f"Uploading {repo_id} needs a Hub token. Run `hf auth login`, or set HF_TOKEN.")
    api = HfApi(token=token)
    with _explained(repo_id):
        repo_id = api.create_repo(repo_id, private=private, exist_ok=True).repo_id
        if private and not api.repo_info(repo_id).private:
            raise ValueError(f"{repo_id} exists and is public. Make it private on the Hub first, or choose another id.")
        if revision is not None and not revision.startswith("refs/pr/"):
            api.create_branch(repo_id, branch=revision, exist_ok=True)
    return repo_id


def point_card_at(card: Path, placeholder: str, repo_id: str, revision: str | None) -> None:
    """Makes the card's examples load this upload, even if an earlier one pointed them elsewhere."""
    arguments = json.dumps(repo_id)
    if revision not in (None, "main"):
        arguments += f", revision={json.dumps(revision, ensure_ascii=False)}"
    text = card.read_text(encoding="utf-8")
    loaded = rf'(?<="numerical-reasoning", model=){_STRING}(?:, revision={_STRING})?|"{re.escape(placeholder)}"'
    card.write_text(re.sub(loaded, lambda _: arguments, text).replace(placeholder, repo_id), encoding="utf-8")


def upload(folder: str, repo_id: str, revision: str | None, token: str | None, message: str, create_pr: bool) -> Any:
    with _explained(repo_id):
        return HfApi(token=token).upload_folder(
            repo_id=repo_id, folder_path=folder, revision=revision, commit_message=message, create_pr=create_pr
        )


@contextmanager
def _explained(repo_id: str) -> Iterator[None]:
    try:
        yield
    except HfHubHTTPError as error:
        status = error.response.status_code
        advice = " Check that the token may write there." if status in (401, 403) else ""
        reason = error.server_message or error.response.reason_phrase
        raise OSError(f"The Hub refused {repo_id} ({status}: {reason}).{advice} Nothing local has changed.") from error
    except ValueError:
        raise
    except Exception as error:  # The client passes on its HTTP library's errors, and wraps some of them.
        raise OSError(f"The upload to {repo_id} failed ({error}). Nothing local has changed; try again.") from error
