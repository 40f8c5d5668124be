"""Runs of periods, printed one way in a table and spoken in several."""

import random
from dataclasses import dataclass

from modeling_elastic.training.made_up.grid import Label

MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
ORDINALS = ("first", "second", "third", "fourth")


@dataclass(frozen=True)
class Timeline:
    noun: str
    shown: list[Label]
    absent: list[Label]  # just before and after those shown
    year: str = ""  # set when those shown make up a whole year


def invent_timeline(count: int, rng: random.Random) -> Timeline:
    makers = [_years, _quarters, _months, _days]
    return rng.choices(makers, weights=[55, 17, 20, 8] if count <= 6 else [20, 10, 60, 10])[0](count, rng)


def year_label(year: int, text: str) -> Label:
    return Label(text, (str(year),) * 6 + (f"fiscal {year}", f"FY{year % 100:02}", f"FY{year}", f"the year {year}"))


def _years(count: int, rng: random.Random) -> Timeline:
    first = rng.choice([rng.randint(2001, 2026), rng.randint(2019, 2026)]) - count + 1
    styles = ["FY{short:02}", "FY{year}", "FY {year}", "Fiscal {year}", "Dec 31, {year}", "31/12/{year}"]
    style = rng.choice(styles) if rng.random() < 0.3 and first >= 2000 else "{year}"

    def label(year: int) -> Label:
        text = style.format(year=year, short=year % 100)
        return year_label(year, text) if style == "{year}" else Label(text, (str(year), str(year), text))

    outside = [first - 1, first - 2, first - rng.randint(3, 9), first + count, first + count + rng.randint(1, 4)]
    return Timeline("year", [label(first + step) for step in range(count)], [label(year) for year in outside])


def _quarters(count: int, rng: random.Random) -> Timeline:
    year = rng.randint(2012, 2026)
    first = 0 if rng.random() < 0.7 else rng.randrange(4)
    one_year = first + count <= 4
    styles = ["Q{number} {year}", "Q{number} {year}", "{year} Q{number}", "Q{number} FY{short}"]
    style = rng.choice(styles + ["Q{number}"] * 5 + ["{Ordinal} quarter"] if one_year else styles)
    dated = "year" in style or "short" in style

    def label(step: int) -> Label:
        own_year, number = year + step // 4, step % 4 + 1
        ordinal = ORDINALS[number - 1]
        text = style.format(number=number, year=own_year, short=own_year % 100, Ordinal=ordinal.title())
        names = [f"Q{number}", f"Q{number}", f"the {ordinal} quarter"] if one_year and 0 <= step < 4 else []
        if dated:
            names += [f"Q{number} {own_year}", f"Q{number} {own_year}", f"the {ordinal} quarter of {own_year}"]
        return Label(text, tuple(names))

    outside = [step for step in (range(-4, 12) if dated else range(4)) if not first <= step < first + count]
    shown = [label(first + step) for step in range(count)]
    whole_year = (f"in {year}" if dated else "for the year") if one_year and count == 4 else ""
    return Timeline("quarter", shown, [label(step) for step in outside], whole_year)


def _months(count: int, rng: random.Random) -> Timeline:
    year = rng.randint(2012, 2026)
    first = 0 if rng.random() < 0.5 else rng.randint(0, 12 - count)
    style = rng.choice(
        ["{name}", "{short}"] * 3 + ["{short} {year}", "{name} {year}", "{short}-{yy}", "{year}-{number:02}"]
    )

    def label(month: int, own_year: int = year) -> Label:
        name = MONTHS[month]
        text = style.format(name=name, short=name[:3], year=own_year, yy=own_year % 100, number=month + 1)
        names = [name, name, name, name[:3]] if own_year == year else []
        return Label(text, tuple(names + [f"{name} {own_year}"] * 2 * ("y" in style)))

    absent = [label(month) for month in range(12) if not first <= month < first + count]
    if "y" in style:
        absent += [label(first, year - 1), label(first + count - 1, year + 1)]
    shown = [label(first + step) for step in range(count)]
    return Timeline("month", shown, absent, "for the year" if count == 12 else "")


def _days(count: int, rng: random.Random) -> Timeline:
    choice = rng.random()
    if choice < 0.35 and count <= 7:
        length = rng.choice([3, None])
        labels = [Label(day[:length], (day,)) for day in WEEKDAYS]
        return Timeline("day", labels[:count], labels[count:])
    if choice < 0.55:
        labels = [Label(f"Week {number}", (f"week {number}",)) for number in range(1, count + 4)]
        return Timeline("week", labels[:count], labels[count:])
    year, month, first = rng.randint(2015, 2026), rng.randrange(12), rng.randint(1, 25 - count)
    style = rng.choice(["{year}-{month:02}-{day:02}", "{day} {name} {year}", "{short} {day}", "{name} {day}, {year}"])
    name = MONTHS[month]
    labels = []
    for day in range(first, first + count + 3):
        text = style.format(year=year, month=month + 1, day=day, name=name, short=name[:3])
        labels.append(Label(text, (text, f"{name} {day}", f"{day} {name}")))
    return Timeline("day", labels[:count], labels[count:])
