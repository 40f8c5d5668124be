"""Rewrites a program over derived numbers as one over the numbers that the input prints, so that it can be checked."""

from dataclasses import replace
from typing import Any

from ...answers.ranking import Candidate
from ...programs.language import Language
from ...programs.program import VALUES, Step, step_index
from ...views.mentions import Derivation, Mention
from ..language import write_values

_MOST_WRITTEN_VALUES = 40  # A longer series goes by its name.
_BY_LABEL = {"which_larger": "which_max", "which_smaller": "which_min"}


def labelled_values(series: Mention) -> dict[str, float]:
    return {series.labels[index]: series.value[index] for index in series.order}


def derivation_of(candidate: Candidate) -> Derivation:
    """The last step as a tree."""
    steps: list[Derivation] = []
    for step, mentions in zip(candidate.program, candidate.mentions, strict=True):
        operands = (
            mention or (operand if (earlier := step_index(operand)) is None else steps[earlier])
            for operand, mention in zip(step.operands, mentions, strict=True)
        )
        steps.append(Derivation(step.operator, tuple(operands)))
    return steps[-1]


def needs_writing_out(language: Language, candidate: Candidate) -> bool:
    has_labels = any(
        step.operator in _BY_LABEL or VALUES in language.operators[step.operator].kinds for step in candidate.program
    )
    return has_labels or any(mention.derivation for mention in candidate.used)


def write_out(language: Language, candidate: Candidate) -> Candidate:
    """Raises `ValueError` where the operands of a comparison have no labels that tell them apart."""
    writer = _Writer(language)
    operand, mention = writer.write(candidate.derivation, "number")
    if step_index(operand) != len(writer.steps) - 1:
        writer.add("lookup", [(operand, mention)])
    return Candidate(tuple(writer.steps), writer.mentions, candidate.probability)


class _Writer:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.steps: list[Step] = []
        self.mentions: list[list[Mention | None]] = []

    def write(self, node: Any, kind: str) -> tuple[str, Mention | None]:
        node = node() if callable(node) else node
        if isinstance(node, str):
            return node, None
        if isinstance(node, Mention):
            if node.kind == "series":
                return self._series(node, kind)
            return self.write(node.derivation, kind) if node.derivation else (node.name, node)
        if node.operator == "lookup":
            return self.write(node.operands[0], kind)
        if node.operator in _BY_LABEL:
            return self._comparison(node)
        operator = self.language.operators[node.operator]
        return self.add(node.operator, [self.write(one, operator.kind(k)) for k, one in enumerate(node.operands)])

    def add(self, operator: str, operands: list[tuple[str, Mention | None]]) -> tuple[str, None]:
        step, mentions = Step(operator, tuple(name for name, _ in operands)), [mention for _, mention in operands]
        cells = [mention and mention.evidence for mention in mentions]
        for index, (other, others) in enumerate(zip(self.steps, self.mentions, strict=True)):
            if other == step and [mention and mention.evidence for mention in others] == cells:
                return f"#{index}", None
        self.steps.append(step)
        self.mentions.append(mentions)
        return f"#{len(self.steps) - 1}", None

    def _series(self, series: Mention, kind: str) -> tuple[str, Mention]:
        if series.derivation:
            series = replace(series, rests_on=_printed(series.derivation))
        is_short = kind == VALUES and len(series.value) <= _MOST_WRITTEN_VALUES
        return write_values(labelled_values(series)) if is_short else series.name, series

    def _comparison(self, node: Derivation) -> tuple[str, None]:
        """Each operand goes by the first of its labels in which they all differ."""
        pointed = [_pointed_at(operand) for operand in node.operands]
        labels = next(
            (
                found
                for found in zip(*(m.labels for m in pointed if m), strict=False)
                if len(set(found)) == len(pointed)
            ),
            None,
        )
        if labels is None:
            raise ValueError("the operands have no labels that tell them apart")
        written = [self.write(operand, "number") for operand in node.operands]
        series = {mention.name: mention.value for step in self.mentions for mention in step if mention}
        values = self.language.trace((*self.steps, Step("biggest", tuple(name for name, _ in written))), series=series)
        numbers: list[Any] = [
            self.language.literal_value(name) if (k := step_index(name)) is None else values[k] for name, _ in written
        ]
        name = write_values(dict(zip(labels, numbers, strict=True)))
        return self.add(_BY_LABEL[node.operator], [(name, Mention(name, "values", rests_on=_printed(node)))])


def _pointed_at(node: Any) -> Mention | None:
    """The first operand under a node that the model chose."""
    if isinstance(node, Derivation):
        return next(filter(None, map(_pointed_at, node.operands)), None)
    if isinstance(node, Mention) and node.kind == "series":
        return replace(node, labels=[node.name])
    return (node.rests_on[0] if node.rests_on else node) if isinstance(node, Mention) else None


def _printed(node: Any) -> list[Mention]:
    node = node() if callable(node) else node
    if isinstance(node, Derivation):
        return [mention for operand in node.operands for mention in _printed(operand)]
    return [] if isinstance(node, str) else _printed(node.derivation) if node.derivation else [node]
