"""What an operand from a statement or a sentence is called in a reading, and which words it was taken from."""

import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import Any, cast

from ...answers.meanings import runs_of, understood
from ...answers.ranking import Candidate
from ...programs.reading import Phrase, say_number
from ...tables.document import Document
from ...text.glossary import Glossary
from ...text.periods import find_periods
from ...text.words import likeness, stems_in, words_in
from ...views.mentions import Mention
from ...views.view import TextProblem

_TOKEN = re.compile(r"\w+(?:[&/'’-]\w+)*")


def say_mention(mention: Mention, tables: Sequence[Any]) -> Phrase:
    if "is_answer" in mention.features:
        return Phrase(f"the earlier answer ({say_number(float(f'{mention.value:.6g}'))})")
    if mention.kind == "series":
        return _series(mention, _source(mention, tables))
    if "is_cell" in mention.features:
        return Phrase(_cell(mention, _source(mention, tables)))
    printed = mention.evidence.get("text") or mention.name
    if "is_sentence" not in mention.features or not mention.labels:
        return Phrase(printed)
    return Phrase(f'{printed} (the text\'s "{mention.labels[0]}")')


def what_was_understood(problem: TextProblem, best: Candidate, question: str) -> dict[str, Any]:
    """A label that shares no word with the question was carried over, or else taken for the words that are left."""
    if problem.layout.demands is None:
        return understood([], [], [], [])
    words, periods = words_in(question), find_periods(question)
    asked = {word.stem for word in words if word.weight > 0.1}
    earlier = {label for turn in problem.document.history[-1:] for one in turn.operands for label in _labels(one)}
    labels = [label for mention in best.used for label in _labels(mention)]
    is_dated = {label: bool(find_periods(label)) for label in labels}
    strange = [label for label in labels if not (periods if is_dated[label] else asked & set(stems_in(label)))]
    used = {stem for one in best.used for text in (one.name, *one.labels) for stem in stems_in(text)}
    tokens = list(_TOKEN.finditer(question))  # "r&d" is one.
    spare = [
        at
        for at, token in enumerate(tokens)
        if any(word.weight == 1 and word.stem not in used for word in words_in(token[0]))
        and not any(one.start <= token.start() < one.end for one in periods)
    ]
    runs = [question[tokens[run[0]].start() : tokens[run[-1]].end()] for run in runs_of(spare)]
    items = list(dict.fromkeys(label for label in strange if label not in earlier and not is_dated[label]))
    phrases, glossary = [*runs, *(tokens[at][0] for at in spare)], cast(Document, problem.document).glossary
    said = {label: next((one for one in phrases if _stands_for(one, label, glossary)), None) for label in items}
    # The parts of a metric or of a sum are not what one word means.
    is_one_item = sum(not dated for dated in is_dated.values()) == 1 and not any(one.note for one in best.used)
    return understood(
        [(phrase, label) for label, phrase in said.items() if phrase],
        [label for label in items if not said[label] and is_one_item],
        runs,
        [label for label in strange if label in earlier],
    )


def _stands_for(phrase: str, label: str, glossary: Glossary) -> bool:
    entry, _ = glossary.of_label(label) or (None, 0)
    if glossary.entry(phrase) is entry:
        return True
    return " " not in phrase and any(likeness(phrase.casefold(), word.text) for word in words_in(label))


def _labels(mention: Mention) -> list[str]:
    """Of its row and its column."""
    return [line[1] for line in mention.place[1:] if line and line[1]] if len(mention.place) == 3 else []


def _series(mention: Mention, source: str) -> Phrase:
    own = mention.evidence.get("text", mention.name)
    name = f"{'value in ' * own.isdecimal()}{own}{source}"
    if mention.features.get("over_time"):
        first, last = (mention.labels[mention.order[end]] for end in (0, -1))
        return Phrase(f"{name} from {first} to {last}", "period", name)
    line = "column" if "is_row" in mention.features else "row"
    return Phrase(f"{name} over {len(mention.value)} {line}s", line, name)


def _cell(mention: Mention, source: str) -> str:
    row, column, section, _ = mention.labels
    row = f"{section}: {row}" if section and section.casefold() not in row.casefold() else row
    if not (row and column):
        name = row or column or mention.evidence.get("cell", mention.name)
    elif mention.periods:
        item, period = (row, column) if find_periods(column) else (column, row)
        # A derived period's label is in lower case.
        name = f"{item} in {period.title().replace(' To ', ' to ') if period.islower() else period}"
    else:
        name = f"{row} under {column}"
    is_mean, is_unsigned = (bool(mention.features.get(name)) for name in ("mean", "unsigned"))
    return f"{'average ' * is_mean}{name}{source}{' without its sign' * is_unsigned}"


def _source(mention: Mention, tables: Sequence[Any]) -> str:
    """The sheet or the file, where that tells its table from the others."""
    if len(tables) > 1 and mention.place:
        own = tables[mention.place[0]]
        if own.sheet and any(table.sheet != own.sheet for table in tables):
            return f" of {own.sheet}"
        if own.file and any(table.file != own.file for table in tables):
            return f" of {PurePath(own.file).name}"
    return ""
