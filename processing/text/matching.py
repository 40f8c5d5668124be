"""How a label, a header or a sentence relates to the question: by its words, and by its periods."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .interval import Period
from .periods import find_periods
from .stems import NOWHERE, Span, stems, stems_with_spans, weight

MATCH_FEATURES = ("precision", "recall", "phrase", "best", "lead", "position")


@dataclass(slots=True)
class Match:
    """How one of a set of labels relates to the question."""

    precision: float = 0.0  # The share of the label that the question names.
    recall: float = 0.0  # The share of the question that the label covers.
    phrase: float = 0.0  # The share of the label that the question names in one run of words.
    is_best: bool = False
    lead: float = 0.0  # Its score over the best label's.
    span: Span = NOWHERE  # That run of words.
    position: float = 0.0

    @property
    def score(self) -> float:
        return self.precision + self.recall + 0.5 * self.phrase

    @property
    def features(self) -> tuple[float, ...]:
        """In the order of `MATCH_FEATURES`."""
        return self.precision, self.recall, self.phrase, self.is_best, self.lead, self.position


class Timing(NamedTuple):
    """How one of a set of labels relates to the question's periods."""

    dated: bool = False
    asked: bool = False
    asked_earliest: bool = False
    asked_latest: bool = False
    asked_first: bool = False
    exact: bool = False
    unasked: bool = False
    between: bool = False
    before: bool = False
    after: bool = False
    newest: bool = False
    second_newest: bool = False
    oldest: bool = False
    same_year: bool = False
    same: bool = False  # This and the rest need periods with a length.
    inside: bool = False
    ends: bool = False
    coarser: bool = False
    previous: bool = False
    year_earlier: bool = False
    following: bool = False
    whole_range: bool = False
    year_before_newest: bool = False
    span: Span = NOWHERE  # The question's period that it matches.
    order: float = 0.0

    @property
    def features(self) -> tuple[bool, ...]:
        """In the order of `PERIOD_FEATURES`."""
        return self[:-2]

    @property
    def relation(self) -> str:
        names = ("asked_earliest", "asked_latest", "asked", "between", "before", "after")
        return next((name.removeprefix("asked_") for name in names if getattr(self, name)), "")

    @property
    def score(self) -> float:
        """Its use as evidence: it is asked about, lies within a range that is, or comes just before."""
        return max(self.asked, 0.6 * self.between, 0.6 * self.before, 0.1 * self.newest)


PERIOD_FEATURES = Timing._fields[:-2]


class Query:
    """The question, ready to be compared with many labels."""

    def __init__(self, text: str, periods: Sequence[Period] | None = None) -> None:
        self.text = text
        self.periods = find_periods(text) if periods is None else periods
        self.words = stems_with_spans(text, self.periods_in(text))
        self.stems = {word for word, _, _ in self.words}
        self.total_weight = sum(map(weight, self.stems)) or 1.0
        self.earliest = min(self.periods, key=lambda period: period.order, default=None)
        self.latest = max(self.periods, key=lambda period: period.order, default=None)

    def periods_in(self, label: str) -> Sequence[Period]:
        return find_periods(label)

    def in_its_words(self, text: str) -> list[str]:
        """The stems of a text, in the question's own words where it says the same otherwise."""
        return stems(text)

    def has(self, word: str) -> bool:
        return word in self.stems

    def label_stems(self, label: str, periods: Sequence[Period] = ()) -> set[str]:
        found = set()
        for word, start, end in stems_with_spans(label, periods):
            found.add(word)
            if end - start > 9 and word not in self.stems:  # Extracted headers often glue words together.
                glued = label[start:end].casefold()
                found.update(asked for asked in self.stems if len(asked) > 4 and asked in glued)
        return found

    def match_all(self, labels: Sequence[set[str]]) -> list[Match]:
        """A word counts for less the more labels have it."""
        counts = Counter(word for label in labels for word in label)
        weights = {word: weight(word) / count**0.5 for word, count in counts.items()}
        matches = [self._match(label, weights) for label in labels]
        best = max((match.score for match in matches), default=0.0)
        for match in matches:
            if match.score > 0:
                match.is_best, match.lead = match.score == best and best > 0.3, match.score / best
        return matches

    def time_all(self, labels: Sequence[Sequence[Period]]) -> list[Timing]:
        orders = sorted({period.order for periods in labels for period in periods[-1:]})
        outside = {periods[-1].order for periods in labels if periods and not self._asked(periods)}
        before = after = None
        if self.earliest and self.latest:
            before = max((order for order in outside if order < self.earliest.order), default=None)
            after = min((order for order in outside if order > self.latest.order), default=None)
        return [self._time(periods, orders, before, after) if periods else Timing() for periods in labels]

    def _asked(self, periods: Iterable[Period]) -> list[Period]:
        return [asked for asked in self.periods if any(map(asked.matches, periods))]

    def _time(
        self, periods: Sequence[Period], orders: list[float], before: float | None, after: float | None
    ) -> Timing:
        asked, order = self._asked(periods), periods[-1].order
        first, last = self.earliest, self.latest
        is_range = first is not None and last is not None and first.order < last.order
        return Timing(
            dated=True,
            asked=bool(asked),
            asked_earliest=is_range and first in asked,
            asked_latest=is_range and last in asked,
            asked_first=is_range and self.periods[0] in asked,
            exact=any(str(one) == str(other) for one in asked for other in periods),
            unasked=bool(self.periods) and not asked,
            between=first is not None and last is not None and first.order < order < last.order,
            before=order == before,
            after=order == after,
            newest=order == orders[-1],
            second_newest=len(orders) > 1 and order == orders[-2],
            oldest=order == orders[0],
            same_year=any(one.year and one.year == other.year for one in self.periods for other in periods),
            span=(asked[0].start, asked[0].end) if asked else NOWHERE,
            order=order,
        )

    def _match(self, label: set[str], weights: dict[str, float]) -> Match:
        shared = label & self.stems
        if not shared:
            return Match()
        whole = sum(weights[word] for word in sorted(label))
        runs: list[tuple[float, int, int]] = []
        run: dict[str, float] = {}
        run_start = 0
        for word, start, end in self.words:
            if word in shared:
                run_start = run_start if run else start
                run[word] = weights[word]
                runs.append((sum(run.values()), -run_start, -end))
            elif weight(word) > 0.1:
                run = {}
        run_weight, start, end = max(runs)
        precision = sum(weights[word] for word in sorted(shared)) / whole
        match = Match(precision, sum(map(weight, sorted(shared))) / self.total_weight, run_weight / whole)
        if precision > 0.5 or any(weight(word) > 0.1 for word in shared):
            match.span, match.position = (-start, -end), -start / len(self.text)
        return match
