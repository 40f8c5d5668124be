import pytest

from modeling_elastic.processing.text.periods import find_periods, spell_periods


@pytest.mark.parametrize(
    ("spelled", "spellings"),
    [
        ("2024", ["2024", "FY24", "fy 2024", "FY'24", "2023/24", "FY23/24"]),
        ("q3 2024", ["Q3 2024", "q3'24", "3Q24", "2024-Q3", "2024Q3", "Q3 FY24", "FY24 Q3", "third quarter of 2024"]),
        ("q3", ["Q3", "Third Quarter", "3rd quarter"]),
        ("march 2024", ["March 2024", "Mar-24", "MAR 2024", "2024-03", "03/2024", "march2024"]),
        ("may", ["May", "may"]),
        (
            "december 31 2024",
            ["31/12/2024", "12/31/24", "31.12.2024", "2024-12-31", "2024-12-31 00:00:00", "31-Dec-24",
             "31st December 2024", "Dec. 31, 2024", "december 31 , 2024", "december 312024"],
        ),
    ],
)  # fmt: skip
def test_spellings_of_one_period(spelled, spellings):
    assert {text: spell_periods(text) for text in spellings} == dict.fromkeys(spellings, spelled)


def test_the_rest_of_a_sentence_is_kept():
    assert spell_periods("From FY23 to Q1 FY24, in 2021-2022?") == "From 2023 to q1 2024, in 2021-2022?"


@pytest.mark.parametrize(
    "text", ["$2019", "2019.5", "12019", "2020 million", "we may market it", "the firm 2019s debt", "31/31"]
)
def test_text_without_a_period(text):
    assert find_periods(text) == []


def test_later_periods_sort_later():
    texts = ["2023", "Jan 5, 2024", "Jan 6, 2024", "Q1 2024", "May 2024", "Q3 2024", "FY25"]
    orders = [find_periods(text)[0].order for text in texts]
    assert orders == sorted(set(orders))


@pytest.mark.parametrize(
    ("one", "other", "matches"),
    [
        ("2024", "31/12/2024", True),
        ("Q3", "Q3 2024", True),
        ("Q3 2024", "August 2024", True),
        ("Q3 2024", "Q3 2023", False),
        ("Q3 2024", "March 2024", False),
        ("March", "2024", False),
    ],
)
def test_matching(one, other, matches):
    [first], [second] = find_periods(one), find_periods(other)
    assert first.matches(second) == second.matches(first) == matches
