"""The text that the encoder reads, with the operands in it, and its conversion to arrays."""

import threading
from dataclasses import dataclass, field
from typing import Any

import numpy as np

Span = tuple[int, int]
NOWHERE: Span = (0, 0)
SCALE_WORDS = {1e-4: " bps", 1e3: " thousand", 1e6: " million", 1e9: " billion", 1e12: " trillion"}
# A fast tokenizer rewrites its own settings in a call, which fails while another thread is using it.
TOKENIZER_LOCK = threading.Lock()


@dataclass(frozen=True)
class Unit:
    currency: str | None = None
    scale: float = 1.0
    fraction: bool = False  # 0.12, shown as 12%
    points: bool = False  # 12, shown as 12%


@dataclass
class Mention:
    """An operand offered to the model: one reading of a number, or a whole row or column."""

    name: str  # As a program spells it.
    value: float | list[float] | None
    evidence: dict[str, Any]
    spans: tuple[Span, ...]  # Characters of the layout; the operand's own come first.
    features: list[float]
    keys: list[float]
    unit: Unit = Unit()
    reference: str | None = None  # As a spreadsheet spells it.
    aliases: tuple[str, ...] = ()  # Other spellings in a data set's programs; the first is its official one.
    named: float = 1.0  # From 0 to 1: how well the question names the worse named of its row and its column.
    note: str | None = None  # What the user should know, if a program uses it.
    relevance: float = 0.0  # Orders mentions of equal value.
    asked_as: tuple[str, str] = ("", "")  # How the question picks its row and its column, if it does.

    @property
    def kind(self) -> str | None:
        return None if self.value is None else "series" if isinstance(self.value, list) else "number"


@dataclass(frozen=True)
class LayoutShape:
    """How many token marks a layout has, and how many spans, features and keys each of its mentions."""

    marks: int
    spans: int
    features: int
    keys: int

    def no_mention(self) -> Mention:
        """Padding, for an input without numbers."""
        return Mention("", None, {}, (NOWHERE,) * self.spans, [0.0] * self.features, [0.0] * self.keys)


@dataclass
class Layout:
    """The question, then the evidence. Spans count characters from the start of the question."""

    parts: list[str] = field(default_factory=list)
    length: int = 0
    question_length: int = 0
    unknown_words: list[str] = field(default_factory=list)  # Of the question, which the input lacks.
    known_words: int = 0
    mentions: list[Mention] = field(default_factory=list)
    marks: list[tuple[int, int, int]] = field(default_factory=list)  # Start, end and index of a token feature.

    def write(self, text: str, *marks: int) -> Span:
        """Appends text, and gives its span."""
        span = (self.length, self.length + len(text))
        self.parts.append(text)
        self.length += len(text)
        self.marks += [(*span, mark) for mark in marks]
        return span

    def end_question(self) -> None:
        self.question_length = self.length

    def to_arrays(self, tokenizer: Any, kind_ids: dict[str, int], num_marks: int) -> dict[str, np.ndarray]:
        text = "".join(self.parts)
        question, evidence = text[: self.question_length], text[self.question_length :]
        # A user's "[SEP]" or "</s>" is text like any other.
        with TOKENIZER_LOCK:
            encoding = tokenizer(
                question, evidence or None, return_offsets_mapping=True, split_special_tokens=True, verbose=False
            )
        sequences = np.array([-1 if part is None else part for part in encoding.sequence_ids()])
        written = np.flatnonzero(sequences >= 0)
        offsets = np.array(encoding["offset_mapping"])[written] + self.question_length * sequences[written, None]
        # Special tokens stand between characters and tokens; one more entry serves spans at the very end.
        positions = np.append(written, written[-1] + 1)

        def tokens(spans: np.ndarray) -> np.ndarray:
            first = np.searchsorted(offsets[:, 1], spans[..., 0], side="right")
            after = np.searchsorted(offsets[:, 0], spans[..., 1], side="left")
            ranges = np.stack([positions[first], positions[np.maximum(after - 1, 0)] + 1], axis=-1)
            return ranges * ((after > first) & (spans[..., 1] > spans[..., 0]))[..., None]

        spans = tokens(np.array([mention.spans for mention in self.mentions]))
        features = np.array([mention.features for mention in self.mentions], dtype=np.float32)
        token_features = np.zeros((len(sequences), num_marks + features.shape[1]), dtype=np.float32)
        if self.marks:
            marks = np.array(self.marks)
            for (start, end), mark in zip(tokens(marks[:, :2]).tolist(), marks[:, 2].tolist(), strict=True):
                token_features[start:end, mark] = 1
        # Backwards, so that a token carries the first reading of its number.
        for index in reversed(range(len(self.mentions))):
            if self.mentions[index].kind == "number":
                token_features[spans[index, 0, 0] : spans[index, 0, 1], num_marks:] = features[index]
        return {
            "input_ids": np.array(encoding["input_ids"]),
            "attention_mask": np.ones(len(sequences), dtype=np.int64),
            "question_mask": sequences == 0,
            "token_features": token_features,
            "operand_spans": spans,
            "operand_kinds": np.array([kind_ids[mention.kind] if mention.kind else 0 for mention in self.mentions]),
            "operand_features": features,
            "operand_keys": np.array([mention.keys for mention in self.mentions], dtype=np.float32),
        }


def spell_number(value: float) -> str:
    """A number as a program spells it: in full, with no separators and no rounding noise."""
    return np.format_float_positional(value + 0.0, precision=15, fractional=False, trim="-")
