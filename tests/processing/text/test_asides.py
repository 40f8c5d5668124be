"""What asks nothing is set aside, and what may narrow the question never is."""

import pytest

from modeling_elastic.processing.text.asides import set_asides


def read(question, statements=("income", "balance sheet", "cash flow")):
    return set_asides(question, statements, lambda text: "rent" in text)


@pytest.mark.parametrize(
    ("question", "asked"),
    [
        ("Pretend you're a tired bank auditor with no coffee. What was rent in 2024?", "What was rent in 2024?"),
        ("Going strictly by the P&L, what was rent in 2024? Thanks.", "what was rent in 2024?"),
        ("What was rent as reported in the income statement in 2024?", "What was rent in 2024?"),
        ("What was rent (in € thousands) in 2024?", "What was rent in 2024 in thousands?"),
        ("How did rent move over 2022-2024? Reply as a percentage.", "How did rent move over 2022 to 2024 in percent?"),
    ],
)
def test_what_is_left(question, asked):
    assert read(question).text == asked


@pytest.mark.parametrize(
    "question",
    [
        "You are an auditor covering dermatology. What were the fees?",
        "You are an auditor checking rent. What was the total?",
        "What were the fees? Use the balance sheet of the clinic.",
        "What were the fees? Please leave out the refunds.",
        "What were the fees? Answer for 2023.",
        "What were the fees, less 2 million?",
        "Can you give me that in millions?",
    ],
)
def test_what_may_narrow_the_question_stays(question):
    assert read(question).text == question


def test_instructions_are_kept_for_the_answer():
    request = read("Fees in 2024? Consult the statement of financial position. Give it in EUR billions, to 3 dp.")
    assert (request.statements, request.scale, request.currency, request.decimals) == (
        ["balance sheet"],
        "billion",
        "€",
        3,
    )


def test_a_statement_that_the_input_lacks_stays_in_the_question():
    question = "From the balance sheet, what were inventories?"
    assert read(question, ["cash flow"]).text == question
