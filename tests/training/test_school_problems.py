import random

import pytest

from modeling_elastic.processing.geometry.languages.calculation import CALCULATION
from modeling_elastic.processing.geometry.problem import read_problem
from modeling_elastic.training.geometry.school import SCHOOL, label
from modeling_elastic.training.problems import read_problems


@pytest.mark.parametrize(
    ("question", "formula", "program"),
    [
        ("Two angles are 50° and 70°. The third?", "180 - 70 - 50", "g_minus(const_180, n0), g_minus(#0, n1)"),
        ("Radius 5, π = 3.14. Area?", "3.14 * sq(5)", "cal_circle_area(n0)"),
        ("Take π as 22/7. The circumference for radius 14?", "2 * 22 / 7 * 14", "cal_circle_perimeter(n1)"),
        ("A circle has area 49π. Its radius?", "sqrt(49pi / pi)", "g_divide(n0, const_pi), square_root(#0)"),
        ("Each exterior angle of a regular octagon?", "360 / 8", "g_divide(const_360, n0)"),
        ("From (-3, 5) to (9, 10)?", "hyp(9 + 3, 10 - 5)", "g_minus(n0, n2), g_minus(n1, n3), gougu_add(#0, #1)"),
        ("Midway between -6 and 22?", "half((-6) + 22)", "g_add(n0, n1), g_half(#0)"),
        ("3x + 15 and 5x - 35 are on a line. Find x.", "(180 - 15 + 35) / (3 + 5)", "Sum(n0, n1, const_180), Get(x)"),
        (
            "The volume of a sphere of radius 3?",
            "4 / 3 * pi * cube(3)",
            "cube(n0), g_divide(const_4, const_3), g_mul(#0, #1), g_mul(#2, const_pi)",
        ),
    ],
)
def test_a_formula_becomes_a_program_in_the_usual_form(question, formula, program):
    assert label(question, formula)["program"] == program


def test_a_number_that_the_problem_lacks_is_out_of_reach():
    with pytest.raises(ValueError, match="neither a value"):
        label("A square has side 5. Its area?", "5 * 7")


def test_a_draw_has_fresh_numbers_and_points_and_the_right_answer():
    row, rng = (
        {"question": "In △ABC, ∠C = 90°, AB = 13 and AC = 5. Find BC.", "formula": "leg(13, 5)"},
        random.Random(0),
    )
    drawn = [SCHOOL.vary(row, rng) for _ in range(20)]
    assert len({one["question"][:8] for one in drawn}) > 10
    for one in drawn:
        numbers = read_problem(one["question"], plain_wording=True).numbers
        assert float(one["answer"]) ** 2 == pytest.approx(abs(numbers[1] ** 2 - numbers[2] ** 2))
        assert CALCULATION.execute(one["program"], numbers=numbers) == pytest.approx(float(one["answer"]))


def test_nearly_all_written_problems_are_in_reach():
    rows, reached = [row for row in read_problems("train:school")[::10] if row["formula"]], 0
    for row in rows:
        try:
            reached += float(label(row["question"], row["formula"])["answer"]) == pytest.approx(float(row["answer"]))
        except ValueError:
            continue
    assert reached > 0.97 * len(rows)
