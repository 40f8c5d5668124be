"""Invents a table from exports.yaml or data_sets.yaml, printed as some program might have saved it."""

import datetime
import itertools
import random
import re
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from modeling_elastic.processing.records.columns import Column
from modeling_elastic.processing.records.table import read_records
from modeling_elastic.processing.text.periods import MONTHS
from modeling_elastic.training.records.wording import Unfit, load

_PERIODS = ("date", "month", "year", "month_name", "quarter")
_DAY_FORMATS = ["%Y-%m-%d"] * 6 + ["%Y-%m-%d %H:%M", "%d/%m/%Y", "%m/%d/%Y", "%d %b %Y", "%b %d, %Y"]
_YES_AND_NO = [("Yes", "No")] * 3 + [("yes", "no"), ("Y", "N"), ("True", "False"), ("TRUE", "FALSE"), *[("1", "0")] * 3]
_ROW_NUMBERS = ["Unnamed: 0", "index", "Index", "Row", "No", "S.No", "Sr No", "id", "row_num", "Serial", "_id", "Seq"]


@dataclass(eq=False)
class Described:
    """A column of exports.yaml, and once it is filled, of a table."""

    kind: str
    headers: list[str]
    keys: dict[str, str]
    header: str = ""
    cells: list[str] = field(default_factory=list)
    column: Any = None  # As the product reads it.

    def options(self, key: str) -> list[str]:
        return self.keys[key].split("|") if key in self.keys else []


@dataclass
class Export:
    nouns: list[str]  # What a row is called.
    columns: list[Described]
    is_grid: bool
    verbs: list[str]  # What happened to every row, as "surveyed". It rules out none.

    def printed(self, without: Described | None = None) -> list[list[str]]:
        columns = ([one.header, *one.cells] for one in self.columns if one is not without)
        return [list(row) for row in zip(*columns, strict=True)]

    def of_kind(self, *kinds: str) -> list[Described]:
        return [one for one in self.columns if one.kind in kinds]


@cache
def values_of(name: str) -> list[str]:
    """A list of values.yaml, or one that is written out."""
    return [value.strip('"') for value in (name if ", " in name else load("values")[name]).split(", ")]


def invent_value(source: str, rng: random.Random) -> str:
    parts = {
        "person": ("first_name", "last_name"),
        "company": ("brand", "trade"),
        "title": ("title_word", "title_noun"),
    }
    return " ".join(rng.choice(values_of(part)) for part in parts.get(source, (source,)))


def invent_export(rng: random.Random) -> Export:
    is_public = rng.random() < 0.5
    schema = rng.choice(load("data_sets") if is_public else load("exports")["exports"])
    columns, is_grid = [_described(line) for line in schema["columns"]], bool(schema.get("grid"))
    nouns = schema.get("rows", "row|record|entry").split("|")
    for one in columns if is_public else ():
        one.keys["oblique"] = ""
    if not is_grid:
        kept = rng.sample(columns, min(len(columns), rng.randint(8, 20) if is_public else rng.randint(5, 9)))
        columns = [one for one in columns if one in kept]
        if rng.random() < 0.15 and not is_public:
            columns = [_odd(rng, one.kind) if one.kind in ("group", "amount", "level") else one for one in columns]
        extra = rng.choices([0, 1, 3, rng.randint(8, 22)], [65, 20, 10, 5])[0]
        columns += [_odd(rng, rng.choice(["group", "amount", "level"])) for _ in range(extra)]
        if rng.random() < 0.4:
            rng.shuffle(columns)
    style = rng.choices(["plain", "snake", "camel", "pascal", "lower", "upper"], [50, 22, 5, 12, 7, 4])[0]
    for one in columns:
        one.header = _styled(rng.choice(one.headers), style)
    if len({one.header.casefold() for one in columns}) < len(columns):
        raise Unfit
    size = _fill_grid(columns, rng) if is_grid else rng.randint(15, 26)
    start = datetime.date(rng.randint(2018, 2025), 1, 1)
    days = sorted(rng.sample(range(rng.choice([120, 364, 364, 364, 729, 729])), size))[:: rng.choice([1, 1, -1])]
    dates, day_format = [start + datetime.timedelta(day) for day in days], rng.choice(_DAY_FORMATS)
    for one in columns:
        if not one.cells and one.kind == "date":
            one.cells = [date.strftime(day_format) for date in dates]
            dates = [date + datetime.timedelta(rng.randint(1, 20)) for date in dates]
        one.cells = one.cells or _cells(one, size, rng)
        if "gaps" in one.keys or (one.kind in ("level", "group") and not is_grid and rng.random() < 0.08):
            one.cells = [cell * (rng.random() > 0.2) for cell in one.cells]
    columns = _with_numbering(columns, size, style, rng)
    export = Export(nouns, columns, is_grid, schema.get("seen", "recorded|listed").split("|"))
    records = read_records({"rows": export.printed(), "header_rows": 1})  # type: ignore[typeddict-item]
    if records is None or records.size != size:
        raise Unfit
    for one, column in zip(columns, records.columns, strict=True):
        one.column = column
        if not _is_read_as_meant(one.kind, column):
            raise Unfit
    return export


def _with_numbering(columns: list[Described], size: int, style: str, rng: random.Random) -> list[Described]:
    """Adds columns that no question is about: the rows' numbers, and an id beside a name."""
    columns, named = [*columns], [one for one in columns if one.kind in ("name", "group")]
    taken = {one.header.casefold() for one in columns}
    if named and rng.random() < 0.25:
        one = rng.choice(named)
        values = list(dict.fromkeys(one.cells))
        codes = dict(zip(values, rng.sample(range(2, rng.choice([60, 900])), len(values)), strict=True))
        header = _styled(f"{one.header.removesuffix(' Name')} {rng.choice(['ID', 'Id', 'Code', 'No'])}", style)
        if header.casefold() not in taken:
            cells = [str(codes[cell]) for cell in one.cells]
            columns.insert(columns.index(one), Described("numbering", [header], {}, header, cells))
    if rng.random() < 0.25 and (header := rng.choice(_ROW_NUMBERS)).casefold() not in taken:
        first = rng.randrange(2)
        columns.insert(0, Described("numbering", [header], {}, header, [str(first + at) for at in range(size)]))
    return columns


def _is_read_as_meant(kind: str, column: Column) -> bool:
    if kind in ("amount", "level"):
        return column.kind == "number" and not column.grain and not column.flags
    return bool(column.grain) if kind in _PERIODS else bool(column.flags) if kind == "flag" else column.distinct > 1


def _described(line: str) -> Described:
    first, *rest = load("exports")["common"].get(line, line).split("; ")
    kind, headers = first.split(" ", 1)
    return Described(kind, headers.split("|"), {key: value for key, _, value in (one.partition("=") for one in rest)})


def _odd(rng: random.Random, kind: str) -> Described:
    if kind == "group":
        source = rng.choice(["brand", "last_name", "title_noun", "title_word", "colour", "species", "odd_group"])
        return Described(kind, [invent_value("odd_group", rng).title()], {"of": source, "by": "in|for|from", "adj": ""})
    prefix = invent_value(rng.choice(["odd_prefix", "odd_name"]), rng) if rng.random() < 0.45 else ""
    suffix = rng.choice(["score", "rate", "level", "index"]) * (kind == "level")
    name = f"{prefix} {invent_value('odd_name', rng)} {suffix}"
    return Described(kind, [name.strip().title()], {"in": rng.choice(["0-9", "1-90", "0.5-70.0", "100-90000"])})


def _styled(header: str, style: str) -> str:
    words = re.findall(r"[A-Za-z0-9]+", header.replace("%", " pct").replace("#", " no"))
    if style == "plain" or header.endswith("?"):
        return header
    if style in ("camel", "pascal"):
        joined = "".join(word[0].upper() + word[1:] for word in words)
        return joined if style == "pascal" else words[0].lower() + joined[len(words[0]) :]
    return {"snake": "_".join(words).lower(), "lower": header.lower(), "upper": "_".join(words).upper()}[style]


def _fill_grid(columns: list[Described], rng: random.Random) -> int:
    """A row for each combination of periods and groups."""
    axes = [one for one in columns if one.kind in (*_PERIODS, "group")]
    year, length = rng.randint(2015, 2023), {1: rng.randint(18, 30), 2: rng.randint(5, 8), 3: 3}[len(axes)]
    month_format = rng.choice(["%Y-%m", "%Y-%m", "%b %Y", "%b-%y", "%B %Y"])
    step, is_long, has_months = rng.choice([1, 7]), rng.random() < 0.5, any(one.kind == "month_name" for one in axes)
    first = rng.choice([0, 0, 9])
    months = [datetime.date(year + at // 12, at % 12 + 1, 1) for at in range(first, first + length)]
    choices = {
        "year": [str(year + at) for at in range(2 if has_months else length)],
        "month": [month.strftime(month_format) for month in months],
        "month_name": [name.title()[: None if is_long else 3] for name in MONTHS],
        "quarter": ["Q1", "Q2", "Q3", "Q4"],
        "date": [str(datetime.date(year, 1, 20) + datetime.timedelta(step * at)) for at in range(length)],
    }
    lists = [choices.get(one.kind) or _some_values(one, 3 if len(axes) == 3 or has_months else 4, rng) for one in axes]
    for one, cells in zip(axes, zip(*itertools.product(*lists), strict=True), strict=True):
        one.cells = list(cells)
    return len(axes[0].cells)


def _some_values(one: Described, count: int, rng: random.Random) -> list[str]:
    return list(dict.fromkeys(invent_value(one.keys["of"], rng) for _ in range(3 * count)))[:count]


def _cells(one: Described, size: int, rng: random.Random) -> list[str]:
    if one.kind == "id":
        pattern = rng.choice(["{}", "{}", "{:06}", one.header[:2].upper() + "-{}", one.header[0].upper() + "{:05}"])
        return [
            pattern.format(number) for number in sorted(rng.sample(range(rng.choice([100, 2200, 10400]), 13000), size))
        ]
    if one.kind == "name":
        names = _some_values(one, size, rng)
        if len(names) < size:
            raise Unfit
        return names
    if one.kind == "group":
        values = _some_values(one, rng.choice([3, 4, 5, 6, 16 if one.keys["of"] in ("person", "company") else 8]), rng)
        return rng.choices(values, k=size)
    if one.kind == "text":
        subjects, notes = _some_values(one, 5, rng), values_of(f"{one.keys['of']}_note")
        case: Any = rng.choice([str.strip, str.upper, str.capitalize])
        return [case(f"{rng.choice(subjects)} {rng.choice(notes)}") for _ in range(size)]
    if one.kind == "flag":
        return rng.choices(rng.choice(_YES_AND_NO), k=size)
    if one.kind == "year":
        first = rng.choice([rng.randint(1975, 2016), rng.randint(2010, 2017)])
        return [str(first + rng.randrange(9)) for _ in range(size)]
    return _numbers(one, size, rng)


def _numbers(one: Described, size: int, rng: random.Random) -> list[str]:
    low, high = re.findall(r"(?:^-)?[\d.]+", one.keys["in"])
    decimals, unit = len(high.partition(".")[2]), one.keys.get("unit")
    pattern = f"{{:.{decimals}f}}"
    if unit == "money" and rng.random() < 0.25:
        pattern = f"{rng.choice('$$£€')}{{:,.{decimals}f}}"
    scale = 1.0
    if unit == "percent":
        pattern, scale = rng.choice([(pattern, 1.0), (f"{pattern}%", 1.0), ("{:.2f}", 0.01)])
    return [pattern.format(rng.uniform(float(low), float(high)) * scale) for _ in range(size)]
