"""The plain choice of cells: the best table, nearly whole, and a second if the question needs it."""

from ...text.stems import weight
from .relevance import TableView, cost, shorten

MAX_ROWS = 24  # A table with more is cut down to its best few, which is nearer to what the model was trained on.
ROWS_OF_A_LONG_TABLE = 12
MAX_COLUMNS = 13
MAX_TABLES = 2


def best_tables(views: list[TableView]) -> list[TableView]:
    """The best table, and another if a label of it names something that is asked about and that the first lacks."""
    chosen: list[TableView] = []
    words: set[str] = set()
    periods: set[tuple[int, int]] = set()
    for view in sorted(views, key=lambda view: -view.score):
        axes = (view.rows, view.columns)
        labels = (pair for axis in axes for pair in zip(axis.stems, axis.matches, strict=True))
        named = {word for label, match in labels if match.precision > 0.7 for word in label & view.stems}
        asked = {timing.span for axis in axes for timing in axis.timings if timing.asked}
        adds = any(weight(word) == 1 for word in named - words) or (named and asked - periods)
        if not chosen or (adds and len(chosen) < MAX_TABLES):
            chosen.append(view)
            words, periods = words | view.stems, periods | asked
    return chosen


def choose_cells(view: TableView, budget: int, cell_cost: int) -> None:
    table = view.table
    budget -= cost(shorten(f"{table.caption} {table.corner}"))
    room = budget // 2
    for position in view.columns.best_first()[:MAX_COLUMNS]:
        needed = cost(shorten(table.columns[position].header)) + 1
        if needed <= room or len(view.columns.chosen) < 2:
            view.columns.chosen.append(position)
            room, budget = room - needed, budget - needed
    view.columns.chosen.sort()

    ranked = view.rows.best_first()
    if len(ranked) > MAX_ROWS:
        # Shares need the total, whether or not the question names it.
        totals = [position for position in ranked if table.rows[position].is_total][-1:]
        ranked = list(dict.fromkeys([*ranked[:4], *totals, *ranked[4:ROWS_OF_A_LONG_TABLE]]))
    for position in ranked:
        budget -= cost(shorten(table.rows[position].label)) + 1 + cell_cost * len(view.columns.chosen)
        if budget < 0 and view.rows.chosen:
            break
        view.rows.chosen.append(position)
    view.rows.chosen.sort()
