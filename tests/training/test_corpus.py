import pytest

from modeling_elastic.metrics.corpus import judge, value_of
from modeling_elastic.training.corpus import VIEWS, read_corpus


@pytest.mark.parametrize("view", VIEWS)
def test_a_sample_of_the_programs_runs(view, tmp_path):
    rows = read_corpus(f"train:{view}", tmp_path)
    assert all(bool(row["program"]) != bool(row["decline"]) for row in rows)
    assert all(value_of(row, row["program"]) is not None for row in rows[::150] if row["program"])


@pytest.mark.parametrize("view", VIEWS)
def test_dev_shares_no_table_with_train(view, tmp_path):
    train, dev = (read_corpus(f"{split}:{view}", tmp_path) for split in ("train", "dev"))
    documents = [{id(row["table"]): row for row in rows}.values() for rows in (train, dev)]
    seen, unseen = ({repr([row["context"], [s["rows"] for s in row["table"]]]) for row in rows} for rows in documents)
    assert len(unseen) > 50 and seen.isdisjoint(unseen)


def test_questions_about_absent_public_tables_are_counted_out(data_dir, tmp_path, caplog):
    whole = read_corpus("dev:records", data_dir)
    assert not caplog.text
    assert f"left out {len(whole) - len(read_corpus('dev:records', tmp_path))} questions" in caplog.text


def test_a_turn_has_the_turns_before_it(tmp_path):
    rows = read_corpus("dev:statements", tmp_path)
    before, turn = next(pair for pair in zip(rows, rows[1:], strict=False) if len(pair[1]["history"]) == 2)
    assert turn["history"] == [*before["history"], before["question"]]
    assert turn["history_programs"][-1] == before["program"]


@pytest.mark.parametrize(
    ("gold", "predicted", "is_right"),
    [
        ("lookup(-2310)", "lookup(2310)", True),
        ("subtract(4120, 4655)", "subtract(4655, 4120)", False),
        ("lookup(44.4%)", "lookup(44.4)", True),
        ("lookup(5)", "lookup(5.4)", False),
        ("", "lookup(5)", False),
    ],
)
def test_an_answer_is_right_if_it_is_the_value_of_the_written_program(gold, predicted, is_right):
    assert judge({"program": gold, "program_language": "statements"}, predicted).execution is is_right
