from types import SimpleNamespace

import pytest
import torch
from statements import INCOME, statement_processor
from tiny_runs import write_recipe
from transformers import AutoModel, AutoModelForSequenceClassification, AutoProcessor, AutoTokenizer

import modeling_elastic
from modeling_elastic.processing.answers.verification import verifying
from modeling_elastic.training.fitting.verifier import train_verifier


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("verified")
    recipe = write_recipe(folder, lora={"r": 4}, verifier_data=[{"dataset": "jsonl", "file": "rows.jsonl"}])
    options = {"model_options.verifier_backbone": str(folder / "backbone"), "processor_options.language": "statements"}
    modeling_elastic.train(recipe, output_dir=folder / "run", **options)
    return folder / "run"


def test_a_checkpoint_and_its_starter_hold_the_trained_verifier(run):
    whole, starter = (modeling_elastic.load(folder).model.verifier.bert for folder in (run, run / "starter"))
    torch.testing.assert_close(starter.state_dict(), whole.state_dict(), atol=2e-3, rtol=2e-3)
    before = AutoModel.from_pretrained(run.parent / "backbone")
    assert not whole.encoder.layer[0].output.dense.weight.equal(before.encoder.layer[0].output.dense.weight)


def test_decoding_outside_the_pipeline_consults_it(run):
    model = AutoModel.from_pretrained(run, trust_remote_code=True)
    processor = AutoProcessor.from_pretrained(run, trust_remote_code=True)
    inputs = processor(question="net income 2024", table=INCOME)
    (decision,) = processor.decisions(model.generate(**inputs, num_beams=4), inputs)
    assert decision.features(decision.contenders[0])["verified"] == 1


def test_it_learns_which_readings_are_right():
    name = "cross-encoder/ms-marco-MiniLM-L6-v2"
    verifier, tokenizer = AutoModelForSequenceClassification.from_pretrained(name), AutoTokenizer.from_pretrained(name)
    verify = verifying(tokenizer, lambda **tokens: verifier(**tokens).logits[:, 0])
    pairs = [("units sold", "Total of Quantity"), ("units sold", "Total of Unit Cost")]
    right, wrong = verify(pairs)
    assert right < wrong
    model, processor = SimpleNamespace(verifier=verifier, device="cpu"), SimpleNamespace(tokenizer=tokenizer)
    train_verifier(model, processor, [(pairs[0], True), (pairs[1], False)] * 64, seed=0)
    right, wrong = verify(pairs)
    assert right > wrong


def test_its_verdict_can_change_the_answer():
    processor = statement_processor()
    problem = processor.prepare("2024", table=INCOME)
    labels = [processor.encode_labels(problem, {"program": f"lookup({n})"})["labels"].tolist() for n in (5829, 612)]
    programs = list(zip(labels, (0.6, 0.35), strict=True))
    scorers = {"statements": {"weights": {"support_odds": 1.0, "verifier_odds": 1.0}, "chooses": True}}

    def prefers_income(pairs):
        return [3.0 if "income" in reading.lower() else -3.0 for _, reading in pairs]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(processor, "scorers", scorers)
        answers = [
            processor.decide(problem, programs, None, 0, verify).best.answer for verify in (None, prefers_income)
        ]
    assert answers == [5829, 612]
