"""All that a question has in common with one table of records."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta

from ...programs.program import Program
from ...text.document import LEAST_LIKENESS, Likeness
from ...text.fiscal import opening_for
from ...text.glossary import Glossary
from ...text.interval import Period
from ..metrics import with_metrics
from ..operands import DATE_PARTS, Operand, read_operand
from ..parts import items_of, timing
from ..records import Records
from ..windows import read_window, whole_year, window_before
from .column_links import link_columns
from .links import Link, Wording
from .number_links import asked_numbers, link_number, with_other_readings
from .part_links import fiscal_opening, link_inside_cells, link_parts, link_workdays
from .period_links import AskedPeriod, asked_periods, link_period, rows_in
from .value_links import link_values

_MOST_VALUES = 12
_MOST_DATES = 3  # columns
_MOST_FLAGS, _MOST_FLAGS_BY_MEANING = 4, 12  # columns
_FEW_VALUES = 10  # of a column
_MOST_UNSPELLED = 32  # values
_LONGEST_UNSPELLED = 40  # characters
_MOST_NEAREST, _MOST_COMPARED = 3, 1000  # values in all, and of a column


class RecordQuestion:
    """`earlier` is the program that answered the question before, whose operands are offered again.

    `by_meaning` also offers values that the question may mean and does not spell, and more parts of cells.
    """

    def __init__(
        self,
        text: str,
        records: Records,
        glossary: Glossary,
        decimal_mark: str = ".",
        earlier: Program = (),
        by_meaning: bool = False,
        likeness: Likeness | None = None,
    ) -> None:
        written = [operand for step in earlier for one in step.operands if (operand := read_operand(one))]
        records = with_metrics(records, [text, *(operand.column for operand in written)], glossary)
        self.records, self.wording = records, Wording(text, glossary)
        self.columns = link_columns(self.wording, records.columns)
        names = {column.name for column in records.columns}
        self.earlier = earlier if all(operand.column in names for operand in written) else ()
        self.carried = written if self.earlier else []

        used = {operand.column for operand in self.carried}
        dates = [link for link in self.columns if link.column.grain]
        dates.sort(key=lambda link: (-link.precision * (link.column.grain == "day"), link.column.name not in used))
        self.dates = [link.column for link in dates[:_MOST_DATES]]
        opens, self.fiscal_words = fiscal_opening(self.wording) if by_meaning else (1, [])
        usual = max([opening_for(text, records.caption), *(one.opens for one in self.carried)])
        self.opens = opens if self.fiscal_words else usual
        parts = (*DATE_PARTS, *("week", "daytype") * by_meaning)
        self.parts = link_parts(self.wording, self.dates, parts, self.opens)
        windows = [read_window(str(one.value)) for one in self.carried if one.relation == "in"]
        years = {window.year for window in windows} - {None}
        periods = asked_periods(self.wording, self.dates, years.pop() if len(years) == 1 else None, self.opens)
        self.asked_periods = list(filter(None, map(self._beyond_the_opening, periods)))
        self.missing_periods: list[AskedPeriod] = []
        self.periods = self._link_periods(windows)

        in_periods = {at for link in self.periods for at in link.words}
        in_dates = {at for one in self.asked_periods if len(one.words) > 1 for at in one.words if at in in_periods}
        self.numbers = asked_numbers(self.wording, decimal_mark, self.columns, in_dates | set(self.fiscal_words))
        if by_meaning:
            self.numbers = with_other_readings(self.numbers, self.wording, any(map(timing, records.columns)))
        values = link_values(self.wording, records, self.columns, in_periods)
        values += [link for one in self.numbers for link in link_number(one, self.wording, records, self.columns)]
        self.values = self._likeliest(values)
        self._add_flags(_MOST_FLAGS_BY_MEANING if by_meaning else _MOST_FLAGS)
        if by_meaning:
            self._add_parts_of_cells()
            self._add_unspelled_values()
        if by_meaning and likeness:
            self._add_nearest_values(likeness)
        self._carry_over()

    @property
    def links(self) -> list[Link]:
        return [*self.columns, *self.parts, *self.values, *self.periods]

    @property
    def unplaced(self) -> list[int]:
        """The positions of the words that say something, and point at nothing in the table."""
        placed = {at for link in self.links for at in link.words} | {at for one in self.numbers for at in one.words}
        stems = {self.wording.stems[at] for at in (*placed, *self.fiscal_words)}
        return [at for at, word in enumerate(self.wording.words) if word.weight == 1 and word.stem not in stems]

    @property
    def coverage(self) -> float:
        """How much of the question the table accounts for."""
        best: dict[int, float] = {}
        for link in self.links:
            for at, strength in link.words.items():
                best[at] = max(best.get(at, 0.0), strength * (0.5 + 0.5 * link.precision))
        return sum(self.wording.words[at].weight * strength for at, strength in best.items())

    def _beyond_the_opening(self, period: AskedPeriod) -> AskedPeriod | None:
        """ "The year ending June 2024" names a fiscal year, and "years that end in June" no period."""
        if set(period.words).isdisjoint(self.fiscal_words):
            return period
        year = period.window.year
        return (
            replace(period, window=whole_year(year + (period.window.first_month >= self.opens > 1))) if year else None
        )

    def _link_periods(self, earlier: list[Period]) -> list[Link]:
        links: dict[Operand, Link] = {}

        def add(window: Period, words: list[int], trait: str) -> list[Link]:
            found = list(link_period(window, words, self.dates, self.opens))
            for link in found:
                if link.rows or trait in ("asked", "newest", "opening"):
                    links.setdefault(link.operand, replace(link, traits={trait}))
            return found

        for period in self.asked_periods:
            if not any(link.rows for link in add(period.window, period.words, period.trait)):
                self.missing_periods.append(period)
        # What one period may be compared with, and what "the month before" would be.
        alone = [(one.window, one.words) for one in self.asked_periods] or [(one, []) for one in set(earlier)]
        if alone and not self.asked_periods:
            alone.sort(key=lambda one: one[0].first_day)
            for window, _ in alone:  # "By the ship date instead"
                add(window, [], "carried")
            latest = alone[-1][0]
            add(Period.around(latest.last_day + timedelta(1), latest.grain, bool(latest.year)), [], "next")
            alone = alone[:1]  # After a change between two periods, "the one before" needs a third.
        for window, words in alone if len(alone) == 1 else ():
            add(window_before(window), words, "previous")
            if window.year and window.grain not in ("year", "day"):
                add(window.in_year(window.year - 1), words, "year_earlier")
        return list(links.values())

    def _likeliest(self, values: list[Link]) -> list[Link]:
        """A part of a value gives way to a longer name that has the same words."""
        rivals = [link for link in (*values, *self.columns, *self.periods) if link.precision > 0.7]
        for link in values:
            is_a_name = any(one.words.keys() == link.words.keys() and one.strength > link.strength for one in rivals)
            if is_a_name or any(set(link.words) < set(other.words) for other in rivals):
                link.traits.add("overlapped")
        # "Opened" is the column Opened, and not the status Open.
        kept = [link for link in values if link.precision == link.strength == 1 or "overlapped" not in link.traits]
        kept.sort(key=lambda link: -self.wording.weight(link) * (0.5 + link.precision))
        return list({link.operand: link for link in reversed(kept[:_MOST_VALUES])}.values())[::-1]

    def _add_flags(self, most: int) -> None:
        """ "Late orders" names the column Late, and means its yes."""
        flags = sorted((link for link in self.columns if link.column.flags), key=lambda link: -link.precision)
        known = {link.operand: link for link in self.values}
        for named in flags[:most]:
            for value, affirms in named.column.flags.items():
                operand = Operand(named.column.name, "", "=", value)
                if operand not in known:
                    known[operand] = replace(
                        named, operand=operand, rows=named.column.counts[value], traits={"implied"}
                    )
                known[operand].traits.add("affirms" if affirms else "denies")
        self.values = list(known.values())

    def _add_parts_of_cells(self) -> None:
        links = [*link_inside_cells(self.wording, self.columns), *link_workdays(self.wording, self.dates)]
        self.parts += [link for link in links if not link.operand.relation]
        # A list that has "JavaScript" does not have "Java".
        items = {(link.column, at) for link in links if link.operand.part == "item" and link.rows for at in link.words}
        kept = {link.operand: link for link in self.values if items.isdisjoint((link.column, at) for at in link.words)}
        self.values = [*kept.values(), *(link for link in links if link.operand.relation and link.operand not in kept)]

    def _add_unspelled_values(self) -> None:
        """All the values of the columns that have few, since "part-time" may be PT. Named columns come first."""
        known, spare = {link.operand for link in self.values}, _MOST_UNSPELLED
        spelled, has_unplaced = {link.column for link in self.values if link.words}, bool(self.unplaced)
        corrected = {operand.column for operand in self.carried if operand.relation}
        for named in sorted(
            self.columns, key=lambda one: (one.column.name not in corrected, -one.precision, one.column.distinct)
        ):
            column = named.column
            zero = Operand(column.name, "", "=", 0.0)  # "No claims", "owes nothing"
            if column.is_measure and named.precision > 0.3 and column.counts.get(0.0) and zero not in known:
                self.values.append(Link(zero, column, rows=column.counts[0.0], traits={"unspelled"}))
            is_plain_text = column.kind == "text" and not (column.flags or items_of(column))
            has_few = is_plain_text and 1 < column.distinct <= min(_FEW_VALUES, spare)
            may_be_meant = has_unplaced or column.name in corrected or (named.words and column not in spelled)
            if has_few and may_be_meant and max(map(len, column.counts)) <= _LONGEST_UNSPELLED:
                spare -= column.distinct
                for value, rows in column.counts.most_common():
                    if (operand := Operand(column.name, "", "=", value)) not in known:
                        self.values.append(Link(operand, column, rows=rows, traits={"unspelled"}))

    def _add_nearest_values(self, likeness: Likeness) -> None:
        """Of the columns with too many values to offer them all, those that an unplaced word may mean."""
        words = [self.wording.words[at].text for at in self.unplaced if self.wording.words[at].text.isalpha()]
        known, near = {link.operand for link in self.values}, []
        for column in self.records.columns if words else ():
            is_plain_text = column.kind == "text" and not (column.flags or column.is_identifier or items_of(column))
            if is_plain_text and 1 < column.distinct <= _MOST_COMPARED:
                values = [value for value in column.counts if len(value) <= _LONGEST_UNSPELLED]
                scored = zip(likeness(words, values), values, strict=True)
                near += [(score, column, value) for score, value in scored if score >= LEAST_LIKENESS]
        for _, column, value in sorted(near, key=lambda one: -one[0])[:_MOST_NEAREST]:
            if (operand := Operand(column.name, "", "=", value)) not in known:
                self.values.append(Link(operand, column, rows=column.counts[value], traits={"unspelled"}))

    def _carry_over(self) -> None:
        known = {link.operand: link for link in self.links}
        for operand in self.carried:
            if operand not in known:
                column = self.records.column(operand.column)
                known[operand] = link = Link(operand, column, rows=column.counts.get(operand.value, 2))
                if operand.relation == "in":
                    link.rows = rows_in(column, read_window(str(operand.value)), operand.opens)
                {"": self.parts, "in": self.periods}.get(operand.relation, self.values).append(link)
            known[operand].traits.add("used_before")

    def said(self, positions: Iterable[int]) -> str:
        start, end = self.wording.span(positions)
        return self.wording.text[start:end]
