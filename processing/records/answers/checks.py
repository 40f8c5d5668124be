"""Compares a program over records with its question. A check can only refuse a candidate."""

import difflib
import re
from collections.abc import Iterator, Sequence

from ...answers.ranking import MOST_SUGGESTIONS, Objection, raised_by
from ...programs.program import Program, excerpt
from ...text.interval import Period
from ...text.words import ASKING_WORDS, NEGATIONS, is_variant, spoken, stems_in
from ..columns import Column
from ..features import is_asked
from ..joined import Joined
from ..language import RECORDS
from ..question.links import Link
from ..question.period_links import AskedPeriod
from ..view import Asked
from ..windows import spell_window, whole_year
from .coverage import object_to_bounds

_MOST_COMPARED = 5000  # values of a column
_OPEN_ENDED = ("before", "after", "since", "until", "during")
_WANTS_LABEL = re.compile(r"(?:(?:in|on|for|at) )?(?:which|who)\b(?! (?:is|was|are|were) the)", re.IGNORECASE)
_WANTS_NUMBER = re.compile(r"how (?:many|much)\b", re.IGNORECASE)
_NEGATED = re.compile(
    r"\b(?:no|not|non|never|without|except|excluding|other than|(?:is|are|was|were)n['’]?t)"
    r"[ -](?:an? |the |in |from )?$",
    re.IGNORECASE,
)
_DENYING = ("not", "blank", "equals", "under", "at_most", "over", "at_least", "subtract")
_BEFORE_A_VALUE = ("in", "for", "from", "at")
_OF_ANY_AMOUNT = """
aggregate annual cumulative grand gross net full final actual global worldwide lifetime ytd company business firm
team staff employee customer client product item unit order invoice transaction payment purchase sale sales dollar
money cash tally pull fetch grab report generate earn pay spend tot ttl
"""
_NARROW_NOTHING = frozenset(_OF_ANY_AMOUNT.split())
_AMOUNTS = ("sum", "average", "median", "deviation", "count", "count_distinct", "share", "share_of")


class Use:
    """What one program makes of the question."""

    def __init__(self, asked: Asked, program: Program) -> None:
        self.asked, self.question, self.program = asked, asked.question, program
        self.operands = [(step.operator, operand) for step in program for operand in step.operands]
        self.links = [asked.links[operand] for _, operand in self.operands if operand in asked.links]
        self.columns = {link.column for link in self.links}
        values = {RECORDS.literal_value(operand) for _, operand in self.operands}
        # "At least two" of a count is "above one".
        slack = (-1, 0, 1) if any(step.operator in ("above", "below", "greater") for step in program) else (0,)
        numbers = [
            one
            for one in self.question.numbers
            if any(one.value + by in values for by in slack) or one.quantity.value in values
        ]
        named = [link for link in self.question.columns if link.column in self.columns]
        if isinstance(records := self.question.records, Joined):  # A column accounts for its table's name too.
            tables = {table for column in self.columns for table in records.tables_of(column)}
            named += [
                one for one in self.question.columns if one.operand.is_table and records.tables_of(one.column) <= tables
            ]
        self.words = {at for one in (*self.links, *named, *numbers) for at in one.words}  # type: ignore[attr-defined]
        # "Debits" may mean a column Amount, but not where it spells a value that the program leaves out.
        spelled = {at for one in self.question.values if one.precision == 1 and one.strength >= 0.9 for at in one.words}
        firm = {at for one in (*self.links, *named) for at, strength in one.words.items() if strength > 0.5}
        self.words -= spelled - firm - {at for one in numbers for at in one.words}

    def objections(self) -> Iterator[Objection]:
        checks = (
            self._joins,
            self._periods,
            self._absent_names,
            self._values,
            self._negations,
            self._numbers,
            self._columns,
            self._type,
        )
        for check in checks:
            yield from raised_by(check.__name__.removeprefix("_"), check())
        yield from object_to_bounds(self.asked, self.program)

    def left_over(self, links: Sequence[Link]) -> list[Link]:
        """Those that the question names and the program does not account for."""
        weighty = (link for link in links if any(self._weight(at) == 1 for at in link.words))
        return [link for link in weighty if self.words.isdisjoint(at for at in link.words if self._weight(at) > 0.1)]

    def _weight(self, at: int) -> float:
        return self.question.wording.words[at].weight

    def _is_taught(self, at: int) -> bool:
        return self.question.wording.stems[at] in self.asked.taught

    def _joins(self) -> Iterator[Objection]:
        own = self.question.records
        unplaced = set(self.question.unplaced) - {at for at in self.question.unplaced if self._is_in_title(at)}
        for other in self.asked.others:
            for link in (*other.columns, *filter(is_asked, other.values)):
                if link.precision > 0.75 and link.strength >= 0.9 and unplaced.issuperset(link.words):
                    yield Objection(
                        f"{excerpt(other.said(link.words))} is in {other.records.title}, and the rest of the question "
                        f"in {own.title}. That needs a join, and only one table is read at a time: merge them first.",
                        [column.name for column in own.columns[:MOST_SUGGESTIONS]],
                    )

    def _periods(self) -> Iterator[Objection]:
        question = self.question
        for period in question.asked_periods:
            links = [link for link in question.periods if list(link.words) == period.words and is_asked(link)]
            used = [link for link in links if link in self.links]
            tested = [
                link for link in used if any(o not in _OPEN_ENDED for o, x in self.operands if x == str(link.operand))
            ]
            if any(link.rows == 0 for link in tested) or (not used and period in question.missing_periods):
                is_context = not question.dates and all(map(self._is_in_title, period.words))
                if tested or not (is_context or self.words.issuperset(period.words)):
                    yield missing_period(self.asked, period)
                continue
            # Where the year and the month have a column each, both are needed.
            is_split = len({link.column.dated for link in links}) > 1 and period.window.year
            needed = [link for link in links if link.rows < question.records.size]
            is_unused = not self.words.intersection(period.words) and len(needed) == len(links)
            if is_unused or (is_split and any(link not in used for link in needed)):
                yield Objection(
                    f"None of the model's programs uses {question.said(period.words)}, which the question names."
                )
        for step in self.program:
            links = [self.asked.links[operand] for operand in step.operands if operand in self.asked.links]
            years = {link.operand for link in links if link.operand.relation == "in" and link.column.grain == "year"}
            parts = [link for link in self.links if link.operand.relation == "in" and not link.column.dated]
            if len(years) > 1 and len({tuple(link.words) for link in parts}) > 1:
                yield Objection("The year and the month are separate columns, so a period cannot span two years.")

    def _absent_names(self) -> Iterator[Objection]:
        """A word that stands where a value would, as "Lisbon" does in "sales in Lisbon", and is in no column."""
        wording, question = self.question.wording, self.question
        groups = {at for link in question.columns if self._is_idle_group(link) for at in link.words}
        meant = [str(link.operand.value) for link in self.links if link.traits == {"unspelled"}]
        for at in (at for at in question.unplaced if not self._is_taught(at)):
            word, before = wording.words[at], wording.words[at - 1].text if at else ""
            # A word may mean a value that it does not spell. A name may only mean a code, as Germany means DE.
            is_a_name = at > 0 and wording.text[word.start].isupper()
            if word.text in NEGATIONS or any(value.isupper() or not is_a_name for value in meant):
                continue
            is_idiom = wording.stems[at + 1 : at + 2] in (("of",), ("to",))  # "in view of"
            is_a_noun = any(at + 1 in link.words for link in self.links if link.column.is_unique)  # "for claim 1042"
            follows = before in _BEFORE_A_VALUE and not (word.text.endswith(("s", "ing")) or is_idiom or is_a_noun)
            # "Are unassigned" is a condition, whatever it means.
            follows |= before in ("are", "were") and word.text.startswith("un") and not self._has_a_condition()
            is_capitalised = wording.text[word.start].isupper() and before in (
                *_BEFORE_A_VALUE,
                "to",
                "by",
                "on",
                "the",
            )
            is_quoted = wording.text[word.start - 1 : word.start] in ('"', "“") and at > 0
            is_code = word.text.isdecimal() and not any(at in period.words for period in question.asked_periods)
            is_aside = any(mark in wording.text[: word.start].rstrip(".?! ") for mark in (". ", "? "))
            is_a_value = follows or (is_capitalised and not wording.text.istitle()) or is_quoted or is_code
            is_a_slip = any(len(one) > 6 and is_variant(word.text, one) for one in ASKING_WORDS)  # "distinkt"
            stands_before_a_group = at + 1 in groups and not is_a_slip
            is_a_value |= self._narrows_a_grand_total(at) and not is_a_slip
            if (is_a_value or stands_before_a_group) and not (self._is_in_title(at) or is_aside or self._opens(at)):
                yield missing_value(self.asked, at)

    def _narrows_a_grand_total(self, at: int) -> bool:
        """As "glass" does in "glass tonnage", where a column of a few kinds goes unused."""
        (word, *after), records = self.question.wording.words[at : at + 2], self.question.records
        is_a_total = [step.operator for step in self.program] == ["sum"]
        if not (is_a_total and after) or self.question.wording.text[word.end : after[0].start] != " ":
            return False
        return (
            at + 1 in self.links[0].words
            and not (word.text in _NARROW_NOTHING or word.text.endswith(("ed", "ing", "ly")))
            and not any(link.column.kind == "text" for link in self.links)
            and any(one.kind == "text" and 1 < one.distinct <= records.size / 3 for one in records.columns)
        )

    def _has_a_condition(self) -> bool:
        return any(link.operand.relation for link in self.links) or any(
            step.operator in _DENYING for step in self.program
        )

    def _is_idle_group(self, link: Link) -> bool:
        is_group = link.column.kind == "text" and not link.column.is_identifier and not link.column.is_unique
        return is_group and link.precision >= 0.9 and link.column not in self.columns

    def _opens(self, at: int) -> bool:
        """Whether a word is in a preamble, such as "For Monday's meeting:"."""
        text, start = self.question.wording.text, self.question.wording.words[at].start
        end = re.search(r"[:.!]\s", text[start:])
        first = min(self.words, default=-1)
        return end is not None and start + end.start() < self.question.wording.words[first].start

    def _is_in_title(self, at: int) -> bool:
        raw = self.question.records.raw
        above = [str(cell) for row in raw["rows"][: self.question.records.header] for cell in row if cell]
        title = " ".join([self.question.records.title, raw.get("caption") or "", *above])
        return self.question.wording.stems[at] in stems_in(spoken(title))

    def _values(self) -> Iterator[Objection]:
        for link in self.left_over([link for link in self.question.values if is_asked(link)]):
            is_named = (
                link.precision == 1 or self.question.wording.text[self.question.wording.span(link.words)[0]].isupper()
            )
            is_text = link.column.kind != "number" and not all(map(self._is_in_title, link.words))
            least = 0.9 if all(map(self._is_taught, link.words)) else 0.7  # Below 0.9 it is a guess, as at initials.
            if is_named and is_text and link.strength >= least and link.rows < self.question.records.size:
                said = self.question.said(link.words)
                yield Objection(
                    f"The question names {said} ({link.column.name}), and none of the model's programs uses it."
                )

    def _negations(self) -> Iterator[Objection]:
        """A program that denies nothing, or something else, cannot answer about "no category" or "not rent"."""
        question = self.question
        named = [link for link in question.columns if link.precision >= 0.8] + list(filter(is_asked, question.values))
        if any(step.operator in _DENYING for step in self.program) or any("denies" in one.traits for one in self.links):
            named = self.left_over([link for link in named if link.precision == link.strength == 1])
        for link in named:
            start = question.wording.span(link.words)[0]
            if (found := _NEGATED.search(question.wording.text[:start])) and not self._covers(found.start()):
                said = f"{found[0]}{question.said(link.words)}"
                yield Objection(f"The question says {excerpt(said)}, and none of the model's programs tests for that.")

    def _covers(self, character: int) -> bool:
        return not self.words.isdisjoint(self.question.wording.within(character, character + 1))

    def _numbers(self) -> Iterator[Objection]:
        for number in self.question.numbers:
            is_a_month = self.question.wording.stems[number.words[-1] + 1 : number.words[-1] + 3] == ("month", "of")
            is_idiom = (number.is_ordinal and not is_a_month) or (number.quantity.in_words and number.value < 3)
            is_idiom |= number.value == 1 and not is_a_month
            is_period = any(set(number.words) <= set(period.words) for period in self.question.asked_periods)
            if not (
                is_idiom or is_period or self.words.intersection(number.words) or self._is_in_title(number.words[0])
            ):
                yield Objection(f"None of the model's programs uses {number.quantity.text}, which the question names.")

    def _columns(self) -> Iterator[Objection]:
        guessed = [link for link in self.links if not link.words and "used_before" not in link.traits]
        for link in self.left_over([link for link in self.question.columns if link.precision >= 0.8]):
            is_replaced = link.column.is_measure and any(one.column.is_measure for one in guessed)
            if link.column.flags or is_replaced:
                yield Objection(f"The question names {link.column.name}, and none of the model's programs uses it.")
        for step in self.program:
            position = {"sum": 0, "sum_by": 1}.get(step.operator)
            added = None if position is None else self.asked.links.get(step.operands[position])
            if added and (added.column.grain or (added.column.is_identifier and added.precision < 0.9)):
                yield Objection(f"{added.column.name} holds no amounts to add up.")

    def _type(self) -> Iterator[Objection]:
        text, last = self.question.wording.text.strip(), RECORDS.operators[self.program[-1].operator]
        if _WANTS_LABEL.match(text) and (last.name in _AMOUNTS or last.result == "truth"):
            yield Objection("The question asks which one, and the model found no program that names one.")
        shown = self.asked.links.get(self.program[-1].operands[0]) if last.name == "select" else None
        is_label = last.result in ("label", "truth") or (shown is not None and shown.column.kind != "number")
        if _WANTS_NUMBER.match(text) and is_label:
            yield Objection("The question asks for a number, and the model found no program that gives one.")


def missing_period(asked: Asked, period: AskedPeriod) -> Objection:
    question, window = asked.question, period.window
    said, column = question.said(period.words), next(iter(question.dates), None)
    if column is None:
        return Objection(f"The table has no dates, so its rows cannot be narrowed to {said}.", about=said)
    if column.kind == "number":
        held = [whole_year(int(value)) for value in column.counts] if column.grain == "year" else []
    else:
        grain = max(window.grain, column.grain, key=["day", "month", "quarter", "half", "year"].index)
        held = list({Period.around(date, grain, column.dated) for date in column.counts})
    nearest = sorted(held, key=lambda one: (abs(one.first_day - window.first_day), one.first_day))[:MOST_SUGGESTIONS]
    held.sort(key=lambda one: one.first_day)
    ends = list(map(spell_window, held[:1] + held[1:][-1:]))
    reach = f" {column.name} {'runs from' if ends[1:] else 'has only'} {' to '.join(ends)}." if held else ""
    return Objection(f"The table has no rows for {said}.{reach}", list(map(spell_window, nearest)), said)


def missing_value(asked: Asked, at: int) -> Objection:
    question, unplaced = asked.question, asked.question.unplaced
    run = [at]
    while run[-1] + 1 in unplaced:
        run.append(run[-1] + 1)
    said = question.said(run)
    return Objection(f"No row has {excerpt(said)}.", nearest_values(asked, run), said)


def nearest_values(asked: Asked, positions: Sequence[int]) -> list[str]:
    """The values spelled most like these words, then the commonest of the column that they are likeliest about."""
    question = asked.question
    taken = {link.column for link in asked.describer.conditions}
    named = [link for link in question.columns if link.column.kind == "text" and not link.column.flags]

    def likelihood(link: Link) -> tuple:
        column = link.column
        is_place = bool(
            re.search(r"region|city|country|location|state|district|site|store|branch", column.name.lower())
        )
        is_beside = question.wording.gap(positions, link.words) < 0.35
        return (
            not (column.is_unique or column.is_identifier),
            is_beside,
            column not in taken,
            is_place,
            -column.distinct,
        )

    columns: list[Column] = [link.column for link in sorted(named, key=likelihood, reverse=True)]
    values = {value.casefold(): value for column in columns for value, _ in column.counts.most_common(_MOST_COMPARED)}
    close = difflib.get_close_matches(question.said(positions).casefold(), values, 2, 0.75)
    common = [value for column in columns[:1] for value, _ in column.counts.most_common(MOST_SUGGESTIONS)]
    return list(dict.fromkeys([*map(values.__getitem__, close), *common]))[:MOST_SUGGESTIONS]


def nearest_columns(asked: Asked, positions: Sequence[int]) -> list[str]:
    columns = asked.question.records.columns
    names = {spoken(column.name): column.name for column in columns}
    close = difflib.get_close_matches(asked.question.said(positions).casefold(), names, 2, 0.6)
    amounts = [column.name for column in columns if column.is_measure]
    return list(dict.fromkeys([*map(names.__getitem__, close), *amounts, *names.values()]))[:MOST_SUGGESTIONS]
