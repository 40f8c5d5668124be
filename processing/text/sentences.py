"""Splits passages into sentences, and ranks them for a question with a small learned lexical model."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from .document import Passage
from .matching import Query
from .numerals import YEAR
from .stems import weight

# A sentence ends at a stop before a capital, at a line's end after a stop, at a blank line or before a list item.
# Other line ends are wrapped text.
_BOUNDARY = re.compile(
    r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|No|St|vs)\.)[ \t]+(?=[A-Z])"
    r"|(?<=[.!?:;])[ \t\r]*\n|\n[ \t\r]*\n|\n(?=[ \t]*[-*•#][ \t#]|[A-Z][^\n:]{0,40}:)"
)
_TOKEN = re.compile(r"\S+")
_DIGITS = re.compile(r"\d[\d,.]*\d|\d")
_YEAR = re.compile(rf"(?<![\d,.$]){YEAR}(?!\d|[,.]\d)")
_NUMBER_WORD = re.compile(
    r"\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w{3,5}teen|(?:twen|thir|for|fif|six|seven"
    r"|eigh|nine)ty)\b",
    re.IGNORECASE,
)
_LONGEST, _OVERLAP = 70, 20  # Words. A longer sentence is read in overlapping pieces.
NUM_RANKER_FEATURES = 22
# Until training fits the weights: the overlap with the question, and with the part of it that the tables lack.
_UNFITTED = [3.0, 3.0, *[0.0] * (NUM_RANKER_FEATURES - 3), -2.0]


@dataclass(slots=True)
class Sentence:
    text: str
    start: int  # In its passage.
    passage: Passage
    probability: float = 0.0  # That it holds an operand.


@dataclass
class TableSummary:
    """What the chosen tables already offer for the question."""

    stems: set[str]
    years: set[str]
    numbers: set[str]
    best_precision: float


def split_sentences(passages: Sequence[Passage]) -> list[Sentence]:
    return [sentence for passage in passages for sentence in _split(passage)]


def has_number(sentence: Sentence) -> bool:
    return any(not _YEAR.fullmatch(digits[0]) for digits in _DIGITS.finditer(sentence.text)) or bool(
        _NUMBER_WORD.search(sentence.text)
    )


def rank_sentences(features: np.ndarray, sentences: list[Sentence], weights: list[float] | None) -> list[Sentence]:
    scores = features @ np.array(weights or _UNFITTED)
    for sentence, probability in zip(sentences, (1 / (1 + np.exp(-scores))).tolist(), strict=True):
        sentence.probability = probability
    return sorted(sentences, key=lambda sentence: -sentence.probability)


def ranker_features(query: Query, sentences: list[Sentence], tables: TableSummary) -> np.ndarray:
    words = [query.in_its_words(sentence.text) for sentence in sentences]
    shared = [query.stems.intersection(sentence) for sentence in words]
    counts = Counter(word for found in shared for word in found)
    rarity = {word: weight(word) * math.log(1 + (len(words) + 1) / (counts[word] + 1)) for word in sorted(query.stems)}
    total = sum(rarity.values()) or 1.0
    lacking = query.stems - tables.stems
    covered = 1 - math.fsum(rarity[word] for word in lacking) / total
    pairs = {pair for pair in pairwise(word for word, _, _ in query.words) if max(map(weight, pair)) == 1}
    years = {str(period.year) for period in query.periods if period.year}
    recalls = [math.fsum(rarity[word] for word in found) / total for found in shared]
    best = max(recalls, default=0.0) or 1.0

    rows = []
    for sentence, sequence, found, recall in zip(sentences, words, shared, recalls, strict=True):
        text = sentence.text
        own_years = set(_YEAR.findall(text))
        numbers = [digits.replace(",", "") for digits in _DIGITS.findall(text) if digits not in own_years]
        amounts = [number for number in numbers if len(number) > 2 or not 1 <= int(number) <= 31]
        rows.append(
            [
                recall,
                math.fsum(rarity[word] for word in found & lacking) / total,
                len(pairs.intersection(pairwise(sequence))) / (len(pairs) or 1),
                recall / best,
                recall == best,
                bool(years) and years <= own_years,
                bool(years & own_years),
                bool(years) and bool(own_years) and not years & own_years,
                bool((years - tables.years) & own_years),
                math.log1p(len(amounts)),
                bool(amounts),
                any(sign in text for sign in "$€£"),
                "%" in text,
                "respectively" in text,
                math.log1p(len(sequence)) / 3,
                sum(number in tables.numbers for number in amounts) / (len(amounts) or 1),
                covered,
                tables.best_precision,
                bool(years - tables.years),
                not tables.numbers,
                math.log(len(sentences)) / 3,
                1.0,
            ]
        )
    return np.array(rows, dtype=float).reshape(-1, NUM_RANKER_FEATURES)


def _split(passage: Passage) -> Iterator[Sentence]:
    text = passage["text"]
    ends = [0, *(position for boundary in _BOUNDARY.finditer(text) for position in boundary.span()), len(text)]
    for start, end in zip(ends[::2], ends[1::2], strict=True):
        tokens = [token.span() for token in _TOKEN.finditer(text, start, end)]
        for first in range(0, max(len(tokens) - _OVERLAP, min(len(tokens), 1)), _LONGEST - _OVERLAP):
            piece = tokens[first : first + _LONGEST]
            yield Sentence(text[piece[0][0] : piece[-1][1]], piece[0][0], passage)
