"""What a result says of itself: its reading, and the options of one that is withheld."""

import pytest
import record_tables
import statements
from statements import BALANCE, INCOME

from modeling_elastic.processing.answers.ranking import Objection

WEST = '[Region] = "West"'
BY_REGION = [["", "North", "South"], ["Fees", 17, 23], ["Rent", 4, 9]]


def test_an_answer_over_records_counts_its_rows_and_each_candidate_has_a_reading():
    result = record_tables.result_of("West sales", [f"sum([Sales], {WEST})", f"average([Sales], {WEST})"])
    assert result["reading"] == "Total of Sales, where Region is West (3 of 6 rows)"
    assert result["written_by"] == "model"
    assert [one["reading"] for one in result["candidates"]] == ["Average of Sales, where Region is West"]


@pytest.mark.parametrize(
    ("question", "program", "inputs", "reading"),
    [
        ("net income 2023", "lookup(540)", {"table": INCOME}, "Net income in 2023"),
        (
            "growth of net sales in 2024",
            "subtract(5829, 5735), divide(#0, 5735)",
            {"table": INCOME},
            "(Net sales in 2024 minus Net sales in 2023) divided by Net sales in 2023",
        ),
        ("total net sales", "table_sum(Net sales, none)", {"table": INCOME}, "Total of Net sales from 2022 to 2024"),
        (
            "which year had the highest net income",
            'which_max("Net income")',
            {"table": INCOME},
            "Period with the highest Net income",
        ),
        ("inventories 2024", "lookup(733)", {"table": [INCOME, BALANCE]}, "Inventories in 2024 of Balance"),
        ("fees in the south", "lookup(23)", {"table": BY_REGION}, "Fees under South"),
        ("rent", "lookup(41)", {"context": "Our rent was $41 million."}, '$41 million (the text\'s "Our rent was")'),
    ],
)
def test_a_statements_operands_go_by_their_labels(question, program, inputs, reading):
    assert statements.result_of(question, program, **inputs)["reading"] == reading


def withheld(support, question, programs, **inputs):
    processor = support.records_processor() if support is record_tables else support.statement_processor()
    decision = support.decide(question, programs, **inputs)
    decision.refusal = decision.refusal or Objection("Not sure.")
    return processor, decision, processor.result_of(decision)


def test_a_pick_gives_the_whole_result_of_its_own_program():
    programs = [f"sum([Sales], {WEST})", "sum([Sales])"]
    processor, decision, result = withheld(record_tables, "West sales", programs)
    assert result["options"] == [
        {
            "program": programs[0],
            "answer": 1010,
            "reading": "Total of Sales, where Region is West",
            "display": "$1,010",
        },
        {"program": programs[1], "answer": 2495, "reading": "Total of Sales", "display": "$2,495"},
    ]
    picked = processor.result_of(processor.choose(decision, programs[1]))
    assert (picked["display"], picked["unit"]["currency"], picked["options"]) == ("$2,495", "$", [])
    assert [note for note in picked["notes"] if note.startswith("Used")] == ["Used all 6 rows."]


def test_a_cell_less_itself_is_no_option():
    programs = ["subtract(5829, 5829)", "subtract(5829, 5735)"]
    *_, result = withheld(statements, "change in net sales in 2024", programs, table=INCOME)
    assert [option["answer"] for option in result["options"]] == [94]


def test_options_that_show_the_same_value_are_one():
    programs = ["divide(612, 5829)", "divide(612, 5829), multiply(#0, const_100)"]
    *_, result = withheld(statements, "net income as a percent of net sales in 2024", programs, table=INCOME)
    assert [option["display"] for option in result["options"]] == ["10.5%"]


@pytest.mark.parametrize(
    ("question", "program", "named"),
    [
        ("net income 2023", "lookup(540)", "[Net income, 2023]"),
        ("total net sales", "table_sum(Net sales, none)", "table_sum(Net sales)"),
        ("net sales 2024 up by 15%", "multiply(5829, 15%)", "[Net sales, 2024] * 15%"),
        ("gross profit 2024", "subtract(5829, 3412)", "[Net sales, 2024] - [Cost of sales, 2024]"),
    ],
)
def test_an_option_names_its_cells_and_runs_as_typed(question, program, named):
    processor, _, result = withheld(statements, question, program, table=INCOME)
    (option,) = result["options"]
    assert (option["program"], processor.run(named, table=INCOME)["answer"]) == (named, option["answer"])


def test_a_part_of_a_row_is_named_cell_by_cell():
    table = statements.monthly("Actual", 8)
    processor, _, result = withheld(
        statements, "total rent from Feb to Apr 2024", "table_sum(Rent: Feb 2024 to Apr 2024, none)", table=table
    )
    (option,) = result["options"]
    assert option["program"] == "[Rent, Feb 2024] + [Rent, Mar 2024] + [Rent, Apr 2024]"
    assert processor.run(option["program"], table=table)["answer"] == option["answer"] == 329


def test_a_number_from_a_sentence_has_no_name():
    assert statements.result_of("rent", "lookup(41)", context="Our rent was $41 million.")["named_formula"] is None


def test_a_word_that_was_taken_for_another_name_is_told():
    table = [["Region", "Total", "Tax"], ["West", 10, 1], ["East", 20, 2], ["West", 5, 1]]
    processor, decision, _ = withheld(record_tables, "West takings", f"sum([Total], {WEST})", table=table)
    result = processor.result_of(processor.choose(decision, f"sum([Total], {WEST})"))
    assert result["meanings"] == [{"words": "takings", "name": "Total"}]
    assert "'takings' was taken to mean Total." in result["notes"]
    result = statements.result_of("turnover in 2023", "lookup(5735)", table=INCOME)
    assert result["meanings"] == [{"words": "turnover", "name": "Net sales"}]
    result = statements.result_of("sg&a change in 2024", "subtract(910, 870)", table=INCOME)
    assert result["meanings"] == [{"words": "sg&a", "name": "Selling, general and administrative"}]
    assert statements.result_of("net sales in 2023", "lookup(5735)", table=INCOME)["notes"] == []


def test_what_a_follow_up_carries_over_is_told_even_from_a_typed_program():
    processor = record_tables.records_processor()
    first = processor.remember(record_tables.decide("West sales", f"sum([Sales], {WEST})"), f"sum([Qty], {WEST})")
    result = record_tables.result_of("and the average?", f"average([Qty], {WEST})", history=[first])
    assert "Carried over from the last question: Qty; Region is West." in result["notes"]

    processor = statements.statement_processor()
    first = processor.remember(statements.decide("net sales 2024", "lookup(5829)", table=INCOME), "[Net income, 2024]")
    result = statements.result_of("and in 2023?", "lookup(540)", table=INCOME, history=[first])
    assert result["notes"] == ["Carried over from the last question: Net income."]
