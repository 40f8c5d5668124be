"""The geometry of a breakdown's or a series' chart, in percent of its width and height."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from modeling_elastic.cli.output.excerpts import read_top, shortened
from modeling_elastic.cli.output.view import Part, View
from modeling_elastic.processing.tables.table import RawTable
from modeling_elastic.processing.text.periods import find_periods
from modeling_elastic.processing.text.quantities import cell_text

MAX_BARS = 20
MAX_POINTS = 1_000
_FEWEST_POINTS_OF_A_LINE = 7
_MOST_TICKS = 5


class Bar(NamedTuple):
    part: Part
    start: float
    length: float


@dataclass
class Chart:
    title: str
    parts: list[Part]
    bars: list[Bar] = field(default_factory=list)
    line: str = ""  # The points of an SVG polyline.

    @property
    def ticks(self) -> list[tuple[str, float]]:
        """Labels for a line at even steps from its first point, and for its last, each with its place."""
        last = len(self.parts) - 1
        step = math.ceil(last / (_MOST_TICKS - 1))
        places = [*range(0, last - step + 1 + step // 4, step), last]
        return [(self.parts[at].label, round(100 * at / last, 2)) for at in dict.fromkeys(places)]


def make_chart(view: View, result: Mapping[str, Any], tables: Sequence[RawTable]) -> Chart | None:
    """Of the answer if it is a breakdown, or else of the one row or column that it was computed from."""
    title, parts = ("", view.parts) if view.parts else _series(result["evidence"], tables)
    if len(parts) < 2:
        return None
    periods = {part.label: find_periods(part.label) for part in parts}
    if _FEWEST_POINTS_OF_A_LINE <= len(parts) <= MAX_POINTS and all(periods.values()):
        if all(found[-1].year for found in periods.values()):
            parts = sorted(parts, key=lambda part: periods[part.label][-1].order)
        low, high = min(part.value for part in parts), max(part.value for part in parts)
        points = (
            f"{100 * index / (len(parts) - 1):.2f},{100 * (high - part.value) / (high - low) if high > low else 50:.2f}"
            for index, part in enumerate(parts)
        )
        return Chart(title, parts, line=" ".join(points))
    shown = parts[:MAX_BARS]
    low, high = min(0, *(part.value for part in shown)), max(0, *(part.value for part in shown))
    scale = 100 / ((high - low) or 1)
    return Chart(
        title, parts, [Bar(part, (min(part.value, 0) - low) * scale, abs(part.value) * scale) for part in shown]
    )


def _series(evidence: list[dict[str, Any]], tables: Sequence[RawTable]) -> tuple[str, list[Part]]:
    found = [item for item in evidence if "positions" in item and isinstance(item.get("value"), list)]
    if len(found) != 1 or len(found[0]["positions"]) > MAX_POINTS:
        return "", []
    (series,) = found
    rows, top = tables[series["table"]]["rows"], read_top(tables[series["table"]])
    headers = {column.index: column.header for column in top.columns}
    parts = []
    for (row, column), value in zip(series["positions"], series["value"], strict=False):
        beside = " ".join(map(cell_text, rows[row][: min(headers, default=1)]))
        label = (headers.get(column) if "row" in series else beside.strip()) or top.address(row, column)
        parts.append(Part(shortened(label), value, shortened(cell_text(rows[row][column]))))
    return shortened(series["text"]), parts
