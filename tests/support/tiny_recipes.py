"""The shipped recipes, cut down to two steps of tiny backbones on the files of `downloads`."""

import yaml
from conftest import ROOT
from downloads import write, write_published
from tiny import REPORT_ROWS
from transformers import AutoModel, AutoModelForTextEncoding, AutoTokenizer, set_seed

from modeling_elastic import ElasticConfig, GapsConfig
from modeling_elastic.training.recipe import RECIPES

CHECKPOINTS = ROOT / "tests" / "checkpoints"
MOST = {
    "made_up_questions": 2,
    "made_up_dev_questions": 2,
    "written_record_questions": 2,
    "reranker_rows": 4,
    "proof_problems": 2,
    "drawn_problems": 2,
    "answer_searches": 1,
    "dev_num_beams": 2,
}
MOST |= {"num_train_epochs": 2, "freeze_after_epochs": 1, "frozen_epochs": 1, "warmup_steps": 0}


def write_backbones_and_data(folder):
    set_seed(0)
    elastic = ElasticConfig.from_pretrained(CHECKPOINTS / "elastic-1")
    gaps = GapsConfig.from_pretrained(CHECKPOINTS / "gaps-1")
    elastic.encoder_config.max_position_embeddings = 512
    AutoModel.from_config(elastic.encoder_config).save_pretrained(folder / "elastic")
    AutoModelForTextEncoding.from_config(gaps.encoder_config).save_pretrained(folder / "gaps")
    AutoModel.from_config(gaps.vision_config).save_pretrained(folder / "vision")
    for name in ("elastic", "gaps"):
        AutoTokenizer.from_pretrained(CHECKPOINTS / f"{name}-1", trust_remote_code=False).save_pretrained(folder / name)
    write_published(folder / "data")
    write(folder / "own.jsonl", REPORT_ROWS)
    return folder


def shrink(name, folder, **changes):
    """Writes the recipe `name` into the folder of `write_backbones_and_data`. Every kind of setting stays."""
    recipe = yaml.safe_load((RECIPES / f"{name}.yaml").read_text())
    recipe |= {key: min(recipe[key], most) for key, most in MOST.items() if key in recipe}
    recipe |= {key: 2 for key in ("eval_steps", "save_steps") if key in recipe}
    recipe |= {"max_steps": 2, "per_device_train_batch_size": 4, "data_dir": str(folder / "data"), "use_cpu": True}
    for entry in recipe.get("train_data", []) + recipe.get("dev_data", []) + recipe.get("verifier_data", []):
        entry["limit"] = 8 if entry["file"] == "train:everyday" else 2
    if "model" in recipe:
        recipe |= {"model": str(CHECKPOINTS / "elastic-1"), "train_file": str(folder / "own.jsonl")}
    else:
        recipe["backbone"] = str(folder / recipe.get("architecture", "elastic"))
        recipe.pop("warm_start", None)  # A starter's weights fit its own backbone only.
        options = recipe.get("model_options", {})
        small = {"vision_backbone": str(folder / "vision"), "compiler_size": 16, "num_pair_buckets": 64}
        small["verifier_backbone"] = str(folder / "elastic")
        options |= {key: value for key, value in small.items() if key in options}
    for key, value in changes.items():
        recipe[key] = recipe.get(key, {}) | value if isinstance(value, dict) else value
    (folder / f"{name}.yaml").write_text(yaml.safe_dump(recipe))
    return folder / f"{name}.yaml"
