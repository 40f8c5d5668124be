import pytest
from grids import table_of

MONEY, PRICE, PLAIN, SHARES = (1e6, "$"), (1, "$"), (1, None), (1e6, None)


def units(text):
    table = table_of(text)
    return [table.unit(row, column) for row in table.rows for column in table.columns]


@pytest.mark.parametrize(
    ("label", "unit"),
    [
        ("Employees", PLAIN), ("Stores", PLAIN), ("Number of clinics", PLAIN), ("Stores at year end", PLAIN),
        ("Average headcount", PLAIN), ("Days sales outstanding", PLAIN), ("Current ratio", PLAIN),
        ("Yield (cents)", PLAIN), ("Margin %", PLAIN), ("Effective tax rate", PLAIN), ("Customers", PLAIN),
        ("Dividend per share", PRICE), ("Closing share price", PRICE), ("Diluted EPS", PRICE),
        ("Shares used for earnings per share", SHARES), ("Weighted average shares outstanding", SHARES),
        ("Payments to employees", MONEY), ("Employee benefits", MONEY), ("Purchase price", MONEY),
        ("5% notes", MONEY), ("Past due 90 days", MONEY), ("Stock, $1 par value per share", MONEY),
        ("Tax at the statutory tax rate", MONEY), ("Shares repurchased", MONEY), ("Backlog ($bn)", (1e9, "$")),
    ],
)  # fmt: skip
def test_a_captions_unit_stays_off_counts_and_prices(label, unit):
    assert units(f"($ in millions, except per share); |2024; Profit|90; {label}|31") == [MONEY, unit]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("$m|2024; Stores|90; Online|30; Total|120", [MONEY] * 3),
        ("$m|2024; Revenue; Stores|90", [MONEY]),
        ("Sales by channel ($m); |2024; Stores|90", [MONEY]),
        ("$m|Profit|Employees; North|90|310", [MONEY, PLAIN]),
        ("$m|2024; Profit|9; Headcount; Sales|31", [MONEY, PLAIN]),
        ("$m|2024; Earnings per share; Basic|2; Diluted shares|40", [PRICE, SHARES]),
        ("(in thousands)|2024; Employees|4.3; Subscribers|800", [(1e3, None)] * 2),
        ("Employees (thousands); |2024; Number of nurses|40", [(1e3, None)]),
        ("(shares in thousands, $ in millions)|2024; Profit|9; Shares outstanding|40", [MONEY, (1e3, None)]),
        ("($ in millions, except share data)|2024; Shares outstanding|40", [PLAIN]),
        ("|2024; Fees|90; Cash ($000); Burn|30", [PLAIN, (1e3, "$")]),
        ("|2024; ($ in millions); Costs|90; (In cents); Cost of a mile|14", [MONEY, PLAIN]),
        ("|2024; Costs|90; ($ in millions)", [MONEY]),
        ("$m|2024; Profit|9; Leverage|2.5x", [MONEY, PLAIN]),
    ],
)
def test_the_nearest_statement_decides(text, expected):
    assert units(text) == expected


def test_a_scale_from_the_text_around_a_table_stays_off_counts_too():
    table = table_of("|2024; Profit|90; Employees|310")
    assert [table.unit(row, table.columns[0], 1e6)[0] for row in table.rows] == [1e6, 1]
