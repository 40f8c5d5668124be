import random
import re

import pytest
from tiny_geometry import CPU_PROCESSOR, gaps_processor

from modeling_elastic.metrics.scoring import get_scorer
from modeling_elastic.processing.text.english import is_english
from modeling_elastic.training.made_up.families import Wording
from modeling_elastic.training.school import make_school_problems
from modeling_elastic.training.school.problems import make_row, wordings
from modeling_elastic.training.sources import encode_row

SCHOOL = {"plain_wording": True, "extra_operators": True, "features": "all", "can_decline": True}


def drawn(text, formula, numbers, count=40):
    rng = random.Random(0)
    rows = [make_row(Wording(text, numbers, formula, ""), rng) for _ in range(count)]
    return [row for row in rows if not row["decline"]]


def test_every_wording_gives_a_problem_that_the_model_can_be_taught():
    processor, rng = gaps_processor(**CPU_PROCESSOR, **SCHOOL, max_steps=9, max_operands=5), random.Random(0)
    assert len({wording.text for wording in wordings()}) > 900
    for wording in wordings():
        row = make_row(wording, rng)
        assert not re.search(r"[][{}|«»]|\w~|<[a-z]{2,}>", row["question"]), wording.text
        assert is_english(row["question"]), row["question"]
        assert "labels" in encode_row(processor, row)


def test_slots_are_found_in_whatever_order_the_facts_stand():
    rows = drawn("<rtABC> «AB = {c}~; AC = {a}~; ∠A = {p}°». <len> BC", "c / a", {"a": [4], "c": [10], "p": [66]})
    assert {row["answer"] for row in rows} == {"2.5"}
    assert len({row["program"] for row in rows}) > 2


def test_slots_that_can_change_places_are_taken_in_the_order_of_the_text():
    rows = drawn("«one angle is {p}°; another is {q}°». <ang> <third>", "180 - p - q", {"p": [50], "q": [70]})
    assert {row["program"] for row in rows} == {"g_minus(const_180, n0), g_minus(#0, n1)"}


def test_numbers_that_fit_no_figure_are_drawn_again():
    rows = drawn("hypotenuse {c}, leg {a}", "leg(c, a)", {"c": [5], "a": [4, 13]})
    assert {row["answer"] for row in rows} == {"3"}


def test_rows_are_seeded_and_the_scorer_accepts_their_calculations():
    rows = make_school_problems(100, 1)
    assert rows == make_school_problems(100, 1)
    judge = get_scorer("unigeo-calculation").judge
    assert all(judge(row, row["program"]).execution for row in rows if row["program"] and row["language"] != "pgps9k")
    assert sum(bool(row["decline"]) for row in rows) == pytest.approx(7, abs=6)
