"""What is offered by meaning, with the default starter's own word vectors."""

import copy

import pytest

KINDS = ["Rent", "Software", "Lodging", "Fuel", "Insurance", "Postage", "Repairs", "Training", "Meals", "Parking"]
KINDS += ["Advertising", "Telephone", "Legal", "Donations"]
EXPENSES = [["Category", "Amount"], *([kind, 10 + 7 * k] for k, kind in enumerate(KINDS * 3))]
LINES = [*(f"Product line {letter}{k}" for letter in "ABCDEF" for k in range(9)), "Salaries", "Depreciation"]
STATEMENT = [["", "2023", "2024"], *([line, 100 + k, 200 + k] for k, line in enumerate(LINES))]


@pytest.fixture(scope="module")
def processors(starter):
    """With the vectors, and without."""
    without = copy.copy(processor := starter("default").processor)
    without.word_vectors = None
    return processor, without


def offered(processor, question, table, view):
    return [mention.name for mention in processor.prepare(question, table, view=view).mentions]


@pytest.mark.parametrize(("word", "value"), [("hotels", "Lodging"), ("petrol", "Fuel"), ("charity", "Donations")])
def test_a_column_with_many_values_offers_the_nearest(processors, word, value):
    with_vectors, without = (offered(one, f"amount for {word}", EXPENSES, "records") for one in processors)
    added = set(with_vectors) - set(without)
    assert f'[Category] = "{value}"' in added
    assert len(added) <= 3


def test_a_question_without_unplaced_words_gets_no_more_values(processors):
    with_vectors, without = (offered(one, "amount for Fuel", EXPENSES, "records") for one in processors)
    assert with_vectors == without


def test_a_long_statement_shows_the_row_that_is_meant(processors):
    with_vectors, without = (offered(one, "wages in 2024", STATEMENT, "statements") for one in processors)
    assert "254" in with_vectors
    assert "254" not in without


FILLER = " ".join(
    f"The gross yield of the field in district {k} came to ${700 + k} million, which was a little more than we planned."
    for k in range(14)
)


@pytest.mark.parametrize(
    ("question", "sentence", "needed"),
    [("gross margin", "Turnover: 4,655.", "4655"), ("gross salaries", "Wages: 812.", "812")],
)
def test_a_long_release_shows_the_sentence_that_a_metric_or_a_synonym_needs(processors, question, sentence, needed):
    problem = processors[0].prepare(question, context=f"{FILLER} {sentence}")
    assert problem.layout.dropped
    assert needed in [mention.name for mention in problem.mentions]
