import pytest

from modeling_elastic.processing.statements.question.asked_periods import asked_periods, ranges_in, trailing_range
from modeling_elastic.processing.text.interval import Period
from modeling_elastic.processing.text.periods import label_periods, respell_short_forms

AUGUST = Period.ending(2024, 8, 1)


def extents(periods):
    return [(period.year, period.last_month, period.months) for period in periods]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("fees in 1H23", [(2023, 6, 6)]),
        ("the second half of fiscal 2022", [(2022, 12, 6)]),
        ("the first nine months of 2021", [(2021, 9, 9)]),
        ("three months ended June 30, 2024", [(2024, 6, 3)]),
        ("nine months ended September 30, 2024", [(2024, 9, 9)]),
        ("cash at YE23", [(2023, 12, 12)]),
        ("oct 23", [(2023, 10, 1)]),
        ("2022-24", [(2022, 12, 12), (2024, 12, 12)]),
        ("March against April 2023", [(2023, 3, 1), (2023, 4, 1)]),
        ("2023 fees in July", [(2023, 7, 1)]),
        ("fees year to date", [(2024, 8, 8)]),
        ("ytd at May 2023", [(2023, 5, 5)]),
    ],
)
def test_a_questions_periods_have_a_length(text, expected):
    assert extents(asked_periods(respell_short_forms(text, {2022, 2024}), AUGUST)) == expected


def test_a_range_is_offered_beside_its_ends_and_may_cross_a_year():
    text = "from November 2023 to February 2024"
    assert extents(ranges_in(text, asked_periods(text, None))) == [(2024, 2, 4)]
    assert extents(trailing_range("over the last five months", AUGUST) + trailing_range("LTM fees", AUGUST)) == [
        (2024, 8, 5),
        (2024, 8, 12),
    ]


def test_a_quarter_is_not_its_year_nor_the_nine_months_that_end_with_it():
    (quarter,), (year,) = label_periods("Q3 2024"), label_periods("FY24")
    three, nine = (label_periods(f"{n} months ended September 30, 2024")[0] for n in ("Three", "Nine"))
    assert [quarter.same(other) for other in (three, nine, year)] == [True, False, False]
    assert year.holds(quarter) and nine.holds(quarter) and not quarter.holds(year)
    assert str(label_periods("Q1 2024")[0].previous) == "q4 2023"
