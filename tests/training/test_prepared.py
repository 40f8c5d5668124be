import json
import os
import shutil
import subprocess
import sys

import pytest
import torch
from safetensors.torch import load_file
from tiny_runs import write_recipe

from modeling_elastic.training.prepared import open_prepared, read_recipe
from modeling_elastic.training.recipe import load_recipe
from modeling_elastic.training.set_up import set_up

WITHOUT_READERS = """
import sys
for name in ("chardet", "clevercsv", "ijson", "lxml", "markdown_it", "openpyxl", "pypdfium2", "python_calamine"):
    sys.modules[name] = None
from modeling_elastic.cli.main import main
sys.exit(main(sys.argv[1:]))
"""


@pytest.fixture
def prepared(tmp_path, command):
    (tmp_path / "source").mkdir()
    recipe = write_recipe(tmp_path / "source", lora={"r": 2}, muon=True, num_train_epochs=3, made_up_questions=0)
    assert command("prepare", recipe, tmp_path / "prepared")[0] == 0
    return tmp_path / "prepared"


def test_it_holds_the_examples_and_the_weights_of_its_recipe(prepared):
    direct = set_up(load_recipe(str(prepared.parent / "source" / "tiny.yaml")))
    opened = open_prepared(read_recipe(prepared, []), prepared)

    def contents(examples):
        rows = (examples[index] for index in range(len(examples)))
        return sorted(sorted((name, array.shape, array.tobytes()) for name, array in row.items()) for row in rows)

    assert len(opened.schedule) == 12
    assert contents(opened.schedule) == contents(direct.schedule)
    torch.testing.assert_close(opened.model.state_dict(), direct.model.state_dict(), atol=0, rtol=0)


def test_it_trains_without_its_sources_and_goes_on_after_a_time_limit(prepared, command, tmp_path):
    shutil.rmtree(tmp_path / "source")
    words = ["train", str(prepared), "--output_dir"]
    alone = subprocess.run(
        [sys.executable, "-c", WITHOUT_READERS, *words, str(tmp_path / "whole")],
        env=os.environ | {"HF_HUB_OFFLINE": "1"},
        capture_output=True,
        text=True,
    )
    assert json.loads(alone.stdout)["rows.jsonl"]["total"] == 5, alone.stderr

    status, out, err = command(*words, tmp_path / "parts", "--max_minutes", 0)
    assert (status, out) == (0, "") and f"goes on from {tmp_path / 'parts' / 'checkpoint-1'}" in err
    assert not (tmp_path / "parts" / "model.safetensors").exists()
    assert command(*words, tmp_path / "parts", "--max_minutes", 60)[0] == 0
    torch.testing.assert_close(*(load_file(tmp_path / name / "model.safetensors") for name in ("parts", "whole")))


def test_what_preparing_fixed_or_cannot_hold_is_refused(prepared, command, tmp_path):
    recipe = tmp_path / "source" / "tiny.yaml"
    assert "seed was fixed when" in command("train", prepared, "--seed", 1)[2]
    assert "is not empty" in command("prepare", recipe, prepared)[2]
    assert "Add --frozen_epochs 0" in command("prepare", recipe, tmp_path / "other", "--frozen_epochs", 1)[2]
