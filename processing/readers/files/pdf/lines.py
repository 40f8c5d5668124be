"""Gather a page's words into lines, and each line's words into the phrases that gaps set apart."""

import re
from dataclasses import dataclass
from itertools import groupby

from modeling_elastic.processing.readers.files.pdf.words import UNREADABLE, Word
from modeling_elastic.processing.tables.headers import is_amount
from modeling_elastic.processing.text.numerals import YEAR
from modeling_elastic.processing.text.quantities import read_cell

# Gaps, as shares of the font's height. A space is about 0.22.
_WITHIN_A_WORD, BETWEEN_NUMBERS, _AFTER_A_NUMBER, _BETWEEN_PHRASES = 0.08, 0.36, 0.5, 0.75
_OPENS_NUMBER = re.compile(r"[(−-]?(?:[A-Z]{0,2}\$|[£¥€₠-₿])\(?|\(")
_CLOSES_NUMBER = re.compile(r"(?:\)|\)?%\)?)[⁰¹²³⁴-⁹⁽⁾*]*|pts?\.?|bps|x")
_FIGURE = re.compile(r"[^\w\s]{0,3}\d[\d,.]*[^\w\s,.;]{0,3}|\W?[-–—−]+%?")
_YEAR = re.compile(YEAR)
_NO_AMOUNT = re.compile(r"[^\w\s]? ?(?:[-–—−‒―]{1,3}|\*{1,3}|n[./]?[am]\.?|nil) ?%?", re.IGNORECASE)
_BULLET = re.compile(rf"[•·●◦▪■o{UNREADABLE}]|\(?(?:[a-z]|[ivx]+|\d\d?)\)|\d\d?\.")
_RANGE_OF_RATES = re.compile(r"[\d.]+ ?% ?(?:[-–—]|to) ?[\d.]+ ?%")
_PERIOD = re.compile(rf"{YEAR} ?[A-Z]|[1-4][QH]")  # "2024E", "4Q"
_LONGEST_AMOUNT = 32


@dataclass(slots=True)
class Phrase:
    """Words that stand together: a line of prose, a label, a column's heading or a number."""

    words: list[Word]
    text: str
    left: float
    right: float
    is_value: bool = False  # An amount, or the dash that stands for one. A year is not.

    @classmethod
    def of(cls, words: list[Word]) -> "Phrase":
        text = " ".join(word.text for word in words)
        return cls(words, text, words[0].left, words[-1].right, _is_value(text))

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2


@dataclass(slots=True)
class Line:
    phrases: list[Phrase]
    baseline: float
    size: float
    page: int
    block: int = 0  # Lines of one block stand under each other; a new page or column starts a new one.
    margin: float = 0.0  # Where the longest line of its block ends.

    @property
    def text(self) -> str:
        return " ".join(phrase.text for phrase in self.phrases)

    @property
    def left(self) -> float:
        return self.phrases[0].left

    @property
    def right(self) -> float:
        return self.phrases[-1].right

    def drop_from(self, above: "Line") -> float:
        """How far below another line this one stands, in font heights. The next block follows as the next line."""
        return (self.baseline - above.baseline) / max(self.size, above.size) if self.block == above.block else 1.1


def gather_lines(words: list[Word], page: int) -> list[Line]:
    """Top to bottom. The words all have the same turn."""
    rows: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.baseline):
        if rows and word.baseline - rows[-1][0].baseline < 0.4 * min(word.size, 1.5 * rows[-1][0].size):
            rows[-1].append(word)
        else:
            rows.append([word])
    lines = []
    for row in rows:
        middle = row[len(row) // 2]
        if phrases := _phrases(_whole_words(sorted(row, key=lambda word: word.left))):
            lines.append(Line(phrases, middle.baseline, middle.size, page))
    return lines


def _whole_words(row: list[Word]) -> list[Word]:
    """Join the pieces of a word, and leave out dot leaders and the second printing that makes text look bold."""
    words: list[Word] = []
    for is_dot, group in groupby(row, key=lambda word: word.text == "."):
        run = list(group)
        for word in [] if is_dot and len(run) > 1 else run:
            last = words[-1] if words else None
            if last is None or word.left - last.right > _WITHIN_A_WORD * word.size:
                words.append(word)
            elif word.text == last.text and word.left - last.left < 0.15 * word.size:
                continue
            elif word.left - last.right < -0.5 * word.size or _are_two_numbers(last, word):
                words.append(word)
            else:
                words[-1] = Word(last.text + word.text, last.left, word.right, last.baseline, last.size, last.turn)
    return words


def _are_two_numbers(first: Word, second: Word) -> bool:
    if not _FIGURE.fullmatch(first.text):
        return False
    is_raised = second.text[0].isdecimal() and abs(first.baseline - second.baseline) > 0.12 * first.size
    return is_raised or bool(_OPENS_NUMBER.match(second.text))


def _phrases(words: list[Word]) -> list[Phrase]:
    groups: list[list[Word]] = []
    for index, word in enumerate(words):
        if groups and _continues(groups[-1], word, words[index + 1 : index + 2]):
            groups[-1].append(word)
        else:
            groups.append([word])
    if len(groups) > 1 and len(groups[0]) == 1 and _BULLET.fullmatch(groups[0][0].text):
        bullet, first = groups[0][0], groups[1][0]
        if first.text[0].isalpha() and first.left - bullet.right < 5 * first.size:
            groups[:2] = [groups[0] + groups[1]]
    # A currency sign is sometimes printed for a cell that is empty.
    signs = [len(group) == 1 and _OPENS_NUMBER.fullmatch(group[0].text) for group in groups]
    phrases = [Phrase.of(group) for group in groups]
    has_values = any(phrase.is_value for phrase in phrases)
    return [phrase for phrase, sign in zip(phrases, signs, strict=True) if not (sign and has_values)]


def _continues(group: list[Word], word: Word, following: list[Word]) -> bool:
    last = group[-1]
    gap = (word.left - last.right) / max(word.size, last.size)
    if last.text[-1].isalpha() and word.text[0].isalpha():
        return gap < _BETWEEN_PHRASES
    if _OPENS_NUMBER.fullmatch(last.text) and (_FIGURE.match(word.text) or word.text == "("):
        return True
    after_figure = bool(_FIGURE.fullmatch(last.text))
    if after_figure and _CLOSES_NUMBER.fullmatch(word.text) and not _YEAR.fullmatch(last.text):
        return gap < 2.5
    is_sign = bool(_OPENS_NUMBER.fullmatch(word.text))
    if is_sign and following and following[0].left - word.right > _BETWEEN_PHRASES * word.size:
        return False
    if (is_sign or _FIGURE.fullmatch(word.text)) and len(group) < 4 and _is_one_figure(group):
        return gap < BETWEEN_NUMBERS and not _OPENS_NUMBER.match(word.text)
    return gap < (_AFTER_A_NUMBER if len(group) < 3 and _is_one_figure(group) else _BETWEEN_PHRASES)


def _is_one_figure(group: list[Word]) -> bool:
    return bool(_FIGURE.fullmatch("".join(word.text for word in group)))


def _is_value(text: str) -> bool:
    if len(text) > _LONGEST_AMOUNT or _PERIOD.fullmatch(text):
        return False
    if not any(map(str.isdecimal, text)):
        return bool(_NO_AMOUNT.fullmatch(text))
    return bool(_RANGE_OF_RATES.fullmatch(text)) or is_amount(read_cell(text.replace(UNREADABLE, "").strip()))
