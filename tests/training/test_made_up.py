import random
import re
from collections import Counter

import pytest

from modeling_elastic.processing.languages.registry import get_language
from modeling_elastic.processing.readers.registry import read_rows
from modeling_elastic.processing.tables.table import read_table
from modeling_elastic.processing.text.quantities import find_quantities
from modeling_elastic.training.made_up import make_questions, make_unanswerable, perturb
from modeling_elastic.training.made_up.vocabulary import domains

FINQA = get_language("finqa")
BY_YEAR = {
    "id": "by-year",
    "question": "what was the change in ferry fares from 2011 to 2012?",
    "table": [
        ["( in millions )", "2012", "2011", "2010"],
        ["ferry fares", "$ 14250", "$ 13100", "$ 12900"],
        ["harbour dues", "-9457 ( 9457 )", "2014", "310"],
        ["parking", "77", "64", "59"],
        ["total", "4870", "13164", "13269"],
    ],
    "context": "ferry fares rose in 2012 .",
    "program": "subtract(14250, 13100)",
    "answer": "1150",
}
BY_ITEM = {
    "id": "by-item",
    "question": "what share of the kiln capacity is leased?",
    "table": [["", "kiln capacity"], ["owned", "620"], ["leased", "180"], ["shared", "45"], ["total", "845"]],
    "context": "",
    "program": "divide(180, 845)",
    "answer": "0.21302",
}


def value_of(quantity):
    return quantity.value / 100 if quantity.percent else quantity.value


def series_of(table):
    """Each row and column by its label as printed, as the table reader sees them."""
    rows = [row for row in table.rows if not row.is_total] or table.rows
    columns = [column for column in table.columns if not column.is_total] or table.columns
    series = {}
    for column in table.columns:
        series[column.header] = [value_of(row.cells[column.index]) for row in rows if column.index in row.cells]
    for row in table.rows:
        series[row.label] = [value_of(row.cells[column.index]) for column in columns if column.index in row.cells]
    return series


def cells_of(row):
    """Each value with the two labels that it stands under, in no order, and without their years."""
    table = read_table({"rows": row["table"]})
    return Counter(
        (cell.value, frozenset(label.lower() for label in (line.label, column.header)))
        for line in table.rows
        for column in table.columns
        if (cell := line.cells.get(column.index))
    )


@pytest.fixture(scope="module")
def rows():
    return make_questions(2000, seed=0, pages=[BY_YEAR, BY_ITEM])


def test_every_program_gives_its_answer_from_numbers_that_the_readers_find(rows):
    for row in rows:
        if row["decline"]:
            assert row["program"] == row["answer"] == ""
            continue
        table = read_table({"rows": row["table"]})
        quantities = [cell for line in table.rows for cell in line.cells.values()]
        quantities += find_quantities(f"{row['question']}\n{row['context']}")
        found = {round(value_of(quantity), 8) for quantity in quantities}
        for step in FINQA.parse(row["program"]):
            literals = [operand for operand in step.operands if not operand.startswith(("#", "const_"))]
            if not step.operator.startswith("table_"):
                assert {round(FINQA.literal_value(operand), 8) for operand in literals} <= found, row
        value = FINQA.execute(row["program"], series=series_of(table))
        assert value == (row["answer"] if isinstance(value, str) else pytest.approx(float(row["answer"]), abs=1e-5)), (
            row
        )


def test_a_seed_fixes_the_questions(rows):
    assert make_questions(50, seed=0, pages=[BY_YEAR, BY_ITEM]) == rows[:50]
    assert [row["question"] for row in make_questions(50, seed=1)] != [row["question"] for row in rows[:50]]


def test_the_mix_has_every_operator_and_every_reason_to_decline(rows):
    operators = {step.operator for row in rows if row["program"] for step in FINQA.parse(row["program"])}
    assert operators == set(FINQA.operators) - {"exp"}
    reasons = Counter(row["decline"] for row in rows)
    assert set(reasons) == {"", "item", "period", "no_number"}
    assert 0.81 < reasons[""] / len(rows) < 0.87
    assert 0.07 < sum(not row["table"] for row in rows) / len(rows) < 0.16
    assert not [row for row in rows if re.search(r"[][{}<>|]|None", row["question"] + row["context"])]


def test_a_fall_and_a_lead_are_positive(rows):
    wording = re.compile(r"how (much|many) .*\b(fall|drop|decrease|decline|more|fewer)\b", re.IGNORECASE)
    asked = [row for row in rows if row["program"].startswith("subtract") and wording.search(row["question"])]
    assert len(asked) > 30
    assert all(float(row["answer"]) >= 0 for row in asked)


def test_a_missing_period_is_really_missing(rows):
    asked = [row for row in rows if row["decline"] == "period" and row["table"] == BY_YEAR["table"]]
    assert asked
    for row in asked:
        assert set(re.findall(r"(?:20|fy)(\d\d)\b", row["question"].lower())) - {"10", "11", "12"}, row


def test_relations_name_their_own_domains_metrics():
    for domain in domains():
        keys = {metric.key for metric in domain.metrics}
        assert all({relation.first, relation.second} <= keys for relation in domain.relations)


def test_perturbing_keeps_each_value_under_its_labels():
    before = repr(BY_YEAR)
    variants = [perturb(BY_YEAR, random.Random(seed)) for seed in range(120)]
    assert repr(BY_YEAR) == before
    for variant in variants:
        old, new = re.findall(r"\d{4}", variant["question"])
        cells = cells_of(variant)
        assert cells[14250, frozenset(["ferry fares", new])] == cells[13100, frozenset(["ferry fares", old])] == 1
        assert cells[-9457, frozenset(["harbour dues", new])] == 1
        assert cells.total() == 11  # the dash that FinQA spells 2014 never becomes a number
        assert new in variant["context"]
        assert variant["program"] == BY_YEAR["program"]
        assert variant["table"][-1][0].lower() == "total" or variant["table"][0][-1].lower() == "total"
    printed = {cell for variant in variants for line in variant["table"] for cell in line}
    assert {"(9,457)", "$14,250", "2016"} <= printed
    assert {len(variant["table"]) for variant in variants} == {4, 5}
    assert {variant["table"][1][0] for variant in variants} >= {"ferry fares", "parking"}


def test_a_year_that_names_a_row_moves_in_the_program_too():
    table = [["", "north", "south"], ["2011", "5", "8"], ["2012", "7", "13"]]
    row = {**BY_YEAR, "question": "total in 2012?", "table": table, "program": "table_sum(2012, none)"}
    variants = [perturb(row, random.Random(seed)) for seed in range(20)]
    assert len({variant["program"] for variant in variants}) > 1
    assert {FINQA.execute(variant["program"], table=variant["table"]) for variant in variants} == {20}


def test_years_that_the_program_computes_with_stay():
    row = {**BY_YEAR, "program": "subtract(2012, 2011)"}
    assert {perturb(row, random.Random(seed))["question"] for seed in range(20)} == {row["question"]}


def test_unanswerable_rows_ask_for_what_the_page_lacks():
    made = [make_unanswerable(BY_YEAR, BY_ITEM, random.Random(seed)) for seed in range(20)]
    assert {row["decline"] for row in made} == {"item", "period"}
    for row in made:
        assert (row["table"], row["program"]) == (BY_YEAR["table"], "")
        assert not {"2010", "2011", "2012"} & set(re.findall(r"\d{4}", row["question"]))
    assert make_unanswerable(BY_ITEM, BY_ITEM, random.Random(0)) is None


def test_perturbed_training_pages_keep_their_numbers(data_dir):
    rng = random.Random(0)
    pages = list(read_rows("finqa", str(data_dir / "finqa" / "train.json")))[::12]
    changed = 0
    for page in pages:
        variant = perturb(page, rng)
        values = [Counter(value for value, _ in cells_of(row).elements()) for row in (page, variant)]
        changed += values[0] != values[1]
    assert changed <= len(pages) // 100
