import json
from functools import partial

import pytest
import torch
from conftest import ROOT
from tiny_geometry import (
    ANGLES,
    CPU_MODEL,
    CPU_PROCESSOR,
    ROWS,
    SEEING_MODEL,
    drawing,
    gaps_model,
    gaps_processor,
    inputs,
    labelled,
)

import modeling_elastic
from modeling_elastic.pipeline_reasoning import NumericalReasoningPipeline
from modeling_elastic.processing.languages import get_language
from modeling_elastic.training.geometry import data as geometry

MIXED = [ROWS[0] | {"image": drawing("ellipse")}, *ROWS[1:]]


@pytest.fixture(scope="module", params=["paper", "cpu"])
def pair(request):
    is_cpu = request.param == "cpu"
    processor = gaps_processor(**CPU_PROCESSOR if is_cpu else {}, can_decline=is_cpu)
    return processor, gaps_model(processor, **CPU_MODEL | SEEING_MODEL if is_cpu else {})


def fit(processor, rows, steps, **options):
    model, batch = gaps_model(processor, **options).train(), labelled(processor, rows)
    model.get_input_embeddings().requires_grad_(False)
    optimizer = torch.optim.Adam([weight for weight in model.parameters() if weight.requires_grad], lr=1e-2)
    for _ in range(steps):
        optimizer.zero_grad()
        model(**batch).loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
    return NumericalReasoningPipeline(model=model.eval(), processor=processor)


def test_one_model_learns_all_three_types():
    reasoner = fit(gaps_processor(**CPU_PROCESSOR), MIXED, 60, **CPU_MODEL)
    results = reasoner([inputs(row) for row in MIXED], num_beams=3)
    assert [(result["problem_type"], result["program"]) for result in results] == [
        (row["language"], row["program"]) for row in ROWS
    ]
    assert (results[0]["answer"], results[2]["answer"]) == (60, 6)


def test_the_diagram_reaches_the_output():
    programs = {"rectangle": "g_half(n0)", "line": "g_double(n0)"}
    rows = [ANGLES | {"image": drawing(shape), "program": program} for shape, program in programs.items()]
    reasoner = fit(gaps_processor(), rows, 60)
    assert [reasoner(**inputs(row), num_beams=1)["program"] for row in rows] == list(programs.values())


def test_a_problem_that_needs_its_diagram_is_declined_without_it():
    programs = {"rectangle": "g_half(n0)", "line": "g_double(n0)"}
    rows = [ANGLES | {"image": drawing(shape), "program": program} for shape, program in programs.items()]
    rows += [ANGLES | {"decline": "item"}, ANGLES | {"question": "Name 3 rivers.", "decline": "no_number"}]
    reasoner = fit(gaps_processor(can_decline=True, threshold=0.5), rows, 60, **SEEING_MODEL)
    results = reasoner([inputs(row) for row in rows], num_beams=2)
    assert [result["answer"] for result in results] == [25, 100, None, None]
    assert "diagram" in results[2]["reason"] and "not seem to be a geometry problem" in results[3]["reason"]
    assert reasoner(**inputs(rows[2]), threshold=0)["answer"] is not None


def test_pixels_are_normalised_as_imagenet_was():
    plain, normalising = (gaps_model(gaps_processor(), normalize_pixels=on) for on in (False, True))
    colour = torch.tensor([0.485 + 0.229, 0.456 + 0.224, 0.406 + 0.225]).view(1, 3, 1, 1).expand(1, 3, 32, 32)
    torch.testing.assert_close(normalising.diagram_features(colour), plain.diagram_features(torch.ones_like(colour)))


def test_a_mixed_batch_gives_what_each_problem_gives_alone(pair):
    processor, model = pair
    together = model(**labelled(processor, MIXED))
    alone = [model(**labelled(processor, [row])) for row in MIXED]
    assert together.loss.item() == pytest.approx(sum(output.loss.item() for output in alone) / 3, rel=1e-5)
    lengths = [len(processor.prepare(**inputs(row)).features["input_ids"]) for row in MIXED]
    patches = [output.encoder_last_hidden_state.shape[1] - n for output, n in zip(alone, lengths, strict=True)]
    assert patches == [4, 0, 0]


@pytest.mark.parametrize("attention", ["sdpa", "eager"])
def test_the_encoder_is_vl_t5s(attention):
    processor = gaps_processor()
    model, batch = gaps_model(processor), processor(**inputs(MIXED[0]))
    model.encoder.set_attn_implementation(attention)
    stack, visual, words = model.encoder.encoder, model.patch_embeddings, model.get_input_embeddings().weight
    features = torch.nn.functional.avg_pool2d(model.vision_encoder(batch["pixel_values"]).last_hidden_state, 2)
    patches = [
        visual.features(features[0, :, i, j])
        + visual.box(torch.tensor([j / 2, i / 2, (j + 1) / 2, (i + 1) / 2, 1 / 4]))
        + visual.image_order.weight[0]
        + words[-1 - (2 * i + j)]
        for i in range(2)
        for j in range(2)
    ]
    length = batch["input_ids"].shape[1]
    bias = torch.nn.functional.pad(stack.block[0].layer[0].SelfAttention.compute_bias(length, length), (0, 4, 0, 4))
    states = torch.cat([words[batch["input_ids"][0]], torch.stack(patches)])[None]
    expected = stack.final_layer_norm(stack.block[0](states, None, bias)[0])
    torch.testing.assert_close(model(**batch).encoder_last_hidden_state, expected)


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["language"])
def test_the_type_masks_the_symbols(pair, row):
    processor, model = pair
    batch = processor(**inputs(ROWS[1]) | {"clauses": ["AB = 5", "BC = x"]}, problem_type=row["language"])
    result = processor.decode(model.generate(**batch, num_beams=6), batch)[0]
    assert result["problem_type"] == row["language"] and len(result["candidates"]) >= 5
    for candidate in result["candidates"]:
        assert get_language(row["language"]).parse(candidate["notation"])


@pytest.mark.parametrize("rows", [MIXED, ROWS], ids=["with a diagram", "without"])
def test_all_but_the_resnet_learns(pair, rows):
    processor, model = pair
    before = {name: value.clone() for name, value in model.vision_encoder.state_dict().items()}
    model.train().zero_grad()
    model(**labelled(processor, rows), sampling_probability=0.5).loss.backward()
    model.eval()
    frozen = {name for name, weight in model.named_parameters() if weight.grad is None}
    assert frozen == {f"vision_encoder.{name}" for name, _ in model.vision_encoder.named_parameters()}
    torch.testing.assert_close(model.vision_encoder.state_dict(), before)


def test_bfloat16_autocast(pair):
    processor, model = pair
    batch = labelled(processor, MIXED)
    with torch.autocast("cpu", torch.bfloat16):
        loss = model(**batch).loss
    assert loss.item() == pytest.approx(model(**batch).loss.item(), rel=0.05)


def test_cached_patches_stand_for_the_pixels(pair, tmp_path, monkeypatch):
    processor, model = pair
    monkeypatch.setattr(geometry, "cached_assets_path", partial(geometry.cached_assets_path, assets_dir=tmp_path))
    drawing("ellipse").save(tmp_path / "diagram.png")
    rows = [ROWS[0] | {"image": (tmp_path / "diagram.png").read_bytes()}, ROWS[2] | {"image": None}]
    expected = model(**labelled(processor, rows)).loss.item()
    geometry.with_patch_features(rows, model, processor)

    monkeypatch.setattr(model, "diagram_features", None)
    cached = geometry.with_patch_features(rows, model, processor)
    assert model(**labelled(processor, cached)).loss.item() == pytest.approx(expected, rel=1e-3)
    assert len(list(tmp_path.rglob("*.npy"))) == 1


def test_encoder_states_stand_for_the_text_alone(pair):
    processor, model = pair
    batch = labelled(processor, ROWS)
    states = model.encode(batch["input_ids"], batch["attention_mask"])
    torch.testing.assert_close(model(**batch, encoder_states=states).loss, model(**batch).loss)
    with pytest.raises(ValueError, match="text alone"):
        model(**labelled(processor, MIXED), encoder_states=states)


def test_without_the_classifier_the_program_tells_the_type():
    reasoner = fit(gaps_processor(**CPU_PROCESSOR), ROWS, 60, mask_by_type=False, **CPU_MODEL)
    assert reasoner.model(**labelled(reasoner.processor, ROWS)).class_loss is None
    assert [reasoner(**inputs(row))["problem_type"] for row in ROWS] == [row["language"] for row in ROWS]


def test_the_ablations_train_from_the_recipe(tmp_path, command, monkeypatch):
    monkeypatch.setattr("modeling_elastic.training.geometry.data.cached_assets_path", lambda *parts: tmp_path)
    tiny = modeling_elastic.load(ROOT / "tests" / "checkpoints" / "gaps-1")
    for part in (tiny.model.encoder, tiny.processor.tokenizer):
        part.save_pretrained(tmp_path / "t5")
    tiny.model.vision_encoder.save_pretrained(tmp_path / "resnet")
    problem = {"text": "Find x.", "parsing_stru_seqs": [], "parsing_sem_seqs": ["AB = 5", "AB = x"], "answer": "5.000"}
    problem |= {"expression": "Equal N0 N1 Get x", "choices": [5, 6, 7, 8], "image_file": "ring.png", "type": "Lines"}
    (tmp_path / "pgps9k" / "images").mkdir(parents=True)
    drawing("ellipse").save(tmp_path / "pgps9k" / "images" / "ring.png")
    for split in ("train", "val"):
        (tmp_path / "pgps9k" / f"{split}.json").write_text(json.dumps({"prob_1": problem}))

    words = ["train", "geometry-cpu", "--data_dir", tmp_path, "--datasets", "pgps9k", "--num_train_epochs", 1]
    words += ["--backbone", tmp_path / "t5", "--model_options.vision_backbone", tmp_path / "resnet"]
    words += ["--warm_start", "null"]
    ablations = ["--diagrams", "false", "--model_options.mask_by_type", "false"]
    status, out, _ = command(*words, *ablations, "--output_dir", tmp_path / "ablated")
    assert (status, list(json.loads(out)), list(tmp_path.glob("*.npy"))) == (0, ["pgps9k/val.json"], [])
    assert not modeling_elastic.load(tmp_path / "ablated").model.config.mask_by_type
    assert command(*words, "--output_dir", tmp_path / "whole")[0] == 0
    assert len(list(tmp_path.glob("*.npy"))) == 1
