"""What earlier releases saved still opens whole. Their messages and their confidence are not pinned."""

import json
from functools import cache

import numpy as np
import pytest
from pins import RELEASED, pinned_inputs, read_pins, scores_of, tensors_of
from statements import BALANCE, INCOME, result_of
from tiny import tiny_processor

import modeling_elastic
from modeling_elastic.metrics.predictions import read_predictions
from modeling_elastic.metrics.scoring import judge
from modeling_elastic.processing.migration import migrated_options
from modeling_elastic.processing.readers.registry import read_rows
from modeling_elastic.training.recipe import load_recipe

FILES = RELEASED / "files-2"
FULL, WORDS = {"statements": "full", "records": "named_values"}, {"mathqa": "digits_and_words"}
# Each model's kinds of input, and its layout.
MODELS = {
    **dict.fromkeys(["elastic-1", "elastic-starter-1"], (["reports"], {"finqa": "plain"})),
    **dict.fromkeys(["elastic-2", "elastic-starter-2"], (["reports", "records"], FULL)),
    "math-starter-1": (["word_problems"], {"mathqa": "digits"}),
    **dict.fromkeys(["math-2", "math-starter-2"], (["word_problems"], WORDS)),
    **dict.fromkeys(["gaps-1", "gaps-starter-1", "gaps-2", "gaps-starter-2"], (["geometry"], None)),
}


@cache
def released(name):
    return modeling_elastic.load(RELEASED / name)


@pytest.mark.parametrize("name", MODELS)
def test_a_released_model_gives_its_stored_tensors_the_same_scores(name):
    for pin in read_pins(name):
        scores = scores_of(released(name).model, pin["tensors"])
        for kind, expected in pin["scores"].items():
            np.testing.assert_allclose(scores[kind], expected, rtol=1e-4, atol=1e-3)


@pytest.mark.parametrize("name", MODELS)
def test_a_released_models_features_keep_their_meaning(name):
    """A better reading of words or periods may change some tensors. Another layout or order would change most."""
    kinds, layout = MODELS[name]
    processor, pins = released(name).processor, read_pins(name)
    assert getattr(processor, "layout", None) == layout
    pairs = [(tensors_of(processor, one), pin["tensors"]) for one, pin in zip(pinned_inputs(*kinds), pins, strict=True)]
    assert all(new.keys() == old.keys() for new, old in pairs)
    alike = [(new, old) for new, old in pairs if all(new[key].shape == old[key].shape for key in old)]
    assert len(alike) >= 0.6 * len(pairs)
    for key in pins[0]["tensors"]:
        new, old = (np.concatenate([pair[side][key].ravel() for pair in alike]).astype(float) for side in (0, 1))
        if key == "problem_type_mask":  # "Prove that" rules the other types out.
            assert all(now[key].any() and (now[key] <= then[key]).all() for now, then in alike)
            continue
        assert (~np.isclose(new, old, atol=1e-3)).sum() <= 0.2 * np.count_nonzero(old), key


@pytest.mark.parametrize("name", MODELS)
def test_a_released_model_runs_from_question_to_result(name):
    results = released(name)([pinned_inputs(kind)[0] for kind in MODELS[name][0]], num_beams=2)
    assert all("error" not in result and (result["program"] or result["candidates"]) for result in results)


@pytest.mark.parametrize("name", [name for name in MODELS if "starter" not in name])
def test_a_released_checkpoint_is_saved_again_in_the_present_format(name, tmp_path):
    old, (kinds, layout) = released(name), MODELS[name]
    old.save_pretrained(tmp_path)
    config = json.loads((tmp_path / "processor_config.json").read_text())
    assert (config["format_version"], config.get("layout")) == (3, layout)
    assert len(config["features"]["operands"]) == old.model.config.num_operand_features
    before = json.loads((RELEASED / name / "processor_config.json").read_text())
    for key in ("grammar", "features", "glossary", "sentence_weights"):
        assert key not in before or config[key] == before[key]
    inputs = pinned_inputs(*kinds)[-1]
    assert modeling_elastic.load(tmp_path)(inputs, num_beams=2) == old(inputs, num_beams=2)


@pytest.mark.parametrize(("name", "layout"), [("default-cpu", FULL), ("math-cpu", WORDS), ("geometry-cpu", None)])
def test_a_released_recipe_builds_its_processor(name, layout):
    processor = load_recipe(str(FILES / f"{name}.yaml")).blueprint.build_processor()
    assert getattr(processor, "layout", None) == layout


@pytest.mark.parametrize(
    ("listed", "layout", "warning"),
    [(["loose_matching", "asides"], "full", "turns on derived_lines"), (["asides"], "plain", "turns off asides")],
)
def test_a_part_of_the_old_options_gives_the_nearest_layout_and_says_so(listed, layout, warning):
    with pytest.warns(UserWarning, match=warning):
        options = migrated_options({"language": "statements", "layout": listed}, "finqa")
    assert tiny_processor(**options).layout == {"statements": layout}


@pytest.mark.parametrize("name", MODELS)
def test_every_fitted_weight_of_a_released_model_has_a_feature_of_its_name(name):
    reasoner, file = released(name), "starter.json" if "starter" in name else "processor_config.json"
    old = json.loads((RELEASED / name / file).read_text())
    old, processor = old.get("processor_options", old), reasoner.processor
    assert (processor.threshold, processor.scorer().clue_weights) == (old["threshold"], old.get("clue_weights"))
    for kind, view, key in zip(
        MODELS[name][0], processor.scorers, ("calibration", "records_calibration"), strict=False
    ):
        weights, batch = processor.scorer(view).weights, processor(pinned_inputs(kind)[:1])
        assert list(weights.values()) == (old.get(key) or [])
        (decision,) = processor.decisions(reasoner.model.generate(**batch, num_beams=1), batch)
        decision.contenders = [decision.best]
        # A proof is checked, and an answer that fits no choice is refused, so no scorer sees either.
        assert weights.keys() - {"proof", "no_choice"} <= decision.features(decision.best).keys()


def test_an_old_calibration_for_word_problems_in_digits_puts_no_weight_on_other_signs():
    old = [0.5, 0.25, 0.0, 1.0, 7.0, 7.0, 7.0, 7.0, 7.0, 2.0, 7.0, 7.0, 7.0, 7.0, 7.0]
    weights = migrated_options({"calibration": old, "layout": []}, "mathqa")["scorers"]["mathqa"]["weights"]
    assert (weights["support_odds"], weights["bias"], weights.get("unused_number")) == (0.5, 3.0, None)


@pytest.mark.parametrize(
    ("question", "value"),
    [("KR 2024", 612 / 5829), ("stock turns 2024", 3412 / ((733 + 690) / 2)), ("extra takings 2024", 94)],
)
def test_a_released_glossary_gives_its_metrics(question, value):
    result = result_of(question, f"lookup({value!r})", table=[INCOME, BALANCE], glossary=FILES / "glossary.yaml")
    assert result["answer"] == pytest.approx(value)


def test_a_released_predictions_file_is_judged_as_it_was():
    rows, predictions = read_rows("jsonl", str(FILES / "questions.jsonl")), read_predictions(FILES / "predictions.json")
    assert [verdict.right("execution") for verdict in judge("jsonl", list(rows), predictions)] == [False, True, True]
