import json
import pickle
import random
from collections import Counter

import numpy as np
import pytest
from tiny_geometry import ANGLES, KITE, SEGMENTS, drawing

from modeling_elastic.metrics.scoring import get_scorer, score
from modeling_elastic.processing.geometry.diagrams import prepare_diagram
from modeling_elastic.processing.geometry.problem import read_problem
from modeling_elastic.processing.languages import get_language
from modeling_elastic.processing.readers.registry import inputs_of, read_dataset, read_rows
from modeling_elastic.training.geometry.labels import label_by_answer
from modeling_elastic.training.geometry.variations import perturb

CALCULATION = {
    "id": 7,
    "English_problem": "In ⊙O, ∠AOB = N_0, then ∠ACB is ()",
    "numbers": [80.0],
    "manual_program": ["g_half", "N_0"],
    "choice_nums": [None, 160.0, 40.0, 100.0],
    "label": 2,
}
PROOF = {
    "input_text": "Given ∠A ≅ ∠D . Prove that △ A B C ~ △ D B E . (Elements: △ D B E , ∠B , △ A B C , )",
    "proving_sequence": ["R_14", "E_1", "congruent", "E_1", "R_21", "E_2", "similar", "E_0"],
    "problem_type": "proportions",
}
EQUATION = {
    "diagram": "line.png",
    "text": "Find x.",
    "parsing_stru_seqs": ["line A B C"],
    "parsing_sem_seqs": ["AB = 2x", "BC = 7"],
    "expression": "Equal N0 N1 Get x",
    "answer": "3.500",
    "choices": [3.5, 5.0, 7.0, 14.0],
    "type": "Line Segment ",
}


@pytest.mark.parametrize(
    ("name", "pattern", "count"),
    [
        ("unigeo-calculation", "unigeo/calculation_{}.jsonl", 754),
        ("unigeo-proving", "unigeo/proving_{}.jsonl", 1447),
        ("pgps9k", "pgps9k/{}.json", 1511),
    ],
)
def test_every_gold_program_parses_and_gives_its_answer(data_dir, name, pattern, count):
    rows = [row for split in ("train", "val", "test") for row in read_rows(name, data_dir / pattern.format(split))]
    outcomes = [get_scorer(name).judge(row, row["program"]) for row in rows]
    assert Counter((outcome.execution, outcome.error) for outcome in outcomes) == {(True, ""): count}


@pytest.mark.parametrize("protocol", [3, 4, 5])
def test_official_unigeo_pickles(tmp_path, protocol):
    grey = np.asarray(drawing("ellipse"))
    files = {
        "calculation_val.pk": [CALCULATION | {"image": grey, "label": np.int64(2), "answer": "解"}],
        "proving_val.pk": [PROOF | {"img": np.stack([grey] * 3, axis=-1)}],
        "sub_dataset_dict.pk": {7: "angle"},
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(pickle.dumps(content, protocol))
    [calculation] = read_dataset("unigeo-calculation", tmp_path / "calculation_val.pk")
    [proof] = read_rows("unigeo-proving", tmp_path / "proving_val.pk")

    assert [calculation[key] for key in ("id", "program", "answer", "category")] == ["7", "g_half(n0)", "40.0", "Angle"]
    assert (proof["id"], proof["category"], proof["elements"]) == ("0", "Triangle", ["△ D B E", "∠B", "△ A B C"])
    assert set(inputs_of(calculation)) == {"question", "image", "numbers"}
    for row in (calculation, proof):
        assert np.array_equal(prepare_diagram(row["image"]), prepare_diagram(grey))


@pytest.mark.parametrize(
    ("content", "message"),
    [(pickle.dumps([Counter()]), "collections.Counter"), (b"\x80\x04", "cannot read"), (pickle.dumps({}), "a list")],
)
def test_a_pickle_may_hold_only_plain_data_and_arrays(tmp_path, content, message):
    (tmp_path / "data.pk").write_bytes(content)
    with pytest.raises(ValueError, match=message):
        list(read_rows("unigeo-proving", tmp_path / "data.pk"))


def test_official_pgps9k_with_and_without_labels(tmp_path):
    for folder in ("Diagram", "Geometry3K"):
        (tmp_path / folder).mkdir()
    path = tmp_path / "Geometry3K" / "test.json"
    bare = {key: value for key, value in EQUATION.items() if key not in ("expression", "answer")}
    path.write_text(json.dumps({"prob_1": EQUATION, "prob_2": bare}))
    with pytest.raises(FileNotFoundError, match="line.png"):
        list(read_rows("pgps9k", path))

    drawing("line").save(tmp_path / "Diagram" / "line.png")
    first, second = read_rows("pgps9k", path)
    assert (first["id"], first["program"], first["category"]) == ("prob_1", "Equal(n0, n1), Get(x)", "Line Segment")
    assert (second["program"], second["answer"]) == ("", "")
    assert inputs_of(first) == inputs_of(second)


def test_the_three_meanings_of_top_k_differ(tmp_path):
    (tmp_path / "data.jsonl").write_text(
        "\n".join(json.dumps(CALCULATION | {"id": k, "problem_type": "area" if k else "angle"}) for k in range(5))
    )
    gold, same_value, other_choice, no_choice = "g_half N_0", "g_bili N_0 C_1 C_0", "g_double N_0", "g_equal N_0"
    lists = [[no_choice, gold], [other_choice, gold], [other_choice, same_value], ["Get N0", no_choice]]
    predictions = [{"id": str(k), "predicted": found[0], "candidates": found} for k, found in enumerate(lists)]
    figures = score("unigeo-calculation", read_rows("unigeo-calculation", tmp_path / "data.jsonl"), predictions)

    assert [figures[f"top_2_{name}"] for name in ("first_hit", "contains_gold", "any_hit")] == [0.2, 0.4, 0.6]
    assert (figures["execution_accuracy"], figures["top_1_first_hit"], figures["classifier_accuracy"]) == (0, 0, 0.6)
    assert (figures["angle_top_2_contains_gold"], figures["other_top_2_contains_gold"]) == (1, 0.25)


def test_pgps9k_completion_and_top_3(tmp_path):
    (tmp_path / "data.json").write_text(json.dumps({str(k): EQUATION | {"image_file": None} for k in range(4)}))
    gold, swapped, fails, wrong = "Equal N0 N1 Get x", "Equal N1 N0 Get x", "Get x", "Get N1"
    lists = [[swapped], [fails, gold], [wrong, fails, gold], [wrong, fails, fails, gold]]
    predictions = [{"id": str(k), "predicted": found[0], "candidates": found} for k, found in enumerate(lists)]
    figures = score("pgps9k", read_rows("pgps9k", tmp_path / "data.json"), predictions)
    names = ("program_accuracy", "execution_accuracy", "completion", "top_3")
    assert [figures[name] for name in names] == [0, 0.25, 0.5, 0.75]


def test_a_bare_answer_borrows_a_program():
    known = [
        ANGLES,
        {"question": "A right triangle has the leg N_0 and the hypotenuse N_1.", "program": "g_divide(n0, n1)"},
    ]
    cases = [([40.0, 30.0], "110"), ([8.0, 2.0], "0.25"), ([8.0, 2.0], "17"), ([8.0, 2.0, 5.0], "4")]
    rows = [{"question": "Find it.", "numbers": numbers, "answer": value, "program": ""} for numbers, value in cases]
    assert [row["program"] for row in label_by_answer(rows, known)] == [ANGLES["program"], "g_divide(n1, n0)", "", ""]


@pytest.mark.parametrize(
    ("row", "expected"), [(ANGLES, 60), (SEGMENTS, 6), (SEGMENTS | {"question": "Find x. It is 27."}, 6)]
)
def test_a_varied_problem_keeps_its_answer(row, expected):
    varied = [perturb(row, random.Random(seed)) for seed in range(20)]
    assert len({other["question"] + str(other.get("clauses")) for other in varied}) > 10
    for other in varied:
        values = [value.text for value in read_problem(other["question"], other.get("clauses") or None).values]
        assert get_language(row["language"]).execute(other["program"], numbers=values) == pytest.approx(expected)


def test_a_varied_proof_is_the_same_up_to_the_names_of_points():
    def proof(row):
        elements = read_problem(row["question"], elements=row["elements"]).elements
        points = sorted({point for element in elements for point in element.points})
        names = [element.name.translate(str.maketrans("".join(points), "ABCD")) for element in elements]
        return get_language("unigeo-proving").execute(row["program"], elements=names)

    varied = [perturb(KITE, random.Random(seed)) for seed in range(40)]
    assert {proof(row) for row in varied} == {proof(KITE)}
    assert len({row["program"] for row in varied}) > 5
    assert any(not row["elements"] for row in varied)
