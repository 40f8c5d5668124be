import ast
import json
import re
import shutil
import sys

import pytest
from conftest import ROOT
from huggingface_hub import ModelCard
from isolation import run_without_the_package
from pins import RELEASED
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


@pytest.mark.parametrize(
    ("name", "own"), [("default", {"statements", "records"}), ("math", {"word_problems"}), ("geometry", {"geometry"})]
)
def test_a_checkpoint_carries_only_its_own_domains(saved, name, own):
    domains = ("statements", "records", "word_problems", "geometry")
    assert {domain for domain in domains if any((saved / name).glob(f"{domain}_*.py"))} == own


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_starter_pins_its_backbones(name):
    blueprint = json.loads((ROOT / "modeling_elastic" / "starters" / name / "starter.json").read_text())
    revisions = [
        blueprint["backbone_revision"],
        *[blueprint["model_options"].get("vision_revision")] * (name == "geometry"),
    ]
    assert all(re.fullmatch("[0-9a-f]{40}", revision) for revision in revisions)


def test_damaged_weights_are_named(tmp_path):
    shutil.copytree(RELEASED / "elastic-1", tmp_path / "model")
    (tmp_path / "model" / "model.safetensors").write_bytes(b"cut off")
    with pytest.raises(ValueError, match="weights of .*model are damaged"):
        modeling_elastic.load(tmp_path / "model")


def test_the_starters_stay_small():
    assert sum(path.stat().st_size for path in (ROOT / "modeling_elastic" / "starters").rglob("*")) < 50e6
