import pytest
from tiny_geometry import gaps_model, gaps_processor

from modeling_elastic.training.geometry.proofs import make_proof_problems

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


def test_a_guided_search_adds_the_program_that_its_guide_allows_and_leaves_other_inputs_alone(processor):
    model = gaps_model(processor)
    batch = processor([{"question": "∠A = 50°. Find ∠B."}, {"question": KITE, "elements": ELEMENTS}])
    labels = processor.encode_labels(batch.problems[1], {"program": f"{SHARED}, sss(e0), congruent(e1)"})["labels"]
    wanted = [*labels[:-1, :2].flatten().tolist(), 0]

    def guide(steps):
        written = [symbol for step in steps for symbol in step]
        return written == wanted[: len(written)]

    free, guided = (model.generate(**batch, num_beams=2, guides=guides) for guides in ([], [None, guide]))
    before, after = (processor.decode(outputs, batch) for outputs in (free, guided))
    assert before[1]["answer"] is None and after[1]["answer"].endswith("△ABC ≅ △ADC  (SSS)")
    assert before[0] == after[0]


def test_no_beginning_of_a_proof_that_checks_is_dropped():
    processor = gaps_processor(extra_operators=True, max_steps=36)
    for row in make_proof_problems(60, seed=1):
        batch = processor(row["question"])
        (guide,) = processor.search_options(batch)["guides"]
        steps = processor.encode_labels(batch.problems[0], row)["labels"][:-1, :2].tolist()
        beginnings = [[*steps[:index], step[:length]] for index, step in enumerate(steps) for length in (1, 2)]
        assert all(map(guide, [*beginnings, [*steps, [0]]])), row
