"""What the statement view offers. Each program is given, and fails here if its operands are not on offer."""

import pytest
from statements import BALANCE, INCOME, decide, monthly, result_of, statement_processor

from modeling_elastic.processing.statements.language import STATEMENTS

BOOK = [monthly("Budget", 12, 2), monthly("Actual", 8)]


def cells(result):
    return [f"{item['sheet']}!{item['cell']}" for item in result["evidence"]]


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("turnover 2023", 5735),
        ("COGS FY22", 3050),
        ("sg&a in 2024", 910),
        ("inventries 2023", 690),
        ("invent. 2024", 733),
    ],
)
def test_other_names_initials_and_slips_find_their_row(question, value):
    problem = statement_processor().prepare(question, [INCOME, BALANCE])
    assert max(problem.mentions, key=lambda mention: mention.relevance).value == value


def test_a_metric_is_written_out_over_cells_of_two_sheets():
    result = result_of("ROA on average assets, 2024", f"lookup({612 / 8800})", table=[INCOME, BALANCE])
    assert (result["display"], result["formula"]) == ("6.95%", "612 / ((9100 + 8500) / 2)")
    assert sorted(cells(result)) == ["Balance!B3", "Balance!C3", "Income!B6"]
    assert "return on assets" in result["notes"][0]
    assert STATEMENTS.execute(result["program"]) == result["answer"]


def test_a_row_that_the_document_prints_wins_over_the_glossary():
    table = INCOME | {"rows": [*INCOME["rows"], ["Operating margin", "25.0%", "24.0%", "23.0%"]]}
    assert not any(one.derivation for one in statement_processor().prepare("operating margin 2024", table).mentions)


@pytest.mark.parametrize(
    ("question", "value", "formula"),
    [
        ("actual rent in Q2", 581, "140 + 189 + 252"),
        ("average actual rent in Q1", 266 / 3, "(77 + 84 + 105) / 3"),
        ("actual rent February to March", 189, "84 + 105"),
        ("budget rent ytd", 3192, "154 + 168 + 210 + 280 + 378 + 504 + 658 + 840"),
    ],
)
def test_months_add_up(question, value, formula):
    assert result_of(question, f"lookup({value})", table=BOOK)["formula"] == formula


def test_a_quarter_with_a_month_missing_is_not_added_up():
    result = result_of("actual rent in Q3", "lookup(420)", table=BOOK[1])
    assert result["answer"] is None
    assert "Q3" in result["reason"]


def test_an_amount_is_offered_in_the_unit_asked_for():
    result = result_of("net sales 2024 in billions", ["lookup(5829)", "lookup(5.829)"], table=INCOME)
    assert (result["display"], result["formula"]) == ("$5.83 billion", "5829 / 1000")


def test_mixed_scales_are_converted_or_refused():
    context = "Revenue was $1.2 billion. Costs were $300 million."
    result = result_of("Revenue less costs?", ["subtract(1.2, 300)", "subtract(1200, 300)"], context=context)
    assert (result["display"], result["formula"]) == ("$900 million", "1.2 * 1000 - 300")
    assert "scales" in result_of("Revenue less costs?", "subtract(1.2, 300)", context=context)["reason"]


SALES = '{"2022": 5100, "2023": 5735, "2024": 5829}'
PROFITS = '{"2022": 498, "2023": 540, "2024": 612}'


@pytest.mark.parametrize(
    ("program", "answer", "display"),
    [
        (f"which_min({SALES})", "2022", "2022"),
        (f"nth_highest({SALES}, const_2)", "2023", "2023"),
        (f"top({SALES}, const_2)", ["2024", "2023"], "2024, 2023"),
        (f"changes({SALES})", {"2023": 635, "2024": 94}, "2023: $635 million; 2024: $94 million"),
        (f"value_at({PROFITS}, which_max(growths({SALES})))", 540, "$540 million"),
        (f"none_of(below({SALES}, const_0))", "yes", "yes"),
        ("which_larger(5735, 5100)", "2023", "2023"),
    ],
)
def test_answers_that_are_not_one_number_run_without_the_table(program, answer, display):
    result = result_of("net sales", program, table=INCOME)
    assert (result["answer"], result["display"]) == (answer, display)
    assert STATEMENTS.execute(result["notation"]) == answer
    assert result["evidence"]


def test_a_tie_names_every_winner():
    table = [["Shop", "Units"], ["Ash", 7], ["Elm", 9], ["Oak", 9]]
    assert result_of("Which shop leads?", 'which_max("Units")', table=table)["answer"] == ["Elm", "Oak"]


def test_growth_from_a_negative_base_says_so():
    table = [["", "2024", "2023"], ["Profit", 50, -100]]
    result = result_of("profit growth 2024", "subtract(50, -100), divide(#0, -100)", table=table)
    assert "base is negative" in result["notes"][0]


def test_a_follow_up_builds_on_the_earlier_answer_and_its_period():
    processor = statement_processor()
    turns = [processor.remember(decide("net sales 2024", "lookup(5829)", table=INCOME))]
    turns.append(processor.remember(decide("the year before?", "lookup(5735)", table=INCOME, history=turns)))
    problem = processor.prepare("net income?", INCOME, history=turns)
    assert [m.value for m in problem.mentions if m.features["row_best"] and m.features.get("period_same_cell")] == [540]

    turns.append(processor.remember(decide("the rise?", "subtract(5829, 5735)", table=INCOME, history=turns)))
    decision = decide("as a percentage?", "subtract(5829, 5735), divide(#0, 5735)", table=INCOME, history=turns)
    assert [step.operator for step in decision.ranked[0].program] == ["divide"]
    assert processor.result_of(decision)["formula"] == "(5829 - 5735) / 5735"


def test_words_that_only_ask_are_not_missed():
    question = "Please show net sales minus net income in Lisbon, excluding rebates"
    unknown = statement_processor().prepare(question, table=INCOME).layout.unknown_words
    assert unknown == ["Lisbon", "excluding", "rebates"]
