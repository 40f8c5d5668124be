"""What the model is shown of a list of records."""

import pytest
from isolation import run_without_the_package
from record_tables import ORDERS, decide, prepare, records_processor
from statements import INCOME
from tiny import tiny_model

from modeling_elastic.pipeline_reasoning import NumericalReasoningPipeline


def offered(question, **inputs):
    return {mention.name: mention for mention in prepare(question, **inputs).mentions}


@pytest.mark.parametrize(
    ("question", "operand"),
    [
        ("sales in the west", '[Region] = "West"'),
        ("western sales", '[Region] = "West"'),
        ("how many chairs", '[Product] = "Chair"'),
        ("qty of lamps", '[Product] = "Desk Lamp"'),
        ("qty of chiar", '[Product] = "Chair"'),
        ("sales of order 0073", '[order_id] = "0073"'),
        ("sales in Q1 2024", '[Order Date] in "2024-Q1"'),
        ("growth in March", '[Order Date] in "February"'),
        ("sales last month", '[Order Date] in "2024-03"'),
        ("orders on Fridays", '[Order Date].weekday = "Friday"'),
        ("monthly sales", "[Order Date].month"),
        ("late orders", '[Late] = "Yes"'),
        ("orders with a unit price of 95", "[unitPrice] = 95"),
        ("orders over $1.2k", "1200"),
    ],
)
def test_the_question_brings_its_operands(question, operand):
    assert operand in offered(question)


def test_the_longer_name_wins():
    assert '[Product] = "Desk"' not in offered("desk lamp sales")


@pytest.mark.parametrize(
    ("question", "column"),
    [("unit price", "unitPrice"), ("quantity", "Qty"), ("turnover", "Sales"), ("regoin", "Region")],
)
def test_a_column_is_found_under_other_names(question, column):
    columns = [mention for mention in offered(question).values() if mention.features.get("is_column")]
    assert max(columns, key=lambda mention: mention.features["column_precision"]).name == f"[{column}]"


def test_a_users_glossary_names_columns_and_values():
    mentions = offered(
        "pieces out for the pacific", glossary={"qty": {"also": ["pieces out"]}, "west": {"also": ["pacific"]}}
    )
    assert mentions["[Qty]"].features["column_best"]
    assert '[Region] = "West"' in mentions


def test_the_length_does_not_depend_on_the_rows():
    lengths = [
        len(prepare("sales in the West", [ORDERS[0], *ORDERS[1:-1] * times]).features["input_ids"])
        for times in (1, 300)
    ]
    assert lengths[0] == lengths[1] < 60


def test_a_wide_table_keeps_the_column_asked_for_and_names_the_rest():
    names = [f"filler {at}" for at in range(300)] + ["rainfall"]
    problem = prepare("total rainfall", [names, *([at + row for at in range(301)] for row in range(3))])
    assert "[rainfall]" in [mention.name for mention in problem.mentions]
    assert "the column filler 299" in problem.dropped


def test_a_follow_up_is_offered_the_earlier_operands():
    turn = records_processor().remember(
        decide("sales in West in March 2024", 'count([Region] = "West", [Order Date] in "2024-03")')
    )
    mentions = offered("and February?", history=[turn])
    assert mentions['[Region] = "West"'].features["used_last"]
    assert mentions['[Order Date] in "2024-03"'].features["replaced"]
    assert '[Order Date] in "2024-02"' in mentions


def test_beside_a_statement_a_list_is_read_only_as_one():
    problem = records_processor().prepare("West sales", [{"rows": [ORDERS[0], *ORDERS[1:-1] * 10]}, INCOME])
    assert {mention.evidence["table"] for mention in problem.mentions} == {1}
    assert {mention.evidence["table"] for mention in problem.rival.mentions} == {0}


def test_a_short_table_in_a_report_is_a_statement():
    assert records_processor().prepare("West sales", ORDERS, "Sales rose in the year. " * 30).rival is None


def test_a_saved_checkpoint_carries_the_view(tmp_path):
    processor = records_processor()
    NumericalReasoningPipeline(model=tiny_model(processor), processor=processor).save_pretrained(tmp_path / "saved")
    code = f"""
from transformers import AutoProcessor
processor = AutoProcessor.from_pretrained("saved", trust_remote_code=True)
problem = processor.prepare("West sales", {ORDERS}, view="records")
labels = processor.encode_labels(problem, {{"program": 'sum([Sales], [Region] = "West")'}})["labels"].tolist()
print(processor.interpret(problem, [(labels, 1.0)], None, None)["answer"])
"""
    assert run_without_the_package(code, tmp_path) == 1010


def test_the_shape_chooses_the_view_and_whatever_a_random_model_writes_gives_a_result():
    processor = records_processor()
    tables = [INCOME, [ORDERS[0], *ORDERS[1:-1] * 10], ORDERS]
    inputs = processor([{"question": "top 2 late sales in March by region", "table": table} for table in tables])
    assert [(one.view, bool(one.rival)) for one in inputs.problems[:3]] == [
        ("statements", False),
        ("records", False),
        ("statements", True),
    ]
    results = processor.decode(tiny_model(processor).generate(**inputs, num_beams=30), inputs, threshold=0)
    assert len(results) == 3
    assert all(processor.languages["records"].parse(found["program"]) for found in results[1]["candidates"])
