import datetime
import io
import sys
import zipfile

import openpyxl
import pytest

from modeling_elastic.processing import limits
from modeling_elastic.processing.readers.files.formats import read_content, read_files
from modeling_elastic.processing.tables.table import read_table
from modeling_elastic.processing.text.periods import spell_periods


def cells(document):
    """Every table's numbers, by row label and column header, with their addresses."""
    return [
        {
            (row.label, spell_periods(column.header)): (cell.value, table.address(row.index, column.index))
            for row in table.rows
            for column in table.columns
            if (cell := row.cells.get(column.index))
        }
        for table in map(read_table, document["tables"])
    ]


def values(document):
    return [{key: value for key, (value, _) in table.items()} for table in cells(document)]


def texts(document):
    return [passage["text"] for passage in document["passages"]]


def workbook(*sheets, merge=(), formats=None):
    book = openpyxl.Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Part {number + 1}", number)
        for row in rows:
            sheet.append(row)
    for span in merge:
        book.worksheets[0].merged_cells.add(span)
    for address, number_format in (formats or {}).items():
        book.worksheets[0][address].number_format = number_format
    book.save(data := io.BytesIO())
    return data.getvalue()


SALES = {("Café", "2023"): 1520.5, ("Café", "2024"): -75, ("Tea", "2023"): 980, ("Tea", "2024"): 1100}
CSV = 'Item,2023,2024\nCafé,"€1,520.50",(75)\nTea,980,"1,100"\n'
SEMICOLONS = "Item;FY23;FY24\nCafé;1.520,50;-75\nTea;980;1.100\n"
TSV = "\t2023\t2024\nCafé\t1,520.50\t−75\nTea\t980\t1,100\n"
MARKDOWN = "| Item | 2023 | 2024 |\n|---|--:|--:|\n| **Café** | 1,520.50 | -75 |\n| Tea[^1] | 980 | 1,100 |\n"
ALIGNED = "            2023     2024\n-------------------------\nCafé    1,520.50     (75)\nTea     $    980    1,100\n"
HTML = """<table><tr><td></td><td colspan=3>2023</td><td colspan=3>2024</td></tr>
<tr><td>Caf&eacute;<sup>1</sup></td><td>$</td><td>1,520.50</td><td></td><td>$</td><td>(75</td><td>)</td></tr>
<tr><td>Tea</td><td colspan=2>980<sup>2</sup></td><td></td><td colspan=2>1,100</td><td>&nbsp;</td></tr></table>"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, line_end):
    assert values(read_content(CSV.replace("\n", line_end).encode(encoding), "sales.csv")) == [SALES]


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".csv", CSV),
        (".CSV", SEMICOLONS),
        (".csv", "sep=;\n" + SEMICOLONS),
        (".csv", "Sales, by item\n\n" + SEMICOLONS),
        (".csv", CSV.replace("\n", "\n\n")),
        (".csv", "Item, 2023, 2024\nCafé, 1520.5, -75\nTea, 980, 1100"),
        (".csv", CSV.replace("Item", '"Our\nitems"')),
        (".tsv", TSV),
        (".md", MARKDOWN),
        (".md", HTML),
        (".html", HTML),
        (".html", f"<?xml version='1.0' encoding='utf-8'?><table><tr><td>{HTML}</td></tr></table>"),
        (".txt", ALIGNED),
        (".txt", "Sales\n2023 2024\nCafé $ 1,520.50 $ (75)\nTea 980 1,100"),
        (".csv", "Company,Acme\nPrepared by,Ada\n\n" + CSV),
        (".csv", ",Item,2023,2024\n0,Café,1520.5,-75\n1,Tea,980,1100"),
    ],
    ids=lambda value: value[:12],
)
def test_every_format_gives_the_same_table_from_a_file_or_a_pipe(suffix, text, tmp_path, monkeypatch):
    path = tmp_path / f"sales{suffix}"
    path.write_text(text, encoding="utf-8")
    assert values(read_files([path])) == [SALES]
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    piped = read_files(["-"])
    assert values(piped) == [SALES]
    assert piped["tables"][0]["file"] == "standard input"


@pytest.mark.parametrize("table", [CSV, SEMICOLONS, TSV, MARKDOWN, ALIGNED], ids=lambda value: value[:12])
def test_a_table_among_prose(table):
    text = f"Sales rose by $1,200, or 4%, in 2024,\nas the table shows.\n\n{table}\nWe have 12 shops, 3 of them new.\n"
    document = read_content(text.encode(), "notes.txt")
    assert values(document) == [SALES]
    assert texts(document) == [
        "Sales rose by $1,200, or 4%, in 2024, as the table shows.",
        "We have 12 shops, 3 of them new.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Revenue: 1,200\nCosts: 1,100",
        "On December 31, 2023, we had 40 shops, and\non December 31, 2024, we had 45 shops, all\nof them open.",
        "Sales were 40.  Costs were 30.\nTax was 4.  Profit was 6.",
        "As of March 3, 2024",
        '"Up 4" she said, and left\n"Down 2," he said',
    ],
)
def test_prose_is_not_taken_for_a_table(text):
    document = read_content(text.encode(), "notes.txt")
    assert (document["tables"], texts(document)) == ([], [" ".join(text.split())])


def test_a_piped_row_may_end_in_a_sentence():
    document = read_content(b"Item,Qty,Remark\nTea,2,It sold out in the first week.\nJam,3,\n", "pasted text")
    assert list(values(document)[0].values()) == [2, 3]


def test_cells_keep_their_place_under_a_title():
    document = read_content(b'Shop report\n"(in thousands,\nunaudited)"\n\n,,2024\n,Tea,12\n', "a.csv")
    assert cells(document) == [{("Tea", "2024"): (12, "C5")}]
    assert read_table(document["tables"][0]).scale == 1000


def test_a_semicolon_suggests_a_decimal_comma_and_says_so():
    [table] = map(read_table, read_content(b"Item;Qty\nTea;1.234\n", "a.csv")["tables"])
    assert table.rows[0].cells[1].value == 1234
    assert "decimal_mark='.'" in table.notes[0]


def test_a_single_column():
    [table] = map(read_table, read_content(b"Weight\n12.5\n14\n", "a.csv")["tables"])
    assert [row.cells[0].value for row in table.rows] == [12.5, 14]


def test_blocks_above_and_beside_each_other_and_on_other_sheets():
    first = [
        ["Item", 2024, None, "Town", "Staff"],
        ["Tea", 12, None, "Hull", 3],
        [],
        ["Costs"],
        ["Item", 2023],
        ["Rent", 4],
        [],
        ["Power", 6],
    ]
    document = read_content(workbook(first, [["Item", "Stock"], ["Jam", 9]]), "a.xlsx")
    assert cells(document) == [
        {("Tea", "2024"): (12, "B2")},
        {("Hull", "Staff"): (3, "E2")},
        {("Rent", "2023"): (4, "B6"), ("Power", "2023"): (6, "B8")},
        {("Jam", "Stock"): (9, "B2")},
    ]
    assert [table["sheet"] for table in document["tables"]] == ["Part 1"] * 3 + ["Part 2"]


def test_merged_headings_spread_and_merged_amounts_count_once():
    rows = [["Report"], ["Item", 2024], [None, "Plan", "Actual"], ["Tea", 10, 12], ["Jam", 7]]
    document = read_content(workbook(rows, merge=["A1:C1", "A2:A3", "B2:C2", "B5:C5"]), "a.xlsx")
    assert values(document) == [{("Tea", "2024 Plan"): 10, ("Tea", "2024 Actual"): 12, ("Jam", "2024 Plan"): 7}]


def test_number_formats():
    rows = [[None, datetime.date(2024, 12, 31), datetime.date(2024, 3, 1)], ["Tea", 0.1234, 1234.567]]
    formats = {"C1": "mmm-yy", "B2": "0.0%", "C2": "#,##0.00 [$€-407]"}
    document = read_content(workbook(rows, formats=formats), "a.xlsx")
    assert values(document) == [{("Tea", "december 31 2024"): 12.34, ("Tea", "march 2024"): 1234.567}]
    rate, amount = read_table(document["tables"][0]).rows[0].cells.values()
    assert (rate.text, rate.percent, amount.currency) == ("12.3%", True, "€")


def test_a_formula_without_a_saved_value_is_noted():
    document = read_content(workbook([["Item", "Qty"], ["Tea", 2], ["Total", "=SUM(B2:B2)"]]), "a.xlsx")
    assert values(document) == [{("Tea", "Qty"): 2}]
    assert "B3" in read_table(document["tables"][0]).notes[0]


def test_a_page_with_several_tables():
    page = """<title>Skipped</title><script>let x = 1</script><h2>Staff</h2><p>We <b>hired</b> 4<br>people.</p>
    <p style="display:none">99</p><table><tr><td>•</td><td>A list laid out as a table.</td></tr></table>
    <table><caption>In thousands</caption><tr><th rowspan=2>Town<th colspan=2>2024<tr><th>Men<th>Women
    <tr><td>Hull<td>3<td>5</table><h2>Margins</h2>
    <table><tr><td><td>2024<td><tr><td>Tea<td>(4.5<td>)%</table>"""
    document = read_content(page.encode(), "a.html")
    assert values(document) == [{("Hull", "2024 Men"): 3, ("Hull", "2024 Women"): 5}, {("Tea", "2024"): -4.5}]
    assert texts(document) == ["Staff", "We hired 4 people.", "• A list laid out as a table.", "Margins"]
    assert [read_table(table).scale for table in document["tables"]] == [1000, 1]


def test_several_files_keep_their_names(tmp_path):
    paths = [tmp_path / "a.csv", tmp_path / "b.txt"]
    paths[0].write_text("Item,Qty\nTea,2\n")
    paths[1].write_text("We sold 5 jars.")
    document = read_files(paths)
    assert [part["file"] for part in document["tables"] + document["passages"]] == list(map(str, paths))


def zipped(name, content):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return data.getvalue()


BAD_FILES = {
    "empty.csv": (b"", "is empty"),
    "blank.csv": (b",,\n ,\n", "is empty"),
    "blank.html": (b"<html><!-- nothing --></html>", "is empty"),
    "blank.md": (b"\n\n", "is empty"),
    "blank.xlsx": (workbook([]), "is empty"),
    "report.docx": (b"PK", "not in a supported format"),
    "picture.csv": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
    "quotes.csv": (b'Item,Qty\nTea,1\n"Jam,2\nOil,3\n', "broken in row 3"),
    "text.xlsx": (b"Item,Qty\n", "not a readable XLSX"),
    "cut.xlsx": (workbook([[1]])[:900], "not a readable XLSX"),
    "other.xlsx": (zipped("a.txt", "a"), "not a readable XLSX"),
    "deep.html": (b"<div>" * 5000 + b"1", "not readable HTML"),
    "wide.csv": (b"a,1\n" * 3000 + b"1," * 1000, "limit of 2,000,000 cells"),
    "wide.md": (b"|a" * 1000 + b"\n" + b"|-" * 1000 + b"\n" + b"a|1\n" * 3000, "limit of 2,000,000 cells"),
    "wide.html": (b"<table><tr><td colspan=1000>a" + b"<tr><td>1" * 3000, "limit of 2,000,000 cells"),
    "far.xlsx": (workbook([[1]] + [[]] * 200 + [{"XFD": 1}]), "limit of 2,000,000 cells"),
    "span.html": (b"<table><tr><td colspan=99999999 rowspan=99999999>1", "limit of 10,000 cells"),
    "span.xlsx": (workbook([[1]], merge=["A1:Z1000"]), "limit of 10,000 cells"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_named_with_its_fault(name, tmp_path):
    data, fault = BAD_FILES[name]
    (tmp_path / name).write_bytes(data)
    with pytest.raises(ValueError, match=f"{name}.*{fault}"):
        read_files([tmp_path / name])


def test_a_missing_file_or_a_folder(tmp_path):
    with pytest.raises(FileNotFoundError, match="gone.csv"):
        read_files([tmp_path / "gone.csv"])
    with pytest.raises(OSError, match=tmp_path.name):
        read_files([tmp_path])


def test_an_oversized_file(tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(limits.MAX_FILE_BYTES + 1)
    with pytest.raises(ValueError, match="big.csv is past the limit of 50 MB"):
        read_files([tmp_path / "big.csv"])


def test_a_workbook_that_unpacks_past_the_limit():
    with (
        zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/sharedStrings.xml", "w") as member,
    ):
        for _ in range(limits.MAX_UNPACKED_BYTES // 10**6 + 1):
            member.write(bytes(10**6))
    with pytest.raises(ValueError, match="big.xlsx unpacks to 251 MB, past the limit of 250 MB"):
        read_content(data.getvalue(), "big.xlsx")
