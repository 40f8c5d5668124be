"""Reads and checks predictions: a list of objects with `id` and `predicted`, perhaps `candidates` and `confidence`."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from modeling_elastic.processing.programs.program import excerpt
from modeling_elastic.processing.statements.finqa import is_official

SHAPE = 'predictions are a JSON list of objects such as {"id": "q1", "predicted": "subtract(5829, 5735)"}'
MAX_NAMED = 5


def read_predictions(path: str | Path) -> Any:
    if not Path(path).exists():
        raise FileNotFoundError(f"there is no predictions file {path}")
    try:
        return json.loads(Path(path).read_bytes())  # from bytes, json recognises a BOM and UTF-16
    except (ValueError, RecursionError) as error:
        raise ValueError(f"it is not JSON ({error}); {SHAPE}") from None


def as_prediction(result: Mapping[str, Any], row: Mapping[str, Any]) -> dict[str, Any]:
    """A pipeline's result for a row, without an `id`. Where the answer is withheld, the best candidate stands in."""
    found = [result] * (result["notation"] is not None) + result["candidates"]
    first = next(iter(found), None)
    if row.get("extended") is False:  # FinQA's evaluator will score it.
        found = [one for one in found if is_official(one["notation"])]
    best = found[0] if found else {"notation": [], "answer": None, "probability": 0.0}
    return {
        "predicted": best["notation"],
        "answer": best["answer"] if result["confidence"] > 0 else None,
        "declined": result["answer"] is None,
        "confidence": min(result["confidence"], 1.0 if best is first else best["probability"]),
        "candidates": [one["notation"] for one in found],
        **{name: result[name] for name in ("problem_type", "error") if name in result},
    }


def index_predictions(predictions: Any, known_ids: Collection[str]) -> dict[str, Mapping[str, Any]]:
    """The predictions by id. Refuses a wrong shape, and ids that repeat or are not in the data."""
    if not isinstance(predictions, list | tuple):
        raise ValueError(f"this is not a list; {SHAPE}")
    for number, prediction in enumerate(predictions, 1):
        if problem := _problem(prediction):
            raise ValueError(f"prediction {number} {problem}; {SHAPE}")
    ids = [str(prediction["id"]) for prediction in predictions]
    if repeated := repeats(ids):
        raise ValueError(f"{len(repeated)} id(s) have more than one prediction: {some(repeated)}; keep one of each")
    if unknown := [identifier for identifier in ids if identifier not in known_ids]:
        raise ValueError(
            f"{len(unknown)} of {len(ids)} predictions have an id that is not in the data: {some(unknown)}; "
            "check that they were made for this file, split and subset"
        )
    return dict(zip(ids, predictions, strict=True))


def repeats(ids: Iterable[str]) -> list[str]:
    return [identifier for identifier, count in Counter(ids).items() if count > 1]


def some(ids: Sequence[str]) -> str:
    return ", ".join(map(excerpt, ids[:MAX_NAMED])) + (", ..." if len(ids) > MAX_NAMED else "")


def _problem(prediction: Any) -> str:
    if not isinstance(prediction, Mapping):
        return "is not an object"
    for key in ("id", "predicted"):
        if key not in prediction:
            return f"has no {key!r}"
    if not isinstance(prediction["id"], str | int):
        return "has an 'id' that is neither a text nor a whole number"
    if prediction["predicted"] is not None and not _is_program(prediction["predicted"]):
        return "has a 'predicted' that is neither a text nor a list of texts"
    candidates, confidence = prediction.get("candidates"), prediction.get("confidence")
    if candidates is not None and not (isinstance(candidates, list) and all(map(_is_program, candidates))):
        return "has 'candidates' that are not a list of programs"
    if confidence is not None and not (isinstance(confidence, int | float) and 0 <= confidence <= 1):
        return "has a 'confidence' that is not a number from 0 to 1"
    return ""


def _is_program(value: Any) -> bool:
    return isinstance(value, str) or (isinstance(value, list) and all(isinstance(token, str) for token in value))
