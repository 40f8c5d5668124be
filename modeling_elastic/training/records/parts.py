"""The parts of a question: a column, a value, a period or a number, each with its operand and its ways to be said."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from modeling_elastic.processing.programs.program import spell_number
from modeling_elastic.processing.records.operands import Operand
from modeling_elastic.processing.records.question.period_links import link_period
from modeling_elastic.processing.records.windows import Window
from modeling_elastic.processing.text.periods import MONTHS
from modeling_elastic.processing.text.words import spoken
from modeling_elastic.training.records.exports import Described, Export, invent_value
from modeling_elastic.training.records.wording import Unfit, choose, plural

_SMALL = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_PLACES = ("", "first", "second", "third", "fourth", "fifth")
_ALSO_CALLED = {"Female": "women", "Male": "men", "F": "women|female", "M": "men|male", "United States": "the US|USA"}
_ALSO_CALLED |= {"United Kingdom": "the UK|UK", "Human Resources": "HR", "Research & Development": "R&D"}


@dataclass
class Part:
    """`forms[""]` is its plain form. A condition also has "by" (after a noun), "verb" (a predicate) and maybe "adj"."""

    operands: list[str]
    forms: dict[str, str]
    source: Described | None = None
    sort: str = ""
    window: Window | None = None
    beside: list[str] = field(default_factory=list)  # Conditions that come with it.


def column_words(one: Described, rng: random.Random) -> str:
    """Mostly its header, with or without the unit, and else another name."""
    others, draw = one.options("say"), rng.random()
    is_oblique = "oblique" in one.keys
    if others and draw < (0.65 if is_oblique else 0.36):
        return rng.choice(others)
    if draw > 0.92 and not one.header.endswith("?"):
        return one.header
    words = spoken(re.sub(r" ?(?:\(.*\)|%|\?)", "", one.header))
    words = re.sub(r" (?:pct|kg|km|mm|cm|min|sec|gbp|[chtgm]|name|kwh|mwh)$", "", words) if draw < 0.85 else words
    is_cut = 0.36 < draw < 0.42 and not is_oblique and len(words.split()) == 2 and len(words.split()[1]) > 3
    return words.split()[-1] if is_cut else words


def column_part(one: Described, rng: random.Random) -> Part:
    words = column_words(one, rng)
    forms = {"": words, "s": plural(words), "how": "how many" if _is_counted(one, words) else "how much"}
    if one.options("verb") and one.kind == "amount":
        forms["did"], forms["done"] = rng.choice(one.options("verb")).split("/")
        is_money = one.keys.get("unit") == "money"
        forms["what"] = "how much" if is_money else f"{forms['how']} {words}"
        forms["noun"] = "" if is_money else words
    if "how" in one.keys:
        forms["adj"] = rng.choice(one.options("how"))
    if "does" in one.keys:
        forms["do"] = rng.choice(one.options("does"))
        forms["does"] = re.sub(r"^\w+", lambda verb: plural(verb[0]), forms["do"])
    if "more" in one.keys:
        forms |= dict(zip(("more", "less", "most", "least"), rng.choice(one.options("more")).split("/"), strict=True))
    return Part([str(Operand(one.header))], forms, one, "column")


def _is_counted(one: Described, words: str) -> bool:
    return words.endswith(("s", "children", "people")) and one.keys.get("unit") != "money"


def count_part(rng: random.Random) -> Part:
    count = rng.choice([2, 2, 3, 3, 3, 4, 5, 5, 5, 6, 10, 10, 15, 20])
    forms = {"": _SMALL[count] if count <= 10 and rng.random() < 0.3 else str(count)}
    if count < len(_PLACES):
        forms["th"] = _PLACES[count] if rng.random() < 0.7 else f"{count}{({2: 'nd', 3: 'rd'}).get(count, 'th')}"
    return Part([str(count)], forms)


def small_number_words(value: float, rng: random.Random) -> str:
    return _SMALL[int(value)] if value in range(11) and rng.random() < 0.25 else spell_number(value)


def number_part(one: Described, rng: random.Random, factor: int = 1) -> Part:
    """A round number within the column's range. "unit" is the number with its unit, which names the column."""
    column, unit = one.column, one.keys.get("unit", "")
    value = float(f"{rng.uniform(max(column.low, 0), max(column.high, 0)) * factor:.{rng.choice([1, 2, 2])}g}")
    value = float(round(value)) if column.high % 1 == 0 == column.low % 1 and column.high > 1 else round(value, 2)
    text = spell_number(value)
    if unit == "percent" and (column.percent or rng.random() < 0.7):
        text = spell_number(value * 100 if column.high <= 1 else value) + rng.choice(["%", "%", " percent"])
    elif value >= 1000 and rng.random() < 0.6:
        text = rng.choice([f"{value:,.0f}", f"{spell_number(value / 1000)}k"])
    elif value in range(1, 11) and rng.random() < 0.25:
        text = _SMALL[int(value)]
    forms = {"": text}
    if unit == "money" and text[0].isdigit():
        forms["unit"] = f"{column.currency or '$'}{text}"
        forms[""] = rng.choice([text, forms["unit"]])
    elif unit not in ("", "percent", "money"):
        forms["unit"] = f"{text} {unit}"
    return Part([spell_number(value)], forms, one)


def value_part(one: Described, rng: random.Random, unlike: Sequence[Part] = (), is_absent: bool = False) -> Part:
    taken = {operand for part in unlike for operand in part.operands}
    values = [value for value in one.column.counts if str(Operand(one.header, "", "=", value)) not in taken]
    if not values:
        raise Unfit
    value = _absent_value(one, rng) if is_absent else rng.choice(values)
    said, name = value, column_words(one, rng)
    if value in _ALSO_CALLED and rng.random() < 0.6:
        said = rng.choice(_ALSO_CALLED[value].split("|"))
    elif one.keys["of"] in ("person", "company") and " " in value and rng.random() < 0.35:
        word = value.split()[rng.randrange(2) if one.keys["of"] == "person" else 0]
        said = word if sum(word.lower() in other.lower() for other in one.column.counts) == (not is_absent) else value
    elif "adj" in one.keys and len(value) > 3 and rng.random() < 0.5:
        said = value.lower()
    elif rng.random() < 0.08:
        said = rng.choice(["'{}'", '"{}"']).format(value)
    by = rng.choice(one.options("by") or ["for"])
    phrases = [f"{by} {said}"] * 7 + [f"{by.removesuffix(' the')} the {said} {name}"] * 2 + [f"for {name} {said}"]
    phrases += [
        choose("(where|whose|when) (the|) {1} (is|is|=|equals) {0}", rng).format(said, name),
        f"with {name} {said}",
    ]
    phrase = rng.choice(phrases if len(said) > 1 else phrases[7:])
    verbs = [f"{rng.choice(['are', 'were'])} {by} {said}"] * 2 + [f"have {name} {said}", f"have {said} as their {name}"]
    forms = {"": said if len(said) > 1 else f"{name} {said}", "by": phrase, "prep": by, "name": name}
    if "adj" in one.keys and len(said) > 1:
        forms["adj"] = said
        verbs += [f"are {said}", f"were {said}"]
    forms |= {"verb": rng.choice(verbs), "ones": f"{forms['']} ones"}
    return Part([str(Operand(one.header, "", "=", value))], forms, one, "value")


def _absent_value(one: Described, rng: random.Random) -> str:
    source = one.keys["of"] if rng.random() < 0.75 else rng.choice(["city", "brand", "country", "last_name", "product"])
    value = invent_value(source, rng)
    if any(value.lower() in other.lower() for other in one.column.counts):
        raise Unfit
    return value


def row_part(
    export: Export, noun: str, rng: random.Random, unlike: Sequence[Part] = (), is_absent: bool = False
) -> Part:
    """One row, by its name or its id."""
    keys = [part.source for part in unlike if part.source] or export.of_kind("name") * 2 + export.of_kind("id")
    if not keys:
        raise Unfit
    one = rng.choice(keys)
    cell = rng.choice(one.cells)
    if is_absent:
        cell = invent_value(one.keys["of"], rng) if one.kind == "name" else f"{cell[:-3]}{rng.randint(100, 999)}"
    operand = str(Operand(one.header, "", "=", one.column.readings.get(cell, cell)))
    if (is_absent and cell in one.cells) or any(operand in part.operands for part in unlike):
        raise Unfit
    prefixes = [noun, noun, f"{noun} #", column_words(one, rng), *[""] * (not cell.isdecimal())]
    said = cell if one.kind == "name" else f"{rng.choice(prefixes)} {cell}".replace("# ", "#").strip()
    return Part([operand], {"": said}, one, "row")


def choose_window(export: Export, rng: random.Random, grains: Sequence[str] = ()) -> tuple[Described, Window]:
    """A period that has rows, and the column that it is about."""
    periods = export.of_kind("date", "month", "year", "month_name", "quarter")
    if not periods:
        raise Unfit
    one = periods[0] if periods[0].kind == "date" and rng.random() < 0.8 else rng.choice(periods)
    at = rng.choice([at for at, cell in enumerate(one.cells) if cell])
    value = one.column.readings[one.cells[at]]
    if one.kind == "year":
        return one, Window(int(value))
    offered = {"date": ["day"] + ["month"] * 7, "quarter": []}.get(one.kind, ["month"] * 7)
    offered += ["quarter"] * 4 + ["half"] + ["year"] * (4 * one.column.dated)
    if not (offered := [grain for grain in offered if grain in (grains or offered)]):
        raise Unfit
    window, years = Window.around(value, rng.choice(offered)), [other for other in periods if other.kind == "year"]
    if not one.column.dated:
        return one, window._replace(year=int(years[0].cells[at]) if years and rng.random() < 0.8 else None)
    is_one_year = one.column.low.year == one.column.high.year
    is_bare = window.grain != "year" and rng.random() < (0.65 if is_one_year else 0.08)
    return one, window._replace(year=None) if is_bare else window


def period_part(export: Export, one: Described, window: Window, rng: random.Random) -> Part:
    columns = [one.column] if one.column.dated else [other.column for other in export.columns if other.column.grain]
    links = list(link_period(window, (), columns))
    said = window_words(window, rng)
    by = f"{'on' if window.day else rng.choice(['in', 'in', 'in', 'for', 'during'])} {said}"
    lead, dates = "", export.of_kind("date")
    if one in dates[1:] or (one.options("verb") and rng.random() < 0.3):
        lead = rng.choice([*one.options("verb"), f"with {spoken(one.header)}"]) + " "
    forms = {"": said, "by": lead + by, "lead": lead, "unit": window.grain, "ones": f"ones {lead}{by}"}
    forms |= {"verb": f"were {lead.removeprefix('who ')}{by}"} | ({} if lead or window.day else {"adj": said})
    if not links:
        raise Unfit
    return Part(
        [str(link.operand) for link in links],
        forms,
        one,
        "period" if all(one.rows for one in links) else "empty",
        window,
    )


def window_words(window: Window, rng: random.Random) -> str:
    year, month = f" {window.year}" if window.year else "", MONTHS[window.first - 1].title()
    if window.grain == "year":
        return rng.choice([year.strip()] * 12 + [f"the year{year}", f"FY{year.strip()}", f"FY{year[-2:]}"])
    if window.grain in ("quarter", "half"):
        letter, number = ("Q", window.last // 3) if window.grain == "quarter" else ("H", window.last // 6)
        spelled = f"the {_PLACES[number]} {window.grain}{' of' * bool(year)}{year}"
        return rng.choice([f"{letter}{number}{year}"] * 3 + [spelled])
    month = rng.choice([month, month, month[:3]])
    if window.day:
        return rng.choice([f"{window.day} {month}{year}", f"{month} {window.day}{',' * bool(year)}{year}", str(window)])
    return str(window) if year and rng.random() < 0.06 else f"{month}{year}"
