"""Keeps what a word was found to mean in the user's glossary, whose comments and order stay as they are."""

import io
from typing import Any, NamedTuple

import yaml

from modeling_elastic.processing.text.glossary import Glossary

GLOSSARY_FILE = "glossary.yaml"  # For a user who has none yet.


class Meaning(NamedTuple):
    words: str
    name: str  # Of a column, a row or a value.

    def is_in(self, entries: dict[str, Any]) -> bool:
        known = Glossary(entries)
        return known.entry(self.words) is known.entry(self.name)


def with_meaning(text: str, meaning: Meaning) -> tuple[str, dict[str, Any]]:
    """A glossary's text with one more name, and its entries."""
    from ruamel.yaml import YAML, YAMLError  # PyYAML would drop the comments.
    from ruamel.yaml.scalarstring import DoubleQuotedScalarString

    editor, written = YAML(), io.StringIO()
    editor.preserve_quotes, editor.width = True, 10_000
    editor.indent(mapping=2, sequence=4, offset=2)
    try:
        entries = editor.load(text) or {}
    except YAMLError as error:
        raise ValueError(f"The glossary cannot be added to: {' '.join(str(error).split())}") from None
    name = next((key for key in entries if str(key).casefold() == meaning.name.casefold()), None)
    if name is None:
        # The reader's own writer quotes what it would take for something else, such as No.
        line = yaml.safe_dump({meaning.name: {"also": [meaning.words]}}, allow_unicode=True, default_flow_style=None)
        text += "\n" * (bool(text) and not text.endswith("\n")) + line
    else:
        also = entries[name].get("also") or []
        entries[name]["also"] = also if isinstance(also, list) else [also]
        entries[name]["also"].append(DoubleQuotedScalarString(meaning.words))
        editor.dump(entries, written)
        text = written.getvalue()
    try:
        return text, yaml.safe_load(text)
    except yaml.YAMLError:
        raise ValueError(
            f"The glossary cannot be added to. Write in it: {meaning.name}: {{also: [{meaning.words}]}}"
        ) from None
