"""The pipeline, as users call it. Only the README's questions go to a starter."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest
from conftest import ROOT
from datasets import Dataset
from scripted import GROWTH, scripted_reasoner
from tiny import STORES, TABLE

QUESTIONS = [
    {"question": GROWTH, "table": TABLE},
    {"question": "What was revenue in 2023?", "table": TABLE},
    {"question": "How many units were sold in total?", "table": STORES},
    {"question": "How many more units did West sell than North?", "table": STORES},
]
ANSWERS = [94 / 5735, 5735, 177, 30]


@pytest.fixture(scope="module")
def reasoner():
    return scripted_reasoner()


def answers(results):
    return pytest.approx([result["answer"] for result in results])


def test_the_readme_example_prints_what_it_shows(capsys):
    code, shown = re.search(
        r"```python\n(.*?)```\n+```text\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL
    ).groups()
    exec(code, {})  # noqa: S102
    assert capsys.readouterr().out == shown


def test_one_question_gives_a_plain_dict(reasoner):
    result = reasoner(question=GROWTH, table=TABLE)
    assert (result["program"], result["display"]) == ("subtract(5829, 5735), divide(#0, 5735)", "1.64%")
    assert 0.5 < result["confidence"] <= 1
    assert json.loads(json.dumps(result)) == result


@pytest.mark.parametrize(
    "table",
    [
        pd.DataFrame({"Revenue": [5735, 5829], "Costs": [3398, 3412]}, index=[2023, 2024]),
        [{"Year": 2024, "Revenue": 5829}, {"Year": 2023, "Revenue": 5735}],
        {"Item": ["Revenue", "Costs"], "FY23": [5735, 3398], "FY24": [5829, 3412]},
        ROOT / "examples" / "income.csv",
    ],
)
def test_every_shape_of_table_gives_the_same_answer(reasoner, table):
    assert reasoner(question=GROWTH, table=table)["answer"] == pytest.approx(94 / 5735)


def test_the_output_has_the_shape_of_the_input(reasoner):
    assert answers(reasoner(QUESTIONS[:1])) == ANSWERS[:1]
    assert answers(reasoner([GROWTH, QUESTIONS[1]["question"]], table=TABLE)) == ANSWERS[:2]
    assert answers(reasoner(Dataset.from_list([row | {"note": "x"} for row in QUESTIONS]), batch_size=3)) == ANSWERS
    assert next(reasoner(row for row in QUESTIONS))["answer"] == pytest.approx(ANSWERS[0])
    assert reasoner([]) == []


def test_one_bad_input_does_not_lose_the_others(reasoner):
    results = reasoner([QUESTIONS[0], {"question": "Sum?", "files": ["missing.csv"]}, {"question": ""}, QUESTIONS[1]])
    assert answers(results) == [ANSWERS[0], None, None, ANSWERS[1]]
    assert "missing.csv" in results[1]["error"]
    assert results[2].keys() == results[0].keys() | {"error"}


def test_threads_get_the_same_answers(reasoner):
    with ThreadPoolExecutor(4) as threads:
        assert answers(threads.map(reasoner, QUESTIONS * 5)) == ANSWERS * 5


def test_a_question_without_an_answer_is_declined(reasoner):
    declined, forced = (reasoner("What was revenue in 2019?", table=TABLE, threshold=given) for given in (None, 0))
    assert declined["answer"] is None
    assert "2019" in declined["reason"]
    assert declined["candidates"][0]["answer"] == forced["answer"] == 5735


@pytest.mark.parametrize(("kind", "reason"), list(enumerate(["asks about", "period", "ask for a number"])))
def test_the_models_own_reason_to_decline_is_given(reasoner, kind, reason):
    processor = reasoner.processor
    problem = processor.prepare("What was the dividend in 2024?", TABLE)
    labels = processor.encode_labels(problem, {"program": "lookup(5829)"})["labels"].tolist()
    classes = [0.1, *(0.9 * (other == kind) for other in range(3))]
    assert reason in processor.interpret(problem, [(labels, 0.9)], classes, None)["reason"]


def test_the_last_of_many_rows_is_found(reasoner):
    table = [["Product", "Price", "Stock"], *([f"Widget {k}", k / 4, 9000 - k] for k in range(1, 3001))]
    assert reasoner("What is the stock of Widget 3000?", table=table)["spreadsheet_formula"] == "=C3001"


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({}, "Give the question"),
        ({"question": GROWTH, "tabel": TABLE}, "cannot use tabel"),
        ({"question": GROWTH, "threshold": 50}, "from 0 to 1"),
    ],
)
def test_a_wrong_call_names_its_cause(reasoner, inputs, message):
    with pytest.raises(ValueError, match=message):
        reasoner(**inputs)


def test_the_readmes_question_about_orders_is_answered(starter):
    orders = ROOT / "examples" / "orders.csv"
    best = pd.read_csv(orders).groupby("Product")["Sales"].sum().idxmax()
    assert starter("default")("Which product had the highest sales?", files=[orders])["answer"] == best


def test_a_program_runs_only_as_a_keyword_since_in_a_row_it_is_a_label(reasoner):
    program = "[Revenue, 2024] * 2"
    assert reasoner(program=program, table=TABLE)["answer"] == 11658
    assert reasoner(program="count()", files=[ROOT / "examples" / "orders.csv"])["answer"] == 120
    assert reasoner(QUESTIONS[1] | {"program": program})["answer"] == ANSWERS[1]
    with pytest.raises(ValueError, match="one input at a time"):
        reasoner(QUESTIONS, program=program)
