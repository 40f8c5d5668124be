"""Reads an assistant's reply as a program, and holds it to the input, so that it cannot state an answer."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from modeling_elastic.assistant.summaries import Summary
from modeling_elastic.processing.answers.answerer import is_same
from modeling_elastic.processing.answers.decision import Decision
from modeling_elastic.processing.answers.given import decide_given
from modeling_elastic.processing.programs.printer import used_steps
from modeling_elastic.processing.programs.program import excerpt, spell_number, step_index
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.records.operands import operands_in
from modeling_elastic.processing.statements.language import read_values
from modeling_elastic.processing.views.mentions import Mention

_THINKING = re.compile(r"\A.*</think>", re.DOTALL)
_FENCED = re.compile(r"```(?:[\w-]*\n)?(.*?)```", re.DOTALL)
_NONE = re.compile(r"NONE\b[\s:,.–—-]*(.*)", re.DOTALL)
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_LONGEST_REASON = 200  # characters
_ON_ROWS_ALONE = ("count", "duplicates", "show", "exists")  # These read a list without naming a column.
_OF_AMOUNTS = ("add", "subtract", "greater", "biggest", "smallest", "which_larger", "which_smaller")


def unwrapped(reply: str) -> str:
    """Without a code fence, and without the thoughts that a reasoning model writes first."""
    reply = _THINKING.sub("", reply)
    return (_FENCED.findall(reply) or [reply])[-1].strip().strip("`")


def reason_to_decline(text: str, prompt: str) -> str | None:
    """`None` unless the reply is NONE. A reason with a number of its own could pass for an answer, and is left out."""
    if not (found := _NONE.match(text)):
        return None
    reason = " ".join(found[1].split())[:_LONGEST_REASON]
    is_shown = reason and set(_NUMBER.findall(reason)) <= set(_NUMBER.findall(prompt))
    return (
        f"The assistant found no program for it: {reason!r}" if is_shown else "The assistant found no program for it."
    )


def decide_written(summaries: Sequence[Summary], document: Any, text: str) -> Decision:
    """Raises `ValueError` for a program that has a mistake, a number from nowhere, or nothing of the input."""
    decision = decide_given([summary.answerer for summary in summaries], document, text, "assistant")
    summary = next(one for one in summaries if one.answerer is decision.judge)
    check = _check_records if summary.answerer.language is RECORDS else _cite
    if not check(summary, decision):
        raise ValueError("The program reads nothing of the data.")
    return decision


def _check_records(summary: Summary, decision: Decision) -> bool:
    """Whether it reads the rows. A condition may also compare with a value that its column holds."""
    program, records = decision.best.program, decision.problem.layout.demands.question.records
    steps = tuple(program[index] for index in used_steps(program, RECORDS.operators))
    for step in steps:
        is_a_test = RECORDS.operators[step.operator].result == "condition"
        columns = [records.column(one.column) for one in operands_in((step,)) if is_a_test]
        for value in (one for one in map(RECORDS.literal_value, step.operands) if one is not None):
            if not (_constant(summary, abs(value)) or any(value in column.counts for column in columns)):
                _source(summary, value)
    return bool(operands_in(steps)) or any(step.operator in _ON_ROWS_ALONE for step in steps)


def _cite(summary: Summary, decision: Decision) -> bool:
    """Points each number at its place in the text, which gives it a unit and a source. Whether any has one."""
    candidate, language, steps = decision.best, summary.answerer.language, []
    for step, mentions in zip(candidate.program, candidate.mentions, strict=True):
        operands = list(step.operands)
        for at, (operand, mention) in enumerate(zip(step.operands, mentions, strict=True)):
            if mention and (values := read_values(operand)):
                mentions[at] = mention.but(rests_on=_labelled(summary, values))
            elif not mention and step_index(operand) is None and operand not in language.constants:
                is_an_amount = step.operator in _OF_AMOUNTS or (at == 0 and step.operator != "multiply")
                operands[at], mentions[at] = _cited(summary, operand, is_an_amount)
        steps.append(replace(step, operands=tuple(operands)))
    candidate.program, decision.problem.mentions = tuple(steps), summary.numbers
    if candidate.answer is not None:
        summary.answerer.compute(decision.problem, candidate)
    used = (one for index in used_steps(candidate.program, language.operators) for one in candidate.mentions[index])
    return any(one and (one.evidence or one.rests_on) for one in used)


def _cited(summary: Summary, operand: str, is_an_amount: bool) -> tuple[str, Mention | None]:
    if (value := summary.answerer.language.literal_value(operand)) is None:
        raise ValueError(f"Write {excerpt(operand)} in digits.")
    if constant := _constant(summary, value):
        # The 2 that a mean divides by is not the 2 of some sentence.
        same = (one for one in summary.numbers if is_same(one.value, value))
        if not any(one.evidence["source"] == "question" or (is_an_amount and value > 1) for one in same):
            return constant, None
    mention = _source(summary, value)
    return mention.name, mention


def _labelled(summary: Summary, values: dict[str, float]) -> list[Mention]:
    """A label becomes the answer, so it must be the input's too."""
    shown = " ".join([*summary.of_input, *(one.evidence["sentence"] for one in summary.numbers)]).casefold()
    if unknown := [label for label in values if label.casefold() not in shown]:
        raise ValueError(f"The label {excerpt(unknown[0])} is not in the data.")
    return [_source(summary, value) for value in values.values()]


def _constant(summary: Summary, value: float) -> str | None:
    return next((name for name, one in summary.answerer.language.constants.items() if is_same(one, value)), None)


def _source(summary: Summary, value: float) -> Mention:
    """The number of the question or the text that it is, perhaps with the other sign, or in hundredths."""
    mentions = sorted(summary.numbers, key=lambda one: -one.relevance)
    for factor in (1, -1, 0.01, -0.01):
        if found := next((one for one in mentions if is_same(one.value * factor, value)), None):
            return found if factor == 1 else found.but(name=spell_number(value), value=value)
    raise ValueError(f"{spell_number(value)} is not a number of the question or the data, nor a constant.")
