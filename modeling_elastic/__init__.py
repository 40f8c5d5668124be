"""Answers numerical questions by writing a small program over the user's own numbers and running it."""

import importlib
from typing import Any

__version__ = "0.1.0"

# Imported on first use, so that the command's help and the languages do not wait for torch.
_EXPORTS = {
    "load": "loading",
    "train": "training.run",
    "register_operator": "processing.programs.custom_operators",
    "register_dataset": "processing.readers.registry",
    "get_language": "processing.languages",
    "ElasticConfig": "architectures",
    "ElasticForProgramGeneration": "architectures",
    "ElasticProcessor": "architectures",
    "GapsConfig": "architectures",
    "GapsForGeometry": "architectures",
    "GapsProcessor": "architectures",
    "NumericalReasoningPipeline": "architectures",
    "DataCollatorForProgramGeneration": "training.plain_trainer",
    "ProgramMetrics": "training.plain_trainer",
}
__all__ = list(_EXPORTS)


def __getattr__(name: str) -> Any:
    if name not in _EXPORTS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_EXPORTS[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
