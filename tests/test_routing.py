import pytest

import modeling_elastic
from modeling_elastic.routing import first_answer, starters_for


@pytest.mark.parametrize(
    ("question", "starters"),
    [
        ("In △ABC, ∠C = 90°, AC = 3, BC = 4. Find AB.", ["geometry"]),
        ("<A = 50, <B = 60, what is <C", ["geometry"]),
        ("What is the supplement of 35?", ["geometry"]),
        ("A rectangular rug is 3 m by 2 m. What is its area?", ["geometry", "math"]),
        ("A pizza of diameter 12 costs $9. What do 4 cost?", ["geometry", "math"]),
        ("Carpet costs $8 per square metre. What does an area of 12 cost?", ["math"]),
        ("What is the square root of 81?", ["math"]),
        ("It was 30°C and fell by 4. How warm is it?", ["math"]),
        ("I take 2 supplements a day. How many is that in 3 weeks?", ["math"]),
    ],
)
def test_a_question_on_its_own_goes_by_its_subject(question, starters):
    assert starters_for({"question": question}) == starters


def test_other_inputs_decide_before_the_wording():
    assert starters_for({"question": "sales by area", "table": [["area", "sales"]]}) == ["default"]
    assert starters_for({"question": "Find x.", "image": "figure.png"}) == ["geometry"]


def test_the_second_starter_is_asked_only_when_the_first_gives_no_answer():
    def result(**answers):
        def ask(starter):
            if isinstance(answers[starter], Exception):
                raise answers[starter]
            return {"answer": answers[starter], "from": starter}

        return first_answer(["geometry", "math"], ask)["from"]

    assert result(geometry=6.0) == "geometry"
    assert result(geometry=None, math=6.0) == "math"
    assert result(geometry=ValueError("too long"), math=6.0) == "math"
    assert result(geometry=None, math=None) == "geometry"


def test_load_without_a_name_passes_each_question_to_its_starter():
    reasoner = modeling_elastic.load()
    about_a_table = {"question": "What was revenue in 2024?", "table": [["", "2024"], ["Revenue", "120"]]}
    figure, formula, table = reasoner(["In △ABC, ∠A = 50°, ∠B = 70°. Find ∠C.", "1840 / 16", about_a_table])
    assert "problem_type" in figure
    assert formula["answer"] == 115
    assert 120 in [one["answer"] for one in (table, *table["candidates"])]
    assert reasoner("1840 / 16")["answer"] == 115
