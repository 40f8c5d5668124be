"""The `table` of a ranking, a list or a breakdown."""

import pytest
from record_tables import ORDERS

from modeling_elastic.running import run_program

BY_PRODUCT = "sum_by([Product], [Sales])"


@pytest.mark.parametrize(
    ("program", "columns", "rows"),
    [
        (f"which_max({BY_PRODUCT})", ["Product", "Total of Sales"], [["Chair", 1235]]),
        (f"bottom({BY_PRODUCT}, 2)", ["Product", "Total of Sales"], [["Desk Lamp", 60], ["Desk", 1200]]),
        (f"descending({BY_PRODUCT}, 2)", ["Product", "Total of Sales"], [["Chair", 1235], ["Desk", 1200]]),
        (
            'count_by(pair([Region], [Order Date].month), [Late] = "Yes")',
            ["Region", "Month of Order Date", "Number of rows, where Late is Yes"],
            [["East", "2024-01", 1], ["North", "2024-02", 1]],
        ),
        ("together(count(), maximum([Qty]))", ["Number of rows", "Highest Qty"], [[6, 10]]),
        ("select([order_id], highest([Sales], 2))", ["order_id", "Sales"], [["0074", 1200], ["0073", 950]]),
        ("select([order_id], over([Sales], 900))", ["order_id", "Sales"], [["0073", 950], ["0074", 1200]]),
        ("select([Region], over([Sales], 90))", ["Region"], [["East"], ["North"], ["West"]]),
        ("show(blank([Qty]))", ORDERS[0], [["0075", "2024-03-08", "West", "Desk Lamp", 20, None, None, 0, "No"]]),
    ],
)
def test_labels_come_with_their_amounts(program, columns, rows):
    assert run_program({"program": program, "table": ORDERS})["table"] == {"columns": columns, "rows": rows}


@pytest.mark.parametrize("program", ["sum([Sales])", 'select([Region], [order_id] = "0071")', "exists(blank([Qty]))"])
def test_one_value_has_no_table(program):
    assert run_program({"program": program, "table": ORDERS})["table"] is None


def test_a_statement_has_one_too():
    table = [["", "2024", "2023"], ["Revenue", "120", "100"], ["Costs", "70", "80"]]
    assert run_program({"program": "which_max([Costs])", "table": table})["table"] == {
        "columns": ["Label", "Value"],
        "rows": [["2023", 80]],
    }
