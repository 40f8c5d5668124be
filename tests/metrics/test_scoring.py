import itertools
import json
import random

import pytest

from modeling_elastic.metrics import equivalence
from modeling_elastic.metrics.finqa import gold_tokens
from modeling_elastic.metrics.scoring import get_scorer, judge, score
from modeling_elastic.metrics.uncertainty import (
    accuracy_of_most_confident,
    expected_calibration_error,
    mcnemar_p_value,
    wilson_interval,
)
from modeling_elastic.metrics.word_problems import seen_problems
from modeling_elastic.processing.readers.registry import read_rows
from modeling_elastic.processing.statements.finqa import FINQA

TABLE = [["", "2024", "2023"], ["tax", "9", "9"], ["tax", "$ -5 ( 5 )", "1,205"], ["fees", "( 5 )", "1"]]


def row(program="", answer="", **columns):
    return {"id": "q", "question": "", "table": TABLE, "context": "", "program": program, "answer": answer, **columns}


def finqa(predicted, gold="", answer=""):
    return get_scorer("finqa").judge(row(gold, answer), gold_tokens(predicted))


@pytest.fixture(scope="module")
def finqa_test(data_dir):
    return list(read_rows("finqa", data_dir / "finqa" / "test.json"))


@pytest.mark.parametrize(
    ("name", "execution", "program"),
    [("elastic_large", 786, 748), ("finqanet_rerun", 752, 730), ("finqanet_example", 735, 722)],
)
def test_every_official_finqa_verdict(data_dir, finqa_test, name, execution, program):
    published = json.loads((data_dir / "finqa" / f"scored_{name}.json").read_bytes())
    predictions = [{"id": entry["id"], "predicted": entry["predicted"]} for entry in published]
    ours = {verdict.row["id"]: verdict.outcome for verdict in judge("finqa", finqa_test, predictions)}
    for entry in published:
        outcome = ours[entry["id"]]
        assert (outcome.execution, outcome.program) == (entry["execution_correct"], entry["program_correct"]), entry
    figures = score("finqa", finqa_test, predictions)
    assert (figures["execution_accuracy"], figures["program_accuracy"]) == (execution / 1147, program / 1147)


def test_published_mathqa_predictions(data_dir):
    folder = data_dir / "mathqa"
    published = json.loads((folder / "predictions_elastic_large.json").read_bytes())
    seen = seen_problems(read_rows("mathqa", folder / "train.json"))
    figures = score("mathqa", read_rows("mathqa", folder / "test.json"), published, seen)
    assert (figures["total"], figures["missing"], figures["program_correct"]) == (2985, 174, 2278)
    assert (figures["seen_total"], figures["unseen_total"]) == (2302, 683)
    assert figures["seen_program_correct"] + figures["unseen_program_correct"] == 2278


@pytest.mark.parametrize(
    ("name", "path", "misses"),
    [
        ("finqa", "finqa/test.json:printed", 0),
        ("finqa", "finqa/extended_test.json", 1),
        ("tatqa", "tatqa/dev.json", 0),
        ("svamp", "svamp/SVAMP.json", 1),
        ("mawps", "svamp/mawps.csv", 10),
    ],
)
def test_gold_programs_score_as_right(data_dir, name, path, misses):
    """The misses are rows whose program and answer disagree in the published files."""
    rows = list(read_rows(name, data_dir / path))
    figures = score(name, rows, [{"id": each["id"], "predicted": each["program"]} for each in rows])
    assert figures["program_accuracy"] == 1
    assert figures["total"] - figures["execution_correct"] == misses


@pytest.mark.parametrize(
    ("predicted", "answer", "right"),
    [
        ("divide(1, 3)", "0.33333", True),
        ("divide(1, 3)", "0.3333", False),
        ("divide(1, 4)", "25", False),
        ("divide(1, 3), multiply(#0, const_1000000)", "333333.33333", True),
        ("multiply(5%, 1,200)", "60", True),
        ("add($5, 1)", "6", False),
        ("greater(2, 2)", "no", True),
        ("divide(1, 0), add(1, 2)", "3", False),
        ("add(#0, 2)", "2", False),
        ("exp(-8, 0.5)", "0", False),
        ("table_sum(tax, none)", "1200", True),
        ("table_sum(Tax, none)", "1200", False),
        ("table_max(, none)", "2024", True),
        ("table_max(fees, none)", "1", False),
        ("table_sum(tax, none), table_min(#0, none)", "-5", True),
        ("add(1, 2), table_min(#0, none)", "-5", False),
        ("biggest(1, 5, 3, 2, 4), subtract(#0, 1)", "4", False),
        ("biggest(1, 5)", "5", False),
        ("lookup(5)", "5", False),
    ],
)
def test_finqa_execution_rules(predicted, answer, right):
    tokens = ["table_max(", "", "none", ")", "EOF"] if "(," in predicted else gold_tokens(predicted)
    assert get_scorer("finqa").judge(row(answer=answer), tokens).execution is right


@pytest.mark.parametrize(
    ("predicted", "answer"), [("biggest(1, 5, 3, 2, 4), subtract(#0, 1)", "4"), ("lookup(5)", "5")]
)
def test_the_extended_files_take_more_operators(predicted, answer):
    assert get_scorer("finqa").judge(row(answer=answer) | {"extended": True}, gold_tokens(predicted)).execution


@pytest.mark.parametrize(
    ("tokens", "right"),
    [
        (["add(", "1", "2", ")", "anything"], True),
        (["add(", "1", "2", ")"], False),
        (["add(", "1", "2", ")", "divide(", "#0", "EOF"], True),
        (["add(", "1", "2", ")", "#0", "EOF"], False),
        (["add(", "1", "2", "3", ")", "EOF"], False),
        (["add(", "(1)", "2", ")", "EOF"], False),
        ([], False),
        ("1 + 2", True),
    ],
)
def test_finqa_shape_rules(tokens, right):
    outcome = get_scorer("finqa").judge(row("add(1, 2)", "3"), tokens)
    assert outcome.execution is outcome.program is right


@pytest.mark.parametrize(
    ("gold", "predicted", "same"),
    [
        ("add(1, 2), add(#0, 3)", "add(3, 2), add(1, #0)", True),
        ("subtract(1, 2)", "subtract(2, 1)", False),
        ("subtract(7, 5), divide(#0, 5)", "divide(7, 5), divide(5, 5), subtract(#0, #1)", True),
        (
            "add(2, 3), multiply(1, #0), add(#1, 4)",
            "multiply(1, 2), multiply(1, 3), add(#0, #1), add(#2, 4)",
            False,
        ),
        ("divide(7, const_100)", "divide(7, 100)", False),
        ("add(1, 2)", "multiply(1, 2), add(1, 2)", True),
        ("add(1, 2)", "multiply(1, 9), add(1, 2)", False),
        ("table_sum(tax, none), add(#0, 1)", "table_sum(tax, none), add(1, #0)", True),
        ("table_sum(tax, none), add(#0, 1)", "add(1, 1), table_sum(tax, none), add(#1, 1)", False),
        ("exp(2, 3), multiply(#0, 2)", "divide(3, 3), add(3, #0), exp(2, #1)", True),
        ("greater(1, 2)", "greater(2, 1)", False),
        ("biggest(1, 2, 3)", "biggest(3, 1, 2)", True),
        ("biggest(1, 2, 3)", "smallest(1, 2, 3)", False),
        ("lookup(5)", "add(5, const_0)", True),
    ],
)
def test_finqa_program_rules(gold, predicted, same):
    assert finqa(predicted, gold).program is same


def test_the_shortcut_around_sympy_changes_no_verdict():
    rng = random.Random(0)

    def program():
        a, b, c = rng.choices("12", k=3)
        first, second = rng.choices("+-*/", k=2)
        return FINQA.parse(rng.choice([f"({a} {first} {b}) {second} {c}", f"{a} {first} ({b} {second} {c})"]))

    pairs = list(itertools.combinations({program(): None for _ in range(22)}, 2))
    pairs = [pair for pair in pairs if all(equivalence._fingerprint(p, FINQA.operators) is not None for p in pair)]
    expected = [equivalence._simplify_alike(*pair, FINQA.operators) for pair in pairs]
    assert [equivalence.same_formula(*pair, FINQA.operators) for pair in pairs] == expected
    assert True in expected and False in expected


@pytest.mark.parametrize("operator", ["add", "multiply", "exp"])
@pytest.mark.parametrize("start", ["divide(2, 2), add(#0, #0)", "add(2, 3), add(#0, 2)", "greater(3, 2), lookup(3)"])
def test_runaway_predictions_are_simply_wrong(start, operator):
    for count in (4, 3000):
        first = 0 if "greater" in start else 1
        steps = [f"{operator}(#{k}, #{k})" for k in (first, *range(2, count))]
        outcome = finqa(", ".join([start, *steps]), "exp(2, 3)", "8")
        assert not outcome.execution and not outcome.program


def test_a_sum_of_many_fractions_never_reaches_sympy(monkeypatch):
    monkeypatch.delattr(equivalence, "_simplify_alike")
    fractions = FINQA.parse(" + ".join(f"{k} / ({k + 1} + {k + 2})" for k in range(1, 9)))
    assert not equivalence.same_formula(FINQA.parse("1 ^ 2"), fractions, FINQA.operators)


def test_a_long_program_is_still_compared():
    terms = [str(number) for number in range(11, 60)]
    gold = FINQA.format(FINQA.parse(" + ".join(terms)))
    assert finqa(FINQA.format(FINQA.parse(" + ".join(reversed(terms)))), gold).program
    assert not finqa(FINQA.format(FINQA.parse(" + ".join(terms[1:]))), gold).program


def test_word_problems():
    problem = row("divide(n0, const_2.0)", "50.4", question="half of 100 , not of 100 ?")
    mathqa, svamp = get_scorer("mathqa").judge, get_scorer("svamp").judge
    assert mathqa(problem, "divide(n0,const_2)|").program
    assert mathqa(problem, "divide(n1,const_2)").execution and not mathqa(problem, "divide(n1,const_2)").program
    assert svamp(problem, "divide(n1,const_2)").program and not svamp(problem, "divide(n1,const_2)").execution
    assert svamp(problem | {"answer": "33.33"}, "n0 / 3").execution
    assert not svamp(problem | {"answer": "33.0"}, "n0 / 3").execution
    assert "no n5" in svamp(problem, "n5 / 3").error


def test_printed_pages():
    table = [["", "2024", "2023"], ["Sales", "$1,200", "$900"], ["Other", "(200)", "100"], ["Total", "1,000", "1,000"]]
    own, tatqa = get_scorer("jsonl").judge, get_scorer("tatqa").judge
    assert own(row(answer="33.3%"), "(1200 - 900) / 900").execution
    assert own(row("add(1200, 900), divide(#0, const_2)", table=table), "table_average(sales)").execution
    assert own(row(answer="1,000", table=table), "table_sum(2024)").execution
    assert not own(row("add(1, 2)"), "add(1, 3)").execution
    assert tatqa(row("divide(1, const_3)", "33.33", scale="percent"), ["divide(", "1", "3.0", ")", "EOF"]).program
    assert tatqa(row(answer="-100", table=table, scale="million"), "table_sum(Other, none)").execution


ROWS = [row("add(1, 2)", "3", id=name) for name in "abcd"]


def test_fractions_are_of_all_questions():
    predictions = [
        {"id": "a", "predicted": "add(2, 1)", "confidence": 0.9},
        {"id": "b", "predicted": "1 - 2", "confidence": 0.3, "candidates": ["1 - 2", "lookup(3)", "add(1, 2)"]},
        {"id": "c", "predicted": None},
    ]
    figures = score("finqa", ROWS, predictions)
    assert (figures["total"], figures["execution_accuracy"], figures["missing"], figures["failed"]) == (4, 0.25, 1, 1)
    assert (figures["top_1_any_hit"], figures["top_3_any_hit"], figures["top_3_contains_gold"]) == (0.25, 0.5, 0.5)
    assert figures["expected_calibration_error"] == pytest.approx(0.2)
    assert figures["confident_half_accuracy"] == 1
    assert [verdict.gold_rank for verdict in judge("finqa", ROWS, predictions)] == [1, 3, None, None]
    assert score("jsonl", [row(answer="3")], [{"id": "q", "predicted": "1 + 2"}])["program_accuracy"] is None


@pytest.mark.parametrize(
    ("predictions", "message"),
    [
        ({"a": "add(1, 2)"}, "not a list"),
        (["add(1, 2)"], "prediction 1 is not an object"),
        ([{"id": "a", "predicted": ""}, {"id": "b"}], "prediction 2 has no 'predicted'"),
        ([{"id": ["a"], "predicted": ""}], "'id' that is neither"),
        ([{"id": "a", "predicted": 3}], "'predicted' that is neither"),
        ([{"id": "a", "predicted": "", "candidates": [{}]}], "'candidates'"),
        ([{"id": "a", "predicted": "", "confidence": float("nan")}], "from 0 to 1"),
        ([{"id": "a", "predicted": ""}] * 2, "more than one prediction: 'a'"),
        ([{"id": "z", "predicted": ""}], "1 of 1 predictions have an id that is not in the data: 'z'"),
    ],
)
def test_wrong_predictions_are_named(predictions, message):
    with pytest.raises(ValueError, match=message):
        score("finqa", ROWS, predictions)


def test_data_that_cannot_be_scored():
    with pytest.raises(ValueError, match="no answers and no programs"):
        score("finqa", [row()], [])
    with pytest.raises(ValueError, match="more than once in the data: 'a'"):
        score("finqa", ROWS[:1] * 2, [])


def test_statistics_against_values_worked_out_on_paper():
    assert wilson_interval(8, 10) == pytest.approx([0.4902, 0.9433], abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx([0, 0.2775], abs=1e-4)
    assert mcnemar_p_value(1, 9) == mcnemar_p_value(9, 1) == 22 / 1024
    assert mcnemar_p_value(0, 0) == mcnemar_p_value(3000, 3000) == 1
    answers = [(1.0, True), (0.5, True), (0.5, False), (0.1, False)]
    assert expected_calibration_error(answers) == pytest.approx(0.025)
    assert accuracy_of_most_confident(answers, 0.5) == (0.75, 0.5)
