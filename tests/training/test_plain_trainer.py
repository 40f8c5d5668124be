import copy
import json
import re
import runpy

import datasets
import pytest
import torch
from conftest import ROOT
from hub_server import TOKEN
from isolation import run_without_the_package
from record_tables import ORDERS, records_processor
from tiny import CPU_OPTIONS, REPORT_ROWS, labelled_batch, tiny_encoder_config, tiny_model, tiny_processor
from tiny_geometry import ANGLES, CPU_PROCESSOR, ROWS, drawing, gaps_model, gaps_processor, inputs, labelled
from transformers import Trainer, TrainingArguments

import modeling_elastic
from modeling_elastic import DataCollatorForProgramGeneration, ProgramMetrics

FIGURES = ("execution_accuracy", "program_accuracy", "top_1_contains_gold")
WEST = {"question": "Sales in the West?", "table": ORDERS, "program": 'sum([Sales], [Region] = "West")'}
TEXT_ROWS = [{"table": None, "context": None} | row for row in (WEST, *REPORT_ROWS)]
DIAGRAM_ROWS = [{"image": None, "elements": None, "clauses": None} | row for row in ROWS]
DIAGRAM_ROWS += [DIAGRAM_ROWS[0] | {"image": drawing("ellipse")}]


def with_verifier():
    verifier = tiny_encoder_config(records_processor())
    verifier.num_labels = 1
    return tiny_model(records_processor(), verifier_config=verifier, **CPU_OPTIONS)


def trainer_for(model, processor, rows, folder, compute_metrics=None, **options):
    args = TrainingArguments(folder, use_cpu=True, per_device_eval_batch_size=2, disable_tqdm=True, **options)
    collator = DataCollatorForProgramGeneration(processor)
    return Trainer(model, args, collator, train_dataset=rows, eval_dataset=rows, compute_metrics=compute_metrics)


@pytest.fixture(params=["elastic", "gaps"])
def case(request):
    if request.param == "elastic":
        return with_verifier(), records_processor(), TEXT_ROWS
    processor = gaps_processor(**CPU_PROCESSOR)
    return gaps_model(processor), processor, DIAGRAM_ROWS


@pytest.fixture(scope="module")
def start():
    return modeling_elastic.NumericalReasoningPipeline(model=with_verifier(), processor=records_processor())


def test_the_documented_script_pushes_a_model_that_loads_without_the_package(start, hub, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")
    monkeypatch.setattr(modeling_elastic, "load", {"default": start}.get, raising=False)
    (tmp_path / "questions.jsonl").write_text("\n".join(map(json.dumps, [WEST, *REPORT_ROWS[:3]] * 3)))
    script, mapping = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "trainer.md").read_text(), re.DOTALL)
    (tmp_path / "script.py").write_text(script + mapping)
    left = runpy.run_path("script.py")
    assert set(FIGURES) <= set(re.findall(r"eval_(\w+)", capsys.readouterr().out))
    assert "labels" in left["encoded"]["train"].column_names
    torch.testing.assert_close(left["model"].state_dict(), start.model.state_dict())

    code = f"""
import json
from transformers import AutoModel, AutoProcessor, pipeline
remote = dict(trust_remote_code=True)
model, processor = (auto.from_pretrained("me/my-reasoner", **remote) for auto in (AutoModel, AutoProcessor))
loss = model(**processor(**{WEST!r})).loss.item()
result = pipeline("numerical-reasoning", model="me/my-reasoner", **remote)({WEST!r})
print(json.dumps([loss, model.verifier is not None, result["confidence"]]))
"""
    online = {"HF_ENDPOINT": hub.url, "HF_HUB_OFFLINE": "0", "HF_HUB_DISABLE_XET": "1", "HF_TOKEN": TOKEN}
    loss = start.model.eval()(**start.processor(**WEST)).loss.item()
    expected = [pytest.approx(loss), True, pytest.approx(start(WEST)["confidence"])]
    assert run_without_the_package(code, tmp_path, **online) == expected


def test_a_program_gives_the_labels_in_the_view_of_its_language():
    processor = records_processor()
    arithmetic = {"question": "Two orders together?", "table": ORDERS, "program": "190 + 950"}
    for row, view in ((WEST, "records"), (arithmetic, "statements")):
        torch.testing.assert_close(dict(processor(**row)), labelled_batch(processor, [row | {"view": view}]))
    geometry = gaps_processor()
    for row in ROWS:
        found, expected = geometry(**inputs(row), program=row["program"]), labelled(geometry, [row])
        torch.testing.assert_close({name: found[name] for name in expected}, expected)
    with pytest.raises(ValueError, match="cannot learn 'How fast did revenue grow.': it has a number"):
        processor(**REPORT_ROWS[0] | {"program": "add(1234, 5829)"})


def test_raw_and_mapped_rows_give_the_processors_loss(case):
    model, processor, rows = case
    collator, numbers = (
        DataCollatorForProgramGeneration(processor),
        datasets.Dataset.from_dict({"at": range(len(rows))}),
    )
    one_by_one = numbers.map(lambda row: processor(**rows[row["at"]]), new_fingerprint="one")
    batched = numbers.map(lambda some: processor(rows), batched=True, new_fingerprint="all")
    expected = model(**processor(rows))
    for given in (rows, one_by_one, batched, one_by_one.with_format("torch")):
        output = model(**collator(list(given)))
        torch.testing.assert_close((output.loss, output.log_likelihoods), (expected.loss, expected.log_likelihoods))


def test_checkpointed_training_gives_the_same_weights_and_is_saved_whole(case, tmp_path):
    model, processor, rows = case
    before, again = copy.deepcopy(model.state_dict()), copy.deepcopy(model)
    options = {"max_steps": 2, "remove_unused_columns": False, "weight_decay": 0.1, "save_strategy": "no"}
    trainer_for(again, processor, rows, tmp_path, **options).train()
    trainer = trainer_for(model, processor, rows, tmp_path, gradient_checkpointing=True, **options)
    trainer.train()
    assert model.encoder.is_gradient_checkpointing
    trainer.save_model()
    saved = modeling_elastic.load(tmp_path).model.state_dict()
    torch.testing.assert_close(saved, again.state_dict())
    changed = {name.split(".")[0] for name, weight in saved.items() if not weight.equal(before[name])}
    assert changed >= {"encoder", "compiler"} and changed.isdisjoint({"verifier", "vision_encoder"})
    code = """
import json
from transformers import AutoModel, AutoProcessor
loaded = [auto.from_pretrained(".", trust_remote_code=True) for auto in (AutoModel, AutoProcessor)]
print(json.dumps([type(one).__name__ for one in loaded]))
"""
    if model.config.model_type == "gaps":  # The documented script covers ELASTIC.
        assert run_without_the_package(code, tmp_path) == ["GapsForGeometry", "GapsProcessor"]


def test_the_metrics_count_a_row_that_the_loss_leaves_out(tmp_path):
    processor = tiny_processor()
    model, rows = tiny_model(processor, **CPU_OPTIONS), [*TEXT_ROWS[1:], TEXT_ROWS[1] | {"program": "add(1234, 5829)"}]
    rows, options = datasets.Dataset.from_list(rows), {"max_steps": 60, "learning_rate": 1e-2, "save_strategy": "no"}
    metrics = ProgramMetrics(model, processor, rows)
    trainer = trainer_for(model, processor, rows, tmp_path, metrics, remove_unused_columns=False, **options)
    trainer.train()
    figures = trainer.evaluate()
    assert [figures[f"eval_{name}"] for name in FIGURES] == [0.8] * 3
    assert figures["eval_loss"] < 0.5
    with pytest.raises(ValueError, match="evaluated 2 rows, and these metrics hold 5"):
        trainer.evaluate(rows.select([0, 1]))


def test_geometry_is_evaluated_by_its_own_rules(tmp_path):
    processor = gaps_processor()
    model, rows = gaps_model(processor), [ANGLES | {"answer": 60}, *[ANGLES | {"program": "", "answer": 60}] * 2]
    with pytest.raises(ValueError, match="Name the rules"):
        ProgramMetrics(model, processor, rows)
    metrics = ProgramMetrics(model, processor, rows, "unigeo-calculation")
    options = {"max_steps": 40, "learning_rate": 1e-2, "save_strategy": "no", "remove_unused_columns": False}
    trainer = trainer_for(model, processor, rows, tmp_path, metrics, **options)
    trainer.train()
    assert trainer.evaluate()["eval_execution_accuracy"] == 1


def test_raw_rows_whose_columns_were_removed_say_so(tmp_path):
    with pytest.raises(ValueError, match="remove_unused_columns=False"):
        trainer_for(with_verifier(), records_processor(), TEXT_ROWS, tmp_path).train()


def test_distributed_training_does_not_wait_for_the_verifier(tmp_path):
    model, batch = with_verifier().train(), records_processor()(TEXT_ROWS)
    torch.distributed.init_process_group("gloo", store=torch.distributed.HashStore(), rank=0, world_size=1)
    try:
        parallel = torch.nn.parallel.DistributedDataParallel(model)
        for _ in range(2):  # The second step is the one that fails.
            parallel(**batch).loss.backward()
    finally:
        torch.distributed.destroy_process_group()
    assert all((weight.grad is None) == name.startswith("verifier.") for name, weight in model.named_parameters())
