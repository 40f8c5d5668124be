"""Amounts and dates, in the forms that exports give them."""

from collections import Counter
from datetime import date

import pytest

from modeling_elastic.processing.records.columns import read_column


def read(name, cells):
    column = read_column(name, 0, Counter(cells))
    return column, [column.readings[cell] for cell in cells]


@pytest.mark.parametrize(
    ("name", "cells", "values"),
    [
        ("Raised", ["1.5m", "300k", "2bn"], [1.5e6, 3e5, 2e9]),
        ("Budget", ["1.5m", "250000"], [1.5e6, 2.5e5]),
        ("Visitors", ["1.5m", "250000", "9"], [None, 2.5e5, 9]),
        ("Jump", ["1.5m", "2m"], [1.5, 2]),
        ("Run", ["800 m", "5 km"], [0.8, 5]),
        ("Load", ["3 kgs", "250 g", "0", "7", "1 kg"], [3, 0.25, 0, None, 1]),
        ("Fee", ["USD 5", "7 EUR"], [5, 7]),
        ("Cost", ["12", "0075"], [12, 75]),
        ("Reading", ["1.25", "0075", "3.50"], [1.25, 75, 3.5]),
        ("Branch", ["12", "0075"], ["12", "0075"]),
        ("Zip", ["12", "13", "14", "15", "K1A"], ["12", "13", "14", "15", "K1A"]),
        ("Price", ["12", "tbc", "tbc", "9"], [12, None, None, 9]),
        ("Place", ["12", "DNF", "DNF", "9"], ["12", "DNF", "DNF", "9"]),
        ("Hours worked", ["7:30", "00:45:00", "2"], [7.5, 0.75, 2]),
        ("D/C", ["D", "C"], ["Debit", "Credit"]),
        ("Grade", ["D", "C"], ["D", "C"]),
    ],
)
def test_amounts(name, cells, values):
    assert read(name, cells)[1] == values


@pytest.mark.parametrize(
    ("name", "cells", "first", "is_open"),
    [
        ("When", ["Tuesday, 4 July 2023"], date(2023, 7, 4), False),
        ("When", ["Tue 04/07/2023", "Wed 05/07/2023"], date(2023, 7, 4), False),
        ("When", ["4 Jul", "9 Aug"], date(2000, 7, 4), False),
        ("ShipDate", [45111.0, "45112.5"], date(2023, 7, 4), False),
        ("Date", ["20230704"], date(2023, 7, 4), False),
        ("When", ["7/4/61", "7/14/85"], date(1961, 7, 4), False),
        ("When", ["7/4/48", "7/14/75", "7/14/03"], date(1948, 7, 4), False),
        ("Born", ["4-Jul-38", "9-Aug-45"], date(1938, 7, 4), False),
        ("Matures", ["4-Jul-54", "9-Aug-26"], date(2054, 7, 4), False),
        ("When", ["07.04.2023", "07.14.2023"], date(2023, 7, 4), False),
        ("When", ["04.07.2023", "05.07.2023"], date(2023, 7, 4), False),
        ("When", ["07/04/2023", "07/05/2023"], date(2023, 7, 4), True),
        ("When", ["07/04/2023", "07/14/2023", "15/07/2023"], date(2023, 7, 4), True),
        ("Month", ["01/07/2023", "01/08/2023", "01/09/2023"], date(2023, 7, 1), False),
    ],
)
def test_dates(name, cells, first, is_open):
    column, values = read(name, cells)
    assert (values[0], column.order_is_open) == (first, is_open)
    assert None not in values
