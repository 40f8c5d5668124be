"""Reads what a visitor filled in as the pipeline's arguments, and words messages in the page's terms."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from modeling_elastic.cli.documents import read_readable
from modeling_elastic.cli.options import checked_glossary, page_numbers
from modeling_elastic.cli.page.examples import DOCUMENTS, GEOMETRY_CHOICES
from modeling_elastic.processing.geometry.view.view import read_choices
from modeling_elastic.processing.readers.files.formats import read_content
from modeling_elastic.processing.readers.files.inputs import with_files

OWN = "Your documents"
PASTED = "pasted text"
AUTOMATIC = "Automatic"
# The library's messages name its arguments and flags.
_CONTROLS = {
    re.compile(r"set decimal_mark='(.)' \(--decimal-mark '.'\)"): r"set Decimal mark to '\1' under Options",
    re.compile(r'Ask the model "geometry" \(--model geometry\)'): "Ask it under Geometry",
    re.compile(r"set the decimal mark\."): "write a decimal point.",
    re.compile(r"`clauses`"): "Facts from the diagram",
    re.compile(r"`elements`"): "Figures of a proof",
    re.compile(r"^sheets(?= chooses)"): "Sheets, under Options,",
    re.compile(r"^pages(?= chooses)"): "Pages, under Options,",
    re.compile(r" \(max_length\)"): "",
    re.compile(r"Give a long text as context or as a file\."): "Paste a long text under Documents.",
}


class DocumentForm(NamedTuple):
    source: str
    uploads: list[str] | None
    pasted: str
    sheets: str
    pages: str
    glossary: str | None
    decimal_mark: str

    @property
    def paths(self) -> list[str]:
        return [*(self.uploads or []), *([self.glossary] if self.glossary else [])]

    def read(self) -> tuple[dict[str, Any], str, list[str]]:
        """The inputs, a name for them, and why any upload was left out. All are empty without a document."""
        if self.source != OWN:
            example = DOCUMENTS[self.source]
            return _read_text(example.text, example.file), f"Example: {example.file}", []
        pasted = _read_text(self.pasted, PASTED) if self.pasted.strip() else {}
        if not (pasted or self.uploads):
            return {}, "", []
        options = {
            "sheets": _lines(self.sheets),
            "pages": page_numbers(self.pages) if self.pages.strip() else None,
            "glossary": self.glossary and checked_glossary(self.glossary),
            "decimal_mark": None if self.decimal_mark == AUTOMATIC else self.decimal_mark,
        }
        given = pasted | {name: value for name, value in options.items() if value}
        inputs, read, errors = read_readable(given, self.uploads or [])
        if not (read or pasted):
            raise ValueError(" ".join(errors.values()))
        names = [Path(path).name for path in read] + [PASTED] * bool(pasted)
        return inputs or with_files(given, []), ", ".join(names), list(errors.values())


def read_geometry(choices: str, clauses: str, elements: str) -> dict[str, Any]:
    given = {"choices": split_choices(choices), "clauses": _lines(clauses), "elements": _lines(elements)}
    for choice in given["choices"]:
        try:
            read_choices([choice])
        except ValueError:
            raise ValueError(f"The choice {choice!r} is no number. Write choices as in {GEOMETRY_CHOICES}.") from None
    return {name: value for name, value in given.items() if value}


def split_choices(text: str) -> list[str]:
    """At the strongest separator that the text has, so that `1,050` and `2 √3` stay whole."""
    for separator in (r";|,\s", r"\s", ","):
        if len(parts := [part.strip() for part in re.split(separator, text) if part.strip()]) > 1:
            return parts
    return parts


def in_page_terms(value: Any, uploads: Iterable[str]) -> Any:
    """A text or a whole result, with each upload under its own name and not in the server's temporary folder."""
    paths = list(uploads)

    def reword(item: Any, is_message: bool) -> Any:
        if isinstance(item, dict):
            return {key: reword(part, key in ("reason", "error", "notes")) for key, part in item.items()}
        if isinstance(item, list | tuple):
            return [reword(part, is_message) for part in item]
        if isinstance(item, str):
            for path in paths:
                item = item.replace(path, Path(path).name)
            for pattern, control in _CONTROLS.items() if is_message else ():
                item = pattern.sub(control, item)
        return item

    return reword(value, isinstance(value, str))


def _read_text(text: str, name: str) -> dict[str, Any]:
    contents = read_content(text.encode(), name)
    return {key: parts for key, parts in (("table", contents["tables"]), ("context", contents["passages"])) if parts}


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]
