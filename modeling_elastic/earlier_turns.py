"""Answers a conversation's earlier questions again, so that a follow-up sees the model's own programs."""

from collections.abc import Callable, Mapping
from itertools import takewhile
from typing import Any

MAX_EARLIER_QUESTIONS = 12


class EarlierTurns:
    """Keeps the turns of the last conversation, so that its next question answers only one again."""

    def __init__(self) -> None:
        self._last: tuple[Any, list, list] = (None, [], [])

    def of(self, history: Any, inputs: dict[str, Any], processor: Any, search: Callable[[Any], Any]) -> list[Any]:
        """`search` gives the model's outputs for a batch."""
        history = as_turns(history)
        if not processor.takes_history:
            return history  # The processor says why not.
        document = _fingerprint({name: value for name, value in inputs.items() if name != "question"})
        known, asked, turns = self._last
        kept = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(asked, history, strict=False))))
        turns = turns[: kept if document is not None and (processor, document) == known else 0]
        if len(history) - len(turns) > MAX_EARLIER_QUESTIONS:
            turns, history = [], history[-MAX_EARLIER_QUESTIONS:]
        for turn in history[len(turns) :]:
            batch = processor.batch(
                [processor.prepare(**inputs | {"question": turn.get("question"), "history": turns})]
            )
            # An answer that was withheld is still the best guide to what was meant. Its turn keeps the doubt.
            decision = processor.decisions(search(batch), batch, threshold=0.0)[0]
            turns = [*turns, processor.remember(decision, turn.get("program"))]
        self._last = ((processor, document), history, turns)
        return turns


def as_turns(history: Any) -> list[dict[str, Any]]:
    if not isinstance(history, list | tuple) or not all(isinstance(turn, str | Mapping) for turn in history):
        raise ValueError("history is a list of the earlier questions, oldest first.")
    return [{"question": turn} if isinstance(turn, str) else dict(turn) for turn in history]


def _fingerprint(value: Any) -> Any:
    """A copy to compare with later, or `None` for what may change unseen, such as a DataFrame or a glossary's file."""
    if isinstance(value, Mapping):
        if "readings" in value:  # A table from a file, which is another object once the file has changed.
            return value
        if isinstance(value.get("glossary"), str):
            return None
        value = list(value.items())
    if isinstance(value, list | tuple):
        parts = [_fingerprint(part) for part in value]
        return None if any(part is None for part in parts) else parts
    return (value,) if isinstance(value, str | int | float | None) else None
