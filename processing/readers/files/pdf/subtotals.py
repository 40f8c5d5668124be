"""Name the sums that a statement leaves without a label, where a rule above the numbers says "Total"."""

import math

from modeling_elastic.processing.text.quantities import read_cell

_MOST_TERMS = 60


def name_subtotals(rows: list[list[str]]) -> None:
    """A row without a label becomes "Total Revenues" if it is the sum, in every column, of the section "Revenues"."""
    if all(row[0] for row in rows):
        return
    terms: list[list[float]] = []  # A sum takes the place of its terms.
    sections: list[tuple[int, str]] = []  # Those still open, each with the position of its first term.
    for row in rows:
        if not any(row[1:]):
            sections.append((len(terms), row[0].rstrip(": ")))
            continue
        values = [number.value if (number := read_cell(cell)) else 0.0 for cell in row[1:]]
        if (start := _first_term(values, terms)) is not None:
            del terms[start:]
            while sections and sections[-1][0] > start:
                sections.pop()
            if sections and sections[-1][0] == start:
                _, name = sections.pop()
                row[0] = row[0] or f"Total {name}"
        terms.append(values)


def _first_term(values: list[float], terms: list[list[float]]) -> int | None:
    """Where the longest run of the last terms that adds up to `values` begins."""
    sums, first = [0.0] * len(values), None
    for start in reversed(range(max(0, len(terms) - _MOST_TERMS), len(terms))):
        sums = [so_far + term for so_far, term in zip(sums, terms[start], strict=True)]
        if start < len(terms) - 1 and any(values) and all(map(math.isclose, sums, values)):
            first = start
    return first
