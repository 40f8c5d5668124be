import datetime
import unicodedata

import pytest
from babel import localedata
from babel.core import get_cldr_version, get_global
from babel.numbers import get_territory_currencies

from modeling_elastic.processing.text import currencies
from modeling_elastic.processing.text.numerals import find_currency, find_scale
from modeling_elastic.processing.text.quantities import find_quantities, read_cell


def from_cldr():
    """The codes in use since 2020, and the symbols with letters that each country writes for its own currency."""
    codes, symbols = set(), set()
    for territory in get_global("territory_currencies"):
        own = get_territory_currencies(territory, datetime.date(2020, 1, 1), datetime.date(2025, 1, 1))
        codes.update(own)
        language = get_global("likely_subtags").get(f"und_{territory}", "en").split("_")[0]
        for name in filter(localedata.exists, {"en", f"en_{territory}", f"{language}_{territory}"}):
            written = localedata.load(name)["currency_symbols"]
            symbols.update(written[code].strip(".\u200f") for code in own if code in written)
    scripts = {symbol: {unicodedata.name(c).split()[0] for c in symbol if c.isalpha()} for symbol in symbols - codes}
    return codes, {s for s, used in scripts.items() if used and used <= {"LATIN", "CYRILLIC"} and len(s.split()) == 1}


@pytest.mark.skipif(get_cldr_version() != "49", reason="the lists were taken from CLDR 49")
def test_the_lists_are_those_of_cldr():
    assert (set(currencies.CODES.split()), set(currencies.SYMBOLS.split())) == from_cldr()


def test_every_mark_is_read_before_an_amount():
    for mark in [*sorted({*currencies.CODES.split(), *currencies.SYMBOLS.split()}), *currencies.SIGNS]:
        for text in (f"{mark} 12,500", f"{mark}12,500.00"):
            [in_sentence] = find_quantities(f"It cost {text} in all.")
            for quantity in (read_cell(text), in_sentence):
                assert quantity and quantity.value == 12500 and quantity.currency, text


@pytest.mark.parametrize(
    ("text", "value", "currency"),
    [
        ("₦450", 450, "₦"), ("Rs. 75", 75, "Rs"), ("Rs.750", 750, "Rs"), ("Rs.75", 75, "Rs"), ("KSh 90", 90, "KSh"),
        ("-THB 40", -40, "THB"), ("40 zł", 40, "zł"), ("1 200 Kč", 1200, "Kč"), ("R 1 200", 1200, "R"),
        ("NT$85", 85, "NT$"), ("RM4.50", 4.5, "RM"), ("TRY 3 million", 3, "TRY"), ("300 NGN", 300, "NGN"),
    ],
)  # fmt: skip
def test_amounts_in_cells_and_sentences(text, value, currency):
    [in_sentence] = find_quantities(f"It came to {text} overall.")
    for quantity in (read_cell(text), in_sentence):
        assert (quantity.value, quantity.currency) == (value, currency)


@pytest.mark.parametrize(
    "text", ["TOP 10", "ALL 5", "TRY 2", "CUP 2024", "PEN 3", "R2", "Q3 100", "RM 12", "all 1,200"]
)
def test_words_are_not_currencies(text):
    assert read_cell(text) is None
    assert not any(quantity.currency for quantity in find_quantities(f"See {text} here."))
    assert find_currency(f"{text} products") is None


@pytest.mark.parametrize(
    ("heading", "scale", "currency"),
    [
        ("$ in 000s", 1e3, "$"), ("Cash ($000)", 1e3, "$"), ("£m", 1e6, "£"), ("Sales, EUR k", 1e3, "€"),
        ("RM'000", 1e3, "RM"), ("Rs. in lakhs", 1e5, "Rs"), ("₹ Cr", 1e7, "₹"), ("TEUR", 1e3, "€"),
        ("NGN bn", 1e9, "NGN"), ("$ in MM", 1e6, "$"), ("000s omitted", 1e3, None), ("($000, unaudited)", 1e3, "$"),
        ("Price (TRY)", None, "TRY"), ("Amounts in KES", None, "KES"), ("$ M&A", None, "$"), ("TOP TEN", None, None),
    ],
)  # fmt: skip
def test_units_in_headings(heading, scale, currency):
    assert (find_scale(heading), find_currency(heading)) == (scale, currency)
