import json
import math

import pytest
from tiny import TABLE, WORD_ROWS, tiny_processor
from tiny_runs import write_recipe

import modeling_elastic
from modeling_elastic.processing.answers.plausibility import Clues
from modeling_elastic.processing.text.stems import stem
from modeling_elastic.training.fitting.reranking import Contest, fit_clue_weights

SHARE, UPSIDE_DOWN, BY_ZERO = "divide(3412, 5829)", "divide(5829, 3412)", "subtract(5829, 5829), divide(3412, #0)"


def beams(processor, problem, probabilities):
    return [
        (processor.encode_labels(problem, {"program": program})["labels"].tolist(), probability)
        for program, probability in probabilities.items()
    ]


def answer(question, weights, context=None, **options):
    processor = tiny_processor(use_features=True, scorers={"finqa": {"clue_weights": weights, **options}})
    problem = processor.prepare(question, TABLE, context)
    found = beams(processor, problem, {UPSIDE_DOWN: 0.4, BY_ZERO: 0.3, SHARE: 0.2})
    return processor.interpret(problem, found, None, None)


def test_a_clue_moves_probability_among_the_programs_that_ran_when_its_word_is_asked():
    weights = {"answer 1e-1": {stem("share"): math.log(4)}}
    assert answer("What share of revenue are costs?", None)["program"] == UPSIDE_DOWN
    assert answer("What is revenue over costs?", weights)["program"] == UPSIDE_DOWN

    result = answer("What share of revenue are costs?", weights)
    assert (result["program"], result["confidence"]) == (SHARE, pytest.approx(0.4))
    assert {c["program"]: c["probability"] for c in result["candidates"]} == pytest.approx(
        {UPSIDE_DOWN: 0.2, BY_ZERO: 0.3}
    )


@pytest.mark.parametrize(("context", "program"), [(None, UPSIDE_DOWN), ("Costs rose with volumes.", SHARE)])
def test_weights_can_be_kept_to_reports(context, program):
    weights = {"answer 1e-1": {"*": math.log(4)}}
    assert answer("What share of revenue are costs?", weights, context, reranks_only_reports=True)["program"] == program


@pytest.mark.parametrize(
    ("program", "clue"),
    [
        ("subtract(5735, 5829)", "answer negative"),
        ("subtract(5735, 5829)", "subtract earlier first"),
        ("subtract(5829, 3412)", "subtract from table and table, one column"),
        ("divide(5829, 5829)", "answer exactly 1"),
        ("add(5829, 41%)", "add of number fraction"),
        ("add(5829, 41%)", "add inputs apart 4"),
        ("add(5829, 5735), lookup(5829)", "dead step"),
        ("lookup(5829)", "unused earliest"),
        ("subtract(5829, 3412), divide(#0, 5829)", "divide gives a printed number"),
    ],
)
def test_a_clue_is_found_where_it_holds_and_not_in_the_plain_change(program, clue):
    processor = tiny_processor(use_features=True)
    language, problem = processor.program_language, processor.prepare("Revenue from 2023 to 2024?", TABLE)
    found = beams(processor, problem, {program: 0.5, "subtract(5829, 5735), lookup(#0)": 0.5})
    odd, plain = map(
        Clues(problem.mentions, language.constants).of,
        processor.answerer().execute(problem, found),
    )
    assert clue in odd
    assert clue not in plain


def test_fitting_learns_which_clue_goes_with_which_word():
    clues = [["small", "both"], ["large", "both"]]
    shares = [Contest({"*", "share"}, clues, [True, False])] * 20
    multiples = [Contest({"*", "times"}, clues, [False, True])] * 19
    multiples.append(Contest({"*", "times"}, [*clues, ["rare", "both"]], [False, True, False]))
    weights = fit_clue_weights(shares + multiples)
    assert weights["small"]["share"] > 0.2 > -0.2 > weights["small"]["times"]
    assert weights.keys() == {"small", "large"}
    assert fit_clue_weights([Contest({"*"}, clues, [False, False])] * 20) is None


def test_a_run_fits_the_reranker_and_saves_it_with_the_model_and_the_starter(tmp_path, command):
    recipe = write_recipe(tmp_path, lora={"r": 2}, made_up_questions=150, num_train_epochs=1, reranker_rows=150)
    assert command("train", recipe, "--output_dir", tmp_path / "run")[0] == 0
    saved = json.loads((tmp_path / "run" / "starter" / "starter.json").read_text())["processor_options"]
    saved = saved["scorers"]["finqa"]["clue_weights"]
    assert saved
    assert modeling_elastic.load(tmp_path / "run").processor.clue_weights == saved


def test_a_run_on_written_word_problems_fits_it_too(tmp_path, command):
    recipe = write_recipe(tmp_path, everyday_problems=150, num_train_epochs=1, reranker_rows=150, dev_data=[])
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, WORD_ROWS)))
    options = ["--processor_options", "{language: mathqa, max_steps: 3}", "--output_dir", tmp_path / "run"]
    assert command("train", recipe, *options)[0] == 0
    assert modeling_elastic.load(tmp_path / "run").processor.clue_weights
