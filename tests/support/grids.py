"""Tables written on one line for tests."""

from modeling_elastic.processing.tables.table import read_table


def table_of(text, **options):
    """Rows are parted by semicolons and a space, and cells by pipes. Leading spaces indent a label."""
    return read_table({"rows": [line.split("|") for line in text.split("; ")]}, **options)
