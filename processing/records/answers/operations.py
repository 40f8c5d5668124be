"""Whether a program over records does what the question says to do: count or add up, compare, list or total."""

import re
from collections.abc import Iterator
from typing import Any

from ...answers.ranking import Objection
from ...programs.program import Program, Step, step_index
from ..features import column_traits
from ..language import RECORDS
from ..question.links import Link
from ..view import Asked
from ..windows import read_window, window_before

_COUNTS = re.compile(r"\b(?:how many|number of|no\. of|count|frequen\w+|common|often|popular)\b|# of", re.IGNORECASE)
_HOW_MANY = re.compile(r"^(?:how many|(?:the )?(?:number|no\.|count|#) of)\b", re.IGNORECASE)
_MONEY = re.compile(r"\b(?:revenue|turnover|spend(?:ing)?|takings|sales(?= (?:by|per|for each)\b))\b", re.IGNORECASE)
_IN_MONEY = re.compile(r"[$€£]|\b(?:dollars|euros|pounds)\b", re.IGNORECASE)
_ONE_NUMBER = re.compile(r"^(?:what(?: is| was|'s) (?:the|our) )?(?:total|sum of|average|avg|mean)\b", re.IGNORECASE)
_WHAT_IS = re.compile(r"what (?:is|was) the (?!list|set|range)", re.IGNORECASE)
_LIST = re.compile(r"^\W*(?:(?:please|c\w+ you) )*(?:list|name|enumerate)\b", re.IGNORECASE)
_OF_GROUPS = re.compile(r"\b(?:total|average|mean|sum|number|count|percent\w*|share)\b", re.IGNORECASE)
_TOGETHER = re.compile(r"\ball (?:the |our )?(\w+) (?:together|combined)\b", re.IGNORECASE)
_DISTINCT = re.compile(r"\b(?:distinct|different|unique)\b", re.IGNORECASE)
_BLANK = re.compile(r"\b(?:null|blank|empty|missing)\b", re.IGNORECASE)
_UNEQUAL = re.compile(r"\b(?:greater|more|higher|larger|less|lower|smaller|fewer) than\b", re.IGNORECASE)
_BELOW_A_NUMBER = re.compile(r"\b(?:below|under|above|over)\b(?: the \w+ of)? \d", re.IGNORECASE)
_EXACTLY = re.compile(r"\bexactly\b", re.IGNORECASE)
_THROUGH = re.compile(r" ?(?:[-–]|to|through|thru|until) ?", re.IGNORECASE)
_SHARE_OF = re.compile(r"\b(?:share|percent\w*|pct|proportion|fraction) of (.+?) (?:was|were|is|are|c[ao]mes?|went)\b")
_WHAT_SHARE = re.compile(r"\bwhat (?:%|(?:share|percent(?:age)?|pct|proportion|fraction)) of\b", re.IGNORECASE)
_YES_OR_NO = re.compile(
    r"[<>=]|^any\b|\?|\b(?:is|are|was|were|do|does|did|ha[sd]|have|can|will|whether|if|than|true|yes|check|confirm)"
    r"|\b(?:vs|all|every|ever|over|under|above|below|up|down|same|beat|exceed)",
    re.IGNORECASE,
)
_OPENS_YES_OR_NO = re.compile(
    r"(?:is|are|was|were|do|does|did) (?!you\b)(?!.*\b(?:or|how|what|which)\b)[^.?]*\??$", re.I
)
_NIL = re.compile(r"\b(?:0|zero|nil|no|not|non\w*|never|nothing|without|free|un\w+|\w+less)\b|n['’]?t\b", re.I)
_HOW_OFTEN = re.compile(
    r"\b(?:frequen\w+|common\w*|often|popular|mode|modal|usual|repeat\w*|appear\w*|occur\w*|number|many)\b", re.I
)
_MANY_VALUES = 30
_INEQUALITIES = ("over", "under", "at_least", "at_most")
_ORDERINGS = (*_INEQUALITIES, "between", "above", "below", "before", "after")
_COUNTING = ("count", "count_by")
_ADDING = {"sum": 0, "sum_by": 1}


def object_to_operations(asked: Asked, program: Program) -> Iterator[Objection]:
    text, operators, last = asked.question.wording.text.strip(), {step.operator for step in program}, program[-1]
    added = [link for step in program if (link := _operand(asked, step, _ADDING.get(step.operator)))]
    is_money = any("like_money" in column_traits(link.column) and link.precision < 0.9 for link in added)
    has_money = any("like_money" in column_traits(column) for column in asked.question.records.columns)
    only_counts = has_money and not added and operators & {*_COUNTING}
    is_a_count, is_unordered = last.operator in ("count", "count_distinct"), operators.isdisjoint(_ORDERINGS)
    is_yes_or_no = RECORDS.operators[last.operator].result == "truth"
    wanted = {
        "for a count": is_money and _HOW_MANY.search(text) and not _IN_MONEY.search(text),
        "for an amount": only_counts and _says(asked, _MONEY) and not _COUNTS.search(text),
        "for a list": is_a_count and _LIST.match(text) and not _OF_GROUPS.search(text),
        "about blank cells": _says(asked, _BLANK) and not operators & {"blank", "filled", "not"},
        "which is greater": last.operator == "same" and _UNEQUAL.search(text),
        "for an exact match": _EXACTLY.search(text) and operators & {*_INEQUALITIES} and _has_one_number(asked),
        "for a range of values": is_unordered and _BELOW_A_NUMBER.search(text) and _equates(asked, program),
        "for one figure over all groups": _splits_what_is_joined(asked, program),
        "for a range of periods": _takes_only_the_ends(asked, program),
        "for different values": last.operator == "count" and not last.operands and _says(asked, _DISTINCT),
        "for growth over another number of years": _miscounts_years(asked, program),
        "for a share of fewer rows": _swaps_part_and_whole(asked, program),
        "for a yes or a no": _OPENS_YES_OR_NO.match(text) and not is_yes_or_no,
        "for more than a yes or a no": is_yes_or_no and not _YES_OR_NO.search(text) and not asked.question.earlier,
        "for the amounts themselves": _tallies_amounts(asked, program) and not _HOW_OFTEN.search(text),
    }
    for what in (what for what, is_missed in wanted.items() if is_missed):
        yield Objection(
            f"The question asks {what}, and the model found no program that gives that.", check=f"asks {what}"
        )
    is_any_ranking = last.operator == "exists" and all(_is_a_ranking(program, operand) for operand in last.operands)
    if is_any_ranking or _compares_with_itself(program):
        yield Objection("The model's programs test for something that holds of any table.", check="always_true")
    tests_for_zero = any(step.operator == "equals" and "const_0" in step.operands for step in program)
    if tests_for_zero and not ("not" in operators or _NIL.search(text) or asked.question.earlier):
        yield Objection(
            "The model's programs test for a zero that the question does not mention.", check="unasked_zero"
        )
    if last.operator == "select" and (column := _passed_over_for_an_id(asked, last)):
        yield Objection(
            f"The question asks which {column}, and the model's programs give another column.", check="gives_an_id"
        )
    if last.operator == "select" and _gives_back_its_condition(asked, last):
        yield Objection(
            "The model's programs give back a value that the question itself names.", check="gives_its_condition"
        )
    for step in program if not _BLANK.search(text) else ():
        if step.operator == "blank" and (link := _operand(asked, step, 0)) and _is_nil_where_absent(link):
            yield Objection(
                f"{link.column.name} has zeros and no blank cells, and the model's programs look for blanks.",
                check="zeros_not_blanks",
            )


def object_to_answer(asked: Asked, program: Program, answer: Any) -> Objection | None:
    """What only running it shows."""
    text, last = asked.question.wording.text.strip(), program[-1]
    if isinstance(answer, list) and len(answer) > 1:
        is_whole_column = len(last.operands) == 1 and isinstance(answer[0], float) and _WHAT_IS.match(text)
        if last.operator == "select" and len(program) == 1 and (_ONE_NUMBER.match(text) or is_whole_column):
            return Objection(
                "The question asks for one number, and the model's programs list the rows' own.", check="lists_the_rows"
            )
        if _DISTINCT.search(text) and len(set(answer)) < len(answer):
            return Objection(
                "The question asks for different values, and the model's programs repeat one.", check="repeats_a_value"
            )
        group = _operand(asked, program[0], 0) if program[0].operator == "count_by" else None
        if group and last.operator in ("which_max", "which_min") and len(answer) >= max(group.column.distinct, 3):
            return Objection(
                f"Every {group.column.name} has as many rows, so counting them picks none.", check="all_tie"
            )
    if last.operator == "divide" and _WHAT_SHARE.search(text) and answer > 1 and _divides_two_columns(asked, program):
        return Objection(
            "The question asks for a share, and the model's programs give more than the whole.",
            check="more_than_the_whole",
        )
    tested = [_operand(asked, step, 0) for step in program if step.operator in _INEQUALITIES]
    if answer == 0 and any(link and not link.words and "used_before" not in link.traits for link in tested):
        return Objection(
            "No row passes the test in the column that the model guessed. Name the column.",
            check="guessed_column_is_empty",
        )
    return None


def _operand(asked: Asked, step: Step, position: int | None) -> Link | None:
    return None if position is None else asked.links.get(step.operands[position])


def _says(asked: Asked, pattern: re.Pattern[str]) -> bool:
    """Other than as a value of the table, or the name of a column of text."""
    question = asked.question
    placed = {at for link in question.links if not link.column.is_measure and link.strength > 0.8 for at in link.words}
    return any(
        placed.isdisjoint(question.wording.within(*one.span())) for one in pattern.finditer(question.wording.text)
    )


def _has_one_number(asked: Asked) -> bool:
    return len({number.words[0] for number in asked.question.numbers if number.value != 1}) == 1


def _equates(asked: Asked, program: Program) -> bool:
    links = (asked.links.get(operand) for step in program for operand in step.operands)
    return any(link and link.column.is_measure and link.operand.relation == "=" for link in links)


def _tallies_amounts(asked: Asked, program: Program) -> bool:
    """The lowest amount is not the one that occurs least often."""
    group = _operand(asked, program[0], 0) if program[0].operator == "count_by" else None
    is_ranked = program[-1].operator in ("which_max", "which_min", "top", "bottom")
    return bool(group and is_ranked and group.column.is_measure and group.column.distinct > _MANY_VALUES)


def _compares_with_itself(program: Program) -> bool:
    sides = {one if (at := step_index(one)) is None else program[at] for one in program[-1].operands}
    return program[-1].operator in ("same", "greater", "subtract") and len(sides) == 1


def _divides_two_columns(asked: Asked, program: Program) -> bool:
    """Of which the question does not name both."""
    added = [link for step in program if step.operator == "sum" and (link := _operand(asked, step, 0))]
    return len({link.column for link in added}) > 1 and not all(link.precision > 0.5 for link in added)


def _is_a_ranking(program: Program, operand: str) -> bool:
    return (at := step_index(operand)) is not None and program[at].operator in ("highest", "lowest")


def _splits_what_is_joined(asked: Asked, program: Program) -> bool:
    groups = [link for step in program if step.operator.endswith("_by") and (link := _operand(asked, step, 0))]
    joined = {
        at
        for one in _TOGETHER.finditer(asked.question.wording.text)
        for at in asked.question.wording.within(*one.span(1))
    }
    is_breakdown = RECORDS.operators[program[-1].operator].result == "values"
    return is_breakdown and any(joined.intersection(link.words) for link in groups)


def _takes_only_the_ends(asked: Asked, program: Program) -> bool:
    """Two periods in one step are alternatives, which leaves out those between."""
    wording = asked.question.wording
    for step in (step for step in program if step.operator not in ("during", "between")):
        links = [link for one in step.operands if (link := asked.links.get(one)) and link.operand.relation == "in"]
        if len(links) == 2 and links[0].column is links[1].column and all(link.words for link in links):
            (_, end), (start, _) = sorted(wording.span(link.words) for link in links)
            first, last = sorted(
                (read_window(str(link.operand.value)) for link in links), key=lambda one: one.first_day
            )
            if _THROUGH.fullmatch(wording.text, end, start) and window_before(last) != first:
                return True
    return False


def _swaps_part_and_whole(asked: Asked, program: Program) -> bool:
    """In "what share of the 2022 sales came from West", 2022 is the whole."""
    wording, last = asked.question.wording, program[-1]
    position = {"share": 0, "share_of": 1}.get(last.operator)
    found, part = _SHARE_OF.search(wording.text.casefold()), _operand(asked, last, position)
    if not (found and part and part.words):
        return False
    whole, others = (
        set(wording.within(*found.span(1))),
        (asked.links.get(one) for one in last.operands[(position or 0) + 1 :]),
    )
    return whole.issuperset(part.words) and any(link and link.words and min(link.words) > max(whole) for link in others)


def _miscounts_years(asked: Asked, program: Program) -> bool:
    years = {one.window.year for one in asked.question.asked_periods if one.window.grain == "year"}
    if program[-1].operator != "cagr" or len(years) != 2:
        return False
    first, last = sorted(year or 0 for year in years)
    return RECORDS.literal_value(program[-1].operands[-1]) != last - first


def _passed_over_for_an_id(asked: Asked, step: Step) -> str | None:
    """The column in "which product", where the step gives an order's id, which the question does not name."""
    shown, question = _operand(asked, step, 0), asked.question
    if (
        not shown
        or shown.words
        or not shown.column.is_unique
        or question.wording.words[0].text not in ("which", "what")
    ):
        return None
    named = (link for link in question.columns if link.precision > 0.99 and 1 in link.words)
    return next((link.column.name for link in named if link.column.kind == "text"), None)


def _gives_back_its_condition(asked: Asked, step: Step) -> bool:
    """Among two or more such values, a ranking may still choose."""
    shown, *conditions = (asked.links.get(operand) for operand in step.operands)
    own = [link for link in conditions if link and shown and link.column is shown.column]
    return len(own) == 1 and own[0].operand.relation == "=" and own[0].precision == 1 and all(conditions)


def _is_nil_where_absent(link: Link) -> bool:
    return link.column.kind == "number" and not link.column.blanks and link.column.low == 0
