"""Adds the contents of files to the pipeline's inputs."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from modeling_elastic.processing.readers.files.formats import FilePath, read_files
from modeling_elastic.processing.tables.values import as_raw_tables

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff")


def with_files(inputs: Mapping[str, Any], paths: Sequence[FilePath]) -> dict[str, Any]:
    """Tables join `table`, text joins `context`, and a picture becomes `image`."""
    merged = dict(inputs)
    pictures = [path for path in paths if Path(path).suffix.lower() in IMAGE_SUFFIXES]
    if len(pictures) + (inputs.get("image") is not None) > 1:
        raise ValueError(f"A problem has one diagram, and {pictures[-1]} is a second.")
    if pictures:
        merged["image"] = pictures[0]
    contents = read_files([path for path in paths if path not in pictures])
    if contents["tables"]:
        merged["table"] = [*as_raw_tables(inputs.get("table")), *contents["tables"]]
    if contents["passages"]:
        context = inputs.get("context") or []
        merged["context"] = [*([context] if isinstance(context, str) else context), *contents["passages"]]
    return merged
