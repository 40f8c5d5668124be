import math

import pytest
from statements import INCOME, decide, statement_processor

from modeling_elastic import ElasticProcessor

RISE, GROWTH = "subtract(5829, 5735)", "subtract(5829, 5735), divide(#0, 5735)"
LONGER_IS_BETTER = {"steps": 6.0, "a feature of a later release": 9.0}


def answer(question, programs, **scorer):
    usual = statement_processor()
    processor = ElasticProcessor(usual.tokenizer, **usual.options | {"scorers": {"statements": scorer}})
    problem = processor.prepare(question, INCOME)
    labels = [processor.encode_labels(problem, {"program": program})["labels"].tolist() for program in programs]
    return processor.interpret(problem, list(zip(labels, (0.6, 0.35), strict=True)), None, None)


@pytest.mark.parametrize(("chooses", "program", "score"), [(False, RISE, 0), (True, GROWTH, 2)])
def test_the_highest_score_is_the_answer_once_the_scorer_was_fitted_on_every_contender(chooses, program, score):
    result = answer("net sales 2024 against 2023", [RISE, GROWTH], weights=LONGER_IS_BETTER, chooses=chooses)
    assert (result["program"], result["confidence"]) == (program, pytest.approx(1 / (1 + math.exp(-score))))


def test_no_score_makes_up_for_a_failed_check():
    result = answer(
        "net sales 2024", ["lookup(5829)", "add(5735, 5100), abs(#0)"], weights=LONGER_IS_BETTER, chooses=True
    )
    assert result["answer"] == 5829


def test_every_failed_check_is_named():
    decision = decide("net income 2024", ["lookup(612)", "lookup(5735)"], table=INCOME)
    assert list(map(decision.failed_checks, decision.contenders)) == [[], ["unused_period", "unused_name"]]


def test_each_view_has_its_threshold_until_one_is_set_for_all():
    scorers = {"statements": {"threshold": 0.5}, "records": {"threshold": 0.8}}
    processor = ElasticProcessor(statement_processor().tokenizer, "statements", reads_records=True, scorers=scorers)
    assert (processor.threshold, processor.scorer("records").threshold) == (0.5, 0.8)
    processor.threshold = 0.2
    assert [scorer["threshold"] for scorer in processor.options["scorers"].values()] == [0.2, 0.2]
    with pytest.raises(ValueError, match="scorers.finqa lists 'treshold'"):
        ElasticProcessor(processor.tokenizer, scorers={"finqa": {"treshold": 0.5}})
