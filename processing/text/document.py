"""A question with its passages and the conversation so far, checked and read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NotRequired, TypedDict

from ..limits import MAX_FILE_BYTES, MAX_QUESTION_CHARACTERS
from .numerals import decide_decimal_mark

# From a question's words and some texts, how near in meaning each text is to one of the words, up to 1.
Likeness = Callable[[Sequence[str], Sequence[str]], list[float]]
LEAST_LIKENESS = 0.28  # Few unrelated words reach it.


class Passage(TypedDict):
    text: str
    file: NotRequired[str | None]
    sheet: NotRequired[str | None]
    page: NotRequired[int]  # Of a PDF, from 1.
    notes: NotRequired[list[str]]  # What its file's reader has to tell the user.


@dataclass
class Turn:
    """An earlier question of the conversation, with the model's own answer to it."""

    question: str
    candidate: Any = None  # `None` if it was declined.
    periods: Sequence[Any] = ()  # Those that it was about.
    operands: Sequence[Any] = ()  # The mentions that its answer rests on.
    view: str = ""
    certainty: float = 1.0  # No answer that builds on this one is surer than this.
    is_disputed: bool = False  # Whether its answer failed a check.


@dataclass
class TextDocument:
    question: str
    tables: Sequence[Any]  # Only a view that reads tables looks into them.
    passages: list[Passage]
    decimal_mark: str  # Of the question and the passages; each table has its own.
    mark_was_given: bool
    notes: list[str]
    history: list[Turn] = field(default_factory=list)  # Oldest first.
    likeness: Likeness | None = None


def check_question(question: str) -> None:
    if not isinstance(question, str) or not question.strip():
        raise ValueError("The question is empty.")
    if len(question) > MAX_QUESTION_CHARACTERS:
        raise ValueError(
            f"The question has {len(question):,} characters, past the limit of {MAX_QUESTION_CHARACTERS:,}. "
            "Give a long text as context or as a file."
        )


def read_text(question: str, context: Any, decimal_mark: str | None) -> TextDocument:
    check_question(question)
    if decimal_mark not in (None, ".", ","):
        raise ValueError(f'decimal_mark is {decimal_mark!r}; choose "." or ",".')
    passages = _as_passages(context)
    mark, note = decide_decimal_mark([question, *(passage["text"] for passage in passages)], decimal_mark)
    return TextDocument(question, [], passages, mark, decimal_mark is not None, [note] if note else [])


def _as_passages(context: Any) -> list[Passage]:
    items = [] if context is None else list(context) if isinstance(context, list | tuple) else [context]
    passages: list[Any] = [dict(item) if isinstance(item, Mapping) else {"text": item} for item in items]
    if not all(isinstance(passage.get("text"), str) for passage in passages):
        raise ValueError("context must be a text or a list of texts.")
    if sum(len(passage["text"]) for passage in passages) > MAX_FILE_BYTES:
        raise ValueError(f"The context is past the limit of {MAX_FILE_BYTES:,} characters. Give the part that matters.")
    return passages
