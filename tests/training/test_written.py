import random

import pytest
from statements import statement_processor

from modeling_elastic.processing.readers.datasets.label_answers import matches
from modeling_elastic.training.sources import prepare_row
from modeling_elastic.training.written import make_questions
from modeling_elastic.training.written.questions import draw, read_scripts, scripts_in

WORKBOOK = """
owner: Brightwater Dairies
sheets:
  - name: Actuals
    unit: $ thousands
    periods: 12 months
    rows: |
      Milk | milk sales = 400..400
      Cheese = 100..300
      Herd = 800..800 level plain
questions: |
  milk in {Q} => [Milk@Q]
  + in millions => in millions: [Milk@Q]
  herd at the end of {Q} => [Herd@Q]
"""


@pytest.fixture(scope="module")
def rows():
    return make_questions(120, seed=0)


def test_a_seed_fixes_the_questions(rows):
    assert make_questions(10, seed=0) == rows[:10] != make_questions(10, seed=1)


def test_the_view_offers_most_programs_and_they_give_their_answers(rows):
    processor, right = statement_processor(), []
    for row in (row for row in rows if row["answer"]):
        problem = prepare_row(processor, row | {"view": "statements"})
        try:
            labels = processor.encode_labels(problem, row)["labels"].tolist()
        except ValueError:
            continue
        right.append(matches(processor.answerer().run(problem, [(labels, 1.0)])[0].answer, row["answer"]))
    assert sum(right) >= 0.97 * len(right) >= 0.8 * sum(bool(row["answer"]) for row in rows)


def test_flows_add_up_and_levels_do_not(tmp_path):
    (tmp_path / "book.yaml").write_text(WORKBOOK)
    drawn = [draw(script, random.Random(0)) for script in read_scripts(tmp_path / "book.yaml")]
    assert [row["program"] for row in drawn] == ["lookup(1200)", "lookup(1.2)", "lookup(800)"]
    assert drawn[1]["history_programs"] == ["lookup(1200)"]


def test_an_omitted_row_is_really_missing(tmp_path):
    (tmp_path / "book.yaml").write_text(WORKBOOK)
    row = draw(next(read_scripts(tmp_path / "book.yaml")), random.Random(0), "row")
    assert (row["decline"], row["program"], "Milk" in str(row["table"]), "Cheese" in str(row["table"])) == (
        "item",
        "",
        False,
        True,
    )


def test_a_workbook_is_held_out_whole():
    scripts = scripts_in("workbooks")
    held, trained = ({script.workbook for script in scripts if script.is_held_out == side} for side in (True, False))
    assert held and trained and not held & trained
