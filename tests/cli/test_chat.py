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
from scripted import scripted_reasoner
from shown_results import DIFFERENCE, INCOME, StandIn, breakdown, declined, growth
from statements import statement_processor
from tiny import tiny_model

from modeling_elastic import NumericalReasoningPipeline
from modeling_elastic.cli.conversation import Conversation
from modeling_elastic.cli.overview import describe, offer_questions
from modeling_elastic.cli.prompt import Chat

CTRL_A, CTRL_C, CTRL_D = "\x01", "\x03", "\x04"


def chat(keys, **options):
    """What the model was asked after the opening, and what was shown, when these keys are pressed."""
    model, console = StandIn(), Console(file=io.StringIO(), width=120)
    with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()):
        keyboard.send_text(keys + CTRL_D)
        Chat(Conversation({"table": [INCOME]}, "income.csv"), console=console, **options).run(model, interactive=True)
    chat.last = model.asked[-1]
    asked = [(one["question"], one["history"]) for one in model.asked if "history" in one and "pick" not in one]
    return asked, console.file.getvalue()


def test_follow_ups_carry_the_questions_before_them_until_a_new_topic():
    asked, _ = chat("growth\r2023\r/new\rcosts\r")
    assert asked == [("growth", None), ("2023", ["growth"]), ("costs", None)]


def test_a_suggestion_and_another_candidate_are_picked_by_number():
    asked, shown = chat("in 2019\r2\r/others\r1\rand costs?\r")
    picked = {"question": "What was revenue in 2023?", "program": DIFFERENCE["program"]}
    assert asked[2:] == [(picked["question"], ["in 2019"]), ("and costs?", ["in 2019", picked])]
    assert "$94  (your choice)" in shown


def test_a_suggestion_that_would_be_refused_is_not_offered():
    _, shown = chat("in nowhere\r")
    assert "Did you mean" not in shown and re.search("The input holds +2019", shown)


def test_a_word_that_a_pick_settles_is_kept_for_later_questions(tmp_path):
    (path := tmp_path / "ours.yaml").write_text("# Ours\n")
    _, shown = chat("takings in 2019\r1\r1\rgrowth\r", glossary=str(path))
    assert re.search(r"It may be\n +1 +Revenue in 2024 minus Revenue in 2023 = \$94", shown)
    assert path.read_text() == "# Ours\nRevenue:\n  also: [takings]\n"
    assert chat.last["glossary"] == {"Revenue": {"also": ["takings"]}}


def test_a_typed_program_runs_and_a_mistake_comes_back_to_be_mended():
    asked, shown = chat("/run [Costs, 2024] *\r 2\rand 2023?\r/run\r * 100\r")
    assert "at character 16" in shown and "820  (your program)" in shown and "1.64%  (your program)" in shown
    assert asked == [("and 2023?", [{"question": "Costs in 2024 times 2", "program": "[Costs, 2024] * 2"}])]


def test_a_saved_list_gives_the_same_calculations_on_another_file(command, tmp_path):
    pack, june = tmp_path / "pack.jsonl", tmp_path / "june.csv"
    chat(f"growth\r/run [Costs, 2024] * 2\r/save {pack}\r")
    june.write_text(",2023,2024\nCosts,1,7\nRevenue,200,300\n")
    _, out, _ = command("ask", "--questions", pack, june)
    assert out.splitlines() == ["growth\t50%", "[Costs, 2024] * 2\t14"]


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


def test_a_column_called_total_is_not_asked_for_as_the_total_total():
    orders = [["Region", "Total"], *([region, number] for number in range(50) for region in ("West", "East"))]
    result = growth(evidence=[{"column": "Total"}])
    offers = offer_questions(lambda inputs: result, {"table": [{"rows": orders}]})
    assert offers == ["What is the sum of Total?", "What is the average of Total?"]


def test_the_overview_names_sheets_periods_and_columns():
    orders = [["Region", "Product", "Sales"], *(["West", f"Desk {number}x", number] for number in range(1200))]
    tables = [INCOME | {"file": "m.xlsx", "sheet": "P&L"}, {"rows": orders, "file": "m.xlsx", "sheet": "Orders"}]
    assert describe({"table": tables, "context": [{"text": "A good year.", "file": "letter.txt"}]}) == [
        ("m.xlsx, P&L", "2 rows. Periods: 2023, 2024. Rows: Revenue, Costs"),
        ("m.xlsx, Orders", "1,200 rows. Columns: Region, Product, Sales"),
        ("letter.txt", "3 words of text"),
    ]


def test_the_command_offers_a_question_and_answers_it(command, monkeypatch, tmp_path):
    monkeypatch.setattr("modeling_elastic.loading.load", lambda model, **options: scripted_reasoner())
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
    # The untrained model adds up a column, which is in doubt where one row is the sum of others.
    (tmp_path / "income.csv").write_text(",2024,2023\nRevenue,5829,5735\nWages,1605,1622\nRent,612,540\n")
    command("chat", tmp_path / "income.csv", *options)
    picked, follow_up = json.loads((tmp_path / "out.json").read_text())
    assert (picked["picked"], follow_up.get("error")) == (True, None)
    assert prepared[-1]["glossary"] == {"revenue": {"also": ["takings"]}}
    assert [turn.candidate.answer for turn in prepared[-1]["history"]] == [picked["answer"]]
