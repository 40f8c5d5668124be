"""Writes a program with its cells by name, so that it can be edited, and run on another file."""

import math

from ...answers.ranking import Candidate
from ...programs.language import Language
from ...programs.program import Step
from ...views.mentions import Mention
from .names import Cell, Names, names_of

_MOST_SPELLED_OUT = 24  # cells of a part of a row
# How a reading of a cell follows from the cell as it is printed.
_READINGS = {1: "{}", 100: "({} * 100)", 0.01: "({} / 100)"}


def named_formula(names: Names, language: Language, candidate: Candidate) -> str | None:
    """`None` unless every number from the input has a name, since its value would be stale in another file."""
    for version in (candidate, candidate.shown):
        steps = [_step(names, *pair) for pair in zip(version.program, version.mentions, strict=True)]
        if all(steps):
            return language.formula(tuple(filter(None, steps)))
    return None


def _step(names: Names, step: Step, mentions: list[Mention | None]) -> Step | None:
    found = [_name(names, mention) if mention else one for one, mention in zip(step.operands, mentions, strict=True)]
    if all(found):
        return Step(step.operator, tuple(filter(None, found)))
    return _over_cells(names, step.operator, mentions[0]) if mentions[0] and "table_" in step.operator else None


def _name(names: Names, mention: Mention) -> str | None:
    source = mention.evidence
    if source.get("source") == "question":
        return mention.name
    if mention.derivation or "table" not in source or mention.features.get("is_part"):
        return None
    if mention.kind == "number":
        name = _cell(names, source["table"], (source["row_index"], source["column_index"]), abs(mention.value))
        return name and (f"abs({name})" if mention.features["unsigned"] else name)
    leads = ("", f"{mention.place[1][0]}: ") if mention.place[1] else ("",)
    tried = (f"{prefix}{lead}{mention.name}" for prefix in _prefixes(names, source["table"]) for lead in leads)
    return next((name for name in tried if [table for table, _ in names.lines(name)] == [source["table"]]), None)


def _over_cells(names: Names, operator: str, series: Mention) -> Step | None:
    """A table's operator over a row or a column that has no name of its own."""
    positions = series.evidence.get("positions", ())
    if series.derivation or not 1 < len(positions) <= _MOST_SPELLED_OUT:
        return None
    pairs = zip(positions, series.value, strict=True)
    cells = list(filter(None, (_cell(names, series.evidence["table"], place, abs(value)) for place, value in pairs)))
    if len(cells) < len(positions):
        return None
    return {
        "table_sum": Step("add", (" + ".join(cells[:-1]), cells[-1])),
        "table_average": Step("divide", (f"({' + '.join(cells)})", str(len(cells)))),
        "table_max": Step("biggest", tuple(cells)),
        "table_min": Step("smallest", tuple(cells)),
    }[operator]


def _cell(names: Names, number: int, position: tuple[int, int], size: float) -> str | None:
    """The shortest name that no other cell has, with what turns its printed number into one of this size."""
    table = names.document.tables[number]
    row = next(row for row in table.rows if row.index == position[0])
    cell = Cell(number, row, next(column for column in table.columns if column.index == position[1]))
    tried = (f"{prefix}{label}, {cell.column.header}" for prefix in _prefixes(names, number) for label in names_of(row))
    name, printed = next((one for one in tried if names.cells(one) == [cell]), None), names.mention(cell).value
    for factor, template in _READINGS.items():
        if name and math.isclose(size, abs(printed) * factor):
            return template.format(f"[{name.replace(']', ']]')}]")
    return None


def _prefixes(names: Names, number: int) -> tuple[str, str]:
    return "", f"{names.indexes[number].title}!"
