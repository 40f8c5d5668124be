"""A view turns an input into tokens, operands and features. This is what all views share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal

import numpy as np

from ..programs.language import Language
from ..text.document import TextDocument, Turn, read_text
from .features import FeatureNames, check_names
from .layout import Layout
from .mentions import Mention


@dataclass
class Problem:
    """The model's inputs, and what is needed to read its output."""

    features: dict[str, np.ndarray]
    mentions: list[Mention]


@dataclass
class TextProblem(Problem):
    document: TextDocument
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
    layouts: ClassVar[Sequence[str]]  # By name, oldest first. A model keeps the one that it was trained with.
    glossary_class: ClassVar[Any] = None  # Of a view that takes a glossary. Only its checkpoints carry that code.
    chooses_evidence: ClassVar[bool] = False  # Whether a smaller budget gives a shorter layout.
    # Whether a gold constant may be pointed at in the input, where that prints the same value.
    constants_may_be_printed: ClassVar[bool] = False

    layout: str
    placeholder: str | None = None
    max_sentences: int = 3
    sentence_weights: list[float] | None = None

    @property
    def takes_history(self) -> bool:
        """Whether it reads earlier turns and a glossary."""
        return False

    @staticmethod
    def read(question: str, table: Any, context: Any, decimal_mark: str | None, in_bulk: bool) -> TextDocument:
        """The input, checked and read. A view that reads tables has its own way."""
        is_empty = table is None or (isinstance(table, list | tuple | dict) and not table)
        return replace(read_text(question, context, decimal_mark), tables=[] if is_empty else [table])

    def fit(self, document: Any) -> Literal["no", "yes", "both"]:
        """For a processor's second view: whether the document is its own, or may be either view's."""
        return "no"

    def leave_to_others(self, document: Any) -> Any:
        """Where both views are asked: the document without what only this one should read."""
        return document

    def lay_out(self, document: Any, budget: int) -> Layout:
        """The text and its operands, in about `budget` tokens if the view has a choice."""
        raise NotImplementedError

    def encode(
        self, document: TextDocument, tokenizer: Any, max_length: int, kind_ids: dict[str, int], names: FeatureNames
    ) -> TextProblem:
        """Lays the document out with less and less evidence, until it fits `max_length` tokens."""
        # A view understands only its own earlier programs.
        turns = [turn if turn.view == self.language.name else Turn(turn.question) for turn in document.history]
        document, budget = replace(document, history=turns), max_length
        while True:
            layout = self.lay_out(document, budget)
            layout.mentions = layout.mentions or [Mention("", None)]  # Padding, for an input without numbers.
            features = layout.to_arrays(tokenizer, kind_ids, names)
            if (length := len(features["input_ids"])) <= max_length:
                return TextProblem(features, layout.mentions, document, layout, self.language.name)
            budget = min(budget - 8, budget * max_length // length)
            if budget < 16 or not self.chooses_evidence:
                raise ValueError(
                    f"The question with its least evidence takes {length} tokens, and this model reads at most "
                    f"{max_length} (max_length). Shorten it."
                )


def choose_layouts(named: Mapping[str, str], views: Sequence[type[TextView]]) -> dict[str, str]:
    """A layout for each view. One that is not named gets its oldest, so a new layout leaves old models as they were."""
    offered = {view.language.name: view.layouts for view in views}
    if not isinstance(named, Mapping) or not named.keys() <= offered.keys():
        raise ValueError(f"layout is {named!r}; give the name of a layout for each of {', '.join(offered)}.")
    for view, name in named.items():
        check_names(f"layout.{view}", [name], offered[view])
    return {view: named.get(view, layouts[0]) for view, layouts in offered.items()}
