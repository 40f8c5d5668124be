import pytest
from statements import INCOME, result_of, statement_processor

from modeling_elastic.processing.text.glossary import Glossary


def test_every_name_of_the_shipped_glossary_belongs_to_one_entry():
    glossary = statement_processor().own_glossary
    names = [name for entry in glossary.entries.values() for name in entry.names]
    assert len(names) == len(set(names))
    assert sum(bool(entry.formulas) for entry in glossary.entries.values()) >= 40


def test_a_users_own_metric_and_names_need_no_training(tmp_path):
    (tmp_path / "ours.yaml").write_text(
        'keep rate: {formula: "[net income] / [Net sales]", unit: percent}\nrevenue: {also: [the take]}'
    )
    result = result_of("keep rate in 2023", f"lookup({540 / 5735})", table=INCOME, glossary=tmp_path / "ours.yaml")
    assert (result["display"], result["formula"]) == ("9.42%", "540 / 5735")
    problem = statement_processor().prepare("the take in 2023", INCOME, glossary=tmp_path / "ours.yaml")
    assert max(problem.mentions, key=lambda mention: mention.relevance).value == 5735


def test_a_metric_that_refers_to_itself_is_not_offered():
    glossary = {"loop": {"formula": "[loop] + [net income]"}}
    assert not any(one.derivation for one in statement_processor().prepare("loop", INCOME, glossary=glossary).mentions)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"formula": "__import__('os').getcwd() + [a]"}, "formula that cannot be read"),
        ({"formula": "[a] ** 9"}, "formula that cannot be read"),
        ({"formula": "[a] +"}, "formula that cannot be read"),
        ({"aka": ["b"]}, "may have also, formula, unit and joins"),
        ({"unit": "miles"}, "choose one of percent, plain"),
        ("b", "may have also"),
    ],
)
def test_a_bad_entry_is_named(entry, message):
    with pytest.raises(ValueError, match=f"'mine'.*{message}"):
        Glossary().with_own({"mine": entry})


def test_a_bad_file_is_named(tmp_path):
    (tmp_path / "list.yaml").write_text("- a\n- b")
    with pytest.raises(ValueError, match="list.yaml should hold"):
        Glossary().with_own(tmp_path / "list.yaml")
    with pytest.raises(OSError, match="missing.yaml"):
        Glossary().with_own(tmp_path / "missing.yaml")
