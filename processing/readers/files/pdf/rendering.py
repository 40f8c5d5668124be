"""Draw a page of a PDF, with the numbers that an answer used marked on it."""

import os
import re
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from PIL import Image, ImageDraw

from modeling_elastic.processing.readers.files.pdf.flow import page_lines
from modeling_elastic.processing.readers.files.pdf.lines import Line
from modeling_elastic.processing.readers.files.pdf.opening import open_pdf
from modeling_elastic.processing.readers.files.pdf.words import Word, page_box, read_words

_LONGEST_SIDE = 1600  # Pixels.
_FILL, _OUTLINE = (255, 200, 0, 80), (217, 119, 6, 255)
_DIGITS = re.compile(r"\d(?:[\d,.]*\d)?", re.ASCII)
_TERM = re.compile(r"\w+")


def page_image(path: str | os.PathLike[str], page: int, texts: Iterable[str | tuple[str, str]] = ()) -> Image.Image:
    """Page `page`, counted from 1. Each of `texts` is a number as printed, or a pair of one and its label or sentence.

    A number alone is marked wherever the page has it. With a label, it is marked in the line most like that label.
    """
    name = os.fspath(path)
    with open_pdf(Path(path).read_bytes(), name) as document:
        if not 1 <= page <= len(document):
            raise ValueError(f"{name} has no page {page}; its pages are 1 to {len(document)}")
        with closing(document[page - 1]) as sheet:
            lines = [line for lines in page_lines(read_words(sheet), page) for line in lines]
            bitmap = sheet.render(scale=_LONGEST_SIDE / max(sheet.get_size()))
            image, to_pixels = bitmap.to_pil().convert("RGB"), bitmap.get_posconv(sheet).to_bitmap
            draw = ImageDraw.Draw(image, "RGBA")
            for text in dict.fromkeys(texts):
                for word in _find(lines, *((text, "") if isinstance(text, str) else text)):
                    left, bottom, right, top = page_box(word)
                    xs, ys = zip(to_pixels(left - 2, bottom), to_pixels(right + 2, top), strict=True)
                    draw.rectangle((min(xs), min(ys), max(xs), max(ys)), fill=_FILL, outline=_OUTLINE, width=2)
            bitmap.close()
    return image


def _find(lines: list[Line], number: str, label: str) -> list[Word]:
    digits = _DIGITS.findall(number)[:1]
    terms = set(_TERM.findall(label.lower()))
    found = []
    for line in lines:
        own = set(_TERM.findall(line.phrases[0].text.lower()))
        likeness = len(terms & own) / (len(terms | own) or 1)
        words = (word for phrase in line.phrases for word in phrase.words)
        found += [(likeness, word) for word in words if digits and _DIGITS.findall(word.text)[:1] == digits]
    best = max((likeness for likeness, _ in found), default=0)
    return [word for likeness, word in found if likeness == best]
