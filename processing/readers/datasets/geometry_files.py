"""What the geometry readers share: diagrams as file bytes, and pickles that cannot run code."""

import io
import pickle
from collections.abc import Mapping
from pathlib import Path
from typing import Any

# What a pickled array or scalar refers to, under numpy 1's and numpy 2's module names.
_NUMPY_NAMES = {
    ("numpy", "ndarray"),
    ("numpy", "dtype"),
    *((f"numpy.{core}.multiarray", name) for core in ("core", "_core") for name in ("_reconstruct", "scalar")),
    *((f"numpy.{core}.numeric", "_frombuffer") for core in ("core", "_core")),
}


class _ArrayUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if (module, name) not in _NUMPY_NAMES:
            raise pickle.UnpicklingError(f"it refers to {f'{module}.{name}'!r}, and only numpy's arrays are admitted")
        return super().find_class(module.replace("numpy.core", "numpy._core"), name)


def load_pickle(path: Path, expected: type) -> Any:
    with path.open("rb") as file:
        try:
            content = _ArrayUnpickler(file).load()
        except Exception as error:  # a damaged pickle can raise anything
            raise ValueError(f"cannot read {path}: {error}") from None
    if not isinstance(content, expected):
        raise ValueError(f"cannot read {path}: it does not hold a {expected.__name__}")
    return content


def diagram_bytes(record: Mapping[str, Any], folder: Path) -> bytes:
    """The diagram as an image file's bytes, from `image_file` in `folder` or from pixels; empty if there is none."""
    if record.get("image_file"):
        return read_diagram(folder, record["image_file"])
    pixels = record.get("image", record.get("img"))
    if pixels is None:
        return b""

    import numpy as np
    from PIL import Image

    file = io.BytesIO()
    Image.fromarray(np.asarray(pixels).astype(np.uint8)).save(file, "PNG", compress_level=1)
    return file.getvalue()


def read_diagram(folder: Path, name: str) -> bytes:
    if Path(name).name != name:
        raise ValueError(f"its diagram {name!r} is not a plain file name")
    if not (folder / name).is_file():
        raise FileNotFoundError(f"the diagram {folder / name} is missing; keep the data set's folders together")
    return (folder / name).read_bytes()
