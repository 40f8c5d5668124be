"""The words of a page, each with its place."""

import ctypes
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

UNREADABLE = "\ufffd"
# PDFium writes U+FFFE or U+0002 for a hyphen that ends a line, and no line break after it.
_WORD = re.compile(r"[^\s\ufffe\x02\u200b]+[\ufffe\x02]?")
_UNMAPPED = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\uf8ff]")
_PLAIN = str.maketrans(
    {"\ufffe": "-", "\x02": "-", "\xad": "-", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
)
_LEADER = re.compile(r"[._·…]{3,}|…+|[-=]{4,}")
_FOOTNOTE_MARK = re.compile(r"(?:\(?(?:\d\d?|[a-z])\)?,?){1,4}|[*†‡]+")
_RAISED = str.maketrans("0123456789()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾", ",")


@dataclass(slots=True)
class Word:
    """Measured in points with the text upright: `baseline` grows down the page, and `size` is the font's height."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    turn: int  # Quarter turns of the text on its page, anticlockwise.


def read_words(page: pdfium.PdfPage) -> list[Word]:
    """In the order of drawing. A raised footnote mark joins its word as a superscript, so it is never a digit."""
    characters = _Characters(page)
    words: list[Word] = []
    for match in _WORD.finditer(characters.text):
        for word in characters.words(*match.span()):
            if words and _is_footnote_mark(word, words[-1]):
                words[-1].text += _as_superscript(word.text)
                continue
            if words and abs(word.left - words[-1].right) < 0.1 * word.size and characters.is_space(match.start() - 1):
                words[-1].right = word.left - 0.2 * word.size  # An italic letter leans over the space after it.
            words.append(word)
    characters.page.close()
    return words


def page_box(word: Word) -> tuple[float, float, float, float]:
    """A word's left, bottom, right and top in the page's own coordinates."""
    corners = [(word.left, word.baseline + 0.25 * word.size), (word.right, word.baseline - 0.8 * word.size)]
    xs, ys = zip(*(((x, -y), (y, x), (-x, y), (-y, -x))[word.turn] for x, y in corners), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


class _Characters:
    """Asks PDFium about the two ends of a word, and about its other characters only if those differ."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self.page = page.get_textpage()
        self.handle = self.page.raw
        self.text = self.page.get_text_range(errors="replace")
        if len(self.text) != (count := self.page.count_chars()):  # It leaves out characters that have no meaning.
            codes = (pdfium_c.FPDFText_GetUnicode(self.handle, index) for index in range(count))
            self.text = "".join(chr(code) if code < 0x110000 else UNREADABLE for code in codes)
        self.box, self.matrix = pdfium_c.FS_RECTF(), pdfium_c.FS_MATRIX()
        self.x, self.y = ctypes.c_double(), ctypes.c_double()

    def is_space(self, index: int) -> bool:
        """Whether the page itself has a space there. PDFium adds its own where it thinks that a word ends."""
        return self.text[index] in " \xa0" and not pdfium_c.FPDFText_IsGenerated(self.handle, index)

    def words(self, start: int, end: int) -> Iterator[Word]:
        pdfium_c.FPDFText_GetMatrix(self.handle, start, self.matrix)
        quarters = math.atan2(self.matrix.b, self.matrix.a) / (math.pi / 2)
        if abs(quarters - round(quarters)) > 0.1:
            return  # a watermark
        turn = round(quarters) % 4
        edges = [0, *(edge for leader in _LEADER.finditer(self.text[start:end]) for edge in leader.span()), end - start]
        for first, last in zip(edges[::2], edges[1::2], strict=True):
            if first < last:
                yield from self._level_runs(start + first, start + last, turn)

    def _level_runs(self, start: int, end: int, turn: int) -> Iterator[Word]:
        word = self._character(start, turn)
        last = self._character(end - 1, turn) if end - start > 1 else word
        is_compact = 0 < last.right - word.left < word.size * (0.62 * (end - start) + 0.5)
        if _is_level(word, last) and is_compact:
            word.right = last.right
        else:
            for index in range(start + 1, end):
                following = self._character(index, turn)
                if _is_level(word, following) and -word.size < following.left - word.right < 0.5 * word.size:
                    word.right = following.right
                else:
                    yield self._spelled(word, start, index)
                    word, start = following, index
        yield self._spelled(word, start, end)

    def _spelled(self, word: Word, start: int, end: int) -> Word:
        text = self.text[start:end]
        word.text = text if text.isascii() and text.isprintable() else _UNMAPPED.sub(UNREADABLE, text.translate(_PLAIN))
        return word

    def _character(self, index: int, turn: int) -> Word:
        box = self.box
        pdfium_c.FPDFText_GetLooseCharBox(self.handle, index, box)
        pdfium_c.FPDFText_GetCharOrigin(self.handle, index, self.x, self.y)
        if turn % 2:
            left, right, baseline, size = box.bottom, box.top, self.x.value, box.right - box.left
        else:
            left, right, baseline, size = box.left, box.right, -self.y.value, box.top - box.bottom
        if turn > 1:
            left, right, baseline = -right, -left, -baseline
        return Word("", left, right, baseline, max(size, 1.0), turn)


def _is_level(word: Word, other: Word) -> bool:
    return abs(word.baseline - other.baseline) < 0.12 * word.size


def _is_footnote_mark(word: Word, before: Word) -> bool:
    return (
        word.size < 0.9 * before.size
        and 0.12 * before.size <= before.baseline - word.baseline < 0.7 * before.size
        and -0.3 * before.size < word.left - before.right < 1.5 * before.size
        and bool(_FOOTNOTE_MARK.fullmatch(word.text))
    )


def _as_superscript(mark: str) -> str:
    letters = re.findall("[a-z]", mark)
    if letters and "(" not in mark:
        return mark if mark in ("st", "nd", "rd", "th") else f"({letters[0]})"
    return mark if letters else mark.translate(_RAISED)
