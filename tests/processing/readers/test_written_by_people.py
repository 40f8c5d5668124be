"""The readers of ConvFinQA, HiTab and TAT-QA's spans, and users' rows with files, follow-ups and labels."""

import json

import pytest
from downloads import convfinqa, hitab, tatqa, write, write_hitab_table

from modeling_elastic.metrics.scoring import score
from modeling_elastic.processing.readers.datasets.label_answers import matches
from modeling_elastic.processing.readers.registry import inputs_of, read_rows


def test_a_convfinqa_turn_sees_earlier_questions_and_no_programs(tmp_path):
    rows = list(read_rows("convfinqa", write(tmp_path / "dev.json", [convfinqa(0)])))
    assert [row["program"] for row in rows] == ["lookup(200)", "subtract(200, 95)"]
    assert inputs_of(rows[1]).keys() == {"question", "table", "context", "history"}
    assert rows[1]["history"] == [rows[0]["question"]]
    figures = score("convfinqa", rows, [{"id": row["id"], "predicted": row["program"]} for row in rows])
    assert figures["execution_accuracy"] == figures["program_accuracy"] == 1


def test_hitab_programs_come_from_the_linked_cells(tmp_path):
    write_hitab_table(tmp_path)
    ratio = hitab(1) | {"answer": [0.25], "aggregation": ["div"]}
    ratio["linked_cells"] = {"quantity_link": {"a": {"(2, 1)": 40}, "b": {"(3, 1)": 10}}}
    larger = hitab(2) | {"answer": ["cyclists"], "aggregation": ["pair-argmax"]}
    larger["linked_cells"] = {
        "entity_link": {"left": {"a": {"(2, 0)": ""}, "b": {"(3, 0)": ""}}, "top": {"c": {"(1, 1)": ""}}}
    }
    rows = list(read_rows("hitab", write(tmp_path / "dev_samples.jsonl", [hitab(0), ratio, larger])))
    assert [row["program"] for row in rows] == ["lookup(44)", "divide(10, 40)", "which_larger(40, 10)"]
    assert rows[0]["table"][1] == ["", "town", "town"]
    predicted = ["lookup(44)", "divide(40, 10)", 'which_max({"Cyclists": 40, "Walkers": 10})']
    assert (
        score("hitab", rows, [{"id": r["id"], "predicted": p} for r, p in zip(rows, predicted, strict=True)])[
            "execution_correct"
        ]
        == 2
    )


def test_tatqa_spans_and_counts_get_programs(tmp_path):
    asked = [
        ("span", "What were sales in 2023?", ["95"]),
        ("span", "In which year were costs lower?", ["2023"]),
        ("count", "In how many years did sales exceed 90?", "2"),
        ("span", "Why did sales rise?", ["because more of the shops stayed open on every Sunday"]),
    ]
    questions = [{"uid": text, "question": text, "answer_type": kind, "answer": answer} for kind, text, answer in asked]
    rows = list(read_rows("tatqa-spans", write(tmp_path / "dev.json", [tatqa(0) | {"questions": questions}])))
    assert [row["program"].partition("(")[0] or row["decline"] for row in rows] == [
        "lookup",
        "which_min",
        "above",
        "no_number",
    ]


@pytest.mark.parametrize(
    ("value", "answer", "is_right"),
    [
        ("Q4 2017", "4Q17", True),
        ("Q4 2017", "2017", False),
        ("north ", "North", True),
        (["b", "a"], '["A", "B"]', True),
        (["a"], '["A", "B"]', False),
        ({"March 2024": 1.504}, '{"2024-03": 1.5}', True),
        ({"March 2024": 1.6}, '{"2024-03": 1.5}', False),
        (["North"], '{"North": 1}', False),
        (7.0, "North", False),
    ],
)
def test_labels_lists_and_breakdowns_are_compared(value, answer, is_right):
    assert matches(value, answer) is is_right


def test_own_rows_are_scored_as_right_wrong_or_declined_by_kind(tmp_path):
    lines = [
        {"question": "Top shop?", "files": ["shops.csv"], "answer": "North", "kind": "label"},
        {
            "question": "And the last?",
            "files": "shops.csv",
            "history": ["Top shop?"],
            "answer": "South",
            "kind": "label",
        },
        {"question": "Staff?", "files": ["shops.csv"], "answer": None, "kind": "absent"},
    ]
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, lines)))
    rows = list(read_rows("jsonl", tmp_path / "rows.jsonl"))
    assert inputs_of(rows[1]) == {
        "question": "And the last?",
        "files": [str(tmp_path / "shops.csv")],
        "history": ["Top shop?"],
    }
    predictions = [
        {"id": "1", "predicted": 'which_max("Units")', "answer": "North", "declined": False},
        {"id": "2", "predicted": 'which_min({"South": 2, "East": 1})', "answer": "South", "declined": False},
        {"id": "3", "predicted": "lookup(4)", "answer": 4.0, "declined": True},
    ]
    figures = score("jsonl", rows, predictions)
    assert [figures[key] for key in ("label: right", "label: wrong", "absent: declined")] == [0.5, 0.5, 1]
