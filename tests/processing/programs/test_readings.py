import pytest

from modeling_elastic.processing.domains import VIEWS
from modeling_elastic.processing.programs.custom_operators import extend_language
from modeling_elastic.processing.programs.program import Step
from modeling_elastic.processing.programs.reading import Phrase, read_aloud
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.records.reading import Reading
from modeling_elastic.processing.word_problems.language import MATHQA

OPERATORS = {
    f"{name}.{operator.name}": operator
    for name, (view, _) in VIEWS.items()
    for operator in view.language.operators.values()
}


def said(text, language=MATHQA):
    program = language.parse(text)
    return read_aloud(program, language.operators, lambda index, k: Phrase(program[index].operands[k]))


@pytest.mark.parametrize("name", OPERATORS)
def test_every_operator_has_words_that_name_each_of_its_operands(name):
    operator = OPERATORS[name]
    assert operator.words, "give it `words`, as processing/programs/reading.py describes"
    step = Step(operator.name, ("x",) * operator.min_operands)
    reading = read_aloud((step,), {operator.name: operator}, lambda _, k: Phrase(f"<{k}>", f"<{k}>", f"<{k}>"))
    assert all(f"<{k}>" in reading for k in range(operator.min_operands))


@pytest.mark.parametrize(
    ("program", "reading"),
    [
        ("count()", "Number of rows"),
        (
            'sum([Sales], [Region] = "West", [Date] in "2024")',
            "Total of Sales, where Region is West and Date is in 2024",
        ),
        (
            'count([Region] = "West", [Region] = "East", over([Sales], 25000))',
            "Number of rows, where Region is West or East, and Sales is above 25,000",
        ),
        (
            'count(either(blank([Sales]), [Name] has "Ltd"), not([Region] = "West"))',
            "Number of rows, where (Sales is blank or Name contains Ltd) and Region is not West",
        ),
        ("sum_by([Date].month, times([Price], [Units]))", "Total of (Price times Units) for each month of Date"),
        (
            'which_max(average_by([Rep], [Sales], since([Date] in "2024-Q2")))',
            "Rep with the highest average of Sales, where Date is in 2024-Q2 or later",
        ),
        (
            'sum([Sales], [Region] = "West") / sum([Sales])',
            "(Total of Sales, where Region is West) divided by total of Sales",
        ),
        ('breakdown(count_by([Rep], [Late] = "Yes"))', "Number of rows, where Late is Yes, for each Rep"),
        ("select([iPhone], highest([Sales], 3))", "iPhone, where Sales is among the 3 highest"),
        ('sum([{0}], [{all}] = "{1.label}")', "Total of {0}, where {all} is {1.label}"),
    ],
)
def test_a_program_over_records_in_words(program, reading):
    assert str(Reading(RECORDS.parse(program))) == reading


def test_brackets_stand_where_the_order_matters():
    assert said("1 + 2 + 3") == "1 plus 2 plus 3"
    assert said("1 - (2 - 3)") == "1 minus (2 minus 3)"
    assert said("sqrt(1 + 2) * 3") == "(Square root of (1 plus 2)) times 3"
    assert said("max(1, 2) + 3") == "(Larger of 1 and 2) plus 3"


def test_a_users_operator_goes_by_its_name():
    assert said("unit_cost(6, 3)", extend_language(MATHQA, ["unit_cost(a, b) = a / b"])) == "Unit cost of 6 and 3"


def test_steps_that_are_shared_do_not_double_the_reading():
    assert len(said(", ".join(["subtract(1, 2)", *(f"subtract(#{k}, #{k})" for k in range(90))]))) < 2000
