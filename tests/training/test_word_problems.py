import math
import random
import re
from dataclasses import replace

import pytest
import sympy
from tiny import WORD_ROWS, tiny_processor

from modeling_elastic.metrics.pages import judge_own
from modeling_elastic.processing.readers.datasets.printed_answers import PrintedAnswer
from modeling_elastic.processing.word_problems.language import MATHQA, problem_numbers
from modeling_elastic.training.corpus import read_problems
from modeling_elastic.training.made_up import make_everyday_problems, make_word_problems
from modeling_elastic.training.made_up.everyday_problems import all_wordings, pose
from modeling_elastic.training.made_up.families import Wording
from modeling_elastic.training.sources import Source, keep_reachable


@pytest.fixture(scope="module")
def rows():
    return make_word_problems(600, seed=0)


def test_every_program_gives_its_answer_from_the_numbers_in_its_text(rows):
    for row in rows:
        assert judge_own(row, row["program"], MATHQA).execution, row
        assert int(row["answer"]) > 1
        assert not re.search(r"[][{}<>|/]|None|  ", row["question"]), row


def test_problems_are_seeded_varied_and_often_tell_a_needless_number(rows):
    assert make_word_problems(20, seed=0) == rows[:20] != make_word_problems(20, seed=1)
    assert len({row["question"] for row in rows}) == len(rows)
    assert {step.operator for row in rows for step in MATHQA.parse(row["program"])} == {
        "add",
        "subtract",
        "multiply",
        "divide",
    }
    needless = [len(problem_numbers(row["question"])) > len(set(re.findall(r"n\d", row["program"]))) for row in rows]
    assert 0.15 < sum(needless) / len(rows) < 0.5


@pytest.mark.parametrize(("most_copies", "kept"), [(None, [15, 20, 25]), (2, [15, 20]), (1, [15])])
def test_problems_that_differ_only_in_their_numbers_count_as_copies(most_copies, kept):
    rows = [WORD_ROWS[1] | {"question": f"What is {percent}% of 80?"} for percent in (15, 20, 25)]
    source = Source("rows", rows, most_copies=most_copies)
    report = keep_reachable(source, tiny_processor(language="mathqa", number_placeholder="#"))
    assert [problem_numbers(row["question"])[0] for row in source.rows] == kept
    assert (f"{3 - len(kept)} duplicates are left out" in report) == (len(kept) < 3)


@pytest.fixture(scope="module")
def reader_of_words():
    options = {"layout": {"mathqa": "digits_and_words"}, "can_decline": True, "max_steps": 8, "max_length": 512}
    return tiny_processor(language="mathqa", number_placeholder="#", **options)


def test_every_everyday_wording_poses_a_problem_that_the_model_can_learn(reader_of_words):
    rng = random.Random(0)
    for wording in all_wordings():
        row = next(filter(None, (pose(wording, rng) for _ in range(10))), None)
        assert row and not re.search(r"[][{}|]", row["question"]), wording
        assert bool(row["program"]) != bool(row["decline"]), row
        reader_of_words.encode_labels(reader_of_words.prepare(row["question"]), row)


def test_everyday_problems_are_seeded():
    rows = make_everyday_problems(300, seed=0)
    assert rows == make_everyday_problems(300, seed=0) != make_everyday_problems(300, seed=1)
    assert any(row["decline"] for row in rows)


@pytest.mark.parametrize(("name", "count"), [("everyday", 459), ("school", 310)])
def test_a_written_problems_answer_is_the_value_of_its_formula(name, count):
    rows = read_problems(name, 1000)
    assert len({row["question"] for row in rows}) == count and len(read_problems(name, 7)) == 7
    functions = {"ceil": sympy.ceiling, "hypot": math.hypot, "radians": sympy.rad, "degrees": sympy.deg}
    for row in rows:
        assert bool(row["formula"]) != bool(row["decline"])
        if row["formula"]:
            assert PrintedAnswer.parse(row["answer"]).matches(float(sympy.sympify(row["formula"], functions))), row[
                "id"
            ]


def test_a_wordings_program_follows_the_order_of_its_text():
    wording = Wording("Take {b} from {a}, and double it.", {"a": [900], "b": [150]}, "2 * (a - b)", "")
    assert pose(wording, random.Random(0))["program"] == "subtract(900, 150), multiply(#0, const_2)"
    assert pose(replace(wording, formula="b - a"), random.Random(0)) is None
