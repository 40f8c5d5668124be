"""Whether a program covers the rows and the cells that the question means: all of them, once each, in their unit."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ...answers.ranking import MOST_SUGGESTIONS, Candidate, Objection
from ...programs.program import Program, Step, excerpt
from ...views.mentions import Mention
from ..joined import Joined
from ..question.links import Link
from ..reading import reads_rows
from ..rows.amounts import names_amounts, unit_key, units_like
from ..rows.lines import key_of_lines
from ..view import Asked
from ..windows import read_window

_FOR_EACH_KEY = {"count": "count_distinct", "count_by": "distinct_by"}
_LINES = re.compile(r"\b(?:lines?|rows?|items?|records?|entries)\b", re.IGNORECASE)
_A_BOUND = re.compile(
    r"\b(?:up to|up until|until|till|before|prior to|after|since)(?: and including| the end of| the)? $", re.IGNORECASE
)
_EVERY_YEAR = re.compile(r"\b(?:years?|yearly|annual\w*|ever|every|each|any|all|across|season\w*|born)\b", re.I)
_FEW_YEARS = 5  # Over more, a month is a season.


def once_for_each_order(asked: Asked, mentions: list[Mention], candidate: Candidate) -> Candidate:
    """Where an order has several lines, to count orders is to count their different numbers."""
    question = asked.question
    if all(step.operator not in _FOR_EACH_KEY for step in candidate.program) or _LINES.search(question.wording.text):
        return candidate
    named = [link for link in question.columns if link.words and not link.column.is_unique]
    key = (
        None
        if isinstance(question.records, Joined)
        else key_of_lines(question.records, [link.column for link in named])
    )
    mention = next(
        (one for one in mentions for link in named if link.column is key and one.name == str(link.operand)), None
    )
    if mention is None:
        return candidate
    steps, used = list(candidate.program), list(candidate.mentions)
    for at, step in enumerate(steps):
        first = step.operator == "count_by"  # Its first operand is the group.
        if step.operator in _FOR_EACH_KEY and not any(one.startswith(mention.name) for one in step.operands):
            operands = (*step.operands[:first], mention.name, *step.operands[first:])
            steps[at], used[at] = (
                Step(_FOR_EACH_KEY[step.operator], operands),
                [*used[at][:first], mention, *used[at][first:]],
            )
    return replace(candidate, program=tuple(steps), mentions=used)


def object_to_bounds(asked: Asked, program: Program) -> Iterator[Objection]:
    """What lies up to a day does not lie on it."""
    wording = asked.question.wording
    for link in _periods_tested(asked, program) if len(asked.question.asked_periods) == 1 else ():
        if found := _A_BOUND.search(wording.text, 0, wording.span(link.words)[0]):
            said = excerpt(found[0] + asked.question.said(link.words))
            yield Objection(f"The question says {said}, and the model's programs read only that period.", check="bound")


def object_to_all(asked: Asked, program: Program) -> Iterator[Objection]:
    """What no other program could mend."""
    used = {asked.links[one].column for step in program for one in step.operands if one in asked.links}
    yield from _several_years(asked, program)
    for link in asked.question.columns:
        column = link.column
        if link.precision >= 0.9 and column.kind == "text" and column not in used and names_amounts(column.name):
            figures = [value for value, _ in column.counts.most_common(20) if re.search(r"\d", value)]
            if figures and not column.is_identifier:
                reason = f"{column.name} holds text, such as {excerpt(figures[0])}. Write plain numbers there."
                yield Objection(reason, check="amounts_as_text")
        if column in used and column.unit:
            units = units_like(column.unit).keys() - {unit_key(column.unit), "in", "min", "second", "t", "m"}
            placed = {at for one in asked.question.links for at in one.words}
            for at, word in enumerate(asked.question.wording.words):
                if (
                    unit_key(word.text) in units
                    and units_like(column.unit)[unit_key(word.text)] != 1
                    and at not in placed
                ):
                    reason = (
                        f"{column.name} is in {column.unit}, and the question in {word.text}. Ask in {column.unit}."
                    )
                    yield Objection(reason, check="other_unit")


def _periods_tested(asked: Asked, program: Program) -> list[Link]:
    links = (asked.links.get(operand) for step in program if reads_rows(step) for operand in step.operands)
    return [link for link in links if link and link.operand.relation == "in" and link.words]


def _several_years(asked: Asked, program: Program) -> Iterator[Objection]:
    question = asked.question
    adds = all(step.operator.startswith(("sum", "count")) for step in program if reads_rows(step))
    has_a_year = any(one.window.year for one in question.asked_periods) or any(one.words for one in question.parts)
    if not adds or has_a_year or _EVERY_YEAR.search(question.wording.text):
        return
    for link in (link for link in _periods_tested(asked, program) if link.column.kind == "date" and link.column.dated):
        if read_window(str(link.operand.value)).year is None:
            years = sorted({date.year for date in link.column.counts if link.admits(date)}, reverse=True)
            if 1 < len(years) <= _FEW_YEARS and link.operand.opens == 1:
                said = question.said(link.words)
                reason = f"The table has {said} in {len(years)} years. Say which, or ask for {said} in all years."
                yield Objection(reason, [f"{said} {year}" for year in years[:MOST_SUGGESTIONS]], said, "which_year")
