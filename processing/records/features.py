"""What the model is told of a column, a condition or a number beside its words."""

import datetime
import math
import re
from collections.abc import Sequence

from ..text.words import spoken
from ..views.features import FeatureNames
from .columns import Column
from .question.links import Link
from .question.number_links import AskedNumber
from .question.question import RecordQuestion
from .windows import read_window

COLUMN_TRAITS = (
    "holds_amounts", "holds_text", "holds_dates", "holds_flags", "holds_codes", "holds_years", "all_distinct",
    "few_values", "signed", "like_a_level", "like_money",
)  # fmt: skip
OFFERED = FeatureNames(
    marks=(
        "question", "header", "label", "asked", "best_label", "in_labels", "in_headers", "not_in_input", "period_found",
        "period_missing", "earliest_period", "latest_period", "last_question",
        "record_view", "sample", "loosely_placed", "asked_number", "capitalised", "quoted", "one_row", "date_part",
        "only_qualifies", *COLUMN_TRAITS,
    ),
    operands=(
        "is_column", "is_question", "first_column", "follow_up", "used_last",
        "column_precision", "column_recall", "column_best", "column_lead", "column_position",
        "row_precision", "row_recall", "row_best", "row_position",
        "period_asked", "period_asked_earliest", "period_asked_latest", "period_previous", "period_year_earlier",
        "period_newest", "period_missing",
        "fraction", "currency", "negative", "zero", "whole", "in_words", "size",
        *COLUMN_TRAITS, "cardinality", "has_blanks", "first_of_its_kind", "main_amount", "named_first", "named_last",
        "word_shared", "value_named", "only_qualifies", "beside_number", "number_in_range", "date_part",
        "is_value", "is_period", "contains", "strength", "plain_words", "overlapped", "one_row", "beside_its_column",
        "has_sibling", "negated", "implied", "affirms", "denies", "opening", "order", "replaced", "ordinal",
        "unspelled", "period_next", "period_carried",
    ),
    spans=("own", "label", "asked_row", "asked_column"),
    keys=("column", "time", "size", "asked_at"),
)  # fmt: skip

_LEVEL = re.compile(
    r"\b(?:price|rate|ratio|age|score|rating|avg|average|mean|median|pct|percent\w*|per|temp\w*|balance|level|index"
    r"|margin|share|height|speed|rank|grade|tenure)\b|%"
)
_MONEY = re.compile(r"\b(?:amount|amt|sales|revenue|total|value|net|spend|cost|income|salary|fee|paid)\b")


def column_traits(column: Column) -> list[str]:
    if "traits" not in column.cache:
        name, is_measure = spoken(column.name), column.is_measure
        holds = (
            is_measure,
            column.kind == "text" and not column.flags,
            bool(column.grain),
            bool(column.flags),
            column.is_identifier,
            column.grain == "year",
            column.is_unique and not is_measure,
            column.distinct <= 12 and 2 * column.distinct <= column.counts.total(),
            is_measure and column.low < 0,
            is_measure and (column.percent or bool(_LEVEL.search(name))),
            is_measure and bool(column.currency or _MONEY.search(name)),
        )
        column.cache["traits"] = [trait for trait, is_held in zip(COLUMN_TRAITS, holds, strict=True) if is_held]
    return column.cache["traits"]


class Describer:
    """The features and keys of one question's operands."""

    def __init__(self, question: RecordQuestion, is_follow_up: bool) -> None:
        self.question, self.wording, self.is_follow_up = question, question.wording, is_follow_up
        self.named = {link.column.name: link for link in question.columns}
        self.total = sum(word.weight for word in self.wording.words) or 1.0
        self.conditions = [link for link in (*question.values, *question.periods) if is_asked(link)]
        self.one_row = _meet_in_one_row(question, [link for link in self.conditions if self.is_best(link)])
        starts = [min(link.words) for link in question.columns if link.words and self.is_best(link)]
        self.ends = min(starts, default=-1), max(starts, default=-1)
        self.times = sorted({_time(link) for link in question.periods if "asked" in link.traits})
        amounts = [column for column in question.records.columns if column.is_measure]
        self.main_amount = max(amounts, key=_as_main_amount, default=None)
        self.firsts = {(one.kind, one.is_measure, one.is_identifier): one for one in question.records.columns[::-1]}

    def score(self, link: Link) -> float:
        return link.precision + self.wording.weight(link) if link.words else 0.0

    def rivals(self, link: Link) -> list[Link]:
        """The others of its sort that have a word in common with it."""
        others = [*self.question.values, *self.question.periods] if link.operand.relation else self.question.columns
        return [one for one in others if one.column is not link.column and not one.words.keys().isdisjoint(link.words)]

    def is_best(self, link: Link) -> bool:
        def score(one: Link) -> float:
            return self.score(one) + bool(one.operand.relation) / (1 + self.gap_to_column(one))

        return bool(link.words) and all(score(link) >= score(other) for other in self.rivals(link))

    def gap_to_column(self, link: Link) -> float:
        return self.wording.gap(link.words, self.named[link.column.name].words.keys() - link.words.keys())

    def only_qualifies(self, link: Link) -> bool:
        """As "region" does in "the West region"."""
        return any(one.column is link.column and self.gap_to_column(one) < 0.35 for one in self.conditions)

    def of_column(self, link: Link) -> dict[str, float]:
        column, question = link.column, self.question
        beside = [number for number in question.numbers if number.beside is column]
        in_values = {at for one in self.conditions for at in one.words}
        return self._shared(link, link if link.operand.part else self.named[column.name]) | {
            "is_column": 1.0,
            "is_value": link.operand.is_table,
            "date_part": bool(link.operand.part),
            "cardinality": math.log1p(min(column.distinct, 30)) / 3,
            "has_blanks": column.blanks > 0,
            "main_amount": column is self.main_amount,
            "named_first": min(link.words, default=-2) == self.ends[0],
            "named_last": min(link.words, default=-2) == self.ends[1],
            "word_shared": bool(link.words) and in_values.issuperset(link.words),
            "value_named": any(one.column is column for one in self.conditions),
            "only_qualifies": self.only_qualifies(link),
            "beside_number": bool(beside),
            "number_in_range": column.kind == "number"
            and any(column.low <= number.value <= column.high for number in question.numbers),
            "fraction": column.percent,
            "currency": bool(column.currency),
        }

    def of_condition(self, link: Link) -> dict[str, float]:
        is_period, traits = link.operand.relation == "in", link.traits
        time = _time(link) if len(self.times) > 1 and "asked" in traits else None
        siblings = [one for one in self.conditions if one.column is link.column and one is not link]
        return self._shared(link, self.named[link.column.name]) | {
            **dict.fromkeys(traits & {"overlapped", "implied", "affirms", "denies", "opening", "unspelled"}, 1.0),
            **{
                f"period_{trait}": 1.0
                for trait in traits & {"asked", "previous", "year_earlier", "newest", "next", "carried"}
            },
            "is_period": is_period,
            "is_value": not is_period,
            "contains": link.operand.relation == "has",
            "date_part": bool(link.operand.part),
            "row_precision": link.precision,
            "row_recall": self.wording.weight(link) / self.total,
            "row_best": self.is_best(link),
            "row_position": self._position(link),
            "strength": link.strength,
            "plain_words": bool(link.words) and all(self.wording.words[at].weight < 1 for at in link.words),
            "one_row": link.rows == 1,
            "period_missing": link.rows == 0,
            "beside_its_column": self.gap_to_column(link) < 0.35,
            "has_sibling": bool(siblings),
            "replaced": bool(siblings) and not link.words,
            "negated": bool(link.words) and self.wording.is_negated(link),
            "order": min(sum(one.column.index < link.column.index for one in self.conditions), 4) / 2,
            "period_asked_earliest": time is not None and time == self.times[0],
            "period_asked_latest": time is not None and time == self.times[-1],
        }

    def of_number(self, number: AskedNumber) -> dict[str, float]:
        column, quantity = number.beside, number.quantity
        return of_value(number.value) | {
            "is_question": 1.0,
            "follow_up": self.is_follow_up,
            "ordinal": number.is_ordinal,
            "in_words": quantity.in_words,
            "fraction": quantity.percent,
            "currency": bool(quantity.currency),
            "number_in_range": column is not None and column.low <= number.value <= column.high,
            "beside_its_column": column is not None
            and self.wording.gap(number.words, self.named[column.name].words) < 1,
            "word_shared": any(one.words.keys() & set(number.words) for one in self.conditions),
            "row_position": number.words[0] / len(self.wording.words),
        }

    def keys(self, link: Link) -> dict[str, float]:
        time = _time(link) if link.operand.relation == "in" else 0.0
        return {"column": link.column.index + 1, "time": time, "asked_at": min(link.words, default=-1) + 1}

    def _shared(self, link: Link, named: Link) -> dict[str, float]:
        column = link.column
        best = max(map(self.score, self.rivals(named)), default=0.0)
        return dict.fromkeys(column_traits(column), 1.0) | {
            "follow_up": self.is_follow_up,
            "used_last": "used_before" in link.traits,
            "first_column": column is self.question.records.columns[0],
            "first_of_its_kind": self.firsts[column.kind, column.is_measure, column.is_identifier] is column,
            "column_precision": named.precision,
            "column_recall": self.wording.weight(named) / self.total,
            "column_best": self.is_best(named),
            "column_lead": self.score(named) / max(best, self.score(named), 1e-6),
            "column_position": self._position(named),
        }

    def _position(self, link: Link) -> float:
        return (min(link.words) + 1) / len(self.wording.words) if link.words else 0.0


def of_value(value: float) -> dict[str, float]:
    return {"size": math.log10(1 + abs(value)) / 4, "zero": value == 0, "whole": value % 1 == 0, "negative": value < 0}


def is_asked(link: Link) -> bool:
    """Whether the question itself has words for a condition."""
    return bool(link.words) and link.traits.isdisjoint(("implied", "overlapped", "previous", "year_earlier"))


def _as_main_amount(column: Column) -> tuple:
    traits = column_traits(column)
    return "like_a_level" not in traits, "like_money" in traits, max(column.high, -column.low)


def _time(link: Link) -> float:
    """Small, since a float32 near 2024 cannot tell one day from the next."""
    return (read_window(str(link.operand.value)).last_day - datetime.date(1800, 1, 1)).days / 365


def _meet_in_one_row(question: RecordQuestion, links: Sequence[Link]) -> bool:
    """Whether the conditions, one for each column, leave a single row."""
    records = question.records
    tests = {link.column.name: link for link in links if link.operand.relation != "has" and not link.operand.part}
    if len(tests) < 2 or not 0 < len(records.rows) <= 2000:
        return bool(tests) and min(link.rows for link in tests.values()) == 1
    rows = records.rows
    for link in tests.values():
        at, column = records.columns.index(link.column), link.column
        cells = {cell for cell, value in column.readings.items() if link.admits(value)}
        rows = [row for row in rows if row[at] in cells]
    return len(rows) == 1
