"""Draws a result in the terminal. Text reaches rich as `Text`, which it never reads as markup."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from modeling_elastic.cli.view import Excerpt, Piece, make_view
from modeling_elastic.processing.tables.table import RawTable


def print_result(result: Mapping[str, Any], tables: Sequence[RawTable], console: Console | None = None) -> None:
    """Prints the answer, how it was computed, and where in `tables` or the text its numbers stand."""
    console = console or Console()
    view = make_view(result, tables)
    style = "bold yellow" if view.declined else "bold green"
    console.print(Text.assemble((view.headline, style), (f"  (confidence {view.confidence})", "dim")))
    for line in view.proof:
        console.print(Text(line))
    _print_named(console, list(view.facts.items()))
    for excerpt in view.excerpts:
        console.print()
        if excerpt.title:
            console.print(Text(excerpt.title, "bold"))
        console.print(_table(excerpt))
    for sentence in view.sentences:
        console.print()
        console.print(_marked(sentence))
    if view.sources:
        sources = Table.grid(padding=(0, 2))
        for justify in ("right", "left", "left"):
            sources.add_column(justify=justify, overflow="fold")
        for source in view.sources:
            sources.add_row(Text(source.operand, "bold"), Text(source.meaning), Text(source.place, "dim"))
        console.print()
        console.print(sources)
    _print_named(console, view.remarks)


def _print_named(console: Console, lines: list[tuple[str, str]]) -> None:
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


def _table(excerpt: Excerpt) -> Table:
    table = Table(box=box.SQUARE, header_style="dim", border_style="dim")
    table.add_column(style="dim", justify="right", no_wrap=True)
    for index, letter in enumerate(excerpt.letters):
        table.add_column(letter, justify="right" if index else "left", overflow="fold")
    for number, cells in excerpt.rows:
        table.add_row(number, *(_marked([cell]) for cell in cells))
    return table
