"""A user's own rows: about records, with operators of their own, or in a layout of their own."""

import csv
from pathlib import Path

import evaluate
import pytest
from downloads import write
from record_tables import ORDERS, records_processor, result_of
from tiny import CPU_OPTIONS, tiny_model
from tiny_runs import TINY

import modeling_elastic
from modeling_elastic.metrics.evaluation import load_metric
from modeling_elastic.metrics.scoring import score
from modeling_elastic.processing.readers import registry

WEST = 'sum([Sales], [Region] = "West")'


@pytest.fixture(autouse=True)
def private_state(tmp_path, monkeypatch):
    monkeypatch.setattr(evaluate.config, "HF_METRICS_CACHE", tmp_path / "metrics")
    monkeypatch.setattr(registry, "DATASETS", dict(registry.DATASETS))
    monkeypatch.setattr(registry, "_REGISTERED", set())


@pytest.fixture
def orders_file(tmp_path):
    with (tmp_path / "orders.csv").open("w", newline="") as file:
        csv.writer(file).writerows(ORDERS)
    return str(tmp_path / "orders.csv")


def figure(name, predictions, references, **options):
    return load_metric(name, "jsonl").compute(predictions=predictions, references=references, **options)


def test_programs_over_records_are_run_and_compared(orders_file):
    by_two = 'count([Region] = "East", [Late] = "No")'
    cases = [
        (WEST, {"table": ORDERS, "answer": "$1,010"}, 1, 0),
        (WEST, {"files": [orders_file], "program": WEST}, 1, 1),
        (WEST, {"table": ORDERS, "program": "60 + 950"}, 1, 0),
        ("60 + 950", {"table": ORDERS, "program": WEST}, 1, 0),
        (WEST.replace("West", "East"), {"table": ORDERS, "program": WEST}, 0, 0),
        ('count([Late] = "No", [Region] = "East")', {"table": ORDERS, "program": by_two}, 1, 1),
        (f"{WEST} - {by_two}", {"table": ORDERS, "program": f"{by_two} - {WEST}"}, 0, 0),
        ("count_by([Late])", {"table": ORDERS, "answer": {"No": 4, "Yes": 2}}, 1, 0),
        ("sum([Profit])", {"table": ORDERS, "answer": 1010}, 0, 0),
    ]
    execution, program = (load_metric(f"{name}_accuracy", "jsonl") for name in ("execution", "program"))
    for predicted, reference, *expected in cases:
        found = [
            one.compute(predictions=[predicted], references=[reference]).popitem()[1] for one in (execution, program)
        ]
        assert [value or 0 for value in found] == expected, (predicted, reference)


def test_a_pipelines_results_are_taken_as_they_are():
    results = [records_processor().refusal("unreadable"), result_of("Sales in the West?", WEST)]
    references = [{"table": ORDERS, "program": WEST}] * 2
    assert figure("execution_accuracy", results, references) == {"execution_accuracy": 0.5}
    assert figure("top_k_accuracy", results, references, k=2) == {"top_2_any_hit": 0.5, "top_2_contains_gold": 0.5}


def test_what_the_rules_cannot_judge_is_an_error():
    operators = ["double(x) = 2 * x"]
    assert figure("execution_accuracy", ["double(4)"], [8], operators=operators) == {"execution_accuracy": 1}
    assert figure("program_accuracy", ["double(4)"], ["double(4)"], operators=operators) == {"program_accuracy": 1}
    for name, prediction, reference, message in [
        ("execution_accuracy", "double(4)", 8, "prediction 1 is in no known language: unknown operator 'double'"),
        ("program_accuracy", "2 * 4", "double(4)", "reference 1 cannot be read"),
        ("top_k_accuracy", ["2 * 4", "g_double(n0)"], "2 * 4", "no known language"),
        ("execution_accuracy", WEST, 1010, "needs a table or files"),
    ]:
        with pytest.raises(ValueError, match=message):
            figure(name, [prediction], [reference])


def test_the_reader_recognises_a_programs_language(tmp_path):
    programs = ['count([Name] = "Lee, Ann")', 'which_max({"North": 17, "South": 23})', "[9 - 4] / 4"]
    path = write(tmp_path / "own.jsonl", [{"question": "?", "program": program} for program in programs])
    read = [row["program"] for row in registry.read_rows("jsonl", path)]
    assert read == [*programs[:2], "subtract(const_9, const_4), divide(#0, const_4)"]
    rows = [{"program": "sum([Sales], [Region] = )"}, {"view": "sql"}, {"view": "statements", "program": WEST}]
    with pytest.raises(ValueError, match="(?s)line 1: expected.*line 2: its view is 'sql'.*line 3: unknown operator"):
        list(registry.read_rows("jsonl", write(tmp_path / "bad.jsonl", [{"question": "?"} | row for row in rows])))


def test_a_file_about_records_is_learned(tmp_path, orders_file, capsys):
    start = tiny_model(records_processor(), **CPU_OPTIONS)
    modeling_elastic.NumericalReasoningPipeline(model=start, processor=records_processor()).save_pretrained(
        tmp_path / "m"
    )
    rows = [
        {"question": "Sales in the West?", "files": ["orders.csv"], "program": WEST},
        {"question": "How many orders?", "table": ORDERS, "program": "count()", "view": "records"},
    ]
    entries = [{"dataset": "jsonl", "file": str(write(tmp_path / "own.jsonl", rows))}]
    settings = {"model": tmp_path / "m", "train_data": [entries[0] | {"perturb": 0.2}], "dev_data": entries}
    settings |= {"made_up_questions": 0, "keep_start": 0.0, "num_train_epochs": 40, "learning_rate": 1e-2}
    settings |= {"per_device_train_batch_size": 2, "use_cpu": True}
    (scores,) = modeling_elastic.train("finetune", output_dir=tmp_path / "run", **settings).values()
    assert "0 of 2 gold programs are out of reach" in capsys.readouterr().err
    assert (scores["execution_accuracy"], scores["program_accuracy"]) == (1, 1)


def test_a_registered_data_set_is_read_trained_on_and_scored(tmp_path):
    def read_quiz(path):
        for line in Path(path).read_text().splitlines():
            question, program = line.split(" | ")
            yield {"question": question, "program": program}

    modeling_elastic.register_dataset("quiz", read_quiz)
    path = tmp_path / "quiz.txt"
    path.write_text("Add 31 and 17. | 31 + 17\nTake 17 from 31. | 31 - 17")
    predictions = [{"id": number, "predicted": "17 + 31"} for number in (1, 2)]
    assert score("quiz", registry.read_dataset("quiz", path), predictions)["execution_accuracy"] == 0.5
    settings = {"model": TINY, "dataset": "quiz", "train_file": path, "holdout": 0.5, "made_up_questions": 0}
    scores = modeling_elastic.train("finetune", output_dir=tmp_path / "run", max_steps=1, use_cpu=True, **settings)
    assert scores["quiz.txt:heldout"]["total"] == 1
    with pytest.raises(ValueError, match="already is a data set called finqa"):
        modeling_elastic.register_dataset("finqa", read_quiz)
