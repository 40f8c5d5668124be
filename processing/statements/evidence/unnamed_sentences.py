"""The sentences that a question needs and shares no word with, which the ranker cannot find."""

from collections.abc import Iterator, Sequence

from ...tables.document import Document
from ...text.document import LEAST_LIKENESS
from ...text.matching import Query
from ...text.sentences import Sentence
from ...text.stems import stems, weight
from ...text.words import words_in

_MOST_SEARCHED = 40  # of the best sentences
_MOST_BY_MEANING = 2


def unnamed_sentences(document: Document, query: Query, ranked: Sequence[Sentence]) -> Iterator[Sentence]:
    yield from _with_items(document, query, ranked[:_MOST_SEARCHED])
    yield from _nearest(document, query, ranked[:_MOST_SEARCHED])


def _with_items(document: Document, query: Query, ranked: Sequence[Sentence]) -> Iterator[Sentence]:
    """A margin needs the revenue. Of the sentences that name it, the first gives the whole."""
    glossary = document.glossary
    formulas = [one for entry, _ in glossary.named_in(stems(query.text)) for _, one in entry.formulas]
    items = dict.fromkeys(glossary.entry(name) for formula in formulas for name, _ in formula.leaves("item"))
    in_order = sorted(ranked, key=lambda sentence: sentence.start) if items else []
    named = [{entry for entry, _ in glossary.named_in(stems(sentence.text))} for sentence in in_order]
    for item in items:
        yield from [sentence for sentence, entries in zip(in_order, named, strict=True) if item in entries][:1]


def _nearest(document: Document, query: Query, ranked: Sequence[Sentence]) -> Iterator[Sentence]:
    """For "jobs", the one about employees."""
    words = {word.text: sentence for sentence in reversed(ranked) for word in words_in(sentence.text)}
    printed, known = sorted(filter(str.isalpha, words)), set(stems(" ".join(words)))
    lacking = [query.text[start:end] for stem, start, end in query.words if stem not in known and weight(stem) == 1]
    scores = document.likeness(lacking, printed) if document.likeness else [0.0] * len(printed)
    nearest = sorted(zip(scores, printed, strict=True), reverse=True)[:_MOST_BY_MEANING]
    yield from (words[word] for score, word in nearest if score >= LEAST_LIKENESS)
