import doctest
import json
import runpy
import shutil
from pathlib import Path

import evaluate
import pytest
from huggingface_hub import SpaceCard

from modeling_elastic.metrics.evaluation import METRICS, load_metric, metric_path


@pytest.fixture(autouse=True)
def private_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(evaluate.config, "HF_METRICS_CACHE", tmp_path)


@pytest.mark.parametrize("name", METRICS)
def test_the_example_on_each_card_runs(name):
    card = (Path(metric_path(name)) / "README.md").read_text(encoding="utf-8").replace("```", "\n")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(card, {}, name, None, 0))
    assert results.attempted > 2 and results.failed == 0


def test_batches_of_mixed_notation_keep_full_precision():
    metric = evaluate.load(metric_path("execution_accuracy"))
    metric.add(prediction=["divide(", "1000000", "3", ")", "EOF"], reference=333333.33333)
    metric.add_batch(predictions=["greater(2, 1)", "1 / 0"], references=["yes", {"answer": 0, "other": 1}])
    metric.add(prediction="table_sum(fees, none)", reference={"table": [["fees", "1", "2"]], "answer": "3.0"})
    assert metric.compute() == {"execution_accuracy": 0.75}


def test_mistakes():
    with pytest.raises(ValueError, match="unknown metric"):
        load_metric("bleu")
    with pytest.raises(ValueError, match="unknown data set"):
        load_metric("program_accuracy", "drop")
    with pytest.raises(ValueError, match="2 predictions for 1 references"):
        load_metric("program_accuracy").compute(predictions=["1", "2"], references=["lookup(1)"])
    with pytest.raises(ValueError, match="not a list of programs"):
        load_metric("top_k_accuracy").compute(predictions=["add(1, 2)"], references=["add(1, 2)"])


def test_the_three_combine():
    combined = evaluate.combine([metric_path(name) for name in METRICS])
    gold = {"program": "subtract(9, 4)", "answer": 5}
    combined.add(prediction={"predicted": "add(1, 4)", "candidates": ["add(1, 4)", "subtract(9, 4)"]}, reference=gold)
    combined.add_batch(predictions=[{"predicted": "add(9, 4)", "candidates": ["add(9, 4)"]}], references=[gold])
    expected = {"execution_accuracy": 0.5, "program_accuracy": 0, "top_2_any_hit": 0.5, "top_2_contains_gold": 0.5}
    assert combined.compute(k=2) == expected


@pytest.mark.parametrize(("name", "figure"), list(zip(METRICS, (0, 0, 1), strict=True)))
def test_each_folder_is_a_space_whose_page_computes(name, figure, tmp_path):
    pytest.importorskip("gradio", reason="the demo extra is not installed")
    space = Path(shutil.copytree(metric_path(name), tmp_path / "space" / name))
    card = SpaceCard.load(space / "README.md").data
    assert card.sdk == "gradio" and "elastic-reasoner" in (space / "requirements.txt").read_text().splitlines()
    page = runpy.run_path(str(space / card.app_file))["build_widget"](name)
    dataset, predictions, references = (field.value for field in page.input_components)
    figures = page.fn(dataset, predictions, references)
    assert set(figures.values()) == {figure}
    assert (
        evaluate.load(str(space)).compute(predictions=json.loads(predictions), references=json.loads(references))
        == figures
    )
    assert "2 predictions for 1 references" in page.fn(dataset, "[[], []]", references)["error"]
