"""Cells by name, as in `[Revenue, 2024] - [Budget!Rent, Jan 2024]`.

A cell is its row and its column in either order, or its address, as in `[B4]`. A row may begin with its section,
as in `[Americas: Revenue, 2024]`, and the whole with its sheet or its file. A part of a row or a column is its
addresses, as in `[B4:B9]` or `[B4,D4,F4]`.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import product
from pathlib import PurePath
from typing import Any, NamedTuple

from ...answers.ranking import Candidate
from ...programs.language import Language
from ...programs.parser import ProgramParser
from ...programs.program import VALUES, excerpt, step_index, unknown_name
from ...tables.document import Document
from ...tables.table import Column, Row, Table
from ...text.matching import Query
from ...text.periods import label_periods
from ...text.stems import NOWHERE
from ...views.mentions import Mention
from ..evidence.cells import Cells
from ..evidence.relevance import TableView, view_table
from ..evidence.sheets import Sheet
from ..language import read_values
from ..view.features import Place
from ..view.series import lay_out_series, series_along
from .date_order import doubt_about_order

_NAME = re.compile(r"\[((?:[^\]]|\]\])*)\]")
_ADDRESS = re.compile(r"[a-z]{1,3}\d+")
_RANGES = re.compile(rf"{_ADDRESS.pattern}(?:[:,]{_ADDRESS.pattern})+")
_FIRST_NAME = 100_000  # A name stands as `nK` while it is parsed. No typed `n0` is taken for one.


class Cell(NamedTuple):
    table: int
    row: Row
    column: Column


class _Index:
    """One table's rows and columns by their names. It is kept with the table, so a file's is made once."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.title = table.sheet or PurePath(table.file or "").name
        self.lines: dict[str, list[Row | Column]] = {}
        self.every: list[Row | Column] = [*table.rows, *table.columns]
        for line in self.every:
            for name in names_of(line):
                self.lines.setdefault(_key(name), []).append(line)

    @cached_property
    def periods(self) -> list[tuple[Any, Row | Column]]:
        return [(found[0], line) for line in self.every if len(found := label_periods(names_of(line)[0])) == 1]

    def named(self, name: str, by_period: bool) -> list[Row | Column]:
        """`2024` also names the column `FY 2024`."""
        if (found := self.lines.get(_key(name), [])) or not by_period:
            return found
        asked = label_periods(name := name.strip())
        is_period = len(asked) == 1 and asked[0].end - asked[0].start == len(name)
        return [line for period, line in self.periods if period.same(asked[0])] if is_period else []

    def cells(self, name: str, by_period: bool) -> Iterator[tuple[Row, Column]]:
        for comma in (at for at, character in enumerate(name) if character == ","):
            for one, other in ((name[:comma], name[comma + 1 :]), (name[comma + 1 :], name[:comma])):
                rows = [line for line in self.named(one, by_period) if isinstance(line, Row)]
                columns = [line for line in self.named(other, by_period) if isinstance(line, Column)] if rows else []
                yield from ((row, column) for row in rows for column in columns)
        if by_period and _ADDRESS.fullmatch(_key(name)) and _key(name) in self.by_address:
            yield self.by_address[_key(name)]

    @cached_property
    def by_address(self) -> dict[str, tuple[Row, Column]]:
        every = product(self.table.rows, self.table.columns)
        return {self.table.address(row.index, column.index).lower(): (row, column) for row, column in every}

    def ranges(self, name: str) -> list[tuple[Row, Column]]:
        """The cells of `B4:B9,B12`. A range leaves out its totals, unless it has nothing else."""
        parts = [part.split(":") for part in name.split(",")]
        if not _RANGES.fullmatch(name) or not all(end in self.by_address for part in parts for end in part):
            return []
        found: list[tuple[Row, Column]] = []
        for part in parts:
            (top, left), (bottom, right) = self.by_address[part[0]], self.by_address[part[-1]]
            rows = [one for one in self.table.rows if top.index <= one.index <= bottom.index]
            columns = [one for one in self.table.columns if left.index <= one.index <= right.index]
            own_rows, own_columns = [one for one in rows if not one.is_total], [c for c in columns if not c.is_total]
            found += product(own_rows or rows, own_columns or columns)
        return found


class Names:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.indexes = [vars(one).get("names") or vars(one).setdefault("names", _Index(one)) for one in document.tables]

    def read(self, language: Language, text: str) -> Candidate:
        """Raises `ValueError` for a name that the input lacks, or has twice."""
        parser = _Parser(text, language.operators, language.identity, language.negation)
        program = language.check(parser.read_expressions())
        steps, mentions, known = [], [], dict[tuple[str, bool], Mention]()

        def bind(operand: str, kind: str) -> Mention | None:
            is_series = kind in ("series", VALUES)
            if step_index(operand) is not None:
                if kind == "series":
                    raise ValueError(f"the table_ operators take a row or a column, and not a step such as {operand}")
                return None
            if not is_series and operand not in parser.names:
                return None
            name, place = parser.names.get(operand, (operand, text.find(operand)))
            if (name, is_series) not in known:
                known[name, is_series] = self._series(name, place) if is_series else self._number(name, place)
            return known[name, is_series]

        for step in program:
            kinds = map(language.operators[step.operator].kind, range(len(step.operands)))
            mentions.append(found := list(map(bind, step.operands, kinds)))
            operands = (mention.name if mention else one for one, mention in zip(step.operands, found, strict=True))
            steps.append(replace(step, operands=tuple(operands)))
        return Candidate(tuple(steps), mentions, 1.0)

    def _within(self, name: str) -> list[tuple[int, _Index, str]]:
        """The tables that a name may be in, each with the rest of the name."""
        title, mark, rest = name.partition("!")
        titled = [(at, one, rest) for at, one in enumerate(self.indexes) if mark and _key(one.title) == _key(title)]
        return titled or [(at, one, name) for at, one in enumerate(self.indexes)]

    def cells(self, name: str, by_period: bool = False) -> list[Cell]:
        found = (Cell(at, *cell) for at, index, rest in self._within(name) for cell in index.cells(rest, by_period))
        return list({(one.table, one.row.index, one.column.index): one for one in found}.values())

    def lines(self, name: str, by_period: bool = False) -> list[tuple[int, Row | Column]]:
        return [(at, line) for at, index, rest in self._within(name) for line in index.named(rest, by_period)]

    def _number(self, name: str, place: int) -> Mention:
        cells = self.cells(name) or self.cells(name, by_period=True)
        if not cells:
            raise self._unknown_cell(name, place)
        filled = [cell for cell in cells if cell.column.index in cell.row.cells]
        if not filled:
            raise ValueError(f"the cell {excerpt(name)} at character {place + 1} holds no number")
        mentions = list(map(self.mention, filled))
        if len({mention.value for mention in mentions}) > 1:
            places = [
                f"[{self.indexes[cell.table].title}!{one.evidence['cell']}]"
                for cell, one in zip(filled, mentions, strict=True)
            ]
            others = ", ".join(places[:4]).replace("[!", "[")
            raise ValueError(
                f"{excerpt(name)} at character {place + 1} names {len(filled)} cells; write one of {others}"
            )
        doubt = None if self.cells(name) else doubt_about_order([self.document.tables[filled[0].table]], name)
        return mentions[0].but(doubt=doubt) if doubt else mentions[0]

    def mention(self, cell: Cell) -> Mention:
        row, column, table = cell.row, cell.column, self.document.tables[cell.table]
        return (
            Cells(self.document, cell.table)
            .plain(row, column)
            .but(
                labels=(row.label, column.header, row.section, table.sheet or ""),
                periods=[*label_periods(row.label), *label_periods(column.header)],
                place=(cell.table, (row.section, row.label), ("", column.header)),
            )
        )

    def _series(self, name: str, place: int) -> Mention:
        if values := read_values(name):
            return Mention(name, "series", list(values.values()), labels=list(values), order=range(len(values)))
        lines = self.lines(name) or self.lines(name, by_period=True)
        if not lines and (part := self._part(name, place)):
            return part
        if not lines:
            raise unknown_name("the input has no row or column", name, place, self._labels())
        if len(lines) > 1:
            raise ValueError(
                f"{excerpt(name)} at character {place + 1} names {len(lines)} rows or columns; "
                "put its sheet or its section first, as in Budget!Rent or Americas: Revenue"
            )
        number, line = lines[0]
        (view, position, own), is_row = self._viewed(number, line), isinstance(line, Row)
        found = lay_out_series(view, {position: own} if is_row else {}, {} if is_row else {position: own}, False)
        if not found:
            raise ValueError(f"{excerpt(name)} at character {place + 1} has fewer than two numbers")
        return found[0].but(name=name, aliases=found[0].aliases or (found[0].name,))

    def _part(self, name: str, place: int) -> Mention | None:
        ranges = ((at, index.ranges(_key(rest).replace(" ", ""))) for at, index, rest in self._within(name))
        if not (found := [(at, cells) for at, cells in ranges if cells]):
            return None
        where = f"{excerpt(name)} at character {place + 1}"
        if len(found) > 1:
            raise ValueError(f"{where} is in {len(found)} tables; put its sheet first, as in Budget!B4:B9")
        number, cells = found[0]
        rows, columns = ({line.index for line in lines} for lines in zip(*cells, strict=True))
        if len(rows) > 1 and len(columns) > 1:
            raise ValueError(f"{where} is not within one row or one column")
        is_row = len(rows) == 1
        view, position, own = self._viewed(number, cells[0][0] if is_row else cells[0][1])
        axis, other = view.axes if is_row else view.axes[::-1]
        members = [at for at, line in enumerate(other.lines) if line.of.index in (columns if is_row else rows)]
        own.traits, measures = {"is_part": 1}, {other.lines[at].undated for at in members}
        if not (part := series_along(view, axis, position, own, measures.pop() if len(measures) == 1 else "", members)):
            raise ValueError(f"{where} has fewer than two numbers")
        return part.but(name=name)

    def _viewed(self, number: int, line: Row | Column) -> tuple[TableView, int, Place]:
        """A row's or a column's table, its position there, and its place."""
        view, is_row = view_table(Sheet(self.document, number, with_lengths=True), Query("")), isinstance(line, Row)
        position = next(at for at, one in enumerate((view.rows if is_row else view.columns).lines) if one.of is line)
        identity = (getattr(line, "section", ""), names_of(line)[0])
        own = Place("row" if is_row else "column", NOWHERE)
        own.about = {"place": (number, identity, None) if is_row else (number, None, identity)}
        return view, position, own

    def _unknown_cell(self, name: str, place: int) -> ValueError:
        """Of the two labels, it names the one that is wrong."""
        first, comma, last = name.partition("!")[2].rpartition(",") if "!" in name else name.rpartition(",")
        if wrong := [part.strip() for part in (first, last) if part and not self.lines(part, by_period=True)]:
            return unknown_name("the input has no row or column", wrong[0], place, self._labels())
        advice = "no table has both" if comma else "write its row and its column, as in [Revenue, 2024]"
        return ValueError(f"{excerpt(name)} at character {place + 1} is no cell: {advice}")

    def _labels(self) -> list[str]:
        lines = (line for index in self.indexes for found in index.lines.values() for line in found)
        return list(dict.fromkeys(names_of(line)[0] for line in lines))


class _Parser(ProgramParser):
    """Square brackets hold a name, and do not group."""

    @cached_property
    def names(self) -> dict[str, tuple[str, int]]:
        """With their places in the text, by the operand that stands for each."""
        return {}

    def _operand(self, depth: int) -> str:
        return self._name() or super()._operand(depth)

    def _label(self) -> str:
        return self._name() or super()._label()

    def _name(self) -> str:
        if not (written := self._take(_NAME)):
            return ""
        name, numbered = written[1:-1].replace("]]", "]"), {name: key for key, (name, _) in self.names.items()}
        operand = numbered.get(name, f"n{_FIRST_NAME + len(self.names)}")
        self.names.setdefault(operand, (name, self.position - len(written)))
        return operand


def names_of(line: Row | Column) -> list[str]:
    if isinstance(line, Column):
        return [line.header]
    return [line.label, *[f"{line.section}: {line.label}"] * bool(line.section)]


def _key(name: str) -> str:
    return " ".join(name.casefold().split())
