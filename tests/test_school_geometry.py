"""The geometry starter on typed problems."""

import pytest

ANSWERS = {
    "In △ABC, ∠C = 90°, AC = 3, BC = 4. Find AB.": 5,
    "In triangle ABC, <A = 50 and <B = 70. Find <C.": 60,
    "What's the supplement of a 35 degree angle?": 145,
    "An isosceles triangle has a vertex angle of 40°. Find each base angle.": 70,
    "Find the area of a circle with diameter 10 cm.": 78.54,
    "A circle has diameter 10 cm. What is its radius? A. 2 B. 5 C. 20": 5,
    "M is the midpoint of PQ and PM = 7. How long is PQ?": 14,
    "Triangles ABC and DEF are similar. AB = 4, DE = 6 and BC = 10. Find EF.": 15,
    "A right triangle has hypotenuse 10 and an angle of 30°. Find the side opposite that angle.": 5,
}


def test_it_answers_school_problems_and_declines_those_without_an_answer(starter):
    unanswerable = ["Two angles of a triangle are 100° and 120°. Find the third.", "Find the area of a circle."]
    results = starter("geometry")([*ANSWERS, *unanswerable])
    answers = [result["answer"] for result in results]
    assert answers[: len(ANSWERS)] == pytest.approx(list(ANSWERS.values()), rel=1e-3)
    assert answers[len(ANSWERS) :] == [None, None]
