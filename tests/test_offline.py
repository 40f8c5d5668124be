import shutil
import socket

import pytest
import torch
from huggingface_hub import constants
from pins import RELEASED
from safetensors.torch import load_file
from tiny_runs import write_recipe

import modeling_elastic
from modeling_elastic.blueprint import Blueprint, save_starter


@pytest.fixture
def starter_on_the_hub(hub, tmp_path, monkeypatch):
    """A starter whose backbone and verifier are pinned on the local Hub, and an empty cache."""
    write_recipe(tmp_path)
    files = {path.name: path.read_bytes() for path in (tmp_path / "backbone").iterdir()}
    for name in ("me/encoder", "me/verifier"):
        hub.repositories[name] = {"private": False, "branches": {"main": files}}
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "builder's cache"))
    options = {"verifier_backbone": "me/verifier", "compiler_size": 8}
    blueprint = Blueprint(backbone="me/encoder", model_options=options, lora={"r": 2}).pinned()
    processor = blueprint.build_processor()
    model = blueprint.build_model(processor)
    blueprint.add_adapters(model)
    save_starter(tmp_path / "starter", blueprint, model, processor)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "cache"))
    return tmp_path / "starter"


def test_cached_pinned_backbones_need_no_request(hub, starter_on_the_hub):
    first = modeling_elastic.load(starter_on_the_hub)
    hub.requests.clear()
    again = modeling_elastic.load(starter_on_the_hub)
    assert hub.requests == []
    assert again("Add 3 and 4.") == first("Add 3 and 4.")


@pytest.mark.parametrize("missing", ["encoder", "verifier"])
def test_a_backbone_that_is_nowhere_is_named_after_one_request(hub, starter_on_the_hub, tmp_path, missing):
    modeling_elastic.load(starter_on_the_hub)
    shutil.rmtree(tmp_path / "cache" / f"models--me--{missing}")
    hub.is_down = True
    hub.requests.clear()
    with pytest.raises(OSError, match=f"me/{missing} is not in the cache, and {hub.url} cannot be reached"):
        modeling_elastic.load(starter_on_the_hub)
    assert len(hub.requests) == 1


def test_weights_without_their_vocabulary_are_not_used_until_it_is_fetched(hub, starter_on_the_hub, tmp_path):
    words = len(modeling_elastic.load(starter_on_the_hub).processor.tokenizer)
    next((tmp_path / "cache").glob("models--me--encoder/snapshots/*/tokenizer.json")).unlink()
    hub.is_down = True
    with pytest.raises(OSError, match="not in the cache"):
        modeling_elastic.load(starter_on_the_hub)
    hub.is_down = False
    assert len(modeling_elastic.load(starter_on_the_hub).processor.tokenizer) == words


def test_a_cached_branch_is_used_when_the_hub_is_down(hub, tmp_path, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "cache"))
    modeling_elastic.load(RELEASED / "elastic-1").push_to_hub("me/model")
    expected = modeling_elastic.load("me/model")("Add 3 and 4.")
    hub.is_down = True
    hub.requests.clear()
    assert modeling_elastic.load("me/model")("Add 3 and 4.") == expected
    assert len(hub.requests) == 1


def test_a_hub_that_never_replies_is_given_up(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        template = f"http://127.0.0.1:{silent.getsockname()[1]}" + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "HF_HUB_ETAG_TIMEOUT", 0.2)
        with pytest.raises(ValueError, match="me/model is not in the cache"):
            modeling_elastic.load("me/model")


def test_a_warm_start_takes_its_backbones_as_folders(hub, starter_on_the_hub, tmp_path):
    hub.is_down = True
    hub.requests.clear()
    options = {"verifier_backbone": str(tmp_path / "backbone"), "compiler_size": 8}
    recipe = write_recipe(tmp_path, model_options=options, processor_options={}, lora={"r": 2}, made_up_questions=0)
    settings = {"warm_start": str(starter_on_the_hub), "learning_rate": 0.0, "max_steps": 1, "dev_data": []}
    modeling_elastic.train(recipe, output_dir=tmp_path / "run", **settings)
    old, new = (load_file(folder / "starter.safetensors") for folder in (starter_on_the_hub, tmp_path / "run/starter"))
    torch.testing.assert_close(new, old)
    assert hub.requests == []
