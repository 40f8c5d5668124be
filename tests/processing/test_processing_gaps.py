import io
import json
import random

import numpy as np
import pytest
from PIL import Image
from tiny_geometry import ANGLES, CPU_PROCESSOR, KITE, SEGMENTS, answer, gaps_processor, inputs, tokenizer

from modeling_elastic.processing.geometry import diagrams
from modeling_elastic.processing.geometry.diagrams import prepare_diagram
from modeling_elastic.processing.geometry.problem import read_problem
from modeling_elastic.processing.geometry.view.features import describe_operands


@pytest.fixture(scope="module")
def plain():
    return gaps_processor()


@pytest.fixture(scope="module")
def compact():
    return gaps_processor(**CPU_PROCESSOR)


def pointed_at(problem):
    ids = problem.features["input_ids"]
    return [tokenizer().decode(ids[start:end]) for start, end in problem.features["operand_spans"][:-1]]


@pytest.mark.parametrize(
    ("question", "clauses", "values"),
    [
        ("AB = 3x - 4, BC = 2√3 cm and ∠1 = 50°. Find x.", None, ["3x - 4", "2√3", "50"]),
        ("What is the area of a square of side 5m?", None, ["5"]),
        ("AB = 5m and BC = m+8. Find AB.", None, ["5m", "m+8"]),
        (r"The area is 30 cm^{2} and m \angle 2 = y. Find y.", ["AB = CD = x", "line A B"], ["30", "y", "x"]),
        ("Find the side of a square of area 9.", ["AB = 4"], ["4", "9"]),
    ],
)
def test_values_are_found_in_order(question, clauses, values):
    assert [value.text for value in read_problem(question, clauses).values] == values


def test_no_sign_becomes_the_unknown_token(plain):
    problem = plain.prepare(r"△ABC ≅ △DEF, AB ⊥ CD, EF ∥ GH, ⊙O, ▱ABCD, ⌒AB = 2π, ∠α = 50°, BC = \frac{√2}{3}x².")
    assert tokenizer().unk_token_id not in problem.features["input_ids"]


def test_spellings_and_names_do_not_matter_when_compact(compact):
    spellings = [
        {"question": "∠ABC = 50°. Find ∠ACB."},
        {"question": "angle PQR is 50 degrees. Find the measure of angle PRQ."},
        {"question": r"m \angle ZXY = 50. Find m \angle ZYX."},
        {"question": "As shown in the figure, ∠ A B C = N_0. Find ∠ A C B.", "numbers": [50]},
    ]
    first, *others = (compact.prepare(**given).features for given in spellings)
    for features in others:
        for name in ("input_ids", "operand_spans", "operand_features"):
            assert np.array_equal(features[name], first[name]), name


def test_operands_point_at_their_tokens(plain):
    assert pointed_at(plain.prepare(**inputs(SEGMENTS))) == ["27", "2x+1", "3x-4", "x"]
    assert pointed_at(plain.prepare("AB = N_1, then BC is ()", numbers=[3, 4.5])) == ["3", "4.5"]


@pytest.mark.parametrize("enhance", [True, False])
def test_enhancement_points_at_copies_after_the_text(enhance):
    processor = gaps_processor(enhance_elements=enhance, enhance_numbers=enhance)
    proof, angles = processor.prepare(**inputs(KITE)), processor.prepare(**inputs(ANGLES))
    assert pointed_at(proof) == ["triangle A D C", "angle B", "A C", "triangle A B C", "angle D"]
    assert pointed_at(angles) == ["50", "70"]
    for problem, operand in ((proof, 1), (angles, 0)):
        spans = problem.features["operand_spans"]
        assert (spans[operand, 0] >= spans[-1, 1]) == enhance


def test_features_say_how_figures_lie():
    clauses = [
        "line A O B",
        "line C O D",
        r"\odot O lieson A C B D",
        r"m \angle AOC = 40",
        r"m \angle COB = y",
        "OA = 3",
    ]
    vertical, beside, radius, *_ = describe_operands(read_problem(r"Find m \angle BOD.", clauses))
    assert {"vertical to target", "linear pair to value", "role at centre"} <= vertical.features
    assert {"linear pair to target", "letter"} <= beside.features
    assert {"role radius", "role piece", "arm to target"} <= radius.features


@pytest.mark.parametrize(
    ("statement", "elements"),
    [
        (KITE["question"], "∠B ∠D △ABC △ADC AC"),
        ("M is the midpoint of AB and CD. Show that AC ≅ BD.", "AC BD △ACM △BDM AM BM CM DM ∠AMC ∠BMD"),
        ("Prove that KL ∥ MN, given KL ⊥ LM and LM ⊥ MN.", "KL MN ∠KLM ∠LMN"),
        ("In quadrilateral ABCD, AB = CD and BC = AD. Show AB ∥ CD.", "AB CD ∠ABD ∠BDC △ABD △CDB BD"),
    ],
)
def test_elements_are_proposed_from_the_statement(statement, elements):
    assert sorted(element.name for element in read_problem(statement).elements) == sorted(elements.split())


def test_a_result_traces_its_operands(plain):
    result = answer(plain, SEGMENTS, "Get(x)", SEGMENTS["program"])
    assert (result["answer"], result["formula"]) == (6, "(2x+1) + (3x-4) = 27; answer = x")
    assert [(item["text"], item["source"], item["span"]) for item in result["evidence"]] == [
        ("2x+1", "clauses", [5, 9]),
        ("3x-4", "clauses", [5, 9]),
        ("27", "question", [6, 8]),
    ]
    assert [candidate["answer"] for candidate in result["candidates"]] == [None]
    assert json.loads(json.dumps(result, allow_nan=False)) == result


def test_the_first_program_that_gives_a_choice_wins(plain):
    programs = ("g_double(n0)", ANGLES["program"])
    assert answer(plain, ANGLES, *programs)["answer"] == 100
    chosen = answer(plain, ANGLES, *programs, choices=["A) 30", "60 degrees", "2√3 cm", "none of these"])
    assert (chosen["answer"], chosen["choice"], chosen["notes"]) == (60, 1, [])
    missed = answer(plain, ANGLES, *programs, choices=[1, 2])
    assert (missed["answer"], missed["choice"]) == (100, None) and "choices" in missed["notes"][0]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("In triangle ABC <A = 50, m<B = 70. Find < ACB.", "In triangle ABC ∠A = 50, m∠B = 70. Find ∠ ACB."),
        ("<1+<2 = 90 and <1 = 30. Find <2.", "∠1+∠2 = 90 and ∠1 = 30. Find ∠2."),
    ],
)
def test_a_less_than_sign_may_stand_for_an_angle(typed, meant):
    assert read_problem(typed).parts == read_problem(meant).parts


@pytest.mark.parametrize("text", ["AB < CD", "AB<CD", "x<5", "x <5", "0°<A<90°", "the sum is < 90°"])
def test_a_less_than_sign_that_compares_stays(text):
    assert "angle" not in [word.text for word in read_problem(text).parts[0]]


@pytest.mark.parametrize(
    ("pasted", "values"),
    [
        ("A. 30° B. 60° C. 2√3 D. 1/2", [30, 60, 12**0.5, 0.5]),
        ("\n(a) 30 degrees\n(b) 60 degrees\n(c) none of these\n", [30, 60, None]),
        ("Options: A) 4.5 cm, B) x = 60, C) 3 sq units.", [4.5, 60, 3]),
        ("A.30 B.60", [30, 60]),
    ],
)
def test_pasted_choices_are_choices_and_not_operands(plain, pasted, values):
    row = ANGLES | {"question": f"{ANGLES['question']} {pasted}"}
    problem = plain.prepare(**inputs(row))
    assert [choice.value for choice in problem.choices] == pytest.approx(values)
    assert np.array_equal(problem.features["input_ids"], plain.prepare(**inputs(ANGLES)).features["input_ids"])
    result = answer(plain, row, "g_double(n0)", ANGLES["program"])
    assert (result["answer"], result["choice"]) == (60, 1)
    assert "60" in result["choice_text"] and result["choice_text"] in pasted.replace("B.60", "B. 60")
    assert "set aside" in answer(plain, row, ANGLES["program"], choices=[60, 70])["notes"][0]


@pytest.mark.parametrize(
    ("question", "values", "choices"),
    [
        ("∠B = 20°. Find angle A. A. 30 B. 45", ["20"], [30, 45]),
        ("(A) 3 (B) 4. AB = 8. Find AM.", ["8"], [3, 4]),
        ("AB = 8. A) Find AM. B) Find 2 BM.", ["8", "2"], []),
        ("It starts at A. 5 cm further is B. 3 cm further is C. Find AC.", ["5", "3"], []),
    ],
)
def test_points_and_parts_are_not_taken_for_choices(question, values, choices):
    problem = read_problem(question)
    assert ([value.text for value in problem.values], [choice.value for choice in problem.choices]) == (values, choices)
    assert read_problem("AB = 8. (a) Find AM. (b) Find 2 BM.").choices == []


@pytest.mark.parametrize(
    ("row", "program", "lines"),
    [
        (ANGLES, "g_minus(n0, const_180), g_minus(#0, n1)", ["180° - 50° = 130°", "130° - 70° = 60°"]),
        (ANGLES, "g_sin(const_30), g_mul(#0, const_pi)", ["sin(30°) = 0.5", "0.5 * pi = 1.5708"]),
        (ANGLES, "gougu_minus(n0, n1)", ["sqrt(70^2 - 50^2) = 48.9898  (Pythagorean theorem)"]),
        (SEGMENTS, SEGMENTS["program"], ["(2x+1) + (3x-4) = 27, so x = 6", "x = 6"]),
    ],
)
def test_steps_read_as_a_student_would_write_them(plain, row, program, lines):
    assert [step["text"] for step in answer(plain, row, program)["steps"]] == lines


def test_a_proof_that_ends_in_the_claim_wins(plain):
    result = answer(plain, KITE, "sss(e3), congruent(e0)", KITE["program"])
    assert result["answer"].splitlines()[1:] == ["2. △ABC ≅ △ADC  (SSS)", "3. ∠B ≅ ∠D  (parts of congruent triangles)"]
    assert [step["text"] for step in result["steps"][2:4]] == ["△ABC  (SSS)", "△ABC ≅ △ADC  (SSS)"]
    assert (result["written_by"], result["confidence"], result["candidates"][0]["answer"]) == ("model", 1, None)


def test_a_problem_without_values_is_declined(plain):
    result = answer(plain, ANGLES | {"question": "Find angle C."}, "g_equal(const_90)")
    assert result["answer"] is None and "printed in the diagram" in result["reason"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"question": " "}, "empty"),
        ({"question": "AB = 1. " * 1000}, "5,000 characters"),
        ({"question": "AB = 1. " * 70}, "more than 64"),
        ({"question": "long " * 600}, "max_length"),
        ({"question": "AB = 5/0"}, "5/0"),
        ({"clauses": "AB = 5"}, "list of texts"),
        ({"elements": ["ABCD"]}, "ABCD"),
        ({"choices": ["x"]}, "choices"),
        ({"choices": [float("nan")]}, "choices"),
        ({"problem_type": "algebra"}, "choose one of"),
        ({"problem_type": "unigeo-proving"}, "needs elements"),
        ({"image": 5}, "must be a path"),
    ],
)
def test_bad_input_is_named(plain, given, message):
    with pytest.raises(ValueError, match=message):
        plain.prepare(**inputs(ANGLES) | given)


def test_scrambled_text_is_read_or_refused_with_a_message(compact):
    rng = random.Random(0)
    pieces = ["A", "AB", "AA", "ABC", "ABA", "ABCD", "∠1", "90", "3x", "N_1", r"\frac{", *"∠∠△⊙⌒≅⊥∥==/+,.xm}("]
    pieces += ["and", "line", "prove that", "find", "midpoint", "bisects", "equilateral"]

    def text(length):
        return " ".join(rng.choices(pieces, k=length))

    read = 0
    for _ in range(500):
        try:
            problem = compact.prepare(text(rng.randint(1, 14)), clauses=[text(rng.randint(0, 5)) for _ in range(2)])
        except ValueError as error:
            assert str(error).startswith("Cannot read the value")
        else:
            read += 1
            assert len(problem.features["operand_spans"]) == len(problem.features["operand_features"])
    assert read > 450


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def test_every_kind_of_image_gives_the_same_pixels():
    grey = Image.new("L", (32, 16), 255)
    grey.paste(0, (0, 0, 16, 8))
    transparent = Image.new("RGBA", grey.size)
    transparent.paste("black", (0, 0, 16, 8))
    orientation = Image.Exif()
    orientation[0x0112] = 6
    expected = np.ones((3, 32, 32))
    expected[:, :8, :16] = 0
    for source in (
        grey,
        np.asarray(grey),
        saved(transparent),
        saved(grey.convert("P")),
        saved(Image.fromarray(np.asarray(grey).astype(np.uint16) * 256 + 200)),
        saved(grey.rotate(90, expand=True), "JPEG", exif=orientation, quality=95),
    ):
        assert np.abs(prepare_diagram(source, 32) - expected).max() < 0.05
    assert prepare_diagram(grey, 224)[0, :50, :100].max() == 0


def test_a_bad_image_is_refused_by_name(tmp_path, monkeypatch):
    whole = saved(Image.effect_noise((64, 64), 50))
    (tmp_path / "cut.png").write_bytes(whole[: len(whole) // 2])
    (tmp_path / "text.png").write_text("not an image")
    (tmp_path / "large.png").write_bytes(whole)
    for name in ("cut.png", "text.png", "absent.png"):
        with pytest.raises((ValueError, FileNotFoundError), match=name):
            prepare_diagram(tmp_path / name)
    monkeypatch.setattr(diagrams, "MAX_PIXELS", 1000)
    with pytest.raises(ValueError, match=r"large\.png: it has more than 1,000 pixels"):
        prepare_diagram(tmp_path / "large.png")
