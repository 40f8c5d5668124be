"""Reads a real training table as a grid, so that made-up questions can be asked of it."""

import math
import random
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from modeling_elastic.processing.tables.table import Column, Row, Table, read_table
from modeling_elastic.processing.text.periods import find_periods
from modeling_elastic.training.made_up.grid import ALL, Axis, Grid, Label, Page, Place, literal
from modeling_elastic.training.made_up.timelines import year_label
from modeling_elastic.training.made_up.vocabulary import in_sentence, with_short_names

MAX_ROWS = 14
MAX_LABEL_WORDS = 8
YEAR_HEADER = re.compile(
    r"(?:(?:for|the|as|of|at|fiscal|years?|end\w*|[a-z]{3,9}\.? \d\d?|\([^()]*\)|[$€£,]|\d{4}) ?)+", re.IGNORECASE
)


def read_page(row: Mapping[str, Any]) -> Page | None:
    """None unless years run along one side of the table or neither, and the labels tell the cells apart."""
    table = read_table({"rows": row["table"]})
    if not table.columns or not 2 <= len(table.rows) <= MAX_ROWS:
        return None
    row_years = _years([line.label for line in table.rows])
    column_years = _years([column.header for column in table.columns])
    down: Axis
    across: Axis
    if len(column_years) > 1 and not row_years:
        down, across = "metric", "period"
    elif len(row_years) > 1 and not column_years:
        down, across = "period", "metric"
    elif not any(find_periods(column.header) for column in table.columns):
        down, across = "entity", "metric"
    else:
        return None

    total = _sole_total(table) if down != "period" else None
    parts = [line for line in table.rows if line is not total]
    rows = _labels([line.label for line in parts], row_years if down == "period" else None)
    columns = _labels([column.header for column in table.columns], column_years if across == "period" else None)
    if across == "metric" and len(table.columns) == 1 and not columns:
        columns = {0: Label("", ("amount", "value"))}
    if len(rows) < 2 or not columns:
        return None
    lines = [parts[index] for index in rows]
    fields = [table.columns[index] for index in columns]
    all_rows = len(lines) == len(parts) and (total is not None or not any(line.is_total for line in parts))

    grid = Grid({"metric": [], "entity": [], "period": []}, nouns={"entity": "item", "period": "year"})
    grid.labels[down], grid.labels[across] = list(rows.values()), list(columns.values())
    _copy_cells(grid, down, across, lines, fields)
    grid.labels["metric"] = [_with_kind(grid, index) for index in range(grid.size("metric"))]
    # The rows of a real table are only known to be parts of one whole where they are years, or add up to a total.
    grid.whole_axes = ()
    if down != "metric" and all_rows and (total or down == "period"):
        grid.whole_axes = (down,)
        for index, field in enumerate(fields):
            grid.series[Place(metric=index).moved(down, ALL)] = field.header
            if total and _adds_up(table, total, field):
                grid.cells[Place(index, ALL)] = literal(total.cells[field.index].value)
    elif across == "period" and len(fields) == len(table.columns):
        grid.whole_axes = ("period",)
        grid.series.update({Place(index, period=ALL): line.label for index, line in enumerate(lines)})
    grid.series = {place: label for place, label in grid.series.items() if label}
    return Page(grid, row["table"], row.get("context") or "")


def add_absent_labels(page: Page, other: Page, rng: random.Random) -> None:
    """Borrows labels that are nowhere on the page: another table's, and years around its own."""
    text = page_text(page.table, page.context)
    foreign = other.grid.labels["entity"] or other.grid.labels["metric"]
    axis: Axis = "entity" if page.grid.size("entity") else "metric"
    page.grid.absent = {axis: [label for label in foreign if all(is_foreign(name, text) for name in label.names)]}
    if years := [int(label.names[0]) for label in page.grid.labels["period"]]:
        around = [years[0] - rng.randint(1, 4), years[0] - 1, years[-1] + 1, years[-1] + rng.randint(1, 4)]
        page.grid.absent["period"] = [year_label(year, str(year)) for year in around if str(year) not in text]


def page_text(table: Sequence[Sequence[str]], context: str) -> str:
    return " ".join([*map(" ".join, table), context]).lower()


def is_foreign(phrase: str, text: str) -> bool:
    """Whether at least half of a phrase's longer words are missing from a text, in any inflection."""
    words = re.findall(r"[a-z]{4,}", phrase.lower())
    return bool(words) and 2 * sum(word.removesuffix("s")[:5] not in text for word in words) >= len(words)


def _years(texts: list[str]) -> dict[int, int]:
    """The year of each text that says nothing but a year, by position; nothing if a year repeats."""
    periods = {index: find_periods(text) for index, text in enumerate(texts) if YEAR_HEADER.fullmatch(text)}
    years = {index: found[0].year for index, found in periods.items() if len(found) == 1 and found[0].year}
    return years if len(set(years.values())) == len(years) else {}


def _labels(texts: list[str], years: dict[int, int] | None) -> dict[int, Label]:
    """The labels that a question can name, by position."""
    if years is not None:
        return {index: year_label(years[index], texts[index]) for index in sorted(years, key=years.__getitem__)}
    names = [in_sentence(" ".join(re.sub(r"\([^()]*\)|[:*]", " ", text).split())) for text in texts]
    counts = Counter(name.lower() for name in names)
    labels = with_short_names([Label(text, (name,)) for text, name in zip(texts, names, strict=True)])
    return {
        index: label
        for index, (name, label) in enumerate(zip(names, labels, strict=True))
        if counts[name.lower()] == 1
        and len(name.split()) <= MAX_LABEL_WORDS
        and re.search("[A-Za-z]{3}", name)
        and not re.search(r"\d{3}|\d\.\d|[a-z]{16}", name)  # periods, values, and words that lost their spaces
        and name.lower() != "total"
    }


def _sole_total(table: Table) -> Row | None:
    """The last row, if it is the only total and the other rows add up to it."""
    *parts, last = table.rows
    if last.is_total and len(parts) > 1 and not any(line.is_total for line in parts):
        return last if any(_adds_up(table, last, column) for column in table.columns) else None
    return None


def _adds_up(table: Table, total: Row, column: Column) -> bool:
    cells = [line.cells.get(column.index) for line in table.rows if line is not total]
    whole = total.cells.get(column.index)
    return bool(whole and not whole.percent and math.isclose(sum(cell.value for cell in cells if cell), whole.value))


def _copy_cells(grid: Grid, down: Axis, across: Axis, lines: list[Row], fields: list[Column]) -> None:
    for row_index, line in enumerate(lines):
        for column_index, field in enumerate(fields):
            if (cell := line.cells.get(field.index)) and cell.value:
                place = Place().moved(down, row_index).moved(across, column_index)
                grid.cells[place] = literal(cell.value, cell.percent)


def _with_kind(grid: Grid, index: int) -> Label:
    label = grid.labels["metric"][index]
    if any(term.operand.endswith("%") for place, term in grid.cells.items() if place.metric == index):
        kind = "percent"
    elif re.search(r"\b(per|price|rate|ratio|average|margin|yield|life|term|high|low)\b|%", label.text.lower()):
        kind = "level"
    else:
        kind = "amount"
    return Label(label.text, label.names, kind=kind)
