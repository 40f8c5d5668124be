"""Which words and figures belong to each value of a plain problem, and which to the thing that it asks for."""

from dataclasses import dataclass, field

from .glossary import LETTERS, POLYGON_SIDES, QUANTITIES, TERMS
from .words import Figure, Word, find_figures

VALUE_KINDS = ("value", "placeholder", "count")
_BREAKS = (",", ".", ";", "?", "and", "with", "then", "find", "but", "while")
_LINKS = (",", "and", "by", ":", "to")
_FOLLOWING = ("long", "wide", "high", "across", "away", "around", "sided", "times", "more", "less", "larger", "smaller")
_VAGUE = ("length", "long", "distance", "away")


@dataclass
class Measure:
    quantity: str = ""
    terms: set[str] = field(default_factory=set)
    figures: list[Figure] = field(default_factory=list)  # both of `AB = CD = 5`
    unit: str = ""
    is_listed: bool = False  # as the 4 of "legs 3 and 4"


def read_measures(words: list[Word], asked: range) -> tuple[dict[int, Measure], Measure]:
    """Each value's measure by the index of its word, and the measure that is asked for."""
    reader = _Reader(words, asked)
    places = [index for index, word in enumerate(words) if word.kind in VALUE_KINDS]
    measures = {index: reader.measure(index) for index in places}
    for run in reader.lists([index for index in places if words[index].text not in POLYGON_SIDES]):
        reader.share_out(run, measures)
    return measures, reader.wanted([figure for measure in measures.values() for figure in measure.figures])


class _Reader:
    def __init__(self, words: list[Word], asked: range) -> None:
        self.words, self.asked = words, asked
        self.said = [index for index, word in enumerate(words) if word.kind not in ("aside", "unit")]
        self.figures = [figure for figure in find_figures(words) if figure.kind in ("point", "segment", "angle", "arc")]
        is_explicit = bool(asked) and words[asked.start].text == "find"
        self.sought = self._quantities(list(asked))[:1] if is_explicit else []
        self.taken: set[int] = set()

    def measure(self, index: int) -> Measure:
        if self.words[index].text in POLYGON_SIDES:
            return Measure("sided")
        units = [word.text for word in self.words[index + 1 : index + 3] if word.kind == "unit"]
        unit = next((unit for unit in units if unit != "linear"), units[0] if units else "")
        # What stands before "a 30° angle" or "a 5 by 7 room" is said of something else.
        has_article = index > 0 and self.words[index - 1].text in ("a", "an", "the")
        before = [] if has_article else self._lead(index)
        labels = self._quantities(before)[::-1]
        after = self._tail(index, is_labelled=any(self._term(k) not in _VAGUE for k in labels))
        labels = self._quantities(after)[:1] + labels
        figures = self._chain(before) or self._chain([] if labels else after)
        label = self._clearest(labels)
        self.taken |= {index, *after, *(k for k in before if k not in self.asked or k >= min(labels, default=index))}
        terms = {self._term(k) for k in (*before, *after)} & TERMS.keys()
        return Measure(label, terms, figures, unit)

    def lists(self, places: list[int]) -> list[list[int]]:
        runs: list[list[int]] = []
        for index in places:
            between = [self.words[k].text for k in self.said if runs and runs[-1][-1] < k < index]
            if runs and between and set(between) <= set(_LINKS):
                runs[-1].append(index)
            else:
                runs.append([index])
        return [run for run in runs if len(run) > 1]

    def share_out(self, run: list[int], measures: dict[int, Measure]) -> None:
        """In "base and height are 5 and 6" each value takes its own word; in "legs 3 and 4" both take the one."""
        start = max((k for k in self.said if k < run[0] and self._ends_sentence(k)), default=-1)
        lead = [k for k in self.said if start < k < run[0] and k not in self.sought]
        labels = self._quantities(lead)[-len(run) :]
        figures = [figure for figure in self.figures if figure.end - 1 in lead][-len(run) :]
        has_labels = len(labels) == len(run) and self._are_listed([(k, k + 1) for k in labels])
        has_figures = len(figures) == len(run) and self._are_listed([(one.start, one.end) for one in figures])
        self.taken |= set(labels if has_labels else ())
        first, last = measures[run[0]], measures[run[-1]]
        for position, index in enumerate(run):
            measure = measures[index]
            measure.is_listed = True
            measure.unit = measure.unit or last.unit
            if has_labels:
                measure.quantity = self._term(labels[position])
                measure.terms = {measure.quantity}
            elif not measure.quantity:
                measure.quantity, measure.terms = first.quantity, measure.terms | first.terms
            if has_figures:
                measure.figures = [figures[position]]

    def wanted(self, measured: list[Figure]) -> Measure:
        free = [k for k in self.said if k not in self.taken]
        asking = [k for k in free if k in self.asked]
        label = self._clearest(self._quantities(asking) or self._quantities(free)[::-1][:1])
        figures = [one for one in self.figures if one.end - 1 in asking and one not in measured]
        figures = [one for one in figures if one.kind != "point" or self._may_be_angle(one)]
        terms = {self._term(k) for k in asking} & TERMS.keys()
        return Measure("" if figures and not self._quantities(asking) else label, terms, figures[:1])

    def _term(self, index: int) -> str:
        word = self.words[index]
        return LETTERS.get(word.text, "") if word.kind == "letter" else word.text if word.kind == "word" else ""

    def _quantities(self, places: list[int]) -> list[int]:
        return [k for k in places if self._term(k) in QUANTITIES]

    def _clearest(self, labels: list[int]) -> str:
        """The first, but "the length of the hypotenuse" is a hypotenuse."""
        terms = [self._term(k) for k in labels]
        return next((term for term in terms[:2] if term not in _VAGUE), terms[0] if terms else "")

    def _lead(self, index: int) -> list[int]:
        """The words that lead up to a value. They reach across "the 30° angle" in "the side facing the 30° angle"."""
        lead: list[int] = []
        for k in reversed([k for k in self.said if k < index]):
            word = self.words[k]
            is_aside = word.text in POLYGON_SIDES or (k > 0 and self.words[k - 1].text in ("a", "an", "the"))
            if word.text in _BREAKS or k in self.sought or (word.kind in VALUE_KINDS and not is_aside):
                break
            if k not in self.taken:
                lead.insert(0, k)
        return lead

    def _tail(self, index: int, is_labelled: bool) -> list[int]:
        """The words after a value that describe it: "5 cm long", "a 10 ft ladder", "a 40° central angle"."""
        tail: list[int] = []
        for k in [k for k in self.said if k > index][:3]:
            if self.words[k].text in _BREAKS or self.words[k].kind != "word":
                introduces = self.words[k].kind in VALUE_KINDS or self.words[k].kind == "point"
                is_own = tail and self._term(tail[0]) in _FOLLOWING
                tail = tail[:1] if introduces and is_own else [] if introduces else tail
                break
            tail.append(k)
        if tail and self._term(tail[0]) in _FOLLOWING:
            return tail[:1]
        labels = self._quantities(tail)
        return [] if is_labelled or not labels else [k for k in tail if k <= labels[0]]

    def _chain(self, places: list[int]) -> list[Figure]:
        figures = [figure for figure in self.figures if figure.end - 1 in places]
        chain = figures[-1:]
        for figure in reversed(figures[:-1]):
            if self.words[figure.end].text not in ("=", "equal"):
                break
            chain.insert(0, figure)
        return [figure for figure in chain if figure.kind != "point" or self._may_be_angle(figure)]

    def _may_be_angle(self, point: Figure) -> bool:
        """As in `A = 50°`, "the angle at A" and "sin A", but not in "center O"."""
        before = [self.words[k].text for k in self.said if k < point.start][-2:]
        return not {"center", "point", "away", "to"} & set(before)

    def _are_listed(self, spans: list[tuple[int, int]]) -> bool:
        gaps = zip(spans, spans[1:], strict=False)
        between = [{self.words[k].text for k in self.said if first[1] <= k < second[0]} for first, second in gaps]
        return all(texts and texts <= {",", "and"} for texts in between)

    def _ends_sentence(self, index: int) -> bool:
        return self.words[index].text in (".", "?", ";") or self.words[index].kind in VALUE_KINDS
