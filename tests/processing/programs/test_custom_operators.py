import math

import pytest
import torch
from conftest import ROOT
from isolation import run_without_the_package
from tiny import REPORT_ROWS, TABLE, labelled_batch

import modeling_elastic
from modeling_elastic.processing.programs import custom_operators
from modeling_elastic.processing.programs.custom_operators import expand, extend_language

FINQA = modeling_elastic.get_language("finqa")
CHECKPOINTS = ROOT / "tests" / "checkpoints"
DEFINITIONS = [
    "cagr(end, start, years) = (end / start) ^ (1 / years) - 1",
    "vat = 19%",
    "gross(net) = net * (1 + vat)",
    "mean(values...) = sum(values) / count(values)",
    "spread(values...) = biggest(values) - smallest(values)",
    "share(part, others...) = part / (part + sum(others))",
]


@pytest.fixture(autouse=True)
def no_registered_operators(monkeypatch):
    monkeypatch.setattr(custom_operators, "_PYTHON_OPERATORS", {})


@pytest.mark.parametrize(
    ("program", "value"),
    [
        ("cagr(121, 100, const_2)", 0.1),
        ("add(60, 40), gross(#0), multiply(#1, const_vat)", 119 * 0.19),
        ("mean(1, 2, 3, 4, 10)", 4),
        ("spread(7, 3, 12) + mean(1, 3)", 11),
        ("share(1, 3, 4)", 0.125),
    ],
)
def test_a_formula_runs_and_can_be_written_out_in_the_plain_language(program, value):
    language = extend_language(FINQA, DEFINITIONS)
    assert language.execute(program) == pytest.approx(value)
    assert FINQA.execute(expand(language, language.parse(program))) == pytest.approx(value)
    assert "cagr" not in FINQA.operators


def test_a_failure_inside_a_formula_names_its_step():
    with pytest.raises(ValueError, match=r"step #1, cagr\(#0, 0, 2\): division by zero"):
        extend_language(FINQA, DEFINITIONS).execute("add(1, 2), cagr(#0, 0, 2)")


@pytest.mark.parametrize(
    ("definitions", "message"),
    [
        (["add(a, b) = a - b"], "already has add"),
        (["f(a) = a + b"], "'b' is not a number"),
        (["f(a) = a + n3"], "not a parameter"),
        (["f(a, a) = a"], "distinct names"),
        (["f(a) = f(a)"], "unknown operator 'f'"),
        (["f(a) = __import__('os')"], "unknown operator"),
        (["f0(a) = a * a + a", *(f"f{k + 1}(a) = f{k}(f{k}(a))" for k in range(40))], "100 steps"),
    ],
)
def test_a_bad_definition_names_its_cause(definitions, message):
    with pytest.raises(ValueError, match=message):
        extend_language(FINQA, definitions)


def test_growing_the_language_leaves_the_old_symbols_scores_as_they_were():
    reasoner = modeling_elastic.load(CHECKPOINTS / "elastic-1")
    first_step = reasoner.processor.symbols.first_step
    before = reasoner.model(**labelled_batch(reasoner.processor, REPORT_ROWS))
    reasoner.add_operators(*DEFINITIONS)
    after = reasoner.model(**labelled_batch(reasoner.processor, REPORT_ROWS))

    assert after.operator_log_probs.shape[-1] == before.operator_log_probs.shape[-1] + 5
    old_operands = [id_ for id_ in range(after.operand_log_probs.shape[-1]) if id_ != first_step]
    # Among themselves the old symbols have the same probabilities, so their scores are the same.
    operators, operands = after.operator_log_probs[..., :-5], after.operand_log_probs[..., old_operands]
    torch.testing.assert_close(operators.softmax(-1), before.operator_log_probs.softmax(-1))
    torch.testing.assert_close(operands.softmax(-1), before.operand_log_probs.softmax(-1))


def test_formulas_travel_with_the_checkpoint_and_a_missing_function_is_named(tmp_path):
    def hypotenuse(*sides):
        return math.hypot(*sides)

    reasoner = modeling_elastic.load(CHECKPOINTS / "elastic-1")
    reasoner.add_operators(*DEFINITIONS)
    reasoner.save_pretrained(tmp_path / "formulas")
    expected = reasoner("Growth?", table=TABLE)["program"]
    reasoner.add_operators(hypotenuse)
    reasoner.save_pretrained(tmp_path / "function")
    code = f"""
import json
from transformers import pipeline
reasoner = pipeline("numerical-reasoning", model="formulas", trust_remote_code=True)
program = reasoner("Growth?", table={TABLE!r})["program"]
print(json.dumps([program, reasoner.processor.program_language.execute("gross(100)")]))
"""
    assert run_without_the_package(code, tmp_path) == [expected, pytest.approx(119)]

    custom_operators._PYTHON_OPERATORS.clear()
    with pytest.raises(ValueError, match="hypotenuse is a Python operator that this process lacks"):
        modeling_elastic.load(tmp_path / "function")
    modeling_elastic.register_operator(hypotenuse)
    assert modeling_elastic.load(tmp_path / "function").processor.program_language.execute("hypotenuse(2, 3, 6)") == 7
