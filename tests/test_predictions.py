import json

import pytest

from modeling_elastic.predictions import predict_rows
from modeling_elastic.processing.readers.registry import read_rows

BIGGEST, LOOKUP = ["biggest(", "3", "5", ")", "EOF"], ["add(", "3", "const_0", ")", "EOF"]


def prefers_biggest(inputs, **options):
    other = {"notation": LOOKUP, "answer": 3.0, "probability": 0.2}
    return [{"notation": BIGGEST, "answer": 5.0, "confidence": 0.7, "candidates": [other]}]


@pytest.mark.parametrize(
    ("name", "subset", "expected"),
    [
        ("test.json", "", ([LOOKUP], 3, 0.2)),
        ("extended_test.json", "", ([BIGGEST, LOOKUP], 5, 0.7)),
        ("mine.json", ":extended", ([BIGGEST, LOOKUP], 5, 0.7)),
    ],
)
def test_finqa_predictions_keep_to_the_official_operators(tmp_path, name, subset, expected):
    (tmp_path / name).write_text(json.dumps([{"id": "a", "table": [["x", "3", "5"]], "qa": {"question": "Most?"}}]))
    (prediction,) = predict_rows(prefers_biggest, list(read_rows("finqa", f"{tmp_path / name}{subset}")))
    assert (prediction["candidates"], prediction["answer"], prediction["confidence"]) == expected
    assert prediction["predicted"] == expected[0][0]


def test_written_follow_ups_keep_every_operator():
    row = {"id": "a", "dataset": "jsonl", "question": "Most?", "table": [["x", "3", "5"]], "history_programs": []}
    (prediction,) = predict_rows(prefers_biggest, [row])
    assert prediction["predicted"] == BIGGEST
