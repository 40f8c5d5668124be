"""Other names for items, and metrics as formulas over items. A glossary acts on the input, never on the program."""

import math
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from ..programs.language import ARITHMETIC
from ..programs.parser import ProgramParser
from ..programs.program import Operator, Step, excerpt, spell_number, step_index
from .stems import LINKING_WORDS, stem, stems

DEEPEST = 4  # Metrics within metrics.
UNITS = ("percent", "plain")
_FUNCTIONS = ("abs", "optional", "previous", "average", "balance")
_OPERATORS = {operator.name: operator for operator in ARITHMETIC}
_OPERATORS |= {name: Operator(name, 1, 1, float) for name in _FUNCTIONS}  # Each view gives these their meaning.
_ITEM = re.compile(r"\[([^\[\]]+)\]")
_ASIDE = re.compile(r"\([^()]*\)")
_FILLERS = frozenset(map(stem, ("total", "net", "consolidated")))
_LONGEST_NAME = 10  # Words.
_LONGEST_FORMULA = 500

Words = tuple[str, ...]


class Formula(NamedTuple):
    """An operator or a function with its operands; or "item" or "number" with a text."""

    head: str
    operands: tuple[Any, ...]

    def leaves(self, head: str, within: str = "") -> Iterator[tuple[Any, str]]:
        """What each part with this head holds, and the function or operator that takes it."""
        if self.head == head:
            yield self.operands[0], within
        for operand in self.operands:
            if isinstance(operand, Formula):
                yield from operand.leaves(head, self.head)


@dataclass(eq=False)
class Entry:
    name: str
    names: list[Words]  # Its own first.
    formulas: list[tuple[str, Formula]] = field(
        default_factory=list
    )  # As written, and parsed. The first that fits counts.
    unit: str | None = None


def content_words(words: Sequence[str]) -> Words:
    return tuple(word for word in words if word not in LINKING_WORDS)


class Glossary:
    """`entries` are as in the YAML file: `{"free cash flow": {"also": ["FCF"], "formula": "[a] - [b]"}}`."""

    def __init__(self, entries: Mapping[str, Any] | None = None) -> None:
        self.source = dict(entries or {})
        self.entries = {str(name).casefold(): _read_entry(str(name), given) for name, given in self.source.items()}
        # `orders.ship_to: {joins: customers.id}` states a join, and `{joins: no}` forbids any by that column.
        self.joins = {
            str(name).casefold(): str(given["joins"]).casefold() if given["joins"] else None
            for name, given in self.source.items()
            if "joins" in given
        }
        self._spoken: dict[Words, Entry] = {}
        self._printed: dict[frozenset[str], tuple[Entry, int]] = {}
        for entry in (
            one for name, one in self.entries.items() if name not in self.joins
        ):  # A later entry takes a name from an earlier one.
            for rank, name in reversed(list(enumerate(entry.names))):
                self._spoken[name], self._printed[frozenset(name)] = entry, (entry, rank)
        self._labels: dict[str, tuple[Entry, int] | None] = {}

    def with_own(self, own: Mapping[str, Any] | str | os.PathLike | None) -> "Glossary":
        """A user's entries over these. Other names add up; a formula replaces the old one."""
        if own is None:
            return self
        merged = {name.casefold(): given for name, given in self.source.items()}
        for name, given in (own if isinstance(own, Mapping) else read_glossary(own)).items():
            _read_entry(str(name), given)
            known = self._spoken.get(content_words(stems(str(name))))
            key = known.name.casefold() if known else str(name).casefold()
            old = merged.pop(key, {})
            also = [str(name), *_as_list(given.get("also")), *_as_list(old.get("also"))]
            merged[key] = old | given | {"also": also}
        return type(self)(merged)

    def entry(self, name: str) -> Entry:
        """An item that a formula names. It needs no entry of its own."""
        words = content_words(stems(name))
        return self.entries.get(name.casefold()) or self._spoken.get(words) or Entry(name, [words])

    def named_in(self, words: Sequence[str]) -> Iterator[tuple[Entry, Words]]:
        """The entries that a text's stems name, each with the words that do so. The longest name wins."""
        content, start = content_words(words), 0
        while start < len(content):
            phrases = (content[start:end] for end in range(min(len(content), start + _LONGEST_NAME), start, -1))
            phrase = next(filter(self._spoken.__contains__, phrases), ())
            if phrase:
                yield self._spoken[phrase], phrase
            start += len(phrase) or 1

    def of_label(self, label: str) -> tuple[Entry, int] | None:
        """The entry that a whole label stands for, and how far down its names the label comes."""
        if label not in self._labels:
            if len(self._labels) > 20_000:
                self._labels.clear()
            found = self._labels[label] = self._find_label(label)
            return found
        return self._labels.get(label)

    def _find_label(self, label: str) -> tuple[Entry, int] | None:
        return next(filter(None, map(self._printed.get, label_keys(label))), None)


def label_keys(label: str) -> list[frozenset[str]]:
    """A label's words as they are, without its asides, and without "total" and "net"."""
    whole, plain = (frozenset(content_words(stems(text))) for text in (label, _ASIDE.sub(" ", label)))
    return [whole, plain, plain - {stem("total")}, plain - _FILLERS]


def read_glossary(path: str | os.PathLike) -> dict[str, Any]:
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f"glossary is a dict or the path of a YAML file, not {type(path).__name__}.")
    try:
        entries = yaml.safe_load(Path(path).read_bytes())
    except OSError as error:
        raise type(error)(f"cannot read the glossary {path}: {error.strerror}") from None
    except (yaml.YAMLError, RecursionError) as error:
        raise ValueError(f"The glossary {path} is not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(entries, dict):
        raise ValueError(f"The glossary {path} should hold lines such as: revenue: {{also: [turnover]}}")
    return entries


def _read_entry(name: str, given: Any) -> Entry:
    where = f"The glossary's entry {excerpt(name)}"
    if not isinstance(given, Mapping) or given.keys() - {"also", "formula", "unit", "joins"}:
        raise ValueError(
            f'{where} may have also, formula, unit and joins, as in {{also: [FCF], formula: "[a] - [b]"}}.'
        )
    if given.get("unit") not in (None, *UNITS):
        raise ValueError(f"{where} has the unit {excerpt(str(given['unit']))}; choose one of {', '.join(UNITS)}.")
    names = (content_words(stems(other)) for other in (name, *_as_list(given.get("also"))))
    entry = Entry(name, list(dict.fromkeys(filter(None, names))), unit=given.get("unit"))
    for text in _as_list(given.get("formula")):
        try:
            entry.formulas.append((text, parse_formula(text)))
        except ValueError:
            raise ValueError(
                f"{where} has a formula that cannot be read: {excerpt(text, 80)}. Put it in quotes, and write it with "
                f"[items], numbers, + - * / and {', '.join(_FUNCTIONS)}, in at most {_LONGEST_FORMULA} characters."
            ) from None
    return entry


def parse_formula(text: str) -> Formula:
    """Raises `ValueError` for anything but one expression over at least one item."""
    items, places = _ITEM.findall(text), count()
    if not items or len(text) > _LONGEST_FORMULA:
        raise ValueError(text)
    names = {f"item{index}": item.strip() for index, item in enumerate(items)}
    parser = ProgramParser(
        _ITEM.sub(lambda _: f" item{next(places)} ", text),
        _OPERATORS,
        identity=lambda operand: Step("", (operand,)),
        negation=lambda operand: Step("multiply", (operand, "-1")),
    )
    steps = parser.read_expressions()

    def tree(operand: str) -> Formula:
        if (index := step_index(operand)) is None:
            if operand in names:
                return Formula("item", (names[operand],))
            if not math.isfinite(value := float(operand)):
                raise ValueError(text)
            return Formula("number", (spell_number(value),))
        step = steps[index]
        if step.operator and len(step.operands) != _OPERATORS[step.operator].min_operands:
            raise ValueError(text)
        return Formula(step.operator, tuple(map(tree, step.operands))) if step.operator else tree(step.operands[0])

    (result,) = parser.results
    return tree(result)


def _as_list(given: Any) -> list[str]:
    return [] if given is None else list(map(str, given)) if isinstance(given, list | tuple) else [str(given)]
