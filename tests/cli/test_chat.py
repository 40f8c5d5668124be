import io
import json
import re
from functools import wraps

import pytest
from conftest import ROOT
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput
from rich.console import Console
from shown_results import DIFFERENCE, INCOME, StandIn, breakdown, declined, growth
from statements import statement_processor
from tiny import tiny_model

from modeling_elastic import NumericalReasoningPipeline
from modeling_elastic.cli.conversation import Conversation
from modeling_elastic.cli.overview import describe, offer_questions
from modeling_elastic.cli.prompt import Chat

CTRL_A, CTRL_C, CTRL_D = "\x01", "\x03", "\x04"


def chat(keys):
    """What the model was asked after the opening, and what was shown, when these keys are pressed."""
    model, console = StandIn(), Console(file=io.StringIO(), width=120)
    with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()):
        keyboard.send_text(keys + CTRL_D)
        Chat(Conversation({"table": [INCOME]}, "income.csv"), console=console).run(model, interactive=True)
    return [(one["question"], one["history"]) for one in model.asked if "history" in one], console.file.getvalue()


def test_follow_ups_carry_the_questions_before_them_until_a_new_topic():
    asked, _ = chat("growth\r2023\r/new\rcosts\r")
    assert asked == [("growth", None), ("2023", ["growth"]), ("costs", None)]


def test_a_suggestion_and_another_candidate_are_picked_by_number():
    asked, shown = chat("in 2019\r1\r/others\r1\rand costs?\r")
    picked = {"question": "What was revenue in 2023?", "program": DIFFERENCE["program"]}
    assert asked[1:] == [(picked["question"], ["in 2019"]), ("and costs?", ["in 2019", picked])]
    assert "94  (your choice)" in shown


def test_it_survives_bad_questions_and_ctrl_c_and_edits_lines():
    asked, shown = chat(f"{'?' * 2001}\rfault\rinterrupt\r/nothing\rhalf a th{CTRL_C}growth\rcosts{CTRL_A}and \r")
    assert asked[-2:] == [("growth", None), ("and costs", ["growth"])]
    for message in ("past the limit", "A fault in elastic-reasoner", "Stopped.", "no command /nothing"):
        assert message in shown


def test_later_answers_join_a_saved_conversation(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "answers.xlsx").write_text("of another day")
    chat("growth\r/save\r/save my answers.json\rin 2019\r")
    assert [row["question"] for row in json.loads((tmp_path / "my answers.json").read_text())] == ["growth", "in 2019"]
    assert (tmp_path / "answers.xlsx").read_text() == "of another day"
    assert (tmp_path / "answers-2.xlsx").exists()


@pytest.mark.parametrize(
    ("result", "offers"),
    [
        (
            growth(),
            [
                "What was Revenue in 2024?",
                "By what percentage did Revenue change from 2023 to 2024?",
                "What was the average of Revenue over all periods?",
            ],
        ),
        (growth(confidence=0.5), []),
        (growth(answer="2024"), []),
        (declined(), []),
    ],
)
def test_a_question_is_offered_only_if_it_is_surely_answered_from_its_own_row(result, offers):
    assert offer_questions(lambda inputs: result, {"table": [INCOME]}) == offers


def test_a_list_of_records_gets_questions_about_groups():
    orders = [["Region", "Sales"], *([region, number] for number in range(50) for region in ("West", "East"))]
    result = breakdown() | {"evidence": [{"column": "Region"}, {"column": "Sales"}]}
    assert (
        offer_questions(lambda inputs: result, {"table": [{"rows": orders}]})[0] == "What is the total Sales by Region?"
    )


def test_the_overview_names_sheets_periods_and_columns():
    orders = [["Region", "Product", "Sales"], *(["West", f"Desk {number}x", number] for number in range(1200))]
    tables = [INCOME | {"file": "m.xlsx", "sheet": "P&L"}, {"rows": orders, "file": "m.xlsx", "sheet": "Orders"}]
    assert describe({"table": tables, "context": [{"text": "A good year.", "file": "letter.txt"}]}) == [
        ("m.xlsx, P&L", "2 rows. Periods: 2023, 2024. Rows: Revenue, Costs"),
        ("m.xlsx, Orders", "1,200 rows. Columns: Region, Product, Sales"),
        ("letter.txt", "3 words of text"),
    ]


def test_the_command_offers_a_question_and_answers_it(command, starter, monkeypatch, tmp_path):
    monkeypatch.setattr("modeling_elastic.loading.load", lambda model, **options: starter(model))
    monkeypatch.setattr("sys.stdin", io.StringIO("1\nWhat was net income in 2023?\n"))
    status, out, err = command("chat", ROOT / "examples" / "income.csv", "none.csv", "--output", tmp_path / "out.json")
    assert (status, "Left out: cannot read none.csv" in err) == (0, True)
    assert re.search(r"1 +What was Revenue in 2024\?", out)
    assert [row["answer"] for row in json.loads((tmp_path / "out.json").read_text())] == [5829, 540]


def test_the_pipeline_takes_the_history_with_its_pick_and_the_glossary(command, monkeypatch, tmp_path):
    processor = statement_processor()
    reasoner = NumericalReasoningPipeline(model=tiny_model(processor), processor=processor)
    monkeypatch.setattr("modeling_elastic.loading.load", lambda model, **options: reasoner)
    monkeypatch.setattr("sys.stdin", io.StringIO("takings in 2024\n/others\n1\nand the year before?\n"))
    prepared, prepare = [], processor.prepare
    monkeypatch.setattr(
        processor, "prepare", wraps(prepare)(lambda **inputs: prepared.append(inputs) or prepare(**inputs))
    )
    (tmp_path / "ours.yaml").write_text("revenue: {also: [takings]}")
    options = ["--glossary", tmp_path / "ours.yaml", "--output", tmp_path / "out.json"]
    command("chat", ROOT / "examples" / "income.csv", *options)
    picked, follow_up = json.loads((tmp_path / "out.json").read_text())
    assert (picked["picked"], follow_up.get("error")) == (True, None)
    assert prepared[-1]["glossary"] == {"revenue": {"also": ["takings"]}}
    assert [turn.candidate.answer for turn in prepared[-1]["history"]] == [picked["answer"]]
