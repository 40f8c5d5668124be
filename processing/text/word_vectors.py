"""How near in meaning texts are, by the encoder's own word vectors. It only chooses what the model gets to read."""

from collections.abc import Callable, Sequence
from typing import Any, Self

import numpy as np

_LONGEST_TEXT = 80  # characters
_MOST_KEPT = 32  # lists of texts


class WordVectors:
    """A `Likeness`. No layer of the encoder runs, and training with adapters leaves these vectors as they are."""

    def __init__(self, tokenize: Callable[..., Any], embeddings: Any) -> None:
        self.tokenize, self.embeddings = tokenize, embeddings
        self._kept: dict[tuple[str, ...], np.ndarray] = {}

    def __call__(self, words: Sequence[str], texts: Sequence[str]) -> list[float]:
        """For each text, its cosine with the nearest of the words."""
        if not (words and texts):
            return [0.0] * len(texts)
        if (vectors := self._kept.get(key := tuple(texts))) is None:
            if len(self._kept) >= _MOST_KEPT:
                self._kept.clear()
            vectors = self._kept[key] = self._vectors(texts)
        return (vectors @ self._vectors(words).T).max(axis=1).tolist()

    def __deepcopy__(self, memo: dict) -> Self:
        """A processor copies its attributes to save itself, and the vectors are the model's."""
        return self

    def _vectors(self, texts: Sequence[str]) -> np.ndarray:
        encoded = self.tokenize([text[:_LONGEST_TEXT] for text in texts], add_special_tokens=False)
        tokens = [ids or [0] for ids in encoded["input_ids"]]
        vectors = self.embeddings.weight.detach()[[id_ for ids in tokens for id_ in ids]].float().cpu().numpy()
        sums = np.add.reduceat(vectors, np.cumsum([0, *map(len, tokens[:-1])]))
        return sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-6)
