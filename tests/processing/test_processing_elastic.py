import json

import numpy as np
import pytest
import torch
from tiny import STORES, TABLE, tiny_processor

from modeling_elastic import ElasticProcessor
from modeling_elastic.metrics.pages import judge_own
from modeling_elastic.processing.programs.symbols import UnreachableProgram


@pytest.fixture(scope="module")
def processor():
    return tiny_processor(max_length=288, use_features=True, number_placeholder="#", can_decline=True)


def search_output(processor, inputs, programs):
    """What `generate` would give for a model that finds these programs with these probabilities."""
    labels = [processor.encode_labels(inputs.problems[0], {"program": program}) for program in programs]
    sequences = processor.collate([{"labels": label["labels"]} for label in labels])["labels"]
    return {"sequences": sequences[None], "sequences_scores": torch.tensor([list(programs.values())]).log()}


def result_of(processor, program, question="What is it?", **given):
    inputs = processor(question, **given)
    return processor.decode(search_output(processor, inputs, {program: 0.9}), inputs)[0]


def test_a_result_traces_each_operand_to_its_cell(processor):
    result = result_of(processor, "subtract(5829, 5735), divide(#0, 5735)", "By what percent did it grow?", table=TABLE)
    assert result["answer"] == pytest.approx(94 / 5735)
    assert (result["display"], result["formula"]) == ("1.64%", "(5829 - 5735) / 5735")
    assert result["spreadsheet_formula"] == "=(B2-C2)/C2"
    assert [step["value"] for step in result["steps"]] == pytest.approx([94, 94 / 5735])
    cells = [(item["text"], item["cell"], item["row"], item["column"]) for item in result["evidence"]]
    assert cells == [("5,829", "B2", "Revenue", "2024"), ("5,735", "C2", "Revenue", "2023")]
    assert json.loads(json.dumps(result)) == result


def test_a_number_in_text_has_its_span(processor):
    context = "We moved.\n\nRent rose to $2.5 million in 2024,\nfrom $1.75 million in 2023."
    result = result_of(processor, "subtract(2.5, 1.75)", "How did rent change?", context=context)
    assert [context[slice(*item["span"])] for item in result["evidence"]] == ["$2.5 million", "$1.75 million"]
    assert (result["display"], result["spreadsheet_formula"]) == ("$0.75 million", None)


@pytest.mark.parametrize(
    ("program", "answer", "display", "formula"),
    [
        ("lookup(-3412)", -3412, "-3,412", "=B3"),
        ("subtract(3412, 3398)", 14, "14", "=ABS(B3)-ABS(C3)"),
        ("multiply(41%, 5829)", 2389.89, "2,389.89", "=B4*B2"),
        ("subtract(41, 40)", 1, "1%", "=(B4*100)-(C4*100)"),
        ("greater(5829, 5735)", "yes", "yes", '=IF(B2>C2,"yes","no")'),
        ("table_average(Revenue, none)", 5782, "5,782", "=AVERAGE(B2:C2)"),
        ("add(5829, 5735), subtract(5829, #0)", -5735, "-5,735", "=B2-(B2+C2)"),
        ("biggest(5829, 5735)", 5829, "5,829", "=MAX(B2,C2)"),
    ],
)
def test_readings_and_their_spreadsheet_formulas(processor, program, answer, display, formula):
    result = result_of(processor, program, table=TABLE)
    assert (result["answer"], result["display"], result["spreadsheet_formula"]) == (
        pytest.approx(answer),
        display,
        formula,
    )


def test_the_unit_comes_from_the_table(processor):
    table = [["(in millions)", "2024", "2023"], ["Revenue", "$5,829", "$5,735"]]
    assert result_of(processor, "subtract(5829, 5735)", table=table)["display"] == "$94 million"


def test_mixed_scales_are_computed_in_full(processor):
    table = [["Site", "Budget"], ["Lyon", "€ 4.1m"], ["Porto", "€ 900k"]]
    result = result_of(processor, "table_sum(Budget, none)", table=table)
    assert (result["answer"], result["spreadsheet_formula"]) == (5_000_000, None)


def test_a_column_sum_covers_unread_rows_and_skips_the_total(processor):
    table = [["Item", "Units"], *([f"Part {k}", k] for k in range(1, 3001)), ["Total", 4_501_500]]
    result = result_of(processor, "table_sum(Units, none)", "How many units in all?", table=table)
    assert (result["answer"], result["spreadsheet_formula"]) == (4_501_500, "=SUM(B2:B3001)")
    assert len(result["dropped"]) == 1
    assert "of 3,001 rows" in result["dropped"][0]


@pytest.mark.parametrize("number", [1, 1500, 2019, 3000])
def test_a_row_is_found_wherever_it_stands(processor, number):
    table = [["Item", "Units"], *([f"Part {k}", 7 * k + 50_000] for k in range(1, 3001))]
    result = result_of(processor, f"lookup({7 * number + 50_000})", f"How many units of part {number}?", table=table)
    assert result["evidence"][0]["cell"] == f"B{number + 1}"


def test_the_table_and_the_sentence_that_fit_are_chosen(processor):
    filler = [f"Branch {k} hired {k + 40} people." for k in range(200)]
    context = " ".join([*filler, "Freight cost $812 last spring."])
    result = result_of(
        processor, "divide(812, 59)", "Freight per unit at Harbour?", table=[TABLE, STORES], context=context
    )
    assert result["evidence"][1]["table"] == 1
    assert result["dropped"][0] == "all of table 1"
    assert result["dropped"][1].endswith("of 201 sentences")


def test_a_column_sum_is_spelled_out_for_finqa(processor):
    result = result_of(processor, "table_sum(Units, none), divide(17, #0)", table=STORES)
    assert processor.program_language.execute(result["notation"]) == pytest.approx(17 / 177)
    assert "table_sum(" not in result["notation"]


def test_programs_with_one_value_pool_their_probability_and_failures_come_last(processor):
    inputs = processor("What is it?", table=STORES)
    programs = {"subtract(17, 17), divide(23, #0)": 0.4, "lookup(31)": 0.25, "add(17, 23)": 0.2, "add(23, 17)": 0.15}
    result = processor.decode(search_output(processor, inputs, programs), inputs)[0]
    assert (result["program"], result["confidence"]) == ("add(17, 23)", pytest.approx(0.35))
    assert [candidate["answer"] for candidate in result["candidates"]] == [40, 31, None]


def test_declining_gives_the_reason_and_keeps_the_best_guess(processor):
    inputs = processor("What was revenue in 1999?", table=TABLE)
    outputs = search_output(processor, inputs, {"lookup(5829)": 0.9}) | {"class_logits": torch.tensor([[0, 0, 4.0, 0]])}
    declined, answered = (processor.decode(outputs, inputs, threshold)[0] for threshold in (0.3, 0))
    assert (declined["answer"], declined["candidates"][0]["answer"], answered["answer"]) == (None, 5829, 5829)
    assert "period" in declined["reason"]


def test_an_input_without_numbers_gets_no_answer(processor):
    inputs = processor("What was revenue?", context="It was a good year.")
    result = processor.decode(search_output(processor, inputs, {"add(const_1, const_2)": 0.9}), inputs)[0]
    assert (result["answer"], result["reason"]) == (None, "The input has no numbers.")


def test_spellings_of_periods_and_numbers_give_the_same_tensors(processor):
    respelled = [["", "FY24", "FY23"], ["REVENUE (1)", "5 829", "5 735"], ["costs", "-3412", "−3398"], TABLE[3]]
    clean, other = (processor.prepare("Revenue in 2024?", table).features for table in (TABLE, respelled))
    for name, array in clean.items():
        np.testing.assert_array_equal(other[name], array, err_msg=name)


def test_a_sum_says_which_cells_had_no_number(processor):
    result = result_of(processor, "table_average(Units, none)", table=[*STORES[:3], ["East", "n/a"], ["West", "-"]])
    assert (result["answer"], result["notes"]) == (20, ["Cells without a number were left out of Units: B4, B5."])


def test_rows_with_one_label_are_told_apart(processor):
    table = [["", "Q1", "Q2"], ["Other", "11", "13"], ["Other", "17", "19"]]
    result = result_of(processor, 'table_sum(Other, none), table_sum("Other [2]", none), subtract(#1, #0)', table=table)
    assert [step["value"] for step in result["steps"]] == [24, 36, 12]


def test_cells_of_two_separate_tables_give_no_spreadsheet_formula(processor):
    result = result_of(processor, "divide(5829, 59)", "Revenue per unit at Harbour?", table=[TABLE, STORES])
    assert (result["answer"], result["spreadsheet_formula"]) == (pytest.approx(5829 / 59), None)


def test_a_decimal_comma_in_a_word_problem_is_noted_or_read():
    processor, question = tiny_processor(language="mathqa"), "What do 1.200 bags of 3,5 kg weigh?"
    assert "3,5 was read as 35" in processor.prepare(question).notes[0]
    problem = processor.prepare(question, decimal_mark=",")
    assert ([mention.value for mention in problem.mentions], problem.notes) == ([1200, 3.5], [])


def test_special_tokens_in_a_question_are_text(processor):
    ids = processor.prepare("What is [SEP] revenue?", TABLE).features["input_ids"].tolist()
    assert ids.count(processor.tokenizer.sep_token_id) == 2


def test_the_input_is_cut_to_max_length():
    table = [
        ["", *map(str, range(2000, 2012))],
        *([f"Quite a long label number {k}", *range(100, 112)] for k in range(20)),
    ]
    problem = tiny_processor(max_length=96).prepare("What was it in 2005?", table)
    assert len(problem.features["input_ids"]) <= 96
    assert problem.dropped


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("add(1234, 17)", "not in the input"),
        ("table_sum(Prices, none)", "a row or a number"),
        (", ".join(["add(17, 23)"] * 7), "max_steps"),
        (f"biggest({', '.join(['17'] * 9)})", "max_operands"),
    ],
)
def test_an_unreachable_program_names_its_cause(processor, program, cause):
    with pytest.raises(UnreachableProgram, match=cause):
        processor.encode_labels(processor.prepare("Sum?", STORES), {"program": program})


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"question": " "}, "empty"),
        ({"question": "why " * 600}, "limit of 2,000"),
        ({"question": "a? " * 400}, "max_length"),
        ({"question": "Sum?", "context": 5}, "context must be"),
        ({"question": "Sum?", "decimal_mark": ";"}, "decimal_mark"),
    ],
)
def test_bad_input_names_its_cause(processor, inputs, message):
    with pytest.raises(ValueError, match=message):
        processor.prepare(**inputs)


def test_a_later_format_is_refused(processor):
    with pytest.raises(ValueError, match="Upgrade"):
        ElasticProcessor(processor.tokenizer, format_version=99)


def test_a_checkpoints_list_of_features_chooses_and_orders_its_inputs(processor):
    listed = processor.features | {"operands": ["negative", "is_cell"], "keys": ["column"]}
    narrow = tiny_processor(use_features=True, number_placeholder="#", features=listed)
    few, every = (one.prepare("Costs in 2024?", TABLE).features for one in (narrow, processor))
    positions = [processor.features["operands"].index(name) for name in listed["operands"]]
    np.testing.assert_array_equal(few["operand_features"], every["operand_features"][:, positions])
    assert (narrow.model_settings["num_operand_features"], few["operand_keys"].shape[1]) == (2, 1)


def test_a_feature_or_layout_of_a_later_release_is_named(processor):
    with pytest.raises(ValueError, match="features.keys lists 'colour'"):
        tiny_processor(features=processor.features | {"keys": ["colour"]})
    with pytest.raises(ValueError, match="layout.finqa lists 'sideways'"):
        tiny_processor(layout={"finqa": "sideways"})
    with pytest.raises(ValueError, match="a layout for each of finqa"):
        tiny_processor(layout={"records": "named_values"})


def test_the_scorer_and_the_processor_agree_on_a_rows_cells(processor):
    table = [["", "2024", "2023", "Change"], ["Rent", "$1.2m", "$800k", "50%"]]
    result = result_of(processor, "table_sum(Rent, none)", table=table)
    row = {"question": "Sum?", "table": table, "context": "", "program": "", "answer": "2000000"}
    assert result["answer"] == judge_own(row, result["program"]).value == 2_000_000
