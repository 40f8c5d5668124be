"""Variations of a question about a list of records."""

import random
import re
from collections.abc import Callable
from typing import Any

import numpy as np

from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.records.operands import Operand, operands_in, with_operands
from modeling_elastic.processing.text.words import likeness, spoken, weight_of, words_in
from modeling_elastic.processing.views.features import FeatureNames
from modeling_elastic.training.augmenter.sheets import Grid, sheets_of, with_grid

Row = dict[str, Any]
_NUMBER = re.compile(r"[-($€£]*\d[\d,.]*[%)]?")
_INNER_VOWELS = re.compile(r"(?<=\w)[aeiou](?=\w)")
_STYLES: list[Callable[[list[str]], str]] = [
    lambda words: "_".join(words),
    lambda words: " ".join(words).title(),
    lambda words: "".join(map(str.title, words)),
    lambda words: "_".join(_INNER_VOWELS.sub("", word) if len(word) > 5 else word for word in words).upper(),
    lambda words: " ".join(word[:4] if len(word) > 6 else word for word in words).title(),
]
_NEIGHBOURS = ("{} target", "prior {}", "{} rank", "{} limit", "planned {}", "{} variance", "{} code", "benchmark {}")
# All that tells the model which words of the question match the table.
_MATCHES = (
    "asked", "best_label", "in_labels", "in_headers", "not_in_input", "loosely_placed", "only_qualifies",
    "column_precision", "column_recall", "column_best", "column_lead", "column_position", "named_first", "named_last",
    "word_shared", "asked_column",
)  # fmt: skip


def vary(row: Row, rng: random.Random) -> Row:
    if (grid := _grid(row)) is None:
        return row
    if rng.random() < 0.4:
        row = _with_another_value(row, grid, rng)
    used = {operand.column for text in _programs(row) for operand in _operands(text)}
    columns = [list(column) for column in zip(*grid, strict=True)]
    if rng.random() < 0.3 and len(columns) > 5 and row["program"]:
        columns = [column for column in columns if column[0] in used or rng.random() < 0.6] or columns
    if rng.random() < 0.2 and (amounts := [one for one in columns if one[0] in used and _holds_numbers(one)]):
        columns.insert(rng.randrange(len(columns)), _neighbour(rng.choice(amounts), row["question"], rng))
    if rng.random() < 0.5:
        columns[1:] = rng.sample(columns[1:], len(columns) - 1)
    if rng.random() < 0.35:
        style = rng.choice(_STYLES)
        names = {column[0]: style(spoken(column[0]).split()) for column in columns}
        if len({name.casefold() for name in names.values()}) == len(columns):
            columns = [[names[name], *cells] for name, *cells in columns]
            row = _rewritten(row, lambda operand: operand._replace(column=names.get(operand.column, operand.column)))
    return row | {"table": with_grid(row, _as_rows(columns)), "hides_matches": rng.random() < 0.15}


def hide_matches(example: dict[str, np.ndarray], names: FeatureNames) -> None:
    """Leaves the model only the meaning of the words to tell the columns by."""
    for array, listed in (("token_features", names.marks), ("operand_features", names.operands)):
        if array in example:
            example[array][:, [at for at, name in enumerate(listed) if name in _MATCHES]] = 0
    example["operand_spans"][:, [at for at, name in enumerate(names.spans) if name in _MATCHES]] = 0


def without_what_it_needs(row: Row, rng: random.Random) -> Row | None:
    """Takes away a value or a column that the program uses."""
    operands, grid = [one for one in _operands(row["program"]) if one.relation != "in" and not one.part], _grid(row)
    if grid is None or not operands or (operand := rng.choice(operands)).column not in grid[0]:
        return None
    columns = [list(column) for column in zip(*grid, strict=True)]
    needed = columns.pop(grid[0].index(operand.column))
    value = str(operand.value).casefold()
    is_named = operand.relation and isinstance(operand.value, str) and len(value) > 3
    if is_named and any(value in cell.casefold() for column in columns for cell in column):
        return None
    if is_named and len(set(needed[1:])) > 3 and rng.random() < 0.5:
        kept = [cells for cells, cell in zip(grid[1:], needed[1:], strict=True) if value not in cell.casefold()]
        return {"table": with_grid(row, [grid[0], *kept]), "decline": "item"} if len(kept) > 3 else None
    own, asked = _names_words(needed[0]), [word.text for word in words_in(row["question"])]
    has_a_rival = any(likeness(word, other) for word in own for column in columns for other in _names_words(column[0]))
    # An amount that the question does not name may follow from the others, as a total does from price and quantity.
    is_missed = operand.relation or (own and set(own) <= set(asked) and not _follows_from(needed, columns))
    if has_a_rival or not is_missed or len(columns) < 2:
        return None
    return {"table": with_grid(row, _as_rows(columns)), "decline": "item"}


def _grid(row: Row) -> Grid | None:
    """The cells of a single, full table."""
    sheets = sheets_of(row)
    grid = sheets[0]["rows"] if len(sheets) == 1 else []
    return grid if len(grid) > 1 and {len(cells) for cells in grid} == {len(set(grid[0]) - {""})} else None


def _as_rows(columns: Grid) -> Grid:
    return [list(cells) for cells in zip(*columns, strict=True)]


def _programs(row: Row) -> list[str]:
    return [row["program"], *(row.get("history_programs") or ())]


def _operands(text: str) -> list[Operand]:
    return operands_in(RECORDS.parse(text)) if text else []


def _rewritten(row: Row, change: Callable[[Operand], Operand]) -> Row:
    program, *earlier = (text and RECORDS.format(with_operands(RECORDS.parse(text), change)) for text in _programs(row))
    return row | {"program": program, "history_programs": earlier}


def _with_another_value(row: Row, grid: Grid, rng: random.Random) -> Row:
    """Where the question spells a value in full, any other of its column will do."""
    operands = _operands(row["program"])
    values = [one for one in operands if one.relation == "=" and one.column in grid[0] and len(str(one.value)) > 3]
    if not values or row.get("history") or not isinstance((old := rng.choice(values)).value, str):
        return row
    at, said = grid[0].index(old.column), re.compile(rf"\b{re.escape(old.value)}\b", re.IGNORECASE)
    others = sorted({cells[at] for cells in grid[1:] if len(cells[at]) > 3} - {one.value for one in operands})
    if not others or not (found := said.search(row["question"])):
        return row
    new = rng.choice(others)
    question = said.sub(lambda _: new.lower() if found[0].islower() else new, row["question"])
    return _rewritten(row, lambda one: one._replace(value=new) if one == old else one) | {"question": question}


def _neighbour(column: list[str], question: str, rng: random.Random) -> list[str]:
    """A column that shares the words of one that is needed, and that the question does not mean."""
    unasked = [name for name in _NEIGHBOURS if name.format("").strip()[:4] not in question.lower()] or ["{} 2"]
    return [rng.choice(unasked).format(column[0]), *rng.sample(column[1:], len(column) - 1)]


def _holds_numbers(column: list[str]) -> bool:
    return len(set(column)) > 6 and all(_NUMBER.fullmatch(cell) for cell in column[1:] if cell)


def _follows_from(needed: list[str], columns: Grid) -> bool:
    """Whether its first number is the sum, the difference, the product or the ratio of two others."""
    first = [column[1] for column in (needed, *columns)]
    wanted, *others = (float(re.sub(r"[^\d.]", "", cell)) if _is_number(cell) else 0.0 for cell in first)
    results = (result for a in others for b in others if a and b for result in (a + b, a - b, a * b, a / b))
    return any(abs(result - wanted) < 0.01 for result in results)


def _is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell)) and cell.count(".") < 2


def _names_words(name: str) -> list[str]:
    return [word.text for word in words_in(spoken(name)) if weight_of(word.text) == 1]
