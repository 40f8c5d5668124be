import torch
from conftest import ROOT
from downloads import write
from tiny import REPORT_ROWS


def test_among_several_processes_the_model_goes_to_its_own_device(command, tmp_path, monkeypatch):
    # The meta device stands in for this process's GPU.
    monkeypatch.setattr("modeling_elastic.processes.own_device", lambda: torch.device("meta"))
    monkeypatch.setattr("transformers.pipelines.base._is_torch_distributed_initialized", lambda: True)
    used = []
    monkeypatch.setattr("modeling_elastic.predictions.write_predictions", lambda reasoner, *_: used.append(reasoner))
    data, model = write(tmp_path / "rows.jsonl", REPORT_ROWS), ROOT / "tests" / "checkpoints" / "elastic-1"
    assert (
        command("predict", "--dataset", "jsonl", "--data", data, "--model", model, "--output", tmp_path / "p")[0] == 0
    )
    assert used[0].device.type == used[0].model.device.type == "meta"
