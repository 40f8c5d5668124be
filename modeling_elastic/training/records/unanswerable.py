"""Makes a data set's question unanswerable, by taking from its table a value or a column that it names."""

import random
from typing import Any

from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.records.operands import read_operand
from modeling_elastic.processing.text.words import likeness, spoken, weight_of, words_in

Row = dict[str, Any]


def without_what_it_needs(row: Row, rng: random.Random) -> Row | None:
    """None where the question may still have an answer."""
    steps = RECORDS.parse(row["program"]) if row["program"] else ()
    operands = [one for step in steps for text in step.operands if (one := read_operand(text))]
    header, *body = row["table"]
    if not operands or (operand := rng.choice(operands)).column not in header:
        return None
    at, asked = header.index(operand.column), [word.text for word in words_in(row["question"])]
    if operand.relation == "=" and isinstance(operand.value, str):
        value = operand.value.casefold()
        kept = [cells for cells in body if not any(value in cell.casefold() for cell in cells)]
        table = [header, *kept] if len(kept) > 3 and value in row["question"].casefold() else None
    else:
        named = [word.text for word in words_in(spoken(operand.column)) if weight_of(word.text) == 1]
        others = [word.text for name in header if name != operand.column for word in words_in(spoken(name))]
        is_missed = named and set(named) <= set(asked) and not any(likeness(a, b) for a in named for b in others)
        table = [cells[:at] + cells[at + 1 :] for cells in row["table"]] if is_missed and not operand.relation else None
    if table is None or len(table[0]) < 2:
        return None
    return row | {"id": f"{row['id']}-unanswerable", "table": table, "program": "", "answer": "", "decline": "item"}
