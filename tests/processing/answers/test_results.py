"""What a result says of itself: its reading, and the options of one that is withheld."""

import pytest
import record_tables
import statements
from statements import BALANCE, INCOME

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
