"""Builds a model from its public backbone. A starter is such a blueprint and the weights that training changed."""

import difflib
import inspect
import json
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, LoraModel
from safetensors.torch import load_file, save_file
from transformers import AutoTokenizer
from transformers.utils import CONFIG_NAME, cached_file

from modeling_elastic.architectures import ARCHITECTURES
from modeling_elastic.modeling_gaps import DEFAULT_VISION_BACKBONE
from modeling_elastic.offline import VOCABULARY, WEIGHTS, stays_local
from modeling_elastic.processing.migration import FORMAT_VERSION, migrated_options
from modeling_elastic.processing.text.glossary import read_glossary
from modeling_elastic.running import GLOSSARIES

BLUEPRINT_FILE = "starter.json"
WEIGHTS_FILE = "starter.safetensors"


@dataclass
class Blueprint:
    """How a model and its processor are built.

    Args:
        architecture: `elastic` or `gaps`.
        backbone: The text encoder's Hub id or folder.
        encoder_options: Overrides of the backbone's config.
        model_options: Fields of the model's config.
        processor_options: Arguments of the processor.
        lora: Arguments of peft's `LoraConfig`. Without them the whole encoder is trained.
        backbone_revision: The backbone's commit. A starter records it, since its adapters fit those weights only.
    """

    architecture: str = "elastic"
    backbone: str = "sentence-transformers/all-MiniLM-L6-v2"
    encoder_options: dict = field(default_factory=dict)
    model_options: dict = field(default_factory=dict)
    processor_options: dict = field(default_factory=dict)
    lora: dict | None = None
    backbone_revision: str | None = None

    def __post_init__(self) -> None:
        if self.architecture not in ARCHITECTURES:
            raise ValueError(f"architecture is {self.architecture!r}; choose one of {', '.join(ARCHITECTURES)}.")
        architecture = ARCHITECTURES[self.architecture]
        self.processor_options = migrated_options(self.processor_options, architecture.processor.default_view)
        model_keys = [item.name for item in fields(architecture.config)]
        model_keys += inspect.signature(architecture.model.from_encoder_pretrained).parameters
        check_keys("model_options", self.model_options, model_keys)
        check_keys(
            "processor_options", self.processor_options, list(inspect.signature(architecture.processor).parameters)
        )
        check_keys("lora", self.lora or {}, [item.name for item in fields(LoraConfig)])

    @property
    def other_backbones(self) -> dict[str, str]:
        """Their names, by the word that starts their keys in `model_options`."""
        default = {"vision_backbone": DEFAULT_VISION_BACKBONE} if self.architecture == "gaps" else {}
        options = default | self.model_options
        return {role: name for role in ("vision", "verifier") if (name := options.get(f"{role}_backbone"))}

    def pinned(self) -> "Blueprint":
        """The same, with the commits that its backbones' names and revisions stand for now."""
        options = dict(self.model_options)
        for role, name in self.other_backbones.items():
            options[f"{role}_revision"] = _commit(name, options.get(f"{role}_revision"))
        return replace(self, backbone_revision=_commit(self.backbone, self.backbone_revision), model_options=options)

    def build_processor(self, tokenizer: Any = None) -> Any:
        if tokenizer is None:
            local = stays_local(self.backbone, self.backbone_revision, VOCABULARY)
            tokenizer = AutoTokenizer.from_pretrained(
                self.backbone, revision=self.backbone_revision, local_files_only=local
            )
        options = dict(self.processor_options)
        if isinstance(name := options.get("glossary"), str):  # One that ships with the recipes, or a file.
            shipped = GLOSSARIES / f"{name}.yaml"
            options["glossary"] = read_glossary(shipped if shipped.is_file() else name)
        return ARCHITECTURES[self.architecture].processor(tokenizer, **options)

    def build_model(self, processor: Any) -> Any:
        settings = processor.model_settings | self.model_options | {"revision": self.backbone_revision}
        others = [(name, settings.get(f"{role}_revision")) for role, name in self.other_backbones.items()]
        backbones = [(self.backbone, self.backbone_revision), *others]
        settings["local_files_only"] = all(stays_local(name, revision, WEIGHTS) for name, revision in backbones)
        model_class = ARCHITECTURES[self.architecture].model
        return model_class.from_encoder_pretrained(self.backbone, self.encoder_options, **settings)

    def add_adapters(self, model: Any) -> LoraModel | None:
        """Freezes the text backbones and puts adapters into them, in place. `merge_adapters` removes them."""
        if not self.lora:
            return None
        return LoraModel(_text_backbones(model), LoraConfig(**{"target_modules": "all-linear", **self.lora}), "default")


def check_keys(where: str, given: dict, known: list[str]) -> None:
    for key in given:
        if key not in known:
            close = difflib.get_close_matches(str(key), known, n=1)
            raise ValueError(f"Unknown key {key!r} in {where}." + (f" Did you mean {close[0]!r}?" if close else ""))


def save_starter(folder: Path, blueprint: Blueprint, model: Any, processor: Any) -> None:
    """Saves a model whose adapters are not yet merged."""
    folder.mkdir(parents=True, exist_ok=True)
    data = {"format_version": FORMAT_VERSION, **asdict(replace(blueprint, processor_options=processor.options))}
    (folder / BLUEPRINT_FILE).write_text(json.dumps(data, indent=1) + "\n", encoding="utf-8")
    save_file({name: weight.detach().half().cpu() for name, weight in _trained(model).items()}, folder / WEIGHTS_FILE)


def read_blueprint(folder: Path) -> Blueprint:
    data = json.loads((folder / BLUEPRINT_FILE).read_text(encoding="utf-8"))
    if data.pop("format_version") > FORMAT_VERSION:
        raise ValueError(f"The starter in {folder} is from a later release. Upgrade elastic-reasoner.")
    return Blueprint(**data)


def load_starter(folder: Path) -> tuple[Any, Any]:
    """The model, with its adapters merged, and the processor."""
    blueprint = read_blueprint(folder)
    processor = blueprint.build_processor()
    with torch.random.fork_rng(devices=[]):
        model = blueprint.build_model(processor)
        adapters = blueprint.add_adapters(model)
    weights = load_file(folder / WEIGHTS_FILE)
    if mismatch := weights.keys() ^ _trained(model).keys():
        raise ValueError(f"The weights in {folder} do not fit its {BLUEPRINT_FILE}: {min(mismatch)} differs.")
    model.load_state_dict(weights, strict=False)
    merge_adapters(model, adapters)
    return model.eval(), processor


def merge_adapters(model: Any, adapters: LoraModel | None) -> None:
    if adapters is not None:
        adapters.model = _text_backbones(model)  # Under FSDP, the model is a copy of the one that got them.
        adapters.merge_and_unload().requires_grad_()


def _text_backbones(model: Any) -> torch.nn.ModuleList:
    return torch.nn.ModuleList(filter(None, [model.encoder, getattr(model, "verifier", None)]))


def _commit(name: str, revision: str | None) -> str | None:
    """The cache keeps a repository's files in a folder named after their commit."""
    if Path(name).is_dir():
        return None
    return Path(
        cached_file(name, CONFIG_NAME, revision=revision, local_files_only=stays_local(name, revision))
    ).parent.name


def _trained(model: Any) -> dict[str, torch.Tensor]:
    return {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
