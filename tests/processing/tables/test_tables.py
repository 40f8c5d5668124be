import json
import re

import numpy as np
import pandas as pd
import pytest

from modeling_elastic.processing.tables.table import as_raw_tables, read_table


def read(value, **options):
    [raw] = as_raw_tables(value)
    json.dumps(raw, allow_nan=False)
    return read_table(raw, **options)


def grid(text):
    return [[cell.strip() for cell in line.split("|")] for line in text.split("\n")]


def contents(table):
    headers = {column.index: column.header for column in table.columns}
    return {(row.label, headers[index]): cell.value for row in table.rows for index, cell in row.cells.items()}


SALES = {("Tea", "2023"): 10, ("Tea", "2024"): 12, ("Jam", "2023"): 7, ("Jam", "2024"): 5}
FRAME = pd.DataFrame({"Item": ["Tea", "Jam"], 2023: [10, 7], 2024: [12.0, 5.0]})


@pytest.mark.parametrize(
    "value",
    [
        grid("|2023|2024\nTea|10|12\nJam|7|5"),
        grid("Sales report\n\n|2023|2024\n\nTea|10|12\n\nJam|7|5\nSource: our shop"),
        grid("Exported|3 May\n\nItem|2023|2024\nTea|10|12\nJam|7|5"),
        grid("||2024 (1)|2023*\n|Tea (a)|12¹|10\n|Jam[2]:|5 (b)|7"),
        grid("2023|2024\nTea|10|12\nJam|7|5"),
        grid("|2023|2024\nTea|10|12\n|2023|2024\nJam|7|5"),
        grid("|Note|2023|2024\nTea|3|10|12\nJam|4|7|5"),
        grid("2023|2024|Item\n10|12|Tea\n7|5|Jam"),
        (("Item", 2023, 2024), ("Tea", 10, 12), ("Jam", 7, 5)),
        np.array([["Item", 2023, 2024], ["Tea", 10, 12], ["Jam", 7, 5]]),
        FRAME,
        FRAME.set_index("Item"),
        FRAME.sort_values(2023),
        FRAME.to_dict("records"),
        FRAME.to_dict("list"),
        FRAME.set_index("Item").to_dict(),
        pd.DataFrame([["Item", 2023, 2024], ["Tea", 10, 12], ["Jam", 7, 5]]),
        pd.DataFrame(grid("|2023|2024\nTea|10|12\nJam|7|5"), columns=["Sales", "Unnamed: 1", "Unnamed: 2"]),
        [FRAME],
    ],
)
def test_one_table_in_many_shapes(value):
    table = read(value)
    assert contents(table) == SALES
    assert table.notes == []


@pytest.mark.parametrize(
    "value",
    [
        grid("Year|Tea|Jam\n2024|12|5\n2023|10|7"),
        grid("Year|Tea|Jam\n2023.0|10|7\n2024.0|12|5"),
        grid("Tea|Jam|Year\n10|7|2023\n12|5|2024"),
        pd.DataFrame({"Tea": [10, 12], "Jam": [7, 5]}, index=[2023, 2024]),
    ],
)
def test_years_down_the_side(value):
    assert contents(read(value)) == {(year, item): number for (item, year), number in SALES.items()}


@pytest.mark.parametrize(
    "upper", ["|2023|2023|2024|2024", "|2023||2024|", "||2023||2024", "|2023|2024", "Region|2023||2024|"]
)
def test_spanning_headers(upper):
    table = read(grid(upper + "\n|Men|Women|Men|Women\nNorth|1|5|3|8"))
    assert [column.header for column in table.columns] == ["2023 Men", "2023 Women", "2024 Men", "2024 Women"]


def test_a_frame_with_levels_and_gaps():
    columns = pd.MultiIndex.from_product([[2024], ["Plan", "Actual"]])
    frame = pd.DataFrame([[1.5, None], [pd.NA, 4]], index=pd.to_datetime(["2024-01-31", "2024-02-29"]), columns=columns)
    assert contents(read(frame)) == {("2024-01-31", "2024 Plan"): 1.5, ("2024-02-29", "2024 Actual"): 4}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2004|$ 1084\n2005|$ 990", {("2004", ""): 1084, ("2005", ""): 990}),
        ("opening balance|$ 450\nadditions|12", {("opening balance", ""): 450, ("additions", ""): 12}),
        ("2024|2023\n$12|$10", {("", "2024"): 12, ("", "2023"): 10}),
        ("Weight\n12\n15.5", {("", "Weight"): 15.5}),
        ("Store|1|2|3\nLeeds|9|4|6", {("Leeds", "1"): 9, ("Leeds", "2"): 4, ("Leeds", "3"): 6}),
        ("|52 weeks|53 weeks\nSales|9|4", {("Sales", "52 weeks"): 9, ("Sales", "53 weeks"): 4}),
        ("Asset|Life\nRoof|30 years\nVan|5 years", {("Roof", "Life"): 30, ("Van", "Life"): 5}),
        ("Item|Qty\n7 Up|4\n500|3\nGlue|2", {("7 Up", "Qty"): 4, ("Item 500", "Qty"): 3, ("Glue", "Qty"): 2}),
        ("Name|Age\nAda|36", {("Ada", "Age"): 36}),
        ("Week|Orders\n7|40\n9|44", {("Week 7", "Orders"): 40, ("Week 9", "Orders"): 44}),
        ("order_id|Item|Qty\n881|Tea|4", {("order_id 881 Tea", "Qty"): 4}),
        ("Year|Month|Qty\n2024|3|4", {("2024 March", "Qty"): 4}),
        ("Site|Area|Tenure\nHull|90|Owned", {("Hull Owned", "Area"): 90}),
        ("Zone|Town|Qty\nNorth|Hull|4\n|York|6", {("North Hull", "Qty"): 4, ("North York", "Qty"): 6}),
        ("|A|B\nTea|—|3\nJam|4", {("Tea", "B"): 3, ("Jam", "A"): 4}),
    ],
)
def test_headers_and_labels(text, expected):
    assert contents(read(grid(text))) == expected


@pytest.mark.parametrize("header", ["item|2023|2024", "|Men|Women", "town|north|south"])
def test_amounts_that_look_like_years_stay_amounts(header):
    table = read(grid(header + "\nunits|2014|2013\nreturns|1999|12"))
    assert [[cell.value for cell in row.cells.values()] for row in table.rows] == [[2014, 2013], [1999, 12]]
    assert not any(cell.is_date for row in table.rows for cell in row.cells.values())


def test_finqa_writes_a_dash_as_2014():
    table = read(grid("|2014|2013\nfees|$ 2014|$ 12\nrefunds|-5 ( 5 )|2013"))
    assert contents(table) == {("fees", "2013"): 12, ("refunds", "2014"): -5}


def test_sections_end_at_their_total():
    table = read(grid("|2024\nAssets:|\nCash|5\nStock|6\nTotal assets|11\nEquity|4"))
    assert [row.section for row in table.rows] == ["Assets", "Assets", "Assets", ""]


@pytest.mark.parametrize(
    ("body", "totals"),
    [
        ("a|1\nb|2\nSubtotal|3\nc|4\nGRAND TOTAL|7", [2, 4]),
        ("a|1\nb|2\n|3\nc|4\nd|5\n|9\n|12", [2, 5, 6]),
        ("a|10\nb|25\nNet sales|35", [2]),
        ("a|1204\nb|377\nc|95\nAcme|1676", [3]),
        ("a|10\nb|20\nc|30\nd|60", []),
        ("2021|1204\n2022|377\n2023|95\n2024|1676", []),
        ("a|1\nb|2\n|9", []),
    ],
)
def test_total_rows(body, totals):
    assert [at for at, row in enumerate(read(grid("Item|Qty\n" + body)).rows) if row.is_total] == totals


@pytest.mark.parametrize("last", ["Total", "FY 2024"])
def test_total_columns(last):
    table = read(grid(f"|Q1|Q2|Q3|Q4|{last}\nTea|11|12|13|15|51\nJam|21|20|25|22|88"))
    assert [column.is_total for column in table.columns] == [False] * 4 + [True]


@pytest.mark.parametrize(
    "top",
    [
        "Sales in thousands of euros\n|2023|2024",
        "(€ in thousands)|2023|2024",
        "|2023 €'000|2024 €'000",
        "|2023|2024\n||(€ in thousands)",
        "|2023|2024\n(€ thousands)",
    ],
)
def test_a_stated_unit(top):
    table = read(grid(top + "\nTea|10|12"))
    assert (table.scale, table.currency, table.rows[0].section) == (1e3, "€", "")


def test_a_cell_takes_the_nearest_unit():
    table = read(grid("(in millions)|2024\nSales|$10\nEarnings per share|1.25\nMargin|4%\nStaff (thousands)|3"))
    assert [table.unit(row, table.columns[0])[0] for row in table.rows] == [1e6, 1, 1, 1e3]
    table = read(grid("|Sales ($m)|Staff\nTea|10|12"))
    assert [table.unit(table.rows[0], column) for column in table.columns] == [(1e6, "$"), (1, None)]


def test_the_decimal_mark_is_decided_for_the_whole_table():
    assert contents(read(grid("|A\nx|1.234\ny|5,5"))) == {("x", "A"): 1234, ("y", "A"): 5.5}
    ambiguous = grid("|A\nx|1.234")
    assert contents(read(ambiguous)) == {("x", "A"): 1.234}
    assert "decimal_mark=','" in read(ambiguous).notes[0]
    settled = read(ambiguous, decimal_mark=",")
    assert (contents(settled), settled.notes) == ({("x", "A"): 1234}, [])
    typed = read([["", "A"], ["x", 1.234]], decimal_mark=",")
    assert (contents(typed), typed.notes) == ({("x", "A"): 1.234}, [])


def test_dates_are_read_in_one_order():
    table = read(grid("Date|Qty\n31/01/2024|1\n01/02/2024|5"))
    assert ([row.label for row in table.rows], table.notes) == (["31 January 2024", "1 February 2024"], [])
    assert "month first" in read(grid("Date|Qty\n03/04/2024|1")).notes[0]


def test_what_cannot_be_read_is_noted():
    table = read(grid("Item|A|B\nTea|1|2\nJam|1|234|5\nOil|3|4-6"))
    assert contents(table) == {("Tea", "A"): 1, ("Tea", "B"): 2, ("Oil", "A"): 3}
    assert "Row 3 " in table.notes[0] and "Cell C4 " in table.notes[1]


def test_addresses_count_from_the_sheet():
    table = read({"rows": [["a", 1]], "first_row": 7, "first_column": 26})
    assert [table.address(0, 0), table.address(2, 1)] == ["Z7", "AA9"]
    table = read(FRAME)
    assert table.address(table.rows[1].index, table.columns[1].index) == "C3"


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("sales.csv", "pass a path as `files`"),
        ([1, 2], "row 1 of the table is int"),
        ({"a": [1, 2], "b": [1]}, "'a' has 2, 'b' has 1"),
        ([[0] * 2001] + [[]] * 1000, "limit of 2,000,000 cells"),
    ],
    ids=["text", "flat list", "uneven columns", "too large"],
)
def test_mistakes_are_named(value, message):
    with pytest.raises(ValueError, match=message):
        as_raw_tables(value)


@pytest.mark.parametrize("rows", [[], [[]], [["", None]], [["Only a title"]], [["Item", "Qty"]]])
def test_tables_without_numbers(rows):
    assert contents(read({"rows": rows})) == {}


@pytest.mark.parametrize("key", ["table", "table_ori"])
def test_finqa_operands_are_found_as_cells(data_dir, key):
    found = []
    for record in json.loads((data_dir / "finqa" / "dev.json").read_text()):
        rows = record.get(key) or []
        printed = re.findall(r"\d*\.?\d+", " ".join(cell for row in rows for cell in row[1:]).replace(",", ""))
        values = {abs(cell.value) for row in read_table({"rows": rows}).rows for cell in row.cells.values()}
        operands = re.findall(r"(?<=[( ])-?(\d*\.?\d+)%?(?=[,)])", record["qa"]["program"])
        found += [float(operand) in values for operand in operands if operand in printed]
    assert len(found) > 100
    assert sum(found) / len(found) > 0.98
