"""Adds the contents of files to the pipeline's inputs."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from modeling_elastic.processing.readers.files.formats import FilePath, read_files
from modeling_elastic.processing.readers.files.narrowing import Part, on_pages, on_sheets
from modeling_elastic.processing.tables.values import as_raw_tables

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff")


def with_files(inputs: Mapping[str, Any], paths: Sequence[FilePath]) -> dict[str, Any]:
    """Tables join `table`, text joins `context`, and a picture becomes `image`. `pages` and `sheets` narrow them."""
    merged = dict(inputs)
    pages, sheets = merged.pop("pages", None), merged.pop("sheets", None)
    pictures = [path for path in paths if Path(path).suffix.lower() in IMAGE_SUFFIXES]
    if len(pictures) + (inputs.get("image") is not None) > 1:
        raise ValueError(f"A problem has one diagram, and {pictures[-1]} is a second.")
    if pictures:
        merged["image"] = pictures[0]
    contents = read_files([path for path in paths if path not in pictures])
    found = [table for table in contents["tables"] if sheets is not None or not table.get("hidden")]
    if found:
        merged["table"] = [*as_raw_tables(inputs.get("table")), *found]
    if contents["passages"]:
        merged["context"] = [*_as_list(inputs.get("context")), *contents["passages"]]
    if pages is None and sheets is None:
        return merged

    tables = [*as_raw_tables(inputs.get("table")), *found]
    passages = [item if isinstance(item, Mapping) else {"text": item} for item in _as_list(merged.get("context"))]
    parts: list[Part] = [*tables, *passages]
    parts = parts if pages is None else on_pages(parts, pages)
    parts = parts if sheets is None else on_sheets(parts, sheets)
    narrowed = {"table": [p for p in parts if "rows" in p], "context": [p for p in parts if "rows" not in p]}
    return {name: value for name, value in (merged | narrowed).items() if name not in narrowed or value}


def _as_list(context: Any) -> list[Any]:
    return [] if not context else [context] if isinstance(context, str | Mapping) else list(context)
