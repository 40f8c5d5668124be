import json
import subprocess
import sys

import pytest

from modeling_elastic.processing.answers.result import unanswered
from modeling_elastic.processing.programs.program import ProgramSyntaxError
from modeling_elastic.processing.word_problems.formulas import formula_result, read_formula
from modeling_elastic.processing.word_problems.language import MATHQA, problem_numbers


@pytest.mark.parametrize(
    ("typed", "display"),
    [
        ("1840 / 16", "115"),
        ("= 3 × (4 + 1.5)", "16.5"),
        ("2^10 = ?", "1,024"),
        ("1,200 * 15%", "180"),
        ("$80 x (1 + 5 % + 2%)?", "85.6"),
        ("What is 7 ÷ 8?", "0.875"),
        ("√(3² + 4²) − √4", "3"),
        ("-2**2 + 1e3", "996"),
        ("0 * -1", "0"),
        ("3/4", "0.75"),
        ("2024-1990", "34"),
        ("100/10/2", "5"),
        ("2023 - 24", "1,999"),
        ("=2023-24", "1,999"),
    ],
)
def test_a_formula_is_run(typed, display):
    result = formula_result(typed, None, withholds=True)
    assert (result["display"], result["confidence"], result["notes"]) == (display, 1, [])
    assert result.keys() == unanswered(None).keys()
    assert MATHQA.execute(result["program"]) == result["steps"][-1]["value"] == result["answer"]
    assert MATHQA.execute(result["notation"], numbers=problem_numbers(typed)) == result["answer"]
    assert all(typed[slice(*item["span"])] == item["text"] for item in result["evidence"])


def test_a_decimal_comma_is_read_on_request():
    assert formula_result("1.200 * 1,5", ",", withholds=True)["answer"] == 1800


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("5 / (3 - 3)", "step #1, divide(5, #0): division by zero"), ("9^9^9", "step #1, power(9, #0): too large")],
)
def test_a_step_without_a_value_is_named(typed, reason):
    result = formula_result(typed, None, withholds=False)
    assert result["answer"] is None and reason in result["reason"]


@pytest.mark.parametrize(
    "typed", ["2023-24", "2023/2024", "12/31/2024", "2024-12-31", "31-12-24 + 7", "03/04", "10-15", "80 + 15%"]
)
def test_what_may_mean_something_else_is_refused_or_noted(typed):
    refused, given = (formula_result(typed, None, withholds) for withholds in (True, False))
    assert refused["answer"] is None and refused["candidates"][0]["answer"] == given["answer"]
    assert given["notes"] == [refused["reason"]]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("1,5 + 2", "decimal mark"),
        ("1, 5 + 2", "no ','"),
        ("2 +", "expected a number"),
        ("6/2(1+2)", "expected an operator"),
        ("10 % 3", "expected an operator"),
        ("log(100)", "no 'log'"),
        ("10:30", "no ':'"),
        ("$5 + €3", "currencies"),
        ("1998", "one number"),
    ],
)
def test_signs_and_digits_that_make_no_formula_are_named(typed, reason):
    with pytest.raises(ProgramSyntaxError, match=reason):
        read_formula(typed)


@pytest.mark.parametrize("typed", ["18% of 450", "3x + 2", "2.5k * 3", "What is?"])
def test_words_are_left_to_the_model(typed):
    assert read_formula(typed) is None


def test_ask_does_not_wait_for_torch():
    words = [sys.executable, "-X", "importtime", "-m", "modeling_elastic.cli", "ask", "1840 / 16", "--json"]
    done = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["answer"] == 115
    assert "torch" not in {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
