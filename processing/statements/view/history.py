"""Lays out the conversation so far: each earlier question, what the model made of it, and its answer as an operand."""

import math
from dataclasses import replace

from ...programs.program import spell_number
from ...text.document import Turn
from ...text.stems import NOWHERE
from ...views.layout import Layout
from ...views.mentions import Derivation, Mention, Unit
from ..question.question import MOST_TURNS, spell_question
from .features import Mark, Place

_MOST_ANSWERS = 5
_LONGEST_QUESTION = 24  # Words.


def lay_out_history(layout: Layout, turns: list[Turn], placeholder: str | None) -> list[Mention]:
    """The latest first. Of turns long past, only the answer is shown."""
    answers = []
    for age, turn in enumerate(reversed(turns[-_MOST_ANSWERS:])):
        marks = [Mark.EARLIER_QUESTION, *[Mark.LAST_QUESTION] * (age == 0)]
        layout.write(" | ", *marks)
        words = spell_question(turn.question).split()[-_LONGEST_QUESTION:] if age < MOST_TURNS else []
        question = layout.write(" ".join(words), *marks)
        if turn.candidate is None:
            continue
        operators = [step.operator.replace("_", " ") for step in turn.candidate.program]
        layout.write(f" = {' '.join(operators[:3] if age < MOST_TURNS else ())} ", *marks)
        if isinstance(turn.candidate.answer, float):
            own = layout.write(placeholder or f"{turn.candidate.answer:.6g}", *marks)
            answers.append(_answer(turn, age, Place("answer", own, question, NOWHERE)))
    return answers


def mark_reuse(mentions: list[Mention], turns: list[Turn]) -> None:
    last = [mention.place for mention in turns[-1].operands]
    before = {mention.place for turn in turns[:-1] for mention in turn.operands}
    periods = [one.periods[-1] for one in turns[-1].operands if one.periods and one.kind == "number"]
    first, latest = (end(periods, key=lambda period: period.order, default=None) for end in (min, max))
    for mention in mentions:
        mention.features["follow_up"] = True
        if first and latest and mention.periods and mention.kind == "number":
            own = mention.periods[-1]
            mention.features |= {"before_last_turn": first.previous.same(own), "opened_last_turn": first.same(own)}
            mention.features |= {"after_last_turn": own.previous.same(latest), "closed_last_turn": latest.same(own)}
        if mention.place:
            mention.features |= {"used_last": mention.place in last, "used_earlier": mention.place in before}
            mention.features["used_first"] = mention.place in last[:1]


def _answer(turn: Turn, age: int, place: Place) -> Mention:
    candidate, value = turn.candidate, turn.candidate.answer
    mention = place.mention(spell_number(value), value, {}, candidate.unit or Unit())
    looked_up = [step.operator for step in candidate.program] == ["lookup"] and bool(candidate.used)
    size = math.log10(1 + abs(value))
    mention.features |= {"last_answer": age == 0, "second_last_answer": age == 1, "looked_up": looked_up}
    mention.features |= {"size": size / 4, "negative": value < 0, "fraction": mention.unit.fraction}
    # The first operand says when it is, so that a change can be taken the right way round.
    time = turn.operands[0].keys.get("time", 0) if turn.operands else 0
    mention.keys |= {"time": time, "size": 1 + size, "digits": 1 + int(size), "row": 2000, "column": 2000 + age}
    periods = [period for operand in turn.operands for period in operand.periods]
    return replace(
        mention,
        evidence={},
        derivation=Derivation("lookup", (candidate.derivation,)),
        periods=periods,
        rests_on=turn.operands,
        relevance=3.0 - 0.1 * age,
        named=1.0,
    )
