import io
import runpy
from collections import defaultdict

from conftest import ROOT
from PIL import Image, ImageColor

from modeling_elastic.processing.geometry.languages.calculation import CALCULATION
from modeling_elastic.processing.geometry.problem import read_problem
from modeling_elastic.training.geometry.drawn import make_drawn_problems
from modeling_elastic.training.geometry.drawn.canvas import HELD_OUT_STYLE
from modeling_elastic.training.geometry.drawn.figures import FAMILIES

VARIANTS = sum(len(family.programs) for family in FAMILIES)


def papers(rows):
    return {Image.open(io.BytesIO(row["image"])).getpixel((0, 0)) for row in rows if row["image"]}


def test_the_program_gives_the_answer_from_the_texts_numbers_and_its_rivals_do_not():
    rows = iter(make_drawn_problems(3 * VARIANTS, 0, held_out=True))
    for family in FAMILIES * 3:
        for row in [next(rows) for _ in family.programs]:
            numbers = [value.term for value in read_problem(row["question"]).values]
            by_answer = defaultdict(list)
            for program in family.programs.values():
                by_answer[f"{CALCULATION.execute(program, numbers=numbers):.10g}"].append(program)
            assert by_answer[row["answer"]] == [row["program"]]


def test_training_shares_no_picture_with_dev_and_no_style_with_the_measure():
    training, dev = make_drawn_problems(60, 0), make_drawn_problems(30, 0, held_out=True)
    assert not {row["image"] for row in training} & {row["image"] for row in dev}
    assert len(papers(training)) > 3 and ImageColor.getrgb(HELD_OUT_STYLE.paper) not in papers(training + dev)
    assert {(row.get("decline"), bool(row["image"])) for row in training} == {(None, True), ("item", False)}


def test_the_benchmark_scores_with_the_diagram_and_without(capsys):
    main = runpy.run_path(str(ROOT / "benchmarks" / "drawn_problems.py"))["main"]
    main(["--model", str(ROOT / "tests" / "checkpoints" / "gaps-1"), "--count", "4"])
    table = capsys.readouterr().out
    assert "| right-angle mark | 4 |" in table and "| all | 4 |" in table and "Without, at the model" in table
