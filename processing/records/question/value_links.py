"""Finds the values of a table that a question names, in whole or in part."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...text.words import FUNCTION_WORDS, caseless, is_variant, stems_in, weight_of, words_in
from ..columns import Column
from ..execution.database import fetch
from ..operands import Operand
from ..records import Records
from ..windows import WEEKDAYS
from .links import Link, Wording

_LONGEST_VALUE = 24  # Words. Longer ones are found by their parts.
_MOST_PHRASES = 400  # that are looked up in a large table


@dataclass
class _Index:
    """The values of a text column by their stems."""

    whole: dict[tuple[str, ...], list[str]]
    holding: dict[str, list[tuple[str, ...]]]


def _index(column: Column) -> _Index:
    if "index" not in column.cache:
        index = _Index(defaultdict(list), defaultdict(list))
        for value in column.counts:
            index.whole[stems_in(value)].append(value)
        for stems in index.whole:
            for stem in set(stems):
                index.holding[stem].append(stems)
        column.cache["index"] = index
    return column.cache["index"]


def link_values(wording: Wording, records: Records, named: Sequence[Link], in_periods: set[int]) -> list[Link]:
    """The conditions on text that the question's words suggest. `named` has the links of the columns."""
    columns = [column for column in records.columns if column.kind == "text" and wording.words]
    links = [link for column in columns for link in _whole_values(wording, column)]
    links += _weekdays(wording, records.columns)
    taken = {at for link in links for at in link.words} | in_periods
    in_names = {at for link in named for at, strength in link.words.items() if strength >= 0.8}
    # A look-up reads every row, so it is only for a word that nothing else accounts for.
    if any(word.weight == 1 and at not in taken | in_names for at, word in enumerate(wording.words)):
        links += [link for column in columns if not column.is_complete for link in _looked_up(wording, records, column)]
        taken |= {at for link in links for at in link.words}
    for column in columns:
        links += _parts_of_values(wording, records, column, taken, in_names)
    placed = {at for link in links for at in link.words} | in_names | in_periods
    for at, word in enumerate(wording.words):
        is_capitals = len(word.text) > 1 and wording.text[word.start : word.end].isupper()
        if at not in placed and (word.weight == 1 or is_capitals) and not word.text[0].isdigit():
            links += [link for column in columns for link in _loose_values(wording, column, at)]

    best: dict[Operand, Link] = {}
    for link in sorted(links, key=lambda link: -wording.weight(link)):
        is_inside = any(other.column is link.column and set(link.words) < set(other.words) for other in best.values())
        if not is_inside or link.operand.relation == "has":
            best.setdefault(link.operand, link)
    return list(best.values())


def _equals(column: Column, value: str, run: range, strength: float, precision: float = 1.0) -> Link:
    operand = Operand(column.name, "", "=", value)
    return Link(operand, column, dict.fromkeys(run, strength), precision, column.counts[value])


def _whole_values(wording: Wording, column: Column) -> Iterator[Link]:
    index, stems = _index(column), wording.stems
    for start in range(len(stems)):
        for end in range(start + 1, min(len(stems), start + _LONGEST_VALUE) + 1):
            if stems[end - 1] not in index.holding:
                break
            values = index.whole.get(stems[start:end], ())
            asked = [word.text for word in wording.words[start:end]]
            exact = [value for value in values if [word.text for word in words_in(value)] == asked]
            # "A+" and "A-" have the same words.
            written = [value for value in exact if value.casefold() in wording.text.casefold()]
            written = [one for one in written if len(one) == max(map(len, written))]
            for value in (written or exact or values)[:3]:
                if _is_only_grammar(wording, range(start, end), value, column):
                    continue
                if exact or all(map(_is_form_of, asked, (word.text for word in words_in(value)))):
                    yield _equals(column, value, range(start, end), 1.0 if exact else 0.9)
    for name, run in wording.other_names:
        yield from (_equals(column, value, run, 0.8) for value in index.whole.get(name, ())[:1])


def _is_only_grammar(wording: Wording, run: range, value: str, column: Column) -> bool:
    """ "was" is not the team WAS, nor "a" the grade A."""
    said = wording.text[slice(*wording.span(run))]
    return said.casefold() in FUNCTION_WORDS and said != value and not column.flags


def _is_form_of(asked: str, printed: str) -> bool:
    """Stems are cut short, so "internal" and "international" have the same."""
    return abs(len(asked) - len(printed)) <= 3


def _lower(text: str) -> str:
    """As DuckDB does it. Python makes two characters of the Turkish "İ"."""
    return text.replace("İ", "i").lower()


def _looked_up(wording: Wording, records: Records, column: Column) -> Iterator[Link]:
    """Of a column with too many values to hold, those that the question spells in full."""
    words, phrases = wording.words, {}
    for start in range(len(words)):
        for end in range(start + 1, min(len(words), start + 8) + 1):
            if max(word.weight for word in words[start:end]) == 1:
                phrases[_lower(wording.text[words[start].start : words[end - 1].end])] = range(start, end)
    name = f"c{column.index}"
    sql = f"SELECT {name}, count(*) FROM records WHERE lower({name}) IN (SELECT unnest($phrases)) GROUP BY 1 ORDER BY 1"
    for value, count in fetch(records, sql, {"phrases": list(phrases)[:_MOST_PHRASES]}, 8) if phrases else ():
        if run := phrases.get(_lower(value)):
            yield Link(Operand(column.name, "", "=", value), column, dict.fromkeys(run, 1.0), 1.0, count)


def _parts_of_values(
    wording: Wording, records: Records, column: Column, taken: set[int], in_names: set[int]
) -> Iterator[Link]:
    """The longest runs of words that stand inside values: one value that has them, or a test for them."""
    index, stems, start = _index(column), wording.stems, 0
    while start < len(stems):
        end, holders = start, index.holding.get(stems[start], []) if wording.words[start].weight > 0.1 else []
        while end < len(stems) and (longer := [one for one in holders if _find(stems[start : end + 1], one) >= 0]):
            end, holders = end + 1, longer
        while end > start and wording.words[end - 1].weight == 0.1:
            end -= 1
        run, start = range(start, end), max(end, start + 1)
        fresh = [at for at in run if wording.words[at].weight == 1 and at not in in_names]
        if not fresh or all(wording.stems[at][0].isdigit() and at in taken for at in run):
            continue
        part = stems[run.start : run.stop]
        value = index.whole[min(holders, key=len)][0]
        first = _find(part, stems_in(value))
        own = words_in(value)[first : first + len(part)]
        text = value[own[0].start : own[-1].end]
        values = [other for other in column.counts if caseless(text) in caseless(other)]
        precision = len(part) / len(stems_in(value))
        if len(values) == 1 and column.is_complete:
            if not taken.issuperset(run):
                yield _equals(column, value, run, 1.0, precision)
        elif not all(stem[0].isdigit() for stem in part) and (precision < 1 or column.distinct > 12):
            rows = sum(column.counts[other] for other in values) * records.size // column.counts.total()
            yield Link(Operand(column.name, "", "has", text), column, dict.fromkeys(run, 1.0), precision, rows)


def _find(part: tuple[str, ...], whole: tuple[str, ...]) -> int:
    return next((at for at in range(len(whole) - len(part) + 1) if whole[at : at + len(part)] == part), -1)


def _loose_values(wording: Wording, column: Column, at: int) -> Iterator[Link]:
    """For a word that the table lacks: a value of which it is a slip, a shortening or the initials."""
    if "loose" not in column.cache:
        column.cache["loose"] = by_letter = defaultdict(list)
        for value in column.counts:
            texts = [word.text for word in words_in(value)] if len(value) < 60 else []
            for letter in {text[0] for text in texts}:
                by_letter[letter].append((value, texts))
    asked, found = wording.words[at].text, []
    following = "".join(word.text[0] for word in wording.words[at : at + 3] if word.weight == 1)
    for value, texts in column.cache["loose"].get(asked[0], ()):
        initials = "".join(text[0] for text in texts if weight_of(text) > 0.1)
        if asked == "".join(texts) or (len(texts) > 1 and asked == initials):
            found.append(_equals(column, value, range(at, at + 1), 0.8))
        elif value.isupper() and len(value) > 1 and following.startswith(value.lower()):
            found.append(_equals(column, value, range(at, at + len(value)), 0.7))
        elif texts == [asked[:3]] and asked.removesuffix("s").title() in WEEKDAYS:
            found.append(_equals(column, value, range(at, at + 1), 0.9))
        elif any(is_variant(asked, text) for text in texts):
            found.append(_equals(column, value, range(at, at + 1), 0.7, 1 / len(texts)))
        elif column.distinct <= 30 and len(asked) > 2 and len(texts) == 1 and texts[0].startswith(asked):
            found.append(_equals(column, value, range(at, at + 1), 0.6))
    return iter(found if len(found) == 1 else ())


def _weekdays(wording: Wording, columns: Sequence[Column]) -> Iterator[Link]:
    for at, word in enumerate(wording.words):
        said = word.text.removesuffix("s").title()
        for day in WEEKDAYS[5:] if said == "Weekend" else [said] if said in WEEKDAYS else ():
            for column in [column for column in columns if column.grain == "day"][:2]:
                rows = sum(count for date, count in column.counts.items() if WEEKDAYS[date.weekday()] == day)
                yield Link(Operand(column.name, "weekday", "=", day), column, {at: 1.0}, 1.0, rows)
