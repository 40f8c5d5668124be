import json
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest
from conftest import ROOT
from tiny import REPORT_ROWS, TABLE
from tiny_runs import TINY, launch_two_processes

import modeling_elastic
from modeling_elastic.predictions import write_predictions

GROWTH = "By what percentage did revenue grow in 2024?"
INCOME = ROOT / "examples" / "income.csv"

pytestmark = pytest.mark.usefixtures("scripted_default")


def write_finqa(path, count=1, **labels):
    page = {"pre_text": ["Sales rose ."], "post_text": [], "table": TABLE, "qa": {"question": GROWTH, **labels}}
    path.write_text(json.dumps([{"id": f"page-{index}", **page} for index in range(count)]))
    return path


def test_help_does_not_import_torch():
    command = [sys.executable, "-X", "importtime", "-m", "modeling_elastic.cli", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "predict" in done.stdout
    assert not {"torch", "transformers"} & {line.split("|")[-1].strip() for line in done.stderr.splitlines()}


def test_ask_shows_the_answer_the_formula_and_the_cells(command):
    status, out, _ = command("ask", GROWTH, INCOME)
    assert status == 0
    for part in ("1.64%", "(5829 - 5735) / 5735", "=(B2-C2)/C2", "[5,829]", "income.csv"):
        assert part in out


def test_ask_reads_several_files_and_takes_options_between_them(command, tmp_path):
    (tmp_path / "note.txt").write_text("The company had 1,250 employees in 2024 and 1,100 employees in 2023.")
    _, out, _ = command(
        "ask", "What was the change in employees from 2023 to 2024?", INCOME, "--json", tmp_path / "note.txt"
    )
    result = json.loads(out)
    assert (result["answer"], Path(result["evidence"][0]["file"]).name) == (150, "note.txt")


def test_ask_picks_the_starter_by_the_kind_of_input(command):
    problem = "Mia buys 6 boxes with 12 eggs in each box. How many eggs does she have?"
    assert json.loads(command("ask", problem, "--json")[1])["answer"] == 72
    angle = ["In △ABC, ∠A = 60°, ∠B = 70°. Find ∠C.", ROOT / "examples" / "triangle.png", "--choices", 30, 40, 50, 60]
    assert json.loads(command("ask", *angle, "--json")[1])["answer"] == 50


@pytest.mark.parametrize(
    ("content", "answer"),
    [(",2024,2023\nRevenue,5829,5735\nCosts,3412\n", pytest.approx(94 / 5735)), ("It was a good year.", None)],
)
def test_a_ragged_table_and_a_text_without_numbers(command, tmp_path, content, answer):
    (tmp_path / "input.txt").write_text(content)
    status, out, _ = command("ask", GROWTH, tmp_path / "input.txt", "--json")
    assert (status, json.loads(out)["answer"]) == (0, answer)


@pytest.mark.parametrize(
    ("name", "content"),
    [("missing.csv", None), ("empty.csv", b""), ("broken.xlsx", b"PK\x03\x04"), ("broken.png", b"x")],
)
def test_a_bad_file_exits_2_with_its_name(command, tmp_path, name, content):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    status, out, err = command("ask", GROWTH, tmp_path / name)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert name in err


def test_predictions_need_no_labels_and_can_be_scored(command, tmp_path):
    labelled = write_finqa(tmp_path / "dev.json", program="subtract(5829, 5735), divide(#0, 5735)", exe_ans=0.01639)
    for data in (write_finqa(tmp_path / "bare.json"), labelled):
        assert command("predict", "--dataset", "finqa", "--data", data, "--output", data.with_suffix(".out"))[:2] == (
            0,
            "",
        )
    assert (tmp_path / "bare.out").read_text() == (tmp_path / "dev.out").read_text()
    (row,) = json.loads((tmp_path / "bare.out").read_text())
    assert (
        row["predicted"]
        == row["candidates"][0]
        == ["subtract(", "5829", "5735", ")", "divide(", "#0", "5735", ")", "EOF"]
    )
    scores = command(
        "score", "--dataset", "finqa", "--data", labelled, "--predictions", tmp_path / "bare.out", "--json"
    )
    assert json.loads(scores[1])["execution_accuracy"] == 1


def test_two_processes_predict_each_question_once_and_in_order(command, tmp_path):
    rows = [{"id": str(index), **REPORT_ROWS[index % 3]} for index in range(261)]
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    words = ["predict", "--dataset", "jsonl", "--data", tmp_path / "rows.jsonl", "--model", TINY, "--num-beams", 1]
    command(*words, "--output", tmp_path / "one.json")
    launch_two_processes("-m", "modeling_elastic.cli", *words, "--output", tmp_path / "two.json")
    one, two = (
        [(row["id"], row["predicted"]) for row in json.loads((tmp_path / f"{name}.json").read_text())]
        for name in ("one", "two")
    )
    assert two == one
    assert [id_ for id_, _ in two] == [row["id"] for row in rows]


def test_an_interrupted_prediction_keeps_the_old_file(tmp_path):
    def rows():
        yield from ({"id": str(index), **REPORT_ROWS[0]} for index in range(130))
        raise KeyboardInterrupt

    (tmp_path / "out.json").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write_predictions(modeling_elastic.load(TINY), rows(), 200, tmp_path / "out.json", 1, None)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out.json", "old")]


def test_prediction_memory_does_not_grow_with_the_data(tmp_path, monkeypatch):
    monkeypatch.setattr("modeling_elastic.predictions._ROWS_A_PROCESS", 8)
    reasoner, peaks = modeling_elastic.load(TINY), []
    for count in (16, 160):
        rows = ({"id": f"{index:>20000}", **REPORT_ROWS[0]} for index in range(count))
        tracemalloc.start()
        write_predictions(reasoner, rows, count, tmp_path / "out.json", 1, None)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.5 * peaks[0]
