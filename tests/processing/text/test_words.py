import pytest

from modeling_elastic.processing.text.glossary import Glossary
from modeling_elastic.processing.text.loose_matching import LooseQuery
from modeling_elastic.processing.text.stems import stem
from modeling_elastic.processing.text.words import likeness


def links_in_both_views(asked, printed):
    query = LooseQuery(asked, (), (), Glossary(), {printed})
    return [query.label_stems(printed) == query.stems, likeness(asked, printed) >= 0.7]


@pytest.mark.parametrize(
    ("asked", "printed"),
    [("employers", "employer"), ("revnue", "revenue"), ("recieved", "received"), ("ortho", "orthopaedics")],
)
def test_another_form_a_slip_or_a_start_stands_for_a_word(asked, printed):
    assert links_in_both_views(asked, printed) == [True, True]


@pytest.mark.parametrize(
    ("asked", "printed"),
    [("employee", "employer"), ("employers", "employees"), ("licensor", "licensee"), ("trainer", "trainee"),
     ("plant", "plan"), ("prize", "price")],
)  # fmt: skip
def test_a_word_that_is_only_spelled_alike_does_not(asked, printed):
    assert stem(asked) != stem(printed)
    assert links_in_both_views(asked, printed) == [False, False]
