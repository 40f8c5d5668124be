"""A program that answers another question is refused, however sure the model is."""

import pytest
from statements import INCOME, decide, monthly, result_of, statement_processor

from modeling_elastic.processing.answers.display import answer_unit
from modeling_elastic.processing.answers.ranking import Candidate
from modeling_elastic.processing.statements.language import STATEMENTS
from modeling_elastic.processing.views.mentions import Unit


def blanked(row, column):
    rows = [list(cells) for cells in INCOME["rows"]]
    rows[row][column] = ""
    return INCOME | {"rows": rows}


QUARTERS = {"sheet": "Quarters", "rows": [["", "Q3 2024", "Q4 2024"], ["Net sales", 1410, 1620]]}
BOOK = [monthly("Budget", 12, 2), monthly("Actual", 8)]
NINE_MONTHS = [
    ["", "Three months ended September 30, 2024", "Nine months ended September 30, 2024"],
    ["Fees", 410, 1190],
]


@pytest.mark.parametrize(
    ("question", "program", "table", "reason", "suggestion"),
    [
        ("net sales in Q3 2024", "lookup(5829)", INCOME, "2024 only as a whole, and nothing for Q3 2024", "2024"),
        ("net sales in 2019", "lookup(5100)", INCOME, "no period 2019", "2022"),
        ("net income in 2024", "lookup(5829)", blanked(5, 1), "Net income in 2024 (cell B6)", "2023"),
        ("net income in 2024", "lookup(540)", blanked(5, 1), "Net income in 2024 (cell B6)", "2023"),
        ("net sales growth in 2022", "subtract(5735, 5100), divide(#0, 5100)", INCOME, "number for 2021", "2023"),
        ("net sales growth in 2024", "subtract(5829, 5100), divide(#0, 5100)", blanked(1, 2), "for 2023", "2023"),
        ("net income in 2024", "lookup(5829)", INCOME, "names Net income", None),
        ("net income in 2024", "lookup(1507)", INCOME, "names Net income", None),
        ("Which year had the best net sales?", "lookup(5829)", INCOME, "asks which one", None),
        ("net sales in Q4 2024", "lookup(1410)", [INCOME, QUARTERS], "uses Q4 2024", None),
        ("actual rent in November", "lookup(1554)", BOOK, "sheet Actual", None),
        ("average actual rent in Q1", "lookup(266)", BOOK, "for an average", None),
        ("actual rent in May, yoy", "subtract(189, 140)", BOOK, '"yoy"', None),
        ("% change in net sales in 2024", "subtract(5829, 5735)", INCOME, "for a percentage", None),
        ("Fernleaf's net sales in 2024", "lookup(5829)", INCOME | {"caption": "Tarn Ltd"}, "mention Fernleaf", None),
        ("which year had the top rent", 'which_max("Rent")', BOOK[1], "about each year", None),
        ("fees in Q3 2024", "lookup(1190)", NINE_MONTHS, "uses Q3 2024", None),
        ("By what percentage did net sales grow in 2024?", "lookup(5829)", INCOME, "for a change", None),
        ("How many lorries ran in 2024?", "lookup(612)", INCOME, "asks about lorries", "Net sales"),
        ("What is the lowest sales?", 'which_min("Net sales")', INCOME, "for a number", None),
    ],
)
def test_a_refusal_names_what_was_not_used(question, program, table, reason, suggestion):
    result = result_of(question, program, table=table)
    assert result["answer"] is None
    assert reason in result["reason"]
    assert result["suggestions"][:1] == [suggestion] * bool(suggestion)


ALIKE = [["", "2024"], ["Cost of sales", 731], ["Tax payable", 44], ["Non-current liabilities", 902]]


@pytest.mark.parametrize(
    ("other_item", "own_item", "value"),
    [
        ("sales", "cost of sales", 731),
        ("tax receivable", "tax payable", 44),
        ("current liabilities", "non-current liabilities", 902),
    ],
)
def test_a_look_alike_row_answers_only_for_itself(other_item, own_item, value):
    assert result_of(f"{own_item} in 2024", f"lookup({value})", table=ALIKE)["answer"] == value
    assert "not the item" in result_of(f"{other_item} in 2024", f"lookup({value})", table=ALIKE)["reason"]


def test_a_constant_of_the_records_language_has_a_unit_too():
    candidate = Candidate(
        program=STATEMENTS.parse("multiply(const_2, const_0_5)"), mentions=[[None, None]], probability=1.0
    )
    assert answer_unit(STATEMENTS, candidate, "half of two") == Unit()


def test_a_suggestion_comes_as_a_whole_question_too():
    assert result_of("net sales in 2019?", "lookup(5100)", table=INCOME)["rephrased"][0] == "net sales in 2022?"


def test_the_next_candidate_that_passes_is_the_answer():
    assert (
        result_of("net sales in Q4 2024", ["lookup(1410)", "lookup(1620)"], table=[INCOME, QUARTERS])["answer"] == 1620
    )


@pytest.mark.parametrize(
    ("question", "program"),
    [
        ("net sales as of December 31, 2024", "lookup(5829)"),
        ("net sales growth in 2024", "subtract(5829, 5735), divide(#0, 5735)"),
        ("net sales, 2022 to 2024", "subtract(5829, 5100)"),
        ("average net sales from 2022 to 2024", "table_average(Net sales, none)"),
        ("Fernleaf's net sales in 2024", "lookup(5829)"),
        ("net income over net sales", "divide(612, 5829)"),
    ],
)
def test_a_program_that_answers_the_question_passes(question, program):
    assert decide(question, program, table=INCOME).refusal is None


def test_a_threshold_of_0_gives_the_answer_with_the_objection():
    processor = statement_processor()
    problem = processor.prepare("net sales in 2019", INCOME)
    labels = processor.encode_labels(problem, {"program": "lookup(5100)"})["labels"].tolist()
    result = processor.interpret(problem, [(labels, 0.9)], None, 0.0)
    assert (result["answer"], result["notes"]) == (5100, ["The input has no period 2019."])


SHOPS = [["", "2024"], ["Stores", 40], ["Fees", 900], ["Grants", 310], ["Total", 1210]]


@pytest.mark.parametrize(
    ("question", "program", "table", "reason"),
    [
        ("average net sales 2022 to 2024", "add(5829, 5100), divide(#0, const_2)", INCOME, "takes in 2023"),
        ("net sales before 2024", "lookup(5829)", INCOME, '"before 2024"'),
        ("number of grants", "divide(310, 1210)", SHOPS, "for a count"),
    ],
)
def test_a_program_that_does_something_else_is_refused(question, program, table, reason):
    assert reason in result_of(question, program, table=table)["reason"]


def test_a_refused_program_lends_no_support():
    table = [["", "2024"], ["Fees", 900], ["Grants", 300], ["Rent", 600]]
    programs = ["lookup(600)", "subtract(900, 300)"]
    assert decide("fees minus grants", programs, table=table).best.support == pytest.approx(0.35)


def test_a_section_does_not_lend_a_row_another_rows_name():
    flows = [["", "2024"], ["Operating activities:", ""], ["Net income", 612], ["Depreciation", 88]]
    tables = [{"sheet": "Flows", "rows": flows}, {"sheet": "Year", "rows": [["", "2024"], ["Operating income", 950]]}]
    programs = ["divide(88, 612)", "divide(88, 950)"]
    assert decide("depreciation over operating income 2024", programs, table=tables).ranked[0].answer == 88 / 950


def test_a_sign_is_not_told_by_another_number():
    assert "sign" in result_of("was net income positive in 2024", "greater(612, 540)", table=INCOME)["reason"]
    assert result_of("was net income positive in 2024", "greater(612, const_0)", table=INCOME)["answer"] == "yes"


def test_the_total_of_a_years_months_is_of_that_year():
    table = [["", "Permits"], ["November 2024", 41], ["December 2024", 37], ["Total", 78]]
    assert result_of("total permits in 2024", "lookup(78)", table=table, view="statements")["answer"] == 78
    assert result_of("total permits in 2023", "lookup(78)", table=table, view="statements")["answer"] is None


@pytest.mark.parametrize(
    ("question", "unplaced"),
    [
        ("APAC net sales 2024", "APAC"),
        ("What were net sales in Germany in 2024?", "Germany"),
        ("north american net sales for 2024", "north american"),
        ("pro forma net sales 2024", "pro forma"),
        ("2024 net sales excluding acquisitions", "excluding acquisitions"),
        ("2024 net sales from licensing", "from licensing"),
        ("net sales yesterday?", "yesterday"),
    ],
)
def test_a_qualifier_that_the_input_lacks_is_named(question, unplaced):
    result = result_of(question, "lookup(5829)", table=INCOME)
    assert result["reason"] == f'The input has nothing for "{unplaced}".'
    assert result["suggestions"][0] == "Net sales"


@pytest.mark.parametrize(
    ("question", "table"),
    [
        ("net sales in Germany 2024", INCOME | {"caption": "Germany, $ in millions"}),
        ("net sales for Nordic Paper in 2024", INCOME),
        ("I fly to Germany soon. What were net sales in 2024?", INCOME),
        ("2024 net sales from this table", INCOME),
        ("international sales 2024", [["", "2024"], ["Sales at home", 1200], ["Sales abroad", 5829]]),
    ],
)
def test_a_word_that_narrows_nothing_is_no_qualifier(question, table):
    assert result_of(question, "lookup(5829)", table=table)["answer"] == 5829


def test_a_table_without_dates_has_no_earlier_years():
    table = [["Town", "Population"], ["Aldmere", 5829], ["Birkby", 730]]
    result = result_of("Aldmere population five years ago", "lookup(5829)", table=table, view="statements")
    assert result["reason"] == 'The input has nothing for "five years ago".'


def test_a_ratio_is_not_the_percentage_by_which_one_number_is_over_another():
    question, programs = "2024 net sales were what % above 2023?", ["divide(5829, 5735)"]
    assert "off the other" in result_of(question, programs, table=INCOME)["reason"]
    programs.append("subtract(5829, 5735), divide(#0, 5735)")
    assert decide(question, programs, table=INCOME).ranked[0].answer == pytest.approx(94 / 5735)


def test_a_refusal_does_not_deny_a_program_that_passed():
    processor = statement_processor()
    problem = processor.prepare("net income in 2024", INCOME)
    wrong, right = (
        processor.encode_labels(problem, {"program": f"lookup({n})"})["labels"].tolist() for n in (5829, 612)
    )
    assert "not sure enough" in processor.interpret(problem, [(wrong, 0.6), (right, 0.3)], None, 0.5)["reason"]
    assert "names Net income" in processor.interpret(problem, [(wrong, 0.9), (right, 0.01)], None, 0.5)["reason"]


def test_only_the_same_amount_in_another_scale_supports_the_program_that_passes():
    question, converted = "net sales in 2024, in billions", "lookup(5.829)"
    assert decide(question, ["lookup(5829)", converted], table=INCOME).best.support == pytest.approx(0.95)
    assert decide(question, ["lookup(5735)", converted], table=INCOME).best.support == pytest.approx(0.35)


def test_one_of_two_rows_with_one_name_is_not_their_total():
    stock = [["Part", "Count"], ["Bolts", 14], ["Nuts", 37], ["Bolts", 8]]
    assert "several rows" in result_of("bolts in total", "lookup(14)", table=stock)["reason"]
    assert result_of("bolts in total", "add(14, 8)", table=stock)["answer"] == 22
    assert result_of("nuts in total", "lookup(37)", table=stock)["answer"] == 37


@pytest.mark.parametrize(("when", "answer"), [("this year", 5829), ("last year", 5735), ("in the last year", 5829)])
def test_last_year_is_the_one_before_this_year(when, answer):
    assert result_of(f"net sales {when}", ["lookup(5829)", "lookup(5735)"], table=INCOME)["answer"] == answer


@pytest.mark.parametrize(
    ("question", "is_withheld"),
    [("cash in March 2024", True), ("the latest cash", True), ("cash on 03/08/2024", False), ("top cash", False)],
)
def test_an_open_order_of_day_and_month_withholds_what_it_changes(question, is_withheld):
    table = [["", "03/08/2024", "05/06/2024"], ["Cash", 470, 215], ["Debt", 31, 29]]
    result = result_of(question, "lookup(470)", table=table)
    assert "day or the month first" in result["reason"] if is_withheld else result["answer"] == 470


@pytest.mark.parametrize(
    ("program", "answer"),
    [
        ("add(10.10, 20.20), greater(30.30, #0)", "no"),
        ("subtract(1000010.1, 1000000.1)", 10),
        ("multiply(0.1, 3), greater(#0, 0.3)", "no"),
        ('each_add({"A": 10.10, "B": 30}, {"A": 20.20, "B": 0.30}), which_max(#0)', ["A", "B"]),
        ('each_subtract({"A": 20.1, "B": 31}, {"A": 10.1, "B": 20}), above(#0, 10)', ["B"]),
    ],
)
def test_sums_are_compared_in_decimals(program, answer):
    assert STATEMENTS.execute(program) == answer
