"""No answer is given that a row or a cell in doubt could change, and any other answer is."""

import pytest
from record_tables import records_processor, result_of

from modeling_elastic.processing.records.doubts import doubt_about
from modeling_elastic.processing.records.execution.database import run
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.records.table import read_records
from modeling_elastic.processing.tables.doubts import Doubt


def table(text):
    return [line.split("|") for line in text.split(";")]


FEES = table("Club|Fee|Seats;Oak|10|1;Oak|20|2;Ash|ask Jo|3;Ash|40|4;Elm|unknown|5")
PAID = table("Club|Amount|Seats|Currency;Oak|10|1|CHF;Oak|20|2|CHF;Ash|3000|3|HUF")
SIGNS = table("Club|Fee;Oak|$10;Oak|$20;Ash|€30")
FORMATS = [["Club", "Fee"], ["Oak", {"text": "$7.00", "value": 7}], ["Ash", {"text": "£7.00", "value": 7}]]
LEDGER = table("Memo|Amount|Dr/Cr;Rent|70|DR;Wage|200|CR;Gas|30|DR")
STOCK = table("Item|Quantity|Unit;Salt|2|kg;Mace|300|g;Rice|5|kg")
LINES = table("Invoice No|Invoice total|Qty;A1|50|1;A2|70|2;A2|70|5;A3|20|1")
DAYS = table("Day|Fee;04/06/2023|1;05/06/2023|20;06/07/2023|300")


def outcome(rows, program, **raw):
    records = read_records({"rows": rows, **raw})
    return doubt_about(records, RECORDS.parse(program)) or run(records, program)


@pytest.mark.parametrize(
    ("rows", "program", "reason"),
    [
        (FEES, "sum([Fee])", "Row 4 could change the answer. Fee has text such as 'ask Jo'"),
        (FEES, "count(over([Fee], 15))", "Row 4"),
        (FEES, "select([Club], highest([Fee], 1))", "Row 4"),
        (FEES, 'sum(times([Fee], [Seats]), [Club] = "Ash")', "Row 4"),
        (PAID, "sum([Amount])", "Row 4 could change the answer. Currency differs (CHF, HUF)"),
        (PAID, "which_max(sum_by([Currency], [Amount]))", "Currency differs"),
        (PAID, 'sum([Amount], [Club] = "Oak") - sum([Amount], [Club] = "Ash")', "Currency differs"),
        (SIGNS, "maximum([Fee])", "mixes currencies ($, €)"),
        (FORMATS, "sum([Fee])", "mixes currencies ($, £)"),
        (LEDGER, "sum([Amount])", "Dr/Cr gives it one (Debit, Credit)"),
        (table("Id|Club|Name|Fee;a|Oak|Al|1;b||Bo|2;c|Ash|Cy|3;d||Di|4"), 'count([Club] = "Oak")', "printed once"),
        (table("Trip|Fare|In;a|10|EUR;b|20|GBP"), "sum([Fare])", "In differs"),
        (table("Memo|Amount|Sign;a|10|+;b|20|-"), "sum([Amount])", "has no sign"),
        (STOCK, "sum([Quantity])", "Unit differs (kg, g)"),
        (LINES, "average([Invoice total])", "Row 4 could change the answer. Invoice total is repeated"),
        (DAYS, 'sum([Fee], [Day] in "2023-06")', "the day or the month first, as in 04/06/2023?"),
        (table("Day|Fee;" + "2023-01-02|1;" * 4 + "soon|5"), 'count([Day] in "2023")', "in place of a date"),
    ],
)
def test_an_answer_that_they_could_change_is_withheld(rows, program, reason):
    assert reason in outcome(rows, program, sheet="Sheet1")


@pytest.mark.parametrize(
    ("rows", "program", "answer"),
    [
        (FEES, 'sum([Fee], [Club] = "Oak")', 30),
        (FEES, 'sum([Fee], not([Club] = "Ash"))', 30),
        (FEES, "sum([Seats])", 15),
        (FEES, "select([Fee], lowest([Seats], 1))", 10),
        (PAID, 'sum([Amount], [Club] = "Oak")', 30),
        (PAID, "breakdown(sum_by([Currency], [Amount]))", {"CHF": 30, "HUF": 3000}),
        (table("Cost|Local cost|Local currency;1|9|EUR;2|8|GBP"), "sum([Cost])", 3),
        (PAID, "sum([Seats])", 6),
        (SIGNS, 'sum([Fee], [Club] = "Oak")', 30),
        (LEDGER, 'sum([Amount], [Dr/Cr] = "Credit") - sum([Amount], [Dr/Cr] = "Debit")', 100),
        (LEDGER, "maximum([Amount])", 200),
        (LINES, "sum([Qty])", 9),
        (LINES, "maximum([Invoice total])", 70),
        (DAYS, 'sum([Fee], [Day] in "2023")', 321),
    ],
)
def test_an_answer_that_they_cannot_change_is_given(rows, program, answer):
    assert outcome(rows, program) == answer


def test_a_readers_doubt_holds_against_its_cells_or_against_all():
    stale = [Doubt("Save it again.", column=2, rows=[1, 2])]
    assert outcome(PAID, "sum([Seats])", doubts=stale) == "Rows 2 and 3 could change the answer. Save it again."
    assert outcome(PAID, 'sum([Seats], [Club] = "Ash")', doubts=stale) == 3
    assert outcome(PAID, "count()", doubts=[Doubt("Line 9 is lost.")]) == "Line 9 is lost."


def test_no_other_candidate_takes_its_place():
    result = result_of("what do they come to", ["sum([Fee])", "sum([Seats])"], table=FEES)
    assert result["answer"] is None
    assert result["reason"].startswith("Row 4")


@pytest.mark.parametrize(("cell", "answer"), [("12 or 13", None), ("€12", None), ("n/a", 30)])
def test_a_statements_row_is_held_to_the_same_rule(cell, answer):
    processor, rows = (
        records_processor(),
        [["", "2021", "2022", "2023"], ["Rent", "$10", cell, "$20"], ["Gas", 1, 2, 3]],
    )
    problem = processor.prepare("What is the total rent?", table=rows, view="statements")
    labels = processor.encode_labels(problem, {"program": "table_sum(Rent, none)"})["labels"].tolist()
    assert processor.result_of(processor.decide(problem, [(labels, 0.9)], None, 0))["answer"] == answer
