"""What an operand from a statement or a sentence is called in a reading."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import Any

from ...programs.reading import Phrase, say_number
from ...text.periods import find_periods
from ...views.mentions import Mention


def say_mention(mention: Mention, tables: Sequence[Any]) -> Phrase:
    if "is_answer" in mention.features:
        return Phrase(f"the earlier answer ({say_number(float(f'{mention.value:.6g}'))})")
    if mention.kind == "series":
        return _series(mention, _source(mention, tables))
    if "is_cell" in mention.features:
        return Phrase(_cell(mention) + _source(mention, tables))
    printed = mention.evidence.get("text") or mention.name
    if "is_sentence" not in mention.features or not mention.labels:
        return Phrase(printed)
    return Phrase(f'{printed} (the text\'s "{mention.labels[0]}")')


def _series(mention: Mention, source: str) -> Phrase:
    name = f"{'value in ' * mention.name.isdecimal()}{mention.name}{source}"
    if mention.features.get("over_time"):
        first, last = (mention.labels[mention.order[end]] for end in (0, -1))
        return Phrase(f"{name} from {first} to {last}", "period", name)
    line = "column" if "is_row" in mention.features else "row"
    return Phrase(f"{name} over {len(mention.value)} {line}s", line, name)


def _cell(mention: Mention) -> str:
    row, column, section, _ = mention.labels
    row = f"{section}: {row}" if section and section.casefold() not in row.casefold() else row
    if not (row and column):
        name = row or column or mention.evidence.get("cell", mention.name)
    elif mention.periods:
        name = f"{row} in {column}" if find_periods(column) else f"{column} in {row}"
    else:
        name = f"{row} under {column}"
    return (
        "average " * bool(mention.features.get("mean"))
        + name
        + " without its sign" * bool(mention.features["unsigned"])
    )


def _source(mention: Mention, tables: Sequence[Any]) -> str:
    """The sheet or the file, where that tells its table from the others."""
    if len(tables) > 1 and mention.place:
        own = tables[mention.place[0]]
        if own.sheet and any(table.sheet != own.sheet for table in tables):
            return f" of {own.sheet}"
        if own.file and any(table.file != own.file for table in tables):
            return f" of {PurePath(own.file).name}"
    return ""
