"""The rows of a predictions file."""

import sys
from collections.abc import Iterator, Sequence
from typing import Any

from modeling_elastic.processing.readers.registry import inputs_of


def predict_rows(
    reasoner: Any, rows: Sequence[dict[str, Any]], num_beams: int | None = None, batch_size: int | None = None
) -> Iterator[dict[str, Any]]:
    """One prediction for each row of a data set, in order. The answer is never withheld."""
    results = reasoner([inputs_of(row) for row in rows], num_beams=num_beams, threshold=0.0, batch_size=batch_size)
    for row, result in zip(rows, results, strict=True):
        programs = [candidate["notation"] for candidate in result["candidates"]]
        if result.get("notation") is not None:
            programs.insert(0, result["notation"])
        prediction = {
            "id": row["id"],
            "predicted": programs[0] if programs else [],
            "answer": result["answer"],
            "confidence": result["confidence"],
            "candidates": programs,
        }
        if "error" in result:
            print(f"No prediction for {row['id']}: {result['error']}", file=sys.stderr)
        yield prediction | {name: result[name] for name in ("problem_type", "error") if name in result}
