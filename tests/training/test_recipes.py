import re

import pytest
import torch
from conftest import ROOT
from huggingface_hub import constants
from safetensors.torch import load_file
from tiny_recipes import shrink, write_backbones_and_data
from tiny_runs import launch_two_processes

import modeling_elastic
from modeling_elastic.training.recipe import RECIPES
from modeling_elastic.training.run import train


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = write_backbones_and_data(tmp_path_factory.mktemp("recipes"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(constants, "HF_ASSETS_CACHE", str(folder / "assets"))
        patch.setenv("HF_ASSETS_CACHE", str(folder / "assets"))
        yield folder


def weights(folder):
    return load_file(folder / "model.safetensors")


@pytest.mark.parametrize("name", sorted(path.stem for path in RECIPES.glob("*.yaml")))
def test_two_steps_of_every_recipe_on_the_publishers_layouts(name, folder, tmp_path):
    scores = train(shrink(name, folder), output_dir=tmp_path)
    assert scores and all(figures["total"] for figures in scores.values())
    assert (tmp_path / "checkpoint-2").is_dir()
    assert all(weight.isfinite().all() for weight in weights(tmp_path).values())
    assert not re.search(r"\| 0 \| (?!generated)", (tmp_path / "README.md").read_text()), "a file gave no usable row"


def test_a_geometry_run_gives_a_starter_from_which_the_next_run_goes_on(folder, tmp_path):
    recipe = shrink("geometry-cpu", folder, drawn_problems=4, made_up_dev_questions=4)
    scores = train(recipe, output_dir=tmp_path / "first")
    assert [scores[name]["total"] for name in ("dev:school", "drawn problems:heldout")] == [2, 4]
    train(recipe, output_dir=tmp_path / "second", warm_start=tmp_path / "first" / "starter", learning_rate=0.0)
    cards = [(tmp_path / name / "README.md").read_text() for name in ("first", "second")]
    assert ["continued from the weights of `starter`" in card for card in cards] == [False, True]
    problem = {"question": "∠AOB = 40°. Find ∠BOC.", "image": ROOT / "examples" / "triangle.png", "threshold": 0}
    whole, starter, second = (
        modeling_elastic.load(tmp_path / name)(**problem) for name in ("first", "first/starter", "second")
    )
    assert len({result["candidates"][0]["program"] for result in (whole, starter, second)}) == 1
    assert [starter["confidence"], second["confidence"]] == pytest.approx([whole["confidence"]] * 2, rel=0.02)


def test_fsdp_reaches_the_weights_of_one_process(folder):
    # Dropout draws differ between processes, and Adam would magnify rounding in gradients that are nearly zero.
    exact = {"optim": "sgd", "learning_rate": 0.1, "muon": False, "model_options": {"compiler_dropout": 0.0}}
    recipes = [
        shrink("finqa-cpu", folder, **exact, reranker_rows=0),
        shrink("geometry-joint-paper", folder, **exact, encoder_options={"dropout_rate": 0.0}),
    ]
    launch_two_processes("--mixed_precision", "no", ROOT / "tests/support/shard_on_cpus.py", *recipes, config="fsdp")
    for recipe, backbone in zip(recipes, ("elastic", "gaps"), strict=True):
        train(recipe, output_dir=recipe.with_suffix(".alone"))
        sharded = weights(recipe.with_suffix(".sharded"))
        torch.testing.assert_close(sharded, weights(recipe.with_suffix(".alone")), atol=1e-5, rtol=1e-4)
        start = {f"encoder.{name}": weight for name, weight in weights(folder / backbone).items()}
        assert max((sharded[name] - start[name]).abs().max() for name in start.keys() & sharded.keys()) > 1e-4
