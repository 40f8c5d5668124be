"""Fills the slots of a wording and of its program with the parts of one table."""

import random
import re
from collections.abc import Sequence
from dataclasses import replace

from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.records.operands import Operand
from modeling_elastic.processing.records.sql import parts_of
from modeling_elastic.training.records.conditions import Conditions
from modeling_elastic.training.records.exports import Described, Export
from modeling_elastic.training.records.parts import (
    Part,
    column_part,
    count_part,
    number_part,
    period_part,
    row_part,
    value_part,
)
from modeling_elastic.training.records.wording import Unfit, plural, say

SLOT = re.compile(r"\{(\w+)(?:\.(\w+))?\}")
# A slot may depend on those before it.
_ORDER = (
    "main", "only", "units", "price", "s", "j", "m", "m2", "l", "x", "x2", "z", "d", "d2", "k", "who", "g", "h", "v",
    "v2", "t", "u", "p", "p2", "e", "e2", "any", "n", "f", "equal", "none", "gap", "span", "c",
)  # fmt: skip
_JUDGEMENTS = {"best": "worst", "worst": "best", "strongest": "weakest", "weakest": "strongest"}
_ANY_ROWS = ("entry", "record", "row", "case", "observation", "instance", "line")
_KEYS = {"adj": "how", "do": "does", "does": "does", "most": "more", "least": "more", "more": "more", "less": "more"}
_ADVERBS = {"month": "monthly", "quarter": "quarterly", "year": "annual", "day": "daily"}


class Scene:
    """`absent` is "value" or "period" for a question that must name one which the table lacks."""

    def __init__(self, export: Export, rng: random.Random, absent: str = "") -> None:
        self.export, self.rng, self.absent = export, rng, absent
        self.noun, self.is_terse = rng.choice(export.nouns), rng.random() < 0.25
        if export.nouns[0] != "row" and rng.random() < 0.08:
            self.noun = rng.choice(_ANY_ROWS)
        self.parts: dict[str, Part] = {}
        self.conditions: list[Part] = []

    @property
    def maker(self) -> Conditions:
        return Conditions(self.export, self.rng, [part.source for part in (*self.parts.values(), *self.conditions)])

    def bind(self, text: str, weights: Sequence[float] = (1,)) -> None:
        """Chooses a part for each slot of the text that has none, and by `weights`, a number of conditions."""
        slots = {name for name, _ in SLOT.findall(text)}
        for name in _ORDER:
            if name in slots and name not in self.parts:
                self.parts[name] = self._choose(name, text)
        if "w" in slots:
            count = self.rng.choices(range(len(weights)), weights)[0]
            if self.absent:
                maker = self.maker
                makes_text = self.export.of_kind("text") and self.rng.random() < 0.5
                lacking = (
                    maker.absent_period()
                    if self.absent == "period"
                    else (maker.contains if makes_text else maker.value)(True)
                )
                self.conditions.append(lacking)
                self.absent, count = "", count - 1
            for _ in range(count):
                self.conditions.append(self.maker.any())
            self.rng.shuffle(self.conditions)

    def words(self, template: str) -> str:
        """Conditions that can be adjectives may stand before a noun, and one may open the question."""
        rng, trailing, leading = self.rng, [], []
        measures = [self.parts[name].source for name in ("j", "m", "l", "x") if name in self.parts]
        if any(one and "bad" in one.keys for one in measures):
            template = re.sub(r"\w+", lambda word: _JUDGEMENTS.get(word[0], word[0]), template)
        if rng.random() < 0.15 and "{seen}" not in template:
            template = template.replace("{rows} {w}", "{rows} {seen} {w}")
        has_place = "{a}" in template or "{rows}" in template
        for part in self.conditions if "{w}" in template else ():
            is_leading = has_place and "adj" in part.forms and rng.random() < (0.25 if part.sort == "period" else 0.5)
            is_bare = self.is_terse and part.sort in ("value", "period") and not part.forms.get("lead")
            if is_leading:
                leading.append(part.forms["adj"])
            elif part.sort == "flag" and "{row" not in template:
                trailing.append(
                    f"for {part.forms['ones'].replace('ones', plural(self.noun))}"
                    if "adj" in part.forms
                    else f"for {plural(self.noun)} {part.forms['by']}"
                )
            else:
                trailing.append(part.forms["" if is_bare and rng.random() < 0.7 else "by"])
        if len(trailing) == 1 and rng.random() < 0.08:
            template = f"{{w}}, {template.replace('{w}', '')}"
        adjectives = " ".join(leading)
        fixed = {"a": adjectives, "w": rng.choice([" ", " ", " ", ", ", " and "]).join(trailing), "row": self.noun}
        fixed["seen"] = rng.choice(self.export.verbs) if rng.random() < 0.65 else say("<seen>", rng)
        fixed["rows"] = f"{adjectives * ('{a}' not in template)} {plural(self.noun)}"

        def fill(match: re.Match[str]) -> str:
            if match[1] in fixed:
                return plural(self.noun) if match[2] else fixed[match[1]]
            forms, form = self.parts[match[1]].forms, match[2] or ("verb" if match[1] == "c" else "")
            if form not in forms:
                raise Unfit
            return forms[form]

        return SLOT.sub(fill, template)

    def program(self, template: str) -> str:
        beside = [operand for part in self.parts.values() for operand in part.beside]
        if beside and "{w}" not in template:
            raise Unfit

        def fill(match: re.Match[str]) -> str:
            if match[1] == "years":
                return self._years()
            if match[1] == "w":
                return ", ".join([operand for part in self.conditions for operand in part.operands] + beside) or "\0"
            part = self.earlier(self.parts[match[1]], match[2]) if match[2] else self.parts[match[1]]
            joins = "both" if part.sort == "period" else "either"
            is_one = match[1] == "c" and len(part.operands) > 1 and re.search(r"share|every", template)
            return f"{joins}({', '.join(part.operands)})" if is_one else ", ".join(part.operands)

        return RECORDS.format(RECORDS.parse(re.sub(", \0|\0, |\0", "", SLOT.sub(fill, template))))

    def _years(self) -> str:
        last, first = self.parts["p"].window, self.parts["p2"].window
        if not (last and first and last.year and first.year) or last.grain != "year":
            raise Unfit
        return str(last.year - first.year)

    def earlier(self, period: Part, how: str = "before") -> Part:
        window = period.window
        if window is None or period.source is None or (how != "before" and (not window.year or window.grain == "year")):
            raise Unfit
        other = window.previous if how == "before" else window._replace(year=(window.year or 0) - 1)
        part = period_part(self.export, period.source, other, self.rng)
        if part.sort == "empty" or other.start > window.start:
            raise Unfit
        return part

    def _choose(self, name: str, text: str) -> Part:
        rng, parts, maker = self.rng, self.parts, self.maker
        tests = {"equal": maker.small_number, "none": maker.none, "gap": maker.blank, "span": maker.period_range}
        if name in tests:
            return tests[name]()
        if name in ("v", "v2", "e", "e2"):
            first, is_absent = [parts[name[0]]] if name[1:] else [], self.absent == "value" and rng.random() < 0.7
            self.absent = "" if is_absent else self.absent
            if name[0] == "e":
                return row_part(self.export, self.noun, rng, first, is_absent)
            named = parts.get("v") or parts.get("g")
            return value_part(named.source if named and named.source else maker.pick("group"), rng, first, is_absent)
        if name == "p":
            return maker.period(("month", "quarter", "year"))
        if name == "p2":
            return self._period_before(parts["p"])
        if name == "z":
            measure = (parts.get("x") or parts["m"]).source
            return number_part(measure, rng, rng.choice([1, 5, 20]) if "sum" in text else 1)  # type: ignore[arg-type]
        if name == "t" or (name == "u" and rng.random() < (0.5 if self.export.is_grid else 0.2)):
            return self._time()
        if name in ("n", "f", "c"):
            return count_part(rng) if name == "n" else maker.flag(only_yes=True) if name == "f" else maker.any()
        # A wording such as "how old" needs a column that can be said so.
        keys = {_KEYS[form] for slot, form in SLOT.findall(text) if slot == name and form in _KEYS}
        if name == "x" and keys:
            one = maker.pick("amount", "level", where=lambda one: keys <= one.keys.keys())
        else:
            one = self._column(name, maker)
        part = column_part(one, rng)
        if "named_by" in one.keys:  # A long table names its measure in a column of its own.
            columns = [other for other in self.export.columns if other.kind != "numbering"]
            value = value_part(columns[int(one.keys["named_by"])], rng)
            said = value.forms[""]
            parts[f"{name}_name"] = replace(value, sort="hidden")
            return replace(part, forms=part.forms | {"": said, "s": said}, beside=value.operands)
        return part

    def _column(self, name: str, maker: Conditions) -> Described:
        export = self.export
        money = [one for one in export.of_kind("amount") if one.keys.get("unit") == "money"]
        if name in ("units", "price"):
            if money or not export.of_kind("amount"):
                raise Unfit
            kind, unit = ("amount", ("units", "shares")) if name == "units" else ("level", ("money",))
            return maker.pick(kind, where=lambda one: one.keys.get("unit") in unit)
        if name == "main":
            largest = max(money, key=lambda one: one.column.high, default=None)
            return maker.pick("amount", where=lambda one: one is largest and one.column.low >= 0)
        if name == "only":
            if len(export.of_kind("amount", "level")) > 1:
                raise Unfit
            return maker.pick("amount", where=lambda one: "named_by" not in one.keys)
        if name == "j":
            return maker.pick("level", where=lambda one: one.keys.keys() & {"good", "bad"})
        if name == "s":
            return maker.pick("amount", where=lambda one: one.column.low < 0 and "say" not in one.keys)
        if name in ("d", "d2"):
            return maker.pick("date", where=lambda one: export.of_kind("date").index(one) == (name == "d2"))
        if name == "k":
            return maker.pick("name" if export.of_kind("name") else "id")
        if name == "who":
            return maker.pick("group", where=lambda one: one.keys["of"] in ("person", "company", "first_name"))
        kinds = {
            "m": ["amount"],
            "l": ["level"],
            "x": ["amount", "level"],
            "a": ["group", "group", "amount", "level", "date"],
        }
        return maker.pick(*kinds.get(name[0], ["group"]))

    def _time(self) -> Part:
        one = self.maker.pick("date", "month", "year", "month_name", "quarter", where=self._is_first_date)
        offered = [part for part in parts_of(one.column) for _ in range(4 if part == "month" else 1)]
        part = self.rng.choice([*offered, *[""] * (1 if one.kind == "date" else 5)])
        unit = part or one.column.grain
        said = self.rng.choice(["weekday", "day of the week", "day of week"]) if part == "weekday" else unit
        said = self.rng.choice(["day", "date"]) if unit == "day" else said
        forms = {"": said, "s": plural(said) if " " not in said else "weekdays"}
        forms |= {"ly": _ADVERBS[unit]} if unit in _ADVERBS else {}
        # The dates stay free for a coarser condition: "by month in 2024".
        return Part([str(Operand(one.header, part))], forms, one if unit == "year" or self.rng.random() < 0.5 else None)

    def _is_first_date(self, one: Described) -> bool:
        return one not in self.export.of_kind("date")[1:]

    def _period_before(self, later: Part) -> Part:
        window, one = later.window, later.source
        if window is None or one is None:
            raise Unfit
        for steps in self.rng.sample([1, 1, 1, 2, 3, 4, 5, 7, 12], 9):
            other = window
            for _ in range(steps):
                other = other.previous
            part = period_part(self.export, one, other, self.rng)
            if part.sort != "empty" and other.start < window.start and (window.year or steps < window.first):
                return part
        raise Unfit
