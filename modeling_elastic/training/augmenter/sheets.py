"""A row's table, which a data set gives as a grid and the corpus as a list of sheets."""

from collections.abc import Mapping
from typing import Any

Grid = list[list[str]]


def sheets_of(row: Mapping[str, Any]) -> list[dict[str, Any]]:
    table = row["table"]
    return table if not table or isinstance(table[0], Mapping) else [{"rows": table}]


def with_grid(row: Mapping[str, Any], grid: Grid) -> Any:
    """The table of a row with one sheet, in its own form, with other cells."""
    sheet = row["table"][0]
    if not isinstance(sheet, Mapping):
        return grid
    return [{key: value for key, value in sheet.items() if key != "readings"} | {"rows": grid}]
