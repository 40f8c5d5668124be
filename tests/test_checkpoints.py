import ast
import json
import re
import shutil
import sys

import pytest
from conftest import ROOT
from huggingface_hub import ModelCard
from isolation import run_without_the_package
from pins import RELEASED, observe, pinned_inputs
from tiny import TABLE

import modeling_elastic

QUESTIONS = {
    "default": {"question": "By what percentage did revenue grow in 2024?", "table": TABLE},
    "math": {"question": "Ann has 12 pens and buys 5 more. How many pens does she have?"},
    "geometry": {
        "question": "In △ABC, ∠A = 60°, ∠B = 70°. Find ∠C.",
        "image": str(ROOT / "examples" / "triangle.png"),
    },
}
THROUGH_AUTO_CLASSES = """
import json
from transformers import AutoModel, AutoProcessor, pipeline

def programs(folder, question):
    model = AutoModel.from_pretrained(folder, trust_remote_code=True)
    processor = AutoProcessor.from_pretrained(folder, trust_remote_code=True)
    inputs = processor(**question)
    by_hand = processor.decode(model.generate(**inputs, num_beams=10), inputs)[0]
    reasoner = pipeline("numerical-reasoning", model=folder, trust_remote_code=True)
    reasoner.save_pretrained(folder + "-again")
    again = pipeline("numerical-reasoning", model=folder + "-again", trust_remote_code=True)
    return [by_hand, reasoner(**question), again(**question)]
"""


def programs_of(result):
    return [result["program"], *(candidate["program"] for candidate in result["candidates"])]


@pytest.fixture(scope="module")
def saved(tmp_path_factory, starter):
    folder = tmp_path_factory.mktemp("saved")
    for name in QUESTIONS:
        starter(name).save_pretrained(folder / name)
    yield folder
    shutil.rmtree(folder)


def test_saved_models_and_their_cards_examples_work_without_the_package(saved, starter):
    code = THROUGH_AUTO_CLASSES + f"found = {{name: programs(name, given) for name, given in {QUESTIONS!r}.items()}}\n"
    for name in QUESTIONS:
        example = re.search(r"```python\n(.*?)```", (saved / name / "README.md").read_text(), re.DOTALL)[1]
        code += example.replace("path/or/hub-id", name) + f"found['{name} card'] = result['answer']\n"
    found = run_without_the_package(code + "print(json.dumps(found))", saved)

    for name, question in QUESTIONS.items():
        expected = starter(name)(**question)
        assert [programs_of(result) for result in found[name]] == [programs_of(expected)] * 3
    assert [found[f"{name} card"] for name in QUESTIONS] == pytest.approx([94 / 5735, 72, 50])


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_checkpoint_holds_no_pickle_and_has_a_card_with_results(saved, name):
    assert {path.suffix for path in (saved / name).iterdir()} <= {".json", ".py", ".safetensors", ".md", ".txt"}
    card = ModelCard.load(saved / name / "README.md")
    assert card.data.base_model and card.data.license
    assert card.data.eval_results
    for result in card.data.eval_results:
        assert result.dataset_split
        assert re.search(r"\d+ questions, beam \d+", result.metric_name)


def test_shipped_files_import_only_their_siblings_and_what_transformers_needs(saved):
    allowed = {*sys.stdlib_module_names, "numpy", "torch", "transformers", "huggingface_hub", "yaml", "PIL"}
    for file in saved.glob("*/*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.ImportFrom) and node.level:
                assert node.level == 1 and file.with_name(f"{node.module}.py").is_file(), file
            elif isinstance(node, ast.ImportFrom | ast.Import):
                names = [node.module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
                assert {name.split(".")[0] for name in names} <= allowed, file


def test_only_a_gaps_checkpoint_carries_geometry(saved):
    geometry = re.compile("geometry|gaps|algebra|pgps9k|proving|calculation")
    carried = {
        name: [file.name for file in (saved / name).glob("*.py") if geometry.search(file.name)] for name in QUESTIONS
    }
    assert carried["default"] == carried["math"] == []
    assert "geometry_problem.py" in carried["geometry"]


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("elastic-1", "reports"),
        ("elastic-starter-1", "reports"),
        ("math-starter-1", "word_problems"),
        ("gaps-1", "geometry"),
        ("gaps-starter-1", "geometry"),
    ],
)
def test_released_models_keep_their_tensors_and_results(name, kind):
    reasoner = modeling_elastic.load(RELEASED / name)
    for inputs, line in zip(
        pinned_inputs(kind), (RELEASED / name / "pinned.jsonl").read_text("utf-8").splitlines(), strict=True
    ):
        pinned = json.loads(line)
        close = {key: pytest.approx(pinned[key], rel=1e-3) for key in ("answer", "chances") if pinned[key]}
        assert observe(reasoner, inputs) == pinned | close, inputs["question"]


@pytest.mark.parametrize(("name", "kind"), [("elastic-1", "reports"), ("gaps-1", "geometry")])
def test_version_1_is_saved_again_with_its_features_listed(name, kind, tmp_path):
    old = modeling_elastic.load(RELEASED / name)
    old.save_pretrained(tmp_path)
    config = json.loads((tmp_path / "processor_config.json").read_text())
    assert config["format_version"] == 2
    assert len(config["features"]["operands"]) == old.model.config.num_operand_features
    inputs = pinned_inputs(kind)[0]
    assert observe(modeling_elastic.load(tmp_path), inputs) == observe(old, inputs)


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_starter_pins_its_backbones(name):
    blueprint = json.loads((ROOT / "modeling_elastic" / "starters" / name / "starter.json").read_text())
    revisions = [
        blueprint["backbone_revision"],
        *[blueprint["model_options"].get("vision_revision")] * (name == "geometry"),
    ]
    assert all(re.fullmatch("[0-9a-f]{40}", revision) for revision in revisions)


@pytest.mark.parametrize("name", ["elastic-1", "gaps-1"])
def test_checkpoints_of_earlier_releases_give_the_same_programs(name):
    pinned = json.loads((RELEASED / name / "expected.json").read_text())
    result = modeling_elastic.load(RELEASED / name)(**pinned["inputs"])
    assert programs_of(result) == pinned["programs"]
    assert [c["probability"] for c in result["candidates"]] == pytest.approx(pinned["probabilities"], rel=1e-3)


def test_damaged_weights_are_named(tmp_path):
    shutil.copytree(RELEASED / "elastic-1", tmp_path / "model")
    (tmp_path / "model" / "model.safetensors").write_bytes(b"cut off")
    with pytest.raises(ValueError, match="weights of .*model are damaged"):
        modeling_elastic.load(tmp_path / "model")


def test_the_starters_stay_small():
    assert sum(path.stat().st_size for path in (ROOT / "modeling_elastic" / "starters").rglob("*")) < 50e6
