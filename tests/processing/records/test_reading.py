"""What a list's columns hold, which rows are records, and which tables are lists at all."""

import datetime

import pytest
from record_tables import ORDERS

from modeling_elastic.processing.records.execution.database import run
from modeling_elastic.processing.records.table import fit_of, read_records
from modeling_elastic.processing.records.windows import find_windows, read_window, spell_window


def column_of(name, *cells, **options):
    records = read_records({"rows": [[name, "n"], *([cell, 1] for cell in cells)]}, **options)
    column = records.columns[0]
    return column, [column.readings[row[0]] for row in records.rows]


@pytest.mark.parametrize(
    ("name", "cells", "kind", "values"),
    [
        ("Amount", ["$1,200.50", "(50)", "−3", "1.2k", "n/a"], "number", [1200.5, -50, -3, 1200, None]),
        ("Betrag", ["1.200,50", "7,25", "3"], "number", [1200.5, 7.25, 3]),
        ("Rate", ["12%", "7.5%", {"text": "30%", "value": 0.3}], "number", [0.12, 0.075, 0.3]),
        ("Zip", ["02134", "90210"], "text", ["02134", "90210"]),
        ("Card", [4111111111111111111, 4111111111111111112], "text", ["4111111111111111111", "4111111111111111112"]),
        ("Term", ["1 year", "3 months"], "text", ["1 year", "3 months"]),
        ("Area", ["NA", "EU", "NA", "na ", "-"], "text", ["NA", "EU", "NA", "NA", None]),
        ("Season", ["2009-10", "2010-11", "2011-12"], "text", ["2009-10", "2010-11", "2011-12"]),
        ("Day", ["01/02/2024", "31/01/2024"], "date", [datetime.date(2024, 2, 1), datetime.date(2024, 1, 31)]),
        ("At", ["2024-03-01T10:00:00Z", "5 Mar 2024"], "date", [datetime.date(2024, 3, 1), datetime.date(2024, 3, 5)]),
    ],
)
def test_cells_are_read_as_people_print_them(name, cells, kind, values):
    column, read = column_of(name, *cells)
    assert (column.kind, read) == (kind, values)


SHOPS = [["Shop", "City", "Sales"], ["Alder", "Leeds", 10], ["Birch", "Leeds", 21], ["Cedar", "York", 34]]


@pytest.mark.parametrize(
    ("rows", "total"),
    [
        ([*SHOPS, ["Total", "", 65]], 65),
        ([*SHOPS, ["", "", 65]], 65),
        ([*SHOPS, ["All shops", "UK", 65]], 65),
        ([*SHOPS[:3], ["Leeds total", "", 31], SHOPS[3], ["York total", "", 34], ["Grand total", "", 65]], 65),
        ([["Sales report"], [], *SHOPS[:2], SHOPS[0], *SHOPS[2:], ["Printed on 3 May"]], 65),
        ([*SHOPS, ["Total Wine", "York", 7]], 72),
        ([*SHOPS[:2], ["Total", "Leeds", 7], *SHOPS[2:]], 72),
    ],
)
def test_totals_are_not_counted_twice_and_names_like_them_are_kept(rows, total):
    records = read_records({"rows": rows})
    assert run(records, "sum([Sales])") == total
    assert any("Left out" in note for note in records.notes) == (total == 65)


def test_the_answer_keeps_an_ids_leading_zeros():
    assert run(read_records({"rows": ORDERS}), "select([order_id], highest([Sales], 1))") == "0074"


def test_fit():
    def fit(rows):
        return fit_of(read_records({"rows": rows}))

    items = [[f"Item {letter}", 10 + at, 20 + at] for at, letter in enumerate("abcdefghijklmnop")]
    assert fit([["", "2024", "2023"], *items]) == "no"
    assert fit([["Line", "Budget", "Actual"], *items]) == "no"
    assert fit([["Month", "Visitors"], *([f"2024-{month:02}", 100 * month] for month in range(1, 13))]) == "both"
    assert fit([ORDERS[0], *ORDERS[1:-1] * 10]) == "yes"


@pytest.mark.parametrize(
    ("text", "windows"),
    [
        ("Q1 vs Q2 2024", ["2024-Q1", "2024-Q2"]),
        ("from March to June 2023", ["2023-03", "2023-06"]),
        ("in 2022 and in March", ["2022", "March"]),
        ("the second half of 2021", ["2021-H2"]),
        ("1H 2021 vs the last six months of 2020", ["2021-H1", "2020-H2"]),
        ("the first three months of 2021", ["2021-Q1"]),
        ("on 5 March", ["March 5"]),
        ("on February 30, 2024", []),
    ],
)
def test_periods_of_a_question(text, windows):
    found = [window for window, _, _ in find_windows(text)]
    assert list(map(spell_window, found)) == windows
    assert list(map(read_window, windows)) == found


def test_a_column_of_debit_and_credit_balances_holds_numbers():
    rows = [["Branch", "Balance"], ["Leeds", "80.50Cr"], ["Hull", "20.00Dr"], ["York", "4.00 CR"]]
    assert run(read_records({"rows": rows, "header_rows": 1}), "sum([Balance])") == 64.5
