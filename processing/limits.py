"""The sizes past which input is refused. Below them, time and memory grow in proportion to the input."""

MAX_FILE_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 250_000_000
MAX_TABLE_CELLS = 2_000_000
MAX_QUESTION_CHARACTERS = 2_000
# A list of records in CSV, Parquet or a DataFrame goes straight to DuckDB, and may be larger.
MAX_RECORD_BYTES = 1_000_000_000
MAX_RECORDS = 10_000_000
MAX_RECORD_CELLS = 250_000_000


class LimitError(ValueError):
    """Input is past one of the limits."""


def check_cell_count(cells: int, name: str) -> None:
    """Refuse a file, or a question's whole input, whose tables together are past the limit."""
    if cells > MAX_TABLE_CELLS:
        raise LimitError(
            f"{name} has at least {cells:,} cells, past the limit of {MAX_TABLE_CELLS:,} cells in all; "
            "keep only the tables, rows and columns that you need"
        )


def check_record_count(rows: int, columns: int, name: str) -> None:
    if rows > MAX_RECORDS or rows * columns > MAX_RECORD_CELLS:
        raise LimitError(
            f"{name} has at least {rows:,} rows of {columns:,} columns, past the limit of {MAX_RECORDS:,} rows and "
            f"{MAX_RECORD_CELLS:,} cells; ask about a part of it, and run the answer's SQL on the whole"
        )


def check_table_size(rows: int, columns: int, name: str = "the table") -> None:
    """Refuse a table whose rectangle, empty cells included, is past the limit."""
    if rows * columns > MAX_TABLE_CELLS:
        raise LimitError(
            f"{name} spans at least {rows:,} rows by {columns:,} columns, past the limit of {MAX_TABLE_CELLS:,} cells "
            "a table; keep only the rows and columns that you need"
        )
