"""`teach`, with scripted replies and a tiny model."""

import json

import pytest
from conftest import ROOT
from record_tables import records_processor
from scripted import scripted_reasoner

import modeling_elastic
from modeling_elastic.assistant.client import Client, NoReply
from modeling_elastic.assistant.lessons import Subject, subjects_in, write_rows
from modeling_elastic.assistant.teaching import Verdict, fit_confidence, keep_words, teach
from modeling_elastic.processing.readers.files.inputs import with_files

LOADS, CLAIMS = (str(ROOT / "benchmarks" / "teaching" / f"{name}.csv") for name in ("loads", "claims"))
REEFERS = 'count([EQP] = "RF")'


def test_only_questions_whose_program_runs_are_kept(chat, capsys):
    lines = [
        f"1. reefer loads => {REEFERS}",
        f"Reefer loads => {REEFERS}",
        "Sure!",
        "tolls => sum([TOLL])",
        "x => 4242",
    ]
    chat.replies = ["\n".join(lines), (429, {}), "```\ntolls paid => NONE\n```"]
    rows = write_rows(Client(chat.url, "m"), Subject(records_processor(), [LOADS]), 70)
    assert [(row["question"], row.get("program")) for row in rows] == [("reefer loads", REEFERS), ("tolls paid", None)]
    told = capsys.readouterr().err
    assert "rate limit" in told and "kept 2 of 6 lines; 3 had no program that runs, and 1 were repeats" in told
    assert "Write 10 questions" in chat.prompt and "L48210" not in chat.prompt


def test_bad_input_is_refused(chat):
    chat.replies = [(401, {})]
    with pytest.raises(NoReply, match="wrote no questions: it wants a valid key"):
        write_rows(Client(chat.url, "m"), Subject(records_processor(), [LOADS]), 240)
    with pytest.raises(ValueError, match="holds no list of records"):
        subjects_in(records_processor(), [str(ROOT / "examples" / "income.csv")])


def test_what_was_taught_is_not_withheld_and_other_tables_are_judged_as_before():
    shared = records_processor()
    scorers = {"records": {"weights": {"bias": -1.0}, "threshold": 0.75}}
    processor = type(shared)(shared.tokenizer, **shared.options | {"scorers": scorers})
    subjects = subjects_in(processor, [LOADS, CLAIMS])
    fit_confidence(processor, subjects[:1], [Verdict(0.27, at > 3, False, True) for at in range(48)])

    def asked(path):
        problem = processor.prepare("How many rows?", **with_files({}, [path]))
        labels = processor.encode_labels(problem, {"program": "count()"})["labels"].tolist()
        result = processor.interpret(problem, [(labels, 0.9)], None, None)
        return result["answer"], round(result["confidence"], 2)

    assert (asked(LOADS), asked(CLAIMS)) == ((70, 0.9), (None, 0.27))


def test_the_checks_accept_the_taught_words_and_no_others():
    shared = records_processor()
    processor = type(shared)(shared.tokenizer, **shared.options)
    questions = ["max days in ar", "max days in Lisbon", "How many claims needed a precert?"]
    programs = ["maximum([DAR])", "", 'count([PA_Req] = "Y")']

    def objected():
        for question, program in zip(questions, programs, strict=True):
            problem = processor.prepare(question, **with_files({}, [CLAIMS]))
            labels = processor.encode_labels(problem, {"program": program or programs[0]})["labels"].tolist()
            yield processor.decide(problem, [(labels, 0.9)], None, None).best.objection is not None

    assert list(objected()) == [True, True, True]
    subjects = subjects_in(processor, [CLAIMS])
    rows = [{"question": q, "program": p, "files": subjects[0].paths} for q, p in zip(questions, programs, strict=True)]
    keep_words(processor, subjects, rows)
    assert list(objected()) == [False, True, False]


def test_teaching_leaves_an_ordinary_checkpoint_and_questions_that_are_used_again(chat, tmp_path, command):
    scripted_reasoner().save_pretrained(start := tmp_path / "start")
    chat.replies = ["\n".join(f"loads over {n} miles => count(over([LD_MI], {n}))" for n in range(200, 900, 50))]
    quick = {"num_train_epochs": 1, "written_record_questions": 0, "made_up_questions": 0, "use_cpu": True}
    arguments = ([LOADS], Client(chat.url, "m"), str(tmp_path / "taught"), 14)
    found = teach(*arguments, model=str(start), **quick)
    assert found["before"]["questions"] == found["after"]["questions"] == 2
    trained, held_out = (
        {json.loads(line)["question"] for line in (tmp_path / "taught-questions" / name).read_text().splitlines()}
        for name in ("train.jsonl", "heldout.jsonl")
    )
    assert len(trained) == 12 and not trained & held_out
    old, new = (modeling_elastic.load(tmp_path / name).model.state_dict() for name in ("start", "taught"))
    assert old.keys() == new.keys() and any(not old[name].equal(new[name]) for name in old)
    assert teach(*arguments, model=str(start), overwrite_output_dir=True, **quick) == found and len(chat.bodies) == 1
    words = ["teach", LOADS, "--assistant", chat.url, "--assistant-model", "m", "--output_dir", start]
    assert "not a training run's" in command(*words)[2]
