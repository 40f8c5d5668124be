"""The kinds of question: each picks its cells, writes its program and has it put into words."""

import random
from collections.abc import Callable, Sequence
from functools import reduce

from modeling_elastic.processing.programs.program import Step
from modeling_elastic.training.made_up.grid import ALL, Axis, Grid, Label, Place, Term, literal
from modeling_elastic.training.made_up.wording import DoesNotFit, Speaker

MAX_NAMED_CELLS = 6
FUNCTIONS: dict[str, Callable[[Sequence[float]], float]] = {
    "lookup": lambda values: values[0],
    "add": sum,
    "subtract": lambda values: values[0] - values[1],
    "multiply": lambda values: values[0] * values[1],
    "divide": lambda values: values[0] / values[1],
    "greater": lambda values: values[0] > values[1],
    "sum": sum,
    "average": lambda values: sum(values) / len(values),
    "biggest": max,
    "smallest": min,
}
TABLE_OPERATORS = {"sum": "table_sum", "average": "table_average", "biggest": "table_max", "smallest": "table_min"}


def require(condition: object) -> None:
    if not condition:
        raise DoesNotFit


class Draft:
    """One question about a random place in a grid. Each public method writes one kind, and returns its text."""

    def __init__(self, grid: Grid, rng: random.Random) -> None:
        self.grid, self.rng = grid, rng
        self.place = Place(*(rng.randrange(grid.size(axis) or 1) for axis in ("metric", "entity", "period")))
        self.metric = grid.labels["metric"][self.place.metric]
        self.speaker = Speaker(grid, rng, self.place)
        self.implied: list[Label] = []  # labels that the question needs without naming them
        self.steps: list[Step] = []
        self.value = 0.0

    def lookup(self) -> str:
        self._step("lookup", self._cell(self.place))
        return self.speaker.ask("lookup")

    def change(self) -> str:
        return self._over_time("change")

    def growth(self) -> str:
        require(self.metric.kind not in ("percent", "degrees"))
        return self._over_time("growth")

    def difference(self) -> str:
        axis, (first, second) = self._choose(2)
        kind = self.rng.choice(["difference", "difference", "more", "more", "more", "fewer"])
        if kind == "difference" and axis == "period":
            require(not self.grid.timed)  # between periods it is a change, whichever is named first
        if kind != "difference":
            require((first.value > second.value) == (kind == "more"))
        larger, smaller = (second, first) if kind == "fewer" else (first, second)
        gap = self._step("subtract", larger, smaller)
        if kind != "difference" and self.metric.kind != "percent" and self.rng.random() < 0.15:
            self._divide(gap, second)
            kind = f"percent_{kind}"
        return self.speaker.ask(kind)

    def ratio(self) -> str:
        axis, (first, second) = self._choose(2)
        self._divide(first, second)
        is_part = axis == "metric" and first.value < second.value and self.rng.random() < 0.7
        return self.speaker.ask("part_of" if is_part else "ratio")

    def comparison(self) -> str:
        axis, terms = self._choose(2)
        upwards = self.rng.random() < 0.7
        if axis == "period" and self.grid.timed and self.rng.random() < 0.4:
            old, new = terms if self.speaker.indexes[0] < self.speaker.indexes[1] else terms[::-1]
            self._step("greater", *((new, old) if upwards else (old, new)))
            return self.speaker.ask("rose" if upwards else "fell")
        self._step("greater", *(terms if upwards else terms[::-1]))
        return self.speaker.ask("greater" if upwards else "less")

    def of_named(self) -> str:
        operation = self._operation(weights=[60, 22, 10, 8])
        axis, terms = self._choose(self.rng.choice([2, 2, 2, 3, 3, 4]))
        require(axis != "metric" or operation == "sum")
        self._combine(operation, terms)
        return self.speaker.ask(f"{operation}_named")

    def of_range(self) -> str:
        count = self.grid.size("period")
        require(self.grid.timed and count >= 3)
        operation = self._operation(weights=[35, 35, 15, 15])
        length = self.rng.randint(3, min(count, MAX_NAMED_CELLS))
        first = self.rng.randint(0, count - length)
        indexes = range(first, first + length)
        if length == count:
            total = self._aggregate(operation, "period", self.place)
            if not self.steps:
                self._step("lookup", total)
        else:
            self._combine(operation, [self._cell(self.place.moved("period", index)) for index in indexes])
        return self._speak("period", indexes).ask(f"{operation}_range")

    def of_all(self) -> str:
        operation = self._operation(weights=[32, 28, 21, 19])
        axis = self._whole_axis()
        if (everything := Place(self.place.metric, ALL, ALL)) in self.grid.series and self.rng.random() < 0.3:
            cells = [term.value for place, term in self.grid.cells.items() if place.metric == everything.metric]
            self._series(operation, self.grid.series[everything], cells)
            self.place = everything
            return self._speak("entity").ask(f"{operation}_all", noun=None)
        if operation == "biggest" and self.rng.random() < 0.15:
            self._step("subtract", *(self._aggregate(end, axis, self.place) for end in ("biggest", "smallest")))
            return self._speak(axis).ask("spread")
        total = self._aggregate(operation, axis, self.place)
        if not self.steps:
            self._step("lookup", total)
        return self._speak(axis).ask(f"{operation}_all")

    def share(self) -> str:
        axis = self._whole_axis()
        require(self.metric.adds_up and (axis == "entity" or self.grid.nouns[axis] != "year"))
        require(all(self._cell(place).value > 0 for place in self.grid.along(axis, self.place)))
        count = 2 if self.grid.size(axis) > 3 and self.rng.random() < 0.12 else 1
        indexes = self.rng.sample(range(self.grid.size(axis)), count)
        part = self._combine("sum", [self._cell(self.place.moved(axis, index)) for index in indexes])
        total = self._aggregate("sum", axis, self.place)
        speaker = self._speak(axis, indexes)
        if count == 2:
            names = " and ".join(speaker.name(axis, index) for index in indexes)
            self._divide(part, total)
            return speaker.ask("share", a=names, xa=None)
        if self.rng.random() < 0.06:
            self._step("subtract", total, part)
            return speaker.ask("rest")
        self._divide(part, total)
        return speaker.ask("share")

    def relation(self) -> str:
        """A figure with a name of its own, such as a margin, or its change."""
        grid, rng = self.grid, self.rng
        metrics = grid.labels["metric"]
        index_of = {metric.key: index for index, metric in enumerate(metrics)}
        printed = {name.lower() for metric in metrics for name in metric.names}
        usable = [r for r in grid.relations if r.first in index_of and r.second in index_of]
        # What the table prints, or lets one compute directly, is not computed the long way.
        usable = [r for r in usable if not printed & {name.lower() for name in r.names}]
        usable = [
            r for r in usable if r.sign != "~" or not any(o.sign == "/" and o.names[0] == r.names[0] for o in usable)
        ]
        require(usable)
        relation = rng.choice(usable)
        pair = index_of[relation.first], index_of[relation.second]
        self.implied = [metrics[index] for index in pair]

        def compute(place: Place) -> Term:
            first, second = (self._cell(place.moved("metric", index)) for index in pair)
            if relation.sign in "/~":
                part = first if relation.sign == "/" else self._step("subtract", first, second)
                return self._divide(part, second if relation.sign == "/" else first)
            return self._step({"+": "add", "-": "subtract", "*": "multiply"}[relation.sign], first, second)

        figure = Label(relation.names[0], relation.names, clauses=relation.clauses)
        if grid.timed and grid.size("period") > 1 and rng.random() < 0.12:
            old, new = sorted(rng.sample(range(grid.size("period")), 2))
            self._step("subtract", *(compute(self.place.moved("period", index)) for index in (new, old)))
            self._speak("period", [old, new]).metric = figure
            return self.speaker.ask("change", periods="<span>")
        compute(self.place)
        self.speaker.metric = figure
        return self.speaker.ask("relation")

    def of_two_metrics(self) -> str:
        """One metric per unit of another, or times another."""
        metrics = self.grid.labels["metric"]
        require(len(metrics) > 1)
        indexes = self.rng.sample(range(len(metrics)), 2)
        first, second = (self._cell(self.place.moved("metric", index)) for index in indexes)
        kinds = [metrics[index].kind for index in indexes]
        if sorted(kinds) == ["count", "price"]:
            self._step("multiply", first, second)
            return self._speak("metric", indexes).ask("product")
        require(metrics[indexes[0]].adds_up and kinds[1] == "count")
        self._divide(first, second)
        return self._speak("metric", indexes).ask("per")

    def what_if(self) -> str:
        """A question that brings a number of its own."""
        cell = self._cell(self.place)
        number = self.rng.choice([2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50])
        require(self.metric.kind != "percent" and all(term.value != number for term in self.grid.cells.values()))
        if self.metric.key in ("Price", "Unit price") and self.grid.size("entity"):
            self._step("multiply", cell, literal(number))
            self.implied = [self.metric]
            return self._speak("entity", [self.place.entity]).ask("times", n=str(number))
        kind = self.rng.choice(["raised", "lowered", "percent_of"])
        part = self._step("multiply", cell, literal(number, percent=True))
        if kind != "percent_of":
            self._step("add" if kind == "raised" else "subtract", cell, part)
        return self.speaker.ask(kind, n=f"{number}%")

    def no_number(self) -> str:
        if self.grid.size("entity"):
            return self.speaker.ask("no_number", a=self.speaker.name("entity", self.place.entity))
        return self.speaker.ask("no_number", a=None)

    def _over_time(self, kind: str) -> str:
        grid, rng = self.grid, self.rng
        count = grid.size("period")
        require(grid.timed and count > 1)
        if grid.size("entity") > 1 and "entity" in grid.whole_axes and self.metric.adds_up and rng.random() < 0.15:
            self.place = self.place.moved("entity", ALL)
        choice = rng.random()
        if choice < 0.62:
            indexes, periods = sorted(rng.sample(range(count), 2)), "<span>"
        elif choice < 0.86:
            later = rng.randrange(1, count)
            indexes, periods = [later - 1, later], "[in|in|in|for|during] {new} <prior>"
        elif choice < 0.89:
            indexes, periods = [rng.randrange(count - 1), count - 1], "since {old}"
        elif choice < 0.93 or count > 3:
            indexes, periods = [0, count - 1], "<whole>"
        else:
            indexes, periods = [count - 2, count - 1], "<prior>"
        new, old = (self._cell(self.place.moved("period", index)) for index in reversed(indexes))
        direction = "" if rng.random() < 0.45 else "_up" if new.value > old.value else "_down"
        gap = self._step("subtract", *((old, new) if direction == "_down" else (new, old)))
        if kind == "growth":
            self._divide(gap, old)
        return self._speak("period", indexes).ask(kind + direction, periods=periods)

    def _speak(self, axis: Axis, indexes: Sequence[int] = ()) -> Speaker:
        self.speaker = Speaker(self.grid, self.rng, self.place, axis, indexes)
        return self.speaker

    def _choose(self, count: int) -> tuple[Axis, list[Term]]:
        """Cells that can be set side by side, and the axis along which they lie."""
        grid = self.grid
        axes = [axis for axis in grid.labels if grid.size(axis) >= count]
        require(axes)
        axis = self.rng.choices(axes, weights=[2.5 if axis == "entity" else 1 for axis in axes])[0]
        indexes = self.rng.sample(range(grid.size(axis)), count)
        if axis == "metric":
            metrics = [grid.labels[axis][index] for index in indexes]
            require(len({(metric.kind.replace("net", "money"), metric.unit) for metric in metrics}) == 1)
            require(metrics[0].kind != "level")
            self.metric = metrics[0]
        elif axis == "period" and (count > 2 or self.rng.random() < 0.3):
            indexes.sort()
        self._speak(axis, indexes)
        return axis, [self._cell(self.place.moved(axis, index)) for index in indexes]

    def _whole_axis(self) -> Axis:
        axes = [axis for axis in self.grid.whole_axes if self.grid.size(axis) > 1]
        require(axes)
        return self.rng.choices(axes, weights=[self.grid.size(axis) - 1.5 for axis in axes])[0]

    def _operation(self, weights: list[int]) -> str:
        operation = self.rng.choices(list(TABLE_OPERATORS), weights=weights)[0]
        require(operation != "sum" or self.metric.adds_up)
        return operation

    def _cell(self, place: Place) -> Term:
        if place.entity == ALL:
            return self._aggregate("sum", "entity", place)
        require(place in self.grid.cells)
        return self.grid.cells[place]

    def _aggregate(self, operation: str, axis: Axis, place: Place) -> Term:
        """A printed total if there is one, else the whole row or column by its label, else its cells one by one."""
        whole = place.moved(axis, ALL)
        if operation == "sum" and whole in self.grid.cells:
            return self.grid.cells[whole]
        terms = [self._cell(part) for part in self.grid.along(axis, place)]
        if whole in self.grid.series:
            return self._series(operation, self.grid.series[whole], [term.value for term in terms])
        require(len(terms) <= MAX_NAMED_CELLS)
        return self._combine(operation, terms)

    def _series(self, operation: str, label: str, values: list[float]) -> Term:
        return self._append(Step(TABLE_OPERATORS[operation], (label,)), FUNCTIONS[operation](values))

    def _combine(self, operation: str, terms: list[Term]) -> Term:
        if operation in ("biggest", "smallest"):
            return self._step(operation, *terms)
        total = reduce(lambda so_far, term: self._step("add", so_far, term), terms)
        return total if operation == "sum" else self._divide(total, Term(f"const_{len(terms)}", len(terms)))

    def _divide(self, numerator: Term, denominator: Term) -> Term:
        require(denominator.value > 0)
        return self._step("divide", numerator, denominator)

    def _step(self, operator: str, *terms: Term) -> Term:
        step = Step(operator, tuple(term.operand for term in terms))
        return self._append(step, FUNCTIONS[operator]([term.value for term in terms]))

    def _append(self, step: Step, value: float) -> Term:
        self.steps.append(step)
        self.value = value
        return Term(f"#{len(self.steps) - 1}", value)


# How often each kind is tried. Those that few grids allow are tried more often than they occur.
KINDS: dict[Callable[[Draft], str], float] = {
    Draft.lookup: 9,
    Draft.change: 11,
    Draft.growth: 15,
    Draft.difference: 14,
    Draft.ratio: 5,
    Draft.comparison: 4,
    Draft.of_named: 10,
    Draft.of_range: 7,
    Draft.of_all: 17,
    Draft.share: 14,
    Draft.relation: 22,
    Draft.of_two_metrics: 5,
    Draft.what_if: 1.2,
}
