import argparse
import json

import pytest
from downloads import COUNT, EXTENDED, finqa, many, mathqa, mawps, write, write_published

from modeling_elastic.cli import data
from modeling_elastic.processing.readers.datasets.downloads import find_data
from modeling_elastic.processing.readers.registry import read_rows


@pytest.fixture
def published(tmp_path):
    return write_published(tmp_path)


def rows(dataset, folder, file):
    return list(read_rows(dataset, find_data(folder, file)))


@pytest.mark.parametrize(("between", "end"), [(",\n", ""), (",", ",\n"), ("\r\n", "\r\n"), ("", "")])
def test_extended_finqa_without_brackets(tmp_path, between, end):
    listed = list(read_rows("finqa", write(tmp_path / "extended.json", EXTENDED)))
    path = tmp_path / "new_train_data.json"
    text = between.join(json.dumps(record, indent=2) for record in EXTENDED) + end
    path.write_text(text, encoding="utf-8-sig")
    assert rows("finqa", tmp_path, "finqa/extended_train.json") == listed
    path.write_text(text[:-20])
    with pytest.raises(ValueError, match="cannot read .*new_train_data.json: .* line"):
        list(read_rows("finqa", path))


def test_a_mawps_fold_gives_the_same_subsets_as_one_file(published, tmp_path_factory):
    ours = tmp_path_factory.mktemp("ours")
    write(ours / "svamp/mawps.csv", many(mawps))
    for subset in ("", ":train", ":heldout"):
        fold, whole = (rows("mawps", folder, f"svamp/mawps.csv{subset}") for folder in (published, ours))
        assert sorted(row["question"] for row in fold) == sorted(row["question"] for row in whole)
    fold = published / "SVAMP/data/cv_mawps/fold0"
    assert [len(list(read_rows("mawps", f"{fold}{split}"))) for split in ("", ":train", ":dev")] == [COUNT, 32, 8]


def test_pgps9k_gets_a_dev_set_that_shares_no_diagram_with_training(published):
    parts = (rows("pgps9k", published, f"pgps9k/{part}.json") for part in ("train", "val"))
    train, dev = ([int(row["id"].removeprefix("prob_")) // 2 for row in part] for part in parts)
    assert len(train) + len(dev) == COUNT
    assert not set(train) & set(dev)


def test_mathqa_as_the_hub_has_it(tmp_path, monkeypatch):
    import datasets

    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")
    for split, count in (("train", 3), ("validation", 2)):
        datasets.Dataset.from_list(many(mathqa, count)).to_parquet(
            tmp_path / f"math_qa/data/{split}-00000-of-00001.parquet"
        )
    assert len(rows("mathqa", tmp_path, "mathqa/dev.json")) == 2


def test_the_named_file_wins_and_different_downloads_are_not_guessed_between(published):
    write(published / "FinQA/dataset/dev.json", many(finqa, 2))
    assert len(rows("finqa", published, "finqa/dev.json:printed")) == 2
    write(published / "FinQA/dataset/dev.json", many(finqa, 3))
    with pytest.raises(ValueError, match="both .* could be meant"):
        find_data(published, "finqa/dev.json")
    write(published / "finqa/dev.json", many(finqa, 5))
    assert len(rows("finqa", published, "finqa/dev.json")) == 5


def test_a_hub_id_is_left_alone(tmp_path):
    assert find_data(tmp_path, "someone/math_qa:train") == "someone/math_qa:train"
    assert find_data(tmp_path, "mine/rows.pk") == str(tmp_path / "mine/rows.pk")
    (tmp_path / "mine/saved").mkdir(parents=True)
    assert find_data(tmp_path, "mine/saved:train") == str(tmp_path / "mine/saved:train")


def check(*words):
    parser = argparse.ArgumentParser()
    data.add_arguments(parser)
    data.run(parser.parse_args(["check", *map(str, words)]))


def test_data_check(published, capsys):
    check(published)
    verdicts = [line for line in capsys.readouterr().out.splitlines() if not line.startswith(" ")]
    assert {"finqa-cpu is ready", "geometry-joint-paper is ready", "finetune needs no download"} <= set(verdicts)
    assert [line for line in verdicts if "cannot" in line] == []

    (published / "TAT-QA/dataset_raw/tatqa_dataset_dev.json").unlink()
    cut_short = published / "FinQA-main/dataset/train.json"
    cut_short.write_text(cut_short.read_text()[:-9])
    with pytest.raises(ValueError, match="finqa-cpu cannot read 2 of its 4 files"):
        check(published, "--recipe", "finqa-cpu")
    _, train, extended, tatqa, _ = capsys.readouterr().out.splitlines()
    assert train.split()[:2] == ["unreadable", "finqa/train.json:"]
    assert "2 rows in" in extended and extended.endswith("new_train_data.json")
    assert tatqa.split()[0] == "missing" and tatqa.endswith("git clone https://github.com/NExTplusplus/TAT-QA")


def test_data_check_of_a_hub_id_and_a_wrong_folder(tmp_path, capsys):
    (tmp_path / "mine.yaml").write_text("train_data: [{dataset: mathqa, file: 'someone/math_qa:train'}]")
    check(tmp_path, "--recipe", tmp_path / "mine.yaml")
    assert "on the Hub  someone/math_qa:train" in capsys.readouterr().out
    with pytest.raises(ValueError, match="there is no folder"):
        check(tmp_path / "absent")


def test_data_check_of_the_current_folder_reports_a_missing_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.yaml").write_text("train_data: [{dataset: jsonl, file: absent.jsonl}]")
    with pytest.raises(ValueError, match="cannot read 1 of its 1 files"):
        check(".", "--recipe", "mine.yaml")
