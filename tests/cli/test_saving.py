import csv
import json

import openpyxl
import pytest
from shown_results import amount, breakdown, declined, growth

from modeling_elastic.cli.conversation import Turn
from modeling_elastic.cli.output.saving import check_output, save

LIKE_FORMULAS = ["=1+1", "+1", "-2+3", "@SUM(A1)"]


def saved_sheets(tmp_path, turns, files=0):
    save(turns, tmp_path / "answers.xlsx", files)
    return openpyxl.load_workbook(tmp_path / "answers.xlsx")


def records(sheet):
    header, *rows = sheet.iter_rows()
    return [{name.value: cell for name, cell in zip(header, row, strict=True)} for row in rows]


@pytest.mark.parametrize(
    ("result", "number_format"),
    [
        (growth(), "#,##0.00%"),
        (amount(), '"$"#,##0" million"'),
        (amount(5.2, unit={"currency": "CHF", "scale": 1.0}), '"CHF "#,##0.00'),
        (amount(1.5, display="1.5%", unit={}), '#,##0.0"%"'),
        (amount(0.00123, unit=None), "#,##0.00000"),
    ],
)
def test_an_answer_is_a_number_whose_format_shows_its_unit(tmp_path, result, number_format):
    (row,) = records(saved_sheets(tmp_path, [Turn("Q?", result)])["Answers"])
    assert (row["Answer"].value, row["Answer"].number_format) == (result["answer"], number_format)


def test_a_row_has_its_sources_or_the_reason_for_none(tmp_path):
    turns = [Turn("Growth?", growth(), "income.csv"), Turn("In 2019?", declined()), Turn("By region?", breakdown())]
    book = saved_sheets(tmp_path, turns)
    answered, refused, _ = ({name: cell.value for name, cell in row.items()} for row in records(book["Answers"]))
    assert answered["Sources"] == "5,829 (Revenue, 2024) in income.csv, B2\n5,735 (Revenue, 2023) in income.csv, C2"
    assert (answered["File"], answered["Formula"], answered["Confidence"]) == (
        "income.csv",
        "(5829 - 5735) / 5735",
        0.97,
    )
    assert (refused["Answer"], refused["Reason"]) == (None, "The period is not in the input.")
    assert {row["Label"].value: row["Value"].value for row in records(book["Breakdowns"])} == breakdown()["answer"]
    assert list(book["Tables"].values)[:3] == [("By region?", None), ("Region", "Total of Sales"), ("West", 4225)]


def test_the_grid_has_questions_down_and_files_across(tmp_path):
    results = iter([amount(1.0), amount(2.0), declined(), amount(4.0)])
    turns = [Turn(question, next(results), file) for file in ("a.csv", "b.csv") for question in ("One?", "Two?")]
    grid = list(saved_sheets(tmp_path, turns, files=2)["By file"].values)
    assert grid == [("Question", "a.csv", "b.csv"), ("One?", 1, "No answer"), ("Two?", 2, 4)]


def test_users_text_stays_text(tmp_path):
    turns = [Turn(text, breakdown({text: 1.0}, notes=["\x00"]), text, id=text) for text in [*LIKE_FORMULAS, "#N/A"]]
    book = saved_sheets(tmp_path, [*turns, Turn("Growth?", growth())], files=1)
    assert {cell.data_type for sheet in book for row in sheet.iter_rows() for cell in row} == {"s", "n"}
    assert [row["Question"].value for row in records(book["Answers"])][:4] == LIKE_FORMULAS

    save([*turns[:4], Turn("Café?", amount(-94.0))], tmp_path / "answers.csv")
    *rows, last = csv.DictReader((tmp_path / "answers.csv").read_text("utf-8-sig").splitlines())
    assert [(row["Question"], row["File"]) for row in rows] == [(f"'{text}",) * 2 for text in LIKE_FORMULAS]
    assert (last["Question"], last["Answer"], last["Spreadsheet formula"]) == ("Café?", "-94", "'=(B2-C2)/C2")


def test_json_holds_the_whole_result(tmp_path):
    save([Turn("Growth?", growth(), "income.csv", id=7)], tmp_path / "new" / "answers.json")
    (row,) = json.loads((tmp_path / "new" / "answers.json").read_text())
    assert row == {"id": 7, "question": "Growth?", "file": "income.csv"} | growth()


@pytest.mark.parametrize(
    ("name", "message"),
    [("a.txt", "End its name in"), ("in.csv", "one of the inputs"), ("in.csv/a.csv", "Cannot write")],
)
def test_a_bad_output_is_refused(tmp_path, name, message):
    (tmp_path / "in.csv").write_text("x")
    with pytest.raises(ValueError, match=message):
        check_output(str(tmp_path / name), [str(tmp_path / "in.csv"), None])


def test_a_full_disk_is_an_error_of_the_system_and_leaves_no_file(tmp_path):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, before[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            save([Turn("Q?", growth())] * 50, tmp_path / "answers.xlsx")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert not list(tmp_path.iterdir())
