"""Chooses rows from up to three tables, and of a long run of periods only those that bear on the question."""

from ...text.matching import Match, Timing
from ...text.stems import weight
from .relevance import TITLE_WORDS, Axis, TableView, cost, shorten

MAX_TABLES = 3
_MOST_COLUMNS = 10
_FEW_PERIODS = 6  # So many are all shown.
_FEW_ROWS = 12
_ROWS_IF_NAMED, _ROWS_IF_NOT, _ROWS_OF_A_FURTHER_TABLE = 8, 24, 4


def best_tables(views: list[TableView]) -> list[TableView]:
    """The best table. Then those that name something more, or hold the same row, as a budget and its actuals do."""
    ranked = sorted(views, key=lambda view: -_merit(view))
    chosen, words, periods = ranked[:1], set[str](), set[tuple[int, int]]()
    for view in ranked[:40]:
        named, asked = _named_words(view), _asked_periods(view)
        if view is not ranked[0]:
            adds = any(weight(word) == 1 for word in named - words) or bool(named and asked - periods)
            is_rival = _best_row(view) >= 0.9 * _best_row(ranked[0]) and len(asked) >= len(_asked_periods(ranked[0]))
            # Where nothing is named, the question uses other words, which only the model can place.
            is_rival = is_rival and (len(chosen) == 1 or bool(named))
            if len(chosen) == MAX_TABLES or not (
                adds or is_rival or view.recency or _nearness(view) > _nearness(*chosen)
            ):
                continue
            chosen.append(view)
        words, periods = words | named, periods | asked
    return chosen


def choose_cells(views: list[TableView], budget: int, cell_cost: int) -> None:
    wanted: list[tuple[float, TableView, int]] = []
    for view in views:
        view.columns.chosen = sorted(_columns(view.columns))
        budget -= cost(shorten(f"{view.table.sheet or ''} {view.table.caption} {view.table.corner}", TITLE_WORDS))
        budget -= sum(cost(shorten(view.columns.lines[position].label, 12)) + 1 for position in view.columns.chosen)
        wanted += [(use, view, position) for use, position in _rows(view, view is views[0], len(views) == 1)]
    for _, view, position in sorted(wanted, key=lambda one: -one[0]):
        line = view.rows.lines[position]
        is_new_section = all(view.rows.lines[other].section != line.section for other in view.rows.chosen)
        needed = cost(shorten(line.label)) + 1 + cell_cost * len(view.columns.chosen)
        needed += is_new_section * cost(shorten(line.section, 10))
        if needed <= budget or not view.rows.chosen:
            view.rows.chosen.append(position)
            budget -= needed
    for view in views:
        view.rows.chosen.sort()


def _strength(match: Match) -> float:
    return match.precision * min(1, 4 * match.recall) + 0.5 * match.recall


def _best_row(view: TableView) -> float:
    axis = view.columns if view.sheet.periods_run_down else view.rows
    return max(_strength(now) + 0.3 * _strength(then) for now, then in zip(axis.matches, axis.earlier, strict=True))


def _nearness(*views: TableView) -> float:
    return max((score for view in views for axis in view.axes for score in axis.nearness.values()), default=0.0)


def _merit(view: TableView) -> float:
    bonus = 0.5 * bool(view.table.raw.get("primary")) + 0.6 * view.recency + 0.4 * view.title.precision
    return view.score + _best_row(view) + 0.6 * bool(_asked_periods(view)) + 0.5 * _nearness(view) + bonus


def _named_words(view: TableView) -> set[str]:
    labels = (pair for axis in view.axes for pair in zip(axis.stems, axis.matches, strict=True))
    named = {word for label, match in labels if match.precision > 0.6 for word in label & view.stems}
    return named | (view.title_stems & view.stems if view.title.precision > 0.3 else set())


def _asked_periods(view: TableView) -> set[tuple[int, int]]:
    return {
        timing.span
        for axis in view.axes
        for timing in axis.timings
        if timing.same or (timing.whole_range and timing.asked)
    }


def _use_of_period(timing: Timing, is_any_asked: bool) -> float:
    if not is_any_asked:
        return max(
            timing.newest,
            0.9 * timing.whole_range,
            0.7 * timing.second_newest,
            0.6 * timing.year_before_newest,
            0.4 * timing.oldest,
        )
    near = max(timing.previous, timing.year_earlier, timing.ends)
    return max(
        timing.same,
        timing.whole_range,
        0.7 * near,
        0.35 * timing.coarser,
        0.3 * timing.following,
        0.3 * timing.between,
        0.2 * timing.newest,
    )


def _uses(axis: Axis) -> list[float]:
    is_any_asked = any(timing.asked for timing in axis.timings)
    uses = [
        match.score + 0.5 * earlier.score + 1.5 * _use_of_period(timing, is_any_asked) + 1.5 * recency
        for match, earlier, timing, recency in zip(axis.matches, axis.earlier, axis.timings, axis.recency, strict=True)
    ]
    return [use + axis.nearness.get(position, 0.0) for position, use in enumerate(uses)]


def _columns(axis: Axis) -> list[int]:
    uses = [use + 0.5 * (not timing.dated) for use, timing in zip(_uses(axis), axis.timings, strict=True)]
    ranked = sorted(range(len(uses)), key=lambda position: -uses[position])
    if sum(timing.dated for timing in axis.timings) > _FEW_PERIODS:
        ranked = ranked[:3] + [position for position in ranked[3:] if uses[position] > 0.4]
    return ranked[:_MOST_COLUMNS]


def _rows(view: TableView, is_first: bool, is_alone: bool) -> list[tuple[float, int]]:
    """The rows that are worth showing, with how much."""
    axis, uses = view.rows, _uses(view.rows)
    for position, line in enumerate(axis.lines):
        uses[position] += 0.6 * view.sections.get(line.section, Match()).score + 0.15 * line.of.is_total
    best = max(range(len(uses)), key=uses.__getitem__)
    # A share needs its total, whether or not the question names it.
    totals = [position for position, line in enumerate(axis.lines) if line.of.is_total]
    for position in {*[position for position in totals if position > best][:1], *totals[-1:]}:
        uses[position] += 0.35
    ranked = sorted(set(range(len(uses))) - axis.hidden, key=lambda at: (-uses[at], abs(at - best), at))
    is_named = uses[best] > 1.3
    if is_alone and len(ranked) <= _FEW_ROWS:
        count = _FEW_ROWS
    elif is_first or not is_named:
        count = _ROWS_IF_NAMED if is_named else _ROWS_IF_NOT
    else:
        count = _ROWS_OF_A_FURTHER_TABLE
    if sum(timing.dated for timing in axis.timings) > _FEW_ROWS and view.sheet.periods_run_down:
        ranked = ranked[:3] + [position for position in ranked[3:] if uses[position] > 0.5]
    return [(uses[position] + 0.2 * is_first, position) for position in ranked[:count]]
