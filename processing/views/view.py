"""A view turns an input into tokens, operands and features. This is what all views share."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

import numpy as np

from ..programs.language import Language
from ..tables.document import Document
from .features import FeatureNames
from .layout import Layout
from .mentions import Mention


@dataclass
class Problem:
    """The model's inputs, and what is needed to read its output."""

    features: dict[str, np.ndarray]
    mentions: list[Mention]


@dataclass
class TextProblem(Problem):
    document: Document
    layout: Layout
    view: str = ""  # The name of its view's language.
    rival: "TextProblem | None" = None  # The same input through another view, where its shape does not settle which.

    @property
    def question(self) -> str:
        return self.document.question

    @property
    def dropped(self) -> list[str]:
        return self.layout.dropped

    @property
    def notes(self) -> list[str]:
        return self.layout.notes


@dataclass
class TextView:
    """How one kind of document is shown to an ELASTIC model. The fields are the processor's settings."""

    language: ClassVar[Language]
    version_1: ClassVar[FeatureNames]
    offered: ClassVar[FeatureNames]
    layout_options: ClassVar[Sequence[str]] = ()
    chooses_evidence: ClassVar[bool] = False  # Whether a smaller budget gives a shorter layout.
    # Whether a gold constant may be pointed at in the input, where that prints the same value.
    constants_may_be_printed: ClassVar[bool] = False

    placeholder: str | None = None
    options: Sequence[str] = field(default_factory=list)
    max_sentences: int = 3
    sentence_weights: list[float] | None = None

    def fit(self, document: Document) -> Literal["no", "yes", "both"]:
        """For a processor's second view: whether the document is its own, or may be either view's."""
        return "no"

    def leave_to_others(self, document: Document) -> Document:
        """Where both views are asked: the document without what only this one should read."""
        return document

    def lay_out(self, document: Document, budget: int) -> Layout:
        """The text and its operands, in about `budget` tokens if the view has a choice."""
        raise NotImplementedError
