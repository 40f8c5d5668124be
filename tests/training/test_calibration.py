import random

import pytest

from modeling_elastic.training.fitting.calibration import Contender, Outcome, cross_validated, fit_scorers


def outcomes_of(view, count, failed_checks=()):
    """The larger a question's sign, the likelier that its first contender is right. The second never is."""
    rng, outcomes = random.Random(0), []
    for _ in range(count):
        sign = rng.random()
        is_right = rng.random() < sign
        first = Contender({"bias": 1.0, "sign": sign}, [] if is_right else list(failed_checks), is_right, True)
        outcomes.append(
            Outcome(view, [first, Contender({"bias": 1.0, "second": 1.0}, [], False, True)], sign, is_right)
        )
    return outcomes


@pytest.mark.parametrize("most_wrong", [0.02, 0.05])
def test_the_threshold_is_the_lowest_that_keeps_wrong_answers_rare(most_wrong):
    outcomes = outcomes_of("records", 1000)
    scorer = fit_scorers({"records": {}}, outcomes, most_wrong, can_decline=True)["records"]
    assert scorer["chooses"] and scorer["weights"]["sign"] > 0 > scorer["weights"]["second"]
    wrong = [confidence for confidence, one in cross_validated(outcomes) if not one.is_right]
    at, below = (sum(one >= scorer["threshold"] - less for one in wrong) for less in (0, 0.01))
    assert at <= 1000 * most_wrong < below


def test_an_answer_that_a_check_withholds_is_not_wrong_and_the_threshold_stays_at_even_odds():
    outcomes = outcomes_of("records", 1000, failed_checks=["values"])
    assert fit_scorers({"records": {}}, outcomes, 0.02, can_decline=True)["records"]["threshold"] == 0.5


def test_with_few_questions_the_weights_stay_and_the_threshold_can_only_fall():
    scorers = {"statements": {"weights": {"bias": 1.0}, "threshold": 0.9}, "records": {"threshold": 0.1}}
    fitted = fit_scorers(scorers, outcomes_of("statements", 40) + outcomes_of("records", 40), 0.05, can_decline=True)
    assert fitted["statements"]["weights"] == {"bias": 1.0}
    assert 0.1 == fitted["records"]["threshold"] < fitted["statements"]["threshold"] < 0.9


def test_a_view_without_dev_questions_keeps_its_checks_on():
    fitted = fit_scorers({"statements": {}, "records": {}}, outcomes_of("statements", 400), 0.05, can_decline=True)
    assert (fitted["records"]["weights"], fitted["records"]["threshold"]) == ({}, 0.5)
