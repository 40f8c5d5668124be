import json
from pathlib import Path

import datasets
import pytest
from conftest import ROOT
from hub_server import TOKEN
from huggingface_hub import HfApi
from isolation import run_without_the_package
from pins import pinned_inputs
from tiny_runs import write_recipe

import modeling_elastic

CHECKPOINTS = ROOT / "tests" / "checkpoints"
CHECKPOINT = CHECKPOINTS / "elastic-1"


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


def test_the_corpus_loads_as_a_data_set_after_a_push(hub, tmp_path):
    api = HfApi()
    api.create_repo("me/questions", repo_type="dataset")
    api.upload_folder(repo_id="me/questions", folder_path=ROOT / "corpus", repo_type="dataset", ignore_patterns="__*")
    copy = api.snapshot_download("me/questions", repo_type="dataset", local_dir=tmp_path / "copy")
    questions, tables = (datasets.load_dataset(copy, name, cache_dir=tmp_path) for name in ("questions", "tables"))
    assert list(questions) == ["train", "verifier", "dev"]
    for folder, rows in [
        *((f"questions/{split}", rows) for split, rows in questions.items()),
        ("tables", tables["train"]),
    ]:
        files = sorted((ROOT / "corpus" / folder).glob("*.jsonl"))
        assert rows.to_list() == [json.loads(line) for file in files for line in file.read_bytes().splitlines()]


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
