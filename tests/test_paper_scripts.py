import json
import runpy
from xml.etree import ElementTree

import pytest
from conftest import ROOT
from tiny_recipes import CHECKPOINTS, shrink, write_backbones_and_data

import modeling_elastic


@pytest.fixture(autouse=True)
def scripts_find_each_other(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")


def script(name):
    return runpy.run_path(str(ROOT / "benchmarks" / f"{name}.py"))


def test_operand_probabilities_are_plotted_with_the_gold_ones_framed(tmp_path):
    plot = script("operand_probabilities")
    choices = plot["operand_choices"](modeling_elastic.load(CHECKPOINTS / "gaps-1"), plot["KITE"])
    assert [(operator, gold) for operator, gold, _ in choices[1:3]] == [("congruent", "e2 AC"), ("sss", "e3 △ABC")]
    assert [sum(shares.values()) for *_, shares in choices] == pytest.approx([1] * 6, abs=1e-5)
    picture = ElementTree.fromstring(plot["draw"]({"<a & b>": choices}))
    framed = [float(cell.get("fill-opacity")) for cell in picture if cell.get("stroke") == "#1c2230"]
    assert framed == pytest.approx([shares[gold] for _, gold, shares in choices], abs=1e-3)


def test_an_ablation_agrees_with_the_paper_only_beyond_chance():
    compare = script("gaps_ablations")["comparison"]
    good, near, poor = ([True] * right + [False] * (20 - right) for right in (15, 13, 5))
    assert compare(good, poor, True) == [
        "75.0% [53.1%, 88.8%]",
        "25.0% [11.2%, 46.9%]",
        "0.002",
        "full is better",
        "agrees",
    ]
    cases = [(poor, good, True), (good, near, True), (good, near, False), (good, poor, False)]
    assert [compare(*case)[-1] for case in cases] == ["disagrees", "undecided", "consistent", "disagrees"]


def test_the_ablations_run_and_are_not_mixed_with_other_settings(tmp_path, capsys):
    recipe = shrink("geometry-cpu", write_backbones_and_data(tmp_path), processor_options={"max_steps": 6})
    main = script("gaps_ablations")["main"]
    words = [str(tmp_path / "data"), str(tmp_path / "runs"), "--recipe", str(recipe), "--epochs", "2"]
    words += ["--model_options.compiler_size", "16"]
    main(words)
    table = capsys.readouterr().out
    assert table.count("full is better") == 12 and table.count("about equal") == 1
    full, ablated = (
        json.loads((tmp_path / "runs" / f"{name}.json").read_text()) for name in ("full", "no-element-enhancement")
    )
    assert full["operands"] != ablated["operands"]
    assert "no-element-enhancement" in (tmp_path / "runs" / "operand-probabilities.svg").read_text()
    main(words)
    assert capsys.readouterr() == (table, "")
    with pytest.raises(SystemExit):
        main([*words, "--epochs", "1"])
    assert "other settings" in capsys.readouterr().err
