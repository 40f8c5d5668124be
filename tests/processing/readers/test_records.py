"""Parquet, long CSV files and long DataFrames, and the data sets of questions about records."""

import json
import sqlite3
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from record_tables import records_processor
from tiny import tiny_processor

from modeling_elastic.metrics.records import judge
from modeling_elastic.processing.limits import LimitError
from modeling_elastic.processing.readers.files.formats import read_files
from modeling_elastic.processing.readers.registry import read_dataset, read_rows
from modeling_elastic.processing.records.columns import read_column
from modeling_elastic.processing.records.execution.database import run
from modeling_elastic.processing.records.rows.values import amounts_of
from modeling_elastic.processing.records.table import read_records
from modeling_elastic.processing.tables.values import as_raw_tables

ROWS = 25_000


@pytest.fixture(scope="module")
def frame():
    rng = np.random.default_rng(0)
    columns = {
        "ref": [f"{number:06}" for number in range(ROWS)],
        "at": pd.Timestamp("2024-01-01") + pd.to_timedelta(np.arange(ROWS) * 17, "min"),
        "town": pd.Categorical(rng.choice(["Malmö", "Cork, East", None], ROWS)),
        "paid": rng.random(ROWS) < 0.3,
        "amount": rng.uniform(1, 900, ROWS).round(2),
    }
    return pd.DataFrame(columns)


def tables_of(frame, folder, how):
    if how == "frame":
        return as_raw_tables(frame)
    path = folder / f"list [1].{'parquet' if how == 'parquet' else 'csv'}"
    if how == "parquet":
        frame.to_parquet(path)
    elif how == "csv":
        frame.to_csv(path, index=False)
    elif how == "report":
        printed = frame.assign(amount=frame.amount.map("{:.2f} €".format).str.replace(".", ","))
        total = f"Total;;;;{frame.amount.sum():.2f} €".replace(".", ",")
        text = f"Takings\n\n{printed.to_csv(index=False, sep=';')}{total}\nEnd of the report\n"
        path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    else:
        frame.to_csv(path, index=False, encoding="cp1252")
    return read_files(path)["tables"]


@pytest.mark.parametrize("how", ["frame", "parquet", "csv", "report", "cp1252"])
def test_a_long_list_is_read_whole_however_it_was_saved(frame, tmp_path, how):
    (raw,) = tables_of(frame, tmp_path, how)
    records = read_records(raw)
    chosen = frame[(frame.town == "Malmö") & frame.paid & (frame["at"].dt.month == 3)]
    program = 'sum([amount], [town] = "Malmö", [paid] = "True", [at] in "2024-03")'
    assert run(records, program) == pytest.approx(chosen.amount.sum())
    assert run(records, "sum([amount])") == pytest.approx(frame.amount.sum())
    assert run(records, "count(blank([town]))") == frame.town.isna().sum()
    assert run(records, "select([ref], last())") == "024999"
    assert (records.size, len(records.notes)) == (ROWS, int(how == "report"))


def test_a_cell_that_the_sample_lacks_is_read_or_reported(frame, tmp_path):
    amounts = frame.amount.astype(str).mask(frame.index == 777, "$1,200").mask(frame.index == 778, "tbc")
    records = read_records(tables_of(frame.assign(amount=amounts), tmp_path, "csv")[0])
    assert run(records, "maximum([amount])") == 1200
    assert records.column("amount").unread == ["tbc"]


@pytest.mark.parametrize("printed", ["{:.2f}", "${:,.2f}", "({:.1f})", "{:.3f}k", "{:.2f}%", "{:.4e}", "{!r}"])
def test_a_column_of_many_different_numbers_is_read_as_each_alone_would_be(printed):
    cells = [printed.format(value) for value in np.random.default_rng(0).uniform(0, 3000, ROWS).tolist()]
    cells[0], cells[9] = printed.format(0.0), None
    records = read_records({"rows": [["amount", "n"], *([cell, 1] for cell in cells)]})
    alone = read_column("amount", 0, Counter(cells[:500]))
    read = amounts_of(records.columns[0], records.body.columns[0])[:500]
    np.testing.assert_allclose(read, np.array([alone.readings[cell] for cell in cells[:500]], float), rtol=1e-14)


def test_a_blank_line_is_no_record(frame, tmp_path):
    (tmp_path / "a.csv").write_text(frame.to_csv(index=False).replace("\n000900,", "\n\n000900,"), encoding="utf-8")
    records = read_records(read_files(tmp_path / "a.csv")["tables"][0])
    assert (records.size, records.positions[899:901]) == (ROWS, [900, 902])


def test_a_long_list_is_read_once_and_any_of_its_values_is_found(frame, tmp_path):
    tables_of(frame, tmp_path, "csv")
    problems = [
        records_processor().prepare("amount of ref 012346", read_files(tmp_path / "list [1].csv")["tables"])
        for _ in "12"
    ]
    assert problems[0].layout.demands.question.records is problems[1].layout.demands.question.records
    assert '[ref] = "012346"' in [mention.name for mention in problems[0].mentions]


def test_a_model_without_the_view_of_records_gets_every_row(tmp_path, monkeypatch):
    monkeypatch.setattr("modeling_elastic.processing.readers.files.long_lists.BULK_CELLS", 1000)
    (tmp_path / "a.csv").write_text("shop,town,units\n" + "".join(f"s{at},t{at % 3},{at}\n" for at in range(600)))
    (raw,) = read_files(tmp_path / "a.csv")["tables"]
    assert "bulk" in raw
    assert len(tiny_processor().prepare("total units", [raw]).document.tables[0].rows) == 600


def test_a_short_parquet_file_is_a_table_like_any_other(tmp_path):
    pd.DataFrame({"item": ["Rent", "Fees"], "2024": np.float32([0.1, 7])}, index=[3, 9]).to_parquet(
        tmp_path / "a.parquet"
    )
    assert read_files(tmp_path / "a.parquet")["tables"][0]["rows"] == [["item", "2024"], ["Rent", 0.1], ["Fees", 7]]


@pytest.mark.parametrize("how", ["frame", "parquet", "csv"])
def test_too_many_rows_are_refused(frame, tmp_path, monkeypatch, how):
    monkeypatch.setattr("modeling_elastic.processing.limits.MAX_RECORDS", 20_000)
    with pytest.raises(LimitError, match="past the limit of 20,000 rows"):
        read_records(tables_of(frame, tmp_path, how)[0])


def test_a_file_past_the_limit_or_damaged_is_refused(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(1_000_000_001)
    with pytest.raises(LimitError, match="1 GB"):
        read_files(tmp_path / "huge.csv")
    (tmp_path / "a.parquet").write_bytes(b"item,2024\n")
    with pytest.raises(ValueError, match="not a Parquet file"):
        read_files(tmp_path / "a.parquet")


def check_rows(name, path, programs):
    rows = list(read_rows(name, path))
    assert [row["program"] for row in rows] == programs
    assert all(judge(row, row["program"]).execution for row in rows if row["program"])
    assert not judge(rows[0], "count()").execution
    return rows


def test_wikisql(tmp_path):
    rows = [["ada", "york", 7], ["bo", "leeds", 12], ["cy", "york", 30]]
    (tmp_path / "dev.tables.jsonl").write_text(
        json.dumps({"id": "t", "header": ["name", "club", "goals"], "rows": rows})
    )
    asked = [
        ("Who has over 9 goals for York?", {"sel": 0, "agg": 0, "conds": [[1, 0, "York"], [2, 1, 9]]}),
        ("How many goals has Bo?", {"sel": 2, "agg": 3, "conds": [[0, 0, "bo"]]}),
    ]
    lines = (json.dumps({"table_id": "t", "question": question, "sql": sql}) for question, sql in asked)
    (tmp_path / "dev.jsonl").write_text("\n".join(lines))
    first = 'over([goals], 9), select([name], #0, [club] = "york")'
    check_rows("wikisql", tmp_path / "dev.jsonl", [first, 'count([name] = "bo")'])
    check_rows("wikisql", f"{tmp_path}/dev.jsonl:consistent", [first])


SEA = {
    "db_id": "sea",
    "table_names_original": ["Ship", "Crew"],
    "column_names_original": [[-1, "*"], [0, "Id"], [0, "Name"], [0, "Port"], [0, "Tons"], [1, "Berth"], [1, "Pay"]],
    "column_types": ["text", "number", "text", "text", "number", "number", "number"],
    "primary_keys": [1],
    "foreign_keys": [[5, 1]],
}
SEA_ROWS = """
CREATE TABLE Ship (Id PRIMARY KEY, Name, Port, Tons);
CREATE TABLE Crew (Berth REFERENCES Ship, Pay);
INSERT INTO Ship VALUES (1, 'Red Star', 'Cork', 10), (2, 'Auk', 'Cork', 30), (3, 'Tern', 'Hull', 70);
INSERT INTO Crew VALUES (1, 5), (1, 6), (3, 8), (3, 9), (3, 4);
"""


@pytest.fixture
def spider(tmp_path):
    (tmp_path / "spider/database/sea").mkdir(parents=True)
    (tmp_path / "spider/tables.json").write_text(json.dumps([SEA]))
    sqlite3.connect(tmp_path / "spider/database/sea/sea.sqlite").executescript(SEA_ROWS).connection.close()
    return tmp_path / "spider"


@pytest.mark.parametrize(
    ("subset", "queries"),
    [
        (
            "one-table",
            {
                'SELECT avg(tons) FROM ship WHERE port != "Cork"': 'not([Port] = "Cork"), average([Tons], #0)',
                "SELECT port, count(*) FROM ship GROUP BY port": "count_by([Port])",
                "SELECT port FROM ship GROUP BY port HAVING count(*) >= 2": "count_by([Port]), at_or_above(#0, 2)",
                "SELECT name FROM ship WHERE name LIKE '%star%'": 'select([Name], [Name] has "star")',
                "SELECT name, port FROM ship ORDER BY tons": "pair([Name], [Port]), sort_up([Tons]), select(#0, #1)",
                "SELECT min(tons), count(*) FROM ship": "minimum([Tons]), count(), together(#0, #1)",
                "SELECT name FROM ship WHERE name LIKE 'T%'": "",
            },
        ),
        (
            "joins",
            {
                "SELECT count(*) FROM ship JOIN crew ON id=berth WHERE tons = 70": "count([Crew.*], [Tons] = 70)",
                "SELECT name, sum(pay) FROM ship a JOIN crew ON a.id=berth GROUP BY id": "sum_by([Ship.Name], [Pay])",
                "SELECT name FROM ship JOIN crew ON id = berth": "filled([Berth]), select([Ship.Name], #0)",
                "SELECT name FROM ship JOIN crew ON tons = pay": "",
            },
        ),
    ],
)
def test_spider(spider, subset, queries):
    asked = (*queries, "SELECT id FROM ship EXCEPT SELECT berth FROM crew")
    (spider / "dev.json").write_text(json.dumps([{"db_id": "sea", "question": "?", "query": one} for one in asked]))
    check_rows("spider", f"{spider}/dev.json:{subset}", list(queries.values()))
    assert len(read_dataset("spider", spider / "dev.json")) == len(asked)


def test_cosql(spider):
    turns = {
        "tons of Auk": "SELECT tons FROM ship WHERE name = 'Auk'",
        "its crew": "SELECT 1 + '', 2",
        "and?": "SELECT 1",
    }
    interaction = [{"utterance": question, "query": query} for question, query in turns.items()]
    (spider.parent / "cosql").mkdir()
    (path := spider.parent / "cosql/dev.json").write_text(
        json.dumps([{"database_id": "sea", "interaction": interaction}])
    )
    _, second = check_rows("cosql", path, ['select([Tons], [Ship.Name] = "Auk")', ""])
    assert second["history"] == ["tons of Auk"]


def test_bird_leaves_out_what_needs_its_hint(tmp_path):
    (tmp_path / "train_tables.json").write_text(json.dumps([SEA]))
    sql = "SELECT sum(`pay`) FROM ship JOIN crew ON id = berth WHERE port != 'Cork'"
    asked = [{"db_id": "sea", "question": question, "SQL": sql} for question in ("pay outside Cork", "pay abroad")]
    (tmp_path / "train.json").write_text(json.dumps(asked))
    check_rows("bird", tmp_path / "train.json", ['not([Port] = "Cork"), sum([Pay], #0)'])


def test_wtq(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "1.csv").write_text('"Year","Winner","Crowd"\n"1990","A \\"B\\"","1,200"\n"1994","Cy","900"\n')
    queries = {
        "select ( select c3 from w where c1_number = 1990 ) - ( select c3_number from w where c2 = 'cy' )": "300",
        "select c2 from w order by id desc limit 1": "Cy",
        "select c2 from w where id = ( select id from w where c2 = 'cy' ) - 1": "A",
    }
    squall = [{"nt": f"nt-{at}", "sql": [["", word, []] for word in sql.split()]} for at, sql in enumerate(queries)]
    (tmp_path / "squall.json").write_text(json.dumps(squall))
    lines = "".join(f"nt-{at}\twho?\t1.csv\t{answer}\n" for at, answer in enumerate(queries.values()))
    (tmp_path / "data" / "dev.tsv").write_text(f"id\tutterance\tcontext\ttargetValue\n{lines}")
    difference = 'value_of([Crowd], [Year] in "1990"), value_of([Crowd], [Winner] = "Cy"), subtract(#0, #1)'
    check_rows("wtq", tmp_path / "data" / "dev.tsv", [difference, "last(), select([Winner], #0)", ""])
