"""A typed program runs exactly as it is written, with no model."""

import json
import subprocess
import sys

import pytest
from conftest import ROOT

from modeling_elastic.running import run_program

INCOME = {
    "sheet": "Income",
    "caption": "$ in millions",
    "rows": [
        ["", "FY 2024", "FY 2023"],
        ["Revenue", 5829, 5735],
        ["Selling, general and administrative", -910, -870],
        ["Tax rate", "21%", "20%"],
        ["Grants", "", 12],
    ],
}
BUDGET = {"sheet": "Budget", "rows": [["", "FY 2024", "FY 2023"], ["Revenue", 6000, 5500], ["Rent", 70, 60]]}
ORDERS = [
    ["Customer", "Region", "Sales"],
    ["Acme", "West", "$60"],
    ["Acme Services Ltd", "East", "$190"],
    ["Macmeal", "West", "$950"],
    ["Acme", "Southwest", "$5"],
]
SHOPS = [["Shop", "Opened", "Sales"], ["Quay", "2019-04-01", "$70"], ["Hill", "2021-09-13", "$45"]]


def run(program, table=None, **inputs):
    return run_program({"program": program, "table": table, **inputs})


@pytest.mark.parametrize(
    ("program", "table", "answer", "display"),
    [
        ("[Revenue, FY 2024] - [revenue, 2023]", INCOME, 94, "$94 million"),
        ("[2023, Revenue]", INCOME, 5735, "$5,735 million"),
        ("[B2] + [Selling, general and administrative, 2024]", INCOME, 4919, "$4,919 million"),
        ("[Tax rate, 2024] - [Tax rate, 2023]", INCOME, 0.01, "1%"),
        ("([Revenue, 2024] - [Revenue, 2023]) / [Revenue, 2023]", INCOME, 94 / 5735, "1.64%"),
        ("table_sum([Revenue])", INCOME, 11564, "$11,564 million"),
        ("table_max(Revenue, none)", INCOME, 5829, "$5,829 million"),
        ("which_min([Revenue])", INCOME, "FY 2023", "FY 2023"),
        ("which_larger([Revenue, 2023], [Revenue, 2024])", INCOME, "FY 2024", "FY 2024"),
        ('which_max({"North": 17, "South": 23})', INCOME, "South", "South"),
        ("[Budget!Revenue, 2024] - [Rent, 2024]", [INCOME, BUDGET], 5930, "5,930"),
        ('sum([Sales], [Region] = "West")', ORDERS, 1010, "$1,010"),
        ("count(over([Sales], 100))", [INCOME, {"rows": ORDERS}], 2, "2"),
        ("sqrt(16) * 1.5", None, 6, "6"),
    ],
)
def test_a_program_gives_a_whole_result(program, table, answer, display):
    result = run(program, table)
    assert (result["answer"], result["display"]) == (pytest.approx(answer), display)
    assert (result["written_by"], result["options"]) == ("user", [])
    if "{" not in program:
        assert run(result["named_formula"], table)["answer"] == result["answer"]
    json.dumps(result)


PLAN = [
    ["", "Jan Budget", "Jan Actual", "Feb Budget", "Feb Actual"],
    ["Rent", 30, 35, 30, 30],
    ["Wages", 60, 55, 60, 66],
    ["Total", 90, 90, 90, 96],
    ["Staff", 4, 4, 4, 5],
]


@pytest.mark.parametrize(
    ("program", "answer", "reading"),
    [
        ("table_sum([E2:E4])", 96, "Total of Feb Actual over 2 rows"),
        ("above(each_subtract([C2:C3], [B2:B3]), 0)", ["Rent"], "Each row whose (Jan Actual minus Jan Budget) is"),
        ("each_subtract([C3, E3], [B3, D3])", {"Jan": -5, "Feb": 6}, "Wages: Actual minus Wages: Budget for each"),
    ],
)
def test_a_range_is_a_part_of_a_row_or_a_column_without_its_totals(program, answer, reading):
    result = run(program, PLAN)
    assert result["answer"] == answer and result["reading"].startswith(reading)


VISITS = [
    ["At", "Fee", "Tags"],
    *([f"2024-0{n}-01 09:30", f"{n}.50 US$", ["a", "a, b", "b, a, c"][n % 3]] for n in range(1, 10)),
]


def test_a_part_is_tested_by_its_own_values_and_a_currency_is_no_unit():
    conditions = ['[At].month = "2024-07"', '[At].daypart = "Night"', '[Tags].item = "c"']
    assert [run(f"count({one})", VISITS)["answer"] for one in conditions] == [1, 0, 3]
    assert "US" not in run("maximum_by([Fee], [Fee]), which_max(#0)", VISITS)["display"]


def test_cells_come_with_their_places():
    result = run("[Revenue, 2024] - [Revenue, 2023]", INCOME)
    assert result["reading"] == "Revenue in FY 2024 minus Revenue in FY 2023"
    assert [item["cell"] for item in result["evidence"]] == ["B2", "C2"]
    assert result["spreadsheet_formula"] == "=Income!B2-Income!C2"


@pytest.mark.parametrize(
    ("program", "table", "message"),
    [
        ("1 + [Revenu, 2024]", INCOME, "no row or column 'Revenu' at character 5; the nearest: 'Revenue'"),
        ("[Revenue, 2019]", INCOME, "no row or column '2019' at character 1"),
        ("[Revenue]", INCOME, "write its row and its column"),
        ("[Grants, 2024]", INCOME, "holds no number"),
        ("[Revenue, 2024]", [INCOME, BUDGET], r"names 2 cells; write one of \[Income!B2\], \[Budget!B2\]"),
        ("[Revenue, 2024] +", INCOME, "at character 18"),
        ("table_sum(Revenu)", INCOME, "character 11; the nearest: 'Revenue'"),
        ("table_sum([B2:C3])", PLAN, "is not within one row or one column"),
        ("table_sum([B2:B3])", [INCOME, BUDGET], "is in 2 tables; put its sheet first"),
        ("changes([B2:E2]), table_min(#0)", PLAN, "take a row or a column, and not a step"),
        ('count([At].month = "July")', VISITS, r'write a period as \[At\] in "2024-07", "July"'),
        ('count([At] = "July")', VISITS, "write a period as"),
        ('count([At].weekday = "monday")', VISITS, "At has no weekday 'monday' .* the nearest: 'Monday'"),
        ('count([Tags].item = "B")', VISITS, "Tags has no item 'B'"),
        ("sum([Salse])", ORDERS, "no column 'Salse' at character 5; the nearest: 'Sales'"),
        ('count([Region] = "west")', ORDERS, "Region has no value 'west' at character 19; the nearest: 'West'"),
        ("sum([Region])", ORDERS, "holds text, which sum cannot take"),
        ("averge([Sales])", ORDERS, "unknown operator 'averge' at character 1; the nearest: 'average'"),
        ("sum([Sales])", [{"rows": ORDERS, "sheet": "A"}, {"rows": SHOPS, "sheet": "B"}], "may be A.Sales or B.Sales"),
        (" ", ORDERS, "the program is empty"),
        (7, ORDERS, "as text"),
    ],
)
def test_a_mistake_gets_its_position_and_the_nearest_names(program, table, message):
    with pytest.raises(ValueError, match=message):
        run(program, table)


@pytest.mark.parametrize(
    ("program", "table", "reason"),
    [
        ("[Revenue, 2024] / 0", INCOME, "division by zero"),
        ("sum([Sales], over([Sales], 5000))", ORDERS, "there is no row where Sales is above 5000"),
        ("sum([Sales])", [{"rows": ORDERS, "sheet": name} for name in "AB"], "A and B have rows in common"),
    ],
)
def test_a_program_without_a_value_says_why(program, table, reason):
    result = run(program, table)
    assert result["answer"] is None and reason in result["reason"]


def test_values_that_hold_the_one_asked_for_are_named_and_offered_together():
    result = run('sum([Sales], [Customer] = "Acme")', ORDERS)
    assert result["answer"] == 65
    assert "Customer also has Acme Services Ltd. Only Acme itself was taken." in result["notes"]
    together = run(result["together"]["program"], ORDERS)
    assert (together["answer"], together["together"]) == (result["together"]["answer"], None) == (255, None)
    assert run('sum([Sales], [Region] = "West")', ORDERS)["together"] is None


def test_the_command_imports_neither_torch_nor_pandas():
    code = "from modeling_elastic.cli.main import main, sys; main(); print({'torch', 'pandas'} & {*sys.modules})"
    words = ["run", "sum([Sales])", str(ROOT / "examples" / "orders.csv")]
    lines = subprocess.run([sys.executable, "-c", code, *words], capture_output=True, text=True).stdout.splitlines()
    assert (lines[1], lines[-1]) == ("Total of Sales (all 120 rows)", "set()")
