"""The sizes past which input is refused. Below them, time and memory grow in proportion to the input."""

MAX_FILE_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 250_000_000
MAX_TABLE_CELLS = 2_000_000
MAX_MERGED_CELLS = 10_000
MAX_QUESTION_CHARACTERS = 2_000


class LimitError(ValueError):
    """Input is past one of the limits."""


def check_merged_span(rows: int, columns: int, name: str) -> None:
    if rows * columns > MAX_MERGED_CELLS:
        raise LimitError(
            f"{name} has a merged cell of {rows:,} rows by {columns:,} columns, past the limit of "
            f"{MAX_MERGED_CELLS:,} cells; unmerge it"
        )


def check_table_size(rows: int, columns: int, name: str = "the table") -> None:
    """Refuse a table whose rectangle, empty cells included, is past the limit."""
    if rows * columns > MAX_TABLE_CELLS:
        raise LimitError(
            f"{name} spans at least {rows:,} rows by {columns:,} columns, past the limit of {MAX_TABLE_CELLS:,} cells "
            "a table; keep only the rows and columns that you need"
        )
