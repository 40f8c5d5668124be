import json
import random
import re
import shlex
import subprocess
import sys

import pytest
import torch
from conftest import ROOT
from safetensors.torch import load_file
from tiny import STORES
from tiny_runs import TINY

import modeling_elastic
from modeling_elastic.processing.readers.datasets.printed_answers import PrintedAnswer
from modeling_elastic.training.explanations import Atom, Puzzle, weigh
from modeling_elastic.training.from_answers import AnswerSearch
from modeling_elastic.training.sources import Source
from modeling_elastic.training.trainer import ProgramTrainer

FINQA = modeling_elastic.get_language("finqa")


def puzzle(values, answer):
    atoms = [Atom(str(value), float(value), 1.0, f"row {index:02}") for index, value in enumerate(values)]
    return Puzzle(FINQA, PrintedAnswer.parse(answer), atoms, [], {})


def write_rows(path, rows):
    path.write_text("\n".join(row if isinstance(row, str) else json.dumps(row) for row in rows))
    return path


@pytest.mark.parametrize(
    "formula",
    [
        "{3} / {17}",
        "({0} - {19}) / {5}",
        "({1} + {2}) / ({7} - {9})",
        "{4} - {6} * {8} / {11}",
        "{2} / ({3} * {4} + {5})",
    ],
)
def test_three_steps_over_twenty_numbers_are_found(formula):
    values = random.Random(0).sample(range(1000, 9000), 20)
    value = FINQA.execute(formula.format(*values))
    task = puzzle(values, f"{value:.14f}"[:16])
    found = task.explanations()
    assert all(task.is_solved_by(explanation.program) for explanation in found)
    used = {operand for step in found[0].program for operand in step.operands if operand[0] != "#"}
    assert used == set(re.findall(r"\d+", formula.format(*values)))


def test_a_recipe_that_explains_many_rows_beats_shorter_lucky_programs():
    rng = random.Random(0)
    tables = [rng.sample(range(20, 200), 6) for _ in range(24)]
    rows = [puzzle(values, f"{(values[0] + values[1]) / values[2]:.1f}").explanations() for values in tables]
    true = "divide(add(row 00|row 01)|row 02)"
    assert sum(row[0].recipe != true for row in rows) >= 6  # Alone, many rows would be explained by luck.
    assert [row[0].recipe for row in weigh(rows)] == [true] * 24


def test_the_same_search_serves_the_geometry_model():
    reasoner = modeling_elastic.load(TINY.parent / "gaps-1")
    rows = [
        {"question": f"In △ABC, ∠A = {a}°, ∠B = {b}°. Find ∠C.", "answer": str(180 - a - b), "program": ""}
        | {"language": "unigeo-calculation"}
        for a, b in [(61, 72), (33, 44), (27, 101), (52, 19), (83, 41)]
    ]
    search = AnswerSearch(reasoner.processor, [Source("rows", rows, dataset="unigeo-calculation")])
    assert search.label(reasoner.model) == "0 of 5 rows with only an answer have no program"
    language = modeling_elastic.get_language("unigeo-calculation")
    assert [language.execute(row["program"], numbers=[10, 25]) for row in rows] == [145] * 5


def test_bad_rows_are_reported_by_line_before_training(tmp_path, command):
    rows = [
        {"question": "Sum?", "answer": 3},
        "{oops",
        {"question": "Sum?"},
        {"question": "Sum?", "program": "cagr(1, 2)"},
    ]
    words = ["--train_file", write_rows(tmp_path / "rows.jsonl", rows), "--output_dir", tmp_path / "run"]
    status, _, err = command("train", "finetune", "--model", TINY, *words)
    assert (status, re.findall(r"line (\d):", err)) == (2, ["2", "3", "4"])
    assert not (tmp_path / "run").exists()


def test_programs_and_answers_mix_and_a_resumed_run_keeps_its_programs(tmp_path, capsys, monkeypatch):
    def double(value):
        return 2 * value

    rows = [
        {"question": "North and South together?", "table": STORES, "answer": "40"},
        {"question": "North's share of West?", "table": STORES, "answer": "36.2%"},
        {"question": "East less North?", "table": STORES, "program": "31 - 17"},
        {"question": "Twice East?", "table": STORES, "program": "double(31)"},
        {"question": "Distance to the sun?", "table": STORES, "answer": "149,597,870.73912"},
    ]
    settings = {"model": TINY, "train_file": write_rows(tmp_path / "rows.jsonl", rows), "operators": [double]}
    settings |= {"holdout": 0.0, "made_up_questions": 0, "num_train_epochs": 12, "save_steps": 5, "use_cpu": True}
    modeling_elastic.train("finetune", output_dir=tmp_path / "whole", **settings)
    report = capsys.readouterr().err
    assert "1 of 3 rows with only an answer have no program" in report
    assert "in line 5" in report
    programs = json.loads((tmp_path / "whole" / "programs-8.json").read_text())
    assert sorted(FINQA.execute(program) for program in programs if program) == pytest.approx([17 / 47, 40])

    settings["dataloader_num_workers"] = 1  # A worker must not go on with the first programs.
    step = ProgramTrainer.training_step
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(
            ProgramTrainer, "training_step", lambda self, *a: step(self, *a) if self.state.global_step < 7 else 1 / 0
        )
        modeling_elastic.train("finetune", output_dir=tmp_path / "broken", **settings)
    modeling_elastic.train("finetune", output_dir=tmp_path / "broken", **settings)
    weights = [load_file(tmp_path / name / "model.safetensors") for name in ("whole", "broken")]
    torch.testing.assert_close(*weights, atol=0, rtol=0)
    assert "without workers" in capsys.readouterr().err


def test_the_tutorial(tmp_path, command, monkeypatch):
    page = (ROOT / "docs" / "your-domain.md").read_text().split("\n## ")[1]
    make, train, ask = (
        shlex.split(block.replace("\\\n", "")) for block in re.findall(r"```sh\n(.*?)```", page, re.DOTALL)
    )
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    subprocess.run([sys.executable, *make[1:]], check=True)
    status, out, err = command(*train[1:])
    (scores,) = json.loads(out).values()
    assert (status, scores["before"]["execution_accuracy"]) == (0, 0)
    assert scores["execution_accuracy"] >= 0.8
    assert "0.0% before" in err
    assert json.loads(command(*ask[1:], "--json")[1])["program"] == "drift(6050, 5000)"
