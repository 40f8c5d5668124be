import datetime
import gzip
import io
import sys
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Alignment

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
        (".csv", "".join(f"\x1b[1;32m{line}\x1b[0m\n" for line in CSV.splitlines())),
        (".md", "\f" + MARKDOWN + "\f"),
        (".md", "Sales:\n" + MARKDOWN.replace("|---|--:|--:|\n", "") + "That is all."),
        (".md", "Item | 2023 | 2024\nCafé | 1,520.50 | -75\nTea | 980 | 1,100"),
        (".html", f"<p>\fSales&#12;</p>\f{HTML}"),
        (".html", HTML.replace("<sup>2</sup>", "<span style='position:relative;top:-.4em'>4</span>")),
        (".html", HTML.replace("<sup>2</sup>", "<a class='footnote-ref'>4</a>")),
        (".html", HTML.replace("980", "<span style='vertical-align:top'>980</span>")),
        (".html", "<table><tr><td><td>2023<td>2024<tr><td>Café<br>Tea<td>1,520.50<br>980<td><p>(75)<p>1,100</table>"),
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
        "We sold 40 jars in May.\tWe sold 55 in June.",
        "Sales were   400 jars in all",
        "We sold\t40\tjars in May.",
        "\tWe sold 40 jars",
        "1.\tWe sold 40 jars in May.\n2.\tWe sold 55 jars in June.",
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
    document = read_content(workbook([["Item", "Qty"], ["Tea", 2], ["Total", "=SUBTOTAL(9,B2:B2)"]]), "a.xlsx")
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


@pytest.mark.parametrize(
    ("number_format", "stored", "expected"),
    [
        ("#,##0,", 1_250_400, (1250.4, 1e3, False, None)),
        ('$0.0,,"M";($0.0,,"M")', -2_500_000, (-2.5, 1e6, False, "$")),
        ('[>=1000000]0.0,,"M";[>=1000]0,"K";0', 4_000, (4, 1e3, False, None)),
        ('"£"0.0"m"', 4.5, (4.5, 1e6, False, "£")),
        ('0.0" m"', 4.5, (4.5, 1, False, None)),
        ('0.0"%"', 7.5, (7.5, 1, True, None)),
        ("0\\%", 7, (7, 1, True, None)),
        ('#,##0 "Cr";#,##0 "Dr"', -40, (-40, 1, False, None)),
        ('_-[$₦-46A]* #,##0.00_-;-[$₦-46A]* #,##0.00_-;_-* "-"??_-;_-@_-', 12.5, (12.5, 1, False, "₦")),
        ('"R" 0', 12, (12, 1, False, "R")),
        ('"RM"0', 12, (12, 1, False, "RM")),
        ('#,##0 "kr"', 12, (12, 1, False, "kr")),
        ("0.00E+00", 1200, (1200, 1, False, None)),
        ("# ?/?", 1.5, (1.5, 1, False, None)),
        ("+0;-0;0", 3, (3, 1, False, None)),
        ("@", 3, (3, 1, False, None)),
    ],
)
def test_a_number_is_read_as_its_format_shows_it(number_format, stored, expected):
    document = read_content(workbook([["Item", "Value"], ["Tea", stored]], formats={"B2": number_format}), "a.xlsx")
    cell = read_table(document["tables"][0]).rows[0].cells[1]
    assert (cell.value, cell.scale, cell.percent, cell.currency) == expected


def test_a_titles_scale_describes_the_numbers_as_printed():
    document = read_content(workbook([["$ millions", 2024], ["Tea", 4_200]], formats={"B2": "0.0,"}), "a.xlsx")
    table = read_table(document["tables"][0])
    assert (table.rows[0].cells[1].value, table.unit(table.rows[0], table.columns[0])) == (4.2, (1e6, "$"))


def test_formats_that_make_names_of_numbers():
    formats = {"B1": '"Q"0', "C1": '"FY"0', "D1": '0"E"', "A2": "0000"}
    document = read_content(workbook([["Code", 3, 2024, 2025], [70, 5, 6, 7]], formats=formats), "a.xlsx")
    table = read_table(document["tables"][0])
    assert [table.rows[0].label, *(column.header for column in table.columns)] == ["Code 0070", "Q3", "FY2024", "2025E"]


def test_a_raised_mark_joins_no_number():
    one = TextBlock(InlineFont(vertAlign="superscript"), "1")
    bold = TextBlock(InlineFont(b=True), "5")
    rows = [["Item", CellRichText("2024", one)], [CellRichText("Tea", one), CellRichText("6", bold, one)]]
    assert values(read_content(workbook(rows), "a.xlsx")) == [{("Tea", "2024"): 65}]


def test_indentation_shows_where_a_section_ends():
    book = openpyxl.Workbook()
    for row in [["Item", 2024], ["Drinks"], ["Tea", 3], ["Rent", 4]]:
        book.active.append(row)
    book.active["A3"].alignment = Alignment(indent=1)
    book.save(data := io.BytesIO())
    page = b"<table><tr><td><td>2024<tr><td>Drinks<tr><td style='padding-left:1em'>Tea<td>3<tr><td>Rent<td>4</table>"
    files = {"a.xlsx": data.getvalue(), "a.html": page, "a.csv": b"Item,2024\nDrinks,\n  Tea,3\nRent,4\n"}
    for name, content in files.items():
        assert [row.section for row in read_table(read_content(content, name)["tables"][0]).rows] == ["Drinks", ""]


def test_a_stray_value_and_a_title_across_the_whole_row_do_not_widen_a_table():
    rows = [["Stock"], ["Item", "Qty"], ["Tea", 2], *[[]] * 5000, {"XFD": 7}]
    document = read_content(workbook(rows, merge=["A1:XFD1"]), "a.xlsx")
    assert cells(document) == [{("Tea", "Qty"): (2, "B3")}, {("", ""): (7, "XFD5004")}]
    assert sum(len(row) for table in document["tables"] for row in table["rows"]) == 7


def test_a_rowspan_of_zero_reaches_the_end_of_its_group():
    page = b"""<table><tr><th colspan=20000>Stock<tr><th>Shelf<th>Item<th>Qty
    <tbody><tr><td rowspan=0>Top<td>Tea<td>2<tr><td>Jam<td>3<tbody><tr><td>Low<td>Oil<td>4</table>"""
    assert values(read_content(page, "a.html")) == [
        {("Top Tea", "Qty"): 2, ("Top Jam", "Qty"): 3, ("Low Oil", "Qty"): 4}
    ]


def html_table(*rows):
    return "<table>" + "".join("<tr><td>" + row.replace(",", "<td>") for row in rows) + "</table>"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Item   Qty\nTea      2\nJam      3\n\n- 1 -\n\fItem   Qty\nOil      4\n\nPage 2"),
        ("a.csv", "Stock\nItem,Qty\nTea,2\nJam,3\n\nStock (continued)\nItem,Qty\nOil,4"),
        ("a.csv", "Stock\nItem,Qty\nTea,2\nJam,3\n\n1\n\nStock\nItem,Qty\nOil,4"),
        ("a.html", html_table("Item,Qty", "Tea,2", "Jam,3") + "<p>Page 1 of 2</p>" + html_table("Item,Qty", "Oil,4")),
        ("a.md", "|Item|Qty|\n|-|-|\n|Tea|2|\n|Jam|3|\n\n(cont.)\n\n|Item|Qty|\n|-|-|\n|Oil|4|"),
    ],
)
def test_a_continued_table_is_one_table(name, text):
    document = read_content(text.encode(), name)
    assert values(document) == [{("Tea", "Qty"): 2, ("Jam", "Qty"): 3, ("Oil", "Qty"): 4}]
    assert {row.section for row in read_table(document["tables"][0]).rows} == {""}


@pytest.mark.parametrize(
    ("name", "text", "sizes"),
    [
        ("a.csv", "Item,Qty,Cost\nTea,2,9\nTown,Shops,Vans\nHull,3,4", [1, 1]),
        ("a.csv", "Item,Qty\nTea,2\nOur towns\nTown,Staff\nHull,3", [1, 1]),
        ("a.csv", "North\nItem,Qty\nTea,2\n\nSouth\nItem,Qty\nJam,3", [1, 1]),
        ("a.html", html_table("Item,Qty", "Tea,2") + "<h2>South</h2>" + html_table("Item,Qty", "Jam,3"), [1, 1]),
        ("a.csv", "Item,Qty,Cost\nTea,2,9\nJam,sold out,sold out\nOil,n/a,pending\nRum,3,4", [4]),
        ("a.csv", "Item,Qty\nTea,2\nJam,lost\nOil,3", [3]),
        ("a.csv", "Sales,2023,2024\nTea,2,9\nCosts,2023,2024\nRent,3,4", [2]),
    ],
)
def test_a_new_header_or_title_starts_a_new_table(name, text, sizes):
    assert [len(read_table(table).rows) for table in read_content(text.encode(), name)["tables"]] == sizes


@pytest.mark.parametrize("name", ["a.tsv", "standard input"])
@pytest.mark.parametrize("title", ["", "Our stock\n"])
@pytest.mark.parametrize("last", ["Oil", 'Pipe 3"'])
def test_a_quote_that_encloses_no_cell_is_text_in_a_tsv(name, title, last):
    text = f'{title}Item\tQty\n"Best tea\t2\n"Jam"\t3\n{last}\t4\n'
    assert values(read_content(text.encode(), name)) == [{('"Best tea', "Qty"): 2, ("Jam", "Qty"): 3, (last, "Qty"): 4}]


@pytest.mark.parametrize("name", ["a.csv", "standard input"])
def test_a_stated_separator_is_used(name):
    assert cells(read_content(b"sep=;\nWeight\n1,5\n2,25\n", name)) == [{("", "Weight"): (2.25, "A3")}]


def test_a_blank_cell_in_an_aligned_table_keeps_its_place():
    text = b"Item     2023    2024\nTea        10      12\nJam                 5\nOil         7\n"
    expected = {("Tea", "2023"): 10, ("Tea", "2024"): 12, ("Jam", "2024"): 5, ("Oil", "2023"): 7}
    assert values(read_content(text, "a.txt")) == [expected]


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
    "quotes.csv": (b'Item,Qty\nTea,1\nJam,"2,1', "cut short"),
    "cut.csv.gz": (gzip.compress(CSV.encode())[:-9], "cannot be unpacked"),
    "cut.json": (b'[{"a": 1},\n{"a"', "not valid JSON in line 2"),
    "cut.jsonl": (b'{"a": 1}\n\n{"a"', "not valid JSON in line 3"),
    "deep.json": (b"[" * 100_000, "nested too deeply"),
    "cut.db": (b"SQLite format 3\0" + bytes(200), "not a readable SQLite"),
    "cut.xls": (b"\xd0\xcf\x11\xe0" + bytes(900), "not a readable workbook"),
    "cut.ods": (zipped("a.txt", "a"), "not a readable workbook"),
    "text.xlsx": (b"Item,Qty\n", "not a readable XLSX"),
    "cut.xlsx": (workbook([[1]])[:900], "not a readable XLSX"),
    "other.xlsx": (zipped("a.txt", "a"), "not a readable XLSX"),
    "deep.html": (b"<div>" * 5000 + b"1", "not readable HTML"),
    "wide.csv": (b"a,1\n" * 3000 + b"1," * 1000, "limit of 2,000,000 cells"),
    "wide.md": (b"|a" * 1000 + b"\n" + b"|-" * 1000 + b"\n" + b"a|1\n" * 3000, "limit of 2,000,000 cells"),
    "wide.html": (b"<table><tr><td colspan=1000>a" + b"<tr><td>1" * 3000, "limit of 2,000,000 cells"),
    "sparse.xlsx": (workbook(*[[{20 * row + 1: 1} for row in range(200)]] * 3), "limit of 2,000,000 cells"),
    "full.xlsx": (zipped("xl/worksheets/sheet1.xml", "<c><v>1</v></c>" * 2_000_001), "limit of 2,000,000 cells"),
    "span.html": (b"<table>" + b"<tr><td colspan=99999999 rowspan=99999999>1" * 99, "limit of 2,000,000 cells"),
    "many.html": (b"<table>" + b"<td>" * 2_000_001, "limit of 2,000,000 cells"),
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
    with (tmp_path / "big.txt").open("wb") as file:
        file.truncate(limits.MAX_FILE_BYTES + 1)
    with pytest.raises(ValueError, match="big.txt is past the limit of 50 MB"):
        read_files([tmp_path / "big.txt"])


def test_a_workbook_that_unpacks_past_the_limit():
    with (
        zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/sharedStrings.xml", "w") as member,
    ):
        for _ in range(limits.MAX_UNPACKED_BYTES // 10**6 + 1):
            member.write(bytes(10**6))
    with pytest.raises(ValueError, match="big.xlsx unpacks to 251 MB, past the limit of 250 MB"):
        read_content(data.getvalue(), "big.xlsx")
