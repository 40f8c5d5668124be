import pytest
from tiny_geometry import CPU_PROCESSOR, answer, drawing, gaps_processor

THIRD_ANGLE = "g_minus(const_180, n0), g_minus(#0, n1)"


@pytest.fixture(scope="module")
def processor():
    options = {"plain_wording": True, "extra_operators": True, "features": "all", "can_decline": True}
    return gaps_processor(**CPU_PROCESSOR, **options, threshold=0.01)


def result(processor, question, *programs):
    return answer(processor, {"question": question, "language": "unigeo-calculation"}, *programs)


@pytest.mark.parametrize(
    ("question", "program", "reason"),
    [
        ("Two angles of a triangle are 100° and 120°. Find the third.", THIRD_ANGLE, "nothing of the 180°"),
        ("Find the complement of 120°.", "g_minus(const_90, n0)", "nothing of the 90°"),
        ("The hypotenuse is 5 and one leg is 13. Find the other leg.", "gougu_minus(n0, n1)", "leg of 13 is longer"),
        ("In △ABC, ∠C = 90°, AB = 5, AC = 3. Find BC.", "gougu_add(n1, n2)", "hypotenuse, 5, for a leg"),
        ("Find the area of a circle with radius 3.", "cal_circle_perimeter(n0)", "asks for an area"),
        ("In △ABC, AB = 5, ∠A = 40°. Find ∠B.", "g_add(n0, n1)", "different kinds"),
        ("In △ABC, ∠A = 50°, ∠B = 60°. Find ∠C.", "g_mul(n0, n1)", "an angle of 3000°"),
        ("A triangle has sides 3, 4 and 10. Find its perimeter.", "g_add(n0, n1), g_add(#0, n2)", "No such triangle"),
        ("In △ABC, AB = 2, BC = 7, AC = 5. Find its perimeter.", "g_add(n0, n1), g_add(#0, n2)", "No such triangle"),
        ("What is the complement of 135°?", "g_minus(n0, const_90)", "nothing of the 90°"),
        ("A circle has a radius of -4 cm. Find its area.", "cal_circle_area(n0)", "radius cannot be -4"),
        ("Which of these is an acute angle? A. 45° B. 90° C. 120°", "g_equal(const_90)", "choices themselves"),
        ("A circle has diameter 10. Find its radius. A. 2 B. 4", "g_half(n0)", "None of the choices"),
    ],
)
def test_an_impossible_calculation_is_declined_with_the_reason(processor, question, program, reason):
    found = result(processor, question, program)
    assert found["answer"] is None
    assert reason in found["reason"]


@pytest.mark.parametrize(
    ("question", "program", "display", "conversion"),
    [
        ("A rectangle is 2 m long and 50 cm wide. Find its area in square metres.", "g_mul(n0, n1)", "1 m²", "cm to m"),
        ("A rectangle is 2m by 50cm. Find its area in cm².", "g_mul(n0, n1)", "10000 cm²", "m to cm"),
        ("The legs are 3 ft and 48 inches. Find the hypotenuse.", "gougu_add(n0, n1)", "5 ft", "inch to ft"),
        ("A cube has side 20 cm. How many litres does it hold?", "cube(n0)", "8 L", "cm³ to L"),
    ],
)
def test_units_are_converted_in_a_step_of_their_own(processor, question, program, display, conversion):
    found = result(processor, question, program)
    assert found["display"] == display
    assert any(step["text"].endswith(f"({conversion})") for step in found["steps"])


def test_a_letter_that_only_the_picture_places_is_not_guessed(processor):
    row = {"language": "unigeo-calculation", "image": drawing("ellipse")}
    unplaced = answer(processor, row | {"question": "∠A = 50°, ∠B = 70°. Find x."}, THIRD_ANGLE)
    assert unplaced["answer"] is None and "what x is" in unplaced["reason"]
    assert answer(processor, row | {"question": "∠A = 50°, ∠B = 70°, ∠C = x. Find x."}, THIRD_ANGLE)["answer"] == 60


def test_a_constant_that_hits_a_choice_does_not_win_by_that(processor):
    question = "∠A = 50° and ∠B = 70°. Find ∠C. A. 90 B. 60"
    assert result(processor, question, "g_equal(const_90)", THIRD_ANGLE)["answer"] == 60


def test_a_program_of_the_right_kind_wins_over_a_likelier_one(processor):
    question = "A rectangle is 3 cm long and 5 cm wide. Find its perimeter."
    assert result(processor, question, "g_mul(n0, n1)", "g_add(n0, n1), g_double(#0)")["answer"] == 16


@pytest.mark.parametrize(
    ("question", "program", "steps"),
    [
        ("3. in triangle abc, <a = 50 and <b = 70. find <c", THIRD_ANGLE, ["180° - 50° = 130°", "130° - 70° = 60°"]),
        ("Vertex angle 40 degrees. Round to 2 decimals.", "g_minus(const_180, n0)", ["180° - 40° = 140°"]),
        ("Each exterior angle of a regular hexagon?", "g_divide(const_360, n0)", ["360° / 6 = 60°"]),
        ("A square has area 36m². Find its side.", "square_root(n0)", ["sqrt(36) = 6"]),
        ("The circumference is 8 pi cm. Find the diameter.", "g_divide(n0, const_pi)", ["25.1327 / pi = 8"]),
        ("A rectangle is 2 1/2 inches by 6 inches. Find the area.", "g_mul(n0, n1)", ["2.5 * 6 = 15"]),
        ("Find the area for radius 5. Use π = 3.14.", "cal_circle_area(n0)", ["5^2 = 25", "3.14 * 25 = 78.5"]),
        ("Take 22/7 for pi. Circumference of a circle of diameter 14?", "g_mul(n1, const_pi)", ["14 * 3.14286 = 44"]),
        ("The short leg of a 30°-60°-90° triangle is 5. Find the hypotenuse.", "g_double(n0)", ["2 * 5 = 10"]),
        ("Find each angle of an equilateral triangle.", "g_equal(const_60)", ["60°"]),
    ],
)
def test_typed_values_are_read_and_the_steps_written_out(processor, question, program, steps):
    found = result(processor, question, program)
    assert ([step["text"] for step in found["steps"]], found["notes"]) == (steps, [])


def test_pasted_choices_choose_among_the_programs(processor):
    question = "A circle has diameter 10 cm. What is its radius? A. 2 B. 5 C. 15"
    found = result(processor, question, "g_double(n0)", "g_half(n0)")
    assert (found["answer"], found["choice_text"]) == (5, "B. 5")
