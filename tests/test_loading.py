import json
import shutil

import pytest
from pins import RELEASED

import modeling_elastic


@pytest.mark.parametrize(
    ("model", "file"),
    [
        ("elastic-starter-1", "starter.json"),
        ("elastic-1", "tokenizer.json"),
        ("elastic-1", "tokenizer_config.json"),
        ("elastic-1", "processor_config.json"),
        ("elastic-1", "config.json"),
    ],
)
def test_a_file_that_is_cut_off_is_named(model, file, tmp_path):
    path = shutil.copytree(RELEASED / model, tmp_path / "model") / file
    path.write_bytes(path.read_bytes()[:60])
    with pytest.raises((ValueError, OSError), match=f"model.{file}"):
        modeling_elastic.load(path.parent)


def test_offline_the_message_names_the_model_and_its_backbone(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    path = shutil.copytree(RELEASED / "elastic-starter-1", tmp_path / "mine") / "starter.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"backbone": "nobody/not-cached"}))
    with pytest.raises(OSError, match="mine', which is built on nobody/not-cached"):
        modeling_elastic.load(path.parent)


@pytest.mark.parametrize(("model", "kind"), [("default", "a starter"), (RELEASED / "elastic-1", "a folder")])
def test_only_a_hub_repository_has_revisions(model, kind):
    with pytest.raises(ValueError, match=f"is {kind}, which has no revision 'v2'"):
        modeling_elastic.load(model, revision="v2")


@pytest.mark.parametrize("name", ["default", "geometry"])
def test_a_starter_whose_backbones_are_cached_asks_the_hub_nothing(starter, name, monkeypatch):
    starter(name)
    monkeypatch.setattr("huggingface_hub.file_download.get_hf_file_metadata", lambda url, **_: pytest.fail(url))
    assert modeling_elastic.load(name).model.config.grammar
