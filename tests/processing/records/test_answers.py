"""A program over records is refused if it answers another question, and an answer says what it rests on."""

import json

import pytest
from record_tables import ORDERS, records_processor, result_of

WEST = '[Region] = "West"'


@pytest.mark.parametrize(
    ("question", "program", "reason", "suggestion"),
    [
        ("sales in Lisbon", "sum([Sales])", "No row has 'Lisbon'", "West"),
        ("how many orders from lisbon", "count()", "No row has 'lisbon'", "West"),
        ("south region sales", "sum([Sales])", "No row has 'south'", "West"),
        ("sales of order 9999", "sum([Sales])", "uses 9999", None),
        ("sales in 2019", "sum([Sales])", "no rows for 2019. Order Date has only 2024.", "2024"),
        ("orders in June 2024", 'count([Order Date] in "2024-06")', "no rows for June 2024", "2024-03"),
        ("West sales", "sum([Sales])", "names West (Region)", None),
        ("West sales", f"not({WEST}), sum([Sales])", "names West (Region)", None),
        ("West sales in February", f"sum([Sales], {WEST})", "uses February", None),
        ("orders with qty over 4", "count()", "uses 4", None),
        ("late sales", "sum([Sales])", "names Late", None),
        ("orders with no qty", "count()", "says 'no qty'", None),
        ("orders with no region", "equals([COGS], const_0), count(#0)", "says 'no region'", None),
        ("sales not in West", f"sum([Sales], {WEST})", "says 'not in West'", None),
        ("how many orders are unshipped", "count()", "No row has 'unshipped'", "West"),
        ("total qty", "sum([Sales])", "names Qty", None),
        ("which product sold most", "sum([Sales])", "asks which one", None),
        ("how many products", "select([Product])", "asks for a number", None),
    ],
)
def test_a_refusal_names_what_was_not_used(question, program, reason, suggestion):
    result = result_of(question, program)
    assert result["answer"] is None
    assert reason in result["reason"]
    assert result["suggestions"][:1] == [suggestion] * bool(suggestion)


def test_the_next_candidate_that_passes_is_the_answer():
    assert result_of("West sales", ["sum([Sales])", f"sum([Sales], {WEST})"])["answer"] == 1010


@pytest.mark.parametrize("others", [[], ['sum([Sales], [Product] = "Chair", not([Region] = "North"))']])
def test_conditions_that_no_row_meets_give_no_zero_and_no_other_answer(others):
    result = result_of("North chair sales", ['sum([Sales], [Region] = "North", [Product] = "Chair")', *others])
    assert result["reason"] == "There is no row where Region is North and Product is Chair."


def test_a_column_without_values_gives_way_only_if_it_was_a_guess():
    lamp = '[order_id] = "0075"'
    assert result_of("how much was 0075", [f"sum([Sales], {lamp})", f"sum([COGS], {lamp})"])["answer"] == 0
    assert "no value" in result_of("sales of 0075", [f"sum([Sales], {lamp})", f"sum([COGS], {lamp})"])["reason"]


def test_a_join_is_declined_as_one():
    managers = {"rows": [["Region", "Manager"], ["West", "Noor"], ["East", "Liam"]], "file": "staff.csv"}
    result = result_of("late sales by manager", 'sum([Sales], [Late] = "Yes")', table=[{"rows": ORDERS}, managers])
    assert "'manager' is in staff.csv" in result["reason"]
    assert "needs a join" in result["reason"]


def test_an_answer_says_which_rows_it_used():
    result = result_of("average West sales", f"average([Sales], {WEST})")
    assert (result["answer"], result["display"]) == (505, "$505")
    assert result["notes"] == [
        "Used 3 of 6 rows, where Region is West.",
        "Left out 1 of those 3 rows, whose Sales is blank.",
        "Left out: 1 row that is a total, a heading or a note ('Total').",
    ]
    assert [(item["column"], item["condition"], item["rows"]) for item in result["evidence"]] == [
        ("Sales", None, 5),
        ("Region", "Region is West", 3),
    ]
    assert result["spreadsheet_formula"] == '=AVERAGEIFS(G2:G7,C2:C7,"=West")'
    assert 'FROM "data" WHERE' in result["sql"]
    assert json.loads(json.dumps(result)) == result


@pytest.mark.parametrize(
    ("question", "program", "display"),
    [
        (
            "sales by month",
            "breakdown(sum_by([Order Date].month, [Sales]))",
            "2024-01: $250; 2024-02: $2,150; 2024-03: $95",
        ),
        ("share of late orders", 'share([Late] = "Yes")', "33.33%"),
        ("top 2 sales", "select([Sales], highest([Sales], 2))", "$1,200, $950"),
        ("orders by quarter", "breakdown(count_by([Order Date].quarter))", "Q1: 6"),
    ],
)
def test_display(question, program, display):
    assert result_of(question, program)["display"] == display


def test_a_glossarys_metric_is_a_column_and_a_ratio_is_one_of_sums():
    assert result_of("West gross profit", f"sum([gross profit], {WEST})")["answer"] == 380
    result = result_of("gross margin by region", "breakdown(average_by([Region], [gross margin]))")
    assert result["answer"] == pytest.approx({"East": 105 / 285, "North": 0.25, "West": 380 / 1010})
    assert any("does not print gross margin" in note for note in result["notes"])


def test_a_short_day_name_is_found_and_grammar_is_no_value():
    table = [["Day", "Team", "Goals"], ["Sun", "WAS", 3], ["Mon", "BOS", 1], ["Sun", "BOS", 4], ["Tue", "WAS", 2]]
    assert result_of("what was scored on Sundays", 'sum([Goals], [Day] = "Sun")', table=table)["answer"] == 7
    assert result_of("goals by WAS", 'sum([Goals], [Team] = "WAS")', table=table)["answer"] == 5
    with pytest.raises(ValueError, match="does not find"):
        result_of("what was the total of goals", 'sum([Goals], [Team] = "WAS")', table=table)


CLINICS = [
    ["Clinic", "Opened", "Rate", "Beds", "Visits"],
    ["Ash", "2019-03-04", 4.5, 0, 30],
    ["Birch", "2020-05-06", 7.5, 12, 45],
    ["Ash", "2022-07-08", 1.5, 0, 40],
    ["Birch", "2022-08-09", 2.5, 6, 5],
]


def test_an_ordinal_that_names_a_month_must_be_used():
    result = result_of("visits in the seventh month of 2022", 'sum([Visits], [Opened] in "2022")', table=CLINICS)
    assert "uses seventh" in result["reason"]


WASTE = [["Material", "Tonnes", "Loads"], *[[("Paper", "Glass")[n % 2], 100.5 + 7 * n, n % 4] for n in range(40)]]


def test_a_word_that_narrows_a_grand_total_must_be_in_the_table():
    assert "No row has 'timber'" in result_of("timber tonnes", "sum([Tonnes])", table=WASTE)["reason"]


@pytest.mark.parametrize("question", ["gross tonnes", "collected tonnes", "total tonnes"])
def test_a_word_that_narrows_nothing_leaves_the_grand_total(question):
    assert result_of(question, "sum([Tonnes])", table=WASTE)["answer"] == 9480


@pytest.mark.parametrize(
    ("question", "condition", "is_answered"),
    [
        ("pallets in quarantine", '[Status] = "Hold"', True),
        ("pallets in Germany", '[Country] = "DE"', True),
        ("pallets in Lisbon", '[Depot] = "Porto"', False),
    ],
)
def test_a_word_may_mean_a_value_that_it_does_not_spell_but_no_name_means_another(question, condition, is_answered):
    table = [
        ["Depot", "Country", "Status", "Pallets"],
        *[["Porto", "PT", "Free", "4"], ["Bonn", "DE", "Hold", "7"]] * 3,
    ]
    processor = records_processor(records="values_by_meaning")
    problem = processor.prepare(question, table=table, view="records")
    labels = processor.encode_labels(problem, {"program": f"sum([Pallets], {condition})"})["labels"].tolist()
    assert (processor.decide(problem, [(labels, 0.9)], None, None).refusal is None) is is_answered
