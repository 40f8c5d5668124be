"""The text that the encoder reads, with the operands in it, and its conversion to arrays."""

import threading
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..text.stems import NOWHERE, Span
from .features import FeatureNames
from .mentions import Mention

# A fast tokenizer rewrites its own settings in a call, which fails while another thread is using it.
_TOKENIZER_LOCK = threading.Lock()


def tokenize(tokenizer: Any, *texts: Any, **options: Any) -> Any:
    """Safe in threads. A user's "[SEP]" or "</s>" is text like any other."""
    with _TOKENIZER_LOCK:
        return tokenizer(*texts, split_special_tokens=True, **options)


@dataclass
class Layout:
    """The question, then the evidence. Spans count characters from the start of the question."""

    parts: list[str] = field(default_factory=list)
    length: int = 0
    question_length: int = 0
    unknown_words: list[str] = field(default_factory=list)  # Of the question, which the input lacks.
    known_words: int = 0
    dropped: list[str] = field(default_factory=list)  # The parts of the input that it leaves out.
    notes: list[str] = field(default_factory=list)
    demands: Any = None  # What the view found that the question asks for. Candidates are checked against it.
    mentions: list[Mention] = field(default_factory=list)
    marks: list[tuple[int, int, str]] = field(default_factory=list)  # Start, end and name of a token feature.

    def write(self, text: str, *marks: str) -> Span:
        """Appends text, and gives its span."""
        span = (self.length, self.length + len(text))
        self.parts.append(text)
        self.length += len(text)
        self.marks += [(*span, mark) for mark in marks]
        return span

    def end_question(self) -> None:
        self.question_length = self.length

    def to_arrays(self, tokenizer: Any, kind_ids: dict[str, int], names: FeatureNames) -> dict[str, np.ndarray]:
        text = "".join(self.parts)
        question, evidence = text[: self.question_length], text[self.question_length :]
        encoding = tokenize(tokenizer, question, evidence or None, return_offsets_mapping=True, verbose=False)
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

        mentions, num_marks = self.mentions, len(names.marks)
        spans = tokens(np.array([[mention.spans.get(name, NOWHERE) for name in names.spans] for mention in mentions]))
        operands = names.operand_arrays(mentions)
        features = operands["operand_features"]
        token_features = np.zeros((len(sequences), num_marks + features.shape[1]), dtype=np.float32)
        ids = {name: index for index, name in enumerate(names.marks)}
        if marks := [(start, end, ids[mark]) for start, end, mark in self.marks if mark in ids]:
            for (start, end), (_, _, mark) in zip(tokens(np.array(marks)[:, :2]).tolist(), marks, strict=True):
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
            **operands,
        }
