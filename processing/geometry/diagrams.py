"""Open a diagram and bring it to the square of pixels that the vision backbone reads."""

import io
import os
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageOps

MAX_PIXELS = 40_000_000
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")


def prepare_diagram(source: Any, size: int = 224) -> np.ndarray:
    """Return `(3, size, size)` floats from 0 to 1: the longer side scaled to `size`, white to the right and below.

    `source` is a path, a file's bytes, a Pillow image or an array of pixels from 0 to 255.
    """
    image = _open(source)
    scale = size / max(image.size)
    width, height = (max(1, round(side * scale)) for side in image.size)
    square = Image.new("RGB", (size, size), "white")
    square.paste(image.resize((width, height), Image.Resampling.BILINEAR))
    return np.asarray(square, dtype=np.float32).transpose(2, 0, 1) / 255


def _open(source: Any) -> Image.Image:
    name = "the diagram"
    if isinstance(source, str | os.PathLike):
        name = f"the diagram {os.fspath(source)}"
        if not Path(source).is_file():
            raise FileNotFoundError(f"Cannot find {name}. Give the path of an image file.")
    elif not isinstance(source, bytes | np.ndarray | Image.Image):
        raise ValueError(f"`image` must be a path, bytes, a Pillow image or an array, not {type(source).__name__}.")
    too_large = f"Cannot use {name}: it has more than {MAX_PIXELS:,} pixels. Scale it down."
    try:
        image = _undecoded(source)
        if 0 < image.width * image.height <= MAX_PIXELS:
            return _on_white(ImageOps.exif_transpose(image))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise ValueError(too_large) from error
    except (OSError, SyntaxError, TypeError, ValueError) as error:  # Pillow raises all four for damaged input
        raise ValueError(f"Cannot read {name}: it is damaged or not one of {', '.join(FORMATS)}.") from error
    raise ValueError(too_large if image.width * image.height else f"Cannot use {name}: it has no pixels.")


def _undecoded(source: Any) -> Image.Image:
    """Only a file's header is read here, so that its size is known before memory is spent on it."""
    if isinstance(source, Image.Image):
        return source
    if isinstance(source, np.ndarray):
        return Image.fromarray(source.astype(np.uint8))
    return Image.open(io.BytesIO(source) if isinstance(source, bytes) else source, formats=FORMATS)


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):  # Pillow would clip 16-bit grey instead of scaling it
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")
