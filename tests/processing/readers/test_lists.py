"""A list gives the same answers in every format and at every size, or says which of its rows are in doubt."""

import csv
import gzip
import io
import json
import random
import re
import sqlite3
import zipfile
from contextlib import closing

import openpyxl
import pytest

from modeling_elastic.processing.readers.files.contents import decode
from modeling_elastic.processing.readers.files.formats import read_content, read_files
from modeling_elastic.processing.readers.files.inputs import with_files
from modeling_elastic.processing.records.doubts import doubt_about
from modeling_elastic.processing.records.execution.database import run
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.records.table import read_records

HEADER = ["Date", "Town", "Client", "Units", "Sales", "Late"]
ROWS = [
    ["2024-01-05", "Hull", "Ash", 2, 10.5, "No"],
    ["2024-01-20", "York", "Birch", 1, 20, "Yes"],
    ["2024-02-11", "Hull", "Cedar", 4, 300.25, "No"],
    ["2024-03-02", "York", "Ash", 3, 4000, "No"],
]


def as_csv(rows, **options):
    csv.writer(text := io.StringIO(), **options).writerows(rows)
    return text.getvalue()


def records_of(data, name="list.csv"):
    return read_records(read_content(data.encode() if isinstance(data, str) else data, name)["tables"][0])


def answer(records, program):
    return doubt_about(records, RECORDS.parse(program)) or run(records, program)


def as_xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name.startswith("Old") else "visible"
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def as_ods(rows):
    def cell(value):
        kind = "'string'" if isinstance(value, str) else f"'float' office:value='{value}'"
        return f"<table:table-cell office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f"<a><table:table table:name='List'>{body}</table:table></a>")
    return data.getvalue()


def as_sqlite(rows):
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute(f'CREATE TABLE "my ""list" ({", ".join(rows[0])})')
        database.executemany('INSERT INTO "my ""list" VALUES (?, ?, ?, ?, ?, ?)', rows[1:])
        database.commit()
        return database.serialize()


def as_dicts(rows):
    return [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]


WRITERS = {
    "a.csv.gz": lambda rows: gzip.compress(as_csv(rows).encode()),
    "a.json": lambda rows: json.dumps(as_dicts(rows)),
    "wrapped.json": lambda rows: json.dumps({"page": 1, "result": {"items": as_dicts(rows)}}),
    "split.json": lambda rows: json.dumps({"columns": rows[0], "data": rows[1:]}),
    "a.jsonl": lambda rows: "".join(json.dumps(row) + "\n" for row in as_dicts(rows)),
    "a.sqlite": as_sqlite,
    "a.ods": as_ods,
    "a.xlsx": lambda rows: as_xlsx(List=rows),
    "text.xls": lambda rows: as_csv(rows, delimiter="\t"),
}


@pytest.fixture
def low_threshold(monkeypatch):
    monkeypatch.setattr("modeling_elastic.processing.readers.files.long_lists.BULK_CELLS", 1000)


@pytest.mark.parametrize("times", [1, 150])
@pytest.mark.parametrize("name", WRITERS)
def test_every_format_gives_the_same_list(name, times, low_threshold):
    records = records_of(WRITERS[name]([HEADER, *ROWS * times]), name)
    assert answer(records, 'sum([Sales], [Town] = "Hull", [Date] in "2024-Q1")') == 310.75 * times
    assert records.size == 4 * times


def test_a_database_with_changes_in_its_log_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "a.db")) as database:
        database.executescript("PRAGMA journal_mode = WAL; CREATE TABLE t (n); INSERT INTO t VALUES (5)")
        with pytest.raises(ValueError, match="close the program"):
            read_files(tmp_path / "a.db")
    assert read_files(tmp_path / "a.db")["tables"][0]["rows"] == [["n"], [5]]


@pytest.mark.parametrize("seed", range(12))
def test_a_file_repeated_a_thousand_times_reads_as_it_does_once(seed):
    rng = random.Random(seed)
    delimiter, spell = rng.choice(",;\t"), rng.choice(["{:.2f}", "£{:,.2f}", "({:.2f})"]).format
    clients = ["Ash", "Birch, Sons", 'The "Cedar"', "Café Elm", "Fir\nHouse", 'Pipes 3"']
    rows = [
        [
            f"2024-03-{day:02}",
            rng.choice(["Hull", "York"]),
            rng.choice(clients),
            day % 7,
            spell(rng.uniform(1, 2e3)),
            "No",
        ]
        for day in range(1, 25)
    ]
    lines = [as_csv([row], delimiter=delimiter) for row in rows]
    lines[5] = as_csv([rows[5][:-1]], delimiter=delimiter)
    lines[9] = delimiter.join(["2024-03-10", "Hull", '"Oak', "3", as_csv([rows[9][4:]], delimiter=delimiter)])
    lines.insert(15, rng.choice(["\r\n", "  \r\n", as_csv([HEADER], delimiter=delimiter)]))
    above = as_csv([*rng.choice([[], [["Orders\nof March"], []]]), HEADER], delimiter=delimiter)
    below = rng.choice([[], [["Printed on 3 April"]], [[], ["", "Town", "", "", "Sales"], ["", "Hull", "", "", 7]]])
    encoding = rng.choice(["utf-8-sig", "cp1252", "utf-16"])

    once, often = (
        records_of((above + "".join(lines) * times + as_csv(below, delimiter=delimiter)).encode(encoding))
        for times in (1, 1000)
    )
    assert (once.size, often.size, "bulk" in often.raw) == (24, 24_000, True)
    for program in ("sum_by([Town], [Sales])", "count_by([Client])", "sum_by([Date], [Units])"):
        assert answer(often, program) == pytest.approx({key: 1000 * one for key, one in answer(once, program).items()})


@pytest.mark.parametrize("times", [1, 150])
@pytest.mark.parametrize(
    ("line", "total"),
    [
        ('2024-04-01,"Hull,Elm,1,5,No\n2024-04-02,York,Pipes 3",1,2,No', 7),
        ('2024-04-01,Hull,"The "Elm", Ltd",1,5,No', 5),
        ('2024-04-01, "Hull", "Elm, Ltd" ,1,5,No', 5),
        ('2024-04-01,Hull,"Elm" House,1,5,No', 5),
        ("2024-04-01,Hull,Elm, Ltd,1,5,No", 5),
        ("2024-04-01,Hull,Elm,1,5", 5),
        ("2024-04-01,Hull,Elm,1,5,No,", 5),
        ("2024-04-01,Hull,Elm,1,1,200,No", "more cells than the header.*row 4"),
        ("2024-04-01,Hull,Elm,1,1,200,", "more cells than the header.*row 4"),
        ("2024-04-01,Hull,1,5,No", "fewer cells than the header.*row 4"),
        ("2024-04-01,Hull,Elm,5", "(?i)row 4.*fewer cells|fewer cells.*row 4"),
    ],
)
def test_an_odd_line_is_read_or_named(line, total, times, low_threshold):
    text = f"{as_csv([HEADER, *ROWS[:2]])}{line}\n{as_csv([*ROWS[2:], *ROWS * (times - 1)])}"
    found = answer(records_of(text), "sum([Sales])")
    assert re.search(total, found) if isinstance(total, str) else found == 4330.75 * times + total


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Łódź;5\nKraków;7\nGdańsk;3", "cp1250"),
        ("Москва;5\nКазань;7", "cp1251"),
        ("İzmir;5\nEskişehir;7\nMuğla;1", "cp1254"),
        ("東京;5\n大阪の売上;6", "cp932"),
        ("Café;£5\nJam;£7", "cp1252"),
        ("Malmö;5\nZürich;7\nSão Paulo;3", "cp1252"),
    ],
)
@pytest.mark.parametrize("plain_rows", [0, 50_000])
def test_text_is_decoded_in_its_own_code_page(text, encoding, plain_rows):
    whole = "Town;Sales\n" + "Hull;1\n" * plain_rows + text
    assert decode(whole.encode(encoding), "a.csv")[-len(text) :] == text


def test_text_that_was_encoded_twice_is_restored():
    assert decode("Café £5 €7 – NÃO".replace("Café £5 €7", "CafÃ© Â£5 â‚¬7").encode(), "a.csv") == "Café £5 €7 – NÃO"


@pytest.mark.parametrize("saved", [b"", b"0"])
def test_formulas_that_were_never_worked_out_withhold_only_what_rests_on_them(saved):
    rows = [HEADER, *([*row[:4], f"=SQRT(D{at})", row[5]] for at, row in enumerate(ROWS[:2], 2)), *ROWS[2:]]
    with zipfile.ZipFile(io.BytesIO(as_xlsx(List=rows))) as old, zipfile.ZipFile(data := io.BytesIO(), "w") as new:
        for part in old.namelist():
            new.writestr(part, re.sub(rb"<v ?/>|<v></v>", b"<v>%s</v>" % saved, old.read(part)))
    records = records_of(data.getvalue(), "a.xlsx")
    assert "no saved value" in answer(records, "sum([Sales])")
    assert (answer(records, "sum([Units])"), answer(records, 'sum([Sales], [Date] in "2024-03")')) == (10, 4000)


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("=D2*$E$3+1", 41),
        ("=-(D2-D3)/4", -0.25),
        ("=SUM(D2:D5,E3,G9)", 30),
        ("=ROUND(1.005*D3,2)", 1.01),
        ("=E6*2", 8),
        *((formula, None) for formula in ("=E2+1", "=D2/0", "=A2+1", "=2^3", "=Other!D2", "=SUM(D2:XFD99999)")),
    ],
)
def test_plain_formulas_without_a_value_are_worked_out(formula, value):
    rows = [HEADER, [*ROWS[0][:4], formula, "No"], *ROWS[1:], [*ROWS[3][:4], "=D4", "No"]]
    (table,) = read_content(as_xlsx(List=rows), "a.xlsx")["tables"]
    assert (table["rows"][1][4], "doubts" in table) == (value, value is None)


def test_a_column_of_nothing_but_such_formulas_still_holds_numbers():
    records = records_of(as_xlsx(List=[HEADER, *([*row[:4], "=RAND()", row[5]] for row in ROWS)]), "a.xlsx")
    assert records.column("Sales").is_measure
    assert "no saved value" in answer(records, "maximum([Sales])")


def test_a_hidden_sheet_loses_to_a_visible_one_unless_it_is_chosen(tmp_path):
    sheets = {"Old": [HEADER, *ROWS[:2]], "Old rates": [["Code", "Rate"], ["A", 2]], "List": [HEADER, *ROWS]}
    (path := tmp_path / "a.xlsx").write_bytes(as_xlsx(**sheets))
    tables = with_files({}, [path])["table"]
    assert [table["sheet"] for table in tables] == ["List", "Old rates"]
    assert "hidden sheet 'Old' was left out" in tables[0]["notes"][0]
    assert [table["sheet"] for table in with_files({"sheets": "Old"}, [path])["table"]] == ["Old"]
