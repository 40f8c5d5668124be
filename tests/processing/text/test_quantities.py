import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from modeling_elastic.processing.text.quantities import decide_decimal_mark, find_quantities, find_scale, read_cell

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("$(9,457)", -9457), ("($9,457)", -9457), ("(9,457)", -9457), ("(9,457", -9457), ("-$9,457", -9457),
        ("$ -9457 ( 9457 )", -9457), ("−3.2", -3.2), ("–3.2", -3.2), ("- 3.2", -3.2), ("3.2-", -3.2), ("+3.2", 3.2),
        ("1.520,50", 1520.5), ("1.520,50 €", 1520.5), ("1 520", 1520), ("1\u202f520,5", 1520.5), ("1'520.50", 1520.5),
        ("12,34,567", 1234567), ("1.234.567", 1234567), ("0,125", 0.125), (".5", 0.5), ("-.9 ( .9 )", -0.9),
        ("1.2E+06", 1200000), ("８４．２", 84.2), ("'120", 120), ("about 120", 120), ("2014", 2014), ("0", 0),
        ("120*", 120), ("120 (1)", 120), ("120(a)", 120), ("120[2]", 120), ("120¹", 120), ("120<sup>3</sup>", 120),
        ("(120) (b)", -120), ("30 years", 30), ("2.5x", 2.5), ("64 m²", 64), ("seven", 7), ("Twenty-one", 21),
        (7, 7), (-0.25, -0.25), ({"text": "$1,235", "value": 1234.56}, 1234.56),
    ],
)  # fmt: skip
def test_cell_values(cell, value):
    assert read_cell(cell).value == value


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("€ 4.1m", (4.1, False, "€", 1e6)),
        ("EUR 4.1m", (4.1, False, "€", 1e6)),
        ("$ 844 million", (844, False, "$", 1e6)),
        ("£2bn", (2, False, "£", 1e9)),
        ("1.2M", (1.2, False, None, 1e6)),
        ("100 m", (100, False, None, 1)),
        ("35 bps", (35, False, None, 1e-4)),
        ("35 basis points", (35, False, None, 1e-4)),
        ("12%", (12, True, None, 1)),
        ("12 percent", (12, True, None, 1)),
        ("12% ( 12 % )", (12, True, None, 1)),
        ("(3.2)%", (-3.2, True, None, 1)),
        ("( 4 ) % (  % )", (-4, True, None, 1)),
        ("$(9,457)", (-9457, False, "$", 1)),
        ("40 euros", (40, False, "€", 1)),
    ],
)
def test_units_read_alike_in_cells_and_sentences(text, expected):
    [in_sentence] = find_quantities(f"It came to {text} overall.")
    for quantity in (read_cell(text), in_sentence):
        assert (quantity.value, quantity.percent, quantity.currency, quantity.scale) == expected


def test_a_typed_percentage_reads_as_printed():
    quantity = read_cell({"text": "7.0%", "value": 0.07})
    assert (quantity.value, quantity.percent) == (7, True)


@pytest.mark.parametrize(
    "cell",
    [
        "", " ", "-", "–", "—", "$ —", "—%", "n/a", "NaN", "inf", "#DIV/0!", "31/12/2024", "31.12.2024", "2024-12-31",
        "31 March", "Q3", "5-10", "3 - 5 years", "1st", "1,2,3", "1e999", "9" * 400, None, True, math.nan, 10**400,
    ],
    ids=lambda cell: repr(cell)[:16],
)  # fmt: skip
def test_cells_without_a_number(cell):
    assert read_cell(cell) is None


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Sales rose from 1 520 to 1.620,50.", [1520, 1620.5]),
        ("It fell by −3.2, then -4.", [-3.2, -4]),
        ("Between 5-10 and 20 - 30 people", [5, 10, 20, 30]),
        ("Europe (45%) and Asia (12) grew", [45, 12]),
        ("The result was (9,457).", [-9457]),
        ("We opened three shops and twenty-five kiosks for two hundred and ten people.", [3, 25, 210]),
        ("Often, someone is tense.", []),
        ("See notes 1,2,3 on the A320, Q3 and the 2nd floor.", [1, 2, 3]),
        ("the company 2019s loss was -12 ( 12 ) .", [-12]),
        ("the three lines read 100 200 300 .", [3, 100, 200, 300]),
        ("It cost $5 $6 or $.50", [5, 6, 0.5]),
    ],
)
def test_numbers_in_sentences(text, values):
    assert [quantity.value for quantity in find_quantities(text)] == values


def test_dates_are_marked_and_amounts_that_look_like_years_are_not():
    found = find_quantities("On December 31, 2023 and 30.06.2024 we held $2019 and 2020 million shares in 31 funds.")
    assert [quantity.value for quantity in found if quantity.is_date] == [31, 2023, 30, 6, 2024]
    assert [quantity.value for quantity in found if not quantity.is_date] == [2019, 2020, 31]


@pytest.mark.parametrize(
    ("text", "scale"),
    [
        ("(in thousands)", 1e3), ("$'000", 1e3), ("(000s)", 1e3), ("kEUR", 1e3), ("Revenue ($m)", 1e6), ("€m", 1e6),
        ("( dollars in millions )", 1e6), ("Millions of dollars", 1e6), ("USD bn", 1e9),
        ("We paid $5 million", None), ("Rainfall (mm)", None), ("per 1,000 people", None), ("Height (m)", None),
        ("We serve millions of customers", None),
    ],
)  # fmt: skip
def test_stated_scales(text, scale):
    assert find_scale(text) == scale


@pytest.mark.parametrize(
    ("texts", "mark"),
    [(["1.234", "5,5"], ","), (["1.234", "0.75"], "."), (["1,234", "1.520,50"], ","), (["$1,234"], "."), (["12"], ".")],
)
def test_other_numbers_settle_the_decimal_mark(texts, mark):
    assert decide_decimal_mark(texts) == (mark, None)


def test_an_ambiguous_number_gets_a_note_unless_the_mark_is_given():
    mark, note = decide_decimal_mark(["It weighed 1.234 tonnes on 31.12.2024."])
    assert mark == "."
    assert "read as 1.234" in note and "1234" in note and "--decimal-mark" in note
    assert decide_decimal_mark(["1.234"], ",") == (",", None)
    with pytest.raises(ValueError, match="decimal_mark must be"):
        decide_decimal_mark([], "comma")


@st.composite
def printed_numbers(draw):
    """A number in one of the ways people print it, with its value and its decimal mark."""
    digits, places = draw(st.integers(1, 10**11)), draw(st.integers(0, 4))
    mark, group = draw(st.sampled_from([".,", ",.", ". ", ", ", ",\u00a0", ".'", (".", ""), (",", "")]))
    value = digits / 10**places
    text = f"{value:,.{places}f}".translate({ord("."): mark, ord(","): group})
    form = draw(st.sampled_from(["{}", "${}", "€ {}", "{} €", "{}%", "-{}", "−{}", "-${}", "$({})", "({})%", "£{}m"]))
    return form.format(text), -value if set(form) & set("-−(") else value, mark


@seeded
@given(printed_numbers())
def test_any_printed_number_reads_back_from_a_cell(case):
    text, value, mark = case
    assert read_cell(text, mark).value == value


@seeded
@given(st.lists(printed_numbers(), min_size=1, max_size=4), st.sampled_from(".,"))
def test_any_printed_numbers_read_back_from_a_sentence(cases, mark):
    cases = [case for case in cases if case[2] == mark]
    found = find_quantities("We saw " + " and then ".join(text for text, _, _ in cases) + ".", mark)
    assert [(quantity.text, quantity.value) for quantity in found] == [(text, value) for text, value, _ in cases]


@seeded
@given(printed_numbers())
def test_a_number_is_never_misread_without_a_note(case):
    text, value, _ = case
    mark, note = decide_decimal_mark([text])
    assert read_cell(text, mark).value == value or note or set(text) & set("$£")


@seeded
@given(st.text("0123456789.,-−()$€% \u00a0emkq/:²٣ſİ", max_size=30) | st.text(max_size=30), st.sampled_from(".,"))
def test_any_text_gives_finite_numbers_in_separate_spans(text, mark):
    end = 0
    for quantity in find_quantities(text, mark):
        assert math.isfinite(quantity.value)
        assert end <= quantity.start < quantity.end
        assert text[quantity.start : quantity.end] == quantity.text
        end = quantity.end
    cell = read_cell(text, mark)
    assert cell is None or math.isfinite(cell.value)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("The account stood at 1,250.00- in May and 80.50-.", [-1250, -80.5]),
        ("It closed at 75.20 DR after 12.00 CR.", [-75.2, 12]),
        ("We have 1,000- and 2,000-ton presses, at 1.50- 2.50 an hour.", [1000, 2000, 1.5, 2.5]),
    ],
)
def test_a_ledgers_signs_in_sentences(text, values):
    assert [quantity.value for quantity in find_quantities(text)] == values
