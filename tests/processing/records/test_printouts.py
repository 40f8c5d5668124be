"""Reports as systems print them are read as plain lists, and an answer's SQL gives it from the file itself."""

import duckdb
import pandas as pd
import pytest

from modeling_elastic.processing.readers.files.formats import read_files
from modeling_elastic.processing.records.doubts import doubt_about
from modeling_elastic.processing.records.execution.database import run, user_sql
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.records.table import fit_of, read_records, records_in
from modeling_elastic.processing.tables.table import read_table

ONCE = "Farm,Crop,Tons;Ash,Rye,1;,Oats,20;,Peas,300;Elm,Rye,4;,Oats,50"
NESTED = "Farm,Field,Crop,Tons;Ash,Top,Rye,1;,,Oats,20;,Low,Peas,300;Elm,Top,Rye,4;,,Oats,50"
LINES = "Bill,State,Due,Part,Qty;B1,open,9,Nut,1;B1,,,Pin,20;B2,shut,7,Nut,300;B3,open,5,Cog,4;B3,,,Pin,50"
SUBTOTALS = (
    "Day,Farm,Crop,Tons;2023-01-02,Ash,Rye,1;2023-01-03,Ash,Oats,20;,Ash,Total,21;"
    "2023-01-02,Elm,Rye,300;2023-01-04,Elm,Oats,4;,Elm,Total,304;,All farms,,325"
)
UNLABELLED = "Farm,Crop,Tons;Ash,Rye,1;Ash,Oats,20;,,21;Elm,Rye,300;Elm,Oats,4;,,304;,,325"
GROUPED = ",Day,Crop,Tons;Ash,,,;,2023-01-02,Rye,1;,2023-02-03,Oats,20;Total Ash,,,21;Elm,,,;,2023-02-04,Rye,300"
HEADED = "Day,Crop,Tons;Farm: Ash,,;2023-01-02,Rye,1;2023-02-03,Oats,20;Farm: Elm,,;2023-02-04,Rye,300"
PIVOT = "Name,Tons;Ash,321;Rye,21;Oats,300;Elm,457;Rye,400;Oats,50;Peas,7;Grand Total,778"
DEEP = "Name,Tons;Ash,321;Top,21;Rye,1;Oats,20;Low,300;Rye,300;Elm,457;Top,457;Rye,400;Oats,57"
LEDGER = (
    "Day,Memo,Amount;2023-01-01,Balance b/f,500;2023-01-02,Tea,-3;2023-01-03,Pay,40;2023-01-04,Bus,-2;"
    "2023-01-04,Closing balance,535"
)
TWO_HEADERS = "Day,Crop,Weight,;,,Gross,Net;2023-01-02,Rye,3,2;2023-01-03,Oats,40,30"


def written(text, folder):
    (path := folder / "list.csv").write_text(text.replace(";", "\n") + "\n", "utf-8")
    return path


@pytest.mark.parametrize(
    ("text", "program", "answer"),
    [
        (ONCE, 'sum([Tons], [Farm] = "Ash")', 321),
        (NESTED, 'sum([Tons], [Farm] = "Ash", [Field] = "Top")', 21),
        (LINES, 'sum([Qty], [State] = "open")', 75),
        (LINES, "average([Due])", 7),
        ("Farm,Note,Tons;Ash,wet,1;Elm,,20;Oak,,300;Yew,dry,4", 'sum([Tons], [Note] = "wet")', 1),
        ("Farm,Crop,Tons;Ash,Rye,1;,Oats,20;Elm,Rye,3;,Rye,4;Ash,Peas,300", 'sum([Tons], [Farm] = "Ash")', 301),
        (SUBTOTALS, "sum([Tons])", 325),
        (UNLABELLED, "sum([Tons])", 325),
        (GROUPED, 'sum([Tons], [Group] = "Ash", [Day] in "2023-02")', 20),
        (HEADED, 'sum([Tons], [Farm] has "Ash")', 21),
        (PIVOT, "sum([Tons])", 778),
        (PIVOT, 'sum([Tons], [Group] = "Elm", [Name] = "Rye")', 400),
        (DEEP, "sum([Tons])", 778),
        ("Name,Tons;Ash,321;Rye,21;Oats,300;Elm,457;Flax,450;Peas,7", "sum([Tons])", 778),
        ("Plot,Tons;A,125;A,25;A,100;A,375;A,300;A,75", "count()", 6),
        ("Farm,Tons;-,-;Ash,1;Elm,20", "count()", 2),
        ("Farm,Tons;Ash,1;Ash.,20;Ash,300", 'sum([Tons], [Farm] = "Ash")', 321),
        ("Farm,Crop,Tons;Ash,,321;,Rye,21;,Oats,300;Elm,,457;,Rye,450;,Peas,7", 'sum([Tons], [Farm] = "Elm")', 457),
        ("Farm,Crop,Tons;Ash,,321;Ash,Rye,21;Ash,Oats,300;Elm,,457;Elm,Rye,450;Elm,Peas,7", "sum([Tons])", 778),
        ("Farm,Crop,Tons;Ash,Rye,21;Ash,Oats,300;Ash,,321;Elm,Rye,450;Elm,Peas,7;Elm,,457", "sum([Tons])", 778),
        ("Name,Tons;" + ";".join(f"N{at},1" for at in range(24)), "count()", 24),
        ("Firm,Land,Trade,Sales;Ash,UK,Gas,9;Elm,US,Oil,20;Total,FR,Oil,7", "sum([Sales])", 36),
        (LEDGER, "sum([Amount])", 35),
        (TWO_HEADERS, "sum([Weight Net])", 32),
        ('Id," Net\n(£) ";a,1;b,20', "sum([Net (£)])", 21),
        ("Day,Tons;09/03/23,1;17/03/23,20;23/04/23,300", 'sum([Tons], [Day] in "2023-03")', 21),
        ("Day,Tons;1/1/2022,1;2/1/2022,20;3/1/2023,300", 'sum([Tons], [Day] in "2022-02")', 20),
        ("Day,Tons;7/1/62,1;7/14/75,20", 'sum([Tons], [Day] in "1962")', 1),
        ("Date,Tons;45111,1;45150,20", 'sum([Tons], [Date] in "2023-07")', 1),
        ("Day,Tons;04Jul2023,1;05Aug2023,20", 'sum([Tons], [Day] in "2023-07")', 1),
        ("Day,Tons;4 Jul,1;5 Aug,20", "select([Day], highest([Tons], 1))", "Aug 05"),
        ("Job,Hours;a,0:45;b,2:15", "sum([Hours])", 3),
        ("Job,Cost;a,0450;b,2", "sum([Cost])", 452),
        ("Job,Load;a,250 g;b,2 kg", "sum([Load])", 2.25),
        ("Class,Wins;60 kg,1;75 kg,20;60 kg,3", "which_max(sum_by([Class], [Wins]))", "75 kg"),
        ("Late,Tons;Yes,1;No,20", "which_max(sum_by([Late], [Tons]))", "No"),
        ("Farm,Fee;Ash,10.10;Ash,20.20;Elm,30.30", "count(is_in([Farm], which_max(sum_by([Farm], [Fee]))))", 3),
        ("Farm,Fee;Ash,10.10;Ash,20.20;Elm,30.30", 'same(sum([Fee], [Farm] = "Ash"), 30.3)', "yes"),
        ("Price,Cost;16.10,6.10;30,1", "count(over(minus([Price], [Cost]), 10))", 1),
        ("Gain,Cost;0.07,0.7;3,1", "count(over(per([Gain], [Cost]), 0.1))", 1),
    ],
)
def test_the_answer_and_its_sql(tmp_path, text, program, answer):
    path, program = written(text, tmp_path), RECORDS.parse(program)
    records = read_records(read_files(path)["tables"][0])
    assert (run(records, program), doubt_about(records, program)) == (answer, None)
    with duckdb.connect(config={"threads": 1}) as database:
        database.execute("CREATE TABLE list AS FROM read_csv(?, header = true)", [str(path)])
        assert database.execute(user_sql(records, program)).fetchall() == [(answer,)]
        database.execute("DROP TABLE list").register("list", pd.read_csv(path))
        assert database.execute(user_sql(records, program)).fetchall() == [(answer,)]


@pytest.mark.parametrize("text", [SUBTOTALS, GROUPED, HEADED, PIVOT, LEDGER, TWO_HEADERS, NESTED])
def test_such_a_report_is_not_also_taken_for_a_statement(tmp_path, text):
    assert fit_of(read_records(read_files(written(text, tmp_path))["tables"][0])) == "yes"


def test_a_balance_is_kept_for_a_question_that_names_it(tmp_path):
    table = read_table(read_files(written(LEDGER, tmp_path))["tables"][0])
    records = records_in(table, None, "What is the closing balance?")
    lookup = RECORDS.parse('sum([Amount], [Memo] = "Closing balance")')
    assert (run(records, lookup), doubt_about(records, lookup)) == (535, None)
    assert "cannot be added" in doubt_about(records, RECORDS.parse("sum([Amount])"))
    assert records_in(table, None, "How many entries are there?").size == 3


def test_a_pivot_of_averages_is_refused():
    rows = [["Row Labels", "Average"], ["Ash", 5], ["Rye", 4], ["Oats", 6], ["Elm", 8], ["Rye", 8]]
    assert "several levels" in doubt_about(read_records({"rows": rows}), RECORDS.parse("count()"))
