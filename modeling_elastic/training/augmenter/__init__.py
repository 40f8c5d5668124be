"""Multiplies a question about a table or a report: other forms of it, and near misses that have no answer."""

import random
from typing import Any

from modeling_elastic.training.augmenter import records, statements
from modeling_elastic.training.augmenter.wording import roughen

Row = dict[str, Any]
_AFTER_ANOTHER_QUESTION = 0.12
_ROUGHENED = 0.5


def vary(row: Row, rng: random.Random) -> Row:
    """The same question in other words, about its input in another form. The program follows."""
    is_list = row.get("view") == "records"
    others = [opener for opener in row.get("openers", ()) if opener[0] != row["question"]]
    if others and not row["history"] and rng.random() < _AFTER_ANOTHER_QUESTION:
        question, program = rng.choice(others)  # A whole question inherits nothing from it.
        row = row | {"history": [question], "history_programs": [program]}
    row = records.vary(row, rng) if is_list else statements.vary(row, rng)
    if rng.random() > _ROUGHENED:
        return row
    may_name = not is_list and statements.is_anonymous(row)
    return row | {"question": roughen(row["question"], rng, may_name, bool(row.get("history")))}


def make_unanswerable(row: Row, other_row: Row, rng: random.Random) -> Row | None:
    """The row without something that its question needs. `None` where it may still have an answer."""
    if not row["program"] or row.get("history"):
        return None
    if row.get("view") == "records":
        changes = records.without_what_it_needs(row, rng)
    else:
        changes = statements.without_what_it_needs(row, other_row, rng)
    return changes and row | {"id": f"{row['id']}-unanswerable", "program": "", "answer": "", "openers": []} | changes
