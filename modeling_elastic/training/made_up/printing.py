"""Prints an invented grid as a table, as running text, or as both."""

import itertools
import random
import re
from collections.abc import Callable, Sequence

from modeling_elastic.processing.tables.headers import clean_label
from modeling_elastic.training.made_up.grid import ALL, Axis, Grid, Label, Page, Place, literal
from modeling_elastic.training.made_up.vocabulary import expand, listed, plural, read_words
from modeling_elastic.training.made_up.wording import Speaker, as_statement

MONEY = ("money", "net", "price")
CASES: list[Callable[[str], str]] = [str, str.title, str.lower, str.upper]


class Printer:
    """One page's house style."""

    def __init__(self, grid: Grid, rng: random.Random) -> None:
        self.grid, self.rng = grid, rng
        self.currency = rng.choice("$$$€£")
        self.currency_in_cells = rng.random() < 0.35
        self.separator = rng.choice([",", ",", ""])
        self.brackets = rng.random() < 0.5
        self.units_in_labels = rng.random() < 0.6
        self.scale = rng.choice(["", "", "", " million", " million", " billion", " thousand"])
        self.case = rng.choices(CASES, weights=[70, 10, 15, 5])[0]
        self.snake_case = rng.random() < 0.06

    def as_table(self) -> Page:
        grid, rng = self.grid, self.rng
        axes = [axis for axis in grid.labels if grid.size(axis) > 1]
        sentences = []
        metrics = list(range(grid.size("metric")))
        if "entity" in axes and "period" in axes and (len(axes) == 3 or len(grid.cells) <= 9 and rng.random() < 0.15):
            table = self._long_table()
        else:
            if len(metrics) > 2 and len(grid.cells) <= 3 * len(metrics) and rng.random() < 0.12:
                sentences = self._sentences([metrics.pop()])
            table = self._cross_table(axes or ["metric"], metrics, sentences)
        if rng.random() < 0.12:
            sentences.append(self._aside())
        return Page(grid, table, "\n".join(sentences))

    def as_text(self) -> Page:
        sentences = self._sentences(range(self.grid.size("metric")))
        if len(sentences) < 4 and self.rng.random() < 0.3:
            sentences.insert(self.rng.randint(0, len(sentences)), self._aside())
        return Page(self.grid, [], " ".join(sentences))

    def _cross_table(self, axes: list[Axis], metrics: list[int], sentences: list[str]) -> list[list[str]]:
        grid, rng = self.grid, self.rng
        if len(axes) == 1:
            down = axes[0]
            across: Axis = "period" if down == "metric" or (down == "entity" and grid.size("period")) else "metric"
        else:
            down, across = sorted(axes, key=lambda axis: grid.size(axis) * rng.uniform(1, 2.2), reverse=True)
            if set(axes) == {"metric", "entity"} and rng.random() < 0.7:
                down, across = "entity", "metric"
        rows, columns = (metrics if axis == "metric" else self._order(axis) for axis in (down, across))
        self._add_total(down, rows, 0.3)
        if ALL not in rows:
            self._add_total(across, columns, 0.15)

        corner = self._corner(down)
        title = []
        if "metric" not in (down, across):
            heading, choice = self._label("metric", 0), rng.random()
            if choice < 0.35:
                corner = heading
            elif choice < 0.55:
                title = [[f"{heading} by {grid.nouns[down]}"] + [""] * len(columns)]
            elif choice < 0.7:
                sentences.append(f"The table shows {grid.labels['metric'][0].names[0]} by {grid.nouns[down]}.")
            else:
                grid.absent["metric"] = []  # nothing says what the numbers are, so they are whatever is asked

        headers = [self._label(across, column) for column in columns]
        table = [*title, [corner, *headers]]
        for row in rows:
            label = self._label(down, row)
            places = [Place().moved(down, row).moved(across, column) for column in columns]
            table.append([label, *map(self._cell, places)])
            if row != ALL and len(columns) > 1:
                grid.series[places[0].moved(across, ALL)] = clean_label(label)
        for column, header in zip(columns, headers, strict=True):
            if column != ALL:
                grid.series[Place().moved(across, column).moved(down, ALL)] = clean_label(header)
        if (down, across) == ("entity", "metric") and rng.random() < 0.15:
            self._add_text_column(table, has_total=ALL in rows)
        return table

    def _add_text_column(self, table: list[list[str]], has_total: bool) -> None:
        """A column that no question is about, as exports often have."""
        header, listing = self.rng.choice(list(read_words("domains")["text_columns"].items()))
        texts = [header, *(expand(listing, self.rng) for _ in table[1:])]
        position = 1 if has_total else self.rng.choice([0, 1, 1, len(table[0])])
        for cells, text in zip(table, [*texts[:-1], ""] if has_total else texts, strict=True):
            cells.insert(position, text)

    def _long_table(self) -> list[list[str]]:
        """One row for each entity and period."""
        grid = self.grid
        first, second = self.rng.sample(list[Axis](["entity", "period"]), 2)
        metrics = range(grid.size("metric"))
        headers = [self._label("metric", metric) for metric in metrics]
        table = [[grid.nouns[first].title(), grid.nouns[second].title(), *headers]]
        for one, other in itertools.product(self._order(first), self._order(second)):
            place = Place().moved(first, one).moved(second, other)
            cells = [self._cell(place.moved("metric", metric)) for metric in metrics]
            table.append([self._label(first, one), self._label(second, other), *cells])
        grid.series.update({Place(metric, ALL, ALL): clean_label(header) for metric, header in enumerate(headers)})
        return table

    def _order(self, axis: Axis) -> list[int]:
        indexes = list(range(self.grid.size(axis) or 1))
        newest_first = 0.5 if self.grid.nouns.get("period") == "year" else 0.15
        return indexes[::-1] if axis == "period" and self.rng.random() < newest_first else indexes

    def _add_total(self, axis: Axis, indexes: list[int], chance: float) -> None:
        grid = self.grid
        if axis == "metric" or len(indexes) < 2 or (axis == "period" and grid.nouns["period"] == "year"):
            return
        if self.rng.random() < chance and all(metric.adds_up for metric in grid.labels["metric"]):
            indexes.append(ALL)
            for place in [place for place in grid.cells if getattr(place, axis) == 0]:
                total = sum(grid.cells[part].value for part in grid.along(axis, place))
                grid.cells[place.moved(axis, ALL)] = literal(round(total, 2))

    def _corner(self, down: Axis) -> str:
        if down != "metric":
            return self.case(self.grid.nouns[down].title()) if self.rng.random() < 0.85 else ""
        if self.scale and self.grid.labels["metric"][0].kind == "money" and self.rng.random() < 0.6:
            return self.rng.choice(["(in{}s)", "In{}s", self.currency + "{}"]).format(self.scale)
        return self.rng.choice(["", "", "Item", "Metric", "Measure"])

    def _label(self, axis: Axis, index: int) -> str:
        if index == ALL:
            nouns = plural(self.grid.nouns[axis])
            return self.rng.choice(["Total", "Total", "Total", "TOTAL", "Grand total", f"Total, all {nouns}"])
        if not self.grid.size(axis):
            return self.rng.choice(["Value", "Amount", "Figure"])
        label = self.grid.labels[axis][index]
        if axis == "period":
            return label.text
        if axis == "entity":
            return self.case(label.text)
        unit = self.currency if label.kind in MONEY and not self.currency_in_cells else label.unit
        if self.snake_case:
            return re.sub(r"\W+", "_", f"{label.text} {label.unit}".lower()).strip("_")
        return self.case(label.text) + (f" ({unit})" if unit and self.units_in_labels else "")

    def _digits(self, place: Place) -> tuple[Label, str, bool]:
        """A cell's metric, its digits as printed, and whether it is negative."""
        operand = self.grid.cells[place].operand
        whole, point, decimals = operand.strip("-%").partition(".")
        metric = self.grid.labels["metric"][place.metric]
        if point and metric.kind == "price":
            decimals = decimals.ljust(2, "0")
        digits = f"{int(whole):{self.separator}}{point}{decimals}" + "%" * operand.endswith("%")
        return metric, digits, operand.startswith("-")

    def _cell(self, place: Place) -> str:
        metric, digits, negative = self._digits(place)
        currency = self.currency if metric.kind in MONEY and self.currency_in_cells else ""
        if negative and self.brackets and metric.kind == "net":
            return f"{currency}({digits})"
        return "-" * negative + currency + digits

    def _spoken(self, place: Place) -> str:
        metric, digits, negative = self._digits(place)
        if metric.kind in MONEY:
            return "-" * negative + self.currency + digits + self.scale * (metric.kind != "price")
        return f"{'-' * negative}{digits} {metric.unit}".strip()

    def _sentences(self, metrics: Sequence[int]) -> list[str]:
        grid = self.grid
        if any(len(self._digits(place)[1]) >= 6 for place in grid.cells):
            self.scale = ""
        axis: Axis = "period" if grid.size("period") > 1 else "entity"
        starts = [place for place in grid.cells if place.metric in metrics and getattr(place, axis) == 0]
        one_by_one = len(starts) * grid.size(axis) <= 4 and self.rng.random() < 0.35
        if one_by_one or grid.size(axis) < 2:
            return [self._one(place) for place in grid.cells if place.metric in metrics]
        return [self._several(axis, start) for start in starts]

    def _one(self, place: Place) -> str:
        speaker = Speaker(self.grid, self.rng, place, terse=False)
        value = self._spoken(place)
        return speaker.state("one", v=value, did=as_statement(speaker.how(), value))

    def _several(self, axis: Axis, start: Place) -> str:
        grid, rng = self.grid, self.rng
        order = self._order(axis)
        speaker = Speaker(grid, rng, start, axis, order, terse=False)
        places = grid.along(axis, start)
        if axis == "period" and grid.timed and len(places) == 2 and rng.random() < 0.7:
            old, new = map(self._spoken, places)
            rose = grid.cells[places[1]].value > grid.cells[places[0]].value
            moved = rng.choice(["rose", "increased", "grew"] if rose else ["fell", "decreased", "declined"])
            did = as_statement(speaker.how(), new)
            direction = "up" if rose else "down"
            return speaker.state("two_periods", v_old=old, v_new=new, moved=moved, direction=direction, did=did)
        values = [self._spoken(places[index]) for index in order]
        pairs = [f"{value} {speaker.scope(axis, index)}" for value, index in zip(values, order, strict=True)]
        return speaker.state("several", values=listed(values), pairs=listed(pairs))

    def _aside(self) -> str:
        taken = {abs(term.value) for term in self.grid.cells.values()}
        number = self.rng.choice([n for n in range(3, 90) if n not in taken])
        return Speaker(self.grid, self.rng, Place()).state("aside", n=str(number))
