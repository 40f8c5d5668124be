"""Draws a result in the terminal. Text reaches rich as `Text`, which it never reads as markup."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rich import box
from rich.console import Console, JustifyMethod
from rich.table import Table
from rich.text import Text

from modeling_elastic.cli.output.excerpts import Excerpt, Piece, printable
from modeling_elastic.cli.output.view import Alternative, View, make_view
from modeling_elastic.processing.answers.options import MOST_OPTIONS
from modeling_elastic.processing.tables.table import RawTable

MAX_ROWS = 50


def print_result(
    result: Mapping[str, Any], tables: Sequence[RawTable], console: Console | None = None, details: bool = False
) -> None:
    """Prints the answer, how it was computed, and where in `tables` or the text its numbers stand."""
    console = console or Console()
    view = make_view(result, tables)
    print_view(view, console)
    print_named(console, list(view.details.items()) if details else [])
    print_named(console, [("Did you mean", suggestion) for suggestion in view.suggestions])
    for option in view.options[:MOST_OPTIONS]:
        print_named(console, [("It may be", option_text(option).plain), ("Program", printable(option.program))])


def option_text(option: Alternative) -> Text:
    return Text.assemble(option.reading, *[(f" = {option.value}", "bold")] * bool(option.value))


def print_view(view: View, console: Console) -> None:
    style = "bold yellow" if view.declined or view.unsure else "bold green"
    remark = f"  ({'unsure: ' * view.unsure}{view.confidence})" if view.confidence else ""
    console.print(Text.assemble((view.headline, style), (remark, "dim")))
    for line in filter(None, (view.reading, *view.proof, *view.working)):
        console.print(Text(line))
    if table := view.table:
        sides: list[JustifyMethod] = ["right" if is_number else "left" for is_number in table.has_numbers]
        rows = [[Text(name, "dim") for name in table.columns], *(list(map(Text, row)) for row in table.rows[:MAX_ROWS])]
        _print_columns(console, sides, rows)
        if len(table.rows) > MAX_ROWS:
            console.print(f"and {len(table.rows) - MAX_ROWS:,} more; a saved answer has them all")
    print_named(console, list(view.facts.items()))
    for excerpt in view.excerpts:
        console.print()
        if excerpt.title:
            console.print(Text(excerpt.title, "bold"))
        for columns in _fitting_columns(excerpt, console.width):
            console.print(_table(excerpt, columns))
    for _, sentence in view.sentences:
        console.print()
        console.print(_marked(sentence))
    sources = [(Text(one.operand, "bold"), Text(one.meaning), Text(one.place, "dim")) for one in view.sources]
    _print_columns(console, ("right", "left", "left"), sources)
    print_named(console, view.remarks)


def _print_columns(console: Console, sides: Sequence[JustifyMethod], rows: Sequence[Sequence[Text]]) -> None:
    if not rows:
        return
    grid = Table.grid(padding=(0, 2))
    for side in sides:
        grid.add_column(justify=side, overflow="fold")
    for row in rows:
        grid.add_row(*row)
    console.print()
    console.print(grid)


def print_named(console: Console, lines: list[tuple[str, str]]) -> None:
    if not lines:
        return
    console.print()
    width = max(len(name) for name, _ in lines) + 2
    for name, text in lines:
        # Left for the terminal to wrap, so that a long formula can be copied in one piece.
        console.print(Text.assemble((name.ljust(width), "dim"), text), soft_wrap=True)


def _marked(pieces: Iterable[Piece]) -> Text:
    """Brackets mark what was used where there is no colour, as in a pipe or a log."""
    return Text.assemble(*((f"[{piece.text}]", "bold cyan") if piece.used else piece.text for piece in pieces))


def _fitting_columns(excerpt: Excerpt, width: int) -> list[list[int]]:
    """The columns in as many tables as it takes to fold no number. Each repeats the labels, and has a used cell."""
    widths = [max(len(cells[index].text) + 5 for _, cells in excerpt.rows) for index in range(len(excerpt.letters))]
    labels = list(range(excerpt.label_columns))
    room = width - 10 - min(sum(widths[index] for index in labels), width // 3)
    groups: list[list[int]] = [[]]
    for index in range(len(labels), len(widths)):
        if groups[-1] and sum(widths[column] for column in [*groups[-1], index]) > room:
            groups.append([])
        groups[-1].append(index)
    return [labels + group for group in groups if excerpt.used_columns.intersection(labels + group)]


def _table(excerpt: Excerpt, columns: list[int]) -> Table:
    table = Table(box=box.SQUARE, header_style="dim", border_style="dim")
    table.add_column(style="dim", justify="right", no_wrap=True)
    for index in columns:
        table.add_column(excerpt.letters[index], justify="right" if index else "left", overflow="fold")
    for number, cells in excerpt.rows:
        table.add_row(number, *(_marked([cells[index]]) for index in columns))
    return table
