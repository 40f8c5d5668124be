"""Join lines of prose into paragraphs."""

import re
from itertools import groupby

from modeling_elastic.processing.readers.files.pdf.lines import Line

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z])")
_LONGEST_ENDING = 400  # Characters. More is a list, and belongs to its own page.


def split_paragraphs(lines: list[Line]) -> list[list[Line]]:
    """A paragraph ends at a gap, or at a line that stops short although the next word would have fitted."""
    paragraphs: list[list[Line]] = []
    for line in lines:
        if paragraphs and _runs_on(paragraphs[-1][-1], line):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    return paragraphs


def paragraph_text(lines: list[Line]) -> str:
    texts = (line.text for line in lines)
    return "".join(text if re.search(r"[^\W\d]-$", text) else f"{text} " for text in texts).strip()


def by_page(paragraph: list[Line]) -> list[tuple[int, str]]:
    """A paragraph's text on each of its pages. A sentence that runs over stays whole, on the page where it begins."""
    parts: list[tuple[int, str]] = []
    for page, lines in groupby(paragraph, key=lambda line: line.page):
        text = paragraph_text(list(lines))
        ending, *rest = _SENTENCE_END.split(text, maxsplit=1)
        if parts and not parts[-1][1].endswith((".", "!", "?")) and len(ending) < _LONGEST_ENDING:
            parts[-1] = (parts[-1][0], f"{parts[-1][1]} {ending}")
            text = "".join(rest)
        if text:
            parts.append((page, text))
    return parts


def last_sentence(text: str) -> str:
    return _SENTENCE_END.split(text)[-1]


def _runs_on(above: Line, line: Line) -> bool:
    drop = line.drop_from(above)
    if line.text[0].islower() and drop < 2.6 and not above.text.endswith((".", ":", ";")):
        return True
    word = line.phrases[0].words[0]
    is_full = above.right + word.right - word.left + 2 * word.size > above.margin and len(above.text) > 25
    is_alike = abs(line.size - above.size) < 0.15 * above.size
    return drop < 1.6 and is_full and is_alike and (line.block == above.block or not above.text.endswith("."))
