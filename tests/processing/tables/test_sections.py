import pytest
from grids import table_of


@pytest.mark.parametrize(
    ("body", "sections"),
    [
        ("North; a|1; b|2; Subtotal|3; South; c|4; Total|4; All|7", ["North"] * 3 + ["South"] * 2 + [""]),
        ("Assets; Current; a|1; Fixed; b|2; Debts; Due; c|3", ["Assets: Current", "Assets: Fixed", "Debts: Due"]),
        (
            "Current assets; a|1; Stock; b|2; Total stock|2; c|3; Total current assets|6; d|4",
            ["Current assets", *["Current assets: Stock"] * 2, *["Current assets"] * 2, ""],
        ),
        (
            "Cash flows from operating activities; a|1; Changes; b|2; Net cash used in operating activities|3; c|4",
            [f"Cash flows from operating activities{inner}" for inner in ("", ": Changes", "")] + [""],
        ),
        ("Other;  a|1;  b|2; Profit|9", ["Other", "Other", ""]),
        ("Food;  Fruit;   a|1;  b|2; c|3", ["Food: Fruit", "Food", ""]),
        ("Other income (expense); a|1; Income before tax|9; Tax|2", ["Other income (expense)", "", ""]),
        ("Retail; a|1; Operating income|9; b|2", ["Retail"] * 3),
        ("Key figures; a|1; b|2; Total assets|9; c|4", ["Key figures"] * 4),
        ("Costs; a|1; b|2; Total outgoings|3; c|4", ["Costs"] * 3 + [""]),
        ("2024; a|1; Total|1; Per share; b|2; 2023; a|3", ["2024", "2024", "2024: Per share", "2023"]),
        ("a|1; Commitments and contingencies; Equity; b|2", ["", "Equity"]),
    ],
)
def test_sections(body, sections):
    assert [row.section for row in table_of("Item|Amount; " + body).rows] == sections


def test_a_year_that_spans_its_row_is_a_section():
    table = table_of("|Q1|Q2; 2024|2024|2024; a|1|2; 2023|2023|2023; a|3|4")
    assert [(row.section, row.label) for row in table.rows] == [("2024", "a"), ("2023", "a")]


def test_a_header_repeated_for_another_year_makes_both_years_sections():
    table = table_of("2024|High|Low; Q1|9|7; 2023|High|Low; Q1|6|4")
    assert [(row.section, row.label) for row in table.rows] == [("2024", "Q1"), ("2023", "Q1")]


def test_a_unit_over_the_numbers_holds_until_the_next():
    table = table_of("|Men|Women; |number|number; Age; young|120|80; |percent|percent; Age; young|60|40")
    assert [column.header for column in table.columns] == ["Men", "Women"]
    assert [row.section for row in table.rows] == ["number: Age", "percent: Age"]


def test_a_repeated_spanning_cell_covers_no_more_than_it_is_written_over():
    table = table_of("|Stock|Stock|; |Shares|Amount|Reserves; a|1|2|3")
    assert [column.header for column in table.columns] == ["Stock Shares", "Stock Amount", "Reserves"]


def test_a_header_may_hold_numbers_under_a_spanning_corner():
    table = table_of("Name|Week|Week; Name|1|2; Ada|70|68")
    assert [column.header for column in table.columns] == ["Week 1", "Week 2"]
