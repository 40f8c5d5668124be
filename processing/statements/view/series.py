"""Offers rows and columns as wholes, and their parts: a section, a measure's years, a quarter's months."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ...text.interval import MONTHS
from ...views.mentions import Derivation, Mention
from ..evidence.relevance import Axis, TableView
from ..evidence.sheets import Line
from .features import Place

_LINES_WITH_PARTS = 4
_MOST_PARTS = 4
_MOST_MEMBERS = 2000

Part = tuple[str, str, list[int]]  # What kind it is, its name, and its positions on the axis.


def lay_out_series(
    view: TableView, rows: dict[int, Place], columns: dict[int, Place], with_parts: bool
) -> list[Mention]:
    mentions, values = [], view.sheet.cells.values
    for axis, other, places in ((view.rows, view.columns, rows), (view.columns, view.rows, columns)):
        for position, place in places.items():
            line = axis.lines[position]
            if not line.is_derived:
                series = values.row(line.of) if axis is view.rows else values.column(line.of)
                if mention := view.sheet.cells.series(series, place):
                    indices = {(column if axis is view.rows else row).index for row, column in series.members}
                    members = [k for k, member in enumerate(other.lines) if member.of.index in indices]
                    mentions.append(_labelled(mention, view, other, members))
            elif mention := series_along(view, axis, position, place, "", _plain(other)):
                mentions.append(mention)
        if with_parts and len(other.lines) <= _MOST_MEMBERS:
            mentions += _partial_series(view, axis, other, places, columns if axis is view.rows else rows)
    return mentions


def _partial_series(
    view: TableView, axis: Axis, other: Axis, places: dict[int, Place], crossing: dict[int, Place]
) -> Iterator[Mention]:
    def fit(of: Axis, position: int) -> float:
        timing = of.timings[position]
        period = max(
            timing.same, timing.whole_range, 0.6 * timing.previous, 0.5 * timing.year_earlier, 0.2 * timing.newest
        )
        return of.matches[position].score + of.recency[position] + period + 0.1 * of.lines[position].of.is_total

    def merit(part: Part) -> float:
        section = view.sections.get(part[1]) if part[0] == "section" else None
        # A section's total has its name too.
        lines = [k for k, line in enumerate(other.lines) if line.section == part[1]] if section else part[2]
        return max(fit(other, k) for k in lines) + (2 * section.score if section else 0) + (part[0] == "within_asked")

    parts = sorted(_parts(other), key=merit, reverse=True)[:_MOST_PARTS]
    best_lines = sorted(places, key=lambda position: -fit(axis, position))[:_LINES_WITH_PARTS]
    for position in best_lines:
        for part in parts:
            kind, name, members = part
            place = replace(places[position], traits=places[position].traits | {"is_part": 1, f"part_{kind}": 1})
            place.traits["part_of_best"] = part is parts[0]
            beside = max((k for k in members if k in crossing), key=lambda k: fit(other, k), default=None)
            if kind == "section":
                section = view.sections[name]
                place.traits |= {"section_match": section.precision, "section_best": section.is_best}
                place.row = section if axis is view.columns else place.row
            elif beside is not None and axis is view.rows:
                place.column, place.header = crossing[beside].column, crossing[beside].header
                place.column_timing = crossing[beside].column_timing if kind == "by_period" else place.column_timing
            elif beside is not None:
                place.row, place.label = crossing[beside].row, crossing[beside].label
            if mention := series_along(view, axis, position, place, name, members):
                yield mention


def _plain(axis: Axis) -> list[int]:
    return [k for k, line in enumerate(axis.lines) if not line.is_derived and not line.of.is_total]


def _parts(axis: Axis) -> list[Part]:
    plain, found = _plain(axis), dict[tuple, list[int]]()
    for position in plain:
        line = axis.lines[position]
        if line.section:
            found.setdefault(("section", line.section), []).append(position)
        if len(line.periods) == 1:
            group = (line.undated, line.group, line.periods[0].months)
            found.setdefault(("by_measure", *group), []).append(position)
            if axis.timings[position].inside or axis.timings[position].between or axis.timings[position].same:
                found.setdefault(("within_asked", *group), []).append(position)
    for position, line in enumerate(axis.lines):
        if len(line.periods) == 1 and not line.of.is_total:
            found.setdefault(("by_period", str(line.periods[0])), []).append(position)
    distinct = {tuple(members): key for key, members in found.items() if len(members) > 1 and members != plain}
    return [
        (key[0], _span_of(axis, members) if key[0] == "within_asked" else key[1], list(members))
        for members, key in distinct.items()
    ]


def _span_of(axis: Axis, members: tuple[int, ...]) -> str:
    return f"{axis.lines[members[0]].label} to {axis.lines[members[-1]].label}"


def series_along(
    view: TableView, axis: Axis, position: int, place: Place, part: str, members: list[int]
) -> Mention | None:
    """Those cells of a row or a column that stand at the positions `members` of the other axis."""
    sheet, line, other = view.sheet, axis.lines[position], view.columns if axis is view.rows else view.rows
    cells = {k: (line.of, other.lines[k].of) if axis is view.rows else (other.lines[k].of, line.of) for k in members}
    filled = {k: cell for k, cell in cells.items() if sheet.has(*cell)}
    if len(filled) < 2:
        return None
    name = ": ".join(filter(None, (line.label, part))) or place.origin
    if not any((row.index, column.index) in sheet.derived for row, column in filled.values()):
        series = sheet.cells.values.of(list(filled.values()), [cells[k] for k in members if k not in filled])
        mention = sheet.cells.series(series, place, name)
    else:
        amounts = [amount for cell in filled.values() if (amount := sheet.amount(*cell))]
        mention = place.mention(name, [one.value for one in amounts], {}, amounts[0].unit)
        mention.evidence, mention.note = {}, line.note
        mention.derivation = Derivation("series", tuple(one.source for one in amounts))
    return mention and _labelled(mention.but(aliases=()), view, other, list(filled))


def _labelled(mention: Mention, view: TableView, axis: Axis, members: list[int]) -> Mention:
    """Gives a series its members' labels, periods and words."""
    lines = [axis.lines[k] for k in members]
    mention.labels = _labels(lines)
    mention.periods = [*mention.periods, *(period for line in lines for period in line.periods)]
    sections = [view.section_stems.get(name, set()) for name in {line.section for line in lines}]
    mention.words = mention.words.union(view.stems & set().union(*sections, *(axis.stems[k] for k in members)))
    orders = [line.periods[-1].order for line in lines if line.periods]
    mention.features["over_time"] = is_over_time = len(set(orders)) == len(lines)
    mention.order = sorted(range(len(lines)), key=orders.__getitem__) if is_over_time else range(len(lines))
    return mention


def _labels(lines: list[Line]) -> list[str]:
    """Without what all of them share, so that two series meet by their labels."""
    labels = [line.label for line in lines]
    if len(lines) <= _MOST_MEMBERS and all(len(line.periods) == 1 for line in lines):
        if len({str(line.periods[0]) for line in lines}) == 1 and all(line.undated for line in lines):
            labels = [line.undated for line in lines]
        elif len({line.undated for line in lines}) == 1:
            labels = [_period_label(line) for line in lines]
    counts, seen = Counter(labels), Counter[str]()
    for index, (label, line) in enumerate(zip(labels, lines, strict=True)):
        if counts[label] > 1:
            labels[index] = label = f"{line.section}: {label}" if line.section else label
            seen[label] += 1
            labels[index] += f" [{seen[label]}]" * (seen[label] > 1)
    return labels


def _period_label(line: Line) -> str:
    period = line.periods[0]
    if getattr(period, "months", None) == 1 and period.year and line.label[:4].isdecimal():  # 2024-05-01
        return f"{MONTHS[period.last_month - 1].title()} {period.year}"
    return " ".join(line.label.replace(line.undated, "").split()) if line.undated in line.label else line.label
