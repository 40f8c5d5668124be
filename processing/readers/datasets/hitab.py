"""HiTab: questions about statistical tables with nested headers. Programs are found from their linked cells."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import permutations
from pathlib import Path
from typing import Any

from modeling_elastic.processing.programs.program import spell_number
from modeling_elastic.processing.readers.datasets.label_answers import same_label
from modeling_elastic.processing.readers.datasets.locations import DatasetSpec, Location, Row, text_field
from modeling_elastic.processing.statements.language import STATEMENTS, write_values
from modeling_elastic.processing.tables.series import TableValues
from modeling_elastic.processing.tables.table import Table, read_table

Position = tuple[int, int]
_MOST_LINKED = 4
_FORMULAS = {
    1: ["{0}", "{0} * const_m1", "const_100 - {0}"],
    2: ["{0} / {1}", "{0} - {1}", "{0} + {1}", "({0} - {1}) / {1}", "({1} - {0}) / {1}", "({0} + {1}) / const_2"],
    3: ["{0} + {1} + {2}", "({0} + {1}) / {2}", "({0} + {1} + {2}) / const_3"],
    4: ["{0} + {1} + {2} + {3}", "({0} + {1} + {2}) / {3}"],
}
_LARGER = {
    "pair-argmax": True,
    "argmax": True,
    "greater_than": True,
    "pair-argmin": False,
    "argmin": False,
    "less_than": False,
}


def read(location: Location) -> Iterator[Row]:
    folder = Path(location.path).parent / "tables" / "raw"
    if not folder.is_dir():
        raise FileNotFoundError(f"HiTab's tables are not in {folder}; unpack tables.zip beside {location.path}")
    return location.rows(partial(_convert, folder=folder), "HiTab")


def is_right(value: Any, expected: list[Any]) -> bool:
    """HiTab's numbers are rounded to six places at most, and a percentage may be in points."""
    found = value if isinstance(value, list) else list(value.values()) if isinstance(value, dict) else [value]
    return len(found) == len(expected) and all(any(_same(one, other) for one in found) for other in expected)


def _same(value: Any, expected: Any) -> bool:
    if isinstance(value, str):
        return same_label(value, str(expected).removesuffix(".0"))
    return not isinstance(expected, str) and any(abs(value * factor - expected) < 1e-5 for factor in (1, 100))


def _convert(record: Any, position: int, folder: Path) -> Iterator[Row]:
    title, rows, table = _table(folder, text_field(record, "table_id"))
    answer = record.get("answer")
    yield {
        "id": text_field(record, "id"),
        "question": text_field(record, "question"),
        "table": [[title, *[""] * (len(rows[0]) - 1)], *rows],
        "program": _program(record, table) if answer else "",
        "answer": json.dumps(answer) if answer else "",
    }


@lru_cache(maxsize=64)
def _table(folder: Path, name: str) -> tuple[str, list[list[str]], Table]:
    """The title, the cells with each merged header repeated over its span, and their structure."""
    data = json.loads((folder / f"{Path(name).name}.json").read_bytes())
    rows = [[str(cell) for cell in row] for row in data["texts"]]
    for region in data.get("merged_regions", ()):
        top, left = region["first_row"], region["first_column"]
        if top < data.get("top_header_rows_num", 1) and top < len(rows) and left < len(rows[top]):
            for column in range(left, min(region["last_column"] + 1, len(rows[top]))):
                rows[top][column] = rows[top][left]
    return data.get("title", ""), rows, read_table({"rows": list(map(list, rows))})


def _positions(links: Any) -> list[Position]:
    return [
        (int(found[1]), int(found[2]))
        for cells in links
        for key in cells
        if (found := re.match(r"\((\d+), (\d+)\)", key))
    ]


def _program(record: Any, table: Table) -> str:
    links, expected = record.get("linked_cells") or {}, record["answer"]
    cells = {(row.index, column): cell for row in table.rows for column, cell in row.cells.items()}
    if len(expected) == 1 and record["aggregation"][0] in _LARGER:
        return _comparison(links, table, expected[0], _LARGER[record["aggregation"][0]])
    if len(expected) != 1 or isinstance(expected[0], str):
        return ""
    quantities = links.get("quantity_link", {})
    marked, linked = _positions([quantities.get("[ANSWER]", {})]), _positions(quantities.values())
    rows, columns = _named_lines(links)
    crossed = [(row, column) for row, column in cells if row in rows and (column in columns or not columns)]
    for positions in (marked, linked, crossed):
        numbers = [
            f"({spell_number(cells[at].value)}{'%' * cells[at].percent})"
            for at in dict.fromkeys(positions)
            if at in cells
        ]
        for count in range(1, min(len(numbers), _MOST_LINKED) + 1) if len(numbers) <= 2 * _MOST_LINKED else [1]:
            if (count == 1) != (
                record["aggregation"][0] in ("none", "opposite", "max", "min")
            ) and positions is crossed:
                continue
            for formula in _FORMULAS[count]:
                for operands in permutations(numbers, count):
                    if program := _if_it_gives(formula.format(*operands), expected):
                        return program
    return ""


def _if_it_gives(formula: str, expected: list[Any]) -> str:
    # A fall that is printed as negative is offered without its sign too.
    formula = re.sub(r"^\(-([\d.]+%?)\) \* const_m1$", r"\1", formula)
    try:
        program = STATEMENTS.parse(formula)
        return STATEMENTS.format(program) if is_right(STATEMENTS.execute(program), expected) else ""
    except ValueError:
        return ""


def _named_lines(links: Any) -> tuple[set[int], set[int]]:
    entities = links.get("entity_link", {})
    left, top = (_positions(entities.get(side, {}).values()) for side in ("left", "top"))
    return {row for row, _ in left}, {column for _, column in top}


def _comparison(links: Any, table: Table, expected: Any, wants_larger: bool) -> str:
    """Between the linked rows or columns, or else within the answer's section or its whole column."""
    values, (rows, columns) = TableValues(table), _named_lines(links)
    label, word = str(expected).removesuffix(".0"), "larger" if wants_larger else "smaller"
    named_rows = [row for row in table.rows if row.index in rows] or table.rows
    named_columns = [c for c in table.columns if c.index in columns] or table.columns
    winners = [row for row in table.rows if same_label(row.label, label)]
    pairs = [
        ((winner, column), (other, column))
        for winner in winners
        for other in named_rows
        for column in named_columns
        if other is not winner and winner.index in rows and other.index in rows
    ] + [
        ((row, winner), (row, other))
        for winner in named_columns
        for other in table.columns
        for row in named_rows
        if label in winner.header.lower() and label not in other.header.lower() and other.index in columns
    ]
    for pair in pairs:
        found = values.of(list(pair), []).values if all(column.index in row.cells for row, column in pair) else [0, 0]
        if found[0] != found[1] and (found[0] > found[1]) == wants_larger:
            in_order = [value for _, value in sorted(zip([(r.index, c.index) for r, c in pair], found, strict=True))]
            return f"which_{word}({', '.join(map(spell_number, in_order))})"
    for winner in winners:
        for column in named_columns:
            members = [
                r for r in table.rows if r.section == winner.section and not r.is_total and column.index in r.cells
            ]
            series = dict(
                zip(
                    (row.label for row in members),
                    values.of([(row, column) for row in members], []).values,
                    strict=True,
                )
            )
            if len(series) > 1 and (
                program := _if_it_gives(f"which_{'max' if wants_larger else 'min'}({write_values(series)})", [label])
            ):
                return program
    return ""


SPEC = DatasetSpec("statements", "default", read)
