"""The view of a geometry problem: its words, and the values, unknowns and elements that a program can point at."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ...views.layout import tokenize
from ...views.mentions import Mention
from ...views.view import Problem
from ..algebra.expressions import Expression
from ..choices import Choice, read_choice
from ..problem import GeometryProblem, WrittenTerm, finite_numbers
from ..words import Figure, Word, find_figures
from .features import KEYS, describe_operands
from .layout import GeometryLayout


@dataclass
class GapsProblem(Problem):
    content: GeometryProblem
    choices: list[Choice]


def read_choices(choices: Any) -> list[Choice]:
    """Numbers, or texts such as `2√3`."""
    if choices is None:
        return []
    if isinstance(choices, list | tuple) and any(isinstance(choice, str) for choice in choices):
        return [read_choice(one) if isinstance(one, str) else read_choices([one])[0] for one in choices]
    return [Choice(f"{value:.10g}", value) for value in finite_numbers(choices, "choices")]


def find_mentions(problem: GeometryProblem, with_features: bool) -> list[Mention]:
    """The last one, the words that ask, has no kind: it carries features, and no program can point at it."""
    mentions = [_value(problem, f"n{index}", value) for index, value in enumerate(problem.values)]
    mentions += [Mention(unknown.text, _kind(unknown)) for unknown in problem.unknowns]
    named = find_figures(problem.parts[0])
    mentions += [_element(problem, f"e{index}", element, named) for index, element in enumerate(problem.elements)]
    mentions.append(Mention("", None))
    if with_features:
        for mention, description in zip(mentions, describe_operands(problem), strict=True):
            mention.features = dict.fromkeys(description.features, 1.0)
            mention.keys = dict(zip(KEYS, description.keys, strict=True))
    return mentions


def encode_words(tokenizer: Any, layout: GeometryLayout, compact: bool, max_length: int) -> dict[str, np.ndarray]:
    pieces = tokenize(tokenizer, [*layout.words, ""], add_special_tokens=False)["input_ids"]
    if compact:  # T5 spends a token on the space before a comma or a rare letter
        space = tokenizer.convert_tokens_to_ids("▁")
        pieces = [ids[1:] if len(ids) > 1 and ids[0] == space else ids for ids in pieces]
    input_ids = [*(token for ids in pieces for token in ids), tokenizer.eos_token_id]
    if len(input_ids) > max_length:
        raise ValueError(
            f"The problem takes {len(input_ids)} tokens, and this model reads at most {max_length} "
            "(max_length). Shorten it."
        )
    starts = np.cumsum([0, *map(len, pieces)])
    return {
        "input_ids": np.array(input_ids),
        "attention_mask": np.ones(len(input_ids), dtype=np.int64),
        "operand_spans": starts[np.array(layout.spans)],
    }


def _kind(written: WrittenTerm) -> str:
    return "unknown" if isinstance(written.term, Expression) else "number"


def _value(problem: GeometryProblem, name: str, value: WrittenTerm) -> Mention:
    words = [] if value.index is None else [problem.parts[value.part][value.index]]
    meaning = value.text if isinstance(value.term, Expression) else value.term
    place = _place(problem, value.part, words, value.text, "numbers")
    return Mention(name, _kind(value), meaning, {"operand": name, "value": meaning, **place})


def _element(problem: GeometryProblem, name: str, element: Figure, named: list[Figure]) -> Mention:
    figure = next(filter(element.same_as, named), None)
    words = problem.parts[0][figure.start : figure.end] if figure else []
    place = _place(problem, 0, words, element.name, "elements" if problem.elements_listed else "proposed")
    return Mention(name, "element", element.name, {"operand": name, "value": element.name, **place})


def _place(problem: GeometryProblem, part: int, words: list[Word], text: str, elsewhere: str) -> dict[str, Any]:
    """Where `words` stand in the question or a clause. Without any, `text` came from `elsewhere`."""
    span = [words[0].start, words[-1].end] if words else [0, len(text)]
    sentence = problem.texts[part] if words else text
    return {
        "text": sentence[span[0] : span[1]],
        "file": None,
        "source": ("clauses" if part else "question") if words else elsewhere,
        "span": span,
        "sentence": sentence,
        "sentence_span": span,
    }
