"""What the model is told of a report's operands beside their words, and the readings of a number."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from ...programs.program import spell_number
from ...text.matching import MATCH_FEATURES, PERIOD_FEATURES, Match, Timing
from ...text.quantities import Quantity
from ...text.stems import NOWHERE, Span
from ...views.features import FeatureNames
from ...views.mentions import Mention, Unit

_ROW_FEATURES = tuple(f"row_{name}" for name in MATCH_FEATURES)
_COLUMN_FEATURES = tuple(f"column_{name}" for name in MATCH_FEATURES)
_PERIOD_FEATURES = tuple(f"period_{name}" for name in PERIOD_FEATURES)


class Mark(StrEnum):
    """The token features that any word may have."""

    QUESTION = auto()
    HEADER = auto()
    LABEL = auto()
    SENTENCE = auto()
    ASKED = auto()  # A word of the evidence that the question has too.
    ASKED_PERIOD = auto()
    BEST_LABEL = auto()
    IN_LABELS = auto()  # This and the rest: words and periods of the question, by where they are found.
    IN_HEADERS = auto()
    IN_SENTENCES = auto()
    NOT_IN_INPUT = auto()
    PERIOD_FOUND = auto()
    PERIOD_MISSING = auto()
    EARLIEST_PERIOD = auto()
    LATEST_PERIOD = auto()
    PERIOD_ONLY_COARSER = auto()
    ASKED_UNIT = auto()
    IN_TITLES = auto()
    IN_GLOSSARY = auto()
    EARLIER_QUESTION = auto()
    LAST_QUESTION = auto()
    ASKED_EARLIER = auto()
    DERIVED = auto()


VERSION_1 = FeatureNames(
    marks=(
        "question", "header", "label", "sentence", "asked", "asked_period", "best_label", "in_labels", "in_headers",
        "in_sentences", "not_in_input", "period_found", "period_missing", "earliest_period", "latest_period",
    ),
    operands=(
        "is_cell", "is_sentence", "is_question", "is_row", "is_column",
        "first_row", "last_row", "total_row", "first_column", "last_column", "total_column", "largest_in_column",
        "thousands", "millions", "billions", "no_period_asked", "section_match", "sentence_probability", "both_axes",
        "also_in_table", "period_missing",
        "row_precision", "row_recall", "row_phrase", "row_best", "row_lead", "row_position",
        "column_precision", "column_recall", "column_phrase", "column_best", "column_lead", "column_position",
        "period_dated", "period_asked", "period_asked_earliest", "period_asked_latest", "period_asked_first",
        "period_exact", "period_unasked", "period_between", "period_before", "period_after", "period_newest",
        "period_second_newest", "period_oldest", "period_same_year",
        "fraction", "points", "negative", "unsigned", "currency", "in_words", "size", "zero", "hundred", "whole",
        "basis_points",
    ),
    spans=("own", "label", "header", "asked_row", "asked_column"),
    keys=("row", "column", "time", "size", "digits", "percent", "sign"),
)  # fmt: skip
OFFERED = VERSION_1 + FeatureNames(
    marks=tuple(map(str, Mark)),
    operands=(
        *_PERIOD_FEATURES, "period_same_cell", "period_inherited", "monthly", "quarterly",
        "derived_period", "derived_metric", "mean", "reworded", "coverage", "best_coverage", "section_best",
        "title_precision", "title_best", "first_table", "primary", "several_tables",
        "converted", "in_asked_unit", "in_other_unit", "beside_smaller_unit",
        "is_part", "part_section", "part_by_period", "part_within_asked", "part_of_best", "over_time",
        "follow_up", "is_answer", "last_answer", "second_last_answer", "looked_up", "used_last", "used_first",
        "used_earlier", "row_recency", "column_recency", "table_recency", "row_earlier", "column_earlier",
        "title_earlier", "before_last_turn", "opened_last_turn", "closed_last_turn", "after_last_turn",
    ),
    spans=("title",),
    keys=("table", "label", "section", "length", "scale"),
)  # fmt: skip


@dataclass
class Place:
    """Where an operand stands. In a sentence, the row is the neighbouring words, and the column the sentence."""

    origin: str
    own: Span
    label: Span = NOWHERE
    header: Span = NOWHERE
    row: Match = field(default_factory=Match)
    column: Match = field(default_factory=Match)
    row_timing: Timing = field(default_factory=Timing)
    column_timing: Timing = field(default_factory=Timing)
    row_key: int = 0
    column_key: int = 0
    traits: dict[str, float] = field(default_factory=dict)
    title: Span = NOWHERE
    keys: dict[str, float] = field(default_factory=dict)
    about: dict[str, Any] = field(default_factory=dict)  # The mention's labels, periods, words and place.

    def mention(self, name: str, value: float | list[float], evidence: dict[str, Any], unit: Unit) -> Mention:
        """The mention, with the features and keys of its place, and none yet of its value."""
        row, column = self.row_timing, self.column_timing
        features = self.traits | {
            f"is_{self.origin}": 1.0,
            "thousands": unit.scale == 1e3,
            "millions": unit.scale == 1e6,
            "billions": unit.scale == 1e9,
            "both_axes": max(self.row.precision, row.asked) * max(self.column.precision, column.asked),
        }
        features.update(zip(_ROW_FEATURES, self.row.features, strict=True))
        features.update(zip(_COLUMN_FEATURES, self.column.features, strict=True))
        features.update(zip(_PERIOD_FEATURES, map(max, row.features, column.features), strict=True))
        # The spans of the question that name this row and this column, by period if possible.
        asked_row, asked_column = [
            timing.span if timing.span != NOWHERE else match.span
            for timing, match in ((row, self.row), (column, self.column))
        ]
        # Small, since a float32 near 2024 cannot tell one day from the next.
        time = sum(order - 1800 if order > 1800 else order + 1e-3 for order in (row.order, column.order) if order)
        return Mention(
            name,
            "series" if isinstance(value, list) else "number",
            value,
            {"value": value, **evidence},
            spans={"own": self.own, "label": self.label, "header": self.header}
            | {"asked_row": asked_row, "asked_column": asked_column, "title": self.title},
            features=features,
            keys={"row": self.row_key, "column": self.column_key, "time": time, **self.keys}
            | {"scale": 1 + math.log10(unit.scale) if unit.scale > 1 else 0},
            unit=unit,
            relevance=self.row.score + self.column.score + row.score + column.score + 0.3 * (self.origin == "cell"),
            named=self._named(),
            asked_as=(_asked_as(self.row, row), _asked_as(self.column, column)),
            **self.about,
        )

    def _named(self) -> float:
        """An axis of periods, and a total, need no name."""
        row = max(self.row.precision, self.row_timing.dated, self.traits.get("total_row", 0))
        column = max(self.column.precision, self.column_timing.dated, self.traits.get("total_column", 0))
        by_origin = {"cell": min(row, column), "row": row, "column": column, "sentence": self.column.recall}
        return min(1.0, 2.0 * by_origin.get(self.origin, 1.0))


def _asked_as(match: Match, timing: Timing) -> str:
    return timing.relation or ("named" if match.is_best and match.precision > 0.7 else "")


def readings(
    quantity: Quantity,
    place: Place,
    evidence: dict[str, Any],
    unit: Unit,
    cell: str | None,
    among_percents: bool = False,
) -> Iterator[Mention]:
    """A number as printed, then without its sign, and a percentage both as a fraction and in points."""
    base = place.mention("", 0.0, evidence, unit)
    as_fraction = [True, False] if quantity.percent else [False, True] if among_percents else [False]
    size = math.log10(1 + abs(quantity.value))
    for unsigned in [False, True] if quantity.value < 0 else [False]:
        for fraction in as_fraction:
            printed = abs(quantity.value) if unsigned else quantity.value
            name = spell_number(printed)
            value = float(name) / 100 if fraction else float(name)
            points = quantity.percent and not fraction
            reference = f"ABS({cell})" if cell and unsigned else cell
            if reference and fraction != quantity.percent:  # A spreadsheet holds 12% as 0.12.
                reference = f"({reference}{'/' if fraction else '*'}100)"
            features = base.features | {
                "fraction": fraction,
                "points": points,
                "negative": printed < 0,
                "unsigned": unsigned,
                "currency": bool(quantity.currency),
                "in_words": quantity.in_words,
                "size": size / 4,
                "zero": printed == 0,
                "hundred": printed == 100,
                "whole": printed == int(printed),
                "basis_points": quantity.scale == 1e-4,
            }
            keys = {"size": 1 + size, "digits": 1 + int(size), "percent": 1 + fraction + 2 * points}
            yield base.but(
                name=name + "%" * fraction,
                value=value,
                evidence=base.evidence | {"value": value},
                features=features,
                keys=base.keys | keys | {"sign": 1 + unsigned},
                unit=Unit(fraction=fraction, points=points) if fraction or points else unit,
                reference=reference,
            )
