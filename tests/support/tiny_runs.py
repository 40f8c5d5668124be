"""A recipe that trains in a second, and ways to launch it."""

import json
import os
import socket
import subprocess
import sys

import yaml
from conftest import ROOT
from tiny import CPU_OPTIONS, REPORT_ROWS
from transformers import AutoModel, AutoTokenizer, set_seed

from modeling_elastic import ElasticConfig

TINY = ROOT / "tests" / "checkpoints" / "elastic-1"


def write_recipe(folder, **settings):
    set_seed(0)
    AutoModel.from_config(ElasticConfig.from_pretrained(TINY).encoder_config).save_pretrained(folder / "backbone")
    AutoTokenizer.from_pretrained(TINY, trust_remote_code=False).save_pretrained(folder / "backbone")
    rows = [*REPORT_ROWS, {**REPORT_ROWS[0], "program": "add(1234, 5829)"}]
    (folder / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    recipe = {
        "backbone": str(folder / "backbone"),
        "model_options": CPU_OPTIONS,
        "processor_options": {"use_features": True, "can_decline": True, "number_placeholder": "#"},
        "data_dir": str(folder),
        "train_data": [{"dataset": "jsonl", "file": "rows.jsonl", "perturb": 0.5}],
        "dev_data": [{"dataset": "jsonl", "file": "rows.jsonl"}],
        "made_up_questions": 4,
        "num_train_epochs": 2,
        "per_device_train_batch_size": 4,
        "learning_rate": 1e-2,
        "use_cpu": True,
    }
    (folder / "tiny.yaml").write_text(yaml.safe_dump(recipe | settings))
    return folder / "tiny.yaml"


def launch_two_processes(*words, config="cpu"):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    launcher = [sys.executable, "-m", "accelerate.commands.launch", "--main_process_port", port]
    command = [*launcher, "--config_file", ROOT / "accelerate_configs" / f"{config}.yaml", *words]
    environment = os.environ | {"ACCELERATE_USE_CPU": "true", "OMP_NUM_THREADS": "1"}
    done = subprocess.run(list(map(str, command)), env=environment, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
    return done
