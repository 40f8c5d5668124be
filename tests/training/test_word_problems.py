import math
import random
import re

import pytest
import sympy
from conftest import ROOT
from tiny import WORD_ROWS, tiny_processor

from modeling_elastic.metrics.pages import judge_own
from modeling_elastic.processing.readers.datasets.printed_answers import PrintedAnswer
from modeling_elastic.processing.word_problems.language import MATHQA, problem_numbers
from modeling_elastic.training.everyday import EVERYDAY
from modeling_elastic.training.problems import read_problems
from modeling_elastic.training.recipe import DataPlan, load_recipe
from modeling_elastic.training.sources import Source, encode_row, keep_reachable, load_sources


@pytest.mark.parametrize(("most_copies", "kept"), [(None, [15, 20, 25]), (2, [15, 20]), (1, [15])])
def test_problems_that_differ_only_in_their_numbers_count_as_copies(most_copies, kept):
    rows = [WORD_ROWS[1] | {"question": f"What is {percent}% of 80?"} for percent in (15, 20, 25)]
    source = Source("rows", rows, most_copies=most_copies)
    report = keep_reachable(source, tiny_processor(language="mathqa", number_placeholder="#"))
    assert [problem_numbers(row["question"])[0] for row in source.rows] == kept
    assert (f"{3 - len(kept)} duplicates are left out" in report) == (len(kept) < 3)


@pytest.mark.parametrize(
    ("question", "formula", "program"),
    [
        ("Take 150 from 900, and double it.", "2 * (900 - 150)", "subtract(900, 150), multiply(#0, const_2)"),
        ("Add 4, 9 and seven.", "7 + 9 + 4", "add(4, 9), add(7, #0)"),
        ("What is 15% of 80?", "80 * 15 / 100", "divide(15, const_100), multiply(80, #0)"),
        ("What is 15% of 80?", "15 / 100 * 80", "divide(15, const_100), multiply(80, #0)"),
        ("I have 3 dozen eggs and use 5.", "3 * 12 - 5", "subtract(36, 5)"),
        ("It was -5 and rose by 12.", "(-5) + 12", "add(-5, 12)"),
        ("29 players, teams of 4. Left?", "mod(29, 4)", "reminder(29, 4)"),
        ("Minutes from 10:45 pm to 6:30?", "6:30 - 22:45 + 24 * 60", "elapsed(22:45, 6:30)"),
        ("45 minutes after 9:15?", "clock(9:15 + 45)", "add(45, 9:15), clock(#0)"),
    ],
)
def test_a_formula_becomes_a_program_in_one_form(question, formula, program):
    assert EVERYDAY.label(question, formula)["program"] == program


@pytest.fixture(scope="module")
def processor():
    options = {"layout": {"mathqa": "as_written"}, "can_decline": True, "max_steps": 16, "max_length": 512}
    return tiny_processor(language="mathqa", number_placeholder="#", **options)


def test_the_written_problems_can_be_learned_also_with_fresh_numbers(processor):
    plan = DataPlan(train_data=[{"dataset": "corpus", "file": "train:everyday", "limit": 300, "unanswerable": 0.1}])
    source, unanswerable = load_sources(plan, processor, epochs=1, seed=0)
    assert unanswerable.rows and all(row["decline"] and not row["program"] for row in unanswerable.rows)
    keep_reachable(source, processor)
    assert len(source.rows) > 290
    varied = [source.perturb(row, random.Random(row["id"])) for row in source.rows if row["program"]]
    assert len({row["question"] for row in varied} - {row["question"] for row in source.rows}) > 0.8 * len(varied)
    for row in varied:
        assert judge_own(row, row["program"], MATHQA).execution, row
        encode_row(processor, row)


def draws(change, question, formula):
    row = {"id": "", "question": question, "formula": formula} | EVERYDAY.label(question, formula)
    return [change(row, random.Random(seed)) for seed in range(60)]


def test_fresh_numbers_keep_signs_and_whole_results():
    rows = draws(EVERYDAY.vary, "Of 48 pens 12 break. 4 boys aged 9 share the rest. How many each?", "(48 - 12) / 4")
    assert all(row["answer"].isdecimal() and "aged 9" in row["question"] for row in rows)
    assert len({row["answer"] for row in rows}) > 5
    assert any(len(problem_numbers(row["question"])) == 3 for row in rows)


def test_a_stated_pi_a_fraction_and_a_time_stay():
    question = "At 9:15 I mow 3/4 of a circle of radius 13 m. With π = 3.14, what area is that?"
    rows = draws(EVERYDAY.vary, question, "3.14 * 13 * 13 * 3 / 4")
    assert {re.sub(r"radius \d+", "radius 13", row["question"]) for row in rows} == {question}
    assert len({row["answer"] for row in rows}) > 5


def test_only_a_needed_figure_is_taken_away():
    rows = draws(EVERYDAY.make_unanswerable, "Al has 14 pens and 9 cups. He buys 5 pens. How many pens now?", "14 + 5")
    assert all("9 cups. He buys" in row["question"] and len(problem_numbers(row["question"])) == 2 for row in rows)


def test_a_released_recipes_counts_become_parts_of_the_corpus():
    plan = load_recipe(str(ROOT / "tests/checkpoints/files-2/math-cpu.yaml")).data
    parts = [(one.dataset, one.file, one.limit) for one in (plan.train_data[-1], plan.dev_data[-1])]
    assert parts == [("corpus", "train:everyday", 18800), ("corpus", "dev:everyday", 700)]
    plan = load_recipe(str(ROOT / "tests/checkpoints/files-2/geometry-cpu.yaml")).data
    parts = [(one.file, one.limit) for one in (plan.train_data[-1], plan.dev_data[-1])]
    assert (parts, plan.made_up_dev_questions) == ([("train:school", 3400), ("dev:school", 324)], 76)
    plan = load_recipe("first-model", [("everyday_problems", 50)]).data
    assert [(one.file, one.limit) for one in plan.train_data] == [("train:everyday", 50)]


@pytest.mark.parametrize(("name", "count"), [("everyday", 879), ("school", 570)])
def test_a_written_problems_answer_is_the_value_of_its_formula(name, count):
    rows = read_problems(f"dev:{name}")
    assert len({row["question"] for row in rows}) == count
    functions = {"ceil": sympy.ceiling, "hypot": math.hypot, "radians": sympy.rad, "degrees": sympy.deg}
    for row in rows:
        assert bool(row["formula"]) != bool(row["decline"])
        if row["formula"]:
            assert PrintedAnswer.parse(row["answer"]).matches(float(sympy.sympify(row["formula"], functions))), row[
                "id"
            ]
