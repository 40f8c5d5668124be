"""The source's layout, as docs/architecture.md draws it."""

import ast
import importlib
import importlib.util
from collections import Counter

import pytest
from conftest import ROOT

PACKAGE = "modeling_elastic.processing"
ROOMS = ["limits", "programs", "algebra", "languages", "text", "tables", "records", "geometry", "views", "answers"]
ROOMS += ["remote_code", "processing_base", "processing_elastic", "processing_gaps", "readers"]
SOURCES = [path for folder in ("processing", "metrics", "modeling_elastic") for path in (ROOT / folder).rglob("*.py")]


def imports_of(path):
    package = ".".join(["modeling_elastic", *path.relative_to(ROOT).parent.parts])
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_a_room_imports_only_the_rooms_before_it():
    for path in (ROOT / "processing").rglob("[!_]*.py"):
        room = path.relative_to(ROOT / "processing").parts[0].removesuffix(".py")
        allowed = tuple(f"{PACKAGE}.{name}." for name in ROOMS[: ROOMS.index(room) + 1])
        own = [name for name in imports_of(path) if name.startswith("modeling_elastic")]
        assert [name for name in own if not f"{name}.".startswith(allowed)] == [], path


def test_no_folder_is_crowded():
    folder, files = Counter(path.parent for path in SOURCES if path.name != "__init__.py").most_common(1)[0]
    assert files <= 22, folder


@pytest.mark.parametrize(
    "path",
    [
        *(f"processing.readers.registry.{name}" for name in ("inputs_of", "read_dataset", "read_rows")),
        *(f"metrics.scoring.{name}" for name in ("judge", "score")),
        *(f"metrics.evaluation.{name}" for name in ("load_metric", "metric_path")),
    ],
)
def test_released_import_paths_stay(path):
    module, _, name = path.rpartition(".")
    assert callable(getattr(importlib.import_module(f"modeling_elastic.{module}"), name))
