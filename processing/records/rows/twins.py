"""Files or sheets that would be one list, but for a column that has another name in one of them."""

from collections.abc import Sequence

from ...programs.reading import listed
from ...tables.headers import has_year
from ...text.words import spoken, stems_in
from ..columns import Column
from ..records import Records, keys_of
from .stacks import NO_PART_OF_A_WHOLE, are_a_series, labels_of, some_rows

_MOSTLY_SHARED = 0.6  # of the columns


def doubt_about_twins(read: Sequence[Records], tables: Sequence[Records], said: str) -> str | None:
    """Where a program reads one of them alone. `said` is the question, or a typed program, which may name that one."""
    unread = [_first_part(one) for one in tables if not any(one.raw is own.raw for own in read)]
    for own, other in ((_first_part(own), other) for own in read for other in unread):
        if not (renamed := _renamed(own, other)):
            continue
        if not set(stems_in(labels_of([own, other])[1][0].removeprefix("file "))) <= set(stems_in(said)):
            changes = listed([f"{new.name} in place of {old.name}" for old, new in renamed])
            return (
                f"The {other.size:,} rows of {other.title} could change the answer: it is like {own.title}, with "
                f"{changes}. If they are one list, give them the same header. If not, name the table that is meant."
            )
    return None


def _first_part(records: Records) -> Records:
    return records.raw["parts"][0].records if "parts" in records.raw else records


def _renamed(own: Records, other: Records) -> list[tuple[Column, Column]]:
    first, second = (dict(zip(keys_of(one), one.columns, strict=True)) for one in (own, other))
    shared = [key for key in first if key in second]
    is_apart = own.title == other.title or "name" in own.raw or "name" in other.raw or any(map(has_year, first))
    if is_apart or len(shared) < int(_MOSTLY_SHARED * max(len(first), len(second)) + 0.5):
        return []
    olds, news = ([column for key, column in one.items() if key not in shared] for one in (first, second))
    pairs = [(old, new) for old in olds if (new := next((one for one in news if one.kind == old.kind), None))]
    labels = labels_of([own, other])[1]
    if len(pairs) < min(len(olds), len(news)) or any(map(NO_PART_OF_A_WHOLE.search, labels)):
        return []
    if are_a_series(labels):
        return pairs
    rows, others = some_rows(own, shared), some_rows(other, shared)
    # Sales and costs of the same days are two measures.
    are_two_measures = all(old.is_measure for old, _ in pairs) and 2 * len(rows & others) > min(len(rows), len(others))
    return [] if are_two_measures or any(_are_different_things(pair, labels) for pair in pairs) else pairs


def _are_different_things(pair: tuple[Column, Column], labels: list[str]) -> bool:
    """As the Costs of costs.csv are, or customers and suppliers that have no value in common."""
    old, new = (set(stems_in(spoken(column.name))) for column in pair)
    if any(words.intersection(stems_in(label)) for words, label in zip((old - new, new - old), labels, strict=True)):
        return True
    return pair[0].kind == "text" and not (old & new or pair[0].counts.keys() & pair[1].counts.keys())
