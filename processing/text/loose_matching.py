"""A question as people type it: with abbreviations, other names and slips, and periods of any length."""

import re
from collections.abc import Collection, Sequence

from .glossary import Entry, Glossary, Words, content_words
from .interval import Period
from .matching import Query, Timing
from .periods import find_periods
from .stems import stem, stems, stems_with_spans, weight
from .words import is_cut_short, is_slip

_LETTERS = re.compile(r"[^\W\d_]+(?:&[^\W\d_]\b)*")
_ASIDE = re.compile(r"\(([^()]*)\)")
_LONGEST_LABEL = 14  # Words. Longer texts are sentences, where initials meet by chance.


class LooseQuery(Query):
    """`vocabulary` holds the document's words, in lower case. Only a word that it lacks is taken for a slip.

    `ranges` and `implied` are periods that the question may mean: "March to June" as a whole, or the whole year.
    """

    def __init__(
        self,
        text: str,
        periods: Sequence[Period],
        ranges: Sequence[Period],
        glossary: Glossary,
        vocabulary: Collection[str],
        implied: Sequence[Period] = (),
    ) -> None:
        super().__init__(text, periods)
        self.ranges, self.implied, self.glossary = ranges, implied, glossary
        self._wanted = [
            (one, one.previous, one.earlier(12), one.earlier(-(one.months or 12))) for one in (*periods, *ranges)
        ]
        self.entries: dict[Entry, Words] = dict(glossary.named_in([word for word, _, _ in self.words]))
        self._other_names: dict[str, list[tuple[Words, Entry]]] = {}  # By their first word, the longest first.
        for entry in self.entries:
            for name in sorted(entry.names, key=len, reverse=True):
                self._other_names.setdefault(name[0], []).append((name, entry))
        self._respelled: dict[str, str] = {}  # From a stem of the document to the question's.
        self._acronyms: dict[str, Words] = {}
        self._initials: dict[str, Words] = {}  # The other way round: the question has the words.
        self._find_slips(vocabulary)
        self._first_words = {*self._other_names, *self._respelled, *self._initials}
        self.understood: set[str] = set()  # The document's stems that stood for the question's.

    def periods_in(self, label: str) -> Sequence[Period]:
        return find_periods(label, with_lengths=True)

    def has(self, word: str) -> bool:
        return word in self.stems or word in self.understood

    def in_its_words(self, text: str) -> list[str]:
        words = stems(text)
        # In a sentence, only "R&D" and its like are taken for initials.
        is_short = len(words) <= _LONGEST_LABEL or any(len(own) > 1 for own in self._acronyms.values())
        return self._translate(words, None) if is_short or not self._first_words.isdisjoint(words) else words

    def label_stems(self, label: str, periods: Sequence[Period] = ()) -> set[str]:
        literal = super().label_stems(label, periods)
        words = [word for word, _, _ in stems_with_spans(label, periods)]
        if "(" in label and len(words) <= 2 * _LONGEST_LABEL:
            # In "Revenue passenger miles (RPMs) (in millions)", one aside is another name, and the other is no name.
            asides = _ASIDE.findall(label)
            if short := [stem(one) for one in asides if one.rstrip("s").isupper() and stem(one) in self.stems]:
                self.understood.update(words)
                return set(short)
            unasked = set(stems(" ".join(asides))) - self.stems - set(stems(_ASIDE.sub(" ", label)))
            if literal - unasked:
                literal, words = literal - unasked, [word for word in words if word not in unasked]
        if literal <= self.stems:
            return literal
        own = self.glossary.of_label(label) if self.entries and len(words) <= _LONGEST_LABEL else None
        if own and own[0] in self.entries:
            self.understood.update(words)
            return set(self.entries[own[0]])
        # "Cost of sales" is an item of its own, and no kind of revenue.
        is_another_item = own is not None and len(content_words(words)) > 1
        return literal.difference(words).union(self._translate(words, own[0] if own and is_another_item else None))

    def time_all(self, labels: Sequence[Sequence[Period]]) -> list[Timing]:
        newest = max((found[-1] for found in labels if found), key=lambda period: period.order, default=None)
        year_before = newest.earlier(12) if newest else None
        timings = super().time_all(labels)
        for index, found in enumerate(labels):
            if found:
                timings[index] = self._relate(timings[index], found, year_before)
        return timings

    def _relate(self, timing: Timing, periods: Sequence[Period], year_before_newest: Period | None) -> Timing:
        found = {"year_before_newest": year_before_newest is not None and year_before_newest.same(periods[-1])}
        found["whole_range"] = any(one.same(periods[-1]) for one in self.implied)
        span = timing.span
        for label in periods:
            for asked, previous, year_earlier, following in self._wanted:
                if asked.same(label):
                    is_range = asked in self.ranges
                    found["whole_range" if is_range else "same"] = True
                    span = (asked.start, asked.end)
                elif asked.holds(label):
                    found["inside"] = True
                    found["ends"] = found.get("ends", False) or asked.ends_with(label)
                elif label.holds(asked):
                    found["coarser"] = True
                for name, other in (("previous", previous), ("year_earlier", year_earlier), ("following", following)):
                    if other.same(label) and (label.year or name != "year_earlier"):
                        found[name] = True
        return timing._replace(span=span, **found)  # type: ignore[arg-type]

    def _find_slips(self, vocabulary: Collection[str]) -> None:
        typed = [word.casefold() for word in _LETTERS.findall(self.text)]
        known = set(map(stem, vocabulary))
        in_periods = self.stems.symmetric_difference(stems(self.text))
        for word in typed:
            own = stem(word)
            if "&" in word:
                self._acronyms[word.replace("&", "")] = tuple(stems(word))
            if "&" in word or own in known or own in in_periods or weight(own) < 1:
                continue
            if 3 <= len(word) <= 6 or (len(word) == 2 and not set(word) & set("aeiouy")):
                self._acronyms[word.removesuffix("s") if len(word) > 3 else word] = self._acronyms[word] = (own,)
            for other in vocabulary:
                if other[0] == word[0] and stem(other) not in self.stems and _may_stand_for(word, other):
                    self._respelled[stem(other)] = own
        content = content_words([word for word, _, _ in self.words])
        for length in (5, 4, 3):
            for start in range(len(content) - length + 1):
                run = content[start : start + length]
                if (initials := "".join(word[0] for word in run)) in known and min(map(weight, run)) > 0.1:
                    self._initials[initials] = run

    def _translate(self, words: list[str], other_item: Entry | None) -> list[str]:
        """Leaves out linking words only where it changes something."""
        content = list(content_words(words))
        initials = "".join(word[0] for word in content)
        if self._first_words.isdisjoint(content) and not any(acronym in initials for acronym in self._acronyms):
            return words
        translated, index = list[str](), 0
        while index < len(content):
            word, length = content[index], 1
            said: Sequence[str] = self._initials.get(word) or [self._respelled.get(word, word)]
            for name, entry in self._other_names.get(word, ()):
                stands_here = tuple(content[index : index + len(name)]) == name
                if stands_here and (other_item is None or len(name) > 1) and not self.stems.issuperset(name):
                    said, length = self.entries[entry], len(name)
                    break
            else:
                for acronym, own in self._acronyms.items():
                    fills = 3 * len(acronym) >= 2 * len(content) or len(own) > 1
                    fills |= len(acronym) > 2 and index + len(acronym) == len(content) and "per" in words
                    if fills and initials.startswith(acronym, index) and not self.stems.issuperset(content):
                        said, length = own, len(acronym)
            if list(said) != content[index : index + length]:
                self.understood.update(content[index : index + length])
            translated += said
            index += length
        return words if translated == content else translated


def vocabulary_of(texts: Collection[str]) -> set[str]:
    return set(_LETTERS.findall(" ".join(texts).casefold()))


def _may_stand_for(typed: str, printed: str) -> bool:
    if is_cut_short(typed, printed):
        return weight(stem(printed)) == 1
    return is_slip(typed, printed) or is_slip(typed.removesuffix("s"), printed.removesuffix("s"))
