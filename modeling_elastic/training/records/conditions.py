"""Invents one condition on a table's rows."""

import random
from collections.abc import Callable, Collection

from modeling_elastic.processing.programs.program import spell_number
from modeling_elastic.processing.records.operands import Operand
from modeling_elastic.processing.records.sql import can_select
from modeling_elastic.processing.records.windows import WEEKDAYS, Window
from modeling_elastic.processing.text.words import likeness, spoken
from modeling_elastic.training.records.exports import Described, Export, values_of
from modeling_elastic.training.records.parts import (
    Part,
    choose_window,
    column_part,
    column_words,
    number_part,
    period_part,
    small_number_words,
    value_part,
    window_words,
)
from modeling_elastic.training.records.wording import Unfit, say

_COMPARISONS = {
    "over": "<over> {}",
    "under": "<under> {}",
    "at_least": "(at least {0}|{0} or more|{0} or above|{0}+|>= {0}|no less than {0}|{0} and up|{0} or higher)",
    "at_most": "(at most {0}|{0} or less|{0} or below|<= {0}|no more than {0}|up to {0}|{0} or fewer|{0} or lower)",
}
_OPEN_ENDED = {
    "before": "(before|before|prior to|earlier than|any time before|ahead of) {}",
    "after": "(after|after|later than|any time after) {}",
    "since": "(since {0}|since {0}|from {0} onwards|from {0} on|in {0} or later|starting {0}|{0} onwards"
    "|from {0} onward|in or after {0}|in {0} and after|starting from {0}|since the start of {0})",
    "until": "(until {0}|up to {0}|through {0}|by the end of {0}|in {0} or earlier|up to and including {0}"
    "|in or before {0}|no later than {0}|till {0})",
}


class Conditions:
    """`used` holds the columns that the question has a use for already."""

    def __init__(self, export: Export, rng: random.Random, used: Collection[Described | None]) -> None:
        self.export, self.rng, self.used = export, rng, used

    def any(self) -> Part:
        makers: dict[Callable[[], Part], float] = {
            self.value: 44, self.period: 22, self.flag: 14, self.comparison: 13, self.two_values: 4,
            self.other_values: 5, self.open_ended: 6, self.period_range: 7, self.recent: 2, self.small_number: 7,
            self.between: 2.5, self.against_average: 1.5, self.contains: 14, self.blank: 6, self.weekday: 2,
            self.either: 1, self.two_columns: 0.8, self.sign: 0.8, self.none: 6,
        }  # fmt: skip
        for make in self.rng.choices(list(makers), list(makers.values()), k=12):
            try:
                return make()
            except Unfit:
                continue
        raise Unfit

    def pick(self, *kinds: str, where: Callable[[Described], object] = bool) -> Described:
        if not (free := [one for one in self.export.of_kind(*kinds) if one not in self.used and where(one)]):
            raise Unfit
        return self.rng.choice(free)

    def _say(self, template: str, *parts: str) -> str:
        return say(template, self.rng).format(*parts)

    def _part(self, operand: str, source: Described | None, by: str, verb: str) -> Part:
        return Part([operand], {"": by, "by": by, "verb": verb, "ones": f"ones {by}"}, source, "test")

    def value(self, is_absent: bool = False) -> Part:
        return value_part(self.pick("group"), self.rng, is_absent=is_absent)

    def two_values(self) -> Part:
        parts = [self.value()]
        one = parts[0].source
        for _ in range(self.rng.choice([1, 1, 1, 2])):
            parts.append(value_part(one, self.rng, parts))  # type: ignore[arg-type]
        *first, last = (part.forms[""] for part in parts)
        said = self._say("{0} (or|or|and|and|&|plus) {1}", ", ".join(first), last)
        by = f"{parts[0].forms['prep']} {said}"
        forms = {"": said, "by": by + self._say("( combined| together||||)"), "verb": f"are {by}", "ones": said}
        return Part([part.operands[0] for part in parts], forms, one, "values")

    def other_values(self) -> Part:
        part = self.two_values() if self.rng.random() < 0.15 else self.value()
        said, plain = part.forms[""], part.forms["verb"].removeprefix("are ").removeprefix("were ")
        by = self._say(
            "(excluding|excluding|except|other than|apart from|without|not counting|outside|ex|but not) {}", said
        )
        verb = (
            f"do not {plain}" if plain.startswith("have") else self._say("(are not|aren't|were not|weren't) {}", plain)
        )
        made = self._part(
            f"not({', '.join(part.operands)})", part.source, self.rng.choice([by, by, f"that {verb}"]), verb
        )
        made.forms |= {"adj": f"non-{said}"} if "adj" in part.forms and self.rng.random() < 0.3 else {}
        return made

    def flag(self, only_yes: bool = False) -> Part:
        one = self.pick("flag")
        affirms = only_yes or self.rng.random() < 0.7
        if not (values := [value for value, says in one.column.flags.items() if says == affirms]):
            raise Unfit
        said, name = self.rng.choice(one.options("is" if affirms else "isnt")), spoken(one.header)
        forms = {"": said, "by": f"that are {said}", "verb": self._say("(are|were) {}", said), "ones": f"{said} ones"}
        if said.startswith("who "):
            forms |= {"by": said, "verb": said[4:], "ones": f"ones {said}"}
        elif said.startswith(("with ", "without ")):
            verb = said.replace("without", self._say("(do not have|don't have|lack)")).replace("with ", "have ")
            forms |= {"by": said, "verb": verb, "ones": f"ones {said}"}
        elif said.startswith(("with", "in ", "on ", "working")):
            forms |= {"by": said, "ones": f"ones {said}"}
        elif not said.startswith("not "):
            forms["adj"] = said
        if self.rng.random() < 0.1 and not only_yes:
            value = values[0] if isinstance(values[0], str) else spell_number(values[0])
            forms = self._part(
                "", one, self._say("(where {0} is|with {0} =|with {0}) {1}", name, value), f"have {name} {value}"
            ).forms
        forms |= {"rate": self.rng.choice(one.options("rate"))} if "rate" in one.keys else {}
        return Part([str(Operand(one.header, "", "=", values[0]))], forms, one, "flag")

    def period(self, grains: Collection[str] = ()) -> Part:
        one, window = choose_window(self.export, self.rng, list(grains))
        if any(other and other.column.grain and (other is one or one.kind != "year") for other in self.used):
            raise Unfit
        return period_part(self.export, one, window, self.rng)

    def absent_period(self) -> Part:
        """A year that the table lacks, or a month of a table that has only years or no dates at all."""
        dated = [one for one in self.export.columns if one.column.grain]
        year = self.rng.randint(2012, 2026)
        month = self.rng.randint(1, 12)
        window = self.rng.choice([Window(year), Window(year), Window(year, month, month), Window(year, 4, 6)])
        if dated and all(one.kind == "year" for one in dated) and self.rng.random() < 0.5:
            window = Window(self.rng.choice([int(dated[0].column.high), None]), month, month)
        elif dated and (
            len(dated) > 1 or not dated[0].column.dated or str(year) in " ".join(map(str, dated[0].column.counts))
        ):
            raise Unfit
        elif dated and can_select(dated[0].column, window):
            return period_part(self.export, dated[0], window, self.rng)
        said = str(window).replace("-Q", " Q")
        return self._part("", None, f"in {said}", f"were in {said}")

    def open_ended(self) -> Part:
        part, operator = self.period(("year", "month", "day", "quarter")), self.rng.choice(list(_OPEN_ENDED))
        if len(part.operands) > 1:
            raise Unfit
        by = part.forms["lead"] + self._say(_OPEN_ENDED[operator], part.forms[""])
        return self._part(f"{operator}({part.operands[0]})", part.source, by, f"were {by}")

    def period_range(self) -> Part:
        last = self.period(("year", "month", "day"))
        window, one = last.window, last.source
        if window is None or one is None or len(last.operands) > 1:
            raise Unfit
        last_year = window.year
        for _ in range(self.rng.randint(1, 9 if window.day else 4)):
            window = window.previous
        if window.start > last.window.start:  # type: ignore[union-attr]
            raise Unfit
        first = period_part(self.export, one, window, self.rng)
        if self.rng.random() < 0.18:
            said = self._say("{0} (and|or) {1}", first.forms[""], last.forms[""])
            by = f"{last.forms['lead']}in {said}"
            return Part(first.operands + last.operands, {"": said, "by": by, "verb": f"were {by}", "ones": said}, one)
        start = first.forms[""]
        if window.grain == "month" and window.year == last_year and self.rng.random() < 0.5:
            start = window_words(window._replace(year=None), self.rng)  # "March to May 2024"
        by = last.forms["lead"] + self._say("<range>", start, last.forms[""])
        return self._part(f"during({first.operands[0]}, {last.operands[0]})", one, by, f"were {by}")

    def recent(self) -> Part:
        dated = self.export.of_kind("date", "month")
        if not dated or any(one and one.column.grain for one in self.used):
            raise Unfit
        grain, count = self.rng.choice(["month", "month", "quarter", "year"]), self.rng.choice([1, 1, 2, 3, 6])
        window = Window.around(dated[0].column.high, grain)
        for _ in range(count - 1):
            window = window.previous
        operand = period_part(self.export, dated[0], window, self.rng).operands[0]
        if count > 1:
            by = self._say("(in|over|for) the (last|past) {0} {1}s", str(count), grain)
            return self._part(f"since({operand})", dated[0], by, f"were {by}")
        by = self._say("(last|this|in the latest|in the most recent|for the last) {}", grain)
        by = self._say("(YTD|year to date)") if grain == "year" and self.rng.random() < 0.4 else by
        return self._part(operand, dated[0], by, f"were {by}")

    def weekday(self) -> Part:
        dates = self.export.of_kind("date")
        if not dates or dates[0] in self.used:
            raise Unfit
        days = WEEKDAYS[5:] if self.rng.random() < 0.35 else [self.rng.choice(WEEKDAYS)]
        by = self._say("(on weekends|at the weekend)" if len(days) > 1 else "(on {0}s|on a {0}|on {0})", days[0])
        operands = [str(Operand(dates[0].header, "weekday", "=", day)) for day in days]
        return Part(operands, {"": by, "by": by, "verb": f"were {by}", "ones": f"ones {by}"}, dates[0])

    def _measure(self) -> Described:
        # A question may test the very column that it adds up.
        again = [one for one in self.used if one and one.kind in ("amount", "level")]
        return again[0] if again and self.rng.random() < 0.2 else self.pick("amount", "level")

    def comparison(self) -> Part:
        one, operator = self._measure(), self.rng.choices(list(_COMPARISONS), [5, 3, 2, 1])[0]
        column, number = column_part(one, self.rng), number_part(one, self.rng)
        test, name = self._say(_COMPARISONS[operator], number.forms[""]), column.forms[""]
        ways = [(self._say("(with|with a|where the|whose|having) {}", name), f"{' is' * self.rng.randrange(2)} {test}")]
        by, verb = "".join(ways[0]), self._say("(have|had) (a|) {0} (of|) {1}", name, test)
        draw = self.rng.random()
        is_only_money = [other for other in self.export.of_kind("amount") if other.keys.get("unit") == "money"][:1] == [
            one
        ]
        if draw < 0.4 and "more" in one.keys and operator in ("over", "under"):
            by = f"{column.forms['more' if operator == 'over' else 'less']} than {number.forms['']}"
            verb = f"are {by}"
        elif draw < 0.55 and "do" in column.forms:
            verb = f"{column.forms['do']} {test}"
            by = f"that {verb}"
        elif draw < 0.6 and "unit" in number.forms and (is_only_money or one.keys["unit"] != "money"):
            test = self._say(_COMPARISONS[operator], number.forms["unit"])
            by, verb = self._say("(with|of|) {}", test), self._say("(are|were|had) {}", test)
        elif draw < 0.75 and name.endswith("s"):
            by, verb = f"with {test} {name}", self._say("(have|had) {0} {1}", test, name)
        return self._part(f"{operator}({column.operands[0]}, {number.operands[0]})", one, by, verb)

    def between(self) -> Part:
        one = self._measure()
        low, high = sorted((number_part(one, self.rng) for _ in range(2)), key=lambda part: float(part.operands[0]))
        if low.operands == high.operands:
            raise Unfit
        test = self._say(
            "(between {0} and {1}|between {0} and {1}|from {0} to {1}|in the range {0} to {1})",
            low.forms[""],
            high.forms[""],
        )
        name, operands = column_words(one, self.rng), f"{Operand(one.header)}, {low.operands[0]}, {high.operands[0]}"
        return self._part(f"between({operands})", one, f"with {name} {test}", f"have {name} {test}")

    def small_number(self) -> Part:
        one = self.pick("amount", "level", where=lambda one: 1 < one.column.high < 100 and one.column.high % 1 == 0)
        value, name = self.rng.choice(list(one.column.counts)) + (self.rng.random() < 0.2), column_words(one, self.rng)
        operand = str(Operand(one.header, "", "=", value))
        # The view offers a small number as a value only in a column that the question's words match.
        is_named = any(
            likeness(said, printed) for said in name.lower().split() for printed in spoken(one.header).split()
        )
        if value not in one.column.counts or not is_named:
            operand = f"equals({Operand(one.header)}, {spell_number(value)})"
        template = "({1} {0}|exactly {1} {0})" if name.endswith("s") else "((a|) {0} (of|of exactly|equal to|=|) {1})"
        if one.column.high <= 4 and value in (1, 2, 3) and not name.endswith("s") and self.rng.random() < 0.4:
            template = self.rng.choice([("first", "second", "third"), ("1st", "2nd", "3rd")])[int(value) - 1] + " {0}"
        test = self._say(template, name, small_number_words(value, self.rng))
        return self._part(operand, one, self._say("(with|with|at|in) {}", test), self._say("(have|had) {}", test))

    def none(self) -> Part:
        one = self.pick("amount", "level", where=lambda one: "none" in one.keys)
        name, column = self.rng.choice(one.options("none")), Operand(one.header)
        if self.rng.random() < 0.3:
            by, verb = (self._say(f"{lead} (any|some|) {{}}", name) for lead in ("with", "(have|had)"))
            return self._part(f"over({column}, 0)", one, by, verb)
        by = self._say("(with no|without|without any|with no) {}", name)
        verb = self._say("(have no|had no|do not have any|don't have|never had any|have no) {}", name)
        return self._part(f"equals({column}, 0)", one, by, verb)

    def against_average(self) -> Part:
        one, is_over = self._measure(), self.rng.random() < 0.65
        name, side = column_words(one, self.rng), "above" if is_over else "below"
        test = self._say("({0} {1} (the|) (average|mean)|{1}-average {0})", name, side)
        operand = f"{'over' if is_over else 'under'}({Operand(one.header)}, average({Operand(one.header)}))"
        return self._part(operand, one, f"with {test}", f"have {test}")

    def sign(self) -> Part:
        one = self._measure()
        operator, word = self.rng.choice(
            [("under", "negative"), ("under", "a negative"), ("over", "positive"), ("over", "any")]
        )
        test = f"{word} {column_words(one, self.rng)}"
        return self._part(f"{operator}({Operand(one.header)}, 0)", one, f"with {test}", f"have {test}")

    def two_columns(self) -> Part:
        first = self.pick("amount", "level")
        second, operator = (
            self.pick("amount", "level", where=lambda one: one is not first),
            self.rng.choice(["over", "under"]),
        )
        test = self._say(
            f"{{0}} <{operator}> (the|their|) {{1}}", column_words(first, self.rng), column_words(second, self.rng)
        )
        return self._part(
            f"{operator}({Operand(first.header)}, {Operand(second.header)})", first, f"with {test}", f"have {test}"
        )

    def contains(self, is_absent: bool = False) -> Part:
        one = self.pick("text")
        cells = " ".join(one.cells).lower()
        found = [value for value in values_of(one.keys["of"]) if (value.lower() in cells) != is_absent]
        if not found:
            raise Unfit
        said = self.rng.choice(found)
        said = max(said.split(), key=len) if self.rng.random() < 0.25 and not is_absent else said
        by, name = f"{self.rng.choice(one.options('by'))} {said}", column_words(one, self.rng)
        verb = self._say("(were {0}|mention {1}|have '{1}' in the {2}|contain the word {1})", by, said, name)
        if self.rng.random() < 0.25:
            by = self._say(
                '(where the {1} (contains|includes|mentions) {0}|with "{0}" in the {1}|containing {0})', said, name
            )
        part = self._part(str(Operand(one.header, "", "has", said)), one, by, verb)
        part.forms |= {"": said, "adj": said}
        return part

    def blank(self) -> Part:
        one = self.pick("group", "level", "amount", "date", "text", where=lambda one: one.column.blanks)
        name = column_words(one, self.rng)
        if self.rng.random() < 0.3:
            test = self._say("<filled>", name)
            return self._part(f"filled({Operand(one.header)})", one, f"with {test}", f"have {test}")
        by, verb = self._say("<blank>", name), self._say("<lacks>", name)
        if "unset" in one.keys and self.rng.random() < 0.5:
            said = self.rng.choice(one.options("unset"))
            by, verb = f"that are {said}", self._say("(are|are still|were) {}", said)
        return self._part(f"blank({Operand(one.header)})", one, by, verb)

    def either(self) -> Part:
        first = self.value()
        others = Conditions(self.export, self.rng, [*self.used, first.source])
        second = self.rng.choice([others.value, others.flag, others.comparison])()
        by, verb = (self._say("(either|) {0} or {1}", first.forms[form], second.forms[form]) for form in ("by", "verb"))
        return self._part(f"either({first.operands[0]}, {second.operands[0]})", first.source, by, verb)
