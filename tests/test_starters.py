"""Each starter, by its score on a small set. Where a question has no answer, to decline is right."""

import pytest
from conftest import ROOT
from tiny import STORES, TABLE

GROWTH = "By what percentage did revenue grow in 2024?"
WIDGETS = [["Product", "Price", "Stock"], *([f"Widget {k}", k / 4, 9000 - k] for k in range(1, 3001))]
STAFF = "The company had 1,250 employees in 2024 and 1,100 employees in 2023."
ABOUT_TABLES = [
    (GROWTH, {"table": TABLE}, 94 / 5735),
    (GROWTH, {"table": [{"Year": 2024, "Revenue": 5829}, {"Year": 2023, "Revenue": 5735}]}, 94 / 5735),
    (GROWTH, {"table": {"Item": ["Revenue", "Costs"], "FY23": [5735, 3398], "FY24": [5829, 3412]}}, 94 / 5735),
    ("What was revenue in 2023?", {"table": TABLE}, 5735),
    ("What was revenue in 2024?", {"table": [["", "2024"], ["Revenue", "120"]]}, 120),
    ("What was net income in 2023?", {"files": [ROOT / "examples" / "income.csv"]}, 540),
    ("How many units were sold in total?", {"table": STORES}, 177),
    ("How many more units did West sell than North?", {"table": STORES}, 30),
    ("What is the stock of Widget 3000?", {"table": WIDGETS}, 6000),
    ("What was the change in employees from 2023 to 2024?", {"table": TABLE, "context": STAFF}, 150),
    ("What was revenue in 2019?", {"table": TABLE}, None),
    ("What was the dividend in 2024?", {"table": TABLE}, None),
    ("How many employees were there in 2024?", {"table": TABLE}, None),
    ("Who is the chief executive?", {"table": TABLE}, None),
]
GEOMETRY = {
    "In △ABC, ∠C = 90°, AC = 3, BC = 4. Find AB.": 5,
    "In triangle ABC, <A = 50 and <B = 70. Find <C.": 60,
    "What's the supplement of a 35 degree angle?": 145,
    "An isosceles triangle has a vertex angle of 40°. Find each base angle.": 70,
    "Find the area of a circle with diameter 10 cm.": 78.54,
    "A circle has diameter 10 cm. What is its radius? A. 2 B. 5 C. 20": 5,
    "M is the midpoint of PQ and PM = 7. How long is PQ?": 14,
    "Triangles ABC and DEF are similar. AB = 4, DE = 6 and BC = 10. Find EF.": 15,
    "A right triangle has hypotenuse 10 and an angle of 30°. Find the side opposite that angle.": 5,
    "Two angles of a triangle are 100° and 120°. Find the third.": None,
    "Find the area of a circle.": None,
}


def misses(cases, results):
    return [
        (question, result["answer"], expected)
        for (question, _, expected), result in zip(cases, results, strict=True)
        if result["answer"] != (expected and pytest.approx(expected, rel=1e-3))
    ]


@pytest.mark.parametrize(
    ("name", "cases"),
    [("default", ABOUT_TABLES), ("geometry", [(one, {}, answer) for one, answer in GEOMETRY.items()])],
)
def test_four_guesses_in_five_are_right_and_at_most_one_answer_is_wrong(starter, name, cases):
    guesses, results = (
        starter(name)([{"question": question, **inputs} for question, inputs, _ in cases], threshold=threshold)
        for threshold in (0, None)
    )
    assert not any("error" in result for result in results)
    answerable = sum(expected is not None for *_, expected in cases)
    missed = [question for question, _, expected in misses(cases, guesses) if expected is not None]
    wrong = [(question, answer) for question, answer, _ in misses(cases, results) if answer is not None]
    assert len(missed) <= answerable / 5, missed
    assert len(wrong) <= 1, wrong
    assert all(
        result["answer"] is None for (*_, expected), result in zip(cases, results, strict=True) if expected is None
    )


def test_a_word_problem_points_at_its_numbers(starter):
    result = starter("math")("Ann has 12 pens and buys 5 more. How many pens does she have in all?")
    assert (result["answer"], sorted(item["text"] for item in result["evidence"])) == (17, ["12", "5"])
