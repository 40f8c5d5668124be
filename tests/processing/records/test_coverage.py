"""A question's periods, orders and units are read as it means them."""

import pytest
from record_tables import prepare, records_processor, result_of

VISITS = [
    ["Day", "Guests"],
    *([f"{year}-{month:02}-10", year - 2020] for year in (2021, 2022) for month in range(1, 13)),
]
LINES = [["Invoice", "State", "Qty"], ["N1", "void", 1], ["N1", "void", 2], ["N2", "void", 3], ["N3", "sent", 4]]
MONTHS = ["Jul", "Aug", "Sep", "Oct", "Nov", "Dec", "Jan", "Feb"]


@pytest.mark.parametrize(
    ("question", "period"),
    [
        ("guests this year", "2022"),
        ("guests last year", "2021"),
        ("guests in the last year", "2022"),
        ("guests last May", "2022-05"),
        ("guests last month", "2022-11"),
    ],
)
def test_periods_that_count_back(question, period):
    (link,) = (
        one for one in prepare(question, VISITS).layout.demands.question.periods if one.traits & {"asked", "newest"}
    )
    assert link.operand.value == period


def test_a_month_of_two_years_is_asked_about():
    program = 'sum([Guests], [Day] in "May")'
    assert result_of("guests in May", program, table=VISITS)["rephrased"] == [
        "guests in May 2022",
        "guests in May 2021",
    ]
    assert result_of("guests in May of all years", program, table=VISITS)["answer"] == 3


def test_up_to_a_day_is_more_than_that_day():
    day = '[Day] in "2021-02-10"'
    programs = [f"sum([Guests], {day})", f"until({day}), sum([Guests], #0)"]
    assert result_of("guests up to 10 February 2021", programs, table=VISITS)["answer"] == 2


def test_a_lists_title_gives_its_quarters():
    table = [["Year from October to September"], *VISITS]
    table = [[*row, "x"] if at else row for at, row in enumerate(table)]
    (link, *_) = prepare("guests in Q1 FY22", table).layout.demands.question.periods
    assert (link.operand.opens, link.rows) == (10, 3)


@pytest.mark.parametrize(("noun", "answer"), [("invoices", 2), ("invoice lines", 3)])
def test_an_order_of_several_lines_counts_once(noun, answer):
    assert result_of(f"how many void {noun}", 'count([State] = "void")', table=LINES)["answer"] == answer


def test_no_other_number_stands_in_for_amounts_that_cannot_be_read():
    table = [["Job", "Cost"], ["Roof", "4 to 5"], ["Door", "about 2 or so"]]
    assert "Cost holds text" in result_of("total cost", "count()", table=table)["reason"]


def test_an_amount_is_not_given_in_another_unit():
    table = [["Box", "Weight"], ["Tea", "500 g"], ["Rice", "2 kg"]]
    assert result_of("total weight, kg", "sum([Weight])", table=table)["answer"] == 2.5
    assert "is in kg" in result_of("total weight, grams", "sum([Weight])", table=table)["reason"]


def statement_result(question, program, **inputs):
    processor = records_processor()
    problem = processor.prepare(question, view="statements", **inputs)
    labels = processor.encode_labels(problem, {"program": program})["labels"].tolist()
    return processor.result_of(processor.decide(problem, [(labels, 0.9)], None, None))


@pytest.mark.parametrize("years", [["-22"] * 6 + ["-23"] * 2, [""] * 8])
@pytest.mark.parametrize(
    ("question", "number", "answer"),
    [
        ("fees in Q1 FY23", 7, 7),
        ("fees in the second quarter", 56, 56),
        ("fees in H1 FY23", 63, 63),
        ("fees year to date", 255, 255),
        ("fees in 2022", 32, None),
    ],
)
def test_a_statements_title_gives_its_year(years, question, number, answer):
    header = ["", *(month + year for month, year in zip(MONTHS, years, strict=True))]
    table = [["Fiscal year July 2022 to June 2023"], header, ["Fees", *(2**at for at in range(8))]]
    assert statement_result(question, f"lookup({number})", table=table)["answer"] == answer


@pytest.mark.parametrize(("question", "answer"), [("result of Hull", -30), ("loss of Hull", 30)])
def test_a_number_that_is_looked_up_keeps_its_sign(question, answer):
    table = [["Depot", "Result"], ["York", 12], ["Hull", -30]]
    assert statement_result(question, "lookup(30)", table=table)["answer"] == answer


@pytest.mark.parametrize(("year", "answer"), [(2022, 84), (2009, None)])
def test_a_letter_gives_no_other_years_number(year, answer):
    letter = "We opened our doors in 2009. Donations were $84 in 2022."
    assert statement_result(f"donations in {year}", "lookup(84)", context=letter)["answer"] == answer


def test_a_statements_month_is_not_that_of_two_years():
    table = [["", "Feb 2023", "Mar 2023", "Feb 2024", "Mar 2024"], ["Fees", 11, 23, 47, 95], ["Rent", 5, 6, 7, 8]]
    assert "Say which March" in statement_result("fees in March", "add(23, 95)", table=table)["reason"]
    assert statement_result("fees in March of both years", "add(23, 95)", table=table)["answer"] == 118


def test_a_statements_days_up_to_one_are_more_than_that_day():
    table = [["", "1 Feb 2024", "15 Feb 2024", "20 Feb 2024"], ["Fees", 11, 23, 47], ["Rent", 5, 6, 7]]
    assert statement_result("fees up to February 15", "lookup(23)", table=table)["answer"] is None
    assert statement_result("fees up to February 15", "add(11, 23)", table=table)["answer"] == 34


def test_a_year_that_a_table_lacks_gets_no_other_years_number():
    page = {"rows": [["", "2017", "2016"], ["Fees", 11, 23], ["Rent", 5, 6]], "page": 3, "file": "report.pdf"}
    assert statement_result("fees in 2012", "lookup(23)", table=page)["answer"] is None
    assert "no rows for 2012" in result_of("guests in 2012", "sum([Guests])", table=VISITS)["reason"]
