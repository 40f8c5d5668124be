import pytest
from tiny_geometry import ANGLES, answer, gaps_processor

PARTIAL = "g_minus(const_180, n0)"
DOUBTING = {"weights": {"support_odds": 1.0, "bias": 1.0, "unused_in_a_calculation": -3.0}}


@pytest.fixture(scope="module")
def processor():
    return gaps_processor(can_decline=True)


def test_an_unused_value_is_named(processor):
    assert answer(processor, ANGLES, ANGLES["program"])["notes"] == []
    assert answer(processor, ANGLES, PARTIAL)["notes"] == ["The program does not use 70. Check that it need not."]


def test_an_unused_value_is_a_reason_for_doubt():
    processor = gaps_processor(can_decline=True, scorers={"geometry": DOUBTING}, threshold=0.5)
    assert answer(processor, ANGLES, ANGLES["program"])["answer"] == 60
    for choices in (None, [60, 130]):
        result = answer(processor, ANGLES, PARTIAL, choices=choices)
        assert result["answer"] is None and "not sure enough" in result["reason"] and "out 70" in result["reason"]


def test_a_withheld_answer_has_options_and_a_pick_has_its_steps():
    processor = gaps_processor(can_decline=True, scorers={"geometry": DOUBTING}, threshold=0.5)
    problem = processor.prepare(ANGLES["question"])
    labels = processor.encode_labels(problem, ANGLES | {"program": PARTIAL})["labels"].tolist()
    decision = processor.decide(problem, [(labels, 0.5)], None, None)
    (option,) = processor.result_of(decision)["options"]
    picked = processor.result_of(processor.choose(decision, option["program"]))
    assert (option["display"], picked["answer"], picked["steps"][0]["text"]) == ("130", 130, "180° - 50° = 130°")


@pytest.mark.parametrize(
    ("question", "is_declined"),
    [
        ("En el triángulo ABC, ∠A = 50° y ∠B = 70°. Halla ∠C.", True),
        ("Im Dreieck ABC ist ∠A = 50° und ∠B = 70°. Berechne ∠C.", True),
        ("在△ABC中，∠A = 50°，∠B = 70°，求∠C。", True),
        ("△LES, ∠ELS = 50°, ∠LES = 70°, EL = ES, ∠S = ?", False),
        (r"\angle A = 50, \angle B = 70, \overline{AB} \perp \overline{CD}, \alpha \cong \beta, \angle C?", False),
    ],
)
def test_another_language_is_declined_and_notation_is_none(processor, question, is_declined):
    result = answer(processor, ANGLES | {"question": question}, ANGLES["program"])
    assert ("English" in (result["reason"] or "")) == (result["answer"] is None) == is_declined
