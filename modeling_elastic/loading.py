"""Loads a starter, a folder or a Hub repository as a pipeline."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Any

from safetensors import SafetensorError
from transformers import AutoConfig
from transformers.utils import CONFIG_NAME, PROCESSOR_NAME, cached_file, logging

from modeling_elastic.architectures import ARCHITECTURES
from modeling_elastic.blueprint import BLUEPRINT_FILE, load_starter
from modeling_elastic.offline import VOCABULARY, WEIGHTS, stays_local
from modeling_elastic.pipeline_reasoning import CARD_FILE, TASK, NumericalReasoningPipeline
from modeling_elastic.routing import STARTER_NAMES, first_answer, starters_for
from modeling_elastic.running import run_program

STARTERS = Path(__file__).parent / "starters"


def load(
    model: str | os.PathLike | None = None,
    *,
    revision: str | None = None,
    token: str | None = None,
    device: Any = None,
    assistant: str | None = None,
    assistant_model: str | None = None,
    use_assistant: str = "unsure",
) -> NumericalReasoningPipeline:
    """The `numerical-reasoning` pipeline of a model. No code from the checkpoint is run.

    Args:
        model: A starter (`"default"`, `"math"`, `"geometry"`), a folder, or a Hub id. Without one it is
            `"default"`, which then passes a question on its own, or with a diagram, to the starter that fits.
        revision: A branch, tag or commit of the Hub repository.
        token: The Hub token, for a private repository. By default that of `hf auth login`.
        device: As for `transformers.pipeline`; by default an accelerator if there is one.
        assistant: The address of a chat-completions server, whose language model may write the programs.
        assistant_model: That model's name there.
        use_assistant: `"unsure"` gives it the questions that this model would withhold, and `"always"` all.
    """
    helper = None
    if (assistant, assistant_model, use_assistant) != (None, None, "unsure"):
        from modeling_elastic.assistant.answering import assistant_at  # Its client is slow to import.

        helper = assistant_at(assistant, assistant_model, use_assistant)
    if model is not None:
        return _assisted(_load(model, revision, token, device), helper)

    def starter(name: str, revision: str | None = None) -> NumericalReasoningPipeline:
        return _assisted(_load(name, revision, None, device), None if name == "geometry" else helper)

    default = starter("default", revision)
    default.other_starters = partial(_ask_other_starters, cache(starter))
    return default


def _assisted(reasoner: NumericalReasoningPipeline, assistant: Any) -> NumericalReasoningPipeline:
    if assistant and reasoner.model.config.model_type == "gaps":
        raise ValueError("An assistant writes no programs for geometry. Leave out the assistant, or the model.")
    reasoner.assistant = assistant
    return reasoner


def _load(model: str | os.PathLike, revision: str | None, token: str | None, device: Any) -> NumericalReasoningPipeline:
    location = STARTERS / model if model in STARTER_NAMES else Path(model).expanduser()
    name = str(location) if location.exists() else str(model)
    if revision is not None and location.exists():
        kind = "a starter" if model in STARTER_NAMES else "a folder"
        raise ValueError(f"{model} is {kind}, which has no revision {revision!r}. Give a Hub id, or no revision.")
    hub: dict[str, Any] = {"revision": revision, "token": token}
    try:
        with quiet_loading():
            if (location / BLUEPRINT_FILE).is_file():
                network, processor = _load_starter(location, str(model))
            else:
                with _naming_the_choices(name):
                    hub["local_files_only"] = stays_local(name, revision, WEIGHTS, VOCABULARY, [PROCESSOR_NAME])
                network, processor = _load_checkpoint(name, hub)
    except SafetensorError as error:
        raise ValueError(f"The weights of {model} are damaged: {error}") from None
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        folder = location if location.exists() else Path(cached_file(name, CONFIG_NAME, **hub)).parent
        damaged = next(filter(_is_damaged, sorted(folder.glob("*.json"))), f"A file that {model} needs")
        raise ValueError(f"{damaged} is damaged or cut off ({error}). Copy or download it again.") from None
    reasoner = NumericalReasoningPipeline(model=network, processor=processor, task=TASK, device=device)
    card = cached_file(name, CARD_FILE, _raise_exceptions_for_missing_entries=False, **hub)
    reasoner.card = Path(card).read_text(encoding="utf-8") if card else None
    return reasoner


def _ask_other_starters(loaded: Callable[[str], Any], inputs: dict[str, Any]) -> dict[str, Any] | None:
    starters = starters_for(inputs)
    if starters == ["default"] or inputs.keys() & {"table", "context", "files"}:  # An empty one is still meant as one.
        return None
    if "program" in inputs and "math" in starters:  # Its language needs no weights.
        return run_program(inputs)
    return first_answer(starters, lambda starter: loaded(starter)(**inputs))


def _is_damaged(file: Path) -> bool:
    try:
        json.loads(file.read_text(encoding="utf-8"))
    except ValueError:
        return True
    return False


def _load_starter(folder: Path, name: str) -> tuple[Any, Any]:
    try:
        return load_starter(folder)
    except OSError as error:
        if isinstance(error, FileNotFoundError | PermissionError):
            raise
        backbone = json.loads((folder / BLUEPRINT_FILE).read_text(encoding="utf-8"))["backbone"]
        raise OSError(
            f"Cannot load the model {name!r}, which is built on {backbone} and downloads it on first use. "
            f"The cause: {str(error).strip().splitlines()[0]}"
        ) from None


@contextmanager
def _naming_the_choices(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        cause = str(error).strip().splitlines()[0]
        raise ValueError(
            f"Cannot load the model {name!r}. Give a checkpoint's folder, a Hub id, or one of "
            f"{', '.join(STARTER_NAMES)}. The cause: {cause}"
        ) from None


def _load_checkpoint(name: str, hub: dict[str, Any]) -> tuple[Any, Any]:
    with _naming_the_choices(name):
        config = AutoConfig.from_pretrained(name, trust_remote_code=False, **hub)
    if config.model_type not in ARCHITECTURES:
        raise ValueError(f"{name} is a {config.model_type} model, not an ELASTIC or a GAPS checkpoint.")
    architecture = ARCHITECTURES[config.model_type]
    model, report = architecture.model.from_pretrained(name, output_loading_info=True, **hub)
    if report["missing_keys"]:
        raise ValueError(f"The weights of {name} are incomplete: {min(report['missing_keys'])} is missing.")
    return model, architecture.processor.from_pretrained(name, **hub)


@contextmanager
def quiet_loading() -> Iterator[None]:
    """Hides transformers' progress bar, and its report on the layers of a backbone that are left out on purpose."""
    verbosity = logging.get_verbosity()
    bars = logging.set_tqdm_hook(lambda factory, args, kwargs: factory(*args, **kwargs | {"disable": True}))
    logging.set_verbosity_error()
    try:
        yield
    finally:
        logging.set_tqdm_hook(bars)
        logging.set_verbosity(verbosity)
