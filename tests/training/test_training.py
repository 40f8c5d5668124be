import json
import signal
import subprocess
import sys

import pytest
import torch
from accelerate.commands.config.config_args import load_config_from_file
from conftest import ROOT
from safetensors.torch import load_file
from tiny import CPU_OPTIONS, REPORT_ROWS, without_labels
from tiny_runs import launch_two_processes, write_recipe
from transformers import TrainerCallback
from transformers.integrations import INTEGRATION_TO_CALLBACK

import modeling_elastic
from modeling_elastic.training.recipe import RECIPES, load_recipe

WITH_DEV = {"eval_strategy": "steps", "eval_steps": 2, "save_steps": 2, "metric_for_best_model": "accuracy"}
KILLED_WHILE_SAVING = """
import os, signal, sys
from transformers import Trainer
from modeling_elastic.cli.main import main

save = Trainer._save_rng_state
Trainer._save_rng_state = lambda self, folder: (
    os.kill(os.getpid(), signal.SIGKILL) if folder.endswith("-6") else save(self, folder)
)
main(sys.argv[1:])
"""


def weights(folder):
    return load_file(folder / "model.safetensors")


def test_a_run_reports_coverage_then_saves_a_model_and_its_starter(tmp_path, command):
    recipe = write_recipe(tmp_path, lora={"r": 2}, frozen_epochs=1)
    status, out, err = command("train", recipe, "--output_dir", tmp_path / "run")
    assert (status, json.loads(out)["rows.jsonl"]["total"]) == (0, 5)
    assert "1 of 5 gold programs are out of reach\n   20.0% (1) a number that is not in the input" in err

    merged, starter = (modeling_elastic.load(tmp_path / name) for name in ("run", "run/starter"))
    torch.testing.assert_close(starter.model.state_dict(), merged.model.state_dict(), atol=2e-3, rtol=2e-3)
    query = "encoder.layer.0.attention.self.query.weight"
    assert not weights(tmp_path / "run")[f"encoder.{query}"].equal(weights(tmp_path / "backbone")[query])
    assert merged(**without_labels(REPORT_ROWS[0]))["candidates"]


def test_the_checkpoint_that_is_best_on_dev_is_kept(tmp_path, command, monkeypatch):
    accuracies = iter([0.2, 0.9, 0.4, 0.3])
    monkeypatch.setattr("modeling_elastic.training.trainer.evaluate_dev", lambda *_: {"accuracy": next(accuracies)})
    recipe = write_recipe(tmp_path, num_train_epochs=4, load_best_model_at_end=True, **WITH_DEV)
    assert command("train", recipe, "--output_dir", tmp_path / "run")[0] == 0
    torch.testing.assert_close(weights(tmp_path / "run"), weights(tmp_path / "run" / "checkpoint-4"), atol=0, rtol=0)


def test_after_freezing_only_the_compiler_learns(tmp_path, command):
    recipe = write_recipe(tmp_path, num_train_epochs=3, freeze_after_epochs=2, save_steps=2, save_total_limit=3)
    assert command("train", recipe, "--output_dir", tmp_path / "run")[0] == 0
    first, second, third = (weights(tmp_path / "run" / f"checkpoint-{step}") for step in (2, 4, 6))
    for name in ("encoder.encoder.layer.0.attention.self.query.weight", "token_features.weight"):
        assert second[name].equal(third[name]) and not second[name].equal(first[name])
    assert not second["compiler.operator_head.weight"].equal(third["compiler.operator_head.weight"])


def test_two_processes_reach_the_weights_of_one(tmp_path, command):
    # Dropout draws differ between processes, and Adam would magnify rounding in gradients that are nearly zero.
    exact = {"model_options": CPU_OPTIONS | {"compiler_dropout": 0.0}, "optim": "sgd", "learning_rate": 0.3}
    exact["encoder_options"] = {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}
    recipe = write_recipe(tmp_path, **exact, **WITH_DEV)
    alone = command("train", recipe, "--output_dir", tmp_path / "one")[1]
    halves = ["--per_device_train_batch_size", 2, "--output_dir"]
    shared = launch_two_processes(ROOT / "train.py", recipe, *halves, tmp_path / "two").stdout
    command("train", recipe, "--gradient_accumulation_steps", 2, *halves, tmp_path / "accumulated")

    for other in ("two", "accumulated"):
        torch.testing.assert_close(weights(tmp_path / other), weights(tmp_path / "one"), atol=1e-5, rtol=1e-4)
    assert shared.count('"total": 5') == alone.count('"total": 5') == 1
    halfway = weights(tmp_path / "one" / "checkpoint-2")["compiler.operator_head.bias"]
    assert (weights(tmp_path / "one")["compiler.operator_head.bias"] - halfway).abs().max() > 1e-3


@pytest.mark.parametrize("settings", [{}, {"muon": True, "freeze_after_epochs": 2}])
def test_a_run_killed_while_saving_resumes_to_the_same_weights(tmp_path, command, settings):
    schedule = {0: 0.0, 1: 0.3, 3: 0.9}
    recipe = write_recipe(
        tmp_path, num_train_epochs=5, sampling_schedule=schedule, lora={"r": 2}, **WITH_DEV, **settings
    )
    command("train", recipe, "--output_dir", tmp_path / "unbroken")
    words = ["train", str(recipe), "--output_dir", str(tmp_path / "broken")]
    killed = subprocess.run([sys.executable, "-c", KILLED_WHILE_SAVING, *words], capture_output=True)
    assert killed.returncode == -signal.SIGKILL
    assert (tmp_path / "broken" / "checkpoint-6").is_dir()

    status, _, err = command(*words)
    assert (status, f"Resuming from {tmp_path / 'broken' / 'checkpoint-4'}" in err) == (0, True)
    torch.testing.assert_close(weights(tmp_path / "broken"), weights(tmp_path / "unbroken"), atol=0, rtol=0)


def test_a_folder_in_use_is_never_overwritten_unasked(tmp_path, command):
    words = ["train", write_recipe(tmp_path), "--output_dir", tmp_path / "run"]
    command(*words)
    before = weights(tmp_path / "run")
    assert "this run, finished" in command(*words)[2]
    assert "another run, with a different seed" in command(*words, "--seed", 7)[2]
    assert "not a training run's" in command(*words[:-1], tmp_path, "--overwrite_output_dir")[2]
    torch.testing.assert_close(weights(tmp_path / "run"), before, atol=0, rtol=0)
    assert command(*words, "--seed", 7, "--overwrite_output_dir")[0] == 0
    assert not weights(tmp_path / "run")["projection.weight"].equal(before["projection.weight"])


def test_report_to_gets_losses_and_dev_scores_under_mixed_precision(tmp_path, command, monkeypatch):
    logged = {}

    class Tracker(TrainerCallback):
        def on_log(self, args, state, control, logs, **kwargs):
            logged.update(logs)

    monkeypatch.setitem(INTEGRATION_TO_CALLBACK, "tensorboard", Tracker)
    recipe = write_recipe(tmp_path, logging_steps=1, halve_every_epochs=1, **WITH_DEV)
    assert command("train", recipe, "--report_to", "tensorboard", "--bf16", "--output_dir", tmp_path / "run")[0] == 0
    assert {"loss", "eval_accuracy"} <= logged.keys()
    assert logged["learning_rate"] == pytest.approx(5e-3)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (
            ["finqa-cpu", "--learning_rat", "1"],
            "Unknown key 'learning_rat' in the recipe. Did you mean 'learning_rate'?",
        ),
        (["finqa-cpu", "--model_options.memory_registr", "false"], "Did you mean 'memory_register'?"),
        (["finqa-cpu", "--train_data.0.perturbe", "1"], "Did you mean 'perturb'?"),
        (["finqa-cpu", "--num_train_epochs", "many"], "num_train_epochs should be of type float"),
        (["finqa-cpu", "--data_dir", "nowhere"], "no file or folder nowhere/finqa/"),
        (["math-cpu", "--frozen_epochs", "1", "--freeze_after_epochs", "1"], "or freeze_after_epochs, not both"),
        (["math-cpu", "--freeze_after_epochs", "-1"], "freeze_after_epochs cannot be negative"),
        (["finqa-gpu"], "There is no recipe 'finqa-gpu'"),
    ],
)
def test_a_bad_recipe_gives_one_message(command, words, message):
    status, out, err = command("train", *words)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert message in err


@pytest.mark.parametrize("name", sorted(path.stem for path in RECIPES.glob("*.yaml")))
def test_every_recipe_loads_and_keeps_test_files_out(name):
    plan = load_recipe(name, [("train_file", "rows.jsonl")]).data
    assert not [
        entry.file for entry in plan.train_data + plan.dev_data if "test" in entry.file or entry.dataset == "svamp"
    ]


@pytest.mark.parametrize(("name", "kind"), [("single", "NO"), ("ddp", "MULTI_GPU"), ("fsdp", "FSDP")])
def test_accelerate_reads_its_configs(name, kind):
    config = load_config_from_file(str(ROOT / "accelerate_configs" / f"{name}.yaml"))
    assert (config.distributed_type.value, config.mixed_precision) == (kind, "bf16")
