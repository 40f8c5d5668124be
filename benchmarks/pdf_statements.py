"""Checks the primary statements that are read from PDF filings: that they are found, and that their totals add up.

    python benchmarks/pdf_statements.py DATA/financebench                  # no model
    python benchmarks/pdf_statements.py DATA/financebench --look-ups 10    # also asks the model, 10 rows a filing

A look-up's right answer is the cell as it was read, so look-ups measure finding a row, and the sums measure reading it.
"""

import argparse
import math
import random
import re
from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from modeling_elastic.processing.readers.files.formats import read_files
from modeling_elastic.processing.readers.files.pdf.statements import statement_kind
from modeling_elastic.processing.tables.table import Row, Table, read_table
from modeling_elastic.processing.text.periods import find_periods

KINDS = ("income", "balance sheet", "cash flow")
SUM = re.compile(
    r"total\b|gross (?:profit|margin)|operating (?:income|profit)|net cash (?:\W*(?:provided|used))", re.IGNORECASE
)
MOST_TERMS_OF_EITHER_SIGN = 7


def primary_statements(path: Path) -> dict[str, Table]:
    statements: dict[str, Table] = {}
    for raw in read_files(path)["tables"]:
        if raw.get("primary"):
            words = raw["caption"].split()
            kinds = (statement_kind(" ".join(words[:end])) for end in range(len(words), 0, -1))
            statements.setdefault(next(filter(None, kinds), ""), read_table(raw))
    return statements


def values(row: Row, table: Table) -> list[float]:
    return [row.cells[column.index].value if column.index in row.cells else 0.0 for column in table.columns]


def count_terms(total: list[float], above: list[list[float]], signed: bool) -> int:
    """How many of the rows just above give `total` in every column; 0 if none do. With `signed`, some may be costs."""
    for count in range(len(above), 0, -1):
        terms = above[-count:]
        either = signed and 1 < count <= MOST_TERMS_OF_EITHER_SIGN
        costs = [(1, *[-1] * (count - 1))] if signed else []
        for signs in product((1, -1), repeat=count) if either else [(1,) * count, *costs]:
            sums = (sum(sign * term[at] for sign, term in zip(signs, terms, strict=True)) for at in range(len(total)))
            if all(math.isclose(found, stated, abs_tol=1e-6) for found, stated in zip(sums, total, strict=True)):
                return count
    return 0


def check_totals(table: Table) -> Iterator[tuple[str, bool]]:
    """Each row that is named as a sum, and whether it is one. A sum then stands for its terms, as on the page."""
    open_rows: list[list[float]] = []
    for row in table.rows:
        own = values(row, table)
        if not any(own):
            continue
        is_named = bool(SUM.match(row.label))
        count = count_terms(own, open_rows, signed=False)
        if not count and (is_named or not row.label or re.search(r"^net\b|\bnet$", row.label, re.IGNORECASE)):
            count = count_terms(own, open_rows, signed=True)
        if is_named:
            yield row.label, count > 0
        if count > 1 or (count and is_named):
            del open_rows[-count:]
        open_rows.append(own)


def balances(table: Table) -> bool:
    """Whether the assets equal the liabilities and equity, and those are the sum of the rows above them."""
    assets = [row for row in table.rows if row.label.lower() == "total assets"]
    claims = [row for row in table.rows if re.match(r"total liabilities\b.*(?:equity|deficit)", row.label.lower())]
    if not assets or not claims:
        return False
    return values(assets[0], table) == values(claims[0], table) and dict(check_totals(table))[claims[0].label]


def look_ups(statements: dict[str, Table], count: int, seed: str) -> list[tuple[str, float]]:
    """Questions about rows whose label is short and is not shared with a row that has other numbers."""
    found: dict[tuple[str, int], set[float]] = {}
    for table in (statements[kind] for kind in KINDS if kind in statements):
        for row, column in product(table.rows, table.columns):
            years = [period.year for period in find_periods(column.header) if period.year]
            if years and column.index in row.cells and 1 < len(row.label.split()) < 9 and not find_periods(row.label):
                found.setdefault((row.label.lower(), years[0]), set()).add(abs(row.cells[column.index].value))
    asked = [(f"What was {label} in {year}?", min(held)) for (label, year), held in found.items() if len(held) == 1]
    return random.Random(seed).sample(asked, min(count, len(asked)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="a folder of PDF filings")
    parser.add_argument("--look-ups", type=int, default=0, metavar="N", help="ask the model about N rows of each")
    parser.add_argument("--model", default="default")
    args = parser.parse_args()
    if args.look_ups:
        from modeling_elastic import load

        reasoner = load(args.model)

    passed: Counter[str] = Counter()
    tried: Counter[str] = Counter()

    def record(measure: str, holds: bool, what: str) -> None:
        tried[measure] += 1
        passed[measure] += holds
        if not holds:
            print(f"{what}: fails '{measure}'")

    verdicts: Counter[str] = Counter()
    for path in sorted(args.folder.glob("*.pdf")):
        statements = primary_statements(path)
        for kind in KINDS:
            record("statement found", kind in statements, f"{path.name}, {kind}")
            if table := statements.get(kind):
                where = f"{path.name}, page {table.raw['page']}"
                is_dated = all(find_periods(column.header) for column in table.columns)
                record("has its unit, and a period for each column", is_dated and table.scale > 1, where)
                for label, adds_up in check_totals(table):
                    record("total adds up", adds_up, f"{where}, {label}")
        if table := statements.get("balance sheet"):
            record("assets equal liabilities and equity", balances(table), path.name)
        for question, right in look_ups(statements, args.look_ups, path.name):
            answer = reasoner(question=question, files=[path])["answer"]
            is_right = isinstance(answer, int | float) and math.isclose(abs(answer), right)
            verdicts[verdict := "declined" if answer is None else "right" if is_right else "wrong"] += 1
            if not is_right:
                print(f"{path.name}: {question} {verdict}: {answer}, for {right:g}")

    print()
    for measure, count in tried.items():
        print(f"{measure}: {passed[measure]} of {count}")
    for verdict, count in sorted(verdicts.items()):
        print(f"look-ups {verdict}: {count} of {verdicts.total()} ({count / verdicts.total():.0%})")


if __name__ == "__main__":
    main()
