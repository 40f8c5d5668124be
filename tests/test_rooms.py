"""The source's layout, as docs/architecture.md draws it."""

import ast
import importlib.util
from collections import Counter

from conftest import ROOT

PACKAGE = "modeling_elastic.processing"
SHARED = ["limits", "programs", "text", "tables", "views", "answers"]
DOMAINS = ["statements", "records", "word_problems", "geometry"]
ON_TOP = ["languages", "domains", "migration", "remote_code", "processing_base", "processing_elastic"]
ROOMS = [*SHARED, *DOMAINS, *ON_TOP, "processing_gaps", "readers"]
SOURCES = [path for folder in ("processing", "metrics", "modeling_elastic") for path in (ROOT / folder).rglob("*.py")]


def imports_of(path):
    package = ".".join(["modeling_elastic", *path.relative_to(ROOT).parent.parts])
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_a_room_imports_only_the_rooms_before_it_and_a_domain_no_other_domain():
    for path in (ROOT / "processing").rglob("[!_]*.py"):
        room = path.relative_to(ROOT / "processing").parts[0].removesuffix(".py")
        before = SHARED if room in DOMAINS else ROOMS[: ROOMS.index(room)]
        allowed = tuple(f"{PACKAGE}.{name}." for name in (*before, room))
        own = [name for name in imports_of(path) if name.startswith("modeling_elastic")]
        assert [name for name in own if not f"{name}.".startswith(allowed)] == [], path


def test_no_folder_is_crowded():
    folder, files = Counter(path.parent for path in SOURCES if path.name != "__init__.py").most_common(1)[0]
    assert files <= 22, folder
