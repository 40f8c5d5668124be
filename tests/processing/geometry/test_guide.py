import pytest
import torch
from tiny_geometry import gaps_model, gaps_processor

KITE = "Given AB ≅ AD and BC ≅ CD. Prove that △ABC ≅ △ADC."
ELEMENTS = ["△ABC", "△ADC", "AC"]
SHARED = "reflexivity(e2), congruent(e2)"


@pytest.fixture(scope="module")
def processor():
    return gaps_processor(extra_operators=True)


@pytest.mark.parametrize(
    ("program", "is_ended", "is_allowed"),
    [
        (SHARED, False, True),
        (SHARED, True, False),
        (f"{SHARED}, {SHARED}", False, False),
        ("sss(e2)", False, False),
        ("sss(e0), congruent(e1)", False, False),
        (f"{SHARED}, sas(e0), congruent(e1)", False, False),
        (f"{SHARED}, sss(e0), congruent(e1)", True, True),
    ],
)
def test_a_line_is_dropped_as_soon_as_it_cannot_follow(processor, program, is_ended, is_allowed):
    batch = processor(KITE, elements=ELEMENTS)
    (guide,) = processor.search_options(batch)["guides"]
    labels = processor.encode_labels(batch.problems[0], {"program": program})["labels"]
    assert guide(labels[:-1, :2].tolist() + [[0]] * is_ended) == is_allowed


def test_the_guided_search_adds_a_proof_and_leaves_a_calculation_alone(processor):
    model = gaps_model(processor)
    batch = processor([{"question": "AB ≅ CD and CD ≅ EF. Prove AB ≅ EF."}, {"question": "∠A = 50°. Find ∠B."}])
    with torch.no_grad():  # It now likes one reason, and knows nothing of the rest.
        model.compiler.operator_head.bias.fill_(1.0)
        model.compiler.operator_embeddings.weight[processor.symbols.operator_ids["algebra"]] += 0.01
    free, guided = (
        model.generate(**batch, num_beams=2, **options) for options in ({}, processor.search_options(batch))
    )
    before, after = (processor.decode(outputs, batch) for outputs in (free, guided))
    assert before[0]["answer"] is None and after[0]["answer"] is not None
    assert before[1] == after[1]
