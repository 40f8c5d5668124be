"""Fine-tunes the small model on an assistant's questions about a user's tables, so that it answers them by itself."""

import json
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from modeling_elastic.assistant.client import Client
from modeling_elastic.assistant.lessons import Subject, subjects_in, write_rows
from modeling_elastic.escapes import warn
from modeling_elastic.loading import load
from modeling_elastic.metrics.pages import judge_answer
from modeling_elastic.processing.readers.registry import inputs_of, read_rows
from modeling_elastic.processing.records.answers.answerer import sign_of_table
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.text.words import stems_in
from modeling_elastic.training.recipe import load_recipe
from modeling_elastic.training.run import checked_settings, run_recipe

# Without dev rows the run fits no thresholds, which a few tables' questions would spoil for all other tables.
_SETTINGS = {"holdout": 0.0, "answer_searches": 0, "written_record_questions": 200, "num_train_epochs": 8}
_HELD_OUT = 0.15
_FEWEST_QUESTIONS = 10
_SHIFTS = np.linspace(-4, 4, 81)  # of log-odds


class Verdict(NamedTuple):
    confidence: float
    is_right: bool  # The likeliest answer, whether it is given or withheld.
    is_given: bool
    has_answer: bool


def teach(paths: Sequence[str], client: Client, output_dir: str, count: int, **overrides: Any) -> dict[str, Any]:
    """Saves a checkpoint, and gives its figures on the held-out questions. `overrides` are keys of the recipe."""
    folder = Path(f"{Path(output_dir).expanduser().resolve()}-questions")
    train_file, held_out = folder / "train.jsonl", folder / "heldout.jsonl"
    recipe = load_recipe(
        "finetune", (_SETTINGS | overrides | {"train_file": train_file, "output_dir": output_dir}).items()
    )
    checked_settings(recipe)
    start = load(recipe.start.model)
    if not getattr(start.processor, "reads_records", False):
        raise ValueError(f"{recipe.start.model} reads no lists of records, so it cannot be taught. The default does.")
    subjects = subjects_in(start.processor, paths)
    if _is_about(train_file, subjects):
        warn(f"Using the questions in {folder}. Delete that folder to have new ones written.")
    else:
        _save([row for subject in subjects for row in write_rows(client, subject, count)], train_file, held_out)
    rows = list(read_rows("jsonl", str(held_out)))
    before = figures(verdicts(start, rows))
    run_recipe(recipe)
    taught = load(Path(output_dir).resolve())
    keep_words(taught.processor, subjects, list(read_rows("jsonl", str(train_file))))
    fit_confidence(taught.processor, subjects, verdicts(taught, rows))
    taught.processor.save_pretrained(output_dir)
    return {"before": before, "after": figures(verdicts(taught, rows))}


def verdicts(reasoner: Any, rows: Sequence[dict[str, Any]]) -> list[Verdict]:
    found = []
    for row, result in zip(rows, reasoner([inputs_of(row | {"view": ""}) for row in rows]), strict=True):
        is_given = result["answer"] is not None
        likeliest = result if is_given else next(iter(result["candidates"]), result)
        is_right = bool(judge_answer(row, likeliest["answer"]).execution)
        found.append(Verdict(result["confidence"], is_right, is_given, not row["decline"]))
    return found


def figures(found: Sequence[Verdict]) -> dict[str, float]:
    """`wrong` is a share of all questions, and the others of those that have an answer."""
    answerable = sum(one.has_answer for one in found) or 1
    return {
        "questions": len(found),
        "likeliest_right": sum(one.is_right for one in found) / answerable,
        "right": sum(one.is_right and one.is_given for one in found) / answerable,
        "withheld": sum(one.has_answer and not one.is_given for one in found) / answerable,
        "wrong": sum(one.is_given and not one.is_right for one in found) / len(found),
    }


def keep_words(processor: Any, subjects: Sequence[Subject], rows: Sequence[dict[str, Any]]) -> None:
    """The checks refuse a word that stands for nothing in the table. These now stand for something."""
    taught = processor.scorers[RECORDS.name]["taught_words"]
    for subject in subjects:
        own = (row["question"] for row in rows if row["program"] and row["files"] == subject.paths)
        name = sign_of_table(subject.records)
        taught[name] = sorted({*taught.get(name, ()), *(stem for question in own for stem in stems_in(question))})


def fit_confidence(processor: Any, subjects: Sequence[Subject], found: Sequence[Verdict]) -> None:
    """Shifts the confidence on tables with these columns, until its mean is the share of right answers.

    The scorer distrusts words that a table lacks, which are just what was taught. On other tables it stays as it is.
    """
    weights, scored = processor.scorers[RECORDS.name]["weights"], [one for one in found if 0 < one.confidence < 1]
    if not (weights and scored):
        return
    confidences = np.array([one.confidence for one in scored])
    odds = confidences / (1 - confidences) * np.exp(_SHIFTS)[:, None]
    share = (sum(one.is_right for one in scored) + 1) / (len(scored) + 2)  # A few questions never prove it sure.
    shift = float(_SHIFTS[np.abs((odds / (1 + odds)).mean(axis=1) - share).argmin()])
    for name in {sign_of_table(subject.records) for subject in subjects}:
        weights[name] = weights.get(name, 0.0) + shift


def _is_about(train_file: Path, subjects: Sequence[Subject]) -> bool:
    if not train_file.is_file():
        return False
    if {tuple(row["files"]) for row in read_rows("jsonl", str(train_file))} != {tuple(one.paths) for one in subjects}:
        raise ValueError(
            f"{train_file.parent} has questions about other files. Delete it, or choose another output_dir."
        )
    return True


def _save(rows: list[dict[str, Any]], train_file: Path, held_out: Path) -> None:
    if len(rows) < _FEWEST_QUESTIONS:
        raise ValueError(f"Only {len(rows)} of the assistant's questions are usable. Teaching needs a more able one.")
    random.Random(0).shuffle(rows)
    count = round(_HELD_OUT * len(rows))
    train_file.parent.mkdir(parents=True, exist_ok=True)
    for path, part in ((held_out, rows[:count]), (train_file, rows[count:])):
        path.write_text("".join(f"{json.dumps(row, ensure_ascii=False)}\n" for row in part), encoding="utf-8")
