"""Invents a grid: its domain, its labels and its numbers."""

import itertools
import random
import string
from dataclasses import replace

from modeling_elastic.training.made_up.grid import Grid, Label, Place, literal
from modeling_elastic.training.made_up.timelines import invent_timeline
from modeling_elastic.training.made_up.vocabulary import (
    Domain,
    domains,
    in_sentence,
    labels_in,
    read_words,
    with_short_names,
)

SYLLABLES = [start + end for start in "bcdfghklmnprstvz" for end in ("a", "e", "i", "o", "u", "ar", "en", "ol", "ix")]
COMMON_NOUN_POOLS = {"goods", "foods", "expenses", "crops", "sources", "channels", "species", "holdings", "titles"}


def invent_grid(rng: random.Random, small: bool = False) -> Grid:
    """A grid of random shape; a small one has few enough numbers to be told in a few sentences."""
    domain = rng.choices(domains(), weights=[domain.weight for domain in domains()])[0]
    metric_count, entity_count, period_count = _shape(rng, small)
    noun, preposition, pool = rng.choice(domain.entities)
    metrics, absent_metrics = _metrics(domain, metric_count, rng)
    entities = _entities(pool, entity_count + 2, rng) if entity_count else []
    grid = Grid(
        labels={"metric": metrics, "entity": entities[:-2], "period": []},
        nouns={"entity": noun},
        preposition=preposition,
        relations=domain.relations,
        absent={"metric": absent_metrics, "entity": entities[-2:]},
    )
    if period_count > 1 and entity_count and rng.random() < 0.15:
        groups = labels_in(rng.choice(read_words("domains")["groups"]))
        grid.labels["period"], grid.nouns["period"], grid.timed = groups[:period_count], "group", False
    elif period_count:
        timeline = invent_timeline(period_count, rng)
        grid.labels["period"], grid.absent["period"] = timeline.shown, timeline.absent
        grid.nouns["period"], grid.year = timeline.noun, timeline.year
    _fill(grid, rng)
    return grid


def _shape(rng: random.Random, small: bool) -> tuple[int, int, int]:
    """How many metrics, entities and periods."""
    if small:
        return rng.choice(
            [(1, 0, 2), (1, 0, 3), (2, 0, 2), (2, 0, 2), (3, 0, 2), (2, 0, 0), (3, 0, 0), (3, 0, 1), (4, 0, 1)]
            + [(1, 2, 0), (1, 3, 0), (1, 4, 0), (1, 3, 1), (1, 2, 2), (2, 2, 0)]
        )
    many = rng.randint(7, 12) if rng.random() < 0.07 else rng.randint(2, 6)
    few = rng.choice([2, 2, 2, 3, 3, 4])
    shapes = {
        (min(many, 8), 0, few): 22,
        (few, 0, max(many, 3)): 12,
        (1, many, few): 21,
        (few, many, 0): 26,
        (1, max(many, 3), rng.choice([0, 0, 1])): 9,
        (1, 0, max(many, 3)): 4,
        (max(many, 3), 0, rng.choice([0, 1])): 3,
        (rng.randint(1, 2), rng.randint(2, 3), rng.randint(2, 3)): 7,
    }
    return rng.choices(list(shapes), weights=list(shapes.values()))[0]


def _metrics(domain: Domain, count: int, rng: random.Random) -> tuple[list[Label], list[Label]]:
    """The metrics shown, in the domain's order more often than not, and some that are not shown."""
    pool = rng.sample(domain.metrics, len(domain.metrics))
    if count > 1 and domain.relations and rng.random() < 0.7:
        relation = rng.choice(domain.relations)
        pool.sort(key=lambda metric: metric.key not in (relation.first, relation.second))
    elif count == 1 and rng.random() < 0.5:
        pool.sort(key=lambda metric: metric is not domain.metrics[0])
    shown = sorted(pool[:count], key=domain.metrics.index) if rng.random() < 0.6 else pool[:count]
    keys = {metric.key for metric in shown}
    taken = {name.lower() for metric in shown for name in metric.names}
    taken.update(name.lower() for r in domain.relations if {r.first, r.second} <= keys for name in r.names)
    # Another domain's money or count could pass for one that is shown, so far misses are of another kind.
    kinds = {metric.kind for metric in shown} | {"net"}
    far = [metric for metric in rng.choice(domains()).metrics if metric.kind not in kinds]
    absent = [m for m in pool[count : count + 3] + far[:2] if not taken & {name.lower() for name in m.names}]
    return [_spelled(metric, rng) for metric in shown], [_spelled(metric, rng) for metric in absent]


def _spelled(metric: Label, rng: random.Random) -> Label:
    printed = metric.text if rng.random() < 0.6 else rng.choice(metric.names)
    names = (printed, *(name for name in metric.names if name != printed))
    return replace(metric, text=printed[0].upper() + printed[1:], names=tuple(map(in_sentence, names)))


def _entities(pool: str, count: int, rng: random.Random) -> list[Label]:
    if pool == "coined" or rng.random() < 0.08:
        suffix = rng.choice(["", "", "", " Ltd", " Inc", " Group"]) if pool == "coined" else ""
        words = ["".join(rng.sample(SYLLABLES, 2)).title() for _ in range(count + 3)]
        return [Label(word + suffix, (word, word + suffix)) for word in dict.fromkeys(words)][:count]
    labels = labels_in(read_words("domains")["names"][pool])
    if pool == "numbered":
        stem = rng.choice(labels).text
        marks = string.ascii_uppercase[:count] if rng.random() < 0.7 else range(1, count + 1)
        return [Label(f"{stem} {mark}", (f"{stem} {mark}",)) for mark in marks]
    chosen = with_short_names(rng.sample(labels, min(count, len(labels))))
    if pool in COMMON_NOUN_POOLS:
        return [replace(label, names=tuple(map(in_sentence, label.names))) for label in chosen]
    return chosen


def _fill(grid: Grid, rng: random.Random) -> None:
    """Draws the numbers, all different, so that an operand tells which cell was meant."""
    used = set()
    magnitude = rng.uniform(1.5, 5)
    entities, periods = range(grid.size("entity") or 1), range(grid.size("period") or 1)
    for index, metric in enumerate(grid.labels["metric"]):
        typical, decimals = _typical_value(metric, magnitude, rng)
        sizes = [typical * rng.uniform(0.4, 1.6) for _ in entities]
        for entity, period in itertools.product(entities, periods):
            value = round(sizes[entity] * rng.uniform(0.7, 1.3), decimals)
            # A bare 2019 would read as a year.
            while value in used or value <= 0 or 1900 <= value <= 2100:
                value = round(value + rng.randint(1, 9) / 10**decimals + 200 * (1900 <= value <= 2100), decimals)
            used.add(value)
            if metric.kind in ("net", "degrees") and rng.random() < 0.18:
                value = -value
            grid.cells[Place(index, entity, period)] = literal(value, percent=metric.kind == "percent")


def _typical_value(metric: Label, magnitude: float, rng: random.Random) -> tuple[float, int]:
    """A metric's usual size, and its decimal places."""
    if metric.kind == "percent":
        return rng.uniform(4, 45), rng.choice([0, 1, 1])
    if metric.kind == "price":
        return 10 ** rng.uniform(0.3, 2.5), rng.choice([0, 2, 2])
    if metric.kind in ("level", "degrees"):
        return rng.uniform(5, 25 if metric.kind == "degrees" else 90), rng.choice([0, 1, 1])
    typical = 10 ** (magnitude + rng.uniform(-0.7, 0.5))
    return typical, 0 if metric.kind == "count" or typical > 900 else rng.choice([0, 0, 1, 2])
