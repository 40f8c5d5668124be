import json

import openpyxl
import pytest
from shown_results import StandIn

from modeling_elastic.cli.options import page_numbers

REVENUE = "What was revenue in 2023?"


@pytest.fixture
def folder(tmp_path, monkeypatch, scripted_default):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "reports").mkdir()
    for name, revenue in (("a.csv", 5735), ("c.csv", 812)):
        (tmp_path / "reports" / name).write_text(f",2024,2023\nRevenue,5829,{revenue}\nCosts,3412,398\n")
    for name in ("b.xlsx", "~$b.xlsx", "notes.docx"):
        (tmp_path / "reports" / name).write_bytes(b"PK\x03\x04")
    (tmp_path / "list.txt").write_text(f"\ufeff{REVENUE}\r\n\r\n{'?' * 3000}\r\nWhat were costs in 2024?\r\n", "utf-8")
    return tmp_path


def test_each_file_is_asked_and_a_bad_file_or_question_costs_only_its_rows(command, folder):
    for _ in range(2):  # The second time, the folder holds the answers of the first.
        status, out, err = command(
            "ask", "--questions", "list.txt", "--each", "reports", "--output", "reports/out.xlsx"
        )
    assert (status, out) == (0, "")
    assert "notes.docx" in err
    assert "4 answered, 0 declined, 5 failed" in err
    book = openpyxl.load_workbook(folder / "reports" / "out.xlsx")
    assert [row[1:] for row in book["By file"].values] == [
        ("reports/a.csv", "reports/b.xlsx", "reports/c.csv"),
        (5735, "No answer", 812),
        ("No answer",) * 3,
        (3412, "No answer", 3412),
    ]
    header, *rows = book["Answers"].values
    reasons = [row[header.index("Reason")] for row in rows]
    assert "past the limit" in reasons[1]
    assert all("b.xlsx" in reason for reason in reasons[3:6])


def test_files_are_asked_together_without_the_bad_one(command, folder):
    (folder / "list.jsonl").write_text(json.dumps({"id": "q1", "question": REVENUE, "owner": "me"}) + "\n{oops\n")
    _, out, err = command("ask", "reports/a.csv", "reports/b.xlsx", "--questions", "list.jsonl", "--json")
    bad_file, answered, bad_line = json.loads(out)
    assert (bad_file["file"], bad_file["answer"]) == ("reports/b.xlsx", None)
    assert (answered["id"], answered["answer"], answered["file"]) == ("q1", 5735, "reports/a.csv")
    assert "without reports/b.xlsx" in answered["notes"][-1]
    assert bad_line["error"].startswith("Line 2 of list.jsonl")
    assert "not used: owner" in err


def test_one_question_of_each_file_is_printed_a_line_each(command, folder):
    out = command("ask", REVENUE, "--each", "reports/a.csv", "reports/c.csv")[1]
    assert [line.split("\t")[:3] for line in out.splitlines()] == [
        ["reports/a.csv", REVENUE, "5,735"],
        ["reports/c.csv", REVENUE, "812"],
    ]


def test_a_sheet_is_chosen_and_one_answer_is_saved(command, folder):
    book = openpyxl.Workbook()
    for name, revenue in (("Plan", 700), ("Actual", 650)):
        sheet = book.create_sheet(name)
        for row in (["", 2024, 2023], ["Revenue", 900, revenue], ["Costs", 400, 300]):
            sheet.append(row)
    book.save("model.xlsx")
    assert command("ask", REVENUE, "model.xlsx", "--sheet", "Actual", "--output", "out.json")[0] == 0
    (row,) = json.loads((folder / "out.json").read_text())
    assert (row["answer"], row["spreadsheet_formula"]) == (650, "=Actual!C2")


def test_an_interrupted_list_keeps_the_old_file_and_the_answers_so_far(command, folder, monkeypatch):
    monkeypatch.setattr("modeling_elastic.cli.conversation.Models.answerer", lambda self, name: StandIn())
    (folder / "list.txt").write_text("growth\nfault\ninterrupt\n")
    (folder / "out.json").write_text("old")
    assert command("ask", "--questions", "list.txt", "reports/a.csv", "--output", "out.json")[0] == 130
    assert (folder / "out.json").read_text() == "old"
    assert [row["display"] for row in json.loads((folder / "out.partial.json").read_text())] == ["1.64%", "No answer"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "Give a question"),
        (["--questions", "none.txt"], "cannot read none.txt"),
        (["--questions", "list.txt", "--each"], "--each needs files"),
        (["--questions", "list.txt", "reports/b.xlsx"], "b.xlsx is not a readable"),
        ([REVENUE, "reports/a.csv", "--output", "reports/a.csv"], "one of the inputs"),
        (["--questions", "list.txt", "reports/a.csv", "--glossary", "reports/c.csv"], "The glossary reports/c.csv"),
        ([REVENUE, "reports/a.csv", "--pages", "5-2"], "Cannot read the pages"),
        (["--questions", "list.txt", "reports/a.csv", "--threshold", "38"], "from 0 to 1"),
    ],
)
def test_a_mistake_gets_one_message(command, folder, words, message):
    status, out, err = command("ask", *words)
    assert (status, out) == (2, "")
    assert message in err


def test_pages_are_numbers_and_ranges():
    assert page_numbers("52-54, 3,53") == [3, 52, 53, 54]
