import random
import re
from collections import Counter

from record_tables import ORDERS, records_processor

from modeling_elastic.metrics.corpus import value_of
from modeling_elastic.processing.languages import get_language
from modeling_elastic.processing.readers.registry import read_rows
from modeling_elastic.processing.tables.table import read_table
from modeling_elastic.training.augmenter import make_unanswerable, records, vary
from modeling_elastic.training.augmenter.statements import vary as perturb
from modeling_elastic.training.sources import encode_row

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


def cells_of(row):
    """Each value with the two labels that it stands under, in no order, and without their years."""
    table = read_table({"rows": row["table"]})
    return Counter(
        (cell.value, frozenset(label.lower() for label in (line.label, column.header)))
        for line in table.rows
        for column in table.columns
        if (cell := line.cells.get(column.index))
    )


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
    assert make_unanswerable(BY_ITEM | {"context": "kilns"}, BY_ITEM, random.Random(0)) is None


def test_a_row_that_is_looked_up_is_taken_away_or_narrowed():
    made = [make_unanswerable(BY_ITEM, BY_ITEM, random.Random(seed)) for seed in range(12)]
    assert {("leased" in str(row["table"]), row["question"] == BY_ITEM["question"]) for row in made} == {
        (False, True),
        (True, False),
    }


ABOUT_A_LIST = {"id": "a", "question": "COGS in the North?", "table": ORDERS, "context": "", "view": "records"}
ABOUT_A_LIST |= {"program": 'sum([COGS], [Region] = "North")', "history": [], "program_language": "records"}


def test_a_list_in_another_form_gives_the_answer_to_its_question():
    region, cost = map(ORDERS[0].index, ("Region", "COGS"))
    variants = [records.vary(ABOUT_A_LIST, random.Random(seed)) for seed in range(40)]
    for row in variants:
        asked = row["question"].removeprefix("COGS in the ").removesuffix("?")
        assert value_of(row, row["program"]) == sum(float(r[cost]) for r in ORDERS[1:] if r[region] == asked)
    assert len({row["question"] for row in variants}) > 1
    assert len({tuple(row["table"][0]) for row in variants}) > 10


def test_an_unanswerable_question_lacks_its_value_or_its_column():
    made = filter(None, (make_unanswerable(ABOUT_A_LIST, ABOUT_A_LIST, random.Random(seed)) for seed in range(20)))
    assert {("COGS" in str(row["table"]), "North" in str(row["table"])) for row in made} == {
        (False, True),
        (True, False),
    }


def test_a_whole_question_may_come_after_another_and_keeps_its_program():
    row = ABOUT_A_LIST | {"openers": [("How many orders?", "count()")], "program": "sum([Qty])", "question": "units"}
    later = [one for seed in range(40) if (one := vary(row, random.Random(seed)))["history"]]
    assert later and all(one["history_programs"] == ["count()"] and one["program"][:4] == "sum(" for one in later)


def test_hidden_matches_leave_the_words_and_the_labels():
    processor = records_processor()
    plain, hidden = (encode_row(processor, ABOUT_A_LIST | {"hides_matches": hides}) for hides in (False, True))
    at = processor.feature_names.operands.index("column_precision")
    assert plain["operand_features"][:, at].any() and not hidden["operand_features"][:, at].any()
    assert all((plain[name] == hidden[name]).all() for name in ("input_ids", "labels"))


def test_perturbed_training_pages_keep_their_numbers(data_dir):
    rng = random.Random(0)
    pages = list(read_rows("finqa", str(data_dir / "finqa" / "train.json")))[::12]
    changed = 0
    for page in pages:
        variant = perturb(page, rng)
        values = [Counter(value for value, _ in cells_of(row).elements()) for row in (page, variant)]
        changed += values[0] != values[1]
    assert changed <= len(pages) // 100
