"""Reads the corpus's written problems as rows. corpus/problems/README.md has their format."""

from contextlib import suppress
from typing import Any

from modeling_elastic.training.augmenter.problems import Row, Subject
from modeling_elastic.training.corpus import FOLDER, read_lines
from modeling_elastic.training.everyday import EVERYDAY
from modeling_elastic.training.geometry.school import SCHOOL

SUBJECTS = {"everyday": EVERYDAY, "school": SCHOOL}
_SPLITS = ("train", "dev")
_BLANK = {"dataset": "jsonl", "table": [], "context": "", "program": ""}


def subject_of(part: str) -> Subject | None:
    """That of `SPLIT:SUBJECT`. The corpus's other parts have none."""
    return SUBJECTS.get(part.partition(":")[2])


def read_problems(part: str) -> list[Row]:
    """With their formulas and answers, and no programs yet."""
    split, _, name = part.partition(":")
    if split not in _SPLITS:
        raise ValueError(f"The corpus has {name} problems for {' and '.join(_SPLITS)}, and none for {split!r}.")
    folder = FOLDER / "problems" / split
    paths = sorted([*folder.glob(f"{name}.jsonl"), *folder.glob(f"{name}/*.jsonl")])
    return [_BLANK | line for line in read_lines(paths)]


def rows_for(processor: Any, part: str, problems: list[Row]) -> list[Row]:
    """Training rows get their programs. The coverage report counts those whose formula gives none."""
    subject = SUBJECTS[part.partition(":")[2]]
    if getattr(processor, "language", None) != subject.view:
        raise ValueError(f"The corpus's {part} needs {f'the language {subject.view}' if subject.view else 'GAPS'}.")
    rows = [subject.blank | problem for problem in problems]
    for row in rows:
        if row["formula"] and part.startswith("train:"):
            with suppress(ValueError, ArithmeticError):
                row |= subject.label(row["question"], row["formula"])
    return rows
