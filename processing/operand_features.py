"""What the model is told of a report's operands beside their words, and the readings of a number."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Any

from .layout import NOWHERE, LayoutShape, Mention, Span, Unit, spell_number
from .matching import NUM_MATCH_FEATURES, NUM_PERIOD_FEATURES, Match, Timing
from .quantities import Quantity

ORIGINS = ("cell", "sentence", "question", "row", "column")
TRAITS = (
    "first_row", "last_row", "total_row", "first_column", "last_column", "total_column", "largest_in_column",
    "thousands", "millions", "billions", "no_period_asked", "section_match", "sentence_probability", "both_axes",
    "also_in_table", "period_missing",
)  # fmt: skip
_NUM_VALUE_FEATURES = 11


class Mark(IntEnum):
    """The token features that any word may have."""

    QUESTION = 0
    HEADER = 1
    LABEL = 2
    SENTENCE = 3
    ASKED = 4  # A word of the evidence that the question has too.
    ASKED_PERIOD = 5
    BEST_LABEL = 6
    IN_LABELS = 7  # This and the rest: words and periods of the question, by where they are found.
    IN_HEADERS = 8
    IN_SENTENCES = 9
    NOT_IN_INPUT = 10
    PERIOD_FOUND = 11
    PERIOD_MISSING = 12
    EARLIEST_PERIOD = 13
    LATEST_PERIOD = 14


REPORT = LayoutShape(
    marks=len(Mark),
    spans=5,
    features=len(ORIGINS) + len(TRAITS) + 2 * NUM_MATCH_FEATURES + NUM_PERIOD_FEATURES + _NUM_VALUE_FEATURES,
    keys=7,
)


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

    def mention(self, name: str, value: float | list[float], evidence: dict[str, Any], unit: Unit) -> Mention:
        """The mention, with the features and keys of its place; those of its value are still zero."""
        row, column = self.row_timing, self.column_timing
        traits = self.traits | {
            "thousands": unit.scale == 1e3,
            "millions": unit.scale == 1e6,
            "billions": unit.scale == 1e9,
        }
        traits["both_axes"] = max(self.row.precision, row.features[1]) * max(self.column.precision, column.features[1])
        features = [float(self.origin == origin) for origin in ORIGINS] + [traits.get(trait, 0.0) for trait in TRAITS]
        features += [*self.row.features, *self.column.features, *map(max, row.features, column.features)]
        # The spans of the question that name this row and this column, by period if possible.
        asked = [
            timing.span if timing.span != NOWHERE else match.span
            for timing, match in ((row, self.row), (column, self.column))
        ]
        # Small, since a float32 near 2024 cannot tell one day from the next.
        time = sum(order - 1800 if order > 1800 else order + 1e-3 for order in (row.order, column.order) if order)
        return Mention(
            name,
            value,
            {"value": value, **evidence},
            spans=(self.own, self.label, self.header, *asked),
            features=features + [0.0] * _NUM_VALUE_FEATURES,
            keys=[self.row_key, self.column_key, time, 0, 0, 0, 0],
            unit=unit,
            relevance=self.row.score + self.column.score + row.score + column.score + 0.3 * (self.origin == "cell"),
            named=self._named(),
            asked_as=(_asked_as(self.row, row), _asked_as(self.column, column)),
        )

    def _named(self) -> float:
        """An axis of periods, and a total, need no name."""
        row = max(self.row.precision, self.row_timing.features[0], self.traits.get("total_row", 0))
        column = max(self.column.precision, self.column_timing.features[0], self.traits.get("total_column", 0))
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
            value_features: list[float] = [
                fraction,
                points,
                printed < 0,
                unsigned,
                bool(quantity.currency),
                quantity.in_words,
            ]
            value_features += [size / 4, printed == 0, printed == 100, printed == int(printed), quantity.scale == 1e-4]
            yield replace(
                base,
                name=name + "%" * fraction,
                value=value,
                evidence=base.evidence | {"value": value},
                features=base.features[:-_NUM_VALUE_FEATURES] + value_features,
                keys=[*base.keys[:3], 1 + size, 1 + int(size), 1 + fraction + 2 * points, 1 + unsigned],
                unit=Unit(fraction=fraction, points=points) if fraction or points else unit,
                reference=reference,
            )
