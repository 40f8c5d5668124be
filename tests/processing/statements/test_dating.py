"""Which period a number is of, where a sentence or a table holds other dates too."""

import pytest
from statements import result_of, statement_processor

LEASES = [
    ["Site", "Floor area", "Lease expires"],
    ["Elm Street", 1250, "March 2024"],
    ["Dock Road", 4400, "June 2027"],
    ["Mill Lane", 860, "June 2029"],
]


def features_by_value(question, context):
    return {one.value: one.features for one in statement_processor().prepare(question, context=context).mentions}


@pytest.mark.parametrize(
    "sentence",
    [
        "Freight charges were $41.5 million, against $38.2 million in 2021.",
        "Freight charges rose to $41.5 million from $38.2 million for fiscal 2021.",
        "Freight charges came to $41.5 million (2021: $38.2 million).",
        "Freight charges were $41.5 million, up 9% from $38.2 million in 2021.",
        "Freight charges were $41.5 million in 2022, compared with $38.2 million in 2021.",
    ],
)
def test_a_comparative_keeps_its_year_and_shares_the_name(sentence):
    for year, asked, other in ((2021, 38.2, 41.5), (2022, 41.5, 38.2)):
        features = features_by_value(f"freight charges {year}", sentence)
        assert features[asked]["period_asked"] and not features[other]["period_asked"]
        assert features[asked]["row_recall"] == features[other]["row_recall"] > 0


def test_the_start_of_a_range_is_no_comparative():
    features = features_by_value("lowest fee 2021", "Sales were $900, and fees ran from $12 to $30 in 2021.")
    assert features[900]["period_asked"]


def test_a_deadline_is_not_the_date_of_the_numbers():
    result = result_of("floor area of Dock Road in 2024", "lookup(4400)", table=LEASES, view="statements")
    assert result["answer"] == 4400
    assert "taken to be those of 2024" in result["notes"][-1]


@pytest.mark.parametrize("question", ["floor area of Dock Road that expires in 2024", "floor area in 2024"])
def test_a_question_may_be_about_the_deadline(question):
    assert result_of(question, "lookup(4400)", table=LEASES, view="statements")["answer"] is None


def test_any_other_date_of_a_row_is_its_own():
    surveys = [["Site", "Floor area", "Surveyed"], *LEASES[1:]]
    assert (
        result_of("floor area of Dock Road in 2024", "lookup(4400)", table=surveys, view="statements")["answer"] is None
    )
