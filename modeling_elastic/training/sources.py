"""The rows that a run trains on, and the report on those whose gold program the model cannot write."""

import hashlib
import math
import random
import re
import zlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import repeat
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load, save

from modeling_elastic.processes import shared_map
from modeling_elastic.processing.answers.ranking import read_candidates
from modeling_elastic.processing.programs.symbols import UnreachableProgram
from modeling_elastic.processing.readers.datasets.downloads import find_data
from modeling_elastic.processing.readers.registry import get_dataset, inputs_of, read_rows, rules_of
from modeling_elastic.processing.tables.document import without_cells
from modeling_elastic.processing.tables.values import as_raw_tables
from modeling_elastic.training import augmenter
from modeling_elastic.training.augmenter.records import hide_matches
from modeling_elastic.training.corpus import read_corpus
from modeling_elastic.training.problems import read_problems, rows_for, subject_of
from modeling_elastic.training.recipe import DataFile, DataPlan

Row = dict[str, Any]
Example = dict[str, np.ndarray]
_MOST_LINES = 20
_GOLDEN_RATIO = (1 + math.sqrt(5)) / 2
_LITERAL = re.compile(r"(?<![\w#.])\d[\d.]*")
CORPUS = "corpus"


@dataclass
class Source:
    name: str
    rows: list[Row]
    repeat: float = 1.0
    most_copies: int | None = None
    perturb_probability: float = 0.0
    perturb: Callable[[Row, random.Random], Row] | None = None
    dataset: str | None = None  # None for questions that are made up.
    sizes: list[tuple[int, int]] = field(default_factory=list)  # Each row's tokens and steps.
    encoded: list[bytes] = field(default_factory=list)  # Each row's example, compressed, or nothing.

    def example(self, position: int, processor: Any) -> Example:
        packed = self.encoded[position] if self.encoded else b""
        return load(zlib.decompress(packed)) if packed else encode_row(processor, self.rows[position])


def read_entries(plan: DataPlan, entries: list[DataFile], processor: Any, seed: int = 0) -> list[list[Row]]:
    """Each process reads its share of the files, and all of the corpus, whose rows share their tables."""
    files = [entry for entry in entries if entry.dataset != CORPUS]
    read = iter(shared_map(lambda share: [read_entry(plan, entry, processor, seed) for entry in share], files))
    return [read_entry(plan, entry, processor, seed) if entry.dataset == CORPUS else next(read) for entry in entries]


def read_entry(plan: DataPlan, entry: DataFile, processor: Any, seed: int = 0) -> list[Row]:
    if holds_problems(entry):
        return rows_for(processor, entry.file, _thinned(read_problems(entry.file), entry.limit, seed))
    rows = (_corpus_rows if entry.dataset == CORPUS else _file_rows)(plan, entry, processor)
    return _thinned(rows, entry.limit, seed)


def holds_problems(entry: DataFile) -> bool:
    return entry.dataset == CORPUS and subject_of(entry.file) is not None


def _thinned(rows: list[Row], limit: int | None, seed: int) -> list[Row]:
    if limit is None or limit >= len(rows):
        return rows
    shift = int(seed * _GOLDEN_RATIO % 1 * len(rows))  # A run that continues with the next seed gets other rows.
    return [rows[(index * len(rows) + shift) // limit] for index in range(limit)]


def _corpus_rows(plan: DataPlan, entry: DataFile, processor: Any) -> list[Row]:
    language = "records" if entry.file.endswith(":records") else "finqa"
    if not (hasattr(processor, "view_for") and (view := processor.view_for(language))):
        raise ValueError(f"This model has no view for the corpus's {entry.file}.")
    rows = read_corpus(entry.file, plan.data_dir)
    if processor.takes_history:
        return rows
    plain = (row for row in rows if not row["history"] and _is_plain(row))
    return [row | {"view": view, "openers": []} for row in plain]


def _is_plain(row: Row) -> bool:
    """Whether it is arithmetic on printed numbers, which is all that a model of FinQA's language can learn."""
    printed = f"{[sheet['rows'] for sheet in row['table']]} {row['context']}".replace(",", "")
    return "{" not in row["program"] and all(number in printed for number in _LITERAL.findall(row["program"]))


def _file_rows(plan: DataPlan, entry: DataFile, processor: Any) -> list[Row]:
    language = getattr(processor, "program_language", None)
    needs_view = language is not None and rules_of(entry.dataset) != "jsonl"
    if language is not None and needs_view and not processor.view_for(get_dataset(entry.dataset).language):
        raise ValueError(f"This model writes {language.name} programs, so it cannot train on {entry.dataset}.")
    rows = list(read_rows(entry.dataset, find_data(plan.data_dir, entry.file), language))
    for sheet in (one for row in rows for one in row["table"] if isinstance(one, dict)):
        sheet.setdefault("readings", {})  # Rows share it, so it is read once.
    left_out = ["program"] * entry.answers_only + ["image"] * (not plan.diagrams)
    rows = [row | {"dataset": entry.dataset} | dict.fromkeys(left_out, "") for row in rows]
    if needs_view:  # Its programs belong to one view, whatever a table's shape.
        rows = [row | {"view": processor.view_for(get_dataset(entry.dataset).language)} for row in rows]
    return rows


def split_train_file(plan: DataPlan, processor: Any, seed: int) -> tuple[Source, list[Row]]:
    """The part of `train_file` to train on, and the rows that are held out."""
    path = Path(str(plan.train_file)).expanduser()
    rows = read_entry(plan, DataFile(plan.dataset, str(path.absolute())), processor)
    random.Random(seed).shuffle(rows)
    count = min(round(plan.holdout * len(rows)), len(rows) - 1)
    return Source(path.name, rows[count:], dataset=plan.dataset), rows[:count]


def load_sources(plan: DataPlan, processor: Any, epochs: float, seed: int) -> list[Source]:
    """The recipe's files, and the questions made from them: new ones for every epoch that runs the encoder."""
    sources, passes = [], max(1, math.ceil(min(epochs, plan.freeze_after_epochs or epochs)))
    entries = [*plan.train_data, *plan.written_data(processor, passes)]
    for entry, rows in zip(entries, read_entries(plan, entries, processor, seed), strict=True):
        has_tables = entry.dataset == CORPUS or get_dataset(entry.dataset).language in ("finqa", "records")
        rows = [row | processor.view_of(row) for row in rows]  # The augmenter goes by it.
        subject = subject_of(entry.file) if holds_problems(entry) else None
        vary = subject.vary if subject else augmenter.vary if has_tables else None
        copies = 1 if entry.deduplicate else entry.most_copies
        sources.append(Source(entry.file, rows, entry.repeat, copies, entry.perturb, vary, entry.dataset))
        if entry.unanswerable:
            rng = random.Random(seed)
            count = round(entry.unanswerable * len(rows) * entry.repeat * passes)
            made = (
                subject.make_unanswerable(rng.choice(rows), rng)
                if subject
                else augmenter.make_unanswerable(rng.choice(rows), rng.choice(rows), rng)
                for _ in range(count)
            )
            sources.append(Source(f"unanswerable, from {entry.file}", list(filter(None, made)), 1 / passes))
    return sources


def encode_row(processor: Any, row: Row) -> Example:
    problem = prepare_row(processor, row)
    example = problem.features | processor.encode_labels(problem, row)
    if row.get("hides_matches"):
        hide_matches(example, processor.feature_names)
    return example


def prepare_row(processor: Any, row: Row) -> Any:
    """A follow-up is trained on with the right programs of its earlier turns."""
    inputs = inputs_of(row) | processor.view_of(row)
    if files := inputs.pop("files", None):
        # Here, since a prepared folder trains without the file readers' libraries.
        from modeling_elastic.processing.readers.files.inputs import with_files

        inputs = with_files(inputs, files)
    if inputs.get("view") == "records" and "table" in inputs:  # Nothing reads such a row as a statement.
        inputs["table"] = as_raw_tables(inputs["table"])
        for raw in inputs["table"]:
            if not raw.setdefault("readings", {}):
                raw["readings"][None] = without_cells(raw)
    if inputs.get("history"):
        turns: list[Any] = []
        for question, program in zip(row["history"], row.get("history_programs") or repeat(""), strict=False):
            turns.append(
                _gold_turn(processor, processor.prepare(**inputs | {"question": question, "history": turns}), program)
            )
        inputs["history"] = turns
    return processor.prepare(**inputs)


def _gold_turn(processor: Any, problem: Any, program: str) -> Any:
    answerer = processor.answerer(problem.view)
    try:
        labels = processor.encode_labels(problem, {"program": program})["labels"].tolist()
        if problem.view == "records":  # Its follow-ups see the program alone, so nothing has to run.
            candidate = read_candidates(processor.symbols, problem.mentions, [(labels, 1.0)])[0]
            return replace(answerer.remember(problem, candidate), view=problem.view)
        candidate = answerer.run(problem, [(labels, 1.0)])[0]
    except ValueError:
        candidate = None
    turn = answerer.remember(problem, candidate if candidate and candidate.answer is not None else None)
    return replace(turn, view=problem.view)


def keep_reachable(source: Source, processor: Any) -> str:
    """Removes the rows that cannot be trained on, and gives the coverage report's lines for this source."""

    def examine(row: Row) -> tuple[str | None, tuple[int, int], bytes, bytes]:
        try:
            example = encode_row(processor, row)
        except UnreachableProgram as cause:
            return str(cause), (0, 0), b"", b""
        except ValueError as error:
            cause_name = (
                "an input longer than max_length" if "max_length" in str(error) else "a row that cannot be read"
            )
            return cause_name, (0, 0), f"{row['id']}: {error}".encode(), b""
        digest = hashlib.sha1(example["input_ids"].tobytes() + example["labels"].tobytes()).digest()
        # Reading a report takes a third as long as learning from it, and the arrays are mostly zeros.
        is_kept = getattr(processor, "reads_reports", False) or (source.dataset is None and not source.perturb)
        packed = zlib.compress(save({k: v.copy(order="C") for k, v in example.items()}), 1) if is_kept else b""
        return None, (len(example["input_ids"]), len(example["labels"])), digest, packed

    findings = shared_map(lambda rows: [examine(row) for row in rows], source.rows)
    causes = Counter(cause for cause, *_ in findings if cause)
    lines = [f"{source.name}: {causes.total()} of {len(findings)} gold programs are out of reach"]
    for cause, count in causes.most_common():
        detail = next(detail for found, _, detail, _ in findings if found == cause).decode()
        lines.append(f"  {count / len(findings):6.1%} ({count}) {cause}" + (f", such as {detail}" if detail else ""))
        if numbers := sorted(
            row["line"] for row, found in zip(source.rows, findings, strict=True) if found[0] == cause and "line" in row
        ):
            lines.append(
                f"         in line {', '.join(map(str, numbers[:_MOST_LINES]))}{', ...' * (len(numbers) > _MOST_LINES)}"
            )

    copies: Counter[bytes] = Counter()
    kept = []
    for index, (cause, _, digest, _) in enumerate(findings):
        copies[digest] += 1
        if not cause and copies[digest] <= (source.most_copies or math.inf):
            kept.append(index)
    if duplicates := len(findings) - causes.total() - len(kept):
        lines.append(f"  {duplicates} duplicates are left out (deduplicate, most_copies)")
    source.rows = [source.rows[index] for index in kept]
    source.sizes = [findings[index][1] for index in kept]
    source.encoded = [findings[index][3] for index in kept]
    return "\n".join(lines)
