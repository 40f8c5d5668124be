import threading
from pathlib import Path

import pytest
from conftest import ROOT
from hub_server import TOKEN, Hub
from huggingface_hub import constants
from isolation import run_without_the_package
from pins import pinned_inputs
from tiny_runs import write_recipe

import modeling_elastic

CHECKPOINTS = ROOT / "tests" / "checkpoints"
CHECKPOINT = CHECKPOINTS / "elastic-1"


@pytest.fixture
def hub(monkeypatch, tmp_path):
    server = Hub()
    threading.Thread(target=server.serve_forever, daemon=True).start()
    template = server.url + "/{repo_id}/resolve/{revision}/{filename}"
    settings = {"ENDPOINT": server.url, "HUGGINGFACE_CO_URL_TEMPLATE": template, "HF_HUB_DISABLE_XET": True}
    for name, value in (settings | {"HF_HUB_OFFLINE": False, "HF_TOKEN_PATH": str(tmp_path / "no-token")}).items():
        monkeypatch.setattr(constants, name, value)
    monkeypatch.setenv("HF_TOKEN", TOKEN)
    yield server
    server.shutdown()
    server.server_close()


def test_pushed_models_load_by_id_without_the_package(hub, tmp_path, command):
    modeling_elastic.load(CHECKPOINT).push_to_hub("me/elastic-1", private=True, revision="trial")
    status, out, _ = command("push", CHECKPOINTS / "gaps-1", "me/gaps-1", "--private", "--revision", "trial")
    assert (status, out.startswith(f"{hub.url}/me/gaps-1/commit/")) == (0, True)

    asked = {"elastic-1": pinned_inputs("reports")[0], "gaps-1": pinned_inputs("geometry")[0]}
    expected = [modeling_elastic.load(CHECKPOINTS / name)(**inputs)["program"] for name, inputs in asked.items()]
    code = f"""
import json
from transformers import pipeline
options = dict(revision="trial", trust_remote_code=True)
asked = {asked!r}.items()
results = [pipeline("numerical-reasoning", model="me/" + name, **options)(**inputs) for name, inputs in asked]
print(json.dumps([result["program"] for result in results]))
"""
    online = {"HF_ENDPOINT": hub.url, "HF_HUB_OFFLINE": "0", "HF_HUB_DISABLE_XET": "1", "HF_TOKEN": TOKEN}
    assert run_without_the_package(code, tmp_path, **online) == expected
    assert all(expected)
    for repository in hub.repositories.values():
        assert repository["private"]
        assert repository["branches"]["main"] == {}


def test_training_pushes_a_checkpoint_and_a_card_but_no_pickle_or_token(hub, tmp_path, command):
    options = ["--push_to_hub", "--hub_model_id", "me/trained", "--hub_token", TOKEN, "--output_dir", tmp_path / "run"]
    assert command("train", write_recipe(tmp_path), *options)[0] == 0
    files = hub.repositories["me/trained"]["branches"]["main"]
    assert {"model.safetensors", "config.json", "processor_config.json", "pipeline_reasoning.py"} <= files.keys()
    assert {Path(name).suffix for name in files} <= {".json", ".py", ".safetensors", ".md"}
    assert b'model="me/trained"' in files["README.md"]
    assert not any(TOKEN.encode() in content for content in files.values())


def test_a_card_loads_the_branch_that_it_is_pushed_to(hub):
    reasoner = modeling_elastic.load(CHECKPOINT)
    reasoner.card = 'pipeline("numerical-reasoning", model="path/or/hub-id", trust_remote_code=True)'
    for repo_id, revision, arguments in [
        ("me/first", "trial", '"me/first", revision="trial"'),
        ("me/second", "other", '"me/second", revision="other"'),
        ("me/second", None, '"me/second"'),
    ]:
        reasoner.push_to_hub(repo_id, revision=revision)
        reasoner.card = hub.repositories[repo_id]["branches"][revision or "main"]["README.md"].decode()
        assert reasoner.card == f'pipeline("numerical-reasoning", model={arguments}, trust_remote_code=True)'


@pytest.mark.parametrize(("token", "message"), [(None, "needs a Hub token"), ("hf_reader", "refused me/model (403")])
def test_a_missing_or_refused_token_gives_one_message(hub, monkeypatch, command, token, message):
    monkeypatch.delenv("HF_TOKEN")
    if token:
        monkeypatch.setenv("HF_TOKEN", token)
    status, out, err = command("push", CHECKPOINT, "me/model")
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert message in err


def test_a_private_push_does_not_go_to_a_public_repository(hub, command):
    hub.repositories["me/open"] = {"private": False, "branches": {"main": {}}}
    status, _, err = command("push", CHECKPOINT, "me/open", "--private")
    assert (status, hub.repositories["me/open"]["branches"]["main"]) == (2, {})
    assert "is public" in err


def test_a_lost_connection_leaves_the_trained_model_whole(hub, tmp_path, command):
    hub.drops_commits = True
    status, _, err = command("train", write_recipe(tmp_path), "--push_to_hub", "--output_dir", tmp_path / "run")
    assert status == 2
    assert "The upload to me/run failed" in err.splitlines()[-1]
    assert modeling_elastic.load(tmp_path / "run")("How many?", context="There are 40.")["candidates"]
