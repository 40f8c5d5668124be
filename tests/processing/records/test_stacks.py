"""Files and sheets with one header are one list."""

import duckdb
import openpyxl
import pytest

from modeling_elastic.processing.readers.files.inputs import with_files
from modeling_elastic.processing.records.doubts import doubt_about
from modeling_elastic.processing.records.execution.database import run, user_sql
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.records.view import RecordsView, lists_in

HEADER = ["Date", "Town", "Client", "Sales"]


def month(number, scale=1):
    towns = ["Hull", "York", "İzmir Port"]
    return [[f"2024-{number:02}-1{at}", town, "Ash", scale * (10 * number + at)] for at, town in enumerate(towns)]


def files(folder, **tables):
    for name, rows in tables.items():
        text = "".join(",".join(map(str, row)) + "\n" for row in rows)
        (folder / f"{name}.csv").write_text(text, encoding="utf-8")
    return [folder / f"{name}.csv" for name in tables]


def workbook(folder, hidden_row=0, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        if hidden_row:
            sheet.row_dimensions[hidden_row].hidden = True
    book.save(folder / "book.xlsx")
    return [folder / "book.xlsx"]


def read(paths, question="total sales"):
    return lists_in(RecordsView.read(question, with_files({}, paths)["table"], None, None, True))


def answer(records, program):
    return doubt_about(records, RECORDS.parse(program)) or run(records, program)


@pytest.mark.parametrize(("save", "source"), [(files, "File"), (workbook, "Sheet")])
def test_each_part_is_read_as_it_is_printed_and_named_in_a_column(tmp_path, save, source):
    north = [["Sales in the north"], HEADER, *month(1), ["Total", "", "", 33]]
    south = [row[::-1] for row in [[name.upper() for name in HEADER], *month(2)]]
    (whole,) = read(save(tmp_path, North=north, South=south))
    assert answer(whole, "sum([Sales])") == 96
    assert answer(whole, f"sum_by([{source}], [Sales])") == {"North": 33, "South": 63}
    assert answer(whole, 'sum([Sales], [Town] has "İzmir")') == 34


def test_the_sql_runs_over_the_files_and_the_list_is_made_once(tmp_path):
    paths = files(tmp_path, sales_east=[HEADER, *month(1), ["Total", "", "", 33]], sales_west=[HEADER, *month(2)])
    (whole,), database = read(paths), duckdb.connect(config={"threads": 1})
    for path in paths:
        database.read_csv(path).create_view(path.stem)
    sql = user_sql(whole, RECORDS.parse("sum_by([File], [Sales])"))
    assert dict(database.execute(sql).fetchall()) == {"east": 33, "west": 63}
    assert read(paths)[0] is whole


def test_a_long_part_joins_a_short_one(tmp_path, monkeypatch):
    monkeypatch.setattr("modeling_elastic.processing.readers.files.long_lists.BULK_CELLS", 1000)
    (whole,) = read(files(tmp_path, a=[HEADER, *month(1) * 200], b=[HEADER, *month(2)]))
    assert answer(whole, "sum_by([File], [Sales])") == {"a": 6600, "b": 63}


@pytest.mark.parametrize(
    ("names", "second", "reason"),
    [
        (("Spring", "Year"), [*month(1), *month(2)], "rows in common"),
        (("Actual", "Budget"), month(1, 2), "Budget may not be meant to be added"),
    ],
)
def test_parts_that_are_no_shares_of_a_whole_are_not_added(tmp_path, names, second, reason):
    (whole,) = read(workbook(tmp_path, **{names[0]: [HEADER, *month(1)], names[1]: [HEADER, *second]}))
    assert reason in answer(whole, "sum([Sales])")
    assert reason in answer(whole, "count()")
    assert answer(whole, f'sum([Sales], [Sheet] = "{names[0]}")') == 33


def test_a_doubt_names_the_row_of_its_own_file(tmp_path):
    late = [HEADER, *month(2), ["2024-02-20", "Hull", "Ash", "5 or 6"]]
    (whole,) = read(files(tmp_path, east=[HEADER, *month(1)], west=late))
    assert answer(whole, "sum([Sales])").startswith("Row 5 of west could change")


def test_a_column_that_one_month_renames_is_not_summed_in_part(tmp_path):
    (whole,) = read(files(tmp_path, jan=[HEADER, *month(1)], feb=[[*HEADER[:3], "Amount"], *month(2)]))
    assert "feb has no column Sales" in answer(whole, "sum([Sales])")
    assert answer(whole, "count()") == 6


def test_statements_stay_apart(tmp_path):
    by_year = [["Item", 2023, 2024], ["Revenue", 5, 6], ["Costs", 3, 4]]
    assert len(read(files(tmp_path, north=by_year, south=by_year))) == 2
    paths = files(tmp_path, east=[["Item", "Sales"], ["Tea", 5], ["Jam", 3]], west=[["Item", "Sales"], ["Tea", 7]])
    assert [len(read(paths, question)) for question in ("total sales", "sales of tea in the west")] == [1, 2]


def test_filtered_rows_are_used_unless_the_question_is_about_the_filter(tmp_path):
    paths = workbook(tmp_path, hidden_row=3, List=[HEADER, *month(1)])
    assert "row 3" in (whole := read(paths)[0]).raw["notes"][0]
    assert answer(whole, "sum([Sales])") == 33
    assert "hides row 3" in answer(read(paths, "total of the visible rows")[0], "sum([Sales])")
